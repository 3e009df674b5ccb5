#include "core/world/combat/damage.h"

#include "core/world/actions.h"
#include "core/world/combat/reactions.h"
#include "core/world/houses/buildings.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/teams/roster.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

constexpr int collapseFrames = 8;
constexpr int splashReach = 384;
constexpr int nukeRadius = 4;

int damageTaken(const World& world, const Entity& victim, const Hit& hit)
{
    if (!hit.warhead || hit.damage <= 0)
        return hit.damage;
    const Tuning& tuning = *world.tuning;
    const std::int64_t armour =
        std::max<std::int64_t>(1, world.house(victim.house).handicap.armour.raw);
    int damage = victim.prone ? tuning.proneDamage.of(hit.damage) : hit.damage;
    damage = Fraction{Fraction::one * Fraction::one / armour}.of(damage);
    damage = hit.warhead->verses[static_cast<size_t>(victim.type->armour)].of(damage);
    if (damage <= 0)
        return 0;
    const int spread = hit.warhead->spread;
    const int fallOff = std::min(16, spread > 0 ? hit.distance / 5 / spread : hit.distance / 2);
    damage /= std::max(1, fallOff);
    return std::min(fallOff < 4 ? std::max(damage, tuning.minDamage) : damage, tuning.maxDamage);
}

int framesToDie(const Entity& victim, const Hit& hit)
{
    constexpr std::array<int, 6> byManner{0, 16, 16, 24, 36, 0};
    if (victim.is(ObjectKind::Building))
        return collapseFrames;
    if (!victim.is(ObjectKind::Infantry))
        return 0;
    return byManner[hit.warhead ? std::clamp(hit.warhead->infantryDeath, 0, 5) : 3];
}

void setOff(Sim sim, const PendingBlast& blast, const Splash* cause)
{
    World& world = sim.world;
    const bool nuke = blast.radius >= nukeRadius;
    addEffect(world, nuke ? Effect::Kind::Nuke : Effect::Kind::Fire, blast.position,
              std::max(1, blast.radius) * cellSpan, nuke ? 45 : 15);
    const Cell centre = cellOf(blast.position);
    CellRect{centre.x, centre.y, 1, 1}.grown(blast.radius).forEachCell([&](Cell cell) {
        Entity* source = world.entities.find(blast.source);
        explode(sim, centreOf(cell), blast.damage, *blast.warhead,
                source && source->isAlive() ? source : nullptr, cause);
    });
}

void blowUp(Sim sim, const Entity& victim, const Hit& hit)
{
    constexpr int longestChain = 32;
    World& world = sim.world;
    const TypeFacts& facts = factsOf(world, victim);
    const Tuning& tuning = *world.tuning;
    if (facts.role == TypeRole::Barrel) {
        for (const int direction : {0, 2, 4, 6}) {
            world.blasts.push_back({world.frame + 8,
                                    centreOf(neighbourOf(victim.cell(), direction)), 200,
                                    &tuning.fire});
        }
    } else if (facts.role == TypeRole::DemolitionTruck) {
        scheduleNuke(world, victim.position, 0);
    } else if (victim.has(Trait::Explodes)) {
        const int strength = victim.type->strength;
        const PendingBlast blast{
            world.frame,
            victim.centre(),
            strength,
            facts.primary ? &facts.primary->warhead : &tuning.explosive,
            hit.attacker ? hit.attacker->id : noEntity,
            std::clamp((tuning.explosionSpread.of(strength) + 255) / cellSpan, 0, 8)};
        if (hit.splash && hit.splash->depth < longestChain)
            setOff(sim, blast, hit.splash);
        else
            world.blasts.push_back(blast);
    }
    if (!victim.is(ObjectKind::Infantry))
        addEffect(world, Effect::Kind::Explosion, victim.centre(), cellSpan * victim.type->width,
                  20);
}

void bailOut(Sim sim, Entity& wreck, const Hit& hit)
{
    World& world = sim.world;
    const bool survivable = wreck.is(ObjectKind::Vehicle) && wreck.onMap;
    while (!wreck.cargo.empty()) {
        Entity& passenger = *world.entities.find(wreck.cargo.back());
        wreck.cargo.pop_back();
        passenger.carrier = noEntity;
        if (survivable && passenger.is(ObjectKind::Infantry)) {
            putOnMap(sim, passenger,
                     standingPoint(world, *passenger.type, wreck.cell(), wreck.position));
            stepAside(world, passenger);
        } else {
            passenger.shieldedUntil = 0;
            passenger.invincible = false;
            strike(sim, passenger, {.damage = passenger.health, .attacker = hit.attacker});
        }
    }
    if (survivable && hit.sparesCrew && wreck.has(Trait::Crewed) && wreck.type->passengers == 0
        && world.random.chance(50)) {
        const TypeRole crew =
            factsOf(world, wreck).primary ? TypeRole::Rifleman : TypeRole::Technician;
        if (Entity* survivor = releaseCrewman(sim, wreck, crew, wreck.cell()))
            survivor->health = std::max(1, survivor->health / 2);
    }
    if (survivable && roleOf(world, wreck) == TypeRole::SupplyTruck
        && world.scenario->settings.truckCrate && !overlayAt(world, wreck.cell()))
        setOverlay(world, wreck.cell(), world.rules->findOverlay(u"WCRATE"));
}

void die(Sim sim, Entity& victim, const Hit& hit)
{
    World& world = sim.world;
    const int frames = victim.onMap && world.has(Feature::Combat) ? framesToDie(victim, hit) : 0;
    victim.health = 0;
    victim.life = Life::Dying;
    victim.diedAt = world.frame;
    victim.goneAt = world.frame + frames;
    victim.target = {};
    victim.mind.leavesNoCrew |= !hit.sparesCrew || !hit.warhead;
    clearDestination(victim);
    wake(victim);
    if (!victim.is(ObjectKind::Building))
        vacate(world, victim);

    if (hit.attacker) {
        sim.listener.attacked(victim);
        sim.listener.discovered(victim);
    }
    sim.listener.destroyed(victim);
    countLoss(world, victim, hit.attacker ? std::optional(hit.attacker->house) : std::nullopt);
    if (!victim.has(Trait::Insignificant))
        announce(sim, victim.house,
                 victim.type->isMobile() ? Speech::UnitLost : Speech::StructureDestroyed);
    leaveTeam(sim, victim);
    if (victim.onMap)
        blowUp(sim, victim, hit);
    if (victim.is(ObjectKind::Building))
        planRebuilding(world, victim);
    bailOut(sim, victim, hit);
    if (frames == 0)
        remove(sim, victim);
}

bool isWaitingIn(const Splash* splash, const Entity& entity)
{
    return splash
           && (std::ranges::find(splash->waiting, &entity) != splash->waiting.end()
               || isWaitingIn(splash->cause, entity));
}

/// Those in the cell of the impact come first.
std::vector<Entity*> caughtInBlast(World& world, Point point, const Entity* source,
                                   const Splash* cause)
{
    constexpr size_t mostVictims = 32;
    // Shots at a paratrooper are aimed where it appears to be, and miss until it is nearly down.
    constexpr int outOfReach = 24;
    std::vector<Entity*> victims;
    const auto add = [&](Entity& entity) {
        if (&entity != source && !isWaitingIn(cause, entity)
            && std::ranges::find(victims, &entity) == victims.end())
            victims.push_back(&entity);
    };
    const CellRect impact{cellOf(point).x, cellOf(point).y, 1, 1};
    const CellRect around = impact.grown(1);
    // A unit on the move is booked a cell ahead of where it is.
    impact.grown(2).forEachCell([&](Cell cell) {
        forEachUnitIn(world, cell, [&](Entity& unit) {
            if (around.contains(unit.cell()) && unit.altitude < outOfReach)
                add(unit);
        });
        if (Entity* building = around.contains(cell) ? buildingAt(world, cell) : nullptr)
            add(*building);
    });
    std::ranges::stable_sort(victims, {}, [&](const Entity* victim) {
        return impact.contains(victim->cell()) ? -1
                                               : directionBetween(cellOf(point), victim->cell());
    });
    victims.resize(std::min(victims.size(), mostVictims));
    return victims;
}

} // namespace

void strike(Sim sim, Entity& victim, const Hit& hit)
{
    World& world = sim.world;
    if (!victim.isAlive())
        return;
    if (hit.attacker && victim.is(ObjectKind::Building))
        raiseAlarm(sim, victim, *hit.attacker);
    const int damage = damageTaken(world, victim, hit);
    if (damage < 0)
        setHealth(sim, victim, victim.health - damage);
    if (damage <= 0 || !victim.isAlive() || victim.shieldedUntil > world.frame
        || (victim.invincible && hit.warhead))
        return;
    wake(victim);
    if (damage >= victim.health) {
        die(sim, victim, hit);
    } else {
        victim.health -= damage;
        if (hit.attacker)
            sim.listener.attacked(victim);
    }
    reactToHit(sim, victim, hit.attacker);
}

void kill(Sim sim, Entity& entity)
{
    strike(sim, entity, {.damage = entity.health, .sparesCrew = false});
}

void hurt(Sim sim, Entity& entity, int hitPoints, Entity* attacker)
{
    strike(sim, entity,
           {.damage = std::max(0, hitPoints), .attacker = attacker, .sparesCrew = false});
}

void explode(Sim sim, Point point, int damage, const Warhead& warhead, Entity* source,
             const Splash* cause)
{
    World& world = sim.world;
    const Cell cell = cellOf(point);
    const std::vector<Entity*> victims = caughtInBlast(world, point, source, cause);
    Splash splash{victims, cause, cause ? cause->depth + 1 : 0};
    for (Entity* victim : victims) {
        splash.waiting = splash.waiting.subspan(1);
        const int distance =
            victim == buildingAt(world, cell) ? 0 : distanceBetween(point, victim->centre());
        if (distance < splashReach && victim->isActive() && !victim->has(Trait::Mine))
            strike(sim, *victim, {damage, &warhead, distance, source, true, &splash});
    }
    damageWall(world, cell, damage, warhead);
    if ((warhead.key == u"AP" || warhead.key == u"HE") && isBridge(world, cell)
        && world.random.between(1, world.tuning->bridgeStrength) < damage)
        damageBridge(sim, cell);
    if (warhead.hurtsWalls)
        makeNoise(sim, NoiseKind::Explosion, point, source ? source->id : noEntity);
}

void setOffBlasts(Sim sim)
{
    World& world = sim.world;
    const auto isDue = [&](const PendingBlast& blast) { return blast.at <= world.frame; };
    std::vector<PendingBlast> due;
    std::ranges::copy_if(world.blasts, std::back_inserter(due), isDue);
    std::erase_if(world.blasts, isDue);
    for (const PendingBlast& blast : due)
        setOff(sim, blast, nullptr);
}

void scheduleNuke(World& world, Point point, int frames)
{
    world.blasts.push_back({world.frame + frames, point, generalFigure(world, "AtomDamage", 1000),
                            &world.tuning->fire, noEntity, nukeRadius});
}

void countLoss(World& world, const Entity& lost, std::optional<HouseId> victor)
{
    const bool building = lost.is(ObjectKind::Building);
    if (lost.has(Trait::Mine) || roleOf(world, lost) == TypeRole::Barrel)
        return;
    House& loser = world.house(lost.house);
    ++(building ? loser.buildingsLost : loser.unitsLost);
    if (victor)
        ++(building ? world.house(*victor).buildingsDestroyed
                    : world.house(*victor).unitsDestroyed);
}

} // namespace sortie
