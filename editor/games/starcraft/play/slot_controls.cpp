#include "core/rules/scan/counters.h"
#include "core/triggers/scan/players.h"
#include "core/triggers/variable_values.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/play/orders/command_menu.h"
#include "editor/play/orders/director_dialog.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_options.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include <climits>

namespace sortie {
namespace {

void addSlotAndSpeed(PlayMode& play)
{
    QStringList players;
    for (int player = 1; player <= triggerPlayerCount; ++player)
        players.append(Tr::tr("Player %1").arg(player));
    QComboBox* slot =
        addPlayOptionBox(play, onlyStarCraft, Tr::tr("Play as"), players,
                         [](PlayOptions& options, int row) { options.playedHouse = HouseId{row}; });
    QComboBox* speed = addPlayOptionBox(
        play, onlyStarCraft, Tr::tr("Game speed"), gameSpeedTitles(),
        [](PlayOptions& options, int row) { options.speed = static_cast<GameSpeed>(row); });
    const auto show = [&play, slot, speed] {
        if (const Document* document = play.workbench().document())
            slot->setCurrentIndex(playedSlot(document->scenario().scan, play.options()).value);
        speed->setCurrentIndex(static_cast<int>(play.options().speed));
    };
    QObject::connect(&play, &PlayMode::controlsChanged, slot, show);
    QObject::connect(&play.workbench(), &Workbench::documentChanged, slot, show);
    QObject::connect(&play.workbench(), &Workbench::scenarioChanged, slot, show);
}

void askForResources(PlayMode& play)
{
    constexpr int most = 1'000'000'000;
    DirectorDialog dialog(play, Tr::tr("Set Ore and Gas"));
    const Session& session = play.session();
    const ScanPlayer& own = session.state().scan().players[session.world().player.value];
    const QComboBox* player = dialog.addPlayersHouse(Tr::tr("Player"));
    const QSpinBox* ore =
        dialog.addNumber(Tr::tr("Ore"), static_cast<int>(own.resource(ScanResource::Ore)), 0, most);
    const QSpinBox* gas =
        dialog.addNumber(Tr::tr("Gas"), static_cast<int>(own.resource(ScanResource::Gas)), 0, most);
    if (dialog.ask()
        && play.give(commands::SetCredits{*FormDialog::houseIn(*player), ore->value()}))
        play.give(commands::SetGas{*FormDialog::houseIn(*player), gas->value()});
}

void askForCountdown(PlayMode& play)
{
    DirectorDialog dialog(play, Tr::tr("Set the Countdown"));
    const QSpinBox* seconds = dialog.addNumber(Tr::tr("Seconds"), 1, 0, 359'999);
    if (dialog.ask())
        play.give(commands::SetTimer{seconds->value() * framesPerGameSecond});
}

void askForCounter(PlayMode& play)
{
    const Session& session = play.session();
    const std::vector<VariableId> named = countersOf(session.scenario(), false);
    QStringList titles;
    for (const VariableId id : named)
        titles << Sentences(session.scenario(), session.rules()).name(id);
    if (named.empty())
        return play.workbench().notify(
            {.text = Tr::tr("No death counter has a name yet. Name one in the Names panel, or in "
                            "the form of a Deaths condition.")});

    DirectorDialog dialog(play, Tr::tr("Set a Counter"));
    QComboBox* which = dialog.addChoice(Tr::tr("Counter"), titles);
    QComboBox* player = dialog.addHouse(Tr::tr("Player"), session.scenario(), session.rules(),
                                        session.world().player);
    QSpinBox* value = dialog.addNumber(Tr::tr("Value"), 0, 0, INT_MAX);
    const auto counter = [&] {
        return *counterOf(play.session().rules(), named[which->currentIndex()]);
    };
    const auto chosen = [&] {
        return variableOf(
            {counter().unit, counter().player.value_or(*FormDialog::houseIn(*player))});
    };
    const auto follow = [&] {
        dialog.setRowVisible(player, !counter().player);
        value->setValue(static_cast<int>(
            std::min<std::int64_t>(valueOf(play.session().state(), chosen()), INT_MAX)));
    };
    for (QComboBox* box : {which, player})
        QObject::connect(box, &QComboBox::activated, &dialog, follow);
    follow();
    if (dialog.ask())
        play.give(commands::SetVariable{chosen(), value->value()});
}

void askForChat(PlayMode& play)
{
    DirectorDialog dialog(play, Tr::tr("Say in the Chat"));
    const QLineEdit* text = dialog.addText(Tr::tr("Text"));
    if (dialog.ask() && !text->text().trimmed().isEmpty())
        play.give(commands::Say{text->text().trimmed()});
}

/// The designer's player, or for its own units the first of its foes.
HouseId likelyKillerOf(const Entity& victim, const PlayState& state)
{
    HouseId killer = state.world().player;
    if (victim.house == killer) {
        forEachPlayer(state.scan().membersOf(foesGroup, victim.house),
                      [&](int foe) { killer = killer == victim.house ? HouseId{foe} : killer; });
    }
    return killer;
}

void addCounterCommands(PlayMode& play, const CommandMenu& director)
{
    const Availability starCraft{.games = onlyStarCraft};
    director.addForEach(
        {.id = "director.kill",
         .title = Tr::tr("Kill the Selection in Combat"),
         .shortcut = Qt::SHIFT | Qt::Key_K,
         .available = starCraft},
        [&play](const Entity& unit) {
            return commands::Kill{nameOf(unit), likelyKillerOf(unit, play.session().state())};
        });
    director.add(
        {.id = "director.resources", .title = Tr::tr("Set Ore and Gas…"), .available = starCraft},
        [&play] { askForResources(play); });
    director.add(
        {.id = "director.counter", .title = Tr::tr("Set a Counter…"), .available = starCraft},
        [&play] { askForCounter(play); });
    director.add(
        {.id = "director.countdown", .title = Tr::tr("Set the Countdown…"), .available = starCraft},
        [&play] { askForCountdown(play); });
    director.add(
        {.id = "director.chat", .title = Tr::tr("Say in the Chat…"), .available = starCraft},
        [&play] { askForChat(play); });
}

} // namespace

void installSlotControls(PlayMode& play, const CommandMenu& director)
{
    addSlotAndSpeed(play);
    addCounterCommands(play, director);
}

} // namespace sortie
