#include "editor/games/starcraft/art/surfaces.h"

#include "core/project/files.h"
#include "core/rules/yaml/yaml_tree.h"
#include "editor/render/built_in/noise.h"

#include <cmath>

namespace sortie {
namespace {

/// Looked up rather than computed, because most pixels of a cliff need it.
class StoneTexture {
public:
    StoneTexture()
    {
        m_texels.reserve(size_t{side} * side);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                m_texels.push_back(computed(float(x) / stoneSide, float(y) / stoneSide));
        }
    }

    [[nodiscard]] Stone at(float x, float y) const
    {
        return m_texels[(int(y * 2 * stoneSide) & (side - 1)) * side
                        + (int(x * 2 * stoneSide) & (side - 1))];
    }

private:
    static constexpr int side = 512;
    static constexpr int stoneSide = 32;

    /// Each stone is all that lies nearest to one scattered point.
    static Stone computed(float x, float y)
    {
        float nearest = 9;
        float second = 9;
        float light = 0;
        CellRect{int(x) - 1, int(y) - 1, 3, 3}.forEachCell([&](Cell square) {
            const auto roll = [&](int salt) {
                constexpr int mask = side / stoneSide - 1;
                return scatter(square.x & mask, square.y & mask, salt);
            };
            const float dx = x - float(square.x) - roll(1);
            const float dy = y - float(square.y) - roll(2);
            const float distance = std::sqrt(dx * dx + dy * dy);
            second = std::min(second, std::max(nearest, distance));
            if (distance < nearest) {
                nearest = distance;
                light = roll(3) - 0.5F - 0.8F * dx - 0.9F * dy;
            }
        });
        return {std::clamp(light, -1.0F, 1.0F), 1 - ramp(second - nearest, 0.02F, 0.16F)};
    }

    std::vector<Stone> m_texels;
};

Tint tintOfHex(const QByteArray& hex)
{
    return Tint::of(hex.toUInt(nullptr, 16));
}

/// Panels that follow the diamonds, `count` to a diamond's side.
Tint platesTint(const Surface& surface, Speck speck, float count, float grain)
{
    constexpr float farFromZero = 1024;
    const float falling = (speck.x / 4 + speck.y / 2 + 0.5F) * count;
    const float rising = (speck.y / 2 - speck.x / 4 + 0.5F + farFromZero) * count;
    const float width = 0.022F * count;
    const float seam = std::max(lineAt(falling, width), lineAt(rising, width));
    const float glint = std::max(lineAt(falling - width, width), lineAt(rising - width, width));
    return surface.dark.toward(surface.light, scatter(int(falling), int(rising)))
        .lit(1 + 0.025F * grain + 0.04F * grainAt(speck, 0.06F)
             + speck.detail * (0.09F * glint - 0.24F * seam));
}

Tint waterTint(const Surface& surface, Speck speck, float nearShore, float patches)
{
    const float ripple = grainAt({speck.x * 0.22F, speck.y * 0.8F}, 1) * speck.detail;
    const Tint foam = surface.light.toward(Tint::of(0xffffff), surface.light.blue / 255);
    return surface.dark.toward(surface.light, 0.16F * patches + 0.84F * ramp(nearShore, 0, 0.55F))
        .lit(1 + 0.05F * ripple)
        .toward(foam, 0.1F * ramp(ripple, 0.45F, 0.9F)
                          + 0.45F * ramp(nearShore + 0.07F * ripple, 0.34F, 0.44F));
}

Tint spaceTint(const Surface& surface, Speck speck, float patches)
{
    const Cell square{int(speck.x * 2), int(speck.y * 2)};
    const float dx = speck.x * 2 - float(square.x) - 0.2F - 0.6F * scatter(square.x, square.y, 1);
    const float dy = speck.y * 2 - float(square.y) - 0.2F - 0.6F * scatter(square.x, square.y, 2);
    const float star =
        ramp(scatter(square.x, square.y), 0.86F, 1) * (1 - ramp(dx * dx + dy * dy, 0.002F, 0.012F));
    return surface.dark.toward(surface.light, patches * patches)
        .toward(Tint::of(0xdce4ff), star * speck.detail);
}

} // namespace

bool Surface::isBuilt() const
{
    return texture == Texture::Plates || texture == Texture::Grating;
}

Surfaces::Surfaces(const terrain::Tileset& tileset)
{
    static const QByteArrayList textures{"soil",   "grass",   "dunes", "rubble", "lava",  "paving",
                                         "plates", "grating", "water", "magma",  "space", "pit"};
    static const YamlNode all = *parseYaml(*readFile(":/art/starcraft-ground.yaml"));
    const YamlNode& looks = all[tileset.fileName()];
    m_rock = tintOfHex(looks["rock"].text);
    m_wall = tintOfHex(looks["wall"].text);
    for (const terrain::TypeId ground : tileset.grounds()) {
        const QByteArrayList words = looks[tileset.type(ground).name].text.split(' ');
        m_all[ground.value] = {Surface::Texture(textures.indexOf(words.at(0))),
                               tintOfHex(words.at(1)), tintOfHex(words.at(2))};
    }
    m_all[deck.value] = {Surface::Texture::Grating, m_wall.lit(1.05F), m_wall.lit(1.25F)};
    m_all[creep.value] = {Surface::Texture::Rubble, Tint::of(0x4c3452), Tint::of(0x664a68)};
}

float grainAt(Speck speck, float frequency)
{
    static const Grain grain;
    return grain.at(speck.x * frequency, speck.y * frequency);
}

Stone stoneAt(float x, float y)
{
    static const StoneTexture texture;
    return texture.at(x, y);
}

float lineAt(float position, float width)
{
    const float within = position - std::floor(position);
    return 1 - ramp(std::min(within, 1 - within), 0.25F * width, width);
}

Tint tintOf(const Surface& surface, Speck speck, float nearShore)
{
    using enum Surface::Texture;
    const float grain = grainAt(speck, 1) * speck.detail;
    if (surface.isBuilt())
        return platesTint(surface, speck, surface.texture == Plates ? 2 : 4, grain);
    const float patches = ramp(grainAt(speck, 0.035F) + 0.25F * grain, -0.8F, 0.8F);
    const Tint base = surface.dark.toward(surface.light, patches);
    const auto stones = [&](float frequency, float relief, float cracks) {
        const Stone stone = stoneAt(speck.x * frequency, speck.y * frequency * 1.6F);
        return 1 + 0.04F * grain + speck.detail * (relief * stone.light - cracks * stone.gap);
    };
    switch (surface.texture) {
    case Soil:
        return base.lit(1 + 0.045F * grain);
    case Grass:
        return base.lit(1 + 0.1F * grain + 0.05F * speck.detail * grainAt(speck, 0.3F));
    case Dunes: {
        const float wave = speck.y * 1.3F + speck.x * 0.35F + 0.8F * grainAt(speck, 0.04F);
        return base.lit(1 + 0.025F * grain + 0.1F * speck.detail * (lineAt(wave, 0.5F) - 0.5F));
    }
    case Rubble:
        return base.lit(stones(1.1F, 0.17F, 0.16F));
    case Paving:
        return base.lit(stones(0.5F, 0.05F, 0.17F));
    case Lava: {
        const float gap =
            stoneAt(speck.x * 0.6F, speck.y).gap * speck.detail + 0.2F * (1 - speck.detail);
        return surface.dark.lit(stones(0.6F, 0.08F, 0))
            .toward(surface.light, gap * (0.2F + 0.7F * patches));
    }
    case Water:
        return waterTint(surface, speck, nearShore, patches);
    case Magma: {
        const float gap = stoneAt(speck.x * 0.35F, speck.y * 0.6F).gap * speck.detail;
        return surface.dark.toward(surface.light, 0.55F * patches * patches + 0.4F * gap)
            .lit(1 + 0.05F * grain - 0.7F * nearShore);
    }
    case Space:
        return spaceTint(surface, speck, patches);
    default:
        return base;
    }
}

} // namespace sortie
