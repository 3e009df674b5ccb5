#pragma once

#include "core/analysis/checks/check.h"

namespace sortie {

const std::vector<CheckGroup>& checkGroups();

/// For addGame.
void addCheckGroup(CheckGroup group);

/// Null for a name that no group has.
const CheckRule* findCheckRule(QByteArrayView name);

/// What the checks of the scenario's game find, silenced or not: on one difficulty, or else on any.
/// Safe on any thread.
Problems checkScenario(const Scenario& scenario, const Rules& rules,
                       std::optional<Difficulty> difficulty = {});

} // namespace sortie
