#include "core/analysis/trials/trial.h"

#include "core/analysis/in_order.h"
#include "core/analysis/trials/races.h"
#include "core/rules/starts.h"

#include <QDeadlineTimer>

namespace sortie::trials {

int Report::runsPlayed() const
{
    int sum = 0;
    for (const Figures& each : figures)
        sum += each.runCount();
    return sum;
}

int Report::runsPlanned() const
{
    return plan.runs * static_cast<int>(plan.difficulties.size());
}

const Figures* Report::on(Difficulty difficulty) const
{
    const auto found = std::ranges::find(figures, difficulty, &Figures::difficulty);
    return found == figures.end() ? nullptr : &*found;
}

const Figures& Report::usual() const
{
    const Figures* normal = on(Difficulty::Normal);
    return normal ? *normal : figures.front();
}

Report emptyReport(const Scenario& scenario, const SharedRules& rules, const Plan& plan)
{
    Report report{scenario, rules, plan};
    for (const Difficulty difficulty : plan.difficulties) {
        Figures& figures = report.figures.emplace_back(Figures{difficulty});
        for (const Trigger& trigger : scenario.triggers)
            figures.triggers.push_back({trigger.id});
    }
    return report;
}

bool comparesStarts(const Scenario& scenario, const PlayOptions& options)
{
    return options.computers && !startsOf(scenario).empty();
}

int usualFrames(const Scenario& scenario, const Rules& rules, const Plan& plan)
{
    const std::int64_t minute = 60 * rules.framesPerSecond;
    const std::int64_t frames = std::max(
        plan.options.firstFrame + minute * (comparesStarts(scenario, plan.options) ? 45 : 30),
        plan.script.empty() ? 0 : plan.script.back().frame + 10 * minute);
    return static_cast<int>(std::min(frames, plan.options.firstFrame + mostMinutes * minute));
}

Report runTrial(const Scenario& scenario, const SharedRules& rules, const Plan& plan,
                const Controls& controls)
{
    constexpr std::chrono::milliseconds betweenReports(250);

    Report report = emptyReport(scenario, rules, plan);
    const auto levels = static_cast<int>(plan.difficulties.size());
    const Stakes stakes(Sentences(scenario, *rules));
    std::vector<RaceTally> races(levels);
    const auto findRaces = [&] {
        for (int level = 0; level < levels; ++level)
            races[level].report(report.figures[level], stakes);
    };

    // The difficulties take turns, so that early results have them all.
    const auto play = [&](int turn) {
        return recordRun(
            {scenario, rules, plan.optionsOf(plan.difficulties[turn % levels], turn / levels)},
            scenario, plan, controls.goesOn);
    };
    QDeadlineTimer nextReport;
    const auto take = [&](const std::optional<RunRecord>& record) {
        if (!record)
            return false;
        const int level = report.runsPlayed() % levels;
        races[level].add(*record, report.figures[level].runCount());
        report.figures[level].add(*record);
        if (controls.progress && level == levels - 1 && nextReport.hasExpired()) {
            findRaces();
            controls.progress(report);
            nextReport.setRemainingTime(betweenReports);
        }
        return true;
    };
    workInOrder(report.runsPlanned(), controls.threads, play, take);
    findRaces();
    report.isOver = true;
    return report;
}

} // namespace sortie::trials
