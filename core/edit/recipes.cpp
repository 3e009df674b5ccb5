#include "core/edit/recipes.h"

#include "core/edit/names.h"
#include "core/edit/teams.h"
#include "core/edit/triggers.h"
#include "core/rules/vocabulary/event_words.h"

#include <algorithm>

namespace sortie {
namespace {

constexpr Number recipeMinutes(int minutes)
{
    return {minutes * 10LL};
}

class RecipeCook {
public:
    RecipeCook(Scenario& scenario, const Rules& rules, const std::vector<ElementRef>& selection)
        : m_scenario(scenario), m_rules(rules), m_selection(selection)
    {
    }

    TriggerId ambush()
    {
        return add("ambush", {EventCondition::EnteredBy, {m_player}},
                   {EventAction::Reinforce, {attackers("ambush")}});
    }

    Result<TriggerId> delay()
    {
        const std::optional<VariableId> global =
            m_scenario.has(Feature::NamedVariables)
                ? addNamedVariable(m_scenario)
                : freeVariable(m_scenario, m_rules.limits.variables);
        if (!global)
            return Error{Tr::tr("A delay needs a global, and all of them are in use.")};
        putInOrder(m_scenario.variables,
                   Variable{*global, unusedName(m_scenario.variables, {"delay"})});
        const TriggerId cause = causeThatDoes({EventAction::SetGlobal, {*global}});
        // Only as the first event does the time start again when the global is set.
        EventTrigger& later =
            body(add("later", {EventCondition::Elapsed, {recipeMinutes(1)}}, {EventAction::None}));
        later.mode = EventMode::And;
        later.events[1] = {EventCondition::GlobalSet, {*global}};
        return cause;
    }

    TriggerId waves()
    {
        const TriggerId id = add("wave", {EventCondition::Elapsed, {recipeMinutes(2)}},
                                 {EventAction::Reinforce, {attackers("wave")}});
        body(id).persistence = Persistence::Persistent;
        return id;
    }

    TriggerId timedMission()
    {
        const TriggerId id = add("clock", {EventCondition::Elapsed, {Number{0}}},
                                 {EventAction::SetTimer, {recipeMinutes(10)}});
        add("timeout", {EventCondition::TimerExpired}, {EventAction::Lose, {m_player}});
        return id;
    }

    TriggerId destroyAll()
    {
        const TriggerId id = add("win", {EventCondition::AllDestroyed, {mainEnemyOf(m_scenario)}},
                                 {EventAction::Win, {m_player}});
        add("lose", {EventCondition::AllDestroyed, {m_player}}, {EventAction::Lose, {m_player}});
        return id;
    }

    TriggerId protect()
    {
        const TriggerId id =
            add("protect", {EventCondition::Destroyed}, {EventAction::Lose, {m_player}});
        for (const ElementRef& element : m_selection) {
            const auto* object = std::get_if<ObjectId>(&element);
            const ObjectType* type =
                object ? m_rules.findType(m_scenario.objects[*object].type) : nullptr;
            if (type && !type->isScenery() && type->kind != ObjectKind::Aircraft)
                m_scenario.objects.edit(*object).trigger = id;
        }
        return id;
    }

private:
    template <class IdType>
    [[nodiscard]] const IdType* onlySelected() const
    {
        return m_selection.size() == 1 ? std::get_if<IdType>(m_selection.data()) : nullptr;
    }

    EventTrigger& body(TriggerId id)
    {
        return std::get<EventTrigger>(m_scenario.triggers.edit(id).body);
    }

    TriggerId add(const char* name, Clause event, Clause action)
    {
        Trigger trigger = blankEventTrigger(m_scenario);
        trigger.name = {name};
        const TriggerId id = addTrigger(m_scenario, trigger);
        body(id).events[0] = std::move(event);
        body(id).actions[0] = std::move(action);
        return id;
    }

    /// The selected trigger if it has an action to spare, or else a new one.
    TriggerId causeThatDoes(const Clause& action)
    {
        const auto* id = onlySelected<TriggerId>();
        const EventTrigger* selected = id ? m_scenario.triggers[*id].as<EventTrigger>() : nullptr;
        if (!selected || selected->actionsInUse() == 2)
            return add("cause", {EventCondition::EnteredBy, {m_player}}, action);
        body(*id).actions[1] = action;
        body(*id).bothActions = true;
        return *id;
    }

    /// The selected team, or a new squad of the enemy's that attacks whatever it finds.
    TeamId attackers(const char* name)
    {
        if (const auto* selected = onlySelected<TeamId>())
            return *selected;
        Team team;
        team.name = {name};
        team.house = mainEnemyOf(m_scenario);
        const auto soldier = std::ranges::find_if(m_rules.types, [](const ObjectType& type) {
            return type.kind == ObjectKind::Infantry && type.primary;
        });
        if (soldier != m_rules.types.end())
            team.members = {{soldier->name, 4}};
        team.script = {defaultClause(*findEntry(TeamStep::Attack), m_scenario)};
        return addTeam(m_scenario, team);
    }

    Scenario& m_scenario;
    const Rules& m_rules;
    const std::vector<ElementRef>& m_selection;
    HouseId m_player = m_scenario.settings.player;
};

} // namespace

Result<TriggerId> addRecipe(Scenario& scenario, const Rules& rules, Recipe recipe,
                            const std::vector<ElementRef>& selection)
{
    RecipeCook cook(scenario, rules, selection);
    switch (recipe) {
    case Recipe::Ambush:
        return cook.ambush();
    case Recipe::Delay:
        return cook.delay();
    case Recipe::Waves:
        return cook.waves();
    case Recipe::TimedMission:
        return cook.timedMission();
    case Recipe::DestroyAll:
        return cook.destroyAll();
    case Recipe::Protect:
        break;
    }
    return cook.protect();
}

} // namespace sortie
