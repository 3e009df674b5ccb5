#include "core/project/check_project.h"

#include "core/analysis/checks/checks.h"
#include "core/formats/red_alert/red_alert.h"
#include "core/model/references.h"

#include <algorithm>

namespace sortie {
namespace {

/// What would go wrong on the way into the game's own file.
Diagnostics writingProblemsOf(const Project& project)
{
    if (project.scenario.game != Game::RedAlert)
        return {};
    Diagnostics found = redAlertWritingProblems(project.scenario, *project.rules);
    std::ranges::copy(redAlertNameProblems(project.path, project.gameData->briefing.has_value()),
                      std::back_inserter(found));
    return found;
}

} // namespace

Findings checkProject(const Project& project)
{
    const Source& source = *project.source;
    Findings found;
    for (const Diagnostic& flaw : source.flaws) {
        if (exists(project.scenario, flaw.subject) || !exists(source.scenario, flaw.subject))
            found.push_back({flaw});
    }
    std::ranges::move(checkScenario(project.scenario, *project.rules), std::back_inserter(found));
    for (const Diagnostic& problem : writingProblemsOf(project))
        found.push_back({problem});

    for (Finding& finding : found) {
        if (finding.line == 0)
            finding.line = source.lineOf(finding.subject);
        finding.silenced = isSilenced(project.scenario, finding);
    }
    std::ranges::stable_sort(found, {}, &Finding::line);
    return found;
}

} // namespace sortie
