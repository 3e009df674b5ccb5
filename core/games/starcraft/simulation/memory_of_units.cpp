#include "core/games/starcraft/simulation/memory_map.h"

#include "core/games/starcraft/simulation/damage.h"
#include "core/games/starcraft/simulation/movement.h"
#include "core/games/starcraft/simulation/roster.h"
#include "core/games/starcraft/simulation/targets.h"
#include "core/triggers/context.h"
#include "core/world/objects.h"

namespace sortie::starcraft {
namespace {

constexpr std::uint32_t unitRecords = 0x59CCA8;
constexpr int unitRecordSize = 336;

// The game's numbers for orders.
constexpr int dieOrder = 0;
constexpr int guardOrder = 2; ///< It turns into one of the next two at once.
constexpr int playerGuardOrder = 3;
constexpr int guardPostOrder = 160;
constexpr int towerAttackOrder = 19;
constexpr int unfinishedOrder = 44;
constexpr int burrowedOrder = 117;
constexpr std::array<std::pair<Task::Kind, int>, 12> ordersOfTasks{{{Task::Kind::Hold, 107},
                                                                    {Task::Kind::Move, 6},
                                                                    {Task::Kind::AttackMove, 14},
                                                                    {Task::Kind::Patrol, 152},
                                                                    {Task::Kind::Roam, 187},
                                                                    {Task::Kind::Hunt, 157},
                                                                    {Task::Kind::Attack, 10},
                                                                    {Task::Kind::Heal, 176},
                                                                    {Task::Kind::Enter, 92},
                                                                    {Task::Kind::Construct, 30},
                                                                    {Task::Kind::Strafe, 64},
                                                                    {Task::Kind::Dock, 69}}};

/// The status flags that are a field of Unit. A cloak has two.
constexpr std::array<std::pair<std::uint32_t, bool Unit::*>, 7> statusFields{
    {{0x1, &Unit::isFinished},
     {0x4, &Unit::flies},
     {0x10, &Unit::isBurrowed},
     {0x300, &Unit::isCloaked},
     {0x400, &Unit::isOff},
     {0x400'0000, &Unit::isInvincible},
     {0x4000'0000, &Unit::isIllusion}}};
constexpr std::uint32_t fasterStatus = 0x1000'0000;
constexpr std::uint32_t frenziedStatus = 0x2000'0000;

template <class AnyField>
auto* unitInRecord(AnyField& field, int record)
{
    const auto found = std::ranges::find_if(field.units, [&](const Unit& unit) {
        return unit.self && !unit.records.isEmpty() && unit.records[0] == record;
    });
    return found == field.units.end() ? nullptr : &*found;
}

const Unit* firstUnitFrom(const Field& field, int position)
{
    const auto found = std::find_if(field.units.begin() + position, field.units.end(),
                                    std::mem_fn(&Unit::isOnMap));
    return found == field.units.end() ? nullptr : &*found;
}

int orderOfUnit(const Field& field, const Unit& unit)
{
    if (!unit.isFinished || unit.isBurrowed)
        return unit.isFinished ? burrowedOrder : unfinishedOrder;
    if (unit.task.kind == Task::Kind::Attack && field.of(unit).is(UnitFlag::Building))
        return towerAttackOrder;
    for (const auto& [kind, order] : ordersOfTasks) {
        if (kind == unit.task.kind)
            return order;
    }
    const TypeRecord& type = field.tables.types[unit.type.value];
    const bool isComputers = field.seats[unit.owner.value].kind == Seat::Kind::Computer;
    const int idle = isComputers ? type.computersIdleOrder : type.idleOrder;
    return idle != guardOrder ? idle : isComputers ? guardPostOrder : playerGuardOrder;
}

/// The new order keeps the place and the target of the old one. Any that play lacks stops the unit.
void setOrderOfUnit(Turn turn, Unit& unit, std::uint32_t order)
{
    using enum Task::Kind;
    if (order == dieOrder)
        return die(turn, unit, noHouse);
    const auto* found = std::ranges::find(ordersOfTasks, static_cast<int>(order),
                                          &std::pair<Task::Kind, int>::second);
    Task task{.kind = found == ordersOfTasks.end() ? Idle : found->first,
              .place = unit.task.kind == Idle ? unit.at() : unit.task.place,
              .start = unit.at()};
    if (task.kind == Attack && turn.field.find(unit.task.target))
        task.target = unit.task.target;
    else if (task.kind > Roam || (task.kind > Hold && !turn.field.isMobile(unit)))
        task.kind = Idle;
    halt(unit);
    assign(unit, task);
}

std::uint32_t statusOfRecord(const Field& field, const Unit& unit)
{
    const UnitFigures& type = field.of(unit);
    const auto when = [](bool holds, std::uint32_t bits) { return holds ? bits : 0; };
    std::uint32_t status =
        when(type.is(UnitFlag::Building) && !unit.flies, 0x2) | when(unit.isBurrowed, 0x300)
        | when(unit.carrier && field.of(field.outermost(unit)).role == UnitRole::Bunker, 0x20)
        | when(bool(unit.carrier), 0x40) | when(type.is(UnitFlag::Turns), 0x1'0000)
        | when(type.is(UnitFlag::Moves), 0x2'0000)
        | when(unit.gain.faster || unit.gain.speed > 0, fasterStatus)
        | when(unit.gain.frenzied, frenziedStatus);
    for (const auto& [bits, member] : statusFields)
        status |= when(unit.*member, bits);
    return status;
}

void setStatusOfRecord(Turn turn, Unit& unit, std::uint32_t status)
{
    const std::uint32_t changed = status ^ statusOfRecord(turn.field, unit);
    for (const auto& [bits, member] : statusFields) {
        if (changed & bits)
            unit.*member = status & bits;
    }
    if (changed & fasterStatus)
        unit.gain.faster = status & fasterStatus;
    if (changed & frenziedStatus)
        unit.gain.frenzied = status & frenziedStatus;
    turn.entityOf(unit).invincible = unit.isInvincible;
}

/// Along one axis, and as far as the map goes.
void shiftUnit(Turn turn, Unit& unit, int Point::*axis, std::uint32_t pixels)
{
    if (!unit.isOnMap())
        return;
    const Floor& floor = turn.context.world().floor;
    showUnit(turn, unit);
    Entity& entity = turn.entityOf(unit);
    Point place = entity.position;
    place.*axis = std::min(static_cast<int>(pixels) * pixelSpan,
                           (axis == &Point::x ? floor.width : floor.height) * cellSpan - 1);
    teleport(turn.context.sim(), entity, place);
    followEntity(turn, entity);
}

} // namespace

std::uint32_t addressOfRecord(const Unit* unit)
{
    return unit && !unit->records.isEmpty() ? unitRecords + unitRecordSize * unit->records[0] : 0;
}

void addUnitRecords(MemoryMap& map)
{
    using Get = std::function<std::uint32_t(const Field&, const Unit&)>;
    using Set = std::function<void(Turn, Unit&, std::uint32_t)>;
    const auto add = [&](int offset, int bytes, const Get& get, const Set& set = {}) {
        MemoryArray array{.address = unitRecords + offset,
                          .bytes = bytes,
                          .count = mostUnits,
                          .get =
                              [=](Peek peek, int record) {
                                  const Unit* unit = unitInRecord(peek.field, record);
                                  return unit ? get(peek.field, *unit) : 0;
                              },
                          .stride = unitRecordSize};
        if (set) {
            array.set = [=](Turn turn, int record, std::uint32_t value) {
                if (Unit* unit = unitInRecord(turn.field, record))
                    set(turn, *unit, value);
            };
        }
        map.push_back(array);
    };
    const auto addNumber = [&](int offset, int bytes, int Unit::*member) {
        add(
            offset, bytes, [=](const Field&, const Unit& unit) { return unit.*member; },
            [=](Turn, Unit& unit, std::uint32_t value) {
                unit.*member = static_cast<int>(std::min(value, largestFigure * fine));
            });
    };
    add(0x04, 4, [](const Field& field, const Unit& unit) {
        return addressOfRecord(firstUnitFrom(field, unit.self.position + 1));
    });
    addNumber(0x08, 4, &Unit::hitPoints);
    add(
        0x28, 2, [](const Field& field, const Unit& unit) { return field.outermost(unit).at().x; },
        [](Turn turn, Unit& unit, std::uint32_t x) { shiftUnit(turn, unit, &Point::x, x); });
    add(
        0x2A, 2, [](const Field& field, const Unit& unit) { return field.outermost(unit).at().y; },
        [](Turn turn, Unit& unit, std::uint32_t y) { shiftUnit(turn, unit, &Point::y, y); });
    add(
        0x34, 4,
        [](const Field&, const Unit& unit) {
            return unit.gain.speed > 0 ? unit.gain.speed : unit.topSpeed;
        },
        [](Turn, Unit& unit, std::uint32_t speed) {
            // As in the game, it means nothing to one whose animation sets the pace.
            if (unit.acceleration > 0)
                (unit.gain.speed > 0 ? unit.gain.speed : unit.topSpeed) =
                    std::min(figureFrom(speed), tilePixels * fine);
        });
    add(
        0x4C, 1, [](const Field&, const Unit& unit) { return unit.owner.value; },
        [](Turn turn, Unit& unit, std::uint32_t owner) {
            if (owner < playerSlotCount && unit.isOnMap())
                handOver(turn, unit, {static_cast<int>(owner)});
        });
    add(0x4D, 1, orderOfUnit, setOrderOfUnit);
    add(
        0x55, 1,
        [](const Field& field, const Unit& unit) {
            return std::max(0, unit.swing.readyAt - field.frame);
        },
        [](Turn turn, Unit& unit, std::uint32_t frames) {
            unit.swing.readyAt = turn.field.frame + figureFrom(frames);
        });
    add(
        0x5C, 4,
        [](const Field& field, const Unit& unit) {
            return addressOfRecord(field.find(unit.task.target));
        },
        [](Turn turn, Unit& unit, std::uint32_t address) {
            const Unit* target = unitInRecord(
                turn.field, static_cast<int>((address - unitRecords) / unitRecordSize));
            if (target && target != &unit && canAttack(turn.field, unit, *target))
                assign(unit, {.kind = Task::Kind::Attack, .target = target->self});
            else if (unit.task.target)
                assign(unit, {});
        });
    addNumber(0x60, 4, &Unit::shields);
    add(
        0x64, 2, [](const Field&, const Unit& unit) { return unit.type.value; },
        [](Turn turn, Unit& unit, std::uint32_t type) {
            if (type < unitCount && unit.isOnMap() && unit.passengers.empty())
                transform(turn, unit, {static_cast<int>(type)});
        });
    addNumber(0x8F, 1, &Unit::kills);
    addNumber(0xA2, 2, &Unit::energy);
    add(0xDC, 4, statusOfRecord, setStatusOfRecord);
    map.push_back({0x628430, 4, 1,
                   [](Peek peek, int) { return addressOfRecord(firstUnitFrom(peek.field, 0)); }});
    map.push_back({0x628438, 4, 1, [](Peek peek, int) {
                       const auto& free = peek.field.freeRecords;
                       return free.empty() ? 0 : unitRecords + unitRecordSize * free.back();
                   }});
}

} // namespace sortie::starcraft
