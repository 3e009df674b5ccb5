#include "core/analysis/solver/obstacles.h"

#include "core/analysis/logic.h"
#include "core/model/references.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/event/lists.h"
#include "core/world/world.h"

#include <set>

namespace sortie::solver {
namespace {

/// Grows the set of actions that might ever run, until nothing more can be added.
class Possibilities {
public:
    explicit Possibilities(const Session& start)
        : m_scenario(start.scenario()), m_rules(start.rules()), m_player(start.world().player)
    {
        m_timerRuns = m_scenario.settings.timerInherit;
        for (const PlacedObject& object : m_scenario.objects) {
            if (const auto* id = std::get_if<TriggerId>(&object.trigger))
                m_carried.insert(*id);
        }
        for (const Team& team : m_scenario.teams) {
            if (const auto* id = std::get_if<TriggerId>(&team.trigger)) {
                m_carried.insert(*id);
                m_remade.insert(*id);
            }
            for (const Clause& step : team.script)
                allow(step);
        }
        for (const Dialogue& dialogue : m_scenario.dialogues) {
            for (const Clause* clause : clausesOf(dialogue))
                allow(*clause);
        }
        for (size_t known = SIZE_MAX; known != m_running.size();) {
            known = m_running.size();
            for (const Trigger& trigger : m_scenario.triggers)
                consider(trigger);
        }
    }

    [[nodiscard]] bool mayWin() const { return m_mayWin; }

    /// How many of the player's Allow Win blocks this trigger can release; more than one is any
    /// number.
    [[nodiscard]] int releasesOf(const Trigger& trigger) const
    {
        const auto* event = trigger.as<EventTrigger>();
        if (!event || event->owner != m_player || !event->actions[0].is(RaAction::AllowWin))
            return 0;
        const bool spendable =
            m_fired.contains(trigger.id) && event->persistence != Persistence::Persistent;
        const bool onTeam = m_remade.contains(trigger.id);
        if (!spendable && !onTeam && !m_destroyed.contains(trigger.id))
            return 0;
        return onTeam || m_forced.contains(trigger.id) ? m_scenario.triggers.size() + 1 : 1;
    }

private:
    void consider(const Trigger& trigger)
    {
        if (!trigger.enabled)
            return;
        const auto* event = trigger.as<EventTrigger>();
        if (!event) {
            for (const Clause* clause : clausesOf(trigger))
                allow(*clause);
            return;
        }
        const bool first = mayHold(trigger, *event, 0);
        const bool second = event->eventsInUse() == 2 && mayHold(trigger, *event, 1);
        const bool met = event->mode == EventMode::And ? first && second : first || second;
        if (!met && !m_forced.contains(trigger.id))
            return;
        m_fired.insert(trigger.id);
        for (const Clause& action : usedActionsOf(*event))
            allow(action);
    }

    [[nodiscard]] bool mayHold(const Trigger& trigger, const EventTrigger& event, int slot) const
    {
        const Clause& clause = event.events[slot];
        const auto* word = std::get_if<RaEvent>(&clause.word);
        if (!word || m_scenario.game != Game::RedAlert)
            return !clause.is(RaEvent::None);
        const auto* global = clause.get<VariableId>();
        switch (*word) {
        case RaEvent::None:
            return false;
        case RaEvent::Elapsed:
            return clause.number() >= 0;
        case RaEvent::TimerExpired:
            return m_timerRuns;
        case RaEvent::GlobalSet:
            return !global || global->value < 0 || global->value >= m_rules.limits.variables
                   || m_set.contains(*global) || startsSet(*global);
        case RaEvent::ZoneEntry:
            return true;
        default:
            return !needsNotice(*word) || !event.cells.empty() || m_carried.contains(trigger.id)
                   || joinsHouseList(event) || joinsZoneList(event);
        }
    }

    [[nodiscard]] bool startsSet(VariableId global) const
    {
        const Variable* variable = m_scenario.variables.find(global);
        return variable && variable->initial != 0;
    }

    void allow(const Clause& clause)
    {
        if (roleOf(clause.word) == Role::Condition || !m_running.insert(&clause).second)
            return;
        const Entry* entry = findEntry(clause.word);
        m_timerRuns = m_timerRuns || (entry && entry->topic == Topic::Timer);
        m_mayWin = m_mayWin || outcomeOf(clause, m_player) == Outcome::Won;
        if (const auto* variable = clause.get<VariableId>();
            variable && !clause.is(RaAction::ClearGlobal))
            m_set.insert(*variable);
        if (const auto* target = clause.get<TriggerId>())
            (clause.is(RaAction::DestroyTrigger) ? m_destroyed : m_forced).insert(*target);
    }

    const Scenario& m_scenario;
    const Rules& m_rules;
    HouseId m_player;
    std::set<const Clause*> m_running;
    std::set<TriggerId> m_carried;
    std::set<TriggerId> m_remade; ///< Each team makes an instance of its own.
    std::set<TriggerId> m_fired;
    std::set<TriggerId> m_forced;
    std::set<TriggerId> m_destroyed;
    std::set<VariableId> m_set;
    bool m_timerRuns = false;
    bool m_mayWin = false;
};

const Trigger* firstWinningTrigger(const Scenario& scenario, HouseId player)
{
    for (const Trigger& trigger : scenario.triggers) {
        for (const Clause* clause : clausesOf(trigger)) {
            if (outcomeOf(*clause, player) == Outcome::Won)
                return &trigger;
        }
    }
    return nullptr;
}

} // namespace

std::optional<Obstacle> obstacleToWinning(const Session& start)
{
    const Scenario& scenario = start.scenario();
    const HouseId player = start.world().player;
    const Sentences words(scenario, start.rules());
    const Possibilities possible(start);

    if (!possible.mayWin()) {
        const Trigger* winning = firstWinningTrigger(scenario, player);
        if (!winning)
            return Obstacle{Tr::tr("No action makes the player win.")};
        return Obstacle{
            Tr::tr("No winning action can ever run. Trigger %1 has one, but it is switched off, "
                   "or waits for something that nothing brings about.")
                .arg(words.name(winning->id)),
            winning->id};
    }

    std::int64_t blocks = 0;
    const Trigger* stuck = nullptr;
    for (const Trigger& trigger : scenario.triggers) {
        const auto* event = trigger.as<EventTrigger>();
        const int own =
            trigger.enabled && event && event->owner == player && blocksWin(*event) ? 1 : 0;
        blocks += own - possible.releasesOf(trigger);
        if (own > possible.releasesOf(trigger) && !stuck)
            stuck = &trigger;
    }
    if (blocks <= 0 || !stuck || scenario.game != Game::RedAlert)
        return std::nullopt;
    const bool inFirstSlot = stuck->as<EventTrigger>()->actions[0].is(RaAction::AllowWin);
    return Obstacle{(inFirstSlot
                         ? Tr::tr("Trigger %1 blocks the win with Allow Win until it is spent or "
                                  "destroyed, and neither can happen.")
                         : Tr::tr("Trigger %1 has Allow Win as its second action only. That blocks "
                                  "the win, and the game never lifts the block."))
                        .arg(words.name(stuck->id)),
                    stuck->id};
}

} // namespace sortie::solver
