#include "core/games/starcraft/unit_numbers.h"
#include "core/rules/scan/game_text.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/scan/players.h"
#include "core/triggers/scan/scan_schedule.h"
#include "editor/play/play_mode.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTextBlock>
#include <QToolButton>
#include <QTreeWidget>

using namespace sortie;
using test::EditorFixture;
using test::scenarioOfText;
using test::triggerOf;

class StarCraftEditingTest : public QObject {
    Q_OBJECT

    static Scenario payingMap()
    {
        return scenarioOfText(
            triggerOf(R"("Player 1")", "Always();",
                      R"(Set Resources("Player 1", Add, 5, ore); Center View("Gate");)"));
    }

    static const ScanTrigger& scanAt(const Scenario& map, int position)
    {
        return *map.triggers.atPosition(position).as<ScanTrigger>();
    }

    static QPlainTextEdit& focusText(EditorFixture& editor)
    {
        auto& text = editor.find<QPlainTextEdit>("Trigger text", &editor.panel("trigger-text"));
        text.setFocus();
        return text;
    }

    /// Types over the first occurrence of `old`.
    static void retype(EditorFixture& editor, const QString& old, const QString& typed)
    {
        QPlainTextEdit& text = focusText(editor);
        text.moveCursor(QTextCursor::Start);
        QVERIFY(text.find(old));
        editor.type(typed);
    }

    static void chooseAction(EditorFixture& editor, int trigger, int action)
    {
        editor.document().reveal(editor.scenario().triggers.atPosition(trigger).id);
        auto& actions = editor.find<QListWidget>("Actions", &editor.panel("inspector"));
        editor.click(actions, actions.model()->index(action, 0));
    }

    static PlayMode& playTo(EditorFixture& editor, int frame)
    {
        editor.trigger("play.start");
        PlayMode& play = editor.play();
        play.seek(frame);
        return play;
    }

private slots:
    void aNewMessageCanBeTypedAtOnce()
    {
        EditorFixture editor;
        editor.open(payingMap());
        chooseAction(editor, 0, 1);
        editor.click(editor.find<QToolButton>("Add action", &editor.panel("inspector")));
        editor.type("Display text\n");
        editor.type("Hold on");
        QVERIFY(focusText(editor).toPlainText().contains(R"("Hold on")"));
    }

    void aRealMapIsEditedPlayedSavedAndReopened()
    {
        REQUIRE_SHARED_FILES();
        EditorFixture editor;
        editor.open(test::sharedPath("corpus/starcraft/maps/scmx-imploded.scm"));
        const Scenario original = editor.scenario();

        editor.document().reveal(original.triggers.atPosition(0).id);
        QWidget& form = editor.panel("inspector");
        editor.click(editor.find<QToolButton>("Add action", &form));
        editor.type("Set resources\n");
        editor.fill(editor.find<QWidget>("Amount", &editor.find<QWidget>("Action", &form)), "4242");
        QVERIFY(focusText(editor).toPlainText().contains(
            R"(Set Resources("Current Player", Set To, 4242, ore);)"));

        retype(editor, "Red can unally", "Anyone can unally");
        QTRY_COMPARE(editor.scenario().triggers.changedSince(original.triggers).size(), 2U);

        const Session& session = playTo(editor, 3).session();
        QCOMPARE(session.state().scan().players[0].resource(ScanResource::Ore), 4242U);
        QVERIFY(withoutTextCodes(session.mission().messages.at(0).text)
                    .trimmed()
                    .startsWith("Anyone can unally"));
        editor.trigger("play.stop");

        const QTemporaryDir folder;
        editor.triggerWithFile("file.save-as", folder.filePath("edited.scm"));
        editor.waitForJobs();
        const Scenario edited = editor.scenario();
        editor.trigger("file.close");
        editor.open(folder.filePath("edited.scm"));
        QVERIFY(editor.scenario() == edited);
    }

    void theFormAndTheTextStayInStepAndShareUndo()
    {
        EditorFixture editor;
        editor.open(payingMap());
        retype(editor, "5", "77");
        QTRY_COMPARE(scanAt(editor.scenario(), 0).actions[0].number(2), 77);
        chooseAction(editor, 0, 0);
        editor.fill(editor.find<QWidget>("Amount", &editor.find<QWidget>("Action")), "9");
        editor.click(editor.find<QCheckBox>("Player 3"));
        QPlainTextEdit& text = focusText(editor);
        QVERIFY(text.toPlainText().startsWith(R"(Trigger("Player 1", "Player 3"){)"));
        for (const char* expected : {"Add, 9,", "Add, 77,", "Add, 5,"}) {
            editor.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY2(text.toPlainText().contains(expected), expected);
        }
        QVERIFY(editor.scenario() == payingMap());
    }

    void faultyTextNamesItsPlaceAndLeavesTheMapAlone()
    {
        EditorFixture editor;
        Document& document = editor.open(payingMap());
        retype(editor, R"("Player 1")", R"("Player 8""All players")");
        const auto& status = editor.find<QLabel>("text.status");
        QTRY_VERIFY(status.text().startsWith("Line 1, column 19: "));
        QVERIFY(editor.scenario() == payingMap());

        editor.open(scenarioOfText({}));
        editor.workbench().showDocument(&document);
        QVERIFY(focusText(editor).toPlainText().contains(R"(8""All)"));
        editor.click(editor.find<QToolButton>("Go to the error"));
        editor.type(",");
        QTRY_COMPARE(scanAt(editor.scenario(), 0).owners, (std::vector{HouseId{7}, allPlayers}));
    }

    void editsInTheFormsGoIntoFaultyText()
    {
        EditorFixture editor;
        const auto paying = [](const QByteArray& ore) {
            return triggerOf(R"("Player 1")", "Always();",
                             R"(Set Resources("Player 1", Add, )" + ore + ", ore);");
        };
        Document& document = editor.open(scenarioOfText(paying("5") + paying("6") + paying("7")));
        const auto setOre = [&](int position, int ore) {
            document.edit("Ore", [&](Scenario& map) {
                std::get<ScanTrigger>(map.triggers.edit(map.triggers.atPosition(position).id).body)
                    .actions[0]
                    .arguments[2] = Number{ore};
            });
        };
        const auto& status = editor.find<QLabel>("text.status", &editor.panel("trigger-text"));
        retype(editor, "6", "6!");
        QTRY_VERIFY(status.text().startsWith("Line"));
        setOre(0, 50);
        document.edit("Delete",
                      [](Scenario& map) { map.triggers.remove(map.triggers.atPosition(2).id); });
        editor.trigger("trigger.new-scan");
        QCOMPARE(editor.notices(), "");
        retype(editor, "!", "0");
        QTRY_COMPARE(scanAt(editor.scenario(), 1).actions[0].number(2), 60);
        QCOMPARE(scanAt(editor.scenario(), 0).actions[0].number(2), 50);
        QCOMPARE(editor.scenario().triggers.size(), 3);
        QVERIFY(scanAt(editor.scenario(), 2).actions.empty());

        retype(editor, "60", "6!");
        QTRY_VERIFY(status.text().startsWith("Line"));
        setOre(1, 61);
        QVERIFY(editor.notices().contains("will replace this edit"));
    }

    void aMisspeltUnitGetsASuggestion()
    {
        EditorFixture editor;
        editor.open(payingMap());
        retype(editor, "Always()", R"(Command("Player 1", "Terran Marin", At least, 1))");
        QTRY_VERIFY(
            editor.find<QLabel>("text.status").text().contains("Did you mean “Terran Marine”?"));
    }

    void aNewTriggerTakesItsNameAndCountsOnlyPlayersInTheGame()
    {
        EditorFixture editor;
        editor.createNew(builtInRuleset("starcraft"));
        QVERIFY(editor.scenario().scan.forces[0].allied);
        editor.document().edit(
            "Seat", [](Scenario& map) { map.scan.players[2].controller = SlotController::Human; });
        editor.trigger("trigger.new-scan");
        QCoreApplication::processEvents();
        editor.type("Bonus\t");
        const Trigger& trigger = editor.scenario().triggers.atPosition(0);
        QCOMPARE(Sentences(editor.scenario(), editor.document().rules()).name(trigger.id), "Bonus");
        editor.document().edit("Owners", [id = trigger.id](Scenario& map) {
            std::get<ScanTrigger>(map.triggers.edit(id).body).owners = {allPlayers};
        });
        const auto saysThree = [](const QLabel* label) {
            return label->text().contains("as 3 copies");
        };
        QTRY_VERIFY(
            std::ranges::any_of(editor.panel("inspector").findChildren<QLabel*>(), saysThree));
    }

    void faultyTextIsNotLostInSilence()
    {
        EditorFixture editor;
        const QTemporaryDir folder;
        editor.open(payingMap());
        retype(editor, "5", "5!");
        editor.triggerWithFile("file.save-as", folder.filePath("pay.scx"));
        editor.waitForJobs();
        QVERIFY(editor.notices().contains("left out of pay.scx"));
        editor.trigger("play.start");
        QVERIFY(editor.notices().contains("left out of this run"));
        editor.trigger("play.stop");

        // The map is saved, and the draft is out of sight.
        editor.choose(editor.find<QComboBox>("Which text"), "Briefing");
        editor.panel("triggers");
        editor.onNextDialog([&](QWidget&) { editor.press(Qt::Key_Return); });
        editor.trigger("file.close");
        QCOMPARE(editor.workbench().documents().size(), 1U);
        const auto& text = editor.find<QPlainTextEdit>("Trigger text");
        QVERIFY(text.isVisible() && text.textCursor().block().text().contains("5!"));

        retype(editor, "!", "0");
        QTRY_COMPARE(scanAt(editor.scenario(), 0).actions[0].number(2), 50);
        QVERIFY(!editor.notices().contains("lacks"));
        editor.trigger("edit.undo");
        retype(editor, "5", "5!");
        editor.onNextDialog(
            [&](QWidget& dialog) { editor.click(editor.find<QPushButton>("discard", &dialog)); });
        editor.trigger("file.close");
        QVERIFY(editor.workbench().documents().empty());
    }

    void anEncodingIsOneClickAwayAndIsRemembered()
    {
        EditorFixture editor;
        const QTemporaryDir folder;
        Scenario map = payingMap();
        map.name = {"\xB8\xCA"};
        const QString path = folder.filePath("korean.scx");
        QVERIFY(saveProject(newProject(map), path));
        editor.open(path);
        editor.click(editor.find<QPushButton>("Korean"));
        QCOMPARE(editor.scenario().shown(editor.scenario().name), "맵");
        editor.trigger("file.save");
        editor.waitForJobs();
        editor.trigger("file.close");
        editor.open(path);
        QCOMPARE(editor.scenario().shown(editor.scenario().name), "맵");
        QCOMPARE(editor.notices(), "");
    }

    void aLargeMapOpensAtTheStartLocation()
    {
        Scenario map;
        {
            EditorFixture maker;
            map = maker.createNew(starCraftRuleset(), 256, 256).scenario();
        }
        const Point start = centreOf(Cell{60, 200});
        map.objects.add({.type = unitName(startLocationUnit),
                         .floor = map.firstFloor().id,
                         .position = start,
                         .house = {0}});
        EditorFixture editor;
        editor.open(map);
        QVERIFY(
            editor.canvas().rect().contains(editor.canvas().viewport().toView(start).toPoint()));
    }

    void panelsKeepTheirSizesOverTheWelcomePage()
    {
        EditorFixture editor;
        editor.open(payingMap());
        const QSize size = editor.panel("palette").size();
        editor.trigger("file.close");
        editor.open(payingMap());
        QCOMPARE(editor.panel("palette").size(), size);
    }

    /// Real jungle maps put units on the second ground, and none on the third.
    void theJunglesThirdGroundIsWater()
    {
        EditorFixture editor;
        Document& document = editor.createNew(starCraftRuleset());
        constexpr int jungle = 4;
        const auto looksBlue = [&](std::uint16_t group) {
            document.edit("Fill", [&](Scenario& map) {
                Floor& floor = map.floors.edit(map.firstFloor().id);
                map.theater = jungle;
                TileGrid& tiles = floor.layers.edit(terrainLayer).tiles;
                tiles.rect().forEachCell([&](Cell cell) { tiles.set(cell, {group, 0}); });
            });
            const QColor colour = editor.picture().pixelColor(editor.canvas().rect().center());
            return colour.blue() > colour.red();
        };
        QTRY_VERIFY(looksBlue(6));
        QTRY_VERIFY(!looksBlue(4));
    }

    void completionWritesAWholeAction()
    {
        EditorFixture editor;
        editor.open(payingMap());
        QVERIFY(focusText(editor).find("Actions:"));
        editor.press(Qt::Key_End);
        editor.press(Qt::Key_Return);
        for (const char* typed : {"kill unit at", "foes", "zergling", "al", "gat"}) {
            editor.type(typed);
            QTRY_VERIFY(QApplication::activePopupWidget());
            editor.press(Qt::Key_Return);
        }
        QTRY_COMPARE(scanAt(editor.scenario(), 0).actions.size(), 3U);
        QVERIFY(focusText(editor).toPlainText().contains(
            "\tKill Unit At Location(\"Foes\", \"Zerg Zergling\", All, \"Gate\");\n"));
    }

    void aNameIsTheTriggersComment()
    {
        EditorFixture editor;
        editor.open(payingMap()).reveal(TriggerId{0});
        editor.fill(editor.find<QLineEdit>("Name", &editor.panel("inspector")), "Pay day");
        QCOMPARE(commentOf(scanAt(editor.scenario(), 0)).bytes, "Pay day");
    }

    void locationsAreDrawnResizedMovedAndDeleted()
    {
        EditorFixture editor;
        editor.createNew(starCraftRuleset());
        const auto cells = [&] {
            const Box box = std::get<Box>(editor.scenario().regions[{1}].area);
            return QList{box.left / cellSpan, box.top / cellSpan, box.right / cellSpan,
                         box.bottom / cellSpan};
        };
        editor.trigger("tool.location");
        editor.drag({33, 34}, {30, 30});
        QCOMPARE(cells(), (QList{30, 30, 34, 35}));
        editor.drag({31, 31}, {33, 30});
        QCOMPARE(cells(), (QList{32, 29, 36, 34}));
        const QPoint corner = editor.canvas().viewport().toView(cornerOf({36, 34})).toPoint();
        const QPoint further = editor.canvas().viewport().toView(cornerOf({38, 33})).toPoint();
        QTest::mousePress(&editor.canvas(), Qt::LeftButton, {}, corner);
        QTest::mouseRelease(&editor.canvas(), Qt::LeftButton, {}, further);
        QCOMPARE(cells(), (QList{32, 29, 38, 33}));
        editor.trigger("edit.delete");
        QCOMPARE(editor.scenario().regions.size(), 1);
        editor.trigger("edit.undo");
        editor.click(Cell{33, 30});
        editor.click(editor.find<QCheckBox>("High air", &editor.panel("inspector")));
        QCOMPARE(editor.scenario().regions[{1}].excludedHeights, 0x20);
    }

    void playersAndUnitsAreEdited()
    {
        EditorFixture editor;
        editor.createNew(starCraftRuleset());
        editor.chooseFromPalette("Terran Ghost");
        editor.click(Cell{30, 30});
        editor.document().select({editor.scenario().objects.atPosition(0).id});
        editor.click(editor.find<QCheckBox>("Cloaked", &editor.panel("inspector")));
        QVERIFY(editor.scenario().objects.atPosition(0).details == UnitDetails{.cloaked = true});

        editor.showSettings("Players");
        QCOMPARE(editor.find<QComboBox>("Player 2: Control").findText("Computer (in game)"), -1);
        editor.choose(editor.find<QComboBox>("Player 2: Control"), "Computer");
        editor.choose(editor.find<QComboBox>("Player 2: Force"), "Force 2");
        editor.choose(editor.find<QComboBox>("Player 2: Colour"), "Red");
        QVERIFY(editor.scenario().scan.players[1]
                == (PlayerSlot{SlotController::Computer, Race::Terran, 1, 0}));
        QVERIFY(editor.document().rules().houses[1].colour
                == editor.document().rules().houses[0].colour);
    }

    void theOrderListsCopiesAndASweepIsSteppedThrough()
    {
        EditorFixture editor;
        editor.openSample("switch-example");
        auto& order = editor.find<QTreeView>("Execution order", &editor.panel("order"));
        const QAbstractItemModelTester tester(order.model());
        QCOMPARE(order.model()->rowCount(), 13);
        editor.trigger("trigger.merge-owners");
        QCOMPARE(order.model()->rowCount(), 11);
        editor.trigger("edit.undo");

        const PlayMode& play = playTo(editor, 0);
        const auto state = [&] {
            return order.currentIndex().siblingAtColumn(4).data().toString();
        };
        editor.trigger("play.step-copy");
        QVERIFY(state().endsWith("not true."));
        editor.trigger("play.step-running-copy");
        QCOMPARE(order.currentIndex().row(), 5);
        editor.trigger("play.step-copy");
        QCOMPARE(state(), "Ran. Player 1 has 1 ore.");
        const auto& counters = dynamic_cast<QTreeWidget&>(editor.panel("counters"));
        const auto ore = [&] { return counters.topLevelItem(1)->child(0)->text(1); };
        QCOMPARE(ore(), "1");
        editor.trigger("play.finish-sweep");
        QCOMPARE(ore(), "3");
        editor.trigger("play.finish-sweep");
        QCOMPARE(ore(), "10");
        QCOMPARE(play.session().frame(), 33);
    }

    void steppingEndsWhenAnEditHasTakenTheLastScanTrigger()
    {
        EditorFixture editor;
        editor.openSample("story").edit(
            "Add", [](Scenario& scenario) { scenario.triggers.add({.body = ScanTrigger{}}); });
        const PlayMode& play = playTo(editor, 10);
        // With no event between the two, so that play has not caught up with the edit.
        editor.document().undoStack()->undo();
        editor.workbench().action("play.finish-sweep")->trigger();
        QTRY_VERIFY(!play.isReplaying());
        QCOMPARE(play.session().frame(), 10);
    }

    void anySlotIsPlayedAtAnySpeedAndRewound()
    {
        EditorFixture editor;
        editor.open(scenarioOfText(
            triggerOf(R"("Player 2")", "",
                      R"(Wait(1000); Create Unit("Player 2", "Terran Marine", 1, "A");)")));
        editor.choose(editor.find<QComboBox>("Play as"), "Player 2");
        editor.choose(editor.find<QComboBox>("Game speed"), "Slowest");
        PlayMode& play = playTo(editor, 10);
        const auto marine = [&]() -> const Entity& {
            return *play.session().world().entities.begin();
        };
        const Cell start = marine().cell();
        editor.click(marine().position);
        editor.click(start.moved(6, 0), Qt::RightButton);
        play.seek(120);
        QCOMPARE(marine().cell().x, start.x + 6);
        editor.trigger("director.kill");
        QCOMPARE(play.session().state().scan().kills.at(0, {UnitKind::men}), 1U);
        play.seek(11);
        QCOMPARE(marine().cell().x, start.x);
        QCOMPARE(play.session().state().scan().deaths.at(1, {UnitKind::men}), 0U);
    }

    void textIsExportedAndImported()
    {
        EditorFixture editor;
        editor.open(payingMap());
        const QTemporaryDir folder;
        editor.triggerWithFile("file.export-trigger-text", folder.filePath("pay.trg"));
        editor.triggerWithFile("file.import-trigger-text", folder.filePath("pay.trg"));
        QCOMPARE(editor.scenario().triggers.size(), 2);
        QVERIFY(scanAt(editor.scenario(), 1) == scanAt(editor.scenario(), 0));
    }
};

SORTIE_SUITE(StarCraftEditingTest)
#include "core/rules/vocabulary/sentences.h"
#include "starcraft_editing_test.moc"
