#include "core/games/starcraft/figures/map_layer.h"

#include "core/games/starcraft/figures/map_figures.h"
#include "core/games/starcraft/part/sounds.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/rules/scan/game_text.h"

namespace sortie::starcraft {
namespace {

void applyMapLayer(Rules& rules, const Scenario& map)
{
    for (const MapSound& sound : soundsOf(map))
        rules.lists[ownSoundsList].push_back({sound.milliseconds, map.shown(sound.path), {}});
    // The stock rules come this way too, and the stock figures are read from those.
    if (map.kept.isEmpty() && starCraftOf(map).unitNames.isEmpty())
        return;

    const Figures figures = figuresOf(map);
    for (ObjectType& type : rules.types) {
        if (type.code < 0 || type.code >= unitCount)
            continue;
        const QString name = oneLineOf(map, starCraftOf(map).unitNames.value(type.code));
        if (!name.isEmpty())
            type.label = verbatimLabel(name);
        // What the map leaves alone is the ruleset's to say.
        const UnitFigures& own = figures.units[type.code];
        const UnitFigures& stock = stockFigures().units[type.code];
        if (own.hitPoints != stock.hitPoints)
            type.strength = std::max(1, own.hitPoints);
        if (own.shields != stock.shields)
            type.shields = own.shields;
    }
}

bool differInToughness(const Scenario& a, const Scenario& b)
{
    const auto toughness = [](const UnitFigures& unit) {
        return std::pair(unit.hitPoints, unit.shields);
    };
    return !std::ranges::equal(figuresOf(a).units, figuresOf(b).units, {}, toughness, toughness);
}

bool mapLayersDiffer(const Scenario& a, const Scenario& b)
{
    return starCraftOf(a).unitNames != starCraftOf(b).unitNames
           || starCraftOf(a).sounds != starCraftOf(b).sounds || a.encoding != b.encoding
           || a.scan.version != b.scan.version || (a.kept != b.kept && differInToughness(a, b));
}

} // namespace

GameLayer mapLayer()
{
    return {"starcraft", applyMapLayer, mapLayersDiffer};
}

} // namespace sortie::starcraft
