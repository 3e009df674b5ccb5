#include "editor/games/starcraft/art/relief.h"

#include "core/games/starcraft/terrain_edit/placed_doodad.h"
#include "editor/render/art.h"

#include <cmath>

namespace sortie {
namespace {

using terrain::minitilesAcross;
using terrain::minitileSpan;

/// In minitiles. With the blurring, both stay within Art::groundReach.
constexpr int tallestFace = 11;
constexpr int usualFace = 7;
constexpr int bankHeight = 4;

/// Steps lie along the cliff, so across the way from a ramp's low end to its high one.
std::int8_t stepSlantOf(const terrain::Tileset& tileset, const terrain::Doodad& doodad)
{
    const terrain::PlacedDoodad placed{{}, &doodad};
    int east = 0;
    int south = 0;
    placed.rect().forEachCell([&](Cell cell) {
        const int height = int(tileset.minitiles(placed.tileAt(cell)).tileHeight());
        const auto against = [&](Cell other) {
            return tileset.has(placed.tileAt(cell)) && placed.rect().contains(other)
                           && tileset.has(placed.tileAt(other))
                       ? int(tileset.minitiles(placed.tileAt(other)).tileHeight()) - height
                       : 0;
        };
        east += against(cell.moved(1, 0));
        south += against(cell.moved(0, 1));
    });
    return std::int8_t(east == 0 ? 0 : (east > 0) == (south > 0) ? -1 : 1);
}

/// The corners of a bridge's block are the shore at its ends.
bool isOnDeck(const terrain::Doodad& doodad, Tile tile, Point within)
{
    const float across =
        2 * float(tile.index * cellSpan + within.x) / float(doodad.width * cellSpan) - 1;
    const float down = 2 * float((tile.set - doodad.firstGroup) * cellSpan + within.y)
                           / float(doodad.height * cellSpan)
                       - 1;
    return doodad.category == "Bridges" && std::abs(across) + std::abs(down) < 0.95F;
}

} // namespace

Landform Landform::toward(const Landform& other, float share) const
{
    const auto mixed = [&](float Landform::*part) {
        return this->*part + (other.*part - this->*part) * share;
    };
    return {mixed(&Landform::wall),      mixed(&Landform::built),    mixed(&Landform::face),
            mixed(&Landform::drop),      mixed(&Landform::westward), mixed(&Landform::shadow),
            mixed(&Landform::nearShore), mixed(&Landform::slope)};
}

Relief::Minitile minitileOf(const terrain::Tileset& tileset, const Surfaces& surfaces, Tile tile,
                            Point within)
{
    const terrain::Group& group = tileset.group(tile);
    const terrain::Minitiles& facts = tileset.minitiles(tile);
    const std::uint16_t bit = terrain::Minitiles::bitAt(within);
    const bool isWalkable = (facts.walkable & bit) != 0;
    Relief::Minitile minitile{tileset.blendAt(tile, within)};
    terrain::Blend& blend = minitile.blend;
    const Surface& outer = surfaces.of(blend.outer);
    const Surface& inner = surfaces.of(blend.inner);
    const terrain::Height low = tileset.type(blend.outer).height;

    if (outer.isDeep() != inner.isDeep()) {
        // An islet may be too small to stand on.
        const float land = inner.isDeep() ? 1 - blend.innerShare : blend.innerShare;
        const bool isLand = isWalkable || (group.isJoined() && land > 0.8F);
        blend.innerShare = isLand != inner.isDeep() ? 1 : 0;
        minitile.form.wall = isLand && !isWalkable ? 1 : 0;
    } else {
        if (isWalkable && group.isJoined() && low != tileset.type(blend.inner).height)
            blend.innerShare = facts.heightAt(bit) != low ? 1 : 0;
        // What blocks the way on plain ground is a prop, or a part of that ground.
        const bool isPlain = blend.outer == blend.inner && (group.isJoined() || group.doodad);
        minitile.form.wall = isWalkable || isPlain || outer.isDeep() ? 0 : 1;
    }
    minitile.form.built = outer.isBuilt() || inner.isBuilt() ? 1 : 0;
    minitile.form.slope = isWalkable && (facts.ramp & bit) != 0 ? 1 : 0;
    const bool isDeep = surfaces.of(blend.main()).isDeep();
    minitile.form.nearShore = isDeep ? 0 : 1;
    const auto levelOf = [&](terrain::TypeId ground) {
        return std::int8_t(surfaces.of(ground).isDeep() ? -1 : int(tileset.type(ground).height));
    };
    minitile.level = levelOf(blend.main());
    if (levelOf(blend.outer) != levelOf(blend.inner))
        minitile.topLevel = std::max(levelOf(blend.outer), levelOf(blend.inner));
    if (group.hasCreep())
        blend = {Surfaces::creep, Surfaces::creep};
    else if (isWalkable && group.doodad && isOnDeck(tileset.doodads()[*group.doodad], tile, within))
        blend = {Surfaces::deck, Surfaces::deck};
    return minitile;
}

Relief::Relief(const terrain::Tileset& tileset, const Surfaces& surfaces, const TileGrid& tiles,
               CellRect cells)
{
    const CellRect wide{cells.x - 2, cells.y - Art::groundReach, cells.width + 4,
                        cells.height + 2 * Art::groundReach};
    m_rect = {wide.x * minitilesAcross, wide.y * minitilesAcross, wide.width * minitilesAcross,
              wide.height * minitilesAcross};
    m_minitiles.resize(size_t(m_rect.width) * m_rect.height);
    std::map<int, std::int8_t> slants;
    wide.forEachCell([&](Cell cell) {
        const Tile tile = tiles.at(
            {std::clamp(cell.x, 0, tiles.width() - 1), std::clamp(cell.y, 0, tiles.height() - 1)});
        const std::optional<int> doodad = tileset.group(tile).doodad;
        if (doodad && !slants.contains(*doodad))
            slants[*doodad] = stepSlantOf(tileset, tileset.doodads()[*doodad]);
        CellRect{0, 0, minitilesAcross, minitilesAcross}.forEachCell([&](Cell part) {
            const Point middle = Point{part.x * minitileSpan, part.y * minitileSpan}.moved(
                minitileSpan / 2, minitileSpan / 2);
            const Point within{cell.x < 0               ? 0
                               : cell.x < tiles.width() ? middle.x
                                                        : cellSpan - 1,
                               cell.y < 0                ? 0
                               : cell.y < tiles.height() ? middle.y
                                                         : cellSpan - 1};
            Minitile& minitile =
                edit({cell.x * minitilesAcross + part.x, cell.y * minitilesAcross + part.y});
            minitile = minitileOf(tileset, surfaces, tile, within);
            minitile.stepSlant = doodad ? slants[*doodad] : 0;
        });
    });
    raiseBanks();
    findFaces();
    castShadows();
    for (float Landform::*part : {&Landform::wall, &Landform::face, &Landform::drop,
                                  &Landform::westward, &Landform::shadow, &Landform::slope})
        blur(part, 1);
    blur(&Landform::nearShore, 3);
}

Relief::Minitile& Relief::edit(Cell minitile)
{
    const int x = std::clamp(minitile.x - m_rect.x, 0, m_rect.width - 1);
    const int y = std::clamp(minitile.y - m_rect.y, 0, m_rect.height - 1);
    return m_minitiles[size_t(y) * m_rect.width + x];
}

/// The game tells no bank from the water below it, so one is put round the land.
void Relief::raiseBanks()
{
    m_rect.forEachCell([&](Cell place) {
        Minitile& minitile = edit(place);
        if (minitile.level >= 0 || minitile.blend.outer == minitile.blend.inner)
            return;
        const auto isLand = [&](int dx, int dy) { return edit(place.moved(dx, dy)).level >= 0; };
        bool isBank =
            isLand(-1, 0) || isLand(1, 0) || isLand(0, 1) || isLand(-2, 0) || isLand(2, 0);
        for (int up = 1; up <= bankHeight; ++up)
            isBank = isBank || isLand(0, -up);
        if (isBank)
            minitile.form.wall = minitile.form.nearShore = 1;
    });
}

void Relief::findFaces()
{
    m_rect.forEachCell([&](Cell place) {
        Minitile& minitile = edit(place);
        if (minitile.form.wall == 0)
            return;
        const auto stepsToOpenGround = [&](int way) {
            int steps = 1;
            while (steps < tallestFace && edit(place.moved(0, way * steps)).form.wall > 0)
                ++steps;
            return steps;
        };
        const int up = stepsToOpenGround(-1);
        const int down = stepsToOpenGround(1);
        const Minitile& above = edit(place.moved(0, -up));
        const Minitile& below = edit(place.moved(0, down));
        const bool isUnderTop = above.form.wall == 0 && above.level == minitile.topLevel;
        const bool isOverFoot = below.form.wall == 0 && below.level < minitile.topLevel;
        const bool endsOnTop = below.form.wall == 0 && !isOverFoot;
        // At a cliff's east and west ends, the rim lies straight above the face.
        const int rim = isUnderTop ? 1 : 3;
        const int height = isUnderTop ? std::min(up + down - 1, tallestFace)
                                      : std::min(up + down - 1 - rim, usualFace);
        const int fallen = isUnderTop ? up : height + 1 - down;
        minitile.form.face = minitile.topLevel >= 0 && up > rim && fallen > 0
                                     && (isUnderTop ? !endsOnTop || down > up : isOverFoot)
                                 ? 1
                                 : 0;
        minitile.form.drop =
            std::clamp((float(fallen) - 0.5F) / float(std::max(height, 1)), 0.0F, 1.0F);
    });
    m_rect.forEachCell([&](Cell place) {
        Landform& form = edit(place).form;
        const auto dropAt = [&](int dx) {
            const Landform& other = edit(place.moved(dx, 0)).form;
            return other.wall > 0 ? other.drop : std::round(form.drop);
        };
        if (form.wall > 0)
            form.westward = std::clamp(5 * (dropAt(-2) - dropAt(2)), -1.0F, 1.0F);
    });
    // So that blurring does not lighten the foot.
    m_rect.forEachCell([&](Cell place) {
        const Landform& above = edit(place.moved(0, -1)).form;
        if (Landform& form = edit(place).form; form.wall == 0 && above.wall > 0) {
            form.drop = above.drop;
            form.face = 1.5F * above.face;
        }
    });
}

/// The sun stands in the north-west, as it does for the units.
void Relief::castShadows()
{
    m_rect.forEachCell([&](Cell place) {
        Minitile& minitile = edit(place);
        for (const Cell toSun : {Cell{-1, -1}, Cell{-2, -1}, Cell{-3, -2}}) {
            const Minitile& caster = edit(place.moved(toSun.x, toSun.y));
            const Minitile& beyond = edit(place.moved(toSun.x - 2, toSun.y - 1));
            if (caster.form.wall > 0 && (caster.form.face > 0 || beyond.level > minitile.level))
                minitile.form.shadow = 1;
        }
    });
}

void Relief::blur(float Landform::*part, int radius)
{
    std::vector<float> blurred(m_minitiles.size());
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
        float* next = blurred.data();
        m_rect.forEachCell([&](Cell place) {
            float sum = 0;
            for (int away = -radius; away <= radius; ++away)
                sum += edit(place.moved(step.x * away, step.y * away)).form.*part;
            *next++ = sum / float(2 * radius + 1);
        });
        next = blurred.data();
        for (Minitile& minitile : m_minitiles)
            minitile.form.*part = *next++;
    }
}

} // namespace sortie
