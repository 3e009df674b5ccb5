#pragma once

#include "core/rules/rules.h"

class QRandomGenerator;

namespace sortie::test {

/// Makes one of the editor's edits that the scenario's game has, with random arguments. An edit
/// that is refused changes nothing.
void editAtRandom(Scenario& scenario, const Rules& rules, QRandomGenerator& random);

} // namespace sortie::test
