#include "editor/widgets/search.h"

#include "core/model/tr.h"
#include "editor/widgets/icons.h"

#include <QLineEdit>

#include <algorithm>

namespace sortie {

QLineEdit* makeSearchField(const QString& name)
{
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(Tr::tr("Search"));
    field->setClearButtonEnabled(true);
    field->addAction(icon("search"), QLineEdit::LeadingPosition);
    return field;
}

bool holdsEveryWord(const QString& text, const QString& search)
{
    return std::ranges::all_of(search.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

QString noMatchText()
{
    return Tr::tr("Nothing matches the search.");
}

} // namespace sortie
