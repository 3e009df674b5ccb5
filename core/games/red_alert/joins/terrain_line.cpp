#include "core/games/red_alert/joins/terrain_line.h"

#include "core/games/red_alert/joins/chain_search.h"
#include "core/model/area.h"
#include "core/model/tr.h"

namespace sortie {
namespace {

/// A line carries on from a loose end this many cells away.
constexpr int looseEndReach = 3;

bool isCoast(LineKind kind)
{
    return kind == LineKind::Shore || kind == LineKind::WaterCliff;
}

std::vector<const TileSet*> setsForLine(const Rules& rules, int theater, LineKind kind)
{
    static constexpr std::array categories{"Shore", "Water cliff", "Cliff", "River", "Road"};
    std::vector<const TileSet*> sets;
    for (const TileSet& set : rules.tileSets) {
        // A waterfall belongs on a cliff.
        if (set.category == categories.at(static_cast<size_t>(kind)) && set.fitsTheater(theater)
            && !set.key.startsWith("FALLS") && endsOf(rules, set).size() == 2)
            sets.push_back(&set);
    }
    return sets;
}

/// An end that leads to nothing, or only to a tip, which makes way when the line goes on.
struct LooseEnd {
    PlacedEnd end;
    std::optional<PlacedPiece> tip;
    PieceEnd::Flow flow = PieceEnd::Flow::Either;
    Point seenAt; ///< Where the line stops, with its tip.
};

std::optional<LooseEnd> asLooseEnd(const Rules& rules, const TileGrid& tiles,
                                   const PlacedEnd& placed)
{
    const PieceEnd& end = endsOf(rules, *placed.piece.set)[placed.end];
    for (const Join& join : end.joins) {
        const PlacedPiece next{rules.findTileSet(join.set),
                               placed.piece.corner.moved(join.offset.x, join.offset.y)};
        if (!isIntact(next, tiles))
            continue;
        const auto nextEnds = endsOf(rules, *next.set);
        const bool isTip = nextEnds.size() == 2 && nextEnds[1 - join.end].joins.empty();
        return isTip ? std::optional(
                   LooseEnd{placed, next, end.flow, placeOfEnd(rules, {next, 1 - join.end})})
                     : std::nullopt;
    }
    return end.joins.empty()
               ? std::nullopt
               : std::optional(LooseEnd{placed, {}, end.flow, placeOfEnd(rules, placed)});
}

std::optional<LooseEnd> looseEndNear(const Rules& rules, const TileGrid& tiles,
                                     const std::vector<const TileSet*>& sets, Point point)
{
    std::optional<LooseEnd> nearest;
    std::int64_t gap = squaredDistance({}, {looseEndReach * cellSpan, 0});
    rectOf(cellOf(point)).grown(2 * looseEndReach).forEachCell([&](Cell cell) {
        const auto piece = pieceAt(rules, tiles, cell);
        if (!piece || std::ranges::count(sets, piece->set) == 0 || !isIntact(*piece, tiles))
            return;
        for (const PlacedEnd& end : {PlacedEnd{*piece, 0}, PlacedEnd{*piece, 1}}) {
            const auto loose = asLooseEnd(rules, tiles, end);
            const std::int64_t away = loose ? squaredDistance(loose->seenAt, point) : gap;
            if (away < gap) {
                nearest = loose;
                gap = away;
            }
        }
    });
    return nearest;
}

/// Ties an open line to the loose ends near its own, turning it round if they need that.
void tieToLooseEnds(ChainRequest& request, LaidLine& laid, const Rules& rules,
                    const TileGrid& tiles)
{
    using enum PieceEnd::Flow;
    auto from = looseEndNear(rules, tiles, request.sets, request.corners.front());
    auto to = looseEndNear(rules, tiles, request.sets, request.corners.back());
    if (from ? from->flow == In : to && to->flow == Out) {
        std::swap(from, to);
        std::ranges::reverse(request.corners);
    }
    if (from && from->flow == In)
        from.reset();
    if (to && (to->flow == Out || (from && from->end == to->end)))
        to.reset();
    if (from) {
        request.from = from->end;
        request.corners.front() = placeOfEnd(rules, from->end);
    }
    if (to) {
        request.to = to->end;
        request.corners.back() = placeOfEnd(rules, to->end);
    }
    for (const auto& loose : {from, to}) {
        if (loose && loose->tip)
            loose->tip->forEachCell([&](Cell cell) { laid.cleared.push_back(cell); });
    }
}

bool runsClockwise(const std::vector<Cell>& loop)
{
    std::int64_t area = 0;
    for (size_t index = 0; index < loop.size(); ++index) {
        const Cell next = loop[(index + 1) % loop.size()];
        area += std::int64_t{loop[index].x} * next.y - std::int64_t{next.x} * loop[index].y;
    }
    return area > 0;
}

bool liesInWater(const Rules& rules, int theater, const TileGrid& tiles,
                 const std::vector<Cell>& path)
{
    return 2
               * std::ranges::count_if(
                   path, [&](Cell cell) { return isWet(rules.landOf(tiles.at(cell), theater)); })
           > std::ssize(path);
}

/// Floods or clears what a closed coast surrounds, each part as the pieces along it are.
void fillCoast(LaidLine& laid)
{
    std::map<Cell, Land> ring;
    CellRect area;
    for (const PlacedPiece& piece : laid.pieces) {
        piece.forEachCell([&](Cell cell) { ring[cell] = piece.landAt(cell).value(); });
        area = area.united(piece.box().grown(1));
    }
    std::vector<bool> seen(static_cast<size_t>(area.width) * area.height);
    const auto claim = [&](Cell cell) {
        const size_t index = static_cast<size_t>(cell.y - area.y) * area.width + cell.x - area.x;
        const bool isNew = area.contains(cell) && !seen[index] && !ring.contains(cell);
        if (isNew)
            seen[index] = true;
        return isNew;
    };
    area.forEachCell([&](Cell start) {
        if (!claim(start))
            return;
        std::vector<Cell> part{start};
        int wetness = 0;
        for (size_t next = 0; next < part.size(); ++next) {
            for (const Cell cell : cellsBeside(part[next])) {
                if (claim(cell))
                    part.push_back(cell);
                else if (const auto edge = ring.find(cell); edge != ring.end())
                    wetness += isWet(edge->second) ? 1 : -1;
            }
        }
        const bool isOutside = start == Cell{area.x, area.y};
        std::vector<Cell>& filled = wetness > 0 ? laid.flooded : laid.cleared;
        if (!isOutside)
            filled.insert(filled.end(), part.begin(), part.end());
    });
}

int lengthOfPath(const std::vector<Cell>& path)
{
    int length = 0;
    for (size_t index = 1; index < path.size(); ++index)
        length += std::max(std::abs(path[index].x - path[index - 1].x),
                           std::abs(path[index].y - path[index - 1].y));
    return length;
}

} // namespace

Result<LaidLine> planLine(const Rules& rules, int theater, const TileGrid& tiles, TerrainLine line)
{
    ChainRequest request{setsForLine(rules, theater, line.kind),
                         {},
                         line.closed,
                         line.kind == LineKind::Cliff || line.kind == LineKind::Road};
    if (request.sets.empty())
        return Error{Tr::tr("This theater has no pieces of that kind.")};
    if (const int length = lengthOfPath(line.path); length < 2 || length > longestTerrainLine)
        return Error{Tr::tr("A line must be from 2 to %1 cells long.").arg(longestTerrainLine)};

    const bool rightIsInside = isCoast(line.kind) && !liesInWater(rules, theater, tiles, line.path);
    if (line.flipped != (line.closed && runsClockwise(line.path) != rightIsInside))
        std::ranges::reverse(line.path);
    std::ranges::transform(line.path, std::back_inserter(request.corners), centreOf);

    LaidLine laid;
    if (line.closed)
        request.corners.push_back(request.corners.front());
    else
        tieToLooseEnds(request, laid, rules, tiles);
    laid.pieces = findChain(rules, request);
    if (laid.pieces.empty())
        return Error{
            Tr::tr("No pieces follow this line. Draw wider bends, and do not cross the line.")};
    if (line.closed && isCoast(line.kind))
        fillCoast(laid);
    return laid;
}

void applyLine(TileGrid& tiles, const Rules& rules, const LaidLine& laid)
{
    for (const Cell cell : laid.cleared)
        tiles.set(cell, {});
    for (const Cell cell : laid.flooded)
        tiles.set(cell, {rules.findTileSet(u"W1")->id});
    for (const PlacedPiece& piece : laid.pieces)
        piece.forEachCell([&](Cell cell) { tiles.set(cell, piece.tileAt(cell)); });
}

} // namespace sortie
