#include "core/world/houses/specials.h"

#include "core/world/actions.h"
#include "core/world/combat/cloaking.h"
#include "core/world/combat/shots.h"
#include "core/world/combat/targets.h"
#include "core/world/commands.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/chronoshift.h"
#include "core/world/map/entry.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/units/lifecycle.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int framesToOpenSilo = 22;
constexpr int framesToCloseSilo = 126;
constexpr int framesToOpenSatelliteDoor = 21;
constexpr int satelliteSpeed = 60;
constexpr int siloFallCells = 64;
constexpr int giftFallCells = 15;
constexpr int highestHarmlessTechLevel = 10;
constexpr int sonarFrames = 225;
constexpr int attentivePercent = 90;
constexpr int truckCurtainShare = 60;

struct SpecialSource {
    const char* recharge = "";
    TypeRole building = TypeRole::None;
    const char* techLevel = "";
    bool needsPower = false; ///< Only a clever computer gets one of these.
};

/// By Special.
constexpr std::array<SpecialSource, specialCount> specialSources{{
    {"Sonar"},
    {"Nuke", TypeRole::MissileSilo, "", true},
    {"Chrono", TypeRole::Chronosphere, "", true},
    {"ParaBomb", TypeRole::Airfield, "ParabombTech"},
    {"Paratrooper", TypeRole::Airfield, "ParaTech"},
    {"SpyPlane", TypeRole::Airfield, "SpyPlaneTech"},
    {"IronCurtain", TypeRole::IronCurtain, "", true},
    {"GPS", TypeRole::AlliedTech, "GPSTechLevel", true},
}};

const SpecialSource& sourceOf(Special special)
{
    return specialSources[static_cast<size_t>(special)];
}

SpecialWeapon uncharged(const World& world, Special special)
{
    return {
        .held = true,
        .fullCharge =
            fractionFigure(world, "Recharge", sourceOf(special).recharge, "5").of(framesPerMinute)};
}

Entity* launchSiteOf(World& world, HouseId house, TypeRole role)
{
    for (Entity& site : world.entities) {
        if (site.house == house && site.isActive() && roleOf(world, site) == role
            && !site.gunnery.hasLaunched)
            return &site;
    }
    return nullptr;
}

bool hasSatellite(const World& world, const House& house)
{
    return (world.battle.satellites >> house.id.value & 1U) != 0;
}

/// Without this a weapon is withdrawn, even one that a trigger gave, unless it is for one use.
bool hasMeansFor(const World& world, const House& house, Special special)
{
    if (special != Special::Sonar)
        return hasBuilding(world, house, sourceOf(special).building);
    return std::ranges::any_of(world.entities, [&](const Entity& pen) {
        return (pen.spiedBy >> house.id.value & 1U) != 0 && pen.isActive() && pen.house != house.id
               && roleOf(world, pen) == TypeRole::SubmarinePen;
    });
}

bool isEntitledTo(World& world, const House& house, Special special)
{
    const SpecialSource& source = sourceOf(special);
    const MissionSettings& settings = world.scenario->settings;
    const auto& curtainHouses = world.tuning->combat.curtainHouses;
    const bool curtained = std::ranges::find(curtainHouses, house.actsLike) != curtainHouses.end();
    if (special == Special::Sonar || !hasMeansFor(world, house, special)
        || (source.needsPower && !house.human && house.iq < world.tuning->iqSpecials)
        || house.techLevel < generalFigure(world, source.techLevel, -1))
        return false;
    switch (special) {
    case Special::Nuke:
        return settings.multiplayer || !curtained;
    case Special::IronCurtain:
        return settings.multiplayer || curtained;
    case Special::Chronosphere:
        return house.techLevel >= world.tuning->typeFor(source.building)->techLevel;
    case Special::ParaBomb:
        return !settings.multiplayer;
    case Special::SpyPlane:
        return !settings.noSpyPlane;
    case Special::Gps:
        return !hasSatellite(world, house) && launchSiteOf(world, house.id, source.building);
    default:
        return true;
    }
}

void sendPlane(Sim sim, const House& house, TypeRole role, Cell cell)
{
    World& world = sim.world;
    const ObjectType* type = world.tuning->typeFor(role);
    Entity* plane = type ? makeEntity(world, *type, house.id) : nullptr;
    if (!plane)
        return;
    const TeamEntry entry = findEntry(world.ground, {.locomotion = Locomotion::Winged,
                                                     .edge = house.edge,
                                                     .start = world.random.between(0, 1 << 20)});
    plane->altitude = Entity::flightLevel;
    plane->order = Order::Hunt;
    plane->target = {noEntity, cell};
    putOnMap(sim, *plane, centreOf(entry.cell));
}

void dropAtomBomb(World& world, Cell cell, int fromCellsNorth, EntityId silo)
{
    loose(world, world.tuning->combat.atomBomb,
          centreOf({cell.x, std::max(1, cell.y - fromCellsNorth)}), centreOf(cell), silo);
}

void openSilo(const World& world, Entity& silo)
{
    if (silo.gunnery.launchAt || world.frame < silo.mind.reloadAt)
        return;
    silo.gunnery.launchAt = world.frame + framesToOpenSilo;
    wake(silo);
}

void sendSonarPulse(World& world)
{
    for (Entity& ship : world.entities) {
        if (isSubmarine(world, ship)) {
            ship.mind.cloakAt = world.frame + sonarFrames;
            surface(ship);
        }
    }
}

bool drawCurtain(const World& world, Entity* subject)
{
    if (!subject || subject->is(ObjectKind::Infantry))
        return false;
    const bool truck = roleOf(world, *subject) == TypeRole::DemolitionTruck;
    subject->shieldedUntil =
        world.frame + world.tuning->curtainFrames / (truck ? truckCurtainShare : 1);
    return true;
}

/// The map is shown once the satellite has flown north to the second row of the grid.
void prepareSatellite(World& world, HouseId house)
{
    if (Entity* centre = launchSiteOf(world, house, TypeRole::AlliedTech)) {
        centre->gunnery.hasLaunched = true;
        centre->gunnery.launchAt =
            world.frame + framesToOpenSatelliteDoor
            + std::max(0, centre->centre().y - centreOf({0, 1}).y) / satelliteSpeed;
        wake(*centre);
    }
}

bool unleash(Sim sim, House& house, Special special, Cell cell, Entity* subject)
{
    World& world = sim.world;
    switch (special) {
    case Special::Sonar:
        sendSonarPulse(world);
        break;
    case Special::Nuke:
        if (house.specials[static_cast<size_t>(special)].oneTime) {
            dropNuke(sim, cell);
        } else if (Entity* silo = launchSiteOf(world, house.id, TypeRole::MissileSilo)) {
            house.agenda.nukeTarget = cell;
            openSilo(world, *silo);
        }
        break;
    case Special::Chronosphere:
        return subject && chronoshift(sim, house.id, *subject, cell);
    case Special::ParaBomb:
        for (int left = std::min(generalFigure(world, "BadgerBombCount", 1), 100); left > 0; --left)
            sendPlane(sim, house, TypeRole::Badger, cell);
        break;
    case Special::Paratroopers:
        sendParatroopers(sim, house.id, cell);
        break;
    case Special::SpyPlane:
        sendPlane(sim, house, TypeRole::SpyPlane, cell);
        break;
    case Special::IronCurtain:
        return drawCurtain(world, subject);
    case Special::Gps:
        prepareSatellite(world, house.id);
        break;
    }
    return true;
}

/// At the most valuable building of any stranger's that it does not overlook.
void fireForComputer(Sim sim, const House& house, Special special)
{
    World& world = sim.world;
    const Entity* best = nullptr;
    for (const Entity& building : world.entities) {
        if (building.is(ObjectKind::Building) && building.isActive()
            && !house.isAlliedTo(building.house) && world.random.chance(attentivePercent)
            && (!best || worthOf(world, building) > worthOf(world, *best)))
            best = &building;
    }
    if (best)
        fireSpecial(sim, house.id, special, middleCellOf(world, *best));
}

bool isFiredByComputer(Special special)
{
    return special == Special::Nuke || sourceOf(special).building == TypeRole::Airfield;
}

} // namespace

void runSpecials(Sim sim, House& house)
{
    World& world = sim.world;
    const bool stale = std::exchange(house.agenda.specialsStale, false);
    if (stale && hasSatellite(world, house) && !hasMeansFor(world, house, Special::Gps)) {
        world.battle.satellites &= ~(1U << house.id.value);
        if (house.playerControl)
            shroudAll(sim);
    }
    for (size_t position = 0; position < house.specials.size(); ++position) {
        SpecialWeapon& weapon = house.specials[position];
        const auto special = static_cast<Special>(position);
        if (!weapon.held) {
            if (stale && isEntitledTo(world, house, special))
                weapon = uncharged(world, special);
        } else if ((stale || special == Special::Sonar) && !weapon.oneTime
                   && !hasMeansFor(world, house, special)) {
            weapon = {};
        } else if (!weapon.isReady()) {
            const bool stalls =
                sourceOf(special).needsPower && !weapon.oneTime && house.hasLowPower();
            weapon.charge += stalls ? 0 : 1;
        } else if (special == Special::Gps) {
            fireSpecial(sim, house.id, special, {});
        } else if (!house.human && isFiredByComputer(special)
                   && hasMeansFor(world, house, special)) {
            fireForComputer(sim, house, special);
        }
    }
}

void completeLaunch(Sim sim, Entity& building)
{
    World& world = sim.world;
    const House& house = world.house(building.house);
    building.gunnery.launchAt.reset();
    if (roleOf(world, building) != TypeRole::MissileSilo) {
        world.battle.satellites |= 1U << house.id.value;
        if (house.id == world.player)
            revealAll(sim);
        return;
    }
    building.firedAt = world.frame;
    building.mind.reloadAt = world.frame + framesToCloseSilo;
    announce(sim, world.player, Speech::AtomBombLaunched);
    addEffect(world, Effect::Kind::Fire, building.centre(), 2 * cellSpan, 60);
    if (house.techLevel > highestHarmlessTechLevel)
        dropAtomBomb(world, house.agenda.nukeTarget, siloFallCells, building.id);
}

bool fireSpecial(Sim sim, HouseId house, Special special, Cell cell, EntityId subject)
{
    World& world = sim.world;
    if (!world.hasHouse(house) || static_cast<int>(special) >= specialCount)
        return false;
    SpecialWeapon& weapon = world.house(house).specials[static_cast<size_t>(special)];
    Entity* chosen = world.entities.find(
        subject != noEntity || special == Special::Chronosphere ? subject : entityAt(world, cell));
    if (!weapon.isReady() || !unleash(sim, world.house(house), special, cell, chosen))
        return false;
    weapon.charge = 0;
    if (weapon.oneTime || special == Special::Gps) {
        weapon = {};
        world.house(house).agenda.specialsStale = true;
    }
    return true;
}

void grantSpecial(Sim sim, HouseId house, Special special, bool oneTime)
{
    if (!sim.world.hasHouse(house) || static_cast<int>(special) >= specialCount)
        return;
    House& owner = sim.world.house(house);
    SpecialWeapon& weapon = owner.specials[static_cast<size_t>(special)];
    if (weapon.held)
        return;
    weapon = uncharged(sim.world, special);
    weapon.oneTime = oneTime;
    owner.agenda.specialsStale = true;
}

void dropNuke(Sim sim, Cell cell)
{
    dropAtomBomb(sim.world, cell, giftFallCells, noEntity);
}

void launchNukes(Sim sim)
{
    for (Entity& silo : sim.world.entities) {
        if (silo.isActive() && roleOf(sim.world, silo) == TypeRole::MissileSilo)
            openSilo(sim.world, silo);
    }
}

} // namespace sortie
