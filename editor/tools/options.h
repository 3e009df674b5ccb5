#pragma once

class QComboBox;
class QWidget;

// Controls that several tools and the palette share. All that show one value stay in step.

namespace sortie {

class Workbench;

QWidget* brushSizeOption(Workbench& workbench);
QWidget* varietyOption(Workbench& workbench);

/// The house that new objects belong to.
QComboBox* houseOption(Workbench& workbench);

} // namespace sortie
