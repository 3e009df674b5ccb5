#pragma once

#include "core/model/result.h"
#include "core/play/command.h"
#include "core/rules/rules.h"

namespace sortie {

/// An input script: `FRAME COMMAND ...` on each line. An error gives the line.
Result<Script> readScript(const QString& text, const Scenario& scenario, const Rules& rules);
QString writeScript(const Script& script, const Scenario& scenario, const Rules& rules);

/// One command without its frame.
Result<Command> readCommand(const QString& text, const Scenario& scenario, const Rules& rules);
QString writeCommand(const Command& command, const Scenario& scenario, const Rules& rules);

/// A trigger by its name. Where names repeat, the second is `name#2`.
Result<TriggerId> findTriggerNamed(const QString& name, const Scenario& scenario);

} // namespace sortie
