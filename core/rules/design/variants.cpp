#include "core/rules/design/variants.h"

#include "core/model/references.h"
#include "core/rules/messages.h"
#include "core/rules/vocabulary/event_words.h"

#include <set>

namespace sortie {
namespace {

bool varies(const PlacedObject& object)
{
    return object.absentOn != Difficulties();
}

bool varies(const Team& team)
{
    return team.absentOn != Difficulties()
           || std::ranges::any_of(team.members,
                                  [](const TeamMember& each) { return each.easy || each.hard; });
}

bool varies(const Trigger& trigger)
{
    const auto* event = trigger.as<EventTrigger>();
    return trigger.absentOn != Difficulties() || (event && event->times != TimeScale());
}

// Each answers whether anything is left of it.

bool settleOn(Difficulty /*difficulty*/, PlacedObject& /*object*/)
{
    return true;
}

bool settleOn(Difficulty difficulty, Team& team)
{
    const bool hadMembers = !team.members.empty();
    std::erase_if(team.members, [&](const TeamMember& member) {
        return countOn(member, difficulty) == 0 && (member.easy || member.hard);
    });
    for (TeamMember& member : team.members)
        member = {member.type, countOn(member, difficulty)};
    return !hadMembers || !team.members.empty();
}

bool settleOn(Difficulty difficulty, Trigger& trigger)
{
    if (auto* event = std::get_if<EventTrigger>(&trigger.body)) {
        editTimes(trigger, [&, scale = std::exchange(event->times, {})](std::int64_t& time, int) {
            time = timeOn(time, scale, difficulty);
        });
    }
    return true;
}

template <class Row>
void settleRows(Table<Row>& rows, Difficulty difficulty, std::vector<ElementRef>& absent)
{
    for (const Row& row : Table<Row>(rows)) {
        if (!varies(row))
            continue;
        Row& settled = rows.edit(row.id);
        if (std::exchange(settled.absentOn, {}).has(difficulty) || !settleOn(difficulty, settled))
            absent.emplace_back(row.id);
    }
}

/// An objective that is about objects or teams, none of which is there, could never be decided.
void addObjectivesWithoutSubject(const Scenario& scenario, std::vector<ElementRef>& absent)
{
    const std::set<ElementRef> gone(absent.begin(), absent.end());
    std::map<TriggerId, bool> hasSubject;
    const auto tally = [&](const auto& rows) {
        for (const auto& row : rows) {
            if (const auto* tag = std::get_if<TriggerId>(&row.trigger))
                hasSubject[*tag] |= !gone.contains(row.id);
        }
    };
    tally(scenario.objects);
    tally(scenario.teams);
    for (const auto& [id, isLeft] : hasSubject) {
        const Trigger* trigger = scenario.triggers.find(id);
        if (!isLeft && trigger && trigger->objective() && !gone.contains(id))
            absent.emplace_back(id);
    }
}

Clause withoutTarget(Clause clause, TriggerKind kind)
{
    if (kind != TriggerKind::Event) {
        clause.enabled = false;
        return clause;
    }
    if (clause.is(EventCondition::ObjectiveDone))
        return {EventCondition::Elapsed, {Number{0}}};
    return {roleOf(clause.word) == Role::Condition ? Word(EventCondition::None)
                                                   : Word(EventAction::None)};
}

} // namespace

bool variesByDifficulty(const Scenario& scenario)
{
    const auto anyVaries = [](const auto& rows) {
        return std::ranges::any_of(rows, [](const auto& row) { return varies(row); });
    };
    return scenario.has(Feature::Design)
           && (anyVaries(scenario.triggers) || anyVaries(scenario.teams)
               || anyVaries(scenario.objects));
}

int countOn(const TeamMember& member, Difficulty difficulty)
{
    if (difficulty == Difficulty::Normal)
        return member.count;
    return (difficulty == Difficulty::Easy ? member.easy : member.hard).value_or(member.count);
}

std::int64_t timeOn(std::int64_t time, TimeScale scale, Difficulty difficulty)
{
    constexpr std::int64_t longest = 1'000'000'000;
    if (difficulty == Difficulty::Normal || time <= 0 || time > longest)
        return time;
    const int percent = difficulty == Difficulty::Easy ? scale.easy : scale.hard;
    return std::clamp<std::int64_t>((time * percent + 50) / 100, 1, longest);
}

void editTimes(Clause& clause, const std::function<void(std::int64_t&, int)>& visit)
{
    const Entry* entry = findEntry(clause.word);
    const size_t count = entry ? std::min(entry->parameters.size(), clause.arguments.size()) : 0;
    for (size_t position = 0; position < count; ++position) {
        const Parameter& parameter = entry->parameters[position];
        auto* time = std::get_if<Number>(&clause.arguments[position]);
        if (time && parameter.kind == ParameterKind::Time)
            visit(time->value, parameter.millisecondsPerUnit);
    }
}

void editTimes(Trigger& trigger, const std::function<void(std::int64_t&, int)>& visit)
{
    editClauses(trigger, [&](Clause& clause) { editTimes(clause, visit); });
    auto* event = std::get_if<EventTrigger>(&trigger.body);
    if (event && event->objective && event->objective->time > 0)
        visit(event->objective->time,
              findEntry(EventCondition::Elapsed)->parameters[0].millisecondsPerUnit);
}

void leaveOut(Scenario& scenario, const std::vector<ElementRef>& elements)
{
    if (elements.empty())
        return;
    const std::set<ElementRef> gone(elements.begin(), elements.end());
    const auto isGone = [&](const Argument& argument) { return gone.contains(targetOf(argument)); };
    editEveryRow(scenario.triggers, [&](Trigger& trigger) {
        editClauses(trigger, [&](Clause& clause) {
            if (std::ranges::any_of(clause.arguments, isGone))
                clause = withoutTarget(clause, trigger.kind());
        });
    });
    removeElements(scenario, elements);
}

Scenario withObjectiveMessages(Scenario scenario, const Rules& rules)
{
    for (const Trigger& trigger : Table<Trigger>(scenario.triggers)) {
        const Objective* objective = trigger.objective();
        if (!objective || scenario.has(Feature::StockMessagesOnly)
            || !checkMessage(objective->text))
            continue;
        const Text text{objective->text.bytes.trimmed()};
        if (std::ranges::count(scenario.messages, text, &Message::text) > 0)
            continue;
        // An export has left it beside the mission, under the number that the file shows.
        const auto exported = std::ranges::find_if(rules.messages, [&](const auto& line) {
            return line.second == text && !scenario.messages.contains({line.first});
        });
        if (exported != rules.messages.end())
            putInOrder(scenario.messages, Message{{exported->first}, text});
        else
            std::ignore = addMessage(scenario, rules, text); // Lowering says when it has none.
    }
    return scenario;
}

Scenario onDifficulty(const Scenario& scenario, const Rules& rules, Difficulty difficulty)
{
    if (!scenario.has(Feature::Design))
        return scenario;
    Scenario settled = withObjectiveMessages(scenario, rules);
    std::vector<ElementRef> absent;
    settleRows(settled.objects, difficulty, absent);
    settleRows(settled.teams, difficulty, absent);
    settleRows(settled.triggers, difficulty, absent);
    addObjectivesWithoutSubject(settled, absent);
    leaveOut(settled, absent);
    return settled;
}

} // namespace sortie
