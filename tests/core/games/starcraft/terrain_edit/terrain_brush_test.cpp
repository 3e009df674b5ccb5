#include "core/edit/shapes.h"
#include "core/games/starcraft/files/archive.h"
#include "core/games/starcraft/files/chk.h"
#include "core/games/starcraft/files/chk_file.h"
#include "core/games/starcraft/terrain_edit/brush.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/games/starcraft/terrain_edit/tiling.h"
#include "core/games/starcraft/terrain_edit/whole_map.h"
#include "core/project/project.h"
#include "tests/support/starcraft/ground.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace sortie;
using namespace sortie::test;

class TerrainBrushTest : public QObject {
    Q_OBJECT

    static ChkFile fileOf(const QByteArray& chk)
    {
        Diagnostics flaws;
        return orAbort(ChkFile::parse(chk, flaws));
    }

    static Scenario mapOf(const QByteArray& chk)
    {
        Diagnostics flaws;
        return orAbort(readChk(chk, flaws));
    }

    static QSet<QByteArray> differingSections(const QByteArray& a, const QByteArray& b)
    {
        const ChkFile first = fileOf(a);
        const ChkFile second = fileOf(b);
        QSet<QByteArray> names;
        for (const ChkFile* file : {&first, &second}) {
            for (const ChkSection& section : file->sections()) {
                if (first.copies(section.name) != second.copies(section.name))
                    names << section.name;
            }
        }
        return names;
    }

    /// Without the bits that editors use as marks.
    static QByteArray latticeWords(QByteArray bytes)
    {
        for (qsizetype at = 0; at < bytes.size(); at += 2)
            ChkField{at, 2}.setBits(bytes, 0x8001, false);
        return bytes;
    }

private slots:
    void aPositionBelongsToTheDiamondRoundIt()
    {
        for (const terrain::Diamond diamond : {terrain::Diamond{0, 0}, {3, 7}, {-2, 4}}) {
            const Point centre = diamond.centre();
            for (const Point tip : diamond.tips()) {
                const auto toward = [&](int percent) {
                    return centre.moved((tip.x - centre.x) * percent / 100,
                                        (tip.y - centre.y) * percent / 100);
                };
                QCOMPARE(terrain::Diamond::at(toward(95)), diamond);
                QVERIFY(terrain::Diamond::at(toward(105)) != diamond);
            }
        }
    }

    void aTempleOnWaterGrowsItsRings()
    {
        Scenario map = blankStarCraftMap(jungle);
        terrain::fillGround(map, groundNamed(map, "Water"), map.firstFloor().rect());
        terrain::paintStroke(map, {groundNamed(map, "Temple"), {16, 32}, 2});
        QStringList met;
        for (int x = 0; x <= 32; ++x)
            met << terrainTitleAt(map, {x, 33});
        met.removeDuplicates();
        met.removeIf([](const QString& title) { return title == "Dirt" || title == "Jungle"; });
        QCOMPARE(met, QStringList(
                          {"Water", "Water / Dirt", "Dirt / Jungle", "Jungle / Temple", "Temple"}));
    }

    void randomStrokesAlwaysJoin()
    {
        QRandomGenerator random(7);
        for (int theater = 0; theater < terrain::tilesetCount; ++theater) {
            const terrain::Tileset& tileset = terrain::Tileset::of(theater);
            Scenario map = blankStarCraftMap(theater);
            for (int count = 0; count < 60; ++count) {
                const auto ground =
                    tileset.grounds()[random.bounded(int(tileset.grounds().size()))];
                const Point point{random.bounded(64 * cellSpan), random.bounded(64 * cellSpan)};
                terrain::paintStroke(
                    map, {ground, terrain::Diamond::at(point), random.bounded(1, 6)}, count);
            }
            QCOMPARE(seamsOf(map), 0);
            QCOMPARE(tilesAgainstLattice(map), 0);
            const TileGrid& tiles = terrain::shownTiles(map);
            tiles.rect().forEachCell([&](Cell cell) {
                const Tile tile = tiles.at(cell);
                const Tile above = tiles.at(cell.moved(0, -1));
                QVERIFY(tileset.has(tile));
                QCOMPARE(tile.index, tiles.at({cell.x ^ 1, cell.y}).index);
                if (const int stack = tileset.group(tile).stackTop;
                    stack != 0 && stack == tileset.group(above).stackBottom
                    && tileset.has({tile.set, above.index}))
                    QCOMPARE(tile.index, above.index);
            });
        }
    }

    void groundThatIsAlreadySoKeepsItsTiles()
    {
        Scenario map = plateauMap();
        const TileGrid before = terrain::shownTiles(map);
        terrain::paintStroke(map, {groundNamed(map, "High Dirt"), {16, 32}, 9}, 99);
        QCOMPARE(terrain::shownTiles(map), before);
    }

    void aSquareCoastIsMendedOnlyBesideTheStroke()
    {
        Scenario map = blankStarCraftMap();
        CellRect{0, 0, 64, 30}.forEachCell([&](Cell cell) {
            terrain::editShownTiles(map).set(
                cell, plainTile(terrain::Tileset::of(badlands), groundNamed(map, "Water"), cell));
        });
        const TileGrid before = terrain::shownTiles(map);
        terrain::paintStroke(map, {groundNamed(map, "Dirt"), {16, 28}, 1});
        const CellRect changed = terrain::shownTiles(map).changedSince(before);
        QVERIFY(canWalk(map, {32, 28}, {32, 50}));
        QCOMPARE(changed.intersected({24, 23, 16, 10}), changed);
    }

    void theBrushCarriesOnFromTilesWhoseIsomIsLost()
    {
        Scenario whole = plateauMap();
        Scenario lost = whole;
        terrain::keepSection(lost, "ISOM",
                             QByteArray(terrain::Lattice::sizeFor({0, 0, 64, 64}), '\x7F'));
        for (Scenario* map : {&whole, &lost})
            terrain::paintStroke(*map, {groundNamed(*map, "High Dirt"), {25, 33}, 3});
        QCOMPARE(terrain::shownTiles(lost), terrain::shownTiles(whole));
        terrain::rebuildLattice(lost);
        QCOMPARE(tilesAgainstLattice(lost), 0);
    }

    void aNewMapIsWrittenWithItsIsom()
    {
        const Scenario blank = blankStarCraftMap(jungle);
        const QByteArray chk = orAbort(writeChk(blank)).bytes;
        QCOMPARE(fileOf(chk).overlaid("ISOM"), QByteArray("\x40\0", 2).repeated(33 * 65 * 4));
        QCOMPARE(mapOf(chk).kept, blank.kept);
    }

    void aStrokeChangesOnlyItsOwnSections()
    {
        const QByteArray chk = orAbort(writeChk(blankStarCraftMap())).bytes;
        const Scenario before = mapOf(chk);
        Scenario map = before;
        terrain::paintStroke(map, {groundNamed(map, "Water"), {10, 10}, 3});
        const QByteArray saved = orAbort(patchChk(chk, before, map)).bytes;
        QCOMPARE(differingSections(chk, saved), QSet<QByteArray>({"ISOM", "TILE", "MTXM"}));
        QCOMPARE(fileOf(saved).copies("TILE"), fileOf(saved).copies("MTXM"));
        QVERIFY(mapOf(saved) == map);
        QVERIFY(throughYaml(map) == map);
    }

    void recordedStrokesGiveTheSameIsomAndGroups()
    {
        REQUIRE_SHARED_FILES();
        std::map<QString, Scenario> maps;
        const auto strokes = sharedTable("oracle/starcraft/isom/strokes.tsv");
        for (const auto& row : strokes) {
            const auto number = [&](const char* column) { return row[column].toInt(); };
            const auto [entry, isNew] = maps.try_emplace(row["map"]);
            Scenario& map = entry->second;
            if (isNew) {
                const terrain::Tileset& tileset = terrain::Tileset::of(number("tileset"));
                map = blankStarCraftMap(number("tileset"), number("width"), number("height"));
                terrain::editShownTiles(map) =
                    plainGround(tileset, tileset.shapes()[number("start_value")].type,
                                number("width"), number("height"));
            }
            terrain::paintStroke(map,
                                 {{number("type")}, {number("x"), number("y")}, number("size")});
        }
        for (const auto& [name, map] : maps) {
            const ChkFile recorded = fileOf(orAbort(
                scenarioOfArchive(contentsOf(sharedPath("oracle/starcraft/isom/" + name)))));
            const ChkFile ours = fileOf(orAbort(writeChk(map)).bytes);
            QVERIFY2(ours.overlaid("ISOM") == latticeWords(recorded.overlaid("ISOM")),
                     qPrintable(name));
            for (const char* section : {"TILE", "MTXM"}) {
                const auto groupsOf = [&](const ChkFile& file) {
                    QByteArray tiles = file.overlaid(section);
                    for (qsizetype at = 0; at < tiles.size(); at += 2)
                        ChkField{at, 2}.setBits(tiles, 15, false);
                    return tiles;
                };
                QVERIFY2(groupsOf(ours) == groupsOf(recorded), qPrintable(name + ' ' + section));
            }
        }
        qInfo("%d strokes on %d maps match", int(strokes.size()), int(maps.size()));
    }

    void aStrokeOnARealMapStaysNearAndInItsSections_data() { addCorpusMapRows(); }
    void aStrokeOnARealMapStaysNearAndInItsSections()
    {
        REQUIRE_SHARED_FILES();
        QFETCH(QString, path);
        const QByteArray bytes = contentsOf(path);
        const QByteArray chk = path.endsWith(".chk") ? bytes : orAbort(scenarioOfArchive(bytes));
        const Scenario before = mapOf(chk);
        const terrain::Tileset& tileset = terrain::Tileset::of(before.theater);
        const Cell middle{before.firstFloor().width / 2, before.firstFloor().height / 2};
        Scenario map;
        for (const terrain::TypeId ground : tileset.grounds()) {
            map = before;
            terrain::paintStroke(map, {ground, terrain::Diamond::at(centreOf(middle)), 2});
            // Five rings, each of which takes up to a diamond, and a doodad on the last.
            const CellRect near{middle.x - 34, middle.y - 22, 68, 44};
            const CellRect changed =
                terrain::shownTiles(map).changedSince(terrain::shownTiles(before));
            QVERIFY2(changed.isEmpty() || changed.intersected(near) == changed,
                     qPrintable(QString("%1 by %2").arg(changed.width).arg(changed.height)));
        }
        const QSet<QByteArray> own{"ISOM", "TILE", "MTXM", "DD2 ", "THG2"};
        QCOMPARE(differingSections(chk, orAbort(patchChk(chk, before, map)).bytes) - own,
                 QSet<QByteArray>());
    }
};

SORTIE_SUITE(TerrainBrushTest)
#include "terrain_brush_test.moc"
