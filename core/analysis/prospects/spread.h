#pragma once

#include "core/analysis/prospects/dialogue_flow.h"
#include "core/analysis/prospects/event_logic.h"
#include "core/analysis/prospects/possibilities.h"

#include <deque>
#include <functional>

namespace sortie::prospects {

/// Grows the possibilities from what a scenario starts with, until nothing can be added. What
/// cannot happen yet is put aside under the element that it waits for, and is looked at again only
/// when that changes.
class Possibilities::Spread {
public:
    Spread(Possibilities& found, std::optional<HouseId> played);

    void finish();

private:
    using Task = std::function<void()>;

    /// Which of a list's actions count.
    struct Manner {
        bool stopsWhenRefused = true; ///< A door without its key ends the list.
        bool victoryIsPlayers = false;
    };

    void once(Slots conditions, const Task& then);
    void onceHeard(TriggerId id, const EventTrigger& trigger, Slots events, Slots actions);
    void wake(const ElementRef& changed);

    void offer(const Trigger& trigger, const EventTrigger& body);
    void offer(const Trigger& trigger, const ScanTrigger& body);
    void offer(const Trigger& trigger, const RegionTrigger& body);
    void offer(const Trigger& trigger, const TileTriggerData& body);
    void start(const Clause& action, const ElementRef& target);
    void muster(const Team& team);
    void showLine(const Dialogue& dialogue, size_t position);

    void run(Slots actions, Manner manner);
    void admit(const Clause& action, Manner manner);
    void noteChanges(const Clause& action);
    void allow(const VariableChange& change);

    Possibilities& m_found;
    const Scenario& m_scenario;
    std::vector<HouseId> m_seated; ///< Whose scan triggers run.
    std::set<HouseId> m_humans;    ///< Whose Victory is a win.
    std::deque<Task> m_due;
    std::map<ElementRef, std::vector<Task>> m_waiting; ///< Under none, for the timer.
    std::map<VariableId, int> m_widenings;
    std::map<DialogueId, DialogueFlow> m_flows;
    std::set<const DialogueLine*> m_reached;
};

} // namespace sortie::prospects
