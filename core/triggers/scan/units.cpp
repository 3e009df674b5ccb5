#include "core/triggers/scan/units.h"

#include "core/model/area.h"
#include "core/model/overloaded.h"
#include "core/triggers/context.h"
#include "core/world/commands.h"
#include "core/world/objects.h"

namespace sortie {
namespace {

constexpr int mostScanUnits = 1700;
constexpr int farthestDisplacement = 128 * pixelSpan;

Box bodyAround(const ObjectType& type, Point centre)
{
    const Point pixel{centre.x / pixelSpan * pixelSpan, centre.y / pixelSpan * pixelSpan};
    return {pixel.x - type.body.left, pixel.y - type.body.top, pixel.x + type.body.right,
            pixel.y + type.body.bottom};
}

bool boxesTouch(const Box& a, const Box& b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/// A box as it is, even if inverted. Any other shape is the one point that stands for it.
Box anchorOfArea(const Area& area)
{
    return std::visit(
        Overloaded{
            [](const Box& box) { return box; },
            [](const Circle& circle) { return boxAround(circle.centre, 0, 0); },
            [](const PaintedCells& painted) {
                const auto& cells = painted.cells;
                return boxAround(cells.empty() ? Point{} : centreOf(cells[cells.size() / 2]), 0, 0);
            },
        },
        area);
}

/// Beacons, markers, traps and power-ups lie flat, and aircraft pass over everything.
bool takesUpGround(const ObjectType& type)
{
    const bool liesFlat =
        (type.code >= 191 && type.code <= 199) || (type.code >= 202 && type.code <= 213);
    return !liesFlat && type.kind != ObjectKind::Aircraft && !type.has(Trait::Powerup)
           && !type.has(Trait::Subunit);
}

/// Nearest first.
const std::vector<Point>& displacementOffsets()
{
    static const std::vector<Point> offsets = [] {
        constexpr int step = 8 * pixelSpan;
        std::vector<Point> all;
        for (int y = -farthestDisplacement; y <= farthestDisplacement; y += step) {
            for (int x = -farthestDisplacement; x <= farthestDisplacement; x += step)
                all.push_back({x, y});
        }
        std::ranges::stable_sort(
            all, {}, [](Point offset) { return offset.x * offset.x + offset.y * offset.y; });
        return all;
    }();
    return offsets;
}

Point onTileGrid(const ObjectType& type, Point centre)
{
    const auto snapped = [](int middle, int reach) {
        const int span = (reach + cellSpan) / cellSpan * cellSpan;
        return (middle - span / 2 + cellSpan / 2) / cellSpan * cellSpan + span / 2;
    };
    return {snapped(centre.x, type.body.left + type.body.right),
            snapped(centre.y, type.body.top + type.body.bottom)};
}

} // namespace

Box boxOf(const Entity& unit)
{
    // A type without a body, as in a designer's own game, is the point at its centre.
    return bodyAround(*unit.type, unit.type->body == Box{} ? unit.centre() : unit.position);
}

bool isInside(const Box& unit, bool flies, const ScanLocation& location)
{
    if (!(flies ? location.takesAir : location.takesGround))
        return false;
    if (const auto* box = std::get_if<Box>(&location.area)) {
        // The game finds units another way in a location that is smaller than the largest of them.
        constexpr int largestUnit = 256 * pixelSpan;
        const int right = box->right + (box->right - box->left < largestUnit ? pixelSpan : 0);
        const int bottom = box->bottom + (box->bottom - box->top < largestUnit ? pixelSpan : 0);
        return unit.left < right && unit.top < bottom && unit.right >= box->left
               && unit.bottom >= box->top;
    }
    return areaContains(location.area,
                        {(unit.left + unit.right) / 2, (unit.top + unit.bottom) / 2});
}

Point centreOf(const ScanLocation& location)
{
    const Box box = anchorOfArea(location.area);
    const auto middle = [](int low, int high) {
        return (low / pixelSpan + high / pixelSpan) / 2 * pixelSpan;
    };
    return {middle(box.left, box.right), middle(box.top, box.bottom)};
}

std::vector<Entity*> findUnits(TriggerContext& context, PlayerSet owners, UnitKind kind,
                               const ScanLocation* location)
{
    std::vector<Entity*> found;
    if (location && location->floor != context.state().floor())
        return found;
    const Rules& rules = context.rules();
    for (Entity& unit : context.world().entities) {
        if (unit.house.value < playerSlotCount && owners[unit.house.value] && unit.isActive()
            && kind.includes(*unit.type, rules)
            && (!location || isInside(boxOf(unit), unit.is(ObjectKind::Aircraft), *location)))
            found.push_back(&unit);
    }
    std::ranges::stable_sort(found, {}, [](const Entity* unit) { return boxOf(*unit).left; });
    return found;
}

std::optional<Point> freePlaceNear(const World& world, const ObjectType& type, Point wanted,
                                   EntityId mover)
{
    if (!world.has(Feature::PixelPositions)) {
        const std::optional<Cell> cell = freeCellNear(world, type, cellOf(wanted));
        return cell ? std::optional(centreOf(*cell)) : std::nullopt;
    }
    const bool isBuilding = type.kind == ObjectKind::Building;
    const Point start = isBuilding ? onTileGrid(type, wanted) : wanted;
    const Box body = bodyAround(type, start);
    const Box reach{body.left - farthestDisplacement, body.top - farthestDisplacement,
                    body.right + farthestDisplacement, body.bottom + farthestDisplacement};
    std::vector<Box> obstacles;
    for (const Entity& other : world.entities) {
        if (other.id != mover && other.isActive() && boxesTouch(reach, boxOf(other))
            && takesUpGround(type) && takesUpGround(*other.type))
            obstacles.push_back(boxOf(other));
    }
    for (const Point offset :
         std::span(displacementOffsets()).first(isBuilding ? 1 : displacementOffsets().size())) {
        const Point place = start.moved(offset.x, offset.y);
        const Box box = bodyAround(type, place);
        if (box.left < 0 || box.top < 0 || box.right >= world.floor.width * cellSpan
            || box.bottom >= world.floor.height * cellSpan)
            continue;
        const auto blocker = std::ranges::find_if(
            obstacles, [&](const Box& other) { return boxesTouch(box, other); });
        if (blocker == obstacles.end())
            return place;
        // It is likely to be in the way of the next places too.
        std::rotate(obstacles.begin(), blocker, blocker + 1);
    }
    return std::nullopt;
}

Entity* createUnit(TriggerContext& context, const ObjectType& type, HouseId owner, Point position,
                   const std::optional<Origin>& origin)
{
    if (context.rules().has(Feature::UnitNumbers)
        && context.world().entities.size() >= mostScanUnits) {
        context.remarkOnce(Tr::tr("The game holds 1,700 units at most, so some were not created."));
        return nullptr;
    }
    Entity* unit = create(context.sim(), type, owner, position, origin);
    if (unit) {
        const ScanScore score =
            type.kind == ObjectKind::Building ? ScanScore::Buildings : ScanScore::Units;
        context.state().scan().players[owner.value].scores[static_cast<size_t>(score)] +=
            type.buildScore;
    }
    return unit;
}

Entity* createUnitNear(TriggerContext& context, const ObjectType& type, HouseId owner, Point wanted)
{
    const std::optional<Point> place = freePlaceNear(context.world(), type, wanted);
    return place ? createUnit(context, type, owner, *place) : nullptr;
}

void applyProperties(TriggerContext& context, Entity& unit, const PropertySlot& properties)
{
    if (properties.hitPoints)
        setHitPointsPercent(context, unit, static_cast<std::uint32_t>(*properties.hitPoints));
    unit.invincible = unit.invincible || properties.details.invincible;
    if (properties.details != UnitDetails{})
        context.state().scan().units[unit.id].details = properties.details;
}

void setHitPointsPercent(TriggerContext& context, Entity& unit, std::uint32_t percent)
{
    setHealth(context.sim(), unit,
              std::max(1, static_cast<int>(std::int64_t{unit.type->strength}
                                           * std::min(percent, 100U) / 100)));
}

void keepPatrolling(TriggerContext& context)
{
    QMap<EntityId, Patrol>& patrols = context.state().scan().patrols;
    if (patrols.isEmpty())
        return;
    for (auto patrol = patrols.begin(); patrol != patrols.end();) {
        Entity* unit = context.world().entities.find(patrol.key());
        const Point away = unit ? unit->position.moved(-patrol->to.x, -patrol->to.y) : Point{};
        const bool isNearItsEnd = std::max(std::abs(away.x), std::abs(away.y)) <= 3 * cellSpan;
        if (!unit || (!unit->isMoving() && !isNearItsEnd)) {
            patrol = patrols.erase(patrol);
            continue;
        }
        if (!unit->isMoving()) {
            std::swap(patrol->from, patrol->to);
            orderAttackMove(context.sim(), *unit, patrol->to);
        }
        ++patrol;
    }
}

} // namespace sortie
