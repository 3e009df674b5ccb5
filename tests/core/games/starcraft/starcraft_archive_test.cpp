#include "core/games/starcraft/files/archive.h"
#include "core/games/starcraft/files/chk.h"
#include "core/games/starcraft/files/codecs.h"
#include "core/games/starcraft/files/starcraft_file.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <random>

#include <StormLib.h>

using namespace sortie;

class StarCraftArchiveTest : public QObject {
    Q_OBJECT

    struct Member {
        QByteArray name;
        QByteArray bytes;
        LCID locale = 0;
        DWORD flags = MPQ_FILE_COMPRESS;
    };

    static constexpr LCID english = 0x409;
    static constexpr LCID korean = 0x412;
    static constexpr FormatId scx = archiveFormat;

    static QByteArray chkCalled(const QByteArray& name)
    {
        Scenario map = test::scenarioOfText(test::triggerOf(R"("Player 1")", "Always();", ""));
        map.name = {name};
        return writeChk(map)->bytes;
    }

    static QByteArray noise(int size, unsigned seed)
    {
        std::mt19937 random(seed);
        QByteArray bytes(size, '\0');
        std::ranges::generate(bytes, [&] { return static_cast<char>(random() % 16); });
        return bytes;
    }

    /// Made by StormLib, without a list of names.
    static QByteArray stormArchive(const std::vector<Member>& members)
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("made.scx");
        SFILE_CREATE_MPQ settings{};
        settings.cbSize = sizeof settings;
        settings.dwSectorSize = 4096;
        settings.dwMaxFileCount = 16;
        HANDLE archive = nullptr;
        SFileCreateArchive2(QFile::encodeName(path).constData(), &settings, &archive);
        for (const Member& member : members) {
            HANDLE file = nullptr;
            const auto size = static_cast<DWORD>(member.bytes.size());
            SFileCreateFile(archive, member.name, 0, size, member.locale, member.flags, &file);
            SFileWriteFile(file, member.bytes.constData(), size, MPQ_COMPRESSION_PKWARE);
            SFileFinishFile(file);
        }
        SFileCloseArchive(archive);
        return test::contentsOf(path);
    }

    /// What StormLib reads for a player of that language.
    static QByteArray stormRead(const QByteArray& bytes, const QByteArray& name, LCID locale = 0)
    {
        const QTemporaryDir folder;
        QFile copy(folder.filePath("read.scx"));
        if (!copy.open(QIODevice::WriteOnly) || copy.write(bytes) < 0 || !copy.flush())
            return {};
        HANDLE archive = nullptr;
        HANDLE file = nullptr;
        QByteArray member;
        SFileSetLocale(locale);
        if (SFileOpenArchive(QFile::encodeName(copy.fileName()).constData(), 0, MPQ_OPEN_READ_ONLY,
                             &archive)) {
            if (SFileOpenFileEx(archive, name, SFILE_OPEN_FROM_MPQ, &file)) {
                DWORD size = SFileGetFileSize(file, nullptr);
                member.resize(size);
                SFileReadFile(file, member.data(), size, &size, nullptr);
                SFileCloseFile(file);
            }
            SFileCloseArchive(archive);
        }
        SFileSetLocale(0);
        return member;
    }

    static QByteArray nameIn(const QByteArray& chk)
    {
        return test::orAbort(readStarCraft(chk, chkFormat)).scenario.name.bytes;
    }

    static QByteArray renamed(const QByteArray& archive, const QByteArray& name)
    {
        const Source source = test::orAbort(readStarCraft(archive, scx));
        Scenario map = source.scenario;
        map.name = {name};
        return test::orAbort(writeStarCraft(map, source, scx)).bytes;
    }

    static QByteArray throughYaml(const QByteArray& archive)
    {
        const Scenario map = test::orAbort(readStarCraft(archive, scx)).scenario;
        return test::orAbort(writeStarCraft(test::throughYaml(map), {}, scx)).bytes;
    }

    static std::vector<Member> hiddenMembers()
    {
        return {{"data\\plain.bin", noise(9000, 1), 0, 0},
                {"data\\packed.bin", noise(9000, 2), korean},
                {"data\\locked.bin", noise(9000, 3), 0, MPQ_FILE_ENCRYPTED},
                {"data\\pinned.bin", noise(9000, 4), 0,
                 MPQ_FILE_COMPRESS | MPQ_FILE_ENCRYPTED | MPQ_FILE_FIX_KEY}};
    }

    /// One in three is a scenario's sector, one a sound, and one noise.
    static QByteArray sampleSector(std::mt19937& random)
    {
        static const QByteArray chk = chkCalled("sample");
        const int size = 200 + 4 * static_cast<int>(random() % 975);
        const auto kind = random() % 3;
        if (kind == 0)
            return chk.mid(static_cast<qsizetype>(random() % (chk.size() - size)), size);
        if (kind == 1)
            return noise(size, random());
        QByteArray sound;
        const unsigned loudness = 2U << random() % 14;
        for (unsigned sample = 0; sound.size() < size; sample += random() % loudness - loudness / 2)
            sound.append(static_cast<char>(sample)).append(static_cast<char>(sample >> 8));
        return sound;
    }

    static QByteArray stormPacked(QByteArray plain, unsigned mask, int kind = 0, int level = 0)
    {
        QByteArray packed(2 * plain.size(), '\0');
        int size = static_cast<int>(packed.size());
        SCompCompress(packed.data(), &size, plain.data(), static_cast<int>(plain.size()), mask,
                      kind, level);
        return packed.left(size);
    }

    static QByteArray stormUnpacked(QByteArray packed, qsizetype limit)
    {
        QByteArray plain(limit, '\0');
        int size = static_cast<int>(limit);
        return SCompDecompress(plain.data(), &size, packed.data(), static_cast<int>(packed.size()))
                       != 0
                   ? plain.left(size)
                   : QByteArray();
    }

private slots:
    void stormLibUnpacksWhatWePackAndPacksNoTighter()
    {
        std::mt19937 random(21);
        qsizetype ours = 0;
        qsizetype theirs = 0;
        for (int round = 0; round < 300; ++round) {
            const QByteArray plain = sampleSector(random);
            const QByteArray packed = mpq::compressed(plain);
            QCOMPARE(stormUnpacked(packed, 2 * plain.size()), plain);
            ours += std::min(packed.size(), plain.size());
            theirs += stormPacked(plain, MPQ_COMPRESSION_PKWARE).size();
        }
        QCOMPARE_LE(ours, theirs + theirs / 50);
    }

    void weUnpackWhatStormLibPacksInEveryMode()
    {
        std::mt19937 random(22);
        for (const unsigned mask :
             {0x01, 0x02, 0x08, 0x10, 0x40, 0x80, 0x41, 0x81, 0x42, 0x88, 0x09}) {
            int compared = 0;
            for (int round = 0; round < 90; ++round) {
                const QByteArray plain = sampleSector(random);
                const QByteArray packed = stormPacked(plain, mask, round % 9, round % 4);
                if (packed.size() >= plain.size())
                    continue;
                ++compared;
                const bool isLossy = (packed.front() & 0xC0) != 0;
                QCOMPARE(mpq::decompressed(packed, plain.size()),
                         isLossy ? stormUnpacked(packed, plain.size()) : plain);
            }
            QCOMPARE_GT(compared, 20);
        }
    }

    /// Also covers coded literals, which StormLib never writes.
    void noiseExplodesAsInStormLib()
    {
        std::mt19937 random(23);
        for (int round = 0; round < 3000; ++round) {
            QByteArray packed(3 + round % 200, '\0');
            std::ranges::generate(packed, [&] { return static_cast<char>(random()); });
            packed[0] = MPQ_COMPRESSION_PKWARE;
            packed[1] = static_cast<char>(random() % 2);
            packed[2] = static_cast<char>(4 + random() % 3);
            QCOMPARE(mpq::decompressed(packed, 4096), stormUnpacked(packed, 4096));
        }
    }

    void theScenarioIsChosenInTheGamesOrderOfLocales()
    {
        const auto opened = [](const std::vector<LCID>& locales) {
            std::vector<Member> members;
            for (const LCID locale : locales)
                members.push_back(
                    {scenarioMember, chkCalled(QByteArray::number(locale, 16)), locale});
            return nameIn(test::orAbort(scenarioOfArchive(stormArchive(members))));
        };
        QCOMPARE(opened({english}), "409");
        QCOMPARE(opened({english, 0}), "409");
        QCOMPARE(opened({0, korean, english}), "409");
        QCOMPARE(opened({0, korean}), "0");
        QCOMPARE(opened({korean}), "412");
    }

    void theGameReadsTheEditedScenarioAndOtherLocalesStay()
    {
        const QByteArray saved = renamed(stormArchive({{scenarioMember, chkCalled("real"), english},
                                                       {scenarioMember, chkCalled("decoy")},
                                                       {scenarioMember, chkCalled("ko"), korean}}),
                                         "edited");
        for (const QByteArray& archive : {saved, throughYaml(saved)}) {
            QCOMPARE(nameIn(stormRead(archive, scenarioMember, english)), "edited");
            QCOMPARE(stormRead(archive, scenarioMember, korean), chkCalled("ko"));
            QCOMPARE(stormRead(archive, scenarioMember), chkCalled("decoy"));
        }
        const QByteArray only =
            renamed(stormArchive({{scenarioMember, chkCalled("a"), english}}), "b");
        QCOMPARE(nameIn(stormRead(only, scenarioMember, english)), "b");
    }

    void membersWithoutAKnownNameSurviveSavesAndYaml()
    {
        std::vector<Member> members = hiddenMembers();
        members.insert(members.begin() + 1, {scenarioMember, chkCalled("first")});
        const QByteArray original = stormArchive(members);
        for (const QByteArray& archive : {renamed(original, "second"), throughYaml(original)}) {
            for (const Member& member : hiddenMembers())
                QVERIFY2(stormRead(archive, member.name, member.locale) == member.bytes,
                         member.name);
            QVERIFY(readStarCraft(archive, scx)->scenario.kept
                    == readStarCraft(original, scx)->scenario.kept);
        }
    }

    void listedMembersAreUnpackedHoweverTheyAreStored()
    {
        std::vector<Member> members = hiddenMembers();
        members.push_back({"data\\imploded.bin", noise(5000, 5), 0, MPQ_FILE_IMPLODE});
        members.push_back({"data\\empty.bin", ""});
        QByteArrayList names;
        for (const Member& member : members)
            names += member.name;
        const std::vector<Member> listed = members;
        members.push_back({scenarioMember, chkCalled("first")});
        const QByteArray original = stormArchive(members);
        Diagnostics flaws;
        const Sections found = *otherMembersOfArchive(original, names, flaws);
        const QByteArray saved = archiveOf(chkCalled("second"), found, original)->bytes;
        QCOMPARE(found.size(), 6);
        QVERIFY(*otherMembersOfArchive(saved, {}, flaws) == found);
        for (const Member& member : listed) {
            QVERIFY2(findSection(found, "file:" + member.name)->bytes == member.bytes, member.name);
            QVERIFY2(stormRead(saved, member.name, member.locale) == member.bytes, member.name);
        }
    }

    void aMapDoesNotGrowFromSaveToSave()
    {
        std::vector<Member> members = hiddenMembers();
        members.push_back({scenarioMember, chkCalled("name 0")});
        QByteArray archive = stormArchive(members);
        const qsizetype first = archive.size();
        for (int round = 1; round < 8; ++round) {
            archive = renamed(archive, "name " + QByteArray::number(round));
            QCOMPARE_LT(archive.size(), first + 600);
            QCOMPARE(scenarioOfArchive(archive)->size(), chkCalled("name 0").size());
        }
    }

    void damagedArchivesNeverCrash()
    {
        std::mt19937 random(11);
        std::vector<Member> members = hiddenMembers();
        members.push_back({scenarioMember, noise(6000, 6)});
        const QByteArray whole = stormArchive(members);
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes = whole;
            // The header and the tables are at the two ends.
            bytes[static_cast<qsizetype>(random() % 700 + bytes.size() - 660) % bytes.size()] =
                static_cast<char>(random());
            Diagnostics flaws;
            if (const Result<Sections> found = otherMembersOfArchive(bytes, {}, flaws))
                QCOMPARE(*scenarioOfArchive(test::orAbort(archiveOf("chk", *found, bytes)).bytes),
                         "chk");
        }
    }

    void aSmallArchiveThatUnpacksPastTheLimitIsRefused()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("swollen.scx");
        const QByteArray zeros(129 << 20, '\0');
        const auto size = static_cast<DWORD>(zeros.size());
        HANDLE archive = nullptr;
        HANDLE member = nullptr;
        QVERIFY(SFileCreateArchive(QFile::encodeName(path).constData(), MPQ_CREATE_ARCHIVE_V1, 4,
                                   &archive));
        QVERIFY(SFileCreateFile(archive, scenarioMember, 0, size, 0, MPQ_FILE_COMPRESS, &member));
        QVERIFY(SFileWriteFile(member, zeros.constData(), size, MPQ_COMPRESSION_ZLIB));
        QVERIFY(SFileFinishFile(member) && SFileCloseArchive(archive));

        const Result<QByteArray> scenario = scenarioOfArchive(test::contentsOf(path));
        QVERIFY(!scenario);
        QVERIFY(scenario.error().message.contains("128 MiB"));
    }
};

SORTIE_SUITE(StarCraftArchiveTest)
#include "starcraft_archive_test.moc"
