#include "core/rules/rules.h"

#include "core/model/tr.h"
#include "core/rules/game_layer.h"
#include "core/rules/own_definitions.h"

namespace sortie {
namespace {

constexpr QChar verbatimMark(1);

template <class Item>
const Item* findByKey(const std::vector<Item>& items, QStringView key)
{
    const auto found = std::ranges::find_if(items, [&](const Item& item) {
        return key.size() == item.key.size() && key.compare(item.key, Qt::CaseInsensitive) == 0;
    });
    return found == items.end() ? nullptr : &*found;
}

} // namespace

QString verbatimLabel(const QString& words)
{
    return verbatimMark + words;
}

QString translatedLabel(const QString& label)
{
    if (label.startsWith(verbatimMark))
        return label.sliced(1);
    return Translatable{label.toUtf8().constData()}.text();
}

QString ObjectType::title() const
{
    return translatedLabel(label);
}

QString Theater::title() const
{
    return translatedLabel(label);
}

QString TileSet::categoryTitle() const
{
    return translatedLabel(category);
}

QString OverlayType::title() const
{
    return translatedLabel(label);
}

bool wearsUnitColour(const ObjectType& type)
{
    return type.isMobile() && !type.has(Trait::Harvester) && !type.has(Trait::Deploys);
}

std::optional<Colour> Rules::houseColour(std::optional<int> position) const
{
    if (!position || *position < 0 || *position >= std::ssize(houseColours))
        return std::nullopt;
    return houseColours[*position].colour;
}

const ObjectType* Rules::findType(const TypeName& name) const
{
    if (const auto exact = typeByName.constFind(name); exact != typeByName.cend())
        return &type(*exact);
    const auto found = typeByUpperKey.constFind(name.key.toUpper());
    return found == typeByUpperKey.cend() ? nullptr : &type(*found);
}

const ObjectType* Rules::findType(ObjectKind kind, int code) const
{
    const auto found = std::ranges::find_if(types, [&](const ObjectType& candidate) {
        return candidate.code == code && (candidate.kind == kind || has(Feature::UnitNumbers));
    });
    return found == types.end() ? nullptr : &*found;
}

const ObjectType* Rules::findType(int code) const
{
    return has(Feature::UnitNumbers) ? findType(ObjectKind{}, code) : nullptr;
}

const HouseType* Rules::findHouse(HouseId id) const
{
    return id.value >= 0 && id.value < std::ssize(houses) ? &houses[id.value] : nullptr;
}

const HouseType* Rules::findHouse(QStringView houseKey) const
{
    return findByKey(houses, houseKey);
}

const TileSet* Rules::findTileSet(std::uint16_t id) const
{
    if (id < tileSets.size() && tileSets[id].id == id)
        return &tileSets[id];
    const auto found = std::ranges::lower_bound(tileSets, id, {}, &TileSet::id);
    return found != tileSets.end() && found->id == id ? &*found : nullptr;
}

const TileSet* Rules::findTileSet(QStringView setKey) const
{
    return findByKey(tileSets, setKey);
}

const OverlayType* Rules::findOverlay(std::uint16_t id) const
{
    return id < overlays.size() ? &overlays[id] : nullptr;
}

const OverlayType* Rules::findOverlay(QStringView overlayKey) const
{
    return findByKey(overlays, overlayKey);
}

Land Rules::landOf(Tile terrain, int theater) const
{
    return landOf(terrain, {}, theater);
}

Land Rules::landOf(Tile terrain, Tile overlay, int theater) const
{
    const bool blank = terrain.isEmpty() || (has(Feature::Templates) && terrain.set == 0);
    if (blank && theater >= 0 && theater < std::ssize(theaters) && theaters[theater].blankIsRock)
        return Land::Rock;
    if (const OverlayType* cover = findOverlay(overlay.set); cover && cover->land != Land::Clear)
        return cover->land;

    // Template 255 is clear ground, though a piece has that number.
    const bool clear = blank || (has(Feature::Templates) && terrain.set == 255);
    const TileSet* set = clear ? nullptr : findTileSet(terrain.set);
    if (!set || !set->fitsTheater(theater) || set->lands.empty())
        return Land::Clear;
    return set->lands[terrain.index % set->lands.size()].value_or(Land::Clear);
}

Land Rules::landAt(const Floor& floor, Cell cell, int theater) const
{
    if (has(Feature::Templates)) {
        return landOf(floor.layers.atPosition(0).tiles.at(cell),
                      floor.layers.atPosition(1).tiles.at(cell), theater);
    }
    if (has(Feature::TileSheets))
        return layeredLandAt(*this, floor, cell);
    Land land = Land::Clear;
    for (const Layer& layer : floor.layers) {
        if (const Tile tile = layer.tiles.at(cell); !tile.isEmpty())
            land = landOf(tile, theater);
    }
    return land;
}

Scenario scenarioWithoutFloors(const RulesetRef& ruleset, int theater)
{
    return {.ruleset = ruleset, .encoding = stockRules(ruleset)->encoding, .theater = theater};
}

Floor blankFloor(int width, int height)
{
    Floor floor{.width = width, .height = height, .bounds = {0, 0, width, height}};
    floor.layers.add({.name = {"terrain"}, .tiles = TileGrid(width, height)});
    return floor;
}

} // namespace sortie
