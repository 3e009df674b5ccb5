#include "core/world/combat/damage.h"

#include "core/world/combat/burning.h"
#include "core/world/combat/cloaking.h"
#include "core/world/combat/reactions.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/units/lifecycle.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int healingReach = 8;
constexpr int weakestFallOff = 16;
constexpr int fallOffWithMinimum = 4;

/// A medic's care works only on flesh and a mechanic's only on metal, and neither splashes.
int healingTaken(const World& world, const Entity& victim, const Hit& hit)
{
    const bool mechanical = hit.warhead->key == world.tuning->combat.mechanical.key;
    const bool suits = mechanical == (victim.type->armour != Armour::None)
                       && !victim.is(ObjectKind::Building) && !victim.is(ObjectKind::Ship);
    return suits && hit.distance < healingReach ? hit.damage : 0;
}

int damageTaken(const World& world, const Entity& victim, const Hit& hit)
{
    if (!hit.warhead || hit.damage == 0)
        return hit.damage;
    if (hit.damage < 0)
        return healingTaken(world, victim, hit);
    if (hit.attacker && hit.attacker->has(Trait::Dog))
        return hit.attacker->target.entity == victim.id ? victim.health : 0;
    const Tuning& tuning = *world.tuning;
    int damage = victim.prone ? tuning.proneDamage.of(hit.damage) : hit.damage;
    if (isFlying(victim))
        damage /= 2;
    damage = world.house(victim.house).handicap.armour.of(victim.upgrades.armour.of(damage));
    return dampened(world, damage, *hit.warhead, victim.type->armour, hit.distance);
}

void wound(Sim sim, Entity& victim, int damage, const Hit& hit)
{
    const int half = victim.type->strength / 2;
    const bool grave = victim.health >= half && victim.health - damage < half;
    victim.health -= damage;
    if (victim.is(ObjectKind::Building) && (grave || victim.health == 1))
        kindle(sim.world, victim, hit);
    if (hit.attacker)
        sim.listener.attacked(victim);
    surface(victim);
}

} // namespace

int dampened(const World& world, int damage, const Warhead& warhead, Armour armour, int distance)
{
    const Tuning& tuning = *world.tuning;
    damage = warhead.verses[static_cast<size_t>(armour)].of(damage);
    if (damage <= 0)
        return 0;
    const int spread = warhead.spread;
    const int fallOff = std::min(weakestFallOff, spread > 0 ? distance / 5 / spread : distance / 2);
    damage /= std::max(1, fallOff);
    return std::min(fallOff < fallOffWithMinimum ? std::max(damage, tuning.minDamage) : damage,
                    tuning.maxDamage);
}

void strike(Sim sim, Entity& victim, const Hit& hit)
{
    World& world = sim.world;
    if (!victim.isAlive())
        return;
    if (hit.attacker && victim.is(ObjectKind::Building))
        raiseAlarm(sim, victim, *hit.attacker);
    if (!victim.isAlive() || victim.shieldedUntil > world.frame
        || (victim.invincible && hit.warhead))
        return;
    const int damage = damageTaken(world, victim, hit);
    if (damage < 0)
        setHealth(sim, victim, victim.health - damage);
    if (damage > 0) {
        wake(victim);
        if (damage >= victim.health)
            perish(sim, victim, hit);
        else
            wound(sim, victim, damage, hit);
        reactToHit(sim, victim, hit.attacker);
    }
    // A vehicle takes offence even at a shot that did it no harm.
    if (hit.attacker && victim.is(ObjectKind::Vehicle) && victim.isActive())
        resent(sim, victim, *hit.attacker);
}

void kill(Sim sim, Entity& entity)
{
    strike(sim, entity, {.damage = entity.health});
}

void hurt(Sim sim, Entity& entity, int hitPoints, Entity* attacker)
{
    strike(sim, entity, {.damage = std::max(0, hitPoints), .attacker = attacker});
}

} // namespace sortie
