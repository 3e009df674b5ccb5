// The orders that a player gives by key.

#include "core/model/tr.h"
#include "core/triggers/simulation.h"
#include "core/world/commands.h"
#include "editor/canvas/map_workbench.h"
#include "editor/play/orders/cell_picker.h"
#include "editor/play/orders/command_menu.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_parts.h"
#include "editor/workbench/game_terms.h"

#include <QMenu>

namespace sortie {
namespace {

template <class Order>
std::optional<Command> plainOrderTo(const Entity& entity)
{
    return Order{nameOf(entity)};
}

template <class Order>
std::optional<Command> buildingOrderTo(const Entity& entity)
{
    return entity.is(ObjectKind::Building) ? plainOrderTo<Order>(entity) : std::nullopt;
}

std::optional<Command> deployOrderTo(const Entity& unit, const PlayState& state)
{
    const Intent intent = intentAt(state, unit, unit.cell(), &unit);
    return intent == Intent::Deploy || intent == Intent::Unload
               ? plainOrderTo<commands::Deploy>(unit)
               : std::nullopt;
}

void pickAttackMove(PlayMode& play)
{
    const bool gameLacksIt = play.session().world().has(Feature::HabitsOfMoving);
    askForCell(play.workbench().canvas(),
               gameLacksIt ? Tr::tr("Go here, fighting on the way (the game has no such order)")
                           : Tr::tr("Go here, fighting on the way"),
               [&play](Cell cell) {
                   CommandMenu::giveToSelection(play, [cell](const Entity& unit) {
                       return commands::AttackMove{nameOf(unit), cell};
                   });
               });
}

void pickPatrol(PlayMode& play)
{
    askForCell(play.workbench().canvas(), Tr::tr("Patrol to here and back"), [&play](Cell cell) {
        CommandMenu::giveToSelection(play, [cell](const Entity& unit) {
            return commands::Patrol{nameOf(unit), cell};
        });
    });
}

void pickFormationMove(PlayMode& play)
{
    askForCell(play.workbench().canvas(), Tr::tr("Go here in formation"), [&play](Cell cell) {
        commands::FormationMove command{cell, {}};
        for (const EntityId id : play.view().selected) {
            if (const Entity* unit = play.session().world().entities.find(id))
                command.objects.push_back(nameOf(*unit));
        }
        if (!command.objects.empty())
            play.give(command);
    });
}

void selectArmy(PlayMode& play)
{
    const World& world = play.session().world();
    std::vector<EntityId> army;
    for (const Entity& entity : world.entities) {
        if (entity.isActive() && entity.type->isMobile() && isArmed(play.session().state(), entity)
            && takesPlayersOrders(world, entity))
            army.push_back(entity.id);
    }
    play.select(std::move(army));
}

} // namespace

void addUnitOrders(PlayMode& play)
{
    const Availability withProduction{.games = Feature::Production};
    const CommandMenu orders(play, "play.orders", Tr::tr("Or&ders"));
    orders.addForEach({.id = "order.stop", .title = Tr::tr("Stop Moving"), .shortcut = Qt::Key_S},
                      plainOrderTo<commands::Stop>);
    orders.addForEach(
        {.id = "order.guard", .title = Tr::tr("Guard the Area"), .shortcut = Qt::Key_G},
        plainOrderTo<commands::Guard>);
    orders.addForSelection(
        {.id = "order.attack-move", .title = Tr::tr("Attack-Move To…"), .shortcut = Qt::Key_A},
        [&play] { pickAttackMove(play); });
    titleByGame(play.workbench(), "order.attack-move", [](const Rules& rules) {
        return rules.has(Feature::HabitsOfMoving) ? Tr::tr("Attack-Move (Not in the Game) To…")
                                                  : Tr::tr("Attack-Move To…");
    });
    orders.addForSelection({.id = "order.patrol",
                            .title = Tr::tr("Patrol To…"),
                            .shortcut = Qt::Key_P,
                            .available = {.games = Feature::UnitNumbers}},
                           [&play] { pickPatrol(play); });
    orders.addForSelection({.id = "order.formation-move",
                            .title = Tr::tr("Move in Formation To…"),
                            .available = {.games = Feature::HabitsOfMoving}},
                           [&play] { pickFormationMove(play); });
    orders.addForEach(
        {.id = "order.deploy", .title = Tr::tr("Deploy or Unload"), .shortcut = Qt::Key_D},
        [&play](const Entity& unit) { return deployOrderTo(unit, play.session().state()); });
    orders.menu()->addSeparator();
    orders.addForEach({.id = "order.repair",
                       .title = Tr::tr("Repair"),
                       .shortcut = Qt::Key_R,
                       .available = withProduction},
                      buildingOrderTo<commands::Repair>);
    orders.addForEach({.id = "order.sell",
                       .title = Tr::tr("Sell"),
                       .shortcut = Qt::Key_Z,
                       .available = withProduction},
                      buildingOrderTo<commands::Sell>);
    orders.menu()->addSeparator();
    orders.add({.id = "order.select-army",
                .title = Tr::tr("Select the Whole Army"),
                .shortcut = Qt::Key_E},
               [&play] { selectArmy(play); });
    orders.add({.id = "order.home", .title = Tr::tr("Look at the Start"), .shortcut = Qt::Key_H},
               [&play] { play.lookAtHome(); });
}

} // namespace sortie
