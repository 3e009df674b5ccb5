#include "core/games/red_alert/ini/layout.h"
#include "core/games/red_alert/targets/extended_actions.h"
#include "core/model/overloaded.h"
#include "core/rules/vocabulary/event_words.h"

namespace sortie::red_alert {
namespace {

// A clause's fields mean what its code says, and a code has 8 bits.
enum Meaning : int { WordCode = 256, MemberType, MemberCount, Head };

Field numberField(std::int64_t value, int meaning, char separator = ',')
{
    return {QByteArray::number(static_cast<int>(value)), meaning, separator};
}

/// For an Argument or a Ref. `rows` is the length of the list that it refers to, if any.
template <class Variant>
std::int64_t numberFor(const Writing& writing, const Variant& value, int rows)
{
    return std::visit(Overloaded{
                          [](Number number) -> std::int64_t { return number.value; },
                          [](HouseId id) -> std::int64_t { return id.value; },
                          [](WaypointId id) -> std::int64_t { return id.value; },
                          [](VariableId id) -> std::int64_t { return id.value; },
                          [](Cell cell) -> std::int64_t { return numberOfCell(cell); },
                          [&](TeamId id) -> std::int64_t { return writing.indexOf(id); },
                          [&](TriggerId id) -> std::int64_t { return writing.indexOf(id); },
                          [&](const TypeName& name) -> std::int64_t {
                              const ObjectType* type = writing.rules.findType(name);
                              return type ? type->code : -1;
                          },
                          [&](const Unresolved& unresolved) -> std::int64_t {
                              bool isIndex = false;
                              const int index = unresolved.text.bytes.toInt(&isIndex);
                              // It must not come to mean a row that was added since.
                              return !isIndex ? -1 : index < 0 ? index : std::max(index, rows);
                          },
                          [](const auto&) -> std::int64_t { return -1; },
                      },
                      value);
}

/// The code, then the team for all but steps, the trigger for actions, and the data.
void addClause(const Writing& writing, const Clause& clause, Role role, std::vector<Field>& fields)
{
    const int code = isRedAlertWord(clause.word) ? fileCodeOf(clause.word) : 0;
    std::vector<std::int64_t> numbers(role == Role::Step ? 1 : role == Role::Action ? 3 : 2, -1);
    if (role != Role::Action)
        numbers.back() = 0;

    const Entry* entry = findEntry(clause.word);
    for (size_t position = 0; position < std::min(clause.arguments.size(), numbers.size());
         ++position) {
        size_t slot = position;
        int rows = 0;
        if (entry && position < entry->parameters.size() && !isExtendedAction(clause.word)) {
            const ParameterKind kind = entry->parameters[position].kind;
            rows = kind == ParameterKind::Team ? writing.scenario.teams.size()
                                               : writing.triggerCount();
            slot = kind == ParameterKind::Team      ? 0
                   : kind == ParameterKind::Trigger ? numbers.size() / 2
                                                    : numbers.size() - 1;
        }
        numbers[slot] = numberFor(writing, clause.arguments[position], rows);
    }
    fields.push_back(numberField(code, WordCode));
    for (const std::int64_t number : numbers)
        fields.push_back(numberField(number, code & 0xFF, role == Role::Step ? ':' : ','));
}

void addHead(std::initializer_list<std::int64_t> numbers, std::vector<Field>& fields)
{
    for (const std::int64_t number : numbers)
        fields.push_back(numberField(number, Head + static_cast<int>(fields.size())));
}

std::vector<Field> teamFields(const Writing& writing, const Team& team)
{
    int flags = 0;
    for (size_t bit = 0; bit < teamFlagBits.size(); ++bit)
        flags |= team.*teamFlagBits[bit] ? 1 << bit : 0;

    std::vector<Field> fields;
    addHead({team.house.value, flags, team.priority, team.initial, team.max,
             team.origin ? team.origin->value : -1,
             numberFor(writing, team.trigger, writing.triggerCount()), std::ssize(team.members)},
            fields);
    for (const TeamMember& member : team.members) {
        const QByteArray type =
            keyText(member.type.key.toLatin1()).replace(',', '_').replace(':', '_');
        fields.push_back({type, MemberType});
        fields.push_back(numberField(member.count, MemberCount, ':'));
    }
    fields.push_back(numberField(std::ssize(team.script), MemberCount));
    for (const Clause& step : team.script)
        addClause(writing, step, Role::Step, fields);
    return fields;
}

} // namespace

std::vector<Field> triggerFields(const Writing& writing, const EventTrigger& trigger)
{
    std::vector<Field> fields;
    addHead({static_cast<int>(trigger.persistence), trigger.owner.value,
             static_cast<int>(trigger.mode), trigger.bothActions ? 1 : 0},
            fields);
    for (const Clause& event : trigger.events)
        addClause(writing, event, Role::Condition, fields);
    for (const Clause& action : trigger.actions)
        addClause(writing, action, Role::Action, fields);
    return fields;
}

SectionLayout layOutTeams(const Writing& writing)
{
    SectionLayout section{"TeamTypes", Pairing::ByElement};
    for (const Team& team : writing.scenario.teams)
        section.rows.push_back({writing.keyOf(team.id), teamFields(writing, team), team.id});
    return section;
}

SectionLayout layOutTriggers(const Writing& writing)
{
    SectionLayout section{"Trigs", Pairing::ByElement};
    // A disabled trigger keeps its place and its attachments, as one that does nothing.
    const EventTrigger idle;
    for (const Trigger* trigger : writing.triggers) {
        const EventTrigger& logic = trigger->enabled ? *trigger->as<EventTrigger>() : idle;
        section.rows.push_back(
            {writing.keyOf(trigger->id), triggerFields(writing, logic), trigger->id});
    }
    return section;
}

} // namespace sortie::red_alert
