// `sortie play` and `sortie why`.

#include "core/project/files.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class PlayCommandTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY_OK(
            writeFile(m_mission, missionText("[Trigs]\n"
                                             "tick=0,1,0,0,13,-1,1,0,-1,0,28,-1,-1,2,0,-1,-1,0\n"
                                             "win=0,1,0,0,27,-1,3,0,-1,0,1,-1,-1,1,0,-1,-1,0\n")));
    }

    void playsTheFramesAskedFor()
    {
        QCOMPARE(runSortie({"play", m_mission, "--frames", "90"}).out, "");
        const ProgramRun run =
            runSortie({"play", m_mission, "--frames", "91", "--difficulty", "hard"});
        QCOMPARE(run.out, "90\tfire\ttick\t1\t28\tok\n90\tglobal\t2\tset\n");
        QCOMPARE(run.status, 0);
    }

    void aScriptReadsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = "# A late win\r\n\r\n12000\tGLOBAL  3 Set ";
        QTest::newRow("plain") << QByteArray("12000 global 3 set\n");
        QTest::newRow("comment") << QByteArray("12000 global 3 set # at last\n");
        QTest::newRow("windows") << "\xEF\xBB\xBF" + text.toUtf8();
        QTest::newRow("utf-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(text));
    }

    void aScriptReadsTheSameHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY_OK(writeFile(m_script, bytes));
        QVERIFY(runSortie({"play", m_mission, "--input", m_script}).out.endsWith("\n12027\twin\n"));
    }

    void aMistakeIsNamed_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("message");
        const QStringList input{"--input", m_script};
        QTest::newRow("command") << input << QByteArray("0 end\n5 mvoe 1 2")
                                 << "run.input:2: “mvoe”";
        QTest::newRow("field") << input << QByteArray("0 credits Atlantis 5") << "“Atlantis”";
        QTest::newRow("count") << input << QByteArray("0 move 5160") << "move OBJECT CELL";
        QTest::newRow("frame") << input << QByteArray("soon end") << "frame number";
        QTest::newRow("frames") << QStringList{"--frames", "-1"} << QByteArray() << "--frames";
        QTest::newRow("speed") << QStringList{"--speed", "warp"} << QByteArray() << "fastest";
    }

    void aMistakeIsNamed()
    {
        QFETCH(QStringList, options);
        QFETCH(QByteArray, script);
        QFETCH(QString, message);
        QVERIFY_OK(writeFile(m_script, script));
        const ProgramRun run = runSortie(QStringList{"play", m_mission} + options);
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
    }

    void aRefusedCommandAndAnEndlessWaitAreTold()
    {
        QVERIFY_OK(writeFile(m_script, "3 destroy 50,50\n4 wait-until fired win\n"));
        const ProgramRun run =
            runSortie({"play", m_mission, "--input", m_script, "--frames", "50"});
        QCOMPARE(run.err.count("That object is not there"), 1);
        QVERIFY(run.err.contains("still waiting at “wait-until fired win”"));
    }

    void whyAnswersForATriggerAGlobalAndTheOutcome()
    {
        QVERIFY(runSortie({"why", m_mission, "TICK", "--frames", "45"}).out.contains("3 s to go"));
        QVERIFY(runSortie({"why", m_mission, "global:2"}).out.contains("at 0:06 by tick"));
        QVERIFY(runSortie({"why", m_mission, "outcome"}).out.contains("Nothing sets global 3"));
        QCOMPARE(runSortie({"why", m_mission, "tock"}).status, 2);
    }

private:
    QTemporaryDir m_folder;
    QString m_mission = m_folder.filePath("mission.ini");
    QString m_script = m_folder.filePath("run.input");
};

SORTIE_SUITE(PlayCommandTest)
#include "play_command_test.moc"
