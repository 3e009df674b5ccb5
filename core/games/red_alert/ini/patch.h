#pragma once

#include "core/formats/source.h"
#include "core/games/red_alert/ini/ini.h"
#include "core/games/red_alert/ini/layout.h"

namespace sortie::red_alert {

/// Changes the lines of `source` that differ between two layouts: the one that it was read as, and
/// the one wanted. `ini` is its parsed bytes. A section that `before` lacks is written whole.
QByteArray patched(const Source& source, const Ini& ini, const Layout& before, const Layout& after);

/// The same for one section of any of the game's files.
Result<QByteArray> withSection(const QByteArray& bytes, const SectionLayout& section);

} // namespace sortie::red_alert
