#include "core/games/starcraft/simulation/routes.h"

#include "core/games/starcraft/simulation/passages.h"

namespace sortie::starcraft {
namespace {

/// The game's figure: it heads for the middle of the patch after the next.
constexpr int patchesAhead = 2;

// Sortie's own figures, which bound the work of one search.
constexpr int lookAhead = 384;
constexpr int shortWay = 192;
/// Of units that can move. It meets the others later, if they are still there.
constexpr size_t mostNeighbours = 16;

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

/// The patches that are still before it, the last being the goal's.
QList<PatchId> patchesLeft(const Field& field, Unit& unit, Pixel goal)
{
    const Box& body = field.of(unit).body;
    if (lengthBetween(unit.at(), goal) < shortWay
        && field.land->bearsAllTheWay(body, unit.at(), goal))
        return {};
    const Passages& passages = field.land->passagesFor(body);
    const Pixel from = cornerOfBody(body, unit.at());
    QList<PatchId>& patches = unit.travel.patches;
    if (!patches.contains(passages.patchUnder(from)))
        patches = passages.wayBetween(from, cornerOfBody(body, goal));
    return patches.mid(patches.indexOf(passages.patchUnder(from)) + 1);
}

/// Ends it at the first bend that lies in one of those patches.
void endOnEntering(Bends& bends, const QList<PatchId>& patches, const Field& field, const Box& body)
{
    const Passages& passages = field.land->passagesFor(body);
    const auto inside = std::find_if(bends.rbegin(), bends.rend(), [&](Pixel bend) {
        return patches.contains(passages.patchUnder(cornerOfBody(body, bend)));
    });
    if (inside != bends.rend())
        bends.erase(bends.begin(), inside.base() - 1);
}

/// The search among what never moves, and the units that may be added to it, nearest first.
struct Surroundings {
    DetourQuery query;
    std::vector<std::pair<int, size_t>> neighbours{}; ///< How far, and where in Field::units.
};

template <class Counts>
Surroundings survey(const Field& field, const Unit& unit, const Bounds& goal, Effort effort,
                    Counts counts)
{
    const Box& body = field.of(unit).body;
    const Pixel from = unit.at();
    const Pixel ahead = pixelTowards(from, goal.middle(), lookAhead + effort.margin);
    Surroundings near{{.body = body,
                       .from = from,
                       .goal = goal,
                       .window = boundsBetween(from, ahead).grown(effort.margin),
                       .mostBendsTried = effort.bends}};
    field.forEachIn(near.query.window.grown(tilePixels), [&](const Unit& other) {
        if (!counts(other) || !isInTheWay(field, unit, other))
            return;
        if (field.of(other).is(UnitFlag::Moves))
            near.neighbours.emplace_back(lengthBetween(from, other.at()), other.self.position);
        else
            near.query.obstacles.push_back(other.box.barredTo(body));
    });
    if (near.neighbours.size() > mostNeighbours) {
        std::ranges::nth_element(near.neighbours, near.neighbours.begin() + mostNeighbours);
        near.neighbours.resize(mostNeighbours);
    }
    std::ranges::sort(near.neighbours);
    return near;
}

/// Round those that stand, and if that fails, widely round buildings alone.
Detour findWay(const Field& field, const Unit& unit, const Bounds& goal, Wariness wariness,
               bool isOnlyAStop)
{
    const Box& body = field.of(unit).body;
    const auto coversGoal = [&](const Unit& other) {
        return other.box.barredTo(body).holds(goal.middle());
    };
    const Effort effort =
        wariness.ofAll || (unit.travel.quarry && !isOnlyAStop) ? inCrowds : onTheMarch;
    auto [query, neighbours] = survey(field, unit, goal, effort, [&](const Unit& other) {
        return (!other.isMoving() || wariness.ofAll || other.self == wariness.of)
               && !(isOnlyAStop && coversGoal(other));
    });
    for (const auto& [length, position] : neighbours)
        query.obstacles.push_back(field.units[position].box.barredTo(body));
    Detour way = planDetour(*field.land, query);
    if (way.arrives || wariness.ofAll)
        return way;

    query.obstacles.resize(query.obstacles.size() - neighbours.size());
    std::erase_if(query.obstacles, [&](const Bounds& wall) { return wall.holds(goal.middle()); });
    query.mostBendsTried = onTheMarch.bends;
    if (planDetour(*field.land, query).arrives)
        return way;
    const auto isWall = [&](const Unit& other) {
        return !field.of(other).is(UnitFlag::Moves) && !coversGoal(other);
    };
    Detour wide = planDetour(*field.land, survey(field, unit, goal, roundBuildings, isWall).query);
    return wide.arrives ? wide : way;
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
    if (unit.flies
        || (lengthBetween(unit.at(), place) < shortWay
            && field.land->bearsAllTheWay(body, unit.at(), place))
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
    travel.sidles = false;
    if (!field.land->bears(unit.box)) {
        // It stands where it cannot, so it makes for the nearest ground.
        const Pixel shore = nearestReachable(field, unit, unit.at());
        travel.bends = shore == unit.at() ? Bends() : Bends{shore};
        return false;
    }
    if (!travel.reachable
        || (!travel.patches.isEmpty() && !canGetTo(field, unit, *travel.reachable)))
        travel.reachable = nearestReachable(field, unit, *travel.goal);
    const Pixel reachable = *travel.reachable;
    if (!arrivalOf(field, unit).holds(reachable)) {
        travel.resigned = true;
        travel.goal = reachable;
    }
    const Box& body = field.of(unit).body;
    const QList<PatchId> ahead = patchesLeft(field, unit, reachable);
    Detour way;
    if (ahead.size() > patchesAhead) {
        const Pixel stop = field.land->passagesFor(body)
                               .middleOf(ahead[patchesAhead - 1])
                               .moved(body.left, body.top);
        way = findWay(field, unit, boundsBetween(stop, stop), wariness, true);
        endOnEntering(way.bends, ahead, field, body);
    } else {
        way = findWay(field, unit, arrivalOf(field, unit), wariness, false);
    }
    travel.bends = std::move(way.bends);
    return way.arrives;
}

} // namespace sortie::starcraft
