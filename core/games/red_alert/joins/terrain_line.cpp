#include "core/games/red_alert/joins/terrain_line.h"

#include "core/games/red_alert/joins/loose_ends.h"
#include "core/model/area.h"
#include "core/model/tr.h"

namespace sortie {
namespace {

std::vector<const TileSet*> setsForLine(const Rules& rules, int theater, LineKind kind)
{
    std::vector<const TileSet*> sets;
    for (const TileSet& set : rules.tileSets) {
        if (lineKindOf(rules, set) == kind && set.fitsTheater(theater))
            sets.push_back(&set);
    }
    return sets;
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
    laid.cleared = tieTo(request, rules, from, to);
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

std::optional<LineKind> lineKindOf(const Rules& rules, const TileSet& set)
{
    static const QStringList categories{"Shore", "Water cliff", "Cliff", "River", "Road"};
    const qsizetype kind = categories.indexOf(set.category);
    // A waterfall belongs on a cliff.
    const bool isOfLine =
        kind >= 0 && !set.key.startsWith("FALLS") && endsOf(rules, set).size() == 2;
    return isOfLine ? std::optional(static_cast<LineKind>(kind)) : std::nullopt;
}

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
