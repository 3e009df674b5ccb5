#include "core/edit/mirroring.h"

#include "core/edit/objects.h"
#include "core/edit/places.h"
#include "core/edit/story.h"
#include "core/edit/tags.h"
#include "core/model/references.h"
#include "core/rules/starts.h"

namespace sortie {
namespace {

std::set<Cell> changedCells(const TileGrid& before, const TileGrid& now)
{
    std::set<Cell> cells;
    now.changedSince(before).forEachCell([&](Cell cell) {
        if (now.at(cell) != before.at(cell))
            cells.insert(cells.end(), cell);
    });
    return cells;
}

void copyLayer(Layer& target, const GroundCopy& copy, const Mirroring& with)
{
    if (with.copyGround && target.id == terrainLayer)
        return with.copyGround(target.tiles, copy);
    for (const Cell cell : copy.cells) {
        Tile tile = copy.source.at(cell);
        if (!tile.isEmpty() && tile.set >= firstSheetSet)
            tile.flips = combinedFlips(tile.flips, copy.transform.flips);
        if (const Cell image = copy.transform(cell); !copy.kept.contains(image))
            target.tiles.set(image, tile);
    }
}

/// An object cannot be flipped either, so the cells that it fills are centred on their image.
PlacedObject imageOf(PlacedObject object, const Transform& transform, const Scenario& scenario,
                     const Rules& rules)
{
    const ObjectType* type = rules.findType(object.type);
    if (type && canTurn(*type, scenario))
        object.facing = transform(object.facing);
    CellRect filled;
    for (const Cell part : type && !type->isMobile() ? type->footprint : std::vector<Cell>())
        filled = filled.united(rectOf(object.cell().moved(part.x, part.y)));
    if (filled.isEmpty()) {
        object.position = transform(object.position);
        return object;
    }
    const CellRect image = transform(filled);
    object.position =
        object.position.moved((image.x + (image.width - filled.width) / 2 - filled.x) * cellSpan,
                              (image.y + (image.height - filled.height) / 2 - filled.y) * cellSpan);
    return object;
}

/// Where a trigger lies on a floor: its tagged cells, or its tiles with whether they are dynamic.
std::map<Cell, bool> cellsOfTrigger(const Trigger* trigger, FloorId floor)
{
    std::map<Cell, bool> cells;
    if (const auto* event = trigger ? trigger->as<EventTrigger>() : nullptr;
        event && event->floor == floor) {
        for (const Cell cell : event->cells)
            cells.emplace(cell, false);
    } else if (const auto* tiles = trigger ? trigger->as<TileTriggerData>() : nullptr) {
        for (const TilePlace& place : tiles->places) {
            if (place.floor == floor)
                cells.emplace(place.cell, place.dynamic);
        }
    }
    return cells;
}

/// Repeats one edit in one copy.
class Reflection {
public:
    Reflection(Scenario& result, const Scenario& before, const Scenario& edited, FloorId floor,
               Transform transform, bool hasTurns, const Mirroring& with)
        : m_result(result), m_before(before), m_edited(edited), m_floor(floor),
          m_transform(transform), m_hasTurns(hasTurns), m_with(with)
    {
    }

    void apply()
    {
        reflectLayers();
        reflectRows(&Scenario::objects);
        reflectRows(&Scenario::waypoints);
        reflectRows(&Scenario::regions);
        for (const TriggerId id : m_edited.triggers.changedSince(m_before.triggers)) {
            if (m_edited.triggers.contains(id))
                reflectCellsOf(m_edited.triggers[id]);
        }
    }

private:
    [[nodiscard]] bool isOnFloor(Cell cell) const
    {
        return m_edited.floors[m_floor].rect().contains(cell);
    }

    void reflectLayers()
    {
        for (const Layer& layer : m_edited.floors[m_floor].layers) {
            const Layer* old = m_before.floors[m_floor].layers.find(layer.id);
            const std::set<Cell> cells =
                old ? changedCells(old->tiles, layer.tiles) : std::set<Cell>();
            if (!cells.empty())
                copyLayer(m_result.floors.edit(m_floor).layers.edit(layer.id),
                          {m_with.rules, m_edited.theater, old->tiles, layer.tiles, cells, cells,
                           m_transform},
                          m_with);
        }
    }

    // For each kind of row: its image, whether two stand for each other, and adding and moving one.

    [[nodiscard]] PlacedObject image(const PlacedObject& object) const
    {
        return imageOf(object, m_transform, m_edited, m_with.rules);
    }

    [[nodiscard]] Waypoint image(Waypoint waypoint) const
    {
        waypoint.cell = m_transform(waypoint.cell);
        return waypoint;
    }

    [[nodiscard]] Region image(Region region) const
    {
        region.area = m_transform(region.area);
        return region;
    }

    [[nodiscard]] bool areTwins(const PlacedObject& a, const PlacedObject& b) const
    {
        // A turn cannot centre an oblong exactly.
        const ObjectType* type = a.type == b.type ? m_with.rules.findType(a.type) : nullptr;
        const bool isRounded = type && type->footprint.size() > 1 && m_hasTurns;
        return a.type == b.type
               && isWithin(a.position, b.position, isRounded ? cellSpan * 3 / 2 : 0);
    }

    [[nodiscard]] bool areTwins(const Waypoint& a, const Waypoint& b) const
    {
        return a.cell == b.cell && isStart(m_edited, a.id) == isStart(m_edited, b.id);
    }
    [[nodiscard]] static bool areTwins(const Region& a, const Region& b)
    {
        return a.area == b.area;
    }

    void add(PlacedObject object)
    {
        object.name = {};
        if (isOnFloor(object.cell()))
            m_result.objects.add(std::move(object));
    }

    void add(const Waypoint& waypoint)
    {
        const Result<WaypointId> plain = freeWaypoint(m_result, m_with.rules);
        const std::optional<WaypointId> id = isStart(m_edited, waypoint.id) ? freeStart(m_result)
                                             : plain                        ? std::optional(*plain)
                                                                            : std::nullopt;
        const bool isHome = waypoint.id == homeWaypoint && m_edited.has(Feature::HomeWaypoint);
        if (id && !isHome && isOnFloor(waypoint.cell))
            putWaypoint(m_result, *id, m_floor, waypoint.cell);
    }

    void add(const Region& region) { addRegion(m_result, m_floor, region.area); }

    void follow(PlacedObject& twin, const PlacedObject& wanted) const
    {
        twin.facing = wanted.facing;
        twin.position = isOnFloor(wanted.cell()) ? wanted.position : twin.position;
    }

    void follow(Waypoint& twin, const Waypoint& wanted) const
    {
        twin.cell = isOnFloor(wanted.cell) ? wanted.cell : twin.cell;
    }
    static void follow(Region& twin, const Region& wanted) { twin.area = wanted.area; }

    template <class Row>
    void reflectRows(Table<Row> Scenario::*table)
    {
        const auto changed = (m_edited.*table).changedSince(m_before.*table);
        const auto twinIn = [&](const Table<Row>& rows, const Row& row) -> const Row* {
            const Row wanted = image(row);
            const auto found = std::ranges::find_if(rows, [&](const Row& other) {
                return other.floor == m_floor && areTwins(wanted, other);
            });
            return found == rows.end() ? nullptr : &*found;
        };
        std::vector<ElementRef> doomed;
        for (const auto id : changed) {
            const Row* old = (m_before.*table).find(id);
            const Row* now = (m_edited.*table).find(id);
            if ((old ? old : now)->floor != m_floor)
                continue;
            const Row* twin = old ? twinIn(m_before.*table, *old) : twinIn(m_result.*table, *now);
            if (!old && !twin)
                add(image(*now));
            if (!old || !twin || std::ranges::count(changed, twin->id) > 0
                || !(m_result.*table).contains(twin->id))
                continue;
            if (now)
                follow((m_result.*table).edit(twin->id), image(*now));
            else
                doomed.emplace_back(twin->id);
        }
        if (!doomed.empty())
            removeElements(m_result, doomed);
    }

    void reflectCellsOf(const Trigger& trigger)
    {
        const std::map<Cell, bool> before =
            cellsOfTrigger(m_before.triggers.find(trigger.id), m_floor);
        const std::map<Cell, bool> now = cellsOfTrigger(&trigger, m_floor);
        const bool hasTiles = trigger.kind() == TriggerKind::Tile;
        Cells gone;
        Cells come;
        for (const auto& [cell, dynamic] : before) {
            if (const Cell twin = m_transform(cell); !now.contains(cell) && before.contains(twin))
                gone.push_back(twin);
        }
        for (const auto& [cell, dynamic] : now) {
            if (const Cell twin = m_transform(cell);
                !before.contains(cell) && !now.contains(twin) && isOnFloor(twin)) {
                come.push_back(twin);
                if (hasTiles)
                    putTriggerTile(m_result, trigger.id, m_floor, twin, dynamic);
            }
        }
        if (hasTiles) {
            for (const Cell cell : gone)
                removeTriggerTile(m_result, trigger.id, m_floor, cell);
            return;
        }
        std::erase_if(gone,
                      [&](Cell cell) { return triggerAt(m_result, m_floor, cell) != trigger.id; });
        untagCells(m_result, m_floor, gone);
        if (!come.empty())
            tagCells(m_result, trigger.id, m_floor, come);
    }

    Scenario& m_result;
    const Scenario& m_before;
    const Scenario& m_edited;
    FloorId m_floor;
    Transform m_transform;
    bool m_hasTurns; ///< Whether any copy of the symmetry swaps the axes.
    const Mirroring& m_with;
};

/// A piece of several cells goes by its middle, so that it stays whole.
Cell middleOfPiece(const Rules& rules, const Layer& layer, Cell cell)
{
    const Tile tile = layer.tiles.at(cell);
    const TileSet* set = rules.has(Feature::Templates) && layer.id == terrainLayer
                             ? rules.findTileSet(tile.set)
                             : nullptr;
    if (!set || set->lands.size() <= 1)
        return cell;
    return cell.moved(set->width / 2 - tile.index % set->width,
                      set->height / 2 - tile.index / set->width);
}

template <class Test>
void clearWhere(Scenario& scenario, FloorId floor, const Rules& rules, Test isMeant)
{
    const Floor old = scenario.floors[floor];
    for (const Layer& layer : old.layers) {
        Cells cells = cellsIn(old.rect());
        std::erase_if(cells,
                      [&](Cell cell) { return !isMeant(middleOfPiece(rules, layer, cell)); });
        eraseTiles(scenario, {floor, layer.id}, cells);
    }
    for (const Trigger& trigger : Table<Trigger>(scenario.triggers)) {
        for (const auto& [cell, dynamic] : cellsOfTrigger(&trigger, floor)) {
            if (isMeant(cell) && trigger.kind() == TriggerKind::Tile)
                removeTriggerTile(scenario, trigger.id, floor, cell);
            else if (isMeant(cell))
                untagCells(scenario, floor, Cells{cell});
        }
    }
    std::vector<ElementRef> doomed;
    for (const PlacedObject& object : scenario.objects) {
        const ObjectType* type = rules.findType(object.type);
        const Cell part =
            type && !type->footprint.empty() ? type->footprint[type->footprint.size() / 2] : Cell{};
        if (object.floor == floor && object.id != scenario.definitions.hero.object
            && isMeant(object.cell().moved(part.x, part.y)))
            doomed.emplace_back(object.id);
    }
    for (const Waypoint& waypoint : scenario.waypoints) {
        if (isStart(scenario, waypoint.id) && isMeant(waypoint.cell))
            doomed.emplace_back(waypoint.id);
    }
    removeElements(scenario, doomed);
}

} // namespace

void mirrorChanges(Scenario& edited, const Scenario& before, FloorId floor, Symmetry symmetry,
                   const Mirroring& with)
{
    if (!before.floors.contains(floor) || !edited.floors.contains(floor))
        return;
    const Scenario plain = edited;
    const std::vector<Transform> copies = copiesOf(symmetry, before.floors[floor].bounds);
    const bool hasTurns = std::ranges::any_of(copies, &Transform::swapsAxes);
    for (const Transform& copy : copies)
        Reflection(edited, before, plain, floor, copy, hasTurns, with).apply();
}

void copyPartOntoRest(Scenario& scenario, FloorId floor, Symmetry symmetry, Cell picked,
                      const Mirroring& with)
{
    const CellRect bounds = scenario.floors[floor].bounds;
    const CellRect all = scenario.floors[floor].rect();
    const SymmetricPart part(symmetry, bounds, picked);
    const std::vector<Transform> copies = copiesOf(symmetry, bounds);
    const auto isCopied = [&](Cell cell) {
        return std::ranges::all_of(copies,
                                   [&](const Transform& copy) { return all.contains(copy(cell)); });
    };
    clearWhere(scenario, floor, with.rules,
               [&](Cell cell) { return !part.contains(cell) && isCopied(cell); });
    Scenario empty = scenario;
    clearWhere(empty, floor, with.rules, isCopied);
    mirrorChanges(scenario, empty, floor, symmetry, with);
}

Clip flippedClip(const Clip& clip, std::uint8_t flips, const Mirroring& with)
{
    const Transform transform{flips, clip.area, {}};
    Clip flipped = clip;
    flipped.area = transform(clip.area);
    for (const ObjectId id : clip.objects)
        flipped.source.objects.put(
            imageOf(clip.source.objects[id], transform, clip.source, with.rules));
    if (!clip.withGround)
        return flipped;

    const Cells listed = cellsIn(clip.area);
    const std::set<Cell> cells(listed.begin(), listed.end());
    for (const Layer& layer : clip.source.floors[clip.floor].layers) {
        Layer& target = flipped.source.floors.edit(clip.floor).layers.edit(layer.id);
        target.tiles = TileGrid(flipped.area.width, flipped.area.height);
        copyLayer(target,
                  {with.rules, clip.source.theater, TileGrid(), layer.tiles, cells, {}, transform},
                  with);
    }
    editEveryRow(flipped.source.waypoints,
                 [&](Waypoint& waypoint) { waypoint.cell = transform(waypoint.cell); });
    for (PlannedBuilding& planned : flipped.source.base.buildings) {
        const PlacedObject building{.type = planned.type, .position = centreOf(planned.cell)};
        planned.cell = imageOf(building, transform, clip.source, with.rules).cell();
    }
    for (const Trigger& trigger : clip.source.triggers) {
        auto& body = flipped.source.triggers.edit(trigger.id).body;
        if (auto* event = std::get_if<EventTrigger>(&body))
            std::ranges::transform(event->cells, event->cells.begin(), transform);
        if (auto* tiles = std::get_if<TileTriggerData>(&body)) {
            for (TilePlace& place : tiles->places)
                place.cell = transform(place.cell);
        }
    }
    return flipped;
}

} // namespace sortie
