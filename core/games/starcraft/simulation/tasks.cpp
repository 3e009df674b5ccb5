#include "core/games/starcraft/simulation/tasks.h"

#include "core/games/starcraft/simulation/carrying.h"
#include "core/games/starcraft/simulation/construction.h"
#include "core/games/starcraft/simulation/hangars.h"
#include "core/games/starcraft/simulation/healing.h"
#include "core/games/starcraft/simulation/movement.h"
#include "core/games/starcraft/simulation/scripts.h"
#include "core/games/starcraft/simulation/sight.h"
#include "core/games/starcraft/simulation/targets.h"
#include "core/games/starcraft/simulation/weapons.h"

namespace sortie::starcraft {
namespace {

using Kind = Task::Kind;

// The game's figures.
constexpr int framesBetweenThoughts = 8;
constexpr int framesBetweenLooks = 15;
constexpr int guardsLeash = 192;
constexpr int farthestBlindChase = 14 * tilePixels;
constexpr int fuseOfBomber = 4;
constexpr int fuseOfScarab = 10;
constexpr int fuseOfMine = 30;
constexpr int crittersStroll = 32;
constexpr int crittersLongestRest = 75;

bool isTimeToLook(Unit& unit)
{
    const bool isTime = unit.lookIn == 0;
    unit.lookIn = isTime ? framesBetweenLooks : unit.lookIn;
    return isTime;
}

void engage(const Field& field, Unit& unit, const Unit& target, bool isRevenge = false)
{
    const Unit* parent =
        field.of(target).role == UnitRole::Interceptor ? field.find(target.parent) : nullptr;
    const bool isIdle = unit.task.kind == Kind::Idle;
    if (unit.task.kind == Kind::AttackMove)
        halt(unit);
    unit.isBurrowed &= field.of(unit).role != UnitRole::Mine;
    assign(unit,
           {.kind = Kind::Attack,
            .target = (parent && isIdle ? parent : &target)->self,
            .isOwnIdea = true,
            .isRevenge = isRevenge && isIdle},
           unit.task);
}

bool standsItsGround(const Field& field, const Unit& unit)
{
    return !field.isMobile(unit) || unit.task.kind == Kind::Hold || unit.next.kind == Kind::Hold;
}

/// Answers whether it has found something to do.
bool keepWatch(Field& field, Unit& unit)
{
    const UnitFigures& type = field.of(unit);
    const Unit* provoker = field.find(std::exchange(unit.provoker, {}));
    if (provoker && field.isFoe(unit, *provoker) && canAttack(field, unit, *provoker)
        && (!standsItsGround(field, unit) || isInReach(field, unit, *provoker))) {
        engage(field, unit, *provoker, true);
        return true;
    }
    if (type.role == UnitRole::Medic)
        return lookForPatient(field, unit);
    if (!isTimeToLook(unit) || (unit.isBurrowed && type.role == UnitRole::Plain))
        return false;
    const bool picksAny = type.is(UnitFlag::Building) || unit.carrier
                          || unit.task.kind == Kind::Hold || hangarTypeOf(field, unit);
    const Unit* prey = picksAny ? randomPrey(field, unit) : nearestPrey(field, unit);
    if (prey)
        engage(field, unit, *prey);
    return prey != nullptr;
}

bool isGuard(const Field& field, const Unit& unit)
{
    return field.seats[unit.owner.value].kind == Seat::Kind::Computer
           && field.of(unit).is(UnitFlag::Guards) && field.isMobile(unit);
}

void idle(Turn turn, Unit& unit)
{
    Field& field = turn.field;
    const UnitFigures& type = field.of(unit);
    if (std::exchange(unit.task.stage, 1) == 0 && field.isMobile(unit)) {
        unit.lookIn = field.random.between(0, framesBetweenLooks);
        return;
    }
    if (type.role == UnitRole::Critter && unit.lookIn == 0) {
        unit.lookIn = field.random.between(0, crittersLongestRest);
        return setOff(field, unit,
                      pixelAlong(unit.at(), facingOf(field.random.between(0, 7)), crittersStroll));
    }
    if (type.role == UnitRole::Critter || keepWatch(field, unit))
        return;
    if (isGuard(field, unit) && lengthBetween(unit.at(), unit.post) > tilePixels
        && !unit.travel.isStuck)
        assign(unit, {Kind::AttackMove, unit.post});
}

/// Move, attack-move and patrol.
void march(Field& field, Unit& unit)
{
    Task& task = unit.task;
    if (std::exchange(task.stage, 1) == 0) {
        setOff(field, unit, task.place);
    } else if (!unit.isMoving() && task.kind == Kind::Patrol) {
        std::swap(task.place, task.start);
        setOff(field, unit, task.place);
    } else if (!unit.isMoving()) {
        return assign(unit, unit.next);
    }
    if (task.kind != Kind::Move)
        keepWatch(field, unit);
}

std::optional<int> fuseOf(const UnitFigures& type)
{
    switch (type.role) {
    case UnitRole::Bomber:
        return fuseOfBomber;
    case UnitRole::Scarab:
        return fuseOfScarab;
    case UnitRole::Mine:
        return fuseOfMine;
    default:
        return std::nullopt;
    }
}

bool givesUpChase(const Field& field, const Unit& unit, const Unit& target)
{
    const Task& task = unit.task;
    if (standsItsGround(field, unit) || (task.stage > 0 && unit.travel.isStuck))
        return true;
    if (!isSeenBy(field, target, unit.owner) && gapTo(field, unit, target) > farthestBlindChase)
        return task.stage > 0 && !unit.isMoving();
    const bool isLured = isGuard(field, unit) && unit.next.kind == Kind::Idle && !unit.provoker
                         && lengthBetween(unit.at(), unit.post) > guardsLeash;
    return task.isOwnIdea && task.stage > 0
           && (isLured || (target.flies && !unit.flies && !task.isRevenge));
}

void breakOff(const Field& field, Unit& unit)
{
    halt(unit);
    unit.isBurrowed |= field.of(unit).role == UnitRole::Mine;
    assign(unit, unit.next);
}

void fight(Turn turn, Unit& unit)
{
    Field& field = turn.field;
    if (unit.task.isOwnIdea)
        reconsiderTarget(field, unit);
    const Unit* target = field.find(unit.task.target);
    if (!target || !canAttack(field, unit, *target) || !isArmed(field, unit))
        return breakOff(field, unit);
    const std::optional<int> fuse = fuseOf(field.of(unit));
    if (fuse && gapTo(field, unit, *target) <= *fuse)
        return blowUp(turn, unit, *target);
    if (!fuse && isInReach(field, unit, *target)) {
        halt(unit);
        if (hangarTypeOf(field, unit))
            launchAt(turn, unit, *target);
        else
            tryToAttack(field, unit, *target);
    } else if (givesUpChase(field, unit, *target)) {
        return breakOff(field, unit);
    } else if (fuse || unit.chaseIn == 0) {
        chase(field, unit, *target);
        unit.thinkIn = fuse ? 0 : unit.thinkIn;
    }
    unit.task.stage = 1;
}

void think(Turn turn, Unit& unit)
{
    switch (unit.task.kind) {
    case Kind::Idle:
        return idle(turn, unit);
    case Kind::Hold:
        keepWatch(turn.field, unit);
        return;
    case Kind::Move:
    case Kind::AttackMove:
    case Kind::Patrol:
        return march(turn.field, unit);
    case Kind::Roam:
    case Kind::Hunt:
        (unit.task.kind == Kind::Roam ? roam : hunt)(turn.field, unit);
        keepWatch(turn.field, unit);
        return;
    case Kind::Attack:
        return fight(turn, unit);
    case Kind::Enter:
        return headInside(turn, unit);
    case Kind::Construct:
        return headForSite(turn, unit);
    case Kind::Strafe:
        return strafe(turn, unit);
    case Kind::Dock:
        return dock(turn, unit);
    case Kind::Heal:
        return;
    }
}

} // namespace

void attendToTask(Turn turn, Unit& unit)
{
    Field& field = turn.field;
    unit.lookIn = std::max(0, unit.lookIn - 1);
    unit.chaseIn = std::max(0, unit.chaseIn - 1);
    const bool isShutIn = unit.carrier && field.of(field.outermost(unit)).role != UnitRole::Bunker;
    if (unit.task.kind == Kind::Heal)
        heal(field, unit);
    if (field.of(unit).is(UnitFlag::Restless) && field.frame >= unit.swing.readyAt)
        unit.thinkIn = 0;
    if (unit.thinkIn > 0) {
        --unit.thinkIn;
        return;
    }
    unit.thinkIn = framesBetweenThoughts;
    if (field.seats[unit.owner.value].kind == Seat::Kind::Rescuable && !unit.carrier)
        awaitRescue(turn, unit);
    else if (!unit.isOff && unit.isFinished && !isShutIn)
        think(turn, unit);
}

} // namespace sortie::starcraft
