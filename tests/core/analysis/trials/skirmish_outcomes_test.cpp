#include "core/analysis/trials/statistics.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace sortie;

class SkirmishOutcomesTest : public QObject {
    Q_OBJECT

private slots:
    void startsAreAheadAsOftenAsInTheGame()
    {
        REQUIRE_SHARED_FILES();
        const auto maps = test::sharedTable("oracle/player/skirmish-outcomes.tsv");
        QCOMPARE(maps.size(), 6);
        for (const auto& map : maps) {
            const auto run = test::runSortie(
                QStringList{"trial", "--json",
                            test::sharedPath("oracle/player/outcomes/" + map["map"] + ".ini"),
                            "--computers", "--runs", map["seeds"], "--frames", map["frames"]}
                + map["options"].split(' '));
            const QJsonObject json = QJsonDocument::fromJson(run.out.toUtf8()).object();
            const int runs = map["seeds"].toInt();
            QCOMPARE(json["runs"].toInt(), runs);
            for (const int start : {0, 1}) {
                const int ours = json["starts"][start]["ahead"].toInt();
                const int games = map[start == 0 ? "west_ahead" : "east_ahead"].toInt();
                QVERIFY2(
                    trials::chanceOfDifference({ours, runs}, {games, runs}) >= 0.01,
                    qPrintable(QString("%1: %2, not %3").arg(map["map"]).arg(ours).arg(games)));
            }
            QCOMPARE(json["unfair"].toBool(), map["east_drawback"] == "half the ore");
        }
    }
};

SORTIE_SUITE(SkirmishOutcomesTest)
#include "skirmish_outcomes_test.moc"
