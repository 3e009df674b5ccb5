#include "core/rules/scan/timing.h"

#include "core/rules/vocabulary/scan_words.h"

#include <algorithm>

namespace sortie {

bool isPreserved(const ScanTrigger& trigger)
{
    return (trigger.flags & preserveFlag) != 0
           || std::ranges::any_of(trigger.actions, [](const Clause& action) {
                  return action.enabled && action.is(ScanAction::Preserve);
              });
}

bool takesWaitSlot(const Clause& action)
{
    return action.enabled && (action.is(ScanAction::Wait) || action.is(ScanAction::Transmission));
}

bool isHyperTrigger(const Trigger& trigger)
{
    constexpr int shortestFrame = 42;
    const auto* scan = trigger.as<ScanTrigger>();
    if (!scan || !trigger.enabled || !isPreserved(*scan)
        || std::ranges::count_if(scan->actions, takesWaitSlot) < 2)
        return false;
    return std::ranges::all_of(scan->conditions,
                               [](const Clause& condition) {
                                   return !condition.enabled || condition.is(ScanCondition::Always);
                               })
           && std::ranges::all_of(scan->actions, [](const Clause& action) {
                  return !action.enabled || action.is(ScanAction::Preserve)
                         || action.is(ScanAction::Comment)
                         || (action.is(ScanAction::Wait) && action.number() <= shortestFrame);
              });
}

} // namespace sortie
