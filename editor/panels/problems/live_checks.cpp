#include "editor/panels/problems/live_checks.h"

#include "core/project/check_project.h"
#include "editor/app/files/opening.h"
#include "editor/app/workbench.h"
#include "editor/document/document.h"
#include "editor/panels/problems/saved_lines.h"

#include <QtConcurrentRun>

namespace sortie {

LiveChecks::LiveChecks(Workbench& workbench, QObject* parent)
    : QObject(parent), m_workbench(workbench)
{
    // A stroke or a run of typing is checked once.
    m_pause.setInterval(std::chrono::milliseconds(120));
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &LiveChecks::start);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &LiveChecks::finish);
    connect(&workbench, &Workbench::scenarioChanged, this, &LiveChecks::schedule);
    connect(&workbench, &Workbench::documentAdded, this, [this](Document* document) {
        connect(document, &Document::saved, this, [this] {
            m_savedLines.reset();
            schedule();
        });
    });
    connect(&workbench, &Workbench::documentChanged, this, [this] {
        m_savedLines.reset();
        schedule();
        emit checked({});
    });
}

LiveChecks::~LiveChecks()
{
    m_watcher.waitForFinished();
}

void LiveChecks::schedule()
{
    m_isDue = true;
    m_pause.start();
}

void LiveChecks::start()
{
    const Document* document = m_workbench.document();
    if (m_isRunning || !document)
        return;
    m_isDue = false;
    m_isRunning = true;
    const Project& project = document->project();
    if (!document->wasSaved())
        m_savedLines.reset();
    else if (!m_savedLines)
        m_savedLines =
            std::make_shared<SavedLines>(project.path, openOptionsFor(m_workbench, project.path));
    m_watcher.setFuture(QtConcurrent::run([project, savedLines = m_savedLines] {
        Problems problems = checkProject(project);
        if (savedLines)
            savedLines->renumber(problems);
        return problems;
    }));
}

void LiveChecks::finish()
{
    m_isRunning = false;
    if (m_isDue)
        m_pause.start();
    else
        emit checked(m_watcher.result());
}

} // namespace sortie
