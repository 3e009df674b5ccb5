#pragma once

class QPlainTextEdit;
class QWidget;

// Help with the colour codes of trigger text.
namespace sortie {

class Workbench;

/// Puts a code where the cursor is. It is enabled between quotation marks.
QWidget* makeCodePicker(QPlainTextEdit& text);
/// Shows the quoted text at the cursor in its colours, while that has any.
QWidget* makeCodePreview(Workbench& workbench, QPlainTextEdit& text);

} // namespace sortie
