#include "core/edit/objects.h"

#include "core/rules/vocabulary/scan_words.h"

namespace sortie {
namespace {

/// Shortens `offset` so that `from` stays inside, unless it starts outside.
void keepOnFloor(Point& offset, Point from, const Floor& floor, int step)
{
    const auto limit = [step](int& move, int start, int cells) {
        const int room = std::max(0, cells * cellSpan - 1 - start);
        move = std::clamp(move, -(std::max(0, start) / step * step), room / step * step);
    };
    limit(offset.x, from.x, floor.width);
    limit(offset.y, from.y, floor.height);
}

} // namespace

bool canTurn(const ObjectType& type, const Scenario& scenario)
{
    return !scenario.has(Feature::PixelPositions) && (type.isMobile() || type.has(Trait::Turret));
}

Facing turnedBy(Facing facing, int eighths)
{
    return {static_cast<std::uint8_t>(facing.value + 32 * eighths)};
}

PlacedObject objectAround(Point point, const ObjectType& type, HouseId house, FloorId floor,
                          const Scenario& scenario)
{
    PlacedObject object{.id = {-1}, .type = type.name, .floor = floor, .house = house};
    if (scenario.has(Feature::PixelPositions)) {
        // The edges of a plot lie on the grid, wherever that puts its middle.
        const auto snapped = [&](int place, int cells) {
            const int step = cells > 0 ? cellSpan : type.isMobile() ? pixelSpan : cellSpan / 2;
            const int offset = cells % 2 * cellSpan / 2;
            return (place - offset + step / 2) / step * step + offset;
        };
        object.position = {snapped(point.x, type.plot.x), snapped(point.y, type.plot.y)};
        return object;
    }
    const Cell corner =
        cellOf(point.moved(-(type.width - 1) * cellSpan / 2, -(type.height - 1) * cellSpan / 2));
    object.position =
        pointOf(corner, type.kind == ObjectKind::Infantry ? spotOf(point) : Spot::Centre);
    if (type.isScenery())
        object.house = noHouse;
    if (type.has(Trait::Harvester))
        object.order = Order::Harvest;
    return object;
}

int moveStep(const Scenario& scenario)
{
    return scenario.has(Feature::PixelPositions) ? pixelSpan : cellSpan;
}

void moveElements(Scenario& scenario, std::span<const ElementRef> elements, Point offset)
{
    for (const ElementRef& element : elements) {
        if (const auto* id = std::get_if<ObjectId>(&element)) {
            const PlacedObject& object = scenario.objects[*id];
            keepOnFloor(offset, object.position, scenario.floors[object.floor], moveStep(scenario));
        } else if (const auto* number = std::get_if<WaypointId>(&element)) {
            if (const Waypoint* waypoint = scenario.waypoints.find(*number))
                keepOnFloor(offset, centreOf(waypoint->cell), scenario.floors[waypoint->floor],
                            cellSpan);
        }
    }
    for (const ElementRef& element : elements) {
        if (const auto* id = std::get_if<ObjectId>(&element)) {
            Point& position = scenario.objects.edit(*id).position;
            position = position.moved(offset.x, offset.y);
        } else if (const auto* number = std::get_if<WaypointId>(&element);
                   number && scenario.waypoints.contains(*number)) {
            Cell& cell = scenario.waypoints.edit(*number).cell;
            cell = cellOf(centreOf(cell).moved(offset.x, offset.y));
        }
    }
}

void rotateElements(Scenario& scenario, const Rules& rules, std::span<const ElementRef> elements,
                    int eighths)
{
    for (const ElementRef& element : elements) {
        const auto* id = std::get_if<ObjectId>(&element);
        const ObjectType* type = id ? rules.findType(scenario.objects[*id].type) : nullptr;
        if (type && canTurn(*type, scenario)) {
            Facing& facing = scenario.objects.edit(*id).facing;
            facing = turnedBy(facing, eighths);
        }
    }
}

std::vector<ElementRef> duplicateObjects(Scenario& scenario, std::span<const ElementRef> elements)
{
    std::vector<ElementRef> copies;
    for (const ElementRef& element : elements) {
        if (const auto* id = std::get_if<ObjectId>(&element)) {
            PlacedObject copy = scenario.objects[*id];
            if (copy.details) // A link joins one pair of units.
                copy.details->link.reset();
            copies.emplace_back(scenario.objects.add(std::move(copy)));
        }
    }
    return copies;
}

std::vector<ElementRef> objectsIn(const Scenario& scenario, FloorId floor, CellRect area)
{
    std::vector<ElementRef> found;
    for (const PlacedObject& object : scenario.objects) {
        if (object.floor == floor && area.contains(object.cell()))
            found.emplace_back(object.id);
    }
    return found;
}

std::optional<int> plannedAt(const Scenario& scenario, const Rules& rules, Cell cell)
{
    const auto& plan = scenario.base.buildings;
    for (int position = static_cast<int>(plan.size()) - 1; position >= 0; --position) {
        const auto& [name, corner] = plan[position];
        const ObjectType* type = rules.findType(name);
        if (CellRect{corner.x, corner.y, type ? type->width : 1, type ? type->height : 1}.contains(
                cell))
            return position;
    }
    return std::nullopt;
}

void planBuilding(Scenario& scenario, PlannedBuilding building, HouseId house)
{
    if (!scenario.base.house || scenario.base.buildings.empty())
        scenario.base.house = house;
    scenario.base.buildings.push_back(std::move(building));
}

bool canBePlaced(const ObjectType& type, int theater)
{
    // Walls belong on the overlay, and the game lays aprons itself.
    return type.fitsTheater(theater) && !type.has(Trait::Wall) && !type.has(Trait::Subunit)
           && !type.has(Trait::Undefined)
           && !(type.kind == ObjectKind::Smudge && type.has(Trait::Bib));
}

} // namespace sortie
