#pragma once

#include "core/play/session.h"

namespace sortie {

/// As Session::apply, but it also fails for a command that is accepted and changes nothing, such as
/// an attack without a weapon.
Result<void> applyWithEffect(Session& session, const Command& command);

} // namespace sortie
