#include "core/games/starcraft/simulation/targets.h"

#include "core/games/starcraft/simulation/movement.h"
#include "core/games/starcraft/simulation/routes.h"
#include "core/games/starcraft/simulation/sight.h"

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr int rangeFromBunker = 64;
constexpr int callForHelp = 96;
constexpr int sameCourse = 32;
constexpr std::array fleeingDistances{192, 128, 64, 32, 16};

bool hasHangarWeapon(const UnitFigures& type)
{
    return type.role == UnitRole::Carrier || type.role == UnitRole::Reaver;
}

int acquireRangeOf(const Field& field, const Unit& unit)
{
    const UnitFigures& type = field.of(unit);
    if (unit.isCloaked && type.is(UnitFlag::Shy) && unit.task.kind != Task::Kind::Hold)
        return 0;
    return (type.acquire + unit.gain.acquire) * tilePixels + (unit.carrier ? rangeFromBunker : 0);
}

/// The lower, the sooner it is attacked.
int classOfTarget(const Field& field, const Unit& unit, const Unit& target)
{
    const bool isManned = field.of(target).role == UnitRole::Bunker && !target.passengers.empty();
    const Unit& judged = isManned ? *field.find(target.passengers.front()) : target;
    const UnitFigures& type = field.of(judged);
    if (type.role == UnitRole::Larva || type.role == UnitRole::Egg)
        return 5;
    const int own = type.is(UnitFlag::Worker)                         ? 2
                    : canAttack(field, judged, field.outermost(unit)) ? 0
                    : isArmed(field, judged)                          ? 2
                    : type.is(UnitFlag::Moves)                        ? 3
                                                                      : 4;
    return own + (isManned || !judged.isFinished ? 1 : 0);
}

/// Calls `visit(target, class)` for each that it would pick a fight with.
template <class Visit>
void forEachPrey(const Field& field, const Unit& unit, Visit visit)
{
    const int range = acquireRangeOf(field, unit);
    if (range == 0 || field.seats[unit.owner.value].foes == 0 || !isArmed(field, unit))
        return;
    const Bounds& own = field.outermost(unit).box;
    field.forEachIn(own.grown(range + 1), [&](const Unit& other) {
        if (!field.isFoe(unit, other))
            return;
        const int gap = gapBetween(own, other.box);
        if (gap > range || !canAttack(field, unit, other) || !isSeenBy(field, other, unit.owner))
            return;
        if (const int least = reachAgainst(field, unit, other)->least; least == 0 || gap > least)
            visit(other, classOfTarget(field, unit, other));
    });
}

/// One that can hit back counts for less while it is out of reach.
int worthOfKeeping(const Field& field, const Unit& unit, const Unit* target)
{
    if (!target || !canAttack(field, unit, *target))
        return INT_MAX;
    const int own = classOfTarget(field, unit, *target);
    return own == 0 && !isInReach(field, unit, *target) ? 1 : own;
}

bool wouldTurnOn(const Field& field, const Unit& unit, const Unit& attacker)
{
    if (unit.provoker == attacker.self || !field.isFoe(unit, attacker))
        return false;
    const Unit* former = field.find(unit.provoker);
    return !former || !canAttack(field, unit, *former)
           || (isInReach(field, unit, attacker) && !isInReach(field, unit, *former));
}

void flee(const Field& field, Unit& unit, const Unit& attacker)
{
    if (unit.task.kind != Task::Kind::Idle || !field.isMobile(unit))
        return;
    const Facing away = headingBetween(attacker.at(), unit.at());
    for (const int distance : fleeingDistances) {
        if (const Pixel refuge = pixelAlong(unit.at(), away, distance);
            canGetTo(field, unit, refuge))
            return assign(unit, {Task::Kind::Move, refuge});
    }
}

} // namespace

const Attack& attackAgainst(const Field& field, const Unit& unit, const Unit& target)
{
    return target.flies ? field.of(unit).air : field.of(unit).ground;
}

std::optional<Reach> reachAgainst(const Field& field, const Unit& unit, const Unit& target)
{
    const UnitFigures& type = field.of(unit);
    if (hasHangarWeapon(type)) {
        if (target.flies && type.role == UnitRole::Reaver)
            return std::nullopt;
        return Reach{0, type.acquire * tilePixels};
    }
    const std::optional<WeaponNumber> number = attackAgainst(field, unit, target).weapon;
    if (!number || (type.role == UnitRole::Lurker && !unit.isBurrowed))
        return std::nullopt;
    const WeaponFigures& weapon = field.of(*number);
    const UnitFigures& victim = field.of(target);
    if ((weapon.sparesBuildings && victim.is(UnitFlag::Building))
        || (type.role == UnitRole::Mine && victim.is(UnitFlag::Hovers)))
        return std::nullopt;
    return Reach{weapon.leastRange, weapon.range + unit.gain.range
                                        + (target.flies ? unit.gain.airRange : 0)
                                        + (unit.carrier ? rangeFromBunker : 0)};
}

bool isArmed(const Field& field, const Unit& unit)
{
    const UnitFigures& type = field.of(unit);
    return hasHangarWeapon(type) ? !unit.passengers.empty() || unit.launched > 0
                                 : type.ground.weapon || type.air.weapon;
}

bool canAttack(const Field& field, const Unit& unit, const Unit& target)
{
    return !unit.isOff && unit.isFinished && !target.isInvincible && !target.carrier
           && isExposedTo(target, unit.owner) && reachAgainst(field, unit, target);
}

int gapTo(const Field& field, const Unit& unit, const Unit& target)
{
    return gapBetween(field.outermost(unit).box, target.box);
}

bool isInReach(const Field& field, const Unit& unit, const Unit& target)
{
    const std::optional<Reach> reach = reachAgainst(field, unit, target);
    if (!reach || !isSeenBy(field, target, unit.owner))
        return false;
    const bool runsAway =
        target.isMoving()
        && std::abs(turnBetween(unit.travel.course, target.travel.course)) <= sameCourse;
    const int gap = gapTo(field, unit, target);
    return (reach->least == 0 || gap > reach->least)
           && gap <= reach->most + (runsAway ? 0 : brakingDistanceOf(unit));
}

const Unit* nearestPrey(const Field& field, const Unit& unit)
{
    const Unit* best = nullptr;
    std::pair<int, int> least;
    forEachPrey(field, unit, [&](const Unit& other, int rank) {
        const std::pair own(rank, lengthBetween(field.outermost(unit).at(), other.at()));
        if (!best || own < least) {
            best = &other;
            least = own;
        }
    });
    return best;
}

const Unit* randomPrey(Field& field, const Unit& unit)
{
    std::vector<const Unit*> best;
    int least = INT_MAX;
    forEachPrey(field, unit, [&](const Unit& other, int rank) {
        if (rank < least)
            best.clear();
        least = std::min(least, rank);
        if (rank == least)
            best.push_back(&other);
    });
    return best.empty() ? nullptr
                        : best[field.random.between(0, static_cast<int>(best.size()) - 1)];
}

void reconsiderTarget(const Field& field, Unit& unit)
{
    const Unit* target = field.find(unit.task.target);
    int worth = worthOfKeeping(field, unit, target);
    if (worth == 0)
        return;
    const Unit* provoker = field.find(unit.provoker);
    if (const int other = worthOfKeeping(field, unit, provoker);
        other < worth && field.isFoe(unit, *provoker)) {
        worth = other;
        target = provoker;
    }
    if (const Unit* prey = worth > 0 ? nearestPrey(field, unit) : nullptr;
        prey && classOfTarget(field, unit, *prey) < worth)
        target = prey;
    unit.task.target = target ? target->self : Handle();
}

void provoke(Field& field, Unit& victim, const Unit& shooter)
{
    const Unit& attacker = field.outermost(shooter);
    if (attacker.owner == victim.owner)
        return;
    if (isExposedTo(attacker, victim.owner))
        reveal(field, attacker.at(), 1, bitOf(victim.owner), attacker.flies);
    const UnitFigures& type = field.of(victim);
    if (victim.self && wouldTurnOn(field, victim, attacker)) {
        if (victim.isBurrowed && type.role == UnitRole::Plain)
            victim.isBurrowed = false;
        else if (!type.is(UnitFlag::Worker) && canAttack(field, victim, attacker))
            victim.provoker = attacker.self;
        else
            flee(field, victim, attacker);
    }
    field.crowd.forEachIn(squareAround(victim.at(), callForHelp), [&](int position) {
        Unit& helper = field.units[position];
        if (helper.owner == victim.owner && &helper != &victim && !helper.isBurrowed
            && !field.of(helper).is(UnitFlag::Worker) && field.of(helper).role != UnitRole::Arbiter
            && isArmed(field, helper) && wouldTurnOn(field, helper, attacker))
            helper.provoker = attacker.self;
    });
}

} // namespace sortie::starcraft
