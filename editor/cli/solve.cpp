#include "core/analysis/solver/solver.h"
#include "core/play/script_text.h"
#include "core/project/file_job.h"
#include "core/project/files.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/cli/commands.h"

#include <QtConcurrentMap>

namespace sortie::cli {
namespace {

struct Solved {
    std::optional<Error> error;
    Winnability answer = Winnability::Unknown;
    QString report;
    QString script;
};

Solved solveFile(const Call& call, const QString& path, const SolveOptions& options)
{
    const auto project = call.open(path);
    if (!project)
        return {project.error()};
    if (call.parser.isSet("out")) { // Before the search, which may be long.
        if (const auto allowed = checkOutput(call.parser.value("out"), inputsOf(*project));
            !allowed)
            return {allowed.error()};
    }
    const Solution solution = solve(project->scenario, project->rules, options);
    QString report =
        std::array{"winnable", "unwinnable", "unknown"}.at(static_cast<size_t>(solution.answer));
    if (call.operands.size() > 1)
        report += '\t' + path;
    report += '\n' + solution.reason + '\n';
    for (const WalkthroughStep& step : solution.walkthrough)
        report += clockText(step.frame / project->rules->framesPerSecond * 1000LL) + '\t'
                  + step.text + '\n';
    return {{},
            solution.answer,
            report,
            writeScript(solution.script, project->scenario, *project->rules)};
}

Status runSolve(const Call& call)
{
    const auto seconds = call.number("time-limit", 20, 1, 86'400);
    if (!seconds)
        return call.fail(seconds.error());
    if (call.parser.isSet("out") && call.operands.size() > 1)
        return call.fail({Tr::tr("--out takes the input of one mission, and several were given.")});

    const SolveOptions options{std::chrono::seconds(*seconds)};
    const auto results = QtConcurrent::blockingMapped<QList<Solved>>(
        call.operands, [&](const QString& path) { return solveFile(call, path, options); });

    Status status = Status::Success;
    for (const Solved& solved : results) {
        call.out << solved.report;
        if (solved.error) {
            status = call.fail(*solved.error);
        } else if (solved.answer != Winnability::Winnable) {
            status = std::max(status, Status::No);
        } else if (call.parser.isSet("out")) {
            if (const auto written = writeFile(call.parser.value("out"), solved.script.toUtf8());
                !written)
                return call.fail(written.error());
        }
    }
    return status;
}

} // namespace

Command solveCommand()
{
    return {"solve",
            "FILE...",
            Tr::tr("Find out whether a mission can be won."),
            {{"out", Tr::tr("Write the winning input script."), "INPUT"},
             {"time-limit", Tr::tr("Seconds for each mission; 20 unless told."), "N"}},
            runSolve};
}

} // namespace sortie::cli
