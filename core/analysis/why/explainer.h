#pragma once

#include "core/analysis/why/explanation.h"
#include "core/play/session.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/behaviour.h"

#include <functional>
#include <map>
#include <set>

namespace sortie {

/// Answers "why?" from a session's present state and the trace that led to it. One object serves
/// one question: it explains each trigger once, however often the causes lead to it.
class Explainer {
public:
    /// Both must outlive this. The trace may run on past the session's frame.
    Explainer(const Session& session, const Trace& trace);

    /// One of the five below, or what starts a dialogue.
    Explanation answer(const Question& question);

    /// Why it has or has not fired.
    Explanation trigger(TriggerId part);

    /// Each live team of that type, its step and what it waits for; or what would create one.
    Explanation team(TeamId id);

    /// Its value, who changed it last and who could.
    Explanation variable(VariableId id);

    /// How the mission ended, or what a win waits for.
    Explanation outcome();

    /// The chain that led to an event, latest first.
    Explanation chain(EventId id);

    // For the functions of each kind of trigger.

    /// Whether any condition holds now and, if not, who could change what it tests.
    Explanation condition(const Clause& clause, const Caller& caller);

    /// The triggers and teams that have a clause which matches, each explained in turn.
    std::vector<Explanation> whoCould(const std::function<bool(const Clause&)>& matches);

    /// What could change it; with `toSet`, only what could set it, or only what could clear it.
    Explanation changersOf(VariableId id, std::optional<bool> toSet);

    /// When and by whom it last changed, unless that has been said.
    std::optional<Explanation> lastChangeOf(VariableId id);

    /// Whether an event trigger has started the action in that slot.
    [[nodiscard]] bool hasRun(TriggerId trigger, int slot) const;

    /// "At 0:30 by rnf1", as a statement with the chain behind it.
    Explanation stamped(const QString& sentenceWithTimeAndActor, const Stamp& stamp);

    [[nodiscard]] const Session& session() const { return m_session; }
    [[nodiscard]] const PlayState& state() const { return m_session.state(); }
    [[nodiscard]] const Sentences& sentences() const { return m_sentences; }
    [[nodiscard]] QString name(const ElementRef& element) const;
    [[nodiscard]] QString clock(int frame) const; ///< The time of a frame: "1:00".
    [[nodiscard]] QString duration(int frames) const;
    [[nodiscard]] const TraceEvent* event(std::optional<EventId> id) const;

private:
    /// Runs `explainFully` the first time, and afterwards only points back to its answer.
    Explanation once(const ElementRef& subject, Explanation headline,
                     const std::function<void(Explanation&)>& explainFully);
    void explainTrigger(const Trigger& row, Explanation& answer);
    void explainTeam(const Team& type, Explanation& answer);
    Explanation dialogue(DialogueId id);
    Explanation ending();
    [[nodiscard]] QString actorOf(const Stamp& stamp) const;

    const Session& m_session;
    const Trace& m_trace;
    Sentences m_sentences;
    std::map<ElementRef, std::optional<Finding>> m_explained; ///< None while under way.
    std::map<std::pair<VariableId, std::optional<bool>>, std::optional<Finding>> m_changersTold;
    std::set<VariableId> m_changesTold;
    std::set<EventId> m_eventsTold;
    bool m_verdictTold = false;
    int m_depth = 0;
};

// One function for each kind of trigger: the statements on its present state. Explainer::trigger
// puts them under a headline and adds its firings. One that is Finding::Never says that the trigger
// cannot fire.

std::vector<Explanation> explain(const EventTrigger& body, const Trigger& trigger, Explainer& why);
std::vector<Explanation> explain(const RegionTrigger& body, const Trigger& trigger, Explainer& why);
std::vector<Explanation> explain(const TileTriggerData& body, const Trigger& trigger,
                                 Explainer& why);
std::vector<Explanation> explain(const ScanTrigger& body, const Trigger& trigger, Explainer& why);

/// The statement on one event of a stock trigger. None when that has no live copy.
std::optional<Explanation> explainSlot(TriggerId trigger, int slot, Explainer& why);

} // namespace sortie
