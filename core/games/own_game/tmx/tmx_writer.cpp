#include "core/games/own_game/own_game.h"
#include "core/games/own_game/tmx/layer_data.h"
#include "core/games/own_game/tmx/logic.h"
#include "core/games/own_game/tmx/tiled_properties.h"
#include "core/games/own_game/tmx/writing.h"
#include "core/model/tr.h"
#include "core/project/files.h"
#include "core/rules/own_definitions.h"

#include <QDir>
#include <QtEndian>

namespace sortie::tiled {
namespace {

constexpr char blankMap[] = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="1" height="1" tilewidth="32" tileheight="32" infinite="0" nextlayerid="1" nextobjectid="1">
</map>
)";

/// A game's terrain as the open ruleset's kinds of land.
Floor landsOnly(const Floor& floor, const Rules& rules, int theater)
{
    static constexpr std::array<const char*, landCount> keys{
        "grass", "road", "water", "rock", "brick-wall", "crops", "sand", "rough", "water"};
    std::array<Tile, landCount> tiles;
    std::ranges::transform(keys, tiles.begin(), [](const char* key) {
        return stockTile(*stockRules(ownGameRuleset()), QString(key));
    });
    TileGrid grid(floor.width, floor.height);
    floor.rect().forEachCell([&](Cell cell) {
        grid.set(cell, tiles[static_cast<size_t>(rules.landAt(floor, cell, theater))]);
    });
    Floor plain = floor;
    plain.layers = {};
    plain.layers.add({.name = {"terrain"}, .tiles = std::move(grid)});
    return plain;
}

Diagnostics whatAnotherGameLoses(const Scenario& scenario)
{
    Diagnostics notes;
    const auto note = [&](qsizetype count, const QString& message) {
        if (count > 0)
            notes.push_back({Severity::Warning, "tmx.not-written", message.arg(count)});
    };
    note(scenario.triggers.size(),
         Tr::tr("A Tiled map holds no triggers of this game. Left out: %1."));
    note(scenario.teams.size(), Tr::tr("A Tiled map holds no teams of this game. Left out: %1."));
    note(scenario.variables.size(),
         Tr::tr("A Tiled map holds no variables of this game. Left out: %1."));
    note(scenario.houses.size(), Tr::tr("A Tiled map holds no houses of this game. Left out: %1."));
    notes.push_back({Severity::Warning, "tmx.not-written",
                     Tr::tr("The game's terrain is written as Sortie's own kinds of land.")});
    return notes;
}

Element spellMap(const Version& version, bool isInfinite)
{
    const Scenario& scenario = version.scenario;
    const Floor& floor = version.floor();
    Element map;
    map.set("renderorder", drawOrderWords.at(static_cast<size_t>(floor.drawOrder)));
    if (!isInfinite)
        map.set("width", floor.width).set("height", floor.height);
    map.set("tilewidth", version.grid.cell.x).set("tileheight", version.grid.cell.y);
    if (floor.backdrop)
        map.set("backgroundcolor", colourText(*floor.backdrop));

    Properties all = scenario.properties;
    all.insert(all.end(), floor.properties.begin(), floor.properties.end());
    if (!scenario.name.isEmpty())
        all.push_back({{key::name}, scenario.name});
    if (!floor.name.isEmpty())
        all.push_back({{key::floor}, floor.name});
    if (scenario.theater > 0 && scenario.theater < std::ssize(version.rules->theaters))
        all.push_back(
            {{key::theater}, Text{version.rules->theaters[scenario.theater].key.toUtf8()}});
    if (const CellRect area = floor.bounds; area != floor.rect()) {
        const QString text =
            QString("%1,%2,%3,%4").arg(area.x).arg(area.y).arg(area.width).arg(area.height);
        all.push_back({{key::bounds}, Text{text.toUtf8()}});
    }
    spellProperties(map, all, scenario);
    return map;
}

/// A file from before Tiled had ids gets them once something depends on them.
void stampIds(Element& parent)
{
    for (Element& child : parent.children) {
        if (child.is("object") || child.is("group") || kindOfLayer(child)) {
            child.adjust("id", child.number);
            stampIds(child);
        }
    }
}

void writeLogic(Map& map, const QByteArray& logic)
{
    Element& root = map.xml.root;
    if (map.hasUnreadLogic && !logic.isEmpty()) {
        QByteArray name = key::logic;
        while (findProperty(root, name))
            name += "-unread";
        setProperty(root, name, valueOf(*findProperty(root, key::logic)));
    }
    if (!logic.isEmpty())
        setProperty(root, key::logic, logic);
    else if (!map.hasUnreadLogic)
        removeProperty(root, key::logic);
}

void changePaths(Element& element, const std::function<QString(const QString&)>& change)
{
    const bool isFile = element.is("property") && element["type"] == "file";
    for (const char* name :
         {"source", "template", isFile ? "value" : "", element.is("export") ? "target" : ""}) {
        const QString path = QString::fromUtf8(element[name]).replace('\\', '/');
        if (!path.isEmpty() && path != stockPicture && QDir::isRelativePath(path)
            && !path.contains(':'))
            element.set(name, change(path).toUtf8());
    }
    for (Element& child : element.children)
        changePaths(child, change);
}

const Section* keptMapOf(const Scenario& scenario)
{
    const Section* whole = findSection(scenario.kept, wholeSection);
    return whole ? whole : findSection(scenario.kept, outlineSection);
}

/// PERF: a long outline would take a third of the time of opening its YAML file.
Section sectionOfOutline(const QByteArray& outline)
{
    constexpr qsizetype longestText = 32 << 10;
    return outline.size() > longestText
               ? Section{outlineSection, {{"packed", "yes"}}, qCompress(outline)}
               : Section{outlineSection, {}, outline};
}

QByteArray unpackedBytesOf(const Section& kept)
{
    if (!kept.find("packed"))
        return kept.bytes;
    const bool fits =
        kept.bytes.size() > 4 && qFromBigEndian<quint32>(kept.bytes.constData()) <= maxFileBytes;
    return fits ? qUncompress(kept.bytes) : QByteArray();
}

Map openKeptMap(const Scenario& scenario, const NeighbourLoader& load)
{
    const Section* kept = keptMapOf(scenario);
    const QString folder = scenario.definitions.imported.folder;
    const auto loadFromThere = [folder, load](const QString& path) {
        return load(folder.isEmpty() ? path : QDir(folder).filePath(path));
    };
    return openMap(Document::parse(kept ? unpackedBytesOf(*kept) : blankMap), loadFromThere,
                   kept && kept->name == outlineSection);
}

Written writeFloor(Scenario scenario, const Rules& rules, const QString& home,
                   const NeighbourLoader& load, bool withLogic)
{
    Map map = openKeptMap(scenario, load);
    const int lastIds = map.lastLayerId + map.lastObjectId;
    // While it is written, paths count from where the kept map was.
    const QDir here(QDir(home).absolutePath());
    const QDir there(QDir::cleanPath(here.filePath(scenario.definitions.imported.folder)));
    const bool hasMoved = !scenario.definitions.imported.folder.isEmpty();
    const auto pathFrom = [](const QDir& to, const QDir& from, const QString& path) {
        return to.relativeFilePath(QDir::cleanPath(from.filePath(path)));
    };
    for (TileSheet& sheet : scenario.definitions.sheets) {
        if (hasMoved && !sheet.file.isEmpty() && QDir::isRelativePath(sheet.file))
            sheet.file = pathFrom(there, here, sheet.file);
    }
    for (TileSheet& sheet : map.source.scenario.definitions.sheets) {
        if (hasMoved && !sheet.file.isEmpty() && QDir::isRelativePath(sheet.file))
            sheet.file = pathFrom(there, there, sheet.file);
    }

    const SharedRules rulesAsRead = rulesFor(map.source.scenario);
    const Floor& floor = scenario.firstFloor();
    const PixelGrid grid{{map.grid.cells.x, map.grid.cells.y, floor.width, floor.height},
                         scenario.definitions.cellSize()};
    Writing writing{map,
                    {map.source.scenario, rulesAsRead.get(), map.numbers, map.grid},
                    {scenario, &rules, {}, grid}};
    numberLayers(writing);
    numberObjects(writing);
    Element& root = map.xml.root;
    merge(root, spellMap(writing.was, map.isInfinite), spellMap(writing.now, map.isInfinite));
    writeTilesets(writing);
    writeLayers(writing, writeObjects(writing));
    dropUnusedTilesets(writing);
    const QByteArray logic =
        withLogic ? logicOf(writing.now.scenario, {grid.cells.x, grid.cells.y}) : QByteArray();
    writeLogic(map, logic);
    if (!logic.isEmpty() || map.lastLayerId + map.lastObjectId != lastIds) {
        stampIds(root);
        root.set("nextlayerid", map.lastLayerId + 1).set("nextobjectid", map.lastObjectId + 1);
    }
    if (hasMoved)
        changePaths(root, std::bind_front(pathFrom, here, there));
    return {.bytes = map.xml.bytes(), .losses = std::move(writing.losses)};
}

/// Leaves out each run of tiles and each object that would be written just as it is.
void cutDown(Map& map)
{
    const SharedRules rules = rulesFor(map.source.scenario);
    const Version read{map.source.scenario, rules.get(), map.numbers, map.grid};
    std::map<int, Element> objects = spellObjects(read);
    if (!map.hasUnreadLogic)
        removeProperty(map.xml.root, key::logic);
    forEachLayer(map.xml.root, [&](Element& layer, const Inherited&) {
        forEachChunk(map, layer, [&](const Element& data, Element& holder, CellRect cells) {
            if (!isLargeChunk(holder, cells) // Its tiles tell how large the map is.
                && readGids(map, data, holder, cells)
                       == gidsOf(read, findLayer(read, layer.number), cells))
                holder.setMarkup({});
        });
        for (Element& object : layer.children) {
            if (object.is("object"))
                reduceToStub(object, objects.at(object.number), map.grid);
        }
    });
}

} // namespace

void Writing::lose(const QString& message)
{
    losses.push_back({Severity::Warning, "tmx.not-written", message});
}

} // namespace sortie::tiled

namespace sortie {

Result<Written> writeTmx(const Scenario& scenario, const Rules& rules, const QString& baseName,
                         const QString& home, const NeighbourLoader& load)
try {
    using namespace tiled;
    Scenario plain = scenario;
    if (!scenario.has(Feature::TileSheets)) {
        plain.kept.clear();
        plain.floors.put(landsOnly(scenario.firstFloor(), rules, scenario.theater));
        return Written{.bytes = writeFloor(plain, rules, home, load, false).bytes,
                       .losses = whatAnotherGameLoses(scenario)};
    }
    Written written = writeFloor(scenario, rules, home, load, true);
    const bool isSavedAgain = static_cast<bool>(keptMapOf(scenario));
    plain.kept.clear();
    for (int position = 1; position < scenario.floors.size(); ++position) {
        plain.floors.move(scenario.floors.atPosition(position).id, 0);
        const QString name = baseName + "-floor-" + QString::number(position + 1) + ".tmx";
        written.companions.push_back({.fileName = name,
                                      .bytes = writeFloor(plain, rules, home, load, false).bytes,
                                      .isOptional = isSavedAgain});
        if (!isSavedAgain)
            written.notes.push_back(
                {Severity::Note, "tmx.floor",
                 Tr::tr("A copy of a further floor is written as %1. Sortie does not read it back.")
                     .arg(name)});
    }
    return written;
} catch (const tiled::Fault& fault) {
    return Error{
        Tr::tr("The Tiled map that the scenario keeps cannot be read: %1").arg(fault.error.text())};
}

Scenario withOutlineOfMap(Scenario scenario, const NeighbourLoader& load)
try {
    if (findSection(scenario.kept, tiled::wholeSection)) {
        tiled::Map map = tiled::openKeptMap(scenario, load);
        tiled::cutDown(map);
        scenario.kept = {tiled::sectionOfOutline(map.xml.bytes())};
    }
    return scenario;
} catch (const tiled::Fault&) {
    return scenario; // A tileset has been damaged since. The whole map serves as well.
}

} // namespace sortie
