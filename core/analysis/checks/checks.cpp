#include "core/analysis/checks/checks.h"

#include "core/analysis/checks/campaign_checks.h"
#include "core/analysis/checks/event/groups.h"
#include "core/analysis/checks/groups.h"
#include "core/analysis/checks/outcome_checks.h"
#include "core/analysis/checks/placement_checks.h"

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
        event_checks::routeChecks(),
        event_checks::unusedChecks(),
        scanScheduleChecks(),
        campaignRules(),
        regionTriggerChecks(),
    };
    return groups;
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

Problems checkScenario(const Scenario& scenario, const Rules& rules)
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

} // namespace sortie
