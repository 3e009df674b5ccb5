#pragma once

#include "core/analysis/why/trigger_status.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/scan/sweep.h"

namespace sortie {

/// A condition with what it found: "Player 1 has at least 5 ore: not true, it is 3."
QString readingText(const ScanOp& condition, const Reading& reading, const Sentences& sentences);

/// The live state of one copy, in a few words.
TriggerStatus statusOfCopy(size_t copy, const PlayState& state);

/// What a trigger's copies are doing, when that says more than how often it has fired.
std::optional<TriggerStatus> statusOfScanTrigger(TriggerId trigger, const PlayState& state);

} // namespace sortie
