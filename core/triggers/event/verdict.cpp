#include "core/triggers/event/verdict.h"

#include "core/rules/figures.h"
#include "core/triggers/context.h"
#include "core/world/tuning.h"

#include <algorithm>

namespace sortie {

void Verdict::request(Outcome outcome, const TriggerContext& context)
{
    if (pending == Outcome::Lost || pending == outcome)
        return;
    const Fraction minutes =
        Figures(context.rules().figures, "General").fraction("SavourDelay", readFraction(".03"));
    pending = outcome;
    requested = context.stamp();
    dueAt = context.clock() + minutes.of(framesPerMinute);
}

void Verdict::releaseBlock(int frame)
{
    constexpr int delayAfterRelease = 60;
    blocks = std::max(0, blocks - 1);
    dueAt = frame + delayAfterRelease;
}

void Verdict::settle(TriggerContext& context) const
{
    if (!pending || context.clock() < dueAt || (pending == Outcome::Won && blocks > 0))
        return;
    const TriggerContext::Cause cause(context, requested);
    context.end(*pending);
}

} // namespace sortie
