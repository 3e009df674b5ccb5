#include "core/rules/design/weaver.h"

#include "core/model/references.h"
#include "core/model/trigger_parts.h"
#include "core/rules/vocabulary/event_words.h"

namespace sortie::design {
namespace {

/// Each further one is a trigger more, and is forced from within the one before.
constexpr size_t mostClauses = 150;

Clause isClear(VariableId flag)
{
    return {EventCondition::GlobalClear, {flag}};
}

Clause opposite(Clause test)
{
    test.word = test.is(EventCondition::GlobalSet) ? EventCondition::GlobalClear
                                                   : EventCondition::GlobalSet;
    return test;
}

bool testsGlobal(const Clause& event)
{
    return event.is(EventCondition::GlobalSet) || event.is(EventCondition::GlobalClear);
}

bool actsOnTags(const Clause& action)
{
    return wordFacts(action.word).needsEventTrigger && !action.is(EventAction::None);
}

Persistence unlessRepeating(Persistence persistence)
{
    return persistence == Persistence::Persistent ? persistence : Persistence::Volatile;
}

} // namespace

Flags::Flags(const Scenario& scenario, const Rules& rules)
{
    std::set<ElementRef> used;
    for (const Reference& reference : referencesIn(scenario))
        used.insert(reference.target);
    for (VariableId id{0}; id.value < rules.limits.variables; ++id.value) {
        if (!scenario.variables.contains(id) && !used.contains(id))
            m_free.push_back(id);
    }
}

std::optional<VariableId> Flags::take(const Text& owner, const char* purpose)
{
    if (m_free.empty())
        return std::nullopt;
    const VariableId id = m_free.back();
    m_free.pop_back();
    m_taken.push_back(
        {id, {owner.bytes + '/' + purpose + QByteArray::number(id.value), owner.isUnicode}});
    return id;
}

std::vector<Stage> stagesOf(const Clauses& actions)
{
    std::vector<Stage> stages(1);
    std::int64_t wait = 0;
    for (const Clause& action : actions) {
        if (action.is(EventAction::Delay)) {
            wait += std::clamp<std::int64_t>(action.number(), 0, 1'000'000);
        } else if (!action.is(EventAction::None)) {
            if (wait > 0)
                stages.push_back({std::exchange(wait, 0)});
            stages.back().actions.push_back(action);
        }
    }
    return stages;
}

Clause isSet(VariableId flag)
{
    return {EventCondition::GlobalSet, {flag}};
}

Clause setting(VariableId flag)
{
    return {EventAction::SetGlobal, {flag}};
}

Clause clearing(VariableId flag)
{
    return {EventAction::ClearGlobal, {flag}};
}

Weaver::Weaver(const Trigger& whole, Flags& flags, const FlagsByTrigger& shared)
    : plan{.holder = whole.id}, m_whole(whole), m_flags(flags), m_shared(shared),
      m_nextPart(failurePart + 1)
{
    if (clausesOf(whole).size() > mostClauses)
        refuse(Tr::tr("It has more than %1 events and actions.").arg(mostClauses));
}

SharedFlags Weaver::sharedFlags() const
{
    const auto found = m_shared.find(whole());
    return found == m_shared.end() ? SharedFlags() : found->second;
}

TriggerId Weaver::add(const Clauses& events, Persistence persistence, std::optional<TriggerId> id)
{
    EventTrigger stock{.owner = source().owner, .persistence = persistence};
    stock.floor = source().floor;
    stock.setEvents(events);
    Trigger part = id == whole() ? m_whole : Trigger{};
    part.id = id ? *id : partOf(whole(), m_nextPart++);
    part.body = std::move(stock);
    if (isPart(part.id)) {
        const int index = part.id.value - partOf(whole(), 0).value;
        part.name = {m_whole.name.bytes + '~' + QByteArray::number(index), m_whole.name.isUnicode};
    }
    const TriggerId added = part.id;
    parts.put(std::move(part));
    return added;
}

EventTrigger& Weaver::body(TriggerId part)
{
    return std::get<EventTrigger>(parts.edit(part).body);
}

VariableId Weaver::flag(const char* purpose)
{
    const std::optional<VariableId> taken = m_flags.take(m_whole.name, purpose);
    if (!taken)
        refuse(Tr::tr("It needs more globals than are free."));
    return taken.value_or(VariableId());
}

void Weaver::refuse(const QString& reason)
{
    refusal = refusal.value_or(reason);
}

Clause Weaver::stockEvent(const Clause& event) const
{
    const bool asksDone = event.is(EventCondition::ObjectiveDone);
    if (!asksDone && !event.is(EventCondition::ObjectiveFailed))
        return event;
    const auto* id = event.get<TriggerId>();
    const auto found = id ? m_shared.find(*id) : m_shared.end();
    const std::optional<VariableId> flag =
        found == m_shared.end() ? std::nullopt
                                : (asksDone ? found->second.done : found->second.failed);
    return flag ? isSet(*flag) : Clause{EventCondition::None};
}

Clauses Weaver::stockActions(const Clauses& actions) const
{
    Clauses stock;
    for (const Clause& action : actions) {
        stock.push_back(action);
        const auto* id = removesEventTrigger(action.word) ? action.get<TriggerId>() : nullptr;
        if (const auto found = id ? m_shared.find(*id) : m_shared.end(); found != m_shared.end())
            std::ranges::transform(found->second.waits, std::back_inserter(stock), clearing);
    }
    return stock;
}

Clauses Weaver::awaitEvents(TriggerId head, Persistence persistence)
{
    Clauses events = source().allEvents();
    for (Clause& event : events)
        event = stockEvent(event);
    plan.events.assign(events.size(), {head});
    if (events.size() > 2) {
        if (source().mode == EventMode::Or)
            return awaitAny(head, events, persistence);
        return awaitAll(head, events, persistence);
    }
    EventTrigger& stock = body(add(events, persistence, head));
    stock.mode = source().mode;
    stock.events[1] = stockEvent(source().events[1]);
    plan.events.back().slot = static_cast<int>(events.size()) - 1;
    return {};
}

/// A cell or an object carries one trigger, so the events that they send must share a part.
std::vector<size_t> Weaver::noticesAmong(const Clauses& events, Persistence persistence)
{
    std::vector<size_t> notices;
    for (size_t position = 0; position < events.size(); ++position) {
        if (wordFacts(events[position].word).heard != Heard::Never)
            notices.push_back(position);
    }
    const bool counts =
        persistence == Persistence::SemiPersistent && source().mode != EventMode::Or;
    if (const size_t most = counts ? 1 : 2; notices.size() > most) {
        refuse(counts ? Tr::tr("To count its tags, it can have one event about them.")
                      : Tr::tr("It can have two events about its tagged cells and objects."));
        notices.resize(most);
    }
    return notices;
}

Clauses Weaver::awaitAny(TriggerId head, const Clauses& events, Persistence persistence)
{
    const VariableId met = flag("met");
    Clauses heard;
    const std::vector<size_t> notices = noticesAmong(events, persistence);
    for (const size_t position : notices)
        heard.push_back(events[position]);
    if (!heard.empty()) {
        plan.holder = add(heard, persistence);
        body(plan.holder).mode = heard.size() > 1 ? EventMode::Or : EventMode::FirstOnly;
        chain(plan.holder, {setting(met)});
    }
    for (size_t position = 0; position < events.size(); ++position) {
        if (const auto notice = std::ranges::find(notices, position); notice != notices.end()) {
            plan.events[position] = {plan.holder, static_cast<int>(notice - notices.begin())};
        } else {
            plan.events[position] = {add({events[position]}, unlessRepeating(persistence))};
            chain(plan.events[position].part, {setting(met)});
        }
    }
    add({isSet(met)}, unlessRepeating(persistence), head);
    return persistence == Persistence::Persistent ? Clauses{clearing(met)} : Clauses();
}

Clauses Weaver::awaitAll(TriggerId head, const Clauses& events, Persistence persistence)
{
    const bool repeats = persistence == Persistence::Persistent;
    const std::vector<size_t> notices = noticesAmong(events, persistence);
    std::vector<Term> terms;
    Clauses resets;
    for (size_t position = 0; position < events.size(); ++position) {
        if (testsGlobal(events[position]))
            continue;
        const VariableId memory = flag("met");
        terms.push_back({isSet(memory), true});
        resets.push_back(clearing(memory));
        plan.events[position].memory = memory;
        const bool isHeard = std::ranges::count(notices, position) > 0;
        if (isHeard && notices.size() == 2)
            continue;
        // Clearing the memory also restarts the time, and drops the latch, of the first event.
        const TriggerId sensor =
            repeats ? add({events[position], isClear(memory)}, persistence)
                    : add({events[position]}, isHeard ? persistence : Persistence::Volatile);
        chain(sensor, {setting(memory)});
        plan.events[position].part = sensor;
        plan.holder = isHeard ? sensor : plan.holder;
    }
    if (notices.size() == 2) {
        EventPlace& first = plan.events[notices[0]];
        EventPlace& second = plan.events[notices[1]];
        plan.holder = add({events[notices[0]], events[notices[1]]}, Persistence::Persistent);
        link(plan.holder, {setting(*first.memory)}, {setting(*second.memory)});
        first.part = second.part = plan.holder;
        second.slot = 1;
    }
    const Clauses written = source().allEvents();
    for (size_t position = 0; position < events.size(); ++position) {
        if (testsGlobal(events[position]))
            terms.push_back({events[position], !testsGlobal(written[position])});
    }

    Term left = terms.front();
    for (size_t position = 1; position + 1 < terms.size(); ++position) {
        left = joined(left, terms[position], repeats);
        resets.push_back(clearing(*left.test.get<VariableId>()));
    }
    add({left.test, terms.back().test}, unlessRepeating(persistence), head);
    return repeats ? resets : Clauses();
}

/// A flag that follows the two. The parts stand above whatever reads it, so it is never stale.
Weaver::Term Weaver::joined(const Term& left, const Term& right, bool repeats)
{
    const VariableId both = flag("all");
    const bool lasts = left.lasts && right.lasts;
    chain(add({left.test, right.test},
              lasts && !repeats ? Persistence::Volatile : Persistence::Persistent),
          {setting(both)});
    for (const Term* term : {&left, &right}) {
        if (!term->lasts)
            chain(add({isSet(both), opposite(term->test)}, Persistence::Persistent),
                  {clearing(both)});
    }
    return {isSet(both), lasts};
}

/// Allow Win lets go only as the first action of a trigger that is then spent.
void Weaver::chain(TriggerId head, const Clauses& actions)
{
    TriggerId part = head;
    for (size_t position = 0; position < actions.size(); ++position) {
        const bool endsHere =
            position + 1 == actions.size()
            || (position + 2 == actions.size() && !actions.back().is(EventAction::AllowWin));
        Clauses own(actions.begin() + static_cast<std::ptrdiff_t>(position), actions.end());
        const TriggerId next = endsHere ? part : add({});
        if (!endsHere)
            own = {actions[position], {EventAction::ForceTrigger, {next}}};
        if (part != plan.holder && std::ranges::any_of(own, actsOnTags))
            refuse(Tr::tr("An action on what is attached must be the first, in a trigger of two "
                          "events at most."));
        body(std::exchange(part, next)).setActions(own);
        if (endsHere)
            return;
    }
}

void Weaver::link(TriggerId part, const Clauses& first, const Clauses& second)
{
    const auto inOneSlot = [&](const Clauses& actions) -> Clause {
        if (actions.size() == 1)
            return actions[0];
        const TriggerId head = add({});
        chain(head, actions);
        return {EventAction::ForceTrigger, {head}};
    };
    const Clauses halves{inOneSlot(stockActions(first)), inOneSlot(stockActions(second))};
    body(part).setActions(halves);
    body(part).mode = EventMode::Linked;
}

void Weaver::act(TriggerId head, const Clauses& actions, const SharedFlags& flags,
                 const Clauses& resets)
{
    std::vector<Stage> stages = stagesOf(actions);
    std::vector<VariableId> waits = flags.waits;
    const size_t needed =
        flags.repeats ? stages.size() - 1 : std::min<size_t>(stages.size() - 1, 1);
    while (waits.size() < needed)
        waits.push_back(flag("wait"));

    std::int64_t elapsed = 0;
    for (size_t position = 0; position < stages.size(); ++position) {
        Clauses own = stockActions(stages[position].actions);
        TriggerId part = head;
        if (position == 0) {
            own.insert(own.end(), resets.begin(), resets.end());
        } else {
            // As the second event, the flag starts the time when it is set.
            const VariableId running = waits[flags.repeats ? position - 1 : 0];
            elapsed = stages[position].wait + (flags.repeats ? 0 : elapsed);
            part = add({{EventCondition::Elapsed, {Number{elapsed}}}, isSet(running)},
                       flags.repeats ? Persistence::Persistent : Persistence::Volatile);
            plan.waits.push_back({part, running, stages[position].actions});
            if (flags.repeats)
                own.insert(own.begin(), clearing(running));
        }
        if (position < needed)
            own.push_back(setting(waits[position]));
        chain(part, own);
    }
}

void weaveTrigger(Weaver& weaver)
{
    const EventTrigger& source = weaver.source();
    const Clauses resets = weaver.awaitEvents(weaver.whole(), source.persistence);
    const Clauses actions = source.allActions();
    if (source.mode != EventMode::Linked)
        return weaver.act(weaver.whole(), actions, weaver.sharedFlags(), resets);
    if (!source.moreEvents.empty() || actions.size() > 2
        || std::ranges::count(actions, Word(EventAction::Delay), &Clause::word) > 0)
        return weaver.refuse(Tr::tr("A linked trigger has two events, two actions and no wait."));
    weaver.link(weaver.whole(), {actions[0]}, {actions[1]});
}

} // namespace sortie::design
