#include "core/analysis/checks/checks.h"

#include "core/analysis/checks/campaign_checks.h"
#include "core/games/own_game/checks/groups.h"
#include "core/analysis/checks/outcome_checks.h"
#include "core/analysis/checks/placement_checks.h"
#include "core/analysis/checks/event/groups.h"
#include "core/games/starcraft/checks/groups.h"

#include <algorithm>

namespace sortie {

const std::vector<CheckGroup>& checkGroups()
{
    static const std::vector<CheckGroup> groups{
        outcomeChecks(),
        placementChecks(),
        event_checks::listChecks(),
        event_checks::argumentChecks(),
        event_checks::triggerChecks(),
        event_checks::eventChecks(),
        event_checks::openingChecks(),
        event_checks::actionChecks(),
        event_checks::teamChecks(),
        event_checks::routeChecks(),
        event_checks::missionChecks(),
        event_checks::limitChecks(),
        event_checks::unusedChecks(),
        event_checks::fileRules(),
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
