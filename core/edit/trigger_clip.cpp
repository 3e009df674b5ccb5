#include "core/edit/trigger_clip.h"

#include "core/edit/teams.h"
#include "core/edit/triggers.h"
#include "core/model/references.h"
#include "core/rules/vocabulary/event_words.h"

#include <map>
#include <set>

namespace sortie {
namespace {

std::set<ElementRef> neededBy(const Scenario& scenario, std::vector<ElementRef> pending)
{
    std::multimap<ElementRef, ElementRef> targets;
    for (const Reference& reference : referencesIn(scenario))
        targets.emplace(reference.user, reference.target);
    std::set<ElementRef> needed(pending.begin(), pending.end());
    while (!pending.empty()) {
        const auto [first, last] = targets.equal_range(pending.back());
        pending.pop_back();
        for (auto each = first; each != last; ++each) {
            if (needed.insert(each->second).second)
                pending.push_back(each->second);
        }
    }
    return needed;
}

} // namespace

std::vector<ElementRef> duplicateRows(Scenario& scenario, const std::vector<ElementRef>& rows)
{
    std::map<ElementRef, ElementRef> copyOf;
    std::vector<ElementRef> copies;
    for (const ElementRef& row : rows) {
        if (const auto* id = std::get_if<TriggerId>(&row)) {
            Trigger trigger = scenario.triggers[*id];
            if (auto* event = std::get_if<EventTrigger>(&trigger.body))
                event->cells.clear();
            if (auto* tile = std::get_if<TileTriggerData>(&trigger.body))
                tile->places.clear();
            copies.push_back(copyOf[row] = addTrigger(scenario, trigger));
        } else if (const auto* team = std::get_if<TeamId>(&row)) {
            copies.push_back(copyOf[row] = addTeam(scenario, scenario.teams[*team]));
        }
    }
    const Retarget amongCopies = [&](const ElementRef& target) {
        return copyOf.contains(target) ? copyOf.at(target) : target;
    };
    for (const ElementRef& copy : copies) {
        if (const auto* id = std::get_if<TriggerId>(&copy))
            retarget(scenario.triggers.edit(*id), amongCopies);
        else
            retarget(scenario.teams.edit(std::get<TeamId>(copy)), amongCopies);
    }
    if (!rows.empty())
        moveBeside(scenario, copies, rows.back(), true);
    return copies;
}

Scenario triggerClipOf(const Scenario& scenario, const std::vector<ElementRef>& rows)
{
    const std::set<ElementRef> chosen(rows.begin(), rows.end());
    const std::set<ElementRef> needed = neededBy(scenario, rows);
    const auto neededOf = [&](auto table) {
        table.removeIf([&](const auto& row) { return !needed.contains(row.id); });
        table.sort([&](const auto& a, const auto& b) {
            return chosen.contains(a.id) && !chosen.contains(b.id);
        });
        return table;
    };
    Scenario clip;
    clip.ruleset = scenario.ruleset;
    clip.encoding = scenario.encoding;
    clip.triggers = neededOf(scenario.triggers);
    clip.teams = neededOf(scenario.teams);
    clip.objects = neededOf(scenario.objects);
    clip.waypoints = neededOf(scenario.waypoints);
    clip.regions = neededOf(scenario.regions);
    clip.variables = neededOf(scenario.variables);
    clip.dialogues = neededOf(scenario.dialogues);
    clip.definitions.types = scenario.definitions.types;
    for (Floor floor : scenario.floors) {
        for (const Layer& layer : Table(floor.layers))
            floor.layers.put({layer.id, layer.name, TileGrid(floor.width, floor.height), true, {}});
        floor.properties.clear();
        clip.floors.put(floor);
    }
    for (const Trigger& trigger : clip.triggers) {
        for (const Clause* clause : clausesOf(trigger)) {
            const MessageId id{static_cast<int>(clause->number())};
            if (clause->is(EventAction::ShowText) && scenario.messages.contains(id))
                putInOrder(clip.messages, scenario.messages[id]);
        }
    }
    const auto count = [&](const auto& table) -> std::int64_t {
        return std::ranges::count_if(table,
                                     [&](const auto& row) { return chosen.contains(row.id); });
    };
    clip.properties = {{{chosenTriggersKey}, count(clip.triggers)},
                       {{chosenTeamsKey}, count(clip.teams)}};
    return clip;
}

} // namespace sortie
