#include "core/world/combat/blasts.h"

#include "core/world/actions.h"
#include "core/world/combat/burning.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/ore.h"
#include "core/world/map/overlays.h"
#include "core/world/objects.h"
#include "core/world/speech.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int splashReach = 3 * cellSpan / 2;
constexpr size_t mostVictims = 32;
constexpr int highestSplash = Entity::flightLevel - Entity::flightLevel / 3;
constexpr int oreLostToCrater = 6;
constexpr int weakestCrateringShell = 15;
constexpr int mushroomFrames = 20;
constexpr int atomicRadius = 4;
constexpr int atomicRadiusInMultiplayer = 3;
constexpr int atomicShareInMultiplayer = 5;

// Sortie's own limits, which keep a hostile ruleset from exhausting the stack or the clock.
constexpr int longestChain = 64;
constexpr int widestDevastation = 8;

bool isWaitingIn(const Splash* splash, const Entity& entity)
{
    return splash
           && (std::ranges::find(splash->waiting, &entity) != splash->waiting.end()
               || isWaitingIn(splash->cause, entity));
}

/// The cell of the impact, then its neighbours clockwise from the north.
std::vector<Entity*> caughtInBlast(World& world, Cell impact, const Entity* source,
                                   const Splash* cause)
{
    std::vector<Entity*> victims;
    const auto add = [&](Entity& entity) {
        if (&entity != source && victims.size() < mostVictims && entity.altitude < highestSplash
            && !isWaitingIn(cause, entity) && std::ranges::find(victims, &entity) == victims.end())
            victims.push_back(&entity);
    };
    for (int direction = -1; direction < 8; ++direction) {
        const Cell cell = direction < 0 ? impact : neighbourOf(impact, direction);
        forEachUnitIn(world, cell, add);
        if (Entity* building = buildingAt(world, cell))
            add(*building);
    }
    return victims;
}

void batterGround(Sim sim, Cell cell, int damage, const Warhead& warhead)
{
    World& world = sim.world;
    const CombatFigures& figures = world.tuning->combat;
    if (warhead.hurtsOre)
        reduceOre(world, cell, damage / 10);
    damageWall(world, cell, damage, warhead);
    if ((warhead.key == figures.piercing.key || warhead.key == figures.explosive.key)
        && isBridge(world, cell) && world.random.between(1, world.tuning->bridgeStrength) < damage)
        damageBridge(sim, cell);
}

/// The game blames the house's silo, or failing that the last thing that it owns.
Entity* culpritIn(World& world, HouseId house)
{
    Entity* culprit = nullptr;
    for (Entity& entity : world.entities) {
        if (entity.house != house || !entity.isActive())
            continue;
        culprit = &entity;
        if (roleOf(world, entity) == TypeRole::MissileSilo)
            break;
    }
    return culprit;
}

} // namespace

void explode(Sim sim, Point point, int damage, const Warhead& warhead, Entity* source,
             const Splash* cause)
{
    World& world = sim.world;
    if (damage == 0 || (cause && cause->depth >= longestChain))
        return;
    const Cell cell = cellOf(point);
    const Entity* struck = occupantOf(world, cell);
    const std::vector<Entity*> victims = caughtInBlast(world, cell, source, cause);
    Splash splash{victims, cause, cause ? cause->depth + 1 : 0};
    for (Entity* victim : victims) {
        splash.waiting = splash.waiting.subspan(1);
        const int distance = victim == struck && victim->is(ObjectKind::Building)
                                 ? 0
                                 : distanceBetween(point, middleOf(world, *victim));
        if (distance < splashReach && victim->isActive())
            strike(sim, *victim, {damage, &warhead, distance, source, &splash});
    }
    if (damage < 0)
        return;
    damageTrees(world, point, splashReach, damage, warhead);
    batterGround(sim, cell, damage, warhead);
    if (warhead.hurtsWalls)
        makeNoise(sim, NoiseKind::Explosion, point, source ? source->id : noEntity);
}

void devastate(Sim sim, Cell centre, int radius, const Hit& hit)
{
    const int cells = std::clamp((radius + cellSpan - 1) / cellSpan, 0, widestDevastation);
    for (int dx = -cells; dx <= cells; ++dx) {
        for (int dy = -cells; dy <= cells; ++dy) {
            const int away = distanceBetween({}, {dx, dy});
            const int damage = away == 0 ? hit.damage : (hit.damage * away + cells / 2) / cells;
            if (sim.world.bounds().contains(centre.moved(dx, dy)))
                explode(sim, centreOf(centre.moved(dx, dy)), damage, *hit.warhead, hit.attacker,
                        hit.splash);
        }
    }
}

void scar(World& world, Point point, int damage, const Warhead& warhead,
          std::optional<HouseId> house)
{
    if (warhead.burst == Burst::Atomic) {
        world.battle.mushrooms.push_back({world.frame + mushroomFrames, cellOf(point), house});
        addEffect(world, Effect::Kind::Nuke, point, atomicRadius * cellSpan, 3 * mushroomFrames);
    } else if (warhead.burst == Burst::Fireball
               || (warhead.burst == Burst::Fragments && damage >= weakestCrateringShell)) {
        crater(world, cellOf(point));
    }
}

void crater(World& world, Cell cell)
{
    reduceOre(world, cell, oreLostToCrater);
}

void raiseMushrooms(Sim sim)
{
    World& world = sim.world;
    auto& mushrooms = world.battle.mushrooms;
    while (!mushrooms.empty() && mushrooms.front().at <= world.frame) {
        const Mushroom mushroom = mushrooms.front();
        mushrooms.erase(mushrooms.begin());
        const bool solo = !world.scenario->settings.multiplayer;
        const int damage =
            generalFigure(world, "AtomDamage", 1000) / (solo ? 1 : atomicShareInMultiplayer);
        devastate(sim, mushroom.cell, (solo ? atomicRadius : atomicRadiusInMultiplayer) * cellSpan,
                  {damage, &world.tuning->combat.fire, 0,
                   mushroom.house ? culpritIn(world, *mushroom.house) : nullptr});
        crater(world, mushroom.cell);
    }
}

} // namespace sortie
