#include "core/analysis/prospects/spread.h"

#include "core/analysis/logic.h"
#include "core/model/references.h"
#include "core/rules/scan/players.h"
#include "core/rules/tile_types.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/scan/players.h"
#include "core/triggers/tile/hero_stats.h"

#include <limits>

namespace sortie::prospects {
namespace {

using Bounds = std::numeric_limits<std::int64_t>;

/// After so many wider ranges a variable is taken to hold anything, which bounds the work.
constexpr int mostWidenings = 32;

ElementRef firstTargetOf(const Clause& clause)
{
    return clause.arguments.empty() ? ElementRef() : targetOf(clause.arguments.front());
}

} // namespace

Possibilities::Spread::Spread(Possibilities& found, std::optional<HouseId> played)
    : m_found(found), m_scenario(found.m_scenario)
{
    const bool hasSlots = m_scenario.has(Feature::PlayerSlots);
    const ScanSetup& setup = m_scenario.scan;
    if (hasSlots)
        found.m_player = playedSlot(setup, {.playedHouse = played});
    m_humans.insert(found.m_player);
    for (HouseId id; id.value < triggerPlayerCount; ++id.value) {
        if (!hasSlots || isOpen(setup.players[id.value]) || id == found.m_player)
            m_seated.push_back(id);
        if (hasSlots && isHuman(setup.players[id.value]))
            m_humans.insert(id);
    }

    for (const PlacedObject& object : m_scenario.objects) {
        if (const auto* id = std::get_if<TriggerId>(&object.trigger))
            found.m_onObjects.insert(*id);
        if (object.dialogue && m_scenario.dialogues.contains(*object.dialogue)
            && m_scenario.definitions.hero.object)
            showLine(m_scenario.dialogues[*object.dialogue], 0);
    }
    if (const auto health = heroStat(m_scenario, StatRole::Health))
        allow({*health, VariableChange::Kind::Falls});
    for (const Team& team : m_scenario.teams) {
        if (team.max > 0)
            muster(team);
    }
    for (const Trigger& trigger : m_scenario.triggers) {
        if (trigger.enabled)
            std::visit([&](const auto& body) { offer(trigger, body); }, trigger.body);
    }
}

void Possibilities::Spread::finish()
{
    for (; !m_due.empty(); m_due.pop_front())
        m_due.front()();
}

void Possibilities::Spread::once(Slots conditions, const Task& then)
{
    const auto unmet = std::ranges::find_if(conditions, [&](const Clause& condition) {
        return condition.enabled && !m_found.canHold(condition);
    });
    if (unmet == conditions.end())
        m_due.push_back(then);
    else
        m_waiting[firstTargetOf(*unmet)].emplace_back(
            [this, rest = Slots(unmet, conditions.end()), then] { once(rest, then); });
}

void Possibilities::Spread::onceHeard(TriggerId id, const EventTrigger& trigger, Slots events,
                                      Slots actions)
{
    const bool isCarried = m_found.isOnPlacedObject(id) || m_found.isOnLiveTeam(id);
    // Without a cell, zone entry is true for whatever moves outside the bounds.
    const bool hears = std::ranges::all_of(events, [&](const Clause& event) {
        return event.is(EventCondition::ZoneEntry) || canHear(trigger, event, isCarried);
    });
    if (!hears) {
        m_waiting[id].emplace_back(
            [this, id, &trigger, events, actions] { onceHeard(id, trigger, events, actions); });
        return;
    }
    once(events, [this, id, actions] {
        m_found.m_fired.insert(id);
        for (const Clause& action : actions)
            admit(action, {});
    });
}

void Possibilities::Spread::wake(const ElementRef& changed)
{
    if (auto waiting = m_waiting.extract(changed))
        std::ranges::move(waiting.mapped(), std::back_inserter(m_due));
}

void Possibilities::Spread::offer(const Trigger& trigger, const EventTrigger& body)
{
    const Slots events = usedEventsOf(body);
    const Slots actions = usedActionsOf(body);
    if (body.mode < EventMode::FirstOnly || body.mode > EventMode::Linked
        || m_found.contradicts(body))
        return;
    if (body.mode == EventMode::And)
        return onceHeard(trigger.id, body, events, actions);
    for (size_t slot = 0; slot < events.size(); ++slot)
        onceHeard(trigger.id, body, events.subspan(slot, 1),
                  body.mode == EventMode::Linked ? actions.subspan(slot, 1) : actions);
}

void Possibilities::Spread::offer(const Trigger& trigger, const ScanTrigger& body)
{
    bool isOwned = false;
    Manner manner{.stopsWhenRefused = false};
    for (const HouseId player : m_seated) {
        const bool owns = !marksFor(body, player, m_scenario.scan).empty();
        isOwned |= owns;
        manner.victoryIsPlayers |= owns && m_humans.contains(player);
    }
    if (!isOwned)
        return;
    once(body.conditions, [this, &trigger, &body, manner] {
        m_found.m_fired.insert(trigger.id);
        run(body.actions, manner);
    });
}

void Possibilities::Spread::offer(const Trigger& trigger, const RegionTrigger& body)
{
    if (body.dormant && !m_found.canArm(trigger)) {
        m_waiting[trigger.id].emplace_back([this, &trigger, &body] { offer(trigger, body); });
        return;
    }
    run(body.actions(Stage::Init), {});
    const Task fire = [this, &trigger, &body] {
        m_found.m_fired.insert(trigger.id);
        for (const Stage stage : {Stage::Enter, Stage::Leave, Stage::CleanUp})
            run(body.actions(stage), {});
    };
    once({&body.when, 1}, [this, &body, fire] { once(body.conditions, fire); });
}

void Possibilities::Spread::offer(const Trigger& trigger, const TileTriggerData& body)
{
    if (body.places.empty() && !m_found.canArm(trigger)) {
        m_waiting[trigger.id].emplace_back([this, &trigger, &body] { offer(trigger, body); });
    } else if (!findStockTileType(body.type)) {
        m_found.m_hasUnknowns = true;
    } else if (m_scenario.definitions.hero.object) {
        once(body.conditions, [this, &trigger, &body] {
            m_found.m_fired.insert(trigger.id);
            run(body.actions, {});
        });
    }
}

/// Follows an action that has not run for that target before.
void Possibilities::Spread::start(const Clause& action, const ElementRef& target)
{
    if (const auto* id = std::get_if<TriggerId>(&target)) {
        wake(*id);
        const Trigger* trigger = m_scenario.triggers.find(*id);
        const auto* body = trigger && trigger->enabled ? trigger->as<EventTrigger>() : nullptr;
        if (!body || !hasTrait(action, WordTrait::ForcesTrigger))
            return;
        m_due.emplace_back([this, body] {
            admit(body->actions[0], {});
            if (body->bothActions && body->mode != EventMode::Linked)
                admit(body->actions[1], {});
        });
    } else if (const auto* team = std::get_if<TeamId>(&target)) {
        if (makesTeam(action) && m_scenario.teams.contains(*team))
            muster(m_scenario.teams[*team]);
    } else if (const auto* dialogue = std::get_if<DialogueId>(&target)) {
        if (m_scenario.dialogues.contains(*dialogue))
            showLine(m_scenario.dialogues[*dialogue], 0);
    } else if (target == ElementRef()) {
        wake({});
    }
}

void Possibilities::Spread::muster(const Team& team)
{
    if (!m_found.m_teams.insert(team.id).second)
        return;
    if (const auto* id = std::get_if<TriggerId>(&team.trigger);
        id && m_found.m_onTeams.insert(*id).second)
        wake(*id);
    for (const Clause& step : team.script)
        admit(step, {});
}

void Possibilities::Spread::showLine(const Dialogue& dialogue, size_t position)
{
    if (position >= dialogue.lines.size() || !m_reached.insert(&dialogue.lines[position]).second)
        return;
    const DialogueLine& line = dialogue.lines[position];
    const DialogueFlow& flow = m_flows.try_emplace(dialogue.id, dialogue).first->second;
    const auto follow = [this, &dialogue, &flow, position](const DialogueJump& jump) {
        showLine(dialogue, flow.lineAfter(position, jump));
    };
    if (!line.conditions.empty())
        m_due.emplace_back([follow] { follow({}); });
    once(line.conditions, [this, &line, follow] {
        run(line.actions, {});
        for (const DialogueChoice& choice : line.choices) {
            once(choice.conditions, [this, &choice, follow] {
                run(choice.actions, {});
                follow(choice.next);
            });
        }
        if (DialogueFlow::mayOfferNoChoice(line))
            follow(line.next);
    });
}

void Possibilities::Spread::run(Slots actions, Manner manner)
{
    for (; !actions.empty(); actions = actions.subspan(1)) {
        const Clause& action = actions.front();
        if (!action.enabled)
            continue;
        const auto* key = action.is(RegionAction::Unlock) ? action.get<VariableId>() : nullptr;
        if (key && manner.stopsWhenRefused && m_found.rangeOf(*key).most < action.number(1)) {
            m_waiting[*key].emplace_back([this, actions, manner] { run(actions, manner); });
            return;
        }
        admit(action, manner);
    }
}

void Possibilities::Spread::admit(const Clause& action, Manner manner)
{
    m_found.m_hasUnknowns |= isOpaque(action);
    if (outcomeOf(action, m_found.m_player) == Outcome::Won
        && (manner.victoryIsPlayers || !action.is(ScanAction::Victory)))
        m_found.m_waysToWin.insert(action.word);
    noteChanges(action);
    const ElementRef target = firstTargetOf(action);
    if (m_found.m_targets[action.word].insert(target).second)
        start(action, target);
}

void Possibilities::Spread::noteChanges(const Clause& action)
{
    for (const VariableChange& change : variableChangesOf(action))
        allow(change);
}

void Possibilities::Spread::allow(const VariableChange& change)
{
    // How often an action runs is not counted, so one step opens the whole way in its direction.
    using enum VariableChange::Kind;
    const VariableId variable = change.variable;
    const std::int64_t value = change.kind == Becomes ? change.value
                               : change.kind == Rises ? Bounds::max()
                                                      : Bounds::min();
    if (value == 0 || change.kind == Falls)
        m_found.m_cleared.insert(variable);
    const Range old = m_found.rangeOf(variable);
    if (old.least <= value && value <= old.most)
        return;
    m_found.m_ranges[variable] = ++m_widenings[variable] > mostWidenings
                                     ? Range{Bounds::min(), Bounds::max()}
                                     : Range{std::min(old.least, value), std::max(old.most, value)};
    wake(variable);
}

} // namespace sortie::prospects
