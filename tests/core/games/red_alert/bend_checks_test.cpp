#include "core/analysis/checks/checks.h"
#include "core/analysis/why/explainer.h"
#include "core/rules/vocabulary/event_words.h"
#include "tests/core/world/field.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

/// Trigger `line` has those cells, and Greece one unit of that type at 60,60.
Scenario lineScenario(CellRect cells, const QByteArray& type = "1TNK",
                      const QByteArray& others = {})
{
    QByteArray list;
    cells.forEachCell([&](Cell cell) {
        list += '[' + QByteArray::number(cell.x) + ", " + QByteArray::number(cell.y) + "],";
    });
    return fieldWith("objects: [{type: " + type
                     + ", house: Greece, at: [60, 60], facing: 64}]\n"
                       "triggers: [{name: line, kind: event, when: {entered-by: Greece},"
                       " do: [reveal-all], cells: ["
                     + list + "]}," + others + ']');
}

Problems skippedLinesOf(const Scenario& scenario)
{
    Problems found = checkScenario(scenario, *rulesFor(scenario));
    std::erase_if(found, [](const Problem& some) { return some.rule != "cells.skipped-on-bend"; });
    return found;
}

bool firesOnTheWayTo(const Scenario& scenario, Cell goal)
{
    Play play(scenario);
    play.until(300, QString("0 move 1TNK@60,60 %1,%2").arg(goal.x).arg(goal.y));
    return frameOfLine(play, "fire line") >= 0;
}

} // namespace

class BendChecksTest : public QObject {
    Q_OBJECT

private slots:
    void aThinLineIsCrossedUnnoticedUntilItIsThickened()
    {
        Scenario scenario = lineScenario({64, 50, 1, 20});
        QVERIFY(!firesOnTheWayTo(scenario, {65, 61}));
        const Problems found = skippedLinesOf(scenario);
        QCOMPARE(found.size(), 1);
        found[0].fix.value().apply(scenario);
        QCOMPARE(skippedLinesOf(scenario).size(), 0);
        for (int y = 55; y <= 65; ++y)
            QVERIFY(firesOnTheWayTo(scenario, {66, y}));
        const auto& cells = std::get<EventTrigger>(scenario.triggers.atPosition(0).body).cells;
        QVERIFY(cells.back() == Cell(64, 69) && cells.size() <= 40);
    }

    void whyNamesTheCrossingThatFiredNothing()
    {
        for (const EventCondition event :
             {EventCondition::EnteredBy, EventCondition::CrossesColumn}) {
            const auto whyAfter = [event](int frames, const char* house) {
                Scenario scenario = lineScenario({64, 50, 1, 20});
                const TriggerId line = scenario.triggers.atPosition(0).id;
                std::get<EventTrigger>(scenario.triggers.edit(line).body).events[0] = {
                    event, {rulesFor(scenario)->findHouse(QString(house))->id}};
                Play play(scenario);
                play.until(frames, "0 move 1TNK@60,60 65,61");
                return plainText(Explainer(play.session, play.trace).trigger(line));
            };
            QVERIFY(whyAfter(300, "Greece").contains("drove over cell 64,6"));
            QVERIFY(!whyAfter(10, "Greece").contains("bend"));
            QVERIFY(!whyAfter(300, "USSR").contains("bend"));
        }
    }

    void aThickLineAPatchAndALineForSoldiersAreLeftAlone()
    {
        QCOMPARE(skippedLinesOf(lineScenario({64, 50, 2, 20})).size(), 0);
        QCOMPARE(skippedLinesOf(lineScenario({64, 60, 1, 1})).size(), 0);
        QCOMPARE(skippedLinesOf(lineScenario({64, 50, 1, 20}, "E1")).size(), 0);
    }

    void oneCellThatClosesAGapIsALine()
    {
        Scenario scenario = lineScenario({64, 60, 1, 1});
        flood(scenario, {64, 32, 1, 28});
        flood(scenario, {64, 61, 1, 35});
        QCOMPARE(skippedLinesOf(scenario).size(), 1);
    }

    void theFixLeavesAnotherTriggersCell()
    {
        Scenario scenario = lineScenario({64, 50, 1, 20}, "1TNK",
                                         "{name: other, kind: event, when: {entered-by: USSR},"
                                         " do: [reveal-all], cells: [[65, 60]]}");
        skippedLinesOf(scenario).at(0).fix.value().apply(scenario);
        const auto& cells = std::get<EventTrigger>(scenario.triggers.atPosition(0).body).cells;
        QCOMPARE(std::ranges::count(cells, Cell{65, 60}), 0);
        QCOMPARE(skippedLinesOf(scenario).size(), 0);
    }
};

SORTIE_SUITE(BendChecksTest)
#include "bend_checks_test.moc"
