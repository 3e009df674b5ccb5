#include "core/games/starcraft/simulation/passages.h"

#include <queue>

namespace sortie::starcraft {
namespace {

constexpr int blockSide = Landscape::blockSize;

Pixel placeOfMinitile(Cell minitile)
{
    return {minitile.x * minitilePixels, minitile.y * minitilePixels};
}

} // namespace

Passages::Passages(const Landscape& land, Cell size)
    : m_minitiles(land.minitiles()), m_blocks{0, 0, (m_minitiles.width + blockSide - 1) / blockSide,
                                              (m_minitiles.height + blockSide - 1) / blockSide},
      m_labels(static_cast<size_t>(m_minitiles.width) * m_minitiles.height)
{
    m_blocks.forEachCell([&](Cell block) { divide(land, size, block); });
    m_firstPatches.push_back(static_cast<int>(m_patches.size()));
    linkBlocks();
    findZones();
}

CellRect Passages::blockAt(Cell block) const
{
    return CellRect{block.x * blockSide, block.y * blockSide, blockSide, blockSide}.intersected(
        m_minitiles);
}

void Passages::divide(const Landscape& land, Cell size, Cell block)
{
    constexpr std::uint8_t unlabelled = 255;
    m_firstPatches.push_back(static_cast<int>(m_patches.size()));
    const CellRect area = blockAt(block);
    const auto labelAt = [&](Cell cell) -> std::uint8_t& {
        return m_labels[cell.y * m_minitiles.width + cell.x];
    };
    const auto hasRoom = [&](Cell first, Cell last) {
        return land.bears(boundsBetween(placeOfMinitile(first),
                                        placeOfMinitile(last.moved(size.x, size.y)).moved(-1, -1)));
    };
    if (hasRoom({area.x, area.y}, {area.right() - 1, area.bottom() - 1})) {
        area.forEachCell([&](Cell cell) { labelAt(cell) = 1; });
        m_patches.push_back({placeOfMinitile({area.x + area.width / 2, area.y + area.height / 2})});
        return;
    }
    area.forEachCell([&](Cell cell) { labelAt(cell) = hasRoom(cell, cell) ? unlabelled : 0; });
    std::uint8_t label = 0;
    area.forEachCell([&](Cell seed) {
        if (labelAt(seed) != unlabelled)
            return;
        labelAt(seed) = ++label;
        std::vector<Cell> members{seed};
        Cell sum;
        for (size_t next = 0; next < members.size(); ++next) {
            sum = sum.moved(members[next].x, members[next].y);
            for (int direction = 0; direction < 8; direction += 2) {
                const Cell beside = neighbourOf(members[next], direction);
                if (area.contains(beside) && labelAt(beside) == unlabelled) {
                    labelAt(beside) = label;
                    members.push_back(beside);
                }
            }
        }
        const int count = static_cast<int>(members.size());
        m_patches.push_back({placeOfMinitile(std::ranges::min(members, {}, [&](Cell cell) {
            return lengthOf(cell.x * count - sum.x, cell.y * count - sum.y);
        }))});
    });
}

int Passages::patchAt(Cell minitile) const
{
    const int label =
        m_minitiles.contains(minitile) ? m_labels[minitile.y * m_minitiles.width + minitile.x] : 0;
    if (label == 0)
        return -1;
    return m_firstPatches[minitile.y / blockSide * m_blocks.width + minitile.x / blockSide] + label
           - 1;
}

int Passages::patchUnder(Pixel place) const
{
    return patchAt({place.x >> 3, place.y >> 3});
}

void Passages::link(int patch, int other)
{
    if (patch < 0 || other < 0 || std::ranges::count(m_patches[patch].neighbours, other) > 0)
        return;
    m_patches[patch].neighbours.push_back(other);
    m_patches[other].neighbours.push_back(patch);
}

void Passages::linkBlocks()
{
    m_blocks.forEachCell([&](Cell block) {
        const Cell first{block.x * blockSide, block.y * blockSide};
        for (int along = 0; along < blockSide; ++along) {
            link(patchAt(first.moved(along, 0)), patchAt(first.moved(along, -1)));
            link(patchAt(first.moved(0, along)), patchAt(first.moved(-1, along)));
        }
        const std::array meeting{patchAt(first), patchAt(first.moved(-1, -1)),
                                 patchAt(first.moved(-1, 0)), patchAt(first.moved(0, -1))};
        if (std::ranges::min(meeting) >= 0) {
            link(meeting[0], meeting[1]);
            link(meeting[2], meeting[3]);
        }
    });
}

void Passages::findZones()
{
    for (int seed = 0; seed < std::ssize(m_patches); ++seed) {
        for (std::vector<int> open{seed}; !open.empty();) {
            Patch& patch = m_patches[open.back()];
            open.pop_back();
            if (patch.zone < 0) {
                patch.zone = seed;
                open.insert(open.end(), patch.neighbours.begin(), patch.neighbours.end());
            }
        }
    }
}

bool Passages::areJoined(Pixel a, Pixel b) const
{
    const int first = patchUnder(a);
    const int second = patchUnder(b);
    return first >= 0 && second >= 0 && m_patches[first].zone == m_patches[second].zone;
}

std::optional<Pixel> Passages::nearestTo(Pixel wanted, Pixel from) const
{
    const int home = patchUnder(from);
    const auto suits = [&](const Patch& patch) {
        return home < 0 || patch.zone == m_patches[home].zone;
    };
    // A middle is a place too, so the nearest of those bounds the search.
    int least = INT_MAX;
    std::optional<Pixel> nearest;
    const auto offer = [&](Pixel place) {
        if (const int length = lengthBetween(place, wanted); length < least) {
            least = length;
            nearest = place;
        }
    };
    for (const Patch& patch : m_patches) {
        if (suits(patch))
            offer(patch.middle);
    }
    m_blocks.forEachCell([&](Cell block) {
        const CellRect area = blockAt(block);
        const Bounds places = boundsBetween(placeOfMinitile({area.x, area.y}),
                                            placeOfMinitile({area.right() - 1, area.bottom() - 1}));
        const auto first = m_firstPatches.begin() + block.y * m_blocks.width + block.x;
        if (gapBetween(places, wanted) >= least
            || std::none_of(m_patches.begin() + first[0], m_patches.begin() + first[1], suits))
            return;
        area.forEachCell([&](Cell cell) {
            if (const int patch = patchAt(cell); patch >= 0 && suits(m_patches[patch]))
                offer(placeOfMinitile(cell));
        });
    });
    return nearest;
}

std::vector<Pixel> Passages::wayBetween(Pixel from, Pixel to) const
{
    const int start = patchUnder(from);
    const int end = patchUnder(to);
    const auto placeOf = [&](int patch) {
        return patch == start ? from : patch == end ? to : m_patches[patch].middle;
    };
    // From the end, so that each patch learns the next on the way.
    std::vector<int> left(m_patches.size(), INT_MAX);
    std::vector<int> next(m_patches.size(), end);
    using Open = std::pair<int, int>;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
    left[end] = 0;
    for (open.emplace(0, end); !open.empty() && open.top().second != start;) {
        const int patch = open.top().second;
        open.pop();
        for (const int other : m_patches[patch].neighbours) {
            const int length = left[patch] + trueLengthBetween(placeOf(patch), placeOf(other));
            if (length < left[other]) {
                left[other] = length;
                next[other] = patch;
                open.emplace(length + trueLengthBetween(placeOf(other), from), other);
            }
        }
    }
    std::vector<Pixel> way;
    for (int patch = next[start]; patch != end; patch = next[patch])
        way.push_back(m_patches[patch].middle);
    return way;
}

} // namespace sortie::starcraft
