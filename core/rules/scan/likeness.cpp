#include "core/rules/scan/likeness.h"

#include "core/rules/scan/counters.h"
#include "core/rules/vocabulary/scan_words.h"

#include <algorithm>

namespace sortie {
namespace {

/// A shorter trigger's sentence can be read whole in a row.
constexpr size_t fewestClausesCompared = 4;

using ClauseList = std::vector<const Clause*>;

/// A comment is the trigger's name, which has a column of its own.
ClauseList comparedClausesOf(const Trigger& trigger)
{
    ClauseList clauses;
    if (const auto* scan = trigger.as<ScanTrigger>()) {
        for (const Clauses* list : {&scan->conditions, &scan->actions}) {
            for (const Clause& clause : *list) {
                if (clause.enabled && !clause.is(ScanAction::Comment))
                    clauses.push_back(&clause);
            }
        }
    }
    return clauses;
}

/// How many clauses differ. None unless both have the same words in the same order.
std::optional<size_t> distanceBetween(const ClauseList& a, const ClauseList& b)
{
    if (!std::ranges::equal(a, b, {}, &Clause::word, &Clause::word))
        return std::nullopt;
    size_t distance = 0;
    for (size_t position = 0; position < a.size(); ++position)
        distance += a[position]->arguments == b[position]->arguments ? 0 : 1;
    return distance;
}

/// "Gold at least 3": a row has no room for whose deaths those are, unless that differs.
QString briefClauseText(const Sentences& sentences, const Clause& clause, const Clause& other)
{
    const std::optional<DeathCounter> counter = counterOf(sentences.scenario(), clause);
    if (!counter || clause.arguments.size() != 4 || !other.get<HouseId>()
        || *other.get<HouseId>() != *clause.get<HouseId>())
        return sentences.clause(clause);
    const Variable* named = nameOfCounter(sentences.scenario(), *counter);
    return Tr::tr("%1: %2").arg(
        named ? sentences.name(named->id) : sentences.type(*clause.get<TypeName>(1)),
        sentences.argument(findEntry(clause.word)->parameters[2], clause.arguments[2]) + ' '
            + QString::number(clause.number(3)));
}

/// A name or a text speaks for itself. A number needs the title of its word.
QStringList ownValuesOf(const Sentences& sentences, const Clause& clause, const Clause& other)
{
    const Entry* entry = findEntry(clause.word);
    if (!entry || clause.arguments.size() != entry->parameters.size()
        || other.arguments.size() != entry->parameters.size() || topicOf(clause) == Topic::Deaths)
        return {briefClauseText(sentences, clause, other)};
    QStringList values;
    bool hasNumber = false;
    for (size_t position = 0; position < clause.arguments.size(); ++position) {
        if (clause.arguments[position] == other.arguments[position])
            continue;
        hasNumber = hasNumber || clause.get<Number>(position);
        values << sentences.argument(entry->parameters[position], clause.arguments[position]);
    }
    return hasNumber ? QStringList{Tr::tr("%1: %2").arg(entry->title.text(), values.join(' '))}
                     : values;
}

/// For a trigger that only opens as the one above it does: what it has and that one lacks.
QString openingLikeness(const Sentences& sentences, const ClauseList& own, int above)
{
    constexpr qsizetype mostTold = 4;
    const ClauseList other = comparedClausesOf(sentences.scenario().triggers.atPosition(above));
    if (other.empty() || !other.front()->means(*own.front()))
        return {};
    QStringList texts;
    for (const Clause* clause : own) {
        if (texts.size() < mostTold && std::ranges::none_of(other, [&](const Clause* each) {
                return each->means(*clause);
            }))
            texts << briefClauseText(sentences, *clause, *own.front());
    }
    return texts.isEmpty() ? QString()
                           : Tr::tr("Starts like no. %1, with: %2")
                                 .arg(QString::number(above + 1), texts.join(" · "));
}

} // namespace

QString likenessText(const Sentences& sentences, TriggerId trigger)
{
    const Table<Trigger>& triggers = sentences.scenario().triggers;
    const ClauseList own = comparedClausesOf(triggers[trigger]);
    if (own.size() < fewestClausesCompared)
        return {};

    const int position = *triggers.positionOf(trigger);
    std::optional<int> nearest;
    size_t least = own.size() * 2 / 3 + 1;
    for (int above = position - 1; above >= std::max(0, position - likenessReach); --above) {
        const auto distance = distanceBetween(own, comparedClausesOf(triggers.atPosition(above)));
        if (distance && *distance < least) {
            least = *distance;
            nearest = above;
        }
    }
    if (!nearest)
        return position > 0 ? openingLikeness(sentences, own, position - 1) : QString();

    const ClauseList other = comparedClausesOf(triggers.atPosition(*nearest));
    QStringList values;
    for (size_t at = 0; at < own.size(); ++at) {
        if (own[at]->arguments != other[at]->arguments)
            values << ownValuesOf(sentences, *own[at], *other[at]);
    }
    values.removeDuplicates();
    const QString number = QString::number(*nearest + 1);
    return values.isEmpty() ? Tr::tr("The same as %1").arg(number)
                            : Tr::tr("Like %1, but: %2").arg(number, values.join(" · "));
}

} // namespace sortie
