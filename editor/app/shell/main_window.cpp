#include "editor/app/shell/main_window.h"

#include "editor/canvas/canvas.h"
#include "editor/workbench/document_tabs.h"
#include "editor/workbench/notice_stack.h"

#include <QDropEvent>
#include <QMimeData>
#include <QStackedWidget>
#include <QStatusBar>
#include <QVBoxLayout>

namespace sortie {

MainWindow::MainWindow()
    : m_tabs(new DocumentTabs), m_pages(new QStackedWidget), m_canvas(new Canvas),
      m_notices(new NoticeStack(m_pages))
{
    m_pages->addWidget(m_canvas);
    connect(m_notices, &NoticeStack::placed, m_canvas, &Canvas::setCovered);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tabs);
    column->addWidget(m_pages);
    setCentralWidget(centre);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    statusBar()->setSizeGripEnabled(false);
}

void MainWindow::setWelcomePage(QWidget* page)
{
    m_pages->addWidget(page);
}

void MainWindow::showMap(bool shown)
{
    m_tabs->setVisible(shown);
    m_pages->setCurrentIndex(shown ? 0 : 1);
    m_notices->raise();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    emit closing(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            emit fileDropped(url.toLocalFile());
    }
}

} // namespace sortie
