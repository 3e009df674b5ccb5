#include "core/edit/clip.h"
#include "core/games/starcraft/files/chk.h"
#include "core/games/starcraft/files/chk_file.h"
#include "core/games/starcraft/terrain/terrain_facts.h"
#include "core/games/starcraft/terrain_edit/brush.h"
#include "core/games/starcraft/terrain_edit/doodads.h"
#include "core/games/starcraft/terrain_edit/fog.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/games/starcraft/terrain_edit/mirrored_ground.h"
#include "core/games/starcraft/terrain_edit/sprites.h"
#include "core/games/starcraft/terrain_edit/tiling.h"
#include "core/games/starcraft/terrain_edit/whole_map.h"
#include "core/games/starcraft/unit_numbers.h"
#include "core/model/area.h"
#include "core/project/project.h"
#include "core/rules/ruleset.h"
#include "core/rules/vocabulary/scan_words.h"
#include "tests/support/starcraft/ground.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

class TerrainEditsTest : public QObject {
    Q_OBJECT

    static const terrain::Tileset& tileset() { return terrain::Tileset::of(badlands); }

    /// One that stands on that ground and has a sprite.
    static const terrain::Doodad& tree(const QByteArray& ground = "High Dirt")
    {
        return *std::ranges::find_if(tileset().doodads(), [&](const terrain::Doodad& doodad) {
            return doodad.sprite && doodad.category == ground;
        });
    }

    static std::optional<terrain::PlacedDoodad> rampNear(const Scenario& map, Cell cell)
    {
        std::vector<const terrain::Doodad*> ramps;
        for (const terrain::Doodad& doodad : tileset().doodads()) {
            if (doodad.isRamp && !doodad.needsRemastered)
                ramps.push_back(&doodad);
        }
        return bestFit(tileset(), terrain::groundTiles(map), ramps, centreOf(cell));
    }

    static QByteArray sectionOf(const Scenario& map, const char* name)
    {
        Diagnostics flaws;
        return orAbort(ChkFile::parse(orAbort(writeChk(map)).bytes, flaws)).overlaid(name);
    }

    static Mirroring mirroringOf(const Scenario& map)
    {
        return {*stockRules(map.ruleset), terrain::copyMirroredGround};
    }

    static Scenario mirrored(Scenario edited, const Scenario& before, Symmetry symmetry)
    {
        mirrorChanges(edited, before, before.firstFloor().id, symmetry, mirroringOf(before));
        terrain::settleTerrain(edited, before);
        return edited;
    }

    static constexpr Cell southWestCliff{22, 38};

private slots:
    void aDoodadIsInMtxmWithItsRecordAndSprite()
    {
        const Scenario before = plateauMap();
        Scenario map = before;
        const terrain::PlacedDoodad placed{{30, 30}, &tree()};
        terrain::placeDoodad(map, placed);
        QVERIFY(sectionOf(map, "MTXM") != sectionOf(before, "MTXM"));
        QCOMPARE(sectionOf(map, "TILE"), sectionOf(before, "TILE"));
        const QByteArray record = sectionOf(map, "DD2 ");
        QCOMPARE(record.size(), 8);
        QCOMPARE((ChkField{0, 2}.readInt(record)), tree().number);
        QCOMPARE((ChkField{2, 2}.readInt(record)), 30 * 32 + tree().width * 16);
        QCOMPARE((ChkField{4, 2}.readInt(record)), 30 * 32 + tree().height * 16);
        QCOMPARE(
            terrain::spritesOf(map),
            (std::vector{terrain::MapSprite{*tree().sprite, placed.centre(), {11}, tree().flags}}));

        terrain::removeDoodads(map, placed.rect());
        QVERIFY(map == before);
    }

    void aDoodadGoesOnlyWhenItsGroundChanges()
    {
        Scenario map = plateauMap();
        const terrain::PlacedDoodad placed{{30, 30}, &tree()};
        terrain::placeDoodad(map, placed);
        terrain::paintStroke(map, {groundNamed(map, "High Dirt"), {16, 32}, 3});
        QVERIFY(placed.isWhole(tileset(), terrain::shownTiles(map)));
        terrain::paintStroke(map, {groundNamed(map, "High Grass"), {16, 32}, 1});
        QCOMPARE(terrain::shownTiles(map), terrain::groundTiles(map));
        QVERIFY(terrain::spritesOf(map).empty() && sectionOf(map, "DD2 ").isEmpty());
    }

    void aDoodadFitsOnlyItsOwnGround()
    {
        const TileGrid ground = terrain::groundTiles(plateauMap());
        const std::array one{&tree()};
        QVERIFY(bestFit(tileset(), ground, one, centreOf(Cell{32, 32})));
        QVERIFY(!bestFit(tileset(), ground, one, centreOf(Cell{8, 8})));
        QVERIFY(!rampNear(plateauMap(), {8, 8}));
        QVERIFY(!rampNear(plateauMap(), {22, 26}));
    }

    void aRampSnapsToItsCliffAndOpensIt()
    {
        for (const Cell near : {southWestCliff, Cell{42, 38}}) {
            Scenario map = plateauMap();
            const auto ramp = rampNear(map, near);
            QVERIFY(ramp);
            terrain::placeDoodad(map, *ramp);
            QVERIFY(canWalk(map, {2, 2}, {32, 32}));
        }
    }

    void everyRampOfTheOriginalGameFindsAPlaceThatOpensItsCliff()
    {
        for (int theater = 0; theater < terrain::tilesetCount; ++theater) {
            const terrain::Tileset& own = terrain::Tileset::of(theater);
            for (const terrain::Doodad& ramp : own.doodads()) {
                // The first of each two stands for both.
                if (!ramp.isRamp || ramp.needsRemastered || withTwin(own, ramp).back() < &ramp)
                    continue;
                const terrain::Type& border = own.type(terrainUnder(own, ramp));
                Scenario map = blankStarCraftMap(theater);
                terrain::editShownTiles(map) = plainGround(own, border.outer, 64, 64);
                terrain::paintStroke(map, {border.inner, {16, 32}, 11});
                for (const Cell near : {Cell{20, 38}, Cell{44, 38}}) {
                    const auto fit =
                        bestFit(own, terrain::shownTiles(map), withTwin(own, ramp), centreOf(near));
                    Scenario opened = map;
                    if (fit)
                        terrain::placeDoodad(opened, *fit);
                    QVERIFY2(
                        canWalk(opened, {9, 52}, {32, 32}),
                        qPrintable(QString("Ramp %1 of tileset %2").arg(ramp.number).arg(theater)));
                }
                for (const Cell north : {Cell{20, 26}, Cell{44, 26}})
                    QVERIFY(!bestFit(own, terrain::shownTiles(map), withTwin(own, ramp),
                                     centreOf(north)));
            }
        }
    }

    void rampsOfRealMapsAreFoundAgainWithinARow()
    {
        REQUIRE_SHARED_FILES();
        int ramps = 0;
        int found = 0;
        for (const QString& path : sharedFiles("corpus/starcraft/maps", {"*.sc?", "*.chk"})) {
            const Result<Project> project = openProject(path);
            if (!project)
                continue;
            const terrain::Tileset& own = terrain::Tileset::of(project->scenario.theater);
            const TileGrid& shown = terrain::shownTiles(project->scenario);
            const TileGrid ground = terrain::groundTiles(project->scenario);
            for (const terrain::PlacedDoodad& placed : doodadsIn(own, shown, shown.rect())) {
                const auto isOnCliff = [&](Cell cell) {
                    return own.group(ground.at(cell)).isJoined()
                           && own.group(ground.at(cell)).type == terrainUnder(own, *placed.doodad);
                };
                if (!placed.doodad->isRamp || !placed.isWhole(own, shown)
                    || std::ranges::none_of(placed.cells(own), isOnCliff))
                    continue;
                const auto fit = bestFit(own, ground, {&placed.doodad, 1}, placed.centre());
                ++ramps;
                QVERIFY2(fit, qPrintable(path));
                // Along a straight cliff, every second tile fits as well.
                const Cell off = fit->corner.moved(-placed.corner.x, -placed.corner.y);
                const int rowsOff = std::abs(std::abs(off.x) / 2 - std::abs(off.y));
                QVERIFY2(rowsOff <= 1, qPrintable(path));
                found += rowsOff == 0 ? 1 : 0;
            }
        }
        qInfo("%d of %d ramps are on the same line, and the rest a row off", found, ramps);
        QVERIFY(ramps > 0);
    }

    void aPasteBringsItsDoodadsAndIsom()
    {
        Scenario before = blankStarCraftMap();
        terrain::paintStroke(before, {groundNamed(before, "High Dirt"), {8, 12}, 5});
        terrain::placeDoodad(before, {{14, 10}, &tree()});
        Scenario map = before;
        const FloorId floor = map.firstFloor().id;
        pasteClip(map, *stockRules(map.ruleset), clipArea(map, floor, {0, 0, 32, 24}), floor,
                  {32, 32});
        terrain::settleTerrain(map, before);
        QCOMPARE(terrain::spritesOf(map).size(), 2U);
        QCOMPARE(sectionOf(map, "DD2 ").size(), 16);
        QCOMPARE(tilesAgainstLattice(map), 0);

        Scenario erased = map;
        clearArea(erased, floor, {32, 32, 32, 24});
        terrain::settleTerrain(erased, map);
        QCOMPARE(terrain::spritesOf(erased), terrain::spritesOf(before));
    }

    void fogIsPaintedPlayerByPlayer()
    {
        Scenario map = blankStarCraftMap();
        const Cells cells{{1, 0}, {0, 1}, {-1, 70}};
        paintFog(map, cells, 0b101, terrain::Exploration::Explored);
        QByteArray wanted(64 * 64, '\xFF');
        wanted[1] = wanted[64] = '\xFA';
        QCOMPARE(sectionOf(map, "MASK"), wanted);
        paintFog(map, cells, 0xFF, terrain::Exploration::Unexplored);
        QVERIFY(map == blankStarCraftMap());
    }

    void aSpriteIsAddedOnceAndOnlyOnTheMap()
    {
        Scenario map = blankStarCraftMap();
        const terrain::MapSprite door{
            205, centreOf(Cell{3, 4}), {1}, terrain::MapSprite::IsDisabled};
        for (const terrain::MapSprite& sprite : {door, door, terrain::MapSprite{1, {-9, 0}}})
            addSprite(map, sprite);
        QCOMPARE(sectionOf(map, "THG2"), QByteArray::fromHex("cd00 7000 9000 01 00 0080"));
    }

    void resizingCarriesEverythingAlong()
    {
        Scenario map = plateauMap();
        terrain::placeDoodad(map, {{30, 30}, &tree()});
        paintFog(map, Cells{{5, 5}}, 1, terrain::Exploration::Explored);
        const ObjectId unit =
            map.objects.add({.type = unitName(0), .position = centreOf(Cell{7, 7})});
        const Scenario before = map;

        QVERIFY_OK(resizeMap(map, {-16, -32, 96, 128}, groundNamed(map, "Water")));
        QCOMPARE(terrain::shownTiles(map).cropped({16, 32, 64, 64}), terrain::shownTiles(before));
        QCOMPARE(terrainTitleAt(map, {1, 1}), "Water");
        QCOMPARE(seamsOf(map), 0);
        QCOMPARE(tilesAgainstLattice(map), 0);
        QCOMPARE(map.objects[unit].cell(), Cell(23, 39));
        QCOMPARE(terrain::Fog(map).at({21, 37}), 0xFE);
        QCOMPARE(map.regions[anywhere].area, Area(boxOf({0, 0, 96, 128})));
        QCOMPARE(terrain::spritesOf(map).at(0).position,
                 terrain::PlacedDoodad({46, 62}, &tree()).centre());

        QVERIFY_OK(resizeMap(map, {16, 32, 64, 64}, groundNamed(map, "Water")));
        for (const char* name : {"MTXM", "TILE", "MASK", "DD2 ", "THG2", "UNIT", "MRGN"})
            QVERIFY2(sectionOf(map, name) == sectionOf(before, name), name);
        QVERIFY(!resizeMap(map, {0, 0, 257, 64}, groundNamed(map, "Water")));
    }

    void aMirroredStrokeIsTheStrokeAtTheMirroredPlace()
    {
        const Scenario before = blankStarCraftMap(jungle, 96, 64);
        const terrain::TypeId ground = groundNamed(before, "High Temple");
        Scenario once = before;
        terrain::paintStroke(once, {ground, {7, 11}, 1});
        for (const auto& [symmetry, twin] :
             {std::pair{Symmetry::LeftRight, terrain::Diamond{41, 11}},
              {Symmetry::TopBottom, {7, 53}},
              {Symmetry::HalfTurn, {41, 53}}}) {
            Scenario twice = once;
            terrain::paintStroke(twice, {ground, twin, 1});
            const Scenario copied = mirrored(once, before, symmetry);
            for (const Cell cell : cellsIn(before.firstFloor().rect()))
                QCOMPARE(terrain::shownTiles(copied).at(cell).set,
                         terrain::shownTiles(twice).at(cell).set);
            QCOMPARE(tilesAgainstLattice(copied), 0);
        }
    }

    void everySymmetryLeavesGroundThatJoins()
    {
        for (int kind = 1; kind <= int(Symmetry::QuarterTurns); ++kind) {
            Scenario map = blankStarCraftMap(jungle);
            for (const auto& [name, centre] : {std::pair{"High Jungle", terrain::Diamond{7, 21}},
                                               {"Water", {15, 9}},
                                               {"Temple", {13, 31}}}) {
                Scenario edited = map;
                terrain::paintStroke(edited, {groundNamed(map, name), centre, 4});
                map = mirrored(edited, map, Symmetry(kind));
                for (const Transform& copy : copiesOf(Symmetry(kind), map.firstFloor().rect()))
                    QVERIFY(terrainTitleAt(map, cellOf(copy(centre.centre()))).contains(name));
            }
            QCOMPARE(seamsOf(map), 0);
            QCOMPARE(tilesAgainstLattice(map), 0);
        }
    }

    void aMirroredRampFacesTheOtherWay()
    {
        const Scenario before = plateauMap();
        Scenario map = before;
        const auto ramp = rampNear(map, southWestCliff);
        terrain::placeDoodad(map, *ramp);
        Scenario copied = map;
        copyPartOntoRest(copied, map.firstFloor().id, Symmetry::LeftRight, {2, 2},
                         mirroringOf(map));
        terrain::settleTerrain(copied, map);
        for (const Scenario& both : {mirrored(map, before, Symmetry::LeftRight), copied}) {
            const auto doodads = doodadsIn(tileset(), terrain::shownTiles(both), {32, 0, 32, 64});
            QCOMPARE(doodads.size(), 1U);
            QVERIFY(doodads.begin()->doodad->isRamp && doodads.begin()->doodad != ramp->doodad);
            QCOMPARE(sectionOf(both, "DD2 ").size(), 16);
            QCOMPARE(seamsOf(both), 0);
        }
    }

    void squareGroundIsMirroredAsItIs()
    {
        const Scenario before = blankStarCraftMap();
        Scenario map = before;
        CellRect{3, 4, 9, 7}.forEachCell([&](Cell cell) {
            terrain::editShownTiles(map).set(cell,
                                             plainTile(tileset(), groundNamed(map, "Water"), cell));
        });
        map = mirrored(map, before, Symmetry::LeftRight);
        map.firstFloor().rect().forEachCell([&](Cell cell) {
            QCOMPARE(terrainTitleAt(map, cell), terrainTitleAt(map, {63 - cell.x, cell.y}));
        });
    }
};

SORTIE_SUITE(TerrainEditsTest)
#include "terrain_edits_test.moc"
