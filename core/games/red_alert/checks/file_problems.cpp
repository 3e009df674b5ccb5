#include "core/games/red_alert/checks/groups.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/red_alert/lowering.h"
#include "core/project/campaign_file.h"
#include "core/rules/design/design.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace sortie::red_alert_checks {
namespace {

Diagnostics writingProblemsOf(const Project& project)
{
    const Lowered lowered =
        lowerRegionTriggers(lowerDesign(project.scenario, *project.rules).scenario, *project.rules);
    Diagnostics found = redAlertWritingProblems(lowered.scenario, *project.rules);
    std::ranges::copy(lowered.obstacles, std::back_inserter(found));
    std::ranges::copy(redAlertNameProblems(project.path, project.gameData->briefing.has_value()),
                      std::back_inserter(found));
    std::ranges::copy(project.gameData->flaws, std::back_inserter(found));
    if (hasMisreadUnicode(project.scenario))
        found.push_back({Severity::Note, "file.utf-8",
                         Tr::tr("The title, briefing or messages seem to be UTF-8, but are shown "
                                "as %1.")
                             .arg(QString::fromLatin1(project.scenario.encoding.name))});
    return found;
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

/// The game goes on to the next number, or to variant B of the same one.
bool hasNextByName(const QFileInfo& file)
{
    static const QRegularExpression gameName(R"(^(sc[a-z])(\d\d)([ew])([a-z])\.ini$)");
    const auto name = gameName.match(file.fileName().toLower());
    if (!name.hasMatch())
        return false;
    const QString nextNumber = QString::number(name.captured(2).toInt() + 1).rightJustified(2, '0');
    QStringList patterns{name.captured(1) + nextNumber + "??.ini"};
    if (name.captured(4) == "a")
        patterns << name.captured(1) + name.captured(2) + name.captured(3) + "b.ini";
    return !file.dir().entryList(patterns, QDir::Files).isEmpty();
}

} // namespace

void addFileProblems(const Project& project, Problems& found)
{
    const Diagnostics unwritable = writingProblemsOf(project);
    std::erase_if(found, [&](const Problem& problem) {
        return isSaidAgain(problem, unwritable, *project.source)
               || (problem.rule == noNextMissionRule
                   && (hasNextByName(QFileInfo(project.path)) || hasNextMission(project.path)));
    });
    for (const Diagnostic& problem : unwritable)
        found.push_back({problem});
}

} // namespace sortie::red_alert_checks
