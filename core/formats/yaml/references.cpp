#include "core/formats/yaml/mapping.h"
#include "core/model/overloaded.h"

namespace sortie::yaml {
namespace {

/// The number of a waypoint or a variable, which is a valid reference without a row.
int* gameNumberOf(ElementRef& element)
{
    if (auto* waypoint = std::get_if<WaypointId>(&element))
        return &waypoint->value;
    auto* variable = std::get_if<VariableId>(&element);
    return variable ? &variable->value : nullptr;
}

/// Counted from 1, as everywhere that a designer sees it.
void mapSwitchNumber(Value value, int& stored)
{
    std::int64_t shown = std::int64_t{static_cast<std::uint32_t>(stored)} + 1;
    mapInteger(value, shown, 1, std::int64_t{UINT32_MAX} + 1);
    stored = static_cast<int>(shown - 1);
}

QString unknownElement(const ElementRef& kind)
{
    return std::visit(Overloaded{
                          [](TriggerId) { return Tr::tr("No trigger is called “%1”."); },
                          [](TeamId) { return Tr::tr("No team is called “%1”."); },
                          [](WaypointId) { return Tr::tr("No waypoint is called “%1”."); },
                          [](VariableId) { return Tr::tr("No variable is called “%1”."); },
                          [](RegionId) { return Tr::tr("No region is called “%1”."); },
                          [](DialogueId) { return Tr::tr("No dialogue is called “%1”."); },
                          [](FloorId) { return Tr::tr("No floor is called “%1”."); },
                          [](const auto&) { return Tr::tr("No object is called “%1”."); },
                      },
                      kind);
}

void readPropertyValue(Value value, PropertyValue& held)
{
    if (value.in->kind == YamlNode::Kind::Map) {
        Fields fields(value);
        const auto tagged = [&]<class T>(const char* key, T first) {
            if (const auto place = fields.open(key, false))
                map(*place, held.emplace<T>(first));
        };
        tagged("colour", Colour{});
        tagged("object", ObjectId{});
        tagged("region", RegionId{});
        tagged("waypoint", WaypointId{});
        return fields.finish();
    }
    const QByteArray plain = value.in->quoted ? QByteArray() : value.in->text;
    if (const auto whole = value.plainInteger())
        held = *whole;
    else if (const auto real = value.plainReal())
        held = *real;
    else if (sameName(plain, "true") || sameName(plain, "false"))
        held = sameName(plain, "true");
    else
        map(value, held.emplace<Text>());
}

void writePropertyValue(Value value, PropertyValue& held)
{
    std::visit(Overloaded{
                   [&](double real) { value.putReal(real); },
                   [&](Colour& colour) { map(value.addEntry("colour"), colour); },
                   [&](ObjectId& id) { map(value.addEntry("object"), id); },
                   [&](RegionId& id) { map(value.addEntry("region"), id); },
                   [&](WaypointId& id) { map(value.addEntry("waypoint"), id); },
                   [&](auto& plain) { map(value, plain); },
               },
               held);
}

} // namespace

void mapElement(Value value, ElementRef& element)
{
    if (value.refersToSchema("name"))
        return;
    const Names& names = value.context.names;
    int* number = gameNumberOf(element);
    const bool countsFromOne = value.context.rules->terms.firstVariable == 1;
    if (number && (value.reading() ? value.plainInteger().has_value() : !names.isNamed(element)))
        return countsFromOne && std::holds_alternative<VariableId>(element)
                   ? mapSwitchNumber(value, *number)
                   : map(value, *number);

    auto* region = std::get_if<RegionId>(&element);
    if (!value.reading()) {
        const bool goesByNumber = region && countsFromOne && !names.isNamed(element)
                                  && !names.find(element, {QByteArray::number(region->value)});
        if (auto label = names.labelOf(element); label && !goesByNumber)
            map(value, *label);
        else if (region) // A map can refer to locations that are not in use.
            map(value, region->value);
        return;
    }

    Text label;
    std::ignore = value.scalar();
    mapName(value, label);
    if (const auto found = names.find(element, label)) {
        element = *found;
    } else if (region && value.plainInteger() && countsFromOne) {
        map(value, region->value);
    } else {
        QStringList known;
        for (const Text& name : names.allOfKind(element))
            known << value.context.encoding.decode(name);
        value.failUnknown(unknownElement(element), value.scalar(), known);
    }
}

void map(Value value, Unresolved& unresolved)
{
    mapRecord(value, unresolved,
              [&](auto& field) { field.required("unresolved", unresolved.text); });
}

void map(Value value, HouseId& house)
{
    const Rules& rules = *value.context.rules;
    if (value.refersToSchema("name"))
        return;
    if (!value.reading()) {
        if (const HouseType* type = rules.findHouse(house))
            return value.put(type->key.toUtf8());
        return house == noHouse ? value.put("none") : map(value, house.value);
    }
    if (value.plainInteger())
        return map(value, house.value);
    const HouseType* type = rules.findHouse(QString::fromUtf8(value.scalar()));
    if (!type && !sameName(value.scalar(), "none")) {
        QStringList known;
        for (const HouseType& each : rules.houses)
            known << each.key;
        value.failUnknown(Tr::tr("No house is called “%1”."), value.scalar(), known);
    }
    house = type ? type->id : noHouse;
}

void map(Value value, TypeName& type)
{
    map(value, type.key);
    Context& context = value.context;
    if (!value.reading() || type.key.isEmpty() || context.ownTypes.contains(type.key))
        return;
    if (const ObjectType* known = context.rules->findType(type)) {
        type = known->name;
        return;
    }
    // Once for each name. The file still opens, so that nothing is lost.
    context.ownTypes << type.key;
    QStringList known;
    for (const ObjectType& each : context.rules->types) {
        if (context.flaws.size() < 100)
            known << each.name.key;
    }
    context.flaws.push_back({.rule = "file.unknown-type",
                             .message = Tr::tr("The rules have no type “%1”.").arg(type.key)
                                        + suggestion(type.key, known),
                             .line = value.in->line});
}

void map(Value value, Properties& properties)
{
    if (value.refersToSchema("map"))
        return;
    const Encoding& encoding = value.context.encoding;
    if (value.reading()) {
        properties.reserve(value.entries().size());
        for (const YamlNode& entry : value.entries()) {
            const YamlNode name{.kind = YamlNode::Kind::Scalar,
                                .line = entry.line,
                                .column = entry.column,
                                .text = splitOrdinal(entry.key).first};
            map(value.at(name), properties.emplace_back().name);
            readPropertyValue(value.at(entry), properties.back().value);
        }
        return;
    }
    QHash<QByteArray, int> seen;
    for (Property& property : properties) {
        const QByteArray name = encoding.decode(property.name).toUtf8();
        writePropertyValue(value.addEntry(withOrdinal(name, ++seen[name])), property.value);
    }
}

} // namespace sortie::yaml
