#pragma once

#include "core/model/result.h"

#include <QStringList>

#include <map>

namespace sortie::fidelity {

struct FamilyScore {
    int right = 0;
    int rows = 0;
};

struct CombatScore {
    std::map<QString, FamilyScore> families;
    QStringList misses;
};

/// The StarCraft recordings whose name contains `only`, by the rule of their README.
Result<CombatScore> scoreCombat(const QString& folder, const QString& only, int seeds);

} // namespace sortie::fidelity
