#include "core/play/history.h"
#include "core/triggers/context.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/stock_tile_triggers.h"
#include "core/triggers/tile/tile_collector.h"
#include "core/triggers/tile/tile_state.h"
#include "tests/support/own_game.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

/// Triggers whose priority is their type number, and which note each of their steps.
struct TileBench {
    QStringList warnings;
    QList<int> steps;
    std::vector<TileSite> sites;
    TileRegistry registry{[this](const QString& warning) { warnings << warning; }};
    TileCollector collector{[this](const QString& warning) { warnings << warning; }};
    TriggerLayer layer;
    PlayState state = OwnPlay("").session.state();
    TriggerContext game{state, nullptr};

    TileBench()
    {
        for (const int number : {5, 10, 20})
            registry.add(TileTriggerType{number},
                         [this](TileTriggerType type) { return make(static_cast<int>(type)); });
        collector.attach(registry);
    }

    TileTrigger make(int priority, int frames = 1)
    {
        return {TileTriggerType{priority}, priority, [=, this](const TileContext& context) mutable {
                    steps << priority;
                    sites.push_back(context.site);
                    return --frames > 0 ? Progress::Waiting : Progress::Done;
                }};
    }

    void stack(Cell cell, int fixed, const QList<int>& dynamic)
    {
        layer.setStatic(cell, TileTriggerType{fixed});
        for (const int type : dynamic)
            layer.addDynamic(cell, TileTriggerType{type});
    }
};

QList<int> prioritiesIn(const TileCollection& collection)
{
    QList<int> priorities;
    for (const TileTrigger& trigger : collection)
        priorities << trigger.priority();
    return priorities;
}

} // namespace

class TileTriggerTest : public QObject {
    Q_OBJECT

private slots:
    void aCellHasOneStaticTileAndDynamicOnesMoveStackAndVanish()
    {
        TriggerLayer layer;
        layer.setStatic({1, 1}, TileTriggerType::Door);
        const TriggerTileId fixed = layer.setStatic({1, 1}, TileTriggerType::Stairs);
        const TriggerTileId loose = layer.addDynamic({2, 2}, TileTriggerType::Item);
        layer.move(loose, {2, 2}, {1, 1});
        layer.move(fixed, {1, 1}, {3, 3});
        QCOMPARE(layer.tilesAt({1, 1}), (std::vector<TriggerTile>{{fixed, TileTriggerType::Stairs},
                                                                  {loose, TileTriggerType::Item}}));
        layer.remove(loose, {1, 1});
        QCOMPARE(layer.tilesAt({1, 1}).size(), 1U);
        QCOMPARE(layer.stacks().size(), 1U);
    }

    void aTriggerRunsWithoutAMapAndWrapsItself()
    {
        TileBench bench;
        TileTrigger trigger = bench.make(7, 2);
        QCOMPARE(prioritiesIn(trigger.asCollection()), QList{7});
        QCOMPARE(trigger.step({bench.game}), Progress::Waiting);
        TileTrigger copy = trigger;
        QCOMPARE(trigger.step({bench.game}), Progress::Done);
        QCOMPARE(copy.step({bench.game}), Progress::Done);
        QCOMPARE(bench.sites.front(), TileSite{});
    }

    void registryMapsNumbersAndAliasesSeparately()
    {
        TileBench bench;
        const auto factory = [](TileTriggerType type) { return TileTrigger(type, 3, {}); };
        bench.registry.add(TileTriggerType{41}, factory);
        bench.registry.add(TileTriggerType{42}, factory);
        QCOMPARE(bench.registry.make(TileTriggerType{42})->type(), TileTriggerType{42});
        bench.registry.addAlias("trap", [&] { return bench.make(77); });
        QCOMPARE(bench.registry.makeByAlias("trap")->priority(), 77);
        QVERIFY(!bench.registry.make(TileTriggerType{77}) && !bench.registry.makeByAlias("41"));
        bench.stack({}, 77, {});
        QCOMPARE(bench.collector.collect({}, bench.layer).count(), 0);
        QVERIFY(bench.warnings.isEmpty());

        bench.registry.add(TileTriggerType{10}, factory);
        bench.registry.addAlias("trap", [&] { return bench.make(78); });
        QCOMPARE(bench.warnings.size(), 2);
        QCOMPARE(bench.registry.make(TileTriggerType{10})->priority(), 3);
        QCOMPARE(bench.registry.makeByAlias("trap")->priority(), 78);
    }

    void collectorTakesARegistryACellAndOneLayer()
    {
        TileBench bench;
        bench.stack({1, 2}, 10, {5, 20});
        bench.stack({2, 1}, 5, {});
        const TileCollection collected = bench.collector.collect({1, 2}, bench.layer);
        QCOMPARE(prioritiesIn(collected), (QList{20, 10, 5}));
        QCOMPARE(collected.begin()->source()->cell, (Cell{1, 2}));
        bench.collector.attach(stockTileRegistry());
        QCOMPARE(prioritiesIn(bench.collector.collect({1, 2}, bench.layer)), QList{70});
        bench.collector.detach();
        QCOMPARE(bench.collector.collect({1, 2}, bench.layer).count(), 0);
    }

    void eachCollectingMakesFreshInstances()
    {
        TileBench bench;
        bench.registry.add(TileTriggerType{1}, [&](TileTriggerType) { return bench.make(1, 2); });
        bench.stack({}, 1, {});
        for (int round = 0; round < 2; ++round)
            QCOMPARE(TileRun(bench.collector.collect({}, bench.layer)).run(bench.game),
                     Progress::Waiting);
    }

    void aConflictDropsAllOfThatPriority()
    {
        TileBench bench;
        bench.stack({}, 10, {5, 5, 20});
        TileCollection collection = bench.collector.collect({}, bench.layer);
        QCOMPARE(prioritiesIn(collection), (QList{20, 10}));
        QCOMPARE(bench.warnings.size(), 1);
        collection.append(bench.make(99));
        QCOMPARE(prioritiesIn(collection), (QList{20, 10, 99}));
    }

    void theCallerMergesLayersAndNothingResorts()
    {
        TileBench bench;
        bench.stack({}, 10, {});
        TriggerLayer upper;
        upper.setStatic({}, TileTriggerType{10});
        upper.addDynamic({}, TileTriggerType{20});
        TileCollection lower = bench.collector.collect({}, bench.layer);
        lower.prepend(bench.make(1));
        const std::array others{bench.collector.collect({}, upper), bench.make(50).asCollection()};
        QCOMPARE(prioritiesIn(lower.concatenated(others)), (QList{1, 10, 20, 10, 50}));
        QCOMPARE(lower.count(), 2);
        QVERIFY(bench.warnings.isEmpty() && bench.steps.isEmpty());
    }

    void eachTriggerRunsToItsEndBeforeTheNext()
    {
        TileBench bench;
        TileCollection collection = bench.make(1, 3).asCollection();
        collection.append(bench.make(2));
        TileRun run(collection);
        while (run.run(bench.game) == Progress::Waiting)
            QVERIFY(!bench.steps.contains(2));
        QCOMPARE(bench.steps, (QList{1, 1, 1, 2}));
    }

    void steppingHandsBackEachTriggerWithANewOrTheInitialContext()
    {
        TileBench bench;
        TileCollection collection;
        for (const int priority : {1, 2, 3})
            collection.append(bench.make(priority));
        const TileSite initial{FloorId{1}, LayerId{2}};
        const TileSite other{FloorId{5}};
        TileRun run(collection, initial);
        QCOMPARE(run.step(bench.game)->priority(), 1);
        QCOMPARE(run.step(bench.game, other)->priority(), 2);
        QCOMPARE(run.step(bench.game)->priority(), 3);
        QVERIFY(run.isFinished() && !run.step(bench.game));
        QCOMPARE(bench.sites, (std::vector{initial, other, initial}));
    }

    void onlyTheEventLayerRunsAndTheMoveNeedsAPassableCell()
    {
        OwnPlay play(R"(
triggers:
  - {name: elsewhere, kind: tile, type: custom, places: [{layer: 1, at: [2, 1]}]}
  - {name: sign, kind: tile, type: custom, blocks: true, places: [{at: [3, 1]}]}
  - {name: up, kind: tile, type: stairs, places: [{at: [2, 2]}], do: [{travel: {floor: attic, cell: [5, 5]}}]}
  - {name: no-event-layer, kind: tile, type: custom, places: [{floor: attic, at: [6, 5]}]})");
        play.walk(3, 1);
        QCOMPARE(play.hero().cell(), (Cell{2, 1}));
        play.walk(2, 2);
        QCOMPARE(play.session.state().floor(), FloorId{1});
        play.walk(6, 5);
        QCOMPARE(play.hero().cell(), (Cell{6, 5}));
        QCOMPARE(play.fired(), "sign up");
    }

    void doorsBattlesAndItemsStack()
    {
        OwnPlay play(R"(
triggers:
  - {name: coin, kind: tile, type: item, places: [{at: [2, 1]}], do: [{give: {item: gold, amount: 7}}]}
  - {name: foe, kind: tile, type: battle, blocks: true, places: [{at: [2, 1]}], do: [{fight: {health: 20, attack: 15, defence: 2}}]}
  - {name: door, kind: tile, type: door, blocks: true, places: [{at: [2, 1], dynamic: false}], do: [{unlock: {key: key}}]}
  - {name: giant, kind: tile, type: battle, blocks: true, places: [{at: [3, 1]}], do: [{fight: {health: 99, attack: 99}}]})");
        play.walk(2, 1);
        QCOMPARE(play.fired(), "");
        QCOMPARE(play.hero().cell(), (Cell{1, 1}));
        QVERIFY(play.send("variable key 1"));
        play.walk(2, 1);
        QCOMPARE(play.fired(), "door foe coin");
        QCOMPARE((QList{play.value("key"), play.value("health"), play.value("gold")}),
                 (QList<std::int64_t>{0, 90, 7}));
        play.walk(3, 1);
        QCOMPARE(play.hero().cell(), (Cell{2, 1}));
        QVERIFY(play.said().endsWith("you would not survive it."));
    }

    void aWalkThatFollowsADialogueAtOnceIsKept()
    {
        OwnPlay play(R"(
triggers: [{kind: tile, type: dialogue, blocks: true, places: [{at: [2, 1]}], do: [{start-dialogue: hello}]}]
dialogues: [{name: hello, lines: [{text: Hello}]}])");
        play.walk(2, 1);
        QVERIFY(play.send("continue"));
        play.walk(1, 4);
        QCOMPARE(play.hero().cell(), (Cell{1, 4}));
    }

    void actionsPlaceMoveAndRemoveTiles()
    {
        OwnPlay play(R"(
triggers:
  - {name: rock, kind: tile, type: custom, blocks: true}
  - {name: lay, kind: tile, type: custom, places: [{at: [2, 1]}], do: [{place-tile: {trigger: rock, cell: [9, 9]}}]}
  - {name: roll, kind: tile, type: custom, places: [{at: [3, 1]}], do: [{move-tiles: {trigger: rock, cell: [8, 8]}}]}
  - {name: lift, kind: tile, type: custom, places: [{at: [4, 1]}], do: [{remove-tiles: rock}]})");
        const auto isOpen = [&](Cell cell) {
            return play.session.world().ground.isPassable(cell, Locomotion::Foot);
        };
        play.walk(2, 1);
        QVERIFY(!isOpen({9, 9}));
        play.walk(3, 1);
        QVERIFY(isOpen({9, 9}) && !isOpen({8, 8}));
        play.walk(4, 1);
        QVERIFY(isOpen({8, 8}));
    }

    void aShopWaitsForThePlayerAndRewinds()
    {
        History history(OwnPlay(R"(
triggers:
  - {name: talk, kind: tile, type: dialogue, places: [{at: [2, 1]}], do: [{start-dialogue: hello}]}
  - {name: shop, kind: tile, type: shop, blocks: true, places: [{at: [2, 1]}],
     do: [{offer: {goods: attack, amount: 2, currency: health, price: 40}}]}
dialogues: [{name: hello, lines: [{text: Hello}]}])")
                            .session);
        const auto attack = [&] { return history.session().mission().value({1}); };
        const auto prompt = [&] { return history.session().state().story().prompt(); };
        QVERIFY_OK(history.give(commands::Walk{{2, 1}}));
        history.seek(5);
        QVERIFY(prompt()->dialogue);
        QVERIFY_OK(history.give(commands::Continue{}));
        for (const int frame : {10, 20}) {
            history.seek(frame);
            QVERIFY_OK(history.give(commands::Choose{1}));
        }
        QVERIFY(!history.give(commands::Choose{1}));
        QVERIFY_OK(history.give(commands::Continue{}));
        history.seek(30);
        QVERIFY(!prompt());
        QCOMPARE(attack(), 14);
        history.seek(15);
        QCOMPARE(prompt()->offers.size(), 1U);
        QCOMPARE(attack(), 12);
    }
};

SORTIE_SUITE(TileTriggerTest)
#include "tile_trigger_test.moc"
