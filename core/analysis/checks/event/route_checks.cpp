#include "core/analysis/checks/event/groups.h"
#include "core/analysis/checks/event/script_facts.h"
#include "core/world/survey.h"
#include "core/world/tuning.h"

namespace sortie::event_checks {
namespace {

constexpr CheckRule unreachable{
    "team.unreachable-waypoint", Severity::Warning, Tr::mark("Waypoint that a team cannot reach"),
    Tr::mark("A move ends only on arrival, so the team never gets to its later steps. Walls that "
             "it cannot break count as closed.")};
constexpr CheckRule blockedEntry{
    "team.entry-blocked", Severity::Warning, Tr::mark("Blocked entry"),
    Tr::mark("A reinforcement enters at the edge nearest its origin, where both the cell outside "
             "the bounds and the one inside must be passable."),
    Feature::HabitsOfMoving};

/// The member whose way the team must take, before and after it has unloaded.
struct Movers {
    const ObjectType* first = nullptr;
    const ObjectType* unloaded = nullptr;
    bool isAllInfantry = true;
};

Movers moversOf(const Team& team, const Rules& rules)
{
    Movers movers;
    const ObjectType* transport = nullptr;
    for (const TeamMember& member : team.members) {
        const ObjectType* type = rules.findType(member.type);
        if (!type || !type->isMobile() || member.count <= 0 || type->has(Trait::Undefined))
            continue;
        (type->passengers > 0 ? transport : movers.unloaded) = type;
        movers.isAllInfantry = movers.isAllInfantry && type->kind == ObjectKind::Infantry;
    }
    movers.first = transport ? transport : movers.unloaded;
    return movers;
}

/// The zones from which a team counts as having arrived at a cell: those within `stray` cells.
std::set<ZoneId> zonesAround(const Ground& ground, Cell centre, int stray, ZoneKind kind)
{
    std::set<ZoneId> zones;
    rectOf(centre).grown(stray).intersected(ground.bounds()).forEachCell([&](Cell cell) {
        zones.insert(ground.zoneAt(cell, kind));
    });
    zones.erase(noZone);
    return zones;
}

bool isCutOff(const Ground& ground, ZoneKind kind, Cell from, Cell to, int stray)
{
    const std::set<ZoneId> start = zonesAround(ground, from, stray, kind);
    const std::set<ZoneId> goal = zonesAround(ground, to, stray, kind);
    // Towards a waypoint deep in rock or water, the game picks the nearest cell that will do.
    return !start.empty() && !goal.empty()
           && std::ranges::none_of(goal, [&](ZoneId zone) { return start.contains(zone); });
}

void checkRoute(Inspection& in, const Ground& ground, const Team& team, std::optional<Cell> from,
                int stray)
{
    const Movers movers = moversOf(team, in.rules);
    const ObjectType* mover = movers.first;
    for (const Clause& step : team.script) {
        const StepEnd awaited = wordFacts(step.word).awaits;
        if (!mover || hasTrait(step, WordTrait::EndsRoute))
            return;
        if (awaited == StepEnd::Unloading && movers.unloaded)
            mover = movers.unloaded;
        if (hasTrait(step, WordTrait::LeavesRoute))
            from.reset();
        const auto* id = awaited == StepEnd::Arrival ? step.get<WaypointId>() : nullptr;
        const Waypoint* goal = id ? in.scenario.waypoints.find(*id) : nullptr;
        if (!goal || mover->locomotion == Locomotion::Winged)
            continue;
        if (from && isCutOff(ground, zoneKindOf(*mover, in.rules), *from, goal->cell, stray)) {
            in.report(unreachable, team.id,
                      Tr::tr("Team %1 gets stuck: its %2 has no way from %3 to %4.")
                          .arg(in.words.name(team.id), mover->title(), in.words.name(*from),
                               in.words.name(goal->id)));
            return;
        }
        from = goal->cell;
    }
}

/// Infantry come out of a building or a transport beside their origin, and ants out of their hill.
bool startsAtOrigin(const Inspection& in, const Team& team, const Movers& movers)
{
    const Waypoint* origin = team.origin ? in.scenario.waypoints.find(*team.origin) : nullptr;
    if (!origin || !movers.isAllInfantry)
        return origin && movers.first->has(Trait::Ant);
    return std::ranges::any_of(in.scenario.objects, [&](const PlacedObject& object) {
        const ObjectType* type = in.rules.findType(object.type);
        const Cell corner = object.cell();
        return type && (type->kind == ObjectKind::Building || type->passengers > 0)
               && CellRect{corner.x, corner.y, type->width, type->height}.grown(1).contains(
                   origin->cell);
    });
}

/// Where the team starts, when that is known.
std::optional<Cell> checkEntry(Inspection& in, const Ground& ground, const Team& team)
{
    const Movers movers = moversOf(team, in.rules);
    // Chrono tanks wait outside on purpose, and jump in with a Spy step.
    if (!movers.first || movers.first->locomotion == Locomotion::Winged
        || firstOf(team.script, TeamStep::Spy) || startsAtOrigin(in, team, movers))
        return std::nullopt;
    const auto entry = entryOf(team, in.scenario, in.rules, ground);
    if (!entry)
        return std::nullopt;
    const CellRect bounds = ground.bounds();
    const Cell inside{std::clamp(entry->cell.x, bounds.x, bounds.right() - 1),
                      std::clamp(entry->cell.y, bounds.y, bounds.bottom() - 1)};
    // The game falls back on the cell where its search began, which may well be open.
    const auto isOpen = [&](int offset) {
        const bool upright = inside.y == entry->cell.y;
        return ground.isPassable(upright ? inside.moved(0, offset) : inside.moved(offset, 0),
                                 movers.first->locomotion);
    };
    if (entry->blocked && !isOpen(-1) && !isOpen(0) && !isOpen(1)) {
        in.report(blockedEntry, team.id,
                  Tr::tr("Team %1 is stuck outside the map: its %2 cannot enter at %3.")
                      .arg(in.words.name(team.id), movers.first->title(), in.words.name(inside)));
        return std::nullopt;
    }
    return entry->random ? std::nullopt : std::optional(inside);
}

void checkRoutes(Inspection& in)
{
    // A team walks on whichever floor is running, and a trigger's tiles can open a way.
    if (in.scenario.teams.isEmpty() || in.scenario.floors.size() > 1
        || std::ranges::count(in.scenario.triggers, TriggerKind::Tile, &Trigger::kind) > 0)
        return;
    const ScriptFacts facts(in);
    const Ground ground(in.scenario, in.rules, in.scenario.firstFloor());
    if (ground.bounds().isEmpty())
        return;
    const int stray = Tuning(in.rules).stray / cellSpan;
    for (const Team& team : in.scenario.teams) {
        if (facts.isReinforcement(team))
            checkRoute(in, ground, team, checkEntry(in, ground, team), stray);
        else if (facts.isRecruited(team))
            checkRoute(in, ground, team, std::nullopt, stray);
    }
}

} // namespace

CheckGroup routeChecks()
{
    return {Tr::mark("Event triggers and teams: routes"),
            {Feature::EventTriggers},
            {unreachable, blockedEntry},
            checkRoutes};
}

} // namespace sortie::event_checks
