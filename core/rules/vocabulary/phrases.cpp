#include "core/rules/vocabulary/phrases.h"

namespace sortie {
namespace {

bool isChinese(QChar letter)
{
    return letter.script() == QChar::Script_Han || QStringView(u"（）“”").contains(letter);
}

/// `lastPair` has %1 for all the items but the last, and %2 for that.
QString joinedWith(const QStringList& items, const QString& separator, const QString& lastPair)
{
    if (items.size() < 2)
        return items.value(0);
    return closedUp(lastPair.arg(items.first(items.size() - 1).join(separator), items.last()));
}

} // namespace

QString clockText(std::int64_t milliseconds)
{
    if (milliseconds < 0)
        return '-' + clockText(-milliseconds);
    const auto padded = [](std::int64_t value, int digits) {
        return QString::number(value).rightJustified(digits, '0');
    };
    const std::int64_t seconds = milliseconds / 1000;
    QString text = seconds < 3600
                       ? QString::number(seconds / 60)
                       : QString::number(seconds / 3600) + ':' + padded(seconds / 60 % 60, 2);
    text += ':' + padded(seconds % 60, 2);
    if (milliseconds % 1000 != 0) {
        text += '.' + padded(milliseconds % 1000, 3);
        while (text.endsWith('0'))
            text.chop(1);
    }
    return text;
}

QString listText(const QStringList& items)
{
    return joinedWith(items, Tr::tr(", ", "between items"), Tr::tr("%1 and %2"));
}

QString joinedClauses(const QStringList& clauses, Role role)
{
    return joinedWith(clauses, Tr::tr(", ", "between clauses"),
                      role == Role::Condition ? Tr::tr("%1 and %2", "both hold")
                                              : Tr::tr("%1 and %2", "one after the other"));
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
    return translatedLabel(house.key);
}

QString listItemHint(const ListItem& item)
{
    return translatedLabel(item.hint);
}

QString difficultyTitle(Difficulty difficulty)
{
    return difficulty == Difficulty::Easy     ? Tr::tr("Easy")
           : difficulty == Difficulty::Normal ? Tr::tr("Normal")
                                              : Tr::tr("Hard");
}

QString withPresence(const QString& sentence, Difficulties absentOn)
{
    return absentOn == Difficulties() ? sentence
                                      : Tr::tr("%1: %2").arg(presenceText(absentOn), sentence);
}

QString presenceText(Difficulties absentOn)
{
    QStringList titles;
    for (const Difficulty difficulty : allDifficulties) {
        if (!absentOn.has(difficulty))
            titles << difficultyTitle(difficulty);
    }
    if (absentOn == Difficulties())
        return {};
    return titles.isEmpty() ? Tr::tr("On no difficulty") : Tr::tr("%1 only").arg(listText(titles));
}

} // namespace sortie
