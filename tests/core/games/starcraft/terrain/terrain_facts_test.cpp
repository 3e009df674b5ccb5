#include "core/games/starcraft/terrain/terrain_facts.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/project/project.h"
#include "tests/support/starcraft/ground.h"
#include "tests/support/suite.h"

#include <QFileInfo>

using namespace sortie;
using namespace sortie::test;

class TerrainFactsTest : public QObject {
    Q_OBJECT

    static terrain::Facts factsOfPlain(int tileset, Tile tile)
    {
        return {terrain::Tileset::of(tileset), TileGrid(64, 64, tile)};
    }

private slots:
    void aPlateauIsHighAndWalledIn()
    {
        const Scenario map = plateauMap();
        const terrain::Facts facts(map);
        QCOMPARE(facts.heightAt(centreOf(Cell{32, 32})), terrain::Height::Middle);
        QCOMPARE(facts.sightHeight({32, 32}), terrain::Height::Middle);
        QCOMPARE(facts.heightAt(centreOf(Cell{2, 2})), terrain::Height::Low);
        QVERIFY(facts.isBuildable({32, 32}));
        QVERIFY(canWalk(map, {2, 2}, {60, 60}));
        QVERIFY(!canWalk(map, {2, 2}, {32, 32}));
        facts.rect().forEachCell([&](Cell cell) {
            if (facts.walkableBits(cell) != 0xFFFF)
                QVERIFY(!facts.isBuildable(cell));
        });
    }

    void theBottomEdgeAndTheOutsideAreOutOfPlay()
    {
        const terrain::Facts facts(blankStarCraftMap());
        for (const Cell cell : {Cell{30, 63}, {4, 62}, {59, 62}, {-1, 5}, {64, 5}, {5, -1}})
            QVERIFY(!facts.isWalkable(centreOf(cell)) && !facts.isBuildable(cell));
        for (const Cell cell : {Cell{5, 62}, {58, 62}, {0, 61}, {63, 0}})
            QVERIFY(facts.isWalkable(centreOf(cell)) && facts.isBuildable(cell));
    }

    void aTileThatTheGameLacksIsLowAndUnwalkable()
    {
        for (const Tile tile : {Tile{0, 0}, Tile{2, 15}, Tile{4095, 3}, Tile{}}) {
            const terrain::Facts facts = factsOfPlain(badlands, tile);
            QVERIFY(!facts.isWalkable(centreOf(Cell{9, 9})));
            QCOMPARE(facts.heightAt(centreOf(Cell{9, 9})), terrain::Height::Low);
        }
    }

    void creepMakesAWholeTileWalkable()
    {
        const terrain::Facts facts = factsOfPlain(badlands, {1, 15});
        QVERIFY(facts.hasCreep({9, 9}));
        QCOMPARE(facts.walkableBits({9, 9}), 0xFFFF);
    }

    void thePackedFiguresAreThoseOfTheTables()
    {
        REQUIRE_SHARED_FILES();
        const auto masks = sharedTable("spec/tables/sc-tile-masks.tsv");
        for (const auto& row : sharedTable("spec/tables/sc-tile-groups.tsv")) {
            const terrain::Tileset& tileset = terrain::Tileset::of(row["tileset"].toInt());
            Tile tile{row["group"].toUShort()};
            QCOMPARE(tileset.group(tile).flags, row["flags"].toUShort(nullptr, 16));
            for (const QString& number : row["masks"].split(',', Qt::SkipEmptyParts)) {
                const auto set = [&](const char* name) {
                    return masks[number.toInt()][name].toUShort(nullptr, 16);
                };
                const terrain::Minitiles& packed = tileset.minitiles(tile);
                QVERIFY(packed.walkable == set("walk") && packed.middle == set("mid")
                        && packed.high == set("high") && packed.blocksSight == set("blocks_view")
                        && packed.ramp == set("ramp"));
                ++tile.index;
            }
        }
        for (const auto& row : sharedTable("spec/tables/sc-terrain-types.tsv")) {
            const terrain::Type& type =
                terrain::Tileset::of(row["tileset"].toInt()).type({row["type"].toInt()});
            QStringList steps;
            for (const auto& [goal, step] : type.stepToward)
                steps << QString("%1:%2").arg(goal.value).arg(step.value);
            QCOMPARE(steps.join(','), row["step_toward"]);
        }
    }

    void recordedMapsMatchInEveryMinitile()
    {
        REQUIRE_SHARED_FILES();
        int minitiles = 0;
        for (const QString& path : sharedFiles("oracle/starcraft/terrain", {"*.scx"})) {
            const terrain::Facts facts(orAbort(openProject(path)).scenario);
            const auto rows =
                sharedTable("oracle/starcraft/terrain/" + QFileInfo(path).baseName() + ".tsv");
            QCOMPARE(rows.size(), facts.rect().height);
            for (int y = 0; y < rows.size(); ++y) {
                QString walk;
                QString buildable;
                QString height;
                for (Cell cell{0, y}; cell.x < facts.rect().width; ++cell.x) {
                    walk += QString("%1").arg(facts.walkableBits(cell), 4, 16, QChar('0'));
                    buildable += QString::number(int(facts.hasBuildableKind(cell)));
                    height += QString::number(2 * int(facts.sightHeight(cell))
                                              + int(facts.blocksSight(cell)));
                    minitiles += 16;
                }
                QCOMPARE(walk, rows[y]["walk"]);
                QCOMPARE(buildable, rows[y]["buildable"]);
                QCOMPARE(height, rows[y]["height"]);
            }
        }
        QVERIFY(minitiles > 0);
        qInfo("%d minitiles match", minitiles);
    }
};

SORTIE_SUITE(TerrainFactsTest)
#include "terrain_facts_test.moc"
