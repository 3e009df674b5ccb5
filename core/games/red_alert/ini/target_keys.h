#pragma once

// The keys that only some targets read, and how a file tells which target it is for.

#include "core/games/red_alert/ini/ini.h"
#include "core/games/red_alert/ini/layout.h"

namespace sortie::red_alert {

/// By what the file uses.
const RulesetRef& impliedTarget(const Ini& ini, const QString& fileName);

/// Moves the kept lines that the scenario's target reads into the scenario itself.
void adoptTargetKeys(Scenario& scenario);

void layOutTargetKeys(const Writing& writing, Layout& layout);

/// Whether it marks a solo mission by a key, and has its briefing on one line.
bool hasRemasteredKeys(const Scenario& scenario);

/// The extended action that three plain numbers of that code stand for, if there is one.
std::optional<Clause> asExtendedAction(const Clause& unknown, const Rules& rules);

} // namespace sortie::red_alert
