#include "core/games/starcraft/simulation/hangars.h"

#include "core/games/starcraft/simulation/carrying.h"
#include "core/games/starcraft/simulation/damage.h"
#include "core/games/starcraft/simulation/movement.h"
#include "core/games/starcraft/simulation/roster.h"
#include "core/games/starcraft/simulation/targets.h"
#include "core/games/starcraft/simulation/weapons.h"

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr UnitNumber interceptor{73};
constexpr UnitNumber scarab{85};
constexpr int stockInterceptors = 4;
constexpr int stockScarabs = 5;
constexpr int framesBetweenInterceptors = 7;
constexpr int framesBetweenScarabs = 60;
constexpr int lifeOfScarab = 90;
constexpr int scarabOffset = 25;
constexpr int framesOfClimb = 15;
constexpr int leash = 2 * tilePixels; ///< Beyond the Carrier's own range.
constexpr int nearEnough = 50;
constexpr int swoop = 128;

/// The stages of an Interceptor's passes.
enum PassStage : std::uint8_t { Launched, Climbing, Diving, PullingOut, Wheeling };

void swoopRound(Field& field, Unit& unit, const Unit& target, int times, PassStage stage)
{
    const int reach = times * swoop;
    setOff(field, unit,
           target.at().moved(field.random.between(-reach, reach),
                             field.random.between(-reach, reach)));
    unit.task.stage = stage;
}

} // namespace

std::optional<UnitNumber> hangarTypeOf(const Field& field, const Unit& unit)
{
    const UnitRole role = field.of(unit).role;
    if (role == UnitRole::Carrier || role == UnitRole::Reaver)
        return role == UnitRole::Carrier ? interceptor : scarab;
    return std::nullopt;
}

int countInHangar(const Unit& unit)
{
    return static_cast<int>(unit.passengers.size()) + unit.launched;
}

int roomInHangar(const Field& field, const Unit& unit)
{
    const std::optional<UnitNumber> type = hangarTypeOf(field, unit);
    const int stock = type == interceptor ? stockInterceptors : stockScarabs;
    return type ? stock + unit.gain.hangar - countInHangar(unit) : 0;
}

bool addToHangar(Turn turn, Unit& unit)
{
    Unit* added = roomInHangar(turn.field, unit) > 0
                      ? spawn(turn, *hangarTypeOf(turn.field, unit), unit.owner, unit.at())
                      : nullptr;
    if (added) {
        added->parent = unit.self;
        board(turn, *added, unit);
    }
    return added != nullptr;
}

void launchAt(Turn turn, Unit& unit, const Unit& target)
{
    Field& field = turn.field;
    const bool isReaver = field.of(unit).role == UnitRole::Reaver;
    if (field.frame < unit.swing.readyAt || unit.passengers.empty()
        || (isReaver && unit.launched > 0))
        return;
    if (isReaver && std::abs(turnBetween(unit.aim, headingBetween(unit.at(), target.at()))) > 1) {
        unit.thinkIn = 0;
        return;
    }
    Unit& launched = *field.find(unit.passengers.front());
    const Pixel ahead = pixelAlong(unit.at(), unit.aim, scarabOffset);
    const bool startsAhead = isReaver && field.land->bears(bodyAt(field.of(launched).body, ahead));
    disembark(turn, launched, startsAhead ? ahead : unit.at());
    ++unit.launched;
    launched.heading = unit.aim;
    launched.shields = field.of(launched).shields * fine;
    launched.endsAt = isReaver ? field.frame + lifeOfScarab : 0;
    assign(launched,
           {.kind = isReaver ? Task::Kind::Attack : Task::Kind::Strafe, .target = target.self});
    unit.swing.readyAt =
        field.frame + (isReaver ? framesBetweenScarabs : framesBetweenInterceptors);
}

void strafe(Turn turn, Unit& unit)
{
    Field& field = turn.field;
    const Unit* parent = field.find(unit.parent);
    if (parent && parent->task.kind == Task::Kind::Attack && parent->task.target)
        unit.task.target = parent->task.target;
    const Unit* target = field.find(unit.task.target);
    if (!parent || !target || !canAttack(field, unit, *target)
        || unit.shields < field.of(unit).shields * fine / 4
        || gapTo(field, *parent, *target) > field.of(*parent).acquire * tilePixels + leash)
        return assign(unit, {Task::Kind::Dock});

    const bool hasArrived =
        !unit.isMoving() || lengthBetween(unit.at(), *unit.travel.goal) <= nearEnough;
    int& stage = unit.task.stage;
    if (stage == Launched) {
        swoopRound(field, unit, *target, 3, Climbing);
        unit.lookIn = framesOfClimb;
    } else if (stage == Diving || (stage == Climbing && unit.lookIn == 0)) {
        stage = Diving;
        if (isInReach(field, unit, *target))
            tryToAttack(field, unit, *target);
        if (gapTo(field, unit, *target) <= nearEnough + brakingDistanceOf(unit))
            swoopRound(field, unit, *target, 1, PullingOut);
        else
            setOff(field, unit, target->at());
    } else if (stage == PullingOut && hasArrived) {
        swoopRound(field, unit, *target, 2, Wheeling);
    } else if (stage == Wheeling && hasArrived) {
        setOff(field, unit, target->at());
        stage = Diving;
    }
}

void dock(Turn turn, Unit& unit)
{
    Unit* parent = turn.field.find(unit.parent);
    if (!parent)
        return die(turn, unit, noHouse);
    if (!parent->box.holds(unit.at()))
        return setOff(turn.field, unit, parent->at());
    --parent->launched;
    board(turn, unit, *parent);
}

} // namespace sortie::starcraft
