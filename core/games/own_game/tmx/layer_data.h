#pragma once

#include "core/games/own_game/tmx/tiled_map.h"

#include <span>

namespace sortie::tiled {

/// Tiled measures an infinite map in squares of this side, whatever the chunks in its file.
inline constexpr int chunkSide = 16;

CellRect cellsOfChunk(const Element& chunk);

inline bool isLargeChunk(const Element& holder, CellRect cells)
{
    return holder.is("chunk") && std::max(cells.width, cells.height) > chunkSide;
}

/// Calls `visit(data, holder, cells)` for each element of a layer that holds tiles.
template <class AnyElement, class Visit>
void forEachChunk(const Map& map, AnyElement& layer, Visit visit)
{
    AnyElement* data = layer.find("data");
    if (data && !map.isInfinite && !data->find("chunk"))
        return visit(*data, *data, map.grid.cells);
    for (AnyElement& chunk : data ? std::span(data->children) : std::span<AnyElement>()) {
        if (chunk.is("chunk"))
            visit(*data, chunk, cellsOfChunk(chunk));
    }
}

/// Row by row. All are 0 where an outline has left them out.
std::vector<Gid> readGids(const Map& map, const Element& data, const Element& holder,
                          CellRect cells);

/// In the encoding of `data`. `before` is what the holder has now, or empty if that is of no use.
void writeGids(const Element& data, Element& holder, std::span<const Gid> gids, int width,
               std::span<const Gid> before);

} // namespace sortie::tiled
