#include "core/games/own_game/tmx/element.h"
#include "core/model/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sortie::tiled {
namespace {

constexpr qsizetype maxJsonValues = 1'000'000;

/// Tiled writes some twenty, and each is looked for among those before it.
constexpr int maxJsonKeys = 100;

QByteArray attributeText(const QJsonValue& value)
{
    QByteArrayList parts;
    for (const QJsonValue item : value.toArray())
        parts << attributeText(item);
    if (value.isDouble())
        return QByteArray::number(value.toDouble(), 'g', 16);
    if (value.isBool())
        return value.toBool() ? "1" : "0";
    return value.isArray() ? parts.join(',') : value.toString().toUtf8();
}

/// The members of a class, and all properties before Tiled 1.2, have only their values.
void addUntypedProperties(Element& owner, const QJsonObject& values)
{
    Element& list = owner.add("properties");
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        const QJsonValue value = entry.value();
        const bool isWhole = value.toDouble() == static_cast<double>(value.toInteger());
        Element& property = list.add("property").set("name", entry.key().toUtf8());
        property.set("value", attributeText(value));
        property.set("type", value.isObject()   ? "class"
                             : value.isBool()   ? "bool"
                             : value.isDouble() ? (isWhole ? "int" : "float")
                                                : "string");
        if (value.isObject())
            addUntypedProperties(property, value.toObject());
    }
}

void fillFromJson(Element& element, const QJsonObject& json);

void addJsonList(Element& owner, const QString& key, const QJsonArray& items)
{
    struct List {
        const char* wrapper;
        const char* item;
    };
    static const QHash<QString, List> lists{{"properties", {"properties", "property"}},
                                            {"tiles", {"", "tile"}},
                                            {"animation", {"animation", "frame"}},
                                            {"wangsets", {"wangsets", "wangset"}},
                                            {"colors", {"", "wangcolor"}},
                                            {"wangtiles", {"", "wangtile"}},
                                            {"objects", {"", "object"}},
                                            {"terrains", {"terraintypes", "terrain"}}};
    if (const auto list = lists.find(key); list != lists.end()) {
        Element& parent = *list->wrapper ? owner.add(list->wrapper) : owner;
        for (const QJsonValue item : items)
            fillFromJson(parent.add(list->item), item.toObject());
    } else if (key == "polygon" || key == "polyline") {
        QByteArrayList points;
        for (const QJsonValue point : items)
            points << attributeText(QJsonArray{point["x"], point["y"]});
        owner.add(key.toStdString()).set("points", points.join(' '));
    } else if (key == "wangid" || key == "terrain") {
        owner.set(key.toStdString(), attributeText(items));
    }
}

void fillFromJson(Element& element, const QJsonObject& json)
{
    static const QHash<QString, const char*> ofImage{{"image", "source"},
                                                     {"imagewidth", "width"},
                                                     {"imageheight", "height"},
                                                     {"transparentcolor", "trans"}};
    int keys = 0;
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        const QString key = entry.key();
        const QJsonValue value = entry.value();
        if (key.isEmpty()
            || !std::ranges::all_of(key, [](QChar letter) { return letter.isLetter(); }))
            continue;
        if (++keys > maxJsonKeys)
            throw Fault({Tr::tr("A JSON object has more than %1 keys.").arg(maxJsonKeys)});
        if (ofImage.contains(key))
            element.ensure("image").set(ofImage[key], attributeText(value));
        else if (value.isArray())
            addJsonList(element, key, value.toArray());
        else if (value.isObject() && (key == "value" || key == "properties"))
            addUntypedProperties(element, value.toObject());
        else if (value.isObject())
            fillFromJson(element.add(key.toStdString()), value.toObject());
        else if ((key == "ellipse" || key == "point") && value.toBool())
            element.add(key.toStdString());
        else if (key == "text")
            element.setText(attributeText(value));
        else
            element.set(key.toStdString(), attributeText(value));
    }
}

} // namespace

Element elementOfJson(const QByteArray& bytes)
{
    // One of these stands before each value. Counting them first spares the memory of the tree.
    if (bytes.count(',') + bytes.count('[') + bytes.count('{') > maxJsonValues)
        throw Fault({Tr::tr("The file has more than %1 values.").arg(maxJsonValues)});
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw Fault({Tr::tr("This is not sound JSON: %1.").arg(error.errorString()),
                     static_cast<int>(bytes.left(error.offset).count('\n')) + 1});
    }
    Element root(json.contains("object")      ? "template"
                 : json.contains("tilewidth") ? "tileset"
                                              : "");
    fillFromJson(root, json);
    return root;
}

} // namespace sortie::tiled
