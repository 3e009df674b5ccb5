#include "core/model/tr.h"
#include "editor/play/debugger/event_log_model.h"
#include "editor/play/debugger/panels.h"
#include "editor/play/debugger/why_panel.h"
#include "editor/play/play_mode.h"
#include "editor/widgets/small_widgets.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTableView>
#include <QVBoxLayout>

namespace sortie {
namespace {

class EventLog : public QWidget {
public:
    EventLog(PlayMode& play, WhyPanel& why) : m_model(new EventLogModel(play, this))
    {
        m_table->setObjectName("play.log");
        m_table->setAccessibleName(Tr::tr("Event log"));
        m_table->setModel(m_model);
        m_table->setFrameShape(QFrame::NoFrame);
        m_table->setShowGrid(false);
        m_table->setWordWrap(false);
        m_table->setTabKeyNavigation(false);
        m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_table->setSelectionMode(QAbstractItemView::SingleSelection);
        m_table->verticalHeader()->hide();
        m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        m_table->horizontalHeader()->hide();
        m_table->horizontalHeader()->setStretchLastSection(true);
        m_table->setColumnWidth(EventLogModel::Time,
                                fontMetrics().horizontalAdvance("0:00:00") + 12);

        auto* detail = new QComboBox;
        detail->setAccessibleName(Tr::tr("Which events to show"));
        detail->addItems({Tr::tr("Main events"), Tr::tr("Everything"), Tr::tr("Warnings")});
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(m_table);
        QWidget* side = rowOf({detail});
        side->setContentsMargins(6, 6, 6, 6);
        layout->addWidget(side, 0, Qt::AlignTop);

        connect(detail, &QComboBox::currentIndexChanged, this,
                [this](int row) { m_model->setDetail(static_cast<EventLogModel::Detail>(row)); });
        connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this, &why](const QItemSelection& selected) {
                    if (!selected.isEmpty())
                        why.ask(m_model->eventAt(selected.first().top()).id);
                });
        connect(m_table, &QTableView::activated, this, [this, &play](const QModelIndex& index) {
            if (index.isValid())
                play.seek(m_model->eventAt(index.row()).frame + 1);
        });
        connect(&play, &PlayMode::refreshed, this, &EventLog::refresh);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh()
    {
        if (!isVisible())
            return;
        m_model->catchUp();

        // It follows the present, unless the designer is reading further up.
        const int present = m_model->presentRow();
        const int before = std::exchange(m_present, present);
        const bool isReading =
            m_table->underMouse()
            && m_table->rowViewportPosition(before) > m_table->viewport()->height();
        if (present == before || isReading)
            return;
        m_table->doItemsLayout(); // New rows are otherwise still beyond the scroll bar's reach.
        m_table->scrollTo(m_model->index(present, 0));
    }

    EventLogModel* m_model;
    QTableView* m_table = new QTableView;
    int m_present = -1;
};

} // namespace

QWidget* makeEventLog(PlayMode& play, WhyPanel& why)
{
    return new EventLog(play, why);
}

} // namespace sortie
