#include "core/play/script_player.h"

#include "core/model/overloaded.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/tile_state.h"
#include "core/world/compass.h"

#include <algorithm>

namespace sortie {

bool hasComeAbout(const Awaited& condition, const Session& session)
{
    const World& world = session.world();
    const MissionState& mission = session.mission();
    return std::visit(
        Overloaded{
            [&](const awaited::Fired& fired) { return mission.firingsOf(fired.trigger).count > 0; },
            [&](const awaited::Global& global) {
                return (mission.value(global.variable) != 0) == global.set;
            },
            [&](const awaited::At& at) {
                const Entity* entity = findEntity(world, at.object);
                return entity && entity->onMap
                       && stepsBetween(entity->cell(), at.cell) <= at.within.value_or(0);
            },
            [&](const awaited::Idle& idle) {
                const Entity* entity = findEntity(world, idle.object);
                const HeroWalk& hero = session.state().tiles().hero();
                return !entity
                       || (!entity->isMoving() && !entity->target
                           && (entity->id != hero.entity() || hero.isResting()));
            },
            [&](const awaited::Present& present) {
                const Entity* entity = findEntity(world, present.object);
                return entity && entity->onMap && world.bounds().contains(entity->cell());
            },
            [&](const awaited::Gone& gone) { return findEntity(world, gone.object) == nullptr; },
            [&](const awaited::Ready& ready) {
                return world.hasHouse(world.player)
                       && std::ranges::any_of(
                           world.house(world.player).production, [&](const Production& work) {
                               return work.isReady() && work.type->name == ready.type;
                           });
            },
            [&](awaited::Asked) { return session.state().story().prompt() != nullptr; },
            [&](awaited::Turn) {
                return session.state().story().prompt()
                       || session.state().tiles().hero().isResting();
            },
            [&](const awaited::Credits& credits) {
                return world.hasHouse(credits.house)
                       && world.house(credits.house).credits() >= credits.amount;
            },
        },
        condition);
}

std::optional<Command> ScriptPlayer::next(const Session& session)
{
    for (; !m_ended && !isFinished(); ++m_position) {
        const TimedCommand& line = m_script[m_position];
        if (line.frame > session.frame() - m_delay)
            break;
        if (const auto* wait = std::get_if<commands::WaitUntil>(&line.command)) {
            m_delay = session.frame() - line.frame;
            m_waiting = !hasComeAbout(wait->condition, session);
            if (m_waiting)
                break;
        } else if (std::holds_alternative<commands::End>(line.command)) {
            m_ended = true;
        } else {
            ++m_position;
            return line.command;
        }
    }
    return {};
}

void ScriptPlayer::applyDue(Session& session, Trace* trace)
{
    while (const auto command = next(session))
        static_cast<void>(session.apply(*command, trace));
}

Script ScriptPlayer::rest() const
{
    Script lines(m_script.end() - static_cast<std::ptrdiff_t>(m_ended ? 0 : linesLeft()),
                 m_script.end());
    for (TimedCommand& line : lines)
        line.frame = static_cast<int>(std::min<std::int64_t>(std::int64_t{line.frame} + m_delay,
                                                             std::numeric_limits<int>::max()));
    return lines;
}

const TimedCommand* ScriptPlayer::waitingAt() const
{
    return m_waiting ? &m_script[m_position] : nullptr;
}

void playScript(Session& session, const Script& script, int untilFrame, Trace* trace,
                const std::function<void()>& afterFrame)
{
    ScriptPlayer player(script);
    while (session.frame() < untilFrame && !session.outcome()) {
        player.applyDue(session, trace);
        if (player.hasEnded())
            return;
        session.step(trace);
        if (afterFrame)
            afterFrame();
    }
}

} // namespace sortie
