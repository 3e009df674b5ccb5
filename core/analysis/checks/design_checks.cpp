#include "core/analysis/checks/design_checks.h"

#include "core/model/references.h"
#include "core/model/trigger_parts.h"

namespace sortie {
namespace {

constexpr CheckRule cannotBeLowered{
    designObstacleRule, Severity::Error, Tr::mark("Trigger that the game cannot express"),
    Tr::mark("A long trigger or an objective becomes several of the game's triggers, joined by "
             "globals. Play leaves out one that cannot, and export refuses it.")};
constexpr CheckRule noTarget{
    "objective.no-target", Severity::Warning, Tr::mark("Objective about nothing"),
    Tr::mark("Tag the objects to destroy, capture, protect or escort, and the cells to reach.")};
constexpr CheckRule oddTarget{
    "objective.odd-target", Severity::Warning, Tr::mark("Objective that the game takes otherwise"),
    Tr::mark("The game tells only which house entered a cell, and a capture is decided by the "
             "first building that is taken or lost.")};
constexpr CheckRule textUnseen{
    "objective.text-unseen", Severity::Note, Tr::mark("Objective that the game does not announce"),
    Tr::mark("This target shows only the game's own messages. Name the objective in the "
             "briefing.")};

class ObjectiveCheck {
public:
    ObjectiveCheck(Problems& problems, const Sentences& words, const Trigger& trigger)
        : m_problems(problems), m_words(words), m_trigger(trigger)
    {
        const Scenario& scenario = words.scenario();
        for (const PlacedObject& object : scenario.objects) {
            if (refersTo(object.trigger, trigger.id))
                m_objects.push_back(&object);
        }
        m_isOnTeam = std::ranges::any_of(
            scenario.teams, [&](const Team& team) { return refersTo(team.trigger, trigger.id); });
    }

    void run()
    {
        using enum ObjectiveKind;
        const Objective& objective = *m_trigger.objective();
        const Scenario& scenario = m_words.scenario();
        const ObjectiveKind kind = objective.kind;
        const bool needsObjects =
            kind == Destroy ? objective.house == noHouse : kind != Reach && kind != Survive;
        if (needsObjects && m_objects.empty() && !m_isOnTeam)
            report(noTarget, Tr::tr("Objective %1 is on no object or team."));
        else if ((kind == Reach || kind == Escort) && m_trigger.as<EventTrigger>()->cells.empty())
            report(noTarget, Tr::tr("Objective %1 has no cell to reach."));
        else if (kind == Survive && objective.time <= 0)
            report(noTarget, Tr::tr("Objective %1 has no time to survive for."));
        else if (kind == Capture && m_objects.size() > 1)
            report(oddTarget, Tr::tr("Objective %1 is decided by the first of its buildings. Give "
                                     "each an objective of its own."));
        else if (kind == Escort && hasCompany(objective))
            report(oddTarget, Tr::tr("Any unit of the same house achieves objective %1 by "
                                     "arriving. Give the escorted ones a house of their own."));
        if (scenario.has(Feature::StockMessagesOnly) && !objective.text.isEmpty())
            report(textUnseen, Tr::tr("The game does not show the text of objective %1."));
    }

private:
    [[nodiscard]] bool hasCompany(const Objective& objective) const
    {
        const Scenario& scenario = m_words.scenario();
        const HouseId house =
            objective.house == noHouse ? scenario.settings.player : objective.house;
        return std::ranges::any_of(scenario.objects, [&](const PlacedObject& object) {
            const ObjectType* type = m_words.rules().findType(object.type);
            return object.house == house && type && type->isMobile()
                   && !refersTo(object.trigger, m_trigger.id);
        });
    }

    void report(const CheckRule& rule, const QString& message)
    {
        m_problems.push_back(
            {{rule.severity, rule.name, message.arg(m_words.name(m_trigger.id)), m_trigger.id}});
    }

    Problems& m_problems;
    const Sentences& m_words;
    const Trigger& m_trigger;
    std::vector<const PlacedObject*> m_objects;
    bool m_isOnTeam = false;
};

/// Whether it finds fault with how lowering, and not the designer, put triggers together.
bool isAboutLowering(const Problem& problem, const LoweredDesign& lowered)
{
    static const QByteArrayList ofShape{
        "trigger.fires-every-frame", "trigger.linked-once", "trigger.first-death", "trigger.unused",
        "trigger.time-from-start",   "trigger.unattached",  "global.never-set"};
    const auto* id = std::get_if<TriggerId>(&problem.subject);
    const TriggerPlan* plan = id ? lowered.planOf(wholeOf(*id)) : nullptr;
    if (!plan || !ofShape.contains(problem.rule))
        return false;
    const Trigger& whole = lowered.designed.triggers[wholeOf(*id)];
    if (problem.rule == "global.never-set") {
        return std::ranges::any_of(lowered.helpers, [&](VariableId helper) {
            return problem.message.contains(
                lowered.scenario.shown(lowered.scenario.variables[helper].name));
        });
    }
    if (problem.rule == "trigger.unattached")
        return whole.objective() != nullptr;
    return whole.objective() || isPart(*id) || plan->events.empty() || plan->events.size() > 2;
}

} // namespace

CheckGroup designRules()
{
    return {Tr::mark("Long triggers and objectives"),
            {Feature::Design},
            {cannotBeLowered, noTarget, oddTarget, textUnseen}};
}

void speakOfDesign(Problems& problems, const Scenario& scenario, const LoweredDesign& lowered,
                   const Rules& rules)
{
    std::set<QString> told;
    Problems kept;
    for (Problem& problem : problems) {
        const bool isOfOtherDifficulty = problem.rule.endsWith(".unused")
                                         && problem.rule != "global.unused"
                                         && !usersOf(scenario, problem.subject).empty();
        if (isAboutLowering(problem, lowered) || isOfOtherDifficulty)
            continue;
        problem.subject = wholeOf(problem.subject);
        const auto* id = std::get_if<TriggerId>(&problem.subject);
        const Trigger* trigger = id ? scenario.triggers.find(*id) : nullptr;
        if (trigger && trigger->objective() && problem.rule == "win.blocked")
            problem.message = Tr::tr("Objective %1 is required, and nothing can achieve it.")
                                  .arg(scenario.shown(trigger->name));
        // A fix goes by the slots of the trigger that was checked.
        if (id && lowered.planOf(*id) && problem.rule != "trigger.list-underflow")
            problem.fix.reset();
        if (!id || told.insert(problem.message).second)
            kept.push_back(std::move(problem));
    }
    problems = std::move(kept);
    for (const Diagnostic& obstacle : lowered.obstacles)
        problems.push_back({obstacle});
    const Sentences words(lowered.designed, rules);
    for (const Trigger& trigger : lowered.designed.triggers) {
        if (trigger.enabled && trigger.objective())
            ObjectiveCheck(problems, words, trigger).run();
    }
}

} // namespace sortie
