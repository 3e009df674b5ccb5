// What a run never reached.

#include "core/analysis/why/trigger_status.h"
#include "core/model/tr.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/play/debugger/panels.h"
#include "editor/play/debugger/why_panel.h"
#include "editor/play/play_mode.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"

#include <QListWidget>
#include <QVBoxLayout>

namespace sortie {
namespace {

class CoveragePanel : public QWidget {
public:
    CoveragePanel(PlayMode& play, WhyPanel& why) : m_play(play)
    {
        m_summary->setContentsMargins(8, 6, 8, 0);
        m_list->setObjectName("play.never-fired");
        m_list->setAccessibleName(Tr::tr("Triggers that never fired"));
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setUniformItemSizes(true);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_summary);
        layout->addWidget(m_list);

        connect(m_list, &QListWidget::itemSelectionChanged, this, [this, &why] {
            if (const QModelIndexList rows = m_list->selectionModel()->selectedRows();
                !rows.isEmpty())
                why.ask(m_silent.at(rows.front().row()));
        });
        connect(m_list, &QListWidget::activated, this, [this, &why](const QModelIndex& index) {
            if (index.isValid())
                why.follow(m_silent.at(index.row()));
        });
        connect(&play, &PlayMode::rewritten, this, [this] { showSilent({}); });
        connect(&play, &PlayMode::refreshed, this, &CoveragePanel::refresh);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void showSilent(std::vector<TriggerId> silent)
    {
        if (silent == m_silent)
            return;
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        m_silent = std::move(silent);
        const QIcon picture = icon("trigger");
        for (const TriggerId id : m_silent) {
            const Sentences sentences(m_play.session().designed(), m_play.session().rules());
            m_list->addItem(new QListWidgetItem(
                picture,
                Tr::tr("%1: %2").arg(sentences.name(id),
                                     sentences.trigger(sentences.scenario().triggers[id]))));
        }
    }

    void refresh()
    {
        if (!isVisible())
            return;
        if (!m_play.history())
            return m_summary->setText(Tr::tr("Play the mission to see which triggers never fire."));
        const Session& session = m_play.session();
        showSilent(triggersNeverFired(session));
        m_summary->setText(m_silent.empty()
                               ? Tr::tr("Every trigger has fired.")
                               : Tr::tr("Triggers that fired: %1 of %2. These never did:")
                                     .arg(countOfFiredTriggers(session))
                                     .arg(countOfFiredTriggers(session) + std::ssize(m_silent)));
    }

    PlayMode& m_play;
    QLabel* m_summary = plainLabel();
    QListWidget* m_list = new QListWidget;
    std::vector<TriggerId> m_silent;
};

} // namespace

QWidget* makeCoveragePanel(PlayMode& play, WhyPanel& why)
{
    return new CoveragePanel(play, why);
}

} // namespace sortie
