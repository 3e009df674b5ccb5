#include "core/analysis/checks/checks.h"
#include "core/analysis/checks/event/script_facts.h"
#include "core/project/check_project.h"
#include "tests/core/analysis/checks/trap_cases.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/support/suite.h"

#include <QFileInfo>

using namespace sortie;
using namespace sortie::test;

namespace {

/// Adds a way to win, Home, waypoints 0 and 1 inside the bounds, and 2 outside.
Project projectAround(QByteArray sections, const QString& fileName = "test.ini")
{
    if (!sections.contains("[Waypoints]"))
        sections.prepend("[Waypoints]\n0=5154\n1=5200\n2=5151\n98=8256\n");
    if (!sections.contains("[Trigs]"))
        sections += "[Trigs]\n";
    if (!sections.contains("\nwin="))
        sections += "win=0,1,0,0,13,-1,99,0,-1,0,1,-1,-1,1,0,-1,-1,-1\n";
    const auto source = std::make_shared<Source>(*readRedAlert(missionText(sections), fileName));
    return {fileName, source->scenario, source, std::make_shared<GameData>(),
            rulesFor(source->scenario)};
}

Problems problemsOfRule(const Project& project, const QByteArray& rule)
{
    Problems found = checkProject(project);
    std::erase_if(found, [&](const Problem& problem) { return problem.rule != rule; });
    return found;
}

QByteArray numberedLines(int count, const QByteArray& prefix, const QByteArray& value)
{
    QByteArray lines;
    for (int number = 0; number < count; ++number)
        lines += prefix + QByteArray::number(number) + '=' + value + '\n';
    return lines;
}

class RedAlertChecksTest : public QObject {
    Q_OBJECT

private slots:
    void aMistakeIsFoundAndItsTwinIsNot_data()
    {
        QTest::addColumn<int>("position");
        for (int position = 0; const TrapCase& one : trapCases()) {
            QTest::addRow("%d trap %d %s", position, one.trap, one.rule.constData()) << position;
            ++position;
        }
    }

    void aMistakeIsFoundAndItsTwinIsNot()
    {
        QFETCH(int, position);
        const TrapCase& one = trapCases()[position];
        Project project = projectAround(one.sections);
        const Problems found = problemsOfRule(project, one.rule);
        QCOMPARE(found.size(), 1);
        QVERIFY(found[0].line > 0 || one.rule == "win.impossible");
        QVERIFY2(!found[0].message.contains('%'), qPrintable(found[0].message));
        if (one.trap >= 1 && one.trap <= 8)
            QCOMPARE(found[0].severity, Severity::Error);

        QByteArray twin = one.sections;
        twin.replace(twin.indexOf(one.mistake), one.mistake.size(), one.remedy);
        QCOMPARE(problemsOfRule(projectAround(twin), one.rule).size(), 0);

        if (found[0].fix) {
            found[0].fix->apply(project.scenario);
            QCOMPARE(problemsOfRule(project, one.rule).size(), 0);
        }
    }

    void everyTrapHasACase()
    {
        for (int trap = 1; trap <= 40; ++trap)
            QVERIFY2(std::ranges::count(trapCases(), trap, &TrapCase::trap) > 0,
                     QByteArray::number(trap));
    }

    void limitsWarnOnePastAndNotAt_data()
    {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<QByteArray>("full");
        QTest::addColumn<QByteArray>("more");
        const QByteArray trigger = "0,1,0,0,13,-1,1,0,-1,0,0,-1,-1,-1,0,-1,-1,-1";
        const QByteArray team = "2,0,7,0,1,-1,-1,1,E1:1,0";
        const QByteArray ship = "USSR,SS,256,9000,0,Guard,None";
        const auto row = [](const QByteArray& rule, const QByteArray& full,
                            const QByteArray& more) {
            QTest::newRow(rule) << rule << full << more;
        };
        row("limit.triggers", "[Trigs]\n" + numberedLines(79, "t", trigger), "x=" + trigger + '\n');
        row("limit.teams", "[TeamTypes]\n" + numberedLines(60, "t", team), "x=" + team + '\n');
        row("limit.objects", "[SHIPS]\n" + numberedLines(100, "", ship), "x=" + ship + '\n');
        row("limit.text", "[Briefing]\n" + numberedLines(16, "", QByteArray(63, 'a')), "x=a\n");
    }

    void limitsWarnOnePastAndNotAt()
    {
        QFETCH(QByteArray, rule);
        QFETCH(QByteArray, full);
        QFETCH(QByteArray, more);
        QCOMPARE(problemsOfRule(projectAround(full), rule).size(), 0);
        const Problems found = problemsOfRule(projectAround(full + more), rule);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].severity, Severity::Warning);
    }

    void aWallCutsATeamOffUnlessItHasAGap()
    {
        Project project = projectAround("[TeamTypes]\nt=2,0,7,0,0,0,-1,1,JEEP:1,1,3:1\n[Trigs]\n"
                                        "a=0,1,0,0,13,-1,1,0,-1,0,7,0,-1,-1,0,-1,-1,-1\n");
        const Tile wall{project.rules->findOverlay(u"BRIK")->id};
        const auto setColumn = [&](CellRect cells, Tile tile) {
            TileGrid& overlay = project.scenario.floors.edit({}).layers.edit(overlayLayer).tiles;
            cells.forEachCell([&](Cell cell) { overlay.set(cell, tile); });
        };
        setColumn({60, 32, 1, 64}, wall);
        QCOMPARE(problemsOfRule(project, "team.unreachable-waypoint").size(), 1);
        setColumn({60, 90, 1, 1}, {});
        QCOMPARE(problemsOfRule(project, "team.unreachable-waypoint").size(), 0);
    }

    void aWallAmongTheBuildingsBecomesOverlay()
    {
        Project project = projectAround("[STRUCTURES]\n0=USSR,BRIK,256,8256,0,None\n");
        problemsOfRule(project, "object.wall-as-building")
            .at(0)
            .fix.value()
            .apply(project.scenario);
        QVERIFY(project.scenario.objects.isEmpty());
        QCOMPARE(project.scenario.firstFloor().layers[overlayLayer].tiles.at({64, 64}).set,
                 project.rules->findOverlay(u"BRIK")->id);
    }

    void aLongBriefingWithASemicolonIsKeptWhole()
    {
        Project project = projectAround({});
        project.scenario.briefing = {"Go;@now. " + QByteArray("word ").repeated(218) + '!'};
        QCOMPARE(project.scenario.briefing.bytes.size(), 1100);
        QCOMPARE(problemsOfRule(project, "limit.text").size(), 1);
        QCOMPARE(problemsOfRule(project, "format.semicolon").size(), 1);
        QCOMPARE(readMission(saveMission(project.scenario).bytes).scenario.briefing,
                 project.scenario.briefing);
    }

    void theMultiplayerLayerWinsAndIsNamed()
    {
        const Section top = multiplayerFigures(redAlertRuleset()).first();
        const Setting setting = top.settings.first();
        const QByteArray text = '[' + top.name + "]\n" + setting.key + "=1234\n";
        const Project map = projectAround(text, "map.mpr");
        QCOMPARE(*findSection(map.rules->figures, top.name)->find(setting.key), setting.value);
        const Problems found = problemsOfRule(map, "rules.multiplayer-wins");
        QCOMPARE(found.size(), 1);
        QVERIFY(map.source->bytes.split('\n')[found[0].line - 1].contains("=1234"));
        QCOMPARE(problemsOfRule(projectAround(text), "rules.multiplayer-wins").size(), 0);
        QCOMPARE(problemsOfRule(map, "mission.few-starts").size(), 0);
        QCOMPARE(
            problemsOfRule(projectAround("[Waypoints]\n0=8256\n", "map.mpr"), "mission.few-starts")
                .size(),
            1);
    }

    void aNameInMissionIniIsReported()
    {
        QCOMPARE(problemsOfRule(projectAround({}, "scg01ea.ini"), "file.other-briefing").size(), 1);
        QCOMPARE(problemsOfRule(projectAround({}, "scg61ea.ini"), "file.other-briefing").size(), 0);
    }

    void aCrashThatCannotHappenIsOnlyAWarning()
    {
        const Project project =
            projectAround("[Trigs]\na=0,1,0,0,0,-1,0,0,-1,0,4,-1,-1,-1,0,-1,-1,-1\n");
        QCOMPARE(problemsOfRule(project, "script.missing-target").at(0).severity,
                 Severity::Warning);
    }

    void aSilenceCoversItsSubjectAndSurvivesSaving()
    {
        Project project = projectAround({});
        const Problems before = problemsOfRule(project, "waypoint.unused");
        silence(project.scenario, {"waypoint.unused", before.at(1).subject});
        project.scenario = readMission(saveMission(project.scenario).bytes).scenario;
        const Problems after = problemsOfRule(project, "waypoint.unused");
        QVERIFY(!after.at(0).silenced && after.at(1).silenced);
        unsilence(project.scenario, after[1]);
        QVERIFY(project.scenario.silenced.empty());
    }

    void westwoodsMissionsHaveNoError()
    {
        REQUIRE_SHARED_FILES();
        // These would crash, but sit in triggers that nothing can fire: rsp3, test and
        // harv are attached to nothing, and nothing sets the global that rev3 waits for.
        const QStringList examined{
            "scg05eb script.missing-target harv", "scu01ea script.missing-target rsp3",
            "scu04ea script.missing-target test", "scu32ea action.unset-waypoint rev3"};
        QStringList dormant;
        for (const QString& path : sharedFiles("corpus/red-alert/missions/westwood", {"sc*"})) {
            const auto project = openProject(path);
            QVERIFY_OK(project);
            const Sentences words(project->scenario, *project->rules);
            for (const Problem& problem : checkProject(*project)) {
                QVERIFY2(findCheckRule(problem.rule), problem.rule);
                QVERIFY2(problem.severity != Severity::Error,
                         qPrintable(path + ": " + problem.message));
                if (problem.message.endsWith("nothing makes it run."))
                    dormant << QFileInfo(path).baseName() + ' ' + problem.rule + ' '
                                   + words.name(problem.subject);
            }
        }
        QCOMPARE(dormant.join('\n'), examined.join('\n'));
    }

    void whatFiredInTheGameIsNeverCalledDead()
    {
        REQUIRE_SHARED_FILES();
        std::map<QString, QStringList> firedIn;
        for (const auto& row : sharedTable("oracle/firings.tsv"))
            firedIn[row["name"]] << row["trigger"];
        int compared = 0;
        for (const auto& row : sharedTable("oracle/index.tsv")) {
            if (!firedIn.contains(row["name"]))
                continue;
            const auto project = openProject(sharedPath("corpus/red-alert/" + row["file"]));
            QVERIFY_OK(project);
            const Inspection inspection(project->scenario, *project->rules);
            const event_checks::ScriptFacts facts(inspection);
            for (const auto& trigger : facts.triggers()) {
                if (!firedIn[row["name"]].contains(trigger.name))
                    continue;
                QVERIFY2(trigger.canFire, qPrintable(row["name"] + ' ' + trigger.name));
                ++compared;
            }
        }
        QVERIFY(compared > 1000);
    }

    void everyKindOfFixMendsARealMission()
    {
        REQUIRE_SHARED_FILES();
        std::map<QByteArray, int> tried;
        for (const QString& path : sharedFiles("corpus/red-alert/missions", {"sc*"})) {
            const auto project = openProject(path);
            QVERIFY_OK(project);
            const Problems found = checkScenario(project->scenario, *project->rules);
            for (const Problem& problem : found) {
                if (!problem.fix || ++tried[problem.rule] > 5)
                    continue;
                Scenario fixed = project->scenario;
                problem.fix->apply(fixed);
                const auto isSame = [&](const Diagnostic& other) { return other == problem; };
                QVERIFY2(std::ranges::count_if(checkScenario(fixed, *project->rules), isSame)
                             < std::ranges::count_if(found, isSame),
                         qPrintable(path + ": " + problem.message));
            }
        }
        QVERIFY(tried.size() >= 15);
    }
};

} // namespace

SORTIE_SUITE(RedAlertChecksTest)
#include "red_alert_checks_test.moc"
