#include "core/world/houses/accounts.h"

#include "core/world/frame.h"
#include "core/world/houses/contact.h"
#include "core/world/houses/sites.h"

namespace sortie {
namespace {

/// Ours: keeps sums from overflowing.
constexpr std::int64_t mostCredits = 1'000'000'000;

std::uint32_t presenceBitOf(const World& world, const ObjectType& type)
{
    if (!world.has(Feature::Production))
        return 1U << (type.code & 31);
    return type.code < 32 ? 1U << type.code : 0;
}

bool countsAsFactory(const World& world, const ObjectType& type)
{
    const TypeFacts& facts = factsOf(world, type);
    return facts.builds && facts.builds != ObjectKind::Ship && facts.role != TypeRole::Kennel
           && facts.role != TypeRole::Helipad;
}

void addToPresence(const World& world, Presence& presence, const ObjectType& type)
{
    if (type.kind == ObjectKind::Building)
        presence.buildings |= presenceBitOf(world, type);
    presence.vehicles |= type.kind == ObjectKind::Vehicle;
    presence.infantry |= type.kind == ObjectKind::Infantry;
    presence.ships |= type.kind == ObjectKind::Ship;
    presence.aircraft |= type.kind == ObjectKind::Aircraft;
}

} // namespace

void earn(House& house, int credits)
{
    house.cash =
        static_cast<int>(std::clamp(std::int64_t{house.cash} + credits, -mostCredits, mostCredits));
}

void storeOre(House& house, int credits)
{
    house.harvested =
        static_cast<int>(std::min(std::int64_t{house.harvested} + credits, mostCredits));
    house.ore = std::max(0, std::min(house.ore + credits, house.storage));
}

bool spend(House& house, int credits)
{
    if (house.credits() < credits)
        return false;
    const int fromOre = std::clamp(credits, 0, house.ore);
    house.ore -= fromOre;
    earn(house, fromOre - credits);
    return true;
}

int powerOutputOf(const ObjectType& type, int hitPoints)
{
    const std::int64_t strength = std::max(1, type.strength);
    return static_cast<int>((std::int64_t{type.powerOutput} * hitPoints + strength / 2) / strength);
}

void connectBuilding(World& world, Entity& building)
{
    Work& work = building.work;
    work.firstOwner = work.firstOwner.value_or(building.house);
    work.captured |= work.firstOwner != building.house;
    if (building.order == Order::Construction || std::exchange(work.connected, true))
        return;
    House& house = world.house(building.house);
    house.powerDrain += building.type->powerDrain;
    house.storage += building.type->storage;
    storeOre(house, std::exchange(work.spilledOre, 0));
    work.owesGift = !std::exchange(work.opened, true) && !work.captured;
    world.economy.basesChanged = true;
    wake(building);
}

void disconnectBuilding(World& world, Entity& building)
{
    Work& work = building.work;
    House& house = world.house(building.house);
    liftApron(world, building);
    endContact(world, building);
    work.task = Task::None;
    world.economy.basesChanged = true;
    house.powerOutput -= std::exchange(work.powerGiven, 0);
    if (!std::exchange(work.connected, false))
        return;
    house.powerDrain -= building.type->powerDrain;
    house.storage -= building.type->storage;
    work.spilledOre = std::clamp(house.ore - house.storage, 0, house.ore);
    house.ore -= work.spilledOre;
}

void notePlaced(World& world, const Entity& entity)
{
    Presence& presence = world.house(entity.house).presence;
    if (!entity.is(ObjectKind::Ship))
        addToPresence(world, presence, *entity.type);
    presence.factories |= countsAsFactory(world, *entity.type);
    world.presenceStale = true;
    if (entity.is(ObjectKind::Building)) {
        layApron(world, entity);
        world.economy.basesChanged = true;
    }
}

void noteBuilt(House& house, const ObjectType& type)
{
    house.lastBuilt[static_cast<size_t>(type.kind)] = type.code;
}

bool hasBuilding(const World& world, const House& house, TypeRole role)
{
    const ObjectType* type = world.tuning->typeFor(role);
    return type && hasBuilding(world, house, *type);
}

bool hasBuilding(const World& world, const House& house, const ObjectType& type)
{
    return (house.presence.buildings & presenceBitOf(world, type)) != 0;
}

bool isSoviet(const World& world, const House& house)
{
    return std::ranges::count(world.tuning->economy.sides.withSovietGifts, house.actsLike) > 0;
}

void stepPresence(Sim sim)
{
    World& world = sim.world;
    if (!std::exchange(world.presenceStale, false))
        return;
    std::array<Presence, House::limit> found{};
    for (const Entity& entity : world.entities) {
        Presence& presence = found[entity.house.value];
        if (entity.isShown() && entity.hasBeenInside
            && (entity.discovered || entity.house != world.player))
            addToPresence(world, presence, *entity.type);
        presence.factories |= entity.life != Life::Gone && countsAsFactory(world, *entity.type);
    }
    for (House& house : world.houses) {
        Presence& presence = found[house.id.value];
        for (const Production& production : house.production)
            presence.factories |= countsAsFactory(world, *production.type);
        house.agenda.specialsStale |= presence.buildings != house.presence.buildings;
        house.presence = presence;
        house.everOwned |= presence.buildings;
    }
}

} // namespace sortie
