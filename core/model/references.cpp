#include "core/model/references.h"

#include "core/model/comment_edits.h"
#include "core/model/overloaded.h"

#include <set>

namespace sortie {
namespace {

template <class T, class... Kinds>
constexpr bool isOneOf = (std::is_same_v<T, Kinds> || ...);

template <class T>
constexpr bool isTarget =
    isOneOf<T, TriggerId, TeamId, ObjectId, WaypointId, VariableId, RegionId, DialogueId, FloorId>;

/// Visits the clauses of a trigger, const or not.
template <class AnyTrigger, class Visit>
void forEachClause(AnyTrigger& trigger, Visit visit)
{
    const auto visitAll = [&](auto&... lists) { (std::ranges::for_each(lists, visit), ...); };
    if (auto* event = std::get_if<EventTrigger>(&trigger.body)) {
        visitAll(event->events, event->moreEvents, event->actions, event->moreActions);
        if (event->objective)
            visitAll(event->objective->failure);
    }
    if (auto* scan = std::get_if<ScanTrigger>(&trigger.body))
        visitAll(scan->conditions, scan->actions);
    if (auto* region = std::get_if<RegionTrigger>(&trigger.body)) {
        visit(region->when);
        visitAll(region->conditions);
        std::ranges::for_each(region->stages, visitAll);
    }
    if (auto* tile = std::get_if<TileTriggerData>(&trigger.body))
        visitAll(tile->conditions, tile->actions);
}

template <class AnyDialogue, class Visit>
void forEachDialogueClause(AnyDialogue& dialogue, Visit visit)
{
    const auto visitBoth = [&](auto& part) {
        std::ranges::for_each(part.conditions, visit);
        std::ranges::for_each(part.actions, visit);
    };
    for (auto& line : dialogue.lines) {
        visitBoth(line);
        std::ranges::for_each(line.choices, visitBoth);
    }
}

/// For an Argument, a Ref or a PropertyValue. One whose target is gone becomes blank.
template <class Variant>
void retargetValue(Variant& value, const Retarget& replace)
{
    value = std::visit(
        [&]<class T>(const T& held) -> Variant {
            if constexpr (isTarget<T>) {
                const ElementRef target = replace(held);
                return std::holds_alternative<T>(target) ? Variant(std::get<T>(target)) : Variant();
            } else {
                return held;
            }
        },
        value);
}

template <class IdType>
void retargetValue(std::optional<IdType>& value, const Retarget& replace)
{
    if (!value)
        return;
    const ElementRef target = replace(*value);
    const auto* id = std::get_if<IdType>(&target);
    value = id ? std::optional(*id) : std::nullopt;
}

void retarget(Clause& clause, const Retarget& replace)
{
    for (Argument& argument : clause.arguments)
        retargetValue(argument, replace);
}

void retarget(Properties& properties, const Retarget& replace)
{
    for (Property& property : properties)
        retargetValue(property.value, replace);
}

/// Leaves the rows that do not change shared with the table's copies.
template <class Row, class RetargetRow>
void retargetRows(Table<Row>& table, const Retarget& replace, RetargetRow retargetRow)
{
    for (int position = 0; position < table.size(); ++position) {
        Row row = table.atPosition(position);
        retargetRow(row, replace);
        if (row != table.atPosition(position))
            table.put(std::move(row));
    }
}

constexpr auto retargetProperties = [](auto& owner, const Retarget& replace) {
    retarget(owner.properties, replace);
};

void retarget(Floor& floor, const Retarget& replace)
{
    retarget(floor.properties, replace);
    retargetRows(floor.layers, replace, retargetProperties);
}

void retarget(Hero& hero, const Retarget& replace)
{
    retargetValue(hero.object, replace);
    std::vector<HeroStat> stats;
    for (const HeroStat& stat : hero.stats) {
        const ElementRef target = replace(stat.variable);
        if (const auto* variable = std::get_if<VariableId>(&target))
            stats.push_back({*variable, stat.role, stat.icon});
    }
    hero.stats = std::move(stats);
}

void retarget(Definitions& setup, const Retarget& replace)
{
    retarget(setup.hero, replace);
    for (TileSheet& sheet : setup.sheets) {
        retarget(sheet.properties, replace);
        for (auto& [index, properties] : sheet.tileProperties)
            retarget(properties, replace);
    }
    for (OwnType& type : setup.types)
        retarget(type.properties, replace);
}

void removeTilesOfMissingFloors(Scenario& scenario)
{
    const auto isLost = [&](const TilePlace& place) {
        return !scenario.floors.contains(place.floor);
    };
    for (int position = 0; position < scenario.triggers.size(); ++position) {
        const Trigger& trigger = scenario.triggers.atPosition(position);
        const auto* tile = trigger.as<TileTriggerData>();
        if (tile && std::ranges::any_of(tile->places, isLost))
            std::erase_if(std::get<TileTriggerData>(scenario.triggers.edit(trigger.id).body).places,
                          isLost);
    }
}

/// Calls `visit(table, retargetRow)` for each table whose rows can hold references.
template <class AnyScenario, class Visit>
void forEachReferringTable(AnyScenario& scenario, Visit visit)
{
    const auto whole = [](auto& row, const Retarget& replace) { retarget(row, replace); };
    visit(scenario.triggers, whole);
    visit(scenario.teams, whole);
    visit(scenario.objects, whole);
    visit(scenario.dialogues, whole);
    visit(scenario.regions, retargetProperties);
    visit(scenario.waypoints, retargetProperties);
    visit(scenario.floors, whole);
}

} // namespace

std::vector<const Clause*> clausesOf(const Trigger& trigger)
{
    std::vector<const Clause*> clauses;
    forEachClause(trigger, [&](const Clause& clause) { clauses.push_back(&clause); });
    return clauses;
}

std::vector<const Clause*> clausesOf(const Dialogue& dialogue)
{
    std::vector<const Clause*> clauses;
    forEachDialogueClause(dialogue, [&](const Clause& clause) { clauses.push_back(&clause); });
    return clauses;
}

void editClauses(Trigger& trigger, const std::function<void(Clause&)>& edit)
{
    forEachClause(trigger, edit);
}

void editClauses(Dialogue& dialogue, const std::function<void(Clause&)>& edit)
{
    forEachDialogueClause(dialogue, edit);
}

ElementRef targetOf(const Argument& argument)
{
    return std::visit(
        []<class T>(const T& held) -> ElementRef {
            if constexpr (isTarget<T> || isOneOf<T, HouseId, Cell>)
                return held;
            else
                return {};
        },
        argument);
}

bool exists(const Scenario& scenario, const ElementRef& element)
{
    return std::visit(Overloaded{
                          [&](TriggerId id) { return scenario.triggers.contains(id); },
                          [&](TeamId id) { return scenario.teams.contains(id); },
                          [&](ObjectId id) { return scenario.objects.contains(id); },
                          [&](WaypointId id) { return scenario.waypoints.contains(id); },
                          [&](VariableId id) { return scenario.variables.contains(id); },
                          [&](RegionId id) { return scenario.regions.contains(id); },
                          [&](DialogueId id) { return scenario.dialogues.contains(id); },
                          [&](FloorId id) { return scenario.floors.contains(id); },
                          [](const auto&) { return true; },
                      },
                      element);
}

std::vector<Reference> referencesIn(const Scenario& scenario)
{
    std::vector<Reference> references;
    forEachReferringTable(scenario, [&](const auto& table, auto change) {
        for (auto row : table) {
            change(row, [&](const ElementRef& target) {
                references.push_back({row.id, target});
                return target;
            });
        }
    });
    const auto noteForScenario = [&](const ElementRef& target) {
        references.push_back({ElementRef{}, target});
        return target;
    };
    Properties properties = scenario.properties;
    retarget(properties, noteForScenario);
    Definitions setup = scenario.definitions;
    retarget(setup, noteForScenario);
    return references;
}

std::vector<ElementRef> usersOf(const Scenario& scenario, const ElementRef& target)
{
    std::vector<ElementRef> users;
    for (const Reference& reference : referencesIn(scenario)) {
        if (reference.target == target && (users.empty() || users.back() != reference.user))
            users.push_back(reference.user);
    }
    return users;
}

void retarget(Trigger& trigger, const Retarget& replace)
{
    forEachClause(trigger, [&](Clause& clause) { retarget(clause, replace); });
    if (auto* tile = std::get_if<TileTriggerData>(&trigger.body))
        retarget(tile->properties, replace);
}

void retarget(Dialogue& dialogue, const Retarget& replace)
{
    forEachDialogueClause(dialogue, [&](Clause& clause) { retarget(clause, replace); });
}

void retarget(Team& team, const Retarget& replace)
{
    retargetValue(team.origin, replace);
    retargetValue(team.trigger, replace);
    for (Clause& step : team.script)
        retarget(step, replace);
}

void retarget(PlacedObject& object, const Retarget& replace)
{
    retargetValue(object.trigger, replace);
    retargetValue(object.dialogue, replace);
    retarget(object.properties, replace);
}

void retarget(Scenario& scenario, const Retarget& replace)
{
    forEachReferringTable(scenario,
                          [&](auto& table, auto change) { retargetRows(table, replace, change); });
    retarget(scenario.properties, replace);
    retarget(scenario.definitions, replace);

    // A silence whose subject is gone must not become one for every subject.
    std::vector<Silence> silenced;
    for (const Silence& silence : scenario.silenced) {
        const bool forAll = silence.subject == ElementRef{};
        const ElementRef subject = forAll ? silence.subject : replace(silence.subject);
        if (forAll || subject != ElementRef{})
            silenced.push_back({silence.rule, subject});
    }
    scenario.silenced = std::move(silenced);
}

void removeElements(Scenario& scenario, const std::vector<ElementRef>& elements)
{
    const std::set<ElementRef> gone(elements.begin(), elements.end());
    passOnComments(scenario, gone);
    const auto removeFrom = [&](auto&... tables) {
        (tables.removeIf([&](const auto& row) { return gone.contains(row.id); }), ...);
    };
    removeFrom(scenario.triggers, scenario.teams, scenario.objects, scenario.waypoints,
               scenario.variables, scenario.regions, scenario.dialogues, scenario.floors);
    removeTilesOfMissingFloors(scenario);

    retarget(scenario, [&](const ElementRef& target) {
        const bool isNumber = std::holds_alternative<WaypointId>(target)
                              || std::holds_alternative<VariableId>(target);
        const bool staysValid = isNumber && !scenario.has(Feature::NamedVariables);
        return gone.contains(target) && !staysValid ? ElementRef{} : target;
    });
}

} // namespace sortie
