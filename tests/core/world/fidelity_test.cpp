#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>

using namespace sortie::test;

class FidelityTest : public QObject {
    Q_OBJECT

private slots:
    void westwoodsMissionsPlayAsRecorded()
    {
        REQUIRE_SHARED_FILES();
        QProcess tool;
        tool.start(programPath("fidelity"), {sharedPath({}), "--only", "westwood/"});
        QVERIFY(tool.waitForFinished(-1));
        const QString report = tool.readAll();
        QCOMPARE(tool.exitCode(), 0);
        const auto percent = [&](const QString& figure) {
            return QRegularExpression(figure + " +([0-9.]+)%").match(report).captured(1).toDouble();
        };
        QVERIFY2(percent("fired") >= 96 && percent("on time") >= 93 && percent("strays") <= 10,
                 qPrintable(report));
    }
};

SORTIE_SUITE(FidelityTest)
#include "fidelity_test.moc"
