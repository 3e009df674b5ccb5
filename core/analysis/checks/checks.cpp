#include "core/analysis/checks/checks.h"

#include "core/analysis/checks/campaign_checks.h"
#include "core/analysis/checks/design_checks.h"
#include "core/analysis/checks/event/groups.h"
#include "core/analysis/checks/groups.h"
#include "core/analysis/checks/outcome_checks.h"
#include "core/analysis/checks/placement_checks.h"
#include "core/rules/design/variants.h"

#include <algorithm>

namespace sortie {
namespace {

std::vector<CheckGroup>& groupsSoFar()
{
    static std::vector<CheckGroup> groups{
        outcomeChecks(),
        placementChecks(),
        startChecks(),
        event_checks::listChecks(),
        event_checks::argumentChecks(),
        event_checks::triggerChecks(),
        event_checks::eventChecks(),
        event_checks::openingChecks(),
        event_checks::actionChecks(),
        event_checks::teamChecks(),
        event_checks::productionChecks(),
        event_checks::routeChecks(),
        event_checks::unusedChecks(),
        designRules(),
        scanScheduleChecks(),
        campaignRules(),
        regionTriggerChecks(),
    };
    return groups;
}

Problems runGroups(const Scenario& scenario, const Rules& rules)
{
    Inspection inspection(scenario, rules);
    for (const CheckGroup& group : checkGroups()) {
        if (!group.run || !rules.features.hasAll(group.needs)
            || (!group.ruleset.isEmpty() && !scenario.ruleset.isOrExtends(group.ruleset)))
            continue;
        group.run(inspection);
        for (const CheckRule& rule : group.rules) {
            if (rule.needs && !rules.has(*rule.needs))
                std::erase_if(inspection.problems,
                              [&](const Problem& problem) { return problem.rule == rule.name; });
        }
    }
    return std::move(inspection.problems);
}

Problems checkDesign(const Scenario& scenario, const Rules& rules, Difficulty difficulty)
{
    const LoweredDesign lowered = lowerDesign(scenario, rules, difficulty);
    Problems problems = runGroups(lowered.scenario, rules);
    speakOfDesign(problems, scenario, lowered, rules);
    return problems;
}

} // namespace

const std::vector<CheckGroup>& checkGroups()
{
    return groupsSoFar();
}

void addCheckGroup(CheckGroup group)
{
    std::vector<CheckGroup>& groups = groupsSoFar();
    const auto place = std::ranges::upper_bound(groups, group.order, {}, &CheckGroup::order);
    groups.insert(place, std::move(group));
}

const CheckRule* findCheckRule(QByteArrayView name)
{
    for (const CheckGroup& group : checkGroups()) {
        for (const CheckRule& rule : group.rules) {
            if (name == rule.name)
                return &rule;
        }
    }
    return nullptr;
}

Problems checkScenario(const Scenario& scenario, const Rules& rules,
                       std::optional<Difficulty> difficulty)
{
    if (!needsLowering(scenario))
        return runGroups(scenario, rules);
    Problems problems = checkDesign(scenario, rules, difficulty.value_or(Difficulty::Normal));
    if (difficulty || !variesByDifficulty(scenario))
        return problems;
    QSet<QString> ofNormal;
    for (const Problem& problem : problems)
        ofNormal << problem.message;
    for (const Difficulty other : {Difficulty::Easy, Difficulty::Hard}) {
        for (Problem& problem : checkDesign(scenario, rules, other)) {
            if (ofNormal.contains(problem.message))
                continue;
            problem.message = Tr::tr("%1: %2").arg(difficultyTitle(other), problem.message);
            problems.push_back(std::move(problem));
        }
    }
    return problems;
}

} // namespace sortie
