#include "core/games/starcraft/simulation/weapons.h"

#include "core/games/starcraft/simulation/damage.h"
#include "core/games/starcraft/simulation/targets.h"
#include "core/triggers/context.h"
#include "core/world/objects.h"

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr int shortestCooldown = 5;
constexpr int longestCooldown = 250;
constexpr int missesIn256 = 1;
constexpr int missesUphillIn256 = 120;
constexpr int shortfallOfMiss = 30;
constexpr int bounceReach = 96;
constexpr int mostBounces = 2;
constexpr int overshootOfLine = 20;
constexpr int firstFlameOffset = 24;
constexpr int flameSpacing = 28;

/// Estimated: the game has a table of places.
constexpr int salvoScatter = 48;

bool canMiss(const WeaponFigures& weapon)
{
    return weapon.delivery == Delivery::Instant || weapon.delivery == Delivery::Fly
           || weapon.delivery == Delivery::Homing || weapon.delivery == Delivery::Bounce;
}

bool rollsMiss(Field& field, const Unit& shooter, const Unit& target)
{
    const bool isUphill =
        !shooter.flies && field.land->heightAt(target.at()) > field.land->heightAt(shooter.at());
    const bool isSheltered =
        !target.flies && (isUphill || field.land->facts().givesCover(target.at().tile()));
    return field.random.between(0, 255) < (isSheltered ? missesUphillIn256 : missesIn256);
}

/// The near side of the inner half of its box.
Pixel placeOfHit(const Unit& target, Pixel from)
{
    const Bounds& box = target.box;
    const int across = (box.right - box.left) / 4;
    const int down = (box.bottom - box.top) / 4;
    return Bounds{box.left + across, box.top + down, box.right - across, box.bottom - down}
        .nearestTo(from);
}

Pixel goalOfShot(Field& field, const Unit& unit, const WeaponFigures& weapon, const Unit& target,
                 int strike)
{
    const Pixel from = field.outermost(unit).at();
    switch (weapon.delivery) {
    case Delivery::Instant:
        return placeOfHit(target, from);
    case Delivery::OnTheSpot:
        return pixelAlong(from, unit.aim, firstFlameOffset + strike * flameSpacing);
    case Delivery::Salvo:
        return target.at().moved(field.random.between(-salvoScatter, salvoScatter),
                                 field.random.between(-salvoScatter, salvoScatter));
    case Delivery::Line:
        return pixelAlong(from, headingBetween(from, target.at()), weapon.range + overshootOfLine);
    default:
        return target.at();
    }
}

/// A Scarab's hits count as its parent's.
Missile missileOf(const Field& field, const Unit& unit, WeaponNumber weapon, const Unit& target)
{
    const bool isLaunched = field.of(unit).role == UnitRole::Scarab;
    return {.weapon = weapon,
            .shooter = isLaunched ? unit.parent : unit.self,
            .owner = unit.owner,
            .target = target.self,
            .exact = field.outermost(unit).box.nearestTo(target.at()).exact(),
            .goal = unit.at(),
            .isHarmless = unit.isIllusion};
}

void shoot(Turn turn, Unit& unit, WeaponNumber number, const Unit& target, int strike)
{
    Field& field = turn.field;
    const WeaponFigures& weapon = field.of(number);
    const Unit& bearer = field.outermost(unit);
    for (int fired = 0; fired < weapon.missiles; ++fired) {
        Missile missile = missileOf(field, unit, number, target);
        missile.goal = goalOfShot(field, unit, weapon, target, strike);
        missile.misses = canMiss(weapon) && rollsMiss(field, bearer, target);
        if (missile.misses)
            missile.goal = pixelAlong(missile.goal, unit.aim, -shortfallOfMiss);
        field.missiles.push_back(missile);
    }
    World& world = turn.context.world();
    turn.entityOf(unit).firedAt = world.frame;
    if (weapon.range > tilePixels)
        world.effects.push_back({Effect::Kind::Tracer, field.missiles.back().goal.onMap(),
                                 bearer.at().onMap(), 0, world.frame, world.frame + 3});
}

bool canBeCaught(const WeaponFigures& weapon, const Missile& missile, const Unit& other)
{
    const bool isSpared = other.owner == missile.owner && weapon.effect != HitEffect::Splash
                          && other.self != missile.target;
    return (other.flies ? weapon.hitsAir : weapon.hitsGround) && other.self != missile.shooter
           && !isSpared;
}

void splash(Turn turn, const Missile& missile, Pixel centre)
{
    Field& field = turn.field;
    const WeaponFigures& weapon = field.of(missile.weapon);
    const auto [inner, middle, outer] = weapon.splash;
    const bool isInAir = weapon.effect == HitEffect::AirSplash;
    std::vector<Handle> caught = field.unitsIn(squareAround(centre, outer));
    std::erase_if(caught, [&](Handle each) {
        const Unit& other = *field.find(each);
        return !canBeCaught(weapon, missile, other) || gapBetween(other.box, centre) > outer;
    });
    // In the air one unit takes it all: the target after a direct hit, or else any.
    const Unit* target = field.find(missile.target);
    if (isInAir && !caught.empty()) {
        const bool isDirect = target && gapBetween(target->box, centre) <= inner;
        const int lot = field.random.between(0, static_cast<int>(caught.size()) - 1);
        hit(turn, missile, *field.find(isDirect ? missile.target : caught[lot]), 1);
    }
    for (const Handle each : caught) {
        Unit* other = field.find(each);
        if (!other
            || (isInAir
                && (each == missile.target || field.of(*other).role == UnitRole::Interceptor)))
            continue;
        const int gap = gapBetween(other->box, centre);
        if (!isInAir && gap <= inner)
            hit(turn, missile, *other, 1);
        else if (!other->isBurrowed)
            hit(turn, missile, *other, gap <= middle ? 2 : 4);
    }
    addEffect(turn.context.world(), Effect::Kind::Hit, centre.onMap(), middle * pixelSpan, 5);
}

void pierce(Turn turn, Missile& missile)
{
    const WeaponFigures& weapon = turn.field.of(missile.weapon);
    const Pixel tip = pixelOfExact(missile.exact);
    for (const Handle each : turn.field.unitsIn(squareAround(tip, weapon.splash[0]))) {
        Unit* other = turn.field.find(each);
        if (other && other->owner != missile.owner && canBeCaught(weapon, missile, *other)
            && gapBetween(other->box, tip) <= weapon.splash[0] && !missile.struck.contains(each)) {
            missile.struck.append(each);
            hit(turn, missile, *other, 1);
        }
    }
}

/// Answers whether it goes on to another.
bool bounce(const Field& field, Missile& missile)
{
    const Unit* shooter = field.find(missile.shooter);
    missile.struck.append(missile.target);
    if (!shooter || ++missile.bounces > mostBounces)
        return false;
    // The game takes the first that it finds, and it looks from the west.
    const Unit* next =
        field.bestIn(squareAround(missile.goal, bounceReach), [&](const Unit& other) {
            const bool suits = field.isFoe(*shooter, other) && canAttack(field, *shooter, other)
                               && !missile.struck.contains(other.self);
            return suits ? std::optional(other.box.left) : std::nullopt;
        });
    missile.target = next ? next->self : Handle();
    return next != nullptr;
}

/// Answers whether it flies on.
bool land(Turn turn, Missile& missile)
{
    const WeaponFigures& weapon = turn.field.of(missile.weapon);
    if (weapon.delivery == Delivery::Line)
        return false;
    if (weapon.effect == HitEffect::Splash || weapon.effect == HitEffect::EnemySplash
        || weapon.effect == HitEffect::AirSplash) {
        splash(turn, missile, missile.goal);
        return false;
    }
    constexpr std::array shareAfterBounces{1, 3, 9};
    if (Unit* target = turn.field.find(missile.target);
        target && !target->carrier && !missile.misses)
        hit(turn, missile, *target, shareAfterBounces.at(missile.bounces));
    return weapon.delivery == Delivery::Bounce && !missile.misses && bounce(turn.field, missile);
}

bool flyOn(Turn turn, Missile& missile)
{
    const WeaponFigures& weapon = turn.field.of(missile.weapon);
    if (weapon.speed == 0)
        return land(turn, missile);
    const bool homes = weapon.delivery == Delivery::Homing || weapon.delivery == Delivery::Bounce;
    if (const Unit* target = turn.field.find(missile.target); target && homes && !missile.misses)
        missile.goal = target->at();
    missile.speed = std::min(weapon.speed, missile.speed + std::max(weapon.acceleration, fine));
    missile.exact = movedTowards(missile.exact, missile.goal.exact(), missile.speed);
    if (weapon.delivery == Delivery::Line)
        pierce(turn, missile);
    return missile.exact != missile.goal.exact() || land(turn, missile);
}

} // namespace

void tryToAttack(Field& field, Unit& unit, const Unit& target)
{
    const Attack& attack = attackAgainst(field, unit, target);
    const UnitFigures& type = field.of(unit);
    Swing& swing = unit.swing;
    if (field.frame < swing.readyAt) {
        unit.thinkIn = std::min(unit.thinkIn, swing.readyAt - field.frame - 1);
        return;
    }
    const std::optional<Reach> reach = reachAgainst(field, unit, target);
    const int gap = gapTo(field, unit, target);
    if (!attack.weapon || !reach || field.frame < unit.busyUntil || gap > reach->most
        || gap < reach->least)
        return;
    const WeaponFigures& weapon = field.of(*attack.weapon);
    const Facing wanted = headingBetween(field.outermost(unit).at(), target.at());
    if (weapon.arc == 0 || (type.turnRate == 0 && type.turretTurnRate == 0))
        unit.aim = wanted;
    if (std::abs(turnBetween(unit.aim, wanted)) > weapon.arc) {
        unit.thinkIn = 0;
        return;
    }
    const int cooldown = std::clamp(weapon.cooldown / (unit.gain.frenzied ? 2 : 1),
                                    shortestCooldown, longestCooldown);
    swing = {.beganAt = field.frame,
             .readyAt = field.frame + cooldown + field.random.between(-1, 2),
             .target = target.self,
             .isAtAir = target.flies,
             .isRepeat = swing.isPosed,
             .isPosed = true};
    swing.strikesLeft = static_cast<int>((swing.isRepeat ? attack.repeat : attack.first).size());
    unit.busyUntil =
        field.frame + attack.busy + (swing.isRepeat ? 0 : attack.first[0] - attack.repeat[0]);
}

void keepAttacking(Turn turn, Unit& unit)
{
    Swing& swing = unit.swing;
    const Attack& attack = swing.isAtAir ? turn.field.of(unit).air : turn.field.of(unit).ground;
    const auto& strikes = swing.isRepeat ? attack.repeat : attack.first;
    for (; swing.strikesLeft > 0; --swing.strikesLeft) {
        const int strike = static_cast<int>(strikes.size()) - swing.strikesLeft;
        if (turn.field.frame < swing.beganAt + strikes[strike])
            return;
        if (const Unit* target = turn.field.find(swing.target); target && attack.weapon)
            shoot(turn, unit, *attack.weapon, *target, strike);
    }
}

void blowUp(Turn turn, Unit& unit, const Unit& target)
{
    if (const auto weapon = attackAgainst(turn.field, unit, target).weapon)
        turn.field.missiles.push_back(missileOf(turn.field, unit, *weapon, target));
    addEffect(turn.context.world(), Effect::Kind::Explosion, unit.at().onMap(), cellSpan, 8);
    remove(turn.context.sim(), turn.entityOf(unit));
}

void flyMissiles(Turn turn)
{
    // A hit fires nothing, so the list stays as it is.
    std::vector<Missile> flying;
    for (Missile& missile : turn.field.missiles) {
        if (flyOn(turn, missile))
            flying.push_back(std::move(missile));
    }
    turn.field.missiles = std::move(flying);
}

} // namespace sortie::starcraft
