#include "core/games/starcraft/simulation/detour.h"

#include <queue>

namespace sortie::starcraft {
namespace {

/// The game's figure: its ways are made of hops to the sides and corners of a square this far out.
constexpr int hopLength = 64;

bool crosses(const Bounds& box, Pixel from, Pixel to)
{
    // In half pixels: how far the box's middle lies from the line, against how far the box reaches.
    const std::int64_t dx = to.x - from.x;
    const std::int64_t dy = to.y - from.y;
    const std::int64_t aside =
        dx * (box.top + box.bottom - 2 * from.y) - dy * (box.left + box.right - 2 * from.x);
    return std::abs(aside)
           < std::abs(dx) * (box.bottom - box.top + 1) + std::abs(dy) * (box.right - box.left + 1);
}

/// A search from corner to corner, which tests a stretch only when nothing shorter is left.
class DetourSearch {
public:
    DetourSearch(const Landscape& land, const DetourQuery& query) : m_land(land), m_query(query) {}

    Detour run()
    {
        m_nodes.push_back({.place = m_query.from, .left = leftFrom(m_query.from), .length = 0});
        if (seesGoal(0))
            return wayVia(0, m_query.goal.nearestTo(m_query.from), true);
        m_nodes.reserve(4 * m_query.obstacles.size() + 1);
        addCorners();
        int nearest = 0;
        int tried = 0;
        for (offerStretchesFrom(0); !m_open.empty() && tried < m_query.mostBendsTried;) {
            const auto [estimate, from, to] = m_open.top();
            m_open.pop();
            Node& node = m_nodes[to];
            if (node.length >= 0 || !isFree(m_nodes[from].place, node.place))
                continue;
            node.length = estimate - node.left;
            node.before = from;
            if (seesGoal(to))
                return wayVia(to, m_query.goal.nearestTo(node.place), true);
            nearest = node.left < m_nodes[nearest].left ? to : nearest;
            offerStretchesFrom(to);
            ++tried;
        }
        const Pixel straightOn = farthestFrom(0);
        const Pixel roundAbout = nearest == 0 ? straightOn : farthestFrom(nearest);
        return leftFrom(roundAbout) + minitilePixels < leftFrom(straightOn)
                   ? wayVia(nearest, roundAbout, false)
                   : wayVia(0, straightOn, false);
    }

private:
    struct Node {
        Pixel place;
        int slant = 0; ///< The sign of the slope that leads into its obstacle.
        int left = 0;
        int length = -1; ///< From the start, once it is reached.
        int before = 0;
    };

    [[nodiscard]] int leftFrom(Pixel place) const
    {
        return trueLengthBetween(place, m_query.goal.nearestTo(place));
    }

    [[nodiscard]] bool isFree(Pixel from, Pixel to) const
    {
        const Bounds span = boundsBetween(from, to);
        return std::ranges::none_of(
                   m_query.obstacles,
                   [&](const Bounds& box) { return box.overlaps(span) && crosses(box, from, to); })
               && m_land.bearsAllTheWay(m_query.body, from, to);
    }

    [[nodiscard]] bool seesGoal(int node) const
    {
        const Pixel place = m_nodes[node].place;
        return isFree(place, m_query.goal.nearestTo(place));
    }

    void addNode(Pixel place, int slant)
    {
        if (m_nodes.size() < UINT16_MAX && m_query.window.holds(place) && place != m_query.from
            && std::ranges::none_of(m_query.obstacles,
                                    [&](const Bounds& box) { return box.holds(place); })
            && m_land.bears(bodyAt(m_query.body, place)))
            m_nodes.push_back({place, slant, leftFrom(place)});
    }

    void addCorners()
    {
        for (const Corner& corner : m_land.cornersIn(m_query.window))
            addNode(corner.clearedBy(m_query.body), corner.awayX * corner.awayY);
        for (const Bounds& obstacle : m_query.obstacles) {
            const Bounds ring = obstacle.grown(1);
            addNode({ring.left, ring.top}, 1);
            addNode({ring.right, ring.bottom}, 1);
            addNode({ring.right, ring.top}, -1);
            addNode({ring.left, ring.bottom}, -1);
        }
    }

    /// Only those that pass both of their corners by.
    void offerStretchesFrom(int from)
    {
        const Node& start = m_nodes[from];
        for (int to = 1; to < std::ssize(m_nodes); ++to) {
            const Node& end = m_nodes[to];
            const int slope = (end.place.x - start.place.x) * (end.place.y - start.place.y);
            if (end.length < 0 && slope * start.slant <= 0 && slope * end.slant <= 0)
                m_open.push({start.length + trueLengthBetween(start.place, end.place) + end.left,
                             static_cast<std::uint16_t>(from), static_cast<std::uint16_t>(to)});
        }
    }

    [[nodiscard]] Pixel farthestFrom(int node) const
    {
        const Pixel start = m_nodes[node].place;
        const Pixel goal = m_query.goal.nearestTo(start);
        int free = 0;
        for (int blocked = m_nodes[node].left + 1; blocked - free > 1;) {
            const int length = (free + blocked) / 2;
            (isFree(start, pixelTowards(start, goal, length)) ? free : blocked) = length;
        }
        return pixelTowards(start, goal, free);
    }

    /// Straight on while the bend lies within a quarter to the side, which the game's measure takes
    /// for no farther, and otherwise aslant. Along an obstacle it takes what there is room for.
    [[nodiscard]] Pixel hopTowards(Pixel from, Pixel bend) const
    {
        const int dx = bend.x - from.x;
        const int dy = bend.y - from.y;
        const int major = std::max(std::abs(dx), std::abs(dy));
        const int minor = std::min(std::abs(dx), std::abs(dy));
        if (major <= hopLength)
            return bend;
        const Pixel aslant = squareAround(from, hopLength).nearestTo(bend);
        const Pixel straight =
            std::abs(dx) == major ? Pixel{aslant.x, from.y} : Pixel{from.x, aslant.y};
        const bool prefersStraight = minor <= major / 4;
        for (const Pixel hop :
             {prefersStraight ? straight : aslant, prefersStraight ? aslant : straight}) {
            if (isFree(from, hop) && isFree(hop, bend))
                return hop;
        }
        return from.moved(dx * hopLength / major, dy * hopLength / major);
    }

    [[nodiscard]] Detour wayVia(int last, Pixel end, bool arrives) const
    {
        Bends bends{end};
        for (int node = last; node != 0; node = m_nodes[node].before)
            bends.append(m_nodes[node].place);
        Detour way{{}, arrives};
        for (Pixel at = m_query.from; !bends.isEmpty() && m_query.window.holds(at);) {
            if (at == bends.back())
                bends.pop_back();
            else
                way.bends.append(at = hopTowards(at, bends.back()));
        }
        std::ranges::reverse(way.bends);
        return way;
    }

    struct Stretch {
        int estimate = 0; ///< The least length of a whole way through it.
        std::uint16_t from = 0;
        std::uint16_t to = 0;

        /// A total order, so that every library's heap gives the same way.
        bool operator>(const Stretch& other) const { return key() > other.key(); }
        [[nodiscard]] std::int64_t key() const
        {
            return std::int64_t{estimate} << 32 | std::int64_t{from} << 16 | to;
        }
    };

    const Landscape& m_land;
    const DetourQuery& m_query;
    std::vector<Node> m_nodes;
    std::priority_queue<Stretch, std::vector<Stretch>, std::greater<>> m_open;
};

} // namespace

Detour planDetour(const Landscape& land, const DetourQuery& query)
{
    return DetourSearch(land, query).run();
}

} // namespace sortie::starcraft
