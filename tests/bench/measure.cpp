#include "tests/bench/measure.h"

#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/scan_words.h"

#include <malloc.h>

#include <algorithm>
#include <ctime>
#include <map>
#include <stdexcept>

namespace sortie::bench {
namespace {

double threadMilliseconds()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return double(now.tv_sec) * 1e3 + double(now.tv_nsec) / 1e6;
}

bool endsTheMission(const Clause& action)
{
    return action.is(EventAction::Win) || action.is(EventAction::Lose)
           || action.is(ScanAction::Victory) || action.is(ScanAction::Defeat)
           || action.is(ScanAction::Draw);
}

} // namespace

void add(const QString& name, int iterations, std::function<void(benchmark::State&)> run)
{
    benchmark::RegisterBenchmark(qPrintable(name), std::move(run))
        ->Iterations(iterations)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

void timeEach(benchmark::State& state, const std::function<void()>& step,
              const std::function<void()>& prepare)
{
    std::vector<double> times;
    while (state.KeepRunning()) {
        if (prepare)
            prepare();
        const double start = threadMilliseconds();
        step();
        times.push_back(threadMilliseconds() - start);
        state.SetIterationTime(times.back() / 1e3);
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p99_ms"] = times[(times.size() * 99 - 1) / 100];
    state.counters["max_ms"] = times.back();
}

double heapMebibytes()
{
    const auto heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd) / (1 << 20);
}

const Project& opened(const QString& path)
{
    static std::map<QString, Project> projects;
    if (!projects.contains(path)) {
        auto project = openProject(path);
        if (!project)
            throw std::runtime_error(project.error().text().toStdString());
        projects.emplace(path, *std::move(project));
    }
    return projects.at(path);
}

Scenario endless(Scenario scenario)
{
    scenario.triggers.removeIf([](const Trigger& trigger) {
        const auto* event = trigger.as<EventTrigger>();
        const auto* scan = trigger.as<ScanTrigger>();
        return (event && std::ranges::any_of(event->actions, endsTheMission))
               || (scan && std::ranges::any_of(scan->actions, endsTheMission));
    });
    return scenario;
}

} // namespace sortie::bench
