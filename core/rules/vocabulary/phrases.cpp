#include "core/rules/vocabulary/phrases.h"

namespace sortie {
namespace {

bool isChinese(QChar letter)
{
    return letter.script() == QChar::Script_Han || QStringView(u"（）“”").contains(letter);
}

QString translatedPhrase(const QString& english)
{
    return Translatable{english.toUtf8().constData()}.text();
}

} // namespace

QString joinedClauses(const QStringList& clauses, Role role)
{
    if (clauses.size() < 2)
        return clauses.value(0);
    const QString earlier = clauses.first(clauses.size() - 1).join(Tr::tr(", ", "between clauses"));
    return (role == Role::Condition ? Tr::tr("%1 and %2", "both hold")
                                    : Tr::tr("%1 and %2", "one after the other"))
        .arg(earlier, clauses.last());
}

QString closedUp(const QString& sentence)
{
    QString text;
    text.reserve(sentence.size());
    bool quoted = false;
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const QChar letter = sentence[at];
        quoted = letter == u'“' || (quoted && letter != u'”');
        const bool isGap = letter == ' ' && !quoted && at > 0 && at + 1 < sentence.size();
        if (!isGap || !isChinese(sentence[at - 1]) || !isChinese(sentence[at + 1])
            || (sentence[at - 1] == u'”' && sentence[at + 1] == u'“'))
            text += letter;
    }
    return text;
}

QString houseTitle(const HouseType& house)
{
    return translatedPhrase(house.key);
}

QString listItemHint(const ListItem& item)
{
    return translatedPhrase(item.hint);
}

QString shortTypeName(const Rules& rules, const TypeName& name)
{
    const ObjectType* type = rules.game == Game::RedAlert ? nullptr : rules.findType(name);
    return type ? type->title() : name.key;
}

} // namespace sortie
