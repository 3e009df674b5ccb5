#include "core/triggers/behaviour.h"

namespace sortie {

bool holds(const Clause& condition, const Caller& caller, const PlayState& state)
{
    return std::visit(
        [&](auto word) {
            if constexpr (requires { holds(word, condition, caller, state); })
                return holds(word, condition, caller, state);
            else
                return false;
        },
        condition.word);
}

Progress perform(const Clause& action, const Caller& caller, TriggerContext& context)
{
    return std::visit(
        [&](auto word) {
            if constexpr (requires { perform(word, action, caller, context); })
                return perform(word, action, caller, context);
            else
                return Progress::Done;
        },
        action.word);
}

} // namespace sortie
