#include "core/games/own_game/tmx/tiled_properties.h"
#include "core/games/own_game/tmx/tiled_shapes.h"
#include "core/games/own_game/tmx/writing.h"
#include "core/model/area.h"
#include "core/model/tr.h"
#include "core/rules/own_definitions.h"

namespace sortie::tiled {
namespace {

/// Calls `visit(row)` for the objects, regions and waypoints of the first floor.
template <class Visit>
void forEachPlaced(const Scenario& scenario, Visit visit)
{
    const auto visitRows = [&](const auto& rows) {
        for (const auto& row : rows) {
            if (row.floor == scenario.firstFloor().id)
                visit(row);
        }
    };
    visitRows(scenario.objects);
    visitRows(scenario.regions);
    visitRows(scenario.waypoints);
}

const char* holderOf(const Element& spelled)
{
    return spelled.has("gid") ? "objects" : spelled.find("point") ? "waypoints" : "regions";
}

class ObjectSpeller {
public:
    explicit ObjectSpeller(const Version& version) : m_version(version) {}

    Element operator()(const PlacedObject& object)
    {
        const ObjectType& type = typeInTiled(*m_version.rules, object.type);
        const auto [usual, isNew] = m_usual.try_emplace(object.type);
        if (isNew)
            usual->second = usualPictureOf(type, spriteInTiled(type, m_setup), m_setup);
        ObjectPicture picture =
            object.picture && !object.picture->tile.isEmpty() ? *object.picture : usual->second;
        if (looksWest(type, object.facing))
            picture.tile.flips ^= Tile::Horizontal;
        const Pixels corner =
            cornerOfPicture(picture.tile, picture.size, m_version.numbers, m_setup);
        Element element = begin(object, object.type.key.toUtf8());
        element.set("gid", m_version.numbers.gidOf(picture.tile));
        place(element,
              m_version.grid.pixelsOf(object.position) + picture.pin
                  + turned(picture.corner - corner, picture.rotation),
              picture.size);
        element.adjust("rotation", picture.rotation);
        if (!picture.visible)
            element.set("visible", "0");
        const bool isMirrored = type.isMobile() && (picture.tile.flips & Tile::Horizontal) != 0;
        spellProperties(element, propertiesOf(object, type, isMirrored), m_version.scenario);
        return element;
    }

    Element operator()(const Region& region) const
    {
        const Box* given = std::get_if<Box>(&region.area);
        const Box box = given ? *given : boundsOf(region.area);
        Properties properties = region.properties;
        Element element = begin(region, takeClass(properties, "region"));
        const Pixels corner = m_version.grid.pixelsOf({box.left, box.top});
        place(element, corner, m_version.grid.pixelsOf({box.right, box.bottom}) - corner);
        if (const auto* painted = std::get_if<PaintedCells>(&region.area))
            properties.push_back(
                {{key::cells}, Text{cellListText(*painted, cellOf({box.left, box.top}))}});
        spellProperties(element, properties, m_version.scenario);
        if (std::holds_alternative<Circle>(region.area))
            element.add("ellipse");
        return element;
    }

    Element operator()(const Waypoint& waypoint) const
    {
        Properties properties = waypoint.properties;
        Element element = begin(waypoint, takeClass(properties, "waypoint"));
        place(element, m_version.grid.pixelsOf(centreOf(waypoint.cell)), {});
        spellProperties(element, properties, m_version.scenario);
        element.add("point");
        return element;
    }

private:
    template <class Row>
    [[nodiscard]] Element begin(const Row& row, const QByteArray& type) const
    {
        Element element("object");
        element.set("id", element.number = row.externalId.value);
        if (!row.name.isEmpty())
            element.set("name", m_version.utf8(row.name));
        return element.set("type", type);
    }

    static void place(Element& element, Pixels at, Pixels size)
    {
        element.set("x", at.x).set("y", at.y);
        if (size != Pixels())
            element.set("width", size.x).set("height", size.y);
    }

    QByteArray takeClass(Properties& properties, const char* usual) const
    {
        return m_version.utf8(take<Text>(properties, key::objectClass).value_or(Text{usual}));
    }

    [[nodiscard]] Properties propertiesOf(const PlacedObject& object, const ObjectType& type,
                                          bool isMirrored) const
    {
        Properties all = object.properties;
        const auto addNumber = [&](const char* name, int value, int usual) {
            if (value != usual)
                all.push_back({{name}, std::int64_t{value}});
        };
        const HouseType* house = m_version.rules->findHouse(object.house);
        if (house && (house->id != MissionSettings().player || type.isScenery()))
            all.push_back({{key::house}, Text{house->key.toUtf8()}});
        addNumber(key::facing, object.facing.value, isMirrored ? mirroredFacing.value : 0);
        addNumber(key::health, object.health, fullHealth);
        addNumber(key::order, static_cast<int>(object.order), static_cast<int>(Order::Guard));
        if (m_setup.hero.object == object.id)
            all.push_back({{key::hero}, true});
        const auto own = std::ranges::find(m_setup.types, object.type, &OwnType::name);
        if (own != m_setup.types.end() && own->base.key != usualBase)
            all.push_back({{key::base}, Text{own->base.key.toUtf8()}});
        return all;
    }

    const Version& m_version;
    const Definitions& m_setup = m_version.scenario.definitions;
    std::map<TypeName, ObjectPicture> m_usual;
};

bool hasOtherShape(const Element& was, const Element& now)
{
    const auto cellsOf = [](const Element& object) {
        const Element* cells = findProperty(object, key::cells);
        return cells ? valueOf(*cells) : QByteArray();
    };
    return !now.has("gid")
           && (was["width"] != now["width"] || was["height"] != now["height"]
               || cellsOf(was) != cellsOf(now) || !was.find("ellipse") != !now.find("ellipse"));
}

void moveObject(Element& element, Pixels by)
{
    element.adjust("x", element.real("x") + by.x);
    element.adjust("y", element.real("y") + by.y);
}

/// A text's own words are no property.
void changeText(Element& element, Element& was, Element& now)
{
    Element* text = element.find("text");
    const Element* wanted = findProperty(now, key::text);
    if (!text)
        return;
    if (const QByteArray words = wanted ? valueOf(*wanted) : QByteArray();
        words.toStdString() != text->text())
        text->setText(words);
    removeProperty(was, key::text);
    removeProperty(now, key::text);
}

void reshape(Element& element, const Element& now, Pixels offset)
{
    for (const char* shape : {"polygon", "polyline", "ellipse"})
        element.removeAll(shape);
    if (now.find("ellipse"))
        element.add("ellipse");
    element.adjust("rotation", 0);
    element.set("x", now.real("x") - offset.x).set("y", now.real("y") - offset.y);
    element.set("width", now.real("width")).set("height", now.real("height"));
    if (const Element* cells = findProperty(now, key::cells))
        setProperty(element, key::cells, valueOf(*cells));
}

/// Answers whether it could be done without its template.
bool changeObject(Element& element, Element was, Element now, Pixels offset)
{
    if (was == now)
        return true;
    const bool hasTemplate = element.has("template");
    if (hasOtherShape(was, now) && hasTemplate)
        return false;
    if (hasOtherShape(was, now))
        reshape(element, now, offset);
    else
        moveObject(element, {now.real("x") - was.real("x"), now.real("y") - was.real("y")});
    changeText(element, was, now);
    if (was["type"] != now["type"])
        element.set(element.has("class") ? "class" : "type", now["type"]);
    // With a template, what is missing is the template's.
    for (const auto& [name, usual] : {std::pair("name", ""), {"rotation", "0"}, {"visible", "1"}}) {
        if (hasTemplate && was.has(name) && !now.has(name))
            now.set(name, usual);
    }
    for (const char* name : {"x", "y", "type"})
        now.set(name, was[name]);
    return merge(element, was, now) || !hasTemplate;
}

class ObjectWriter {
public:
    explicit ObjectWriter(Writing& writing) : m_writing(writing)
    {
        for (const PlacedObject& object : writing.now.scenario.objects) {
            const Layer* layer =
                object.layer ? writing.now.floor().layers.find(*object.layer) : nullptr;
            if (layer && layer->kind == LayerKind::Objects
                && object.floor == writing.now.floor().id)
                m_layers[object.externalId.value] = layer->externalId.value;
        }
        for (const auto& [copy, model] : writing.models)
            m_copies.emplace(model, copy);
    }

    std::vector<Homeless> write()
    {
        forEachLayer(m_writing.map.xml.root, [&](Element& group, const Inherited& inherited) {
            std::vector<Element> staying;
            for (Element& object : std::exchange(group.children, {})) {
                if (!object.is("object") || stays(object, group, inherited.offset))
                    staying.push_back(std::move(object));
            }
            group.children = std::move(staying);
        });
        for (auto& [id, object] : m_now)
            addHomeless(std::move(object), holderOf(object));
        return std::move(m_homeless);
    }

private:
    void addHomeless(Element&& object, const char* holds)
    {
        const int layer = m_layers[object.number];
        object.loosen();
        m_homeless.push_back({std::move(object), layer, holds});
    }

    void change(Element& element, int model, const Element& now, Pixels offset)
    {
        const bool isOutlined = isStub(m_writing.map, element);
        if (!isOutlined && changeObject(element, m_was.at(model), now, offset))
            return;
        if (!isOutlined)
            m_writing.lose(Tr::tr("The object with the id %1 no longer follows its template.")
                               .arg(now.number));
        element = isOutlined ? filledIn(element, now, m_writing.now.grid) : now;
        moveObject(element, Pixels() - offset);
    }

    bool stays(Element& object, const Element& group, Pixels offset)
    {
        const int id = object.number;
        for (auto [copy, end] = m_copies.equal_range(id); copy != end; ++copy) {
            const Element now = std::move(m_now.extract(copy->second).mapped());
            Element twin = object;
            change(twin, id, now, offset);
            twin.set("id", twin.number = now.number);
            moveObject(twin, offset);
            // A copy of a region or a waypoint goes into the layer of its model.
            if (!now.has("gid") && findLayer(m_writing.now, group.number))
                m_layers[now.number] = group.number;
            addHomeless(std::move(twin), holderOf(now));
        }
        const auto now = m_now.extract(id);
        if (!now)
            return false;
        change(object, id, now.mapped(), offset);
        const bool isOwnLayer = findLayer(m_writing.now, group.number) != nullptr;
        const bool isSorties = findProperty(group, key::holds)
                               && (isOwnLayer || !findLayer(m_writing.was, group.number));
        const bool fits = !now.mapped().has("gid") ? isOwnLayer || isSorties
                          : m_layers[id] == 0      ? isSorties
                                                   : m_layers[id] == group.number;
        if (!fits) {
            moveObject(object, offset);
            addHomeless(std::move(object), holderOf(now.mapped()));
        }
        return fits;
    }

    Writing& m_writing;
    const std::map<int, Element> m_was = spellObjects(m_writing.was);
    std::map<int, Element> m_now = spellObjects(m_writing.now); ///< Those still to be written.
    std::map<int, int> m_layers;
    std::multimap<int, int> m_copies;
    std::vector<Homeless> m_homeless;
};

} // namespace

void numberObjects(Writing& writing)
{
    constexpr size_t anyKind = std::variant_npos;
    QHash<int, size_t> kinds;
    forEachPlaced(writing.was.scenario, [&](const auto& row) {
        kinds.insert(row.externalId.value, ElementRef(row.id).index());
    });
    forEachLayer(writing.map.xml.root, [&](const Element& group, const Inherited&) {
        for (const Element& object : group.children) {
            if (isStub(writing.map, object))
                kinds.insert(object.number, anyKind);
        }
    });
    QSet<int> claimed;
    Scenario& scenario = writing.now.scenario;
    const auto numberRows = [&](auto& rows) {
        editEveryRow(rows, [&](auto& row) {
            const int id = row.externalId.value;
            const size_t kind = kinds.value(id, 0);
            const bool isKnown = kind == anyKind || kind == ElementRef(row.id).index();
            if (row.floor != scenario.firstFloor().id) {
                row.externalId = {};
            } else if (!isKnown || claimed.contains(id)) {
                row.externalId = {++writing.map.lastObjectId};
                if (isKnown)
                    writing.models[row.externalId.value] = id;
            }
            claimed.insert(row.externalId.value);
        });
    };
    numberRows(scenario.objects);
    numberRows(scenario.regions);
    numberRows(scenario.waypoints);
}

std::map<int, Element> spellObjects(const Version& version)
{
    ObjectSpeller spell(version);
    std::map<int, Element> spelled;
    forEachPlaced(version.scenario,
                  [&](const auto& row) { spelled.emplace(row.externalId.value, spell(row)); });
    return spelled;
}

std::vector<Homeless> writeObjects(Writing& writing)
{
    return ObjectWriter(writing).write();
}

} // namespace sortie::tiled
