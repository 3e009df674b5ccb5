#pragma once

#include "core/games/red_alert/ini/layout.h"
#include "core/model/diagnostic.h"

namespace sortie::red_alert {

/// What the game cannot express. Saving leaves it out or changes it, and exporting refuses.
Diagnostics obstaclesTo(const Writing& writing);
/// The same for the packed blocks of a layout.
Diagnostics oversizedPacks(const Layout& layout);
/// What the game gets in another form, or not at all, without playing differently.
Diagnostics alterationsTo(const Writing& writing);

} // namespace sortie::red_alert
