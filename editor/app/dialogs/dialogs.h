#pragma once

#include "core/model/scenario.h"

class QWidget;

namespace sortie {

class ActionRegistry;
class Shell;
class Workbench;

QString gameTitle(Game game);

/// File > New, whose defaults give a map that its game can run.
void installNewDialog(Workbench& workbench);

/// Chooses how a scenario's text bytes are shown.
void installEncodingDialog(Workbench& workbench);

void installCommandPalette(Shell& shell);
void installPreferencesDialog(Shell& shell);
void installWelcomePage(Shell& shell);

/// The page of the preferences on which keys are rebound.
QWidget* makeKeyEditor(ActionRegistry& actions);

} // namespace sortie
