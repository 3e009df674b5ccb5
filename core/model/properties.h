#pragma once

#include "core/model/ids.h"

#include <cstdint>
#include <variant>
#include <vector>

namespace sortie {

/// 0xRRGGBB.
struct Colour {
    std::uint32_t rgb = 0;

    bool operator==(const Colour&) const = default;
};

using PropertyValue =
    std::variant<Text, bool, std::int64_t, double, Colour, ObjectId, RegionId, WaypointId>;

/// A designer's own value on an element. Sortie stores it and leaves its meaning to the game.
struct Property {
    Text name;
    PropertyValue value;

    bool operator==(const Property&) const = default;
};

using Properties = std::vector<Property>;

} // namespace sortie
