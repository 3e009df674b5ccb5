#include "core/games/starcraft/terrain_edit/fog.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/games/starcraft/terrain_edit/placed_doodad.h"
#include "core/games/starcraft/terrain_edit/sprites.h"
#include "core/model/area.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/starcraft/ground.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QListWidget>
#include <QTemporaryDir>

using namespace sortie;
using test::EditorFixture;

class StarCraftTerrainTest : public QObject {
    Q_OBJECT

    static QString titleAt(const EditorFixture& editor, Cell cell)
    {
        return test::terrainTitleAt(editor.scenario(), cell);
    }

    static size_t doodadCount(const Scenario& map)
    {
        const TileGrid& tiles = terrain::shownTiles(map);
        return doodadsIn(terrain::Tileset::of(map.theater), tiles, tiles.rect()).size();
    }

private slots:
    void aPlateauWithARampIsPaintedSavedAndUndone()
    {
        EditorFixture editor;
        Document& document = editor.createNew(starCraftRuleset());
        const Scenario blank = editor.scenario();
        const SharedRules rules = document.project().rules;
        editor.chooseFromPalette("High Dirt");
        QCOMPARE(editor.workbench().chosenTool().id, "terrain");
        for (int size = 1; size < 9; ++size)
            editor.press(Qt::Key_BracketRight);
        editor.click(Cell{32, 32});
        QCOMPARE(titleAt(editor, {32, 32}), "High Dirt");
        QVERIFY(!test::canWalk(editor.scenario(), {2, 2}, {32, 32}));

        editor.chooseFromPalette("doodad 77");
        editor.click(Cell{8, 8});
        QCOMPARE(doodadCount(editor.scenario()), 0U);
        editor.click(Cell{22, 38});
        QVERIFY(test::canWalk(editor.scenario(), {2, 2}, {32, 32}));
        QCOMPARE(document.undoStack()->count(), 2);
        QVERIFY2(document.project().rules == rules, "New rules would throw the picture away");

        const QTemporaryDir folder;
        QVERIFY_OK(saveProject(document.project(), folder.filePath("plateau.scx")));
        const Scenario saved = test::orAbort(openProject(folder.filePath("plateau.scx"))).scenario;
        QCOMPARE(terrain::shownTiles(saved), terrain::shownTiles(editor.scenario()));
        QCOMPARE(test::tilesAgainstLattice(saved), 0);

        editor.click(Cell{22, 38}, Qt::RightButton);
        QVERIFY(!test::canWalk(editor.scenario(), {2, 2}, {32, 32}));
        for (int step = 0; step < 3; ++step)
            editor.trigger("edit.undo");
        QVERIFY(editor.scenario() == blank);
    }

    void theBrushDragsFillsAndTakesItsTerrain()
    {
        EditorFixture editor;
        editor.open(test::blankStarCraftMap());
        editor.chooseFromPalette("Water");
        editor.drag({10, 10}, {30, 20}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(titleAt(editor, {20, 15}), "Water");
        editor.click(Cell{36, 26}, Qt::RightButton);
        editor.drag({20, 8}, {20, 24});
        QVERIFY(test::canWalk(editor.scenario(), {20, 15}, {2, 2}));
        QCOMPARE(editor.document().undoStack()->count(), 2);
        QCOMPARE(test::seamsOf(editor.scenario()), 0);

        editor.chooseFromPalette("square Water");
        QCOMPARE(editor.workbench().chosenTool().id, "brush");
        editor.click(Cell{41, 30});
        QCOMPARE(titleAt(editor, {41, 30}), "Water");
        QCOMPARE(titleAt(editor, {41, 31}), "Dirt");
    }

    void symmetryCopiesTheGroundAndItsIsom()
    {
        EditorFixture editor;
        editor.open(test::blankStarCraftMap());
        editor.choose(editor.find<QComboBox>("Symmetry"), "Rotate 2 ways");
        editor.chooseFromPalette("High Grass");
        editor.drag({14, 14}, {24, 20}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(titleAt(editor, {63 - 19, 63 - 17}), "High Grass");
        QCOMPARE(test::tilesAgainstLattice(editor.scenario()), 0);

        editor.trigger("tool.location");
        editor.drag({20, 26}, {22, 27});
        editor.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(editor.scenario().regions[RegionId{1}].area, Area(boxOf({21, 26, 3, 2})));
        QCOMPARE(editor.scenario().regions[RegionId{2}].area, Area(boxOf({40, 36, 3, 2})));
    }

    void eachOverlayTintsItsOwnGround()
    {
        EditorFixture editor;
        editor.open(test::plateauMap());
        editor.canvas().setView({{26, 34}, 16});
        const auto colourAt = [&](Cell cell) {
            return editor.picture().pixel(
                editor.canvas().viewport().toView(centreOf(cell)).toPoint());
        };
        const Cell low{12, 42};
        const Cell cliff{22, 37};
        const Cell top{32, 32};
        const std::pair<const char*, std::array<bool, 3>> overlays[] = {
            {"view.walkability", {false, true, false}},
            {"view.heights", {true, true, true}},
            {"view.sight", {false, true, true}},
            {"view.buildability", {false, true, false}}};
        const std::array plain{colourAt(low), colourAt(cliff), colourAt(top)};
        for (const auto& [id, tinted] : overlays) {
            editor.trigger(id);
            const std::array now{colourAt(low) != plain[0], colourAt(cliff) != plain[1],
                                 colourAt(top) != plain[2]};
            QVERIFY2(now == tinted, id);
            editor.trigger(id);
        }
    }

    void fogIsPaintedForTheChosenPlayer()
    {
        EditorFixture editor;
        editor.open(test::blankStarCraftMap());
        editor.trigger("tool.fog");
        editor.drag({20, 20}, {30, 26}, Qt::LeftButton, Qt::ShiftModifier);
        editor.choose(editor.find<QComboBox>("Fog of"), "Player 3");
        editor.click(Cell{25, 22}, Qt::RightButton);
        const terrain::Fog fog(editor.scenario());
        QCOMPARE(fog.at({20, 20}), 0);
        QCOMPARE(fog.at({25, 22}), 0b100);
        QCOMPARE(fog.at({19, 20}), 0xFF);
    }

    void aSpriteIsPlacedMovedAndRemoved()
    {
        EditorFixture editor;
        editor.open(test::blankStarCraftMap());
        editor.trigger("tool.sprite");
        editor.click(editor.find<QComboBox>("Sprite"));
        editor.type("Left Pit Door\n");
        editor.click(Cell{30, 30});
        editor.drag({30, 30}, {34, 31});
        const auto sprites = terrain::spritesOf(editor.scenario());
        QCOMPARE(sprites.size(), 1U);
        QCOMPARE(sprites[0].number, 207);
        QCOMPARE(cellOf(sprites[0].position), Cell(34, 31));
        QVERIFY(!sprites[0].isPicture());
        editor.click(Cell{34, 31}, Qt::RightButton);
        QVERIFY(editor.scenario() == test::blankStarCraftMap());
    }

    void theMapIsResizedRoundItsMiddle()
    {
        EditorFixture editor;
        editor.open(test::plateauMap());
        editor.onNextDialog([&](QWidget& dialog) {
            editor.choose(editor.find<QComboBox>("Width", &dialog), "128");
            editor.choose(editor.find<QComboBox>("Columns change", &dialog), "On both sides");
            editor.choose(editor.find<QComboBox>("New ground", &dialog), "Water");
            editor.push("Resize", &dialog);
        });
        editor.trigger("map.resize");
        QCOMPARE(editor.scenario().firstFloor().rect(), CellRect(0, 0, 128, 64));
        QCOMPARE(titleAt(editor, {64, 32}), "High Dirt");
        QCOMPARE(titleAt(editor, {2, 32}), "Water");
    }

    void junkIsomIsRebuiltFromTheTiles()
    {
        Scenario map = test::plateauMap();
        terrain::keepSection(map, "ISOM", "junk");
        EditorFixture editor;
        editor.open(map);
        editor.trigger("map.rebuild-isom");
        QVERIFY(terrain::keptLattice(editor.scenario()));
        QCOMPARE(test::tilesAgainstLattice(editor.scenario()), 0);
        QCOMPARE(terrain::shownTiles(editor.scenario()), terrain::shownTiles(map));
    }
};

SORTIE_SUITE(StarCraftTerrainTest)
#include "starcraft_terrain_test.moc"
