#include "core/project/check_project.h"

#include "core/analysis/checks/checks.h"
#include "core/analysis/checks/event/groups.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/starcraft/files/chk.h"
#include "core/model/references.h"
#include "core/project/campaign_file.h"
#include "core/games/starcraft/checks/missing_sounds.h"
#include "core/games/red_alert/lowering.h"

#include <QRegularExpression>

#include <algorithm>

namespace sortie {
namespace {

/// What would go wrong on the way into the game's own file.
Diagnostics writingProblemsOf(const Project& project)
{
    if (project.scenario.game == Game::StarCraft) {
        if (const Result<Scenario> fitted = fitForStarCraft(project.scenario); !fitted)
            return {{Severity::Error, "chk.cannot-write", fitted.error().message}};
    }
    if (project.scenario.game != Game::RedAlert)
        return {};
    const Lowered lowered = lowerRegionTriggers(project.scenario, *project.rules);
    Diagnostics found = redAlertWritingProblems(lowered.scenario, *project.rules);
    std::ranges::copy(lowered.obstacles, std::back_inserter(found));
    std::ranges::copy(redAlertNameProblems(project.path, project.gameData->briefing.has_value()),
                      std::back_inserter(found));
    if (hasMisreadUnicode(project.scenario))
        found.push_back({Severity::Note, "file.utf-8",
                         Tr::tr("The title, briefing or messages seem to be UTF-8, but are shown "
                                "as %1.")
                             .arg(QString::fromLatin1(project.scenario.encoding.name))});
    return found;
}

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

/// Whether the checks say the same of that line, and go on saying it only until it is mended.
bool isSaidAgain(const Diagnostic& flaw, const Diagnostics& problems, const Source& source)
{
    return flaw.rule == "file.long-line"
           && std::ranges::any_of(problems, [&](const Diagnostic& problem) {
                  return problem.rule == "format.long-line"
                         && source.lineOf(problem.subject) == flaw.line;
              });
}

} // namespace

Problems checkProject(const Project& project)
{
    const Source& source = *project.source;
    const Diagnostics unwritable = writingProblemsOf(project);
    Problems found;
    for (const Diagnostic& flaw : source.flaws) {
        const bool wasDeleted =
            exists(source.scenario, flaw.subject) && !exists(project.scenario, flaw.subject);
        if (!wasDeleted && !isSaidAgain(flaw, unwritable, source))
            found.push_back({flaw});
    }
    std::ranges::move(checkScenario(project.scenario, *project.rules), std::back_inserter(found));
    std::ranges::move(missingSoundsOf(project.scenario, *project.rules), std::back_inserter(found));
    for (const Diagnostic& problem : unwritable)
        found.push_back({problem});

    std::erase_if(found, [&](const Problem& problem) {
        return problem.rule == event_checks::noNextMissionRule && hasNextMission(project.path);
    });
    for (Problem& problem : found) {
        if (problem.line == 0)
            problem.line = lineOfProblem(source, problem);
        problem.silenced = isSilenced(project.scenario, problem);
    }
    std::ranges::stable_sort(found, {}, &Problem::line);
    return found;
}

} // namespace sortie
