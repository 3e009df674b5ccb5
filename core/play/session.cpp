#include "core/play/session.h"

#include "core/model/tr.h"
#include "core/play/carry_out.h"
#include "core/play/script_text.h"
#include "core/rules/starts.h"
#include "core/triggers/context.h"
#include "core/triggers/event/event_schedule.h"
#include "core/triggers/region/region_schedule.h"
#include "core/triggers/scan/scan_schedule.h"
#include "core/triggers/simulation.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/tile_state.h"
#include "core/world/survey.h"

#include <algorithm>
#include <array>

namespace sortie {
namespace {

/// The announcer counts the last minutes down, and a timer at zero stops.
void watchMissionTimer(TriggerContext& context)
{
    MissionTimer& timer = context.state().mission().timer;
    if (timer.isExpiring())
        timer.running = false;

    constexpr std::array announcedMinutes{40, 30, 20, 10, 5, 4, 3, 2, 1};
    const int framesPerMinute = 60 * context.rules().framesPerSecond;
    const int minutes = timer.frames / framesPerMinute;
    if (timer.running && timer.frames % framesPerMinute == 0
        && std::ranges::count(announcedMinutes, minutes) > 0)
        context.show(MessageKind::Speech, Tr::tr("minutes left: %1").arg(minutes));
}

/// The frame of event triggers, from the general pass to the last house.
void runWorldAndEventTriggers(TriggerContext& context)
{
    EventSchedule& events = context.state().events();
    events.runGeneralPass(context);
    watchMissionTimer(context);

    const Sim sim = context.sim();
    stepTeams(sim);
    stepObjects(sim);
    stepPresence(sim);
    stepEconomy(sim);
    for (const House& house : sim.world.houses) {
        if (house.id == sim.world.player)
            events.verdict().settle(context);
        if (sim.world.isSkirmish() && !isSeat(house.id))
            continue;
        beginHouseTurn(sim, house.id);
        events.runHousePass(context, house.id);
        endHouseTurn(sim, house.id);
    }
    if (const std::optional<bool> won = hasPlayerWonSkirmish(sim.world))
        context.end(*won ? Outcome::Won : Outcome::Lost);
}

void passFrame(PlayState& state)
{
    state.advanceFrame();
    state.mission().messages.removeIf(
        [&](const ShownMessage& message) { return message.untilFrame <= state.frame(); });
}

void beginNextFrame(PlayState& state)
{
    passFrame(state);
    MissionTimer& timer = state.mission().timer;
    if (timer.running && timer.frames > 0)
        --timer.frames;
}

void standStill(PlayState& state)
{
    state.tiles().hero().stop();
    for (Entity& entity : state.world().entities)
        entity.previous = entity.position;
    state.holdClock();
    passFrame(state);
}

/// The outcome is the last event of its frame. Answers whether there is one.
bool recordOutcome(TriggerContext& context)
{
    MissionState& mission = context.state().mission();
    if (mission.outcome) {
        const TriggerContext::Cause cause(context, mission.decided.event);
        mission.decided.event = context.record(traced::Ended{*mission.outcome});
    }
    return mission.outcome.has_value();
}

} // namespace

Session::Session(const Scenario& scenario, SharedRules rules, PlayOptions options)
    : m_state(scenario, std::move(rules), std::move(options))
{
    Trace opening;
    TriggerContext context(m_state, &opening);
    for (const QString& sentence : notSimulated(m_state.scenario(), m_state.rules()))
        context.remarkOnce(sentence);
    for (const Diagnostic& obstacle : m_state.design().obstacles)
        context.remarkOnce(obstacle.message);
    m_state.tiles().load(context); // First, because the hero decides which floor runs.
    m_state.events().load(context);
    m_state.scan().load(context);
    m_state.regions().load(context);
    recordOutcome(context);
    m_opening = std::make_shared<Trace>(std::move(opening));
}

void Session::openTrace(Trace* trace) const
{
    if (trace && trace->empty() && mission().eventCount == std::ssize(*m_opening))
        *trace = *m_opening;
}

void Session::step(Trace* trace, SweepWatcher* watcher, Listener* onlooker)
{
    openTrace(trace);
    if (outcome())
        return;
    if (scenario().definitions.pausesForPrompts && m_state.story().prompt())
        return standStill(m_state);

    TriggerContext context(m_state, trace, onlooker);
    const Sim sim = context.sim();
    if (!m_state.scan().paused) {
        if (Simulation* simulation = m_state.simulation())
            simulation->step(context);
        else
            runWorldAndEventTriggers(context);
    }
    m_state.scan().step(context, watcher);
    m_state.story().step(context);
    m_state.regions().step(context);
    m_state.tiles().step(context);
    endFrame(sim);
    if (!recordOutcome(context))
        beginNextFrame(m_state);
}

Result<void> Session::apply(const Command& command, Trace* trace, Listener* onlooker)
{
    openTrace(trace);
    if (outcome())
        return Error{Tr::tr("The mission is over.")};

    TriggerContext context(m_state, trace, onlooker);
    const QString line = writeCommand(command, scenario(), rules());
    const TriggerContext::Cause cause(context, context.record(traced::Commanded{line}));
    Result<void> result = carryOut(command, context);
    if (Simulation* simulation = m_state.simulation(); simulation && isDirectorCommand(command)) {
        for (const Entity& entity : m_state.world().entities)
            simulation->follow(context, entity);
    }
    if (!result) {
        context.record(traced::Remark{
            Tr::tr("The command “%1” did nothing. %2").arg(line, result.error().message)});
    }
    recordOutcome(context);
    return result;
}

} // namespace sortie
