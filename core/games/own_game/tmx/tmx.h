#pragma once

#include "core/formats/source.h"
#include "core/rules/ruleset.h"

#include <QSet>

namespace sortie {

inline constexpr FormatId tmxFormat = formatId("TMX");

/// An orthogonal Tiled map as a scenario of the open ruleset, which keeps the file. `load` serves
/// tilesets, templates and pictures.
Result<Source> readTmx(const QByteArray& bytes, const NeighbourLoader& load);

/// Changes the map that the scenario keeps by what was edited, or else writes a new one, with
/// copies of further floors called `baseName`-floor-2.tmx and so on. `home` is the folder that the
/// scenario's paths count from, and `load` serves them.
Result<Written> writeTmx(const Scenario& scenario, const Rules& rules, const QString& baseName,
                         const QString& home, const NeighbourLoader& load);

/// With the map that it keeps cut down to what the scenario does not say.
Scenario withOutlineOfMap(Scenario scenario, const NeighbourLoader& load);

} // namespace sortie
