#include "core/model/trigger.h"

namespace sortie {
namespace {

Clauses slotsAndRest(const std::array<Clause, 2>& pair, int inUse, const Clauses& rest)
{
    Clauses all(pair.begin(), pair.begin() + inUse);
    if (inUse == 2)
        all.insert(all.end(), rest.begin(), rest.end());
    return all;
}

void fillSlots(std::array<Clause, 2>& pair, Clauses& rest, const Clauses& all, const Word& blank)
{
    const auto inSlots = std::min(std::ssize(all), std::ssize(pair));
    pair.fill({blank});
    std::copy_n(all.begin(), inSlots, pair.begin());
    rest.assign(all.begin() + inSlots, all.end());
}

} // namespace

Clauses EventTrigger::allEvents() const
{
    return slotsAndRest(events, eventsInUse(), moreEvents);
}

Clauses EventTrigger::allActions() const
{
    return slotsAndRest(actions, actionsInUse(), moreActions);
}

void EventTrigger::setEvents(const Clauses& all)
{
    fillSlots(events, moreEvents, all, EventCondition{});
    if (all.size() < 2)
        mode = EventMode::FirstOnly;
    else if (mode == EventMode::FirstOnly)
        mode = EventMode::And;
}

void EventTrigger::setActions(const Clauses& all)
{
    fillSlots(actions, moreActions, all, EventAction{});
    bothActions = all.size() > 1;
}

} // namespace sortie
