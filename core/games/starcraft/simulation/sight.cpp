#include "core/games/starcraft/simulation/sight.h"

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr int framesOfMemory = 100;
constexpr int framesBetweenDetections = 30;
constexpr int widestSight = 11;
constexpr int detectionOfBuildings = 7;

constexpr int discSide = 2 * widestSight + 3;

/// A tile of a disc, and the two nearer ones through which it can be seen.
struct Ray {
    Cell offset;
    int own = 0;
    int throughA = 0;
    int throughB = 0;
};

int indexInDisc(Cell offset)
{
    return (offset.y + discSide / 2) * discSide + offset.x + discSide / 2;
}

std::vector<Ray> raysOfDisc(int tiles)
{
    const int radius = tiles + 1;
    std::vector<Ray> rays;
    rectOf(Cell{}).grown(radius).forEachCell([&](Cell offset) {
        const int dx = std::abs(offset.x);
        const int dy = std::abs(offset.y);
        if (dx * dx + dy * dy > radius * (radius + 1))
            return;
        const Cell back{std::clamp(-offset.x, -1, 1), std::clamp(-offset.y, -1, 1)};
        const Cell straight = offset.moved(dx >= dy ? back.x : 0, dy >= dx ? back.y : 0);
        rays.push_back({offset, indexInDisc(offset), indexInDisc(offset.moved(back.x, back.y)),
                        indexInDisc(straight)});
    });
    std::ranges::stable_sort(rays, {}, [](const Ray& ray) { return stepsBetween({}, ray.offset); });
    return rays;
}

const std::vector<Ray>& discOf(int tiles)
{
    static const auto discs = [] {
        std::array<std::vector<Ray>, widestSight + 1> all;
        for (int each = 0; each <= widestSight; ++each)
            all[each] = raysOfDisc(each);
        return all;
    }();
    return discs[std::clamp(tiles, 0, widestSight)];
}

int sightOf(const Field& field, const Unit& unit)
{
    constexpr int ofUnfinished = 4;
    return !unit.isFinished ? ofUnfinished : std::max(field.of(unit).sight, unit.gain.sight);
}

} // namespace

void reveal(Field& field, Pixel place, int tiles, Players to, bool fromTheAir)
{
    const CellRect map = field.land->facts().rect();
    const int level = fromTheAir ? Landscape::blocksAllSight : field.land->heightAt(place);
    const Cell centre = place.tile();
    const auto look = static_cast<std::uint16_t>((tiles * 4 + level) << 8 | (to & 0xFF));
    if (!map.contains(centre)
        || std::exchange(field.lastLooks[centre.y * map.width + centre.x], look) == look)
        return;
    std::array<bool, size_t{discSide} * discSide> letsThrough{};
    letsThrough[indexInDisc({})] = true;
    for (const Ray& ray : discOf(tiles)) {
        const Cell tile = centre.moved(ray.offset.x, ray.offset.y);
        if (!map.contains(tile) || (!letsThrough[ray.throughA] && !letsThrough[ray.throughB]))
            continue;
        field.seenBy[tile.y * map.width + tile.x] |= static_cast<std::uint8_t>(to);
        letsThrough[ray.own] |= field.land->sightLevelOf(tile) <= level;
    }
}

void lookRound(Field& field, const Unit& unit)
{
    if (unit.owner.value < triggerPlayerCount)
        reveal(field, unit.at(), sightOf(field, unit),
               field.seats[unit.owner.value].sharesSightWith, unit.flies);
}

void detect(const Field& field, Unit& hidden)
{
    Players players = field.seats[hidden.owner.value].sharesSightWith;
    field.forEachIn(hidden.box.grown(widestSight * tilePixels), [&](const Unit& other) {
        const UnitFigures& type = field.of(other);
        if (!type.is(UnitFlag::Detector) || !other.isFinished || other.isOff || other.isIllusion)
            return;
        const int tiles =
            type.is(UnitFlag::Building) ? detectionOfBuildings : sightOf(field, other);
        if (gapBetween(other.box, hidden.box) <= tiles * tilePixels)
            players |= field.seats[other.owner.value].sharesSightWith;
    });
    hidden.seenThroughBy = players;
}

void refreshSight(Field& field)
{
    const bool forgets = field.frame % framesOfMemory == 0;
    if (forgets) {
        std::ranges::fill(field.seenBy, 0);
        std::ranges::fill(field.lastLooks, 0);
    }
    for (int position = field.frame % framesBetweenDetections; position < std::ssize(field.units);
         position += framesBetweenDetections) {
        if (Unit& unit = field.units[position]; unit.isOnMap() && unit.isHidden())
            detect(field, unit);
    }
    for (size_t position = 0; forgets && position < field.units.size(); ++position) {
        if (field.units[position].isOnMap())
            lookRound(field, field.units[position]);
    }
}

bool isExposedTo(const Unit& unit, HouseId player)
{
    return !unit.isHidden() || (unit.seenThroughBy & bitOf(player)) != 0;
}

bool isSeenBy(const Field& field, const Unit& unit, HouseId player)
{
    if (!isExposedTo(unit, player))
        return false;
    const Bounds& map = field.land->bounds();
    const Cell first = map.nearestTo({unit.box.left, unit.box.top}).tile();
    const Cell last = map.nearestTo({unit.box.right, unit.box.bottom}).tile();
    const int across = field.land->facts().rect().width;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if ((field.seenBy[y * across + x] & bitOf(player)) != 0)
                return true;
        }
    }
    return false;
}

} // namespace sortie::starcraft
