#include "core/games/own_game/tmx/layer_data.h"
#include "core/games/own_game/tmx/tiled_properties.h"
#include "core/model/tr.h"
#include "core/rules/own_definitions.h"

#include <QFileInfo>

#include <future>

namespace sortie::tiled {
namespace {

class LayerReader {
public:
    LayerReader(Map& map, Floor& floor) : m_map(map), m_floor(floor) {}

    void operator()(const Element& element, const Inherited& inherited)
    {
        Layer layer{.name = {inherited.prefix.chopped(1)},
                    .tiles = TileGrid(m_floor.width, m_floor.height),
                    .visible = inherited.visible,
                    .properties = propertiesOf(m_map, element),
                    .kind = kindOfLayer(element).value(),
                    .style = {.opacity = inherited.opacity * inherited.tintOpacity,
                              .tint = inherited.tint,
                              .offset = inherited.offset,
                              .keepsOrder = element["draworder"] == "index"},
                    .externalId = {element.number}};
        const bool holdsEvents = take<bool>(layer.properties, key::events).value_or(false);
        const auto holds = take<Text>(layer.properties, key::holds);
        const bool isSorties = holds && layer.kind == LayerKind::Objects && layer.visible
                               && layer.properties.empty() && layer.style == LayerStyle();
        layer.style.above = m_isPastObjects;
        m_isPastObjects = m_isPastObjects || holds == Text{"objects"};
        if (isSorties)
            return;
        if (layer.kind == LayerKind::Tiles)
            m_grids.emplace_back(&element, layer.tiles);
        else if (layer.kind == LayerKind::Picture)
            readPicture(element, layer.style);
        if (!element["mode"].empty() && element["mode"] != "normal")
            m_map.noteUnused(element.line(), Tr::tr("Layers are drawn without their blend modes."));
        const LayerId id = m_ids[element.number] = m_floor.layers.add(std::move(layer));
        if (holdsEvents)
            m_floor.eventLayer = id;
        if (m_floor.layers.size() > maxLayers)
            element.fail(Tr::tr("A floor can have %1 layers at most.").arg(maxLayers));
        if (std::int64_t{m_floor.width} * m_floor.height * m_floor.layers.size() > maxLayerCells)
            element.fail(Tr::tr("The layers hold more than %1 cells together.").arg(maxLayerCells));
    }

    [[nodiscard]] const std::map<int, LayerId>& ids() const { return m_ids; }

    /// Until `fill`, the map's elements must stay as they are.
    void startOnTiles()
    {
        m_reading = std::async(std::launch::async, [this] {
            for (auto& [element, grid] : m_grids)
                readTiles(*element, grid);
        });
    }

    void fill(Floor& floor)
    {
        m_reading.get();
        for (auto& [element, grid] : m_grids)
            floor.layers.edit(m_ids.at(element->number)).tiles = std::move(grid);
        // A sheet that could not be counted has as many tiles as are used.
        std::vector<TileSheet>& sheets = m_map.source.scenario.definitions.sheets;
        for (const auto& [gid, tile] : m_tiles.asKeyValueRange()) {
            TileSheet* sheet = tile.set >= firstSheetSet && !tile.isEmpty()
                                   ? &sheets[tile.set - firstSheetSet]
                                   : nullptr;
            if (sheet && m_numbers.runOf(tile)->count == 0)
                sheet->count = std::max(sheet->count, tile.index + 1);
            else if (tile.isEmpty() ? (gid & numberBits) != 0 : sheet && tile.index >= sheet->count)
                ++m_strays;
        }
        if (m_strays > 0)
            m_map.addFlaw(
                0, Tr::tr("Tiles that no tileset has: %1. They keep their numbers.").arg(m_strays));
    }

private:
    Tile tileOf(Gid gid)
    {
        constexpr qsizetype mostRemembered = 1 << 20;
        auto& [recentGid, recent] = m_recent[gid % m_recent.size()];
        if (std::exchange(recentGid, gid) == gid)
            return recent;
        recent = m_numbers.tileOf(gid);
        if (m_tiles.size() < mostRemembered)
            m_tiles.insert(gid, recent);
        return recent;
    }

    void readTiles(const Element& layer, TileGrid& grid)
    {
        const CellRect whole = m_map.grid.cells;
        forEachChunk(m_map, layer, [&](const Element& data, const Element& holder, CellRect cells) {
            if ((m_cellsLeft -= std::int64_t{cells.width} * cells.height) < 0)
                holder.fail(
                    Tr::tr("The layers hold more than %1 cells together.").arg(maxLayerCells));
            const std::vector<Gid> gids = readGids(m_map, data, holder, cells);
            const CellRect inside = cells.intersected(whole);
            for (int y = inside.y; y < inside.bottom() && inside.width > 0; ++y) {
                const auto row = std::span(gids).subspan(
                    static_cast<size_t>(y - cells.y) * cells.width + inside.x - cells.x,
                    inside.width);
                if (std::ranges::any_of(row, std::identity()))
                    std::ranges::transform(
                        row, grid.editRow(y - whole.y).begin() + (inside.x - whole.x),
                        [this](Gid gid) { return gid == 0 ? Tile{} : tileOf(gid); });
            }
        });
    }

    void readPicture(const Element& layer, LayerStyle& style)
    {
        // Before Tiled 0.15, a picture had a position.
        if (!layer.has("offsetx") && !layer.has("offsety"))
            style.offset = style.offset + Pixels{layer.real("x"), layer.real("y")};
        style.offset = style.offset - m_map.grid.pixelsOf({});
        style.repeatsAcross = layer["repeatx"] == "1";
        style.repeatsDown = layer["repeaty"] == "1";
        const Element* image = layer.find("image");
        TileSheet sheet{.externalId = {-layer.number}};
        const QSize size = image ? readImage(m_map, *image, {}, sheet).expandedTo({1, 1}) : QSize();
        if (sheet.file.isEmpty())
            return;
        sheet.name = {QFileInfo(sheet.file).completeBaseName().toUtf8()};
        sheet.tileWidth = size.width();
        sheet.tileHeight = size.height();
        style.picture = addSheet(m_map, std::move(sheet));
    }

    Map& m_map;
    Floor& m_floor;
    std::map<int, LayerId> m_ids;
    QHash<Gid, Tile> m_tiles; ///< Each that is used.
    std::array<std::pair<Gid, Tile>, 4096> m_recent{};
    std::int64_t m_cellsLeft = maxLayerCells;
    int m_strays = 0;
    bool m_isPastObjects = false;
    const TileNumbers m_numbers = m_map.numbers; ///< Templates add to the map's meanwhile.
    std::vector<std::pair<const Element*, TileGrid>> m_grids;
    std::future<void> m_reading; ///< Last, so that it is waited for before the others go.
};

} // namespace

ReadLayers readLayers(Map& map, Floor& floor)
{
    const auto reader = std::make_shared<LayerReader>(map, floor);
    forEachLayer(std::as_const(map.xml.root), *reader);
    reader->startOnTiles();
    if (std::ranges::count(floor.layers, LayerKind::Tiles, &Layer::kind) == 0) {
        const LayerId added = floor.layers.add({.name = {"terrain"},
                                                .tiles = TileGrid(floor.width, floor.height),
                                                .externalId = standInLayer});
        floor.layers.move(added, 0);
    }
    return {reader->ids(), std::bind_front(&LayerReader::fill, reader)};
}

} // namespace sortie::tiled
