#pragma once

#include "core/analysis/trials/run_record.h"
#include "core/analysis/trials/statistics.h"

namespace sortie::trials {

/// How one run ended.
struct RunResult {
    int lastFrame = 0;
    Ending ending = Ending::Unfinished;
    std::optional<WaypointId> leader{}; ///< A start that won, or else one that is ahead.
    bool hasLeaderWon = false;

    bool operator==(const RunResult&) const = default;
};

/// How the player, a start or a country fared.
struct Results {
    std::array<RunCount, endingCount> endings{};
    std::array<RunCount, 3> leads{};

    [[nodiscard]] const RunCount& of(Ending ending) const
    {
        return endings.at(static_cast<size_t>(ending));
    }
    [[nodiscard]] const RunCount& of(Lead lead) const
    {
        return leads.at(static_cast<size_t>(lead));
    }
    [[nodiscard]] int runs() const { return leads[0].runs + leads[1].runs + leads[2].runs; }

    bool operator==(const Results&) const = default;
};

struct TriggerFigures {
    TriggerId trigger;
    Spread fired{};    ///< Its first firing. For an objective, when it was achieved.
    RunCount missed{}; ///< Its example is the end of the longest.
    int failed = 0;    ///< Of an objective.

    bool operator==(const TriggerFigures&) const = default;
};

/// Two triggers that come in either order.
struct Race {
    /// The runs in which both fire, and this one first.
    struct Order {
        TriggerId first;
        RunCount count{};
        int wins = 0;

        bool operator==(const Order&) const = default;
    };

    std::array<Order, 2> orders{}; ///< The usual one first.
    bool decides = false;          ///< The player wins clearly more often after one of them.
    QString stake{};               ///< What both bear on, as a sentence; empty for nothing.

    [[nodiscard]] bool matters() const { return decides || !stake.isEmpty(); }
    bool operator==(const Race&) const = default;
};

struct MishapFigures {
    Mishap example; ///< From the first run that has it.
    RunCount with{};
    RunCount without{};

    bool operator==(const MishapFigures&) const = default;
};

/// One amount at one time, in the runs that lasted so long.
struct Sample {
    struct Extreme {
        std::int64_t amount = 0;
        int run = 0;

        bool operator==(const Extreme&) const = default;
    };

    std::int64_t sum = 0;
    int runs = 0;
    Extreme least{};
    Extreme most{};

    [[nodiscard]] double mean() const { return static_cast<double>(sum) / std::max(1, runs); }
    bool operator==(const Sample&) const = default;
};

/// A sample for every chartInterval.
struct HouseFigures {
    std::vector<Sample> money;
    std::vector<Sample> army;

    bool operator==(const HouseFigures&) const = default;
};

/// What the runs on one difficulty come to. The order in which threads end them does not show.
struct Figures {
    Difficulty difficulty = Difficulty::Normal;
    std::vector<RunResult> runs{};
    Results player{};
    std::array<Spread, endingCount> endings{};

    std::map<WaypointId, Results> starts{};
    std::map<HouseId, Results> countries{};               ///< In the runs that had more than one.
    std::map<HouseId, std::optional<WaypointId>> homes{}; ///< None for a seat whose start varies.
    int sides = 0;

    std::vector<TriggerFigures> triggers{}; ///< In the scenario's order.
    std::vector<Race> races{};              ///< Those that matter first, up to mostRaces.
    int raceCount = 0;
    std::vector<MishapFigures> mishaps{};
    std::map<HouseId, HouseFigures> houses{};
    Heat heat{};

    [[nodiscard]] int runCount() const { return static_cast<int>(runs.size()); }
    [[nodiscard]] Share shareOf(Ending ending) const
    {
        return {player.of(ending).runs, runCount()};
    }

    /// Adds the next run, but for its races.
    void add(const RunRecord& record);

    bool operator==(const Figures&) const = default;
};

} // namespace sortie::trials
