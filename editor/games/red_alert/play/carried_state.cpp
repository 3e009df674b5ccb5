#include "core/model/tr.h"
#include "core/play/campaign_run.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/play/form_dialog.h"
#include "editor/play/play_mode.h"

#include <QComboBox>
#include <QMainWindow>
#include <QSpinBox>

namespace sortie {
namespace {

/// Starts one mission as if an earlier one had just been won.
class CarriedStateChoice : public QObject {
public:
    explicit CarriedStateChoice(PlayMode& play)
        : QObject(&play), m_workbench(play.workbench()), m_play(play)
    {
        connect(&m_play, &PlayMode::ended, this, [this](Outcome outcome) {
            if (outcome != Outcome::Won || !m_play.history())
                return;
            m_last = carriedAfter(m_play.session());
            m_winner = m_workbench.document()->title();
        });
    }

    void askAndPlay()
    {
        constexpr int mostCredits = 10'000'000;
        constexpr int mostSeconds = 36'000;
        const Document& document = *m_workbench.document();
        const MissionSettings& settings = document.scenario().settings;
        const int framesPerSecond = document.rules().framesPerSecond;

        FormDialog dialog(Tr::tr("Play with Carried State"), m_workbench.window());
        QSpinBox* cash = dialog.addNumber(Tr::tr("Credits left"), m_last.cash, 0, mostCredits);
        QSpinBox* timer = dialog.addNumber(Tr::tr("Seconds on the timer"),
                                           m_last.timerFrames / framesPerSecond, 0, mostSeconds);
        const std::vector<ObjectSource> sources = objectSources();
        QStringList titles;
        std::ranges::transform(sources, std::back_inserter(titles), &ObjectSource::title);
        QComboBox* objects = dialog.addChoice(Tr::tr("Objects"), titles);
        offerIf(cash, settings.carryOverMoney.raw > 0 && settings.carryOverCap != 0);
        offerIf(timer, settings.timerInherit);
        offerIf(objects, settings.toInherit.value_or(true));
        if (dialog.exec() != QDialog::Accepted)
            return;

        m_last.cash = cash->value();
        m_last.timerFrames = timer->value() * framesPerSecond;
        PlayOptions options = m_play.options();
        options.carried = {m_last.cash, m_last.timerFrames,
                           sources[objects->currentIndex()].objects(), true};
        m_play.start(options);
    }

private:
    struct ObjectSource {
        QString title;
        std::function<std::vector<CarriedObject>()> objects;
    };

    static void offerIf(QWidget* field, bool isInherited)
    {
        field->setEnabled(isInherited);
        if (!isInherited)
            field->setToolTip(Tr::tr("This mission's settings do not inherit it."));
    }

    [[nodiscard]] std::vector<ObjectSource> objectSources() const
    {
        std::vector<ObjectSource> sources;
        if (!m_last.objects.empty())
            sources.push_back(
                {Tr::tr("As left by winning %1").arg(m_winner), [this] { return m_last.objects; }});
        for (const Document* other : m_workbench.documents()) {
            if (other == m_workbench.document() || !onlyRedAlert.admits(other->scenario().ruleset))
                continue;
            sources.push_back(
                {Tr::tr("As placed in %1").arg(other->title()), [project = other->project()] {
                     return survivorsOf(loadWorld(project.scenario, project.rules));
                 }});
        }
        sources.push_back({Tr::tr("None"), [] { return std::vector<CarriedObject>(); }});
        return sources;
    }

    MapWorkbench& m_workbench;
    PlayMode& m_play;
    CarriedState m_last; ///< From the last win, or as last chosen.
    QString m_winner;
};

} // namespace

void installCarriedState(PlayMode& play)
{
    auto* choice = new CarriedStateChoice(play);
    play.workbench().addAction({.id = "campaign.play-carried",
                                .title = Tr::tr("Play with Carried State…"),
                                .menu = Menu::Play,
                                .section = 65,
                                .available = {When::Editing, onlyRedAlert}},
                               [choice] { choice->askAndPlay(); });
}

} // namespace sortie
