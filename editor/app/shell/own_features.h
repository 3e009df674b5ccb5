#pragma once

namespace sortie {

class Shell;

/// The features that need more of the shell than the Workbench interface gives.
void installOwnFeatures(Shell& shell);

void installEditCommands(Shell& shell);
void installFieldKeys(Shell& shell);
void installWindowCommands(Shell& shell);
void installStatusBar(Shell& shell);
void installViewMemory(Shell& shell);

/// The first time, it fills the screen.
void showWindowAsLastTime(Shell& shell);

} // namespace sortie
