#include "core/world/combat/targets.h"

#include "core/world/combat/weapons.h"
#include "core/world/houses/base_layout.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"

namespace sortie {
namespace {

bool suitsQuarry(const World& world, const Entity& seeker, const Entity& other, Quarry quarry)
{
    const bool building = other.is(ObjectKind::Building);
    // The weapons of a soldier or a vehicle widen the search to everything that they can hit.
    const bool widened = !seeker.is(ObjectKind::Aircraft) && !seeker.is(ObjectKind::Ship);
    switch (quarry) {
    case Quarry::Anything:
    case Quarry::Threats:
        return true;
    case Quarry::Buildings:
        return building || widened;
    case Quarry::Infantry:
        return other.is(ObjectKind::Infantry) || widened;
    case Quarry::Vehicles:
        return other.is(ObjectKind::Vehicle) || other.is(ObjectKind::Aircraft) || widened;
    case Quarry::Harvesters:
        return building || (widened && other.has(Trait::Harvester));
    case Quarry::Defences:
        return factsOf(world, other).primary
               && (widened || building || other.is(ObjectKind::Infantry));
    case Quarry::Factories:
        return building ? factsOf(world, other).builds.has_value() : widened;
    case Quarry::Power:
        return building ? other.type->powerOutput > 0 : widened;
    case Quarry::Fakes:
        return building ? other.has(Trait::Fake) : widened;
    default:
        return false;
    }
}

/// Whether automatic targeting would ever choose it.
bool isFairGame(const World& world, const Entity& seeker, const Entity& other)
{
    const House& house = world.house(seeker.house);
    const TypeFacts& facts = factsOf(world, seeker);
    if (!other.isActive() || &other == &seeker || other.isCloaked()
        || !(other.discovered || other.house == world.player || other.is(ObjectKind::Aircraft)))
        return false;
    if (!factsOf(world, other).isTargetable || world.tuning->figuresOf(other.order).harmless
        || !world.bounds().contains(other.cell())
        || (other.has(Trait::Spy) && !seeker.has(Trait::Dog)))
        return false;
    if (!facts.primary)
        return other.is(ObjectKind::Building) && other.has(Trait::Capturable)
               && (!seeker.has(Trait::Thief) || other.type->storage > 0);
    if (facts.role == TypeRole::Cruiser && other.is(ObjectKind::Infantry))
        return false;
    if (facts.heals && other.health >= other.type->strength)
        return false;
    if (other.is(ObjectKind::Building) && house.playerControl) {
        if (house.human && (seeker.is(ObjectKind::Infantry) || seeker.is(ObjectKind::Building)))
            return false;
        if (seeker.team == noLiveTeam && !factsOf(world, other).primary)
            return false;
    }
    return weaponAgainst(world, seeker, {other.id}) != nullptr;
}

std::int64_t worthOf(const World& world, const Entity& seeker, const Entity& other, Quarry quarry)
{
    const House& house = world.house(seeker.house);
    std::int64_t worth = 2 * std::int64_t{std::clamp(other.type->points, 0, 100'000)};
    if (house.agenda.enemy == other.house)
        worth = (worth + 500) * 3;
    if (!isInBase(world.house(other.house), other.centre()))
        worth *= 2;
    if (quarry == Quarry::Power)
        worth += std::int64_t{other.type->powerOutput} * 1000;
    if (isInBase(house, other.centre()))
        worth *= world.tuning->baseBias;
    return worth * 32000 / (distanceBetween(seeker.centre(), other.centre()) / cellSpan + 1);
}

/// A look round works outward in rings from the muzzle's cell. It stops a quarter or half of the
/// way if it has found anything by then, and keeps the last thing found. Above 0 for what lies
/// within the rings.
std::int64_t rankInRings(Cell centre, int rings, const Entity& other)
{
    constexpr std::int64_t span = 1 << 12;
    std::int64_t best = 0;
    for (const Cell offset : other.type->footprint) {
        const Cell cell = other.cell().moved(offset.x, offset.y);
        const int ring = stepsBetween(centre, cell);
        const int nearness = ring <= rings / 4 ? 3 : ring <= rings / 2 ? 2 : 1;
        const bool onFlank = std::abs(cell.y - centre.y) < ring;
        const int along = ring + (onFlank ? 3 * ring + cell.y - centre.y : cell.x - centre.x);
        if (ring < rings || isFlying(other))
            best = std::max(best, (nearness * span + ring) * span + along);
    }
    return best;
}

bool seeksTargets(const World& world, const Entity& seeker)
{
    const TypeFacts& facts = factsOf(world, seeker);
    const bool human = world.house(seeker.house).human;
    if (!facts.primary)
        return seeker.has(Trait::Infiltrate) && !human;
    return !human
           || !(facts.role == TypeRole::Tanya || facts.role == TypeRole::DemolitionTruck
                || (seeker.has(Trait::Cloakable) && seeker.order == Order::Guard));
}

} // namespace

EntityId bestTarget(const World& world, const Entity& seeker, Scan scan, Quarry quarry)
{
    const TypeFacts& facts = factsOf(world, seeker);
    if (!seeksTargets(world, seeker) || (!facts.primary && scan != Scan::Everywhere))
        return noEntity;
    const std::uint32_t allies = world.house(seeker.house).allies;
    const std::uint32_t houses = facts.heals ? allies : ~allies;
    const Point from =
        scan == Scan::Area && seeker.mind.post ? centreOf(*seeker.mind.post) : seeker.centre();
    const int range = scan == Scan::Area ? areaRangeOf(world, seeker) : seeker.type->guardRange;
    const bool zoned = scan != Scan::InRange && seeker.kind() <= ObjectKind::Infantry;
    const ZoneId zone = zoned ? zoneFor(world, seeker, cellOf(from)) : noZone;
    const int limit = range > 0 ? range : facts.range + 2 * cellSpan;

    const int rings =
        (range > 0 ? range / cellSpan : facts.range / cellSpan + 1) + (facts.heals ? 1 : 0);
    const Cell muzzle =
        cellOf(movedAlong(from.moved(0, -facts.mountHeight), seeker.turret, facts.barrel));

    EntityId best;
    std::int64_t bestWorth = 0;
    const auto consider = [&](const Entity& other) {
        if (scan != Scan::Everywhere && distanceBetween(from, other.centre()) > limit)
            return;
        if (!isFairGame(world, seeker, other) || !suitsQuarry(world, seeker, other, quarry))
            return;
        if (zone != noZone && zoneFor(world, seeker, middleCellOf(world, other)) != zone)
            return;
        if (scan == Scan::InRange && range == 0 && !seemsInRange(world, seeker, other))
            return;
        std::int64_t worth = worthOf(world, seeker, other, quarry);
        if (worth > 0 && scan != Scan::Everywhere)
            worth = rankInRings(muzzle, rings, other);
        if (worth > bestWorth) {
            bestWorth = worth;
            best = other.id;
        }
    };
    if (scan != Scan::Everywhere) {
        forEachNear(world, cellOf(from), limit / cellSpan + 1, houses, consider);
        return best;
    }
    // On a large map, what is near is searched first and nearly always wins.
    for (int reach = world.has(Feature::HabitsOfCombat) ? 128 : 8; best == noEntity; reach *= 2) {
        forEachNear(world, cellOf(from), reach, houses, consider);
        if (reach >= std::max(world.floor.width, world.floor.height))
            break;
    }
    return best;
}

bool pickTarget(World& world, Entity& seeker, Scan scan)
{
    if (seeker.target && scan == Scan::InRange && !isInRange(world, seeker, seeker.target))
        seeker.target = {};
    if (!seeker.target)
        seeker.target = {bestTarget(world, seeker, scan)};
    return bool(seeker.target);
}

int areaRangeOf(const World& world, const Entity& unit)
{
    const int range =
        unit.type->guardRange > 0 ? unit.type->guardRange : factsOf(world, unit).range;
    return std::min(2 * range, 10 * cellSpan);
}

bool isSuicidal(const World& world, const Entity& unit)
{
    const LiveTeam* team = findTeam(world, unit.team);
    return team && team->type->suicide;
}

} // namespace sortie
