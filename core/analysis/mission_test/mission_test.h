#pragma once

#include "core/play/session.h"

#include <functional>

namespace sortie {

/// Game time in milliseconds from the start of the mission.
using Milliseconds = std::int64_t;

/// When that frame of the run begins.
Milliseconds timeOfFrame(const Session& session, int frame);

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

/// At some moment. The first value counts only if it is kept, or comes back.
struct Value {
    VariableId variable;
    std::int64_t is = 1;
};

/// At Expectation::by, or else when the test ends.
struct FinalValue {
    VariableId variable;
    std::int64_t is = 0;
};

struct Ends {
    Outcome outcome = Outcome::Won;
};

} // namespace expected

struct Expectation {
    std::variant<expected::Fires, expected::Never, expected::Objects, expected::Value,
                 expected::FinalValue, expected::Ends>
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
    int commandsLine = 0; ///< In its file.
};

struct TestVerdict {
    QString expected;
    QString found;
    bool passed = false;
    ElementRef subject{};
    int line = 0;
};

/// A verdict for each expectation. Then a failed one for each crash, and for each command that was
/// refused, changed nothing or was never given. `goesOn` is asked after each frame.
std::vector<TestVerdict> runMissionTest(const MissionTest& test, const Scenario& scenario,
                                        const SharedRules& rules,
                                        const std::function<bool()>& goesOn = {});

/// A test that expects what this run showed, with some slack in its times. Commands that did
/// nothing are left out, and dialogues are read in a way that does not count their lines.
MissionTest recordMissionTest(const Session& session, const Script& commands);

} // namespace sortie
