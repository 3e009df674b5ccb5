// `sortie render`.

#include "core/project/files.h"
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

    void aFullDiskLeavesTheOldPicture()
    {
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

private:
    QTemporaryDir m_folder;
    QString m_map = m_folder.filePath("map.sortie.yaml");
    Project m_project = newProject(blankScenario(Game::RedAlert, 50, 40));
};

SORTIE_SUITE(RenderCommandTest)
#include "render_command_test.moc"
