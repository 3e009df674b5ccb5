// Keeps the fuzz targets honest. What they find becomes a row here.

#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

using namespace sortie::test;

class FuzzTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void aTargetTellsGoodFromBad_data()
    {
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("isTaken");
        const auto row = [](const char* target, const char* name, const QByteArray& bytes,
                            bool isTaken) {
            QTest::addRow("%s: %s", target, name) << QByteArray(target) << bytes << isTaken;
        };
        const QByteArray story = contentsOf(sourcePath("resources/samples/story.sortie.yaml"));
        for (const char* target : {"yaml", "play"})
            row(target, "a sample", story, true);
        row("input", "a command", "0 deploy MCV@62,60\n", true);
        for (const char* target :
             {"ini", "yaml", "tmx", "chk", "text-triggers", "mix", "sprites", "input", "play"})
            row(target, "noise", "\x7f{(", false);
    }

    void aTargetTellsGoodFromBad()
    {
        QFETCH(QByteArray, target);
        QFETCH(QByteArray, bytes);
        QFETCH(bool, isTaken);
        QCOMPARE(fuzzTargets().at(target)(bytes), isTaken);
    }
};

SORTIE_SUITE(FuzzTargetsTest)
#include "fuzz_targets_test.moc"
