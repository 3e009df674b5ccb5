#pragma once

#include "core/rules/scan/timing.h"
#include "core/triggers/mission_state.h"
#include "core/triggers/play_options.h"
#include "core/triggers/scan/scan_program.h"

#include <QMap>

#include <bitset>

namespace sortie {

class SweepWatcher;
class TriggerContext;

int frameMilliseconds(GameSpeed speed);

using PlayerSet = std::bitset<playerSlotCount>;

enum class ScanResult : std::uint8_t { None, Continue, Victory, Defeat, Draw };

/// How far one player's copy of a trigger has come.
struct CopyState {
    EventId fired{};
    std::uint16_t nextAction = 0; ///< Among the enabled ones.
    bool inProgress = false;
    bool finished = false;
    bool preserved = false;
    bool continues = false;   ///< Running it keeps its owner in the game.
    bool waitStarted = false; ///< The action at which it stalled has had the wait slot.
    bool pausedGame = false;
};

struct ScanPlayer {
    bool human = false;
    bool computer = false;
    std::array<ScanStance, playerSlotCount> stances{};
    std::array<std::uint32_t, 2> stock{};  ///< By ScanResource.
    std::array<std::uint32_t, 8> scores{}; ///< By ScanScore; the sums stay 0.
    std::optional<std::uint32_t> wait;     ///< The milliseconds in its one wait slot.
    std::optional<size_t> lastWaiter;      ///< The copy that took the slot last.
    ScanResult pending = ScanResult::None;
    ScanResult result = ScanResult::None;
    Text objectives;

    [[nodiscard]] std::uint32_t resource(ScanResource kind) const;
    [[nodiscard]] std::uint32_t score(ScanScore kind) const;
};

/// A number for each player and kind of unit.
class UnitCounters {
public:
    explicit UnitCounters(int kinds = 0) : m_values(qsizetype{kinds} * playerSlotCount) {}

    /// "Any unit" is the men and the buildings.
    [[nodiscard]] std::uint32_t at(int player, UnitKind kind) const
    {
        if (kind.slot == UnitKind::any)
            return at(player, {UnitKind::men}) + at(player, {UnitKind::buildings});
        return m_values.at(kind.slot * playerSlotCount + player);
    }

    void set(int player, UnitKind kind, std::uint32_t value)
    {
        m_values[kind.slot * playerSlotCount + player] = value;
    }

    /// Counts one unit under its type and its classes.
    void count(int player, const ObjectType& type, const Rules& rules);

private:
    QList<std::uint32_t> m_values;
};

/// A location as it is now.
struct ScanLocation {
    Area area;
    FloorId floor;
    std::uint16_t excludedHeights = 0; ///< As in Region.
};

struct Patrol {
    Point from;
    Point to;
};

/// A place that triggers pointed out to the designer's player.
struct ScanPointer {
    Point position;
    int frame = 0;
};

/// The running state of scan triggers. Read it freely; only this folder changes it.
class ScanSchedule {
public:
    /// Called once, after the worlds are loaded.
    void load(TriggerContext& context);

    /// Called in every frame, after the world has moved.
    void step(TriggerContext& context, SweepWatcher* watcher = nullptr);

    /// The players that a player or a group stands for when `current` runs a trigger.
    [[nodiscard]] PlayerSet membersOf(HouseId group, HouseId current) const;

    /// Null for none.
    [[nodiscard]] const ScanLocation* location(int number) const;

    /// The address that a clause about deaths reaches, when that is not a death counter's.
    [[nodiscard]] std::optional<std::uint32_t> addressOf(const ScanOp& op, HouseId current) const;

    [[nodiscard]] int elapsedSeconds() const { return gameFrames / framesPerGameSecond; }
    [[nodiscard]] bool isSinglePlayer() const;

    /// Whether that player's copies still take part in sweeps.
    [[nodiscard]] bool runsTriggers(HouseId player) const;

    std::shared_ptr<const ScanProgram> program; ///< Null when the scenario has no use for sweeps.
    QList<CopyState> copies;                    ///< As in the program.
    std::array<ScanPlayer, playerSlotCount> players{};
    std::array<PlayerSet, forceCount> forces{};
    PlayerSet inGame;
    UnitCounters deaths;
    UnitCounters kills;
    QHash<int, ScanLocation> locations;
    QMap<EntityId, Patrol> patrols;

    int sweepCounter = 1; ///< Frames without a sweep that are yet to come.
    int sweeps = 0;
    int gameFrames = 0;
    bool paused = false;
    std::uint32_t countdown = 0;
    bool countdownPaused = false;
    std::uint32_t randomState = 0;
    int frameLength = 0; ///< In milliseconds, by which waits count down.

    /// What a write to memory has made of Current Player, until the next player's turn.
    std::optional<std::uint32_t> redirected;

    const ScanOp* leaderboard = nullptr; ///< The action that set it up.
    bool leaderboardHasComputers = true;
    std::optional<ScanPointer> view;
    QList<ScanPointer> pings;

private:
    void runWaitSlots();
    void tickClock();
};

} // namespace sortie
