#include "core/world/houses/specials.h"

#include "core/world/actions.h"
#include "core/world/combat/damage.h"
#include "core/world/commands.h"
#include "core/world/houses/accounts.h"
#include "core/world/map/entry.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/units/lifecycle.h"

namespace sortie {
namespace {

constexpr int nukeFlightFrames = 150;

struct SpecialSource {
    const char* recharge = "";
    TypeRole building = TypeRole::None;
    const char* techLevel = "";
    bool needsPower = false;
};

/// By Special.
constexpr std::array<SpecialSource, specialCount> specialSources{{
    {"Sonar"},
    {"Nuke", TypeRole::MissileSilo, "", true},
    {"Chrono", TypeRole::Chronosphere, "ChronoTechLevel", true},
    {"ParaBomb", TypeRole::Airfield, "ParabombTech"},
    {"Paratrooper", TypeRole::Airfield, "ParaTech"},
    {"SpyPlane", TypeRole::Airfield, "SpyPlaneTech"},
    {"IronCurtain", TypeRole::IronCurtain, "", true},
    {"GPS", TypeRole::AlliedTech, "GPSTechLevel", true},
}};

SpecialWeapon uncharged(const World& world, Special special)
{
    const char* key = specialSources[static_cast<size_t>(special)].recharge;
    return {.held = true,
            .fullCharge = fractionFigure(world, "Recharge", key, "5").of(framesPerMinute)};
}

bool comesWithBuildings(const World& world, const House& house, Special special)
{
    const SpecialSource& source = specialSources[static_cast<size_t>(special)];
    const MissionSettings& settings = world.scenario->settings;
    if ((special == Special::SpyPlane && settings.noSpyPlane)
        || (special == Special::ParaBomb && settings.multiplayer)
        || (special == Special::Gps && (!house.human || world.allRevealed)))
        return false;
    return hasBuilding(world, house, source.building)
           && (house.human || house.iq >= world.tuning->iqSpecials)
           && house.techLevel >= generalFigure(world, source.techLevel, 0);
}

void sendPlane(Sim sim, const House& house, TypeRole role, Cell cell, int paratroopers)
{
    World& world = sim.world;
    const ObjectType* type = world.tuning->typeFor(role);
    Entity* plane = type ? makeEntity(world, *type, house.id) : nullptr;
    if (!plane)
        return;
    for (int boarded = 0; boarded < paratroopers; ++boarded) {
        if (Entity* trooper =
                makeEntity(world, *world.tuning->typeFor(TypeRole::Rifleman), house.id))
            board(world, *trooper, *plane);
    }
    const TeamEntry entry = findEntry(world.ground, {.locomotion = Locomotion::Winged,
                                                     .edge = house.edge,
                                                     .start = world.random.between(0, 1 << 20)});
    plane->loaner = true;
    plane->altitude = Entity::flightLevel;
    plane->order = Order::Attack;
    plane->target = {noEntity, cell};
    plane->facing = facingBetween(centreOf(entry.cell), centreOf(cell));
    putOnMap(sim, *plane, centreOf(entry.cell));
}

bool chronoshift(Sim sim, Entity* subject, Cell cell)
{
    World& world = sim.world;
    const auto spot = subject && subject->isActive() && subject->kind() <= ObjectKind::Ship
                          ? freeCellNear(world, *subject->type, cell)
                          : std::nullopt;
    if (!spot)
        return false;
    addEffect(world, Effect::Kind::Teleport, subject->position, cellSpan, 20);
    addEffect(world, Effect::Kind::Teleport, centreOf(*spot), cellSpan, 20);
    enterCell(sim, *subject, *spot);
    if (subject->is(ObjectKind::Infantry))
        kill(sim, *subject);
    return true;
}

bool unleash(Sim sim, House& house, Special special, Cell cell, Entity* subject)
{
    World& world = sim.world;
    switch (special) {
    case Special::Sonar:
        for (Entity& ship : world.entities) {
            if (ship.is(ObjectKind::Ship) && ship.has(Trait::Cloakable)) {
                ship.mind.cloakAt = world.frame + framesPerMinute / 4;
                wake(ship);
            }
        }
        break;
    case Special::Nuke:
        house.agenda.nukeTarget = cell;
        announce(sim, world.player, Speech::AtomBombLaunched);
        scheduleNuke(world, centreOf(cell), nukeFlightFrames);
        break;
    case Special::Chronosphere:
        return chronoshift(sim, subject, cell);
    case Special::ParaBomb:
    case Special::Paratroopers:
        sendPlane(sim, house, TypeRole::Badger, cell, special == Special::Paratroopers ? 5 : 0);
        break;
    case Special::SpyPlane:
        sendPlane(sim, house, TypeRole::SpyPlane, cell, 0);
        break;
    case Special::IronCurtain:
        if (subject)
            subject->shieldedUntil = world.frame + world.tuning->curtainFrames;
        return subject != nullptr;
    case Special::Gps:
        if (house.id == world.player)
            revealAll(sim);
        break;
    }
    return true;
}

void fireForComputer(Sim sim, const House& house, Special special)
{
    const Entity* best = nullptr;
    for (const Entity& building : sim.world.entities) {
        if (building.is(ObjectKind::Building) && building.isActive()
            && !house.isAlliedTo(building.house)
            && (!best || building.type->points > best->type->points))
            best = &building;
    }
    if (best)
        fireSpecial(sim, house.id, special, cellOf(best->centre()));
}

} // namespace

void runSpecials(Sim sim, House& house)
{
    World& world = sim.world;
    const bool stale = std::exchange(house.agenda.specialsStale, false);
    for (size_t position = 0; position < house.specials.size(); ++position) {
        SpecialWeapon& weapon = house.specials[position];
        const auto special = static_cast<Special>(position);
        if (stale && !weapon.granted && comesWithBuildings(world, house, special) != weapon.held)
            weapon = weapon.held ? SpecialWeapon{} : uncharged(world, special);
        if (!weapon.held)
            continue;
        if (!weapon.isReady())
            weapon.charge += specialSources[position].needsPower && house.hasLowPower() ? 0 : 1;
        else if (special == Special::Gps)
            fireSpecial(sim, house.id, special, {});
        else if (!house.playerControl && special != Special::Chronosphere
                 && special != Special::IronCurtain && world.frame % 15 == 0)
            fireForComputer(sim, house, special);
    }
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
    if (weapon.oneTime || special == Special::Gps)
        weapon = {};
    return true;
}

void grantSpecial(Sim sim, HouseId house, Special special, bool oneTime)
{
    if (!sim.world.hasHouse(house) || static_cast<int>(special) >= specialCount)
        return;
    SpecialWeapon& weapon = sim.world.house(house).specials[static_cast<size_t>(special)];
    if (weapon.held)
        return;
    weapon = uncharged(sim.world, special);
    weapon.oneTime = oneTime;
    weapon.granted = true;
}

void launchNukes(Sim sim)
{
    World& world = sim.world;
    for (Entity& silo : world.entities) {
        if (!silo.isActive() || roleOf(world, silo) != TypeRole::MissileSilo
            || silo.firedAt + nukeFlightFrames > world.frame)
            continue;
        silo.firedAt = world.frame;
        announce(sim, world.player, Speech::AtomBombLaunched);
        addEffect(world, Effect::Kind::Fire, silo.centre(), 2 * cellSpan, 60);
        if (const House& house = world.house(silo.house); house.techLevel > 10)
            scheduleNuke(world, centreOf(house.agenda.nukeTarget), nukeFlightFrames);
    }
}

} // namespace sortie
