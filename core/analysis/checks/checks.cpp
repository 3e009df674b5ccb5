#include "core/analysis/checks/checks.h"

#include "core/analysis/checks/campaign_checks.h"
#include "core/analysis/checks/open/open_checks.h"
#include "core/analysis/checks/outcome_checks.h"
#include "core/analysis/checks/placement_checks.h"
#include "core/analysis/checks/red_alert/groups.h"
#include "core/analysis/checks/starcraft/starcraft_checks.h"

#include <algorithm>

namespace sortie {

const std::vector<CheckGroup>& checkGroups()
{
    static const std::vector<CheckGroup> groups{
        outcomeChecks(),
        placementChecks(),
        red_alert_checks::listChecks(),
        red_alert_checks::argumentChecks(),
        red_alert_checks::triggerChecks(),
        red_alert_checks::eventChecks(),
        red_alert_checks::openingChecks(),
        red_alert_checks::actionChecks(),
        red_alert_checks::teamChecks(),
        red_alert_checks::routeChecks(),
        red_alert_checks::bendChecks(),
        red_alert_checks::missionChecks(),
        red_alert_checks::limitChecks(),
        red_alert_checks::unusedChecks(),
        red_alert_checks::fileRules(),
        scanScheduleChecks(),
        starCraftReferenceChecks(),
        starCraftFileRules(),
        campaignRules(),
        regionTriggerChecks(),
        tileTriggerChecks(),
        dialogueChecks(),
        ownGameChecks(),
    };
    return groups;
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
        if (!group.run || std::ranges::count(group.games, scenario.game) == 0)
            continue;
        group.run(inspection);
        for (const CheckRule& rule : group.rules) {
            if (rule.onlyIn.value_or(scenario.game) != scenario.game)
                std::erase_if(inspection.problems,
                              [&](const Problem& problem) { return problem.rule == rule.name; });
        }
    }
    return std::move(inspection.problems);
}

} // namespace sortie
