#include "editor/panels/trials/trial_dialog.h"

#include "core/analysis/trials/standings.h"
#include "core/model/tr.h"
#include "core/play/seats.h"
#include "core/project/script_file.h"
#include "core/rules/starts.h"
#include "core/rules/vocabulary/phrases.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/play/form_dialog.h"
#include "editor/play/play_mode.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QMainWindow>
#include <QSpinBox>

namespace sortie {
namespace {

enum class TrialPlayer : std::uint8_t { Idle, LastRun, SameFile, ScriptFile, Computer };

class TrialDialog : public FormDialog {
public:
    explicit TrialDialog(const TrialRunner& runner)
        : FormDialog(Tr::tr("Run Trials"), runner.play().workbench().window()),
          m_play(runner.play()), m_project(m_play.workbench().document()->project()),
          m_last(runner.lastOrder() ? std::optional(*runner.lastOrder()) : std::nullopt)
    {
        setMinimumWidth(420);
        m_runs =
            addNumber(m_project.rules->has(Feature::Difficulty) ? Tr::tr("Runs on each difficulty")
                                                                : Tr::tr("Runs"),
                      m_last ? m_last->plan.runs : trials::usualRuns, 1, trials::mostRuns);
        m_minutes = addNumber(Tr::tr("Minutes at most"), 1, 1, trials::mostMinutes);
        if (m_project.rules->has(Feature::Difficulty))
            addDifficulties();
        m_player = addChoice(Tr::tr("The player"), {});
        offer(TrialPlayer::Idle, Tr::tr("Is idle"));
        if (m_play.history() && !m_play.history()->replay().script.empty())
            offer(TrialPlayer::LastRun, Tr::tr("Repeats the commands of the last run"));
        if (m_last && !m_last->scriptPath.isEmpty())
            offer(TrialPlayer::SameFile, Tr::tr("Follows %1").arg(m_last->plan.scriptFile));
        offer(TrialPlayer::ScriptFile, Tr::tr("Follows an input script or a test…"));
        if (checkSeats({.computers = true}, m_project.scenario, *m_project.rules))
            offer(TrialPlayer::Computer, Tr::tr("Is the game's computer"));

        static_cast<QBoxLayout*>(layout())->insertWidget(1, m_hint);

        m_player->setCurrentIndex(std::max(0, static_cast<int>(m_offers.indexOf(usualPlayer()))));
        followPlayer();
        if (m_last)
            m_minutes->setValue((m_last->plan.frames - m_last->plan.options.firstFrame) / minute());
        connect(m_player, &QComboBox::currentIndexChanged, this, [this] { followPlayer(); });
        connect(m_minutes, &QSpinBox::valueChanged, this,
                [this] { m_hasOwnLength = m_hasOwnLength || m_minutes->hasFocus(); });
    }

    std::optional<TrialOrder> ask()
    {
        while (exec() == QDialog::Accepted) {
            TrialOrder order{plan()};
            Result<void> usable =
                checkSeats(order.plan.options, m_project.scenario, *m_project.rules);
            if (usable
                && (player() == TrialPlayer::ScriptFile || player() == TrialPlayer::SameFile)) {
                order.scriptPath =
                    player() == TrialPlayer::SameFile ? m_last->scriptPath : askForScript();
                if (order.scriptPath.isEmpty())
                    continue;
                order.plan.scriptFile = QFileInfo(order.scriptPath).fileName();
                if (const auto script = readScriptFile(order.scriptPath, m_project); !script)
                    usable = script.error();
            }
            order.plan.frames = order.plan.options.firstFrame + m_minutes->value() * minute();
            if (usable)
                return order;
            showError(usable.error().text());
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] int minute() const { return 60 * m_project.rules->framesPerSecond; }
    [[nodiscard]] bool isSkirmish() const { return !startsOf(m_project.scenario).empty(); }
    [[nodiscard]] TrialPlayer player() const { return m_offers.at(m_player->currentIndex()); }

    void offer(TrialPlayer player, const QString& title)
    {
        m_offers << player;
        m_player->addItem(title);
    }

    [[nodiscard]] TrialPlayer usualPlayer() const
    {
        if (m_last && !m_last->scriptPath.isEmpty())
            return TrialPlayer::SameFile;
        if (m_last ? m_last->plan.options.computers : isSkirmish())
            return TrialPlayer::Computer;
        return TrialPlayer::LastRun;
    }

    void addDifficulties()
    {
        QStringList titles;
        for (const Difficulty difficulty : allDifficulties)
            titles << difficultyTitle(difficulty);
        const auto all = static_cast<int>(titles.size());
        const bool hasOne = m_last ? m_last->plan.difficulties.size() == 1 : isSkirmish();
        const Difficulty one = m_last ? m_last->plan.difficulties[0] : m_play.options().difficulty;
        m_difficulty = addChoice(Tr::tr("Difficulty"), titles << Tr::tr("All three"),
                                 hasOne ? static_cast<int>(one) : all);
    }

    void followPlayer()
    {
        const trials::Plan chosen = plan();
        const int frames = trials::usualFrames(m_project.scenario, *m_project.rules, chosen);
        if (!m_hasOwnLength)
            m_minutes->setValue((frames - chosen.options.firstFrame + minute() - 1) / minute());
        m_hint->showHint(
            trials::comparesStarts(m_project.scenario, chosen.options)
                ? Tr::tr("A computer plays every start. Countries rotate among them, unless Play > "
                         "Play Options fixes them.")
            : player() == TrialPlayer::Computer ? Tr::tr(
                  "It builds and attacks as in a skirmish, and knows nothing of the mission's "
                  "objectives.")
            : player() == TrialPlayer::Idle
                ? Tr::tr("That tries waves, convoys and timers. To try a way of winning, play it "
                         "once first.")
                : Tr::tr("The same commands are given under every seed, whatever happens."));
    }

    /// Recorded commands make sense only from the start at which they were given.
    [[nodiscard]] PlayOptions withStartsKept(PlayOptions options) const
    {
        std::vector<WaypointId> starts;
        for (const trials::Seat& seat :
             trials::seatsOf(Session(m_project.scenario, m_project.rules, options))) {
            if (!seat.start)
                return options;
            starts.push_back(*seat.start);
        }
        options.starts = starts;
        return options;
    }

    /// Without its length, and without the script of a file.
    [[nodiscard]] trials::Plan plan() const
    {
        trials::Plan plan{.options = withEveryStartTaken(m_play.options(), m_project.scenario),
                          .runs = m_runs->value()};
        if (player() == TrialPlayer::LastRun) {
            const History::Replay last = m_play.history()->replay();
            plan.options = isSkirmish() ? withStartsKept(last.options) : last.options;
            plan.script = last.script;
        }
        plan.options.seed = 1;
        plan.options.difficulty = Difficulty::Normal;
        plan.options.computers = player() == TrialPlayer::Computer;
        if (const int row = m_difficulty ? m_difficulty->currentIndex() : 1;
            row < std::ssize(allDifficulties))
            plan.difficulties = {allDifficulties.at(row)};
        else
            plan.difficulties.assign(allDifficulties.begin(), allDifficulties.end());
        return plan;
    }

    QString askForScript()
    {
        const bool hadOne = m_last && !m_last->scriptPath.isEmpty();
        return QFileDialog::getOpenFileName(
            parentWidget(), Tr::tr("Run Trials"),
            hadOne ? m_last->scriptPath : QFileInfo(m_project.path).path(),
            Tr::tr("Input scripts and tests (*.input *.test.yaml);;All files (*)"));
    }

    const PlayMode& m_play;
    Project m_project;
    std::optional<TrialOrder> m_last;
    QList<TrialPlayer> m_offers;
    QSpinBox* m_runs = nullptr;
    QSpinBox* m_minutes = nullptr;
    QComboBox* m_player = nullptr;
    QComboBox* m_difficulty = nullptr; ///< Null in a game without.
    HintLabel* m_hint = new HintLabel(this);
    bool m_hasOwnLength = false;
};

} // namespace

std::optional<TrialOrder> askForTrial(const TrialRunner& runner)
{
    return TrialDialog(runner).ask();
}

} // namespace sortie
