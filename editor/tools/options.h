#pragma once

#include "core/rules/object_type.h"

class QComboBox;
class QWidget;

// Controls that several tools and the palette share. All that show one value stay in step.

namespace sortie {

class MapWorkbench;
class Tool;
class ToolSettings;

QWidget* brushSizeOption(ToolSettings& toolSettings, const Tool* tool);
QWidget* varietyOption(ToolSettings& toolSettings);

/// The house that new objects belong to.
QComboBox* houseOption(MapWorkbench& workbench, ToolSettings& toolSettings);

/// The kind and the house of the selection filter.
QWidget* selectionFilterOption(MapWorkbench& workbench, ToolSettings& toolSettings);

/// Such as "Vehicles".
QString kindTitle(ObjectKind kind);

} // namespace sortie
