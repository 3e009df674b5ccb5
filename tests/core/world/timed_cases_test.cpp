#include "core/play/session.h"
#include "core/project/project.h"
#include "tests/support/suite.h"

using namespace sortie;

class TimedCasesTest : public QObject {
    Q_OBJECT

private slots:
    void aMissionRuns()
    {
        REQUIRE_SHARED_FILES();
        const auto project =
            openProject(test::sharedFiles("corpus/red-alert/missions/westwood").first());
        QVERIFY_OK(project);
        Session session(project->scenario, project->rules);
        for (int frame = 0; frame < 900; ++frame)
            session.step();
        QVERIFY(session.frame() > 0);
    }
};

SORTIE_SUITE(TimedCasesTest)
#include "timed_cases_test.moc"
