#pragma once

#include "core/model/team.h"
#include "core/world/combat/combat_figures.h"
#include "core/world/houses/economy_figures.h"
#include "core/world/units/movement_figures.h"
#include "core/world/world.h"

namespace sortie {

inline constexpr int framesPerMinute = 900;

/// The types that a game treats in a way of their own. Its ruleset says which they are.
enum class TypeRole : std::uint8_t {
    None,
    Mcv,
    Harvester,
    Minelayer,
    SupplyTruck,
    TroopCarrier,
    RocketLauncher,
    ChronoTank,
    MadTank,
    DemolitionTruck,
    Rifleman,
    Grenadier,
    RocketSoldier,
    Tanya,
    Mechanic,
    General,
    Technician,
    Destroyer,
    Gunboat,
    Cruiser,
    Submarine,
    MissileSubmarine,
    LandingCraft,
    Helicarrier,
    Chinook,
    Badger,
    SpyPlane,
    Longbow,
    Hind,
    Mig,
    Yak,
    Yard,
    PowerPlant,
    AdvancedPower,
    Refinery,
    WarFactory,
    AlliedBarracks,
    SovietBarracks,
    Kennel,
    Helipad,
    Airfield,
    SubmarinePen,
    Depot,
    Radar,
    AlliedTech,
    Chronosphere,
    IronCurtain,
    MissileSilo,
    SamSite,
    FlakGun,
    TankMine,
    InfantryMine,
    Barrel,
    Count,
};

/// What the world derives from a type once.
struct TypeFacts {
    TypeRole role = TypeRole::None;
    ZoneKind zone = ZoneKind::Normal;
    const Weapon* primary = nullptr;
    const Weapon* secondary = nullptr;
    int range = 0; ///< Of its longer weapon.
    Point middle;  ///< From its position to the point by which the game locates it.
    Point mark;    ///< From its position to the point that is fired at.
    bool heals = false;
    bool firesPairs = false;
    bool hitsAir = false;
    bool hitsGround = false;
    bool isTargetable = true;
    std::optional<ObjectKind> builds;
};

struct OrderFigures {
    int frames = 14; ///< Between two thoughts.
    int quickFrames = 14;
    bool recruitable = true;
    bool retaliates = true;
    bool scatters = true;
    bool harmless = false;
    bool rooted = false;
};

struct SightStep {
    Cell offset;
    int distance = 0;
};

/// The general figures of a ruleset in the world's units: frames, and 1/256 of a cell.
struct Tuning {
    static constexpr int widestSight = 10;

    explicit Tuning(const Rules& rules);

    [[nodiscard]] const ObjectType* typeFor(TypeRole role) const
    {
        return roles[static_cast<size_t>(role)];
    }

    [[nodiscard]] const OrderFigures& figuresOf(Order order) const
    {
        const auto position = static_cast<size_t>(order);
        return orders[position < orders.size() ? position : 0];
    }

    MovementFigures movement;
    CombatFigures combat;
    EconomyFigures economy;
    std::vector<Team> paratroopers; ///< By house: the team that the special weapon sends.
    std::vector<TypeFacts> types;
    std::array<const ObjectType*, static_cast<size_t>(TypeRole::Count)> roles{};
    std::array<OrderFigures, static_cast<size_t>(Order::Harmless) + 1> orders;
    std::vector<SightStep> sightSteps; ///< In the order in which cells are revealed.

    int shunnedCells = 0; ///< Round a target, for Weapon::sparesFriends.
    int stray = 0;
    int closeEnough = 0;
    int crushDistance = 0;
    int pathDelay = 0;
    int patrolScan = 0;
    int teamDelay = 0;
    Fraction autocreateTime;
    int suspendDelay = 0;
    int suspendPriority = 0;
    int defenceDelay = 0;
    int baseBias = 0;

    Fraction yellow;
    Fraction red;
    Fraction proneDamage;
    Fraction explosionSpread;
    int minDamage = 0;
    int maxDamage = 0;
    int arcScatter = 0;
    int flatScatter = 0;
    int incomingSpeed = 0;
    int bridgeStrength = 0;
    int c4Delay = 0;
    int curtainFrames = 0;
    int submergeDelay = 0;
    int reloadFrames = 0;
    int damageDelay = 0;
    bool playerReturnsFire = false;
    bool playerScatters = false;
    bool mineAware = true;

    int bailCount = 0;
    int oreGrowthFrames = 0;
    int repairFrames = 0;
    int repairStep = 0;
    Fraction repairShare;
    Fraction buildSpeed;
    int creditReserve = 0;
    int highestIq = 0;
    int iqGuardArea = 0;
    int iqProduction = 0;
    int iqHarvester = 0;
    int iqAircraft = 0;
    int iqRepair = 0;
    int iqCrush = 0;
    int iqSpecials = 0;
    bool newUnits = false;
};

inline const TypeFacts& factsOf(const World& world, const ObjectType& type)
{
    return world.tuning->types[type.index.value];
}

inline const TypeFacts& factsOf(const World& world, const Entity& entity)
{
    return factsOf(world, *entity.type);
}

inline TypeRole roleOf(const World& world, const Entity& entity)
{
    return factsOf(world, entity).role;
}

inline const Martial& martialOf(const World& world, const Entity& entity)
{
    return world.tuning->combat.types[entity.type->index.value];
}

/// The point by which the game locates it.
inline Point middleOf(const World& world, const Entity& entity)
{
    const Point offset = factsOf(world, entity).middle;
    return entity.position.moved(offset.x, offset.y);
}

/// The cell that stands for it, as in a test of zones. A building need not fill that cell.
inline Cell middleCellOf(const World& world, const Entity& entity)
{
    return cellOf(middleOf(world, entity));
}

/// The point that is fired at, and to which ranges are measured. In the air, it is where it seems.
inline Point markOf(const World& world, const Entity& entity)
{
    const Point offset = factsOf(world, entity).mark;
    return entity.position.moved(offset.x, offset.y - entity.altitude);
}

/// A figure that is asked for too rarely to be kept in Tuning.
int generalFigure(const World& world, QByteArrayView key, int unset);
bool generalSwitch(const World& world, QByteArrayView key, bool unset);
Fraction fractionFigure(const World& world, QByteArrayView section, QByteArrayView key,
                        QByteArrayView unset);

} // namespace sortie
