#include "core/games/starcraft/simulation/movement.h"

#include "core/games/starcraft/simulation/routes.h"
#include "core/games/starcraft/simulation/sight.h"

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr int framesBetweenChases = 15;
constexpr int widestTurnOnTheMove = 32;
constexpr int leastFramesBetweenPlans = 7;
constexpr int framesBeforeRetry = 10;
constexpr int longestWaitInLine = 25;
constexpr int leastQuickSpeed = 853;
constexpr int airSpace = 24; ///< Aircraft drift apart within twice this.
constexpr int driftSpeed = fine / 2;
constexpr int framesBetweenDrifts = 8;

int topSpeedOf(const Unit& unit)
{
    const int speed = unit.topSpeed;
    if (unit.gain.speed > 0)
        return unit.gain.speed;
    return unit.gain.faster ? std::max(speed * 3 / 2, leastQuickSpeed) : speed;
}

int boosted(const Unit& unit, int figure)
{
    return unit.gain.faster || unit.gain.speed > 0 ? 2 * figure : figure;
}

int accelerationOf(const Unit& unit)
{
    return boosted(unit, unit.acceleration);
}

int turnRateOf(const Field& field, const Unit& unit)
{
    return boosted(unit, field.of(unit).turnRate);
}

void stepTo(Field& field, Unit& unit, Point exact)
{
    const Cell tile = unit.at().tile();
    setPlace(field, unit, exact);
    if (unit.at().tile() != tile)
        lookRound(field, unit);
}

void arrive(Unit& unit, bool isStuck)
{
    unit.travel = {.course = unit.travel.course, .isStuck = isStuck};
}

/// It brakes in time for the end of its way.
void gatherSpeed(Unit& unit, std::optional<Pixel> end)
{
    Travel& travel = unit.travel;
    const int acceleration = accelerationOf(unit);
    if (acceleration == 0)
        travel.speed = topSpeedOf(unit);
    else if (end && brakingDistanceOf(unit) >= lengthBetween(unit.at(), *end))
        travel.speed = std::max(travel.speed - acceleration, fine / 2);
    else
        travel.speed = std::min(travel.speed + acceleration, topSpeedOf(unit));
}

const Unit* blockerAt(const Field& field, const Unit& unit, Pixel place)
{
    return field.bestIn(bodyAt(field.of(unit).body, place), [&](const Unit& other) {
        return isInTheWay(field, unit, other) ? std::optional(other.isMoving()) : std::nullopt;
    });
}

bool groundAllows(const Field& field, const Unit& unit, Pixel place)
{
    return field.land->bears(bodyAt(field.of(unit).body, place)) || !field.land->bears(unit.box);
}

/// When it gets no nearer, it tries once more, and then gives up.
void replan(const Field& field, Unit& unit, Wariness wariness = {})
{
    Travel& travel = unit.travel;
    bool arrives = planRoute(field, unit, wariness);
    if (wariness.ofAll && !arrives)
        arrives = planRoute(field, unit, {wariness.of});
    const bool getsNowhere =
        travel.bends.isEmpty()
        || (!arrives && lengthBetween(unit.at(), travel.bends.front()) < minitilePixels / 2);
    if (!getsNowhere)
        return;
    travel.bends.clear();
    travel.speed = 0;
    travel.waitUntil = field.frame + framesBeforeRetry;
    if (arrives || ++travel.failures > 1)
        arrive(unit, !arrives || travel.resigned);
}

/// Along the side of the blocker that it has run into, to the end that its way favours.
bool sidestep(const Field& field, Unit& unit, const Unit& blocker)
{
    const Bounds ring = blocker.box.barredTo(field.of(unit).body).grown(1);
    const Pixel from = unit.at();
    const Pixel bend = unit.travel.bends.back();
    const bool isBeside = from.x <= ring.left || from.x >= ring.right;
    std::array ends = isBeside ? std::array{Pixel{from.x, ring.top}, Pixel{from.x, ring.bottom}}
                               : std::array{Pixel{ring.left, from.y}, Pixel{ring.right, from.y}};
    if (trueLengthBetween(from, ends[1]) + trueLengthBetween(ends[1], bend)
        < trueLengthBetween(from, ends[0]) + trueLengthBetween(ends[0], bend))
        std::swap(ends[0], ends[1]);
    for (const Pixel end : ends) {
        if (end != from && field.land->bearsAllTheWay(field.of(unit).body, from, end)
            && !blockerAt(field, unit, end)) {
            unit.travel.bends.append(end);
            unit.travel.sidles = true;
            return true;
        }
    }
    return false;
}

/// Whether the blocker is about to be out of its way.
bool isMovingOn(const Unit& unit, const Unit& blocker)
{
    if (!blocker.isMoving() || blocker.travel.bends.isEmpty())
        return false;
    const bool isBeside = blocker.box.left > unit.box.right || blocker.box.right < unit.box.left;
    const Facing away = isBeside ? facingOf(blocker.exact.x > unit.exact.x ? 2 : 6)
                                 : facingOf(blocker.exact.y > unit.exact.y ? 4 : 0);
    return std::abs(turnBetween(away, blocker.heading)) <= 64 || blocker.travel.bumps == 0;
}

void giveWay(Field& field, Unit& unit, const Unit& blocker)
{
    Travel& travel = unit.travel;
    const Bounds barred = blocker.box.barredTo(field.of(unit).body);
    ++travel.bumps;
    if (blocker.self == travel.quarry) {
        if (const Pixel touching = barred.grown(1).nearestTo(unit.at());
            groundAllows(field, unit, touching) && !blockerAt(field, unit, touching))
            stepTo(field, unit, touching.exact());
        return arrive(unit, false);
    }
    const bool takesItsGoal = !travel.quarry && barred.holds(*travel.goal)
                              && (!blocker.isMoving() || blocker.travel.goal == travel.goal);
    if (takesItsGoal)
        return arrive(unit, true);
    const bool waits = !travel.sidles && isMovingOn(unit, blocker);
    if (waits && travel.bumps < longestWaitInLine)
        return;
    if (!waits && !travel.sidles && !barred.holds(travel.bends.back())
        && sidestep(field, unit, blocker))
        return;
    travel.speed = 0;
    if (field.frame - travel.plannedAt >= leastFramesBetweenPlans)
        replan(field, unit, {blocker.self, blocker.isMoving()});
}

/// A stride that grazes the ground's edge goes on along it.
std::optional<Point> strideOnGround(const Field& field, const Unit& unit, Point wanted)
{
    for (const Point tried :
         {wanted, Point{wanted.x, unit.exact.y}, Point{unit.exact.x, wanted.y}}) {
        if (tried != unit.exact && groundAllows(field, unit, pixelOfExact(tried)))
            return tried;
    }
    return std::nullopt;
}

void walk(Field& field, Unit& unit)
{
    Travel& travel = unit.travel;
    if (field.frame < travel.waitUntil)
        return;
    if (travel.bends.isEmpty())
        replan(field, unit);
    if (travel.bends.isEmpty())
        return;
    const Pixel bend = travel.bends.back();
    if (!travel.sidles && bend != unit.at()) {
        const Facing wanted = headingBetween(unit.at(), bend);
        unit.heading = travel.course = turnedTowards(unit.heading, wanted, turnRateOf(field, unit));
        if (unit.acceleration == 0
            && std::abs(turnBetween(unit.heading, wanted)) >= widestTurnOnTheMove)
            return;
    }
    gatherSpeed(unit, !travel.quarry ? travel.goal : std::nullopt);
    const auto stride =
        strideOnGround(field, unit, movedTowards(unit.exact, bend.exact(), travel.speed));
    if (!stride && bend != unit.at()) {
        travel.bends.clear();
        travel.waitUntil = travel.plannedAt + leastFramesBetweenPlans;
        return;
    }
    const Point reached = stride.value_or(unit.exact);
    if (const Unit* blocker = blockerAt(field, unit, pixelOfExact(reached)))
        return giveWay(field, unit, *blocker);
    stepTo(field, unit, reached);
    travel.bumps = std::clamp(travel.bumps - 1, 0, 2);
    if (unit.at() != bend)
        return;
    travel.bends.pop_back();
    travel.sidles = false;
    if (arrivalOf(field, unit).holds(bend))
        arrive(unit, travel.resigned);
}

void flyTo(Field& field, Unit& unit, Point exact)
{
    const Pixel inside =
        field.land->bounds().roomFor(field.of(unit).body).nearestTo(pixelOfExact(exact));
    stepTo(field, unit, inside == pixelOfExact(exact) ? exact : inside.exact());
}

void fly(Field& field, Unit& unit)
{
    Travel& travel = unit.travel;
    const Pixel goal = *travel.goal;
    const Facing wanted = headingBetween(unit.at(), goal);
    unit.heading = turnedTowards(unit.heading, wanted, turnRateOf(field, unit));
    travel.course = turnedTowards(travel.course, wanted, std::max(1, turnRateOf(field, unit) / 2));
    gatherSpeed(unit, field.of(unit).role == UnitRole::Interceptor ? std::nullopt : travel.goal);
    if (lengthBetween(unit.at(), goal) * fine > travel.speed + fine)
        return flyTo(field, unit, movedAlong(unit.exact, travel.course, travel.speed));
    flyTo(field, unit, goal.exact());
    arrive(unit, false);
}

void coast(Field& field, Unit& unit)
{
    Travel& travel = unit.travel;
    const int acceleration = accelerationOf(unit);
    travel.speed = acceleration == 0 ? 0 : std::max(0, travel.speed - acceleration);
    const Point next = movedAlong(unit.exact, travel.course, travel.speed);
    if (unit.flies)
        flyTo(field, unit, next);
    else if (groundAllows(field, unit, pixelOfExact(next))
             && !blockerAt(field, unit, pixelOfExact(next)))
        stepTo(field, unit, next);
    else
        travel.speed = 0;
}

void driftApart(Field& field, Unit& unit)
{
    std::optional<Facing>& drift = unit.travel.drift;
    if ((field.frame + unit.self.position) % framesBetweenDrifts == 0) {
        const Bounds space = squareAround(unit.at(), airSpace);
        const Unit* nearest = field.bestIn(space, [&](const Unit& other) {
            const bool crowds = other.flies && other.self != unit.self && space.holds(other.at())
                                && field.isMobile(other) && !other.parent;
            return crowds ? std::optional(lengthBetween(unit.at(), other.at())) : std::nullopt;
        });
        drift.reset();
        if (nearest && nearest->at() != unit.at())
            drift = headingBetween(nearest->at(), unit.at());
        else if (nearest)
            drift = Facing{static_cast<std::uint8_t>(field.random.between(0, 255))};
    }
    if (drift)
        flyTo(field, unit, movedAlong(unit.exact, *drift, driftSpeed));
}

void takeAim(const Field& field, Unit& unit)
{
    const Unit* target = unit.task.target ? field.find(unit.task.target) : nullptr;
    const int turretRate = field.of(unit).turretTurnRate;
    const Facing wanted =
        target ? headingBetween(field.outermost(unit).at(), target->at()) : unit.heading;
    if (turretRate > 0 && (target || unit.isMoving()))
        unit.aim = turnedTowards(unit.aim, wanted, turretRate);
    else if (turretRate == 0 && (unit.isMoving() || !target))
        unit.aim = unit.heading;
    else if (turretRate == 0)
        unit.aim = unit.heading = turnedTowards(unit.heading, wanted, turnRateOf(field, unit));
}

} // namespace

void setOff(const Field& field, Unit& unit, Pixel goal, Handle quarry)
{
    if (!field.isMobile(unit))
        return;
    Travel& travel = unit.travel;
    goal = field.land->bounds().roomFor(field.of(unit).body).nearestTo(goal);
    if (travel.goal == goal && travel.quarry == quarry)
        return;
    travel = {.goal = goal,
              .quarry = quarry,
              .speed = travel.speed,
              .course = travel.speed > 0 ? travel.course : unit.heading,
              .drift = travel.drift};
    unit.chaseIn = framesBetweenChases;
}

void chase(const Field& field, Unit& unit, const Unit& quarry)
{
    setOff(field, unit, quarry.at(), quarry.self);
}

void halt(Unit& unit)
{
    const Travel& travel = unit.travel;
    unit.travel = {.speed = travel.speed, .course = travel.course, .drift = travel.drift};
    unit.chaseIn = framesBetweenChases;
}

int brakingDistanceOf(const Unit& unit)
{
    const std::int64_t speed = unit.travel.speed;
    const int acceleration = accelerationOf(unit);
    return acceleration == 0 ? 0 : static_cast<int>(speed * speed / acceleration / 2 / fine);
}

void advance(Field& field, Unit& unit)
{
    const bool isHeld = field.frame < unit.busyUntil && !unit.flies;
    if (unit.isMoving() && !isHeld) {
        unit.swing.isPosed = false;
        (unit.flies ? fly : walk)(field, unit);
    } else if (unit.travel.speed > 0) {
        coast(field, unit);
    }
    if (unit.flies && !unit.parent && field.isMobile(unit))
        driftApart(field, unit);
    takeAim(field, unit);
}

} // namespace sortie::starcraft
