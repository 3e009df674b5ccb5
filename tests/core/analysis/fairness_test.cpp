#include "core/analysis/checks/checks.h"
#include "core/analysis/fairness/fairness.h"
#include "tests/core/world/field.h"

using namespace sortie;
using namespace sortie::test;

class FairnessTest : public QObject {
    Q_OBJECT

    /// Two starts, west and east, each with a field of ore.
    static Scenario evenMap()
    {
        Scenario map = fieldWith("settings: {multiplayer: true}\nwaypoints: [{number: 0, at: [40, "
                                 "64]}, {number: 1, at: [87, 64]}]");
        layOverlay(map, u"GOLD01", {38, 70, 5, 5});
        layOverlay(map, u"GOLD01", {85, 70, 5, 5});
        return map;
    }

    static std::vector<StartFigures> figuresOf(const Scenario& map)
    {
        return surveyStarts(map, rulesFor(map));
    }

    static QByteArray findingsOf(const Scenario& map)
    {
        QByteArrayList found;
        for (const Problem& problem : checkScenario(map, *rulesFor(map))) {
            if (problem.rule.startsWith("start."))
                found << problem.rule + ' '
                             + QByteArray::number(std::get<WaypointId>(problem.subject).value);
        }
        return found.join(',');
    }

private slots:
    void mirroredStartsHaveTheSameFigures()
    {
        const Scenario map = evenMap();
        const std::vector<StartFigures> starts = figuresOf(map);
        for (const FairnessRow& row : fairnessTable(starts, *rulesFor(map)))
            QVERIFY2(row.spreadPercent.value_or(0) == 0, qPrintable(row.title));
        QVERIFY(starts[0].ore > 3000 && starts[0].gems == 0 && starts[0].canDeploy);
        QCOMPARE(findingsOf(map), "");
    }

    void theDrivingTimeIsWhatAHarvesterTakes()
    {
        Play play(fieldWith(
            "objects: [{type: HARV, house: Greece, at: [40, 64], facing: 64, order: guard}]"));
        const int surveyed = figuresOf(evenMap())[0].framesToStarts[1].value();
        QVERIFY(onField(play.until(surveyed * 9 / 10, "0 move 40,64 87,64"), "HARV")[0]->cell().x
                < 87);
        QCOMPARE(onField(play.until(surveyed * 12 / 10), "HARV")[0]->cell().x, 87);
    }

    void theWaysInAreTheGapsOfARiver()
    {
        Scenario map = evenMap();
        flood(map, {50, 32, 2, 24});
        flood(map, {50, 59, 2, 10});
        flood(map, {50, 71, 2, 25});
        const StartFigures west = figuresOf(map)[0];
        QCOMPARE(west.waysIn, 2);
        QCOMPARE(west.widthOfWays, 5);
        QVERIFY(west.framesToStarts[1] > figuresOf(evenMap())[0].framesToStarts[1]);
    }

    void aBadStartIsNamed()
    {
        const auto findingsAfter = [](const auto& change) {
            Scenario map = evenMap();
            change(map);
            return findingsOf(map);
        };
        QVERIFY(findingsAfter([](Scenario& map) {
                    flood(map, {86, 63, 3, 3});
                }).contains("start.in-water 1"));
        QVERIFY(findingsAfter([](Scenario& map) {
                    map.waypoints.edit({1}).cell.x = 99;
                }).contains("start.outside 1"));
        QCOMPARE(findingsAfter([](Scenario& map) {
                     layOverlay(map, u"GOLD01", {41, 66, 1, 1});
                 }),
                 "start.cannot-deploy 0");
        QCOMPARE(findingsAfter([](Scenario& map) {
                     flood(map, {63, 32, 2, 64});
                 }),
                 "start.cut-off 0,start.cut-off 1");
        QCOMPARE(findingsAfter([](Scenario& map) {
                     layOverlay(map, u"GEM01", {36, 52, 8, 8});
                 }),
                 "start.poor 1");
    }
};

SORTIE_SUITE(FairnessTest)
#include "fairness_test.moc"
