#include "core/games/starcraft/files/archive.h"
#include "core/games/starcraft/files/chk.h"
#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/files/starcraft_file.h"
#include "core/games/starcraft/files/string_table.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/text/names.h"
#include "core/rules/scan/numbers.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

#include <random>

using namespace sortie;

class StarCraftChkTest : public QObject {
    Q_OBJECT

    static Scenario smallMap()
    {
        Scenario map = test::scenarioOfText(test::triggerOf(
            R"("Player 1")", "Always();", R"(Comment("one"); Center View("Here");)"));
        map.objects.add({.type = {"Start Location"}, .position = {512, 512}, .house = {0}});
        map.objects.add(
            {.type = {"Terran Marine"}, .position = {800, 800}, .house = {1}, .health = 128});
        return map;
    }

    static ChkFile fileOf(const QByteArray& bytes)
    {
        Diagnostics flaws;
        return *ChkFile::parse(bytes, flaws);
    }

    static ChkFile smallFile() { return fileOf(writeChk(smallMap())->bytes); }
    static Source opened(const QByteArray& bytes) { return *readStarCraft(bytes, chkFormat); }

    static QByteArray header(const QByteArray& name, int length)
    {
        QByteArray bytes = name;
        ChkField{4, 4}.write(bytes, length);
        return bytes;
    }

    static Result<Written> withComment(const Source& source, const QByteArray& comment)
    {
        Scenario map = source.scenario;
        std::get<ScanTrigger>(map.triggers.edit({0}).body).actions[0].arguments = {Text{comment}};
        return writeStarCraft(map, source, source.format);
    }

    /// A file whose only strings are these, with the first as its name and the last as a
    /// location's.
    static ChkFile fileWithStrings(const QByteArrayList& strings)
    {
        ChkFile file = fileOf(
            writeChk(test::scenarioOfText(test::triggerOf("", "", R"(Comment("");)")))->bytes);
        QByteArray table(2 * (strings.size() + 1), '\0');
        chk::wordArray.write(table, strings.size());
        for (qsizetype i = 0; i < strings.size(); ++i) {
            chk::wordArray.at(i + 1).write(table, table.size());
            table += strings[i] + '\0';
        }
        file.set("STR ", table);
        file.set("SPRP", QByteArray("\1\0\0\0", 4));
        QByteArray locations(locationCount * chk::locationSize, '\0');
        chk::locationName.write(locations, strings.size());
        file.set("MRGN", locations);
        return file;
    }

private slots:
    void aNewMapHasWhatTheGameNeeds()
    {
        for (const FormatId format : {chkFormat, archiveFormat}) {
            const auto back = readStarCraft(writeStarCraft(smallMap(), {}, format)->bytes, format);
            QVERIFY_OK(back);
            QVERIFY(back->flaws.empty());
            QVERIFY(back->scenario == smallMap());
        }
    }

    void repeatedSectionsCombineAsInTheGame()
    {
        ChkFile file = smallFile();
        for (const char* name : {"TRIG", "UNIT"})
            file.append({name, file.copies(name).back()});
        file.append({"MTXM", QByteArray("\x51\x00\x07", 3)});
        file.append({"ERA ", QByteArray("\x0C\x00", 2)});
        file.append({"JUNK", "anything"});
        const Source source = opened(file.bytes() + "tail");
        QCOMPARE(source.scenario.triggers.size(), 2);
        QCOMPARE(source.scenario.objects.size(), 3);
        QCOMPARE(source.scenario.theater, 4);
        const TileGrid& tiles = source.scenario.firstFloor().layers[terrainLayer].tiles;
        QVERIFY(tiles.at({0, 0}) == (Tile{5, 1}) && tiles.at({1, 0}) == (Tile{0, 7})
                && tiles.at({2, 0})
                       == smallMap().firstFloor().layers[terrainLayer].tiles.at({2, 0}));

        const QByteArray saved = withComment(source, "two")->bytes;
        QVERIFY(saved.endsWith(header("JUNK", 8) + "anythingtail"));
        QCOMPARE(fileOf(saved).copies("TRIG").size(), 1U);
        QCOMPARE(fileOf(saved).copies("UNIT").size(), 2U);
        QCOMPARE(commentOf(*opened(saved).scenario.triggers[{1}].as<ScanTrigger>()).bytes, "one");
    }

    void flawedSectionsOpenWithAWarning()
    {
        const QByteArray whole = smallFile().bytes();
        for (const auto& [bytes, rule] :
             {std::pair(whole + header("JUNK", 999) + "short", "chk.cut-short"),
              std::pair(whole + header("OWNR", 3) + "abc", "chk.section-size"),
              std::pair(whole + header("LOOP", -8), "chk.overlapping")}) {
            const Source source = opened(bytes);
            QVERIFY2(test::hasRule(source.flaws, rule), rule);
            QVERIFY(source.scenario.scan == smallMap().scan);
            QVERIFY(source.scenario.gamePart == smallMap().gamePart);
            QCOMPARE(writeStarCraft(source.scenario, source, source.format)->bytes, bytes);
            QCOMPARE(commentOf(*opened(withComment(source, "two")->bytes)
                                    .scenario.triggers[{0}]
                                    .as<ScanTrigger>())
                         .bytes,
                     "two");
        }
        QVERIFY(test::hasRule(withComment(opened(whole + header("LOOP", -8)), "two")->notes,
                              "chk.flattened"));
        QVERIFY(!readStarCraft("not a map", chkFormat));
        QVERIFY(!readStarCraft("not a map", archiveFormat));
    }

    void dataAfterTheLastActionSurvivesAnEdit()
    {
        ChkFile file = smallFile();
        QByteArray triggers = file.copies("TRIG").back();
        file.set("TRIG", triggers.replace(1000, 6, "hidden"));
        QCOMPARE(fileOf(withComment(opened(file.bytes()), "two")->bytes)
                     .copies("TRIG")
                     .back()
                     .mid(1000, 6),
                 "hidden");
    }

    void unitNamesKeepTheirBytesWhenATriggerIsEdited()
    {
        Scenario map = smallMap();
        editStarCraft(map).unitNames[0] = {"\xE5\xA4\xA7\xE5\x8E\xA6"};
        Source source = opened(writeChk(map)->bytes);
        source.scenario.encoding = {"windows-949"};
        QVERIFY(starCraftOf(opened(withComment(source, "two")->bytes).scenario).unitNames
                == starCraftOf(map).unitNames);
    }

    void mixedEncodingsOpenAndKeepTheirBytes()
    {
        const Source source = opened(fileWithStrings({"\xB8\xCA", "\xE5\xA4\xA7"}).bytes());
        Scenario map = source.scenario;
        QCOMPARE(map.shown(map.regions[{1}].name), "大");
        map.encoding = {"windows-949"};
        QCOMPARE(map.shown(map.name), "맵");
        QCOMPARE(writeStarCraft(map, source, source.format)->bytes, source.bytes);
        const Scenario back = opened(withComment(source, "two")->bytes).scenario;
        QVERIFY(back.name == map.name && back.regions == map.regions);
    }

    void stringsKeepTheirNumbersAroundEmptySlots()
    {
        const Source source = opened(fileWithStrings({"first", "", "", "", "fifth"}).bytes());
        QCOMPARE(source.scenario.name.bytes, "first");
        QCOMPARE(TextNames(source.scenario, ParameterKind::Region).names(),
                 (QList<Text>{{"Invalid Location"}, {"fifth"}, {"Anywhere"}}));
        StringTable saved(fileOf(withComment(source, "new")->bytes), 205);
        QCOMPARE(saved.at(2).bytes, "new");
        QCOMPARE(saved.at(5).bytes, "fifth");
    }

    void aFullStringTableGrowsUntilItsOffsetsRunOut()
    {
        const Source source = opened(fileWithStrings({"first", "last"}).bytes());
        QCOMPARE(StringTable(fileOf(withComment(source, "new")->bytes), 205).at(2).bytes, "last");
        Scenario map = source.scenario;
        for (int i = 0; i < 70; ++i)
            map.variables.put({.id = {i}, .name = {QByteArray(1000, 'a') + QByteArray::number(i)}});
        QVERIFY(writeStarCraft(map, source, source.format).error().message.contains("64 KiB"));
        map.scan.version = 206;
        QVERIFY(opened(writeStarCraft(map, source, source.format)->bytes).scenario.variables
                == map.variables);
    }

    void everyEditedPartComesBack()
    {
        const Source source = opened(smallFile().bytes());
        Scenario map = source.scenario;
        map.name = {"Renamed"};
        map.theater = 6;
        map.floors.edit({0}).layers.edit(terrainLayer).tiles.set({3, 4}, {77, 5});
        map.objects.edit({1}).position = {1600, 2400};
        map.objects.edit({1}).details = UnitDetails{.burrowed = true, .invincible = true};
        map.regions.edit({1}).area = Box{800, 800, 80, 80};
        map.variables.put({.id = {255}, .name = {"Last"}});
        map.scan.players[2] = {SlotController::Computer, Race::Zerg, 3, 9};
        map.scan.forces[3] = {.name = {"Swarm"}, .allied = true};
        map.scan.propertySlots[64] = {50, {.energy = 10}};
        editStarCraft(map).briefing.append(
            {{HouseId{0}}, {{BriefingAction::Objectives, {Text{"Win"}}}}});
        QVERIFY(opened(writeStarCraft(map, source, source.format)->bytes).scenario == map);
    }

    void whatTheGameCannotHoldIsRefused()
    {
        Scenario map = smallMap();
        std::get<ScanTrigger>(map.triggers.edit({0}).body)
            .actions.resize(65, {ScanAction::Victory});
        QVERIFY(writeStarCraft(map, {}, chkFormat).error().message.contains("64 actions"));
        QVERIFY(!writeStarCraft(blankScenario(redAlertRuleset(), 20, 20), {}, archiveFormat));
    }

    void damagedBytesNeverCrash()
    {
        std::mt19937 random(7);
        const QByteArray whole = smallFile().bytes();
        for (int round = 0; round < 60; ++round) {
            QByteArray bytes = whole;
            for (int i = 0; i < 300; ++i) {
                const auto at =
                    static_cast<qsizetype>(random() % static_cast<size_t>(bytes.size()));
                bytes[at] = static_cast<char>(random());
            }
            if (const auto source = readStarCraft(bytes, chkFormat))
                QCOMPARE(writeStarCraft(source->scenario, *source, source->format)->bytes, bytes);
        }
    }
};

SORTIE_SUITE(StarCraftChkTest)
#include "core/games/starcraft/part/starcraft_part.h"
#include "starcraft_chk_test.moc"
