#pragma once

#include "core/games/starcraft/terrain/tileset.h"
#include "editor/render/built_in/tint.h"

namespace sortie {

/// How one ground looks.
struct Surface {
    // In the order of their names in surfaces.cpp.
    enum class Texture : std::uint8_t {
        Soil,
        Grass,
        Dunes,
        Rubble,
        Lava,
        Paving,
        Plates,
        Grating,
        Water,
        Magma,
        Space,
        Pit,
    };

    Texture texture = Texture::Pit;
    Tint dark{};
    Tint light{};

    [[nodiscard]] bool isBuilt() const;

    /// Whether it lies below a bank, with nothing to stand on.
    [[nodiscard]] bool isDeep() const { return texture >= Texture::Water; }
};

/// Where a pixel lies, in cells, and how much fine texture it can show, from 0 to 1.
struct Speck {
    float x = 0;
    float y = 0;
    float detail = 0;
};

/// The looks of one tileset, from resources/art/starcraft-ground.yaml.
class Surfaces {
public:
    // Numbers that no terrain has.
    static constexpr terrain::TypeId deck{1};
    static constexpr terrain::TypeId creep{36};

    explicit Surfaces(const terrain::Tileset& tileset);

    [[nodiscard]] const Surface& of(terrain::TypeId ground) const { return m_all[ground.value]; }
    [[nodiscard]] Tint rock() const { return m_rock; }
    [[nodiscard]] Tint wall() const { return m_wall; }

private:
    std::array<Surface, creep.value + 1> m_all{};
    Tint m_rock;
    Tint m_wall;
};

/// `nearShore` runs from 0 in the open to 1 at the bank.
Tint tintOf(const Surface& surface, Speck speck, float nearShore);

/// From about -1 to 1: at a frequency of 1 as fine as sand.
float grainAt(Speck speck, float frequency);

/// Irregular stones, two to a cell.
struct Stone {
    float light = 0; ///< From -1 to 1.
    float gap = 0;   ///< 1 in the crack between two, falling to 0.
};

Stone stoneAt(float x, float y);

/// 1 on a line at each whole number, which is `width` wide, and 0 between them.
float lineAt(float position, float width);

} // namespace sortie
