#include "core/triggers/context.h"

#include "core/model/tr.h"
#include "core/rules/scan/counters.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/event/event_schedule.h"
#include "core/triggers/variable_values.h"

#include <algorithm>
#include <utility>

namespace sortie {
namespace {

constexpr int maxShownMessages = 6;
constexpr int maxRemarks = 500;

const char* listKeyOf(MessageKind kind)
{
    switch (kind) {
    case MessageKind::Sound:
        return "sound";
    case MessageKind::Speech:
        return "speech";
    case MessageKind::Music:
        return "theme";
    default:
        return "movie";
    }
}

} // namespace

TriggerContext::Cause::Cause(TriggerContext& context, std::optional<EventId> event,
                             ElementRef actor)
    : m_context(context), m_outer(std::exchange(context.m_cause, {.by = actor, .event = event}))
{
}

EventId TriggerContext::record(Happening what)
{
    const EventId id{m_state.mission().eventCount++};
    if (m_trace)
        m_trace->push_back({id, frame(), m_cause.event, std::move(what)});
    return id;
}

TriggerContext::Cause TriggerContext::fire(TriggerId trigger, HouseId player)
{
    const EventId event = record(traced::Fired{trigger, player});
    Firings& firings = m_state.mission().firings[trigger];
    if (firings.count++ == 0)
        firings.firstFrame = frame();
    firings.last = {frame(), m_cause.by, event};
    return {*this, event, trigger};
}

void TriggerContext::markFailed(EventId action)
{
    if (m_trace) {
        TraceEvent& event = m_trace->at(action.value - m_trace->front().id.value);
        std::get<traced::ActionRan>(event.what).succeeded = false;
    }
}

void TriggerContext::setVariable(VariableId variable, std::int64_t value)
{
    MissionState& mission = m_state.mission();
    if (!m_state.hasVariable(variable) || valueOf(m_state, variable) == value)
        return;
    const Cause cause(*this, record(traced::VariableChanged{variable, value}), m_cause.by);
    if (counterOf(rules(), variable))
        return setCounter(m_state, variable, value);
    mission.editVariable(variable) = {value, stamp()};
    m_state.events().variableChanged(*this, variable);
}

void TriggerContext::setTimer(int frames, bool running)
{
    constexpr int mostFrames = 1 << 30;
    frames = std::clamp(frames, 0, mostFrames);
    const Cause cause(*this, record(traced::TimerChanged{frames, running}), m_cause.by);
    m_state.mission().timer = {frames, running, stamp()};
}

void TriggerContext::show(MessageKind kind, const QString& text, int frames, const QString& written)
{
    const int seconds = kind == MessageKind::Text ? 10 : 4;
    record(traced::Shown{kind, text, written});
    QList<ShownMessage>& shown = m_state.mission().messages;
    shown.removeIf([&](const ShownMessage& old) { return old.kind == kind && old.text == text; });
    if (shown.size() >= maxShownMessages)
        shown.removeFirst();
    shown.append({kind, text, frame() + (frames > 0 ? frames : seconds * rules().framesPerSecond)});
}

void TriggerContext::caption(MessageKind kind, int code)
{
    QString text = Tr::tr("number %1").arg(code);
    if (const auto list = rules().lists.find(listKeyOf(kind)); list != rules().lists.end()) {
        const auto item = std::ranges::find(list->second, code, &ListItem::code);
        if (item != list->second.end())
            text = item->hint.isEmpty() ? item->key : listItemHint(*item);
    }
    show(kind, text);
}

void TriggerContext::remarkOnce(const QString& text, const ElementRef& subject)
{
    QList<QString>& remarks = m_state.mission().remarks;
    if (remarks.size() >= maxRemarks || remarks.contains(text))
        return;
    remarks.append(text);
    record(traced::Remark{text, subject});
}

void TriggerContext::remarkCrash(const QString& text, const ElementRef& subject)
{
    QList<Crash>& crashes = m_state.mission().crashes;
    if (crashes.size() < maxRemarks && std::ranges::count(crashes, text, &Crash::text) == 0)
        crashes.append({text, subject});
    remarkOnce(text, subject);
}

void TriggerContext::remarkCrashIn(const QString& sentence, TriggerId trigger)
{
    remarkCrash(sentence.arg(Sentences(scenario(), rules()).name(trigger)), trigger);
}

void TriggerContext::end(Outcome outcome)
{
    MissionState& mission = m_state.mission();
    if (mission.outcome)
        return;
    mission.outcome = outcome;
    mission.decided = stamp();
}

} // namespace sortie
