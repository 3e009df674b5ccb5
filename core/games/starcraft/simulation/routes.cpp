#include "core/games/starcraft/simulation/routes.h"

#include "core/games/starcraft/simulation/passages.h"

namespace sortie::starcraft {
namespace {

// Sortie's own figures. Like the game, it plans far ahead by the ground alone, and round units only
// nearby. None is fitted: larger ones give the same ways, later.
constexpr int lookAhead = 384;
constexpr int patchesAhead = 4;
constexpr int mostPatchesAhead = 12;
constexpr int framesBetweenPlans = 40;

/// How widely and how long one search looks.
struct Effort {
    int margin = 0;
    int bends = 0;
};
constexpr Effort inCrowds{72, 12};
constexpr Effort onTheMarch{160, 48};
constexpr Effort roundBuildings{640, 200};

Pixel cornerOfBody(const Box& body, Pixel centre)
{
    return centre.moved(-body.left, -body.top);
}

/// The goal, or a place on the way that the next stretch is to reach.
std::optional<Pixel> stopOnTheWay(const Field& field, const Unit& unit, Pixel goal)
{
    const Box& body = field.of(unit).body;
    if (field.land->bearsAllTheWay(body, unit.at(), goal))
        return std::nullopt;
    const std::vector<Pixel> way = field.land->passagesFor(body).wayBetween(
        cornerOfBody(body, unit.at()), cornerOfBody(body, goal));
    if (std::ssize(way) < patchesAhead)
        return std::nullopt;
    const auto stopAt = [&](int patch) { return way[patch - 1].moved(body.left, body.top); };
    for (int patch = std::min<int>(mostPatchesAhead, std::ssize(way)); patch > patchesAhead;
         --patch) {
        if (field.land->bearsAllTheWay(body, unit.at(), stopAt(patch)))
            return stopAt(patch);
    }
    return stopAt(patchesAhead);
}

template <class Counts>
Detour searchDetour(const Field& field, const Unit& unit, const Bounds& goal, Effort effort,
                    Counts counts)
{
    const Box& body = field.of(unit).body;
    const Pixel from = unit.at();
    const Pixel ahead = pixelTowards(from, goal.middle(), lookAhead + effort.margin);
    DetourQuery query{.body = body,
                      .from = from,
                      .goal = goal,
                      .window = boundsBetween(from, ahead).grown(effort.margin),
                      .mostBendsTried = effort.bends};
    field.forEachIn(query.window.grown(tilePixels), [&](const Unit& other) {
        if (counts(other) && isInTheWay(field, unit, other))
            query.obstacles.push_back(other.box.barredTo(body));
    });
    return planDetour(*field.land, query);
}

} // namespace

bool isInTheWay(const Field& field, const Unit& walker, const Unit& other)
{
    // Those that overlap already may part.
    return !other.box.overlaps(walker.box) && field.takesUpGround(other)
           && field.takesUpGround(walker);
}

bool canGetTo(const Field& field, const Unit& unit, Pixel place)
{
    const Box& body = field.of(unit).body;
    return unit.flies
           || (field.land->bears(bodyAt(body, place))
               && field.land->passagesFor(body).areJoined(cornerOfBody(body, unit.at()),
                                                          cornerOfBody(body, place)));
}

Pixel nearestReachable(const Field& field, const Unit& unit, Pixel place)
{
    const Box& body = field.of(unit).body;
    if (unit.flies || field.land->bearsAllTheWay(body, unit.at(), place)
        || canGetTo(field, unit, place))
        return place;
    const auto nearest = field.land->passagesFor(body).nearestTo(cornerOfBody(body, place),
                                                                 cornerOfBody(body, unit.at()));
    return nearest ? nearest->moved(body.left, body.top) : unit.at();
}

Bounds arrivalOf(const Field& field, const Unit& unit)
{
    const Pixel goal = *unit.travel.goal;
    const Unit* quarry = field.find(unit.travel.quarry);
    if (!quarry || unit.flies || unit.travel.resigned)
        return boundsBetween(goal, goal);
    return bodyAt(field.of(*quarry).body, goal).barredTo(field.of(unit).body).grown(1);
}

bool planRoute(const Field& field, Unit& unit, Wariness wariness)
{
    Travel& travel = unit.travel;
    travel.plannedAt = field.frame;
    travel.replanAt = field.frame + framesBetweenPlans;
    travel.sidles = false;
    if (!field.land->bears(unit.box)) {
        // It stands where it cannot, so it makes for the nearest ground.
        const Pixel shore = nearestReachable(field, unit, unit.at());
        travel.bends = shore == unit.at() ? Bends() : Bends{shore};
        return false;
    }
    const Pixel reachable = nearestReachable(field, unit, *travel.goal);
    if (!arrivalOf(field, unit).holds(reachable)) {
        travel.resigned = true;
        travel.goal = reachable;
    }
    const std::optional<Pixel> stop = stopOnTheWay(field, unit, reachable);
    const Bounds goal = stop ? boundsBetween(*stop, *stop) : arrivalOf(field, unit);
    const bool isInCrowd = wariness.ofAll || (travel.quarry && !stop);
    Detour way =
        searchDetour(field, unit, goal, isInCrowd ? inCrowds : onTheMarch, [&](const Unit& other) {
            return (!other.isMoving() || wariness.ofAll || other.self == wariness.of)
                   && !(stop && other.box.barredTo(field.of(unit).body).holds(*stop));
        });
    const auto isWall = [&](const Unit& other) {
        return !field.of(other).is(UnitFlag::Moves)
               && !other.box.barredTo(field.of(unit).body).holds(goal.middle());
    };
    if (!way.arrives && !wariness.ofAll
        && !searchDetour(field, unit, goal,
                         {isInCrowd ? inCrowds.margin : onTheMarch.margin, onTheMarch.bends},
                         isWall)
                .arrives) {
        if (Detour wide = searchDetour(field, unit, goal, roundBuildings, isWall); wide.arrives) {
            way = std::move(wide);
            travel.replanAt = INT_MAX;
        }
    }
    travel.bends = std::move(way.bends);
    return way.arrives;
}

} // namespace sortie::starcraft
