#include "editor/play/starcraft/scan_play.h"

#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/scan/players.h"
#include "editor/app/workbench.h"
#include "editor/document/document.h"
#include "editor/panels/forms/parts.h"
#include "editor/play/orders/command_menu.h"
#include "editor/play/orders/director_dialog.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_options.h"
#include "editor/play/starcraft/sweep_stepper.h"

#include <QAction>
#include <QComboBox>
#include <QSpinBox>

namespace sortie {
namespace {

void addSweepSteps(SweepStepper& stepper)
{
    Workbench& workbench = stepper.play().workbench();
    const auto add = [&](const QByteArray& id, const QString& title, const QString& shortTitle,
                         const QKeySequence& keys, const QString& icon,
                         void (SweepStepper::*step)()) {
        const ActionSpec spec{.id = id,
                              .title = title,
                              .menu = Menu::Play,
                              .section = 25,
                              .shortcut = keys,
                              .icon = icon,
                              .available = {When::Playing, {Game::StarCraft, Game::Open}},
                              .enabled = [&stepper] {
                                  return stepper.hasSweeps() && !stepper.play().session().outcome();
                              }};
        workbench
            .addAction(spec,
                       [&, step] {
                           workbench.raisePanel("order");
                           (stepper.*step)();
                       })
            ->setIconText(shortTitle);
    };
    add("play.step-copy", Tr::tr("Step One Copy"), Tr::tr("Next Copy"), Qt::CTRL | Qt::Key_F10,
        "step", &SweepStepper::stepCopy);
    add("play.step-running-copy", Tr::tr("Step to a Copy That Runs"), Tr::tr("Next That Runs"),
        Qt::CTRL | Qt::Key_F11, "trigger", &SweepStepper::stepToCopyThatRuns);
    add("play.finish-sweep", Tr::tr("Step to the End of the Sweep"), Tr::tr("End of Sweep"),
        Qt::SHIFT | Qt::Key_F11, "fast-forward", &SweepStepper::finishSweep);
}

void addSlotAndSpeed(PlayMode& play)
{
    QStringList players;
    for (int player = 1; player <= triggerPlayerCount; ++player)
        players.append(Tr::tr("Player %1").arg(player));
    QComboBox* slot =
        addPlayOptionBox(play, Game::StarCraft, Tr::tr("Play as"), players,
                         [](PlayOptions& options, int row) { options.playedHouse = HouseId{row}; });
    QComboBox* speed = addPlayOptionBox(
        play, Game::StarCraft, Tr::tr("Game speed"), gameSpeedTitles(),
        [](PlayOptions& options, int row) { options.speed = static_cast<GameSpeed>(row); });
    const auto show = [&play, slot, speed] {
        if (const Document* document = play.workbench().document())
            slot->setCurrentIndex(playedSlot(document->scenario().starCraft, play.options()).value);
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

void addScanDirector(PlayMode& play)
{
    const Availability starCraft{.games = {Game::StarCraft}};
    const CommandMenu director = CommandMenu::director(play);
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
        {.id = "director.countdown", .title = Tr::tr("Set the Countdown…"), .available = starCraft},
        [&play] { askForCountdown(play); });
}

} // namespace

void installScanPlay(Workbench& workbench)
{
    PlayMode& play = PlayMode::of(workbench);
    auto* stepper = new SweepStepper(play);
    addSweepSteps(*stepper);
    addSlotAndSpeed(play);
    addScanDirector(play);
    addScanDisplays(*stepper);
    workbench.addPanel({.id = "order",
                        .title = Tr::tr("Run Order"),
                        .available = {When::Open, {Game::StarCraft, Game::Open}},
                        .order = 26},
                       makeOrderPanel(*stepper));
    workbench.addPanel({"counters",
                        Tr::tr("Counters"),
                        PanelGroup::Palette,
                        {When::Playing, {Game::StarCraft}},
                        15},
                       makeCountersPanel(*stepper));
}

} // namespace sortie
