#pragma once

#include "core/analysis/trials/heat.h"
#include "core/analysis/trials/plan.h"

#include <functional>

namespace sortie::trials {

/// The first three are numbered as Outcome.
enum class Ending : std::uint8_t { Won, Lost, Drawn, Unfinished };
inline constexpr size_t endingCount = 4;

/// In buildings standing, counted with its allies. It is Level for all when no side has most.
enum class Lead : std::uint8_t { Ahead, Level, Behind };

/// One player of a skirmish.
struct Seat {
    HouseId house;
    HouseId country;
    std::optional<WaypointId> start{}; ///< None for one that the game made up.
    Ending ending = Ending::Unfinished;
    Lead lead = Lead::Level;
};

/// Something in a run that its designer would not want, or should know.
struct Mishap {
    enum class Kind : std::uint8_t { Crash, StuckTeam, Script, Remark };

    Kind kind = Kind::Remark;
    QString text; ///< The same in every run that has it.
    ElementRef subject{};
    int frame = 0;
    QString detail{};
    std::optional<Location> where{};

    bool operator==(const Mishap&) const = default;
};

struct Firing {
    TriggerId trigger;
    int frame = 0;
};

/// What a house has at one time.
struct Means {
    std::int64_t money = 0;
    std::int64_t army = 0; ///< What its armed units cost, or without prices how many units it has.
};

/// What a trial keeps of one run, until it is added to the figures.
struct RunRecord {
    Ending ending = Ending::Unfinished;
    int lastFrame = 0;
    Lead lead = Lead::Level;
    std::vector<Seat> seats;
    int sides = 0;                 ///< Of the seats.
    std::vector<Firing> firings;   ///< The first of each trigger, in the order they came.
    std::vector<TriggerId> kept;   ///< Objectives that are achieved by lasting to the end.
    std::vector<TriggerId> failed; ///< Objectives.
    std::vector<Mishap> mishaps;   ///< Each once.
    std::map<HouseId, std::vector<Means>> means; ///< Every chartInterval, from the first frame.
    Heat heat;
};

/// In frames.
int chartInterval(const Plan& plan, const Rules& rules);

/// `written` is the scenario with all its difficulties. None if `goesOn`, which is asked often,
/// says no.
std::optional<RunRecord> recordRun(Session session, const Scenario& written, const Plan& plan,
                                   const std::function<bool()>& goesOn);

} // namespace sortie::trials
