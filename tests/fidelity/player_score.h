#pragma once

#include "core/model/result.h"

#include <QStringList>

#include <vector>

namespace sortie::fidelity {

/// When the game first fired a trigger, over the recorded seeds under which it did.
struct Range {
    QString trigger;
    int seeds = 0;
    int earliest = 0;
    int latest = 0;
};

/// A recording of the game with a player at the controls.
struct PlayerCase {
    QString name;
    QString family;
    QString stem; ///< The path of its scenario and its script, without the suffix.
    QString options;
    int frames = 0;
    std::vector<Range> ranges;
};

/// One run of one case: the share of its triggers that agree with the game.
struct CaseScore {
    QString name;
    QString family;
    double within = 0;
    double tight = 0;
    QStringList misses;
};

/// From a folder that holds `oracle`.
Result<std::vector<PlayerCase>> readPlayerCases(const QString& folder);

/// A score for each of the seeds from 1 on.
Result<std::vector<CaseScore>> scorePlayerCase(const PlayerCase& recording, int seeds);

} // namespace sortie::fidelity
