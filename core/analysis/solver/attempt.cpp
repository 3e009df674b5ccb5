#include "core/analysis/solver/attempt.h"

#include "core/triggers/event/event_schedule.h"

namespace sortie::solver {

bool Attempt::carryOut(const Deed& deed, Trace* trace)
{
    const qsizetype before = m_script.size();
    for (const Command& command : deed.commands) {
        if (m_session.apply(command, trace))
            m_script.append({m_session.frame(), command});
    }
    const bool applied = m_script.size() > before;
    if (applied && (m_steps.isEmpty() || m_steps.constLast().text != deed.text))
        m_steps.append({m_session.frame(), deed.text, deed.subject});
    return applied;
}

void Attempt::wait(int frames, Trace* trace)
{
    for (int frame = 0; frame < frames && !m_session.outcome(); ++frame)
        m_session.step(trace);
}

bool Attempt::isLost() const
{
    return m_session.outcome() ? !isWon()
                               : m_session.state().events().verdict().pending == Outcome::Lost;
}

} // namespace sortie::solver
