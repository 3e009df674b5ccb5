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
    int line = 0;                 ///< In its file.
    std::optional<int> atLeast{}; ///< Under how many of the test's seeds; all unless told.
};

/// A saved play-test: the inputs of a run, and what must come of them.
struct MissionTest {
    QString scenarioFile; ///< In the test's folder.
    PlayOptions options;
    Milliseconds length = 600'000; ///< It plays that long, or until the outcome.
    Script commands;
    std::vector<Expectation> expectations;
    int commandsLine = 0; ///< In its file.
    int seeds = 1;        ///< How many it is played under, from that of its options.
    QString after{};      ///< The test whose win leaves it its carried state, in the same folder.
    int afterLine = 0;
};

struct TestVerdict {
    enum class Kind : std::uint8_t { Expectation, Crash, Command };

    QString expected;
    QString found;
    bool passed = false;
    ElementRef subject{};
    int line = 0;
    Kind kind = Kind::Expectation;
    std::optional<std::uint64_t> seed{}; ///< One under which it failed, or else the first.
    QString file{};                      ///< Of its line, if that is another test.
};

/// Such as "the mission is won".
QString outcomePhrase(std::optional<Outcome> outcome);

/// A verdict for each expectation. Then a failed one for each crash, and for each command that was
/// refused, changed nothing or was never given. `goesOn` is asked after each frame.
std::vector<TestVerdict> watchMissionTest(const MissionTest& test, Session& session,
                                          const std::function<bool()>& goesOn = {});

/// The same over all its seeds, as a series of one stage.
std::vector<TestVerdict> runMissionTest(const MissionTest& test, const Scenario& scenario,
                                        const SharedRules& rules);

/// A test that expects what this run showed, with some slack in its times. Commands that did
/// nothing are left out, and dialogues are read in a way that does not count their lines.
MissionTest recordMissionTest(const Session& session, const Script& commands);

} // namespace sortie
