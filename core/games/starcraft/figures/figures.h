#pragma once

#include "core/model/enum_set.h"
#include "core/model/scan_setup.h"

#include <QVarLengthArray>

#include <bitset>

// The game's figures. Lengths are pixels, speeds 1/256 of a pixel a frame, and times frames.

namespace sortie::starcraft {

// Each is the game's own number.
using UnitNumber = Id<struct UnitNumberTag>;
using WeaponNumber = Id<struct WeaponNumberTag>;
using UpgradeNumber = Id<struct UpgradeNumberTag>;
using TechNumber = Id<struct TechNumberTag>;

inline constexpr int unitCount = 228;
inline constexpr int weaponCount = 130;
inline constexpr int upgradeCount = 61;
inline constexpr int techCount = 44;

struct Cost {
    int minerals = 0;
    int gas = 0;
    int frames = 0;

    bool operator==(const Cost&) const = default;
};

enum class UnitSize : std::uint8_t { Independent, Small, Medium, Large };

enum class UnitFlag : std::uint8_t {
    Organic,
    Flyer,
    Worker,
    Hero,
    Detector,
    Regenerates,
    TwoPerEgg,
    Burrows,
    AlwaysCloaked,
    CanCloak,
    Energy,
    Building,
    Addon,
    Depot,
    NeedsPower,
    NeedsCreep,
    Turns,
    Moves,
    LiftsOff,
    Guards,   ///< A computer's goes back to where it appeared.
    Flat,     ///< Others walk over it.
    Hovers,   ///< It sets off no mine.
    Quick,    ///< As if it had a speed upgrade.
    Frenzied, ///< Its cooldown is halved.
    Restless, ///< It thinks in every frame in which it could strike.
    SpreadsCreep,
    Shy, ///< It starts no fight while it is cloaked.
};

/// The types that behave in a way of their own.
enum class UnitRole : std::uint8_t {
    Plain,
    Carrier,
    Reaver,
    Interceptor,
    Scarab,
    Mine,
    Bomber,
    Medic,
    Larva,
    Egg,
    Lurker,
    Arbiter,
    Critter,
    Bunker,
    Pylon,
    Battery,
    Refinery,
    Geyser,
    Door,
    Trap,
};

/// A weapon as one type uses it.
struct Attack {
    std::optional<WeaponNumber> weapon;
    QVarLengthArray<int, 4> first;  ///< When it strikes, from the start of a first attack.
    QVarLengthArray<int, 4> repeat; ///< The same for those that follow.
    int busy = 0;                   ///< How long a following attack cannot be broken off.
};

struct UnitFigures {
    int hitPoints = 1;
    int shields = 0;
    int armour = 0;
    std::optional<UpgradeNumber> armourUpgrade;
    UnitSize size = UnitSize::Independent;
    Race race = Race::Neutral;
    Box body;      ///< Its edges, from its centre.
    int width = 0; ///< Of the plot that a building needs.
    int height = 0;
    int speed = 0;
    int acceleration = 0;   ///< 0 starts and stops at once.
    int turnRate = 0;       ///< In 256ths of a circle a frame.
    int turretTurnRate = 0; ///< 0 is none.
    int sight = 0;          ///< In tiles.
    int acquire = 0;        ///< In tiles: how far off it picks a fight.
    Attack ground;
    Attack air;
    Cost cost;
    int supplyUsed = 0; ///< In halves.
    int supplyGiven = 0;
    int cargoSize = 0; ///< 0 cannot be carried.
    int cargoRoom = 0;
    std::optional<UnitNumber> madeBy;
    QVarLengthArray<UnitNumber, 2> needs;
    std::optional<UnitNumber> otherMode; ///< What a Siege Tank turns into.
    UnitRole role = UnitRole::Plain;
    EnumSet<UnitFlag> flags;

    [[nodiscard]] bool is(UnitFlag flag) const { return flags.has(flag); }
};

enum class DamageType : std::uint8_t { Normal, Explosive, Concussive, Piercing };
enum class HitEffect : std::uint8_t { Single, Splash, EnemySplash, AirSplash, Acid, Spell };

enum class Delivery : std::uint8_t {
    Instant,
    Melee,
    OnTheSpot, ///< It bursts at its bearer.
    Fly,       ///< To where the target was.
    Homing,
    Bounce,
    Salvo, ///< To places round the target.
    Line,  ///< To the end of its range, through all that is in the way.
};

struct WeaponFigures {
    QString name;
    int damage = 0;
    int bonus = 0; ///< For each level of its upgrade.
    std::optional<UpgradeNumber> upgrade;
    int missiles = 1;
    int cooldown = 0;
    int leastRange = 0;
    int range = 0;
    DamageType type = DamageType::Normal;
    HitEffect effect = HitEffect::Single;
    std::array<int, 3> splash{}; ///< How far it does all, half and a quarter of its damage.
    Delivery delivery = Delivery::Instant;
    int speed = 0;
    int acceleration = 0;
    int arc = 0; ///< How far its bearer may be turned away, in 256ths of a circle.
    bool hitsAir = false;
    bool hitsGround = false;
    bool sparesBuildings = false;
};

/// What an upgrade does for one type, beyond the levels of weapons and armour.
struct Gain {
    int range = 0;
    int airRange = 0;
    int acquire = 0;
    int sight = 0; ///< In place of the type's, as is `speed`.
    int speed = 0;
    int armour = 0;
    int energy = 0;
    int hangar = 0;
    bool faster = false;
    bool frenzied = false;
    bool carries = false; ///< Without it, the type has no room.
};

struct UpgradeFigures {
    QString name; ///< Empty for a number that the game does not use.
    int levels = 0;
    Cost cost;
    Cost step; ///< More for each further level.
    std::optional<UnitNumber> researchedAt;
    std::optional<UnitNumber> gainer;
    QVarLengthArray<UnitNumber, 2> innate; ///< Heroes who have the gain without it.
    Gain gain;
};

struct TechFigures {
    QString name; ///< Empty for a number that the game does not use.
    Cost cost;
    int energy = 0;
    std::optional<UnitNumber> researchedAt; ///< None needs no research.
};

/// What one player has and may get.
struct PlayerFigures {
    std::bitset<unitCount> mayBuild;
    std::array<std::uint8_t, upgradeCount> levels{};
    std::array<std::uint8_t, upgradeCount> highestLevels{};
    std::bitset<techCount> researched;
    std::bitset<techCount> mayResearch;
};

/// Each list goes by the game's numbers.
struct Figures {
    QList<UnitFigures> units;
    QList<WeaponFigures> weapons;
    QList<UpgradeFigures> upgrades;
    QList<TechFigures> technologies;
    std::array<PlayerFigures, playerSlotCount> players{};

    const UnitFigures& operator[](UnitNumber number) const { return units[number.value]; }
    const WeaponFigures& operator[](WeaponNumber number) const { return weapons[number.value]; }
    const UpgradeFigures& operator[](UpgradeNumber number) const { return upgrades[number.value]; }
    const TechFigures& operator[](TechNumber number) const { return technologies[number.value]; }
};

/// From resources/rulesets/starcraft-figures.yaml, read when first asked for.
const Figures& stockFigures();

} // namespace sortie::starcraft
