#include "core/model/area.h"
#include "core/rules/own_definitions.h"
#include "core/triggers/story/story.h"
#include "editor/games/own_game/art/tile_pictures.h"
#include "editor/play/play_mode.h"
#include "tests/editor/play/play_fixture.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextBrowser>

using namespace sortie;
using namespace sortie::test;

namespace {

class OwnGameEditor : public EditorFixture {
public:
    /// The hero stands in the middle, by default at 8,8.
    explicit OwnGameEditor(int width = 16, int height = 16)
    {
        createNew(ownGameRuleset(), width, height);
    }

    void pick(const QString& box, const QString& text, QWidget* within = nullptr)
    {
        click(find<QComboBox>(box, within));
        type(text + '\n');
    }

    void placeNew(const QString& kind, Cell cell)
    {
        pick("Tile trigger to place", "New: " + kind);
        click(cell);
    }

    [[nodiscard]] std::int64_t value(int variable) const
    {
        return play().session().mission().value({variable});
    }

    void start()
    {
        trigger("play.start");
        play().setPaused(true);
    }

    void run()
    {
        for (int frame = 0; frame < 40; ++frame)
            play().step();
        QTest::qWait(1);
    }
};

QImage stockSheetAsDrawn()
{
    const TilePictures pictures({});
    constexpr int side = stock_sheet::tileSize;
    QImage sheet(stock_sheet::columns * side, stock_sheet::count / stock_sheet::columns * side,
                 QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (const TileSet& set : stockRules(ownGameRuleset())->tileSets)
        painter.drawImage(set.id % stock_sheet::columns * side,
                          set.id / stock_sheet::columns * side,
                          pictures.draw({set.id}, {side, side}));
    return sheet;
}

bool looksAlike(const QImage& a, QPoint inA, const QImage& b, QPoint inB)
{
    const QColor first = a.pixelColor(inA);
    const QColor second = b.pixelColor(inB);
    return std::abs(first.red() - second.red()) + std::abs(first.green() - second.green())
               + std::abs(first.blue() - second.blue())
           < 30;
}

} // namespace

class OwnGameEditorTest : public QObject {
    Q_OBJECT

    static constexpr Cell elder{7, 5};
    static constexpr Cell keepDoor{15, 7};

    static void paintTheKeep(OwnGameEditor& editor)
    {
        const auto paint = [&](const char* tile, const char* tool, Cell from, Cell to,
                               Qt::KeyboardModifiers keys = {}) {
            editor.chooseFromPalette(tile);
            editor.trigger(tool);
            editor.drag(from, to, Qt::LeftButton, keys);
        };
        paint("flagstones", "tool.rectangle", {15, 3}, {22, 11});
        paint("brick-wall", "tool.rectangle", {15, 3}, {22, 11}, Qt::ShiftModifier);
        paint("carpet", "tool.rectangle", {19, 6}, {21, 8});
        paint("water", "tool.rectangle", {2, 9}, {7, 12});
        paint("road", "tool.line", {0, 7}, keepDoor);
        auto& layers = editor.find<QListWidget>("Layers", &editor.panel("layers"));
        editor.click(layers, layers.model()->index(1, 0));
        paint("flowers", "tool.line", {9, 9}, {12, 9});

        editor.push("Objects", &editor.panel("palette"));
        auto& pieces = editor.find<QAbstractItemView>("Pieces");
        for (const auto& [title, cell] : {std::pair("Cottage", Cell{5, 4}),
                                          {"Elder", elder},
                                          {"Tree", {2, 2}},
                                          {"Tree", {11, 3}}}) {
            editor.click(pieces, itemWithText(*pieces.model(), title));
            editor.click(cell);
        }
    }

    static void writeTheElder(OwnGameEditor& editor)
    {
        editor.trigger("tool.select");
        editor.click(elder);
        editor.push("Write Its Dialogue");
        editor.type("A slime has taken the keep. Will you help?");
        editor.push("Add choice");
        editor.type("Give me the key.\t");
        QWidget& chosen = editor.find<QWidget>("When it is chosen");
        editor.push("Add action", &chosen);
        editor.type("give\n");
        editor.pick("Item", "key", &chosen);
        editor.photograph("tutorial-own-game-dialogue");
        editor.push("Add choice");
        editor.type("Not today.\t");
    }

    static void furnishTheKeep(OwnGameEditor& editor)
    {
        editor.trigger("tool.tile-trigger");
        editor.placeNew("Door", keepDoor);
        editor.placeNew("Battle", keepDoor.moved(1, 0));
        editor.trigger("tool.region");
        editor.drag({19, 6}, {21, 8});
        editor.fill(editor.find<QLineEdit>("Name"), "throne");
        editor.push("Add a Trigger");
        QWidget& actions = editor.find<QWidget>("Do");
        editor.push("Add action", &actions);
        editor.type("sound\n");
        editor.type("fanfare\t");
        editor.push("Add action", &actions);
        editor.type("win\n");
        editor.photograph("tutorial-own-game-region");
    }

    static void walkTo(OwnGameEditor& editor, Cell cell)
    {
        editor.click(cell);
        editor.play().seek(editor.play().session().frame() + 90);
    }

private slots:
    /// Follows docs/tutorial-own-game.md, and takes its pictures.
    void theTutorialsKeepIsBuiltAndWon()
    {
        OwnGameEditor editor(24, 15);
        paintTheKeep(editor);
        for (const PlacedObject& object : editor.scenario().objects)
            QVERIFY(object.house == editor.scenario().settings.player || object.house == noHouse);
        writeTheElder(editor);
        furnishTheKeep(editor);
        const QString summary = editor.find<QWidget>("Summary").property("text").toString();
        QVERIFY2(summary.contains("fanfare") && summary.endsWith("win the game"),
                 qPrintable(summary));

        editor.start();
        const QRectF lastColumn = editor.canvas().viewport().toView(Cell{23, 7});
        QVERIFY(lastColumn.right() <= editor.find<QWidget>("hero-card").x());
        walkTo(editor, keepDoor);
        auto& table = editor.find<QAbstractItemView>("Triggers", &editor.panel("triggers"));
        editor.click(table, table.model()->index(0, 1));
        editor.trigger("play.why");
        const QString answer = editor.find<QTextBrowser>("play.why").toPlainText();
        QVERIFY2(answer.contains("key"), qPrintable(answer));
        walkTo(editor, elder);
        editor.photograph("tutorial-own-game-play");
        editor.press(Qt::Key_1);
        for (const Cell cell : {keepDoor, keepDoor.moved(1, 0), Cell{20, 7}})
            walkTo(editor, cell);
        QCOMPARE(editor.play().session().outcome(), Outcome::Won);

        const QTemporaryDir folder;
        const QString won = folder.filePath("won.input");
        editor.trigger("play.stop");
        editor.triggerWithFile("play.save-commands", won);
        for (const char* name : {"keep.sortie.yaml", "keep.tmx"}) {
            editor.triggerWithFile("file.save-as", folder.filePath(name));
            const QString trace = runSortie({"play", folder.filePath(name), "--input", won}).out;
            QVERIFY2(trace.contains("sound\tfanfare") && trace.endsWith("win\n"),
                     qPrintable(trace));
        }
        QVERIFY(
            runSortie({"solve", folder.filePath("keep.sortie.yaml")}).out.startsWith("winnable"));
    }

    void aNewSearchOfThePaletteReplacesTheLast()
    {
        OwnGameEditor editor;
        editor.chooseFromPalette("water");
        editor.trigger("panel.palette");
        editor.type("road");
        QCOMPARE(editor.find<QLineEdit>("Search the palette").text(), "road");
    }

    void aRegionWithADialogueIsBuiltAndPlayed()
    {
        OwnGameEditor editor;
        editor.trigger("tool.region");
        editor.drag({10, 7}, {12, 9});
        editor.fill(editor.find<QLineEdit>("Name"), "gate");
        editor.push("Start a Dialogue");
        editor.type("Halt");
        editor.fill(editor.find<QLineEdit>("Speaker"), "Warden");
        editor.push("Add choice");
        editor.type("A friend\t");
        editor.push("Add action", &editor.find<QWidget>("When it is chosen"));
        editor.type("give\n");
        editor.push("Add line");
        editor.type("Pass");
        QCOMPARE(editor.scenario().regions.atPosition(0).name.bytes, "gate");

        editor.push("Preview");
        QDialog* preview = editor.window().findChild<QDialog*>();
        QTRY_VERIFY(preview && preview->isVisible());
        editor.push("A friend", preview);
        QCOMPARE(editor.find<QLabel>("prompt-text", preview).text(), "Pass");
        QCOMPARE(editor.find<QSpinBox>("health", preview).value(), 101);
        QTest::keyClick(preview, Qt::Key_Escape);

        editor.start();
        editor.click(Cell{11, 8});
        editor.run();
        const QLabel& text = editor.find<QLabel>("prompt-text", &editor.canvas());
        QVERIFY(text.isVisible());
        QCOMPARE(text.text(), "Halt");
        const int asked = editor.play().session().frame();
        editor.run();
        editor.press(Qt::Key_1);
        QCOMPARE(text.text(), "Pass");
        QCOMPARE(editor.value(0), 101);
        editor.press(Qt::Key_Return);
        QVERIFY(!text.isVisible());
        editor.play().seek(asked);
        QVERIFY(text.isVisible());
        QCOMPARE(text.text(), "Halt");
    }

    void anEmptyListTakesItsFirstItem()
    {
        OwnGameEditor editor;
        editor.trigger("dialogue.new");
        const auto choices = [&] {
            return editor.scenario().dialogues.atPosition(0).lines.at(0).choices;
        };
        const QListWidget& list = editor.find<QListWidget>("Choices");
        for (const char* answer : {"Never used", "Emptied"}) {
            QCOMPARE(list.currentRow(), -1);
            editor.push("Add choice");
            editor.type(answer);
            QCOMPARE(list.currentRow(), 0);
            QCOMPARE(choices().size(), 1U);
            QCOMPARE(choices().front().text.bytes, QByteArray(answer));
            editor.push("Remove choice");
            QVERIFY(choices().empty());
        }
    }

    void aFloorWithABattleAndAShopIsBuiltAndPlayed()
    {
        OwnGameEditor editor;
        editor.trigger("tool.tile-trigger");
        editor.placeNew("Battle", {9, 8});
        editor.placeNew("Shop", {10, 8});
        editor.start();
        editor.press(Qt::Key_Right);
        editor.press(Qt::Key_Right);
        editor.run();
        QCOMPARE(editor.value(0), 96);
        QCOMPARE(editor.value(3), 10);
        const QAbstractItemModel& log = *editor.find<QTableView>("Event log").model();
        QCOMPARE(log.match(log.index(0, 1), Qt::DisplayRole, "You gain 10", -1, Qt::MatchContains)
                     .size(),
                 1);
        editor.push("attack +2 for 10 gold");
        QCOMPARE(editor.value(1), 12);
        QVERIFY(!editor.find<QAbstractButton>("attack +2 for 10 gold").isEnabled());
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.play().session().state().story().prompt());
    }

    void regionsAreMovedResizedAndPainted()
    {
        OwnGameEditor editor;
        const auto area = [&](int position) {
            return editor.scenario().regions.atPosition(position).area;
        };
        editor.trigger("tool.region");
        editor.drag({2, 2}, {4, 4});
        editor.drag({3, 3}, {4, 5});
        QCOMPARE(area(0), Area(boxOf({3, 4, 3, 3})));
        const Viewport view = editor.canvas().viewport();
        QTest::mousePress(&editor.canvas(), Qt::LeftButton, {},
                          view.toView(QPointF(6, 5.5)).toPoint());
        QTest::mouseMove(&editor.canvas(), view.toView(QPointF(9, 5.5)).toPoint());
        QTest::mouseRelease(&editor.canvas(), Qt::LeftButton, {},
                            view.toView(QPointF(9, 5.5)).toPoint());
        QCOMPARE(area(0), Area(boxOf({3, 4, 6, 3})));
        editor.choose(editor.find<QComboBox>("Shape of new regions"), "Circle");
        editor.drag({12, 12}, {14, 12});
        QCOMPARE(area(1), Area(Circle{centreOf({12, 12}), 2 * cellSpan}));
        editor.choose(editor.find<QComboBox>("Shape of new regions"), "Painted cells");
        editor.drag({1, 1}, {3, 1});
        editor.click(Cell{2, 1}, Qt::RightButton);
        QCOMPARE(area(2), Area(PaintedCells{{{1, 1}, {3, 1}}}));
        QCOMPARE(editor.document().undoStack()->count(), 6);

        for (const bool repeats : {false, true, true}) {
            QKeyEvent held(QEvent::KeyPress, Qt::Key_Down, {}, {}, repeats);
            QCoreApplication::sendEvent(&editor.canvas(), &held);
        }
        QCOMPARE(area(2), Area(PaintedCells{{{1, 4}, {3, 4}}}));
        QCOMPARE(editor.document().undoStack()->count(), 7);
    }

    void theCellInspectorShowsWhatWouldBeCollected()
    {
        OwnGameEditor editor;
        editor.trigger("tool.tile-trigger");
        for (const char* kind : {"Item", "Shop", "Door", "Shop"})
            editor.placeNew(kind, {5, 5});
        editor.trigger("tool.select");
        editor.click(Cell{5, 5});
        const QListWidget& list = editor.find<QListWidget>("Tile triggers, in order");
        QCOMPARE(list.count(), 4);
        QCOMPARE(list.item(0)->text(), "1.  door1 (Door, priority 70)");
        QCOMPARE(list.item(1)->text(), "2.  item1 (Item, priority 30)");
        QCOMPARE(list.item(2)->text(), "shop2 does not run");
    }

    void triggerTilesAreCopiedCutAndErased()
    {
        OwnGameEditor editor;
        const auto cells = [&] {
            std::vector<Cell> found;
            for (const TilePlace& place :
                 editor.scenario().triggers.atPosition(0).as<TileTriggerData>()->places)
                found.push_back(place.cell);
            return found;
        };
        editor.trigger("tool.tile-trigger");
        editor.placeNew("Battle", {3, 3});
        editor.trigger("tool.area");
        editor.drag({2, 2}, {4, 4});
        editor.press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(cells().empty());
        for (const Cell cell : {Cell{12, 3}, Cell{12, 12}}) {
            editor.press(Qt::Key_V, Qt::ControlModifier);
            editor.click(cell);
        }
        QCOMPARE(cells(), (std::vector<Cell>{{12, 3}, {12, 12}}));

        editor.trigger("tool.eraser");
        editor.click(Cell{12, 3});
        QCOMPARE(cells().size(), 2U); // That was the terrain.
        auto& layers = editor.find<QListWidget>("Layers", &editor.panel("layers"));
        editor.click(layers, layers.model()->index(0, 0));
        editor.click(Cell{12, 3});
        QCOMPARE(cells(), (std::vector<Cell>{{12, 12}}));

        editor.createNew(ownGameRuleset(), 16, 16);
        editor.hover({5, 5});
        editor.press(Qt::Key_V, Qt::ControlModifier);
        editor.click(Cell{5, 5});
        QCOMPARE(cells(), (std::vector<Cell>{{5, 5}}));
    }

    void floorsAreAddedResizedAndDeleted()
    {
        OwnGameEditor editor;
        editor.trigger("tool.tile-trigger");
        editor.placeNew("Stairs", {5, 5});
        editor.onNextDialog([&](QWidget& dialog) {
            editor.fill(editor.find<QSpinBox>("Width", &dialog), "1024");
            editor.choose(editor.find<QComboBox>("Columns change", &dialog), "On the left");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.trigger("floor.resize");
        const TileTriggerData stairs =
            *editor.scenario().triggers.atPosition(0).as<TileTriggerData>();
        QCOMPARE(stairs.places.at(0).cell, (Cell{1013, 5}));
        QCOMPARE(stairs.actions.at(0).arguments.at(1), Argument(Cell{1016, 8}));
        QCOMPARE(editor.scenario().objects.atPosition(0).cell(), (Cell{1016, 8}));
        QCOMPARE(editor.scenario().firstFloor().layers.atPosition(0).tiles.at({0, 0}),
                 stockTile(*stockRules(ownGameRuleset()), u"grass"));

        editor.push("New floor", &editor.panel("layers"));
        editor.push("New layer");
        QCOMPARE(editor.document().currentFloor().id, FloorId{1});
        QCOMPARE(editor.document().currentLayer()->name.bytes, "layer1");
        editor.trigger("floor.previous");
        editor.onNextDialog([&](QWidget&) { editor.press(Qt::Key_Return); });
        editor.trigger("floor.delete");
        QVERIFY(editor.scenario().objects.isEmpty() && !editor.scenario().definitions.hero.object);
        QCOMPARE(editor.scenario().firstFloor().layers.size(), 4);
    }

    void ownSheetsAndTypesComeThroughTheDialog()
    {
        const QTemporaryDir folder;
        QVERIFY(stockSheetAsDrawn().copy(0, 192, 128, 64).save(folder.filePath("beasts.png")));
        OwnGameEditor editor;
        editor.trigger("scenario.own-art");
        QDialog& dialog = editor.find<QDialog>("own-art");
        editor.onNextDialog([&](QWidget& chooser) {
            chooser.findChild<QLineEdit*>()->setText(folder.filePath("beasts.png"));
            QTest::keyClick(chooser.findChild<QLineEdit*>(), Qt::Key_Return);
        });
        editor.push("Add sheet", &dialog);
        QCOMPARE(editor.scenario().definitions.sheets.at(0).count, 8);
        QTest::keyClick(&editor.find<QAbstractSpinBox>("Spacing", &dialog), Qt::Key_Return);
        editor.push("Solid", &dialog);
        auto& sheet = editor.find<QWidget>("Tiles of the sheet", &dialog);
        QTest::mouseDClick(&sheet, Qt::LeftButton, {}, sheet.rect().bottomRight());
        QTabBar& tabs = *dialog.findChild<QTabBar*>();
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        editor.push("Add type", &dialog);
        editor.fill(editor.find<QLineEdit>("Name", &dialog), "ogre");
        editor.pick("Sprite", "beasts 3", &dialog);
        QTest::keyClick(&dialog, Qt::Key_Escape);
        editor.chooseFromPalette("ogre");
        editor.click(Cell{3, 3});
        QCOMPARE(editor.scenario().definitions.types.at(0).sprite, (Tile{firstSheetSet, 3}));
        QCOMPARE(editor.scenario().definitions.sheets.at(0).solid, std::vector{0});

        const QTemporaryDir elsewhere;
        QVERIFY_OK(
            saveProject(editor.document().project(), elsewhere.filePath("game.sortie.yaml")));
        const auto reopened = openProject(elsewhere.filePath("game.sortie.yaml"));
        QVERIFY_OK(reopened);
        QCOMPARE(reopened->scenario.objects.atPosition(1).type.key, "ogre");
        QCOMPARE(reopened->scenario.definitions.sheets.at(0).picture,
                 contentsOf(folder.filePath("beasts.png")));
        QVERIFY(!QFile::exists(elsewhere.filePath("beasts.png")));

        editor.trigger("scenario.own-art");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(0).center());
        editor.push("Copy It Beside the Scenario", &dialog);
        QVERIFY_OK(
            saveProject(editor.document().project(), elsewhere.filePath("game.sortie.yaml")));
        QVERIFY(orAbort(openProject(elsewhere.filePath("game.sortie.yaml"))).scenario.definitions
                == editor.scenario().definitions);
    }

    void aTiledMapRendersInTiled()
    {
        REQUIRE_JUDGE("tmxrasterizer");
        const QTemporaryDir folder;
        EditorFixture editor;
        const Scenario story = editor.openSample("story").scenario();
        editor.triggerWithFile("file.export", folder.filePath("story.tmx"));
        editor.waitForJobs();
        QCOMPARE(QProcess::execute("tmxrasterizer",
                                   {folder.filePath("story.tmx"), folder.filePath("story.png")}),
                 0);
        const QImage rendered(folder.filePath("story.png"));
        const QImage sheet = stockSheetAsDrawn();
        if (qEnvironmentVariableIsSet("SORTIE_UPDATE_DOCS"))
            QVERIFY(sheet.save(sourcePath("resources/open/sortie-tiles.png")));
        QCOMPARE(rendered.size(), QSize(32, 20) * 32);
        for (const auto& [cell, key] :
             {std::pair(QPoint(15, 2), u"water"), std::pair(QPoint(3, 9), u"road"),
              std::pair(QPoint(22, 1), u"brick-wall")}) {
            const int set = stockTile(*stockRules(ownGameRuleset()), key).set;
            QVERIFY(looksAlike(rendered, cell * 32 + QPoint(12, 4), sheet,
                               QPoint(set % stock_sheet::columns, set / stock_sheet::columns) * 32
                                   + QPoint(12, 4)));
        }
    }
};

SORTIE_SUITE(OwnGameEditorTest)
#include "own_game_editor_test.moc"
