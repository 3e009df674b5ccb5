#include "core/games/red_alert/joins/piece_names.h"

#include "core/games/red_alert/joins/joins.h"
#include "core/games/red_alert/joins/terrain_line.h"
#include "core/model/tr.h"

#include <cmath>
#include <numbers>

namespace sortie {
namespace {

QString directionOf(int dx, int dy)
{
    const QStringList points{Tr::tr("east"),       Tr::tr("south-east"), Tr::tr("south"),
                             Tr::tr("south-west"), Tr::tr("west"),       Tr::tr("north-west"),
                             Tr::tr("north"),      Tr::tr("north-east")};
    return points[(std::lround(std::atan2(dy, dx) * 4 / std::numbers::pi) + 8) % 8];
}

/// Empty when its ends tell nothing.
QString shapeOf(const Rules& rules, const TileSet& set)
{
    const std::span<const PieceEnd> ends = endsOf(rules, set);
    if (set.category == "Road" && ends.size() > 2 && set.width > 2)
        return ends.size() == 3 ? Tr::tr("fork") : Tr::tr("crossing");
    const std::optional<LineKind> kind = lineKindOf(rules, set);
    if (!kind)
        return {};
    const bool isReversed =
        ends[0].flow == PieceEnd::Flow::Out || ends[1].flow == PieceEnd::Flow::In;
    const Point from = ends[isReversed ? 1 : 0].place;
    const Point to = ends[isReversed ? 0 : 1].place;
    const QString rightHand = directionOf(from.y - to.y, to.x - from.x);
    // A shore never stops, though few maps may go on from it.
    if (kind != LineKind::Shore && (ends[0].joins.empty() || ends[1].joins.empty()))
        return Tr::tr("end", "of a road or a cliff");
    if (isCoast(kind))
        return Tr::tr("water to the %1").arg(rightHand);
    if (kind == LineKind::Cliff)
        return Tr::tr("facing %1").arg(rightHand);
    const Point middle{set.width * cellSpan / 2, set.height * cellSpan / 2};
    return Tr::tr("%1 to %2", "the ends of a road")
        .arg(directionOf(from.x - middle.x, from.y - middle.y),
             directionOf(to.x - middle.x, to.y - middle.y));
}

} // namespace

PieceName pieceName(const Rules& rules, const TileSet& set)
{
    const auto upToIt = std::ranges::count_if(rules.tileSets, [&](const TileSet& other) {
        return other.category == set.category && other.id <= set.id;
    });
    return {set.categoryTitle() + ' ' + QString::number(upToIt), shapeOf(rules, set)};
}

} // namespace sortie
