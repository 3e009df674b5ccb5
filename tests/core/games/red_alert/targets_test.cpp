// CnCNet and Remastered: which target a file is for, its keys, and what changing the target costs.

#include "core/games/red_alert/ini/other_keys.h"
#include "core/games/red_alert/targets/extended_actions.h"
#include "core/model/references.h"
#include "core/project/check_project.h"
#include "core/project/files.h"
#include "core/project/publishing.h"
#include "core/rules/starts.h"
#include "tests/core/world/field.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

namespace {

const QByteArray lobbyMap = "[Basic]\nName=Test\nNewINIFormat=3\n";

Project projectNamed(const QByteArray& sections, const QString& name)
{
    const auto source =
        std::make_shared<Source>(orAbort(readRedAlert(missionText(sections), name)));
    return {name, source->scenario, source, std::make_shared<GameData>(),
            rulesFor(source->scenario)};
}

QByteArrayList rulesFoundIn(const Project& project)
{
    QByteArrayList rules;
    for (const Problem& problem : checkProject(project))
        rules << problem.rule;
    return rules;
}

/// The three fields of each extended action in a file, by trigger and slot.
QMap<QByteArray, QByteArray> extendedFieldsOf(const QByteArray& file)
{
    QMap<QByteArray, QByteArray> found;
    const Sections sections = orAbort(readGameIni(file));
    for (const auto& [name, line] : findSection(sections, "Trigs")->settings) {
        const QByteArrayList fields = line.split(',');
        for (const int first : {10, 14}) {
            if (fields.value(first).toInt() >= 40)
                found[name + '/' + QByteArray::number(first)] = fields.mid(first, 4).join(',');
        }
    }
    return found;
}

} // namespace

class TargetsTest : public QObject {
    Q_OBJECT

    /// For a map whose attacks wait for the players to move.
    static void walkIntoAmbushes(Play& play)
    {
        for (const Trigger& trigger : play.session.scenario().triggers) {
            const EventTrigger& body = *trigger.as<EventTrigger>();
            const auto* house = body.events[0].get<HouseId>();
            const auto& entities = play.session.world().entities;
            const auto walker = std::ranges::find_if(entities, [&](const Entity& each) {
                return house && each.house == *house && each.isActive() && each.type->isMobile();
            });
            if (walker != entities.end() && !body.cells.empty() && makesTeam(body.actions[0]))
                std::ignore = play.session.apply(commands::Enter{nameOf(*walker), body.cells[0]},
                                                 &play.trace);
        }
        play.until(play.session.frame() + 1500);
    }

private slots:
    void aFileTellsItsTargetAndKeepsIt_data()
    {
        QTest::addColumn<QByteArray>("sections");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("target");
        const auto row = [](const char* title, const QByteArray& sections, const char* name,
                            const char* target) {
            QTest::newRow(title) << sections << name << target;
        };
        row("a mission", "", "a.ini", "classic");
        row("a multiplayer map", lobbyMap, "a.mpr", "classic");
        row("the lobby's suffix", lobbyMap, "a.map", "cncnet");
        row("alliances", lobbyMap + "[AutoAllyWaypoints]\n0=A\n1=A\n", "a.mpr", "cncnet");
        row("co-op", lobbyMap + "IsCoopMode=yes\n", "a.mpr", "cncnet");
        row("a theater", lobbyMap + "[Map]\nTheater=CAVE\nX=2\nY=2\nWidth=9\nHeight=9\n", "a.mpr",
            "cncnet");
        row("a colour", "[USSR]\nColour=3\n", "a.ini", "cncnet-solo");
        row("a next mission", lobbyMap + "Player=Greece\nNextMissionInCampaign=b.ini\n", "a.ini",
            "cncnet-solo");
        row("an action", "[Trigs]\na=0,1,0,0,13,-1,0,0,-1,0,40,2,500,-1,0,-1,-1,-1\n", "a.ini",
            "cncnet-solo");
        row("the solo flag", lobbyMap + "Player=Greece\nSoloMission=True\nAuthor=Me\n", "a.mpr",
            "remastered");
    }

    void aFileTellsItsTargetAndKeepsIt()
    {
        QFETCH(QByteArray, sections);
        QFETCH(QString, name);
        Project project = projectNamed(sections, name);
        QTEST(project.rules->target.key, "target");
        project.scenario.name = {"Renamed"};
        const Written saved =
            orAbort(saveRedAlert(project.scenario, *project.rules, *project.source, name));
        QCOMPARE(saved.bytes, missionText(sections).replace("=Test", "=Renamed"));
        const Written exported = orAbort(exportRedAlert(project.scenario, *project.rules, name));
        QVERIFY(orAbort(readRedAlert(exported.bytes, name)).scenario.ruleset
                == project.scenario.ruleset);
    }

    void aChosenTargetSurvivesSavingThoughNoKeyShowsIt()
    {
        Project project = projectNamed("", "a.ini");
        QCOMPARE(orAbort(changeTarget(project.scenario, *project.rules, "cncnet-solo")).size(), 0U);
        QCOMPARE(
            readMission(saveMission(project.scenario, *project.source).bytes).scenario.ruleset.name,
            "cncnet-solo");
        QVERIFY(changeTarget(project.scenario, *project.rules, "wii")
                    .error()
                    .message.contains("remastered"));
    }

    void changingTheTargetNamesEachLossAndAnExportRefusesThoseThatMatter()
    {
        const Project coloured = projectNamed("[USSR]\nColor=3\n", "a.ini");
        Diagnostics notes;
        QVERIFY(!orAbort(projectForTarget(coloured, "classic", notes)).scenario.house({2}).colour);
        QCOMPARE(notes.at(0).message, "Classic (1996) has no place for the colour of USSR.");

        const Project paying =
            projectNamed("[Trigs]\npay=0,1,0,0,13,-1,0,0,-1,0,40,2,500,-1,0,-1,-1,-1\n", "a.ini");
        QVERIFY(projectForTarget(paying, "remastered", notes)
                    .error()
                    .message.contains("“give USSR 500 credits” in trigger pay"));
    }

    void remasteredHasItsBriefingOnOneLine()
    {
        const QByteArray briefing = "Größe; " + QByteArray(1500, 'x') + "@end";
        const Project project =
            projectNamed(lobbyMap + "Player=Greece\nSoloMission=True\n[Briefing]\nText=" + briefing
                             + "\n1=short\n",
                         "a.mpr");
        QVERIFY(!project.scenario.settings.multiplayer);
        QCOMPARE(project.scenario.shown(project.scenario.briefing), QString::fromUtf8(briefing));
        QVERIFY(!rulesFoundIn(project).contains("limit.text")
                && !rulesFoundIn(project).contains("file.long-line"));
        QVERIFY(orAbort(exportRedAlert(project.scenario, *project.rules, "a.mpr"))
                    .bytes.contains("Text=" + briefing + "\r\n"));
    }

    void remasteredShowsAMessageOnce()
    {
        const QByteArray twice = "[Trigs]\na=0,1,0,0,13,-1,0,0,-1,0,11,-1,-1,5,0,-1,-1,-1\nb=0,1,0,"
                                 "0,13,-1,1,0,-1,0,11,-1,-1,5,0,-1,-1,-1\n";
        const Project project =
            projectNamed(lobbyMap + "Player=Greece\nSoloMission=True\n" + twice, "a.mpr");
        QVERIFY(rulesFoundIn(project).contains("message.shown-once"));
        QVERIFY(!rulesFoundIn(projectNamed(twice, "a.ini")).contains("message.shown-once"));
        const auto shown = [](const Scenario& scenario) {
            return std::ranges::count_if(
                Play(scenario).until(200).trace,
                [](const TraceEvent& event) { return event.as<traced::Shown>() != nullptr; });
        };
        QCOMPARE(shown(scenarioOf(twice)), 2);
        QCOMPARE(shown(project.scenario), 1);
    }

    void aMapsOwnMessagesReplaceTheGames()
    {
        const QByteArray sections =
            lobbyMap + "Player=Greece\nUseCustomTutorialText=yes\n[Tutorial]\n220=Hello\n221="
            + QByteArray(130, 'x')
            + "\n[Trigs]\na=0,1,0,1,13,-1,0,0,-1,0,11,-1,-1,220,11,-1,-1,5\n";
        Project project = projectNamed(sections, "a.ini");
        QCOMPARE(project.scenario.messages[{220}].text.bytes, "Hello");
        QVERIFY(rulesFoundIn(project).contains("message.not-in-map")
                && !rulesFoundIn(project).contains("action.unknown-message"));
        QVERIFY(Play(project.scenario).until(5).remarks().contains("Message 5 shows nothing"));
        project.scenario.messages.edit({221}).text = {QByteArray(130, 'x')};
        QVERIFY(rulesFoundIn(project).contains("message.too-long"));
    }

    void playersOfOneLetterStartAsAllies()
    {
        const Scenario map = projectNamed(lobbyMap
                                              + "[Waypoints]\n0=5160\n1=5200\n2=10280\n["
                                                "AutoAllyWaypoints]\n0=A\n1=B\n2=Also\n",
                                          "a.mpr")
                                 .scenario;
        const Play play(map, {.starts = {{0}, {1}, {2}}});
        const World& world = play.session.world();
        QVERIFY(world.house({12}).isAlliedTo({14}) && world.house({14}).isAlliedTo({12}));
        QVERIFY(!world.house({12}).isAlliedTo({13}));
    }

    void aCoopMapIsDecidedByItsTriggersAlone()
    {
        const QByteArray sections =
            "[UNITS]\n0=Multi1,JEEP,256,5160,0,Guard,None\n1=Multi2,JEEP,256,5162,0,Guard,None\n"
            "[Trigs]\nwin=0,2,0,0,11,-1,2,0,-1,0,1,-1,-1,2,0,-1,-1,-1\n";
        const Project coop = projectNamed(lobbyMap + "IsCoopMode=yes\n" + sections, "a.mpr");
        QCOMPARE(playersOf(coop.scenario), 2);
        Play play(coop.scenario);
        QCOMPARE(countOnField(play, "MCV"), 0);
        QCOMPARE(play.until(200).session.outcome(), Outcome::Won);
        QVERIFY(!rulesFoundIn(coop).contains("mission.few-starts")
                && !rulesFoundIn(coop).contains("win.impossible"));

        const Project skirmish = projectNamed(lobbyMap + sections, "a.map");
        QVERIFY(rulesFoundIn(skirmish).contains("trigger.house-has-no-turn"));
        QVERIFY(Play(skirmish.scenario).until(200).lines().filter("fire").isEmpty());
    }

    void theLobbyPlaysNoMission()
    {
        Project project = projectNamed("", "a.ini");
        project = newProject(
            orAbort(projectForTarget(project, "cncnet", *std::make_unique<Diagnostics>()))
                .scenario);
        QVERIFY(rulesFoundIn(project).contains("target.solo-online"));
        QVERIFY(exportProject(project, QTemporaryDir().filePath("a.map"))
                    .error()
                    .message.contains("cncnet-solo"));
    }

    void aModsTypesAreBoxesUntilItsRulesLieBeside()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("cmu01ea.ini");
        QVERIFY_OK(writeFile(
            path, missionText("[USSR]\nColor=3\n[UNITS]\n0=Greece,RAIL,256,5160,0,Guard,None\n"
                              "[TeamTypes]\nt=1,0,7,0,0,-1,-1,1,RAIL:2,0\n[Trigs]\na=0,1,0,0,13,-1,"
                              "0,0,-1,0,7,0,-1,-1,0,-1,-1,-1\n")));
        Project bare = orAbort(openProject(path));
        QVERIFY(bare.rules->findType({"RAIL"})->has(Trait::Undefined));
        QVERIFY(rulesFoundIn(bare).contains("game.mod-types"));
        bare.scenario.objects.edit(bare.scenario.objects.atPosition(0).id).position.x += cellSpan;
        QCOMPARE(saveMission(bare.scenario, *bare.source).bytes,
                 contentsOf(path).replace("5160", "5161"));

        QVERIFY_OK(writeFile(folder.filePath("RULES.INI"),
                             "[UnitTypes]\r\n0=RAIL\r\n[RAIL]\r\nName=Rail "
                             "tank\r\nStrength=500\r\nSpeed=6\r\nTracked=yes\r\n"));
        const Project modded = orAbort(openProject(path));
        QCOMPARE(modded.rules->findType({"RAIL"})->title(), "Rail tank");
        QVERIFY(!rulesFoundIn(modded).contains("game.mod-types"));
        Session session(modded.scenario, modded.rules);
        playScript(session, {}, 100, nullptr);
        QCOMPARE(activeOfType(session, "RAIL").size(), 3U);
        QCOMPARE(activeOfType(session, "RAIL")[0]->health, 500);
    }

    void anyOtherKeyCanBeSetChangedAndRemoved()
    {
        Project project = projectNamed("[Steam2]\nTitle=Old\n", "a.ini");
        const auto saved = [&] { return saveMission(project.scenario, *project.source).bytes; };
        QVERIFY_OK(red_alert::setOtherKey(project.scenario, "Steam2", "Title", "New"));
        QCOMPARE(saved(), missionText("[Steam2]\nTitle=New\n"));
        QVERIFY_OK(red_alert::setOtherKey(project.scenario, "Basic", "GameMode", "Standard"));
        QCOMPARE(*findSection(readMission(saved()).scenario.kept, "Basic")->find("GameMode"),
                 "Standard");
        QVERIFY_OK(red_alert::setOtherKey(project.scenario, "Steam2", "Title", ""));
        QVERIFY(!saved().contains("Title"));
        QVERIFY(red_alert::setOtherKey(project.scenario, "Basic", "Player", "USSR")
                    .error()
                    .message.contains("place of its own"));
        QVERIFY(!red_alert::setOtherKey(project.scenario, "Basic", "Odd", "a;b"));
    }

    void everyRealFileOpensForItsTargetSurvivesAndPlays()
    {
        REQUIRE_SHARED_FILES();
        const QTemporaryDir folder;
        for (const QString& path :
             sharedFiles("corpus/red-alert/targets", {"*.ini", "*.mpr", "*.map"})) {
            const QString suffix = QFileInfo(path).suffix();
            const ProgramRun info = runSortie({"info", path, "--json"});
            const QString expected = path.contains("/remastered/") ? "remastered"
                                     : suffix == "ini"             ? "cncnet-solo"
                                                                   : "cncnet";
            QVERIFY2(QJsonDocument::fromJson(info.out.toUtf8())["target"] == expected,
                     qPrintable(path));

            const Project project = orAbort(openProject(path));
            QVERIFY_OK(saveProject(project, folder.filePath("same." + suffix)));
            QVERIFY2(contentsOf(folder.filePath("same." + suffix)) == contentsOf(path),
                     qPrintable(path));
            QVERIFY_OK(saveProject(project, folder.filePath("map.yaml")));
            const Scenario again = orAbort(openProject(folder.filePath("map.yaml"))).scenario;
            QVERIFY2(Play(again).until(1500).lines() == Play(project.scenario).until(1500).lines(),
                     qPrintable(path));
            for (const char* untrue :
                 {"script.unknown-word", "file.stale-digest", "file.skipped-line"})
                QVERIFY2(!rulesFoundIn(project).contains(untrue) || path.contains("/actions/"),
                         qPrintable(path + ' ' + untrue));
        }
    }

    void theRealCoopMapsRunTheirAttacks()
    {
        REQUIRE_SHARED_FILES();
        for (const QString& path : sharedFiles("corpus/red-alert/targets/cncnet/coop")) {
            Play play(orAbort(openProject(path)).scenario);
            if (play.until(18'000).lines().filter(" created").isEmpty())
                walkIntoAmbushes(play);
            const QStringList lines = play.lines();
            QVERIFY2(!lines.filter(QRegularExpression(" team .* created")).isEmpty(),
                     qPrintable(path));
            const World& world = play.session.world();
            const auto hasSuffered = [](const House& house) {
                return isSeat(house.id) && house.unitsLost + house.buildingsLost > 0;
            };
            const auto hasMarchedIn = [&](const Entity& unit) {
                return std::holds_alternative<TeamOrigin>(unit.origin) && unit.isActive()
                       && world.floor.bounds.contains(unit.cell());
            };
            QVERIFY2(std::ranges::any_of(world.houses, hasSuffered)
                         || std::ranges::any_of(world.entities, hasMarchedIn),
                     qPrintable(path));
        }
    }

    void extendedActionsKeepTheirNumbersWhenTeamsAndTriggersMove_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("own") << missionText(
            "[TeamTypes]\nt0=2,0,7,0,0,-1,-1,1,E1:1,0\nt1=2,0,7,0,0,-1,-1,1,E1:1,0\nt2=2,0,7,0,0,-"
            "1,-1,1,E1:1,0\n[Trigs]\n"
            "a=0,1,0,0,13,-1,1,0,-1,0,7,1,-1,-1,0,-1,-1,-1\nb=0,1,0,1,13,-1,1,0,-1,0,40,2,1,-1,56,"
            "1,2,-1\n"
            "c=0,1,0,1,13,-1,1,0,-1,0,62,1,2,1,68,1,2,3\n");
        for (const QString& path : hasSharedFiles()
                                       ? sharedFiles("corpus/red-alert/targets/cncnet/actions")
                                       : QStringList())
            QTest::newRow(qPrintable(QFileInfo(path).fileName())) << contentsOf(path);
    }

    void extendedActionsKeepTheirNumbersWhenTeamsAndTriggersMove()
    {
        QFETCH(QByteArray, file);
        const Source source = readMission(file);
        Scenario edited = source.scenario;
        const auto plain = std::ranges::find_if(edited.triggers, [](const Trigger& trigger) {
            return std::ranges::all_of(
                trigger.as<EventTrigger>()->actions,
                [](const Clause& action) { return fileCodeOf(action.word) < 40; });
        });
        removeElements(edited, {plain->id, edited.teams.atPosition(0).id});
        edited.triggers.move(edited.triggers.atPosition(0).id, edited.triggers.size() - 1);
        edited.teams.move(edited.teams.atPosition(0).id, edited.teams.size() - 1);
        QVERIFY(!extendedFieldsOf(file).isEmpty());
        QCOMPARE(extendedFieldsOf(saveMission(edited, source).bytes), extendedFieldsOf(file));
    }
};

SORTIE_SUITE(TargetsTest)
#include "targets_test.moc"
