#include "core/triggers/event/lists.h"

#include <algorithm>
#include <span>

namespace sortie {
namespace {

std::span<const Clause> eventSlotsInUse(const EventTrigger& trigger)
{
    return std::span(trigger.events).first(trigger.eventsInUse());
}

} // namespace

bool usesEvent(const EventTrigger& trigger, EventCondition event)
{
    return trigger.events[0].is(event)
           || (trigger.eventsInUse() > 1 && trigger.events[1].is(event));
}

bool needsNotice(EventCondition event)
{
    return wordFacts(event).heard != Heard::Never;
}

bool latches(EventCondition event)
{
    return wordFacts(event).latches;
}

bool joinsGeneralList(const EventTrigger& trigger)
{
    return std::ranges::any_of(eventSlotsInUse(trigger), [](const Clause& event) {
        return !std::holds_alternative<EventCondition>(event.word)
               || wordFacts(event.word).onGeneralList;
    });
}

bool joinsHouseList(const EventTrigger& trigger)
{
    return std::ranges::any_of(eventSlotsInUse(trigger), [](const Clause& event) {
        return wordFacts(event.word).onHouseList;
    });
}

bool joinsZoneList(const EventTrigger& trigger)
{
    return usesEvent(trigger, EventCondition::Any) || usesEvent(trigger, EventCondition::ZoneEntry);
}

bool blocksWin(const EventTrigger& trigger)
{
    return releasesWin(trigger)
           || (trigger.bothActions && trigger.actions[1].is(EventAction::AllowWin));
}

bool releasesWin(const EventTrigger& trigger)
{
    return trigger.actions[0].is(EventAction::AllowWin);
}

} // namespace sortie
