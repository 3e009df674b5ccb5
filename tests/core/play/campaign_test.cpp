#include "core/play/campaign_run.h"
#include "core/play/script_player.h"
#include "core/play/trace_text.h"
#include "core/project/campaign_file.h"
#include "core/project/check_project.h"
#include "core/project/files.h"
#include "core/project/test_file.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

#include <set>

using namespace sortie;
using namespace sortie::test;

namespace {

Campaign campaignOf(const QStringList& files)
{
    Campaign campaign;
    for (const QString& file : files)
        campaign.append(file);
    return campaign;
}

/// A mission that is won at once, with these lines in [Basic].
QByteArray quickWin(const QByteArray& basic, const QByteArray& sections = {})
{
    return missionText(
        "[Basic]\nPlayer=Greece\nNewINIFormat=3\n" + basic + sections
        + "[Waypoints]\n98=8256\n[Trigs]\nw=0,1,0,0,13,-1,0,0,-1,0,1,-1,-1,1,0,-1,-1,-1\n");
}

Session playedToItsEnd(const QByteArray& file, const PlayOptions& options)
{
    const Scenario scenario = readMission(file).scenario;
    Session session(scenario, rulesFor(scenario), options);
    playScript(session, {}, options.firstFrame + 100);
    return session;
}

class CampaignTest : public QObject {
    Q_OBJECT

    const QString m_sample = sourcePath("resources/samples/long-thaw/long-thaw.campaign.yaml");

private slots:
    void carryOverMatchesTheGame()
    {
        REQUIRE_SHARED_FILES();
        const QStringList traces = sharedFiles("oracle/carry", {"*.trace"});
        QCOMPARE(traces.size(), 4);
        for (const QString& path : traces) {
            const QString stem = path.chopped(QString("trace").size());
            CampaignRun run(campaignOf({stem + "1.ini", stem + "2.ini"}), {});
            QString lines;
            for (bool goesOn = true; goesOn;) {
                const auto project = openProject(run.mission().file);
                QVERIFY_OK(project);
                Session session(project->scenario, project->rules, run.options());
                Trace trace;
                playScript(session, {}, 900, &trace);
                lines += traceLines(trace, session.scenario(), session.rules());
                if ((goesOn = session.outcome() == Outcome::Won))
                    run.advance(session, run.choicesAfter(session).at(0));
            }
            QCOMPARE(lines, QString(contentsOf(path)));
        }
    }

    void moneyIsSharedThenCappedAndARecordSkipsAMission()
    {
        CampaignRun run(campaignOf({"a", "b", "c"}), {});
        const Session first = playedToItsEnd(
            quickWin("ToCarryOver=yes\n",
                     "[Greece]\nCredits=40\n[UNITS]\n0=Greece,JEEP,128,8256,0,Guard,None\n"),
            run.options());
        run.advance(first, {1});
        const Session second =
            playedToItsEnd(quickWin("CarryOverMoney=.5\nCarryOverCap=1500\n"), run.options());
        QCOMPARE(scoreOf(second).credits, 1500);
        QVERIFY(survivorsOf(second.world()).empty());
        run.advance(second, {2});
        const Session third = playedToItsEnd(
            quickWin("ToInherit=yes\nCarryOverMoney=10%\nCarryOverCap=1500\n"), run.options());
        QCOMPARE(scoreOf(third).credits, 150);
        QCOMPARE(survivorsOf(third.world()).size(), 1);
        QVERIFY(survivorsOf(third.world()) == survivorsOf(first.world()));
    }

    void aMissionsSettingsNarrowItsChoices()
    {
        Campaign campaign = campaignOf({"a", "b", "c"});
        campaign.missions.edit({}).next = {{2}, {1}};
        const CampaignRun run(campaign, {});
        const auto choices = [&](const QByteArray& basic) {
            return run.choicesAfter(playedToItsEnd(quickWin(basic), {}));
        };
        QCOMPARE(choices({}), (std::vector<MissionId>{{2}, {1}}));
        QCOMPARE(choices("SkipMapSelect=yes\n"), std::vector{MissionId{2}});
        QVERIFY(choices("OneTimeOnly=yes\n").empty());
        QVERIFY(choices("EndOfGame=yes\n").empty());
    }

    void officialMapsStartOnTheFirstFourWaypoints()
    {
        QByteArray waypoints = "[Waypoints]\n";
        for (int number = 0; number <= 8; ++number)
            waypoints +=
                QByteArray::number(number) + '=' + QByteArray::number(8232 + 6 * number) + '\n';
        Scenario map = readRedAlert(missionText(waypoints), "map.mpr")->scenario;
        const SharedRules rules = rulesFor(map);
        for (const bool official : {true, false}) {
            map.settings.official = official;
            std::set<int> used;
            for (std::uint64_t seed = 1; seed <= 30; ++seed) {
                for (const CarriedObject& object :
                     survivorsOf(loadWorld(map, rules, {.seed = seed}))) {
                    if (object.type.key == "MCV")
                        used.insert((object.cell.x - 40) / 6);
                }
            }
            QCOMPARE(used, (official ? std::set{0, 1, 2, 3} : std::set{0, 1, 2, 3, 4, 5, 6, 7}));
        }
    }

    void anEditKeepsCommentsAndRemovingClosesTheGap()
    {
        const QByteArray text =
            "format: 1\nname: War\nmissions:\n  - file: a.ini\n    next: [b.ini]\n"
            "  - file: b.ini\n    next: [c.ini]\n  # The end.\n  - file: c.ini\n";
        auto source = readCampaignYaml(text);
        QVERIFY_OK(source);
        QCOMPARE(writeCampaignYaml(source->campaign, text), text);
        source->campaign.remove({1});
        QCOMPARE(writeCampaignYaml(source->campaign, text),
                 "format: 1\nname: War\nmissions:\n  - file: a.ini\n    next: [c.ini]\n  # The "
                 "end.\n  - file: c.ini\n");
    }

    void aFlawedFileIsRefusedWithItsPlace()
    {
        const auto errorOf = [](const QByteArray& missions) {
            const auto source = readCampaignYaml("format: 1\nmissions:\n" + missions);
            return source ? QString()
                          : QString::number(source.error().line) + ' ' + source.error().message;
        };
        QCOMPARE(errorOf("- file: a.ini\n- file: a.ini\n"), "4 “a.ini” is listed twice.");
        QCOMPARE(errorOf("- {file: one.ini, next: [ome.ini]}\n"),
                 "3 The next mission “ome.ini” is not in the list. Did you mean “one.ini”?");
        QVERIFY(errorOf("- {file: a, nxt: []}\n").contains("“next”"));
        QVERIFY(errorOf(QByteArray("- file: a\n").repeated(501)).contains("500"));
    }

    void checkSeesHowTheMissionsFit()
    {
        const QTemporaryDir outer;
        QDir(outer.path()).mkdir("war");
        const auto inside = [&](const QString& name) { return outer.filePath("war/" + name); };
        QVERIFY_OK(writeFile(outer.filePath("out.ini"), quickWin({})));
        QVERIFY_OK(writeFile(inside("a.ini"), quickWin({})));
        QVERIFY_OK(writeFile(inside("b.ini"), quickWin("ToInherit=yes\nEndOfGame=yes\n")));
        QVERIFY_OK(writeFile(inside("c.ini"), quickWin({})));
        QVERIFY(runSortie({"check", inside("a.ini")}).out.contains("[mission.no-next]"));

        Campaign campaign = campaignOf({"a.ini", "b.ini", "../out.ini", "c.ini"});
        QVERIFY_OK(saveCampaign(campaign, inside("x.campaign.yaml")));
        const ProgramRun run = runSortie({"check", inside("a.ini"), inside("x.campaign.yaml")});
        QStringList rules;
        for (const QString& line : run.out.split('\n', Qt::SkipEmptyParts))
            rules << line.section('[', -1).chopped(1);
        QCOMPARE(rules.join(' '), "campaign.unreadable campaign.nothing-to-inherit "
                                  "campaign.unreachable campaign.dead-end");
        QCOMPARE(run.status, 1);
    }

    void theLastMissionOfTheSampleIsSurvivedWithoutInput()
    {
        const auto project =
            openProject(sourcePath("resources/samples/long-thaw/thaw.sortie.yaml"));
        QVERIFY_OK(project);
        const auto isLost = [&](std::uint64_t seed) {
            Session session(project->scenario, project->rules, {.seed = seed});
            playScript(session, {}, 9000);
            return session.outcome().has_value();
        };
        // The game itself loses about one run in a hundred.
        int losses = 0;
        for (std::uint64_t seed = 1; seed <= 100; ++seed)
            losses += isLost(seed) ? 1 : 0;
        QVERIFY2(losses <= 4, qPrintable(QString::number(losses)));
    }

    void theSampleIsCleanAndWonByOrdersOnEveryBranch()
    {
        const auto source = openCampaign(m_sample);
        QVERIFY_OK(source);
        QVERIFY(checkCampaign(source->campaign, summariesOf(source->campaign, m_sample)).empty());

        int endings = 0;
        for (std::vector<CampaignRun> open{{source->campaign, {}}}; !open.empty();) {
            const CampaignRun run = open.back();
            open.pop_back();
            const auto project = openProject(*pathOfMission(m_sample, run.mission()));
            QVERIFY_OK(project);
            QVERIFY(std::ranges::all_of(checkProject(*project), &Problem::silenced));
            auto test = openMissionTest(testsOf(project->path).at(0), *project);
            QVERIFY_OK(test);
            QVERIFY(
                std::ranges::none_of(test->commands, isDirectorCommand, &TimedCommand::command));

            const int firstFrame = run.options().firstFrame;
            for (TimedCommand& line : test->commands)
                line.frame += firstFrame;
            Session session(project->scenario, project->rules, run.options());
            playScript(session, test->commands, firstFrame + 18'000);
            QVERIFY2(session.outcome() == Outcome::Won, qPrintable(project->path));
            endings += session.scenario().settings.endOfGame ? 1 : 0;
            for (const MissionId next : run.choicesAfter(session))
                open.emplace_back(run).advance(session, next);
        }
        QCOMPARE(endings, 2);
    }
};

} // namespace

SORTIE_SUITE(CampaignTest)
#include "campaign_test.moc"
