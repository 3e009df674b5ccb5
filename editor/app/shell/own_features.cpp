#include "editor/app/shell/own_features.h"

#include "editor/app/dialogs/new_dialog.h"
#include "editor/app/shell/shell.h"
#include "editor/canvas/editing_scene.h"

namespace sortie {

void installOwnFeatures(Shell& shell)
{
    shell.setEditingScene(makeEditingScene(shell));
    installNewDialog(shell);
    installEditCommands(shell);
    installWindowCommands(shell);
    installStatusBar(shell);
    installViewMemory(shell);
}

} // namespace sortie
