#pragma once

#include <QStringList>

#include <cstdint>

namespace sortie {

class Document;
class Workbench;

// What the designer is asked before work would be lost.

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

/// Whether its file holds changes that the designer has neither loaded nor decided against.
bool hasOutsideChanges(const Document& document);

/// Whether the file has no such changes, or the designer gives them up.
bool mayReplaceOwnFile(Workbench& workbench, const Document& document);

} // namespace sortie
