#include "core/edit/symmetry.h"

#include "core/model/overloaded.h"

#include <bit>

namespace sortie {

bool Transform::reversesSides() const
{
    return std::popcount(flips) % 2 == 1;
}

Transform Transform::inverse() const
{
    const std::uint8_t back = flips == quarterTurnRight  ? quarterTurnLeft
                              : flips == quarterTurnLeft ? quarterTurnRight
                                                         : flips;
    return {back, (*this)(from), {from.x, from.y}};
}

Point Transform::operator()(Point point) const
{
    Point within = point.moved(-from.x * cellSpan, -from.y * cellSpan);
    Point size = cornerOf({from.width, from.height});
    if (swapsAxes()) {
        std::swap(within.x, within.y);
        std::swap(size.x, size.y);
    }
    return cornerOf(to).moved(flips & Tile::Horizontal ? size.x - within.x : within.x,
                              flips & Tile::Vertical ? size.y - within.y : within.y);
}

Box Transform::operator()(Box box) const
{
    const Point a = (*this)(Point{box.left, box.top});
    const Point b = (*this)(Point{box.right, box.bottom});
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

CellRect Transform::operator()(CellRect cells) const
{
    const Box box = (*this)(boxOf(cells));
    const Cell corner = cellOf({box.left, box.top});
    return {corner.x, corner.y, (box.right - box.left) / cellSpan,
            (box.bottom - box.top) / cellSpan};
}

Area Transform::operator()(const Area& area) const
{
    return std::visit(Overloaded{[&](const Box& box) { return Area((*this)(box)); },
                                 [&](const Circle& circle) {
                                     return Area(Circle{(*this)(circle.centre), circle.radius});
                                 },
                                 [&](PaintedCells painted) {
                                     for (Cell& cell : painted.cells)
                                         cell = (*this)(cell);
                                     return Area(paintedFrom(std::move(painted.cells)));
                                 }},
                      area);
}

Facing Transform::operator()(Facing facing) const
{
    constexpr int south = 128;
    constexpr int west = 192;
    int value = swapsAxes() ? west - facing.value : facing.value;
    value = flips & Tile::Horizontal ? -value : value;
    return {static_cast<std::uint8_t>(flips & Tile::Vertical ? south - value : value)};
}

std::uint8_t combinedFlips(std::uint8_t first, std::uint8_t second)
{
    // The diagonal comes first, so a further one trades the other two.
    constexpr int bothMirrors = Tile::Horizontal | Tile::Vertical;
    const int mirrors = first & bothMirrors;
    const bool trades = (second & Tile::Diagonal) != 0 && mirrors != 0 && mirrors != bothMirrors;
    return static_cast<std::uint8_t>(first ^ (trades ? bothMirrors : 0) ^ second);
}

bool needsSquare(Symmetry symmetry)
{
    using enum Symmetry;
    return symmetry == FallingDiagonal || symmetry == RisingDiagonal || symmetry == QuarterTurns;
}

std::vector<Transform> copiesOf(Symmetry symmetry, CellRect bounds)
{
    constexpr std::uint8_t halfTurn = Tile::Horizontal | Tile::Vertical;
    // By Symmetry.
    static const std::vector<std::vector<std::uint8_t>> flipsOfCopies{
        {},
        {Tile::Horizontal},
        {Tile::Vertical},
        {Tile::Horizontal, halfTurn, Tile::Vertical},
        {Tile::Diagonal},
        {Tile::Diagonal | halfTurn},
        {halfTurn},
        {quarterTurnRight, halfTurn, quarterTurnLeft}};
    std::vector<Transform> copies;
    for (const std::uint8_t flips : flipsOfCopies.at(static_cast<size_t>(symmetry))) {
        if (!needsSquare(symmetry) || bounds.width == bounds.height)
            copies.push_back({flips, bounds, {bounds.x, bounds.y}});
    }
    return copies;
}

SymmetricPart::SymmetricPart(Symmetry symmetry, CellRect bounds, Cell picked)
    : m_copies(copiesOf(symmetry, bounds))
{
    const Point away = centreOf(picked).moved(-(bounds.x + bounds.right()) * cellSpan / 2,
                                              -(bounds.y + bounds.bottom()) * cellSpan / 2);
    // A turn has no axis, so its parts are cut straight. The odd bits decide the cells on a cut.
    constexpr int far = 1 << 16;
    const Point corner{away.x < 0 ? -far : far, away.y < 0 ? -far : far};
    const Point side =
        std::abs(away.x) >= std::abs(away.y) ? Point{corner.x, 0} : Point{0, corner.y};
    const bool hasQuarters = m_copies.size() > 1;
    m_direction = (hasQuarters ? corner : symmetry == Symmetry::HalfTurn ? side : away).moved(1, 2);
}

bool SymmetricPart::contains(Cell cell) const
{
    const auto reachOf = [&](Cell each) {
        return std::int64_t{each.x} * m_direction.x + std::int64_t{each.y} * m_direction.y;
    };
    return std::ranges::all_of(
        m_copies, [&](const Transform& copy) { return reachOf(cell) >= reachOf(copy(cell)); });
}

} // namespace sortie
