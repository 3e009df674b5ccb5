#include "core/formats/yaml/annotations.h"
#include "core/formats/yaml/parts.h"

#include <QRegularExpression>

namespace sortie::yaml {
namespace {

// In the order of EventMode, after FirstOnly.
constexpr std::array joiningKeys{"all", "any", "linked"};

/// Fills the slots from a list of one or two, and answers how many it had.
int mapSlots(Value value, std::array<Clause, 2>& both, int inUse, Role role)
{
    Clauses listed(both.begin(), both.begin() + inUse);
    mapList(value, listed, [&](Value item, Clause& clause) { mapClause(item, clause, role); });
    if (listed.size() > both.size())
        value.fail(Tr::tr("An event trigger has room for two events and two actions."));
    std::ranges::copy(listed, both.begin());
    return static_cast<int>(listed.size());
}

void mapWhen(Value value, EventTrigger& trigger)
{
    if (value.refersToSchema("when"))
        return;
    if (!value.reading()) {
        const auto joining = static_cast<size_t>(trigger.mode) - 1;
        if (trigger.mode == EventMode::FirstOnly)
            mapClause(value, trigger.events[0], Role::Condition);
        else
            mapSlots(value.addEntry(joiningKeys[joining < joiningKeys.size() ? joining : 0]),
                     trigger.events, 2, Role::Condition);
        return;
    }
    const auto& entries = value.in->children;
    for (size_t joining = 0; entries.size() == 1 && joining < joiningKeys.size(); ++joining) {
        if (sameName(entries[0].key, joiningKeys[joining])
            && entries[0].kind == YamlNode::Kind::List) {
            if (mapSlots(value.at(entries[0]), trigger.events, 0, Role::Condition) == 2)
                trigger.mode = static_cast<EventMode>(joining + 1);
            return;
        }
    }
    mapClause(value, trigger.events[0], Role::Condition);
}

void describe(Fields& fields, EventTrigger& trigger)
{
    static const EventTrigger blank;
    fields.optional("owner", trigger.owner);
    if (const auto place = fields.open("repeat", true))
        mapEnum(*place, trigger.persistence, {"once", "after-all", "always"});
    fields.required("when", trigger, mapWhen);
    const bool oddMode = trigger.mode < EventMode::FirstOnly || trigger.mode > EventMode::Linked;
    if (const auto place = fields.open("mode", oddMode))
        mapEnum(*place, trigger.mode, {"first-only", "all", "any", "linked"});

    fields.required("do", trigger, [](Value value, EventTrigger& event) {
        const int listed = mapSlots(value, event.actions, event.actionsInUse(), Role::Action);
        if (value.reading())
            event.bothActions = listed == 2;
    });
    if (const auto place =
            fields.open("both-actions", !trigger.bothActions && trigger.actionsInUse() == 2))
        map(*place, trigger.bothActions);

    // The game still sees what a switched-off slot holds.
    if (const auto place = fields.open("unused-event", trigger.eventsInUse() == 1
                                                           && trigger.events[1] != blank.events[1]))
        mapClause(*place, trigger.events[1], Role::Condition);
    if (const auto place = fields.open(
            "unused-action", trigger.actionsInUse() == 1 && trigger.actions[1] != blank.actions[1]))
        mapClause(*place, trigger.actions[1], Role::Action);

    fields.optional("floor", trigger.floor, fields.value().context.firstFloor);
    fields.optional("cells", trigger.cells, {}, [](Value value, std::vector<Cell>& cells) {
        value.setLayout(YamlNode::Layout::OneLine);
        map(value, cells);
    });
}

void describe(Fields& fields, ScanTrigger& trigger)
{
    fields.optional("owners", trigger.owners, {}, mapOwners);
    fields.optional("flags", trigger.flags, 0, mapBounded<0, UINT32_MAX>);
    fields.optional("if", trigger.conditions, {}, mapConditions);
    fields.optional("do", trigger.actions, {}, mapActions);
    fields.optional("comments", trigger.comments, {}, mapComments);
    fields.optional("spare", trigger.spare, {}, mapSpare);
}

void mapKind(Value value, Trigger& trigger)
{
    TriggerKind kind = trigger.kind();
    mapEnum(value, kind, {"event", "scan", "region", "tile"});
    if (!value.reading())
        return;
    const Rules& rules = *value.context.rules;
    if (kind > TriggerKind::Tile)
        value.fail(Tr::tr("The ruleset %1 has no such kind of trigger.").arg(rules.key));
    using Body = decltype(Trigger::body);
    trigger.body =
        std::array<Body, 4>{EventTrigger{}, ScanTrigger{}, RegionTrigger{}, TileTriggerData{}}.at(
            static_cast<size_t>(kind));
}

} // namespace

void map(Value value, Trigger& trigger)
{
    value.setLayout(YamlNode::Layout::Block);
    mapRecord(value, trigger, [&](auto& field) {
        field("name", &Trigger::name, mapName);
        field.required("kind", trigger, mapKind);
        field("enabled", &Trigger::enabled);
        field("folder", &Trigger::folder, mapNote);
        field("note", &Trigger::note, mapNote);
        field("colour", &Trigger::colour);
        std::visit([&](auto& body) { describe(field, body); }, trigger.body);
    });
}

/// `2TNK x3`.
static void map(Value value, TeamMember& member)
{
    static const QRegularExpression counted(R"(^(.*\S) +[xX×] ?(-?\d{1,10})$)");
    if (!value.reading())
        return value.putText((member.type.key + " x" + QString::number(member.count)).toUtf8());
    YamlNode type = *value.in;
    if (const auto match = counted.match(QString::fromUtf8(value.scalar())); match.hasMatch()) {
        type.text = match.captured(1).toUtf8();
        member.count = match.captured(2).toInt();
    }
    map(value.at(type), member.type);
}

void map(Value value, Team& team)
{
    value.setLayout(YamlNode::Layout::Block);
    mapRecord(value, team, [&](auto& field) {
        field("name", &Team::name, mapName);
        field.required("house", team.house);
        field("note", &Team::note, mapNote);
        field("avoids-threats", &Team::avoidsThreats);
        field("suicide", &Team::suicide);
        field("autocreate", &Team::autocreate);
        field("prebuild", &Team::prebuild);
        field("reinforceable", &Team::reinforceable);
        field("priority", &Team::priority);
        field("initial", &Team::initial);
        field("max", &Team::max);
        field("origin", &Team::origin);
        field("trigger", &Team::trigger);
        field("members", &Team::members);
        field("script", &Team::script, mapClauses<Role::Step>);
    });
}

void map(Value value, Variable& variable)
{
    value.setLayout(YamlNode::Layout::OneLine);
    mapRecord(value, variable, [&](auto& field) {
        mapNumber(field, variable.id.value + value.context.rules->terms.firstVariable, true);
        field("name", &Variable::name, mapName);
        field("initial", &Variable::initial);
    });
}

} // namespace sortie::yaml
