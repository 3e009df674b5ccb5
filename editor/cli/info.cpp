#include "core/project/game_module.h"
#include "editor/cli/commands.h"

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

Status runInfo(const Call& call)
{
    const auto project = call.open(call.operands[0]);
    if (!project)
        return call.fail(project.error());
    call.sayFlaws(*project);

    const Scenario& scenario = project->scenario;
    const CellRect bounds = scenario.firstFloor().bounds;
    if (call.parser.isSet("json")) {
        QJsonObject counts;
        for (const Count& count : countsOf(*project))
            counts.insert(count.key, count.value);
        const QJsonObject summary{{"ruleset", project->rules->key},
                                  {"name", scenario.shown(scenario.name)},
                                  {"width", bounds.width},
                                  {"height", bounds.height},
                                  {"counts", counts}};
        call.out << QString::fromUtf8(QJsonDocument(summary).toJson());
        return Status::Success;
    }

    const auto print = [&](const QString& label, const QString& value) {
        call.out << (label + ':').leftJustified(15) << value << '\n';
    };
    print(Tr::tr("Name"), scenario.shown(scenario.name));
    print(Tr::tr("Ruleset"), project->rules->key);
    print(Tr::tr("Size"), QString("%1 × %2").arg(bounds.width).arg(bounds.height));
    for (const Count& count : countsOf(*project))
        print(count.label, QString::number(count.value));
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
