#pragma once

#include "core/analysis/mission_test/mission_test.h"

namespace sortie {

/// A test with its scenario.
struct TestStage {
    MissionTest test;
    Scenario scenario;
    SharedRules rules;
    QString testPath{};
    QString scenarioPath{};
};

/// Missions that are played one after the other, each with what the win of the last one left.
struct TestSeries {
    std::vector<TestStage> stages;
    std::uint64_t firstSeed = 1;
    int seeds = 1;
    Difficulty difficulty = Difficulty::Normal;

    /// Every stage must be won, and all their expectations count. Otherwise only the last one's do.
    bool isCampaign = false;
    std::optional<int> atLeast{}; ///< In a campaign, for all of that.
    int line = 0;                 ///< Where its file names the other stages.
};

/// With the seeds and the difficulty of the last stage's test.
TestSeries seriesOf(std::vector<TestStage> stages);

/// The verdicts of every stage, over all the seeds, which are played on all cores. A crash under
/// any seed fails, and a command fails if it takes effect under none. `goesOn` is asked from any
/// thread.
std::vector<TestVerdict> runTestSeries(const TestSeries& series,
                                       const std::function<bool()>& goesOn = {});

/// The test of one stage with the options and frames that it has under that seed. None if an
/// earlier stage is not won.
std::optional<MissionTest> reachStage(const TestSeries& series, size_t stage, std::uint64_t seed,
                                      const std::function<bool()>& goesOn = {});

} // namespace sortie
