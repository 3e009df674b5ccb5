#include "core/rules/figures.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/world/frame.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/buildings.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/survey.h"
#include "core/world/units/lifecycle.h"

namespace sortie {
namespace {

constexpr HouseId neutralHouse{10};
constexpr HouseId firstMultiplayerHouse{12};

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
    return {factor("Firepower"), factor("Groundspeed"),
            factor("Airspeed"),  factor("Armor"),
            factor("ROF"),       factor("Cost"),
            factor("BuildTime"), figures.boolean("BuildSlowdown", false)};
}

House houseAtStart(const World& world, HouseId id)
{
    const HouseSettings settings = world.scenario->house(id);
    House house{.id = id, .allies = 1U << id.value, .human = id == world.player};
    if (world.has(Feature::NeutralHouse))
        house.allies |= 1U << neutralHouse.value;
    constexpr int firstMultiplayerHouse = 12; // Red Alert passes over those among a house's allies.
    const int allyLimit = world.has(Feature::NeutralHouse) ? firstMultiplayerHouse : House::limit;
    for (const HouseId ally : settings.allies)
        house.allies |= ally.value >= 0 && ally.value < allyLimit ? 1U << ally.value : 0;
    house.playerControl = house.human || settings.playerControl;
    house.edge = settings.edge;
    house.techLevel =
        std::clamp(settings.techLevel.value_or(world.scenario->settings.number), -1, 1000);
    house.iq = settings.iq > world.tuning->highestIq ? 1 : settings.iq;
    house.actsLike = id;
    earn(house, settings.credits);
    const int vehicles = settings.maxVehicles.value_or(83);
    house.limits = {vehicles, settings.maxInfantry.value_or(83),
                    settings.maxShips == 0 ? vehicles : settings.maxShips.value_or(16), 16,
                    settings.maxBuildings.value_or(83)};
    house.agenda.teamAt = world.frame + world.tuning->teamDelay;
    house.agenda.powerDamageAt = world.frame + world.tuning->damageDelay;
    house.agenda.warningAt = world.frame + 1;
    return house;
}

void placeObject(Sim sim, const PlacedObject& object, const ObjectType& type)
{
    World& world = sim.world;
    if (type.has(Trait::Wall)) {
        erect(sim, type, object.house, object.cell());
        return;
    }
    if (type.kind == ObjectKind::Aircraft && world.has(Feature::HabitsOfLoading)
        && !world.bounds().contains(object.cell()))
        return;
    Entity* entity = makeEntity(world, type, object.house, object.id);
    if (!entity)
        return;
    entity->facing = object.facing;
    entity->health = hitPointsOf(type, object.health);
    entity->sellable = object.sellable;
    entity->rebuild = object.rebuild;
    if (type.isMobile() && object.order != Order::None)
        entity->order = object.order == Order::QMove ? Order::Move : object.order;
    putOnMap(sim, *entity, object.position);
    if (type.kind == ObjectKind::Building)
        supplyBuilding(sim, *entity);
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
        if (type && !type->isScenery())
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

/// Drawn by lot. An official map offers only its first starts, though at least four.
std::vector<Cell> startCellsOf(World& world, int players)
{
    const int offered =
        world.scenario->settings.official ? std::max(4, players) : startWaypointCount;
    std::vector<Cell> free;
    for (int number = 0; number < startWaypointCount && std::ssize(free) < offered; ++number) {
        if (const auto cell = waypointCell(world, {number}))
            free.push_back(*cell);
    }
    std::vector<Cell> drawn;
    while (std::ssize(drawn) < players && !free.empty()) {
        const auto lot = free.begin() + world.random.between(0, static_cast<int>(free.size()) - 1);
        drawn.push_back(*lot);
        free.erase(lot);
    }
    return drawn;
}

void seatPlayer(World& world, House& house, int seat)
{
    constexpr HouseId greece{1};
    constexpr HouseId ussr{2};
    house.actsLike = seat % 2 == 0 ? greece : ussr;
    house.techLevel = 10;
    house.iq = house.human ? 0 : world.tuning->iqProduction;
    house.cash = 0;
    earn(house, Figures(world.rules->figures, "MultiplayerDefaults").integer("Money", 10'000));
}

void giveStartingUnits(Sim sim, HouseId house, Cell start)
{
    const Tuning& tuning = *sim.world.tuning;
    createNear(sim, *tuning.typeFor(TypeRole::Mcv), house, start);
    for (const int dx : {-2, 0, 2})
        createNear(sim, *tuning.typeFor(TypeRole::Rifleman), house, start.moved(dx, 3));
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
    const Floor* chosen = options.floor ? scenario.floors.find(*options.floor) : nullptr;
    const Floor& floor = world.floor = chosen ? *chosen : scenario.firstFloor();
    world.floor.bounds = floor.bounds.intersected(floor.rect());
    world.ground = Ground(scenario, *world.rules, floor);
    world.overlayLevels = {floor.width, floor.height};
    world.revealed = {floor.width, floor.height};
    world.occupants = {floor.width, floor.height};
    world.sectors = {floor.width / Sector::size + 1, floor.height / Sector::size + 1};
    world.allRevealed = !world.has(Feature::Shroud);
    world.bridges = world.has(Feature::Templates) ? countBridges(floor) : 0;
    world.basePlan = scenario.base.buildings;
    prepareOverlays(world);
    return world;
}

} // namespace

World loadWorld(const Scenario& scenario, SharedRules rules, const WorldOptions& options)
{
    World world = emptyWorld(scenario, std::move(rules), options);
    const bool skirmish = scenario.settings.multiplayer && world.has(Feature::Skirmish);
    const std::vector<Cell> starts =
        startCellsOf(world, skirmish ? std::max(1, options.players) : 0);
    world.player =
        options.player.value_or(skirmish ? firstMultiplayerHouse : scenario.settings.player);
    for (int id = 0; id < std::min<int>(House::limit, std::ssize(world.rules->houses)); ++id) {
        House& house = world.houses.emplace_back(houseAtStart(world, {id}));
        if (const int seat = id - firstMultiplayerHouse.value;
            seat >= 0 && seat < std::ssize(starts))
            seatPlayer(world, house, seat);
        house.handicap = handicapOf(world, house);
    }

    Listener nobody;
    const Sim sim{world, nobody};
    world.loading = true;
    if (options.placeObjects)
        placeObjects(sim);
    for (int seat = 0; seat < std::ssize(starts); ++seat)
        giveStartingUnits(sim, {firstMultiplayerHouse.value + seat}, starts[seat]);
    for (const CarriedObject& carried : options.inherited)
        inherit(sim, carried);
    settleAccounts(world, options.previousCash);
    lookAroundForPlayer(sim, false);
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
