#include "core/analysis/prospects/event_logic.h"

namespace sortie::prospects {

const Clause* firstOf(Slots clauses, const Word& word)
{
    const auto found = std::ranges::find(clauses, word, &Clause::word);
    return found == clauses.end() ? nullptr : &*found;
}

const Clause* firstOf(Slots clauses, WordTrait trait)
{
    const auto found = std::ranges::find_if(
        clauses, [&](const Clause& clause) { return hasTrait(clause, trait); });
    return found == clauses.end() ? nullptr : &*found;
}

bool isLasting(const Clause& event)
{
    return wordFacts(event.word).isLasting
           || (event.is(EventCondition::Elapsed) && event.number() == 0);
}

bool isObjectEvent(const Clause& event)
{
    return wordFacts(event.word).heard == Heard::FromObject;
}

bool isMovementEvent(const Clause& event)
{
    return wordFacts(event.word).heard == Heard::FromMovement;
}

bool canHear(const EventTrigger& trigger, const Clause& event, bool isOnObjects)
{
    if (isObjectEvent(event))
        return isOnObjects || joinsHouseList(trigger);
    if (event.is(EventCondition::EnteredBy))
        return isOnObjects || !trigger.cells.empty();
    return !isMovementEvent(event) || !trigger.cells.empty();
}

} // namespace sortie::prospects
