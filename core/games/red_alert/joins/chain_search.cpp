#include "core/games/red_alert/joins/chain_search.h"

#include "core/model/area.h"

#include <cmath>
#include <set>

namespace sortie {
namespace {

// The line is followed in steps of half a cell. For each step, only the cheapest chains that reach
// it are carried on.

constexpr int guideStep = cellSpan / 2;
constexpr int mostStepsInPiece = 18;
constexpr std::int64_t furthestStray = std::int64_t{3 * cellSpan} * 3 * cellSpan;

// Costs. To stray one cell from the line costs 32 for each step.
constexpr std::int64_t strayForOneCost = cellSpan * cellSpan / 16;
constexpr int pieceCost = 20;
constexpr int repeatCost = 30;
constexpr int rarityCost = 150; ///< Divided by the maps that have the join.
constexpr int wrongEndingCost = 400;
constexpr int missedEndSteps = 8; ///< Stopping short weighs like straying for so many steps.

int gapBetween(Point a, Point b)
{
    return static_cast<int>(std::sqrt(static_cast<double>(squaredDistance(a, b))));
}

std::vector<Point> guideAlong(const std::vector<Point>& corners)
{
    std::vector<Point> guide{corners.front()};
    for (size_t corner = 1; corner < corners.size(); ++corner) {
        const Point from = corners[corner - 1];
        const Point to = corners[corner];
        const int steps = (gapBetween(from, to) + guideStep / 2) / guideStep;
        for (int step = 1; step <= steps; ++step)
            guide.push_back(
                from.moved((to.x - from.x) * step / steps, (to.y - from.y) * step / steps));
    }
    return guide;
}

class ChainSearch {
public:
    ChainSearch(const Rules& rules, const ChainRequest& request, size_t breadth)
        : m_rules(rules), m_request(request), m_breadth(breadth),
          m_guide(guideAlong(request.corners)), m_waiting(m_guide.size()),
          m_ends(rules.tileSets.back().id + 1)
    {
        for (const TileSet* set : request.sets)
            m_ends[set->id] = endsOf(rules, *set);
    }

    std::vector<PlacedPiece> run()
    {
        if (m_request.from)
            m_waiting.front().push_back({.exit = *m_request.from});
        else
            offerFirstPieces();
        for (std::vector<Link>& links : m_waiting)
            carryOnCheapest(std::exchange(links, {}));

        std::vector<PlacedPiece> chain;
        for (int link = m_best; link != noLink; link = m_links[link].previous)
            chain.push_back(m_links[link].exit.piece);
        if (m_request.from && !chain.empty())
            chain.pop_back();
        std::ranges::reverse(chain);
        return chain;
    }

private:
    static constexpr int noLink = -1;

    /// The last piece of a chain.
    struct Link {
        PlacedEnd exit;
        int step = 0;
        std::int64_t cost = 0;
        int previous = noLink;
        int first = noLink;
    };

    [[nodiscard]] int lastStep() const { return static_cast<int>(m_guide.size()) - 1; }

    [[nodiscard]] int endingCost(const PieceEnd& loose) const
    {
        return !m_request.closed && loose.joins.empty() != m_request.wantsTips ? wrongEndingCost
                                                                               : 0;
    }

    void offerFirstPieces()
    {
        for (const TileSet* set : m_request.sets) {
            for (int end = 0; end < 2; ++end) {
                const PieceEnd& entry = m_ends[set->id][end];
                if (entry.flow == PieceEnd::Flow::Out || (m_request.closed && entry.joins.empty()))
                    continue;
                const Cell corner = cellOf(m_guide.front().moved(-entry.place.x, -entry.place.y));
                CellRect{corner.x, corner.y, 2, 2}.forEachCell([&](Cell tried) {
                    offer({{set, tried}, end}, {.cost = endingCost(entry)});
                });
            }
        }
    }

    /// Adds a piece to a chain. `link` has the chain's step, cost, last link and first link.
    void offer(const PlacedEnd& entry, Link link)
    {
        const auto ends = m_ends[entry.piece.set->id];
        const Point corner = cornerOf(entry.piece.corner);
        const Point in = corner.moved(ends[entry.end].place.x, ends[entry.end].place.y);
        const Point out = corner.moved(ends[1 - entry.end].place.x, ends[1 - entry.end].place.y);

        const auto ahead = std::span(m_guide).subspan(
            link.step + 1, std::min(mostStepsInPiece, lastStep() - link.step));
        const auto nearest = std::ranges::min_element(
            ahead, {}, [&](Point point) { return squaredDistance(point, out); });
        if (nearest == ahead.end() || squaredDistance(*nearest, out) > furthestStray)
            return;
        const std::optional<int> misfit = m_request.misfit ? m_request.misfit(entry.piece) : 0;
        if (!misfit)
            return;
        const int steps = static_cast<int>(nearest - ahead.begin()) + 1;
        const Point middle{(in.x + out.x) / 2, (in.y + out.y) / 2};
        const auto stray = squaredDistance(*nearest, out)
                           + squaredDistance(m_guide[link.step + steps / 2], middle);
        const int detour = std::abs(gapBetween(in, out) - steps * guideStep);
        // Pieces that fit equally well take turns, by where they lie.
        const int variety =
            (entry.piece.set->id * 7 + entry.piece.corner.x * 5 + entry.piece.corner.y * 11)
                * entry.piece.set->id
            & 15;

        link.exit = {entry.piece, 1 - entry.end};
        link.step += steps;
        link.cost += pieceCost + stray * steps / strayForOneCost + detour / 16 + variety + *misfit;
        m_waiting[link.step].push_back(link);
    }

    void carryOnCheapest(std::vector<Link> links)
    {
        std::ranges::stable_sort(links, {}, &Link::cost);
        std::set<std::tuple<int, int, Cell, int>> kept;
        for (Link link : links) {
            if (kept.size() == m_breadth)
                break;
            const PlacedPiece& piece = link.exit.piece;
            const std::tuple key{int{piece.set->id}, link.exit.end, piece.corner,
                                 m_request.closed ? link.first : 0};
            if (kept.contains(key) || !keepsClear(link))
                continue;
            kept.insert(key);
            const int index = static_cast<int>(m_links.size());
            link.first = link.first == noLink ? index : link.first;
            m_links.push_back(link);
            carryOn(index);
        }
    }

    [[nodiscard]] bool keepsClear(const Link& link) const
    {
        const PlacedPiece& piece = link.exit.piece;
        const auto clashes = [&](const PlacedPiece& other) {
            return !piece.box().grown(1).intersected(other.box()).isEmpty()
                   && (piecesOverlap(piece, other)
                       || !(areJoined(m_rules, piece, other) || edgesMatch(piece, other)));
        };
        for (int earlier = link.previous; earlier != noLink; earlier = m_links[earlier].previous) {
            if (clashes(m_links[earlier].exit.piece))
                return false;
        }
        return !m_request.to || !clashes(m_request.to->piece);
    }

    void carryOn(int index)
    {
        const Link link = m_links[index];
        const PlacedPiece& piece = link.exit.piece;
        const PieceEnd& exit = endsOf(m_rules, *piece.set)[link.exit.end];
        const PlacedEnd start = m_links[link.first].exit;
        const auto goal = m_request.closed ? PlacedEnd{start.piece, 1 - start.end} : m_request.to;
        const bool nearsEnd = lastStep() - link.step < missedEndSteps;
        const auto missed = squaredDistance(placeOfEnd(m_rules, link.exit), m_guide.back())
                            * missedEndSteps / strayForOneCost;
        if (nearsEnd && !goal)
            finish(index, link.cost + missed + endingCost(exit));

        for (const Join& join : exit.joins) {
            if (m_ends[join.set].empty() && !(goal && goal->piece.set->id == join.set))
                continue;
            const PlacedEnd entry{
                {m_rules.findTileSet(join.set), piece.corner.moved(join.offset.x, join.offset.y)},
                join.end};
            const auto cost = link.cost + rarityCost / join.maps
                              + (entry.piece.set == piece.set ? repeatCost : 0);
            if (nearsEnd && entry == goal)
                finish(index, cost + missed);
            else if (!m_ends[join.set].empty())
                offer(entry, {{}, link.step, cost, index, link.first});
        }
    }

    void finish(int index, std::int64_t cost)
    {
        if (m_best == noLink || cost < m_bestCost) {
            m_best = index;
            m_bestCost = cost;
        }
    }

    const Rules& m_rules;
    const ChainRequest& m_request;
    size_t m_breadth;
    std::vector<Point> m_guide;
    std::vector<std::vector<Link>> m_waiting;      ///< By step.
    std::vector<std::span<const PieceEnd>> m_ends; ///< By Tile::set, for the sets on offer.
    std::vector<Link> m_links;
    int m_best = noLink;
    std::int64_t m_bestCost = 0;
};

} // namespace

Point placeOfEnd(const Rules& rules, const PlacedEnd& end)
{
    const Point place = endsOf(rules, *end.piece.set)[end.end].place;
    return cornerOf(end.piece.corner).moved(place.x, place.y);
}

std::optional<PlacedEnd> endJoinedTo(const Rules& rules, const TileGrid& tiles,
                                     const PlacedEnd& end)
{
    for (const Join& join : endsOf(rules, *end.piece.set)[end.end].joins) {
        const PlacedPiece next{rules.findTileSet(join.set),
                               end.piece.corner.moved(join.offset.x, join.offset.y)};
        if (isIntact(next, tiles))
            return PlacedEnd{next, join.end};
    }
    return std::nullopt;
}

std::vector<PlacedPiece> findChain(const Rules& rules, const ChainRequest& request)
{
    // Most lines need few rivals, but to meet a given end exactly can take many.
    for (const size_t breadth : {30, 240}) {
        if (auto chain = ChainSearch(rules, request, breadth).run(); !chain.empty())
            return chain;
    }
    return {};
}

} // namespace sortie
