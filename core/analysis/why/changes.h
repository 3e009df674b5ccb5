#pragma once

#include "core/model/scenario.h"

// What can change the things that conditions test.
namespace sortie {

/// With `toSet`, only if it can set the variable, or only if it can clear it.
bool canChange(const Clause& clause, VariableId variable, std::optional<bool> toSet,
               const Scenario& scenario);

/// Whether it is the hero's health.
bool isLoweredByWounds(VariableId variable, const Scenario& scenario);

/// Whether a scan action changes the deaths, countdown, resources or score that a condition tests.
bool changesCounter(const Clause& action, const Clause& condition);

/// What changes that counter without any trigger, such as "the passing of time"; or nothing.
QString causeInPlay(const Clause& condition);

} // namespace sortie
