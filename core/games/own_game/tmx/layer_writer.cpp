#include "core/games/own_game/tmx/layer_data.h"
#include "core/games/own_game/tmx/tiled_properties.h"
#include "core/games/own_game/tmx/writing.h"

#include <set>

namespace sortie::tiled {
namespace {

/// From the map down to the layer with that id; empty if there is none.
std::vector<Element*> pathTo(Element& parent, int id)
{
    for (Element& child : parent.children) {
        if (kindOfLayer(child) && child.number == id)
            return {&parent, &child};
        if (auto path = child.is("group") ? pathTo(child, id) : std::vector<Element*>();
            !path.empty()) {
            path.insert(path.begin(), &parent);
            return path;
        }
    }
    return {};
}

/// What the groups of a path hand down.
Inherited inheritedAlong(const std::vector<Element*>& path)
{
    Inherited inherited;
    for (size_t depth = 1; depth + 1 < path.size(); ++depth)
        inherited = inherited.within(*path[depth]);
    return inherited;
}

/// Moves a factor from each group on the path to what is in it. Nothing looks different then.
void handDown(const std::vector<Element*>& path, const char* factor)
{
    for (size_t depth = 1; depth + 1 < path.size(); ++depth) {
        const double own = path[depth]->real(factor, 1);
        path[depth]->unset(factor);
        for (Element& child : path[depth]->children) {
            if (child.is("group") || kindOfLayer(child))
                child.adjust(factor, child.real(factor, 1) * own, 1);
        }
    }
}

/// The longest run of `ids` that is in the order of `ranks` already, and can stay.
std::set<int> idsInOrder(const std::vector<int>& ids, const std::map<int, int>& ranks)
{
    std::vector<std::set<int>> runs;
    for (size_t position = 0; position < ids.size(); ++position) {
        std::set<int> best;
        for (size_t earlier = 0; earlier < position; ++earlier) {
            if (ranks.at(ids[earlier]) < ranks.at(ids[position])
                && runs[earlier].size() > best.size())
                best = runs[earlier];
        }
        best.insert(ids[position]);
        runs.push_back(std::move(best));
    }
    return runs.empty() ? std::set<int>() : std::ranges::max(runs, {}, &std::set<int>::size);
}

/// What no group hands down.
Element spellLayer(const Version& version, const Layer& layer)
{
    Element element;
    if (layer.style.keepsOrder)
        element.set("draworder", "index");
    element.adjust("repeatx", layer.style.repeatsAcross ? 1 : 0);
    element.adjust("repeaty", layer.style.repeatsDown ? 1 : 0);
    Properties properties = layer.properties;
    if (version.floor().eventLayer == layer.id)
        properties.push_back({{key::events}, true});
    spellProperties(element, properties, version.scenario);
    return element;
}

class LayerWriter {
public:
    explicit LayerWriter(Writing& writing) : m_writing(writing) {}

    void write(std::vector<Homeless> objects)
    {
        const bool isNewMap = m_now.scenario.kept.isEmpty();
        for (const char* holds : {"objects", "regions", "waypoints"}) {
            const bool isForAbove = holds == std::string_view("objects")
                                    && m_now.floor().firstAbove() < m_now.floor().layers.size();
            const auto goesThere = [&](const Homeless& each) {
                return each.layer == 0 && each.holds == std::string_view(holds);
            };
            findOwnLayer(holds, isNewMap || isForAbove || std::ranges::any_of(objects, goesThere));
        }
        arrange();
        for (const Layer& layer : m_now.floor().layers) {
            if (layer.externalId != standInLayer)
                change(layer);
        }
        for (Homeless& each : objects) {
            const std::vector<Element*> path =
                pathTo(m_root, each.layer != 0 ? each.layer : m_own[each.holds]);
            const Pixels offset = inheritedAlong(path).within(*path.back()).offset;
            each.object.adjust("x", each.object.real("x") - offset.x);
            each.object.adjust("y", each.object.real("y") - offset.y);
            path.back()->children.push_back(std::move(each.object));
        }
    }

private:
    /// The layer for what has none.
    void findOwnLayer(const char* holds, bool isNeeded)
    {
        forEachLayer(m_root, [&](const Element& layer, const Inherited&) {
            const Element* property = findProperty(layer, key::holds);
            if (property && valueOf(*property) == holds && layer.is("objectgroup")
                && !isRemoved(layer))
                m_own.emplace(holds, layer.number);
        });
        if (m_own.contains(holds) || !isNeeded)
            return;
        Element& layer = m_root.add("objectgroup");
        layer.set("id", m_own[holds] = layer.number = ++m_map.lastLayerId).set("name", holds);
        setProperty(layer, key::holds, holds);
    }

    [[nodiscard]] bool isRemoved(const Element& layer) const
    {
        return kindOfLayer(layer) && findLayer(m_was, layer.number)
               && !findLayer(m_now, layer.number);
    }

    void removeLayers(Element& parent)
    {
        std::erase_if(parent.children, [&](const Element& child) { return isRemoved(child); });
        for (Element& child : parent.children) {
            if (child.is("group"))
                removeLayers(child);
        }
    }

    [[nodiscard]] std::vector<int> wantedOrder() const
    {
        std::vector<int> ids;
        for (const Layer& layer : m_now.floor().layers)
            ids.push_back(layer.externalId.value);
        if (const auto own = m_own.find("objects");
            own != m_own.end() && !findLayer(m_now, own->second))
            ids.insert(ids.begin() + m_now.floor().firstAbove(), own->second);
        std::erase(ids, standInLayer.value);
        return ids;
    }

    Element takeOrMake(int id)
    {
        const std::vector<Element*> path = pathTo(m_root, id);
        if (path.empty()) {
            const LayerKind kind = findLayer(m_now, id)->kind;
            Element layer(kind == LayerKind::Tiles     ? "layer"
                          : kind == LayerKind::Objects ? "objectgroup"
                                                       : "imagelayer");
            layer.set("id", layer.number = id).set("name", "");
            return layer;
        }
        Element layer = std::move(*path.back());
        std::vector<Element>& siblings = path.end()[-2]->children;
        siblings.erase(siblings.begin() + (path.back() - siblings.data()));
        layer.loosen();
        return layer;
    }

    void arrange()
    {
        removeLayers(m_root);
        const std::vector<int> wanted = wantedOrder();
        std::map<int, int> ranks;
        forEachLayer(m_root, [&](const Element& layer, const Inherited&) {
            ranks.emplace(layer.number, static_cast<int>(ranks.size()));
        });
        std::vector<int> present;
        std::ranges::copy_if(wanted, std::back_inserter(present),
                             [&](int id) { return ranks.contains(id); });
        const std::set<int> staying = idsInOrder(present, ranks);
        for (auto id = wanted.begin(); id != wanted.end(); ++id) {
            if (staying.contains(*id))
                continue;
            Element layer = takeOrMake(*id);
            if (id == wanted.begin()) {
                m_root.children.insert(std::ranges::find_if(m_root.children,
                                                            [](const Element& child) {
                                                                return child.is("group")
                                                                       || kindOfLayer(child);
                                                            }),
                                       std::move(layer));
                continue;
            }
            // It leaves each group that the layer before it is the last of.
            std::vector<Element*> path = pathTo(m_root, id[-1]);
            while (path.size() > 2 && path.back() == &path.end()[-2]->children.back())
                path.pop_back();
            std::vector<Element>& siblings = path.end()[-2]->children;
            siblings.insert(siblings.begin() + (path.back() - siblings.data()) + 1,
                            std::move(layer));
        }
    }

    void changeInherited(const std::vector<Element*>& path, const Layer& layer, const Layer* former)
    {
        Element& element = *path.back();
        if (layer.visible && !inheritedAlong(path).visible)
            handDown(path, "visible");
        Inherited whole = inheritedAlong(path).within(element);
        const double opacity = whole.tintOpacity > 0
                                   ? std::clamp(layer.style.opacity / whole.tintOpacity, 0.0, 1.0)
                                   : whole.opacity;
        if (opacity > inheritedAlong(path).opacity + 1e-9)
            handDown(path, "opacity");
        const Inherited outer = inheritedAlong(path);
        whole = outer.within(element);

        const QByteArray name = m_now.utf8(layer.name);
        if (!former || former->name != layer.name)
            element.set("name",
                        name.startsWith(outer.prefix) ? name.mid(outer.prefix.size()) : name);
        if (layer.kind == LayerKind::Tiles
            && (!former || (!m_map.isInfinite && m_was.grid.cells != m_now.grid.cells)))
            element.set("width", m_now.floor().width).set("height", m_now.floor().height);
        if (whole.visible != layer.visible && layer.visible)
            element.unset("visible");
        else if (whole.visible != layer.visible)
            element.set("visible", "0");
        if (outer.opacity > 0)
            element.adjust("opacity", opacity / outer.opacity, 1);
        if (whole.tint != layer.style.tint && layer.style.tint)
            element.set("tintcolor", colourText(*layer.style.tint));
        else if (whole.tint != layer.style.tint)
            element.unset("tintcolor");
        const bool isPicture = layer.kind == LayerKind::Picture;
        const Pixels offset =
            layer.style.offset + (isPicture ? m_now.grid.pixelsOf({}) : Pixels()) - outer.offset;
        const bool hasPosition = isPicture && !element.has("offsetx") && !element.has("offsety");
        if (!hasPosition || offset != Pixels{element.real("x"), element.real("y")})
            changeOffset(element, offset, whole.offset - outer.offset);
    }

    /// The objects of a layer stay where they are.
    static void changeOffset(Element& layer, Pixels offset, Pixels before)
    {
        layer.adjust("offsetx", offset.x);
        layer.adjust("offsety", offset.y);
        for (Element& object : layer.children) {
            if (object.is("object")) {
                object.adjust("x", object.real("x") + before.x - offset.x);
                object.adjust("y", object.real("y") + before.y - offset.y);
            }
        }
    }

    void change(const Layer& layer)
    {
        const std::vector<Element*> path = pathTo(m_root, layer.externalId.value);
        Element& element = *path.back();
        const Layer* former = findLayer(m_was, element.number);
        changeInherited(path, layer, former);
        merge(element, former ? spellLayer(m_was, *former) : Element(), spellLayer(m_now, layer));
        if (layer.kind == LayerKind::Tiles)
            changeTiles(element, layer, former);
        const TileSheet* old =
            former ? m_was.scenario.definitions.sheetOf(former->style.picture) : nullptr;
        const TileSheet* sheet = m_now.scenario.definitions.sheetOf(layer.style.picture);
        if (layer.kind == LayerKind::Picture
            && (old && sheet ? old->file != sheet->file || old->transparent != sheet->transparent
                             : old != sheet)) {
            element.removeAll("image");
            if (sheet)
                element.children.push_back(imageOf(*sheet));
        }
    }

    void addData(Element& element) const
    {
        Element data("data");
        data.set("encoding", "csv");
        forEachLayer(m_root, [&](const Element& other, const Inherited&) {
            if (const Element* model = other.find("data")) {
                data = Element("data");
                for (const auto& [name, value] : model->attributes())
                    data.set(name, value);
            }
        });
        element.children.push_back(std::move(data));
    }

    /// For the tiles that lie outside those that the layer has.
    void addChunks(Element& element, const Layer& layer) const
    {
        TileGrid uncovered = layer.tiles;
        const CellRect whole = m_now.grid.cells;
        const auto cover = [&](CellRect cells) {
            cells.intersected(whole).forEachCell(
                [&](Cell cell) { uncovered.set(cell.moved(-whole.x, -whole.y), {}); });
        };
        forEachChunk(m_map, element,
                     [&](const Element&, const Element&, CellRect cells) { cover(cells); });
        whole.forEachCell([&](Cell cell) {
            if (uncovered.at(cell.moved(-whole.x, -whole.y)).isEmpty())
                return;
            const CellRect cells{cell.x & -chunkSide, cell.y & -chunkSide, chunkSide, chunkSide};
            Element& chunk = element.find("data")->add("chunk");
            chunk.set("x", cells.x)
                .set("y", cells.y)
                .set("width", chunkSide)
                .set("height", chunkSide);
            cover(cells);
        });
    }

    void changeTiles(Element& element, const Layer& layer, const Layer* former)
    {
        if (!element.find("data") && former && layer.tiles == former->tiles)
            return;
        if (!element.find("data"))
            addData(element);
        if (m_map.isInfinite)
            addChunks(element, layer);
        forEachChunk(m_map, element, [&](const Element& data, Element& holder, CellRect cells) {
            const bool isResized = &holder == &data && cells != m_now.grid.cells;
            cells = isResized ? m_now.grid.cells : cells;
            std::vector<Gid> gids = gidsOf(m_now, &layer, cells);
            std::vector<Gid> before;
            if (!isResized && !holder.text().empty()) {
                // A cell that was not painted keeps its number, with all that Sortie makes nothing
                // of.
                before = readGids(m_map, data, holder, cells);
                const std::vector<Gid> read = gidsOf(m_was, former, cells);
                for (size_t position = 0; position < gids.size(); ++position)
                    gids[position] =
                        gids[position] == read[position] ? before[position] : gids[position];
            }
            writeGids(data, holder, gids, cells.width, before);
        });
    }

    Writing& m_writing;
    Map& m_map = m_writing.map;
    Element& m_root = m_map.xml.root;
    const Version& m_was = m_writing.was;
    const Version& m_now = m_writing.now;
    std::map<std::string, int> m_own;
};

} // namespace

const Layer* findLayer(const Version& version, int id)
{
    const Table<Layer>& layers = version.floor().layers;
    const auto found = std::ranges::find(layers, ExternalId{id}, &Layer::externalId);
    return found == layers.end() ? nullptr : &*found;
}

std::vector<Gid> gidsOf(const Version& version, const Layer* layer, CellRect cells)
{
    std::vector<Gid> gids;
    gids.reserve(static_cast<size_t>(cells.width) * cells.height);
    cells.forEachCell([&](Cell cell) {
        gids.push_back(layer ? version.numbers.gidOf(layer->tiles.at(
                           cell.moved(-version.grid.cells.x, -version.grid.cells.y)))
                             : 0);
    });
    return gids;
}

void numberLayers(Writing& writing)
{
    Scenario& scenario = writing.now.scenario;
    Floor& floor = scenario.floors.edit(scenario.firstFloor().id);
    std::set<ExternalId> claimed;
    editEveryRow(floor.layers, [&](Layer& layer) {
        const Layer* former = findLayer(writing.was, layer.externalId.value);
        const bool isInUse =
            layer.externalId == standInLayer && former
            && (floor.eventLayer == layer.id
                || std::tie(layer.name, layer.tiles, layer.properties)
                       != std::tie(former->name, former->tiles, former->properties));
        if (!former || former->kind != layer.kind || isInUse
            || !claimed.insert(layer.externalId).second)
            layer.externalId = {++writing.map.lastLayerId};
    });
}

void writeLayers(Writing& writing, std::vector<Homeless> objects)
{
    LayerWriter(writing).write(std::move(objects));
}

} // namespace sortie::tiled
