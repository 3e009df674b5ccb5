#include "core/games/starcraft/simulation/placing.h"

#include "core/games/starcraft/simulation/passages.h"

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr int farthestDisplacement = 128;
constexpr int ringSpacing = 16;
constexpr Pixel creepReach{320, 200};
/// By row of tiles from a Pylon, how many tiles across its field reaches.
constexpr std::array poweredTiles{8, 8, 7, 6, 3};

int roundedUp(int pixels)
{
    return (pixels + 7) & ~7;
}

/// The search for room round a place that is taken: ring by ring, against the clock.
class RoomSearch {
public:
    RoomSearch(const Field& field, UnitNumber type, Pixel centre, Handle mover)
        : m_field(field), m_type(field.figures[type]), m_centre(centre), m_mover(mover),
          m_map(field.land->bounds())
    {
        m_map.bottom -= tilePixels;
    }

    /// Of those that are in the way, the one farthest west.
    [[nodiscard]] const Unit* blockerAt(Pixel place) const
    {
        if (m_type.is(UnitFlag::Flat))
            return nullptr;
        return m_field.bestIn(bodyAt(m_type.body, place), [&](const Unit& other) {
            const bool blocks = m_type.is(UnitFlag::Flyer)
                                    ? other.flies && !m_field.of(other).is(UnitFlag::Flat)
                                    : m_field.takesUpGround(other);
            return blocks && other.self != m_mover ? std::optional(other.box.left) : std::nullopt;
        });
    }

    [[nodiscard]] bool isOnMap(Pixel place) const
    {
        return m_map.holds(bodyAt(m_type.body, place));
    }

    [[nodiscard]] bool hasFooting(Pixel place) const
    {
        return m_type.is(UnitFlag::Flyer) || m_field.land->bears(bodyAt(m_type.body, place));
    }

    [[nodiscard]] std::optional<Pixel> around(const Unit* blocker, int reach) const
    {
        const Box& theirs = blocker ? m_field.of(*blocker).body : Box();
        const Bounds limit = boundsBetween(m_map.nearestTo(m_centre.moved(-reach, -reach)),
                                           m_map.nearestTo(m_centre.moved(reach - 1, reach - 1)));
        int across = std::max(minitilePixels, blocker ? m_type.body.left + theirs.right + 2 : 0);
        int down = std::max(minitilePixels, blocker ? m_type.body.top + theirs.bottom + 2 : 0);
        for (;; across += ringSpacing, down += ringSpacing) {
            const Bounds wanted = bodyAt({across, down, across, down}, m_centre);
            if (wanted.grown(-1).holds(limit))
                return std::nullopt;
            const Bounds ring =
                boundsBetween(limit.nearestTo({wanted.left & ~7, wanted.top & ~7}),
                              limit.nearestTo({roundedUp(wanted.right), roundedUp(wanted.bottom)}));
            const int width = m_type.body.left + m_type.body.right + 1;
            if (const auto found = onRing(ring, across > width ? roundedUp(width) : 0))
                return found;
        }
    }

private:
    [[nodiscard]] std::optional<Pixel> onRing(const Bounds& ring, int skipped) const
    {
        const std::pair<Pixel, Cell> sides[] = {{{ring.left + skipped, ring.bottom}, {1, 0}},
                                                {{ring.right, ring.bottom}, {0, -1}},
                                                {{ring.right, ring.top}, {-1, 0}},
                                                {{ring.left, ring.top}, {0, 1}}};
        for (const auto& [start, way] : sides) {
            for (Pixel place = start; ring.holds(place);) {
                const Unit* blocker = isOnMap(place) ? blockerAt(place) : nullptr;
                if (!blocker && isOnMap(place) && hasFooting(place) && isJoined(place))
                    return place;
                const int stride = blocker ? strideRound(*blocker, place, way) : minitilePixels;
                place = place.moved(way.x * stride, way.y * stride);
            }
        }
        return std::nullopt;
    }

    /// The game pads it as if it went right or down, so going left or up it leaves its grid.
    [[nodiscard]] int strideRound(const Unit& blocker, Pixel place, Cell way) const
    {
        const Bounds clear = blocker.box.barredTo(m_type.body).grown(1);
        const int from = way.x != 0 ? place.x : place.y;
        const int to = way.x > 0   ? clear.right
                       : way.x < 0 ? clear.left
                       : way.y > 0 ? clear.bottom
                                   : clear.top;
        return std::abs(to - from) + roundedUp(to) - to;
    }

    [[nodiscard]] bool isJoined(Pixel place) const
    {
        return m_type.is(UnitFlag::Flyer) || !m_field.land->bears(squareAround(m_centre, 0))
               || m_field.land->bearsAllTheWay({}, m_centre, place)
               || m_field.land->passagesFor({}).areJoined(m_centre, place);
    }

    const Field& m_field;
    const UnitFigures& m_type;
    Pixel m_centre;
    Handle m_mover;
    Bounds m_map;
};

CellRect plotAround(const UnitFigures& type, Pixel centre)
{
    const Cell corner = centre.moved(-type.width / 2, -type.height / 2).tile();
    return {corner.x, corner.y, type.width / tilePixels, type.height / tilePixels};
}

bool isPlotFree(const Field& field, const UnitFigures& type, Pixel centre, Handle mover)
{
    bool isFree = !field.bestIn(bodyAt(type.body, centre), [&](const Unit& other) {
        return other.self != mover && field.takesUpGround(other) ? std::optional(0) : std::nullopt;
    });
    plotAround(type, centre).forEachCell([&](Cell tile) {
        isFree &= field.land->facts().isBuildable(tile);
    });
    return isFree;
}

bool hasCreepAt(const Field& field, Cell tile)
{
    const Pixel place = pixelOnMap(centreOf(tile));
    return field.land->facts().hasCreep(tile)
           || field.bestIn(squareAround(place, creepReach.x), [&](const Unit& other) {
                  const std::int64_t dx = std::int64_t{other.at().x - place.x} * creepReach.y;
                  const std::int64_t dy = std::int64_t{other.at().y - place.y} * creepReach.x;
                  constexpr std::int64_t edge = std::int64_t{creepReach.x} * creepReach.y;
                  const bool covers = field.of(other).is(UnitFlag::SpreadsCreep) && other.isFinished
                                      && dx * dx + dy * dy <= edge * edge;
                  return covers ? std::optional(0) : std::nullopt;
              });
}

bool hasPowerAt(const Field& field, HouseId owner, Pixel place)
{
    constexpr int across = poweredTiles[0] * tilePixels - 1;
    constexpr int down = static_cast<int>(poweredTiles.size()) * tilePixels - 1;
    const Bounds reach = bodyAt({across, down, across, down}, place);
    return field.bestIn(reach, [&](const Unit& other) {
        const auto tilesApart = [](int apart) {
            return (apart < 0 ? -apart - 1 : apart) / tilePixels;
        };
        const size_t row = tilesApart(place.y - other.at().y);
        const bool powers = field.of(other).role == UnitRole::Pylon && other.owner == owner
                            && other.isFinished && reach.holds(other.at())
                            && tilesApart(place.x - other.at().x) < poweredTiles.at(row);
        return powers ? std::optional(0) : std::nullopt;
    });
}

} // namespace

std::optional<Pixel> placeByTrigger(const Field& field, UnitNumber number, Pixel wanted,
                                    Handle mover)
{
    const UnitFigures& type = field.figures[number];
    const Pixel centre = field.land->bounds().roomFor(type.body).nearestTo(wanted);
    if (type.is(UnitFlag::Building)) {
        const CellRect plot = plotAround(type, centre);
        const Pixel onGrid = centreOfPlot(type, {std::max(0, plot.x), std::max(0, plot.y)});
        return type.is(UnitFlag::Flat) || isPlotFree(field, type, onGrid, mover)
                   ? std::optional(onGrid)
                   : std::nullopt;
    }
    const RoomSearch search(field, number, centre, mover);
    const Unit* blocker = search.blockerAt(centre);
    if (!blocker && search.isOnMap(centre))
        return search.hasFooting(centre) ? std::optional(centre) : std::nullopt;
    return search.around(blocker, farthestDisplacement);
}

std::optional<Pixel> placeBeside(const Field& field, UnitNumber type, const Unit& source)
{
    const RoomSearch search(field, type, source.at(), {});
    const Unit* blocker = search.blockerAt(source.at());
    if (!blocker && search.isOnMap(source.at()) && search.hasFooting(source.at()))
        return source.at();
    return search.around(blocker, farthestDisplacement);
}

Pixel centreOfPlot(const UnitFigures& type, Cell corner)
{
    return {corner.x * tilePixels + type.width / 2, corner.y * tilePixels + type.height / 2};
}

const Unit* geyserAt(const Field& field, Pixel centre)
{
    return field.bestIn(squareAround(centre, 0), [&](const Unit& other) {
        const bool isIt = field.of(other).role == UnitRole::Geyser && other.at() == centre;
        return isIt ? std::optional(0) : std::nullopt;
    });
}

bool canBuildAt(const Field& field, const Unit& worker, UnitNumber number, Pixel centre)
{
    const UnitFigures& type = field.figures[number];
    if (type.role == UnitRole::Refinery)
        return geyserAt(field, centre) != nullptr;
    bool suits = isPlotFree(field, type, centre, worker.self)
                 && (!type.is(UnitFlag::NeedsPower) || hasPowerAt(field, worker.owner, centre));
    plotAround(type, centre).forEachCell([&](Cell tile) {
        if (suits && (type.is(UnitFlag::NeedsCreep) || type.race != Race::Zerg))
            suits = hasCreepAt(field, tile) == type.is(UnitFlag::NeedsCreep);
    });
    return suits;
}

void refreshPower(Field& field)
{
    if (!std::exchange(field.isPowerStale, false))
        return;
    for (Unit& unit : field.units) {
        if (unit.self && field.of(unit).is(UnitFlag::NeedsPower))
            unit.isOff = !hasPowerAt(field, unit.owner, unit.at());
    }
}

} // namespace sortie::starcraft
