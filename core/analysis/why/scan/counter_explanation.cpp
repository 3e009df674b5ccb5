#include "core/analysis/why/scan/counter_explanation.h"

#include "core/triggers/scan/scan_schedule.h"
#include "core/triggers/variable_values.h"

#include <algorithm>

namespace sortie {
namespace {

Explanation changersOfCounter(const DeathCounter& counter, const Explainer& why)
{
    constexpr qsizetype mostNamed = 12;
    const Scenario& scenario = why.state().scenario();
    const auto changes = [&](const Clause& action) {
        return action.enabled && touchesCounter(scenario, action, counter);
    };
    Explanation answer;
    QStringList names;
    int more = 0;
    for (const Trigger& trigger : scenario.triggers) {
        const auto* scan = trigger.as<ScanTrigger>();
        if (!scan || !trigger.enabled || std::ranges::none_of(scan->actions, changes))
            continue;
        if (names.size() == mostNamed) {
            ++more;
            continue;
        }
        names << why.name(trigger.id);
        answer.links.emplace_back(trigger.id);
    }
    if (more > 0)
        names << Tr::tr("%1 more").arg(more);
    names << Tr::tr("each death of %1").arg(why.state().rules().findType(counter.unit)->title());
    answer.text = Tr::tr("That is changed by %1.").arg(listText(names));
    return answer;
}

} // namespace

Explanation explainCounter(const DeathCounter& counter, const Explainer& why)
{
    const auto stated = [&](HouseId player) {
        const VariableId id = variableOf({counter.unit, player});
        return Explanation{
            Tr::tr("%1 is %2.").arg(why.name(id), QString::number(valueOf(why.state(), id)))};
    };
    const HouseId first = counter.player.value_or(why.state().world().player);
    Explanation answer = stated(first);
    answer.links = {variableOf(counter)};
    for (HouseId player; !counter.player && player.value < triggerPlayerCount; ++player.value) {
        if (player != first && why.state().scan().inGame[player.value])
            answer.causes.push_back(stated(player));
    }
    answer.causes.push_back(changersOfCounter(counter, why));
    return answer;
}

} // namespace sortie
