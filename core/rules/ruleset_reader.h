#pragma once

#include "core/rules/ruleset.h"

namespace sortie {

/// What a ruleset's tree says, with all that it extends merged in. Leaves Ruleset::stock unset.
Result<Ruleset> readRulesetTree(YamlNode tree);

} // namespace sortie
