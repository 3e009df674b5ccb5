#include "core/analysis/checks/event/groups.h"
#include "core/analysis/checks/event/script_facts.h"
#include "core/world/frame.h"

namespace sortie::event_checks {
namespace {

constexpr CheckRule destroyedAtStart{
    "event.destroyed-at-start", Severity::Warning, Tr::mark("House that starts as destroyed"),
    Tr::mark("Only what is inside the bounds counts, so reinforcements come too late. Aircraft, "
             "civilian buildings and buildings that the player has not seen of its own never "
             "count. Add a time as the other event.")};
constexpr CheckRule seenAtStart{
    "event.discovered-at-start", Severity::Warning, Tr::mark("Discovered before the start"),
    Tr::mark("What the player sees on loading is never discovered in play, so the event comes "
             "only when the object is killed.")};

bool asksWhetherDestroyed(const Clause& event)
{
    return hasTrait(event, WordTrait::AwaitsNoUnits)
           || hasTrait(event, WordTrait::AwaitsNoBuildings);
}

bool isGoneAlready(const Clause& event, const Presence& presence)
{
    using enum WordTrait;
    return !(hasTrait(event, AwaitsNoUnits) && (presence.vehicles || presence.infantry))
           && !(hasTrait(event, AwaitsNoShips) && presence.ships)
           && !(hasTrait(event, AwaitsNoBuildings) && presence.buildings != 0);
}

void checkPresence(Inspection& in, const World& world, const TriggerFacts& trigger)
{
    const auto isTrue = [&](const Clause& event) {
        return asksWhetherDestroyed(event) && world.hasHouse(houseNamedBy(event))
               && isGoneAlready(event, world.house(houseNamedBy(event)).presence);
    };
    const auto first = std::ranges::find_if(trigger.events, isTrue);
    if (first == trigger.events.end()
        || (trigger.is(EventMode::And) && !std::ranges::all_of(trigger.events, isTrue)))
        return;
    in.report(
        destroyedAtStart, trigger.id,
        Tr::tr("Trigger %1 fires on the first frame, as “%2” is true before anything arrives.")
            .arg(trigger.name, in.words.clause(*first)));
}

void checkSight(Inspection& in, const World& world, const TriggerFacts& trigger)
{
    if (!firstOf(trigger.events, EventCondition::Discovered))
        return;
    for (const Entity& entity : world.entities) {
        const auto* id = std::get_if<ObjectId>(&entity.origin);
        if (id && entity.discovered && refersTo(in.scenario.objects[*id].trigger, trigger.id)) {
            in.report(seenAtStart, trigger.id,
                      Tr::tr("Trigger %1 waits for %2 to be discovered, but the player sees it "
                             "from the start.")
                          .arg(trigger.name, in.words.name(*id)));
            return;
        }
    }
}

void checkOpening(Inspection& in)
{
    const ScriptFacts facts(in);
    const auto asks = [](const TriggerFacts& trigger) {
        return std::ranges::any_of(trigger.events, asksWhetherDestroyed)
               || firstOf(trigger.events, EventCondition::Discovered);
    };
    const MissionSettings& settings = in.scenario.settings;
    if (settings.multiplayer || !facts.isHouse(settings.player)
        || std::ranges::none_of(facts.triggers(), asks))
        return;

    const auto& heroId = in.scenario.definitions.hero.object;
    const PlacedObject* hero = heroId ? in.scenario.objects.find(*heroId) : nullptr;
    World world = loadWorld(in.scenario, in.borrowedRules(),
                            {.floor = hero ? hero->floor : in.scenario.firstFloor().id});
    // A region trigger's first actions run before any event is looked at.
    const bool gainsOnLoading =
        settings.toInherit.value_or(false)
        || std::ranges::any_of(in.scenario.triggers, [](const Trigger& trigger) {
               const auto* body = trigger.as<RegionTrigger>();
               return body && !body->actions(Stage::Init).empty();
           });
    Listener nobody;
    stepPresence({world, nobody});
    for (const TriggerFacts& trigger : facts.triggers()) {
        if (!gainsOnLoading)
            checkPresence(in, world, trigger);
        checkSight(in, world, trigger);
    }
}

} // namespace

CheckGroup openingChecks()
{
    return {Tr::mark("Event triggers and teams: the first frame"),
            {Feature::EventTriggers},
            {destroyedAtStart, seenAtStart},
            checkOpening};
}

} // namespace sortie::event_checks
