#include "editor/panels/schedule/schedule_panel.h"

#include "core/edit/adjusting.h"
#include "editor/canvas/map_workbench.h"
#include "editor/panels/schedule/schedule_view.h"
#include "editor/panels/trials/trial_runner.h"
#include "editor/play/play_mode.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace sortie {
namespace {

class SchedulePanel : public QWidget {
public:
    explicit SchedulePanel(TrialRunner& trials)
        : m_play(trials.play()), m_view(new ScheduleView(trials))
    {
        m_sum->setAccessibleName(Tr::tr("Shift or stretch"));
        m_sum->setPlaceholderText(Tr::tr("+2:00 or ×0.75, then Enter"));
        m_sum->setToolTip(Tr::tr("Shifts or stretches what is selected, or else everything"));
        m_sum->setFixedWidth(fontMetrics().horizontalAdvance(m_sum->placeholderText()) + 16);
        QLabel* note = faintLabel(Tr::tr("Drag to change a time. Dashed: from the last run."));
        note->setWordWrap(true);
        QBoxLayout* bar = tightRow();
        bar->setContentsMargins(3, 2, 3, 2);
        bar->addWidget(
            actionButton("zoom-out", Tr::tr("Zoom Out"), this, [this] { m_view->zoom(0.7); }));
        bar->addWidget(
            actionButton("zoom-in", Tr::tr("Zoom In"), this, [this] { m_view->zoom(1.4); }));
        bar->addWidget(
            actionButton("fit", Tr::tr("Fit the timeline"), this, [this] { m_view->fit(); }));
        bar->addWidget(note, 1);
        bar->addWidget(m_sum);
        QBoxLayout* column = tightColumn(this);
        column->setSpacing(0);
        column->addLayout(bar);
        column->addWidget(m_view);

        const MapWorkbench* workbench = &m_play.workbench();
        connect(m_sum, &QLineEdit::returnPressed, this, [this] { applySum(); });
        connect(workbench, &Workbench::scenarioChanged, this, [this] { refresh(); });
        connect(workbench, &Workbench::difficultyChanged, this, [this] { refresh(); });
        connect(&m_play, &PlayMode::refreshed, this, [this] { refresh(); });
        connect(&trials, &TrialRunner::changed, this, [this] { refresh(); });
        connect(workbench, &Workbench::documentChanged, this, [this] {
            m_view->showSchedule({});
            m_fits = true;
            refresh();
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh()
    {
        const Document* document = m_play.workbench().document();
        if (!document || !isVisible())
            return;
        static const Trace none;
        std::vector<ScheduledAction> schedule =
            scheduleOf(document->scenario(), document->rules(), m_play.workbench().difficulty(),
                       m_play.history() ? m_play.history()->trace() : none);
        const bool fits = !schedule.empty() && std::exchange(m_fits, false);
        m_view->showSchedule(std::move(schedule));
        if (fits)
            m_view->fit();
    }

    void applySum()
    {
        const Result<Adjustment> sum = readTimeAdjustment(m_sum->text());
        if (!sum)
            return m_play.workbench().report(sum.error());
        m_sum->clear();
        const double framesPerMillisecond =
            m_play.workbench().document()->rules().framesPerSecond / 1000.0;
        const Adjustment inFrames{sum->factor, sum->offset * framesPerMillisecond};
        m_view->retimeSelection(
            [&](int frame) { return static_cast<int>(inFrames.of(frame, 1, 0)); });
    }

    PlayMode& m_play;
    ScheduleView* m_view;
    QLineEdit* m_sum = new QLineEdit;
    bool m_fits = true;
};

} // namespace

void installSchedule(TrialRunner& trials)
{
    trials.play().workbench().addPanel({.id = "schedule",
                                        .title = Tr::tr("Timeline"),
                                        .available = {When::Editing, Feature::EventTriggers},
                                        .order = 25},
                                       new SchedulePanel(trials));
}

} // namespace sortie
