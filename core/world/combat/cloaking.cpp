#include "core/world/combat/cloaking.h"

#include "core/world/combat/targets.h"
#include "core/world/combat/weapons.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/teams/roster.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/scatter.h"

namespace sortie {
namespace {

// The game's figures for something that is badly hurt: its chances in a frame to begin fading, and
// to fail in the second quarter of the way.
constexpr int crippledFadePercent = 4;
constexpr int crippledFailPercent = 25;

bool wantsToFade(World& world, const Entity& entity)
{
    return world.frame >= entity.mind.reloadAt && world.frame >= entity.mind.cloakAt
           && !isInRangeOf(world, entity, entity.target, Slot::Primary)
           && (!isAtMost(entity, world.tuning->red) || world.random.chance(crippledFadePercent));
}

/// Even its own team loses track of it.
void slipAway(Sim sim, Entity& entity)
{
    leaveTeam(sim, entity);
    loseTrackOf(sim.world, entity);
}

void fade(Sim sim, Entity& entity)
{
    World& world = sim.world;
    if (++entity.cloak >= Entity::fullCloak) {
        entity.veil = Veil::Hidden;
        slipAway(sim, entity);
        if (entity.is(ObjectKind::Vehicle) && !world.house(entity.house).human)
            scatter(world, entity, {.forced = true});
    } else if (entity.cloak * 4 / Entity::fullCloak == 1 && isAtMost(entity, world.tuning->red)
               && world.random.chance(crippledFailPercent)) {
        entity.veil = Veil::Surfacing;
        entity.cloak = Entity::fullCloak - entity.cloak;
    }
}

} // namespace

void updateCloak(Sim sim, Entity& entity)
{
    World& world = sim.world;
    if (entity.veil == Veil::Fading) {
        fade(sim, entity);
    } else if (entity.veil == Veil::Surfacing && --entity.cloak <= 0) {
        entity.veil = Veil::Shown;
        entity.mind.cloakAt =
            std::max(entity.mind.cloakAt, world.frame + world.tuning->submergeDelay);
    } else if (entity.veil == Veil::Shown && wantsToFade(world, entity)) {
        entity.veil = Veil::Fading;
        slipAway(sim, entity);
    }
}

void surface(Entity& entity)
{
    if (entity.veil != Veil::Hidden && entity.veil != Veil::Fading)
        return;
    entity.veil = Veil::Surfacing;
    entity.cloak = Entity::fullCloak;
    wake(entity);
}

void betrayToSensors(const World& world, Entity& unit)
{
    for (int direction = 0; direction < 8 && unit.isCloaked(); ++direction) {
        const Entity* other = occupantOf(world, neighbourOf(unit.cell(), direction));
        if (other && other->has(Trait::Sensors)
            && !world.house(other->house).isAlliedTo(unit.house))
            surface(unit);
    }
}

} // namespace sortie
