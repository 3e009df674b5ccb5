#include "editor/render/built_in/ground/landscape.h"

#include "editor/render/built_in/ground/cover.h"
#include "editor/render/built_in/noise.h"
#include "editor/render/built_in/tint.h"

#include <cmath>

namespace sortie {
namespace {

struct Scheme {
    Tint lush, dry, rough, sand, road, scree, soil, shallows, deeps, foam;
    float grain = 0; ///< How strongly the ground is speckled.
};

Scheme schemeOf(Climate climate)
{
    constexpr auto of = Tint::of;
    if (climate == Climate::Snow) {
        return {of(0xd3deea), of(0xeef2f6), of(0xa9b0b4), of(0xb6cfdd), of(0x9a948e), of(0x666c78),
                of(0xb3a58c), of(0x4c8aa6), of(0x1c3f63), of(0xf2f8fc), 0.022F};
    }
    if (climate == Climate::Winter) {
        return {of(0x5d7458), of(0xdfe6e8), of(0x7f8478), of(0xc3c8c0), of(0x8e8574), of(0x565a62),
                of(0x85765a), of(0x4a8c9c), of(0x1b4266), of(0xedf5f8), 0.05F};
    }
    if (climate == Climate::Desert) {
        return {of(0xc9a66a), of(0xdfc48a), of(0xa88558), of(0xecdcae), of(0x9a7c54), of(0x74553a),
                of(0x8c6a34), of(0x46b0b0), of(0x1b6488), of(0xeaf6ee), 0.05F};
    }
    if (climate == Climate::Jungle) {
        return {of(0x235c2c), of(0x4a8434), of(0x55652f), of(0xd8c990), of(0x96703f), of(0x41452f),
                of(0x5c4826), of(0x3fa08c), of(0x175560), of(0xdcf0e2), 0.09F};
    }
    if (climate == Climate::Barren) {
        return {of(0x6e6250), of(0x8c7d62), of(0x5a5044), of(0xb2a284), of(0xa69678), of(0x3e3832),
                of(0x55432a), of(0x5a8278), of(0x27434e), of(0xc8d2c4), 0.08F};
    }
    if (climate == Climate::Cave) {
        return {of(0x55525a), of(0x69646a), of(0x4a443f), of(0x857a68), of(0x8a8175), of(0x2a282e),
                of(0x5c4a30), of(0x2f6670), of(0x122c3e), of(0x7fa8ac), 0.07F};
    }
    return {of(0x4a7538), of(0x779347), of(0x7b7a50), of(0xd6c592), of(0xb39c6e), of(0x514c42),
            of(0x6b5a34), of(0x4aa0ac), of(0x1d4f7e), of(0xe2f1ee), 0.075F};
}

/// Turns the cover at one pixel into its colour.
class LandShader {
public:
    LandShader(Climate climate, int scale)
        : m_scheme(schemeOf(climate)), m_edge(std::clamp(0.7F / float(scale), 0.012F, 0.08F)),
          m_detail(ramp(float(scale), 0, 16))
    {
    }

    [[nodiscard]] QRgb colourAt(const Cover& cover, float x, float y) const
    {
        const float grain = m_grain.at(x, y) * m_detail;
        const float water = cover.water + grain * 0.025F;
        const float wet = ramp(water, 0.5F - m_edge, 0.5F + m_edge);
        Tint tint = wet < 1 ? land(cover, grain).lit(1 - 0.2F * ramp(water, 0.36F, 0.5F)) : Tint{};
        if (wet > 0)
            tint = tint.toward(sea(cover, water, m_grain.at(x * 0.22F, y * 0.8F) * m_detail), wet);
        return tint.rgb();
    }

    /// The same, and far quicker, where Cover::isMeadow holds.
    [[nodiscard]] QRgb meadowAt(float dryness, float slope, float x, float y) const
    {
        const float grain = m_grain.at(x, y) * m_detail;
        return grass(dryness, grain).lit(light(slope, grain)).rgb();
    }

private:
    [[nodiscard]] Tint grass(float dryness, float grain) const
    {
        return m_scheme.lush.toward(m_scheme.dry, 0.5F + 0.5F * dryness + 0.12F * grain);
    }

    [[nodiscard]] float light(float slope, float grain) const
    {
        return 1 + m_scheme.grain * (grain + 0.7F * slope);
    }

    [[nodiscard]] Tint land(const Cover& cover, float grain) const
    {
        Tint tint = grass(cover.dryness, grain);
        if (cover.rough > 0)
            tint =
                tint.toward(m_scheme.rough, 0.85F * ramp(cover.rough + 0.22F * grain, 0.2F, 0.62F));
        if (cover.ore > 0)
            tint = tint.toward(m_scheme.soil.toward(Tint::of(0xd0a030), 0.6F * (1 - m_detail)),
                               0.8F * ramp(cover.ore + 0.2F * grain, 0.25F, 0.8F));
        if (cover.sand > 0)
            tint = tint.toward(m_scheme.sand.lit(1 - 0.03F * grain),
                               ramp(cover.sand + 0.1F * grain, 0.3F, 0.46F));
        if (cover.road > 0) {
            const float road = cover.road + 0.07F * grain;
            tint = tint.lit(1 - 0.07F * ramp(road, 0.25F, 0.42F));
            tint = tint.toward(m_scheme.road.lit(0.9F + 0.14F * ramp(road, 0.45F, 0.75F)),
                               ramp(road, 0.38F, 0.48F));
        }
        if (cover.rock > 0)
            tint = tint.toward(m_scheme.scree, ramp(cover.rock + 0.08F * grain, 0.25F, 0.75F));
        return tint.lit(light(cover.slope, grain));
    }

    [[nodiscard]] Tint sea(const Cover& cover, float water, float ripple) const
    {
        const float depth = 0.3F * ramp(water, 0.5F, 1) + 0.7F * ramp(cover.depth, 0.25F, 1);
        Tint tint =
            m_scheme.shallows.toward(m_scheme.deeps, depth * (0.94F + 0.06F * cover.dryness));
        tint = tint.toward(m_scheme.sand, 0.45F * (1 - ramp(water, 0.5F, 0.75F)));
        const float foam = 0.7F * (1 - ramp(water + 0.03F * ripple, 0.51F, 0.56F));
        return tint.lit(1 + 0.04F * ripple)
            .toward(m_scheme.foam, foam + 0.1F * ramp(ripple, 0.45F, 0.9F));
    }

    static const Grain& sharedGrain()
    {
        static const Grain grain;
        return grain;
    }

    const Grain& m_grain = sharedGrain();
    Scheme m_scheme;
    float m_edge;   ///< Half a pixel, as a difference in cover.
    float m_detail; ///< Fine texture only flickers on a small picture.
};

Cover coverBetween(const Cover& from, const Cover& to, float share)
{
    Cover cover;
    cover.add(from, 1 - share);
    cover.add(to, share);
    return cover;
}

/// The cover along one line across the patch, `steps` times a cell and on both of its edges.
std::vector<Cover> coverAlong(const CoverMap& map, CellRect cells, int steps, int line)
{
    std::vector<Cover> covers(size_t(cells.width) * steps + 1);
    const float y = float(cells.y * steps + line) / float(steps);
    for (int step = 0; step < std::ssize(covers); ++step)
        covers[step] = map.blendedAt(float(cells.x * steps + step) / float(steps), y);
    return covers;
}

/// Blending is costly, so it is done on a coarse lattice, and pixels lie evenly between.
void paintBlended(QImage& image, const GroundPatch& patch, const CoverMap& map,
                  const LandShader& shader)
{
    const int steps = std::clamp(patch.scale / 5, 2, 8);
    const auto scale = float(patch.scale);
    int line = 0;
    std::vector<Cover> above = coverAlong(map, patch.cells, steps, 0);
    std::vector<Cover> below = coverAlong(map, patch.cells, steps, 1);
    std::vector<Cover> level(above.size());
    std::vector<std::uint8_t> meadows(above.size());
    const auto place = [&](int pixel) {
        // In whole numbers, so that neighbouring patches agree to the last bit.
        const auto [step, rest] = std::div((2 * pixel + 1) * steps, 2 * patch.scale);
        return std::pair(step, float(rest) / (2 * scale));
    };
    std::vector<std::pair<int, float>> columns(image.width());
    for (int x = 0; x < image.width(); ++x)
        columns[x] = place(x);

    for (int y = 0; y < image.height(); ++y) {
        const auto [wanted, share] = place(y);
        for (; line < wanted; ++line)
            above = std::exchange(below, coverAlong(map, patch.cells, steps, line + 2));
        for (size_t step = 0; step < level.size(); ++step) {
            level[step] = coverBetween(above[step], below[step], share);
            meadows[step] = level[step].isMeadow();
        }
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        const float mapY = float(patch.cells.y * patch.scale + y) / scale;
        int x = patch.cells.x * patch.scale;
        for (const auto& [step, across] : columns) {
            const Cover* pair = level.data() + step;
            const float mapX = float(x++) / scale;
            const auto between = [&, share = across](float Cover::*part) {
                return pair[0].*part * (1 - share) + pair[1].*part * share;
            };
            *pixels++ =
                meadows[step] != 0 && meadows[step + 1] != 0
                    ? shader.meadowAt(between(&Cover::dryness), between(&Cover::slope), mapX, mapY)
                    : shader.colourAt(coverBetween(pair[0], pair[1], across), mapX, mapY);
        }
    }
}

} // namespace

Climate climateOf(const Rules& rules, int theater)
{
    if (theater < 0 || theater >= std::ssize(rules.theaters))
        return Climate::Temperate;
    if (rules.theaters[theater].blankIsRock)
        return Climate::Indoors;
    static const QHash<QString, Climate> byKey{
        {"snow", Climate::Snow},     {"winter", Climate::Winter}, {"desert", Climate::Desert},
        {"jungle", Climate::Jungle}, {"barren", Climate::Barren}, {"cave", Climate::Cave},
        {"dungeon", Climate::Cave}};
    return byKey.value(rules.theaters[theater].key.toLower(), Climate::Temperate);
}

QImage paintLandscape(const CellReader& reader, const GroundPatch& patch, Climate climate)
{
    // PERF: shading is the cost of a brush stroke, and the ground has no detail this fine.
    constexpr int coarsestDoubled = 96;
    if (patch.scale >= coarsestDoubled && patch.scale % 2 == 0) {
        return paintLandscape(reader, {patch.floor, patch.cells, patch.scale / 2, patch.cutOut},
                              climate)
            .scaled(patch.pixels());
    }
    QImage image(patch.pixels(), QImage::Format_ARGB32_Premultiplied);
    const CoverMap map(reader, patch.cells);
    const LandShader shader(climate, patch.scale);
    if (patch.scale > 1) {
        paintBlended(image, patch, map, shader);
        return image;
    }
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    patch.cells.forEachCell(
        [&](Cell cell) { *pixels++ = shader.colourAt(map.plainAt(cell), 0, 0); });
    return image;
}

} // namespace sortie
