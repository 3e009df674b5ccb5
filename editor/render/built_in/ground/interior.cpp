#include "editor/render/built_in/ground/landscape.h"
#include "editor/render/built_in/noise.h"
#include "editor/render/built_in/tint.h"

#include <QLinearGradient>
#include <QPainter>

namespace sortie {
namespace {

enum class Room : std::uint8_t { Void, Wall, Floor };

/// Paints one cell at a time, with the painter scaled so that the cell is the unit square.
class InteriorPainter {
public:
    InteriorPainter(QPainter& painter, const CellReader& reader)
        : m_painter(painter), m_reader(reader)
    {
    }

    void paint(Cell cell) const
    {
        switch (roomAt(cell)) {
        case Room::Void:
            fill({0, 0, 1, 1}, 0x15171c);
            break;
        case Room::Wall:
            paintWall(cell);
            break;
        case Room::Floor:
            paintFloor(cell);
            paintMarking(cell);
            paintShadows(cell);
            break;
        }
    }

private:
    [[nodiscard]] Room roomAt(Cell cell) const
    {
        const CellContent content = m_reader.contentAt(cell);
        if (content.land != Land::Rock || content.family == PieceFamily::Furniture)
            return Room::Floor;
        return content.set ? Room::Wall : Room::Void;
    }

    void fill(const QRectF& part, QRgb colour, float light = 1) const
    {
        m_painter.fillRect(part, QColor(Tint::of(colour).lit(light).rgb()));
    }

    void paintWall(Cell cell) const
    {
        constexpr double rim = 0.1;
        constexpr QRgb rimColour = 0x77869c;
        const auto open = [&](int dx, int dy) { return roomAt(cell.moved(dx, dy)) == Room::Floor; };
        const double top = open(0, 1) ? 0.5 : 1;
        fill({0, 0, 1, 1}, 0x363e4c);
        if (open(0, 1)) {
            QLinearGradient face(0, top, 0, 1);
            face.setStops({{0, QColor(0x5d697c)}, {1, QColor(0x3b4350)}});
            m_painter.fillRect(QRectF(0, top, 1, 1 - top), face);
            fill({0, top, 0.04, 1 - top}, 0x363d49);
            fill({0, top - rim, 1, rim}, rimColour, 1.15F);
            if (cell.x % 3 == 0)
                fill({0.35, 0.62, 0.3, 0.09}, 0xffe9a8);
        }
        if (open(0, -1))
            fill({0, 0, 1, rim}, rimColour);
        for (const int side : {-1, 1}) {
            const double left = side < 0 ? 0 : 1 - rim;
            // The rim turns the corner to meet that of the wall beside it.
            const double from = open(side, 0) ? 0 : open(side, 1) ? 0.5 - rim : top;
            fill({left, from, rim, std::max(0.0, top - from)}, rimColour);
            if (open(side, -1))
                fill({left, 0, rim, rim}, rimColour);
        }
    }

    void paintFloor(Cell cell) const
    {
        const float light = 0.97F + 0.05F * scatter(cell.x, cell.y)
                            + 0.05F * bumps(float(cell.x) / 5, float(cell.y) / 5, 1);
        const TileSet* set = m_reader.contentAt(cell).set;
        const bool isPale = set && (set->key.startsWith('G') || set->key.startsWith('X'));
        const QRgb colour = isPale ? 0xa09f98 : 0x797c7e;
        fill({0, 0, 1, 1}, colour, light * 0.88F);
        fill({0.04, 0.04, 0.96, 0.96}, colour, light);
    }

    void paintMarking(Cell cell) const
    {
        const auto marked = [&](int dx, int dy) {
            return m_reader.contentAt(cell.moved(dx, dy)).family == PieceFamily::Marking;
        };
        if (!marked(0, 0))
            return;
        // Two lines side by side have no rungs between them.
        const auto joins = [&](int dx, int dy) {
            const bool parallel = marked(dy, dx) && marked(-dy, -dx) && marked(dx + dy, dy + dx)
                                  && marked(dx - dy, dy - dx);
            return marked(dx, dy) && !parallel;
        };
        const double left = joins(-1, 0) ? 0 : 0.42;
        const double top = joins(0, -1) ? 0 : 0.42;
        fill({left, 0.42, (joins(1, 0) ? 1 : 0.58) - left, 0.16}, 0xc9ad4e);
        fill({0.42, top, 0.16, (joins(0, 1) ? 1 : 0.58) - top}, 0xc9ad4e);
    }

    void paintShadows(Cell cell) const
    {
        for (const QPoint away : {QPoint(1, 0), QPoint(0, 1)}) {
            if (roomAt(cell.moved(-away.x(), -away.y())) == Room::Floor)
                continue;
            QLinearGradient shadow({0, 0}, QPointF(away) * (away.x() != 0 ? 0.6 : 0.3));
            shadow.setStops({{0, QColor(8, 10, 20, 120)}, {1, QColor(8, 10, 20, 0)}});
            m_painter.fillRect(QRectF(0, 0, 1, 1), shadow);
        }
    }

    QPainter& m_painter;
    const CellReader& m_reader;
};

} // namespace

QImage paintInterior(const CellReader& reader, const GroundPatch& patch)
{
    QImage image = blankImage(patch.pixels());
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const InteriorPainter interior(painter, reader);
    const int scale = patch.scale;
    patch.cells.forEachCell([&](Cell cell) {
        painter.setTransform({double(scale), 0, 0, double(scale),
                              double(cell.x - patch.cells.x) * scale,
                              double(cell.y - patch.cells.y) * scale});
        interior.paint(cell);
    });
    return image;
}

} // namespace sortie
