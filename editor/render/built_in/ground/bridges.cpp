#include "editor/render/built_in/ground/bridges.h"

#include <QPainter>

namespace sortie {
namespace {

constexpr double halfDeckWidth = 0.72;

/// A deck runs diagonally, and has one cell for each step along it. This is that cell's part.
struct DeckSlice {
    QPointF middle;
    QPointF along; ///< Half of its length.
    QPointF across;
    bool isDamaged = false;

    /// Both from -1 to 1.
    [[nodiscard]] QPointF at(double length, double width) const
    {
        return middle + along * length + across * width;
    }

    [[nodiscard]] QPolygonF strip(double from, double to, double width) const
    {
        return QPolygonF({at(from, -width), at(to, -width), at(to, width), at(from, width)});
    }
};

DeckSlice sliceAt(const CellReader& reader, Cell cell)
{
    const CellContent content = reader.contentAt(cell);
    const TileSet& set = *content.set;
    const auto placeOf = [&](int index) {
        return QPointF(QPoint(index % set.width, index / set.width));
    };
    QPolygonF deck;
    for (int index = 0; index < std::ssize(set.lands); ++index) {
        if (set.lands[index] == Land::Road || set.lands[index] == Land::Rough)
            deck << placeOf(index);
    }
    const QPointF centre =
        std::accumulate(deck.begin(), deck.end(), QPointF()) / static_cast<double>(deck.size());
    double slope = 0;
    for (const QPointF place : deck)
        slope += (place.x() - centre.x()) * (place.y() - centre.y());
    const QPointF way(M_SQRT1_2, slope > 0 ? M_SQRT1_2 : -M_SQRT1_2);
    const QPointF fromCentre = placeOf(reader.tileAt(cell).index) - centre;
    return {QPointF(cell.x + 0.5, cell.y + 0.5) - fromCentre
                + way * QPointF::dotProduct(fromCentre, way),
            way * M_SQRT1_2 / 2, QPointF(-way.y(), way.x()) * halfDeckWidth,
            content.land == Land::Rough || set.key.endsWith('H')};
}

void paintUnderside(QPainter& painter, const DeckSlice& slice)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(8, 18, 30, 95));
    painter.setRenderHint(QPainter::Antialiasing, false); // Soft edges would show between slices.
    painter.drawPolygon(slice.strip(-1, 1, 1).translated(0.16, 0.3));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0x8d877b), 0.2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(slice.at(0, 0.95), slice.at(0, 0.95) + QPointF(0, 0.34));
}

void paintPlanks(QPainter& painter, const DeckSlice& slice)
{
    constexpr std::array<QRgb, 4> woods{0x9a7b52, 0x8c6e48, 0xa4855a, 0x93744c};
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x4a3a28));
    painter.drawPolygon(slice.strip(-1.04, 1.04, 1));
    for (int plank = 0; plank < std::ssize(woods); ++plank) {
        const double from = plank * 0.5 - 1;
        painter.setBrush(QColor(woods[plank]).darker(slice.isDamaged ? 135 : 100));
        painter.drawPolygon(
            slice.strip(from + 0.04, from + 0.46, slice.isDamaged && plank == 1 ? 0.35 : 0.97));
    }
}

void paintTrusses(QPainter& painter, const DeckSlice& slice)
{
    const QPointF up(0, -0.3);
    for (const double side : {-0.94, 0.94}) {
        painter.setPen(QPen(QColor(0x3b4147), 0.11, Qt::SolidLine, Qt::SquareCap));
        painter.drawLine(slice.at(-1, side), slice.at(1, side));
        painter.setPen(QPen(QColor(0x59626b), 0.055, Qt::SolidLine, Qt::RoundCap));
        painter.drawPolyline(
            QPolygonF({slice.at(-1, side) + up, slice.at(-1, side), slice.at(0, side) + up,
                       slice.at(1, side), slice.at(1, side) + up}));
        painter.setPen(QPen(QColor(0x8f9aa4), 0.08, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(slice.at(-1, side) + up, slice.at(slice.isDamaged ? 0 : 1, side) + up);
    }
}

} // namespace

bool isBridgeDeck(const CellContent& content)
{
    return content.family == PieceFamily::Bridge && !content.set->key.endsWith('X')
           && (content.land == Land::Road || content.land == Land::Rough);
}

void paintBridges(QImage& ground, const CellReader& reader, const GroundPatch& patch)
{
    std::vector<DeckSlice> slices;
    patch.cells.grown(2).intersected(patch.floor.rect()).forEachCell([&](Cell cell) {
        if (isBridgeDeck(reader.contentAt(cell)))
            slices.push_back(sliceAt(reader, cell));
    });
    if (slices.empty())
        return;
    QPainter painter(&ground);
    painter.scale(patch.scale, patch.scale);
    painter.translate(-patch.cells.x, -patch.cells.y);
    for (const auto paint : {paintUnderside, paintPlanks, paintTrusses}) {
        for (const DeckSlice& slice : slices)
            paint(painter, slice);
    }
}

} // namespace sortie
