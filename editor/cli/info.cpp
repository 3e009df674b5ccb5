#include "core/analysis/fairness/fairness.h"
#include "core/project/game_module.h"
#include "core/rules/starts.h"
#include "editor/cli/commands.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sortie::cli {
namespace {

struct Count {
    const char* key;
    QString label;
    int value;
};

std::vector<Count> countsOf(const Project& project)
{
    const Scenario& scenario = project.scenario;
    const auto objects = std::ranges::count_if(scenario.objects, [&](const PlacedObject& object) {
        const ObjectType* type = project.rules->findType(object.type);
        return !type || !type->isScenery();
    });
    size_t taggedCells = scenario.strayTags.size();
    for (const Trigger& trigger : scenario.triggers) {
        if (const auto* event = trigger.as<EventTrigger>())
            taggedCells += event->cells.size();
    }
    const auto skippedRowsOf = functionOf(scenario.ruleset, &GameModule::skippedRowsOf);
    const SkippedRows skipped = skippedRowsOf ? skippedRowsOf(scenario) : SkippedRows();
    return {
        {"triggers", Tr::tr("Triggers"), scenario.triggers.size() + skipped.triggers},
        {"teams", Tr::tr("Teams"), scenario.teams.size() + skipped.teams},
        {"objects", Tr::tr("Objects"), static_cast<int>(objects) + skipped.objects},
        {"waypoints", Tr::tr("Waypoints"), scenario.waypoints.size()},
        {"cell_triggers", Tr::tr("Tagged cells"), static_cast<int>(taggedCells)},
        {"regions", Tr::tr("Regions"), scenario.regions.size()},
        {"floors", Tr::tr("Floors"), scenario.floors.size()},
    };
}

/// A target of a built-in game goes by that game's name here.
QString gameOf(const Project& project)
{
    const QStringList& targets = project.rules->targetRulesets;
    return targets.contains(project.rules->key) ? targets.first() : project.rules->key;
}

QJsonArray startsAsJson(const std::vector<StartFigures>& starts)
{
    const auto orNull = [](std::optional<int> frames) {
        return frames ? QJsonValue(*frames) : QJsonValue();
    };
    QJsonArray all;
    for (const StartFigures& each : starts) {
        QJsonArray drives;
        std::ranges::transform(each.framesToStarts, std::back_inserter(drives), orNull);
        all << QJsonObject{{"waypoint", each.start.id.value},
                           {"cell", QJsonArray{each.start.cell.x, each.start.cell.y}},
                           {"ore", each.ore},
                           {"gems", each.gems},
                           {"room", each.room},
                           {"ways_in", each.waysIn},
                           {"width_of_ways", each.widthOfWays},
                           {"can_deploy", each.canDeploy},
                           {"frames_to_ore", orNull(each.framesToOre)},
                           {"frames_to_starts", drives}};
    }
    return all;
}

void printStarts(const Call& call, const std::vector<StartFigures>& starts, const Rules& rules)
{
    const auto print = [&](const QString& title, const QStringList& cells) {
        QString line = title.leftJustified(21);
        for (const QString& cell : cells)
            line += cell.rightJustified(9);
        call.out << line << '\n';
    };
    QStringList names;
    for (const StartFigures& each : starts)
        names << startName(each.start.id);
    call.out << '\n';
    print({}, names);
    for (const FairnessRow& row : fairnessTable(starts, rules))
        print(row.title, row.cells);
}

Status runInfo(const Call& call)
{
    const auto project = call.open(call.operands[0]);
    if (!project)
        return call.fail(project.error());
    call.sayFlaws(*project);

    const Scenario& scenario = project->scenario;
    const CellRect bounds = scenario.firstFloor().bounds;
    const QString& target = project->rules->target.key;
    const std::vector<StartFigures> starts = surveyStarts(scenario, project->rules);
    if (call.parser.isSet("json")) {
        QJsonObject counts;
        for (const Count& count : countsOf(*project))
            counts.insert(count.key, count.value);
        QJsonObject summary{{"ruleset", gameOf(*project)},
                            {"name", scenario.shown(scenario.name)},
                            {"width", bounds.width},
                            {"height", bounds.height},
                            {"counts", counts}};
        if (!target.isEmpty())
            summary.insert("target", target);
        if (!starts.empty())
            summary.insert("starts", startsAsJson(starts));
        call.out << QString::fromUtf8(QJsonDocument(summary).toJson());
        return Status::Success;
    }

    const auto print = [&](const QString& label, const QString& value) {
        call.out << (label + ':').leftJustified(15) << value << '\n';
    };
    print(Tr::tr("Name"), scenario.shown(scenario.name));
    print(Tr::tr("Ruleset"), gameOf(*project));
    if (!target.isEmpty())
        print(Tr::tr("Target"), target);
    print(Tr::tr("Size"), QString("%1 × %2").arg(bounds.width).arg(bounds.height));
    for (const Count& count : countsOf(*project))
        print(count.label, QString::number(count.value));
    if (!starts.empty())
        printStarts(call, starts, *project->rules);
    return Status::Success;
}

} // namespace

Command infoCommand()
{
    return {"info",
            "FILE",
            Tr::tr("Summarise a scenario."),
            {{"json", Tr::tr("Print JSON.")}},
            runInfo};
}

} // namespace sortie::cli
