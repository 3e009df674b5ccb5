#include "core/games/starcraft/simulation/landscape.h"

#include "core/games/starcraft/simulation/passages.h"

#include <cmath>

namespace sortie::starcraft {
namespace {

constexpr int blockPixels = Landscape::blockSize * minitilePixels;

} // namespace

int trueLengthBetween(Pixel a, Pixel b)
{
    // A square root is exact in every implementation, so runs repeat.
    return static_cast<int>(std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)));
}

Landscape::Landscape(terrain::Facts facts)
    : m_facts(std::move(facts)), m_across(m_facts.rect().width * 4),
      m_down(m_facts.rect().height * 4), m_wordsInRow(m_across / 64 + 1),
      m_bounds{0, 0, m_across * minitilePixels - 1, m_down * minitilePixels - 1},
      m_walkable(static_cast<size_t>(m_wordsInRow) * m_down)
{
    m_facts.rect().forEachCell([&](Cell tile) {
        const std::uint64_t bits = m_facts.walkableBits(tile);
        for (int row = 0; row < 4; ++row)
            m_walkable[(tile.y * 4 + row) * m_wordsInRow + tile.x / 16] |= (bits >> 4 * row & 15)
                                                                           << tile.x % 16 * 4;
        m_sightLevels.push_back(m_facts.blocksSight(tile)
                                    ? blocksAllSight
                                    : static_cast<std::uint8_t>(m_facts.sightHeight(tile)));
    });
    findCorners();
}

Landscape::~Landscape() = default;

int Landscape::heightAt(Pixel pixel) const
{
    return static_cast<int>(m_facts.heightAt(pixel.onMap()));
}

bool Landscape::isWalkable(int column, int row) const
{
    return (m_walkable[row * m_wordsInRow + column / 64] >> column % 64 & 1) != 0;
}

void Landscape::findCorners()
{
    const int blocksAcross = m_across / blockSize + 1;
    m_corners.resize(static_cast<size_t>(blocksAcross) * (m_down / blockSize + 1));
    for (int row = 1; row < m_down; ++row) {
        const auto above = m_walkable.begin() + std::ptrdiff_t{row - 1} * m_wordsInRow;
        if (std::equal(above, above + m_wordsInRow, above + m_wordsInRow))
            continue;
        for (int column = 1; column < m_across; ++column) {
            const bool northWest = isWalkable(column - 1, row - 1);
            const bool northEast = isWalkable(column, row - 1);
            const bool southWest = isWalkable(column - 1, row);
            if (northWest + northEast + southWest + isWalkable(column, row) == 3)
                m_corners[row / blockSize * blocksAcross + column / blockSize].push_back(
                    {{column * minitilePixels, row * minitilePixels},
                     northWest && southWest ? -1 : 1,
                     northWest && northEast ? -1 : 1});
        }
    }
}

bool Landscape::bears(const Bounds& box) const
{
    if (!m_bounds.holds(box))
        return false;
    const int first = box.left / minitilePixels;
    const int last = box.right / minitilePixels;
    for (int word = first / 64; word <= last / 64; ++word) {
        const std::uint64_t wanted =
            ~0ULL << std::max(0, first - word * 64) & ~0ULL >> std::max(0, word * 64 + 63 - last);
        for (int row = box.top / minitilePixels; row <= box.bottom / minitilePixels; ++row) {
            if ((m_walkable[row * m_wordsInRow + word] & wanted) != wanted)
                return false;
        }
    }
    return true;
}

bool Landscape::bearsAllTheWay(const Box& body, Pixel from, Pixel to) const
{
    const Bounds ends = boundsBetween(from, to);
    if (bears({ends.left - body.left, ends.top - body.top, ends.right + body.right,
               ends.bottom + body.bottom}))
        return true;
    // What grazes a corner by less than this, a walker slides past.
    constexpr int tolerance = 2;
    if (ends.left == ends.right || ends.top == ends.bottom)
        return false;
    if (std::max(ends.right - ends.left, ends.bottom - ends.top) <= tolerance)
        return bears(bodyAt(body, to));
    const Pixel middle = ends.middle();
    return bears(bodyAt(body, middle)) && bearsAllTheWay(body, from, middle)
           && bearsAllTheWay(body, middle, to);
}

std::vector<Corner> Landscape::cornersIn(const Bounds& area) const
{
    const Pixel first = m_bounds.nearestTo({area.left, area.top});
    const Pixel last = m_bounds.nearestTo({area.right, area.bottom});
    std::vector<Corner> found;
    for (int y = first.y / blockPixels; y <= last.y / blockPixels; ++y) {
        for (int x = first.x / blockPixels; x <= last.x / blockPixels; ++x)
            std::ranges::copy_if(m_corners[y * (m_across / blockSize + 1) + x],
                                 std::back_inserter(found),
                                 [&](const Corner& corner) { return area.holds(corner.vertex); });
    }
    return found;
}

const Passages& Landscape::passagesFor(const Box& body) const
{
    const Cell size{(body.left + body.right) / minitilePixels + 1,
                    (body.top + body.bottom) / minitilePixels + 1};
    const std::scoped_lock lock(m_mutex);
    std::unique_ptr<Passages>& passages = m_passages[size];
    if (!m_districts)
        m_districts = std::make_unique<Districts>(districtsOf(m_facts));
    if (!passages)
        passages = std::make_unique<Passages>(*this, *m_districts, size);
    return *passages;
}

} // namespace sortie::starcraft
