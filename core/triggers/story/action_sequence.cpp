#include "core/triggers/story/action_sequence.h"

#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/context.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/hero_stats.h"
#include "core/triggers/tile/tile_state.h"

#include <algorithm>

namespace sortie {

bool allHold(const Clauses& conditions, const Caller& caller, const PlayState& state)
{
    return std::ranges::all_of(conditions, [&](const Clause& condition) {
        return !condition.enabled || holds(condition, caller, state);
    });
}

int framesOfTenths(std::int64_t tenths, const PlayState& state)
{
    const std::int64_t milliseconds =
        std::clamp<std::int64_t>(tenths, 0, 10'000'000) * millisecondsPerTenth;
    return static_cast<int>((milliseconds * state.rules().framesPerSecond + 999) / 1000);
}

Errand::Errand(const Caller& caller, TriggerContext& context)
    : m_caller(caller), m_cause(context.stamp()), m_floor(context.state().floor()),
      m_subjectIsHero(caller.object == context.state().tiles().hero().entity())
{
}

Caller Errand::caller(const PlayState& state) const
{
    constexpr EntityId absent{-1};
    Caller now = m_caller;
    if (m_subjectIsHero)
        now.object = state.tiles().hero().entity();
    else if (m_floor != state.floor() && now.object != noEntity)
        now.object = absent;
    return now;
}

Progress ActionSequence::advance(TriggerContext& context)
{
    const TriggerContext::Cause cause(context, m_errand.cause());
    Story& story = context.state().story();
    while (context.clock() >= m_resumeAt && !(m_prompt && story.isPending(*m_prompt))) {
        if (m_next == m_actions->size())
            return Progress::Done;
        if (!story.spendWork(context) || !runNext(context))
            return Progress::Failed;
    }
    return Progress::Waiting;
}

bool ActionSequence::runNext(TriggerContext& context)
{
    PlayState& state = context.state();
    const Caller caller = m_errand.caller(state);
    const Clause& action = (*m_actions)[m_next++];
    if (!action.enabled)
        return true;
    if (const auto refusal = refusalOf(action, state)) {
        tellRefusal(*refusal, caller, context);
        return false;
    }

    if (action.is(RegionAction::Pause)) {
        m_resumeAt = context.clock() + framesOfTenths(action.number(), state);
    } else if (action.is(RegionAction::StartDialogue)) {
        m_prompt = state.story().startDialogue(context, action, caller);
    } else if (action.is(RegionAction::Offer)) {
        Clauses offers{action};
        for (; m_next < m_actions->size() && (*m_actions)[m_next].is(RegionAction::Offer);
             ++m_next) {
            if ((*m_actions)[m_next].enabled)
                offers.push_back((*m_actions)[m_next]);
        }
        m_prompt = state.story().openShop(context, std::move(offers), caller);
    } else {
        perform(action, caller, context);
        if (action.is(RegionAction::Fight))
            m_resumeAt = context.clock() + fightFrames;
    }
    return true;
}

} // namespace sortie
