#include "core/analysis/why/trigger_status.h"
#include "core/model/tr.h"
#include "core/play/trace_text.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_parts.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace sortie {
namespace {

class OutcomeCard : public Card {
public:
    explicit OutcomeCard(PlayMode& play) : m_play(play)
    {
        setObjectName("play.outcome");
        m_heading->setObjectName("play.outcome-heading");
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(22, 14, 22, 14);
        layout->addWidget(m_heading, 0, Qt::AlignHCenter);
        layout->addWidget(m_summary, 0, Qt::AlignHCenter);
        layout->addSpacing(4);
        layout->addWidget(rowOf({buttonFor("play.why-outcome", Tr::tr("Why?")),
                                 buttonFor("play.coverage", Tr::tr("Coverage")),
                                 buttonFor("play.restart", Tr::tr("Play Again")),
                                 buttonFor("play.stop", Tr::tr("Back to Editing"))}));
        hide();
        connect(&play, &PlayMode::refreshed, this, &OutcomeCard::refresh);
    }

private:
    QPushButton* buttonFor(const QByteArray& actionId, const QString& title)
    {
        auto* button = new QPushButton(title);
        button->setAccessibleName(title);
        connect(button, &QPushButton::clicked, this,
                [this, actionId] { m_play.workbench().action(actionId)->trigger(); });
        return button;
    }

    void refresh()
    {
        const bool isOver = m_play.isPlaying() && m_play.session().outcome();
        setVisible(isOver && m_play.showsOutcome());
        if (!isOver)
            return;
        const Session& session = m_play.session();
        const bool won = session.outcome() == Outcome::Won;
        const QString otherwise =
            session.outcome() == Outcome::Lost ? Tr::tr("Mission failed") : Tr::tr("Draw");
        m_heading->setText(won ? Tr::tr("Mission accomplished") : otherwise);
        QPalette colours;
        colours.setColor(QPalette::WindowText,
                         won ? successColour() : severityColour(Severity::Error));
        m_heading->setPalette(colours);
        m_summary->setText(Tr::tr("Time: %1. Triggers that fired: %2 of %3.")
                               .arg(frameClock(session.state().framesPlayed(), session.rules()),
                                    QString::number(countOfFiredTriggers(session)),
                                    QString::number(session.designed().triggers.size())));
        const MissionSettings& settings = session.scenario().settings;
        if (won && !settings.nextMission.isEmpty() && !settings.oneTimeOnly && !settings.endOfGame)
            m_summary->setText(m_summary->text() + '\n'
                               + Tr::tr("The game goes on to %1.")
                                     .arg(session.scenario().shown(settings.nextMission)));
    }

    PlayMode& m_play;
    QLabel* m_heading = headingLabel({}, 1.7);
    QLabel* m_summary = faintLabel();
};

} // namespace

void addOutcomeCard(PlayMode& play)
{
    play.workbench().canvas().addHud(new OutcomeCard(play), Qt::AlignCenter);
}

} // namespace sortie
