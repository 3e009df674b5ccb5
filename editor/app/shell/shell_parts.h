#pragma once

namespace sortie {

class Shell;
struct EditorExtensions;

// The parts of the window that need more of the shell than a workbench gives.

void installEditCommands(Shell& shell);
void installFieldKeys(Shell& shell);
void installWindowCommands(Shell& shell);
void installStatusBar(Shell& shell);
void installViewMemory(Shell& shell, const EditorExtensions& extensions);

/// The first time, it fills the screen.
void showWindowAsLastTime(Shell& shell);

} // namespace sortie
