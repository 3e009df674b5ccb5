#pragma once

#include "core/model/result.h"

#include <QMap>
#include <QStringList>

#include <cstdint>
#include <vector>

namespace sortie::fidelity {

/// When one trigger first fired in the game, over its recorded seeds.
struct Firing {
    int earliest = 0;
    int latest = 0;
    bool scored = false; ///< It fired under every seed, and not so in a motionless world.
};

struct Mission {
    QString name;
    QString path;
    QMap<QString, Firing> firings; ///< By trigger name.
};

struct Score {
    int rows = 0;
    int fired = 0;
    int onTime = 0;
    int strays = 0;
    QStringList faults; ///< A line for each trigger that is not on time.

    [[nodiscard]] int faultCount() const { return rows - onTime + strays; }
    Score& operator+=(const Score& other);
};

/// The missions that have a scored firing, from a folder that holds `oracle` and `corpus`.
Result<std::vector<Mission>> readMissions(const QString& folder);

/// Plays it with no input for as long as the game was recorded.
Result<Score> scoreMission(const Mission& mission, std::uint64_t seed);

} // namespace sortie::fidelity
