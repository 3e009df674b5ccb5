#include "core/triggers/scan/scan_schedule.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/play/play_mode.h"
#include "editor/play/scan/order_model.h"
#include "editor/play/scan/scan_play.h"
#include "editor/play/scan/sweep_stepper.h"
#include "editor/widgets/small_widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>
#include <QTreeView>

namespace sortie {
namespace {

class OrderPanel : public QWidget {
public:
    explicit OrderPanel(SweepStepper& stepper)
        : m_stepper(stepper), m_workbench(stepper.play().workbench()),
          m_model(new OrderModel(stepper, this))
    {
        m_view->setAccessibleName(Tr::tr("Execution order"));
        m_view->setModel(m_model);
        m_view->setRootIsDecorated(false);
        m_view->setUniformRowHeights(true);
        m_view->setAllColumnsShowFocus(true);
        m_view->setFrameShape(QFrame::NoFrame);
        m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        int column = 0;
        for (const int digits : {9, 12, 18, 12})
            m_view->setColumnWidth(column++, digits * fontMetrics().horizontalAdvance('0'));
        m_summary->setObjectName("order.summary");
        m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

        QBoxLayout* bar = tightRow();
        bar->setContentsMargins(8, 3, 4, 3);
        bar->addWidget(m_summary, 1);
        for (const char* id : {"play.step-copy", "play.step-running-copy", "play.finish-sweep"})
            bar->addWidget(buttonFor(m_workbench.action(id)));
        QBoxLayout* all = tightColumn(this);
        all->setSpacing(0);
        all->addLayout(bar);
        all->addWidget(m_view);

        connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& row) {
                    if (row.isValid() && m_workbench.document())
                        m_workbench.document()->select({m_model->copyAt(row.row()).trigger});
                });
        connect(&m_workbench, &Workbench::documentChanged, this, &OrderPanel::reload);
        connect(&m_workbench, &Workbench::modeChanged, this, &OrderPanel::reload);
        connect(&m_workbench, &Workbench::scenarioChanged, this, [this](const Change& change) {
            if (change.triggers || change.before.scan != m_workbench.document()->scenario().scan)
                reload();
            else
                refresh();
        });
        connect(&stepper.play(), &PlayMode::refreshed, this, &OrderPanel::refresh);
        connect(&stepper, &SweepStepper::stepped, this, &OrderPanel::followStep);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { reload(); }

private:
    QToolButton* buttonFor(QAction* action)
    {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setVisible(false);
        connect(&m_workbench, &Workbench::modeChanged, button,
                [button](Mode mode) { button->setVisible(mode == Mode::Play); });
        return button;
    }

    void reload()
    {
        if (isVisible())
            m_model->reload();
        refresh();
    }

    void refresh()
    {
        if (!isVisible())
            return;
        m_model->refreshStates();
        m_summary->setText(summary());
    }

    [[nodiscard]] QString summary() const
    {
        if (const SweepRecord* sweep = m_stepper.sweep())
            return Tr::tr("Sweep %1, on frame %2")
                .arg(m_stepper.state().scan().sweeps)
                .arg(sweep->frame());
        if (m_stepper.hasSweeps())
            return Tr::tr("Sweeps so far: %1").arg(m_stepper.state().scan().sweeps);
        return Tr::tr("Copies: %1. Each sweep runs them in this order.").arg(m_model->rowCount());
    }

    void followStep()
    {
        refresh();
        if (const int row = m_model->steppedRow(); row >= 0) {
            m_view->setCurrentIndex(m_model->index(row, 0));
            m_view->scrollTo(m_view->currentIndex(), QAbstractItemView::PositionAtCenter);
        }
    }

    SweepStepper& m_stepper;
    MapWorkbench& m_workbench;
    OrderModel* m_model;
    QTreeView* m_view = new QTreeView;
    QLabel* m_summary = faintLabel();
};

} // namespace

QWidget* makeOrderPanel(SweepStepper& stepper)
{
    return new OrderPanel(stepper);
}

} // namespace sortie
