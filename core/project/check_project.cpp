#include "core/project/check_project.h"

#include "core/analysis/checks/checks.h"
#include "core/model/references.h"
#include "core/project/game_module.h"

#include <QRegularExpression>

#include <algorithm>

namespace sortie {
namespace {

/// The first line from `from` on that introduces this name, as a game's file or YAML spells it.
std::optional<int> lineNaming(const QStringList& lines, const QByteArray& name, int from)
{
    static const QRegularExpression betweenWords("(?<=[a-z])(?=[A-Z])");
    const QString words = QRegularExpression::escape(name).replace(betweenWords, "-?");
    const QRegularExpression introduction("(\\s*\\[?|.*[{,] ?)" + words + "\\s*[\\]=:].*",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto found = name.isEmpty() ? -1 : lines.indexOf(introduction, std::max(from - 1, 0));
    return found < 0 ? std::nullopt : std::optional(static_cast<int>(found) + 1);
}

int lineOfProblem(const Source& source, const Problem& problem)
{
    const int line = source.lineOf(problem.subject);
    if (problem.setting.section.isEmpty() || (problem.subject != ElementRef() && line > 0))
        return line;
    const QStringList lines = QString::fromLatin1(source.bytes).split('\n');
    const int section = lineNaming(lines, problem.setting.section, 0).value_or(0);
    return lineNaming(lines, problem.setting.key, section).value_or(section);
}

} // namespace

Problems checkProject(const Project& project, std::optional<Difficulty> difficulty)
{
    const Source& source = *project.source;
    Problems found;
    for (const Diagnostic& flaw : source.flaws) {
        const bool wasDeleted =
            exists(source.scenario, flaw.subject) && !exists(project.scenario, flaw.subject);
        if (!wasDeleted)
            found.push_back({flaw});
    }
    std::ranges::move(checkScenario(project.scenario, *project.rules, difficulty),
                      std::back_inserter(found));
    if (const auto complete = functionOf(project.scenario.ruleset, &GameModule::completeProblems))
        complete(project, found);
    for (Problem& problem : found) {
        if (problem.line == 0)
            problem.line = lineOfProblem(source, problem);
        problem.silenced = isSilenced(project.scenario, problem);
    }
    std::ranges::stable_sort(found, {}, &Problem::line);
    return found;
}

} // namespace sortie
