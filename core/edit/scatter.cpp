#include "core/edit/scatter.h"

#include "core/edit/objects.h"
#include "core/model/references.h"

#include <QRandomGenerator>

#include <cmath>
#include <numbers>
#include <set>

namespace sortie {
namespace {

/// From 0 to 1, and always the same for one place and purpose.
double chanceAt(Cell cell, size_t seed, quint32 purpose)
{
    const quint32 words[] = {static_cast<quint32>(cell.x), static_cast<quint32>(cell.y),
                             static_cast<quint32>(seed), purpose};
    return QRandomGenerator(words).generateDouble();
}

std::set<Cell> cellsUnderObjects(const Scenario& scenario, const Rules& rules, FloorId floor,
                                 bool withUnits)
{
    std::set<Cell> taken;
    for (const PlacedObject& object : scenario.objects) {
        const ObjectType* type = object.floor == floor ? rules.findType(object.type) : nullptr;
        if (type && type->isMobile() && withUnits)
            taken.insert(object.cell());
        for (const Cell part : type && !type->isMobile() ? type->footprint : std::vector<Cell>())
            taken.insert(object.cell().moved(part.x, part.y));
    }
    return taken;
}

/// Roads have clear verges, which stay free.
bool isBare(const Scenario& scenario, const Rules& rules, const Floor& floor, Cell cell)
{
    if (!floor.rect().contains(cell))
        return false;
    return std::ranges::all_of(floor.layers, [&](const Layer& layer) {
        const Tile tile = layer.tiles.at(cell);
        if (rules.has(Feature::Templates) && layer.id == overlayLayer)
            return tile.isEmpty();
        const TileSet* set = tile.isEmpty() ? nullptr : rules.findTileSet(tile.set);
        return rules.landOf(tile, scenario.theater) == Land::Clear
               && (!set || set->lands.size() <= 1);
    });
}

} // namespace

Cells discAround(Cell centre, int radius)
{
    Cells cells = cellsIn(rectOf(centre).grown(radius));
    std::erase_if(cells, [&](Cell cell) {
        return std::hypot(cell.x - centre.x, cell.y - centre.y) > radius + 0.3;
    });
    return cells;
}

Cells raggedDiscAround(Cell centre, int radius, size_t seed)
{
    Cells cells = cellsIn(rectOf(centre).grown(radius * 3 / 2 + 1));
    std::erase_if(cells, [&](Cell cell) {
        const double angle = std::atan2(cell.y - centre.y, cell.x - centre.x);
        double rim = radius + 0.3 + 1.2 * (chanceAt(cell, seed, 0) - 0.5);
        for (const int waves : {2, 3, 5})
            rim += 0.3 * radius / waves
                   * std::sin(waves * angle + 2 * std::numbers::pi * chanceAt({waves, 0}, seed, 1));
        return cell != centre && std::hypot(cell.x - centre.x, cell.y - centre.y) > rim;
    });
    return cells;
}

void scatterObjects(Scenario& scenario, const Rules& rules, FloorId floor,
                    const Scattering& scattering, std::span<const Cell> cells)
{
    std::set<Cell> taken = cellsUnderObjects(scenario, rules, floor, true);
    for (const Cell cell : cells) {
        if (scattering.species.empty()
            || chanceAt(cell, scattering.seed, 0) * 100 >= scattering.percent)
            continue;
        const auto drawn = static_cast<size_t>(chanceAt(cell, scattering.seed, 1)
                                               * static_cast<double>(scattering.species.size()));
        const ObjectType* type = rules.findType(scattering.species[drawn]);
        if (!type || type->footprint.empty())
            continue;
        const Cell stem = type->footprint[type->footprint.size() / 2];
        const Cell corner = cell.moved(-stem.x, -stem.y);
        Cells filled;
        for (const Cell part : type->footprint)
            filled.push_back(corner.moved(part.x, part.y));
        // The game's files hold one piece of scenery for each top-left cell.
        const auto startsThere = [&](const PlacedObject& other) {
            return other.floor == floor && other.cell() == corner;
        };
        if (!scenario.floors[floor].rect().contains(corner)
            || std::ranges::any_of(filled,
                                   [&](Cell each) {
                                       return taken.contains(each)
                                              || !isBare(scenario, rules, scenario.floors[floor],
                                                         each);
                                   })
            || std::ranges::any_of(scenario.objects, startsThere))
            continue;
        taken.insert(filled.begin(), filled.end());
        scenario.objects.add({.type = type->name, .floor = floor, .position = centreOf(corner)});
    }
}

void thinOutObjects(Scenario& scenario, const Rules& rules, FloorId floor,
                    const Scattering& scattering, std::span<const Cell> cells)
{
    std::vector<ElementRef> doomed;
    for (const PlacedObject& object : scenario.objects) {
        const ObjectType* type = rules.findType(object.type);
        if (object.floor != floor || !type || type->footprint.empty()
            || std::ranges::count(scattering.species, object.type) == 0)
            continue;
        const Cell stem = type->footprint[type->footprint.size() / 2];
        const Cell cell = object.cell().moved(stem.x, stem.y);
        if (std::ranges::count(cells, cell) > 0
            && chanceAt(cell, scattering.seed, 0) * 100 < std::max(scattering.percent, 50))
            doomed.emplace_back(object.id);
    }
    if (!doomed.empty())
        removeElements(scenario, doomed);
}

void layOreField(Scenario& scenario, const Rules& rules, Cell centre, int radius, Deposit deposit,
                 size_t seed)
{
    const Floor floor = scenario.firstFloor();
    const std::set<Cell> taken = cellsUnderObjects(scenario, rules, floor.id, false);
    const Cells core =
        deposit == Deposit::Mixed ? raggedDiscAround(centre, radius / 3, seed + 1) : Cells();
    for (const Cell cell : raggedDiscAround(centre, radius, seed)) {
        const OverlayKind kind = deposit == Deposit::Gems || std::ranges::count(core, cell) > 0
                                     ? OverlayKind::Gems
                                     : OverlayKind::Ore;
        const auto overlay = std::ranges::find(rules.overlays, kind, &OverlayType::kind);
        if (overlay != rules.overlays.end() && !taken.contains(cell) && floor.bounds.contains(cell)
            && isBare(scenario, rules, floor, cell))
            scenario.floors.edit(floor.id).layers.edit(overlayLayer).tiles.set(cell, {overlay->id});
    }
}

} // namespace sortie
