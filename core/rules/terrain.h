#pragma once

#include "core/model/tile_grid.h"

#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace sortie {

enum class Land : std::uint8_t { Clear, Road, Water, Rock, Wall, Ore, Beach, Rough, River };
inline constexpr int landCount = 9;

struct LandFigures {
    std::array<int, 6> speedPercent{}; ///< By Locomotion.
    bool buildable = false;
};

struct Theater {
    QString key;
    QString label;
    bool blankIsRock = false; ///< Indoors, a cell without a tile cannot be entered.
    bool isFanMade = false;   ///< Whatever its archive has a picture for exists.

    [[nodiscard]] QString title() const;
};

/// A piece of terrain, one cell or several: Tile::set names it.
struct TileSet {
    std::uint16_t id = 0;
    QString key;
    QString category; ///< In English, such as "Shore"; categoryTitle() translates it.
    int width = 1;
    int height = 1;
    int variants = 1; ///< Pictures of a one-cell piece.
    unsigned theaters = ~0U;
    std::vector<std::optional<Land>> lands; ///< Row by row; none is a hole.

    [[nodiscard]] bool fitsTheater(int theater) const { return (theaters >> theater & 1U) != 0; }
    [[nodiscard]] QString categoryTitle() const;
};

enum class OverlayKind : std::uint8_t { Wall, Ore, Gems, Field, Crate, Flag };

/// What Tile::set names on the overlay layer.
struct OverlayType {
    std::uint16_t id = 0;
    QString key;
    QString label;
    OverlayKind kind = OverlayKind::Field;
    Land land = Land::Clear;
    bool crushable = false;
    bool wooden = false;
    int stages = 0;
    int stageStrength = 0;

    [[nodiscard]] QString title() const;
};

} // namespace sortie
