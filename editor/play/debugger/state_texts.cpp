#include "editor/play/debugger/state_texts.h"

#include "core/analysis/why/trigger_status.h"
#include "core/model/overloaded.h"
#include "core/model/tr.h"
#include "core/rules/scan/counters.h"
#include "core/triggers/variable_values.h"
#include "editor/play/debugger/finding_look.h"

#include <algorithm>

namespace sortie {
namespace {

bool isRecent(const Stamp& stamp, const Session& session)
{
    return session.frame() - stamp.frame <= 3 * session.rules().framesPerSecond;
}

LiveState liveTriggerState(TriggerId id, const Session& session)
{
    const TriggerStatus status = statusOf(id, session);
    const Firings firings = session.mission().firingsOf(id);
    return {.text = status.text,
            .colour = status.finding == Finding::Waiting ? QColor() : findingColour(status.finding),
            .lit = firings.count > 0 && isRecent(firings.last, session),
            .done = firings.count > 0};
}

LiveState liveTeamState(TeamId id, const World& world)
{
    const auto isOfType = [id](const LiveTeam& team) { return !team.ended && team.type->id == id; };
    const auto oldest = std::ranges::find_if(world.teams, isOfType);
    const auto made = world.teamsMade.find(id);
    if (oldest == world.teams.end()) {
        const bool done = made != world.teamsMade.end() && made->second > 0;
        return {.text = done ? Tr::tr("Ended") : QString(), .done = done};
    }

    QString text = Tr::tr("Step %1").arg(std::max(0, oldest->step) + 1);
    if (const TeamActivity activity = oldest->activity(world.frame);
        activity == TeamActivity::Suspended)
        text = Tr::tr("Suspended");
    else if (activity != TeamActivity::Running)
        text = activity == TeamActivity::Regrouping ? Tr::tr("Regrouping") : Tr::tr("Recruiting");
    if (const auto count = std::ranges::count_if(world.teams, isOfType); count > 1)
        text += QString(" (%1×)").arg(count);
    return {.text = text, .colour = findingColour(Finding::Met), .lit = true, .done = true};
}

/// For a counter that each player has: "P1: 5, P3: 2", of those who have more than 0.
LiveState liveCounterState(const DeathCounter& counter, const PlayState& state)
{
    QStringList values;
    for (HouseId player; player.value < playerSlotCount; ++player.value) {
        const std::int64_t value = valueOf(state, variableOf({counter.unit, player}));
        if (value != 0 && counter.player == player)
            values << QString::number(value);
        else if (value != 0 && !counter.player)
            values << Tr::tr("%1: %2").arg(Tr::tr("P%1").arg(player.value + 1),
                                           QString::number(value));
    }
    LiveState live{.text = values.isEmpty() ? "0" : values.join(", "), .done = !values.isEmpty()};
    live.toolTip = live.text;
    return live;
}

LiveState liveVariableState(VariableId id, const Session& session)
{
    if (const auto counter = counterOf(session.rules(), id))
        return liveCounterState(*counter, session.state());
    const VariableState variable = session.mission().variable(id);
    const QString flag =
        variable.value != 0 ? Tr::tr("set", "a state") : Tr::tr("clear", "a state");
    return {.text = session.rules().has(Feature::NamedVariables) ? QString::number(variable.value)
                                                                 : flag,
            .lit = variable.changed && isRecent(*variable.changed, session),
            .done = variable.value != 0};
}

} // namespace

LiveState liveStateOf(const ElementRef& element, const Session& session)
{
    return std::visit(Overloaded{
                          [&](TriggerId id) { return liveTriggerState(id, session); },
                          [&](TeamId id) { return liveTeamState(id, session.world()); },
                          [&](VariableId id) { return liveVariableState(id, session); },
                          [](const auto&) { return LiveState{}; },
                      },
                      element);
}

LiveMission liveMissionOf(const Session& session)
{
    const MissionTimer& timer = session.mission().timer;
    return {.timer = {.lit = timer.running, .done = timer.changed.has_value()},
            .victory = {.lit = session.outcome() == Outcome::Won},
            .defeat = {.lit = session.outcome() == Outcome::Lost}};
}

} // namespace sortie
