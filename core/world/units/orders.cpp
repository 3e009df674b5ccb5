#include "core/world/units/orders.h"

#include "core/world/map/overlays.h"
#include "core/world/tuning.h"
#include "core/world/units/aircraft.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"

namespace sortie {
namespace {

Order idleOrderOf(const World& world, const Entity& unit)
{
    const House& house = world.house(unit.house);
    const bool loose = unit.team == noLiveTeam;
    if (unit.has(Trait::Harvester))
        return !house.human || hasOre(world, unit.cell()) ? Order::Harvest : Order::Guard;
    if (!factsOf(world, unit).primary)
        return unit.loaner && loose && !unit.cargo.empty() ? Order::Unload : Order::Guard;
    const bool roams = house.iq >= world.tuning->iqGuardArea || unit.has(Trait::Dog);
    return roams && loose && !house.human ? Order::AreaGuard : Order::Guard;
}

bool staysAsItIs(const World& world, const Entity& unit)
{
    if (unit.has(Trait::Harvester))
        return unit.order == Order::Harvest || unit.mind.partner != noEntity;
    const bool minds = unit.is(ObjectKind::Infantry) || factsOf(world, unit).primary;
    return minds
           && (unit.order == Order::Guard || unit.order == Order::AreaGuard
               || world.tuning->figuresOf(unit.order).rooted);
}

} // namespace

void setOrder(World& world, Entity& entity, Order order)
{
    entity.motion.queuedOrder.reset();
    if (entity.order == order)
        return;
    if (!world.tuning->figuresOf(entity.order).recruitable)
        ++world.recruitsVersion;
    entity.order = order;
    entity.mind.phase = 0;
    entity.work.held = false;
    entity.mind.thinkAt = 0;
    if (!entity.is(ObjectKind::Aircraft))
        entity.mind.partner = noEntity;
    wake(entity);
}

void queueOrder(World& world, Entity& unit, Order order)
{
    if (!world.has(Feature::HabitsOfMoving) || unit.kind() > ObjectKind::Ship) {
        setOrder(world, unit, order);
    } else if (unit.order != order) {
        unit.motion.queuedOrder = order;
        wake(unit);
    }
}

void takeUpOrder(World& world, Entity& unit)
{
    if (unit.motion.queuedOrder)
        setOrder(world, unit, *unit.motion.queuedOrder);
}

void beginAfresh(World& world, Entity& entity, Order order)
{
    entity.target = {};
    entity.mind.partner = noEntity;
    entity.mind.post.reset();
    entity.mind.phase = entity.mind.thinkAt = 0;
    entity.motion.detour.reset();
    entity.work.held = false;
    clearDestination(entity);
    setOrder(world, entity, order);
    wake(entity);
}

void sendTo(World& world, Entity& unit, Point point)
{
    queueOrder(world, unit, Order::Move);
    steerTo(world, unit, point);
}

void goIdle(World& world, Entity& unit)
{
    if (unit.is(ObjectKind::Aircraft)) {
        idleAircraft(world, unit);
    } else if (unit.order == Order::Unload && unit.cargo.empty() && unit.type->passengers == 0) {
        // Deploying, once begun, is finished.
    } else if (unit.order == Order::Capture || unit.order == Order::Sabotage) {
        if (unit.mind.partner == noEntity && !unit.target)
            queueOrder(world, unit, Order::Guard);
    } else if (unit.target && unit.is(ObjectKind::Infantry)) {
        queueOrder(world, unit, Order::Attack);
    } else if (unit.motion.destination) {
        queueOrder(world, unit, Order::Move);
    } else if (!staysAsItIs(world, unit)) {
        queueOrder(world, unit, idleOrderOf(world, unit));
        if (unit.has(Trait::Dog))
            unit.mind.post = unit.cell();
    }
}

} // namespace sortie
