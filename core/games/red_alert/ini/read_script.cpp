#include "core/games/red_alert/ini/reading.h"
#include "core/games/red_alert/ini/target_keys.h"
#include "core/model/tr.h"
#include "core/rules/figures.h"
#include "core/rules/vocabulary/event_words.h"

namespace sortie::red_alert {
namespace {

/// Walks along the fields of a line, and past its end.
class FieldCursor {
public:
    explicit FieldCursor(const QByteArrayList& fields) : m_fields(fields) {}

    QByteArray text() { return m_fields.value(m_next++); }
    int number(int missing = 0)
    {
        const QByteArray field = text();
        return field.isEmpty() ? missing : readDecimal(field);
    }
    int byte() { return number() & 0xFF; }
    HouseId house() { return {static_cast<std::int8_t>(number())}; }
    void skip(int count) { m_next += count; }

    [[nodiscard]] qsizetype left() const { return m_fields.size() - m_next; }

private:
    const QByteArrayList& m_fields;
    qsizetype m_next = 0;
};

/// What the file holds for a clause, whichever of it the word uses.
struct RawClause {
    Word word;
    Ref<TeamId> team{};
    Ref<TriggerId> trigger{};
    int data = 0;
};

template <class IdType>
Argument asArgument(const Ref<IdType>& ref)
{
    return std::visit([](const auto& held) { return Argument(held); }, ref);
}

/// The index that the file held. Ids count from 0 in file order.
template <class IdType>
Number asIndex(const Ref<IdType>& ref)
{
    if (const auto* unresolved = std::get_if<Unresolved>(&ref))
        return {readDecimal(unresolved->text.bytes)};
    const auto* id = std::get_if<IdType>(&ref);
    return {id ? id->value : -1};
}

Argument readArgument(const RawClause& raw, const Parameter& parameter, const Rules& rules)
{
    // The game's own editor left junk above the bytes that the game reads.
    const int lowByte = static_cast<std::int8_t>(raw.data);
    switch (parameter.kind) {
    case ParameterKind::Team:
        return asArgument(raw.team);
    case ParameterKind::Trigger:
        return asArgument(raw.trigger);
    case ParameterKind::House:
        return HouseId{lowByte};
    case ParameterKind::Type: {
        const ObjectType* type =
            lowByte < 0
                ? nullptr
                : rules.findType(parameter.typeKind.value_or(ObjectKind::Building), lowByte);
        return type ? Argument(type->name) : Number{lowByte};
    }
    case ParameterKind::Listed:
    case ParameterKind::Option:
        return Number{raw.word == Word(EventAction::PlaySound) ? static_cast<std::int16_t>(raw.data)
                                                               : lowByte};
    case ParameterKind::Waypoint:
        return raw.data == -1 ? Argument() : WaypointId{raw.data};
    case ParameterKind::Variable:
        return VariableId{raw.data};
    case ParameterKind::Cell:
        return cellNumbered(raw.data);
    default:
        return Number{raw.data};
    }
}

Clause readClause(const RawClause& raw, const Rules& rules)
{
    Clause clause{raw.word};
    if (const Entry* entry = findEntry(raw.word)) {
        for (const Parameter& parameter : entry->parameters)
            clause.arguments.push_back(readArgument(raw, parameter, rules));
        return clause;
    }
    if (!std::holds_alternative<TeamStep>(raw.word))
        clause.arguments.emplace_back(asIndex(raw.team));
    if (std::holds_alternative<EventAction>(raw.word))
        clause.arguments.emplace_back(asIndex(raw.trigger));
    clause.arguments.emplace_back(Number{raw.data});
    return clause;
}

Clause readEvent(const Reading& reading, FieldCursor& fields, int format)
{
    RawClause raw{static_cast<EventCondition>(fields.byte())};
    if (format == 0) {
        fields.skip(2);
        raw.team = reading.teamNamed(fields.text());
        raw.data = fields.number();
        fields.skip(1);
    } else if (format == 1) {
        raw.data = fields.number();
        if (raw.word == Word(EventCondition::TeamLeavesMap))
            raw.team = reading.teamAt(raw.data);
    } else {
        raw.team = reading.teamAt(fields.number(-1));
        raw.data = fields.number();
    }
    return readClause(raw, reading.rules);
}

Clause readAction(const Reading& reading, FieldCursor& fields, int format)
{
    RawClause raw{static_cast<EventAction>(fields.byte())};
    const bool byName = format < firstModernFormat;
    raw.team = byName ? reading.teamNamed(fields.text()) : reading.teamAt(fields.number(-1));
    raw.trigger =
        byName ? reading.triggerNamed(fields.text()) : reading.triggerAt(fields.number(-1));
    raw.data = fields.number(-1);
    const Clause action = readClause(raw, reading.rules);
    return asExtendedAction(action, reading.rules).value_or(action);
}

void readTeamHead(const Reading& reading, FieldCursor& fields, Team& team)
{
    team.house = fields.house();
    const int bits = reading.format < firstModernFormat ? 0 : fields.number();
    for (size_t bit = 0; bit < teamFlagBits.size(); ++bit)
        team.*teamFlagBits[bit] =
            (reading.format < firstModernFormat ? fields.number() : bits >> bit & 1) != 0;
    team.priority = fields.number();
    team.initial = fields.byte();
    team.max = fields.byte();
    if (const int origin = fields.number(-1); origin != -1)
        team.origin = WaypointId{origin};
    team.trigger = reading.triggerAt(fields.number(-1));
}

/// Answers whether the line held all that it declares.
bool readTeam(const Reading& reading, const QByteArrayList& line, Team& team)
{
    FieldCursor fields(line);
    readTeamHead(reading, fields, team);

    // A number where a type belongs is the count of steps, after a list that is too short.
    const auto typeFollows = [&] {
        bool isNumber = false;
        FieldCursor(fields).text().toInt(&isNumber);
        return fields.left() >= 2 && !isNumber;
    };
    int members = fields.number();
    for (; members > 0 && typeFollows(); --members) {
        TypeName type = reading.typeNamed(fields.text());
        team.members.push_back({std::move(type), fields.number()});
    }
    int steps = fields.number();
    for (; steps > 0 && fields.left() >= 2; --steps) {
        RawClause raw{static_cast<TeamStep>(fields.byte())};
        raw.data = fields.number();
        team.script.push_back(readClause(raw, reading.rules));
    }
    if (reading.format < firstModernFormat)
        team.trigger = reading.triggerAt(fields.number(-1));
    return members <= 0 && steps <= 0 && fields.left() >= 0;
}

} // namespace

Argument readPlainArgument(int number, const Parameter& parameter, const Rules& rules)
{
    return readArgument({.data = number}, parameter, rules);
}

EventTrigger readTriggerFields(const Reading& reading, const QByteArrayList& line, int format)
{
    FieldCursor fields(line);
    EventTrigger trigger;
    trigger.persistence = static_cast<Persistence>(fields.byte());
    trigger.owner = fields.house();
    trigger.mode = static_cast<EventMode>(fields.byte());
    trigger.bothActions = fields.byte() != 0;
    for (Clause& event : trigger.events)
        event = readEvent(reading, fields, format);
    for (Clause& action : trigger.actions)
        action = readAction(reading, fields, format);
    return trigger;
}

void readScript(Reading& reading)
{
    reading.nameScript();

    // The game counts a damaged line, so it stays in the list and later indices keep their meaning.
    TeamId team{0};
    for (const IniEntry* entry : reading.takeList("TeamTypes")) {
        if (!readTeam(reading, splitFields(entry->value, ",:"),
                      reading.scenario.teams.edit(team))) {
            reading.damaged("TeamTypes", *entry,
                            Tr::tr("The line of team %1 holds less than it declares, so the game "
                                   "crashes on loading.")
                                .arg(reading.shown(entry->key)),
                            team);
        }
        ++team.value;
    }

    const qsizetype needed = std::array{24, 16, 18, 18}[reading.format];
    TriggerId trigger{0};
    for (const IniEntry* entry : reading.takeList("Trigs")) {
        const QByteArrayList fields = splitFields(entry->value);
        EventTrigger body = readTriggerFields(reading, fields, reading.format);
        reading.scenario.triggers.edit(trigger).body = std::move(body);
        if (fields.size() < needed) {
            reading.damaged("Trigs", *entry,
                            Tr::tr("The line of trigger %1 has %2 of its %3 fields, so the game "
                                   "crashes on loading.")
                                .arg(reading.shown(entry->key), QString::number(fields.size()),
                                     QString::number(needed)),
                            trigger);
        }
        ++trigger.value;
    }
}

} // namespace sortie::red_alert
