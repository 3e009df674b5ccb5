#include "core/games/starcraft/art/starcraft_folder.h"
#include "core/games/starcraft/files/mpq.h"
#include "core/project/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace sortie;

class StarCraftFolderTest : public QObject {
    Q_OBJECT

    static QByteArray archiveWith(const QByteArrayList& names, const QByteArray& bytes)
    {
        mpq::Writer writer(mpq::usualSectorShift);
        for (const QByteArray& name : names)
            writer.pack(name, mpq::neutralLocale, bytes);
        return writer.bytes();
    }

private slots:
    void aLooseFileComesFirstAndThenThePatch()
    {
        const QTemporaryDir folder;
        const QDir game(folder.filePath("星际争霸"));
        QVERIFY(game.mkpath("Unit"));
        QVERIFY_OK(writeFile(game.filePath("Unit/A"), "loose"));
        QVERIFY_OK(
            writeFile(game.filePath("PATCH_RT.MPQ"), archiveWith({"unit\\a", "unit\\b"}, "patch")));
        QVERIFY_OK(
            writeFile(game.filePath("stardat.mpq"), archiveWith({"unit\\b", "unit\\c"}, "first")));
        const StarCraftFolder files(game.path());
        QCOMPARE(test::orAbort(files.read("unit\\a")), "loose");
        QCOMPARE(test::orAbort(files.read("unit\\b")), "patch");
        QCOMPARE(test::orAbort(files.read("UNIT\\C")), "first");
        QCOMPARE(files.read("unit\\d").error().message, "unit\\d is missing.");
    }

    void anArchiveMayBeLargerThanAnyOtherFile()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("StarDat.mpq"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.seek(maxFileBytes));
        QVERIFY(file.write(archiveWith({"a"}, "far")) > 0);
        file.close();
        QCOMPARE(test::orAbort(StarCraftFolder(folder.path()).read("a")), "far");
    }

    void aMemberPastTheLimitIsRefused()
    {
        const QTemporaryDir folder;
        mpq::Writer writer(mpq::usualSectorShift);
        writer.addNameless({mpq::hashOfName("a"), 0, 0x80000200, maxFileBytes + 1, 0, "packed"});
        QVERIFY_OK(writeFile(folder.filePath("StarDat.mpq"), writer.bytes()));
        QCOMPARE(StarCraftFolder(folder.path()).read("a").error().message, "a is damaged.");
    }

    void aDamagedArchiveIsNamed()
    {
        const QByteArray whole = archiveWith({"a"}, "bytes");
        for (const qsizetype size : {0, 20, 40}) {
            const QTemporaryDir folder;
            QVERIFY_OK(writeFile(folder.filePath("BrooDat.mpq"), whole.left(size)));
            QCOMPARE(StarCraftFolder(folder.path()).notes(),
                     QStringList("BrooDat.mpq is damaged."));
        }
    }
};

SORTIE_SUITE(StarCraftFolderTest)
#include "starcraft_folder_test.moc"
