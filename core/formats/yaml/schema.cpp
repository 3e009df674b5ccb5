#include "core/formats/yaml/parts.h"
#include "core/formats/yaml/scenario_yaml.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sortie {
namespace {

QJsonObject schemaReference(const QString& definition)
{
    return {{"$ref", "#/definitions/" + definition}};
}

QJsonObject closedObject(const QJsonObject& properties)
{
    return {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
}

QJsonObject eitherOf(const QJsonArray& shapes)
{
    return {{"anyOf", shapes}};
}

/// The shape of an example in which every key is written.
QJsonObject schemaOf(const YamlNode& example)
{
    if (example.kind == YamlNode::Kind::Map) {
        QJsonObject properties;
        for (const YamlNode& entry : example.children)
            properties.insert(QString(entry.key), schemaOf(entry));
        return closedObject(properties);
    }
    if (example.kind == YamlNode::Kind::List) {
        QJsonArray shapes;
        for (const YamlNode& item : example.children) {
            if (!shapes.contains(schemaOf(item)))
                shapes.append(schemaOf(item));
        }
        return {{"type", "array"},
                {"items", shapes.size() == 1 ? shapes.first().toObject() : eitherOf(shapes)}};
    }
    if (example.text == "$word") {
        QJsonArray words;
        for (const YamlNode& word : example.children)
            words.append(QString(word.text));
        return eitherOf({QJsonObject{{"enum", words}}, QJsonObject{{"type", "integer"}}});
    }
    if (example.text.startsWith('$'))
        return schemaReference(example.text.mid(1));
    if (example.text == "true" || example.text == "false")
        return {{"type", "boolean"}};
    bool isNumber = false;
    std::ignore = example.text.toInt(&isNumber);
    return isNumber ? QJsonObject{{"type", "number"}} : schemaReference("name");
}

QJsonObject clauseSchema(Role role)
{
    QJsonArray bare;
    QJsonObject keyed{{"enabled", QJsonObject{{"type", "boolean"}}},
                      {"raw", schemaReference("map")}};
    for (const Entry& entry : vocabulary()) {
        if (roleOf(entry.word) != role)
            continue;
        QJsonObject parameters;
        for (const Parameter& parameter : entry.parameters)
            parameters.insert(parameter.key, QJsonObject{{"title", parameter.label.source}});
        QJsonObject shape = parameters.size() == 1 ? QJsonObject() : closedObject(parameters);
        shape.insert("description", entry.help.source);
        keyed.insert(entry.key, shape);
        if (parameters.size() != 1)
            bare.append(entry.key);
    }
    return eitherOf({QJsonObject{{"enum", bare}}, closedObject(keyed)});
}

QJsonObject typed(const char* type)
{
    return {{"type", type}};
}

QJsonObject listOf(const QJsonObject& items)
{
    return {{"type", "array"}, {"items", items}};
}

QJsonObject spelledOutClauseSchema(Role role)
{
    const auto shapeOf = [](const char* word, const char* help, const QJsonObject& arguments) {
        QJsonObject shape = closedObject({{"word", QJsonObject{{"const", word}}},
                                          {"enabled", typed("boolean")},
                                          {"arguments", arguments}});
        shape.insert("description", help);
        return shape;
    };
    QJsonArray shapes{
        shapeOf("raw", "A word that Sortie knows only by its code.", typed("object"))};
    for (const Entry& entry : vocabulary()) {
        QJsonObject parameters;
        for (const Parameter& parameter : entry.parameters)
            parameters.insert(parameter.key, QJsonObject{{"title", parameter.label.source}});
        if (roleOf(entry.word) == role)
            shapes.append(shapeOf(entry.key, entry.help.source, closedObject(parameters)));
    }
    return eitherOf(shapes);
}

Scenario exampleWithEveryPart(Scenario example)
{
    example.variables.add({});
    example.teams.add({});
    example.dialogues.add({});
    example.waypoints.add({});
    example.regions.add({});
    example.objects.add({});
    example.triggers.add({.body = EventTrigger{}});
    example.triggers.add({.body = ScanTrigger{}});
    example.triggers.add({.body = RegionTrigger{}});
    example.triggers.add({.body = TileTriggerData{}});
    return example;
}

QByteArray schemaText(const Scenario& blank, bool forPrograms, QJsonObject (*clauses)(Role),
                      QJsonObject definitions)
{
    yaml::Context context{.example = true, .forPrograms = forPrograms};
    YamlNode root;
    Scenario example = exampleWithEveryPart(blank);
    map(yaml::Value{context, nullptr, &root}, example);

    const QJsonObject events = listOf(schemaReference("condition"));
    QJsonObject schema = schemaOf(root);
    schema.insert("$schema", "http://json-schema.org/draft-07/schema#");
    schema.insert("title", "Sortie scenario");
    schema.insert("required", QJsonArray{"format", "ruleset", "floors"});
    definitions["name"] = QJsonObject{{"type", QJsonArray{"string", "number", "boolean"}}};
    definitions["map"] = typed("object");
    definitions["reference"] = eitherOf({schemaReference("name"), schemaReference("map")});
    definitions["when"] =
        eitherOf({schemaReference("condition"),
                  closedObject({{"all", events}, {"any", events}, {"linked", events}})});
    definitions["condition"] = clauses(Role::Condition);
    definitions["action"] = clauses(Role::Action);
    definitions["step"] = clauses(Role::Step);
    definitions["briefing"] = clauses(Role::Briefing);
    schema.insert("definitions", definitions);
    return QJsonDocument(schema).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

QByteArray yamlSchema(const Scenario& blank)
{
    return schemaText(blank, false, clauseSchema, {});
}

QByteArray jsonSchema(const Scenario& blank)
{
    const QJsonObject whole = typed("integer");
    const QJsonObject tile = closedObject(
        {{"name", typed("string")}, {"sheet", whole}, {"index", whole}, {"flips", whole}});
    const QJsonObject rows =
        closedObject({{"cells", listOf(listOf(whole))},
                      {"tiles", listOf(eitherOf({schemaReference("tile"), typed("null")}))}});
    return schemaText(blank, true, spelledOutClauseSchema, {{"tile", tile}, {"rows", rows}});
}

} // namespace sortie
