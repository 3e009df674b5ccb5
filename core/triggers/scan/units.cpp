#include "core/triggers/scan/units.h"

#include "core/model/area.h"
#include "core/model/overloaded.h"
#include "core/triggers/context.h"
#include "core/world/commands.h"
#include "core/world/objects.h"

namespace sortie {
namespace {

Box bodyAround(const ObjectType& type, Point centre)
{
    const Point pixel{centre.x / pixelSpan * pixelSpan, centre.y / pixelSpan * pixelSpan};
    return {pixel.x - type.body.left, pixel.y - type.body.top, pixel.x + type.body.right,
            pixel.y + type.body.bottom};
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

} // namespace

Box boxOf(const Entity& unit)
{
    // A type without a body, as in a designer's own game, is the point at its centre.
    return bodyAround(*unit.type, unit.type->body == Box{} ? unit.centre() : unit.position);
}

UnitStatus statusOfUnit(const PlayState& state, const Entity& unit)
{
    return state.simulation() ? state.simulation()->statusOfUnit(unit) : UnitStatus::Finished;
}

static bool isInArea(const Box& unit, const ScanLocation& location)
{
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

bool isInside(const PlayState& state, const Entity& unit, const Box& box,
              const ScanLocation& location)
{
    if (!isInArea(box, location))
        return false;
    constexpr int heights = 3;
    const bool asksHeight = location.excludedHeights != 0 && state.simulation();
    const int bit = (unit.is(ObjectKind::Aircraft) ? heights : 0)
                    + (asksHeight ? state.simulation()->heightAt(unit.position) : 0);
    return (location.excludedHeights >> bit & 1) == 0;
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
            && (!location || isInside(context.state(), unit, boxOf(unit), *location)))
            found.push_back(&unit);
    }
    std::ranges::stable_sort(found, {}, [](const Entity* unit) { return boxOf(*unit).left; });
    return found;
}

std::optional<Point> freePlaceNear(const PlayState& state, const ObjectType& type, Point wanted,
                                   EntityId mover)
{
    if (state.simulation())
        return state.simulation()->placeFor(type, wanted, mover);
    const std::optional<Cell> cell = freeCellNear(state.world(), type, cellOf(wanted));
    return cell ? std::optional(centreOf(*cell)) : std::nullopt;
}

void noteChange(TriggerContext& context, const Entity& unit)
{
    if (Simulation* simulation = context.state().simulation())
        simulation->follow(context, unit);
}

void scoreFinished(TriggerContext& context, const Entity& unit)
{
    const ScanScore score = unit.is(ObjectKind::Building) ? ScanScore::Buildings : ScanScore::Units;
    if (unit.house != neutralPlayer)
        context.state().scan().players[unit.house.value].scores[static_cast<size_t>(score)] +=
            unit.type->buildScore;
}

Entity* createUnit(TriggerContext& context, const ObjectType& type, HouseId owner, Point position,
                   const std::optional<Origin>& origin)
{
    if (const Simulation* simulation = context.state().simulation();
        simulation && !simulation->hasRoomFor(type)) {
        context.remarkOnce(Tr::tr("The game holds 1,700 units at most, so some were not created."));
        return nullptr;
    }
    Entity* unit = create(context.sim(), type, owner, position, origin);
    if (unit) {
        noteChange(context, *unit);
        scoreFinished(context, *unit);
    }
    return unit;
}

Entity* createUnitNear(TriggerContext& context, const ObjectType& type, HouseId owner, Point wanted)
{
    const std::optional<Point> place = freePlaceNear(context.state(), type, wanted);
    return place ? createUnit(context, type, owner, *place) : nullptr;
}

void applyProperties(TriggerContext& context, Entity& unit, const PropertySlot& properties)
{
    unit.invincible = unit.invincible || properties.details.invincible;
    if (Simulation* simulation = context.state().simulation())
        simulation->change(context, unit, properties);
    else if (properties.hitPoints)
        setHealth(context.sim(), unit,
                  std::max(1, static_cast<int>(std::int64_t{unit.type->strength}
                                               * std::min(*properties.hitPoints, 100) / 100)));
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
