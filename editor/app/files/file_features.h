#pragma once

#include <QString>

namespace sortie {

class Document;
class Shell;
class Workbench;

/// Puts what is being typed in a field into the document, as leaving the field would.
void commitTyping();

void installOpenCommands(Shell& shell);

/// Save, Export and Close, and the questions before unsaved work is given up.
void installSaveCommands(Shell& shell);
void installImageExport(Shell& shell);

/// Copies unsaved documents aside, and offers what a killed editor left.
void installRecovery(Shell& shell);
QString recoveryFolder();

/// Reloads a document whose file another program has changed.
void installFileWatching(Shell& shell);

/// Whether its file holds changes that the designer has neither loaded nor decided against.
bool hasOutsideChanges(const Document& document);

/// The stampOf the file that the document may be saved over without a question.
QString acceptedStamp(const Document& document);

/// For a document that was not read from its file.
void setAcceptedStamp(const Document& document, const QString& stamp);

/// Whether the file has no such changes, or the designer gives them up.
bool mayReplaceOwnFile(Workbench& workbench, const Document& document);

} // namespace sortie
