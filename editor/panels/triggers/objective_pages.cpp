#include "core/rules/vocabulary/event_words.h"
#include "editor/canvas/marks.h"
#include "editor/forms/form.h"
#include "editor/panels/tables/element_table.h"
#include "editor/panels/triggers/trigger_pages.h"
#include "editor/tools/objects/quick_triggers.h"
#include "editor/widgets/small_widgets.h"

namespace sortie {
namespace {

class ObjectiveSource : public TableSource {
public:
    [[nodiscard]] std::vector<TableColumn> columns() const override
    {
        return {{Tr::tr("What it asks")}, {Tr::tr("Text"), 28}};
    }

    std::vector<TableGroup> groups(const Document& document) override
    {
        TableGroup required;
        TableGroup optional;
        for (const Trigger& trigger : document.scenario().triggers) {
            if (const Objective* objective = trigger.objective())
                (objective->required ? required : optional).rows.emplace_back(trigger.id);
        }
        required.rows.insert(required.rows.end(), optional.rows.begin(), optional.rows.end());
        return {required};
    }

    QStringList texts(const Document& document, const ElementRef& row) override
    {
        const Scenario& scenario = document.scenario();
        const Trigger& trigger = scenario.triggers[std::get<TriggerId>(row)];
        return {
            withPresence(Sentences(scenario, document.rules()).trigger(trigger), trigger.absentOn),
            trigger.objective() ? scenario.shown(trigger.objective()->text) : QString()};
    }

    [[nodiscard]] QIcon icon(Document& document, const ElementRef& row) const override
    {
        return swatchIcon(triggerColour(document.scenario().triggers[std::get<TriggerId>(row)]));
    }
};

std::function<bool()> allAreOfKind(const Rows<Objective>& objectives, EnumSet<ObjectiveKind> kinds)
{
    return [=] {
        return std::ranges::all_of(objectives.read(),
                                   [&](const Objective* each) { return kinds.has(each->kind); });
    };
}

} // namespace

void addObjectiveFields(Form& form, const Rows<Objective>& objectives)
{
    using enum ObjectiveKind;
    std::vector<Alternative<ObjectiveKind>> kinds;
    for (const ObjectiveCard& card : objectiveCards())
        kinds.push_back({card.kind, card.title.text(), card.help.text()});
    const Binding<ObjectiveKind> kind = objectives.bind(&Objective::kind);
    form.addChoice(Tr::tr("Task"), kind, kinds);
    form.addHint([kind] {
        return kind.get() ? objectiveCards()[static_cast<size_t>(*kind.get())].help.text()
                          : QString();
    });
    form.addText(Tr::tr("Text"), objectives.bind(&Objective::text),
                 Tr::tr("What the player is told"));
    form.addCheck(Tr::tr("Required"), objectives.bind(&Objective::required),
                  Tr::tr("The mission is won when all required objectives are achieved, and lost "
                         "when one fails."));
    form.showWhen(form.addArgument({"", Tr::mark("Whose"), ParameterKind::House},
                                   asArgument(objectives.bind(&Objective::house))),
                  allAreOfKind(objectives, {Destroy, Escort}));
    Parameter time = findEntry(EventCondition::Elapsed)->parameters[0];
    time.label = Tr::mark("For");
    form.showWhen(
        form.addArgument(time,
                         asArgument(objectives.bind(&Objective::time)
                                        .converted([](std::int64_t units) { return Number{units}; },
                                                   [](Number units) { return units.value; }))),
        allAreOfKind(objectives, {Protect, Survive}));
}

void addFailureFields(Form& form, const Rows<Objective>& objectives)
{
    using enum ObjectiveKind;
    Form& group = form.addGroup(allAreOfKind(objectives, {Capture, Protect, Escort, Survive}));
    group.addHeading(Tr::tr("On failure"));
    group.addClauses(Tr::tr("On failure"), objectives.bind(&Objective::failure),
                     {TriggerKind::Event, Role::Action});
}

void installObjectiveTable(MapWorkbench& workbench, const EditorExtensions& extensions,
                           const LiveStates& liveStates)
{
    auto* table = new ElementTable(
        workbench, extensions, liveStates, std::make_unique<ObjectiveSource>(),
        Tr::tr("Objectives"),
        Tr::tr("Objectives tell the player what to do, and win or lose the mission. Right-click "
               "what one is about, or use New objective."));
    table->addMenuButton("add", Tr::tr("New objective"), [&workbench] {
        QList<QAction*> actions;
        for (const ObjectiveCard& card : objectiveCards())
            actions << workbench.action(card.actionId);
        return actions;
    });
    table->addEditing();
    workbench.addPanel({.id = "objectives",
                        .title = Tr::tr("Objectives"),
                        .available = {When::Open, Feature::Design},
                        .order = 15},
                       table);
}

} // namespace sortie
