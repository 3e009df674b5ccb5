#include "core/edit/losses.h"

#include "core/edit/floors.h"
#include "core/model/references.h"
#include "core/rules/own_definitions.h"

#include <algorithm>
#include <set>

namespace sortie {
namespace {

template <class Test>
void addLostTriggerTiles(QStringList& lines, const Sentences& words, Test isLost)
{
    for (const Trigger& trigger : words.scenario().triggers) {
        const auto* data = trigger.as<TileTriggerData>();
        if (const auto tiles = data ? std::ranges::count_if(data->places, isLost) : 0; tiles > 0)
            lines << Tr::tr("Tiles of %1: %2").arg(words.name(trigger.id), QString::number(tiles));
    }
}

template <class Test>
int countTiles(const TileGrid& tiles, Test counts)
{
    int count = 0;
    tiles.rect().forEachCell([&](Cell cell) { count += counts(cell, tiles.at(cell)) ? 1 : 0; });
    return count;
}

/// Calls `visit(owner, clause)` for each clause of every trigger and dialogue.
template <class Visit>
void visitOwnedClauses(const Scenario& scenario, Visit visit)
{
    const auto visitRows = [&](const auto& rows) {
        for (const auto& row : rows) {
            for (const Clause* clause : clausesOf(row))
                visit(ElementRef(row.id), *clause);
        }
    };
    visitRows(scenario.triggers);
    visitRows(scenario.dialogues);
}

void addLostTargets(QStringList& lines, const Sentences& words, const std::set<ElementRef>& gone)
{
    const Scenario& scenario = words.scenario();
    std::set<std::pair<ElementRef, ElementRef>> listed;
    for (const auto& [user, target] : referencesIn(scenario)) {
        if (gone.contains(target) && !gone.contains(user) && user != ElementRef{}
            && listed.emplace(user, target).second)
            lines << Tr::tr("The use of %1 in %2").arg(words.name(target), words.name(user));
    }
}

} // namespace

QStringList lossesOutside(const Sentences& words, FloorId floor, CellRect area)
{
    const Scenario& scenario = words.scenario();
    std::vector<ElementRef> gone = elementsOutside(scenario, floor, area);
    QStringList lines;
    for (const ElementRef& element : gone) {
        if (scenario.definitions.hero.object
            && element == ElementRef(*scenario.definitions.hero.object))
            lines.prepend(Tr::tr("The hero, %1").arg(words.name(element)));
        else if (std::holds_alternative<RegionId>(element))
            lines << Tr::tr("The region %1").arg(words.name(element));
        else
            lines << words.name(element);
    }
    // What breaks a trigger comes before the counts.
    if (area.isEmpty()) {
        gone.emplace_back(floor);
    } else {
        visitOwnedClauses(scenario, [&](const ElementRef& owner, const Clause& clause) {
            for (const Argument& argument : clause.arguments) {
                if (const auto* cell = std::get_if<Cell>(&argument);
                    cell && !area.contains(*cell) && namesCellOn(clause, floor, scenario))
                    lines
                        << Tr::tr("The use of %1 in %2").arg(words.name(*cell), words.name(owner));
            }
        });
    }
    addLostTargets(lines, words, {gone.begin(), gone.end()});
    for (const Trigger& trigger : scenario.triggers) {
        const auto* event = trigger.as<EventTrigger>();
        if (!event || event->floor != floor)
            continue;
        if (const auto cells = std::ranges::count_if(
                event->cells, [&](Cell cell) { return !area.contains(cell); });
            cells > 0)
            lines << Tr::tr("Cells tagged with %1: %2")
                         .arg(words.name(trigger.id), QString::number(cells));
    }
    addLostTriggerTiles(lines, words, [&](const TilePlace& place) {
        return place.floor == floor && !area.contains(place.cell);
    });
    return lines;
}

QStringList lossesWithLayer(const Sentences& words, FloorId floor, LayerId layer)
{
    QStringList lines;
    addLostTriggerTiles(lines, words, [&](const TilePlace& place) {
        return place.floor == floor && place.layer == layer;
    });
    if (words.scenario().floors[floor].eventLayer == layer)
        lines << Tr::tr("The floor’s event layer, without which no tile trigger runs there");
    return lines;
}

QStringList lossesWithSheet(const Sentences& words, size_t position)
{
    const Scenario& scenario = words.scenario();
    const auto isOfSheet = [set = firstSheetSet + static_cast<int>(position)](Tile tile) {
        return tile.set == set;
    };
    QStringList lines;
    for (const Floor& floor : scenario.floors) {
        int painted = 0;
        for (const Layer& layer : floor.layers)
            painted += countTiles(layer.tiles, [&](Cell, Tile tile) { return isOfSheet(tile); });
        if (painted > 0)
            lines << Tr::tr("Tiles painted on %1: %2")
                         .arg(words.name(floor.id), QString::number(painted));
    }
    const auto addPicture = [&](Tile tile, const QString& owner) {
        if (isOfSheet(tile))
            lines << Tr::tr("The picture of %1").arg(owner);
    };
    for (const Trigger& trigger : scenario.triggers) {
        if (const auto* data = trigger.as<TileTriggerData>())
            addPicture(data->look, words.name(trigger.id));
    }
    for (const OwnType& type : scenario.definitions.types)
        addPicture(type.sprite, type.name.key);
    for (const Speaker& speaker : scenario.definitions.speakers)
        addPicture(speaker.portrait, scenario.shown(speaker.name));
    for (const HeroStat& stat : scenario.definitions.hero.stats)
        addPicture(stat.icon, words.name(stat.variable));
    return lines;
}

QStringList lossesWithOwnType(const Sentences& words, size_t position)
{
    const Scenario& scenario = words.scenario();
    const OwnType& gone = scenario.definitions.types.at(position);
    QStringList lines;
    const auto addUser = [&](const ElementRef& user) {
        lines << Tr::tr("The use of %1 in %2, which gets %3 in its place")
                     .arg(gone.name.key, words.name(user), words.type(gone.base));
    };
    for (const PlacedObject& object : scenario.objects) {
        if (object.type == gone.name)
            addUser(object.id);
    }
    for (const Team& team : scenario.teams) {
        if (std::ranges::count(team.members, gone.name, &TeamMember::type) > 0)
            addUser(team.id);
    }
    visitOwnedClauses(scenario, [&](const ElementRef& owner, const Clause& clause) {
        if (std::ranges::count(clause.arguments, Argument(gone.name)) > 0)
            addUser(owner);
    });
    return lines;
}

} // namespace sortie
