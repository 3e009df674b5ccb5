#include "core/games/own_game/own_game.h"
#include "core/model/area.h"
#include "core/play/history.h"
#include "core/project/check_project.h"
#include "core/rules/vocabulary/region_words.h"
#include "tests/bench/measure.h"

#include <QTemporaryDir>

namespace sortie::bench {
namespace {

/// Saves a scenario as YAML, opens it, checks it and plays a little of it.
void takeThroughEveryJob(benchmark::State& state, const Scenario& scenario)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("scaled.sortie.yaml");
    const Project project = newProject(scenario);
    timeEach(state, [&] {
        const double before = heapMebibytes();
        const auto saved = saveProject(project, path);
        const auto reopened = saved ? openProject(path) : saved.error();
        if (!reopened)
            throw std::runtime_error(reopened.error().text().toStdString());
        const Problems problems = checkProject(*reopened);
        History history(Session(reopened->scenario, reopened->rules));
        history.seek(100);
        state.counters["heap_mib"] = heapMebibytes() - before;
    });
}

/// Without tiles, whose cost would hide that of the objects.
Scenario withObjects(Scenario scenario, int count)
{
    Floor& floor = scenario.floors.edit(scenario.firstFloor().id);
    floor.layers.edit(floor.layers.atPosition(0).id).tiles = TileGrid(floor.width, floor.height);
    const Table<PlacedObject> all = std::exchange(scenario.objects, {});
    for (int position = 0; position < count; ++position)
        scenario.objects.put(all.atPosition(position));
    return scenario;
}

/// The first 400 triggers, so many times over.
Scenario withTriggersRepeated(Scenario scenario, int times)
{
    const Table<Trigger> all = std::exchange(scenario.triggers, {});
    for (int position = 0; position < 400 * times; ++position)
        scenario.triggers.add(all.atPosition(position % 400));
    return scenario;
}

/// An own game with that many region triggers, and a tenth as many figures who enter none.
Scenario withRegionTriggers(int count)
{
    Scenario scenario = blankScenario(ownGameRuleset(), 256, 256);
    PlacedObject figure = scenario.objects.atPosition(0);
    for (int number = 0; number < count; ++number) {
        const RegionId region = scenario.regions.add(
            {.floor = figure.floor, .area = boxOf({number % 120 * 2, number / 120 * 2, 2, 2})});
        RegionTrigger body;
        body.when = {RegionCondition::Inside, {region, Number{static_cast<int>(Someone::Anyone)}}};
        scenario.triggers.add({.name = {'t' + QByteArray::number(number)}, .body = body});
    }
    for (int number = 0; number < count / 10; ++number) {
        figure.name = {};
        figure.position = centreOf({number % 250, 255 - number / 250});
        scenario.objects.add(figure);
    }
    return scenario;
}

void recordFrames(benchmark::State& state, const Project& project, int frames)
{
    const Session start(endless(project.scenario), project.rules);
    timeEach(state, [&] {
        const double before = heapMebibytes();
        History history(start);
        history.seek(frames);
        state.counters["heap_mib"] = heapMebibytes() - before;
    });
}

} // namespace

void addScalingBenchmarks(const Inputs& inputs)
{
    for (const int times : {1, 10}) {
        const QString size = QString::number(times);
        add("scale/objects/" + size, 3, [=](benchmark::State& state) {
            takeThroughEveryJob(state, withObjects(opened(inputs.largeMap).scenario, 1600 * times));
        });
        add("scale/triggers/" + size, 3, [=](benchmark::State& state) {
            takeThroughEveryJob(
                state, withTriggersRepeated(endless(opened(inputs.mostTriggers).scenario), times));
        });
        add("scale/regions/" + size, 3, [=](benchmark::State& state) {
            takeThroughEveryJob(state, withRegionTriggers(500 * times));
        });
        add("scale/frames/" + size, 3, [=](benchmark::State& state) {
            recordFrames(state, opened(inputs.timedMissions.value(1, inputs.largestMission)),
                         2000 * times);
        });
    }
}

} // namespace sortie::bench
