#include "core/rules/design/design.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/panels/triggers/trigger_pages.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"
#include "editor/workbench/refresher.h"

#include <QBoxLayout>
#include <QPainter>

namespace sortie {
namespace {

/// A name and a count over a thin bar.
class Gauge : public QLabel {
public:
    explicit Gauge(const QString& title) : m_title(title)
    {
        setAccessibleName(Tr::tr("%1 in use").arg(title));
        setTextFormat(Qt::PlainText);
        setForegroundRole(QPalette::PlaceholderText);
        setContentsMargins(0, 0, 0, barHeight + 1);
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        setFont(small);
    }

    void showUse(int used, int limit)
    {
        m_count = QString(" %1/%2").arg(used).arg(limit);
        setText(m_title + m_count);
        m_share = limit > 0 ? static_cast<double>(used) / limit : 0;
        update();
    }

    [[nodiscard]] QSize minimumSizeHint() const override
    {
        return {4 * barHeight, sizeHint().height()};
    }

protected:
    /// Where room is short, the name gives way to the count, and that to the bar.
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const int room = width() - fontMetrics().horizontalAdvance(m_count);
        const QString shown = width() >= sizeHint().width()
                                  ? m_title
                                  : fontMetrics().elidedText(m_title, Qt::ElideRight, room);
        if (room >= 0)
            painter.drawText(contentsRect(), Qt::AlignVCenter, shown + m_count);
        const int top = (height() + fontMetrics().height() - barHeight) / 2;
        painter.fillRect(0, top, width(), barHeight, palette().mid());
        painter.fillRect(0, top, qRound(width() * std::min(m_share, 1.0)), barHeight,
                         m_share > 1     ? severityColour(Severity::Error)
                         : m_share > 0.9 ? severityColour(Severity::Warning)
                                         : successColour());
    }

private:
    static constexpr int barHeight = 3;

    QString m_title;
    QString m_count;
    double m_share = 0;
};

class ListMeter : public QWidget {
public:
    explicit ListMeter(MapWorkbench& workbench) : m_workbench(workbench)
    {
        setToolTip(plainToolTip(Tr::tr("What the exported mission takes of the target's limits. "
                                       "Long triggers and objectives take several triggers and "
                                       "some globals each.")));
        QBoxLayout* line = tightRow(this);
        line->setSpacing(8);
        for (Gauge* gauge : {m_triggers, m_teams, m_globals})
            line->addWidget(gauge);
        const auto follow = [this] {
            const Document* document = m_workbench.document();
            setVisible(document && document->scenario().has(Feature::Design));
            m_refresher.request();
        };
        connect(&workbench, &Workbench::documentChanged, this, follow);
        connect(&workbench, &Workbench::scenarioChanged, this, follow);
    }

private:
    void count()
    {
        const Project& project = m_workbench.document()->project();
        m_refresher.run(
            {}, [project] { return listUseOf(project.scenario, *project.rules); },
            [this, limits = project.rules->limits](const ListUse& use) {
                m_triggers->showUse(use.triggers, limits.triggers);
                m_teams->showUse(use.teams, limits.teams);
                m_globals->showUse(use.globals, limits.variables);
            });
    }

    MapWorkbench& m_workbench;
    Gauge* m_triggers = new Gauge(Tr::tr("Triggers"));
    Gauge* m_teams = new Gauge(Tr::tr("Teams"));
    Gauge* m_globals = new Gauge(Tr::tr("Globals"));
    Refresher m_refresher{m_workbench, this, [this] { count(); }};
};

} // namespace

QWidget* makeListMeter(MapWorkbench& workbench)
{
    return new ListMeter(workbench);
}

} // namespace sortie
