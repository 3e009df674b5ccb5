#include "core/formats/starcraft/archive.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <StormLib.h>

using namespace sortie;

class StarCraftArchiveTest : public QObject {
    Q_OBJECT

private slots:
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
