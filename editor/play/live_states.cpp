
#include "editor/play/live_states.h"

namespace sortie {

void LiveStates::setStates(StateOf stateOf, std::function<LiveMission()> mission)
{
    m_mission = std::move(mission);
    m_stateOf = std::move(stateOf);
    emit changed();
}

void LiveStates::setBreakpoints(HasBreakpoint hasBreakpoint)
{
    m_hasBreakpoint = std::move(hasBreakpoint);
    emit changed();
}

LiveState LiveStates::stateOf(const ElementRef& element) const
{
    return m_stateOf ? m_stateOf(element) : LiveState{};
}

bool LiveStates::hasBreakpoint(const ElementRef& element) const
{
    return m_hasBreakpoint && m_hasBreakpoint(element);
}

} // namespace sortie
