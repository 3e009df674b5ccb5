#include "editor/app/shell/own_features.h"

#include "editor/app/dialogs/dialogs.h"
#include "editor/app/files/file_features.h"
#include "editor/app/shell/shell.h"
#include "editor/canvas/editing_scene.h"

namespace sortie {

void installOwnFeatures(Shell& shell)
{
    shell.setEditingScene(makeEditingScene(shell));
    installNewDialog(shell);
    installOpenCommands(shell);
    installSaveCommands(shell);
    installImageExport(shell);
    installRecovery(shell);
    installFileWatching(shell);
    installEncodingDialog(shell);
    installPreferencesDialog(shell);
    installCommandPalette(shell);
    installWelcomePage(shell);
    installEditCommands(shell);
    installFieldKeys(shell);
    installWindowCommands(shell);
    installStatusBar(shell);
    installViewMemory(shell);
}

} // namespace sortie
