#pragma once

#include "editor/render/built_in/ground/cell_reader.h"

namespace sortie {

enum class Climate : std::uint8_t {
    Temperate,
    Snow,
    Winter,
    Desert,
    Jungle,
    Barren,
    Cave,
    Indoors
};

inline bool isSnowy(Climate climate)
{
    return climate == Climate::Snow || climate == Climate::Winter;
}

Climate climateOf(const Rules& rules, int theater);

/// Open country: grass or snow, shores, water, roads and bridges.
QImage paintLandscape(const CellReader& reader, const GroundPatch& patch, Climate climate);

/// Floors, their markings and the walls around them.
QImage paintInterior(const CellReader& reader, const GroundPatch& patch);

} // namespace sortie
