#include "core/games/own_game/tmx/tiled_properties.h"

#include "core/model/overloaded.h"
#include "core/model/tr.h"

#include <QLocale>

namespace sortie::tiled {
namespace {

constexpr size_t maxProperties = 1000;

PropertyValue typedValueOf(Map& map, const Element& property)
{
    const QByteArray text = valueOf(property);
    const std::string_view type = property["type"];
    bool isValid = true;
    PropertyValue value = Text{text};
    if (type == "int")
        value = std::int64_t{text.toLongLong(&isValid)};
    else if (type == "float")
        value = text.toDouble(&isValid);
    else if (type == "bool")
        value = text == "true" || text == "1";
    else if (type == "object")
        value = ObjectId{text.toInt(&isValid)};
    else if (const auto colour = colourIn(property["value"]);
             type == "color" && colour && (text.size() <= 7 || text.toLower().startsWith("#ff")))
        value = *colour; // A clear one stays a text, which holds its opacity.
    if (isValid)
        return value;
    map.addFlaw(property.line(), Tr::tr("“%1” is not a value of type %2, so it is kept as text.")
                                     .arg(QString::fromUtf8(text), QString::fromUtf8(type)));
    return Text{text};
}

void readMembers(Map& map, const Element& owner, Properties& properties, const QByteArray& prefix)
{
    const Element* list = owner.find("properties");
    if (!list)
        return;
    for (const Element& property : list->children) {
        const Text name{prefix + property.bytes("name")};
        if (property["type"] == "class") {
            readMembers(map, property, properties, name.bytes + '.');
            continue;
        }
        std::erase_if(properties, [&](const Property& other) { return other.name == name; });
        properties.push_back({name, typedValueOf(map, property)});
        if (properties.size() > maxProperties)
            property.fail(Tr::tr("An element has more than %1 properties.").arg(maxProperties));
    }
}

/// The list that holds a flattened name, and the position in it.
template <class AnyElement>
std::pair<AnyElement*, size_t> placeOfProperty(AnyElement& owner, QByteArrayView name)
{
    AnyElement* list = owner.find("properties");
    for (size_t position = list ? list->children.size() : 0; position-- > 0;) {
        AnyElement& property = list->children[position];
        const QByteArray own = property.bytes("name");
        if (property["type"] != "class" && own == name)
            return {list, position};
        if (property["type"] == "class" && name.startsWith(own + '.')) {
            if (const auto inner = placeOfProperty(property, name.sliced(own.size() + 1));
                inner.first)
                return inner;
        }
    }
    return {};
}

Element& ensureProperty(Element& owner, QByteArrayView name)
{
    const auto [list, position] = placeOfProperty(owner, name);
    return list ? list->children[position]
                : owner.ensure("properties").add("property").set("name", name);
}

/// Tiled writes several lines as the element's text.
void setValue(Element& property, const QByteArray& text)
{
    const bool hasLines = text.contains('\n') && !text.trimmed().isEmpty();
    property.setText(hasLines ? text : QByteArray());
    if (hasLines)
        property.unset("value");
    else
        property.set("value", text);
}

void mergeProperty(Element& element, const Element* was, const Element& now)
{
    const QByteArray value = valueOf(now);
    Element& property = ensureProperty(element, now["name"]);
    if (property["type"] == "object" && value.isEmpty())
        return setValue(property, "0"); // Its object is gone.
    const bool isNew = property.attributes().size() == 1;
    if (isNew || !was || (*was)["type"] != now["type"]) {
        property.unset("propertytype");
        if (now.has("type"))
            property.set("type", now["type"]);
        else
            property.unset("type");
    }
    setValue(property, value);
}

} // namespace

void readProperties(Map& map, const Element& owner, Properties& properties)
{
    readMembers(map, owner, properties, {});
}

Properties propertiesOf(Map& map, const Element& owner)
{
    Properties properties;
    readProperties(map, owner, properties);
    return properties;
}

void spellProperties(Element& owner, const Properties& properties, const Scenario& scenario)
{
    const auto idIn = [](const auto& rows, auto id) {
        return std::pair("object",
                         QByteArray::number(rows.contains(id) ? rows[id].externalId.value : 0));
    };
    const Overloaded spelled{
        [&](const Text& text) { return std::pair("", scenario.shown(text).toUtf8()); },
        [](bool flag) { return std::pair("bool", QByteArray(flag ? "true" : "false")); },
        [](std::int64_t whole) { return std::pair("int", QByteArray::number(qint64{whole})); },
        [](double real) {
            return std::pair("float",
                             QByteArray::number(real, 'g', QLocale::FloatingPointShortest));
        },
        [](Colour colour) { return std::pair("color", colourText(colour).insert(1, "ff")); },
        [&](ObjectId id) { return idIn(scenario.objects, id); },
        [&](RegionId id) { return idIn(scenario.regions, id); },
        [&](WaypointId id) { return idIn(scenario.waypoints, id); }};
    for (const Property& each : properties) {
        const auto [type, value] = std::visit(spelled, each.value);
        Element& property = owner.ensure("properties").add("property");
        property.set("name", scenario.shown(each.name).toUtf8());
        if (*type)
            property.set("type", type);
        setValue(property, value);
    }
}

const Element* findProperty(const Element& owner, QByteArrayView name)
{
    const auto [list, position] = placeOfProperty(owner, name);
    return list ? &list->children[position] : nullptr;
}

QByteArray valueOf(const Element& property)
{
    return property.has("value") ? property.bytes("value")
                                 : QByteArray::fromStdString(property.text());
}

void setProperty(Element& owner, QByteArrayView name, const QByteArray& text)
{
    if (const Element* present = findProperty(owner, name); !present || valueOf(*present) != text)
        setValue(ensureProperty(owner, name), text);
}

bool removeProperty(Element& owner, QByteArrayView name)
{
    const auto [list, position] = placeOfProperty(owner, name);
    if (!list)
        return false;
    list->children.erase(list->children.begin() + static_cast<std::ptrdiff_t>(position));
    if (owner.find("properties")->children.empty())
        owner.removeAll("properties");
    return true;
}

bool merge(Element& element, const Element& was, const Element& now)
{
    for (const auto& [name, value] : was.attributes()) {
        if (!now.has(name))
            element.unset(name);
    }
    for (const auto& [name, value] : now.attributes()) {
        if (!was.has(name) || was[name] != value)
            element.set(name, value);
    }
    static const Element none;
    const auto listOf = [](const Element& owner) -> const std::vector<Element>& {
        return (owner.find("properties") ? *owner.find("properties") : none).children;
    };
    if (listOf(was) == listOf(now))
        return true;
    for (const Element& property : listOf(now)) {
        if (const Element* old = findProperty(was, property["name"]); !old || *old != property)
            mergeProperty(element, old, property);
    }
    bool isWhole = true;
    for (const Element& property : listOf(was)) {
        if (!findProperty(now, property["name"]))
            isWhole = removeProperty(element, property["name"]) && isWhole;
    }
    return isWhole;
}

} // namespace sortie::tiled
