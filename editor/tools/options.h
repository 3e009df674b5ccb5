#pragma once

#include "core/rules/object_type.h"

class QComboBox;
class QWidget;

// Controls that several tools and the palette share. All that show one value stay in step.

namespace sortie {

class Tool;
class Workbench;

QWidget* brushSizeOption(Workbench& workbench, const Tool* tool);
QWidget* varietyOption(Workbench& workbench);

/// The house that new objects belong to.
QComboBox* houseOption(Workbench& workbench);

/// The kind and the house of the kit's selection filter.
QWidget* selectionFilterOption(Workbench& workbench);

/// Such as "Vehicles".
QString kindTitle(ObjectKind kind);

} // namespace sortie
