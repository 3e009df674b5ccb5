#include "core/formats/yaml/annotations.h"
#include "core/formats/yaml/parts.h"
#include "core/rules/scan/counters.h"
#include "core/rules/vocabulary/event_words.h"

#include <QRegularExpression>

namespace sortie::yaml {
namespace {

// In the order of EventMode, after FirstOnly.
constexpr std::array joiningKeys{"all", "any", "linked"};

void needDesign(Value value)
{
    if (value.reading() && !value.context.rules->has(Feature::Design))
        value.fail(Tr::tr("The ruleset %1 has no objectives, and nothing that differs by "
                          "difficulty.")
                       .arg(value.context.rules->key));
}

Clauses mapSlots(Value value, Clauses listed, Role role)
{
    mapList(value, listed, [&](Value item, Clause& clause) { mapClause(item, clause, role); });
    if (value.reading() && listed.size() > 2 && !value.context.rules->has(Feature::Design))
        value.fail(Tr::tr("An event trigger has room for two events and two actions."));
    return listed;
}

void mapObjective(Value value, std::optional<Objective>& held)
{
    needDesign(value);
    Objective& objective = held ? *held : held.emplace();
    value.setLayout(YamlNode::Layout::Block);
    mapRecord(value, objective, [&](auto& field) {
        field.required("task", objective.kind, [](Value place, ObjectiveKind& kind) {
            mapEnum(place, kind, {"destroy", "capture", "protect", "reach", "escort", "survive"});
            if (kind > ObjectiveKind::Survive)
                place.fail(Tr::tr("There is no such kind of objective."));
        });
        field("required", &Objective::required);
        field("text", &Objective::text);
        field("house", &Objective::house);
        field("time", &Objective::time, [](Value place, std::int64_t& units) {
            mapTime(place, units,
                    findEntry(EventCondition::Elapsed)->parameters[0].millisecondsPerUnit);
        });
        field("on-failure", &Objective::failure, mapActions);
    });
}

void mapTimeScale(Value value, TimeScale& scale)
{
    needDesign(value);
    value.setLayout(YamlNode::Layout::OneLine);
    mapRecord(value, scale, [](auto& field) {
        field("easy", &TimeScale::easy, mapBounded<1, 10'000>);
        field("hard", &TimeScale::hard, mapBounded<1, 10'000>);
    });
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
                     trigger.allEvents(), Role::Condition);
        return;
    }
    const auto& entries = value.in->children;
    for (size_t joining = 0; entries.size() == 1 && joining < joiningKeys.size(); ++joining) {
        if (sameName(entries[0].key, joiningKeys[joining])
            && entries[0].kind == YamlNode::Kind::List) {
            trigger.mode = static_cast<EventMode>(joining + 1);
            trigger.setEvents(mapSlots(value.at(entries[0]), {}, Role::Condition));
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
    fields.optional("objective", trigger.objective, {}, mapObjective);
    const bool appearsAtOnce = trigger.objective && trigger.allEvents() == blank.allEvents();
    if (const auto place = fields.open("when", !appearsAtOnce))
        mapWhen(*place, trigger);
    else if (!trigger.objective)
        fields.missing("when");
    const bool oddMode = trigger.mode < EventMode::FirstOnly || trigger.mode > EventMode::Linked;
    if (const auto place = fields.open("mode", oddMode))
        mapEnum(*place, trigger.mode, {"first-only", "all", "any", "linked"});

    const bool doesNothing = trigger.objective && trigger.allActions() == blank.allActions();
    if (const auto place = fields.open("do", !doesNothing)) {
        const Clauses listed = mapSlots(*place, trigger.allActions(), Role::Action);
        if (place->reading())
            trigger.setActions(listed);
    } else if (!trigger.objective) {
        fields.missing("do");
    }
    fields.optional("time-percent", trigger.times, {}, mapTimeScale);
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

void mapOnlyOn(Value value, Difficulties& absentOn)
{
    needDesign(value);
    std::vector<Difficulty> present;
    std::ranges::copy_if(allDifficulties, std::back_inserter(present),
                         [&](Difficulty each) { return !absentOn.has(each); });
    value.setLayout(YamlNode::Layout::OneLine);
    mapList(value, present, [](Value item, Difficulty& each) {
        mapEnum(item, each, difficultyWords);
        if (each > Difficulty::Hard)
            item.fail(Tr::tr("A difficulty is easy, normal or hard."));
    });
    for (const Difficulty each : allDifficulties)
        absentOn.set(each, std::ranges::count(present, each) == 0);
}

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
        field("only-on", &Trigger::absentOn, mapOnlyOn);
        std::visit([&](auto& body) { describe(field, body); }, trigger.body);
    });
}

/// `2TNK x3`, or with the counts for easy, normal and hard, `2TNK x2/3/5`.
static void map(Value value, TeamMember& member)
{
    static const QRegularExpression counted(
        R"(^(.*\S) +[xX×] ?(?:(-?\d{1,10})|(\d{1,9})/(\d{1,9})/(\d{1,9}))$)");
    if (!value.reading()) {
        QString counts = QString::number(member.count);
        if (member.easy || member.hard)
            counts = QString("%1/%2/%3")
                         .arg(member.easy.value_or(member.count))
                         .arg(member.count)
                         .arg(member.hard.value_or(member.count));
        return value.putText((member.type.key + " x" + counts).toUtf8());
    }
    YamlNode type = *value.in;
    if (const auto match = counted.match(QString::fromUtf8(value.scalar())); match.hasMatch()) {
        type.text = match.captured(1).toUtf8();
        member.count = match.captured(match.hasCaptured(2) ? 2 : 4).toInt();
        for (const auto& [group, count] : {std::pair(3, &member.easy), {5, &member.hard}}) {
            if (match.hasCaptured(group) && match.captured(group).toInt() != member.count) {
                needDesign(value);
                *count = match.captured(group).toInt();
            }
        }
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
        field("only-on", &Team::absentOn, mapOnlyOn);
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
        // A number, or a unit and a player, only spell the id, which the table has read already.
        const Rules& rules = *value.context.rules;
        const std::optional<DeathCounter> counter = counterOf(rules, variable.id);
        TypeName unit = counter ? rules.findType(counter->unit)->name : TypeName();
        HouseId player = counter ? counter->player.value_or(noHouse) : noHouse;
        mapNumber(field, variable.id.value + rules.terms.firstVariable, !counter);
        field("name", &Variable::name, mapName);
        field.optional("deaths", unit);
        field.optional("player", player, noHouse);
        field("initial", &Variable::initial);
    });
}

} // namespace sortie::yaml
