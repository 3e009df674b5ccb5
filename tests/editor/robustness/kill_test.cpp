// Kills an editor in another process while it edits and saves. SORTIE_KILLS says how often.

#include "core/project/files.h"
#include "editor/app/files/opening.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QDateTime>
#include <QProcess>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdio>

using namespace sortie;
using namespace sortie::test;

namespace {

/// What the victim does besides editing.
enum class Habit : std::uint8_t { SavesNonstop, AutosavesNonstop, NeverSaves };

constexpr int longestLossInMilliseconds = 30'000;

/// The sample as it is after the edit that was made at that time. The time is in two distant parts
/// of the file, so that a mixture of two versions would show.
Scenario versionOf(Scenario scenario, qint64 time)
{
    scenario.name =
        scenario.objects.edit(scenario.objects.atPosition(scenario.objects.size() - 1).id).name = {
            QByteArray::number(time)};
    return scenario;
}

qint64 timeOf(const Scenario& scenario)
{
    return scenario.name.bytes.toLongLong();
}

/// Prints "edited TIME" and "saved TIME" as it goes.
[[noreturn]] void editUntilKilled(const QString& path, Habit habit)
{
    qputenv("SORTIE_HOME", qgetenv("SORTIE_VICTIM_DATA"));
    EditorFixture editor;
    Document& document = editor.open(path);
    if (habit == Habit::AutosavesNonstop)
        document.findChild<QTimer*>("autosave-delay")->setInterval(0);
    const auto tell = [&](const char* what) {
        std::printf("%s %lld\n", what, timeOf(document.scenario()));
        (void)std::fflush(stdout);
    };
    while (QFile::exists(path)) { // The folder goes with the test.
        document.edit("Edit", [](Scenario& scenario) {
            scenario = versionOf(scenario, QDateTime::currentMSecsSinceEpoch());
        });
        tell("edited");
        if (habit == Habit::SavesNonstop) {
            editor.trigger("file.save");
            tell("saved");
        } else {
            QTest::qWait(habit == Habit::NeverSaves ? 250 : 1);
            editor.waitForJobs();
        }
    }
    std::_Exit(1);
}

qint64 lastTime(const QByteArray& log, const QByteArray& word)
{
    const qsizetype start = log.lastIndexOf(word + ' ');
    return start < 0 ? 0 : log.mid(start + word.size()).split('\n').first().trimmed().toLongLong();
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

    int m_recoveries = 0;
    qint64 m_worstLoss = 0;

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet("SORTIE_VICTIM_FILE"))
            editUntilKilled(
                qEnvironmentVariable("SORTIE_VICTIM_FILE"),
                static_cast<Habit>(qEnvironmentVariableIntValue("SORTIE_VICTIM_HABIT")));
    }

    void theFileIsWholeAndRecentWorkIsRecovered_data()
    {
        QTest::addColumn<int>("habit");
        QTest::addColumn<int>("milliseconds");
        QRandomGenerator random(1);
        for (int kill = 1; kill <= qEnvironmentVariable("SORTIE_KILLS", "4").toInt(); ++kill) {
            // Every tenth waits through the real delay of the autosave.
            const Habit habit = kill % 10 == 0 ? Habit::NeverSaves : static_cast<Habit>(kill % 2);
            QTest::addRow("%d", kill) << static_cast<int>(habit)
                                      << (habit == Habit::NeverSaves ? 5000 + random.bounded(35'000)
                                                                     : random.bounded(700));
        }
    }

    void theFileIsWholeAndRecentWorkIsRecovered()
    {
        QFETCH(int, habit);
        QFETCH(int, milliseconds);
        const QTemporaryDir folder;
        const QString path = folder.filePath("victim.sortie.yaml");
        QVERIFY_OK(writeFile(path, contentsOf(samplePath("crossroads"))));
        const Scenario original = openProject(path)->scenario;

        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SORTIE_VICTIM_FILE", path);
        environment.insert("SORTIE_VICTIM_HABIT", QString::number(habit));
        environment.insert("SORTIE_VICTIM_DATA", qEnvironmentVariable("SORTIE_HOME"));
        for (const char* temporary : {"TMPDIR", "TMP"})
            environment.insert(temporary, folder.path());
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"kill_test"});
        QByteArray log;
        while (!log.contains("edited") && victim.waitForReadyRead(-1))
            log += victim.readAll();
        QVERIFY2(!victim.waitForFinished(milliseconds) && log.contains("edited"), log);
        victim.kill();
        victim.waitForFinished(-1);
        log += victim.readAll();

        EditorFixture editor;
        const Scenario saved = editor.open(path).scenario();
        QVERIFY(saved == original || saved == versionOf(original, timeOf(saved)));
        QVERIFY(timeOf(saved) >= lastTime(log, "saved"));
        if (editor.notices().contains("ended before")) {
            editor.click(editor.find<QPushButton>("Recover"));
            editor.waitForJobs();
            QVERIFY2(editor.document().isModified(), qPrintable(editor.notices()));
            QVERIFY(editor.scenario() == versionOf(original, timeOf(editor.scenario())));
            ++m_recoveries;
        }
        const qint64 started =
            lastTime(log.left(log.indexOf('\n', log.indexOf("edited"))), "edited");
        const qint64 loss = lastTime(log, "edited") - std::max(started, timeOf(editor.scenario()));
        QVERIFY(loss <= longestLossInMilliseconds);
        m_worstLoss = std::max(m_worstLoss, loss);
    }

    void cleanupTestCase() const
    {
        qInfo("Recovered %d times; the worst loss was %lld ms of work", m_recoveries, m_worstLoss);
    }
};

SORTIE_SUITE(KillTest)
#include "kill_test.moc"
