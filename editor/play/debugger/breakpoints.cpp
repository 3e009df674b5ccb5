#include "editor/play/debugger/breakpoints.h"

#include "core/rules/vocabulary/event_words.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"

#include <utility>

namespace sortie {

Breakpoints::Breakpoints(MapWorkbench& workbench) : QObject(&workbench)
{
    connect(&workbench, &Workbench::documentAdded, this, [this](const Document* document) {
        connect(document, &QObject::destroyed, this,
                [this, document] { m_ofOtherDocuments.erase(document); });
    });
    connect(&workbench, &Workbench::documentChanged, this, [this](const Document* document) {
        m_ofOtherDocuments[std::exchange(m_document, document)] = std::move(m_all);
        m_all = m_ofOtherDocuments[document];
        emit changed();
    });
}

bool Breakpoints::hasAnyOn(const ElementRef& element) const
{
    const auto first = m_all.lower_bound({element});
    return first != m_all.end() && first->element == element;
}

bool Breakpoints::isHitBy(const TraceEvent& event) const
{
    if (m_all.empty())
        return false;
    if (const auto* began = event.as<traced::StepBegan>())
        return has({began->team}) || has({began->team, began->step});
    if (event.as<traced::Fired>() || event.as<traced::VariableChanged>()
        || event.as<traced::TeamCreated>())
        return has({subjectOf(event)});

    // An event trigger's verdict comes after a delay, and the moment to look is when it is asked
    // for.
    const auto* action = event.as<traced::ActionRan>();
    const bool decides =
        action
        && (action->code == codeOf(EventAction::Win) || action->code == codeOf(EventAction::Lose));
    return (decides || event.as<traced::Ended>()) && has({});
}

void Breakpoints::set(const Breakpoint& breakpoint, bool on)
{
    if (on ? m_all.insert(breakpoint).second : m_all.erase(breakpoint) > 0)
        emit changed();
}

void Breakpoints::clear()
{
    m_all.clear();
    emit changed();
}

} // namespace sortie
