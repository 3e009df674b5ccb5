#pragma once

#include "core/formats/source.h"
#include "core/rules/ruleset.h"

#include <QSet>

namespace sortie {

inline constexpr FormatId tmxFormat = formatId("TMX");

/// An orthogonal Tiled map as a scenario of the open ruleset. Sheets come without their pictures.
Result<Source> readTmx(const QByteArray& bytes, const NeighbourLoader& load);

/// The tileset and template files that a map needs beside it, and the ruleset's picture if it does.
QSet<QString> filesNamedByTmx(const QByteArray& bytes);

/// The first floor, with the other floors as companions called `baseName`-floor-2.tmx and so on.
/// The notes name what Tiled cannot hold.
Written writeTmx(const Scenario& scenario, const Rules& rules, const QString& baseName);

} // namespace sortie
