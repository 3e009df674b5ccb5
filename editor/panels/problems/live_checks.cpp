#include "editor/panels/problems/live_checks.h"

#include "core/project/check_project.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/panels/problems/saved_lines.h"
#include "editor/workbench/files/file_memory.h"

namespace sortie {

LiveChecks::LiveChecks(MapWorkbench& workbench, QObject* parent)
    : QObject(parent), m_workbench(workbench)
{
    connect(&workbench, &Workbench::scenarioChanged, this, &LiveChecks::schedule);
    connect(&workbench, &Workbench::difficultyChanged, this, &LiveChecks::schedule);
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

void LiveChecks::schedule()
{
    m_refresher.forget();
    m_refresher.request();
}

void LiveChecks::start()
{
    const Document* document = m_workbench.document();
    const Project& project = document->project();
    if (!document->wasSaved())
        m_savedLines.reset();
    else if (!m_savedLines)
        m_savedLines =
            std::make_shared<SavedLines>(project.path, openOptionsFor(m_workbench, project.path));
    m_refresher.run(
        {},
        [project, savedLines = m_savedLines, difficulty = m_workbench.difficulty()] {
            Problems problems = checkProject(project, difficulty);
            if (savedLines)
                savedLines->renumber(problems);
            return problems;
        },
        [this](const Problems& problems) { emit checked(problems); });
}

} // namespace sortie
