#include "core/world/map/entry.h"

namespace sortie {
namespace {

Edge edgeNearest(CellRect bounds, Cell cell)
{
    const int dx = std::min(cell.x - bounds.x, bounds.right() - cell.x);
    const int dy = std::min(cell.y - bounds.y, bounds.bottom() - cell.y);
    if (dx < dy)
        return cell.x - bounds.x < bounds.width / 2 ? Edge::West : Edge::East;
    return cell.y - bounds.y < bounds.height / 2 ? Edge::North : Edge::South;
}

Cell ringCell(CellRect bounds, Edge edge, int along)
{
    if (edge == Edge::East || edge == Edge::West)
        return {edge == Edge::East ? bounds.right() : bounds.x - 1, bounds.y + along};
    return {bounds.x + along, edge == Edge::South ? bounds.bottom() : bounds.y - 1};
}

/// The game means the inward neighbour, but takes the outward one on a small map far from the
/// grid's corner.
Cell testedNeighbour(CellRect bounds, Edge edge, Cell cell)
{
    if (edge == Edge::East || edge == Edge::West)
        return cell.moved(edge == Edge::East && bounds.width > bounds.x ? -1 : 1, 0);
    return cell.moved(0, edge == Edge::South && bounds.height > bounds.y ? -1 : 1);
}

} // namespace

TeamEntry findEntry(const Ground& ground, const EntryQuery& query)
{
    const CellRect bounds = ground.bounds();
    const Edge edge = query.origin              ? edgeNearest(bounds, *query.origin)
                      : query.edge == Edge::Air ? Edge::North
                                                : query.edge;
    const bool upright = edge == Edge::East || edge == Edge::West;
    const int length = std::max(1, upright ? bounds.height : bounds.width);
    int start = query.start % length;
    if (query.origin)
        start = upright ? query.origin->y - bounds.y : query.origin->x - bounds.x;

    const auto isClear = [&](Cell cell) {
        return ground.isPassable(cell, query.locomotion)
               && (!query.isVacant || query.isVacant(cell));
    };
    const bool zoned = query.origin && query.locomotion != Locomotion::Winged;
    for (int tried = 0; tried < length; ++tried) {
        const Cell cell = ringCell(bounds, edge, (start + tried) % length);
        const Cell inner = testedNeighbour(bounds, edge, cell);
        if (isClear(cell) && isClear(inner)
            && (!zoned
                || ground.zoneAt(inner, query.zoneKind)
                       == ground.zoneAt(*query.origin, query.zoneKind)))
            return {cell, edge, !query.origin, false};
    }
    const Cell fallback = ringCell(bounds, edge, start);
    bool wayIn = false;
    rectOf(fallback).grown(1).intersected(bounds).forEachCell(
        [&](Cell cell) { wayIn |= ground.isPassable(cell, query.locomotion); });
    return {fallback, edge, !query.origin, !wayIn};
}

} // namespace sortie
