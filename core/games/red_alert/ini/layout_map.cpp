#include "core/games/red_alert/ini/layout.h"
#include "core/games/red_alert/ini/packed_block.h"

namespace sortie::red_alert {
namespace {

QByteArray cellText(Cell cell)
{
    return QByteArray::number(numberOfCell(cell));
}

QByteArray houseText(const Rules& rules, HouseId id)
{
    const HouseType* house = rules.findHouse(id);
    return house ? house->key.toLatin1() : "None";
}

QByteArray orderText(Order order)
{
    const auto position = static_cast<size_t>(order);
    return position < orderNames.size() ? orderNames[position].section : "None";
}

SectionLayout layOutBounds(const Writing& writing)
{
    const CellRect bounds = writing.scenario.firstFloor().bounds;
    const auto theater = static_cast<size_t>(writing.scenario.theater);
    SectionLayout section{"Map"};
    if (theater < writing.rules.theaters.size())
        section.add("Theater", writing.rules.theaters[theater].key.toLatin1().toUpper());
    section.add("X", bounds.x);
    section.add("Y", bounds.y);
    section.add("Width", bounds.width);
    section.add("Height", bounds.height);
    return section;
}

SectionLayout layOutWaypoints(const Scenario& scenario)
{
    SectionLayout section{"Waypoints"};
    for (const Waypoint& waypoint : scenario.waypoints) {
        if (gridRect.contains(waypoint.cell))
            section.add(QByteArray::number(waypoint.id.value), cellText(waypoint.cell));
    }
    return section;
}

SectionLayout layOutCellTags(const Writing& writing)
{
    SectionLayout section{"CellTriggers", Pairing::ByElement};
    const auto add = [&](Cell cell, const QByteArray& name, int group) {
        if (gridRect.contains(cell))
            section.rows.push_back({cellText(cell), {{name}}, cell, group});
    };
    for (const Trigger* trigger : writing.triggers) {
        for (const Cell cell : trigger->as<EventTrigger>()->cells)
            add(cell, writing.referenceTo(trigger->id), trigger->id.value);
    }
    for (const StrayTag& tag : writing.scenario.strayTags)
        add(tag.cell, valueText(tag.name.bytes), -1);
    return section;
}

QByteArrayList objectFields(const Writing& writing, const PlacedObject& object, ObjectKind kind)
{
    const auto number = [](auto value) { return QByteArray::number(static_cast<int>(value)); };
    const QByteArray type = object.type.key.toLatin1();
    if (kind == ObjectKind::Terrain)
        return {type};
    if (kind == ObjectKind::Smudge)
        return {type, cellText(object.cell()), number(object.depth)};

    const QByteArray facing = number(object.facing.value);
    const QByteArray trigger = writing.referenceTo(object.trigger);
    const QByteArray order = orderText(object.order);
    QByteArrayList fields{houseText(writing.rules, object.house), type, number(object.health),
                          cellText(object.cell())};
    switch (kind) {
    case ObjectKind::Building:
        return fields << facing << trigger << number(object.sellable) << number(object.rebuild);
    case ObjectKind::Infantry:
        return fields << number(spotOf(object.position)) << order << facing << trigger;
    case ObjectKind::Aircraft:
        return fields << facing << order;
    default:
        return fields << facing << order << trigger;
    }
}

SectionLayout layOutObjects(const Writing& writing, const ObjectSection& kind)
{
    SectionLayout section{kind.name, Pairing::ByElement};
    for (const PlacedObject* object : writing.objects) {
        const ObjectType& type = *writing.rules.findType(object->type);
        if (type.kind != kind.kind)
            continue;
        Row row{type.isScenery() ? cellText(object->cell()) : QByteArray(), {}, object->id};
        for (const QByteArray& text : objectFields(writing, *object, type.kind))
            row.fields.push_back({text});
        section.rows.push_back(std::move(row));
    }
    return section;
}

SectionLayout layOutBasePlan(const Writing& writing)
{
    const BasePlan& plan = writing.scenario.base;
    SectionLayout section{"Base"};
    if (plan.house)
        section.add("Player", houseText(writing.rules, *plan.house));
    if (plan != BasePlan())
        section.add("Count", static_cast<int>(plan.buildings.size()));
    for (int position = 0; const auto& [type, cell] : plan.buildings)
        section.add(planKey(position++), keyText(type.key.toLatin1()) + ',' + cellText(cell));
    return section;
}

SectionLayout layOutPack(const char* name, const QByteArray& plain)
{
    constexpr qsizetype lineWidth = 70;
    const QByteArray text = packChunks(plain).toBase64();
    QByteArrayList lines;
    for (qsizetype at = 0; at < text.size(); at += lineWidth)
        lines.append(text.mid(at, lineWidth));
    SectionLayout section{name, Pairing::ByPosition};
    section.addNumbered(lines);
    return section;
}

TileGrid tilesOfLayer(const Scenario& scenario, LayerId id)
{
    const Layer* layer = scenario.firstFloor().layers.find(id);
    return layer ? layer->tiles : TileGrid();
}

} // namespace

void layOutPlaces(const Writing& writing, Layout& layout)
{
    layout.push_back(layOutBounds(writing));
    layout.push_back(layOutWaypoints(writing.scenario));
    layout.push_back(layOutCellTags(writing));
    for (const ObjectSection& section : objectSections)
        layout.push_back(layOutObjects(writing, section));
    layout.push_back(layOutBasePlan(writing));
}

void layOutPacks(const Writing& writing, Layout& layout)
{
    const TileGrid terrain = tilesOfLayer(writing.scenario, terrainLayer);
    const TileGrid overlay = tilesOfLayer(writing.scenario, overlayLayer);
    QByteArray templates;
    QByteArray icons;
    QByteArray overlays;
    gridRect.forEachCell([&](Cell cell) {
        const Tile tile = terrain.at(cell);
        templates.append(static_cast<char>(tile.set)).append(static_cast<char>(tile.set >> 8));
        icons.append(static_cast<char>(tile.index));
        overlays.append(static_cast<char>(overlay.at(cell).set));
    });
    layout.push_back(layOutPack("MapPack", templates + icons));
    layout.push_back(layOutPack("OverlayPack", overlays));
}

} // namespace sortie::red_alert
