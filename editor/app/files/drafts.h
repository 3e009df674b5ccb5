#pragma once

#include "core/formats/starcraft/text/trigger_text.h"
#include "core/model/result.h"

#include <QJsonArray>
#include <QObject>

#include <functional>
#include <optional>
#include <vector>

namespace sortie {

class Document;
class Workbench;

/// Trigger text or a paragraph that a document cannot take, because it has an error. It is a child
/// of that document, so that saving, closing and recovery know of it.
class Draft : public QObject {
public:
    using QObject::QObject;

    static std::vector<Draft*> allOf(const Document& document);

    [[nodiscard]] QString fault() const;

    std::optional<TextPart> part; ///< Of trigger text.
    QString field;                ///< The label of a paragraph.
    QString text;
    Error error;
    bool overtaken = false;     ///< The map's triggers have changed under it.
    std::function<void()> show; ///< Puts the cursor on the error, once the document is in front.
};

/// For the recovery copy.
QJsonArray storedDrafts(const Document& document);
void restoreDrafts(Document& document, const QJsonArray& stored);

/// If the document has drafts, says `text` with their errors and a way to them.
void warnOfDrafts(Workbench& workbench, Document& document, const QString& text);

/// Shows a paragraph that no field holds any more, to be copied or given up.
void offerParagraph(Workbench& workbench, Draft& draft);

/// Deletes it, and withdraws what was said about it.
void dropDraft(Workbench& workbench, Draft* draft);

/// Whether the document has no drafts, or the designer gives them up.
bool mayDropDrafts(Workbench& workbench, Document& document);

} // namespace sortie
