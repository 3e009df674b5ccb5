// The inputs of a run: its options and its script.

#include "editor/play/play_options.h"

#include "core/model/tr.h"
#include "core/play/script_text.h"
#include "core/project/files.h"
#include "core/project/script_file.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/play/form_dialog.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_parts.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QMainWindow>
#include <QSpinBox>
#include <QTextStream>

#include <limits>

namespace sortie {
namespace {

void askForPlayOptions(PlayMode& play)
{
    const Document& document = *play.workbench().document();
    const Scenario& scenario = document.scenario();
    PlayOptions options = play.options();

    FormDialog dialog(Tr::tr("Play Options"), play.workbench().window());
    const QSpinBox* seed = dialog.addNumber(Tr::tr("Random seed"), static_cast<int>(options.seed),
                                            0, std::numeric_limits<int>::max());
    const QComboBox* house = dialog.addHouse(Tr::tr("Play as"), scenario, document.rules(),
                                             options.playedHouse, Tr::tr("As the scenario says"));
    QSpinBox* players = nullptr;
    if (scenario.settings.multiplayer || scenario.has(Feature::PlayerSlots)) {
        players = dialog.addNumber(Tr::tr("Players"), options.players.value_or(0), 0, 8);
        players->setSpecialValueText(Tr::tr("As the scenario says"));
    }
    const QComboBox* speed = nullptr;
    if (scenario.has(Feature::ScanTriggers)) {
        speed = dialog.addChoice(Tr::tr("Game speed"), gameSpeedTitles(),
                                 static_cast<int>(options.speed));
    }
    if (dialog.exec() != QDialog::Accepted)
        return;

    options.seed = static_cast<std::uint64_t>(seed->value());
    options.playedHouse = FormDialog::houseIn(*house);
    if (players)
        options.players = players->value() > 0 ? std::optional(players->value()) : std::nullopt;
    if (speed)
        options.speed = static_cast<GameSpeed>(speed->currentIndex());
    play.setOptions(std::move(options));
}

QString inputScriptFilter()
{
    return Tr::tr("Input scripts (*.input);;All files (*)");
}

QString scriptFolderOf(const MapWorkbench& workbench)
{
    return QFileInfo(workbench.document()->project().path).path();
}

void playInputScript(PlayMode& play)
{
    MapWorkbench& workbench = play.workbench();
    const QString path =
        QFileDialog::getOpenFileName(workbench.window(), Tr::tr("Play an Input Script"),
                                     scriptFolderOf(workbench), inputScriptFilter());
    if (path.isEmpty())
        return;
    const auto script = readScriptFile(path, workbench.document()->project());
    if (!script)
        return workbench.report(script.error());
    play.start(play.options(), *script);
}

void saveRecordedCommands(PlayMode& play)
{
    MapWorkbench& workbench = play.workbench();
    const QString text =
        writeScript(play.history()->commands(), play.session().scenario(), play.session().rules());
    const QString path =
        QFileDialog::getSaveFileName(workbench.window(), Tr::tr("Save the Commands"),
                                     scriptFolderOf(workbench), inputScriptFilter());
    if (path.isEmpty())
        return;
    const QStringList inputs = inputsOf(workbench.document()->project());
    if (const Result<void> written = writeFile(path, text.toUtf8(), inputs); !written)
        workbench.report(written.error());
}

void addDifficultyBox(PlayMode& play)
{
    QComboBox* box = addPlayOptionBox(
        play, Feature::Difficulty, Tr::tr("Difficulty"),
        {Tr::tr("Easy"), Tr::tr("Normal"), Tr::tr("Hard")},
        [](PlayOptions& options, int row) { options.difficulty = static_cast<Difficulty>(row); });
    box->setObjectName("play.difficulty");
    box->setToolTip(Tr::tr("The difficulty of the next play-test"));
    const auto showOptions = [&play, box] {
        box->setCurrentIndex(static_cast<int>(play.options().difficulty));
    };
    showOptions();
    QObject::connect(&play, &PlayMode::controlsChanged, box, showOptions);
}

} // namespace

QStringList gameSpeedTitles()
{
    return {Tr::tr("Slowest"), Tr::tr("Slower"), Tr::tr("Slow"),   Tr::tr("Normal"),
            Tr::tr("Fast"),    Tr::tr("Faster"), Tr::tr("Fastest")};
}

QComboBox* addPlayOptionBox(PlayMode& play, GameFilter games, const QString& name,
                            const QStringList& items, void (*choose)(PlayOptions&, int row))
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setFocusPolicy(Qt::TabFocus);
    box->addItems(items);
    QObject::connect(box, &QComboBox::activated, &play, [&play, choose](int row) {
        PlayOptions options = play.options();
        choose(options, row);
        play.setOptions(std::move(options));
    });
    play.workbench().addToolbarWidget(Toolbar::Play, 5, box, {When::Editing, games});
    return box;
}

void addPlayOptions(PlayMode& play)
{
    MapWorkbench& workbench = play.workbench();
    addDifficultyBox(play);
    workbench.addAction({.id = "play.options",
                         .title = Tr::tr("Play Options…"),
                         .menu = Menu::Play,
                         .section = 60,
                         .available = {When::Editing}},
                        [&play] { askForPlayOptions(play); });
    workbench.addAction({"play.script", Tr::tr("Play an Input Script…"), Menu::Play, 60},
                        [&play] { playInputScript(play); });
    workbench.addAction({.id = "play.save-commands",
                         .title = Tr::tr("Save the Commands…"),
                         .menu = Menu::Play,
                         .section = 60,
                         .enabled = [&play] { return play.history() != nullptr; }},
                        [&play] { saveRecordedCommands(play); });
}

} // namespace sortie
