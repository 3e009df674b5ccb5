#include "core/triggers/trace.h"

namespace sortie {

const TraceEvent* findEvent(const Trace& trace, EventId id)
{
    if (trace.empty())
        return nullptr;
    const auto position = static_cast<size_t>(id.value - trace.front().id.value);
    return position < trace.size() ? &trace[position] : nullptr;
}

ElementRef subjectOf(const TraceEvent& event)
{
    return std::visit(
        [](const auto& what) -> ElementRef {
            if constexpr (requires { what.trigger; })
                return what.trigger;
            else if constexpr (requires { what.team; })
                return what.team;
            else if constexpr (requires { what.variable; })
                return what.variable;
            else if constexpr (requires { what.subject; })
                return what.subject;
            else if constexpr (requires { what.cell; })
                return what.cell;
            else
                return {};
        },
        event.what);
}

} // namespace sortie
