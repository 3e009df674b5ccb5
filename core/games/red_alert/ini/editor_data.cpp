#include "core/games/red_alert/ini/editor_data.h"

#include "core/games/red_alert/ini/reading.h"
#include "core/games/red_alert/ini/target_keys.h"
#include "core/games/red_alert/red_alert.h"
#include "core/model/overloaded.h"
#include "core/model/references.h"
#include "core/rules/figures.h"

#include <algorithm>

// A record is `kind/which/field/value`, each part escaped as in a web form. A line that starts with
// `&` continues the one before.

namespace sortie::red_alert {
namespace {

constexpr const char* remainderKind = "more";
constexpr const char* designKind = "design";

struct EditorRecord {
    QByteArray kind;
    QByteArray which;
    QByteArray field;
    QByteArray value;
};

std::vector<EditorRecord> editorRecordsIn(const Ini& ini)
{
    const IniSection* section = ini.find(editorSectionName);
    if (!section)
        return {};
    std::vector<EditorRecord> records;
    for (QByteArray& text : section->joined("\n").replace("\n&", "").split('\n')) {
        const QByteArrayList parts = text.replace('+', ' ').split('/');
        const auto part = [&](int at) { return QByteArray::fromPercentEncoding(parts.value(at)); };
        records.push_back({part(0), part(1), part(2), part(3)});
    }
    return records;
}

class EditorDataWriter {
public:
    explicit EditorDataWriter(const Writing& writing) : m_writing(writing) {}

    void add(const EditorRecord& record)
    {
        constexpr qsizetype lineWidth = 100;
        QByteArrayList parts{record.kind, record.which, record.field, record.value};
        const bool isYaml = record.kind == remainderKind || record.kind == designKind;
        for (QByteArray& part : parts)
            part = part.toPercentEncoding(isYaml ? " ,:{}[]\"" : " ,:!?'()@").replace(' ', '+');
        const QByteArray text = parts.join('/');
        for (qsizetype at = 0; at < text.size(); at += lineWidth)
            lines.append((at == 0 ? "" : "&") + text.mid(at, lineWidth));
    }

    void add(const ElementRef& subject, const char* field, const QByteArray& value)
    {
        const auto numbered = [&](const char* kind, int number) {
            add({kind, QByteArray::number(number), field, value});
        };
        std::visit(Overloaded{
                       [&](std::monostate) {
                           add({"scenario", {}, field, value});
                       },
                       [&](TriggerId id) {
                           add({"trigger", m_writing.keyOf(id), field, value});
                       },
                       [&](TeamId id) {
                           add({"team", m_writing.keyOf(id), field, value});
                       },
                       [&](ObjectId id) { numbered("object", m_writing.indexOf(id)); },
                       [&](WaypointId id) { numbered("waypoint", id.value); },
                       [&](VariableId id) { numbered("global", id.value); },
                       [&](HouseId id) { numbered("house", id.value); },
                       [&](Cell cell) { numbered("cell", numberOfCell(cell)); },
                       [](const auto&) {},
                   },
                   subject);
    }

    /// Adds a text unless the game's part of the file already gives it.
    void addText(const ElementRef& subject, const char* field, const Text& text,
                 const QByteArray& given = {})
    {
        const Scenario& scenario = m_writing.scenario;
        const Result<Text> encoded = text.isUnicode ? scenario.typed(scenario.shown(text)) : text;
        if (encoded && encoded->bytes != given)
            add(subject, field, encoded->bytes);
    }

    void addTrigger(const Trigger& trigger)
    {
        addText(trigger.id, "name", trigger.name, m_writing.keyOf(trigger.id));
        addText(trigger.id, "folder", trigger.folder);
        addText(trigger.id, "note", trigger.note);
        if (trigger.colour)
            add(trigger.id, "colour", QByteArray::number(trigger.colour->rgb, 16));
        if (!trigger.enabled) {
            const Row logic{{}, triggerFields(m_writing, *trigger.as<EventTrigger>())};
            add(trigger.id, "disabled", logic.value());
        }
    }

    QByteArrayList lines;

private:
    const Writing& m_writing;
};

class EditorDataReader {
public:
    explicit EditorDataReader(Reading& reading) : m_reading(reading), m_scenario(reading.scenario)
    {
    }

    void apply(const EditorRecord& record)
    {
        if (record.kind == "message")
            return putInOrder(m_scenario.messages, {{readDecimal(record.which)}, {record.value}});
        const std::optional<ElementRef> subject = subjectOf(record);
        if (!subject)
            return;
        if (record.field == "silence")
            return m_scenario.silenced.push_back({record.value, *subject});
        if (const auto* global = std::get_if<VariableId>(&*subject))
            return putInOrder(m_scenario.variables, {*global, {record.value}});
        if (!exists(m_scenario, *subject))
            return;
        std::visit(Overloaded{
                       [&](std::monostate) { applyToScenario(record); },
                       [&](TriggerId id) { applyToTrigger(record, m_scenario.triggers.edit(id)); },
                       [&](TeamId id) {
                           Team& team = m_scenario.teams.edit(id);
                           if (record.field == "name")
                               team.name = {record.value};
                           else
                               team.note = noteOf(record);
                       },
                       [&](ObjectId id) { m_scenario.objects.edit(id).name = {record.value}; },
                       [&](WaypointId id) { m_scenario.waypoints.edit(id).name = {record.value}; },
                       [](const auto&) {},
                   },
                   *subject);
    }

private:
    template <class IdType>
    static std::optional<ElementRef> resolved(const Ref<IdType>& ref)
    {
        const auto* id = std::get_if<IdType>(&ref);
        return id ? std::optional<ElementRef>(*id) : std::nullopt;
    }

    [[nodiscard]] std::optional<ElementRef> subjectOf(const EditorRecord& record) const
    {
        const int number = readDecimal(record.which);
        const std::map<QByteArray, ElementRef> numbered{
            {"scenario", {}},
            {"object", ObjectId{number}},
            {"waypoint", WaypointId{number}},
            {"global", VariableId{number}},
            {"house", HouseId{number}},
            {"cell", cellNumbered(number)},
        };
        if (const auto found = numbered.find(record.kind); found != numbered.end())
            return found->second;
        const QByteArray name = record.which.left(maxNameBytes);
        if (record.kind == "trigger")
            return resolved(m_reading.triggerNamed(name));
        return record.kind == "team" ? resolved(m_reading.teamNamed(name)) : std::nullopt;
    }

    [[nodiscard]] Text noteOf(const EditorRecord& record) const
    {
        return Text::note(m_scenario.shown({record.value}));
    }

    void applyToScenario(const EditorRecord& record)
    {
        const QByteArray& value = record.value;
        MissionSettings& settings = m_scenario.settings;
        // An exact text counts only while nobody has edited the game's copy of it.
        if (record.field == "name" && valueText(value) == m_scenario.name.bytes)
            m_scenario.name = {value};
        else if (record.field == "briefing"
                 && briefingLines({value}).join(' ') == m_scenario.briefing.bytes)
            m_scenario.briefing = {value};
        else if (record.field == "encoding" && Encoding{value}.isKnown())
            m_scenario.encoding = {value};
        else if (record.field == "number")
            settings.number = readDecimal(value);
        else if (record.field == "multiplayer")
            settings.multiplayer = readBoolean(value).value_or(false);
        else if (record.field == "aftermath")
            settings.aftermath = readBoolean(value).value_or(false);
    }

    void applyToTrigger(const EditorRecord& record, Trigger& trigger)
    {
        if (record.field == "name") {
            trigger.name = {record.value};
        } else if (record.field == "folder") {
            trigger.folder = noteOf(record);
        } else if (record.field == "note") {
            trigger.note = noteOf(record);
        } else if (record.field == "colour") {
            trigger.colour = Colour{record.value.toUInt(nullptr, 16) & 0xFFFFFF};
        } else if (record.field == "disabled") {
            EventTrigger logic =
                readTriggerFields(m_reading, splitFields(record.value), currentIniFormat);
            logic.cells = trigger.as<EventTrigger>()->cells;
            trigger.body = std::move(logic);
            trigger.enabled = false;
        }
    }

    Reading& m_reading;
    Scenario& m_scenario;
};

} // namespace

Remainders readEditorData(Reading& reading, NameFacts facts)
{
    MissionSettings& settings = reading.scenario.settings;
    settings.number = facts.number;
    settings.multiplayer = facts.multiplayer;
    settings.aftermath = impliesAftermath(reading.scenario, reading.rules, facts,
                                          reading.ini.find("Digest") != nullptr);
    EditorDataReader reader(reading);
    Remainders remainders;
    for (const EditorRecord& record : editorRecordsIn(reading.ini)) {
        if (record.kind == remainderKind)
            remainders.plain += record.value + '\n';
        else if (record.kind == designKind)
            remainders.design += record.value + '\n';
        else
            reader.apply(record);
    }
    return remainders;
}

SectionLayout layOutEditorData(const Writing& writing, NameFacts facts, bool hasDigest,
                               bool statesTarget, const Remainders& remainders)
{
    const Scenario& scenario = writing.scenario;
    const MissionSettings& settings = scenario.settings;
    EditorDataWriter writer(writing);
    if (statesTarget)
        writer.add({}, "target", writing.rules.target.key.toUtf8());
    writer.addText({}, "encoding", {scenario.encoding.name}, writing.rules.encoding.name);
    if (settings.number != facts.number)
        writer.add({}, "number", QByteArray::number(settings.number));
    if (settings.multiplayer != facts.multiplayer)
        writer.add({}, "multiplayer", yesOrNo(settings.multiplayer));
    if (settings.aftermath != impliesAftermath(scenario, writing.rules, facts, hasDigest))
        writer.add({}, "aftermath", yesOrNo(settings.aftermath));
    writer.addText({}, "name", scenario.name, valueText(scenario.name.bytes));
    if (!hasRemasteredKeys(scenario))
        writer.addText({}, "briefing", scenario.briefing,
                       briefingLines(scenario.briefing).join(' '));

    for (const Variable& global : scenario.variables)
        writer.add(global.id, "name", global.name.bytes);
    for (const Waypoint& waypoint : scenario.waypoints)
        writer.addText(waypoint.id, "name", waypoint.name);
    for (const Message& message : scenario.messages) {
        if (!scenario.has(Feature::MessagesInMap))
            writer.add(
                {"message", QByteArray::number(message.id.value), "text", message.text.bytes});
    }
    for (const Trigger* trigger : writing.triggers)
        writer.addTrigger(*trigger);
    for (const Team& team : scenario.teams) {
        writer.addText(team.id, "name", team.name, writing.keyOf(team.id));
        writer.addText(team.id, "note", team.note);
    }
    for (const PlacedObject* object : writing.objects)
        writer.addText(object->id, "name", object->name);
    for (const Silence& silence : scenario.silenced)
        writer.add(silence.subject, "silence", silence.rule);
    for (const QByteArray& line : splitFields(remainders.plain, "\n"))
        writer.add({remainderKind, {}, {}, line});
    for (const QByteArray& line : splitFields(remainders.design, "\n"))
        writer.add({designKind, {}, {}, line});

    SectionLayout section{editorSectionName, Pairing::ByPosition};
    section.addNumbered(writer.lines);
    return section;
}

std::optional<RulesetRef> statedTarget(const Ini& ini)
{
    for (const EditorRecord& record : editorRecordsIn(ini)) {
        if (record.kind != "scenario" || record.field != "target")
            continue;
        if (const auto target = findTarget(redAlertRuleset(), QString::fromUtf8(record.value)))
            return *target;
    }
    return std::nullopt;
}

bool statesSetting(const Ini& ini, const QByteArray& field)
{
    return std::ranges::any_of(editorRecordsIn(ini), [&](const EditorRecord& record) {
        return record.kind == "scenario" && record.field == field;
    });
}

} // namespace sortie::red_alert
