#include "tests/support/starcraft/arena.h"

#include "core/games/starcraft/simulation/engine.h"
#include "core/games/starcraft/starcraft.h"
#include "core/world/objects.h"

namespace sortie::test {
namespace {

constexpr int arenaTiles = 64;
constexpr int arenaPixel = cellSpan / 32;

void pave(Scenario& map, CellRect area, Tile tile)
{
    TileGrid& tiles = map.floors.edit(map.firstFloor().id).layers.edit(terrainLayer).tiles;
    area.forEachCell([&](Cell cell) { tiles.set(cell, tile); });
}

} // namespace

Arena::Arena(const QByteArray& triggers)
    : map(triggers.isEmpty() ? blankScenario(starCraftRuleset(), arenaTiles, arenaTiles)
                             : scenarioOfText(triggers))
{
    map.floors = blankScenario(starCraftRuleset(), arenaTiles, arenaTiles).floors;
}

ObjectId Arena::put(const char* type, int player, int x, int y, const UnitDetails& details)
{
    return map.objects.add({.type = {type},
                            .position = {x * arenaPixel, y * arenaPixel},
                            .house = {player},
                            .details = details});
}

void Arena::locate(const char* location, int x, int y, int reach)
{
    const auto named = std::ranges::find(map.regions, Text{location}, &Region::name);
    map.regions.edit(named->id).area = Box{(x - reach) * arenaPixel, (y - reach) * arenaPixel,
                                           (x + reach) * arenaPixel, (y + reach) * arenaPixel};
}

void Arena::flood(CellRect tiles)
{
    constexpr Tile water{6, 0};
    pave(map, tiles, water);
}

void Arena::raise(CellRect tiles)
{
    constexpr Tile highDirt{4, 0};
    pave(map, tiles, highDirt);
}

const starcraft::Field& Bout::field() const
{
    return *starcraft::fieldOf(session.state());
}

const starcraft::Unit* Bout::unit(ObjectId placed) const
{
    return field().find(field().handleOf(entityFrom(session.world(), placed)));
}

int Bout::hitPointsOf(ObjectId placed) const
{
    return unit(placed) ? (unit(placed)->hitPoints + starcraft::fine - 1) / starcraft::fine : 0;
}

int Bout::count(const char* type, int player) const
{
    return static_cast<int>(std::ranges::count_if(
        unitsOf(player), [&](const Entity* entity) { return entity->type->name.key == type; }));
}

QString Bout::give(const Command& command)
{
    const Result<void> done = session.apply(command, &trace);
    return done ? QString() : done.error().message;
}

Bout& Bout::wait(int frames)
{
    through(session.frame() + frames - 1);
    return *this;
}

} // namespace sortie::test
