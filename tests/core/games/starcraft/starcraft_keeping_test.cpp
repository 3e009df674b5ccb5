// What a map holds beside its meaning: the remainder, spare bytes, and room in its string table.

#include "core/games/starcraft/files/chk.h"
#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/files/starcraft_file.h"
#include "core/games/starcraft/files/string_table.h"
#include "core/games/starcraft/text/trigger_text.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/vocabulary/scan/layouts.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

#include <random>

using namespace sortie;

class StarCraftKeepingTest : public QObject {
    Q_OBJECT

    static constexpr FormatId bareChk = chkFormat;

    static Scenario talkingMap(const QByteArray& more = {})
    {
        return test::scenarioOfText(
            test::triggerOf(R"("Player 1")", "Always();",
                            R"(Comment("one"); Comment("two"); Center View("Gate");)" + more));
    }

    static ChkFile sectionsOf(const QByteArray& bytes)
    {
        Diagnostics flaws;
        return test::orAbort(ChkFile::parse(bytes, flaws));
    }

    static Source opened(const QByteArray& bytes, FormatId format = bareChk)
    {
        return test::orAbort(readStarCraft(bytes, format));
    }

    static Clauses& actionsOf(Scenario& map)
    {
        return std::get<ScanTrigger>(map.triggers.edit({0}).body).actions;
    }

    /// Zeros, small numbers and any bytes, so that fields are unused, in range and far out of it.
    static QByteArray randomBytes(std::mt19937& random, qsizetype size)
    {
        QByteArray bytes(size, '\0');
        for (qsizetype at = 0; at < size; at += 2) {
            const auto kind = random() % 4;
            ChkField{at, 2}.write(bytes, kind < 2 ? 0 : kind == 2 ? random() % 28 : random());
        }
        return bytes;
    }

    static QByteArray randomTrigger(std::mt19937& random)
    {
        QByteArray record = randomBytes(random, chk::triggerSize);
        for (qsizetype slot = 0; slot < 16; ++slot) {
            ChkField{slot * 20 + 15, 1}.write(record, random() % 27);
            if (random() % 8 == 0)
                record.replace(slot * 20 + 18, 2, "SC");
        }
        for (qsizetype start = 320; start < 2368; start += 32) {
            ChkField{start + 26, 1}.write(record, random() % 12 == 0 ? 0 : random() % 64);
            // Texts get other numbers in another file, so these lead to none.
            for (const qsizetype field : {4, 8})
                ChkField{start + field, 4}.write(record,
                                                 random() % 2 == 0 ? 0 : 100 + random() % 2000);
            if (random() % 8 == 0)
                record.replace(start + 30, 2, "SC");
        }
        return record;
    }

private slots:
    void theRemainderComesBackAndGoesAway()
    {
        const QByteArray remainder = "notes: 100% “ours”\r\n\n  */ //sortie| \t\n";
        for (const FormatId format : {archiveFormat, bareChk, triggerTextFormat}) {
            const Source plain = opened(writeStarCraft(talkingMap(), {}, format)->bytes, format);
            QCOMPARE(starCraftRemainder(plain.bytes, format), "");
            const Source marked =
                opened(writeStarCraft(plain.scenario, plain, format, remainder)->bytes, format);
            QCOMPARE(starCraftRemainder(marked.bytes, format), remainder);
            QVERIFY(marked.scenario == plain.scenario);
            QCOMPARE(writeStarCraft(marked.scenario, marked, format, remainder)->bytes,
                     marked.bytes);
            QCOMPARE(writeStarCraft(marked.scenario, marked, format)->bytes, plain.bytes);

            Scenario edited = marked.scenario;
            edited.triggers.add({.body = ScanTrigger{}});
            const QByteArray saved = writeStarCraft(edited, marked, format, "other")->bytes;
            QCOMPARE(starCraftRemainder(saved, format), "other");
            QVERIFY(opened(saved, format).scenario == edited);
        }
    }

    void aProtectedMapHasRoomForTheRemainder()
    {
        const QByteArray whole = writeChk(talkingMap())->bytes;
        for (const QByteArray& ending : {QByteArray("JUNK\xFF\xFF\xFF\x7Fshort"),
                                         QByteArray("LOOP\xF8\xFF\xFF\xFF"), QByteArray("tail")}) {
            const Source source = opened(whole + ending);
            const QByteArray saved =
                writeStarCraft(source.scenario, source, bareChk, "note")->bytes;
            QCOMPARE(starCraftRemainder(saved, bareChk), "note");
            QVERIFY(opened(saved).scenario == source.scenario);
        }
    }

    void unicodeNamesAreNotShownAsOtherLetters()
    {
        Scenario map = talkingMap();
        map.encoding = {"windows-1252"};
        map.triggers.edit({0}).name = Text::note("시작");
        map.scan.forces[0].name = Text::note("Équipe");
        const Scenario back = opened(writeStarCraft(map, {}, bareChk)->bytes).scenario;
        QCOMPARE(commentOf(*back.triggers[{0}].as<ScanTrigger>()).bytes, "one");
        QCOMPARE(back.scan.forces[0].name.bytes, "\xC9quipe");
        map.scan.forces[0].name = Text::note("팀");
        QVERIFY(writeStarCraft(map, {}, bareChk).error().message.contains("팀"));
    }

    void randomRecordsComeBackThroughYaml()
    {
        std::mt19937 random(13);
        for (int round = 0; round < 4; ++round) {
            ChkFile file = sectionsOf(writeChk(talkingMap())->bytes);
            for (const char* name : {"TRIG", "MBRF"}) {
                QByteArray records;
                for (int i = 0; i < 12; ++i)
                    records += randomTrigger(random);
                file.set(name, records);
            }
            QByteArray locations = randomBytes(random, locationCount * chk::locationSize);
            for (qsizetype at = 0; at < locations.size(); at += chk::locationSize) {
                ChkField{at + chk::locationName.offset, 2}.write(locations, 0);
                if (random() % 4 == 0)
                    std::fill_n(locations.begin() + at, 16, '\0');
            }
            file.set("MRGN", locations);
            file.set("UNIT", randomBytes(random, 200 * chk::unitSize));
            file.set("UPRP", randomBytes(random, propertySlotCount * chk::propertySlotSize));
            file.set("UPUS", randomBytes(random, propertySlotCount));
            file.set("FORC", randomBytes(random, 8) + QByteArray(8, '\0') + randomBytes(random, 4));
            file.set("ERA ", randomBytes(random, 2));
            for (const char* name : {"OWNR", "IOWN", "SIDE"})
                file.set(name, randomBytes(random, playerSlotCount));

            const Scenario map = opened(file.bytes()).scenario;
            const Result<Written> written = writeStarCraft(test::throughYaml(map), {}, bareChk);
            QVERIFY_OK(written);
            const ChkFile back = sectionsOf(written->bytes);
            for (const char* name :
                 {"TRIG", "MBRF", "MRGN", "UNIT", "UPRP", "FORC", "ERA ", "OWNR", "IOWN", "SIDE"}) {
                const QByteArray was = file.copies(name).back();
                const QByteArray now = back.copies(name).back();
                const qsizetype at = std::ranges::mismatch(was, now).in1 - was.begin();
                QVERIFY2(was == now, name + (" at " + QByteArray::number(at)));
            }
            QVERIFY(*withTriggerText(map, triggerText(map)) == map);
        }
    }

    void spareBytesOutlastEditsAroundThem()
    {
        ChkFile file = sectionsOf(writeChk(talkingMap("Wait(5);"))->bytes);
        const ChkField hidden{320 + 3 * 32 + 16, 4};
        QByteArray record = file.copies("TRIG").back();
        hidden.write(record, 0xCAFE01);
        file.set("TRIG", record);
        QByteArray locations = file.copies("MRGN").back();
        chk::longArray.at(2).write(locations, 0x7000'0001);
        file.set("MRGN", locations);

        const Source source = opened(file.bytes());
        QByteArray text = triggerText(source.scenario);
        text.replace("\tComment(\"one\");\n", "").replace("Wait(5)", "Wait(6)");
        Scenario map = *withTriggerText(source.scenario, text);
        map.regions.edit({1}).name = {"Door"};
        const ChkFile saved = sectionsOf(writeStarCraft(map, source, bareChk)->bytes);
        QCOMPARE((ChkField{hidden.offset - 32, 4}.read(saved.copies("TRIG").back())), 0xCAFE01U);
        QCOMPARE(chk::longArray.at(2).read(saved.copies("MRGN").back()), 0x7000'0001U);
    }

    void theStringTableDoesNotGrowWithEdits()
    {
        for (const int version : {205, 206}) {
            Scenario map = talkingMap();
            map.scan.version = version;
            QByteArray bytes = writeChk(map)->bytes;
            const qsizetype first = bytes.size();
            for (size_t round = 0; round < 12; ++round) {
                const Source source = opened(bytes);
                map = source.scenario;
                actionsOf(map)[round % 2].arguments = {
                    Text{QByteArray(500, static_cast<char>('a' + round))}};
                bytes = writeStarCraft(map, source, bareChk)->bytes;
                QVERIFY(opened(bytes).scenario == map);
            }
            QCOMPARE(bytes.size(), first + 2 * (500 - 3));
        }
    }

    void stringsStayInPlaceInAMapThatWritesToMemory()
    {
        QByteArray bytes = writeChk(talkingMap("MemoryAddr(0x00600000, Set To, 1);"))->bytes;
        const qsizetype first = bytes.size();
        const auto tableOf = [&] { return sectionsOf(bytes).copies("STR ").back(); };
        const qsizetype place = tableOf().indexOf("two");
        for (char letter = 'a'; letter < 'f'; ++letter) {
            const Source source = opened(bytes);
            Scenario map = source.scenario;
            actionsOf(map)[0].arguments = {Text{QByteArray(500, letter)}};
            bytes = writeStarCraft(map, source, bareChk)->bytes;
        }
        QCOMPARE(tableOf().indexOf("two"), place);
        QCOMPARE(bytes.size(), first + 501);
    }
};

SORTIE_SUITE(StarCraftKeepingTest)
#include "starcraft_keeping_test.moc"
