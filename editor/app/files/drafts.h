#pragma once

#include "core/games/starcraft/text/trigger_text.h"
#include "core/model/result.h"

#include <QJsonArray>
#include <QObject>

#include <functional>
#include <optional>
#include <vector>

namespace sortie {

class Document;
class Workbench;

/// Typed text that a document cannot take, because it has an error. It is a child
/// of that document, so that saving, closing and recovery know of it.
class Draft : public QObject {
public:
    using QObject::QObject;

    static std::vector<Draft*> allOf(const Document& document);

    [[nodiscard]] QString fault() const;

    std::optional<TextPart> part; ///< Of trigger text.
    QString field;                ///< Else the label of the field that it was typed in.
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

/// Shows a text that its field no longer holds, to be copied or given up.
void offerFieldText(Workbench& workbench, Draft& draft);

/// Deletes it, and withdraws what was said about it.
void dropDraft(Workbench& workbench, Draft* draft);

/// Whether the document has no drafts, or the designer gives them up.
bool mayDropDrafts(Workbench& workbench, Document& document);

} // namespace sortie
