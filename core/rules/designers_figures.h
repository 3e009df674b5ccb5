#pragma once

#include "core/rules/ruleset.h"

namespace sortie {

/// Names the first of a designer's figures that the game would take for something else. `file` is
/// the designer's, and `whole` has it over the rulesets that it extends.
Result<void> checkDesignersFigures(const YamlNode& file, const Ruleset& whole);

} // namespace sortie
