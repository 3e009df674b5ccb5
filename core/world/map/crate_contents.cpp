#include "core/world/map/crate_contents.h"

#include "core/rules/figures.h"
#include "core/world/actions.h"
#include "core/world/combat/blasts.h"
#include "core/world/commands.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/vortex.h"
#include "core/world/map/claims.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

/// By Goodie, as the rules name them.
constexpr std::array goodieKeys{
    "Money",  "Unit",      "ParaBomb", "HealBase",  "Cloak",           "Explosion",
    "Napalm", "Squad",     "Darkness", "Reveal",    "Sonar",           "Armor",
    "Speed",  "Firepower", "ICBM",     "TimeQuake", "Invulnerability", "ChronalVortex"};

// The game's figures.
constexpr int mostVehiclesForGift = 50;
constexpr int mostSoldiersForGift = 100;
constexpr int moneySpread = 900;
constexpr int squadSize = 5;
constexpr int blastsInCrate = 5;
constexpr int crateBlastReach = 2 * cellSpan;
constexpr int minutesToSureQuake = 100;

/// A line of the rules holds its share of the lot, its picture and its amount.
QByteArray powerupField(const World& world, Goodie goodie, int position)
{
    const QByteArray* line =
        Figures(world.rules->figures, "Powerups").text(goodieKeys[static_cast<size_t>(goodie)]);
    return line ? line->split(',').value(position).trimmed() : QByteArray();
}

int amountOf(const World& world, Goodie goodie)
{
    return std::clamp(readDecimal(powerupField(world, goodie, 2)), 0, 1'000'000);
}

Fraction factorOf(const World& world, Goodie goodie)
{
    return std::clamp(readFraction(powerupField(world, goodie, 2)), Fraction{Fraction::one / 100},
                      Fraction{100 * Fraction::one});
}

Goodie soloContentsOf(const World& world, const OverlayType& crate)
{
    const CrateFigures& figures = world.tuning->combat.crates;
    const QByteArray* name = Figures(world.rules->figures, "General")
                                 .text(&crate == figures.steel   ? "SilverCrate"
                                       : &crate == figures.water ? "WaterCrate"
                                                                 : "WoodCrate");
    const auto* found = std::ranges::find_if(goodieKeys, [&](const char* key) {
        return name && name->compare(key, Qt::CaseInsensitive) == 0;
    });
    return found == goodieKeys.end() ? Goodie::Money
                                     : static_cast<Goodie>(found - goodieKeys.begin());
}

Goodie drawGoodie(World& world)
{
    std::array<int, goodieKeys.size()> bounds{};
    int total = 0;
    for (size_t goodie = 0; goodie < bounds.size(); ++goodie) {
        const int share = readDecimal(powerupField(world, static_cast<Goodie>(goodie), 0));
        bounds[goodie] = total += std::clamp(share, 0, 1'000'000);
    }
    const int lot = world.random.between(std::min(1, total), total);
    return static_cast<Goodie>(std::ranges::lower_bound(bounds, lot) - bounds.begin());
}

bool ownsOne(const World& world, const House& house, TypeRole role)
{
    return std::ranges::any_of(world.entities, [&](const Entity& entity) {
        return entity.house == house.id && entity.isAlive() && roleOf(world, entity) == role;
    });
}

int priceOf(const World& world, const House& house, TypeRole role)
{
    return costOf(world, house.id, *world.tuning->typeFor(role));
}

/// It has lost its base, but could afford a new one.
bool needsNewBase(const World& world, const House& house)
{
    return world.scenario->settings.multiplayer
           && house.owned[static_cast<size_t>(ObjectKind::Building)] == 0
           && house.credits() > priceOf(world, house, TypeRole::Refinery)
                                    + priceOf(world, house, TypeRole::PowerPlant)
           && !ownsOne(world, house, TypeRole::Mcv);
}

/// A quake grows likelier with time, and as the weakest player dwindles.
bool isTimeForQuake(World& world)
{
    int weakest = std::numeric_limits<int>::max();
    for (const HouseId seat : world.economy.seats) {
        const auto& owned = world.house(seat).owned;
        weakest = std::min(weakest, owned[0] + owned[1] + owned[2] + owned[3] + owned[4] / 2);
    }
    const int minutes = std::min(world.frame / framesPerMinute, minutesToSureQuake);
    return world.random.between(0, minutesToSureQuake - minutes) == 0
           && world.random.between(0, weakest) == 0;
}

bool isWastedOn(World& world, Goodie goodie, const Entity& finder, bool afloat)
{
    const auto& owned = world.house(finder.house).owned;
    const Upgrades none;
    switch (goodie) {
    case Goodie::Unit:
        return afloat || owned[static_cast<size_t>(ObjectKind::Vehicle)] > mostVehiclesForGift;
    case Goodie::Squad:
        return afloat || owned[static_cast<size_t>(ObjectKind::Infantry)] > mostSoldiersForGift;
    case Goodie::Darkness:
    case Goodie::Reveal:
        return (world.battle.satellites >> finder.house.value & 1U) != 0;
    case Goodie::Armour:
        return finder.upgrades.armour != none.armour;
    case Goodie::Speed:
        return finder.upgrades.speed != none.speed;
    case Goodie::Firepower:
        return finder.upgrades.firepower != none.firepower || !factsOf(world, finder).primary;
    case Goodie::Cloak:
        return finder.canCloak();
    case Goodie::TimeQuake:
        return !isTimeForQuake(world);
    default:
        return false;
    }
}

void giveMoney(World& world, House& house)
{
    if (!world.scenario->settings.multiplayer) {
        earn(house, generalFigure(world, "SoloCrateMoney", 2000));
        return;
    }
    const int refinery = priceOf(world, house, TypeRole::Refinery);
    const int least = amountOf(world, Goodie::Money);
    const bool stranded = hasBuilding(world, house, TypeRole::Yard)
                          && !hasBuilding(world, house, TypeRole::Refinery)
                          && house.credits() < refinery;
    earn(house, stranded ? refinery : world.random.between(least, least + moneySpread));
}

const ObjectType* drawVehicle(World& world, const House& house)
{
    const QByteArray* fixed = Figures(world.rules->figures, "General").text("UnitCrateType");
    const ObjectType* type =
        fixed ? world.rules->findType(TypeName{QString::fromUtf8(*fixed)}) : nullptr;
    if (type && type->kind == ObjectKind::Vehicle)
        return type;
    if (needsNewBase(world, house))
        return world.tuning->typeFor(TypeRole::Mcv);
    if (hasBuilding(world, house, TypeRole::Refinery)
        && !ownsOne(world, house, TypeRole::Harvester))
        return world.tuning->typeFor(TypeRole::Harvester);
    std::vector<const ObjectType*> choice;
    std::ranges::copy_if(world.tuning->combat.crates.vehicles, std::back_inserter(choice),
                         [&](const ObjectType* some) {
                             return some->has(Trait::DoubleOwned)
                                    || std::ranges::find(some->owners, house.actsLike)
                                           != some->owners.end();
                         });
    return choice.empty() ? nullptr
                          : choice[world.random.between(0, static_cast<int>(choice.size()) - 1)];
}

/// The finder has only just set off, and leaves the cell to the newcomers.
void stopShort(World& world, Entity& finder)
{
    if (!finder.motion.stepEnd)
        return;
    vacate(world, finder);
    finder.motion.stepEnd.reset();
    finder.motion.route.clear();
    if (!finder.is(ObjectKind::Infantry))
        finder.position = centreOf(finder.cell());
    occupy(world, finder);
}

bool giveVehicle(Sim sim, const House& house, Cell cell)
{
    const ObjectType* type = drawVehicle(sim.world, house);
    const auto place = type ? nearbyCell(sim.world, cell, {type->locomotion}) : std::nullopt;
    Entity* vehicle = place ? create(sim, *type, house.id, centreOf(*place)) : nullptr;
    if (vehicle && vehicle->has(Trait::Harvester))
        setOrder(sim.world, *vehicle, Order::Harvest);
    return vehicle != nullptr;
}

bool giveSquad(Sim sim, const House& house, Cell cell)
{
    World& world = sim.world;
    const auto& squad = world.tuning->combat.crates.squad;
    bool given = false;
    for (int man = 0; man < squadSize && !squad.empty(); ++man) {
        const ObjectType& type =
            *squad[world.random.between(0, static_cast<int>(squad.size()) - 1)];
        const auto spot = freeSpotIn(world, cell, centreOf(cell));
        given |= spot && create(sim, type, house.id, *spot);
    }
    return given;
}

void springTrap(Sim sim, Goodie goodie, Entity& finder, Point point)
{
    World& world = sim.world;
    const int damage = amountOf(world, goodie);
    const bool napalm = goodie == Goodie::Napalm;
    const Point between{(point.x + finder.position.x) / 2, (point.y + finder.position.y) / 2};
    hurt(sim, finder, damage, nullptr);
    for (int blast = 0; blast < (napalm ? 1 : blastsInCrate); ++blast) {
        const Facing way{static_cast<std::uint8_t>(world.random.between(0, 255))};
        const Point place =
            napalm ? between : strideAlong(point, way, world.random.between(0, crateBlastReach));
        addEffect(world, napalm ? Effect::Kind::Fire : Effect::Kind::Explosion, place, cellSpan,
                  15);
        explode(sim, place, damage,
                napalm ? world.tuning->combat.fire : world.tuning->combat.explosive, nullptr);
    }
}

/// Friend and foe alike profit by being near.
void upgradeAround(World& world, Goodie goodie, Point point)
{
    const int radius = fractionFigure(world, "General", "CrateRadius", "3").of(cellSpan);
    const Fraction factor = factorOf(world, goodie);
    for (Entity& entity : world.entities) {
        if (!entity.isActive() || isFlying(entity)
            || distanceBetween(point, entity.centre()) >= radius)
            continue;
        wake(entity);
        if (goodie == Goodie::Armour)
            entity.upgrades.armour = {Fraction::one * Fraction::one / factor.raw};
        else if (goodie == Goodie::Speed)
            entity.upgrades.speed = factor;
        else if (goodie == Goodie::Firepower)
            entity.upgrades.firepower = factor;
        else if (goodie == Goodie::Cloak)
            entity.upgrades.cloak = true;
        else
            entity.shieldedUntil = world.frame + factor.of(framesPerMinute);
    }
}

void changeSight(Sim sim, const House& house, bool reveals)
{
    const std::uint32_t bit = 1U << house.id.value;
    std::uint32_t& visionaries = sim.world.battle.visionaries;
    visionaries = reveals ? visionaries | bit : visionaries & ~bit;
    if (house.human)
        (reveals ? revealAll : shroudAll)(sim);
}

} // namespace

Goodie goodieIn(World& world, const OverlayType& crate, const Entity& finder)
{
    if (!world.scenario->settings.multiplayer)
        return soloContentsOf(world, crate);
    const bool afloat = &crate == world.tuning->combat.crates.water;
    if (!afloat && needsNewBase(world, world.house(finder.house)))
        return Goodie::Unit;
    const Goodie goodie = drawGoodie(world);
    if (isWastedOn(world, goodie, finder, afloat))
        return Goodie::Money;
    const bool seesAll = (world.battle.visionaries >> finder.house.value & 1U) != 0;
    return goodie == Goodie::Reveal && seesAll ? Goodie::Darkness : goodie;
}

void bestow(Sim sim, Goodie goodie, Entity& finder, Cell cell)
{
    World& world = sim.world;
    House& house = world.house(finder.house);
    switch (goodie) {
    case Goodie::Money:
        giveMoney(world, house);
        break;
    case Goodie::Unit:
    case Goodie::Squad:
        stopShort(world, finder);
        if (!(goodie == Goodie::Unit ? giveVehicle : giveSquad)(sim, house, cell))
            giveMoney(world, house);
        break;
    case Goodie::ParaBomb:
        grantSpecial(sim, house.id, Special::ParaBomb, /*oneTime=*/true);
        break;
    case Goodie::Sonar:
        grantSpecial(sim, house.id, Special::Sonar, /*oneTime=*/true);
        break;
    case Goodie::Nuke:
        grantSpecial(sim, house.id, Special::Nuke, /*oneTime=*/true);
        break;
    case Goodie::HealBase:
        for (Entity& entity : world.entities) {
            if (entity.house == house.id && entity.isActive())
                setHealth(sim, entity, entity.type->strength);
        }
        break;
    case Goodie::Explosion:
    case Goodie::Napalm:
        springTrap(sim, goodie, finder, centreOf(cell));
        break;
    case Goodie::Darkness:
    case Goodie::Reveal:
        changeSight(sim, house, goodie == Goodie::Reveal);
        break;
    case Goodie::TimeQuake:
        world.battle.quakes.emplace_back();
        break;
    case Goodie::Vortex:
        openVortex(world, centreOf(cell), finder.id);
        break;
    default:
        upgradeAround(world, goodie, centreOf(cell));
    }
}

} // namespace sortie
