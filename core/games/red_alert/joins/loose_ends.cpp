#include "core/games/red_alert/joins/loose_ends.h"

#include "core/model/area.h"

namespace sortie {
namespace {

std::optional<LooseEnd> asLooseEnd(const Rules& rules, const TileGrid& tiles,
                                   const PlacedEnd& placed)
{
    const PieceEnd& end = endsOf(rules, *placed.piece.set)[placed.end];
    const std::optional<PlacedEnd> next = endJoinedTo(rules, tiles, placed);
    if (!next)
        return LooseEnd{placed, {}, end.flow, placeOfEnd(rules, placed)};
    const auto nextEnds = endsOf(rules, *next->piece.set);
    if (nextEnds.size() != 2 || !nextEnds[1 - next->end].joins.empty())
        return std::nullopt;
    return LooseEnd{placed, next->piece, end.flow, placeOfEnd(rules, {next->piece, 1 - next->end})};
}

} // namespace

std::optional<LooseEnd> looseEndNear(const Rules& rules, const TileGrid& tiles,
                                     const std::vector<const TileSet*>& sets, Point point)
{
    std::optional<LooseEnd> nearest;
    std::int64_t gap = squaredDistance({}, {looseEndReach * cellSpan, 0});
    const auto isOffered = [&](const Join& join) {
        return std::ranges::count(sets, join.set, &TileSet::id) > 0;
    };
    rectOf(cellOf(point)).grown(2 * looseEndReach).forEachCell([&](Cell cell) {
        const auto piece = pieceAt(rules, tiles, cell);
        if (!piece || !isIntact(*piece, tiles))
            return;
        for (int index = 0; const PieceEnd& end : endsOf(rules, *piece->set)) {
            const PlacedEnd placed{*piece, index++};
            const auto loose = std::ranges::any_of(end.joins, isOffered)
                                   ? asLooseEnd(rules, tiles, placed)
                                   : std::nullopt;
            if (const std::int64_t away = loose ? squaredDistance(loose->seenAt, point) : gap;
                away < gap) {
                nearest = loose;
                gap = away;
            }
        }
    });
    return nearest;
}

std::vector<Cell> tieTo(ChainRequest& request, const Rules& rules, std::optional<LooseEnd> from,
                        std::optional<LooseEnd> to)
{
    if (from && from->flow == PieceEnd::Flow::In)
        from.reset();
    if (to && (to->flow == PieceEnd::Flow::Out || (from && from->end == to->end)))
        to.reset();
    if (from) {
        request.from = from->end;
        request.corners.front() = placeOfEnd(rules, from->end);
    }
    if (to) {
        request.to = to->end;
        request.corners.back() = placeOfEnd(rules, to->end);
    }
    std::vector<Cell> cleared;
    for (const auto& loose : {from, to}) {
        if (loose && loose->tip)
            loose->tip->forEachCell([&](Cell cell) { cleared.push_back(cell); });
    }
    return cleared;
}

} // namespace sortie
