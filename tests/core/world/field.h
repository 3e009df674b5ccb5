#pragma once

#include "core/formats/yaml/scenario_yaml.h"
#include "tests/core/play/plays.h"

namespace sortie::test {

/// Greece against the USSR on open ground from 32,32 to 95,95, with those YAML keys.
/// Triggers fire once.
inline Scenario fieldWith(const QByteArray& keys)
{
    QByteArray text = "format: 1\nruleset: red-alert\n" + keys + '\n';
    text.replace("kind: event,", "kind: event, repeat: once,");
    if (!keys.contains("floors:"))
        text += "floors: [{size: [128, 128], bounds: [32, 32, 64, 64]}]\n";
    return orAbort(readYaml(text)).scenario;
}

/// Lays a tile set of the ruleset with that top-left cell.
inline void layPiece(Scenario& scenario, QStringView key, Cell corner)
{
    const TileSet& piece = *stockRules(redAlertRuleset())->findTileSet(key);
    TileGrid& tiles =
        scenario.floors.edit(scenario.firstFloor().id).layers.edit(terrainLayer).tiles;
    std::uint16_t index = 0;
    CellRect{corner.x, corner.y, piece.width, piece.height}.forEachCell([&](Cell cell) {
        tiles.set(cell, {piece.id, index++});
    });
}

inline void flood(Scenario& scenario, CellRect cells)
{
    cells.forEachCell([&](Cell cell) { layPiece(scenario, u"W1", cell); });
}

inline void layOverlay(Scenario& scenario, QStringView key, CellRect cells)
{
    const Tile tile{stockRules(redAlertRuleset())->findOverlay(key)->id};
    TileGrid& tiles =
        scenario.floors.edit(scenario.firstFloor().id).layers.edit(overlayLayer).tiles;
    cells.forEachCell([&](Cell cell) { tiles.set(cell, tile); });
}

inline std::vector<const Entity*> onField(const Play& play, const QString& type)
{
    return activeOfType(play.session, type);
}

inline int countOnField(const Play& play, const QString& type)
{
    return static_cast<int>(onField(play, type).size());
}

/// The frame of the first trace line that contains the text, or -1.
inline int frameOfLine(const Play& play, const QString& text)
{
    const QStringList lines = play.lines().filter(text);
    return lines.isEmpty() ? -1 : lines.first().section(' ', 0, 0).toInt();
}

} // namespace sortie::test
