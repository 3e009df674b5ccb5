#include "core/edit/tags.h"

#include <algorithm>
#include <map>
#include <set>

namespace sortie {
namespace {

EventTrigger& editEventBody(Scenario& scenario, TriggerId id)
{
    return std::get<EventTrigger>(scenario.triggers.edit(id).body);
}

} // namespace

std::optional<TriggerId> triggerAt(const Scenario& scenario, FloorId floor, Cell cell)
{
    for (const Trigger& trigger : scenario.triggers) {
        const auto* event = trigger.as<EventTrigger>();
        if (event && event->floor == floor
            && std::ranges::find(event->cells, cell) != event->cells.end())
            return trigger.id;
    }
    return std::nullopt;
}

Cells fillFrom(const Scenario& scenario, const Rules& rules, FloorId floor, Cell start)
{
    std::map<Cell, TriggerId> tags;
    for (const Trigger& trigger : scenario.triggers) {
        if (const auto* event = trigger.as<EventTrigger>(); event && event->floor == floor) {
            for (const Cell cell : event->cells)
                tags.emplace(cell, trigger.id);
        }
    }
    const Floor& map = scenario.floors[floor];
    if (const auto own = tags.find(start); own != tags.end()) {
        return floodFrom(start, map.rect(), [&](Cell cell) {
            return tags.contains(cell) && tags.at(cell) == own->second;
        });
    }
    const Land land = rules.landAt(map, start, scenario.theater);
    return floodFrom(start, map.bounds, [&](Cell cell) {
        return !tags.contains(cell) && rules.landAt(map, cell, scenario.theater) == land;
    });
}

void tagCells(Scenario& scenario, TriggerId trigger, FloorId floor, std::span<const Cell> cells)
{
    untagCells(scenario, floor, cells, trigger);
    const CellRect map = scenario.floors[floor].rect();
    EventTrigger& event = editEventBody(scenario, trigger);
    if (std::exchange(event.floor, floor) != floor)
        event.cells.clear();
    std::set<Cell> held(event.cells.begin(), event.cells.end());
    for (const Cell cell : cells) {
        if (map.contains(cell) && held.insert(cell).second)
            event.cells.push_back(cell);
    }
}

void untagCells(Scenario& scenario, FloorId floor, std::span<const Cell> cells,
                std::optional<TriggerId> spared)
{
    const std::set<Cell> freed(cells.begin(), cells.end());
    const auto isFreed = [&](Cell cell) { return freed.contains(cell); };
    std::erase_if(scenario.strayTags, [&](const StrayTag& tag) { return isFreed(tag.cell); });

    const Table<Trigger> before = scenario.triggers;
    for (const Trigger& trigger : before) {
        const auto* event = trigger.as<EventTrigger>();
        if (event && trigger.id != spared && event->floor == floor
            && std::ranges::any_of(event->cells, isFreed))
            std::erase_if(editEventBody(scenario, trigger.id).cells, isFreed);
    }
}

} // namespace sortie
