#pragma once

#include "core/games/starcraft/terrain_edit/lattice.h"

namespace sortie::terrain {

/// One tile of a plain ground, as the half that belongs in that column. A seed and a place always
/// give the same variation.
Tile plainTile(const Tileset& tileset, TypeId ground, Cell cell, size_t seed = 0);

TileGrid plainGround(const Tileset& tileset, TypeId ground, int width, int height);

/// Gives pairs the tiles that their joints ask for, and redoes the rows of cliff that hang from
/// them. A pair that has such tiles keeps them. Every joint must be one that canBeTiled.
void layPairs(const Tileset& tileset, TileGrid& ground, std::map<Cell, Joint> pairs, size_t seed);

} // namespace sortie::terrain
