// Play mode against the traces of the game's own engine.

#include "core/project/script_file.h"
#include "tests/core/play/plays.h"
#include "tests/support/suite.h"

#include <future>

using namespace sortie;
using namespace sortie::test;

namespace {

constexpr int oracleFrames = 9'000;

// The others turn on chance, as they would under a ninth seed of the game: see docs/fidelity.md.
constexpr int leastPercentUnderOneSeed = 98;
constexpr int leastPercentUnderMostSeeds = 99;

QStringList comparedLinesOf(const QString& trace, int beforeFrame)
{
    static const QStringList kinds{"fire", "global", "win", "lose"};
    QStringList lines;
    for (const QString& line : trace.split('\n', Qt::SkipEmptyParts)) {
        const QStringList fields = line.split('\t');
        if (fields[0].toInt() < beforeFrame && kinds.contains(fields[1]))
            lines.append(fields.join(' '));
    }
    return lines;
}

/// Empty when the compared lines are the game's.
QString departureFromOracle(const QHash<QString, QString>& row, const Project& project,
                            const Trace& trace)
{
    const int exactBefore = row["exact_before_frame"].toInt();
    const QByteArray recorded = contentsOf(sharedPath("oracle/" + row["name"] + ".trace"));
    const QStringList wanted = comparedLinesOf(project.scenario.shown({recorded}), exactBefore);
    const QStringList played =
        comparedLinesOf(traceLines(trace, project.scenario, *project.rules), exactBefore);
    if (wanted.size() != row["exact_lines"].toInt())
        return "The index counts other lines";
    if (played == wanted)
        return {};
    const auto position = std::ranges::mismatch(played, wanted).in1 - played.begin();
    return QString("Line %1 is '%2', and in the game '%3'")
        .arg(QString::number(position + 1), played.value(position), wanted.value(position));
}

Trace traceOfRun(const Project& project, int frames, const Script& script = {},
                 std::uint64_t seed = 1)
{
    Session session(project.scenario, project.rules, {.seed = seed});
    Trace trace;
    playScript(session, script, frames, &trace);
    return trace;
}

/// Rules by which nothing moves or fights, so that only the triggers act.
SharedRules motionless(Rules rules)
{
    for (ObjectType& type : rules.types) {
        type.primary.reset();
        type.secondary.reset();
        type.speed = 0;
    }
    return std::make_shared<Rules>(std::move(rules));
}

} // namespace

class OracleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_SHARED_FILES();
        for (const auto& row : sharedTable("oracle/index.tsv"))
            m_rows.insert(row["file"] == "-" ? row["name"] : row["file"], row);
    }

    void exactCase_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto& row : std::as_const(m_rows)) {
            if (row["file"] == "-" && row["class"] == "exact")
                QTest::newRow(qPrintable(row["name"])) << row["name"];
        }
    }

    void exactCase()
    {
        QFETCH(QString, name);
        const auto row = m_rows[name];
        const QString path = sharedPath("oracle/" + row["name"]);
        const auto project = openProject(path + ".ini");
        QVERIFY_OK(project);
        const auto script = readScriptFile(path + ".input", *project);
        QVERIFY_OK(script);
        QCOMPARE(departureFromOracle(row, *project,
                                     traceOfRun(*project, row["frames_run"].toInt(), *script)),
                 "");
    }

    void everyMissionsLogicIsExact()
    {
        QStringList departures;
        for (const auto& row : std::as_const(m_rows)) {
            if (row["file"] == "-")
                continue;
            auto project = openProject(sharedPath("corpus/red-alert/" + row["file"]));
            QVERIFY_OK(project);
            project->rules = motionless(*project->rules);
            const Trace trace = traceOfRun(*project, row["exact_before_frame"].toInt());
            if (const QString departure = departureFromOracle(row, *project, trace);
                !departure.isEmpty())
                departures.append(row["file"] + ": " + departure);
        }
        QVERIFY2(departures.isEmpty(), qPrintable(departures.join('\n')));
    }

    void missionsRepeatAndMostMatchTheirExactPart()
    {
        const QDir corpus(sharedPath("corpus/red-alert"));
        int traced = 0;
        int matchingAtOnce = 0;
        int matching = 0;
        for (const QString& path : sharedFiles("corpus/red-alert/missions")) {
            const auto project = openProject(path);
            QVERIFY_OK(project);
            auto again =
                std::async(std::launch::async, [&] { return traceOfRun(*project, oracleFrames); });
            const Trace trace = traceOfRun(*project, oracleFrames);
            QVERIFY2(trace == again.get(), qPrintable(path));

            // A mission that crashes the game has no trace.
            const auto row = m_rows.value(corpus.relativeFilePath(path));
            if (row.isEmpty())
                continue;
            ++traced;
            // The game's eight seeds can agree by luck, so most of three of ours decide.
            const auto departureUnder = [&](std::uint64_t seed) {
                return departureFromOracle(
                    row, *project,
                    traceOfRun(*project, row["exact_before_frame"].toInt(), {}, seed));
            };
            QStringList departures{departureFromOracle(row, *project, trace), departureUnder(2)};
            matchingAtOnce += departures.first().isEmpty() ? 1 : 0;
            if (departures.count(QString()) == 1)
                departures << departureUnder(3);
            if (departures.removeAll(QString()) >= 2)
                ++matching;
            else
                qInfo("%s: %s", qPrintable(row["file"]), qPrintable(departures.first()));
        }
        qInfo("Of %d missions, %d match their exact part under seed 1, and %d under most seeds",
              traced, matchingAtOnce, matching);
        QVERIFY(matchingAtOnce * 100 >= traced * leastPercentUnderOneSeed);
        QVERIFY(matching * 100 >= traced * leastPercentUnderMostSeeds);
    }

    void whatStopsTheGameIsNamedAndSurvived_data()
    {
        QTest::addColumn<QString>("remark");
        QTest::newRow("crash_first_trigger_destroys_later") << "would crash here: trigger";
        QTest::newRow("hang_persistent_forces_finished") << "would hang here: trigger";
    }

    void whatStopsTheGameIsNamedAndSurvived()
    {
        QFETCH(QString, remark);
        const QString path = sharedPath(QString("oracle/port-only/") + QTest::currentDataTag());
        const auto project = openProject(path + ".ini");
        QVERIFY_OK(project);
        Play play(project->scenario);
        const QString script = contentsOf(path + ".input");
        QCOMPARE(play.until(oracleFrames, script).session.frame(),
                 readScript(script, project->scenario, *project->rules)->back().frame);
        QVERIFY2(play.remarks().contains(remark), qPrintable(play.remarks()));
    }

private:
    QMap<QString, QHash<QString, QString>> m_rows;
};

SORTIE_SUITE(OracleTest)
#include "oracle_test.moc"
