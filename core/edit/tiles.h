#pragma once

#include "core/edit/shapes.h"
#include "core/rules/rules.h"

#include <span>

namespace sortie {

/// What the tile tools paint with. Its empty tiles leave the map as it is.
struct TileStamp {
    TileGrid tiles{};   ///< For the current layer; with Feature::Templates, for the terrain.
    TileGrid overlay{}; ///< For the overlay of Feature::Templates.

    [[nodiscard]] int width() const { return std::max({1, tiles.width(), overlay.width()}); }
    [[nodiscard]] int height() const { return std::max({1, tiles.height(), overlay.height()}); }
    [[nodiscard]] bool isEmpty() const { return tiles.width() == 0 && overlay.width() == 0; }
    bool operator==(const TileStamp&) const = default;
};

struct LayerRef {
    FloorId floor;
    LayerId layer;
};

/// How a stamp repeats across the cells that are painted.
struct Pattern {
    TileStamp stamp;
    Cell origin; ///< Where one of its top-left corners lies.
    /// A seed for choosing among variants; none keeps the stamp's.
    std::optional<size_t> variety{};
};

TileStamp stampOf(const TileSet& set);
TileStamp stampOf(const OverlayType& overlay);

TileStamp captureStamp(const Scenario& scenario, LayerRef from, CellRect area);

/// What lies on top at a cell: an overlay, or else the whole piece that the tile belongs to.
TileStamp pickStamp(const Scenario& scenario, const Rules& rules, LayerRef from, Cell cell);

/// Flips or turns the stamp and each tile; see Transform. Only tiles of the designer's own game can
/// be turned.
TileStamp flipped(const TileStamp& stamp, std::uint8_t flips);

void paintTiles(Scenario& scenario, const Rules& rules, LayerRef target, const Pattern& pattern,
                std::span<const Cell> cells);

/// Where the game has no empty tile, its ruleset's blank one returns.
void eraseTiles(Scenario& scenario, LayerRef target, std::span<const Cell> cells);

/// The connected cells that look like `start`, on its side of the bounds.
Cells cellsLike(const Scenario& scenario, const Rules& rules, LayerRef on, Cell start);

} // namespace sortie
