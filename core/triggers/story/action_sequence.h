#pragma once

#include "core/triggers/behaviour.h"
#include "core/triggers/mission_state.h"

namespace sortie {

using PromptId = Id<struct PromptTag>;

/// Whether every enabled condition holds.
bool allHold(const Clauses& conditions, const Caller& caller, const PlayState& state);

/// The time of a region word in frames, rounded up.
int framesOfTenths(std::int64_t tenths, const PlayState& state);

/// On whose behalf and for what cause something runs that can outlast its frame.
class Errand {
public:
    /// Takes the context's present cause.
    Errand(const Caller& caller, TriggerContext& context);

    /// Entities belong to one floor: elsewhere only the hero is still the subject.
    [[nodiscard]] Caller caller(const PlayState& state) const;
    [[nodiscard]] TriggerId trigger() const { return m_caller.trigger; }
    [[nodiscard]] const Stamp& cause() const { return m_cause; }

private:
    Caller m_caller;
    Stamp m_cause;
    FloorId m_floor;
    bool m_subjectIsHero;
};

/// A cursor in a list of the scenario's actions.
class ActionSequence {
public:
    ActionSequence(const Clauses& actions, const Caller& caller, TriggerContext& context)
        : m_actions(&actions), m_errand(caller, context)
    {
    }

    /// Runs on until an action waits or is refused, or the list ends.
    Progress advance(TriggerContext& context);

    [[nodiscard]] const Errand& errand() const { return m_errand; }

    /// The action for whose end it waits.
    [[nodiscard]] const Clause& present() const { return (*m_actions)[m_next - 1]; }

private:
    bool runNext(TriggerContext& context);

    const Clauses* m_actions;
    Errand m_errand;
    size_t m_next = 0;
    int m_resumeAt = 0;
    std::optional<PromptId> m_prompt;
};

} // namespace sortie
