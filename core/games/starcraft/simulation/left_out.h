#pragma once

#include "core/games/starcraft/simulation/field.h"

namespace sortie::starcraft {

/// Remarks on what this map uses that play does not simulate.
void tellWhatIsLeftOut(TriggerContext& context, const Field& field);

} // namespace sortie::starcraft
