#include "core/play/carry_out.h"

#include "core/model/tr.h"
#include "core/play/unit_orders.h"
#include "core/triggers/context.h"
#include "core/triggers/region/region_schedule.h"
#include "core/triggers/scan/players.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/tile_state.h"
#include "core/world/commands.h"
#include "core/world/objects.h"

namespace sortie {
namespace {

Entity* editableEntity(TriggerContext& context, const ObjectName& name)
{
    const Entity* found = findEntity(context.world(), name);
    return found ? context.world().entities.find(found->id) : nullptr;
}

Result<void> doneOr(bool done, const QString& refusal)
{
    return done ? Result<void>() : Error{refusal};
}

Error noSuchTarget()
{
    return {Tr::tr("Its target is not there.")};
}

Error notAUnit()
{
    return {Tr::tr("Only a unit on the map can do that.")};
}

Result<void> carryOutAlone(const commands::Walk& command, TriggerContext& context)
{
    return doneOr(context.state().tiles().hero().walkTo(context.state(), command.cell),
                  Tr::tr("There is no hero, or no way there."));
}

Result<void> carryOutAlone(const commands::Talk& command, TriggerContext& context)
{
    const World& world = context.world();
    const auto* id = std::get_if<ObjectId>(&command.target);
    const PlacedObject* placed = id ? context.scenario().objects.find(*id) : nullptr;
    const Entity* entity = findEntity(world, command.target);
    const auto cell = entity ? entity->cell() : placed ? whereIs(world, *placed) : std::nullopt;
    if (!cell)
        return noSuchTarget();
    if (!speakerAt(world, *cell, context.state().tiles().hero().entity()))
        return Error{Tr::tr("That object has no dialogue.")};
    return carryOutAlone(commands::Walk{*cell}, context);
}

// Orders to the object that a command names.

/// Those that only a game's own simulation follows.
Result<void> carryOutOn(Entity& /*entity*/, const auto& /*command*/, TriggerContext& /*context*/)
{
    return Error{Tr::tr("This game has no such order.")};
}

Result<void> carryOutOn(Entity& entity, const commands::Move& command, TriggerContext& context)
{
    if (entity.id == context.state().tiles().hero().entity())
        return carryOutAlone(commands::Walk{command.cell}, context);
    orderMove(context.sim(), entity, centreOf(command.cell));
    return {};
}

Result<void> carryOutOn(Entity& entity, const commands::AttackMove& command,
                        TriggerContext& context)
{
    if (entity.id == context.state().tiles().hero().entity())
        return carryOutAlone(commands::Walk{command.cell}, context);
    orderAttackMove(context.sim(), entity, centreOf(command.cell));
    return {};
}

Result<void> carryOutOn(Entity& entity, const commands::Attack& command, TriggerContext& context)
{
    if (const Entity* target = findEntity(context.world(), command.target))
        orderAttack(context.sim(), entity, {.entity = target->id});
    else if (const auto* ground = std::get_if<Cell>(&command.target))
        orderAttack(context.sim(), entity, {.cell = *ground});
    else
        return noSuchTarget();
    return {};
}

Result<void> carryOutOn(Entity& entity, const commands::GoInto& command, TriggerContext& context)
{
    Entity* target = editableEntity(context, command.target);
    if (!target)
        return noSuchTarget();
    orderEnter(context.sim(), entity, *target);
    return {};
}

Result<void> carryOutOn(Entity& entity, const commands::Deploy&, TriggerContext& context)
{
    orderDeploy(context.sim(), entity);
    return {};
}

Result<void> carryOutOn(Entity& entity, const commands::Stop&, TriggerContext& context)
{
    orderStop(context.sim(), entity);
    return {};
}

Result<void> carryOutOn(Entity& entity, const commands::Guard&, TriggerContext& context)
{
    orderStanding(context.sim(), entity, Order::AreaGuard);
    return {};
}

Result<void> carryOutOn(Entity& entity, const commands::Sell&, TriggerContext& context)
{
    sell(context.sim(), entity);
    return {};
}

Result<void> carryOutOn(Entity& entity, const commands::Repair&, TriggerContext& context)
{
    toggleRepair(context.sim(), entity);
    return {};
}

Result<void> carryOutOn(Entity& entity, const commands::Destroy&, TriggerContext& context)
{
    kill(context.sim(), entity);
    return {};
}

Result<void> carryOutOn(Entity& entity, const commands::Kill& command, TriggerContext& context)
{
    kill(context.sim(), entity);
    if (!entity.isAlive())
        creditKill(context, command.house, entity);
    return doneOr(!entity.isAlive(), Tr::tr("It is invincible."));
}

Result<void> carryOutOn(Entity& entity, const commands::Damage& command, TriggerContext& context)
{
    Entity* attacker = command.attacker ? editableEntity(context, *command.attacker) : nullptr;
    hurt(context.sim(), entity, command.amount, attacker);
    if (attacker && !entity.isAlive())
        creditKill(context, attacker->house, entity);
    return {};
}

Result<void> carryOutOn(Entity& entity, const commands::Enter& command, TriggerContext& context)
{
    if (!entity.type->isMobile() || !entity.onMap)
        return notAUnit();
    enterCell(context.sim(), entity, command.cell);
    return {};
}

/// The triggers that wait for a capture look at the engineer, who exists for the length of the
/// notice.
void sendEngineerInto(Entity& building, HouseId house, Sim sim)
{
    const auto& types = sim.world.rules->types;
    const auto type = std::ranges::find_if(
        types, [](const ObjectType& some) { return some.has(Trait::Engineer); });
    Entity engineer{.type = type == types.end() ? building.type : &*type,
                    .house = house,
                    .position = building.position};
    sim.listener.entered(building, engineer);
    sim.world.house(building.house).thieved = true;
}

Result<void> carryOutOn(Entity& entity, const commands::Capture& command, TriggerContext& context)
{
    if (entity.house == command.house)
        return Error{Tr::tr("It has that owner already.")};
    if (entity.is(ObjectKind::Building))
        sendEngineerInto(entity, command.house, context.sim());
    capture(context.sim(), entity, command.house);
    return {};
}

Result<void> carryOutOn(Entity& entity, const commands::Spy& command, TriggerContext& context)
{
    if (!entity.is(ObjectKind::Building))
        return Error{Tr::tr("Only a building can be spied on.")};
    spyOn(context.sim(), entity, command.house);
    return {};
}

Result<void> carryOutOn(Entity& entity, const commands::Evacuate&, TriggerContext& context)
{
    if (!entity.type->isMobile())
        return notAUnit();
    evacuate(context.sim(), entity);
    return {};
}

// Commands about the type that they name.

Result<void> carryOutWith(const ObjectType& type, const commands::Produce&, TriggerContext& context)
{
    return doneOr(startBuilding(context.sim(), context.world().player, type),
                  Tr::tr("It cannot be built now."));
}

Result<void> carryOutWith(const ObjectType& type, const commands::Hold&, TriggerContext& context)
{
    holdBuilding(context.sim(), context.world().player, type.kind);
    return {};
}

Result<void> carryOutWith(const ObjectType& type, const commands::Cancel&, TriggerContext& context)
{
    cancelBuilding(context.sim(), context.world().player, type.kind);
    return {};
}

Result<void> carryOutWith(const ObjectType& type, const commands::Spawn& command,
                          TriggerContext& context)
{
    return doneOr(spawnNear(context, type, command.house, command.cell) != nullptr,
                  Tr::tr("There is no room for it."));
}

Result<void> carryOutWith(const ObjectType& type, const commands::Build& command,
                          TriggerContext& context)
{
    return doneOr(buildAtOnce(context.sim(), command.house, type, command.cell) != nullptr,
                  Tr::tr("There is no room for it."));
}

// The rest.

Result<void> carryOutAlone(const commands::Place& command, TriggerContext& context)
{
    return doneOr(placeBuilding(context.sim(), context.world().player, command.cell),
                  Tr::tr("No building is ready, or it cannot stand there."));
}

Result<void> carryOutAlone(const commands::FireSpecial& command, TriggerContext& context)
{
    const Entity* subject =
        command.subject ? findEntity(context.world(), *command.subject) : nullptr;
    return doneOr(fireSpecial(context.sim(), context.world().player, command.special, command.cell,
                              subject ? subject->id : noEntity),
                  Tr::tr("That weapon is not ready, or it cannot be used there."));
}

Result<void> setStockByCommand(TriggerContext& context, HouseId house, ScanResource kind,
                               int amount)
{
    if (house.value >= triggerPlayerCount || amount < 0)
        return Error{Tr::tr("Only Players 1 to 8 have resources, and never less than 0.")};
    setStock(context, house, kind, static_cast<std::uint32_t>(amount));
    return {};
}

Result<void> carryOutAlone(const commands::SetGas& command, TriggerContext& context)
{
    return setStockByCommand(context, command.house, ScanResource::Gas, command.amount);
}

Result<void> carryOutAlone(const commands::Choose& command, TriggerContext& context)
{
    return context.state().story().choose(context, std::max(command.option, 0) - 1);
}

Result<void> carryOutAlone(const commands::Continue&, TriggerContext& context)
{
    return context.state().story().proceed(context);
}

Result<void> carryOutAlone(const commands::ReadOn&, TriggerContext& context)
{
    constexpr int mostLines = 10'000;
    Story& story = context.state().story();
    const auto goesOn = [&] {
        return story.showsPlainLine() && !context.state().mission().outcome;
    };
    for (int line = 0; line < mostLines && goesOn(); ++line)
        std::ignore = story.proceed(context);
    return doneOr(!goesOn(), Tr::tr("The dialogue does not end."));
}

Result<void> carryOutAlone(const commands::SetCredits& command, TriggerContext& context)
{
    if (context.scenario().has(Feature::PlayerSlots))
        return setStockByCommand(context, command.house, ScanResource::Ore, command.amount);
    setCredits(context.sim(), command.house, command.amount);
    return {};
}

Result<void> carryOutAlone(const commands::SetVariable& command, TriggerContext& context)
{
    context.setVariable(command.variable, command.value);
    return doneOr(context.state().hasVariable(command.variable),
                  Tr::tr("The game has no variable with that number."));
}

Result<void> carryOutAlone(const commands::SetGlobal& command, TriggerContext& context)
{
    return carryOutAlone(commands::SetVariable{command.variable, command.set ? 1 : 0}, context);
}

Result<void> carryOutAlone(const commands::SetTimer& command, TriggerContext& context)
{
    if (context.scenario().has(Feature::PlayerSlots))
        context.state().scan().countdown =
            static_cast<std::uint32_t>(std::max(command.frames, 0) / framesPerGameSecond);
    else
        context.setTimer(command.frames, true);
    return {};
}

Result<void> carryOutAlone(const commands::TakeControl& command, TriggerContext& context)
{
    takeControl(context.sim(), command.house);
    return {};
}

Result<void> carryOutAlone(const commands::Gather& command, TriggerContext& context)
{
    World& world = context.world();
    bool moved = false;
    for (Entity& unit : world.entities) {
        if (unit.house != world.player || !unit.isActive() || !unit.type->isMobile()
            || unit.is(ObjectKind::Aircraft))
            continue;
        if (const auto cell = freeCellNear(world, *unit.type, command.cell)) {
            enterCell(context.sim(), unit, *cell);
            moved = true;
        }
    }
    return doneOr(moved, Tr::tr("The player has no unit that could stand there."));
}

Result<void> attend(TriggerContext& context, const DeskInput& input)
{
    Simulation* simulation = context.state().simulation();
    return simulation ? simulation->attend(context, input)
                      : Error{Tr::tr("This game has no such order.")};
}

Result<void> carryOutAlone(const commands::Press& command, TriggerContext& context)
{
    return attend(context, at_desk::Key{command.key, true});
}

Result<void> carryOutAlone(const commands::Release& command, TriggerContext& context)
{
    return attend(context, at_desk::Key{command.key, false});
}

Result<void> carryOutAlone(const commands::PointAt& command, TriggerContext& context)
{
    return attend(context, at_desk::Mouse{centreOf(command.cell)});
}

Result<void> carryOutAlone(const commands::Select& command, TriggerContext& context)
{
    at_desk::Selection selection;
    for (const ObjectName& name : command.objects) {
        if (const Entity* unit = findEntity(context.world(), name))
            selection.units.push_back(unit->id);
    }
    return selection.units.empty() ? Error{Tr::tr("That object is not there.")}
                                   : attend(context, selection);
}

Result<void> carryOutAlone(const commands::SelectNone&, TriggerContext& context)
{
    return attend(context, at_desk::Selection{});
}

Result<void> carryOutAlone(const commands::Say& command, TriggerContext& context)
{
    // The game puts the speaker's name and a colour first.
    const QString speaker = context.rules().findHouse(context.world().player)->key;
    const Result<Text> line = context.scenario().typed(speaker + ":\x07 " + command.text);
    const Result<void> said = line ? attend(context, at_desk::Message{*line}) : line.error();
    if (said)
        context.show(MessageKind::Text, speaker + ": " + command.text);
    return said;
}

Result<void> carryOutAlone(const commands::WaitUntil&, TriggerContext&)
{
    return Error{Tr::tr("It has a meaning only in a script.")};
}

Result<void> carryOutAlone(const commands::End&, TriggerContext&)
{
    return Error{Tr::tr("It has a meaning only in a script.")};
}

/// A player's order ends a unit's conduct, and the hero's walk.
void takeOverFromTriggers(const Entity& entity, PlayState& state)
{
    state.regions().conducts().drop(state.floor(), entity.id);
    if (entity.id == state.tiles().hero().entity())
        state.tiles().hero().stop();
}

/// Those who are left go, so that a script outlives the loss of one.
Result<void> carryOutAlone(const commands::FormationMove& command, TriggerContext& context)
{
    std::vector<Entity*> units;
    for (const ObjectName& name : command.objects) {
        Entity* unit = editableEntity(context, name);
        if (unit && unit->type->isMobile() && takesPlayersOrders(context.world(), *unit)
            && unit->id != context.state().tiles().hero().entity()
            && std::ranges::find(units, unit) == units.end()) {
            takeOverFromTriggers(*unit, context.state());
            units.push_back(unit);
        }
    }
    orderFormationMove(context.sim(), units, command.cell);
    return doneOr(!units.empty(), Tr::tr("None of them is a unit that takes the player's orders."));
}

/// Checks the fields that many commands share, and finds what they name.
template <class Kind>
Result<void> checkAndCarryOut(const Kind& command, TriggerContext& context)
{
    const World& world = context.world();
    if constexpr (requires { world.hasHouse(command.house); }) {
        if (!world.hasHouse(command.house))
            return Error{Tr::tr("The game has no such owner.")};
    }
    if constexpr (requires { std::optional<Cell>(command.cell); }) {
        const std::optional<Cell> cell = command.cell;
        if (cell && !world.floor.rect().contains(*cell))
            return Error{Tr::tr("That cell is not on the map.")};
    }

    if constexpr (requires { command.object; }) {
        Entity* entity = editableEntity(context, command.object);
        if (!entity)
            return Error{Tr::tr("That object is not there.")};
        if (!requires { Kind::director; } && !takesPlayersOrders(world, *entity))
            return Error{Tr::tr("That object does not take the player's orders.")};
        if (!requires { Kind::director; })
            takeOverFromTriggers(*entity, context.state());
        Simulation* simulation = context.state().simulation();
        if (const auto order = simulation ? unitOrderOf(command, world) : std::nullopt)
            return simulation->order(context, *entity, *order);
        return carryOutOn(*entity, command, context);
    } else if constexpr (requires { command.type; }) {
        const ObjectType* type = context.rules().findType(command.type);
        if (!type || type->isScenery())
            return Error{Tr::tr("There is no such unit or building.")};
        return carryOutWith(*type, command, context);
    } else {
        return carryOutAlone(command, context);
    }
}

} // namespace

Result<void> carryOut(const Command& command, TriggerContext& context)
{
    const bool answers = std::holds_alternative<commands::Choose>(command)
                         || std::holds_alternative<commands::Continue>(command)
                         || std::holds_alternative<commands::ReadOn>(command);
    if (context.state().story().prompt() && !answers && !isDirectorCommand(command))
        return Error{Tr::tr("A dialogue or a shop is open.")};
    return std::visit([&](const auto& kind) { return checkAndCarryOut(kind, context); }, command);
}

} // namespace sortie
