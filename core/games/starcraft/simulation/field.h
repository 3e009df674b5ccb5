#pragma once

#include "core/games/starcraft/simulation/crowd.h"
#include "core/games/starcraft/simulation/desk.h"
#include "core/games/starcraft/simulation/memory_tables.h"
#include "core/world/random.h"

#include <QHash>

#include <deque>

namespace sortie {
class TriggerContext;
struct Entity;
} // namespace sortie

namespace sortie::starcraft {

/// The game's limit. A turret counts as a unit of its own.
inline constexpr int mostUnits = 1700;

/// A shot on its way.
struct Missile {
    WeaponNumber weapon;
    Handle shooter;
    HouseId owner;
    Handle target;
    Point exact;
    Pixel goal;
    int speed = 0;
    int bounces = 0;
    bool misses = false;
    bool isHarmless = false;
    QList<Handle> struck{};
};

/// What the simulation keeps of one player.
struct Seat {
    enum class Kind : std::uint8_t { Neutral, Human, Computer, Rescuable };

    Kind kind = Kind::Neutral;
    Players foes = 0;
    Players sharesSightWith = 0;                  ///< Itself included.
    std::array<int, 3> mostSupply{400, 400, 400}; ///< By Race, in halves.
    std::array<int, 3> extraGiven{};              ///< What memory actions have added to its supply.
    std::array<int, 3> extraUsed{};
    Pixel mark; ///< Where a script sends patrols.
};

/// All that the simulation knows: a plain value.
struct Field {
    Field(std::shared_ptr<const Landscape> landscape, Figures mapFigures, std::uint64_t seed);

    std::shared_ptr<const Landscape> land;
    Figures figures;
    MemoryTables tables = stockMemoryTables();
    Desk desk;
    Random random;
    int frame = 0;
    std::array<Seat, playerSlotCount> seats{};
    std::deque<Unit> units; ///< References survive additions.
    std::vector<int> freePositions;
    std::vector<int>
        leftPositions; ///< Free from the next frame, so that references last until then.
    std::vector<std::int16_t> freeRecords; ///< The next is the last.
    QHash<EntityId, int> positions;
    Crowd crowd;
    std::vector<Missile> missiles;
    std::vector<std::uint8_t> seenBy; ///< By tile, for Players 1 to 8.
    /// By tile, what last looked round from it. A second look of that kind would show nothing new.
    std::vector<std::uint16_t> lastLooks;
    bool isPowerStale = true;

    [[nodiscard]] const UnitFigures& of(const Unit& unit) const { return figures[unit.type]; }
    [[nodiscard]] const WeaponFigures& of(WeaponNumber weapon) const { return figures[weapon]; }

    /// Null once it is gone.
    [[nodiscard]] const Unit* find(Handle handle) const
    {
        return handle && units[handle.position].self == handle ? &units[handle.position] : nullptr;
    }

    [[nodiscard]] Unit* find(Handle handle)
    {
        return handle && units[handle.position].self == handle ? &units[handle.position] : nullptr;
    }

    [[nodiscard]] Handle handleOf(EntityId id) const { return {positions.value(id, -1), id}; }

    [[nodiscard]] bool isFoe(const Unit& unit, const Unit& other) const
    {
        return (seats[unit.owner.value].foes & bitOf(other.owner)) != 0;
    }

    /// Those on the map. `visit(const Unit&)` must move, add and remove none.
    template <class Visit>
    void forEachIn(const Bounds& area, Visit visit) const
    {
        crowd.forEachIn(area, [&](int position) { visit(units[position]); });
    }

    /// The one in that area with the least `rank(const Unit&)`, which is none for those unfit.
    template <class Rank>
    [[nodiscard]] const Unit* bestIn(const Bounds& area, Rank rank) const
    {
        const Unit* best = nullptr;
        decltype(rank(*best)) least;
        forEachIn(area, [&](const Unit& unit) {
            if (const auto own = rank(unit); own && (!best || *own < *least)) {
                best = &unit;
                least = own;
            }
        });
        return best;
    }

    [[nodiscard]] std::vector<Handle> unitsIn(const Bounds& area) const;

    /// A passenger's is its carrier.
    [[nodiscard]] const Unit& outermost(const Unit& unit) const
    {
        return unit.carrier ? units[unit.carrier.position] : unit;
    }

    [[nodiscard]] int levelOf(HouseId player, std::optional<UpgradeNumber> upgrade) const
    {
        return upgrade ? figures.players[player.value].levels[upgrade->value] : 0;
    }

    [[nodiscard]] int mostHitPoints(const Unit& unit) const;
    [[nodiscard]] int mostEnergy(const Unit& unit) const;

    /// Whether it can go anywhere as it is now.
    [[nodiscard]] bool isMobile(const Unit& unit) const;

    /// Whether it is in the way of what walks.
    [[nodiscard]] bool takesUpGround(const Unit& unit) const;
};

/// A field and the run that it belongs to, for the length of a call.
struct Turn {
    Field& field;
    TriggerContext& context;

    [[nodiscard]] Entity& entityOf(const Unit& unit) const;
};

/// Puts it there, and tells nobody.
void setPlace(Field& field, Unit& unit, Point exact);

/// Drops whatever it was about.
void assign(Unit& unit, const Task& task, const Task& afterwards = {});

/// Works out what its owner's upgrades do for it.
void refreshGain(const Field& field, Unit& unit);
void refreshGains(Field& field);

} // namespace sortie::starcraft
