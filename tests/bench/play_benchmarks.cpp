#include "core/games/starcraft/starcraft.h"
#include "core/play/history.h"
#include "core/project/check_project.h"
#include "core/rules/scan/players.h"
#include "core/rules/vocabulary/scan_words.h"
#include "core/triggers/scan/scan_schedule.h"
#include "tests/bench/measure.h"

#include <QFileInfo>

#include <random>

namespace sortie::bench {
namespace {

/// Plays to that frame or to the outcome, and reports the counter frames.
void playHeadless(benchmark::State& state, const Scenario& scenario, const SharedRules& rules,
                  int frames)
{
    std::optional<Session> session;
    timeEach(
        state,
        [&] {
            while (session->frame() < frames && !session->outcome())
                session->step();
        },
        [&] { session.emplace(scenario, rules); });
    state.counters["frames"] = session->frame();
    state.counters["sweeps"] = session->state().scan().sweeps;
}

void seekAnywhere(benchmark::State& state, const Project& project)
{
    constexpr int halfAnHour = 30 * 60 * 15;
    const double before = heapMebibytes();
    History history(Session(endless(project.scenario), project.rules));
    history.seek(halfAnHour);
    state.counters["frames"] = history.furthestFrame();
    state.counters["heap_mib"] = heapMebibytes() - before;
    std::mt19937 random(1);
    timeEach(state, [&] { history.seek(int(random() % halfAnHour)); });
}

/// Adds the "hyper triggers" with which StarCraft's mappers get a sweep every two frames.
Scenario withFastSweeps(Scenario scenario)
{
    Clauses actions(63, {ScanAction::Wait, {Number{0}}});
    actions.push_back({ScanAction::Preserve});
    for (int copy = 0; copy < 3; ++copy)
        scenario.triggers.add(
            {.body = ScanTrigger{{allPlayers}, {{ScanCondition::Always}}, actions}});
    return scenario;
}

/// Two armies of 800, of melee and ranged units, that attack each other's ground.
Scenario greatFight()
{
    constexpr int rows = 40;
    constexpr int columns = 20;
    constexpr int spacing = 36 * pixelSpan;
    constexpr int tiles = 96;
    Scenario map = blankScenario(starCraftRuleset(), tiles, tiles);
    const std::array<std::array<TypeName, 2>, 2> armies{
        {{{{"Protoss Zealot"}, {"Protoss Dragoon"}}}, {{{"Zerg Zergling"}, {"Zerg Hydralisk"}}}}};
    for (HouseId player; player.value < 2; ++player.value) {
        const int away = player.value == 0 ? -1 : 1;
        const Point middle{tiles * cellSpan / 2, tiles * cellSpan / 2};
        CellRect{0, 0, columns, rows}.forEachCell([&](Cell place) {
            map.objects.add({.type = armies[player.value][place.x % 2],
                             .position = middle.moved(away * (place.x + 3) * spacing,
                                                      (place.y - rows / 2) * spacing),
                             .house = player});
        });
    }
    return map;
}

/// Reports the counter survivors too, which shows that they fought.
void playGreatFight(benchmark::State& state)
{
    constexpr int frames = 1000;
    const Scenario map = greatFight();
    Session start(map, rulesFor(map));
    std::ignore = start.apply(commands::TakeControl{{1}});
    for (const PlacedObject& unit : map.objects)
        std::ignore = start.apply(
            commands::AttackMove{unit.id, {unit.house.value == 0 ? 90 : 5, unit.cell().y}});
    timeEach(state, [&] {
        Session session = start;
        while (session.frame() < frames)
            session.step();
        state.counters["survivors"] = session.world().entities.size();
    });
    state.counters["frames"] = frames;
}

} // namespace

void addPlayBenchmarks(const Inputs& inputs)
{
    for (const QString& path : inputs.timedMissions) {
        add("headless/" + QFileInfo(path).fileName(), 3, [path](benchmark::State& state) {
            playHeadless(state, opened(path).scenario, opened(path).rules, 9000);
        });
    }
    add("sweeps", 3, [inputs](benchmark::State& state) {
        const Project& project = opened(inputs.mostTriggers);
        playHeadless(state, withFastSweeps(endless(project.scenario)), project.rules, 2000);
    });
    add("fight", 3, playGreatFight);
    add("seek", 60,
        [inputs](benchmark::State& state) { seekAnywhere(state, opened(inputs.largestMission)); });
    add("checks", 15, [inputs](benchmark::State& state) {
        const Project& project = opened(inputs.largestMission);
        timeEach(state, [&] { benchmark::DoNotOptimize(checkProject(project)); });
    });
}

} // namespace sortie::bench
