#include "editor/panels/problems/saved_lines.h"

#include "core/project/check_project.h"

#include <algorithm>
#include <map>

namespace sortie {

SavedLines::SavedLines(QString path, OpenOptions options)
    : m_path(std::move(path)), m_options(std::move(options))
{
}

void SavedLines::renumber(Problems& problems)
{
    if (problems.empty())
        return;
    if (!m_inFile) {
        const Result<Project> saved = openProject(m_path, m_options);
        m_inFile = saved ? checkProject(*saved) : Problems();
    }
    // Reading gives new ids, so only its words tell which problem is which.
    std::multimap<QString, int> lines;
    for (const Problem& problem : *m_inFile)
        lines.emplace(problem.message, problem.line);
    for (Problem& problem : problems) {
        const auto [first, last] = lines.equal_range(problem.message);
        problem.line = first == last ? 0 : lines.extract(first).mapped();
    }
    std::ranges::stable_sort(problems, {}, &Problem::line);
}

} // namespace sortie
