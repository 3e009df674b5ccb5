// The findings about a missing hero, and what Tiled maps tell the designer.

#include "core/project/check_project.h"
#include "core/project/files.h"
#include "tests/support/own_game.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class OwnGameRulesTest : public QObject {
    Q_OBJECT

    static qsizetype countOf(const QByteArray& rule, const Project& project)
    {
        return std::ranges::count(checkProject(project), rule, &Problem::rule);
    }

    static Project withoutHero(Scenario scenario)
    {
        scenario.definitions.hero.object.reset();
        return newProject(scenario);
    }

    static QByteArray twoCellMap()
    {
        return R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
<properties><property name="depth" type="int" value="3"/></properties>
<tileset firstgid="1" name="cave" tilewidth="16" tileheight="16" tilecount="2" columns="2">
<image source="cave.png" width="32" height="16"/></tileset>
<layer name="ground" width="2" height="1"><data encoding="csv">1,2</data></layer>
</map>)";
    }

private slots:
    void aRegionTriggerWaitsForAMissingHero()
    {
        const auto waitingFor = [](const QByteArray& who) {
            return ownGame("regions: [{name: r, box: [4, 0, 8, 4]}]\n"
                           "triggers: [{kind: region, when: {inside: {region: r, who: "
                           + who + "}}, do: [win-game]}]");
        };
        QCOMPARE(countOf("region.no-hero", withoutHero(waitingFor("hero"))), 1);
        QCOMPARE(countOf("region.no-hero", withoutHero(waitingFor("anyone"))), 0);
        QCOMPARE(countOf("region.no-hero", newProject(waitingFor("hero"))), 0);
    }

    void tileTriggersWithoutAHeroAreReportedOnce()
    {
        const Scenario scenario = ownGame("triggers:\n"
                                          "- {kind: tile, type: item, places: [{at: [3, 3]}]}\n"
                                          "- {kind: tile, type: item, places: [{at: [4, 3]}]}");
        QCOMPARE(countOf("tile.no-hero", withoutHero(scenario)), 1);
        QCOMPARE(countOf("tile.no-hero", newProject(scenario)), 0);
    }

    void aTiledMapOpensWithoutWhatCannotBeRead_data()
    {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<QByteArray>("map");
        const auto row = [](const char* name, const QByteArray& rule, const char* from,
                            const char* to) {
            QTest::newRow(name) << rule << twoCellMap().replace(from, to);
        };
        row("a tile of no tileset", "tmx.flaw", "1,2", "1,9");
        row("a word for a number", "tmx.flaw", R"(value="3")", R"(value="deep")");
        row("a missing tileset", "tmx.flaw", "<layer",
            R"(<tileset firstgid="3" source="gone.tsx"/><layer)");
        row("a blend mode", "tmx.left-out", "<layer", R"(<layer mode="multiply")");
    }

    void aTiledMapOpensWithoutWhatCannotBeRead()
    {
        QFETCH(const QByteArray, rule);
        QFETCH(const QByteArray, map);
        const QTemporaryDir folder;
        QVERIFY_OK(writeFile(folder.filePath("sound.tmx"), twoCellMap()));
        QVERIFY_OK(writeFile(folder.filePath("flawed.tmx"), map));
        QCOMPARE(countOf(rule, orAbort(openProject(folder.filePath("sound.tmx")))), 0);
        const auto project = openProject(folder.filePath("flawed.tmx"));
        QVERIFY_OK(project);
        QCOMPARE(countOf(rule, *project), 1);
        QVERIFY(!project->scenario.firstFloor().layers.atPosition(0).tiles.at({0, 0}).isEmpty());
    }

    void everySaveOfATiledMapRenewsTheCopyOfAFloor()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.tmx");
        const QString copy = folder.filePath("a-floor-2.tmx");
        QVERIFY_OK(saveProject(newProject(ownGame({})), path));
        const auto saveWithAtticCalled = [&](const char* name) {
            Project project = orAbort(openProject(path));
            project.scenario.floors.edit(project.scenario.floors.atPosition(1).id).name = {name};
            return orAbort(saveProject(project, path));
        };
        QCOMPARE(saveWithAtticCalled("belfry").size(), 0U);
        QVERIFY(contentsOf(copy).contains("belfry"));
        QVERIFY_OK(openProject(copy));

        QVERIFY_OK(saveProject(orAbort(openProject(path)), folder.filePath("b.tmx")));
        QVERIFY(contentsOf(folder.filePath("b-floor-2.tmx")).contains("belfry"));
        QCOMPARE(contentsOf(folder.filePath("b.tmx")), contentsOf(path));

        const QByteArray mine = contentsOf(copy) + "<!-- mine -->";
        QVERIFY_OK(writeFile(copy, mine));
        QVERIFY(hasRule(saveWithAtticCalled("roof"), "export.file-kept"));
        QCOMPARE(contentsOf(copy), mine);
        QVERIFY(contentsOf(path).contains("roof"));
    }

    void aTilesetThatOnlyAFurtherFloorUsesIsMissed()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.tmx");
        QVERIFY_OK(writeFile(folder.filePath("art.png"), contentsOf(":/open/sortie-tiles.png")));
        const QByteArray tileset =
            R"(<tileset firstgid="1" name="art" tilewidth="32" tileheight="32"><image source="art.png"/></tileset>)";
        QVERIFY_OK(writeFile(
            path,
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32">)"
                + tileset
                + R"(<layer name="a" width="1" height="1"><data encoding="csv">0</data></layer></map>)"));
        Project project = orAbort(openProject(path));
        Floor attic = blankFloor(1, 1);
        attic.layers.edit(terrainLayer).tiles.set({0, 0}, {firstSheetSet});
        project.scenario.floors.add(attic);
        QVERIFY_OK(saveProject(project, path));
        QVERIFY(!hasRule(orAbort(openProject(path)).source->flaws, "tmx.flaw"));
        QVERIFY_OK(writeFile(path, contentsOf(path).replace(tileset, "")));
        QVERIFY(hasRule(orAbort(openProject(path)).source->flaws, "tmx.flaw"));
    }

    void savingATiledMapNamesWhatGoesBeside()
    {
        const QTemporaryDir folder;
        const Diagnostics notes = orAbort(saveProject(
            newProject(ownGame("triggers: [{kind: tile, type: item}]")), folder.filePath("a.tmx")));
        QCOMPARE(notes.size(), 1U);
        QVERIFY(hasRule(notes, "tmx.floor"));
        QVERIFY(QFile::exists(folder.filePath("a-floor-2.tmx")));
        const Project other = newProject(blankScenario(redAlertRuleset(), 16, 16));
        QVERIFY(hasRule(orAbort(saveProject(other, folder.filePath("b.tmx"))), "tmx.not-written"));
    }
};

SORTIE_SUITE(OwnGameRulesTest)
#include "own_game_rules_test.moc"
