#pragma once

#include "core/play/session.h"

#include <functional>

namespace sortie {

/// Game time in milliseconds from the start of the mission.
using Milliseconds = std::int64_t;

namespace expected {

/// Its first firing is not before `from`, nor after Expectation::by.
struct Fires {
    TriggerId trigger;
    Milliseconds from = 0;
};

/// Not by Expectation::by, or not at all.
struct Never {
    TriggerId trigger;
};

/// At some moment, at least that many match everything that is given.
struct Objects {
    int count = 1;
    TypeName type{};
    std::optional<HouseId> house{};
    std::optional<RegionId> region{};
    std::optional<Cell> near{};
    int within = 3; ///< Cells from `near`.
};

/// At some moment.
struct Value {
    VariableId variable;
    std::int64_t is = 1;
};

struct Ends {
    Outcome outcome = Outcome::Won;
};

} // namespace expected

struct Expectation {
    std::variant<expected::Fires, expected::Never, expected::Objects, expected::Value,
                 expected::Ends>
        what;
    std::optional<Milliseconds> by{};
    int line = 0; ///< In its file.
};

/// A saved play-test: the inputs of a run, and what must come of them.
struct MissionTest {
    QString scenarioFile; ///< In the test's folder.
    PlayOptions options;
    Milliseconds length = 600'000; ///< It plays that long, or until the outcome.
    Script commands;
    std::vector<Expectation> expectations;
};

struct TestVerdict {
    QString expected;
    QString found;
    bool passed = false;
    ElementRef subject{};
    int line = 0;
};

/// A verdict for each expectation, and a failed one for a `wait-until` that never ended. `goesOn`
/// is asked after each frame.
std::vector<TestVerdict> runMissionTest(const MissionTest& test, const Scenario& scenario,
                                        const SharedRules& rules,
                                        const std::function<bool()>& goesOn = {});

/// A test that expects what this run showed, with some slack in its times.
MissionTest recordMissionTest(const Session& session, const Script& commands);

} // namespace sortie
