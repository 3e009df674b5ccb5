#include "core/world/houses/wishes.h"

#include "core/world/houses/production.h"
#include "core/world/map/occupancy.h"
#include "core/world/units/lifecycle.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int mostPrebuiltSoldiers = 5;
constexpr int weightOfArmedVehicle = 20;

/// Keeps sums from overflowing, whatever a file asks for.
constexpr int largestTeamLine = 1000;

int& demandFor(RatedTypes& demand, const ObjectType& type)
{
    const auto place = std::ranges::lower_bound(
        demand, type.code, {}, [](const RatedType& entry) { return entry.type->code; });
    const bool listed = place != demand.end() && place->type == &type;
    return (listed ? place : demand.insert(place, {&type, 0}))->rating;
}

/// What its unfilled teams and its prebuilt team types call for, in the game's order of types.
RatedTypes demandOfTeams(const World& world, const House& house, ObjectKind kind)
{
    const bool infantry = kind == ObjectKind::Infantry;
    RatedTypes demand;
    for (const LiveTeam& team : world.teams) {
        const Team& plan = *team.type;
        const bool filling = (plan.reinforceable && !team.full)
                             || (!team.reinforcement && !team.hasBeenFull && !team.changed);
        if (team.ended || !filling || plan.house != house.id)
            continue;
        for (const TeamMember& line : plan.members) {
            const ObjectType* type = world.rules->findType(line.type);
            if (!type || type->kind != kind)
                continue;
            int& wanted = demandFor(demand, *type);
            wanted = infantry ? wanted + std::clamp(line.count, 0, largestTeamLine)
                                    + (plan.reinforceable ? 1 : 0)
                              : 1;
        }
    }
    for (const Prebuilt& line : house.prebuilt) {
        if (line.type->kind != kind || (line.onceAlerted && !house.alerted))
            continue;
        int& wanted = demandFor(demand, *line.type);
        wanted = std::min(std::max(wanted, line.count),
                          infantry ? mostPrebuiltSoldiers : largestTeamLine);
    }
    return demand;
}

/// Chooses the wishes of one house in one frame, and counts its objects only if it has to.
class Wisher {
public:
    Wisher(World& world, const House& house) : m_world(world), m_house(house) {}

    const ObjectType* wishFor(ObjectKind kind)
    {
        if (kind == ObjectKind::Building)
            return building();
        if (numberOf(m_house, kind) >= m_house.limits[static_cast<size_t>(kind)])
            return nullptr;
        if (kind == ObjectKind::Aircraft)
            return aircraft();
        if (kind == ObjectKind::Vehicle && lacksHarvester())
            return tuning().typeFor(TypeRole::Harvester);
        if (!m_house.buildsBase)
            return teamMember(kind);
        if (kind == ObjectKind::Ship)
            return nullptr;
        const ObjectType* drawn = kind == ObjectKind::Vehicle ? anyVehicle() : anySoldier();
        return drawn ? drawn : teamMember(kind);
    }

private:
    [[nodiscard]] const Tuning& tuning() const { return *m_world.tuning; }
    [[nodiscard]] bool isSolo() const { return !m_world.isSkirmish(); }

    [[nodiscard]] bool mayBuild(const ObjectType* type) const
    {
        return type && qualifiesFor(m_world, m_house, *type, m_house.actsLike);
    }

    [[nodiscard]] bool mayBuildAtItsLevel(const ObjectType* type) const
    {
        return mayBuild(type) && type->techLevel <= m_house.techLevel;
    }

    const Stock& stock() { return m_stock ? *m_stock : m_stock.emplace(m_world, m_house); }
    int owned(TypeRole role) { return stock().of(tuning().typeFor(role)); }

    const ObjectType* building()
    {
        if (const ObjectType* needed =
                m_house.buildsBase ? neededBuilding(m_world, m_house, stock()) : nullptr)
            return needed;
        const PlannedBuilding* entry = isSolo() && m_world.scenario->base.house == m_house.id
                                           ? nextInBasePlan(m_world)
                                           : nullptr;
        return entry ? m_world.rules->findType(entry->type) : nullptr;
    }

    bool lacksHarvester()
    {
        const ObjectType* harvester = tuning().typeFor(TypeRole::Harvester);
        return harvester && !m_house.human && m_house.iq >= tuning().iqHarvester
               && !m_house.outOfOre && m_world.difficulty != Difficulty::Easy
               && harvester->techLevel >= 0 && harvester->techLevel <= m_house.techLevel
               && owned(TypeRole::Refinery) > owned(TypeRole::Harvester);
    }

    /// The game draws among the type that is shortest and all that follow it in its list.
    const ObjectType* teamMember(ObjectKind kind)
    {
        RatedTypes choices;
        int largest = 0;
        for (const auto [type, wanted] :
             isSolo() ? demandOfTeams(m_world, m_house, kind) : RatedTypes{}) {
            if (!mayBuild(type) || type->cost > m_house.credits())
                continue;
            const int shortfall = wanted - stock().spare(*type);
            if (shortfall <= 0 || (type->has(Trait::Dog) && stock().of(type) > 0))
                continue;
            if (shortfall > largest)
                choices.clear();
            largest = std::max(largest, shortfall);
            choices.push_back({type, 1});
        }
        return drawType(m_world.random, choices);
    }

    const ObjectType* anyVehicle()
    {
        RatedTypes choices;
        for (const ObjectType& type : m_world.rules->types) {
            if (type.kind == ObjectKind::Vehicle && !type.has(Trait::Harvester) && mayBuild(&type))
                choices.push_back({&type, type.primary ? weightOfArmedVehicle : 1});
        }
        return drawType(m_world.random, choices);
    }

    const ObjectType* anySoldier()
    {
        const ComputerFigures& figures = tuning().economy.computer;
        const int soldiers = numberOf(m_house, ObjectKind::Infantry);
        const bool wantsAny = m_house.credits() > figures.infantryReserve
                              || soldiers < std::int64_t{numberOf(m_house, ObjectKind::Building)}
                                                * figures.soldiersPerBuilding;
        std::optional<Stock> enemy;
        if (!wantsAny && m_house.agenda.enemy)
            enemy.emplace(m_world, m_world.house(*m_house.agenda.enemy));
        const auto wants = [&](const ObjectType* type) {
            return (wantsAny || (enemy && enemy->of(type) > stock().of(type)))
                   && mayBuildAtItsLevel(type);
        };
        RatedTypes choices;
        for (const RatedType& soldier : figures.soldiers) {
            if (wants(soldier.type))
                choices.push_back(soldier);
        }
        for (const auto [type, leastSoldiers] : figures.specialists) {
            if (soldiers >= leastSoldiers && wants(type) && stock().of(type) == 0)
                choices.push_back({type, 1});
        }
        return drawType(m_world.random, choices);
    }

    const ObjectType* aircraft()
    {
        if (m_house.human || m_house.iq < tuning().iqAircraft)
            return nullptr;
        const TypeList& types = tuning().economy.computer.aircraft;
        for (const ObjectType* type : types) {
            const bool plane = type->has(Trait::FixedWing);
            int room = owned(plane ? TypeRole::Airfield : TypeRole::Helipad);
            for (const ObjectType* rival : types)
                room -= rival->has(Trait::FixedWing) == plane ? stock().of(rival) : 0;
            if (room > 0 && mayBuildAtItsLevel(type))
                return type;
        }
        return nullptr;
    }

    World& m_world;
    const House& m_house;
    std::optional<Stock> m_stock;
};

void wakeFactories(World& world, const House& house)
{
    for (Entity& factory : world.entities) {
        if (factory.house == house.id && factsOf(world, factory).builds)
            wake(factory);
    }
}

} // namespace

void makeWishes(World& world, House& house)
{
    Wisher wisher(world, house);
    bool hasNewWish = false;
    for (const ObjectKind kind : {ObjectKind::Building, ObjectKind::Vehicle, ObjectKind::Ship,
                                  ObjectKind::Infantry, ObjectKind::Aircraft}) {
        const ObjectType*& wish = house.wishes[static_cast<size_t>(kind)];
        if (!wish) {
            wish = wisher.wishFor(kind);
            hasNewWish |= wish != nullptr;
        }
    }
    if (house.producing && hasNewWish)
        wakeFactories(world, house);
}

void startProducing(World& world, House& house)
{
    if (std::exchange(house.producing, true))
        return;
    house.agenda.wishedUnder.reset();
    wakeFactories(world, house);
}

void dropWish(House& house, ObjectKind kind)
{
    house.wishes[static_cast<size_t>(kind)] = nullptr;
    house.agenda.wishedUnder.reset();
}

const PlannedBuilding* nextInBasePlan(const World& world, const ObjectType* only)
{
    for (const PlannedBuilding& entry : world.basePlan) {
        const ObjectType* type = world.rules->findType(entry.type);
        if (!type || type->kind != ObjectKind::Building || type->footprint.empty()
            || (only && type != only))
            continue;
        const Cell part = entry.cell.moved(type->footprint.front().x, type->footprint.front().y);
        const Entity* there = buildingAt(world, part);
        if (!there || there->type != type || there->cell() != entry.cell)
            return &entry;
    }
    return nullptr;
}

void planRebuilding(World& world, const Entity& building)
{
    const PlannedBuilding entry{building.type->name, building.cell()};
    if (building.rebuild && building.type->techLevel != -1
        && world.scenario->base.house == building.house
        && std::ranges::find(world.basePlan, entry) == world.basePlan.end())
        world.basePlan.push_back(entry);
}

} // namespace sortie
