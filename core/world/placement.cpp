#include "core/world/placement.h"

#include "core/model/tr.h"

#include <algorithm>
#include <cstdlib>

namespace sortie {
namespace {

constexpr int widestFootprint = 8;

const ObjectType* obstacleTo(const PlacedObject& object, const ObjectType& type,
                             const Scenario& scenario, const Rules& rules,
                             std::span<const ObjectId> ignored)
{
    const std::vector<Cell> cells = footprintAt(type, object.cell());
    for (const PlacedObject& other : scenario.objects) {
        if (std::abs(other.cell().x - object.cell().x) > widestFootprint
            || std::abs(other.cell().y - object.cell().y) > widestFootprint
            || other.floor != object.floor || other.id == object.id
            || std::ranges::find(ignored, other.id) != ignored.end())
            continue;
        const ObjectType* otherType = rules.findType(other.type);
        if (otherType && !canShareCell(object, type, other, *otherType)
            && std::ranges::find_first_of(cells, footprintAt(*otherType, other.cell()))
                   != cells.end())
            return otherType;
    }
    return nullptr;
}

} // namespace

std::vector<Cell> footprintAt(const ObjectType& type, Cell corner)
{
    std::vector<Cell> cells = type.footprint;
    for (Cell& cell : cells)
        cell = cell.moved(corner.x, corner.y);
    return cells;
}

bool landBears(Land land, const ObjectType& type, const Rules& rules)
{
    if (type.kind == ObjectKind::Terrain)
        return true;
    if (type.kind == ObjectKind::Smudge || type.kind == ObjectKind::Aircraft)
        return rules.speedPercent(land, Locomotion::Track) > 0;
    if (type.kind != ObjectKind::Building)
        return type.locomotion == Locomotion::None || rules.speedPercent(land, type.locomotion) > 0;
    if (type.has(Trait::OnWater))
        return rules.speedPercent(land, Locomotion::Float) > 0;
    return rules.lands[static_cast<size_t>(land)].buildable;
}

bool canShareCell(const PlacedObject& a, const ObjectType& aType, const PlacedObject& b,
                  const ObjectType& bType)
{
    const auto either = [&](ObjectKind first, ObjectKind second) {
        return (aType.kind == first && bType.kind == second)
               || (aType.kind == second && bType.kind == first);
    };
    if (either(ObjectKind::Infantry, ObjectKind::Infantry))
        return spotOf(a.position) != spotOf(b.position);
    return either(ObjectKind::Aircraft, ObjectKind::Building)
           || (aType.kind == ObjectKind::Smudge) != (bType.kind == ObjectKind::Smudge);
}

std::optional<QString> objectionTo(const PlacedObject& object, const Scenario& scenario,
                                   const Rules& rules, std::span<const ObjectId> ignored)
{
    const Floor& floor = scenario.floors[object.floor];
    const ObjectType* type = rules.findType(object.type);
    if (!floor.rect().contains(object.cell()))
        return Tr::tr("That is off the map.");
    if (!type || !rules.has(Feature::Combat))
        return std::nullopt;
    if (!type->fitsTheater(scenario.theater))
        return Tr::tr("This theater has no art for it.");

    const bool needsBounds = type->kind == ObjectKind::Aircraft || type->kind == ObjectKind::Smudge;
    if (needsBounds && !floor.bounds.contains(object.cell()))
        return Tr::tr("The game drops it outside the bounds.");
    for (const Cell cell : footprintAt(*type, object.cell())) {
        if (!floor.rect().contains(cell))
            return Tr::tr("That is off the map.");
        if (!landBears(rules.landAt(floor, cell, scenario.theater), *type, rules))
            return Tr::tr("It cannot stand on this ground.");
    }
    if (const ObjectType* obstacle = obstacleTo(object, *type, scenario, rules, ignored))
        return Tr::tr("%1 is in the way.").arg(obstacle->title());
    return std::nullopt;
}

bool takesTrigger(const ObjectType& type, const Rules& rules)
{
    if (!rules.has(Feature::Combat) || type.isScenery())
        return false;
    return !rules.has(Feature::HabitsOfLoading) || type.kind != ObjectKind::Aircraft;
}

} // namespace sortie
