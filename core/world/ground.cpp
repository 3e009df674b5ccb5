#include "core/world/ground.h"

#include "core/world/compass.h"

#include <algorithm>
#include <limits>

namespace sortie {
namespace {

constexpr std::array zoneKinds{ZoneKind::Normal, ZoneKind::Crusher, ZoneKind::Destroyer,
                               ZoneKind::Water};

Ground::Patch readPatch(const Rules& rules, Land land, Ground::Obstacle obstacle)
{
    Ground::Patch patch{.land = land, .obstacle = obstacle};
    patch.passableBy = 1U << static_cast<int>(Locomotion::Winged);
    if (obstacle != Ground::Obstacle::None)
        return patch;
    for (const auto way :
         {Locomotion::Foot, Locomotion::Track, Locomotion::Wheel, Locomotion::Float}) {
        if (rules.speedPercent(land, way) > 0)
            patch.passableBy |= 1U << static_cast<int>(way);
    }
    return patch;
}

Ground::Obstacle wallAt(const Rules& rules, const TileGrid* overlays, Cell cell)
{
    const Tile tile = overlays ? overlays->at(cell) : Tile{};
    const OverlayType* overlay = tile.isEmpty() ? nullptr : rules.findOverlay(tile.set);
    if (!overlay || overlay->kind != OverlayKind::Wall)
        return Ground::Obstacle::None;
    return overlay->crushable ? Ground::Obstacle::CrushableWall : Ground::Obstacle::Wall;
}

bool belongsToZones(const Ground::Patch& patch, ZoneKind kind)
{
    const Locomotion way = kind == ZoneKind::Water ? Locomotion::Float : Locomotion::Track;
    switch (patch.obstacle) {
    case Ground::Obstacle::None:
        return (patch.passableBy >> static_cast<int>(way) & 1U) != 0;
    case Ground::Obstacle::CrushableWall:
        return kind == ZoneKind::Crusher || kind == ZoneKind::Destroyer;
    case Ground::Obstacle::Wall:
        return kind == ZoneKind::Destroyer;
    case Ground::Obstacle::Scenery:
        break;
    }
    return false;
}

/// The zone of a cell that has just opened or closed, when its neighbours show that no zones join
/// or part by that.
std::optional<ZoneId> zoneAfterChange(const Ground& ground, Cell cell, ZoneKind kind)
{
    const bool open = ground.bounds().contains(cell) && belongsToZones(ground.at(cell), kind);
    if (open == (ground.zoneAt(cell, kind) != noZone))
        return ground.zoneAt(cell, kind);
    ZoneId beside = noZone;
    int runs = 0;
    for (int direction = 0; direction < 8; ++direction) {
        const ZoneId zone = ground.zoneAt(neighbourOf(cell, direction), kind);
        runs += zone != noZone && ground.zoneAt(neighbourOf(cell, direction + 1), kind) == noZone
                    ? 1
                    : 0;
        beside = zone != noZone && direction % 2 == 0 ? zone : beside;
    }
    if (runs > 1 || (open && beside == noZone))
        return std::nullopt;
    return open ? beside : noZone;
}

const TileGrid* overlayTilesOf(const Rules& rules, const Floor& floor)
{
    const Layer* layer = rules.has(Feature::Templates) ? floor.layers.find(overlayLayer) : nullptr;
    return layer ? &layer->tiles : nullptr;
}

} // namespace

ZoneKind zoneKindOf(const ObjectType& type, const Rules& rules)
{
    if (type.kind == ObjectKind::Ship || type.has(Trait::OnWater))
        return ZoneKind::Water;
    if (type.primary && rules.weapon(*type.primary).warhead.hurtsWalls)
        return ZoneKind::Destroyer;
    return type.has(Trait::Crusher) ? ZoneKind::Crusher : ZoneKind::Normal;
}

Ground::Ground(const Scenario& scenario, const Rules& rules, const Floor& floor)
    : m_theater(scenario.theater), m_bounds(floor.bounds.intersected(floor.rect())),
      m_patches(floor.width, floor.height)
{
    const TileGrid* overlays = overlayTilesOf(rules, floor);
    floor.rect().forEachCell([&](Cell cell) {
        m_patches.edit(cell) =
            readPatch(rules, rules.landAt(floor, cell, m_theater), wallAt(rules, overlays, cell));
    });
    for (const PlacedObject& object : scenario.objects) {
        const ObjectType* type = object.floor == floor.id ? rules.findType(object.type) : nullptr;
        if (!type || type->kind != ObjectKind::Terrain)
            continue;
        for (const Cell offset : type->footprint) {
            const Cell cell = object.cell().moved(offset.x, offset.y);
            if (m_patches.contains(cell))
                m_patches.edit(cell) = readPatch(rules, at(cell).land, Obstacle::Scenery);
        }
    }
    drawZones();
}

void Ground::refresh(const Rules& rules, const Floor& floor, CellRect cells)
{
    const TileGrid* overlays = overlayTilesOf(rules, floor);
    bool zonesChange = false;
    cells.intersected(rect()).forEachCell([&](Cell cell) {
        const Patch old = at(cell);
        const Obstacle obstacle =
            old.obstacle == Obstacle::Scenery ? old.obstacle : wallAt(rules, overlays, cell);
        const Patch patch = readPatch(rules, rules.landAt(floor, cell, m_theater), obstacle);
        if (patch == old)
            return;
        m_patches.edit(cell) = patch;
        for (const ZoneKind kind : zoneKinds) {
            const auto zone = zoneAfterChange(*this, cell, kind);
            zonesChange |= !zone;
            if (zone && zone != zoneAt(cell, kind))
                m_zones.edit(cell)[static_cast<size_t>(kind)] =
                    static_cast<std::uint16_t>(zone->value);
        }
    });
    if (zonesChange)
        drawZones();
}

void Ground::clearScenery(const Rules& rules, const Floor& floor, Cell cell)
{
    if (at(cell).obstacle != Obstacle::Scenery)
        return;
    m_patches.edit(cell).obstacle = Obstacle::None;
    refresh(rules, floor, rectOf(cell));
}

void Ground::drawZones()
{
    m_zones = {rect().width, rect().height};
    for (const ZoneKind kind : zoneKinds) {
        std::uint16_t zone = 0;
        m_bounds.forEachCell([&](Cell cell) {
            if (zoneAt(cell, kind) != noZone || !belongsToZones(at(cell), kind))
                return;
            if (zone < std::numeric_limits<std::uint16_t>::max())
                ++zone;
            drawZone(cell, kind, zone);
        });
    }
}

void Ground::drawZone(Cell start, ZoneKind kind, std::uint16_t zone)
{
    const auto isOpen = [&](Cell cell) {
        return m_bounds.contains(cell) && zoneAt(cell, kind) == noZone
               && belongsToZones(at(cell), kind);
    };
    std::vector<Cell> seeds{start};
    while (!seeds.empty()) {
        const Cell seed = seeds.back();
        seeds.pop_back();
        if (!isOpen(seed))
            continue;
        int west = seed.x;
        int east = seed.x;
        while (isOpen({west - 1, seed.y}))
            --west;
        while (isOpen({east + 1, seed.y}))
            ++east;
        auto* run = &m_zones.edit({west, seed.y});
        for (int x = 0; x <= east - west; ++x)
            run[x][static_cast<size_t>(kind)] = zone;

        // As in the game, a corner joins two cells only when it is met going westward.
        for (const int y : {seed.y - 1, seed.y + 1}) {
            bool inRun = false;
            for (int x = west - 1; x <= east; ++x) {
                const bool open = isOpen({x, y});
                if (open && !inRun)
                    seeds.push_back({x, y});
                inRun = open;
            }
        }
    }
}

} // namespace sortie
