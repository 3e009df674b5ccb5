#pragma once

#include "core/model/ids.h"
#include "core/model/tile_grid.h"

#include <optional>
#include <vector>

namespace sortie {

/// What an attribute means to a battle, or that it is an item of the inventory.
enum class StatRole : std::uint8_t { Attribute, Health, Attack, Defence, Item };

/// An attribute or an item. Its value is a variable, so every kind of trigger can test and set it.
struct HeroStat {
    VariableId variable;
    StatRole role = StatRole::Attribute;
    Tile icon{};

    bool operator==(const HeroStat&) const = default;
};

struct Hero {
    std::optional<ObjectId> object;
    std::vector<HeroStat> stats;

    bool operator==(const Hero&) const = default;
};

} // namespace sortie
