#include "editor/document/draft.h"

#include "core/model/tr.h"
#include "editor/document/document.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sortie {

std::vector<Draft*> Draft::allOf(const Document& document)
{
    std::vector<Draft*> drafts;
    for (QObject* child : document.children()) {
        if (auto* draft = dynamic_cast<Draft*>(child))
            drafts.push_back(draft);
    }
    return drafts;
}

QString Draft::fault() const
{
    if (panelText.isEmpty())
        return Tr::tr("“%1” cannot take this text. %2").arg(field, error.message);
    return Tr::tr("Line %1, column %2: %3")
        .arg(QString::number(error.line), QString::number(error.column), error.message);
}

QJsonArray storedDrafts(const Document& document)
{
    QJsonArray stored;
    for (const Draft* draft : Draft::allOf(document)) {
        stored << QJsonObject{{"panel-text", draft->panelText},
                              {"field", draft->field},
                              {"text", draft->text},
                              {"error", draft->error.message},
                              {"line", draft->error.line},
                              {"column", draft->error.column}};
    }
    return stored;
}

void restoreDrafts(Document& document, const QJsonArray& stored)
{
    for (const QJsonValue each : stored) {
        auto* draft = new Draft(&document);
        draft->field = each["field"].toString();
        draft->panelText = each["panel-text"].toString();
        draft->text = each["text"].toString();
        draft->error = {each["error"].toString(), each["line"].toInt(), each["column"].toInt()};
    }
    emit document.draftsChanged();
}

} // namespace sortie
