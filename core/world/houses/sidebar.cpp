#include "core/world/houses/sidebar.h"

#include "core/world/commands.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/buildings.h"
#include "core/world/houses/factories.h"
#include "core/world/houses/production.h"
#include "core/world/objects.h"
#include "core/world/speech.h"

namespace sortie {
namespace {

using Factories = std::vector<const Entity*>;

Factories factoriesOf(const World& world, HouseId house)
{
    Factories factories;
    for (const Entity& entity : world.entities) {
        if (entity.house == house && entity.isActive() && factsOf(world, entity).builds
            && entity.order != Order::Selling)
            factories.push_back(&entity);
    }
    return factories;
}

/// A captured factory goes on building what its first owner could.
HouseId sideOfFactory(const World& world, const Entity& factory)
{
    return world.tuning->economy.of(*factory.type)
        .side.value_or(world.house(factory.work.firstOwner.value_or(factory.house)).actsLike);
}

bool makes(const World& world, const Entity& factory, const ObjectType& type)
{
    const TypeFacts& facts = factsOf(world, factory);
    if (facts.builds != type.kind || !isOwnedBySide(world, type, sideOfFactory(world, factory)))
        return false;
    if (type.kind == ObjectKind::Aircraft)
        return (facts.role == TypeRole::Airfield) == type.has(Trait::FixedWing);
    return (facts.role == TypeRole::Kennel) == type.has(Trait::Dog);
}

bool isOnOffer(const World& world, const House& house, const Factories& factories,
               const ObjectType& type)
{
    const bool listed = std::ranges::count(house.sidebar, &type) > 0;
    return std::ranges::any_of(factories, [&](const Entity* factory) {
        return makes(world, *factory, type)
               && (listed
                   || ((factory->discovered || !house.human)
                       && qualifiesFor(world, house, type, sideOfFactory(world, *factory))));
    });
}

Production* orderedLineOf(World& world, HouseId house, ObjectKind kind)
{
    if (!world.hasHouse(house))
        return nullptr;
    std::vector<Production>& lines = world.house(house).production;
    const auto found = std::ranges::find_if(lines, [&](const Production& line) {
        return line.type->kind == kind && line.factory == noEntity;
    });
    return found == lines.end() ? nullptr : &*found;
}

/// Planes wait for an airfield each.
bool lacksAirfield(const World& world, HouseId house, const ObjectType& type)
{
    int room = 0;
    for (const Entity& entity : world.entities) {
        if (entity.house == house && entity.isActive() && !entity.loaner) {
            room += roleOf(world, entity) == TypeRole::Airfield ? 1 : 0;
            room -= entity.has(Trait::FixedWing) ? 1 : 0;
        }
    }
    return type.has(Trait::FixedWing) && room <= 0;
}

/// The newest factory that is free does it. Where every pad is taken, a helicopter flies in.
bool deliverOrdered(Sim sim, HouseId house, const ObjectType& type)
{
    World& world = sim.world;
    const Entity* chosen = nullptr;
    const Entity* any = nullptr;
    for (const Entity* factory : factoriesOf(world, house)) {
        if (!makes(world, *factory, type))
            continue;
        any = factory;
        chosen = isFreeToDeliver(world, *factory) ? factory : chosen;
    }
    chosen = !chosen && type.has(Trait::Helicopter) ? any : chosen;
    return chosen && !lacksAirfield(world, house, type)
           && sendOut(sim, *world.entities.find(chosen->id), type);
}

} // namespace

void reviseSidebar(World& world, House& house)
{
    if (house.human)
        house.sidebar = buildableTypes(world, house.id);
    const Factories factories = factoriesOf(world, house.id);
    for (size_t position = house.production.size(); position-- > 0;) {
        const Production& line = house.production[position];
        const bool continues = std::ranges::any_of(factories, [&](const Entity* factory) {
            return line.factory == noEntity ? makes(world, *factory, *line.type)
                                            : line.factory == factory->id;
        });
        if (!continues)
            abandonLine(world, house, line);
    }
}

void deliverOrderedUnits(Sim sim)
{
    World& world = sim.world;
    if (!std::exchange(world.economy.hasDelivery, false))
        return;
    for (House& house : world.houses) {
        for (const ObjectKind kind :
             {ObjectKind::Vehicle, ObjectKind::Infantry, ObjectKind::Ship, ObjectKind::Aircraft}) {
            const Production* line = orderedLineOf(world, house.id, kind);
            if (!line || !line->isReady())
                continue;
            if (world.frame < line->nextAt || !deliverOrdered(sim, house.id, *line->type)) {
                world.economy.hasDelivery = true;
                continue;
            }
            closeLine(world, house, *line);
            announce(sim, house.id, Speech::UnitReady);
        }
    }
}

std::vector<const ObjectType*> buildableTypes(const World& world, HouseId house)
{
    std::vector<const ObjectType*> types;
    const Factories factories = factoriesOf(world, house);
    for (const ObjectType& type : world.rules->types) {
        if (!factories.empty() && isOnOffer(world, world.house(house), factories, type))
            types.push_back(&type);
    }
    return types;
}

bool startBuilding(Sim sim, HouseId house, const ObjectType& type)
{
    World& world = sim.world;
    if (Production* line = orderedLineOf(world, house, type.kind)) {
        const bool resumes = line->type == &type && line->onHold;
        if (resumes)
            resumeLine(world, world.house(house), *line);
        return resumes;
    }
    if (!world.hasHouse(house)
        || !isOnOffer(world, world.house(house), factoriesOf(world, house), type))
        return false;
    beginLine(world, world.house(house), type, noEntity);
    return true;
}

void holdBuilding(Sim sim, HouseId house, ObjectKind kind)
{
    if (Production* line = orderedLineOf(sim.world, house, kind))
        line->onHold = !line->isReady();
}

void cancelBuilding(Sim sim, HouseId house, ObjectKind kind)
{
    if (const Production* line = orderedLineOf(sim.world, house, kind))
        abandonLine(sim.world, sim.world.house(house), *line);
}

bool placeBuilding(Sim sim, HouseId house, Cell cell)
{
    World& world = sim.world;
    const Production* line = orderedLineOf(world, house, ObjectKind::Building);
    if (!line || !line->isReady() || !canPlace(world, house, *line->type, cell))
        return false;
    if (!erect(sim, *line->type, house, cell) && !line->type->has(Trait::Wall))
        return false;
    closeLine(world, world.house(house), *line);
    return true;
}

Entity* buildAtOnce(Sim sim, HouseId house, const ObjectType& type, std::optional<Cell> cell)
{
    World& world = sim.world;
    if (!world.hasHouse(house) || type.isScenery())
        return nullptr;
    const CellRect bounds = world.bounds();
    const Cell middle{bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    const House& owner = world.house(house);
    const Cell wish = cell.value_or(owner.baseRadius > 0 ? cellOf(owner.baseCentre) : middle);
    const auto site = freeCellNear(world, type, wish);
    if (!site)
        return nullptr;
    Entity* built =
        type.isMobile() ? createNear(sim, type, house, *site) : erect(sim, type, house, *site);
    if (built)
        noteBuilt(world.house(house), type);
    return built;
}

} // namespace sortie
