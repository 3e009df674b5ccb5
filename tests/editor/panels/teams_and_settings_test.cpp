#include "core/rules/vocabulary/event_words.h"
#include "editor/tools/routes/route.h"
#include "tests/core/play/plays.h"
#include "tests/editor/panels/panel_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTemporaryDir>

namespace {

using namespace sortie;
using namespace sortie::test;

bool showsText(const QWidget& panel, const QString& text)
{
    return std::ranges::any_of(panel.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(text);
    });
}

class TeamsAndSettingsTest : public QObject {
    Q_OBJECT

private slots:
    void aTeamIsBuiltAndItsRouteDrawn()
    {
        PanelFixture editor;
        editor.openMission("");
        editor.table("Teams");
        editor.trigger("team.new");
        editor.write("Name", "armr");
        editor.push("Add member");
        editor.type("E1\n");
        editor.setNumber("Count 1", "6");
        editor.push("Add member");
        editor.type("APC\n");
        QVERIFY(showsText(editor.panel("inspector"), "Overfull: 6 passengers for 5 seats"));
        editor.push("Remove member 2");
        editor.push("Ignores attackers on its way (Suicide)");

        editor.push("Draw Route on the Map");
        for (const Cell cell : {Cell{34, 50}, Cell{44, 50}, Cell{44, 54}})
            editor.click(cell);
        editor.click(Cell{44, 54}, Qt::RightButton);
        const int steps = editor.document().undoStack()->count();
        editor.drag({44, 50}, {46, 52});
        QCOMPARE(editor.document().undoStack()->count(), steps + 1);
        QCOMPARE(editor.scenario().waypoints[WaypointId{1}].cell, (Cell{46, 52}));
        QVERIFY2(editor.saved().contains("armr=1,2,7,0,0,0,-1,1,E1:6,2,3:0,3:1"),
                 editor.saved().constData());
    }

    void theRouteStartsWhereTheTeamEnters()
    {
        PanelFixture editor;
        editor.openMission("[TeamTypes]\narmr=1,0,7,0,0,0,-1,1,2TNK:1,1,3:1\n[Trigs]\ngo=0,1,0,0,"
                           "13,-1,0,0,-1,0,7,0,-1,-1,0,-1,-1,-1\n"
                           "[Waypoints]\n0=6436\n1=6450\n");
        Routes routes(editor.workbench());
        const Route& route = routes.route(editor.scenario().teams.atPosition(0).id);
        QCOMPARE(route.legs.at(0).cells.front(), (Cell{31, 50}));
        QCOMPARE(route.legs.at(0).cells.back(), (Cell{50, 50}));
        const QString trace = Play(editor.scenario()).until(2).lines().join('\n');
        QVERIFY2(trace.contains("spawn Greece 2TNK " + QString::number(50 * 128 + 31)),
                 qPrintable(trace));
    }

    void aJumpFollowsItsDraggedTarget()
    {
        PanelFixture editor;
        editor.openMission("[TeamTypes]\npat=2,0,7,0,0,-1,-1,1,E1:1,4,5:1,3:0,3:1,6:1\n[Waypoints]"
                           "\n0=6436\n1=6450\n");
        editor.clickRow("Teams", "pat");
        QAbstractItemView& script = editor.view("Script");
        const auto middleOf = [&](int row) {
            return script.visualRect(script.model()->index(row, 0)).center();
        };
        QTest::mousePress(script.viewport(), Qt::LeftButton, {}, middleOf(1));
        QMouseEvent move(QEvent::MouseMove, middleOf(0),
                         script.viewport()->mapToGlobal(middleOf(0)), Qt::NoButton, Qt::LeftButton,
                         {});
        QApplication::sendEvent(script.viewport(), &move);
        QTest::mouseRelease(script.viewport(), Qt::LeftButton, {}, middleOf(0));
        QVERIFY(editor.saved().contains("4,3:0,5:1,3:1,6:0"));
        QCOMPARE(editor.document().undoStack()->count(), 1);
    }

    void aTriggerKeepsItsTeamThroughRenamingReorderingAndDeleting()
    {
        QByteArray sections =
            "[Trigs]\ngo=0,1,0,0,13,-1,0,0,-1,0,4,1,-1,-1,0,-1,-1,-1\n[TeamTypes]\n";
        for (int number = 1; number <= 10; ++number)
            sections += 't' + QByteArray::number(number) + "=2,0,7,0,0,-1,-1,1,E1:1,0\n";
        PanelFixture editor;
        editor.openMission(sections);
        const auto created = [&] {
            const Scenario file = readMission(editor.saved()).scenario;
            return file
                .teams[*file.triggers.atPosition(0).as<EventTrigger>()->actions[0].get<TeamId>()]
                .name.bytes;
        };
        editor.clickRow("Teams", "t2");
        editor.press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(created(), "t2");
        editor.clickRow("Teams", "t1");
        editor.press(Qt::Key_Delete);
        QCOMPARE(created(), "t2");
        editor.clickRow("Teams", "t2");
        editor.write("Name", "two");
        QCOMPARE(created(), "two");
        QVERIFY(editor.column(editor.table("Teams")).startsWith("t3 two t4"));
    }

    void homeGoesToThePlayersFirstUnitOnly()
    {
        EditorFixture editor;
        editor.createNew(redAlertRuleset());
        editor.chooseFromPalette("JEEP");
        editor.click(Cell{40, 42});
        editor.click(Cell{50, 50});
        QCOMPARE(editor.scenario().waypoints[homeWaypoint].cell, (Cell{43, 45}));
    }

    void housesAndAlliancesAreEdited()
    {
        PanelFixture editor;
        editor.openMission("[Greece]\nTechLevel=10\n[UNITS]\n0=USSR,3TNK,256,10320,0,Guard,None\n");
        editor.showSettings("Houses");
        QCOMPARE(editor.find<QAbstractSpinBox>("Tech level").text(), "10");
        editor.setNumber("Tech level", "3");
        editor.pick("House", "USSR");
        editor.setNumber("Credits", "2540");
        editor.pick("Edge", "West");
        QAbstractItemView& grid = editor.view("Alliances");
        editor.click(grid, grid.model()->index(1, 0));
        const Scenario file = readMission(editor.saved()).scenario;
        QCOMPARE(file.house({1}), (HouseSettings{.id = {1}, .techLevel = 3}));
        QCOMPARE(file.house({2}),
                 (HouseSettings{.id = {2}, .credits = 2500, .edge = Edge::West, .allies = {{1}}}));
    }

    void theBriefingShowsItsLimitAndRefusesWhatItCannotHold()
    {
        PanelFixture editor;
        editor.openMission("[Briefing]\n1=" + QByteArray(100, 'a') + "\xE9\n");
        editor.showSettings("Briefing");
        auto& text = editor.find<QPlainTextEdit>("Briefing text");
        QVERIFY(showsText(editor.panel("settings"), "101 of 102"));
        editor.fill(text, "Hold\non");
        QCOMPARE(editor.scenario().briefing.bytes, "Hold@on");
        editor.fill(text, "Go 中");
        QVERIFY(editor.notices().contains("中"));
        QCOMPARE(editor.scenario().briefing.bytes, "Go ");
        editor.push("Copy the Text");
        QCOMPARE(QGuiApplication::clipboard()->text(), "Go 中");
        QCOMPARE(editor.notices(), "");
        text.setPlainText(QString(1100, 'a'));
        QVERIFY(showsText(editor.panel("settings"), "cuts off the rest"));
    }

    void aRefusedBriefingStaysInItsFieldToBeMended_data()
    {
        QTest::addColumn<QString>("refused");
        QTest::newRow("outside the encoding") << "—";
        QTest::newRow("semicolon") << ";";
    }

    void aRefusedBriefingStaysInItsFieldToBeMended()
    {
        QFETCH(QString, refused);
        const QTemporaryDir folder;
        PanelFixture editor;
        editor.openMission("");
        editor.triggerWithFile("file.save", folder.filePath("hold.ini"));
        editor.showSettings("Briefing");
        auto& text = editor.find<QPlainTextEdit>("Briefing text");
        text.setFocus();
        editor.type("Hold" + refused + " help comes");
        editor.trigger("file.save");
        QVERIFY(editor.notices().contains("left out of hold.ini"));
        editor.onNextDialog([&](QWidget&) { editor.press(Qt::Key_Escape); });
        editor.trigger("file.close");
        QCOMPARE(editor.workbench().documents().size(), 1U);
        QCOMPARE(text.toPlainText(), "Hold" + refused + " help comes");

        editor.click(text);
        editor.press(Qt::Key_Home, Qt::ControlModifier);
        for (int letter = 0; letter < 4; ++letter)
            editor.press(Qt::Key_Right);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.scenario().briefing.bytes, "Hold help comes");
        QCOMPARE(editor.notices(), "");
    }

    void aNewMessageTakesTypingAndARefusedOneHoldsUpClosing()
    {
        PanelFixture editor;
        editor.openMission("");
        editor.showSettings("Briefing");
        editor.push("New Message");
        editor.type("Go now\n");
        QCOMPARE(editor.scenario().messages.atPosition(0).text.bytes, "Go now");
        editor.document().undoStack()->setClean();

        editor.type("; fast");
        editor.onNextDialog([&](QWidget&) { editor.press(Qt::Key_Escape); });
        editor.trigger("file.close");
        QCOMPARE(editor.scenario().messages.atPosition(0).text.bytes, "Go now");
        QVERIFY(editor.notices().endsWith("\nGo now; fast"));
    }

    void aRuleIsOverriddenBesideItsBase()
    {
        PanelFixture editor;
        editor.openMission("");
        editor.showSettings("Rules");
        editor.write("Search the rules", "medium tank strength");
        QAbstractItemView& rules = editor.view("Rules");
        QCOMPARE(editor.column(rules, 1), "400");
        editor.click(rules, rules.model()->index(0, 0));
        editor.type("500\n");
        QCOMPARE(editor.document().rules().findType({"2TNK"})->strength, 500);
        QCOMPARE(editor.column(rules, 2), "500");
        editor.click(rules, rules.model()->index(0, 0));
        editor.press(Qt::Key_Backspace);
        editor.press(Qt::Key_Return);
        QVERIFY(editor.scenario().ruleOverrides.isEmpty());

        editor.write("Another figure", "2TNK Cloakable=yes\n");
        QVERIFY(editor.document().rules().findType({"2TNK"})->has(Trait::Cloakable));
    }

    void everyTabOpensInEveryGameAndChangesNothing()
    {
        PanelFixture editor;
        for (const RulesetRef& game : {redAlertRuleset(), starCraftRuleset(), ownGameRuleset()}) {
            editor.open(blankScenario(game, 64, 64));
            editor.panel("settings");
            auto& tabs = editor.find<QTabBar>("Settings");
            for (int tab = tabs.count() - 1; tab >= 0; --tab) {
                if (tabs.isTabVisible(tab))
                    tabs.setCurrentIndex(tab);
                QCoreApplication::processEvents();
            }
            QVERIFY(!editor.document().isModified());
            editor.write("Title", "Dawn");
            QCOMPARE(editor.scenario().name.bytes, "Dawn");
        }
    }
};

} // namespace

SORTIE_SUITE(TeamsAndSettingsTest)
#include "teams_and_settings_test.moc"
