#include "core/games/starcraft/simulation/passages.h"

#include <queue>

namespace sortie::starcraft {
namespace {

constexpr int noRoom = -1;
constexpr int unlabelled = -2;

Pixel placeOfMinitile(Cell minitile)
{
    return {minitile.x * minitilePixels, minitile.y * minitilePixels};
}

} // namespace

Passages::Passages(const Landscape& land, const Districts& districts, Cell size)
    : m_minitiles(land.minitiles())
{
    m_labels.reserve(static_cast<size_t>(m_minitiles.width) * m_minitiles.height);
    m_minitiles.forEachCell([&](Cell cell) {
        const Pixel last = placeOfMinitile(cell.moved(size.x, size.y)).moved(-1, -1);
        m_labels.push_back(land.bears(boundsBetween(placeOfMinitile(cell), last)) ? unlabelled
                                                                                  : noRoom);
    });
    const Pixel half{size.x * minitilePixels / 2, size.y * minitilePixels / 2};
    const auto districtAt = [&](Cell cell) {
        const Cell tile = placeOfMinitile(cell).moved(half.x, half.y).tile();
        return districts.byTile[tile.y * (m_minitiles.width / 4) + tile.x];
    };
    const auto found = [&](Cell seed, int district) {
        labelAt(seed) = static_cast<int>(m_patches.size());
        m_patches.push_back({.extent = rectOf(seed)});
        std::vector<Cell> members{seed};
        flood(members, [&](Cell cell) { return districtAt(cell) == district; });
        const Pixel wanted =
            district == Districts::none
                ? placeOfMinitile(seed)
                : pixelOnMap(centreOf(districts.middles[district])).moved(-half.x, -half.y);
        m_patches.back().middle = placeOfMinitile(std::ranges::min(
            members, {}, [&](Cell cell) { return lengthBetween(placeOfMinitile(cell), wanted); }));
    };
    std::vector<Cell> edges;
    m_minitiles.forEachCell([&](Cell cell) {
        if (labelAt(cell) == unlabelled && districtAt(cell) != Districts::none)
            found(cell, districtAt(cell));
    });
    // What is left lies on tiles that are partly walkable, and goes to the nearest patch.
    m_minitiles.forEachCell([&](Cell cell) {
        for (int direction = 0; labelAt(cell) == unlabelled && direction < 8; direction += 2) {
            if (patchAt(neighbourOf(cell, direction)) >= 0)
                edges.push_back(neighbourOf(cell, direction));
        }
    });
    flood(edges, [](Cell) { return true; });
    m_minitiles.forEachCell([&](Cell cell) {
        if (labelAt(cell) == unlabelled)
            found(cell, Districts::none);
    });
    linkPatches();
    findZones();
}

template <class Belongs>
void Passages::flood(std::vector<Cell>& members, Belongs belongs)
{
    for (size_t next = 0; next < members.size(); ++next) {
        const int patch = labelAt(members[next]);
        for (int direction = 0; direction < 8; direction += 2) {
            const Cell beside = neighbourOf(members[next], direction);
            if (patchAt(beside) == unlabelled && belongs(beside)) {
                labelAt(beside) = patch;
                m_patches[patch].extent = m_patches[patch].extent.united(rectOf(beside));
                members.push_back(beside);
            }
        }
    }
}

int Passages::patchAt(Cell minitile) const
{
    return m_minitiles.contains(minitile) ? m_labels[minitile.y * m_minitiles.width + minitile.x]
                                          : noRoom;
}

std::optional<PatchId> Passages::patchUnder(Pixel place) const
{
    const int patch = patchAt({place.x >> 3, place.y >> 3});
    return patch < 0 ? std::nullopt : std::optional(PatchId{patch});
}

void Passages::link(int patch, int other)
{
    if (patch == other || patch < 0 || other < 0
        || std::ranges::count(m_patches[patch].neighbours, other) > 0)
        return;
    m_patches[patch].neighbours.push_back(other);
    m_patches[other].neighbours.push_back(patch);
}

void Passages::linkPatches()
{
    m_minitiles.forEachCell([&](Cell cell) {
        const int own = patchAt(cell);
        const int west = patchAt(cell.moved(-1, 0));
        const int north = patchAt(cell.moved(0, -1));
        if (own < 0 || (west == own && north == own))
            return;
        link(own, west);
        link(own, north);
        if (const int across = patchAt(cell.moved(-1, -1)); std::min({west, north, across}) >= 0) {
            link(own, across);
            link(west, north);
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
    const std::optional<PatchId> first = patchUnder(a);
    const std::optional<PatchId> second = patchUnder(b);
    return first && second && m_patches[first->value].zone == m_patches[second->value].zone;
}

std::optional<Pixel> Passages::nearestTo(Pixel wanted, Pixel from) const
{
    const std::optional<PatchId> home = patchUnder(from);
    const auto suits = [&](const Patch& patch) {
        return !home || patch.zone == m_patches[home->value].zone;
    };
    // A middle is a place too, so the nearest of those bounds the search.
    int least = INT_MAX;
    std::optional<Pixel> nearest;
    const auto offer = [&](Pixel place) {
        if (const int length = trueLengthBetween(place, wanted); length < least) {
            least = length;
            nearest = place;
        }
    };
    for (const Patch& patch : m_patches) {
        if (suits(patch))
            offer(patch.middle);
    }
    for (int id = 0; id < std::ssize(m_patches); ++id) {
        const CellRect& area = m_patches[id].extent;
        const Bounds places = boundsBetween(placeOfMinitile({area.x, area.y}),
                                            placeOfMinitile({area.right() - 1, area.bottom() - 1}));
        if (!suits(m_patches[id]) || trueLengthBetween(places.nearestTo(wanted), wanted) >= least)
            continue;
        area.forEachCell([&](Cell cell) {
            if (patchAt(cell) == id)
                offer(placeOfMinitile(cell));
        });
    }
    return nearest;
}

QList<PatchId> Passages::wayBetween(Pixel from, Pixel to) const
{
    const int start = patchUnder(from).value().value;
    const int end = patchUnder(to).value().value;
    const auto placeOf = [&](int patch) {
        return patch == start ? from : patch == end ? to : m_patches[patch].middle;
    };
    std::vector<int> lengths(m_patches.size(), INT_MAX);
    std::vector<int> before(m_patches.size(), start);
    using Open = std::pair<int, int>;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
    lengths[start] = 0;
    for (open.emplace(0, start); !open.empty() && open.top().second != end;) {
        const int patch = open.top().second;
        open.pop();
        for (const int other : m_patches[patch].neighbours) {
            const int length = lengths[patch] + lengthBetween(placeOf(patch), placeOf(other));
            if (length < lengths[other]) {
                lengths[other] = length;
                before[other] = patch;
                open.emplace(length + lengthBetween(placeOf(other), to), other);
            }
        }
    }
    QList<PatchId> way{{end}};
    while (way.front().value != start)
        way.prepend({before[way.front().value]});
    return way;
}

} // namespace sortie::starcraft
