#include "editor/tools/objects/quick_triggers.h"

#include "core/edit/tags.h"
#include "core/edit/triggers.h"
#include "core/model/references.h"
#include "core/rules/messages.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/world/placement.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/tools/tool_settings.h"
#include "editor/widgets/focus.h"
#include "editor/widgets/icons.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>

namespace sortie {
namespace {

constexpr ObjectiveCard cardsOfObjectives[] = {
    {ObjectiveKind::Destroy, "objective.destroy", Tr::mark("Destroy"),
     Tr::mark("Achieved when every tagged object is gone, or all of the house that it names.")},
    {ObjectiveKind::Capture, "objective.capture", Tr::mark("Capture"),
     Tr::mark("Achieved when the player takes the tagged building. Fails when that is destroyed.")},
    {ObjectiveKind::Protect, "objective.protect", Tr::mark("Protect"),
     Tr::mark("Fails when a tagged object is destroyed. Without a time, it lasts to the end.")},
    {ObjectiveKind::Reach, "objective.reach", Tr::mark("Reach"),
     Tr::mark("Achieved when a unit of the player's enters a tagged cell.")},
    {ObjectiveKind::Escort, "objective.escort", Tr::mark("Escort"),
     Tr::mark("Achieved when the escorted house enters a tagged cell. Fails when a tagged object "
              "is destroyed.")},
    {ObjectiveKind::Survive, "objective.survive", Tr::mark("Survive"),
     Tr::mark("Achieved when the time has passed. Fails when the player has nothing left.")},
};

/// What a new trigger is put on.
struct Tags {
    std::vector<ObjectId> objects;
    Cells cells;
};

Tags selectedTags(const Document& document, const ToolSettings& toolSettings)
{
    Tags tags{{},
              toolSettings.area().isEmpty() ? document.selected<Cell>()
                                            : cellsIn(toolSettings.area())};
    for (const ObjectId id : document.selected<ObjectId>()) {
        const ObjectType* type = document.rules().findType(document.scenario().objects[id].type);
        if (type && takesTrigger(*type, document.rules()))
            tags.objects.push_back(id);
    }
    return tags;
}

/// A cell or an object carries one trigger, so the designer is told which it loses.
void tellOfLostTags(MapWorkbench& workbench, const Tags& tags)
{
    const Document& document = *workbench.document();
    const Sentences words(document.scenario(), document.rules());
    QStringList names;
    for (const ObjectId id : tags.objects) {
        if (const auto* old = std::get_if<TriggerId>(&document.scenario().objects[id].trigger))
            names << words.name(*old);
    }
    for (const Cell cell : tags.cells) {
        if (const auto old = triggerAt(document.scenario(), document.currentFloor().id, cell))
            names << words.name(*old);
    }
    names.removeDuplicates();
    if (!names.isEmpty())
        workbench.notify({.severity = Severity::Warning,
                          .text = Tr::tr("A cell or an object carries one trigger, so the new one "
                                         "takes the place of %1 there.")
                                      .arg(listText(names)),
                          .topic = "quick-trigger"});
}

void addTagged(MapWorkbench& workbench, const QString& title, const Tags& tags,
               const std::function<Trigger(Scenario&)>& make, const QByteArray& panel,
               const QString& field)
{
    Document& document = *workbench.document();
    tellOfLostTags(workbench, tags);
    TriggerId id;
    document.edit(title, [&](Scenario& scenario) {
        id = addTrigger(scenario, make(scenario));
        for (const ObjectId object : tags.objects)
            scenario.objects.edit(object).trigger = id;
        if (!tags.cells.empty())
            tagCells(scenario, id, document.currentFloor().id, tags.cells);
    });
    workbench.raisePanel(panel);
    workbench.raisePanel("inspector");
    document.select({id});
    // Queued, as a menu that closes gives the keys back to the map.
    QMetaObject::invokeMethod(
        &workbench,
        [&workbench, field] {
            focusField(*workbench.panel("inspector"), field);
            if (auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget()))
                line->selectAll();
        },
        Qt::QueuedConnection);
}

void addQuickTrigger(MapWorkbench& workbench, const Tags& tags, EventCondition event,
                     EventAction action)
{
    const auto make = [&](Scenario& scenario) {
        Trigger trigger = blankEventTrigger(scenario);
        auto& body = std::get<EventTrigger>(trigger.body);
        body.events[0] = defaultClause(*findEntry(event), scenario);
        body.actions[0] = defaultClause(*findEntry(action), scenario);
        if (event == EventCondition::Destroyed && tags.objects.size() > 1
            && action != EventAction::Lose)
            body.persistence = Persistence::SemiPersistent;
        if (action != EventAction::ShowText)
            return trigger;
        if (const Result<MessageId> id =
                addMessage(scenario, workbench.document()->rules(), {"..."}))
            body.actions[0].arguments = {Number{id->value}};
        return trigger;
    };
    addTagged(workbench, Tr::tr("New trigger"), tags, make, "triggers",
              action == EventAction::ShowText ? Tr::tr("Text") : Tr::tr("Action 1"));
}

void addObjective(MapWorkbench& workbench, Tags tags, ObjectiveKind kind)
{
    using enum ObjectiveKind;
    if (kind != Reach && kind != Escort)
        tags.cells.clear();
    if (kind == Reach || kind == Survive)
        tags.objects.clear();
    const auto make = [&](Scenario& scenario) {
        Trigger trigger = blankObjective(scenario, kind);
        HouseId& house = std::get<EventTrigger>(trigger.body).objective->house;
        if (kind == Destroy && tags.objects.empty())
            house = mainEnemyOf(scenario);
        if (kind == Escort)
            house = tags.objects.empty() ? scenario.settings.player
                                         : scenario.objects[tags.objects[0]].house;
        return trigger;
    };
    addTagged(workbench, Tr::tr("New objective"), tags, make, "objectives", Tr::tr("Text"));
    const bool lacksCells = (kind == Reach || kind == Escort) && tags.cells.empty();
    if (lacksCells || (kind != Destroy && kind != Survive && kind != Reach && tags.objects.empty()))
        workbench.chooseTool("tag");
}

void addEventMenu(QMenu& menu, MapWorkbench& workbench, const Tags& tags, EventCondition event,
                  const QString& title)
{
    const Rules& rules = workbench.document()->rules();
    if (!rules.features.hasAll(wordFacts(event).needs))
        return;
    QMenu* actions = menu.addMenu(icon("trigger"), title);
    const std::pair<EventAction, QString> usual[] = {
        {EventAction::ShowText, Tr::tr("Show a Message")},
        {EventAction::Reinforce, Tr::tr("Send Reinforcements")},
        {EventAction::Win, Tr::tr("Win the Mission")},
        {EventAction::Lose, Tr::tr("Lose the Mission")},
        {EventAction::None, Tr::tr("Something Else")}};
    for (const auto& [action, text] : usual) {
        if (rules.features.hasAll(wordFacts(action).needs))
            actions->addAction(text, &workbench, [=, &workbench, chosen = action] {
                addQuickTrigger(workbench, tags, event, chosen);
            });
    }
}

} // namespace

std::span<const ObjectiveCard> objectiveCards()
{
    return cardsOfObjectives;
}

void installObjectiveActions(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    for (const ObjectiveCard& card : cardsOfObjectives) {
        workbench.addAction(
            {.id = card.actionId,
             .title = Tr::tr("New Objective: %1").arg(card.title.text()),
             .menu = Menu::Scenario,
             .section = 15,
             .icon = "objective",
             .available = {When::Editing, Feature::Design}},
            [&workbench, &toolSettings, kind = card.kind] {
                addObjective(workbench, selectedTags(*workbench.document(), toolSettings), kind);
            });
    }
}

void addQuickTriggers(QMenu& menu, MapWorkbench& workbench, ToolSettings& toolSettings)
{
    using enum EventCondition;
    const Document& document = *workbench.document();
    Tags tags = selectedTags(document, toolSettings);
    if (!document.scenario().has(Feature::EventTriggers)
        || (tags.objects.empty() && tags.cells.empty()))
        return;
    const auto offer = [&](EventCondition event, const QString& title) {
        addEventMenu(menu, workbench, tags, event, title);
    };
    const bool isOnCells = tags.objects.empty();
    const ObjectType* type =
        isOnCells ? nullptr
                  : document.rules().findType(document.scenario().objects[tags.objects[0]].type);
    const bool isOnBuilding = type && type->kind == ObjectKind::Building;
    if (isOnCells) {
        offer(EnteredBy, Tr::tr("New Trigger: When Entered"));
        offer(CrossesRow, Tr::tr("New Trigger: When Its Row Is Crossed"));
        offer(CrossesColumn, Tr::tr("New Trigger: When Its Column Is Crossed"));
    } else {
        tags.cells.clear();
        offer(Destroyed, Tr::tr("New Trigger: When Destroyed"));
        offer(Attacked, Tr::tr("New Trigger: When Attacked"));
        offer(Discovered, Tr::tr("New Trigger: When Seen"));
        if (isOnBuilding) {
            offer(EnteredBy, Tr::tr("New Trigger: When Captured"));
            offer(Spied, Tr::tr("New Trigger: When Spied On"));
        }
    }
    if (document.scenario().has(Feature::Design)) {
        QMenu* objectives = menu.addMenu(icon("objective"), Tr::tr("New Objective"));
        for (const ObjectiveCard& card : cardsOfObjectives) {
            if (card.kind != ObjectiveKind::Survive
                && (card.kind != ObjectiveKind::Capture || isOnBuilding)
                && isOnCells == (card.kind == ObjectiveKind::Reach))
                objectives->addAction(card.title.text(), workbench.action(card.actionId),
                                      &QAction::trigger);
        }
    }
    menu.addSeparator();
}

} // namespace sortie
