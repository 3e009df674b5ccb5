#include "core/world/houses/accounts.h"

#include "core/world/compass.h"
#include "core/world/frame.h"

namespace sortie {
namespace {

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

Point awayFromEdges(CellRect bounds, Point point)
{
    const int margin = std::min({10, bounds.width / 2, bounds.height / 2});
    const CellRect inner = bounds.grown(-margin);
    return {std::clamp(point.x, inner.x * cellSpan, inner.right() * cellSpan),
            std::clamp(point.y, inner.y * cellSpan, inner.bottom() * cellSpan)};
}

/// The centre of each base, with costly buildings weighing more, and their mean distance from it.
void measureBases(World& world)
{
    struct Sums {
        std::int64_t x = 0;
        std::int64_t y = 0;
        std::int64_t weight = 0;
        std::int64_t distance = 0;
    };
    std::array<Sums, House::limit> sums{};
    std::vector<const Entity*> buildings;
    for (const Entity& entity : world.entities) {
        if (!entity.is(ObjectKind::Building) || !entity.isActive())
            continue;
        buildings.push_back(&entity);
        const std::int64_t weight = std::clamp(entity.type->cost / 1000, 0, 1000) + 1;
        Sums& sum = sums[entity.house.value];
        sum.x += weight * entity.centre().x;
        sum.y += weight * entity.centre().y;
        sum.weight += weight;
    }
    for (House& house : world.houses) {
        if (const Sums& sum = sums[house.id.value]; sum.weight > 0)
            house.baseCentre =
                awayFromEdges(world.bounds(), {static_cast<int>(sum.x / sum.weight),
                                               static_cast<int>(sum.y / sum.weight)});
    }
    for (const Entity* building : buildings)
        sums[building->house.value].distance +=
            distanceBetween(world.house(building->house).baseCentre, building->centre());
    for (House& house : world.houses) {
        const Sums& sum = sums[house.id.value];
        house.baseRadius =
            sum.weight == 0 ? 0
                            : std::max(static_cast<int>(sum.distance / sum.weight), 2 * cellSpan);
    }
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
    if (std::exchange(building.mind.drains, true))
        return;
    House& house = world.house(building.house);
    house.powerDrain += building.type->powerDrain;
    house.storage += building.type->storage;
}

void disconnectBuilding(World& world, Entity& building)
{
    House& house = world.house(building.house);
    house.powerOutput -= std::exchange(building.mind.powerGiven, 0);
    if (!std::exchange(building.mind.drains, false))
        return;
    house.powerDrain -= building.type->powerDrain;
    house.storage -= building.type->storage;
    house.ore = std::max(0, std::min(house.ore, house.storage));
}

void notePlaced(World& world, const Entity& entity)
{
    Presence& presence = world.house(entity.house).presence;
    if (!entity.is(ObjectKind::Ship))
        addToPresence(world, presence, *entity.type);
    presence.factories |= countsAsFactory(world, *entity.type);
    world.presenceStale = true;
}

void noteBuilt(House& house, const ObjectType& type)
{
    house.lastBuilt[static_cast<size_t>(type.kind)] = type.code;
}

bool hasBuilding(const World& world, const House& house, TypeRole role)
{
    const ObjectType* type = world.tuning->typeFor(role);
    return type && (house.presence.buildings & presenceBitOf(world, *type)) != 0;
}

bool isSoviet(const House& house)
{
    constexpr HouseId ussr{2};
    constexpr HouseId ukraine{4};
    constexpr HouseId badGuy{9};
    return house.actsLike == ussr || house.actsLike == ukraine || house.actsLike == badGuy;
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
    }
    if (world.has(Feature::Combat))
        measureBases(world);
}

} // namespace sortie
