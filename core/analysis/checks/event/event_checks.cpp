#include "core/analysis/checks/event/groups.h"
#include "core/analysis/checks/event/script_facts.h"
#include "core/world/survey.h"

namespace sortie::event_checks {
namespace {

constexpr CheckRule alwaysTrue{
    "event.always-true", Severity::Warning, Tr::mark("Event that is true from the start"),
    Tr::mark("Vanilla Conquer has no test for All Fakes Destroyed. All Bridges Destroyed counts "
             "only short bridges and one end of long ones."),
    Feature::FixedLists};
constexpr CheckRule wrappedBuilding{
    "event.building-not-counted", Severity::Warning, Tr::mark("Building that the game confuses"),
    Tr::mark("Building Exists knows only the first 32 types, and takes a later one for one of "
             "those."),
    Feature::FixedLists};
constexpr CheckRule neverSet{
    "global.never-set", Severity::Warning, Tr::mark("Global that is never set"),
    Tr::mark("Globals start clear in every mission. Only an action or a team step sets one.")};
constexpr CheckRule neverLeaves{
    "event.team-never-leaves", Severity::Warning, Tr::mark("Team with no way off the map"),
    Tr::mark("A team leaves by moving to a waypoint outside the bounds, by retreating, or as an "
             "aircraft or ship on loan.")};
constexpr CheckRule infantryLeaves{
    "event.infantry-leaves", Severity::Warning, Tr::mark("Infantry that count as having left"),
    Tr::mark("A team with infantry counts as having left when it is empty, even if they died.")};
constexpr CheckRule creditsInHundreds{
    "event.credits-in-hundreds", Severity::Warning, Tr::mark("Credits written in hundreds"),
    Tr::mark("The event compares plain credits, though the game's own editor says hundreds."),
    Feature::FixedLists};
constexpr CheckRule wrongHouse{
    "event.wrong-house", Severity::Warning, Tr::mark("Event about the wrong house"),
    Tr::mark("Credits, losses, factories, evacuation and building events look at the trigger's "
             "owner. Thieved names the victim, not the thief.")};
constexpr CheckRule timerNeverRuns{
    "timer.never-runs", Severity::Warning, Tr::mark("Timer that never runs"),
    Tr::mark("The mission timer starts stopped, unless it is inherited.")};

/// What each house has or can get in the whole mission.
class Holdings {
public:
    Holdings(const Inspection& in, const ScriptFacts& facts)
    {
        const auto add = [&](HouseId house, const TypeName& name) {
            if (const ObjectType* type = in.rules.findType(name))
                m_types[house].insert(type);
        };
        for (const PlacedObject& object : in.scenario.objects) {
            if (object.house != noHouse)
                add(object.house, object.type);
        }
        for (const Team& team : in.scenario.teams) {
            if (!facts.isReinforcement(team))
                continue;
            for (const TeamMember& member : team.members)
                add(team.house, member.type);
        }
    }

    template <class Predicate>
    [[nodiscard]] bool has(HouseId house, Predicate fits) const
    {
        const auto found = m_types.find(house);
        return found != m_types.end()
               && std::ranges::any_of(found->second, [&](const auto* type) { return fits(*type); });
    }

private:
    std::map<HouseId, std::set<const ObjectType*>> m_types;
};

bool isOrBecomesBuilding(const ObjectType& type)
{
    return type.kind == ObjectKind::Building || type.has(Trait::Deploys);
}

bool hasWayOut(const Inspection& in, const Team& team)
{
    const auto leadsOut = [&](const Clause& step) {
        if (step.is(TeamStep::Do))
            return step.number() == static_cast<int>(Order::Retreat);
        const auto* id = step.is(TeamStep::Move) ? step.get<WaypointId>() : nullptr;
        const Waypoint* waypoint = id ? in.scenario.waypoints.find(*id) : nullptr;
        return waypoint && !in.scenario.firstFloor().bounds.contains(waypoint->cell);
    };
    const auto flies = [&](const TeamMember& member) {
        const ObjectType* type = in.rules.findType(member.type);
        return type && type->kind == ObjectKind::Aircraft;
    };
    return std::ranges::any_of(team.script, leadsOut) || std::ranges::any_of(team.members, flies);
}

/// Looks at what one event waits for.
struct EventCheck {
    Inspection& in;
    const ScriptFacts& facts;
    const Holdings& holdings;
    const TriggerFacts& trigger;
    size_t slot = 0;
    const Clause& event = trigger.events[slot];

    Problem& report(const CheckRule& rule, const QString& message, const QString& detail) const
    {
        return in.report(rule, trigger.id, message.arg(trigger.name, detail));
    }

    void checkTeamLeaving(const Team& team) const
    {
        const auto walks = [&](const TeamMember& member) {
            const ObjectType* type = in.rules.findType(member.type);
            return type && type->kind == ObjectKind::Infantry;
        };
        if (std::ranges::any_of(team.members, walks)) {
            report(infantryLeaves,
                   Tr::tr("Trigger %1 also fires when team %2 dies, as it has infantry."),
                   in.words.name(team.id));
        } else if (!hasWayOut(in, team)) {
            report(neverLeaves,
                   Tr::tr("Trigger %1 waits for team %2 to leave, but no step takes "
                          "it off the map."),
                   in.words.name(team.id));
        }
    }

    void checkBuilding() const
    {
        constexpr int countedTypes = 32;
        const auto* name = event.get<TypeName>();
        const ObjectType* type = name ? in.rules.findType(*name) : nullptr;
        const auto code = type ? type->code : event.number();
        if (code < countedTypes)
            return;
        const ObjectType* taken =
            in.rules.findType(ObjectKind::Building, static_cast<int>(code % countedTypes));
        report(wrappedBuilding, Tr::tr("Trigger %1 tests for another building than it names: %2."),
               taken ? taken->title() : QString::number(code % countedTypes));
    }

    void checkCredits() const
    {
        constexpr int hundred = 100;
        const auto amount = event.number();
        if (amount <= 1 || amount >= hundred)
            return;
        report(creditsInHundreds, Tr::tr("Trigger %1 waits for only %2 credits."),
               QString::number(amount))
            .offer(Tr::tr("Wait for %1").arg(amount * hundred),
                   [id = trigger.id, position = slot, amount](Scenario& fixed) {
                       editLogic(fixed, id).events[position].arguments = {Number{amount * hundred}};
                   });
    }

    void checkExaminedHouse() const
    {
        const bool isRobbery = event.is(EventCondition::Thieved);
        const HouseId house = event.get<HouseId>() ? houseNamedBy(event) : trigger.logic.owner;
        const bool needsBase = hasTrait(event, WordTrait::NeedsBase);
        const bool needsAnything = hasTrait(event, WordTrait::NeedsHoldings);
        const auto fits = [&](const ObjectType& type) {
            // The player can capture a base, but cannot be robbed of one that it never had.
            return needsAnything || isOrBecomesBuilding(type)
                   || (type.has(Trait::Engineer) && !isRobbery);
        };
        const MissionSettings& settings = in.scenario.settings;
        if (!(needsBase || needsAnything) || !facts.isHouse(house) || holdings.has(house, fits)
            || facts.createsUnitsFreely() || settings.multiplayer
            || settings.toInherit.value_or(false))
            return;
        report(wrongHouse,
               isRobbery
                   ? Tr::tr("Trigger %1 waits for %2 to be robbed, but that house has no building.")
                   : Tr::tr("Trigger %1 looks at its owner %2, which has nothing that the event "
                            "could be about."),
               in.words.name(house));
    }

    void run() const
    {
        using enum EventCondition;
        const auto* global = event.get<VariableId>();
        const auto* team = event.get<TeamId>();
        if (event.is(FakesDestroyed)
            || (event.is(BridgesDestroyed)
                && countBridges(in.scenario.firstFloor(), in.rules) == 0)) {
            report(alwaysTrue, Tr::tr("Trigger %1 takes “%2” as true from the first frame."),
                   in.words.clause(event));
        } else if (stateAskedBy(event) == true && global && in.possible.hasVariable(*global)
                   && !in.possible.canBeSet(*global) && !in.possible.hasUnknowns()) {
            report(neverSet, Tr::tr("Trigger %1 waits for %2, which nothing that can happen sets."),
                   in.words.name(*global));
        } else if (event.is(TimerExpired) && !in.possible.timerCanRun()
                   && !in.possible.hasUnknowns()) {
            report(timerNeverRuns, Tr::tr("Trigger %1 waits until %2, but nothing starts it."),
                   in.words.clause(event));
        } else if (team && in.scenario.teams.contains(*team)) {
            checkTeamLeaving(in.scenario.teams[*team]);
        } else if (event.is(BuildingExists)) {
            checkBuilding();
        } else if (event.is(Credits)) {
            checkCredits();
        }
        checkExaminedHouse();
    }
};

void checkEvents(Inspection& in)
{
    const ScriptFacts facts(in);
    const Holdings holdings(in, facts);
    for (const TriggerFacts& trigger : facts.triggers()) {
        for (size_t slot = 0; slot < trigger.events.size(); ++slot)
            EventCheck{in, facts, holdings, trigger, slot}.run();
    }
}

} // namespace

CheckGroup eventChecks()
{
    return {Tr::mark("Event triggers and teams: events"),
            {Feature::EventTriggers},
            {alwaysTrue, wrappedBuilding, neverSet, neverLeaves, infantryLeaves, creditsInHundreds,
             wrongHouse, timerNeverRuns},
            checkEvents};
}

} // namespace sortie::event_checks
