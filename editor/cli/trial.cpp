#include "core/analysis/trials/report/documents.h"
#include "core/project/files.h"
#include "editor/cli/commands.h"
#include "editor/cli/run.h"
#include "editor/render/trial_pictures.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>

#include <atomic>
#include <csignal>

namespace sortie::cli {
namespace {

std::atomic<bool> isTrialInterrupted = false;

/// The first Ctrl+C stops the trial, and a second one the program.
void interruptTrial(int signal)
{
    isTrialInterrupted = true;
    std::signal(signal, SIG_DFL);
}

Result<std::vector<Difficulty>> difficultiesOf(const Call& call)
{
    const auto chosen = wordOption(call, "difficulty", 1, {"easy", "normal", "hard", "all"});
    if (!chosen)
        return chosen.error();
    if (*chosen < std::ssize(allDifficulties))
        return std::vector{allDifficulties.at(*chosen)};
    return std::vector(allDifficulties.begin(), allDifficulties.end());
}

Result<trials::Plan> trialPlanOf(const Call& call, const Project& project)
{
    const auto runs = call.number("runs", trials::usualRuns, 1, trials::mostRuns);
    if (!runs)
        return runs.error();
    const auto difficulties = difficultiesOf(call);
    if (!difficulties)
        return difficulties.error();
    if (difficulties->size() > 1 && !project.rules->has(Feature::Difficulty))
        return Error{Tr::tr("--difficulty: this game has no difficulties to compare.")};
    const auto options = playOptionsOf(call, project, Difficulty::Normal);
    if (!options)
        return options.error();
    if (options->seed + *runs - 1 > INT_MAX)
        return Error{Tr::tr("The last seed would be above %1.").arg(INT_MAX)};
    const auto script = scriptOf(call, project);
    if (!script)
        return script.error();

    trials::Plan plan{.options = *options,
                      .difficulties = *difficulties,
                      .runs = *runs,
                      .script = *script,
                      .scriptFile = QFileInfo(call.parser.value("input")).fileName()};
    const auto frames =
        call.number("frames", trials::usualFrames(project.scenario, *project.rules, plan), 0,
                    trials::mostMinutes * 60 * project.rules->framesPerSecond);
    if (!frames)
        return frames.error();
    plan.frames = *frames;
    return plan;
}

QStringList inputsOfTrial(const Call& call, const Project& project)
{
    return call.parser.isSet("input") ? inputsOf(project) << call.parser.value("input")
                                      : inputsOf(project);
}

/// The usual mistakes, before minutes go into a report that cannot be written.
Result<void> checkPlaceOfPage(const QString& path, const QStringList& inputs)
{
    if (std::ranges::any_of(inputs, [&](const QString& input) { return isSameFile(path, input); }))
        return Error{Tr::tr("--html: “%1” is an input of this trial.").arg(path)};
    if (const QFileInfo file(path);
        file.isDir() || path.isEmpty() || path.startsWith("--") || !file.dir().exists())
        return Error{Tr::tr("--html takes a file in a folder that exists, not “%1”.").arg(path)};
    return {};
}

trials::Report playWithProgress(const Call& call, const Project& project, const trials::Plan& plan,
                                int threads)
{
    constexpr std::chrono::seconds betweenLines(3);
    QDeadlineTimer nextLine(betweenLines);
    const auto tell = [&](const trials::Report& report) {
        if (!nextLine.hasExpired())
            return;
        nextLine.setRemainingTime(betweenLines);
        call.say(trials::progressOf(report));
        call.err.flush();
    };
    isTrialInterrupted = false;
    const auto usual = std::signal(SIGINT, interruptTrial);
    trials::Report report = trials::runTrial(project.scenario, project.rules, plan,
                                             {threads, [] { return !isTrialInterrupted; }, tell});
    std::signal(SIGINT, usual);
    return report;
}

Status runTrialCommand(const Call& call)
{
    constexpr int mostThreads = 256;
    const auto threads = call.number("threads", 0, 1, mostThreads);
    if (!threads)
        return call.fail(threads.error());
    const auto project = call.open(call.operands[0]);
    if (!project)
        return call.fail(project.error());
    const auto plan = trialPlanOf(call, *project);
    if (!plan)
        return call.fail(plan.error());
    const QString page = call.parser.value("html");
    const QStringList inputs = inputsOfTrial(call, *project);
    if (const auto place = checkPlaceOfPage(page, inputs); !place && call.parser.isSet("html"))
        return call.fail(place.error());

    const trials::Report report = playWithProgress(call, *project, *plan, *threads);
    if (call.parser.isSet("json"))
        call.out << trials::reportJson(report);
    else
        call.out << trials::reportText(report);
    if (call.parser.isSet("html")) {
        if (const auto written = writeFile(page, trialPage(*project, report), inputs); !written)
            return call.fail(written.error());
    }
    return report.runsPlayed() == report.runsPlanned() ? Status::Success : Status::No;
}

} // namespace

Command trialCommand()
{
    QList<QCommandLineOption> options{
        {"runs", Tr::tr("How many seeds to play; 100 unless told."), "N"},
        {"seed", Tr::tr("The first seed; 1 unless told."), "N"},
        {"frames",
         Tr::tr("Play frames 0 to N-1. Unless told, 30 minutes, or 45 for computers on a skirmish "
                "map."),
         "N"},
        {"difficulty", Tr::tr("easy, normal, hard or all; normal unless told."), "D"},
        {"json", Tr::tr("Print the figures as JSON.")},
        {"html", Tr::tr("Also write the report as one page, with its pictures."), "FILE"},
        {"threads", Tr::tr("How many runs to play at once; one for each core unless told."), "N"},
    };
    for (const QCommandLineOption& option : runOptions()) {
        if (std::ranges::count(options, option.names(), &QCommandLineOption::names) == 0)
            options << option;
    }
    return {"trial", "FILE", Tr::tr("Play many seeds and report how they differ."), options,
            runTrialCommand};
}

} // namespace sortie::cli
