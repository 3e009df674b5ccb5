#include "core/world/compass.h"
#include "editor/play/hud/plates.h"
#include "editor/workbench/notice_stack.h"
#include "tests/core/play/plays.h"
#include "tests/editor/play/play_fixture.h"
#include "tests/editor/support/pictures.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

namespace {

Scenario skirmish()
{
    return scenarioOf(R"([Greece]
Credits=50
TechLevel=10
[Briefing]
1=Hold on.@<b>Then</b> strike.
[Waypoints]
98=6450
[UNITS]
0=Greece,2TNK,256,6448,0,Guard,None
1=Greece,2TNK,256,6576,0,Guard,None
2=Greece,APC,256,6704,0,Guard,None
3=Greece,MCV,256,6188,0,Guard,None
4=USSR,TRUK,256,6462,0,Guard,None
[INFANTRY]
0=Greece,E1,256,6702,0,Guard,0,None
)");
}

} // namespace

class PlayingTest : public QObject {
    Q_OBJECT

private slots:
    void playOptionsKeepWhatWasEnteredUntilItIsSound()
    {
        PlayFixture editor;
        Scenario map = blankScenario(redAlertRuleset(), 40, 40);
        map.settings.multiplayer = true;
        putInOrder(map.waypoints, Waypoint{.id = {0}, .cell = {50, 50}});
        putInOrder(map.waypoints, Waypoint{.id = {1}, .cell = {75, 75}});
        editor.open(map);
        const auto choose = [&](QWidget& dialog, const char* field, const char* text) {
            editor.choose(editor.find<QComboBox>(field, &dialog), text);
        };
        editor.onNextDialog([&](QWidget& dialog) {
            editor.fill(editor.find<QSpinBox>("Number of players", &dialog), "8");
            QCOMPARE(editor.find<QComboBox>("Play as", &dialog).count(), 9);
            QVERIFY(dialog.height() < 600);
            QCOMPARE(editor.find<QComboBox>("Country of player 1", &dialog).count(), 9);
            choose(dialog, "Country of player 1", "USSR");
            choose(dialog, "Start of player 1", "Start 1");
            choose(dialog, "Start of player 2", "Start 1");
            QTest::keyClick(&dialog, Qt::Key_Return);
            editor.onNextDialog([&](QWidget& again) {
                choose(again, "Start of player 2", "Start 2");
                QTest::keyClick(&again, Qt::Key_Return);
            });
        });
        editor.trigger("play.options");
        QVERIFY(editor.play().options().starts == std::vector<WaypointId>({{0}, {1}}));
        QVERIFY(editor.play().options().countries == std::vector{HouseId{2}});

        editor.openSample("crossroads");
        QVERIFY(editor.play().options().starts.empty());
        QVERIFY(editor.workbench().action("order.attack-move")->text().contains("Not in the Game"));
        editor.press(Qt::Key_Tab, Qt::ControlModifier);
        QVERIFY(editor.play().options().starts == std::vector<WaypointId>({{0}, {1}}));
    }

    void theTanksOfTheSampleArriveAtOneMinute()
    {
        constexpr Cell crossroads{60, 64};
        PlayFixture editor;
        editor.openSample("crossroads");
        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_F6);
        editor.click(editor.living("JEEP").at(0)->cell());
        editor.click(crossroads, Qt::RightButton);

        const TriggerId ambush = editor.triggerNamed("rnf1");
        while (editor.session().mission().firingsOf(ambush).count == 0) {
            QVERIFY(editor.living("2TNK").empty());
            QVERIFY(editor.runUntilPaused("play.next-firing"));
        }
        QCOMPARE(editor.session().mission().firingsOf(ambush).firstFrame, 900);
        QCOMPARE(editor.living("2TNK").size(), 3U);
        const QAbstractItemModel& log =
            *editor.find<QAbstractItemView>("play.log", &editor.panel("log")).model();
        QCOMPARE(itemWithText(log, "reinforce with armr", 1).siblingAtColumn(0).data(), "1:00");

        editor.pass(450);
        for (const Entity* tank : editor.living("2TNK"))
            QVERIFY(stepsBetween(tank->cell(), crossroads) <= 3);
    }

    void stoppingRestoresTheDocumentTheSelectionAndTheView()
    {
        PlayFixture editor;
        Document& document = editor.open(skirmish());
        editor.click(Cell{62, 50});
        const auto before =
            std::tuple(document.scenario(), document.selection(), editor.canvas().view());
        QCOMPARE(document.selection().size(), 1U);

        editor.startPaused();
        editor.click(Cell{48, 50});
        editor.trigger("director.destroy");
        editor.canvas().zoom(2);
        editor.pass(30);
        editor.trigger("play.stop");
        QVERIFY(before
                == std::tuple(document.scenario(), document.selection(), editor.canvas().view()));
        QVERIFY(!document.undoStack()->canUndo());
    }

    void theMouseSelectsAndOrders()
    {
        PlayFixture editor;
        editor.open(skirmish());
        editor.startPaused();
        editor.trigger("play.see-through-shroud");
        editor.drag({47, 49}, {49, 51});
        editor.press(Qt::Key_1, Qt::ControlModifier);
        editor.click(Cell{62, 50}, Qt::RightButton);
        editor.click(Cell{46, 52});
        editor.click(Cell{48, 52}, Qt::RightButton);
        editor.pass(600);
        QVERIFY(editor.living("TRUK").empty());
        QCOMPARE(editor.living("APC").at(0)->cargo.size(), 1U);

        editor.click(editor.living("APC").at(0)->cell());
        editor.trigger("order.deploy");
        editor.press(Qt::Key_1);
        editor.trigger("order.stop");
        editor.pass(90);
        QCOMPARE(editor.living("E1").size(), 1U);
        QCOMPARE(editor.commands(),
                 QStringList({"attack 2TNK@48,50 TRUK@62,50", "attack 2TNK@48,51 TRUK@62,50",
                              "go-into E1@46,52 APC@48,52", "deploy APC@48,52", "stop 2TNK@48,50",
                              "stop 2TNK@48,51"}));
    }

    void aMapWithNothingOfThePlayersSaysWhyItIsDark()
    {
        PlayFixture editor;
        editor.open(scenarioOf("[UNITS]\n0=USSR,3TNK,256,6448,0,Guard,None\n"));
        editor.startPaused();
        editor.pass(2);
        QVERIFY(shroudCaption(editor.play()).contains("See Through the Shroud (F7)"));
        editor.trigger("play.see-through-shroud");
        QVERIFY(shroudCaption(editor.play()).isEmpty());

        editor.trigger("play.see-through-shroud");
        const HouseId player = editor.session().world().player;
        QVERIFY(editor.play().give(commands::Spawn{player, {"2TNK"}, {60, 60}}));
        editor.pass(2);
        QVERIFY(shroudCaption(editor.play()).isEmpty());
    }

    void aClickOnASidebarThatLagsBehindBuildsWhatItShowed()
    {
        PlayFixture editor;
        editor.open(skirmish());
        editor.startPaused();
        auto& list = editor.find<QListView>("play.buildable", &editor.panel("build"));
        const HouseId player = editor.session().world().player;
        editor.click(Cell{44, 48});
        editor.click(Cell{44, 48}, Qt::RightButton);
        editor.pass(200);
        {
            const QSignalBlocker unheard(editor.play());
            QVERIFY(editor.play().give(commands::Spawn{player, {"POWR"}, {41, 47}}));
            editor.pass(200);
        }
        const int rows = list.model()->rowCount();
        editor.click(list, itemWithText(*list.model(), "Power Plant"));
        QVERIFY(list.model()->rowCount() > rows);
        QCOMPARE(editor.commands().last(), "produce POWR");
    }

    void theSidebarSaysWhyItOffersLittle()
    {
        PlayFixture editor;
        editor.open(skirmish());
        editor.startPaused();
        const auto& reason = editor.find<QLabel>("play.build-remark", &editor.panel("build"));
        QVERIFY(reason.text().contains("no factory"));

        const HouseId player = editor.session().world().player;
        QVERIFY(editor.play().give(commands::Spawn{player, {"FACT"}, {70, 70}}));
        editor.pass(200);
        QVERIFY(reason.isVisible());
        QVERIFY(reason.text().contains("under the shroud"));

        QVERIFY(editor.play().give(commands::Spawn{player, {"JEEP"}, {69, 70}}));
        editor.pass(30);
        QVERIFY(!reason.isVisible());
    }

    void theSidebarBuildsAndPlaces()
    {
        PlayFixture editor;
        editor.open(skirmish());
        editor.startPaused();
        auto& list = editor.find<QListView>("play.buildable", &editor.panel("build"));
        const QAbstractItemModelTester tester(list.model());
        editor.click(Cell{44, 48});
        editor.click(Cell{44, 48}, Qt::RightButton);
        editor.pass(200);
        QCOMPARE(editor.living("FACT").size(), 1U);

        const auto plant = [&] { return itemWithText(*list.model(), "Power Plant"); };
        editor.click(list, plant());
        editor.pass(450);
        QCOMPARE(plant().data(Qt::AccessibleDescriptionRole), "Ready");
        editor.click(list, plant());
        editor.click(Cell{70, 70});
        QVERIFY(editor.living("POWR").empty());
        editor.click(Cell{41, 47});
        QCOMPARE(editor.living("POWR").size(), 1U);

        QVERIFY(editor.play().give(commands::SetCredits{editor.session().world().player, 0}));
        editor.click(list, plant());
        editor.pass(30);
        QCOMPARE(plant().data(Qt::AccessibleDescriptionRole), "No funds");
    }

    void eachTabKeepsItsLastRun()
    {
        PlayFixture editor;
        Document& first = editor.open(skirmish());
        editor.startPaused();
        QVERIFY(editor.play().give(commands::SetCredits{editor.session().world().player, 777}));
        editor.open(skirmish());
        QVERIFY(!editor.play().history());
        editor.workbench().showDocument(&first);
        QVERIFY(editor.workbench().action("tests.save")->isEnabled());
        QCOMPARE(editor.commands(), QStringList{"credits Greece 777"});
    }

    void theDirectorsCommandsAreRecordedAndReplay()
    {
        PlayFixture editor;
        editor.open(skirmish());
        editor.hover({56, 56});
        editor.trigger("play.from-cursor");
        editor.trigger("play.pause");
        editor.trigger("play.see-through-shroud");
        editor.click(Cell{62, 50});
        editor.trigger("director.teleport");
        editor.click(Cell{64, 46});
        editor.direct("director.capture");
        editor.onNextDialog([&](QWidget& dialog) {
            editor.type("zzz\n");
            QVERIFY(dialog.isVisible());
            editor.press(Qt::Key_A, Qt::ControlModifier);
            editor.type("4TNK\n\n");
        });
        editor.direct("director.spawn");
        editor.click(Cell{66, 50});
        editor.onNextDialog([&](QWidget&) { editor.type("777\n"); });
        editor.direct("director.credits");
        const QStringList given = editor.commands();
        QCOMPARE(given,
                 QStringList({"gather 56,56", "enter TRUK@62,50 64,46", "capture TRUK@62,50 Greece",
                              "spawn Greece 4TNK 66,50", "credits Greece 777"}));

        const QTemporaryDir folder;
        editor.triggerWithFile("play.save-commands", folder.filePath("run.input"));
        editor.trigger("play.stop");
        editor.triggerWithFile("play.script", folder.filePath("run.input"));
        editor.pass(900);
        QCOMPARE(editor.commands(), given);
    }

    void theBriefingAndWhatWouldCrashTheGameAreTold()
    {
        PlayFixture editor;
        Scenario scenario = skirmish();
        scenario.triggers =
            scenarioOf("[Trigs]\nbad=0,-1,0,0,30,-1,1,0,-1,0,0,-1,-1,0,0,-1,-1,0\n").triggers;
        editor.open(scenario);
        editor.startPaused();
        editor.trigger("play.briefing");
        QVERIFY(editor.notices().contains("Hold on.\n<b>Then</b> strike."));
        QVERIFY(editor.notices().contains("would crash on loading: trigger bad"));
        editor.trigger("play.stop");
        QCOMPARE(editor.notices(), "");
    }

    void noticesHideNeitherMessagesNorTheTimer_data()
    {
        QTest::addColumn<int>("width");
        QTest::newRow("below") << 1200;
        QTest::newRow("beside") << 1500;
    }

    void noticesHideNeitherMessagesNorTheTimer()
    {
        QFETCH(int, width);
        PlayFixture editor;
        editor.window().resize(width, 768);
        const auto pictureWithBriefing = [&](const Scenario& scenario) {
            editor.open(scenario);
            editor.startPaused();
            editor.play().seek(120);
            editor.trigger("play.briefing");
            return editor.picture();
        };
        Scenario scenario = skirmish();
        const QImage bare = pictureWithBriefing(scenario);
        scenario.messages.put({.id = {1}, .text = {QByteArray("Hold the ridge. ").repeated(8)}});
        scenario.triggers =
            scenarioOf("[Trigs]\ntell=0,1,0,1,13,-1,0,0,-1,0,27,-1,-1,50,11,-1,-1,1\n").triggers;
        const QImage written = pictureWithBriefing(scenario);

        const QRect covered = editor.window().findChild<NoticeStack*>()->geometry();
        const QRect left(0, 0, 100, bare.height());
        const QRect right = left.translated(bare.width() - left.width(), 0);
        // The shroud's edge is rounded differently when it is drawn in other patches.
        constexpr int rounding = 2;
        QVERIFY(differenceOf(written.copy(covered), bare.copy(covered)) <= rounding);
        QVERIFY(differenceOf(written.copy(left), bare.copy(left)) > rounding);
        QVERIFY(differenceOf(written.copy(right), bare.copy(right)) > rounding);
        editor.trigger("play.stop");
        QVERIFY(editor.canvas().covered().isEmpty());
    }

    void objectsPastTheGamesLimitAreToldOnce()
    {
        QByteArray ships = "[SHIPS]\n";
        for (int ship = 0; ship < 103; ++ship)
            ships +=
                QString("%1=Greece,PT,256,%2,0,Guard,None\n").arg(ship).arg(6400 + ship).toUtf8();
        PlayFixture editor;
        editor.open(scenarioOf(ships));
        editor.startPaused();
        QCOMPARE(editor.living("PT").size(), 100U);
        QVERIFY(editor.notices().contains("Ships: the 3 that"));
        editor.trigger("play.stop");
        editor.startPaused();
        QVERIFY(!editor.notices().contains("Ships"));

        Document& played = editor.document();
        editor.open(skirmish());
        editor.workbench().showDocument(&played);
        QCOMPARE(editor.notices(), "");
    }

    void olderNoticesFoldToLeaveRoomForTheNewest()
    {
        EditorFixture editor({1100, 680});
        editor.open(skirmish());
        const auto& notices = *editor.window().findChild<NoticeStack*>();
        for (const char* text : {"First", "Second", "Third"})
            editor.workbench().notify({Severity::Warning, text, QStringList(20, "A detail")});
        const auto details = notices.findChildren<QPlainTextEdit*>();
        QTRY_VERIFY(editor.canvas().rect().contains(notices.geometry()));
        QVERIFY(details[0]->isHidden() && details[2]->isVisible());
        editor.window().resize(1100, 1200);
        QTRY_VERIFY(details[0]->isVisible());
    }

    void anotherDocumentEndsTheRun()
    {
        PlayFixture editor;
        editor.open(skirmish());
        editor.trigger("play.start");
        editor.trigger("order.select-army");
        QCOMPARE(editor.play().selection().size(), 4U);
        editor.open(skirmish());
        QVERIFY(editor.workbench().mode() == Mode::Edit);
        QVERIFY(!editor.play().history());
    }
};

SORTIE_SUITE(PlayingTest)
#include "playing_test.moc"
