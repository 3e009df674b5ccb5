#pragma once

#include "core/triggers/extensions.h"

#include <sortie/runtime.h>

namespace sortie {

/// Throws runtime::Error when the scenario has none.
VariableId runtimeVariable(const Scenario& scenario, const std::string& name);

/// Sortie's tile trigger types, then those of a game and its actions.
std::shared_ptr<const Extensions> extensionsFor(const runtime::Options& options);

} // namespace sortie
