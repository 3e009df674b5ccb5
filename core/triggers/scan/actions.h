#pragma once

#include "core/triggers/context.h"
#include "core/triggers/scan/conditions.h"

namespace sortie {

/// One action of one copy, with what it works on.
struct ScanCall {
    TriggerContext& context;
    ScanSchedule& scan;
    ConditionTester& tester;
    const ScanOp& op;
    HouseId current;

    [[nodiscard]] PlayerSet players() const { return scan.membersOf(op.player, current); }
    [[nodiscard]] const ScanLocation* location() const { return scan.location(op.location); }
};

// The actions that cannot stall. Each function does nothing for the others' words.

void performOnCounters(const ScanCall& call);
void performOnUnits(const ScanCall& call);
void performOnScreen(const ScanCall& call);

/// A Set Deaths that reaches that address.
void performOnMemory(const ScanCall& call, std::uint32_t address);

/// `value` after Set To, Add or Subtract, which stops at 0.
std::uint32_t modified(std::uint32_t value, int modifier, std::uint32_t amount);

/// `state` after Enable, Disable or Toggle.
bool switched(bool state, int change);

} // namespace sortie
