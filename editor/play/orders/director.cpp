// Commands that skip ahead to the part of a mission under test.

#include "core/model/tr.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/world/objects.h"
#include "editor/canvas/map_workbench.h"
#include "editor/play/orders/cell_picker.h"
#include "editor/play/orders/command_menu.h"
#include "editor/play/orders/director_dialog.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_parts.h"
#include "editor/workbench/action_registry.h"
#include "editor/workbench/game_terms.h"

#include <QComboBox>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>

namespace sortie {
namespace {

constexpr int mostDirectedAmount = 100'000'000;

/// Half of its health, from one of the player's units if there is one.
std::optional<Command> damageTo(const Entity& victim, const World& world)
{
    commands::Damage damage{nameOf(victim), std::max(1, victim.health / 2)};
    const bool isOwn = victim.house == world.player;
    const auto attacker = std::ranges::find_if(world.entities, [&](const Entity& entity) {
        const bool isFoe = isOwn ? !world.house(entity.house).isAlliedTo(victim.house)
                                 : entity.house == world.player;
        return entity.isActive() && entity.id != victim.id && isFoe;
    });
    if (attacker != world.entities.end())
        damage.attacker = nameOf(*attacker);
    return damage;
}

void teleportSelection(PlayMode& play)
{
    askForCell(play.workbench().canvas(), Tr::tr("Teleport the selection here"),
               [&play](Cell cell) {
                   CommandMenu::giveToSelection(play, [&](const Entity& unit) {
                       const auto free = freeCellNear(play.session().world(), *unit.type, cell);
                       return commands::Enter{nameOf(unit), free.value_or(cell)};
                   });
               });
}

/// `Kind` is commands::Spawn or commands::Build.
template <class Kind>
void askForObject(PlayMode& play, const QString& title)
{
    std::vector<TypeName> types;
    QStringList titles;
    for (const ObjectType& type : play.session().rules().types) {
        if (type.isScenery() || type.has(Trait::Wall))
            continue;
        types.push_back(type.name);
        titles.append(QString("%1 (%2)").arg(type.title(), type.name.key));
    }
    DirectorDialog dialog(play, title);
    const QComboBox* typeBox = dialog.addSearchableChoice(Tr::tr("Type"), titles);
    const QComboBox* houseBox =
        dialog.addPlayersHouse(translatedLabel(play.session().rules().terms.house));
    if (types.empty() || !dialog.ask())
        return;

    const TypeName type = types[typeBox->currentIndex()];
    const HouseId house = *FormDialog::houseIn(*houseBox);
    askForCell(play.workbench().canvas(), Tr::tr("Put it here"), [&play, type, house](Cell cell) {
        play.give(Kind{house, type, cell});
    });
}

void askForCredits(PlayMode& play)
{
    DirectorDialog dialog(play, Tr::tr("Set Credits"));
    const QSpinBox* amount = dialog.addNumber(Tr::tr("Credits"), 10'000, 0, mostDirectedAmount);
    const QComboBox* house = dialog.addPlayersHouse(Tr::tr("House"));
    if (dialog.ask())
        play.give(commands::SetCredits{*FormDialog::houseIn(*house), amount->value()});
}

void askForVariable(PlayMode& play)
{
    const Scenario& scenario = play.session().scenario();
    const Rules& rules = play.session().rules();
    const bool holdsNumbers = scenario.has(Feature::NamedVariables);
    std::vector<VariableId> variables;
    for (int number = 0; !holdsNumbers && number < rules.limits.variables; ++number)
        variables.push_back({number});
    for (int position = 0; holdsNumbers && position < scenario.variables.size(); ++position)
        variables.push_back(scenario.variables.atPosition(position).id);
    QStringList titles;
    for (const VariableId variable : variables)
        titles.append(Sentences(scenario, rules).name(variable));

    DirectorDialog dialog(play, plainTitle(play.workbench().action("director.variable")->text()));
    const QComboBox* which = dialog.addChoice(Tr::tr("Name"), titles);
    if (holdsNumbers) {
        const QSpinBox* value =
            dialog.addNumber(Tr::tr("Value"), 1, -mostDirectedAmount, mostDirectedAmount);
        if (dialog.ask() && !variables.empty())
            play.give(commands::SetVariable{variables[which->currentIndex()], value->value()});
    } else {
        const QComboBox* value = dialog.addChoice(
            Tr::tr("Value"), {Tr::tr("set", "a state"), Tr::tr("clear", "a state")});
        if (dialog.ask() && !variables.empty())
            play.give(
                commands::SetGlobal{variables[which->currentIndex()], value->currentIndex() == 0});
    }
}

void askForTimer(PlayMode& play)
{
    DirectorDialog dialog(play, Tr::tr("Set the Mission Timer"));
    const QSpinBox* seconds = dialog.addNumber(Tr::tr("Seconds"), 10, 0, 24 * 60 * 60);
    if (dialog.ask())
        play.give(commands::SetTimer{seconds->value() * play.session().rules().framesPerSecond});
}

void askForControl(PlayMode& play)
{
    DirectorDialog dialog(play, plainTitle(play.workbench().action("director.control")->text()));
    const Session& session = play.session();
    const auto selection = play.selection();
    const QComboBox* house = dialog.addHouse(
        translatedLabel(session.rules().terms.house), session.scenario(), session.rules(),
        selection.empty() ? session.world().player : selection.front()->house);
    if (dialog.ask())
        play.give(commands::TakeControl{*FormDialog::houseIn(*house)});
}

void addDirectorButton(PlayMode& play, QMenu* menu)
{
    auto* button = new QToolButton;
    button->setText(Tr::tr("Director"));
    button->setToolTip(Tr::tr("Change the running mission to reach the part under test"));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    play.workbench().addToolbarWidget(Toolbar::Play, 30, button, {When::Playing});
}

} // namespace

CommandMenu addDirector(PlayMode& play)
{
    const Availability withSpies{.games = Feature::SpecialWeapons};
    const auto player = [&play] { return play.session().world().player; };
    const CommandMenu director(play, "play.director", Tr::tr("D&irector"));

    director.addForEach(
        {.id = "director.destroy", .title = Tr::tr("Destroy the Selection"), .shortcut = Qt::Key_K},
        [](const Entity& entity) { return commands::Destroy{nameOf(entity)}; });
    director.addForEach(
        {"director.damage", Tr::tr("Damage the Selection")},
        [&play](const Entity& entity) { return damageTo(entity, play.session().world()); });
    director.addForSelection({.id = "director.teleport",
                              .title = Tr::tr("Teleport the Selection…"),
                              .shortcut = Qt::Key_T},
                             [&play] { teleportSelection(play); });
    director.addForEach({"director.capture", Tr::tr("Capture the Selection")},
                        [player](const Entity& entity) {
                            return commands::Capture{nameOf(entity), player()};
                        });
    director.addForEach(
        {.id = "director.spy", .title = Tr::tr("Spy on the Selection"), .available = withSpies},
        [player](const Entity& entity) {
            return commands::Spy{nameOf(entity), player()};
        });
    director.addForEach({.id = "director.evacuate",
                         .title = Tr::tr("Evacuate the Selection"),
                         .available = withSpies},
                        [](const Entity& entity) { return commands::Evacuate{nameOf(entity)}; });
    director.menu()->addSeparator();
    director.add({"director.spawn", Tr::tr("Spawn…")},
                 [&play] { askForObject<commands::Spawn>(play, Tr::tr("Spawn")); });
    director.add({.id = "director.build",
                  .title = Tr::tr("Build at Once…"),
                  .available = {.games = Feature::Production}},
                 [&play] { askForObject<commands::Build>(play, Tr::tr("Build at Once")); });
    director.menu()->addSeparator();
    director.add({.id = "director.credits",
                  .title = Tr::tr("Set Credits…"),
                  .available = {.games = Feature::HouseSettings}},
                 [&play] { askForCredits(play); });
    director.add({"director.variable", Tr::tr("Set a Global or Variable…")},
                 [&play] { askForVariable(play); });
    director.add({.id = "director.timer",
                  .title = Tr::tr("Set the Mission Timer…"),
                  .available = {.games = Feature::EventTriggers}},
                 [&play] { askForTimer(play); });
    director.add({"director.control", Tr::tr("Take Control of a House…")},
                 [&play] { askForControl(play); });
    titleByGame(play.workbench(), "director.variable", [](const Rules& rules) {
        return rules.has(Feature::PlayerSlots) ? Tr::tr("Set a Switch…")
                                               : Tr::tr("Set a Global or Variable…");
    });
    titleByGame(play.workbench(), "director.control", [](const Rules& rules) {
        return rules.has(Feature::PlayerSlots) ? Tr::tr("Take Control of a Player…")
                                               : Tr::tr("Take Control of a House…");
    });
    addDirectorButton(play, director.menu());
    return director;
}

} // namespace sortie
