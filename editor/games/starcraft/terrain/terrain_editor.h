#pragma once

#include "core/edit/tiles.h"
#include "core/games/starcraft/terrain/tileset.h"

namespace sortie {

class MapWorkbench;
class ToolSettings;
struct EditorExtensions;

/// The palette's grounds and doodads, and the tools that each of them calls up.
void installTerrainPalette(MapWorkbench& workbench, ToolSettings& toolSettings,
                           EditorExtensions& extensions);

inline constexpr char terrainBrushId[] = "terrain";
inline constexpr char doodadToolId[] = "doodad";

void installTerrainBrush(MapWorkbench& workbench, ToolSettings& toolSettings);
void installDoodadTool(MapWorkbench& workbench, ToolSettings& toolSettings);
void installSpriteTool(MapWorkbench& workbench, ToolSettings& toolSettings);
void installFogTool(MapWorkbench& workbench, ToolSettings& toolSettings);
void installTerrainOverlays(MapWorkbench& workbench);
void installWholeMapCommands(MapWorkbench& workbench);

// A ground or a doodad is chosen as a stamp, which is how the palette and the tools share it.
TileStamp stampOfGround(const terrain::Tileset& tileset, terrain::TypeId ground);
std::optional<terrain::TypeId> groundOfStamp(const terrain::Tileset& tileset,
                                             const TileStamp& stamp);
const terrain::Doodad* doodadOfStamp(const terrain::Tileset& tileset, const TileStamp& stamp);

} // namespace sortie
