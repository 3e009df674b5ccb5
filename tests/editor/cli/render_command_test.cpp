// `sortie render`.

#include "core/project/files.h"
#include "editor/render/picture_limit.h"
#include "editor/render/renderer.h"
#include "tests/support/full_disk.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class RenderCommandTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY_OK(saveProject(m_project, m_map)); }

    void theFileHoldsTheRenderersPicture()
    {
        const Floor& floor = m_project.scenario.firstFloor();
        const QImage expected = Renderer(m_project).image(floor.id, floor.bounds, 24);
        for (const char* name : {"map.bmp", "map.ppm", "map.png"}) {
            const QString path = m_folder.filePath(name);
            QCOMPARE(runSortie({"render", m_map, path}).status, 0);
            QCOMPARE(QImage(path).convertToFormat(expected.format()), expected);
        }
    }

    void bandsJoinWithoutASeam_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QStringList>("options");
        QTest::newRow("Red Alert") << "old-bridge" << QStringList{"--scale=25", "--marks"};
        QTest::newRow("StarCraft") << "canyon-defence" << QStringList{"--scale=17"};
        QTest::newRow("own game") << "story" << QStringList{"--scale=64"};
    }

    void bandsJoinWithoutASeam()
    {
        QFETCH(QString, sample);
        QFETCH(QStringList, options);
        const auto pictureIn = [&](const char* name) {
            const QString map = sourcePath("resources/samples/" + sample + ".sortie.yaml");
            runSortie(QStringList{"render", map, m_folder.filePath(name)} + options);
            return QImage(m_folder.filePath(name)).convertToFormat(QImage::Format_RGB32);
        };
        const QImage whole = pictureIn("whole.png");
        QVERIFY(!whole.isNull());
        QCOMPARE(pictureIn("bands.bmp"), whole);
    }

    void aFullDiskLeavesTheOldPicture()
    {
        REQUIRE_UNIX("a limit on the size of files");
        const QString path = m_folder.filePath("old.bmp");
        QVERIFY_OK(writeFile(path, "old"));
        const FullDisk full;
        // The large picture fails while it is written, and the small one at its end.
        for (const char* scale : {"24", "1"}) {
            const ProgramRun run = runSortie({"render", m_map, path, "--scale", scale});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains(qt_error_string(EFBIG)), qPrintable(run.err));
            QCOMPARE(contentsOf(path), "old");
        }
    }

    void aPictureTooLargeIsRefusedWithTheScaleThatFits()
    {
        const Project wide = newProject(blankScenario(ownGameRuleset(), 200, 100));
        const QString map = m_folder.filePath("wide.sortie.yaml");
        const QString path = m_folder.filePath("wide.png");
        QVERIFY_OK(saveProject(wide, map));
        const ProgramRun run = runSortie({"render", map, path, "--scale", "116"});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains("16384") && run.err.contains("fits is 115"), qPrintable(run.err));
        QVERIFY(!QFile::exists(path));
        const Floor& floor = wide.scenario.firstFloor();
        QVERIFY(Renderer(wide).image(floor.id, floor.rect(), 116).isNull());
        QVERIFY(checkPictureSize({0, 0, 1024, 1024}, 16)
                && !checkPictureSize({0, 0, 1024, 1024}, 17));
        QVERIFY(!checkPictureSize({0, 0, 1024, 1}, 32));
    }

private:
    QTemporaryDir m_folder;
    QString m_map = m_folder.filePath("map.sortie.yaml");
    Project m_project = newProject(blankScenario(redAlertRuleset(), 50, 40));
};

SORTIE_SUITE(RenderCommandTest)
#include "render_command_test.moc"
