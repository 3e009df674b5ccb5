#include "core/rules/design/design.h"

#include "core/model/references.h"
#include "core/rules/design/variants.h"
#include "core/rules/design/weaver.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"

namespace sortie {
namespace {

bool isDesignWord(const Clause& clause)
{
    return clause.is(EventAction::Delay) || clause.is(EventCondition::ObjectiveDone)
           || clause.is(EventCondition::ObjectiveFailed);
}

class DesignLowering {
public:
    DesignLowering(const Scenario& scenario, const Rules& rules, Difficulty difficulty)
        : m_result{onDifficulty(scenario, rules, difficulty), {}}, m_rules(rules),
          m_flags(scenario, rules), m_source(m_result.designed)
    {
        std::vector<ElementRef> disabled;
        for (const Trigger& trigger : m_source.triggers) {
            if (!trigger.enabled && isDesigned(trigger))
                disabled.emplace_back(trigger.id);
        }
        leaveOut(m_source, disabled);
    }

    LoweredDesign run()
    {
        shareFlags();
        m_result.scenario = m_source;
        m_result.scenario.triggers = {};
        for (const Trigger& trigger : m_source.triggers) {
            if (isDesigned(trigger) || endsWaits(trigger))
                lower(trigger);
            else
                m_result.scenario.triggers.put(trigger);
        }
        const auto tagHolder = [&](auto& carrier) {
            auto* id = std::get_if<TriggerId>(&carrier.trigger);
            if (const TriggerPlan* plan = id ? m_result.planOf(*id) : nullptr)
                *id = plan->holder;
        };
        editEveryRow(m_result.scenario.objects, tagHolder);
        editEveryRow(m_result.scenario.teams, tagHolder);
        for (const Variable& flag : m_flags.taken()) {
            putInOrder(m_result.scenario.variables, flag);
            m_result.helpers.insert(flag.id);
        }
        return std::move(m_result);
    }

private:
    std::optional<VariableId> flagFor(const Trigger& trigger, const char* purpose)
    {
        const std::optional<VariableId> flag = m_flags.take(trigger.name, purpose);
        if (!flag)
            m_refusals.emplace(trigger.id, Tr::tr("It needs more globals than are free."));
        return flag;
    }

    void noteUse(const Trigger& user, const Clause& clause)
    {
        const auto* id = clause.get<TriggerId>();
        const Trigger* target = id ? m_source.triggers.find(*id) : nullptr;
        const bool isObjective = target && target->objective();
        if (target && hasTrait(clause, WordTrait::ForcesTrigger))
            m_shared[*id].repeats = true;
        if (isObjective && removesEventTrigger(clause.word))
            m_refusals.emplace(user.id, Tr::tr("An objective cannot be destroyed."));
        if (!isDesignWord(clause) || clause.is(EventAction::Delay))
            return;
        if (!isObjective) {
            m_refusals.emplace(user.id, Tr::tr("One of its events names no objective."));
            return;
        }
        if (*id == user.id) {
            m_refusals.emplace(user.id, Tr::tr("An objective cannot wait for itself."));
            return;
        }
        const bool asksDone = clause.is(EventCondition::ObjectiveDone);
        std::optional<VariableId>& flag = asksDone ? m_shared[*id].done : m_shared[*id].failed;
        flag = flag ? flag : flagFor(*target, asksDone ? "done" : "failed");
    }

    void shareFlags()
    {
        for (const Team& team : m_source.teams) {
            if (const auto* carried = std::get_if<TriggerId>(&team.trigger))
                m_shared[*carried].repeats = true;
        }
        for (const Trigger& trigger : m_source.triggers) {
            for (const Clause* clause : clausesOf(trigger))
                noteUse(trigger, *clause);
        }
        for (const Trigger& trigger : m_source.triggers) {
            const auto* event = trigger.as<EventTrigger>();
            const size_t waits = event ? design::stagesOf(event->allActions()).size() - 1 : 0;
            if (waits == 0)
                continue;
            design::SharedFlags& shared = m_shared[trigger.id];
            shared.repeats |= event->persistence == Persistence::Persistent && !event->objective;
            for (size_t count = shared.repeats ? waits : 1; count > 0; --count) {
                if (const auto flag = flagFor(trigger, "wait"))
                    shared.waits.push_back(*flag);
            }
        }
    }

    /// Whether it destroys a trigger that has waits, or an objective.
    [[nodiscard]] bool endsWaits(const Trigger& trigger) const
    {
        return trigger.enabled && trigger.as<EventTrigger>()
               && (m_refusals.contains(trigger.id)
                   || std::ranges::any_of(clausesOf(trigger), [&](const Clause* clause) {
                          const auto* id = clause->get<TriggerId>();
                          return id && removesEventTrigger(clause->word) && m_shared.contains(*id)
                                 && !m_shared.at(*id).waits.empty();
                      }));
    }

    void lower(const Trigger& trigger)
    {
        design::Weaver weaver(trigger, m_flags, m_shared);
        if (const auto refused = m_refusals.find(trigger.id); refused != m_refusals.end())
            weaver.refuse(refused->second);
        if (!weaver.refusal && trigger.objective())
            design::weaveObjective(weaver, m_source);
        else if (!weaver.refusal)
            design::weaveTrigger(weaver);

        if (weaver.refusal) {
            m_result.obstacles.push_back(
                {Severity::Error, designObstacleRule,
                 Tr::tr("The game cannot express %1, so it never fires. %2")
                     .arg(Sentences(m_source, m_rules).name(trigger.id), *weaver.refusal),
                 trigger.id});
            weaver.parts = {};
            weaver.plan = {.holder = weaver.add({}, Persistence::Volatile, trigger.id)};
        }
        const Objective* objective = trigger.objective();
        if (!objective || objective->kind == ObjectiveKind::Reach
            || objective->kind == ObjectiveKind::Escort)
            weaver.body(weaver.plan.holder).cells = weaver.source().cells;
        for (const Trigger& part : weaver.parts)
            m_result.scenario.triggers.put(part);
        m_result.plans.emplace(trigger.id, weaver.plan);
    }

    LoweredDesign m_result;
    const Rules& m_rules;
    design::Flags m_flags;
    Scenario m_source;
    design::FlagsByTrigger m_shared;
    std::map<TriggerId, QString> m_refusals;
};

} // namespace

bool isDesigned(const Trigger& trigger)
{
    const auto* event = trigger.as<EventTrigger>();
    return event
           && (event->objective || !event->moreEvents.empty() || !event->moreActions.empty()
               || std::ranges::any_of(event->events, isDesignWord)
               || std::ranges::any_of(event->actions, isDesignWord));
}

bool needsLowering(const Scenario& scenario)
{
    return scenario.has(Feature::Design)
           && (std::ranges::any_of(scenario.triggers, isDesigned) || variesByDifficulty(scenario));
}

LoweredDesign lowerDesign(const Scenario& scenario, const Rules& rules, Difficulty difficulty)
{
    return needsLowering(scenario) ? DesignLowering(scenario, rules, difficulty).run()
                                   : LoweredDesign{scenario, scenario};
}

ListUse listUseOf(const Scenario& scenario, const Rules& rules)
{
    ListUse most;
    const bool varies = variesByDifficulty(scenario);
    const int ownGlobals = rules.limits.variables - design::Flags(scenario, rules).freeCount();
    for (const Difficulty difficulty : allDifficulties) {
        if (!varies && difficulty != Difficulty::Normal)
            continue;
        const LoweredDesign lowered = lowerDesign(scenario, rules, difficulty);
        const auto triggers = std::ranges::count_if(lowered.scenario.triggers, &Trigger::enabled);
        most = {std::max(most.triggers, static_cast<int>(triggers)),
                std::max(most.teams, lowered.scenario.teams.size()),
                std::max(most.globals, ownGlobals + static_cast<int>(lowered.helpers.size()))};
    }
    return most;
}

} // namespace sortie
