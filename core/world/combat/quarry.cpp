#include "core/world/combat/quarry.h"

#include "core/world/combat/weapons.h"
#include "core/world/objects.h"

namespace sortie {
namespace {

constexpr unsigned soldiersBit = bitOf(ObjectKind::Infantry);
constexpr unsigned vehiclesBit = bitOf(ObjectKind::Vehicle);
constexpr unsigned shipsBit = bitOf(ObjectKind::Ship);
constexpr unsigned aircraftBit = bitOf(ObjectKind::Aircraft);
constexpr unsigned buildingsBit = bitOf(ObjectKind::Building);
constexpr unsigned landBits = soldiersBit | vehiclesBit | buildingsBit;

unsigned kindsOfQuarry(Quarry quarry)
{
    switch (quarry) {
    case Quarry::Infantry:
        return soldiersBit;
    case Quarry::Vehicles:
        return vehiclesBit;
    case Quarry::Defences:
        return soldiersBit | buildingsBit;
    case Quarry::Anything:
    case Quarry::Threats:
        return 0;
    default:
        return buildingsBit;
    }
}

} // namespace

unsigned kindsSoughtBy(const World& world, const Entity& seeker, Quarry quarry)
{
    const TypeFacts& facts = factsOf(world, seeker);
    const bool human = world.house(seeker.house).human;
    const unsigned asked = kindsOfQuarry(quarry);
    const unsigned armed =
        (facts.hitsAir ? aircraftBit : 0) | (facts.hitsGround ? landBits | shipsBit : 0);
    if (facts.role == TypeRole::Mechanic)
        return vehiclesBit | aircraftBit;
    if (facts.heals || seeker.has(Trait::Dog))
        return soldiersBit;
    if (facts.role == TypeRole::Submarine)
        return shipsBit | buildingsBit;
    if (seeker.is(ObjectKind::Aircraft))
        return asked != 0 ? asked : landBits;
    if (seeker.is(ObjectKind::Ship))
        return (asked != 0 ? asked : armed) & ~(facts.role == TypeRole::Cruiser ? soldiersBit : 0);
    if (!facts.primary)
        return buildingsBit;
    const bool sparesBuildings = human && !seeker.is(ObjectKind::Vehicle);
    return (asked | armed) & ~(sparesBuildings ? buildingsBit : 0);
}

bool seeksTargets(const World& world, const Entity& seeker, Quarry quarry)
{
    const TypeFacts& facts = factsOf(world, seeker);
    const House& house = world.house(seeker.house);
    if (quarry == Quarry::None || quarry == Quarry::Ships || quarry > Quarry::Fakes
        || facts.role == TypeRole::Helicarrier)
        return false;
    if (!facts.primary)
        return seeker.has(Trait::Infiltrate) && !house.human;
    if (facts.role == TypeRole::DemolitionTruck)
        return !house.playerControl;
    return !house.human
           || !(facts.role == TypeRole::Tanya
                || (seeker.canCloak() && seeker.order == Order::Guard));
}

} // namespace sortie
