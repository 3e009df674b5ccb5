// The inputs of a run: its options and its script.

#include "editor/play/play_options.h"

#include "core/model/tr.h"
#include "core/play/script_text.h"
#include "core/play/seats.h"
#include "core/project/files.h"
#include "core/project/script_file.h"
#include "core/rules/starts.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/play/form_dialog.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_parts.h"
#include "editor/workbench/files/file_dialogs.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QMainWindow>
#include <QSpinBox>
#include <QTextStream>

#include <limits>

namespace sortie {
namespace {

/// A start and a country for each player. It shows as many rows as there are players.
class SeatFields {
public:
    SeatFields(FormDialog& dialog, const Document& document, const PlayOptions& options,
               QSpinBox& players)
    {
        const Scenario& scenario = document.scenario();
        for (int seat = 0; seat < startWaypointCount; ++seat) {
            QComboBox* start =
                dialog.addChoice(Tr::tr("Start of player %1").arg(seat + 1), {Tr::tr("Any start")});
            for (int number = 0; number < startWaypointCount; ++number) {
                if (scenario.waypoints.contains(WaypointId{number}))
                    start->addItem(startName({number}), number);
            }
            if (seat < std::ssize(options.starts))
                start->setCurrentIndex(std::max(0, start->findData(options.starts[seat].value)));
            QComboBox* country = dialog.addHouse(
                Tr::tr("Country of player %1").arg(seat + 1), scenario, document.rules(),
                seat < std::ssize(options.countries) ? std::optional(options.countries[seat])
                                                     : std::nullopt,
                Tr::tr("Any country"));
            for (int item = country->count() - 1; item > 0; --item) {
                const PlayOptions chosen{.countries = {{country->itemData(item).toInt()}}};
                if (!checkSeats(chosen, scenario, document.rules()))
                    country->removeItem(item);
            }
            const HouseType* house = document.rules().findHouse(HouseId{firstSeat.value + seat});
            QWidget* holder =
                dialog.joinRows(Tr::tr("Player %1 (%2)")
                                    .arg(QString::number(seat + 1), house ? house->key : QString()),
                                start, country);
            holder->setToolTip(
                Tr::tr("Players choose in order: a choice needs one in the row above."));
            m_rows.push_back({start, country, holder});
        }
        const auto refresh = [rows = m_rows, &dialog, &players, usual = playersOf(scenario)] {
            const int seats = players.value() > 0 ? players.value() : usual;
            for (int seat = 0; seat < startWaypointCount; ++seat) {
                dialog.setRowVisible(rows[seat].holder, seat < seats);
                for (const auto field : {&Row::start, &Row::country}) {
                    const QComboBox* above = seat > 0 ? rows[seat - 1].*field : nullptr;
                    (rows[seat].*field)->setEnabled(seat < seats && (!above || isChosen(*above)));
                }
            }
        };
        refresh();
        QObject::connect(&players, &QSpinBox::valueChanged, &dialog, refresh);
        for (const Row& row : m_rows) {
            QObject::connect(row.start, &QComboBox::currentIndexChanged, &dialog, refresh);
            QObject::connect(row.country, &QComboBox::currentIndexChanged, &dialog, refresh);
        }
    }

    void readInto(PlayOptions& options) const
    {
        options.starts.clear();
        options.countries.clear();
        for (const Row& row : m_rows) {
            if (isChosen(*row.start))
                options.starts.push_back({row.start->currentData().toInt()});
            if (isChosen(*row.country))
                options.countries.push_back({row.country->currentData().toInt()});
        }
    }

private:
    struct Row {
        QComboBox* start = nullptr;
        QComboBox* country = nullptr;
        QWidget* holder = nullptr;
    };

    static bool isChosen(const QComboBox& box) { return box.isEnabled() && box.currentIndex() > 0; }

    std::vector<Row> m_rows;
};

void askForPlayOptions(PlayMode& play)
{
    const Document& document = *play.workbench().document();
    const Scenario& scenario = document.scenario();
    PlayOptions options = play.options();

    FormDialog dialog(Tr::tr("Play Options"), play.workbench().window());
    const QSpinBox* seed = dialog.addNumber(Tr::tr("Random seed"), static_cast<int>(options.seed),
                                            0, std::numeric_limits<int>::max());
    QComboBox* house = dialog.addHouse(Tr::tr("Play as"), scenario, document.rules(),
                                       options.playedHouse, Tr::tr("As the scenario says"));
    for (int item = house->count() - 1; item > 0; --item) {
        const PlayOptions chosen{.players = startWaypointCount,
                                 .playedHouse = HouseId{house->itemData(item).toInt()}};
        if (!checkPlayedHouse(chosen, scenario, document.rules()))
            house->removeItem(item);
    }
    QSpinBox* players = nullptr;
    if (scenario.settings.multiplayer || scenario.has(Feature::PlayerSlots)) {
        players = dialog.addNumber(Tr::tr("Number of players"), options.players.value_or(0), 0, 8);
        players->setSpecialValueText(Tr::tr("As the scenario says"));
    }
    std::optional<SeatFields> seats;
    const QComboBox* crates = nullptr;
    if (players && hasSeats(scenario, document.rules())) {
        seats.emplace(dialog, document, options, *players);
        crates = dialog.addChoice(Tr::tr("Crates"), {Tr::tr("None"), Tr::tr("At random")},
                                  options.crates ? 1 : 0);
    }
    const QComboBox* speed = nullptr;
    if (scenario.has(Feature::ScanTriggers)) {
        speed = dialog.addChoice(Tr::tr("Game speed"), gameSpeedTitles(),
                                 static_cast<int>(options.speed));
    }
    while (dialog.exec() == QDialog::Accepted) {
        options.seed = static_cast<std::uint64_t>(seed->value());
        options.playedHouse = FormDialog::houseIn(*house);
        if (players)
            options.players = players->value() > 0 ? std::optional(players->value()) : std::nullopt;
        if (speed)
            options.speed = static_cast<GameSpeed>(speed->currentIndex());
        options.crates = crates && crates->currentIndex() == 1;
        if (seats)
            seats->readInto(options);
        Result<void> checked = checkSeats(options, scenario, document.rules());
        if (checked)
            checked = checkPlayedHouse(options, scenario, document.rules());
        if (checked)
            return play.setOptions(options);
        dialog.showError(checked.error().message);
    }
}

QString inputScriptFilter()
{
    return Tr::tr("Input scripts (*.input);;All files (*)");
}

void playInputScript(PlayMode& play)
{
    MapWorkbench& workbench = play.workbench();
    const QString path =
        QFileDialog::getOpenFileName(workbench.window(), Tr::tr("Play an Input Script"),
                                     startingFolder(workbench), inputScriptFilter());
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
                                     startingFolder(workbench), inputScriptFilter());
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
    box->setToolTip(
        Tr::tr("The difficulty that the map, the checks and the next play-test follow"));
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
