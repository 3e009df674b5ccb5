#pragma once

#include "core/model/difficulty.h"
#include "core/model/geometry.h"
#include "core/model/picture.h"
#include "core/model/properties.h"
#include "core/model/scan_setup.h"

#include <optional>

namespace sortie {

/// A standing order, numbered as in Red Alert.
enum class Order : std::int8_t {
    None = -1, ///< Unknown to the game, which then leaves the object idle.
    Sleep,
    Attack,
    Move,
    QMove,
    Retreat,
    Guard,
    Sticky,
    Enter,
    Capture,
    Harvest,
    AreaGuard,
    Return,
    Stop,
    Ambush,
    Hunt,
    Unload,
    Sabotage,
    Construction,
    Selling,
    Repair,
    Rescue,
    Missile,
    Harmless,
};

inline constexpr int fullHealth = 256;

/// Anything that stands on the map: a unit, a building, a tree, a crater.
struct PlacedObject {
    ObjectId id;
    TypeName type;
    FloorId floor;
    /// In Red Alert, the centre of the top-left cell of its box, or an infantry spot.
    /// In StarCraft, the centre of the unit.
    Point position;
    HouseId house = noHouse;
    Facing facing;
    int health = fullHealth; ///< In 256ths of full strength.
    Order order = Order::Guard;
    Ref<TriggerId> trigger;
    bool sellable = false;
    bool rebuild = false;
    int depth = 0; ///< Of a crater.
    Text name;
    std::optional<UnitDetails> details;
    Properties properties;
    Difficulties absentOn{};
    std::optional<LayerId> layer{}; ///< A layer of objects, with which it is drawn.
    std::optional<ObjectPicture> picture{};
    std::optional<DialogueId> dialogue{}; ///< Starts when the hero walks up to it.
    ExternalId externalId{};

    [[nodiscard]] Cell cell() const { return cellOf(position); }
    bool operator==(const PlacedObject&) const = default;
};

} // namespace sortie
