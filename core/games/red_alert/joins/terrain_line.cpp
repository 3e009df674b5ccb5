#include "core/games/red_alert/joins/terrain_line.h"

#include "core/edit/shapes.h"
#include "core/games/red_alert/joins/crossings.h"
#include "core/games/red_alert/joins/loose_ends.h"
#include "core/model/area.h"
#include "core/model/tr.h"

namespace sortie {
namespace {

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

Error noPiecesFollow()
{
    return {Tr::tr("No pieces follow this line. Draw wider bends, and do not cross the line.")};
}

/// Lays a road stretch by stretch, from each crossing of a river to the next.
class RoadOverRivers {
public:
    RoadOverRivers(const Rules& rules, int theater, TileGrid tiles, const std::vector<Cell>& path)
        : m_rules(rules), m_theater(theater), m_tiles(std::move(tiles))
    {
        for (size_t corner = 1; corner < path.size(); ++corner)
            std::ranges::copy(lineBetween(path[corner - 1], path[corner]),
                              std::back_inserter(m_cells));
    }

    [[nodiscard]] bool meetsRiver() const { return nextRiver(0) < std::ssize(m_cells); }

    Result<LaidLine> run()
    {
        std::optional<PlacedEnd> from;
        std::ptrdiff_t start = 0;
        for (auto at = nextRiver(0); at < std::ssize(m_cells); at = nextRiver(start)) {
            const auto crossing = crossingAt(m_rules, m_theater, m_tiles, m_cells[at],
                                             cellAt(at - approach), cellAt(at + approach));
            if (!crossing)
                return Error{Tr::tr("No ford or bridge fits the river at %1,%2. Cross it where it "
                                    "runs straight, away from its ends.")
                                 .arg(m_cells[at].x)
                                 .arg(m_cells[at].y)};
            add(crossing->laid);
            if (!pave(start, at - approach, from, crossing->entry))
                return noPiecesFollow();
            from = crossing->exit;
            start = at + approach;
        }
        if (!pave(start, std::ssize(m_cells) - 1, from, {}))
            return noPiecesFollow();
        return m_laid;
    }

private:
    /// How many steps of the line on either side of the water a crossing stands for.
    static constexpr int approach = 8;

    [[nodiscard]] Cell cellAt(std::ptrdiff_t position) const
    {
        return m_cells[std::clamp<std::ptrdiff_t>(position, 0, std::ssize(m_cells) - 1)];
    }

    [[nodiscard]] std::ptrdiff_t nextRiver(std::ptrdiff_t position) const
    {
        while (position < std::ssize(m_cells) && !isRiverAt(m_rules, m_tiles, m_cells[position]))
            ++position;
        return position;
    }

    void add(const LaidLine& part)
    {
        applyLine(m_tiles, m_rules, part);
        std::ranges::copy(part.cleared, std::back_inserter(m_laid.cleared));
        std::ranges::copy(part.pieces, std::back_inserter(m_laid.pieces));
    }

    bool pave(std::ptrdiff_t first, std::ptrdiff_t last, const std::optional<PlacedEnd>& from,
              const std::optional<PlacedEnd>& to)
    {
        if (first >= last && !(from && to))
            return true; // The line ends on the bank.
        ChainRequest request{.sets = setsForLine(m_rules, m_theater, LineKind::Road),
                             .wantsTips = true,
                             .from = from,
                             .to = to};
        if (from)
            request.corners.push_back(placeOfEnd(m_rules, *from));
        for (auto position = first; position < last; position += approach / 2)
            request.corners.push_back(centreOf(cellAt(position)));
        request.corners.push_back(to ? placeOfEnd(m_rules, *to) : centreOf(cellAt(last)));
        request.misfit = [this](const PlacedPiece& piece) {
            bool isDry = true;
            piece.forEachCell([&](Cell cell) {
                const auto there = pieceAt(m_rules, m_tiles, cell);
                isDry &= !there
                         || !QStringList{"River", "Ford", "Bridge"}.contains(there->set->category);
            });
            return isDry ? std::optional(0) : std::nullopt;
        };
        LaidLine stretch;
        const auto looseEndAt = [&](Point point) {
            return looseEndNear(m_rules, m_tiles, request.sets, point);
        };
        stretch.cleared =
            tieTo(request, m_rules, from ? std::nullopt : looseEndAt(request.corners.front()),
                  to ? std::nullopt : looseEndAt(request.corners.back()));
        stretch.pieces = findChain(m_rules, request);
        add(stretch);
        return !stretch.pieces.empty();
    }

    const Rules& m_rules;
    int m_theater;
    TileGrid m_tiles;
    std::vector<Cell> m_cells;
    LaidLine m_laid;
};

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

std::vector<const TileSet*> setsForLine(const Rules& rules, int theater, LineKind kind)
{
    std::vector<const TileSet*> sets;
    for (const TileSet& set : rules.tileSets) {
        if (lineKindOf(rules, set) == kind && set.fitsTheater(theater))
            sets.push_back(&set);
    }
    return sets;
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

    if (line.kind == LineKind::Road && !line.closed) {
        if (RoadOverRivers road(rules, theater, tiles, line.path); road.meetsRiver())
            return road.run();
    }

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
        return noPiecesFollow();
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
