// A ruleset of the designer's, from opening its scenario to saving and recovering it.

#include "core/project/check_project.h"
#include "core/project/files.h"
#include "core/project/recovery_copy.h"
#include "core/project/saving.h"
#include "tests/core/play/plays.h"

#include <QDir>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class RulesetTest : public QObject {
    Q_OBJECT

    static inline const QByteArray mod = R"(# A heavier war.
ruleset: my-mod
extends: red-alert
limits: {triggers: 1, variables: 40}
weapons: [Railgun]
types:
  vehicle:
    RAIL: {label: Rail tank, traits: [turret]}
  building:
    FORT: {footprint: 110/111}
figures:
  RAIL: {Strength: 900, Speed: 5, ROT: 5, Sight: 6, Primary: Railgun}
  FORT: {Strength: 2000}
  JEEP: {Strength: 77}
  Railgun: {Damage: 500, ROF: 10, Range: 6, Speed: 100, Projectile: Invisible, Warhead: AP}
)";

    static inline const QByteArray mission = R"(format: 1
ruleset: my-mod # beside this file
name: Rails
objects:
  - {type: RAIL, house: Greece, at: [40, 40]}
  - {type: JEEP, house: Greece, at: [40, 44]}
  - {type: FORT, house: Greece, at: [60, 60]}
floors: [{size: [128, 128], bounds: [32, 32, 64, 64]}]
)";

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString at(const QString& name) const { return m_folder->filePath(name); }

    void put(const QString& name, const QByteArray& bytes) const
    {
        if (!writeFile(at(name), bytes))
            qFatal("Cannot write %s", qPrintable(name));
    }

    [[nodiscard]] Result<Project> open(const QByteArray& scenario = mission) const
    {
        put("work/rails.sortie.yaml", scenario);
        return openProject(at("work/rails.sortie.yaml"));
    }

    [[nodiscard]] Project openWithMod(const QByteArray& more = {}) const
    {
        put("work/my-mod.ruleset.yaml", mod);
        return orAbort(open(mission + more));
    }

    static int strengthOf(const Project& project, const QString& type)
    {
        const ObjectType* found = project.rules->findType({type});
        return found ? found->strength : -1;
    }

    static qsizetype countOf(const QByteArray& rule, const Project& project)
    {
        return std::ranges::count(checkProject(project), rule, &Problem::rule);
    }

    /// The error of opening the mission, which points at its `ruleset` line.
    [[nodiscard]] QString refusal(const QByteArray& scenario = mission) const
    {
        const auto project = open(scenario);
        if (project)
            return "It opens.";
        const Error& error = project.error();
        if (error.file != at("work/rails.sortie.yaml") || error.line != 2)
            return "The error points elsewhere.";
        return error.message;
    }

private slots:
    void init()
    {
        m_folder.emplace();
        QVERIFY(QDir(m_folder->path()).mkdir("work") && QDir(m_folder->path()).mkdir("other"));
    }

    void itIsFoundUnderEitherName_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::newRow("my-mod.ruleset.yaml") << QByteArray("my-mod");
        QTest::newRow("my-mod.yaml") << QByteArray("my-mod");
        QTest::newRow("my-mod.yml") << QByteArray("my-mod.yml");
    }

    void itIsFoundUnderEitherName()
    {
        QFETCH(const QByteArray, name);
        const QString file = QTest::currentDataTag();
        put("work/" + file, mod);
        const auto project = open(QByteArray(mission).replace("my-mod", name));
        QVERIFY_OK(project);
        QCOMPARE(project->scenario.ruleset.files.keys(), QStringList{file});
        QVERIFY(project->scenario.ruleset.isOrExtends("red-alert"));
        QVERIFY(inputsOf(*project).contains(at("work/" + file)));
    }

    void itAddsToItsGameAndLeavesThatAlone()
    {
        const Project project = openWithMod();
        const Rules& stock = *stockRules(redAlertRuleset());
        const Rules& rules = *project.rules;
        QCOMPARE(rules.types.size(), stock.types.size() + 2);
        QCOMPARE(rules.weapons.size(), stock.weapons.size() + 1);

        const ObjectType& tank = *rules.findType({"RAIL"});
        QCOMPARE(tank.title(), "Rail tank");
        QVERIFY(tank.has(Trait::Turret));
        QVERIFY(!stock.findType(ObjectKind::Vehicle, tank.code));
        QCOMPARE(rules.weapon(tank.primary.value()).damage, 500);
        QVERIFY(rules.findType({"FORT"})->footprint
                == (std::vector<Cell>{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 1}}));

        // Figures and limits merge key by key.
        QCOMPARE(strengthOf(project, "JEEP"), 77);
        QCOMPARE(rules.findType({"JEEP"})->cost, stock.findType({"JEEP"})->cost);
        QCOMPARE(rules.limits.teams, 60);
        QCOMPARE(stock.findType({"JEEP"})->strength, 150);
    }

    void aScenariosOwnFiguresLieOverIt()
    {
        QCOMPARE(strengthOf(openWithMod("rules: {RAIL: {Strength: 5}}"), "RAIL"), 5);
    }

    void itTakesEffectInPlay()
    {
        Play play(openWithMod("triggers: [{name: t, kind: event, owner: USSR, when: {units-lost: "
                              "1}, do: [{set-global: 35}]}]")
                      .scenario);
        QCOMPARE(activeOfType(play.session, "RAIL").at(0)->health, 900);
        QCOMPARE(activeOfType(play.session, "JEEP").at(0)->health, 77);

        // Only the new weapon can do it, and only the raised limit has that global.
        play.until(900, "0 destroy 40,44\n0 spawn USSR TRUK 44,40\n0 attack 40,40 44,40\n"
                        "0 wait-until fired t\n0 end");
        QCOMPARE(play.session.mission().value({35}), 1);
    }

    void itTakesEffectInTheChecks()
    {
        const QByteArray trigger = "- {kind: event, when: {elapsed: 6s}, do: [{set-global: 35}]}\n";
        Project project = openWithMod("triggers:\n" + trigger);
        for (const char* rule : {"limit.triggers", "global.out-of-range", "object.overlap",
                                 "game.unknown-type", "format.inexpressible"})
            QVERIFY2(countOf(rule, project) == 0, rule);
        QCOMPARE(countOf("limit.triggers", openWithMod("triggers:\n" + trigger + trigger)), 1);

        // The fort's footprint leaves its top right cell free.
        const auto overlapsAt = [&](Cell cell) {
            project.scenario.objects.edit({1}).position = centreOf(cell);
            return countOf("object.overlap", project);
        };
        QCOMPARE(overlapsAt({62, 60}), 0);
        QCOMPARE(overlapsAt({62, 61}), 1);
    }

    void itCanExtendTheOtherGames_data()
    {
        QTest::addColumn<QByteArray>("house");
        QTest::newRow("starcraft") << QByteArray("Player 1");
        QTest::newRow("open") << QByteArray("Blue");
    }

    void itCanExtendTheOtherGames()
    {
        QFETCH(const QByteArray, house);
        const QByteArray game = QTest::currentDataTag();
        put("work/my-mod.yaml",
            "extends: " + game + "\ntypes: {infantry: {Ogre: {strength: 321}}}");
        const auto project = open("format: 1\nruleset: my-mod\nfloors: [{size: [64, 64]}]\n"
                                  "objects: [{type: Ogre, at: [5, 5], house: "
                                  + house + "}]");
        QVERIFY_OK(project);
        QVERIFY(project->scenario.ruleset.features == builtInRuleset(game).features);
        QCOMPARE(countOf("game.unknown-type", *project), 0);
        const Play play(project->scenario);
        QCOMPARE(activeOfType(play.session, "Ogre").size(), 1U);
        QCOMPARE(activeOfType(play.session, "Ogre")[0]->health, 321);
    }

    void itCanExtendAnotherOfItsKind()
    {
        put("work/base.ruleset.yaml", mod);
        put("work/my-mod.yaml", "extends: base\nweapons: [Sling]\nfigures: {RAIL: {Strength: 12}}");
        const Project project = orAbort(open());
        QCOMPARE(strengthOf(project, "RAIL"), 12);
        QCOMPARE(project.rules->weapon(project.rules->findType({"RAIL"})->primary.value()).key,
                 "Railgun");
        QCOMPARE(project.rules->weapons.back().key, "Sling");

        QVERIFY_OK(saveProject(project, at("other/copy.yaml")));
        QCOMPARE(QDir(at("other")).entryList(QDir::Files),
                 (QStringList{"base.ruleset.yaml", "copy.yaml", "my-mod.yaml"}));
        QCOMPARE(strengthOf(orAbort(openProject(at("other/copy.yaml"))), "RAIL"), 12);
    }

    void oneEditPatchesOneLine()
    {
        Project project = openWithMod();
        project.scenario.objects.edit({0}).position = centreOf({41, 40});
        QVERIFY(orAbort(saveProject(project, project.path)).empty());
        QCOMPARE(contentsOf(project.path), QByteArray(mission).replace("[40, 40]", "[41, 40]"));
        QCOMPARE(contentsOf(at("work/my-mod.ruleset.yaml")), mod);
    }

    void savingInPlaceKeepsLaterWorkOnItAndRestoresALostOne()
    {
        const Project project = openWithMod();
        put("work/my-mod.ruleset.yaml", mod + "# Later.\n");
        QVERIFY_OK(saveProject(project, project.path));
        QCOMPARE(contentsOf(at("work/my-mod.ruleset.yaml")), mod + "# Later.\n");

        QVERIFY(QFile::remove(at("work/my-mod.ruleset.yaml")));
        QVERIFY_OK(saveProject(project, project.path));
        QCOMPARE(contentsOf(at("work/my-mod.ruleset.yaml")), mod);
    }

    void savingElsewhereTakesItAlong()
    {
        const Project project = openWithMod();
        QVERIFY(orAbort(saveProject(project, at("other/copy.sortie.yaml"))).empty());
        QCOMPARE(contentsOf(at("other/my-mod.ruleset.yaml")), mod);
        QVERIFY(orAbort(openProject(at("other/copy.sortie.yaml"))).scenario == project.scenario);
    }

    void savingNeverReplacesARuleset()
    {
        const Project project = openWithMod();
        put("other/my-mod.ruleset.yaml", "extends: open\n");
        QVERIFY(!saveProject(project, at("other/copy.sortie.yaml")));
        QCOMPARE(contentsOf(at("other/my-mod.ruleset.yaml")), "extends: open\n");
        QVERIFY(!QFile::exists(at("other/copy.sortie.yaml")));

        QVERIFY(!saveProject(project, at("work/my-mod.ruleset.yaml")));
        QCOMPARE(contentsOf(at("work/my-mod.ruleset.yaml")), mod);
    }

    void theGamesFileLosesItAndSaysSo()
    {
        const auto save = prepareSave(openWithMod(), at("other/rails.ini"));
        QVERIFY_OK(save);
        QCOMPARE(save->losses.size(), 1U);
        QCOMPARE(save->losses[0].rule, "file.left-out");
        QVERIFY(save->losses[0].message.contains("my-mod"));
        QVERIFY_OK(save->write());
        QCOMPARE(QDir(at("other")).entryList(QDir::Files), QStringList{"rails.ini"});
        QVERIFY(orAbort(openProject(at("other/rails.ini"))).scenario.ruleset == redAlertRuleset());
    }

    void anExportNamesItsTypesForTheModdedGame()
    {
        const auto notes = exportProject(openWithMod(), at("other/rails.ini"));
        QVERIFY_OK(notes);
        QVERIFY(!hasRule(*notes, "file.left-out"));
        const QByteArray ini = contentsOf(at("other/rails.ini"));
        QVERIFY2(ini.contains("=Greece,RAIL,256,5160,") && ini.contains("=Greece,FORT,"), ini);
    }

    void aRecoveryCopyKeepsIt_data()
    {
        QTest::addColumn<bool>("hasImage");
        QTest::newRow("from the image") << true;
        QTest::newRow("from the portable copy") << false;
    }

    void aRecoveryCopyKeepsIt()
    {
        QFETCH(const bool, hasImage);
        Project project = openWithMod();
        project.scenario.name = {"Unsaved"};
        QVERIFY_OK(storeRecoveryCopy(project, at("recovery")));
        QVERIFY(QFile::remove(at("work/my-mod.ruleset.yaml")));
        QVERIFY(QFile::remove(
            at(hasImage ? "recovery/my-mod.ruleset.yaml" : "recovery/project.image")));

        const auto recovered = loadRecoveryCopy(at("recovery"));
        QVERIFY_OK(recovered);
        QCOMPARE(strengthOf(*recovered, "RAIL"), 900);
        QVERIFY_OK(saveProject(*recovered, recovered->path));
        QCOMPARE(contentsOf(project.path), QByteArray(mission).replace("Rails", "Unsaved"));
        QCOMPARE(contentsOf(at("work/my-mod.ruleset.yaml")), mod);
    }

    void anEmptyKeyChangesNothing()
    {
        const auto ruleset = findRuleset(
            "bare", loaderOfFiles({{"bare.yaml", "extends: red-alert\nlimits:\ntypes: {ship: }"}}));
        QVERIFY_OK(ruleset);
        QCOMPARE(stockRules(*ruleset)->types.size(), stockRules(redAlertRuleset())->types.size());
        QCOMPARE(stockRules(*ruleset)->limits.mapSize, 128);
    }

    void aSaveBesideARivalRulesetIsRefused()
    {
        const QTemporaryDir folder;
        const RulesetRef plain =
            orAbort(findRuleset("plain", loaderOfFiles({{"plain.yaml", "extends: open"}})));
        QVERIFY_OK(writeFile(folder.filePath("plain.ruleset.yaml"), "extends: starcraft"));
        const auto saved =
            saveProject(newProject(blankScenario(plain, 8, 8)), folder.filePath("a.yaml"));
        QVERIFY(!saved && saved.error().message.contains("plain.ruleset.yaml"));
    }

    void aFlawIsNamedWithItsFileAndLine_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& lines, const QString& cause) {
            const QByteArray text = "extends: red-alert\n" + lines;
            QTest::newRow(name) << text << static_cast<int>(text.count('\n')) + 1 << cause;
        };
        const QByteArray building = "types:\n  building:\n    FORT:\n      ";
        QTest::newRow("no extends") << QByteArray("label: Mine") << 1 << "which one it extends";
        QTest::newRow("extends a missing one")
            << QByteArray("label: Mine\nextends: gone") << 2 << "“gone.ruleset.yaml”";
        QTest::newRow("extends itself") << QByteArray("extends: my-mod") << 1 << "extends itself";
        row("no YAML", "label: 'Mine", "never closed");
        row("the game's own key", "houses: {Mars: '#ff0000'}", "cannot set “houses”");
        row("the map's size", "limits:\n  map-size: 256", "size of a map");
        row("unknown limit", "limits:\n  trigers: 9", "“trigers” is unknown");
        row("unknown kind", "types:\n  boat: {}", "“boat” is unknown");
        row("unknown key", building + "colour: red", "“colour” is unknown");
        row("unknown trait", building + "traits: [flying]", "“flying” is unknown");
        row("ragged footprint", building + "footprint: 11/1", "rows of 0 and 1 of one length");
        row("empty footprint", building + "footprint: 00/00", "rows of 0 and 1 of one length");
        row("no number", building + "strength: lots", "whole number");
        row("negative number", "limits:\n  triggers: -1", "whole number from 0");
        row("too large", building + "size: [17, 1]", "from 1 to 16");
        row("no list", "weapons: Railgun", "must be a list");
        row("no keys", "figures:\n  JEEP: 5", "must be keys with values");
        row("a later kind's type", "types:\n  vehicle:\n    POWR: {}", "already a type “POWR”");
        row("another letter case", "types:\n  vehicle:\n    jeep: {}", "already a type “jeep”");
        row("a taken code", "types:\n  vehicle:\n    RAIL: {code: 1}", "used twice");
        row("a figure out of place", "types:\n  vehicle:\n    JEEP: {strength: 7}", "“figures”");
        row("half a size", building + "size: [3]", "2 numbers");
        row("a letter in a footprint", building + "footprint: 1x/11", "rows of 0 and 1");
        row("a list for a figure", "figures:\n  JEEP: {Strength: [1]}", "single value");
        row("no such weapon", "figures:\n  JEEP: {Primary: Railgn}", "cannot be Railgn");
        row("no such warhead", "figures:\n  M60mg: {Warhead: APP}", "cannot be APP");
        row("no such armour", "figures:\n  JEEP: {Armor: hevy}", "cannot be hevy");
        row("a word for a figure", "figures:\n  JEEP: {Strength: lots}", "cannot be lots");
        row("no limit", "limits:\n  variables: 0", "1 at least");
        row("a type of two kinds", "types:\n  ship:\n    JEEP: {}", "already a type “JEEP”");
    }

    void aFlawIsNamedWithItsFileAndLine()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const int, line);
        QFETCH(const QString, cause);
        put("work/my-mod.ruleset.yaml", text);
        const QString said = refusal();
        QVERIFY2(said.startsWith(QString("my-mod.ruleset.yaml:%1:").arg(line)), qPrintable(said));
        QVERIFY2(said.contains(cause), qPrintable(said));
    }

    void aFlawFurtherDownNamesThatFile()
    {
        put("work/my-mod.yaml", "extends: base");
        put("work/base.yaml", "extends: open\nlimits: {teams: many}");
        QVERIFY2(refusal().startsWith("base.yaml:2:"), qPrintable(refusal()));
        put("work/base.yaml", "extends: my-mod");
        QVERIFY2(
            refusal().contains(QRegularExpression(R"(^(base|my-mod)\.yaml:1:.*extends itself)")),
            qPrintable(refusal()));
    }

    void aMissingFileIsNamed()
    {
        QVERIFY2(refusal().contains("no file “my-mod.ruleset.yaml”"), qPrintable(refusal()));
    }

    void aFileOutsideTheFolderIsNotRead()
    {
        put("other/far.yaml", mod);
        for (const QString& path : {QString("../other/far"), at("other/far.yaml")}) {
            const QString said = refusal(QByteArray(mission).replace("my-mod", path.toUtf8()));
            QVERIFY2(said.contains(path), qPrintable(said));
        }
        put("work/my-mod.yaml", "extends: ../other/far");
        QVERIFY2(refusal().startsWith("my-mod.yaml:1:"), qPrintable(refusal()));
    }
};

SORTIE_SUITE(RulesetTest)
#include "ruleset_test.moc"
