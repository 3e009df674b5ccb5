#pragma once

#include "core/rules/design/design.h"

namespace sortie::design {

/// The globals that the designer has left free, from the highest down.
class Flags {
public:
    Flags(const Scenario& scenario, const Rules& rules);

    /// None when all are taken.
    std::optional<VariableId> take(const Text& owner, const char* purpose);

    [[nodiscard]] const std::vector<Variable>& taken() const { return m_taken; }
    [[nodiscard]] int freeCount() const { return static_cast<int>(m_free.size()); }

private:
    std::vector<VariableId> m_free;
    std::vector<Variable> m_taken;
};

/// The flags of one trigger that the clauses of others need.
struct SharedFlags {
    std::optional<VariableId> done{};
    std::optional<VariableId> failed{};
    std::vector<VariableId> waits{};
    bool repeats = false; ///< It can fire again, so each wait has a flag of its own.
};

using FlagsByTrigger = std::map<TriggerId, SharedFlags>;

/// Actions that run together, and the time since the stage before.
struct Stage {
    std::int64_t wait = 0;
    Clauses actions{};
};

std::vector<Stage> stagesOf(const Clauses& actions);

Clause isSet(VariableId flag);
Clause setting(VariableId flag);
Clause clearing(VariableId flag);

/// Makes the stock triggers for one of the designer's.
class Weaver {
public:
    Weaver(const Trigger& whole, Flags& flags, const FlagsByTrigger& shared);

    [[nodiscard]] TriggerId whole() const { return m_whole.id; }
    [[nodiscard]] const EventTrigger& source() const { return *m_whole.as<EventTrigger>(); }
    [[nodiscard]] SharedFlags sharedFlags() const;

    /// Appends a part that waits for those events. Without an id it takes the next.
    TriggerId add(const Clauses& events, Persistence persistence = Persistence::Volatile,
                  std::optional<TriggerId> id = {});
    EventTrigger& body(TriggerId part);
    VariableId flag(const char* purpose);

    /// Appends `head`, after what it needs to wait for the source's events. Answers the actions
    /// that make it ready to fire again.
    Clauses awaitEvents(TriggerId head, Persistence persistence);

    /// Has `head` run the actions, and `resets` before the first wait.
    void act(TriggerId head, const Clauses& actions, const SharedFlags& flags,
             const Clauses& resets = {});

    /// Lets each event of a linked part run its own actions.
    void link(TriggerId part, const Clauses& first, const Clauses& second);

    void refuse(const QString& reason);

    Table<Trigger> parts;
    TriggerPlan plan;
    std::optional<QString> refusal;

private:
    /// A global that a long "and" waits for.
    struct Term {
        Clause test;
        bool lasts = false; ///< Until the trigger fires.
    };

    [[nodiscard]] Clause stockEvent(const Clause& event) const;
    [[nodiscard]] Clauses stockActions(const Clauses& actions) const;
    std::vector<size_t> noticesAmong(const Clauses& events, Persistence persistence);
    Clauses awaitAny(TriggerId head, const Clauses& events, Persistence persistence);
    Clauses awaitAll(TriggerId head, const Clauses& events, Persistence persistence);
    Term joined(const Term& left, const Term& right, bool repeats);
    void chain(TriggerId head, const Clauses& actions);

    const Trigger& m_whole;
    Flags& m_flags;
    const FlagsByTrigger& m_shared;
    int m_nextPart;
};

void weaveTrigger(Weaver& weaver);
void weaveObjective(Weaver& weaver, const Scenario& scenario);

} // namespace sortie::design
