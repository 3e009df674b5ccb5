#pragma once

class QWidget;

namespace sortie {

class MapWorkbench;

/// Defines a sheet's terrain sets: their terrains, and which corners and edges of a tile have each.
QWidget* makeTerrainTab(MapWorkbench& workbench);

} // namespace sortie
