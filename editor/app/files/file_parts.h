#pragma once

#include <QString>

namespace sortie {

class Shell;

void installOpenCommands(Shell& shell);

/// Save, Export and Close, and the questions before unsaved work is given up.
void installSaveCommands(Shell& shell);
void installImageExport(Shell& shell);

/// Copies unsaved documents aside, and offers what a killed editor left.
void installRecovery(Shell& shell);
QString recoveryFolder();

/// Reloads a document whose file another program has changed.
void installFileWatching(Shell& shell);

} // namespace sortie
