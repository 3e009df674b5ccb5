#include "core/games/starcraft/files/archive.h"
#include "core/games/starcraft/files/chk.h"
#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/files/starcraft_file.h"
#include "core/games/starcraft/part/briefing_scenes.h"
#include "core/games/starcraft/part/sounds.h"
#include "core/games/starcraft/settings/allowances.h"
#include "core/games/starcraft/text/trigger_text.h"
#include "core/rules/rules.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/starcraft/wave.h"
#include "tests/support/suite.h"

using namespace sortie;
using starcraft::Allowance;
using starcraft::Figure;
using starcraft::Item;
using starcraft::Subject;

class StarCraftSettingsTest : public QObject {
    Q_OBJECT

    static constexpr Item marine{Subject::Unit, 0};
    static constexpr Item rifle{Subject::Weapon, 0};
    static constexpr Item infantryArmour{Subject::Upgrade, 0};
    static constexpr Item stimPacks{Subject::Technology, 0};

    static Scenario plainMap(int version = 205)
    {
        Scenario map = test::scenarioOfText(test::triggerOf(R"("Player 1")", "Always();", ""));
        map.scan.version = version;
        return map;
    }

    static Source saved(const Scenario& map, const Source& source = {}, FormatId format = chkFormat)
    {
        return test::orAbort(
            readStarCraft(test::orAbort(writeStarCraft(map, source, format)).bytes, format));
    }

    static ChkFile sectionsIn(const Source& source)
    {
        Diagnostics flaws;
        return *ChkFile::parse(
            source.format == chkFormat ? source.bytes : *scenarioOfArchive(source.bytes), flaws);
    }

    static QByteArrayList changedSections(const Source& before, const Source& after)
    {
        const ChkFile old = sectionsIn(before);
        const ChkFile now = sectionsIn(after);
        QByteArrayList names;
        for (const ChkFile* file : {&old, &now}) {
            for (const ChkSection& section : file->sections()) {
                if (old.copies(section.name) != now.copies(section.name)
                    && !names.contains(section.name))
                    names << section.name;
            }
        }
        std::ranges::sort(names);
        return names;
    }

    /// Every figure that a map can set.
    static QList<int> allFigures(const Scenario& map)
    {
        const starcraft::Figures figures = starcraft::figuresOf(map);
        QList<int> all;
        for (const Subject subject :
             {Subject::Unit, Subject::Weapon, Subject::Upgrade, Subject::Technology}) {
            for (const Item item : starcraft::itemsOf(map, subject)) {
                for (const Figure figure : starcraft::figuresOf(subject))
                    all << starcraft::figureOf(figures, item, figure);
            }
        }
        return all;
    }

    static qsizetype differencesOf(const QList<int>& a, const QList<int>& b)
    {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0, std::plus(),
                                  std::not_equal_to());
    }

private slots:
    void eachFigureChangesAloneAndComesBack()
    {
        for (const int version : {59, 205}) {
            const Source source = saved(plainMap(version));
            for (const Item item : {Item{Subject::Unit, 65}, rifle, infantryArmour, stimPacks}) {
                for (const Figure figure : starcraft::figuresOf(item.subject)) {
                    Scenario map = source.scenario;
                    QVERIFY_OK(starcraft::setFigure(map, item, figure, 201));
                    const Source back = saved(map, source);
                    QCOMPARE(starcraft::figureOf(starcraft::figuresOf(back.scenario), item, figure),
                             201);
                    QCOMPARE(differencesOf(allFigures(source.scenario), allFigures(back.scenario)),
                             1);
                    QCOMPARE(changedSections(source, back).size(), 1);
                    starcraft::restoreDefaults(map, item);
                    QCOMPARE(allFigures(map), allFigures(source.scenario));
                }
            }
        }
    }

    void theBytesAreWhereTheGameReadsThem()
    {
        Scenario map = plainMap();
        QVERIFY_OK(starcraft::setFigure(map, {Subject::Unit, 1}, Figure::HitPoints, 500));
        QVERIFY_OK(starcraft::setFigure(map, {Subject::Upgrade, 2}, Figure::GasStep, 7));
        const ChkFile file = sectionsIn(saved(map));
        const QByteArray units = file.last("UNIx", 4168);
        QCOMPARE(units.left(3), QByteArray("\1\0\1", 3));
        QCOMPARE((ChkField{228 + 4, 4}.read(units)), 500U * 256);
        QCOMPARE((ChkField{3648 + 2 * 2, 2}.read(units)), 10U); // The Ghost's rifle, filled in.
        QCOMPARE((ChkField{62 + 3 * 122 + 2 * 2, 2}.read(file.last("UPGx", 794))), 7U);
    }

    void whatDoesNotFitIsRefused()
    {
        Scenario map = plainMap(59);
        QVERIFY(!starcraft::setFigure(map, marine, Figure::Armour, 256));
        QVERIFY(!starcraft::setFigure(map, marine, Figure::Shields, 5));
        QVERIFY(!starcraft::setFigure(map, {Subject::Weapon, 109}, Figure::Damage, 5));
        QVERIFY(map == plainMap(59));
    }

    void aNameTurnsOffTheDefaultsAndReachesTheRules()
    {
        const Source source = saved(plainMap());
        Scenario map = source.scenario;
        starcraft::renameUnit(map, {0}, {"\4Pikeman"});
        QVERIFY_OK(starcraft::setFigure(map, marine, Figure::HitPoints, 99));
        QVERIFY(rulesDiffer(map, source.scenario));
        const Source back = saved(map, source);
        QCOMPARE(changedSections(source, back), (QByteArrayList{"STR ", "UNIx"}));
        const SharedRules rules = rulesFor(back.scenario);
        QCOMPARE(rules->findType(0)->title(), "Pikeman");
        QCOMPARE(rules->findType(0)->strength, 99);

        // As in a file that was written by hand.
        Scenario named = plainMap();
        editStarCraft(named).unitNames[0] = {"Pikeman"};
        QCOMPARE(sectionsIn(saved(named)).last("UNIx", 4168).at(0), '\0');
        QCOMPARE(allFigures(saved(named).scenario), allFigures(named));
    }

    void playersFollowAllUntilTheyHaveTheirOwn()
    {
        const Source source = saved(plainMap());
        Scenario map = source.scenario;
        starcraft::setAllowance(map, marine, {}, Allowance::Limit, 0);
        starcraft::setAllowance(map, marine, HouseId{2}, Allowance::Limit, 1);
        starcraft::setAllowance(map, infantryArmour, HouseId{1}, Allowance::Start, 2);
        starcraft::setAllowance(map, stimPacks, HouseId{11}, Allowance::Start, 1);
        const Source back = saved(map, source);
        QCOMPARE(changedSections(source, back), (QByteArrayList{"PTEx", "PUNI", "PUPx"}));
        const auto players = starcraft::figuresOf(back.scenario).players;
        QVERIFY(!players[0].mayBuild[0] && players[2].mayBuild[0] && players[0].mayBuild[1]);
        QVERIFY(players[1].levels[0] == 2 && players[1].highestLevels[0] == 3
                && players[0].levels[0] == 0);
        QVERIFY(players[11].researched[0] && players[11].mayResearch[0]
                && !players[0].researched[0]);

        starcraft::setAllowance(map, infantryArmour, HouseId{1}, Allowance::Start, 0);
        QVERIFY(!starcraft::Allowances(map, Subject::Upgrade).isOwn(0, {1}));
        starcraft::restoreAllowances(map, marine);
        QVERIFY(!starcraft::Allowances(map, Subject::Unit).isCustom(0));
    }

    void aHybridMapGetsBothSections()
    {
        Scenario map = plainMap(63);
        map.kept.append({.name = "UNIx", .bytes = QByteArray(228, 1).leftJustified(4168, '\0')});
        const Source source = saved(map);
        map = source.scenario;
        QVERIFY_OK(starcraft::setFigure(map, marine, Figure::Minerals, 5));
        QCOMPARE(changedSections(source, saved(map, source)), (QByteArrayList{"UNIS", "UNIx"}));
    }

    void anEditOfARealMapChangesOnlyItsOwnSections_data() { test::addCorpusMapRows(); }

    void anEditOfARealMapChangesOnlyItsOwnSections()
    {
        QFETCH(QString, path);
        const FormatId format = path.endsWith(".chk") ? chkFormat : archiveFormat;
        const Source source = test::orAbort(readStarCraft(test::contentsOf(path), format));
        Scenario map = source.scenario;
        QVERIFY_OK(starcraft::setFigure(map, marine, Figure::HitPoints, 4321));
        QVERIFY_OK(starcraft::setFigure(map, rifle, Figure::Bonus, 4321));
        QVERIFY_OK(starcraft::setFigure(map, stimPacks, Figure::Energy, 4321));
        starcraft::setAllowance(map, infantryArmour, HouseId{3}, Allowance::Limit, 77);
        const Source back = saved(map, source, format);
        QCOMPARE(differencesOf(allFigures(source.scenario), allFigures(back.scenario)), 3);
        QCOMPARE(starcraft::figuresOf(back.scenario).players[3].highestLevels[0], 77);
        QVERIFY(starCraftOf(back.scenario) == starCraftOf(source.scenario));
        const QByteArrayList own{"UNIS", "UNIx", "TECS", "TECx", "UPGR", "PUPx"};
        for (const QByteArray& name : changedSections(source, back))
            QVERIFY2(own.contains(name), name);
    }

    void aSoundGoesIntoTheArchiveAndOut()
    {
        const Source source = saved(plainMap(), {}, archiveFormat);
        Scenario map = source.scenario;
        QVERIFY(!starcraft::importSound(map, "go.wav", "ID3 and so on"));
        QVERIFY(!starcraft::importSound(map, "go.wav", test::waveOf(10).left(30)));
        QVERIFY(map == source.scenario);
        QVERIFY_OK(starcraft::importSound(map, "GO.wav", test::waveOf(10)));
        QVERIFY_OK(starcraft::importSound(map, "go.wav", test::waveOf(1500)));

        const Source back = saved(map, source, archiveFormat);
        QCOMPARE(changedSections(source, back), (QByteArrayList{"STR ", "WAV "}));
        const std::vector<starcraft::MapSound> sounds = starcraft::soundsOf(back.scenario);
        QCOMPARE(sounds.size(), 1U);
        QCOMPARE(sounds[0].path.bytes, R"(staredit\wav\go.wav)");
        QCOMPARE(sounds[0].milliseconds, 1500);
        QVERIFY(sounds[0].file == test::waveOf(1500));
        starcraft::removeSound(map, sounds[0].path);
        QVERIFY(map == source.scenario);
    }

    void aBriefingPlaysSceneByScene()
    {
        const Scenario map = test::orAbort(withTypedText(plainMap(), R"(Briefing("All players"){
            Show Portrait("Terran Marine", 2);
            Transmission("Hello", 2, Add, 500, "go.wav", 1000);
            ;Wait(9000);
            Text Message("Go", 2000);
            Hide Portrait(2);
        })",
                                                         TextPart::Briefing));
        const auto scenes = starcraft::scenesOf(starCraftOf(map).briefing.at(0));
        QCOMPARE(scenes.size(), 4U);
        QVERIFY(scenes[1].speaker == 2 && scenes[1].portraits[2] == TypeName{"Terran Marine"});
        QVERIFY(scenes[2].start == 1500 && scenes[2].action == 3 && !scenes[2].speaker);
        QVERIFY(scenes[3].start == 3500 && scenes[3].text.bytes == "Go" && !scenes[3].portraits[2]);
    }

    void theBriefingsErrorsSpeakOfTheBriefing()
    {
        const auto errorOf = [](const QString& text) {
            return withTypedText(plainMap(), text, TextPart::Briefing).error().message;
        };
        QCOMPARE(errorOf("Wait(5);"), "Expected “Briefing(”.");
        QVERIFY(errorOf("Trigger(){}").contains("begins with “Briefing(”"));
        QVERIFY(errorOf("Briefing(){ Actions: }").contains("no heading"));
        QVERIFY(errorOf("Briefing(){ Victory(); }").startsWith("A briefing has no action"));
    }
};

SORTIE_SUITE(StarCraftSettingsTest)
#include "starcraft_settings_test.moc"

#include <numeric>
