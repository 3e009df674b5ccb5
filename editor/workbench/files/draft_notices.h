#pragma once

#include <QString>

namespace sortie {

class Document;
class Draft;
class Workbench;

/// If the document has drafts, says `text` with their errors and a way to them.
void warnOfDrafts(Workbench& workbench, Document& document, const QString& text);

/// Shows a text that its field no longer holds, to be copied or given up.
void offerFieldText(Workbench& workbench, Draft& draft);

/// Deletes it, and withdraws what was said about it.
void dropDraft(Workbench& workbench, Draft* draft);

/// Whether the document has no drafts, or the designer gives them up.
bool mayDropDrafts(Workbench& workbench, Document& document);

} // namespace sortie
