#pragma once

#include <QStringList>

namespace sortie {

class Document;
class Workbench;

QStringList askFilesToOpen(Workbench& workbench);

// Each answers an empty path when the designer cancels.
QString askWhereToSave(Workbench& workbench, const Document& document);
QString askWhereToSaveAsYaml(Workbench& workbench, const Document& document);
QString askWhereToExport(Workbench& workbench, const Document& document);
QString askWhereToPutImage(Workbench& workbench, const Document& document);

/// Whether to replace a file although `text` speaks against it. Enter says no.
bool askToReplace(Workbench& workbench, const QString& text);

enum class LossAnswer : std::uint8_t { SaveElsewhere, SaveAnyway, Cancel };

/// Lists what the file `name` would not hold. `elsewhere` is the title of the default button.
LossAnswer askAboutLosses(Workbench& workbench, const QString& name, const QStringList& losses,
                          const QString& elsewhere);

enum class UnsavedAnswer : std::uint8_t { Keep, Discard, Cancel };

/// Asks what becomes of work that closing would lose. `keep` and `discard` are the buttons' titles.
UnsavedAnswer askAboutUnsaved(Workbench& workbench, const QString& text, const QString& keep,
                              const QString& discard);

} // namespace sortie
