// The actions on switches, the countdown, resources, scores, death counters and alliances.

#include "core/triggers/scan/actions.h"
#include "core/triggers/scan/players.h"
#include "core/triggers/simulation.h"

namespace sortie {
namespace {

constexpr PlayerSet playersWithCounters{(1U << triggerPlayerCount) - 1};

void setScanSwitch(const ScanCall& call)
{
    const VariableId id{static_cast<int>(call.op.number)};
    bool isSet = switched(call.context.state().mission().value(id) != 0, call.op.mode);
    if (static_cast<ScanChange>(call.op.mode) == ScanChange::Randomize) {
        call.scan.randomState = call.scan.randomState * 22'695'477U + 1;
        isSet = (call.scan.randomState >> 23 & 1) != 0;
    }
    call.context.setVariable(id, isSet ? 1 : 0);
}

void setScanResources(const ScanCall& call, int player)
{
    for (const ScanResource kind : {ScanResource::Ore, ScanResource::Gas}) {
        if (call.op.kind == static_cast<int>(kind)
            || call.op.kind == static_cast<int>(ScanResource::OreAndGas))
            setStock(
                call.context, {player}, kind,
                modified(call.scan.players[player].resource(kind), call.op.mode, call.op.number));
    }
}

void setScanScore(const ScanCall& call, int player)
{
    using enum ScanScore;
    const auto change = [&](std::initializer_list<ScanScore> parts, std::uint32_t amount) {
        for (const ScanScore part : parts) {
            std::uint32_t& score = call.scan.players[player].scores[static_cast<size_t>(part)];
            score = modified(score, call.op.mode, amount);
        }
    };
    const std::uint32_t amount = call.op.number;
    const auto kind = static_cast<ScanScore>(call.op.kind);
    if (kind == Total)
        change({Units, Buildings, Kills, Razings}, amount / 4 + (amount % 4 != 0 ? 1 : 0));
    else if (kind == UnitsAndBuildings)
        change({Units, Buildings}, amount / 2);
    else if (kind == KillsAndRazings)
        change({Kills, Razings}, amount / 2);
    else if (kind > Total && kind <= Custom)
        change({kind}, amount);
}

std::uint32_t modifiedUnderMask(std::uint32_t old, const ScanOp& op)
{
    return (old & ~op.mask) | (modified(old & op.mask, op.mode, op.number & op.mask) & op.mask);
}

void setScanDeaths(const ScanCall& call, int player)
{
    const ScanOp& op = call.op;
    const std::uint32_t old = call.scan.deaths.at(player, op.unit);
    if (const std::uint32_t value = modifiedUnderMask(old, op); value != old)
        call.scan.deaths.set(player, op.unit, value);
}

void setScanAlliance(const ScanCall& call)
{
    const auto stance = static_cast<ScanStance>(call.op.kind);
    if (stance < ScanStance::Enemy || stance > ScanStance::AlliedVictory)
        return;
    PlayerSet changed = call.players();
    // A player has one setting for allied victory, which covers all allies.
    for (int other = 0; other < triggerPlayerCount && stance != ScanStance::Enemy; ++other) {
        if (call.scan.players[call.current.value].stances[other] != ScanStance::Enemy)
            changed.set(other);
    }
    changed.reset(call.current.value);
    forEachPlayer(changed,
                  [&](int other) { setStance(call.context, call.current, {other}, stance); });
}

} // namespace

std::uint32_t modified(std::uint32_t value, int modifier, std::uint32_t amount)
{
    switch (static_cast<ScanModifier>(modifier)) {
    case ScanModifier::SetTo:
        return amount;
    case ScanModifier::Add:
        return value + amount;
    case ScanModifier::Subtract:
        return value - std::min(value, amount);
    }
    return value;
}

bool switched(bool state, int change)
{
    switch (static_cast<ScanChange>(change)) {
    case ScanChange::Set:
        return true;
    case ScanChange::Clear:
        return false;
    case ScanChange::Toggle:
        return !state;
    default:
        return state;
    }
}

void performOnMemory(const ScanCall& call, std::uint32_t address)
{
    Simulation* simulation = call.context.state().simulation();
    if (!simulation)
        return;
    // Current Player is among what can be read.
    call.scan.redirected = call.scan.redirected.value_or(call.current.value);
    const std::uint32_t old = simulation->read(call.context.state(), address).value_or(0);
    simulation->write(call.context, address, modifiedUnderMask(old, call.op));
    call.tester.unitsChanged();
}

void performOnCounters(const ScanCall& call)
{
    constexpr std::uint32_t longestCountdown = 359'999;
    const auto forEachMember = [&](void (*change)(const ScanCall&, int)) {
        forEachPlayer(call.players() & playersWithCounters,
                      [&](int player) { change(call, player); });
    };
    switch (call.op.action()) {
    case ScanAction::SetSwitch:
        return setScanSwitch(call);
    case ScanAction::SetCountdown:
        call.scan.countdown =
            std::min(modified(call.scan.countdown, call.op.mode, call.op.time), longestCountdown);
        return;
    case ScanAction::PauseCountdown:
    case ScanAction::UnpauseCountdown:
        call.scan.countdownPaused = call.op.action() == ScanAction::PauseCountdown;
        return;
    case ScanAction::SetResources:
        return forEachMember(setScanResources);
    case ScanAction::SetScore:
        return forEachMember(setScanScore);
    case ScanAction::SetDeaths:
    case ScanAction::SetMaskedDeaths:
        return forEachMember(setScanDeaths);
    case ScanAction::SetAlliance:
        return setScanAlliance(call);
    default:
        return;
    }
}

} // namespace sortie
