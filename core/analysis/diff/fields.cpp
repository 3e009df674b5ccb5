#include "core/analysis/diff/fields.h"

#include "core/formats/yaml/parts.h"
#include "core/rules/vocabulary/event_words.h"

#include <QLocale>
#include <QScopedValueRollback>

namespace sortie {
namespace {

/// No floor is the first, so that each thing's floor is spelt.
constexpr FloorId unsaidFloor{-1};

YamlNode takeEntry(YamlNode& map, QByteArrayView key)
{
    const auto found = std::ranges::find_if(
        map.children, [&](const YamlNode& entry) { return sameName(entry.key, key); });
    if (found == map.children.end())
        return {};
    YamlNode entry = std::move(*found);
    map.children.erase(found);
    return entry;
}

/// The place of a key, emptied.
yaml::Value respelt(yaml::Value map, const QByteArray& key)
{
    for (YamlNode& entry : map.out->children) {
        if (entry.key == key)
            return {map.context, nullptr, &(entry = YamlNode{.key = key})};
    }
    return map.addEntry(key);
}

void putWords(yaml::Value map, const QByteArray& key, const QString& words)
{
    respelt(map, key).put(words.toUtf8());
}

/// For a key that is left out at a default which has a name.
template <class Field>
void spellAlways(yaml::Value value, const QByteArray& key, Field field)
{
    map(respelt(value, key), field);
}

/// Makes a list of a key that holds one clause.
void listClause(YamlNode& map, QByteArrayView key)
{
    for (YamlNode& entry : map.children) {
        if (sameName(entry.key, key)) {
            YamlNode clause =
                std::exchange(entry, {.kind = YamlNode::Kind::List, .key = entry.key});
            clause.key.clear();
            entry.children.push_back(std::move(clause));
        }
    }
}

// Spelling a part.

template <class Part>
void spellPart(yaml::Value value, Part part)
{
    map(value, part);
}

void spellPart(yaml::Value value, const HouseSettings& house)
{
    Table<HouseSettings> houses;
    houses.put(house);
    YamlNode list;
    yaml::mapHouses({value.context, nullptr, &list}, houses);
    *value.out = list.children.at(0);
}

void spellPart(yaml::Value value, Floor floor)
{
    floor.width = floor.height = 1;
    for (const Layer& layer : Table<Layer>(floor.layers))
        floor.layers.edit(layer.id).tiles = TileGrid(1, 1);
    map(value, floor);
}

// Rewording it.

template <class Part>
void rewordPart(yaml::Value, const Part&, const Sentences&)
{
}

void rewordPart(yaml::Value value, const EventTrigger& trigger, const Sentences&)
{
    const QStringList modes{Tr::tr("No second event"), Tr::tr("And"), Tr::tr("Or"),
                            Tr::tr("Linked")};
    const int mode = static_cast<int>(trigger.mode);
    takeEntry(*value.out, "mode");
    putWords(value, "combine", modes.value(mode, QString::number(mode)));
    spellAlways(value, "owner", trigger.owner);
    Clauses events = trigger.allEvents();
    yaml::mapConditions(respelt(value, "when"), events);
    listClause(*value.out, "unused-event");
    listClause(*value.out, "unused-action");
}

void rewordPart(yaml::Value value, const RegionTrigger& trigger, const Sentences&)
{
    spellAlways(value, "repeat", trigger.repeats);
    listClause(*value.out, "when");
}

void rewordPart(yaml::Value value, const Trigger& trigger, const Sentences& sentences)
{
    std::visit([&](const auto& body) { rewordPart(value, body, sentences); }, trigger.body);
}

void rewordPart(yaml::Value value, const PlacedObject& object, const Sentences& sentences)
{
    // In cells, with a fraction only off their centres.
    const auto axis = [](int position) {
        return QString::number((position - cellSpan / 2.0) / cellSpan, 'f',
                               QLocale::FloatingPointShortest);
    };
    for (const char* key : {"at", "spot", "position"})
        takeEntry(*value.out, key);
    putWords(value, "place", axis(object.position.x) + ',' + axis(object.position.y));
    putWords(
        value, "order",
        sentences.argument({.options = orderOptions()}, Number{static_cast<int>(object.order)}));
    spellAlways(value, "house", object.house);
}

void rewordPart(yaml::Value value, const Waypoint&, const Sentences&)
{
    YamlNode place = takeEntry(*value.out, "at");
    place.key = "place";
    value.out->children.push_back(std::move(place));
}

void rewordPart(yaml::Value value, const HouseSettings& house, const Sentences&)
{
    const QStringList edges{Tr::tr("North"), Tr::tr("East"), Tr::tr("South"), Tr::tr("West"),
                            Tr::tr("Air")};
    const int edge = static_cast<int>(house.edge);
    putWords(value, "edge", edges.value(edge, QString::number(edge)));
}

void rewordPart(yaml::Value value, const Floor& floor, const Sentences&)
{
    const CellRect& bounds = floor.bounds;
    putWords(value, "size", QString("%1×%2").arg(floor.width).arg(floor.height));
    putWords(
        value, "bounds",
        Tr::tr("%1×%2 at %3,%4").arg(bounds.width).arg(bounds.height).arg(bounds.x).arg(bounds.y));
}

/// Each setting under `[section] key`, since the order of a game's file means nothing.
void spellSections(yaml::Value value, const Sections& sections)
{
    const Encoding& encoding = value.context.encoding;
    for (const Section& section : sections) {
        const QByteArray name = '[' + encoding.decode({section.name}).toUtf8() + ']';
        if (!section.bytes.isEmpty()) {
            const yaml::Value place = value.addEntry(name);
            place.put(section.bytes);
            place.out->binary = true;
        } else if (section.settings.isEmpty()) {
            value.addEntry(name).put(Tr::tr("(empty)").toUtf8());
        }
        for (const Setting& setting : section.settings) {
            const yaml::Value place =
                value.addEntry(name + ' ' + encoding.decode({setting.key}).toUtf8());
            Text text{setting.value};
            map(place, text);
            place.out->quoted = text.isEmpty();
        }
    }
}

template <class Part>
YamlNode shapeOf(const Part& part, yaml::Context& context)
{
    const QScopedValueRollback example(context.example, true);
    YamlNode shape;
    spellPart({context, nullptr, &shape}, part);
    return shape;
}

void appendFlattened(QByteArray& text, const YamlNode& node)
{
    text += node.quoted ? '"' : static_cast<char>(node.kind);
    text += QByteArray::number(node.text.size()) + ':' + node.text;
    for (const YamlNode& child : node.children) {
        text += '(' + QByteArray::number(child.key.size()) + ':' + child.key;
        appendFlattened(text, child);
    }
    text += ')';
}

} // namespace

FieldTree FieldTree::take(QByteArrayView key)
{
    return {takeEntry(values, key), takeEntry(shape, key)};
}

Speller::Speller(const Sentences& sentences, std::initializer_list<const Sentences*> namers)
    : m_sentences(sentences)
{
    m_context.rules = &sentences.rules();
    m_context.encoding = sentences.scenario().encoding;
    m_context.firstFloor = unsaidFloor;
    for (const Sentences* namer : namers) {
        const Scenario& scenario = namer->scenario();
        // What the game knows by number goes by that when it has no name.
        const auto addNames = [&](bool byNumber, const auto& table) {
            for (const auto& row : table) {
                if (m_context.names.labelOf(row.id))
                    continue;
                const QString name = byNumber ? scenario.shown(row.name) : namer->name(row.id);
                m_context.names.add(row.id, m_context.encoding.encodeName(name));
            }
        };
        addNames(true, scenario.variables);
        addNames(true, scenario.waypoints);
        addNames(true, scenario.regions);
        addNames(false, scenario.teams);
        addNames(false, scenario.triggers);
        addNames(false, scenario.dialogues);
        addNames(false, scenario.objects);
        addNames(false, scenario.floors);
    }
}

template <class Row>
YamlNode Speller::valuesOf(const Row& row)
{
    YamlNode values;
    const yaml::Value value{m_context, nullptr, &values};
    spellPart(value, row);
    rewordPart(value, row, m_sentences);
    return values;
}

template <class Row>
FieldTree Speller::fieldsOf(const Row& row)
{
    return {valuesOf(row), shapeOf(row, m_context)};
}

template <class Row>
QByteArrayList Speller::fingerprintOf(Row row)
{
    row.id = {};
    row.name = {};
    QByteArrayList parts;
    for (const YamlNode& field : valuesOf(row).children) {
        if (field.kind != YamlNode::Kind::List || field.layout == YamlNode::Layout::OneLine) {
            parts << field.key + flattened(field);
            continue;
        }
        for (const YamlNode& item : field.children)
            parts << field.key + flattened(item);
    }
    return parts;
}

FieldTree Speller::generalFields()
{
    const Scenario& scenario = m_sentences.scenario();
    Scenario rest = scenario;
    const auto clear = [](auto&... parts) { ((parts = {}), ...); };
    clear(rest.houses, rest.floors, rest.objects, rest.waypoints, rest.regions, rest.triggers,
          rest.teams, rest.variables, rest.dialogues, rest.ruleOverrides, rest.kept);
    rest.floors.put({.id = unsaidFloor});

    FieldTree fields{valuesOf(rest), shapeOf(rest, m_context)};
    m_context.rules = &m_sentences.rules(); // Spelling a whole scenario takes the stock ones.
    fields.take("floors");
    const yaml::Value value{m_context, nullptr, &fields.values};
    const std::vector<Theater>& theaters = m_sentences.rules().theaters;
    const auto theater = static_cast<size_t>(scenario.theater);
    putWords(value, "theater",
             theater < theaters.size() ? theaters[theater].title() : QString::number(theater));
    putWords(value, "encoding", QString::fromLatin1(scenario.encoding.name));
    YamlNode settings = takeEntry(fields.values, "settings");
    spellAlways({m_context, nullptr, &settings}, "player", scenario.settings.player);
    *respelt(value, "settings").out = {
        .kind = YamlNode::Kind::Map, .key = "settings", .children = settings.children};
    spellSections(respelt(value, "rules"), scenario.ruleOverrides);
    spellSections(respelt(value, "kept"), scenario.kept);
    return fields;
}

std::optional<Clause> Speller::clauseOf(const YamlNode& node, Role role)
{
    Clause clause;
    const auto done =
        yaml::read(m_context, node, [&](yaml::Value value) { mapClause(value, clause, role); });
    return done ? std::optional(clause) : std::nullopt;
}

QByteArray flattened(const YamlNode& node)
{
    QByteArray text;
    appendFlattened(text, node);
    return text;
}

template FieldTree Speller::fieldsOf(const HouseSettings&);
#define SORTIE_SPELL_ROW(Row) \
    template FieldTree Speller::fieldsOf(const Row&); \
    template QByteArrayList Speller::fingerprintOf(Row)
SORTIE_SPELL_ROW(Trigger);
SORTIE_SPELL_ROW(Team);
SORTIE_SPELL_ROW(Dialogue);
SORTIE_SPELL_ROW(Variable);
SORTIE_SPELL_ROW(Waypoint);
SORTIE_SPELL_ROW(Region);
SORTIE_SPELL_ROW(PlacedObject);
SORTIE_SPELL_ROW(Floor);
#undef SORTIE_SPELL_ROW

} // namespace sortie
