#pragma once

#include "core/model/scenario.h"

class QWidget;

namespace sortie {

class ActionRegistry;
class MapWorkbench;
class Shell;
struct EditorExtensions;

/// File > New, whose defaults give a map that its game can run.
void installNewDialog(MapWorkbench& workbench);

/// Chooses how a scenario's text bytes are shown.
void installEncodingDialog(MapWorkbench& workbench, const EditorExtensions& extensions);

void installCommandPalette(Shell& shell);
void installPreferencesDialog(Shell& shell);
void showPreferencesDialog(Shell& shell, const QString& firstPage = {});
void installWelcomePage(Shell& shell);

/// The page of the preferences on which keys are rebound.
QWidget* makeKeyEditor(ActionRegistry& actions);

} // namespace sortie
