#include "core/analysis/checks/checks.h"

#include "core/analysis/checks/file_rules.h"

#include <algorithm>

namespace sortie {

const std::vector<CheckGroup>& checkGroups()
{
    static const std::vector<CheckGroup> groups{
        redAlertFileRules(),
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

Findings checkScenario(const Scenario& scenario, const Rules& rules)
{
    Inspection inspection(scenario, rules);
    for (const CheckGroup& group : checkGroups()) {
        if (group.run && std::ranges::count(group.games, scenario.game) > 0)
            group.run(inspection);
    }
    return std::move(inspection.findings);
}

} // namespace sortie
