#pragma once

#include "core/model/result.h"

#include <QJsonArray>
#include <QObject>

#include <functional>
#include <vector>

namespace sortie {

class Document;

/// Typed text that a document cannot take, because it has an error. It is a child
/// of that document, so that saving, closing and recovery know of it.
class Draft : public QObject {
public:
    using QObject::QObject;

    static std::vector<Draft*> allOf(const Document& document);

    [[nodiscard]] QString fault() const;

    QString panelText; ///< Which of the texts that a panel edits as a whole, such as "triggers".
    QString field;     ///< Else the label of the field that it was typed in.
    QString text;
    Error error;
    std::function<void()> show; ///< Puts the cursor on the error, once the document is in front.
};

/// For the recovery copy.
QJsonArray storedDrafts(const Document& document);
void restoreDrafts(Document& document, const QJsonArray& stored);

} // namespace sortie
