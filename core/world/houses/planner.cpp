#include "core/world/houses/planner.h"

#include "core/world/commands.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/buildings.h"
#include "core/world/houses/production.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/units/aircraft.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

/// A number for each type of the rules.
using Tally = std::vector<int>;

struct Stocktaking {
    Tally owned; ///< With what is being built.
    Tally spare; ///< Free to be recruited.
    std::vector<const Entity*> idleFactories;
};

Stocktaking takeStock(const World& world, const House& house)
{
    Stocktaking stock{Tally(world.rules->types.size()), Tally(world.rules->types.size())};
    for (const Entity& entity : world.entities) {
        if (entity.house != house.id || !entity.isAlive())
            continue;
        ++stock.owned[entity.type->index.value];
        if (entity.onMap && entity.team == noLiveTeam
            && world.tuning->figuresOf(entity.order).recruitable)
            ++stock.spare[entity.type->index.value];
        if (factsOf(world, entity).builds
            && std::ranges::find(house.production, entity.id, &Production::factory)
                   == house.production.end())
            stock.idleFactories.push_back(&entity);
    }
    for (const Production& work : house.production)
        ++stock.owned[work.type->index.value];
    return stock;
}

int ownedAs(const World& world, const Stocktaking& stock, TypeRole role)
{
    const ObjectType* type = world.tuning->typeFor(role);
    return type ? stock.owned[type->index.value] : 0;
}

Tally demandOfTeams(const World& world, const House& house, ObjectKind kind)
{
    const bool infantry = kind == ObjectKind::Infantry;
    Tally demand(world.rules->types.size());
    const auto forEachLine = [&](const Team& team, auto&& update) {
        for (const TeamMember& line : team.members) {
            if (const ObjectType* type = world.rules->findType(line.type);
                type && type->kind == kind)
                update(demand[type->index.value], std::clamp(line.count, 0, 1000));
        }
    };
    for (const LiveTeam& team : world.teams) {
        const bool filling = (team.type->reinforceable && !team.full)
                             || (!team.reinforcement && !team.hasBeenFull && !team.changed);
        if (!team.ended && filling && team.type->house == house.id)
            forEachLine(*team.type,
                        [&](int& wanted, int count) { wanted = infantry ? wanted + count : 1; });
    }
    for (const Team& team : world.scenario->teams) {
        if (team.house != house.id || !team.prebuild || (team.autocreate && !house.alerted))
            continue;
        forEachLine(team, [&](int& wanted, int count) {
            wanted = infantry ? std::min(5, std::max(wanted, count)) : std::max(wanted, count);
        });
    }
    return demand;
}

const ObjectType* pickAtRandom(World& world, const std::vector<const ObjectType*>& choices)
{
    return choices.empty() ? nullptr
                           : choices[world.random.between(0, static_cast<int>(choices.size()) - 1)];
}

const ObjectType* memberToBuild(World& world, const House& house, const Stocktaking& stock,
                                ObjectKind kind)
{
    const Tally demand = demandOfTeams(world, house, kind);
    std::vector<const ObjectType*> choices;
    int largest = 0;
    for (const ObjectType& type : world.rules->types) {
        const int shortfall = demand[type.index.value] - stock.spare[type.index.value];
        if (shortfall <= 0 || !isBuildable(world, type) || type.cost > house.credits()
            || (type.has(Trait::Dog) && stock.owned[type.index.value] > 0))
            continue;
        if (shortfall > largest)
            choices.clear();
        largest = std::max(largest, shortfall);
        choices.push_back(&type);
    }
    return pickAtRandom(world, choices);
}

const ObjectType* fighterToBuild(World& world, const House& house, ObjectKind kind)
{
    std::vector<const ObjectType*> choices;
    for (const ObjectType& type : world.rules->types) {
        const TypeFacts& facts = factsOf(world, type);
        if (type.kind == kind && facts.primary && !facts.heals && !type.has(Trait::Dog)
            && !type.has(Trait::C4) && qualifiesFor(world, house, type))
            choices.push_back(&type);
    }
    return pickAtRandom(world, choices);
}

const PlannedBuilding* nextInBasePlan(const World& world, const House& house,
                                      const ObjectType* only)
{
    if (world.scenario->base.house != house.id)
        return nullptr;
    for (const PlannedBuilding& entry : world.basePlan) {
        const ObjectType* type = world.rules->findType(entry.type);
        if (!type || type->kind != ObjectKind::Building || type->footprint.empty()
            || (only && type != only))
            continue;
        const Cell part = entry.cell.moved(type->footprint.front().x, type->footprint.front().y);
        const Entity* there = buildingAt(world, part);
        const bool stands = type->has(Trait::Wall)
                                ? world.ground.at(part).land == Land::Wall
                                : there && there->type == type && there->cell() == entry.cell;
        if (!stands)
            return &entry;
    }
    return nullptr;
}

const ObjectType* buildingToAdd(World& world, const House& house, const Stocktaking& stock)
{
    const auto lacks = [&](TypeRole role, int number) {
        const ObjectType* type = world.tuning->typeFor(role);
        return type && ownedAs(world, stock, role) < number && qualifiesFor(world, house, *type);
    };
    const int size = house.owned[static_cast<size_t>(ObjectKind::Building)];
    const int plants = house.powerOutput <= house.powerDrain + 50 ? size + 1 : 0;
    for (const auto& [role, number] : {std::pair{TypeRole::Refinery, 1},
                                       {TypeRole::AdvancedPower, plants},
                                       {TypeRole::PowerPlant, plants},
                                       {TypeRole::SovietBarracks, 1},
                                       {TypeRole::AlliedBarracks, 1},
                                       {TypeRole::WarFactory, 1},
                                       {TypeRole::Refinery, std::min(4, size / 6 + 1)},
                                       {TypeRole::Radar, 1}}) {
        if (lacks(role, number))
            return world.tuning->typeFor(role);
    }
    int defences = 0;
    for (const ObjectType& type : world.rules->types)
        defences +=
            type.kind == ObjectKind::Building && type.primary ? stock.owned[type.index.value] : 0;
    return defences * 5 < size * 2 ? fighterToBuild(world, house, ObjectKind::Building) : nullptr;
}

const ObjectType* aircraftToBuild(World& world, const House& house)
{
    const ObjectType* type = house.iq >= world.tuning->iqAircraft
                                 ? fighterToBuild(world, house, ObjectKind::Aircraft)
                                 : nullptr;
    return type && freePadFor(world, house.id, *type, noEntity) ? type : nullptr;
}

const ObjectType* typeToBuild(World& world, const House& house, const Stocktaking& stock,
                              ObjectKind kind)
{
    if (kind == ObjectKind::Aircraft)
        return aircraftToBuild(world, house);
    if (kind == ObjectKind::Building) {
        if (const PlannedBuilding* entry = nextInBasePlan(world, house, nullptr))
            return world.rules->findType(entry->type);
        return house.buildsBase ? buildingToAdd(world, house, stock) : nullptr;
    }
    if (house.owned[static_cast<size_t>(kind)] >= house.limits[static_cast<size_t>(kind)])
        return nullptr;
    if (kind == ObjectKind::Vehicle && house.iq >= world.tuning->iqHarvester
        && world.difficulty != Difficulty::Easy
        && ownedAs(world, stock, TypeRole::Refinery) > ownedAs(world, stock, TypeRole::Harvester))
        return world.tuning->typeFor(TypeRole::Harvester);
    if (house.buildsBase && kind != ObjectKind::Ship) {
        const bool enough = kind == ObjectKind::Infantry && house.credits() <= 3000
                            && house.owned[static_cast<size_t>(kind)]
                                   >= house.owned[static_cast<size_t>(ObjectKind::Building)];
        if (const ObjectType* fighter = enough ? nullptr : fighterToBuild(world, house, kind))
            return fighter;
    }
    return memberToBuild(world, house, stock, kind);
}

} // namespace

void planProduction(World& world, House& house)
{
    const Stocktaking stock = takeStock(world, house);
    std::array<const ObjectType*, 5> choices{};
    std::array<bool, 5> considered{};
    for (const Entity* factory : stock.idleFactories) {
        const ObjectKind kind = *factsOf(world, *factory).builds;
        const auto slot = static_cast<size_t>(kind);
        const bool underWay = std::ranges::any_of(house.production, [&](const Production& work) {
            return work.type->kind == ObjectKind::Building;
        });
        if (kind == ObjectKind::Building && underWay)
            continue;
        const ObjectType*& wanted = choices[slot];
        if (!wanted && !std::exchange(considered[slot], true))
            wanted = typeToBuild(world, house, stock, kind);
        if (wanted && house.credits() > 10 && canProduce(world, *factory, *wanted))
            beginWork(world, house, *std::exchange(wanted, nullptr), factory->id);
    }
}

bool placeForComputer(Sim sim, House& house, const ObjectType& type)
{
    World& world = sim.world;
    std::optional<Cell> site;
    if (const PlannedBuilding* entry = nextInBasePlan(world, house, &type)) {
        site = entry->cell;
        bool clear = true;
        for (const Cell offset : type.footprint) {
            const Cell part = site->moved(offset.x, offset.y);
            clear &= isVacant(world, part);
            clearTheWay(world, house.id, part);
        }
        if (!clear)
            return false;
    } else {
        // A free cell all round keeps lanes open through the base.
        site = nearestCell(world, cellOf(house.baseCentre), 24, world.frame, [&](Cell cell) {
            bool roomy = isFreeFor(world, type, cell);
            if (roomy) {
                CellRect{cell.x, cell.y, type.width, type.height}.grown(1).forEachCell(
                    [&](Cell other) { roomy &= !buildingAt(world, other); });
            }
            return roomy;
        });
    }
    if (site)
        erect(sim, type, house.id, *site);
    else
        earn(house, costOf(world, house.id, type));
    return true;
}

void planAttack(World& world, House& house)
{
    const bool first = house.agenda.attackAt == 0;
    if (!first && world.frame < house.agenda.attackAt)
        return;
    const Fraction minutes = first ? fractionFigure(world, "AI", "AttackDelay", "5")
                                   : fractionFigure(world, "AI", "AttackInterval", "3");
    const int wait = minutes.of(world.random.between(framesPerMinute / 2, 2 * framesPerMinute));
    house.agenda.attackAt =
        (first ? world.firstFrame : world.frame) + std::max(wait, framesPerMinute / 10);
    if (first || !world.random.chance(33))
        return;
    for (Entity& unit : world.entities) {
        if (unit.house == house.id && unit.isActive() && unit.type->isMobile()
            && factsOf(world, unit).primary && world.random.chance(75))
            setOrder(world, unit, Order::Hunt);
    }
}

} // namespace sortie
