#include "core/model/area.h"
#include "core/triggers/context.h"
#include "core/triggers/region/region_schedule.h"
#include "core/triggers/story/story.h"
#include "core/world/compass.h"
#include "tests/support/own_game.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

constexpr auto yardRegions = R"(
regions:
  - {name: yard, box: [4, 0, 8, 4]}
  - {name: field, box: [16, 4, 22, 10]}
)";

QByteArray withYard(const QByteArray& triggers, const QByteArray& rest = {})
{
    return yardRegions + ("triggers:" + triggers + '\n' + rest);
}

} // namespace

class RegionTriggerTest : public QObject {
    Q_OBJECT

private slots:
    void rectangleHoldsItsLeftAndTopEdgesOnly()
    {
        const Box box = boxAround({280, 380}, 100, 100);
        QCOMPARE(box, (Box{180, 280, 380, 480}));
        QVERIFY(areaContains(box, {180, 280}));
        QVERIFY(areaContains(box, {379, 479}));
        for (const Point outside :
             {Point{179, 300}, Point{200, 279}, Point{380, 300}, Point{200, 480}})
            QVERIFY(!areaContains(box, outside));
    }

    void areasAreAlsoCirclesAndPaintedCells()
    {
        QVERIFY(areaContains(Circle{{100, 100}, 50}, {130, 140}));
        QVERIFY(!areaContains(Circle{{100, 100}, 50}, {131, 140}));
        const PaintedCells painted{{{1, 1}, {3, 1}}};
        QVERIFY(areaContains(painted, cornerOf({3, 1})));
        QVERIFY(!areaContains(painted, centreOf({2, 1})));
    }

    void stagesRunAtTheirOwnMoments()
    {
        OwnPlay play(withYard(R"(
  - {name: t, kind: region, when: {inside: {region: yard}}, on-init: [{say: init}],
     do: [{say: enter}, {pause: 1s}, {say: end}], on-leave: [{say: leave}], on-clean-up: [{say: clean}]})"));
        QCOMPARE(play.said(), "init");
        play.walk(4, 1);
        QCOMPARE(play.said(), "init enter");
        play.run(15);
        QCOMPARE(play.said(), "init enter end clean");
        play.walk(1, 1);
        QCOMPARE(play.said(), "init enter end clean leave");
    }

    void managerAddsRemovesByNameAndClears()
    {
        const Scenario scenario = ownGame(withYard(R"(
  - {name: a, kind: region, when: {inside: {region: yard}}}
  - {name: b, kind: region, when: {inside: {region: yard}}, dormant: true, on-init: [{say: added}]})"));
        PlayState state = OwnPlay(scenario).session.state();
        TriggerContext context(state, nullptr);
        RegionManager& manager = state.regions().manager();
        QVERIFY(manager.find({0}) && !manager.find({1}));
        manager.add(context, {1});
        QCOMPARE(state.mission().messages.value(0).text, "added");
        manager.remove(state, {"a"});
        QVERIFY(!manager.find({0}) && manager.find({1}));
        manager.clear();
        manager.test(context);
        QVERIFY(manager.watches().empty());
    }

    void nothingIsTestedWithoutASubject()
    {
        Scenario scenario =
            ownGame("regions: [{name: all, box: [0, 0, 24, 12]}]\n"
                    "triggers: [{name: t, kind: region, when: {inside: {region: all}}}]");
        scenario.definitions.hero.object.reset();
        OwnPlay play(scenario);
        play.run(5);
        QCOMPARE(play.fired(), "");
    }

    void subjectIsTheHeroOrAHouseATypeOrATeam()
    {
        OwnPlay play(withYard(R"(
  - {name: hero, kind: region, when: {inside: {region: field}}}
  - {name: house, kind: region, when: {inside: {region: field, who: {house: Green}}}}
  - {name: other-house, kind: region, when: {inside: {region: field, who: {house: Red}}}}
  - {name: type, kind: region, when: {inside: {region: field, who: {type: elder}}}}
  - {name: team, kind: region, when: {inside: {region: field, who: {team: kids}}}}
  - {name: send, kind: region, when: {time-is-up: 1s}, do: [{reinforce: kids}]})",
                              R"(
waypoints: [{name: w, at: [18, 8]}]
teams: [{name: kids, house: Green, members: [child], script: [{move: w}]}])"),
                     "{type: elder, house: Green, at: [17, 5]}");
        play.run(600);
        QCOMPARE(play.fired(), "house type send team");
    }

    void onceLeavesTheManagerAndOverlappingOnesFireInOrder()
    {
        OwnPlay play(withYard(R"(
  - {name: a, kind: region, when: {inside: {region: yard}}}
  - {name: b, kind: region, when: {inside: {region: yard}}, do: [{remove-trigger: a}, {remove-trigger: c}]}
  - {name: c, kind: region, when: {inside: {region: yard}}}
  - {name: d, kind: region, when: {inside: {region: yard}}})"));
        play.walk(5, 1);
        QCOMPARE(play.fired(), "a b d");
        QCOMPARE(play.session.mission().firingsOf({0}).firstFrame,
                 play.session.mission().firingsOf({3}).firstFrame);
        QVERIFY(play.session.state().regions().manager().watches().empty());
        play.walk(1, 1);
        play.walk(5, 1);
        QCOMPARE(play.fired(), "a b d");
    }

    void repeatingFiresOnEachEntry()
    {
        OwnPlay play(
            withYard(" [{name: t, kind: region, repeat: always, when: {inside: {region: yard}}}]"));
        play.walk(7, 1);
        play.run(30);
        QCOMPARE(play.fired(), "t");
        play.walk(8, 1);
        play.walk(7, 1);
        QCOMPARE(play.fired(), "t t");
    }

    void dialogueHoldsOrdersAndRewinds()
    {
        const Scenario scenario = ownGame(withYard(R"(
  - {name: t, kind: region, when: {inside: {region: yard}}, do: [{start-dialogue: d}], on-clean-up: [{say: over}]})",
                                                   R"(
dialogues:
  - name: d
    lines:
      - {text: skipped, if: [{compare: {variable: n, amount: 1}}]}
      - text: ask
        choices:
          - {text: hidden, if: [{compare: {variable: gold, amount: 1}}]}
          - {text: five, do: [{change: {variable: n, amount: 5}}], go-to: last}
      - {text: jumped over}
      - {label: last, text: bye})"));
        OwnPlay play(scenario);
        play.walk(7, 1);
        const auto prompt = [&] { return play.session.state().story().prompt(); };
        QCOMPARE(prompt()->line->text.bytes, "ask");
        QCOMPARE(prompt()->optionCount(), 1);
        QVERIFY(!play.send("walk 1,1") && !play.send("continue") && !play.send("choose 2"));
        const Session snapshot = play.session;
        QVERIFY(play.send("choose 1"));
        QCOMPARE(play.value("n"), 5);
        QCOMPARE(prompt()->line->text.bytes, "bye");
        QCOMPARE(snapshot.state().story().prompt()->line->text.bytes, "ask");
        QCOMPARE(play.said(), "");
        QVERIFY(play.send("continue"));
        play.run(1);
        QCOMPARE(play.said(), "over");
        QVERIFY(play.send("walk 1,1"));
    }

    void fixedMovingAndRangeForms()
    {
        OwnPlay play(withYard(R"(
  - {name: cell, kind: region, when: {reaches: {cell: [3, 1]}}}
  - {name: near, kind: region, when: {within: {of: pip, cells: 1}}}
  - {name: apart, kind: region, when: {apart: {from: pip, cells: 5}}}
  - {name: moving, kind: region, when: {inside-moving: {region: yard, follows: pip}}})"),
                     "{type: tank, name: pip, house: Blue, at: [20, 9]}");
        play.walk(7, 1);
        QCOMPARE(play.fired(), "cell");
        QVERIFY(play.send("move 20,9 14,1"));
        play.run(300);
        play.walk(12, 1);
        QCOMPARE(play.fired(), "cell moving");
        play.walk(13, 1);
        QCOMPARE(play.fired(), "cell moving near");
        play.walk(7, 1);
        QCOMPARE(play.fired(), "cell moving near apart");
    }

    void noisesReachListenersWithinTheirRadius()
    {
        OwnPlay play(withYard(R"(
  - {name: steps, kind: region, when: {hears: {listener: ear, noise: movement}}}
  - {name: made, kind: region, when: {hears: {listener: ear, noise: made}}}
  - {name: shot, kind: region, when: {hears: {listener: ear, noise: shot, who: anyone}}}
  - {name: blast, kind: region, when: {hears: {listener: ear, noise: explosion, who: anyone}}}
  - {name: whisper, kind: region, when: {reaches: {cell: [2, 1]}}, do: [{make-noise: {cells: 5}}]}
  - {name: shout, kind: region, when: {reaches: {cell: [4, 1]}}, do: [{make-noise: {cells: 7}}]})"),
                     "{type: elder, name: ear, house: Blue, at: [10, 1]}, {type: soldier, house: "
                     "Blue, at: [12, 4]},"
                     "{type: house, house: Blue, at: [14, 1]}");
        play.walk(7, 1);
        QCOMPARE(play.fired(), "whisper shout made");
        play.walk(8, 1);
        QCOMPARE(play.fired(), "whisper shout made steps");
        QVERIFY(play.send("destroy 14,1"));
        play.run(20);
        QVERIFY(play.fired().endsWith("steps blast"));
        QVERIFY(play.send("spawn Red elder 13,5"));
        play.run(90);
        QVERIFY2(play.fired().endsWith("blast shot"), qPrintable(play.fired()));
    }

    void countdownEndsOnceOrPeriodically()
    {
        OwnPlay play(withYard(R"(
  - {name: once, kind: region, when: {time-is-up: 3s}}
  - {name: tick, kind: region, repeat: always, when: {time-is-up: 2s}})"));
        play.run(91);
        QCOMPARE(play.fired(), "tick once tick tick");
        QCOMPARE(play.session.mission().firingsOf({0}).firstFrame, 45);
    }

    void unitsAreCreatedMovedAndSentToAttack()
    {
        OwnPlay play(withYard(R"(
  - {name: go, kind: region, when: {time-is-up: 0s}, do: [
      {create-units: {count: 1, type: child, house: Blue, region: yard}},
      {move-units: {who: {type: child}, from: yard, to: field}},
      {create-units: {count: 3, type: tank, house: Blue, region: yard}}]}
  - {name: moved, kind: region, when: {inside: {region: field, who: {type: child}}},
     do: [{attack-region: {who: {type: tank}, from: yard, to: field}}]}
  - {name: razed, kind: region, when: {no-enemy-buildings: {region: field, house: Blue}}, do: [{blow-up: yard}]}
  - {name: peace, kind: region, when: {no-enemies: Blue}})"),
                     "{type: house, house: Red, at: [20, 8]}, {type: house, house: Red, at: [4, "
                     "0], order: sleep}");
        play.run(1);
        QCOMPARE(play.session.world().entities.size(), 7);
        play.run(2000);
        QCOMPARE(play.fired(), "go moved razed peace");
    }

    void unitsFleeChaseAndDefend()
    {
        OwnPlay play(withYard(R"(
  - {name: go, kind: region, when: {time-is-up: 0s}, do: [{flee: {who: shy}}, {chase: {who: keen}},
      {defend: {who: guard, region: field}}]})"),
                     "{type: villager, name: shy, house: Blue, at: [3, 3]}, {type: child, name: "
                     "keen, house: Blue, at: [12, 1]},"
                     "{type: guard, name: guard, house: Blue, at: [17, 5]}");
        play.run(300);
        QVERIFY(!isWithin(play.entity("shy").centre(), play.hero().centre(), 4 * cellSpan));
        QCOMPARE(stepsBetween(play.entity("keen").cell(), play.hero().cell()), 1);
        QVERIFY(play.send("spawn Red elder 21,9"));
        play.run(30);
        QVERIFY(stepsBetween(play.entity("guard").cell(), {17, 5}) > 1);
        play.run(400);
        QVERIFY(stepsBetween(play.entity("guard").cell(), {17, 5}) <= 1);
    }

    void triggersThatSetEachOtherOffWithoutEndAreStopped()
    {
        OwnPlay play(withYard(R"(
  - {name: t, kind: region, when: {inside: {region: yard}}, on-init: [{remove-trigger: t}, {add-trigger: t}]})"));
        play.run(2);
        QVERIFY(play.session.mission().remarks.join(' ').contains("without end"));
    }

    void allFourKindsShareVariablesInOneOrder()
    {
        OwnPlay play(R"(
triggers:
  - {name: tile, kind: tile, type: custom, places: [{at: [2, 1]}], if: [{compare: {variable: n, amount: 3}}], do: [win-game]}
  - {name: region, kind: region, when: {compare: {variable: n, amount: 2}}, do: [{change: {variable: n, amount: 3}}]}
  - {name: scan, kind: scan, owners: [Blue], if: [{compare: {variable: n, amount: 1}}], do: [{change: {variable: n, amount: 2}}]}
  - {name: event, kind: event, repeat: once, when: {elapsed: 0s}, do: [{change: {variable: n, amount: 1}}]})");
        play.run(40);
        play.walk(2, 1);
        QCOMPARE(play.fired(), "event scan region tile");
        QCOMPARE(play.session.mission().firingsOf({1}).firstFrame,
                 play.session.mission().firingsOf({2}).firstFrame);
        QCOMPARE(play.session.outcome(), Outcome::Won);
    }
};

SORTIE_SUITE(RegionTriggerTest)
#include "region_trigger_test.moc"
