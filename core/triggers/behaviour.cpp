#include "core/triggers/behaviour.h"
#include "core/rules/vocabulary/word_facts.h"

namespace sortie {

bool holds(const Clause& condition, const Caller& caller, const PlayState& state)
{
    if (const auto test = wordFacts(condition.word).test)
        return test(condition, caller, state);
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
    if (const auto run = wordFacts(action.word).run) {
        run(action, caller, context);
        return Progress::Done;
    }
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
