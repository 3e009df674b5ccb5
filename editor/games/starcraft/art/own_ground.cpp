#include "editor/games/starcraft/art/own_ground.h"

#include "core/games/starcraft/terrain_edit/sprites.h"
#include "editor/games/starcraft/art/relief.h"
#include "editor/render/built_in/models/mesh_picture.h"
#include "editor/render/built_in/noise.h"

#include <QPainter>
#include <QRegularExpression>

#include <bit>

namespace sortie {
namespace {

/// The square between the middles of four minitiles, with the two grounds that show most in it.
struct GroundSquare {
    std::array<const Relief::Minitile*, 4> corners{};
    terrain::TypeId first;
    terrain::TypeId second;
    std::array<float, 4> secondShares{};
    bool isPlain = true; ///< Of one ground, and without any landform.

    GroundSquare(const Relief& relief, int x, int y)
        : corners{&relief.at(x, y), &relief.at(x + 1, y), &relief.at(x, y + 1),
                  &relief.at(x + 1, y + 1)},
          first(corners[0]->blend.main()), second(first)
    {
        const auto shareOf = [](const terrain::Blend& blend, terrain::TypeId ground) {
            return (blend.inner == ground ? blend.innerShare : 0)
                   + (blend.outer == ground ? 1 - blend.innerShare : 0);
        };
        float most = 0;
        for (const Relief::Minitile* corner : corners) {
            for (const terrain::TypeId ground : {corner->blend.outer, corner->blend.inner}) {
                if (const float share = shareOf(corner->blend, ground);
                    ground != first && share > most) {
                    most = share;
                    second = ground;
                }
            }
            const Landform& form = corner->form;
            isPlain = isPlain && most == 0 && form.wall + form.shadow + form.slope == 0
                      && form.nearShore == corners[0]->form.nearShore;
        }
        // Neighbouring squares must agree on which way the noise moves the edge.
        if (second < first)
            std::swap(first, second);
        for (int corner = 0; corner < 4; ++corner)
            secondShares[corner] = shareOf(corners[corner]->blend, second);
    }
};

/// Turns the relief at one pixel into its colour.
class ReliefShader {
public:
    ReliefShader(const Surfaces& surfaces, int scale)
        : m_surfaces(surfaces), m_pixel(std::clamp(1.2F / float(scale), 0.02F, 0.3F))
    {
    }

    /// `across` and `down` are its place in the square.
    [[nodiscard]] Tint at(const GroundSquare& square, Speck speck, float across, float down) const
    {
        const auto& corners = square.corners;
        if (square.isPlain)
            return tintOf(m_surfaces.of(square.first), speck, corners[0]->form.nearShore);
        const Landform form = corners[0]
                                  ->form.toward(corners[1]->form, across)
                                  .toward(corners[2]->form.toward(corners[3]->form, across), down);
        const Stone stone = stoneAt(speck.x, speck.y * 1.25F);
        const float ragged =
            (1 - form.built) * speck.detail * (0.06F - 0.2F * stone.gap + 0.1F * stone.light);
        const float cover = ramp(form.wall + ragged, 0.46F - m_pixel, 0.46F + m_pixel);
        Tint tint;
        if (cover < 1) {
            const auto& shares = square.secondShares;
            const float share = std::lerp(std::lerp(shares[0], shares[1], across),
                                          std::lerp(shares[2], shares[3], across), down);
            tint = ground(square, form, speck, share);
            if (form.slope > 0)
                tint = slope(tint, form, speck,
                             corners[int(across + 0.5F) + 2 * int(down + 0.5F)]->stepSlant);
            tint = tint.lit((1 - 0.34F * form.shadow)
                            * (1 - 0.22F * ramp(form.wall + ragged, 0.2F, 0.46F)));
        }
        return cover > 0 ? tint.toward(
                   form.built > 0.5F ? masonry(form, speck) : rock(form, speck, stone), cover)
                         : tint;
    }

private:
    [[nodiscard]] Tint ground(const GroundSquare& square, const Landform& form, Speck speck,
                              float share) const
    {
        const Surface& first = m_surfaces.of(square.first);
        const Surface& second = m_surfaces.of(square.second);
        const bool isSharp = first.isBuilt() || second.isBuilt();
        const float noise =
            0.5F * grainAt(speck, 0.16F) + 0.25F * grainAt(speck, 0.7F) * speck.detail;
        const float softness = isSharp ? m_pixel : 0.1F + m_pixel;
        share = ramp(share + (isSharp ? 0 : 2 * noise * share * (1 - share)), 0.5F - softness,
                     0.5F + softness);
        if (share == 0 || share == 1)
            return tintOf(share == 0 ? first : second, speck, form.nearShore);
        return tintOf(first, speck, form.nearShore)
            .toward(tintOf(second, speck, form.nearShore), share);
    }

    [[nodiscard]] Tint slope(Tint ground, const Landform& form, Speck speck, int slant) const
    {
        const float way = 3 * (speck.y - 0.5F * float(slant) * speck.x)
                          + (1 - form.built) * 0.3F * grainAt(speck, 0.2F);
        const float steps = lineAt(way + 0.22F, 0.25F) * 0.14F - lineAt(way, 0.22F) * 0.26F;
        const Tint tread = ground.toward(
            (form.built > 0.5F ? m_surfaces.wall() : m_surfaces.rock()).lit(1.25F), 0.55F);
        return ground.toward(tread.lit(1 + steps * speck.detail), ramp(form.slope, 0.25F, 0.6F));
    }

    [[nodiscard]] static float lightOfFace(const Landform& form)
    {
        return 0.92F - 0.46F * form.drop + 0.13F * form.westward;
    }

    [[nodiscard]] Tint rock(const Landform& form, Speck speck, Stone boulder) const
    {
        const float grain = 0.05F * grainAt(speck, 1);
        const float rim =
            1.08F + speck.detail * (0.26F * boulder.light - 0.3F * boulder.gap + grain);
        const Stone column = stoneAt(speck.x * 1.25F, speck.y * 0.42F);
        const float face =
            lightOfFace(form)
            * (1 + speck.detail * (0.27F * column.light - 0.36F * column.gap + grain));
        return m_surfaces.rock().lit(
            std::lerp(rim, face, ramp(form.face + 0.16F * boulder.light, 0.5F, 0.7F)));
    }

    [[nodiscard]] Tint masonry(const Landform& form, Speck speck) const
    {
        const float seams = std::max(lineAt(speck.x, 0.06F), 0.7F * lineAt(form.drop * 3, 0.12F));
        // A bright lip round dark ribs, so that the top of a wall is not taken for a floor.
        const float ribs =
            lineAt(3 * speck.x, 0.3F) - lineAt(2 * speck.y + 0.5F * std::floor(3 * speck.x), 0.16F);
        const float rim = std::lerp(1.35F, 0.6F + 0.13F * speck.detail * ribs,
                                    ramp(form.wall, 0.7F, 0.7F + 3 * m_pixel));
        const float face = lightOfFace(form) * (1 - 0.3F * speck.detail * seams);
        return m_surfaces.wall().lit(
            std::lerp(rim, face, ramp(form.face, 0.55F - m_pixel, 0.55F + m_pixel))
            + 0.02F * speck.detail * grainAt(speck, 1));
    }

    const Surfaces& m_surfaces;
    float m_pixel; ///< About one pixel, as a difference in a blurred share.
};

/// Where a pixel lies among the middles of the minitiles. In whole numbers, so that neighbouring
/// patches agree to the last bit.
std::pair<int, float> placeAmongMinitiles(int pixel, int scale)
{
    const auto [square, rest] =
        std::div((2 * pixel + 1) * terrain::minitilesAcross + scale, 2 * scale);
    return {square - 1, float(rest) / float(2 * scale)};
}

void paintRelief(QImage& image, const Relief& relief, const Surfaces& surfaces, CellRect cells,
                 int scale)
{
    const ReliefShader shader(surfaces, scale);
    const float detail = ramp(float(scale), 2, 16);
    const int firstColumn = cells.x * terrain::minitilesAcross - 1;
    std::vector<std::pair<int, float>> columns;
    for (int x = cells.x * scale; x < cells.right() * scale; ++x)
        columns.push_back(placeAmongMinitiles(x, scale));
    std::vector<GroundSquare> squares;
    std::optional<int> rowOfSquares;
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    for (int y = cells.y * scale; y < cells.bottom() * scale; ++y) {
        const auto [row, down] = placeAmongMinitiles(y, scale);
        if (std::exchange(rowOfSquares, row) != row) {
            squares.clear();
            for (int column = firstColumn; column <= columns.back().first; ++column)
                squares.emplace_back(relief, column, row);
        }
        for (int x = cells.x * scale; const auto& [column, across] : columns) {
            const Speck speck{float(x++) / float(scale), float(y) / float(scale), detail};
            *pixel++ = shader.at(squares[column - firstColumn], speck, across, down).rgb();
        }
    }
}

/// The middle of a set of minitiles, within their tile.
QPointF middleOfMinitiles(std::uint16_t bits)
{
    QPointF sum;
    for (int bit = 0; bit < 16; ++bit) {
        const auto [row, column] = std::div(bit, terrain::minitilesAcross);
        sum += bits >> bit & 1 ? QPointF(column + 0.5, row + 0.5) : QPointF();
    }
    return bits == 0 ? QPointF(0.5, 0.5) : sum / terrain::minitilesAcross / std::popcount(bits);
}

} // namespace

OwnGround::OwnGround(const terrain::Tileset& tileset, const Models& models)
    : m_tileset(tileset), m_models(models), m_surfaces(tileset)
{
}

QImage OwnGround::paint(const TileGrid& tiles, CellRect cells, int scale) const
{
    QImage image(QSize(cells.width, cells.height) * scale, QImage::Format_ARGB32_Premultiplied);
    if (scale > 1) {
        paintRelief(image, Relief(m_tileset, m_surfaces, tiles, cells), m_surfaces, cells, scale);
        paintProps(image, tiles, cells, scale);
        return image;
    }
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    cells.forEachCell([&](Cell cell) {
        const Relief::Minitile middle =
            minitileOf(m_tileset, m_surfaces, tiles.at(cell), centreOf(Cell{}));
        const Tint wall =
            (middle.form.built > 0 ? m_surfaces.wall() : m_surfaces.rock()).lit(0.55F);
        const Speck speck{float(cell.x), float(cell.y)};
        *pixel++ =
            (middle.form.wall > 0 ? wall : tintOf(m_surfaces.of(middle.blend.main()), speck, 0))
                .rgb();
    });
    return image;
}

void OwnGround::paintProps(QImage& image, const TileGrid& tiles, CellRect cells, int scale) const
{
    constexpr int variants = 6;
    constexpr int fewestThatBlock = 4;
    QPainter painter(&image);
    cells.grown(2).forEachCell([&](Cell cell) {
        const Tile tile = tiles.at(cell);
        const terrain::Group& group = m_tileset.group(tile);
        if (!group.doodad || !m_tileset.has(tile) || !m_tileset.type(group.type).isGround())
            return;
        // In deep ground nothing is walkable, so that tells nothing.
        const auto blocked = std::uint16_t(
            m_surfaces.of(group.type).isDeep() ? 0 : ~m_tileset.minitiles(tile).walkable);
        const bool blocks = std::popcount(blocked) >= fewestThatBlock;
        const int variant = int(scatter(tile.set, tile.index) * variants);
        if (!blocks && (tile.set + tile.index) % 2 != 0)
            return;
        const Sprite sprite = spriteOf(
            {modelFor(tile, blocks), variant, blocks ? 60 + std::popcount(blocked) / 4 * 15 : 100},
            scale);
        const QPointF stray(scatter(tile.set, tile.index, 1) - 0.5,
                            scatter(tile.set, tile.index, 2) - 0.5);
        const QPointF place = QPointF(cell.x, cell.y) + middleOfMinitiles(blocked) + stray / 5;
        painter.drawImage((place * scale).toPoint() - QPoint(cells.x, cells.y) * scale
                              + sprite.offset,
                          sprite.image);
    });
}

const char* OwnGround::modelFor(Tile tile, bool blocks) const
{
    static const QRegularExpression plant("tre|bush|plnt",
                                          QRegularExpression::CaseInsensitiveOption);
    const terrain::Group& group = m_tileset.group(tile);
    const terrain::Doodad& doodad = m_tileset.doodads()[*group.doodad];
    const Surface& surface = m_surfaces.of(group.type);
    if (surface.isBuilt())
        return blocks ? "works" : "vent";
    if (group.givesCover()
        || (doodad.hasPicture() && terrain::pictureTitle(*doodad.sprite).contains(plant)))
        return !blocks ? "tufts" : m_tileset.fileName() == QLatin1String("ice") ? "fir" : "tree";
    if (surface.texture == Surface::Texture::Paving)
        return blocks ? "pillars" : "pebbles";
    return blocks ? "outcrop" : "pebbles";
}

Sprite OwnGround::spriteOf(const Prop& prop, int scale) const
{
    constexpr size_t mostSprites = 2000;
    const std::scoped_lock lock(m_spritesInUse);
    if (m_sprites.size() > mostSprites)
        m_sprites.clear();
    const auto [entry, isNew] = m_sprites.try_emplace({scale, prop});
    if (isNew) {
        // Stone takes the colour of the tileset's cliffs as if that were its house's.
        const bool isSquare =
            prop.model == QLatin1String("works") || prop.model == QLatin1String("vent");
        Mesh mesh;
        addToMesh(mesh, m_models.value(prop.model),
                  {.facing = (isSquare ? 90 : 137.5F) * float(prop.variant),
                   .seed = prop.variant,
                   .house = m_surfaces.rock().lit(1.15F).rgb()});
        entry->second = pictureOf(mesh, scale * prop.percent / 100.0, {}, {.outlined = false});
    }
    return entry->second;
}

} // namespace sortie
