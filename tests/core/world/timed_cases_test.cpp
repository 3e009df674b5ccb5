// The recorded cases whose frames depend on movement, combat or chance.

#include "core/play/script_player.h"
#include "core/play/script_text.h"
#include "core/play/trace_text.h"
#include "core/project/project.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

struct TimedLine {
    int frame = 0;
    QString text;
};

QList<TimedLine> timedLinesOf(const QString& trace)
{
    static const QStringList kinds{"fire", "global", "win", "lose"};
    QList<TimedLine> lines;
    for (const QString& line : trace.split('\n', Qt::SkipEmptyParts)) {
        const QStringList fields = line.split('\t');
        if (kinds.contains(fields[1]))
            lines.append({fields[0].toInt(), fields.mid(1).join(' ')});
    }
    return lines;
}

} // namespace

class TimedCasesTest : public QObject {
    Q_OBJECT

private slots:
    void firesTheGamesActionsOnTime_data()
    {
        REQUIRE_SHARED_FILES();
        QTest::addColumn<QString>("path");
        for (const auto& row : sharedTable("oracle/index.tsv")) {
            if (row["file"] == "-" && row["class"] == "timed")
                QTest::newRow(qPrintable(row["name"])) << sharedPath("oracle/" + row["name"]);
        }
    }

    void firesTheGamesActionsOnTime()
    {
        QFETCH(QString, path);
        const auto project = openProject(path + ".ini");
        QVERIFY_OK(project);
        const auto script =
            readScript(contentsOf(path + ".input"), project->scenario, *project->rules);
        QVERIFY_OK(script);
        Session session(project->scenario, project->rules);
        Trace trace;
        playScript(session, *script, 9'000, &trace);

        const auto played = timedLinesOf(traceLines(trace, project->scenario, *project->rules));
        const auto recorded = timedLinesOf(contentsOf(path + ".trace"));
        for (qsizetype position = 0; position < std::max(played.size(), recorded.size());
             ++position) {
            const auto [frame, text] = played.value(position);
            const TimedLine wanted = recorded.value(position);
            QCOMPARE(text, wanted.text);
            QVERIFY2(std::abs(frame - wanted.frame) <= std::max(30, wanted.frame / 10),
                     qPrintable(QString("%1 on frame %2, in the game on %3")
                                    .arg(text)
                                    .arg(frame)
                                    .arg(wanted.frame)));
        }
    }
};

SORTIE_SUITE(TimedCasesTest)
#include "timed_cases_test.moc"
