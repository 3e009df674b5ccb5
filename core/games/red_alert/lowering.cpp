#include "core/games/red_alert/lowering.h"

#include "core/model/area.h"
#include "core/model/references.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/rules/vocabulary/sentences.h"

#include <algorithm>

namespace sortie {
namespace {

Clauses enabledClauses(Clauses clauses)
{
    std::erase_if(clauses, [](const Clause& clause) { return !clause.enabled; });
    return clauses;
}

/// The cells on which a region trigger waits; none for one of another form.
std::vector<Cell> watchedCells(const Clause& form, const Scenario& scenario)
{
    if (const auto* cell = form.get<Cell>(); cell && form.is(RegionCondition::Reaches))
        return {*cell};
    const auto* id = form.get<RegionId>();
    const Region* region =
        id && form.is(RegionCondition::Inside) ? scenario.regions.find(*id) : nullptr;
    return region ? cellsOf(region->area, scenario.firstFloor().rect()) : std::vector<Cell>{};
}

class TriggerLowering {
public:
    TriggerLowering(TriggerId id, const Scenario& scenario, const Rules& rules)
        : m_id(id), m_body(*scenario.triggers[id].as<RegionTrigger>()), m_scenario(scenario),
          m_words(scenario, rules)
    {
        m_event.owner = scenario.settings.player;
        m_event.floor = scenario.firstFloor().id;
        m_event.persistence = m_body.repeats ? Persistence::Persistent : Persistence::Volatile;
    }

    Result<EventTrigger> run()
    {
        for (const auto part : {&TriggerLowering::checkLife, &TriggerLowering::lowerForm,
                                &TriggerLowering::lowerActions}) {
            if (const Result<void> done = (this->*part)(); !done)
                return done.error();
        }
        return m_event;
    }

private:
    Result<void> checkLife()
    {
        if (m_body.dormant || !usersOf(m_scenario, m_id).empty())
            return Error{Tr::tr("Other triggers cannot add or remove it there.")};
        if (!enabledClauses(m_body.actions(Stage::Init)).empty()
            || !enabledClauses(m_body.actions(Stage::Leave)).empty())
            return Error{Tr::tr("The game has no actions on being added or on leaving.")};
        if (!enabledClauses(m_body.conditions).empty())
            return Error{Tr::tr("The game cannot test further conditions at the moment of entry.")};
        return {};
    }

    Result<void> lowerForm()
    {
        const Clause& form = m_body.when;
        if (form.is(RegionCondition::Inside) || form.is(RegionCondition::Reaches))
            return lowerEntry();
        if (form.is(RegionCondition::Countdown)) {
            const int unit = findEntry(EventCondition::Elapsed)->parameters[0].millisecondsPerUnit
                             / millisecondsPerTenth;
            if (form.number() % unit != 0)
                return Error{Tr::tr("The game counts time in steps of 6 seconds.")};
            m_event.events[0] = {EventCondition::Elapsed, {Number{form.number() / unit}}};
            return {};
        }
        if (!std::holds_alternative<EventCondition>(form.word))
            return Error{Tr::tr("The game has no event for “%1”.").arg(m_words.clause(form))};
        if (m_body.repeats)
            return Error{
                Tr::tr("Repeating, it would fire there in every frame. Make it fire once.")};
        m_event.events[0] = form;
        return {};
    }

    Result<void> lowerEntry()
    {
        const Clause& form = m_body.when;
        const Argument who = form.arguments.empty() ? Argument{} : form.arguments.back();
        const bool isPlayer = who == Argument(Number{static_cast<int>(Someone::Hero)});
        if (!isPlayer && !std::holds_alternative<HouseId>(who))
            return Error{Tr::tr("Tagged cells can wait only for a house.")};
        const HouseId house = isPlayer ? m_scenario.settings.player : std::get<HouseId>(who);
        m_event.events[0] = {EventCondition::EnteredBy, {house}};
        m_event.cells = watchedCells(form, m_scenario);
        if (m_event.cells.empty())
            return Error{Tr::tr("Its area holds the centre of no cell.")};
        if (m_body.repeats && m_event.cells.size() > 1)
            return Error{
                Tr::tr("Repeating, it would fire there on every step inside. Make it fire once.")};
        return checkCellsAreFree(house);
    }

    [[nodiscard]] Result<void> checkCellsAreFree(HouseId house) const
    {
        const auto isWatched = [&](Cell cell) {
            return std::binary_search(m_event.cells.begin(), m_event.cells.end(), cell);
        };
        for (const PlacedObject& object : m_scenario.objects) {
            const ObjectType* type = m_words.rules().findType(object.type);
            if (object.house == house && type && type->isMobile() && isWatched(object.cell()))
                return Error{Tr::tr("%1 starts inside, which the game would not notice.")
                                 .arg(m_words.name(object.id))};
        }
        for (const Trigger& other : m_scenario.triggers) {
            const auto* event = other.as<EventTrigger>();
            const auto* region = other.enabled ? other.as<RegionTrigger>() : nullptr;
            if (other.id == m_id || (!event && !region))
                continue;
            if (std::ranges::any_of(event ? event->cells : watchedCells(region->when, m_scenario),
                                    isWatched))
                return Error{Tr::tr("It shares a cell with %1, and a cell has one trigger there.")
                                 .arg(m_words.name(other.id))};
        }
        return {};
    }

    [[nodiscard]] std::optional<Clause> gameAction(const Clause& action) const
    {
        if (std::holds_alternative<EventAction>(action.word))
            return action;
        if (action.is(RegionAction::WinGame) || action.is(RegionAction::LoseGame))
            return Clause{action.is(RegionAction::WinGame) ? EventAction::Win : EventAction::Lose,
                          {m_scenario.settings.player}};
        const auto* global = action.get<VariableId>();
        const std::int64_t value = action.number(2);
        if (action.is(RegionAction::Change) && global
            && static_cast<Operation>(action.number(1)) == Operation::Set
            && (value == 0 || value == 1))
            return Clause{value == 1 ? EventAction::SetGlobal : EventAction::ClearGlobal,
                          {*global}};
        return std::nullopt;
    }

    Result<void> lowerActions()
    {
        size_t slot = 0;
        for (const Stage stage : {Stage::Enter, Stage::CleanUp}) {
            for (const Clause& action : enabledClauses(m_body.actions(stage))) {
                const auto lowered = gameAction(action);
                if (!lowered)
                    return Error{
                        Tr::tr("The game has no action for “%1”.").arg(m_words.clause(action))};
                if (slot == m_event.actions.size())
                    return Error{Tr::tr("A trigger has two actions at most there.")};
                m_event.actions.at(slot++) = *lowered;
            }
        }
        m_event.bothActions = slot == 2;
        return {};
    }

    TriggerId m_id;
    const RegionTrigger& m_body;
    const Scenario& m_scenario;
    Sentences m_words;
    EventTrigger m_event;
};

} // namespace

Result<EventTrigger> asEventTrigger(TriggerId trigger, const Scenario& scenario, const Rules& rules)
{
    return TriggerLowering(trigger, scenario, rules).run();
}

Lowered lowerRegionTriggers(const Scenario& scenario, const Rules& rules)
{
    const Sentences words(scenario, rules);
    Lowered lowered{scenario};
    std::vector<ElementRef> leftOut;
    for (const Trigger& trigger : scenario.triggers) {
        if (trigger.kind() != TriggerKind::Region)
            continue;
        const auto event = asEventTrigger(trigger.id, scenario, rules);
        if (event && trigger.enabled) {
            lowered.scenario.triggers.edit(trigger.id).body = *event;
            continue;
        }
        leftOut.emplace_back(trigger.id);
        if (trigger.enabled) {
            lowered.obstacles.push_back(
                {Severity::Error, "region.not-in-red-alert",
                 Tr::tr("Red Alert cannot express the region trigger %1. %2")
                     .arg(words.name(trigger.id), event.error().message),
                 trigger.id});
        }
    }
    for (const Region& region : scenario.regions)
        leftOut.emplace_back(region.id);
    if (!leftOut.empty())
        removeElements(lowered.scenario, leftOut);
    return lowered;
}

} // namespace sortie
