// An objective becomes a part that announces it, one for success and one for failure.

#include "core/model/trigger_parts.h"
#include "core/rules/design/weaver.h"
#include "core/rules/messages.h"
#include "core/rules/vocabulary/event_words.h"

namespace sortie::design {
namespace {

/// The events that decide an objective. None never comes.
struct Endings {
    Clause success{EventCondition::None};
    Clause failure{EventCondition::None};
};

Endings endingsOf(const Objective& objective, HouseId player)
{
    const Clause destroyed{EventCondition::Destroyed};
    const Clause time{EventCondition::Elapsed, {Number{objective.time}}};
    const Clause entered{EventCondition::EnteredBy, {player}};
    switch (objective.kind) {
    case ObjectiveKind::Destroy:
        return {objective.house == noHouse
                    ? destroyed
                    : Clause{EventCondition::AllDestroyed, {objective.house}}};
    case ObjectiveKind::Capture:
        return {entered, destroyed};
    case ObjectiveKind::Protect:
        return {objective.time > 0 ? time : Clause{EventCondition::None}, destroyed};
    case ObjectiveKind::Reach:
        return {entered};
    case ObjectiveKind::Escort:
        return {
            {EventCondition::EnteredBy, {objective.house == noHouse ? player : objective.house}},
            destroyed};
    case ObjectiveKind::Survive:
        break;
    }
    return {time, {EventCondition::AllDestroyed, {player}}};
}

bool isAboutTags(const Clause& event)
{
    return wordFacts(event.word).heard != Heard::Never;
}

bool canCome(const Clause& event)
{
    return !event.is(EventCondition::None);
}

class ObjectiveWeaver {
public:
    ObjectiveWeaver(Weaver& weaver, const Scenario& scenario)
        : m_weaver(weaver), m_scenario(scenario), m_objective(*weaver.source().objective),
          m_endings(endingsOf(m_objective, scenario.settings.player))
    {
    }

    void run()
    {
        const bool hasTwoTagEvents =
            isAboutTags(m_endings.success) && isAboutTags(m_endings.failure);
        if (m_appearsLater || (m_canSucceed && m_canFail && !hasTwoTagEvents))
            m_open = m_weaver.flag("open");
        announce();
        // A place is reached only once the player has been sent there. All else is remembered.
        if (m_appearsLater && m_objective.kind != ObjectiveKind::Reach)
            rememberTags();
        else if (hasTwoTagEvents)
            forceFromTags();
        succeed();
        if (m_canFail)
            fail();
        for (const Trigger& part : Table<Trigger>(m_weaver.parts)) {
            if (m_weaver.body(part.id).actions[0].is(EventAction::AllowWin))
                m_weaver.body(part.id).owner = m_player;
        }
    }

private:
    [[nodiscard]] Persistence persistenceFor(const Clause& event) const
    {
        return isAboutTags(event) && m_objective.kind == ObjectiveKind::Destroy
                   ? Persistence::SemiPersistent
                   : Persistence::Volatile;
    }

    Clauses announcement()
    {
        const Text text{m_objective.text.bytes.trimmed()};
        if (text.isEmpty() || m_scenario.has(Feature::StockMessagesOnly))
            return {};
        const auto message = std::ranges::find(m_scenario.messages, text, &Message::text);
        if (message != m_scenario.messages.end())
            return {{EventAction::ShowText, {Number{message->id.value}}}};
        const Result<void> fits = checkMessage(text);
        m_weaver.refuse(fits ? Tr::tr("Every message number is in use.") : fits.error().message);
        return {};
    }

    void announce()
    {
        const TriggerId head = partOf(m_weaver.whole(), appearancePart);
        if (m_weaver.source().mode == EventMode::Linked
            || std::ranges::any_of(m_weaver.source().allEvents(), isAboutTags))
            m_weaver.refuse(Tr::tr("Its tags say what it is about, so they cannot also say when it "
                                   "appears. Let another trigger set a global."));
        if (m_appearsLater)
            m_weaver.awaitEvents(head, Persistence::Volatile);
        else
            m_weaver.add({{EventCondition::Elapsed, {Number{0}}}}, Persistence::Volatile, head);
        Clauses actions = announcement();
        if (m_open)
            actions.push_back(setting(*m_open));
        m_weaver.act(head, actions, {});
    }

    void rememberTags()
    {
        Clauses events;
        Clauses actions;
        for (Clause* ending : {&m_endings.success, &m_endings.failure}) {
            if (!isAboutTags(*ending))
                continue;
            const VariableId memory = m_weaver.flag("met");
            events.push_back(std::exchange(*ending, isSet(memory)));
            actions.push_back(setting(memory));
        }
        if (events.empty())
            return;
        const TriggerId holder = m_weaver.add(events, persistenceFor(events[0]));
        m_weaver.plan.holder = holder;
        if (events.size() == 2)
            m_weaver.link(holder, {actions[0]}, {actions[1]});
        else
            m_weaver.act(holder, actions, {});
    }

    void forceFromTags()
    {
        m_weaver.plan.holder = m_weaver.add({m_endings.success, m_endings.failure});
        m_weaver.link(m_weaver.plan.holder, {{EventAction::ForceTrigger, {m_weaver.whole()}}},
                      {{EventAction::ForceTrigger, {partOf(m_weaver.whole(), failurePart)}}});
        m_endings = {};
    }

    void end(TriggerId part, const Clause& event, std::optional<VariableId> told,
             const Clauses& actions, const SharedFlags& flags)
    {
        Clauses events{event};
        if (m_open && canCome(event))
            events.push_back(isSet(*m_open));
        m_weaver.add(events, persistenceFor(event), part);
        if (isAboutTags(event))
            m_weaver.plan.holder = part;
        Clauses marks;
        if (m_open && m_canSucceed && m_canFail)
            marks.push_back(clearing(*m_open));
        if (told)
            marks.push_back(setting(*told));
        m_weaver.act(part, actions, flags, marks);
    }

    /// Each required objective holds the win back, and asks for it when it is achieved.
    void succeed()
    {
        Clauses actions = m_weaver.source().allActions();
        if (m_objective.required && m_canSucceed)
            actions.insert(actions.end(),
                           {{EventAction::AllowWin}, {EventAction::Win, {m_player}}});
        end(m_weaver.whole(), m_endings.success, m_weaver.sharedFlags().done, actions,
            m_weaver.sharedFlags());
    }

    void fail()
    {
        Clauses actions = m_objective.failure;
        if (m_objective.required && stagesOf(actions).size() > 1 && !m_canSucceed)
            m_weaver.refuse(Tr::tr("The mission could be won while its failure waits. Give it a "
                                   "time, or take the wait out."));
        if (m_objective.required)
            actions.push_back({EventAction::Lose, {m_player}});
        end(partOf(m_weaver.whole(), failurePart), m_endings.failure, m_weaver.sharedFlags().failed,
            actions, {});
    }

    Weaver& m_weaver;
    const Scenario& m_scenario;
    const Objective& m_objective;
    Endings m_endings;
    bool m_canSucceed = canCome(m_endings.success);
    bool m_canFail = canCome(m_endings.failure);
    HouseId m_player = m_scenario.settings.player;
    bool m_appearsLater = m_weaver.source().allEvents() != Clauses{{EventCondition::None}};
    std::optional<VariableId> m_open;
};

} // namespace

void weaveObjective(Weaver& weaver, const Scenario& scenario)
{
    ObjectiveWeaver(weaver, scenario).run();
}

} // namespace sortie::design
