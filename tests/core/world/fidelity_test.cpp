#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>

using namespace sortie::test;

class FidelityTest : public QObject {
    Q_OBJECT

    static QString reportOn(const QString& names)
    {
        QProcess tool;
        tool.start(programPath("fidelity"), {sharedPath({}), "--only", names});
        return tool.waitForFinished(-1) && tool.exitCode() == 0 ? tool.readAll() : QString();
    }

    /// The percentage that follows that pattern, or -1.
    static double percentAfter(const QString& pattern, const QString& report)
    {
        const auto match = QRegularExpression(pattern + " +([0-9.]+)%").match(report);
        return match.hasMatch() ? match.captured(1).toDouble() : -1;
    }

private slots:
    void westwoodsMissionsPlayAsRecorded()
    {
        REQUIRE_SHARED_FILES();
        const QString report = reportOn("westwood/");
        QVERIFY2(percentAfter("fired", report) >= 96 && percentAfter("on time", report) >= 93
                     && percentAfter("strays", report) <= 10,
                 qPrintable(report));
    }

    void starCraftsFightsAndJourneysPlayAsRecorded()
    {
        REQUIRE_SHARED_FILES();
        const QString report = reportOn("starcraft/");
        QVERIFY2(percentAfter("\nall", report) >= 92, qPrintable(report));
        for (const char* family : {"acquire", "create", "duel", "group", "height", "lane", "route",
                                   "settings", "splash", "travel"})
            QVERIFY2(percentAfter('\n' + QString(family), report) >= 85, qPrintable(report));
    }

    void aFamilyWithAPlayerPlaysAsRecorded_data()
    {
        // Five points under what the game scores against itself.
        QTest::addColumn<double>("least");
        QTest::addColumn<double>("leastTight");
        QTest::newRow("battle") << 90.3 << 85.0;
        QTest::newRow("computer") << 84.7 << 75.0;
        QTest::newRow("difficulty") << 94.5 << 85.0;
        QTest::newRow("economy") << 95.0 << 85.0;
        QTest::newRow("mission") << 92.1 << 85.0;
        QTest::newRow("skirmish") << 87.4 << 75.0;
        QTest::newRow("special") << 95.0 << 85.0;
        QTest::newRow("travel") << 95.0 << 85.0;
    }

    void aFamilyWithAPlayerPlaysAsRecorded()
    {
        REQUIRE_SHARED_FILES();
        QFETCH(double, least);
        QFETCH(double, leastTight);
        const QString family = QTest::currentDataTag();
        const QString report = reportOn(family + '_');
        const QString row = '\n' + family + " +[0-9]+";
        QVERIFY2(percentAfter(row, report) >= least
                     && percentAfter(row + " +[0-9.]+%", report) >= leastTight,
                 qPrintable(report));
    }
};

SORTIE_SUITE(FidelityTest)
#include "fidelity_test.moc"
