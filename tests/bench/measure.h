#pragma once

#include "core/project/project.h"

#include <QStringList>

#include <benchmark/benchmark.h>

#include <functional>

namespace sortie::bench {

/// The files that the benchmarks work on.
struct Inputs {
    QString largestMission;
    QString mostTriggers; ///< A StarCraft map.
    QString largeMap;
    QStringList timedMissions; ///< Those whose speed in the game is known.
};

void addPlayBenchmarks(const Inputs& inputs);
void addScalingBenchmarks(const Inputs& inputs);
void addEditorBenchmarks(const Inputs& inputs);

void add(const QString& name, int iterations, std::function<void(benchmark::State&)> run);

/// Calls `step` once an iteration, and reports the counters median_ms, p99_ms and max_ms. They are
/// this thread's processor time, so waiting for a timer does not count. `prepare` is not timed.
void timeEach(benchmark::State& state, const std::function<void()>& step,
              const std::function<void()>& prepare = {});

double heapMebibytes();

/// Throws when the file does not open.
const Project& opened(const QString& path);

/// Without the triggers that would end it, so that it plays for as long as is wanted.
Scenario endless(Scenario scenario);

} // namespace sortie::bench
