#pragma once

#include "core/model/result.h"

#include <QObject>

#include <functional>
#include <vector>

namespace sortie {

class Document;
class Workbench;

/// Typed text that a document cannot take, because it has an error. It is a child of that document,
/// so that saving and closing know of it.
class Draft : public QObject {
public:
    using QObject::QObject;

    static std::vector<Draft*> allOf(const Document& document);

    [[nodiscard]] QString fault() const;

    Error error;
    std::function<void()> show; ///< Puts the cursor on the error, once the document is in front.
};

/// If the document has drafts, says `text` with their errors and a way to them.
void warnOfDrafts(Workbench& workbench, Document& document, const QString& text);
void withdrawDraftWarning(Workbench& workbench);

/// Whether the document has no drafts, or the designer gives them up.
bool mayDropDrafts(Workbench& workbench, Document& document);

} // namespace sortie
