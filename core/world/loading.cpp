#include "core/rules/figures.h"
#include "core/rules/starts.h"
#include "core/world/frame.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/buildings.h"
#include "core/world/houses/sites.h"
#include "core/world/houses/skirmish.h"
#include "core/world/map/crates.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/ore.h"
#include "core/world/map/overlays.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/survey.h"
#include "core/world/units/lifecycle.h"

namespace sortie {
namespace {

// The game's limits for a house whose scenario sets none: a sixth of each pool.

/// Ours: keeps sums from overflowing, whatever a file asks for.
constexpr int largestSetting = 1000;

Handicap handicapOf(const World& world, const House& house)
{
    // What is easy for the player is hard for the computer.
    const bool favoured = house.human == (world.difficulty == Difficulty::Easy);
    const QByteArray section = world.difficulty == Difficulty::Normal ? "Normal"
                               : favoured                             ? "Easy"
                                                                      : "Difficult";
    const HouseType* country = world.rules->findHouse(house.actsLike);
    const auto factor = [&](QByteArrayView key) {
        Fraction value = fractionFigure(world, section, key, "1");
        if (country && world.scenario->settings.multiplayer)
            value.raw = fractionFigure(world, country->key.toLatin1(), key, "1").raw * value.raw
                        / Fraction::one;
        return value;
    };
    const Figures figures(world.rules->figures, section);
    return {factor("Firepower"),
            factor("Groundspeed"),
            factor("Airspeed"),
            factor("Armor"),
            factor("ROF"),
            factor("Cost"),
            factor("BuildTime"),
            figures.boolean("BuildSlowdown", false),
            fractionFigure(world, section, "RepairDelay", ".02")};
}

std::vector<Prebuilt> prebuiltOf(const World& world, HouseId house)
{
    std::vector<Prebuilt> lines;
    for (const Team& team : world.scenario->teams) {
        if (team.house != house || !team.prebuild)
            continue;
        for (const TeamMember& line : team.members) {
            if (const ObjectType* type = world.rules->findType(line.type))
                lines.push_back({type, std::clamp(line.count, 0, largestSetting), team.autocreate});
        }
    }
    return lines;
}

House houseAtStart(const World& world, HouseId id)
{
    const HouseSettings settings = world.scenario->house(id);
    House house{.id = id, .allies = 1U << id.value, .human = id == world.player};
    const bool hasLooks = world.has(Feature::HouseLooks);
    const Sides& sides = world.tuning->economy.sides;
    if (world.has(Feature::NeutralHouse) && sides.civilian
        && (settings.sparesNeutrals || !hasLooks))
        house.allies |= 1U << sides.civilian->value;
    // Outside co-op, the game passes over the multiplayer houses among a house's allies.
    const int allyLimit = world.has(Feature::NeutralHouse) && !world.scenario->settings.isCoop()
                              ? firstSeat.value
                              : House::limit;
    for (const HouseId ally : settings.allies)
        house.allies |= ally.value >= 0 && ally.value < allyLimit ? 1U << ally.value : 0;
    house.playerControl = house.human || settings.playerControl;
    house.edge = settings.edge;
    house.techLevel = std::clamp(settings.techLevel.value_or(world.scenario->settings.number), -1,
                                 largestSetting);
    house.iq = settings.iq > world.tuning->highestIq ? 1 : settings.iq;
    house.actsLike = hasLooks && world.rules->findHouse(settings.country.value_or(noHouse))
                         ? *settings.country
                         : id;
    house.colour = world.rules->findHouse(id)->colour;
    house.unitColour = world.rules->findHouse(id)->unitColour;
    earn(house, settings.credits);
    const int vehicles = settings.maxVehicles.value_or(usualLimit);
    house.limits = {vehicles, settings.maxInfantry.value_or(usualLimit),
                    settings.maxShips == 0 ? vehicles : settings.maxShips.value_or(usualShipLimit),
                    usualLimit, settings.maxBuildings.value_or(usualLimit)};
    house.prebuilt = prebuiltOf(world, id);
    house.agenda.attackedAt = world.frame;
    house.agenda.teamAt = world.frame + world.tuning->teamDelay;
    house.agenda.powerDamageAt = world.frame + world.tuning->damageDelay;
    house.agenda.warningAt = world.frame + 1;
    return house;
}

/// The player's houses keep their difficulty, and get all the wits that a computer can have.
void handOverToComputer(World& world)
{
    for (House& house : world.houses) {
        if (house.human || house.playerControl)
            house.iq = world.tuning->highestIq;
        house.human = house.playerControl = false;
    }
}

void placeObject(Sim sim, const PlacedObject& object, const ObjectType& type)
{
    World& world = sim.world;
    if (type.has(Trait::Wall)) {
        erect(sim, type, object.house, object.cell());
        return;
    }
    if (type.kind == ObjectKind::Aircraft && world.has(Feature::HabitsOfLoading)
        && (world.has(Feature::DropsAircraft) || !world.bounds().contains(object.cell())))
        return;
    Entity* entity = makeEntity(world, type, object.house, object.id);
    if (!entity)
        return;
    entity->facing = object.facing;
    entity->health = hitPointsOf(type, object.health);
    entity->sellable = object.sellable;
    entity->rebuild = object.rebuild;
    entity->work.maintained = object.rebuild || roleOf(world, *entity) == TypeRole::Yard;
    entity->work.tagged = std::holds_alternative<TriggerId>(object.trigger);
    if (type.isMobile() && object.order != Order::None)
        entity->order = object.order == Order::QMove ? Order::Move : object.order;
    putOnMap(sim, *entity, object.position);
    handOverGift(sim, *entity);
}

void placeObjects(Sim sim)
{
    constexpr std::array gameOrder{ObjectKind::Vehicle, ObjectKind::Aircraft, ObjectKind::Ship,
                                   ObjectKind::Infantry, ObjectKind::Building};
    const World& world = sim.world;
    std::vector<std::pair<const PlacedObject*, const ObjectType*>> objects;
    for (const PlacedObject& object : world.scenario->objects) {
        const ObjectType* type =
            object.floor == world.floor.id ? world.rules->findType(object.type) : nullptr;
        if (type && !type->isScenery() && !type->has(Trait::Undefined))
            objects.emplace_back(&object, type);
    }
    if (world.has(Feature::HabitsOfLoading)) {
        std::ranges::stable_sort(objects, {}, [&](const auto& entry) {
            return std::ranges::find(gameOrder, entry.second->kind) - gameOrder.begin();
        });
    }
    for (const auto& [object, type] : objects)
        placeObject(sim, *object, *type);
}

void inherit(Sim sim, const CarriedObject& carried)
{
    const ObjectType* type = sim.world.rules->findType(carried.type);
    const bool soldier = type && type->kind == ObjectKind::Infantry;
    if (!type
        || (soldier
            && (!sim.world.ground.isPassable(carried.cell, type->locomotion)
                || buildingAt(sim.world, carried.cell))))
        return;
    const Point position = standingPoint(sim.world, *type, carried.cell, centreOf(carried.cell));
    if (Entity* entity = create(sim, *type, carried.house, position))
        setHealth(sim, *entity, std::max(1, carried.health));
}

void settleAccounts(World& world, int previousCash)
{
    const MissionSettings& settings = world.scenario->settings;
    const int carried = std::min(settings.carryOverMoney, Fraction{Fraction::one}).of(previousCash);
    if (world.hasHouse(world.player))
        earn(world.house(world.player),
             settings.carryOverCap == -1 ? carried : std::min(carried, settings.carryOverCap));
    for (House& house : world.houses) {
        house.ore = settings.fillSilos ? std::max(0, house.storage) : 0;
        earn(house, -house.ore);
    }
}

World emptyWorld(const Scenario& scenario, SharedRules rules, const WorldOptions& options)
{
    World world{std::make_shared<Scenario>(scenario), std::move(rules)};
    world.tuning = std::make_shared<Tuning>(*world.rules);
    world.frame = world.firstFrame = options.firstFrame;
    world.difficulty = options.difficulty;
    world.random = Random(options.seed);
    world.economy.oreRandom = Random(~options.seed);
    const Floor* chosen = options.floor ? scenario.floors.find(*options.floor) : nullptr;
    const Floor& floor = world.floor = chosen ? *chosen : scenario.firstFloor();
    world.floor.bounds = floor.bounds.intersected(floor.rect());
    world.ground = Ground(scenario, *world.rules, floor);
    world.overlayLevels = {floor.width, floor.height};
    world.revealed = {floor.width, floor.height};
    world.occupants = {floor.width, floor.height};
    world.economy.plots = {floor.width, floor.height};
    world.sectors = {floor.width / Sector::size + 1, floor.height / Sector::size + 1};
    world.allRevealed = !world.has(Feature::Shroud);
    world.bridges = world.has(Feature::Templates) ? countBridges(floor, *world.rules) : 0;
    world.basePlan = scenario.base.buildings;
    prepareOverlays(world);
    prepareOre(world);
    return world;
}

} // namespace

World loadWorld(const Scenario& scenario, SharedRules rules, const WorldOptions& options)
{
    World world = emptyWorld(scenario, std::move(rules), options);
    const bool hasSeats = scenario.settings.multiplayer && world.has(Feature::Skirmish);
    world.player = options.player.value_or(hasSeats ? firstSeat : scenario.settings.player);
    for (int id = 0; id < std::min<int>(House::limit, std::ssize(world.rules->houses)); ++id)
        world.houses.push_back(houseAtStart(world, {id}));
    if (hasSeats)
        seatPlayers(world, options);
    for (House& house : world.houses)
        house.handicap = handicapOf(world, house);
    if (options.computers)
        handOverToComputer(world);

    Listener nobody;
    const Sim sim{world, nobody};
    world.loading = true;
    if (options.placeObjects)
        placeObjects(sim);
    if (world.has(Feature::Templates))
        preparePlots(world);
    if (world.isSkirmish())
        deployPlayers(sim, options);
    if (hasSeats && options.crates)
        strewCrates(world);
    for (const CarriedObject& carried : options.inherited)
        inherit(sim, carried);
    settleAccounts(world, options.previousCash);
    lookAroundForPlayer(sim, false);
    for (Entity& entity : world.entities)
        handOverGift(sim, entity);
    world.loading = false;
    return world;
}

std::vector<CarriedObject> survivorsOf(const World& world)
{
    std::vector<CarriedObject> survivors;
    for (const auto kind :
         {ObjectKind::Building, ObjectKind::Vehicle, ObjectKind::Infantry, ObjectKind::Ship}) {
        for (const Entity& entity : world.entities) {
            if (entity.is(kind) && entity.isActive())
                survivors.push_back(
                    {entity.type->name, entity.house, entity.cell(), entity.health});
        }
    }
    return survivors;
}

} // namespace sortie
