#pragma once

#include "core/model/enum_set.h"
#include "core/model/geometry.h"
#include "core/model/ids.h"
#include "core/model/mission_settings.h"
#include "core/model/object_kind.h"

#include <array>
#include <optional>
#include <vector>

namespace sortie {

enum class Locomotion : std::uint8_t { None, Foot, Track, Wheel, Float, Winged };
enum class Armour : std::uint8_t { None, Wood, Light, Heavy, Concrete };

/// A position in Rules::types or Rules::weapons. Only valid with the rules that gave it.
using TypeIndex = Id<struct TypeIndexTag>;
using WeaponIndex = Id<struct WeaponIndexTag>;

enum class Trait : std::uint8_t {
    // Fixed by the game.
    Crusher,
    Turret,
    Harvester,
    Helicopter,
    FixedWing,
    Civilian,
    Dog,
    Ant,
    Engineer,
    Spy,
    Thief,
    Counted,
    Insignificant,
    Fake,
    Wall,
    Mine,
    OnWater,
    Crater,
    Bib,
    Aftermath,
    WideBody,
    Deploys,
    BuildsBuildings,
    BuildsVehicles,
    BuildsInfantry,
    BuildsShips,
    BuildsAircraft,
    Undefined, ///< A mod's, without that mod's rules. Play leaves it out.
    // Set by the rules.
    Cloakable,
    Capturable,
    Powered,
    C4,
    Infiltrate,
    Explodes,
    Crewed,
    SelfHealing,
    Invisible,
    Sensors,
    NoMovingFire,
    Fraidycat,
    Repairable,
    Unsellable,
    BaseNormal,
    DoubleOwned,
    // StarCraft's classes.
    Men,
    Factory,
    Powerup,
    Subunit,
    Invincible,
    Energy,
    Creatable,
    Resource,
};

/// What is seen where a warhead bursts, numbered as its `Explosion` figure.
enum class Burst : std::uint8_t { None, Puff, Puffs, Flames, Fragments, Fireball, Atomic };

struct Warhead {
    int spread = 1;
    std::array<Fraction, 5> verses{}; ///< By Armour.
    bool hurtsWalls = false;
    bool hurtsWood = false;
    bool hurtsOre = false;
    Burst burst = Burst::None;
    int infantryDeath = 0;
    QString key;
};

struct Projectile {
    bool hitsAir = false;
    bool hitsGround = true;
    bool hitsSubmarines = false;
    bool underwater = false;
    bool instant = false;
    bool arcing = false;
    bool high = false;
    bool inaccurate = false;
    bool dropped = false;
    bool parachuted = false;
    bool fuelled = false;
    bool weakens = false; ///< By a point in each frame of its flight.
    int arming = 0;       ///< Frames before its fuse works.
    int turnRate = 0;     ///< Above 0, it homes.
};

struct Weapon {
    QString key;
    int damage = 0;
    int reloadFrames = 0;
    int range = 0; ///< In 1/256 of a cell.
    int burst = 1;
    int speed = 0; ///< In 1/256 of a cell a frame.
    bool charges = false;
    bool camera = false;
    bool sparesFriends = false; ///< Its bearer shuns targets near friendly buildings.
    bool boosted = false;       ///< It flies faster at aircraft.
    Warhead warhead;
    Projectile projectile;
};

struct ObjectType {
    TypeName name;
    TypeIndex index;
    QString label; ///< In English; title() translates it.
    ObjectKind kind = ObjectKind::Vehicle;
    int code = 0; ///< The game's number, which counts within the kind in Red Alert.
    EnumSet<Trait> traits;
    unsigned theaters = ~0U; ///< A bit for each theater that has it.
    QString image;           ///< The name of its art, when that is not its key.

    int width = 1;
    int height = 1;
    std::vector<Cell> footprint{{0, 0}}; ///< Occupied cells, from the top-left of its box.
    bool apron = false;                  ///< As wide as the box: its bottom row and the one below.
    Box body;                            ///< StarCraft: the edges, from the centre.
    Cell plot; ///< With Feature::PixelPositions: the whole cells, across and down, that it is built
               ///< on.

    Locomotion locomotion = Locomotion::None;
    int speed = 0; ///< In 1/256 of a cell a frame.
    int turnRate = 0;
    int strength = 1;
    int shields = 0;
    Armour armour = Armour::None;
    int sight = 0;      ///< In cells.
    int guardRange = 0; ///< In 1/256 of a cell; 0 is the weapon's range.
    std::optional<WeaponIndex> primary;
    std::optional<WeaponIndex> secondary;
    int ammo = -1;
    int passengers = 0;
    int points = 0;
    int buildScore = 0;

    int cost = 0;
    int techLevel = -1;
    std::vector<HouseId> owners;
    std::vector<TypeName> prerequisites;
    int powerOutput = 0;
    int powerDrain = 0;
    int storage = 0;
    int adjacent = 1;

    [[nodiscard]] bool has(Trait trait) const { return traits.has(trait); }
    [[nodiscard]] bool isMobile() const { return kind < ObjectKind::Building; }
    [[nodiscard]] bool isScenery() const { return kind > ObjectKind::Building; }
    [[nodiscard]] bool fitsTheater(int theater) const { return (theaters >> theater & 1U) != 0; }
    [[nodiscard]] QString title() const;
};

} // namespace sortie
