// Both programs, with one more game than their own lists have.

#include "core/rules/vocabulary/region_words.h"
#include "editor/cli/program.h"
#include "editor/play/play_mode.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/fourth_game/beacons.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class FourthGameTest : public QObject {
    Q_OBJECT

    static ProgramRun runCommandLine(const QStringList& arguments)
    {
        ProgramRun run;
        QTextStream out(&run.out);
        QTextStream err(&run.err);
        run.status = static_cast<int>(cli::run(QStringList("sortie") + arguments, out, err));
        return run;
    }

    /// At the start, it counts its beacons into a new variable.
    static Scenario mapWithBeacons(int beacons)
    {
        Scenario map = blankScenario(builtInRuleset("beacons"), 16, 16);
        for (int column = 0; column < beacons; ++column) {
            map.objects.add({.type = beaconType,
                             .floor = map.firstFloor().id,
                             .position = centreOf({column, 2}),
                             .house = map.settings.player});
        }
        RegionTrigger start{{RegionCondition::Countdown, {Number{}}}};
        start.actions(Stage::Init) = {{findEntry(Role::Action, "count-beacons")->word,
                                       {map.variables.add({.name = {"lit"}})}}};
        map.triggers.add({.name = {"count"}, .body = start});
        return map;
    }

    static bool listsMissingBeacon(const QAbstractItemModel& problems)
    {
        return !problems.match(problems.index(0, 0), Qt::DisplayRole, "The map has no beacon.")
                    .isEmpty();
    }

private slots:
    void initTestCase() { addGame(beaconsModule()); }

    void theCommandLineOpensChecksPlaysAndSaves()
    {
        const QTemporaryDir folder;
        const QString dark = folder.filePath("dark.beacons");
        const QString yaml = folder.filePath("lit.sortie.yaml");
        const QString lit = folder.filePath("lit.beacons");
        QVERIFY_OK(saveProject(newProject(mapWithBeacons(0)), dark));
        QVERIFY_OK(saveProject(newProject(mapWithBeacons(3)), yaml));

        QCOMPARE(runCommandLine({"convert", yaml, lit}).status, 0);
        QVERIFY(QByteArray::fromBase64(contentsOf(lit)).contains("count-beacons"));
        QCOMPARE(runCommandLine({"diff", yaml, lit}).status, 0);
        QVERIFY(runCommandLine({"info", lit, "--json"}).out.contains(R"("ruleset": "beacons")"));

        const ProgramRun refusal = runCommandLine({"check", dark});
        QCOMPARE(refusal.status, 1);
        QVERIFY2(refusal.out.contains("[beacons.none]"), qPrintable(refusal.out));
        QVERIFY(!runCommandLine({"check", lit}).out.contains("[beacons.none]"));

        const ProgramRun played = runCommandLine({"play", lit, "--frames", "5"});
        QVERIFY2(played.out.simplified().contains("variable lit 3"), qPrintable(played.out));
        QCOMPARE(runCommandLine({"render", lit, folder.filePath("lit.png")}).status, 0);
    }

    void theEditorMakesChecksPlaysSavesAndOpens()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("coast.beacons");
        EditorFixture editor;
        editor.createNew(builtInRuleset("beacons"), 16, 16);
        const QAbstractItemModel& problems =
            *editor.find<QAbstractItemView>("Problems", &editor.panel("problems")).model();
        QTRY_VERIFY(listsMissingBeacon(problems));

        editor.chooseFromPalette("beacon");
        editor.click(Cell{2, 2});
        editor.click(Cell{5, 2});
        QTRY_VERIFY(!listsMissingBeacon(problems));

        editor.trigger("variable.new");
        const VariableId lit = editor.document().selected<VariableId>().at(0);
        editor.fill(editor.find<QLineEdit>("Name"), "lit");
        editor.trigger("trigger.new-event");
        editor.choose(editor.find<QComboBox>("Event 1"), "Elapsed time");
        editor.choose(editor.find<QComboBox>("Action 1"), "Count beacons");
        editor.choose(editor.find<QComboBox>("Variable"), "lit");

        editor.triggerWithFile("file.save", path);
        QVERIFY2(!editor.document().isModified(), qPrintable(editor.notices()));
        editor.trigger("file.close");
        editor.triggerWithFile("file.open", path);
        QCOMPARE(editor.scenario().ruleset.name, "beacons");

        editor.trigger("play.start");
        editor.trigger("play.next-firing");
        QTRY_COMPARE(editor.play().session().mission().value(lit), 2);
    }
};

SORTIE_SUITE(FourthGameTest)
#include "fourth_game_test.moc"
