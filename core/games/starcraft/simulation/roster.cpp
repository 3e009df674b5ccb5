#include "core/games/starcraft/simulation/roster.h"

#include "core/games/starcraft/simulation/hangars.h"
#include "core/games/starcraft/simulation/movement.h"
#include "core/games/starcraft/simulation/sight.h"
#include "core/triggers/context.h"
#include "core/world/objects.h"

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr int framesOfIllusion = 1350;
/// From the recordings, in which a tank that is placed in Siege Mode first hits at frame 62.
constexpr int framesToSiege = 60;

int recordsNeededBy(const UnitFigures& type)
{
    return type.turretTurnRate > 0 ? 2 : 1;
}

Point shownPlaceOf(const Unit& unit)
{
    return {unit.exact.x / (fine / pixelSpan), unit.exact.y / (fine / pixelSpan)};
}

/// Exactly where the entity is, so that it reads back the same.
Point exactPlaceOf(const Entity& entity)
{
    return {entity.position.x * (fine / pixelSpan), entity.position.y * (fine / pixelSpan)};
}

void noteComingOrGoing(Field& field, const Unit& unit)
{
    field.isPowerStale |=
        field.of(unit).role == UnitRole::Pylon || field.of(unit).is(UnitFlag::NeedsPower);
}

void settle(Field& field, Unit& unit, const Entity& entity)
{
    setPlace(field, unit, exactPlaceOf(entity));
    unit.owner = entity.house;
    unit.post = unit.at();
    unit.travel = {};
    assign(unit, {});
    refreshGain(field, unit);
    noteComingOrGoing(field, unit);
    if (!unit.carrier)
        lookRound(field, unit);
}

void adopt(Field& field, const Entity& entity)
{
    if (field.freePositions.empty()) {
        field.freePositions.push_back(static_cast<int>(field.units.size()));
        field.units.emplace_back();
    }
    const int position = field.freePositions.back();
    field.freePositions.pop_back();
    field.positions.insert(entity.id, position);
    Unit& unit =
        field.units[position] = {.self = {position, entity.id}, .type = {entity.type->code}};
    const UnitFigures& type = field.of(unit);
    for (int needed = recordsNeededBy(type); needed > 0 && !field.freeRecords.empty(); --needed) {
        unit.records.append(field.freeRecords.back());
        field.freeRecords.pop_back();
    }
    unit.topSpeed = type.speed;
    unit.acceleration = type.acceleration;
    unit.flies = type.is(UnitFlag::Flyer);
    unit.isCloaked = type.is(UnitFlag::AlwaysCloaked);
    unit.isBurrowed = type.role == UnitRole::Mine;
    unit.isInvincible = entity.invincible;
    unit.heading = type.is(UnitFlag::Moves) ? facingOf(field.random.between(0, 7)) : facingOf(3);
    unit.aim = unit.heading;
    settle(field, unit, entity);
    unit.hitPoints = field.mostHitPoints(unit);
    unit.shownHealth = entity.health;
    unit.shields = type.shields * fine;
    unit.energy = field.mostEnergy(unit) / 4;
    if (type.otherMode && !type.is(UnitFlag::Moves))
        unit.busyUntil = field.frame + framesToSiege;
    if (unit.isHidden())
        detect(field, unit);
}

void drop(Field& field, Unit& unit)
{
    if (Unit* carrier = field.find(unit.carrier))
        std::erase(carrier->passengers, unit.self);
    else if (Unit* parent = field.find(unit.parent))
        parent->launched = std::max(0, parent->launched - 1);
    noteComingOrGoing(field, unit);
    // The game puts a record back behind the next that it will give out.
    for (const std::int16_t record : unit.records)
        field.freeRecords.insert(field.freeRecords.end() - (field.freeRecords.empty() ? 0 : 1),
                                 record);
    field.crowd.take(unit.self.position);
    field.positions.remove(unit.self.id);
    field.leftPositions.push_back(unit.self.position);
    unit.self = {};
}

int shareOf(int whole, int percent)
{
    return static_cast<int>(std::int64_t{whole} * std::clamp(percent, 0, 100) / 100);
}

/// An order shows at once, though the unit sets off only when it next thinks.
std::optional<Point> shownGoalOf(const Unit& unit)
{
    using enum Task::Kind;
    const Task& task = unit.task;
    if (unit.travel.goal)
        return unit.travel.goal->onMap();
    const bool isBound = task.stage == 0 && !task.target
                         && (task.kind == Move || task.kind == AttackMove || task.kind == Patrol
                             || task.kind == Construct);
    return isBound ? std::optional(task.place.onMap()) : std::nullopt;
}

Order shownOrderOf(const Unit& unit)
{
    return unit.task.target ? Order::Attack : unit.isMoving() ? Order::Move : Order::Guard;
}

} // namespace

void followEntity(Turn turn, const Entity& entity)
{
    Field& field = turn.field;
    Unit* unit = field.find(field.handleOf(entity.id));
    if (!entity.isAlive())
        return unit ? drop(field, *unit) : void();
    if (!unit) {
        // A memory action may have changed what the ruleset says.
        const std::uint32_t flags = field.tables.types[entity.type->code].flags;
        if ((flags ^ stockMemoryTables().types[entity.type->code].flags)
            & MemoryTables::invincibleType)
            turn.context.world().entities.find(entity.id)->invincible =
                flags & MemoryTables::invincibleType;
        return adopt(field, entity);
    }
    unit->isInvincible = entity.invincible;
    if (std::exchange(unit->shownHealth, entity.health) != entity.health)
        unit->hitPoints = static_cast<int>(std::int64_t{field.mostHitPoints(*unit)} * entity.health
                                           / std::max(1, entity.type->strength));
    if (entity.house != unit->owner || (entity.onMap && entity.position != shownPlaceOf(*unit))) {
        settle(field, *unit, entity);
        for (const Handle passenger : unit->passengers)
            field.find(passenger)->owner = unit->owner;
    }
}

void showOrder(Entity& entity, const Unit& unit)
{
    entity.order = shownOrderOf(unit);
    entity.target = {unit.task.target.id};
    entity.motion.destination = shownGoalOf(unit);
}

void showUnit(Turn turn, Unit& unit)
{
    Entity& entity = turn.entityOf(unit);
    const std::int64_t most = turn.field.mostHitPoints(unit);
    entity.previous = std::exchange(entity.position, shownPlaceOf(turn.field.outermost(unit)));
    entity.facing = unit.heading;
    entity.turret = unit.aim;
    entity.health = unit.shownHealth = static_cast<int>(std::max<std::int64_t>(
        1, (std::int64_t{unit.hitPoints} * entity.type->strength + most - 1) / most));
    showOrder(entity, unit);
    entity.readyAt = unit.isFinished ? 0 : INT_MAX;
    entity.veil = unit.isHidden() ? Veil::Hidden : Veil::Shown;
    entity.cloak = unit.isHidden() ? Entity::fullCloak : 0;
}

bool hasRoomFor(const Field& field, UnitNumber type)
{
    return std::ssize(field.freeRecords) >= recordsNeededBy(field.figures[type]);
}

Unit* spawn(Turn turn, UnitNumber type, HouseId owner, Pixel place)
{
    const Entity* entity =
        hasRoomFor(turn.field, type) ? create(
            turn.context.sim(), *turn.context.rules().findType(type.value), owner, place.onMap())
                                     : nullptr;
    if (!entity)
        return nullptr;
    followEntity(turn, *entity);
    return turn.field.find(turn.field.handleOf(entity->id));
}

Unit* transform(Turn turn, Unit& unit, UnitNumber type)
{
    const Unit former = unit;
    Entity& entity = turn.entityOf(unit);
    const Origin origin = entity.origin;
    remove(turn.context.sim(), entity);
    Unit* changed = spawn(turn, type, former.owner, former.at());
    if (!changed)
        return nullptr;
    // Recorded commands go on naming it.
    turn.entityOf(*changed).origin = origin;
    turn.entityOf(*changed).invincible = changed->isInvincible = former.isInvincible;
    changed->hitPoints =
        std::max(1, static_cast<int>(std::int64_t{changed->hitPoints} * former.hitPoints
                                     / turn.field.mostHitPoints(former)));
    changed->heading = changed->aim = former.aim;
    changed->jobs = former.jobs;
    changed->kills = former.kills;
    return changed;
}

void handOver(Turn turn, Unit& unit, HouseId heir)
{
    showUnit(turn, unit);
    give(turn.context.sim(), turn.entityOf(unit), heir);
    followEntity(turn, turn.entityOf(unit));
}

void changeUnit(Turn turn, Unit& unit, const PropertySlot& to)
{
    Field& field = turn.field;
    const UnitFigures& type = field.of(unit);
    const UnitDetails& details = to.details;
    followEntity(turn, turn.entityOf(unit));
    if (to.hitPoints)
        unit.hitPoints = std::max(fine, shareOf(field.mostHitPoints(unit), *to.hitPoints));
    if (details.shields)
        unit.shields = shareOf(type.shields * fine, *details.shields);
    if (details.energy)
        unit.energy = shareOf(field.mostEnergy(unit), *details.energy);
    unit.resources = details.resources.value_or(unit.resources);
    unit.isCloaked |= details.cloaked && type.is(UnitFlag::CanCloak);
    unit.isBurrowed |= details.burrowed && type.is(UnitFlag::Burrows);
    unit.flies |= details.lifted && type.is(UnitFlag::LiftsOff);
    if (details.hallucinated && !std::exchange(unit.isIllusion, true))
        unit.endsAt = field.frame + framesOfIllusion;
    if (unit.isHidden())
        detect(field, unit);
    for (int added = 0; added < details.hangar.value_or(0) && addToHangar(turn, unit);)
        ++added;
    showUnit(turn, unit);
}

UnitDetails detailsOfUnit(const Field& field, const Unit& unit)
{
    const auto percentOf = [](int part, int whole) {
        return whole > 0
                   ? std::optional(static_cast<int>((std::int64_t{part} * 100 + whole / 2) / whole))
                   : std::nullopt;
    };
    return {.shields = percentOf(unit.shields, field.of(unit).shields * fine),
            .energy = percentOf(unit.energy, field.mostEnergy(unit)),
            .resources = unit.resources > 0 ? std::optional(unit.resources) : std::nullopt,
            .hangar = hangarTypeOf(field, unit) ? std::optional(countInHangar(unit)) : std::nullopt,
            .cloaked = unit.isCloaked,
            .burrowed = unit.isBurrowed,
            .lifted = unit.flies && field.of(unit).is(UnitFlag::Building),
            .hallucinated = unit.isIllusion,
            .invincible = unit.isInvincible};
}

} // namespace sortie::starcraft
