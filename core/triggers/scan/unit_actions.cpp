// The actions on units and locations.

#include "core/rules/scan/numbers.h"
#include "core/triggers/scan/actions.h"
#include "core/triggers/scan/players.h"
#include "core/triggers/scan/units.h"
#include "core/world/commands.h"
#include "core/world/objects.h"
#include <QSet>

namespace sortie {
namespace {

using ScanUnits = std::vector<Entity*>;

/// Looking for units goes through them all.
void countSearch(const ScanCall& call)
{
    call.tester.addWork(static_cast<std::int64_t>(call.context.world().entities.size()) + 1);
}

/// In a crowd, hundreds of places are tried, each against its neighbours.
void countSearchForRoom(const ScanCall& call)
{
    constexpr int placesAndNeighbours = 2000;
    countSearch(call);
    call.tester.addWork(placesAndNeighbours);
}

/// None without a location.
ScanUnits unitsOfCall(const ScanCall& call, PlayerSet owners, UnitKind kind)
{
    countSearch(call);
    return call.location() ? findUnits(call.context, owners, kind, call.location()) : ScanUnits();
}

ScanUnits unitsOfCall(const ScanCall& call)
{
    return unitsOfCall(call, call.players(), call.op.unit);
}

/// A count of 0 is all.
ScanUnits upToCount(const ScanCall& call, ScanUnits units)
{
    if (call.op.mode > 0 && std::ssize(units) > call.op.mode)
        units.resize(static_cast<size_t>(call.op.mode));
    return units;
}

const ScanLocation* secondLocationOf(const ScanCall& call)
{
    return call.scan.location(static_cast<int>(call.op.number));
}

void createScanUnits(const ScanCall& call, int player)
{
    constexpr int geyser = 188;
    TriggerContext& context = call.context;
    const bool hasClasses = context.rules().has(Feature::UnitNumbers);
    const ObjectType* type = call.op.unit.type(context.rules());
    if (!type || !call.location() || (hasClasses && !type->has(Trait::Creatable)))
        return;
    PropertySlot properties;
    if (call.op.action() == ScanAction::CreateUnitWithProperties)
        properties = context.scenario().scan.propertySlots.value(static_cast<int>(call.op.number));
    const bool isResource = hasClasses && type->has(Trait::Resource)
                            && (type->kind != ObjectKind::Building || type->code == geyser);
    if (isResource && !properties.details.resources)
        properties.details.resources = type->code == geyser ? 5000 : 1500;
    for (int made = 0; made < std::max(call.op.mode, 1); ++made) {
        countSearchForRoom(call);
        Entity* unit = createUnitNear(context, *type, isResource ? neutralPlayer : HouseId{player},
                                      centreOf(*call.location()));
        if (!unit)
            return context.remarkOnce(Tr::tr("There was no room to create %1.").arg(type->title()),
                                      context.stamp().by);
        applyProperties(context, *unit, properties);
        context.record(traced::Spawned{unit->house, type->name, unit->cell()});
        call.tester.unitsChanged();
    }
}

/// Not a death for the counters, so the world only takes them away.
void disposeOfScanUnits(const ScanCall& call, const ScanUnits& units)
{
    const bool killed =
        call.op.action() == ScanAction::KillUnit || call.op.action() == ScanAction::KillUnitAt;
    for (Entity* unit : units) {
        if (killed)
            addEffect(call.context.world(), Effect::Kind::Explosion, unit->position, cellSpan / 2,
                      8);
        remove(call.context.sim(), *unit);
        call.tester.unitsChanged();
    }
}

void teleportScanUnits(const ScanCall& call)
{
    const ScanLocation* destination = secondLocationOf(call);
    if (!destination)
        return;
    QSet<const ObjectType*> withoutRoom;
    for (Entity* unit : upToCount(call, unitsOfCall(call))) {
        if (withoutRoom.contains(unit->type))
            continue;
        countSearchForRoom(call);
        if (const auto place = freePlaceNear(call.context.state(), *unit->type,
                                             centreOf(*destination), unit->id)) {
            teleport(call.context.sim(), *unit, *place);
            noteChange(call.context, *unit);
            call.scan.patrols.remove(unit->id);
            call.tester.unitsChanged();
        } else {
            withoutRoom.insert(unit->type);
        }
    }
}

void moveScanLocation(const ScanCall& call)
{
    if (!call.location() || !secondLocationOf(call))
        return;
    const ScanUnits units = unitsOfCall(call);
    const Point centre = units.empty() ? centreOf(*call.location()) : units.front()->position;
    Area& area = call.scan.locations[static_cast<int>(call.op.number)].area;
    if (auto* circle = std::get_if<Circle>(&area))
        circle->centre = centre;
    if (auto* box = std::get_if<Box>(&area)) {
        const auto centred = [](int& low, int& high, int middle, int limit) {
            const int size = high - low;
            low = std::max(
                0, std::min((middle / pixelSpan - size / pixelSpan / 2) * pixelSpan, limit - size));
            high = low + size;
        };
        centred(box->left, box->right, centre.x, call.context.world().floor.width * cellSpan);
        centred(box->top, box->bottom, centre.y, call.context.world().floor.height * cellSpan);
    }
}

void orderScanUnits(const ScanCall& call)
{
    const ScanLocation* destination = secondLocationOf(call);
    const auto order = static_cast<ScanOrder>(call.op.mode);
    if (!destination || order > ScanOrder::Attack)
        return;
    for (Entity* unit : unitsOfCall(call)) {
        const Point goal = centreOf(*destination);
        if (Simulation* simulation = call.context.state().simulation()) {
            using enum UnitOrder::Kind;
            std::ignore = simulation->order(call.context, *unit,
                                            {order == ScanOrder::Move     ? Move
                                             : order == ScanOrder::Patrol ? Patrol
                                                                          : AttackMove,
                                             goal});
            continue;
        }
        if (!unit->type->isMobile() || unit->type->speed == 0)
            continue;
        if (order == ScanOrder::Patrol)
            call.scan.patrols.insert(unit->id, {unit->position, goal});
        else
            call.scan.patrols.remove(unit->id);
        (order == ScanOrder::Move ? orderMove : orderAttackMove)(call.context.sim(), *unit, goal);
    }
}

void giveScanUnits(const ScanCall& call)
{
    std::optional<HouseId> heir;
    forEachPlayer(call.scan.membersOf({static_cast<int>(call.op.number)}, call.current),
                  [&](int player) { heir = heir.value_or(HouseId{player}); });
    if (!heir || !call.context.world().hasHouse(*heir))
        return;
    for (Entity* unit : upToCount(call, unitsOfCall(call))) {
        give(call.context.sim(), *unit, *heir);
        noteChange(call.context, *unit);
        call.tester.unitsChanged();
    }
}

/// Only the units that `applies` to use up the count.
template <class Applies>
void changeScanUnits(const ScanCall& call, UnitKind kind, Applies applies, const PropertySlot& to)
{
    ScanUnits units = unitsOfCall(call, call.players(), kind);
    std::erase_if(units, [&](const Entity* unit) { return !applies(*unit->type); });
    for (Entity* unit : upToCount(call, units))
        applyProperties(call.context, *unit, to);
}

void switchScanDoodad(const ScanCall& call)
{
    Simulation* simulation = call.context.state().simulation();
    if (const ScanUnits units = unitsOfCall(call); simulation && !units.empty()) {
        const int change = call.op.mode == 0 ? static_cast<int>(ScanChange::Toggle) : call.op.mode;
        simulation->setEnabled(*units[0], switched(simulation->isEnabled(*units[0]), change));
    }
}

void runAiScript(const ScanCall& call)
{
    Simulation* simulation = call.context.state().simulation();
    const Text* script = call.op.clause->get<Text>(0);
    const bool isPlaced = call.op.action() == ScanAction::RunAiScriptAt;
    if (simulation && script && (!isPlaced || call.location()))
        simulation->runScript(call.context, script->bytes, call.current,
                              unitsOfCall(call, PlayerSet().set(), {UnitKind::any}),
                              isPlaced ? std::optional(centreOf(*call.location())) : std::nullopt);
}

void modifyScanUnits(const ScanCall& call)
{
    const ScanOp& op = call.op;
    const int percent = static_cast<int>(std::min(op.number, 100U));

    switch (op.action()) {
    case ScanAction::SetHitPoints:
        return changeScanUnits(call, op.unit, [](const ObjectType&) { return true; }, {percent});
    case ScanAction::SetEnergy:
        return changeScanUnits(call, op.unit,
                               [](const ObjectType& type) { return type.has(Trait::Energy); },
                               {.details = {.energy = percent}});
    case ScanAction::SetShields:
        return changeScanUnits(call, op.unit,
                               [](const ObjectType& type) { return type.shields > 0; },
                               {.details = {.shields = percent}});
    case ScanAction::SetResourceAmount:
        return changeScanUnits(call, {UnitKind::any},
                               [](const ObjectType& type) { return type.has(Trait::Resource); },
                               {.details = {.resources = op.number & 0xFFFF}});
    case ScanAction::AddToHangar:
        return changeScanUnits(call, op.unit, hasHangar, {.details = {.hangar = percent}});
    case ScanAction::SetInvincibility:
        for (Entity* unit : unitsOfCall(call)) {
            if (statusOfUnit(call.context.state(), *unit) == UnitStatus::Illusion)
                continue;
            unit->invincible = unit->has(Trait::Invincible) || switched(unit->invincible, op.mode);
            noteChange(call.context, *unit);
        }
        return;
    case ScanAction::SetDoodadState:
        return switchScanDoodad(call);
    case ScanAction::RunAiScript:
    case ScanAction::RunAiScriptAt:
        return runAiScript(call);
    default:
        return;
    }
}

} // namespace

void performOnUnits(const ScanCall& call)
{
    using enum ScanAction;
    switch (call.op.action()) {
    case CreateUnit:
    case CreateUnitWithProperties:
        return forEachPlayer(call.players(), [&](int player) { createScanUnits(call, player); });
    case Order:
        return orderScanUnits(call);
    case GiveUnits:
        return giveScanUnits(call);
    case KillUnit:
    case RemoveUnit:
        countSearch(call);
        disposeOfScanUnits(call, findUnits(call.context, call.players(), call.op.unit, nullptr));
        break;
    case KillUnitAt:
    case RemoveUnitAt:
        forEachPlayer(call.players(), [&](int player) {
            disposeOfScanUnits(
                call, upToCount(call, unitsOfCall(call, PlayerSet().set(player), call.op.unit)));
        });
        break;
    case MoveUnit:
        teleportScanUnits(call);
        break;
    case MoveLocation:
        moveScanLocation(call);
        break;
    default:
        return modifyScanUnits(call);
    }
    call.tester.refreshCounts();
}

} // namespace sortie
