#pragma once

#include "core/model/result.h"
#include "core/play/command.h"

namespace sortie {

class TriggerContext;

/// Does what a command says, or answers why it does not apply and changes nothing.
Result<void> carryOut(const Command& command, TriggerContext& context);

} // namespace sortie
