#include "core/triggers/scan/scan_schedule.h"

#include "core/triggers/context.h"
#include "core/triggers/scan/sweep.h"
#include "core/triggers/scan/units.h"

namespace sortie {

int frameMilliseconds(GameSpeed speed)
{
    constexpr std::array lengths{167, 111, 83, 67, 56, 48, 42};
    return lengths.at(static_cast<size_t>(speed));
}

std::uint32_t ScanPlayer::resource(ScanResource kind) const
{
    if (kind == ScanResource::OreAndGas)
        return stock[0] + stock[1];
    return static_cast<size_t>(kind) < stock.size() ? stock[static_cast<size_t>(kind)] : 0;
}

std::uint32_t ScanPlayer::score(ScanScore kind) const
{
    switch (kind) {
    case ScanScore::Total:
        return score(ScanScore::UnitsAndBuildings) + score(ScanScore::KillsAndRazings);
    case ScanScore::UnitsAndBuildings:
        return score(ScanScore::Units) + score(ScanScore::Buildings);
    case ScanScore::KillsAndRazings:
        return score(ScanScore::Kills) + score(ScanScore::Razings);
    default:
        return static_cast<size_t>(kind) < scores.size() ? scores[static_cast<size_t>(kind)] : 0;
    }
}

void UnitCounters::count(int player, const ObjectType& type, const Rules& rules)
{
    for (const UnitKind kind : {UnitKind::of(type), UnitKind{UnitKind::men},
                                UnitKind{UnitKind::buildings}, UnitKind{UnitKind::factories}}) {
        if (kind.includes(type, rules))
            set(player, kind, at(player, kind) + 1);
    }
}

PlayerSet ScanSchedule::membersOf(HouseId group, HouseId current) const
{
    if (group == currentPlayer)
        group = current;
    if (group.value >= 0 && group.value < playerSlotCount)
        return PlayerSet().set(group.value);
    if (group == allPlayers)
        return inGame;
    if (const auto force = forceOf(group))
        return forces[*force] & inGame;

    PlayerSet members;
    for (int other = 0; other < triggerPlayerCount; ++other) {
        const ScanStance stance = players[current.value].stances[other];
        const bool mutual =
            stance == ScanStance::AlliedVictory && players[other].stances[current.value] == stance;
        members[other] = other != current.value
                         && ((group == foesGroup && stance == ScanStance::Enemy)
                             || (group == alliesGroup && stance == ScanStance::AlliedVictory)
                             || (group == neutralsGroup && stance == ScanStance::Ally)
                             || (group == nonVictoryGroup && !mutual));
    }
    return members & inGame;
}

const ScanLocation* ScanSchedule::location(int number) const
{
    const auto found = locations.constFind(number);
    return found == locations.cend() ? nullptr : &*found;
}

bool ScanSchedule::isSinglePlayer() const
{
    return std::ranges::count_if(players, &ScanPlayer::human) == 1;
}

bool ScanSchedule::runsTriggers(HouseId player) const
{
    return inGame[player.value] && players[player.value].result == ScanResult::None;
}

std::optional<std::uint32_t> ScanSchedule::addressOf(const ScanOp& op, HouseId current) const
{
    if (op.player != currentPlayer)
        return op.accessesMemory ? op.address : std::nullopt;
    if (!op.address || (!op.accessesMemory && redirected.value_or(0) < playerSlotCount))
        return std::nullopt;
    return *op.address + 4 * (redirected.value_or(current.value) - currentPlayer.value);
}

void ScanSchedule::runWaitSlots()
{
    constexpr std::uint32_t endless = 0xFFFFFFFF;
    const auto length = static_cast<std::uint32_t>(frameLength);
    for (ScanPlayer& player : players) {
        if (!player.wait || *player.wait == endless)
            continue;
        if (*player.wait > length) {
            *player.wait -= length;
        } else {
            player.wait.reset();
            sweepCounter = 1;
        }
    }
}

void ScanSchedule::tickClock()
{
    if (++gameFrames % framesPerGameSecond == 0 && countdown > 0 && !countdownPaused
        && --countdown == 0)
        sweepCounter = 1;
}

void ScanSchedule::step(TriggerContext& context, SweepWatcher* watcher)
{
    // Frame 0 is the instant at which the game starts.
    if (!program || context.state().framesPlayed() == 0)
        return;
    keepPatrolling(context);
    runWaitSlots();
    if (!paused)
        tickClock();
    if (sweepCounter > 0) {
        --sweepCounter;
        return;
    }
    sweepCounter = framesBetweenSweeps - 1;
    ++sweeps;
    runSweep(context, watcher);
}

} // namespace sortie
