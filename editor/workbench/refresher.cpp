#include "editor/workbench/refresher.h"

#include <QEvent>
#include <QWidget>

namespace sortie {

Refresher::Refresher(Workbench& workbench, QWidget* panel, std::function<void()> start)
    : m_workbench(workbench), m_panel(panel)
{
    if (panel)
        panel->installEventFilter(this);
    m_settling.setSingleShot(true);
    m_settling.setInterval(120);
    connect(&m_settling, &QTimer::timeout, this, [this, start = std::move(start)] {
        if (m_running)
            m_settling.start();
        else if (isWanted() && m_workbench.document() && std::exchange(m_stale, false))
            start();
    });
}

void Refresher::request()
{
    m_stale = true;
    if (isWanted())
        m_settling.start();
}

bool Refresher::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Show && m_stale)
        m_settling.start();
    return false;
}

} // namespace sortie
