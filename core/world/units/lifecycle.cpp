#include "core/world/units/lifecycle.h"

#include "core/world/combat/targets.h"
#include "core/world/houses/accounts.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/teams/roster.h"
#include "core/world/units/flight.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

/// Where a ruleset sets no limit, a runaway trigger must still not fill the memory.
constexpr int mostEntities = 100'000;

void countOwned(World& world, const Entity& entity, int change)
{
    const auto kind = static_cast<size_t>(entity.kind());
    world.population[kind] += change;
    world.house(entity.house).owned[kind] += change;
    world.presenceStale = true;
}

void prepareFlight(const World& world, Entity& aircraft)
{
    const Weapon* weapon = factsOf(world, aircraft).primary;
    aircraft.loaner |= roleOf(world, aircraft) == TypeRole::Badger || (weapon && weapon->camera);
    aircraft.flight = {.course = aircraft.facing,
                       .courseGoal = aircraft.facing,
                       .bodyGoal = aircraft.facing,
                       .throttle = aircraft.altitude > 0 ? fullThrottle : 0,
                       .troopship = !aircraft.cargo.empty()};
    if (aircraft.flight.troopship)
        aircraft.ammo = 0;
}

void stopDead(Entity& entity)
{
    entity.motion.destination.reset();
    entity.motion.stepEnd.reset();
    entity.motion.route.clear();
    entity.motion.rolling = false;
    entity.motion.emerging = false;
    entity.motion.detour.reset();
}

} // namespace

int hitPointsOf(const ObjectType& type, int health)
{
    const auto share = std::int64_t{type.strength} * std::clamp(health, 0, fullHealth);
    const int points = static_cast<int>((share + fullHealth / 2) / fullHealth);
    const bool snaps = type.kind != ObjectKind::Aircraft && points > type.strength - 3;
    return std::max(1, snaps ? type.strength : points);
}

Entity* makeEntity(World& world, const ObjectType& type, HouseId house,
                   const std::optional<Origin>& origin)
{
    if (type.isScenery() || !world.hasHouse(house) || world.entities.size() >= mostEntities)
        return nullptr;
    const auto kind = static_cast<size_t>(type.kind);
    const int pool = world.rules->limits.objects[kind];
    if (pool > 0 && world.population[kind] >= pool)
        return nullptr;
    Entity& entity = world.entities.add();
    entity.type = &type;
    entity.house = house;
    entity.health = std::max(1, type.strength);
    entity.ammo = type.ammo;
    entity.invincible = type.has(Trait::Invincible);
    entity.origin =
        origin ? *origin : HouseOrigin{house, type.name, world.house(house).gained[type.index]++};
    countOwned(world, entity, 1);
    return &entity;
}

void putOnMap(Sim sim, Entity& entity, Point position)
{
    World& world = sim.world;
    entity.position = entity.previous = position;
    if (entity.is(ObjectKind::Vehicle) && world.has(Feature::HabitsOfMoving))
        entity.facing = facingOf(directionOf(entity.facing));
    // The game starts a ship's turret pointing north, wherever the hull points.
    const bool northward = entity.is(ObjectKind::Ship) && entity.has(Trait::Turret);
    entity.turret = entity.gunnery.turretGoal = northward ? Facing{} : entity.facing;
    if (entity.is(ObjectKind::Aircraft))
        prepareFlight(world, entity);
    entity.onMap = true;
    entity.carrier = noEntity;
    entity.hasBeenInside |= world.bounds().contains(entity.cell());
    if (entity.is(ObjectKind::Vehicle) && entity.canCloak() && !entity.hasBeenInside) {
        entity.veil = Veil::Hidden;
        entity.cloak = Entity::fullCloak;
    }
    occupy(world, entity);
    wake(entity);
    ++world.recruitsVersion;
    notePlaced(world, entity);

    const bool own = entity.house == world.player;
    if (entity.is(ObjectKind::Building) && !own)
        connectBuilding(world, entity);
    if (own && entity.type->isMobile()
        && !(entity.is(ObjectKind::Infantry) && entity.type->sight == 0))
        discover(sim, entity);
    else
        discoverIfInSight(sim, entity);
}

void takeOffMap(World& world, Entity& entity)
{
    vacate(world, entity);
    stopDead(entity);
    if (entity.is(ObjectKind::Building))
        disconnectBuilding(world, entity);
    entity.onMap = false;
    entity.target = {};
    entity.mind.partner = entity.boarding.host = noEntity;
    entity.posture = {};
    world.presenceStale = true;
}

void board(World& world, Entity& passenger, Entity& transport)
{
    takeOffMap(world, passenger);
    setOrder(world, passenger, Order::Guard);
    passenger.carrier = transport.id;
    transport.cargo.push_back(passenger.id);
}

bool isEvacuee(const World& world, const Entity& unit)
{
    const TypeRole role = roleOf(world, unit);
    return (unit.has(Trait::Civilian) && !unit.technician) || role == TypeRole::General
           || (role == TypeRole::Tanya && world.scenario->settings.civEvac);
}

void leaveMap(Sim sim, Entity& unit)
{
    World& world = sim.world;
    for (const EntityId id : unit.cargo) {
        const Entity& passenger = *world.entities.find(id);
        if (unit.is(ObjectKind::Aircraft) && isEvacuee(world, passenger))
            world.house(passenger.house).civilianEvacuated = true;
        if (LiveTeam* team = teamOf(world, passenger); team && unit.is(ObjectKind::Aircraft))
            team->leftMap = true;
    }
    if (LiveTeam* team = teamOf(world, unit))
        team->leftMap = true;
    remove(sim, unit);
}

Entity* create(Sim sim, const ObjectType& type, HouseId house, Point position,
               const std::optional<Origin>& origin)
{
    Entity* entity = makeEntity(sim.world, type, house, origin);
    if (entity)
        putOnMap(sim, *entity, position);
    return entity;
}

Entity* createNear(Sim sim, const ObjectType& type, HouseId house, Cell cell)
{
    const auto free = freeCellNear(sim.world, type, cell);
    return free ? create(sim, type, house, standingPoint(sim.world, type, *free, centreOf(*free)))
                : nullptr;
}

void remove(Sim sim, Entity& entity)
{
    World& world = sim.world;
    if (std::exchange(entity.life, Life::Gone) == Life::Gone)
        return;
    world.hasGone = true;
    takeOffMap(world, entity);
    countOwned(world, entity, -1);
    if (Entity* carrier = world.entities.find(std::exchange(entity.carrier, noEntity)))
        std::erase(carrier->cargo, entity.id);
    leaveTeam(sim, entity);
    while (!entity.cargo.empty())
        remove(sim, *world.entities.find(entity.cargo.back()));
    sim.listener.removed(entity);
}

void give(Sim sim, Entity& entity, HouseId house)
{
    World& world = sim.world;
    if (!world.hasHouse(house) || house == entity.house)
        return;
    leaveTeam(sim, entity);
    if (!entity.isAlive())
        return;
    if (world.has(Feature::Combat))
        loseTrackOf(world, entity);
    const bool shown = entity.onMap;
    const Point position = entity.position;
    takeOffMap(world, entity);
    countOwned(world, entity, -1);
    entity.house = house;
    entity.repairing = false;
    countOwned(world, entity, 1);
    setOrder(world, entity, Order::Guard);
    for (const EntityId id : std::vector(entity.cargo))
        give(sim, *world.entities.find(id), house);
    if (!shown || !entity.isAlive())
        return;
    entity.discovered &= house != world.player;
    putOnMap(sim, entity, position);
    if (house == world.player && entity.isActive())
        discover(sim, entity);
}

void teleport(Sim sim, Entity& entity, Point position)
{
    World& world = sim.world;
    if (!entity.isActive())
        return;
    vacate(world, entity);
    stopDead(entity);
    entity.position = entity.previous = position;
    entity.hasBeenInside |= world.bounds().contains(entity.cell());
    entity.mind.post.reset();
    world.presenceStale = true;
    occupy(world, entity);
    wake(entity);
    discoverIfInSight(sim, entity);
    look(sim, entity);
}

void setHealth(Sim sim, Entity& entity, int hitPoints)
{
    if (hitPoints <= 0) {
        kill(sim, entity);
    } else if (entity.isAlive()) {
        entity.health = std::min(hitPoints, std::max(1, entity.type->strength));
        wake(entity);
    }
}

} // namespace sortie
