#include "core/analysis/solver/attempt.h"

#include "core/triggers/event/event_schedule.h"

namespace sortie::solver {

size_t Move::bytes() const
{
    constexpr size_t allocations = 96;
    return sizeof(Move) + allocations + sizeof(QChar) * text.size()
           + sizeof(Command) * (commands.capacity() + precautions.capacity());
}

Script Attempt::script() const
{
    Script script;
    for (const DoneMove& done : m_moves) {
        for (const Command& command : done.move->commands)
            script.push_back({done.frame, command});
        for (const Command& command : done.move->precautions)
            script.push_back({done.frame, command});
    }
    return script;
}

std::vector<WalkthroughStep> Attempt::walkthrough() const
{
    std::vector<WalkthroughStep> steps;
    for (const auto& [frame, move] : m_moves) {
        if (move->commands.empty())
            continue;
        // How often something is bought matters; how often the enemy comes back does not.
        if (steps.empty() || steps.back().text != move->text
            || std::holds_alternative<commands::Choose>(move->commands.front()))
            steps.push_back({frame, move->text, move->subject});
    }
    return steps;
}

bool Attempt::carryOut(const Move& move, Trace* trace)
{
    Move done{move.text, move.subject, {}, move.frames, move.precautions};
    for (const Command& command : move.commands) {
        if (goesOn() && m_session.apply(command, trace))
            done.commands.push_back(command);
    }
    if (done.commands.empty() && !move.commands.empty())
        return false;
    for (const Command& command : move.precautions)
        std::ignore = m_session.apply(command, trace);
    m_moveBytes += done.bytes();
    m_moves.append({m_session.frame(), std::make_shared<Move>(std::move(done))});
    return true;
}

void Attempt::wait(int frames, Trace* trace)
{
    for (int frame = 0; frame < frames && goesOn(); ++frame)
        m_session.step(trace);
}

bool Attempt::goesOn() const
{
    return !m_session.outcome() && m_session.frame() <= m_lastFrame && !m_deadline->hasPassed();
}

bool Attempt::isLost() const
{
    return m_session.outcome() ? !isWon()
                               : m_session.state().events().verdict().pending == Outcome::Lost;
}

size_t Attempt::bytes() const
{
    constexpr size_t forEachEntity = sizeof(Entity) + 128;
    constexpr size_t forEachTrigger = 512;
    constexpr size_t forEachTile = 192;
    constexpr size_t forEachRow = 128;
    constexpr size_t forEachCell = sizeof(Occupants) + 2;
    const Scenario& scenario = m_session.scenario();
    // Copies share the rows of a grid, and only those of the running floor change.
    const Floor& running = m_session.world().floor;
    size_t bytes = sizeof(Attempt) + m_moveBytes + forEachCell * running.width * running.height
                   + sizeof(VariableState) * m_session.mission().variables.size();
    for (const Floor& floor : scenario.floors) {
        const World& world = m_session.state().world(floor.id);
        bytes += sizeof(World) + sizeof(House) * world.houses.size() + forEachRow * floor.height
                 + forEachEntity * world.entities.size();
    }
    for (const Trigger& trigger : scenario.triggers) {
        const auto* tiles = trigger.as<TileTriggerData>();
        bytes += forEachTrigger + (tiles ? forEachTile * tiles->places.size() : 0);
    }
    return bytes;
}

} // namespace sortie::solver
