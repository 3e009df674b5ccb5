#include "core/games/starcraft/simulation/damage.h"

#include "core/games/starcraft/simulation/carrying.h"
#include "core/games/starcraft/simulation/targets.h"
#include "core/triggers/context.h"
#include "core/triggers/scan/players.h"
#include "core/world/objects.h"

namespace sortie::starcraft {
namespace {

// The game's figures. Amounts are in 256ths, and rates those of a frame.
constexpr int leastDamage = fine / 2;
constexpr UpgradeNumber plasmaShields{15};
constexpr int shieldRate = 7;
constexpr int regrowthRate = 4;
constexpr int energyRate = 8;
constexpr int burnRate = 20;
constexpr int burningPercent = 33;
constexpr int cloakDrainOnFoot = 10;
constexpr int cloakDrainInAir = 13;

int quartersOfDamage(DamageType type, UnitSize size)
{
    // By UnitSize.
    constexpr std::array explosive{0, 2, 3, 4};
    constexpr std::array concussive{0, 4, 2, 1};
    return type == DamageType::Explosive    ? explosive.at(static_cast<size_t>(size))
           : type == DamageType::Concussive ? concussive.at(static_cast<size_t>(size))
                                            : 4;
}

/// What gets through to its hit points. The shields lose the rest.
int afterDefences(const Field& field, Unit& victim, int damage, DamageType type)
{
    const UnitFigures& figures = field.of(victim);
    const bool isBlunted = type != DamageType::Piercing;
    int absorbed = 0;
    if (victim.shields >= fine) {
        if (const int plasma = field.levelOf(victim.owner, plasmaShields) * fine; isBlunted)
            damage = damage > plasma ? damage - plasma : leastDamage;
        absorbed = std::min(damage, victim.shields);
        victim.shields -= absorbed;
    }
    const int armour =
        figures.armour + victim.gain.armour + field.levelOf(victim.owner, figures.armourUpgrade);
    const int rest = std::max(0, damage - absorbed - (isBlunted ? armour * fine : 0));
    return std::max(rest / 4 * quartersOfDamage(type, figures.size),
                    absorbed == 0 ? leastDamage : 0);
}

/// A neutral player who is attacked becomes a computer, and an enemy.
void breakNeutrality(Turn turn, HouseId victim, HouseId attacker)
{
    Seat& seat = turn.field.seats[victim.value];
    if (seat.kind != Seat::Kind::Neutral || victim.value >= triggerPlayerCount
        || victim == attacker)
        return;
    seat.kind = Seat::Kind::Computer;
    seat.foes |= bitOf(attacker);
    setStance(turn.context, victim, attacker, ScanStance::Enemy);
}

} // namespace

void hit(Turn turn, const Missile& missile, Unit& victim, int divisor)
{
    Field& field = turn.field;
    if (victim.isInvincible)
        return;
    const WeaponFigures& weapon = field.of(missile.weapon);
    // The game keeps a weapon's damage in 16 bits.
    const int points =
        (weapon.damage + weapon.bonus * field.levelOf(missile.owner, weapon.upgrade)) & 0xFFFF;
    const int damage = std::max(points * fine * (victim.isIllusion ? 2 : 1) / divisor, leastDamage);
    if (!missile.isHarmless)
        victim.hitPoints -= afterDefences(field, victim, damage, weapon.type);
    victim.lastAttacker = missile.owner;
    Unit* shooter = field.find(missile.shooter);
    if (missile.target == victim.self)
        breakNeutrality(turn, victim.owner, missile.owner);
    if (shooter)
        provoke(field, victim, *shooter);
    if (victim.hitPoints > 0)
        return;
    if (shooter && !victim.isIllusion)
        ++shooter->kills;
    die(turn, victim, missile.owner);
}

void die(Turn turn, Unit& victim, HouseId killer)
{
    const UnitFigures& type = turn.field.of(victim);
    if (type.role == UnitRole::Bunker)
        unloadAll(turn, victim);
    for (const Handle passenger : type.cargoRoom > 0 ? victim.passengers : std::vector<Handle>())
        die(turn, *turn.field.find(passenger), killer);
    Entity& entity = turn.entityOf(victim);
    entity.life = Life::Dying;
    entity.health = 0;
    countDeath(turn.context, entity);
    creditKill(turn.context, killer, entity);
    if (!victim.carrier)
        addEffect(turn.context.world(), Effect::Kind::Explosion, victim.at().onMap(),
                  (victim.box.right - victim.box.left) * pixelSpan / 2, 8);
    remove(turn.context.sim(), entity);
}

void recover(Turn turn, Unit& unit)
{
    const Field& field = turn.field;
    const UnitFigures& type = field.of(unit);
    unit.shields = std::min(unit.shields + shieldRate, type.shields * fine);
    if (!unit.isFinished)
        return;
    if (type.is(UnitFlag::Regenerates))
        unit.hitPoints = std::min(unit.hitPoints + regrowthRate, field.mostHitPoints(unit));
    if (unit.isCloaked && type.is(UnitFlag::CanCloak)) {
        unit.energy = std::max(0, unit.energy - (unit.flies ? cloakDrainInAir : cloakDrainOnFoot));
        unit.isCloaked = unit.energy > 0;
    } else if (type.is(UnitFlag::Energy)) {
        unit.energy = std::min(unit.energy + energyRate, field.mostEnergy(unit));
    }
    if (type.race == Race::Terran && type.is(UnitFlag::Building) && !unit.isInvincible
        && std::int64_t{unit.hitPoints} * 100 / field.mostHitPoints(unit) <= burningPercent) {
        unit.hitPoints -= burnRate;
        if (unit.hitPoints <= 0)
            die(turn, unit, unit.lastAttacker);
    }
}

} // namespace sortie::starcraft
