#include "editor/render/built_in/ground/cover.h"

#include "editor/render/built_in/ground/bridges.h"
#include "editor/render/built_in/noise.h"

#include <cmath>

namespace sortie {
namespace {

/// Water is as deep as the cells this far around it are wet.
constexpr int depthReach = 1;

/// What lies under a bridge, and its ramps.
Cover coverOfBridge(const CellContent& content)
{
    if (content.land == Land::Clear)
        return {.road = 0.5F};
    if (content.land == Land::Road && !isBridgeDeck(content))
        return {.road = 1};
    return {.water = 1, .depth = 0.4F, .sand = 0.7F};
}

Cover coverOfContent(const CellContent& content)
{
    if (content.family == PieceFamily::Bridge)
        return coverOfBridge(content);
    switch (content.land) {
    case Land::Road:
        return {.road = 1};
    case Land::Water:
        return {.water = 1, .depth = 1, .sand = 1};
    case Land::River:
        return {.water = 1, .depth = 0.55F, .sand = 0.75F};
    case Land::Beach:
        return {.water = 0.12F, .sand = 1.15F};
    case Land::Rock:
    case Land::Wall:
        return {.rough = 0.7F, .rock = content.family == PieceFamily::Cliff ? 1 : 0.55F};
    case Land::Rough:
        if (content.family == PieceFamily::Ford)
            return {.water = 0.75F, .sand = 1, .road = 0.8F};
        return {.rough = 1};
    case Land::Ore:
        return {.ore = 1};
    case Land::Clear:
        // The game counts a road's verges, and some of its bends, as clear.
        return {.road = content.family == PieceFamily::Road ? 0.5F : 0};
    }
    return {};
}

void addMeadow(Cover& cover, float x, float y)
{
    cover.dryness = 0.6F * bumps(x / 9, y / 7, 3) + 0.4F * bumps(x / 2.3F + y / 7, y / 2.1F, 4);
    cover.slope = bumps((x + y) / 8, (y - x) / 13, 5);
}

} // namespace

CoverMap::CoverMap(const CellReader& reader, CellRect cells) : m_area(cells.grown(3 + depthReach))
{
    m_cells.reserve(size_t(m_area.width) * m_area.height);
    m_area.forEachCell([&](Cell cell) {
        Cover cover = coverOfContent(reader.contentAt(cell));
        if (const OverlayType* overlay = reader.overlayAt(cell);
            overlay && overlay->land == Land::Ore)
            cover.ore = 1;
        m_cells.push_back(cover);
    });
    deepenWater();
}

void CoverMap::deepenWater()
{
    std::vector<float> depths(m_cells.size());
    m_area.grown(-depthReach).forEachCell([&](Cell cell) {
        if (m_cells[indexOf(cell)].depth == 0)
            return;
        const CellRect around = rectOf(cell).grown(depthReach);
        float sum = 0;
        around.forEachCell([&](Cell other) { sum += m_cells[indexOf(other)].depth; });
        depths[indexOf(cell)] = sum / float(around.width * around.height);
    });
    for (size_t index = 0; index < depths.size(); ++index) {
        Cover& cover = m_cells[index];
        // Blending would all but dry up a pond or a channel of one cell.
        if (cover.depth == 1)
            cover.water += 1.5F * std::max(0.0F, 0.5F - depths[index]);
        cover.depth = depths[index];
    }
}

Cover CoverMap::splineAt(float x, float y) const
{
    // A quadratic B-spline over the nine nearest cells.
    const auto weights = [](float t) {
        return std::array{(1 - t) * (1 - t) / 2, 0.5F + t * (1 - t), t * t / 2};
    };
    const Cell middle{int(std::floor(x)), int(std::floor(y))};
    const auto across = weights(x - float(middle.x));
    const auto down = weights(y - float(middle.y));
    Cover cover;
    for (int row = 0; row < 3; ++row) {
        const Cover* cells = &m_cells[indexOf(middle.moved(-1, row - 1))];
        for (int column = 0; column < 3; ++column)
            cover.add(cells[column], across[column] * down[row]);
    }
    return cover;
}

Cover CoverMap::blendedAt(float x, float y) const
{
    Cover cover = splineAt(x + 0.24F * bumps(x * 0.9F, y * 0.9F, 6),
                           y + 0.24F * bumps(x * 0.9F, y * 0.9F, 7));
    addMeadow(cover, x, y);
    return cover;
}

Cover CoverMap::plainAt(Cell cell) const
{
    Cover cover = m_cells[indexOf(cell)];
    addMeadow(cover, float(cell.x), float(cell.y));
    return cover;
}

} // namespace sortie
