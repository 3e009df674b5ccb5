#include "core/model/tr.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/world/actions.h"
#include "core/world/houses/factories.h"
#include "core/world/map/entry.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/teams/roster.h"
#include "core/world/units/aircraft.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

using Group = std::vector<Entity*>;

void remarkOn(Sim sim, const Team& type, const QString& sentence,
              std::optional<qsizetype> count = {})
{
    const QString name = sim.world.scenario->shown(type.name);
    sim.listener.remark(count ? sentence.arg(name, QString::number(*count)) : sentence.arg(name),
                        type.id);
}

/// The types of those members for which the game's pools have room, in the order of the list.
std::vector<const ObjectType*> musterRoll(const World& world, const Team& type)
{
    constexpr size_t longestRoll = 100'000;
    auto population = world.population;
    std::vector<const ObjectType*> roll;
    for (const TeamMember& line : type.members) {
        const ObjectType* kind = world.rules->findType(line.type);
        if (!kind || !kind->isMobile() || kind->has(Trait::Undefined))
            continue;
        const int pool = world.rules->limits.objects[static_cast<size_t>(kind->kind)];
        int& present = population[static_cast<size_t>(kind->kind)];
        for (int made = 0;
             made < line.count && (pool == 0 || present < pool) && roll.size() < longestRoll;
             ++made, ++present)
            roll.push_back(kind);
    }
    return roll;
}

Group makeMembers(Sim sim, const Team& type, LiveTeam* team)
{
    World& world = sim.world;
    const int ordinal = world.reinforcementsMade[type.id]++;
    const auto roll = musterRoll(world, type);
    // The last listed is placed first, and so must come first in every frame: it leads the way in.
    Group group;
    for (int member = static_cast<int>(roll.size()) - 1; member >= 0; --member) {
        const ObjectType& kind = *roll[member];
        Entity* made = type.id == gamesOwnTeam ? makeEntity(world, kind, type.house)
                                               : makeEntity(world, kind, type.house,
                                                            TeamOrigin{type.id, ordinal, member});
        if (made)
            group.push_back(made);
    }
    std::ranges::reverse(group);
    for (Entity* member : group) {
        if (team && vacanciesFor(world, *team, *member->type) > 0)
            joinTeam(sim, *team, *member);
        member->mind.joinedUp = true;
    }
    return group;
}

bool staysWithHouse(World& world, Entity& aircraft)
{
    const TypeRole role = roleOf(world, aircraft);
    const Entity* airfield = role == TypeRole::Mig || role == TypeRole::Yak
                                 ? freePadFor(world, aircraft.house, *aircraft.type, aircraft.id)
                                 : nullptr;
    aircraft.mind.partner = airfield ? airfield->id : noEntity;
    return airfield != nullptr;
}

/// Puts the passengers aboard, and answers what is left to place, last-created first.
Group embark(World& world, const Team& type, const Group& members)
{
    Group transports;
    Group others;
    for (Entity* member : members) {
        member->loaner = member->is(ObjectKind::Aircraft) && !staysWithHouse(world, *member);
        (member->type->passengers > 0 ? transports : others).push_back(member);
    }
    std::ranges::reverse(transports);
    if (transports.empty())
        return {others.rbegin(), others.rend()};
    Entity& carrier = *transports.front();
    for (Entity* passenger : others)
        board(world, *passenger, carrier);
    const bool unloads = std::ranges::any_of(
        type.script, [](const Clause& step) { return step.is(TeamStep::Unload); });
    if (others.empty())
        carrier.loaner &= roleOf(world, carrier) != TypeRole::Chinook;
    else
        carrier.loaner |= unloads && carrier.is(ObjectKind::Ship);
    return transports;
}

Entity* hostNear(World& world, Cell origin)
{
    Entity* host = nullptr;
    for (int direction = -1; direction < 8; ++direction) {
        const Cell cell = direction < 0 ? origin : neighbourOf(origin, direction);
        if (Entity* building = buildingAt(world, cell); building && building->isAlive())
            host = building;
        for (Entity* unit : unitsIn(world, cell)) {
            if (unit->is(ObjectKind::Vehicle) && unit->type->passengers > 0)
                return unit;
        }
    }
    return host;
}

bool comeOutOf(Sim sim, const Team& type, Entity& host, const Group& soldiers)
{
    qsizetype lost = 0;
    for (Entity* soldier : soldiers) {
        if (!soldier->isAlive())
            continue;
        if (host.is(ObjectKind::Vehicle) && host.isAlive()) {
            board(sim.world, *soldier, host);
            beginAfresh(sim.world, host, Order::Unload);
        } else if (!leaveBuilding(sim, *soldier, host)) {
            remove(sim, *soldier);
            ++lost;
        }
    }
    if (lost > 0)
        remarkOn(sim, type,
                 Tr::tr("Team %1 found no free cell beside its building. Soldiers lost: %2."),
                 lost);
    return lost < std::ssize(soldiers);
}

bool isAntHill(const World& world, Cell cell)
{
    const Layer* layer = world.floor.layers.find(terrainLayer);
    const TileSet* hill = world.rules->findTileSet(u"HILL01");
    return layer && hill && layer->tiles.at(cell).set == hill->id;
}

TeamEntry chooseEntry(World& world, const Team& type, const Entity& first,
                      std::optional<Cell> origin)
{
    if (origin && first.has(Trait::Ant) && isAntHill(world, *origin))
        return {*origin};
    return findEntry(world.ground, {.locomotion = first.type->locomotion,
                                    .origin = origin,
                                    .edge = world.house(type.house).edge,
                                    .start = origin ? 0 : world.random.between(0, 1 << 20),
                                    .isVacant = [&](Cell cell) { return isVacant(world, cell); }});
}

void bringIn(Sim sim, const Team& type, const Group& group, std::optional<Cell> origin)
{
    World& world = sim.world;
    TeamEntry entry = chooseEntry(world, type, *group.front(), origin);
    if (!world.has(Feature::HabitsOfMoving) && !world.floor.rect().contains(entry.cell)) {
        // A map of the designer's own game may have no margin to enter from.
        entry.cell = freeCellNear(world, *group.front()->type, entry.cell).value_or(entry.cell);
    }
    if (!world.floor.rect().contains(entry.cell)) {
        remarkOn(sim, type,
                 Tr::tr("Team %1 did not arrive, because the map has no margin at its edge."));
        for (Entity* member : group)
            remove(sim, *member);
        return;
    }
    if (entry.blocked)
        remarkOn(sim, type,
                 Tr::tr("Team %1 was placed at an edge that it cannot cross. Stuck outside: %2."),
                 std::ssize(group));
    const auto heading =
        static_cast<std::uint8_t>(static_cast<int>(world.house(type.house).edge) * 64);
    const Unnoticed unnoticed(world);
    for (Entity* member : group) {
        if (!member->isAlive())
            continue;
        const bool flies = member->is(ObjectKind::Aircraft);
        member->facing = {flies ? static_cast<std::uint8_t>(world.random.between(0, 255))
                                : heading};
        member->altitude = flies ? Entity::flightLevel : 0;
        // In the game even soldiers all stand on one point.
        const Point middle = centreOf(entry.cell);
        putOnMap(sim, *member,
                 world.has(Feature::HabitsOfMoving)
                     ? middle
                     : standingPoint(world, *member->type, entry.cell, middle));
        sim.listener.spawned(*member);
    }
    announce(sim, type.house, Speech::Reinforcements);
}

bool deliver(Sim sim, const Team& type, std::optional<Cell> origin)
{
    World& world = sim.world;
    const int size = fullSizeOf(world, type);
    if (size == 0 || (world.hasHouse(type.house) && world.house(type.house).isAbsent))
        return false;
    LiveTeam* live = foundTeam(sim, type);
    if (live) {
        live->reinforcement = true;
        live->weak = false;
        live->origin = origin;
    }
    const Group members = makeMembers(sim, type, live);
    if (members.empty()) {
        if (live)
            dissolve(sim, *live);
        return false;
    }
    if (std::ssize(members) < size) {
        remarkOn(sim, type,
                 Tr::tr("The game has too many objects to create all of team %1. Missing: %2."),
                 size - std::ssize(members));
    }
    if (!live)
        remarkOn(sim, type,
                 Tr::tr("Team %1 arrives with no script, because the game has no free team slot."));

    const Group group = embark(world, type, members);
    const bool onFoot = std::ranges::all_of(
        group, [](const Entity* member) { return member->is(ObjectKind::Infantry); });
    if (Entity* host = origin && onFoot ? hostNear(world, *origin) : nullptr)
        return comeOutOf(sim, type, *host, group);
    bringIn(sim, type, group, origin);
    return true;
}

} // namespace

bool reinforce(Sim sim, TeamId team)
{
    const Team* type = sim.world.scenario->teams.find(team);
    return type && deliver(sim, *type, originCellOf(sim.world, *type));
}

void sendParatroopers(Sim sim, HouseId house, Cell cell)
{
    const std::vector<Team>& teams = sim.world.tuning->paratroopers;
    if (house.value < std::ssize(teams))
        deliver(sim, teams[house.value],
                nearbyCell(sim.world, cell, {Locomotion::Foot}).value_or(cell));
}

} // namespace sortie
