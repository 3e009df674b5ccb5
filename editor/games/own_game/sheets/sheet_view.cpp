#include "editor/games/own_game/sheets/sheet_view.h"

#include "core/model/tr.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/tool.h"
#include "editor/games/own_game/art/tile_pictures.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QStyle>
#include <QToolButton>
#include <QtMath>

#include <numbers>

namespace sortie {
namespace {

/// Where each mark of a tile is, in halves of the tile.
constexpr std::array<QPoint, 8> markPlaces{
    {{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};

QPointF placeOfMark(const QRectF& tile, size_t mark)
{
    return tile.topLeft()
           + QPointF(markPlaces[mark].x() * tile.width(), markPlaces[mark].y() * tile.height()) / 2;
}

} // namespace

SheetView::SheetView(Shows shows) : m_shows(shows)
{
    setAccessibleName(shows == Shows::Terrain ? Tr::tr("Terrain of the tiles")
                                              : Tr::tr("Tiles of the sheet"));
    setFocusPolicy(Qt::StrongFocus);
}

QWidget* SheetView::inFrame()
{
    auto* frame = new QWidget;
    m_scroll = new QScrollArea;
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setWidgetResizable(true);
    m_scroll->setWidget(this);
    QBoxLayout* buttons = tightRow();
    buttons->addStretch();
    buttons->addWidget(
        actionButton("zoom-out", Tr::tr("Zoom out of the sheet"), this, [this] { zoom(-1); }));
    buttons->addWidget(
        actionButton("zoom-in", Tr::tr("Zoom into the sheet"), this, [this] { zoom(1); }));
    QBoxLayout* column = tightColumn(frame);
    column->setSpacing(0);
    column->addWidget(m_scroll, 1);
    column->addLayout(buttons);
    return frame;
}

void SheetView::showSheet(const TileSheet& sheet, size_t set)
{
    if (sheet.picture != m_sheet.picture || sheet.transparent != m_sheet.transparent)
        m_picture = decodeSheet(sheet);
    if (sheet.file != m_sheet.file)
        m_zoom.reset();
    m_sheet = sheet;
    m_set = set;
    setBlock(m_block);
    fitPicture();
}

QRect SheetView::allPlaces() const
{
    const int columns = std::max(m_sheet.columns, 1);
    return {0, 0, columns, std::max(1, (m_sheet.count + columns - 1) / columns)};
}

void SheetView::setBlock(QRect block)
{
    m_block = block.intersects(allPlaces()) ? block & allPlaces() : QRect(0, 0, 1, 1);
    update();
}

double SheetView::scale() const
{
    // A tile stays large enough to be told from the next, even if the sheet must then scroll.
    constexpr double leastTile = 9;
    constexpr double mostTile = 72;
    const int room = (m_scroll ? m_scroll->width() : width())
                     - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    const double fitting = double(room) / std::max(m_picture.width(), 1);
    return m_zoom.value_or(
        std::clamp(fitting, leastTile / m_sheet.tileWidth, mostTile / m_sheet.tileWidth));
}

void SheetView::zoom(int steps)
{
    m_zoom = std::clamp(scale() * std::pow(std::numbers::sqrt2, steps), 0.05, 16.0);
    fitPicture();
}

void SheetView::fitPicture()
{
    setMinimumSize((m_picture.size() * scale()).boundedTo({QWIDGETSIZE_MAX, QWIDGETSIZE_MAX}));
    update();
}

void SheetView::resizeEvent(QResizeEvent* /*event*/)
{
    fitPicture();
}

QRectF SheetView::frameOf(int tile) const
{
    return QTransform::fromScale(scale(), scale()).mapRect(QRectF(rectInSheet(m_sheet, tile)));
}

QPoint SheetView::placeAt(QPointF position) const
{
    const QPointF pixel = position / scale() - QRectF(rectInSheet(m_sheet, 0)).topLeft();
    return {std::clamp(qFloor(pixel.x() / (m_sheet.tileWidth + m_sheet.spacing)), 0,
                       allPlaces().right()),
            std::clamp(qFloor(pixel.y() / (m_sheet.tileHeight + m_sheet.spacing)), 0,
                       allPlaces().bottom())};
}

void SheetView::paintPassage(QPainter& painter) const
{
    for (const int tile : m_sheet.solid)
        drawFrame(painter, frameOf(tile).adjusted(1, 1, -1, -1), mark::refused, 70);
    for (const int tile : m_sheet.walkable)
        drawFrame(painter, frameOf(tile).adjusted(1, 1, -1, -1), QColor(70, 200, 110), 70);
    painter.setPen(QPen(Qt::black));
    painter.setBrush(Qt::white);
    for (const auto& [tile, frames] : m_sheet.animations) {
        const QPointF corner = frameOf(tile).bottomRight() - QPointF(9, 11);
        painter.drawPolygon(QPolygonF{{corner, corner + QPointF(7, 4.5), corner + QPointF(0, 9)}});
    }
}

void SheetView::paintTerrain(QPainter& painter) const
{
    const TerrainSet& set = m_sheet.terrainSets[m_set];
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(0, 0, 0, 170));
    for (const auto& [tile, marks] : set.tiles) {
        const QRectF frame = frameOf(tile);
        const double radius =
            frame.width() / (set.matches == TerrainSet::Matches::Both ? 4.2 : 2.8);
        painter.setClipRect(frame);
        for (size_t mark = 0; mark < marks.size(); ++mark) {
            if (marks[mark] < 1 || marks[mark] > std::ssize(set.terrains))
                continue;
            painter.setBrush(withAlpha(QColor(set.terrains[marks[mark] - 1].colour.rgb), 190));
            painter.drawEllipse(placeOfMark(frame, mark), radius, radius);
        }
    }
}

void SheetView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().alternateBase());
    if (m_picture.isNull()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         m_sheet.name.isEmpty()
                             ? Tr::tr("Add a picture that holds your tiles or sprites in a grid.")
                             : Tr::tr("The picture is missing."));
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale() < 1);
    painter.drawImage(QRectF({}, QSizeF(m_picture.size()) * scale()), m_picture);
    painter.setPen(QColor(128, 128, 128, m_shows == Shows::Picture ? 70 : 140));
    const QRect seen(placeAt(event->rect().topLeft()), placeAt(event->rect().bottomRight()));
    for (int row = seen.top(); row <= seen.bottom() && frameOf(0).width() >= 4; ++row) {
        for (int column = seen.left(); column <= seen.right(); ++column)
            painter.drawRect(frameOf(tileAt({column, row})));
    }
    if (m_shows == Shows::Terrain) {
        if (m_set < m_sheet.terrainSets.size())
            paintTerrain(painter);
        return;
    }
    if (m_shows == Shows::Passage)
        paintPassage(painter);
    painter.setPen(QPen(mark::accent, 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frameOf(currentTile()) | frameOf(tileAt(m_block.bottomRight())));
}

void SheetView::markAt(const QMouseEvent& event, bool beginsStroke)
{
    const int tile = tileAt(placeAt(event.position()));
    if (m_set >= m_sheet.terrainSets.size() || tile >= m_sheet.count
        || !frameOf(tile).contains(event.position()))
        return;
    const auto distanceTo = [&](size_t each) {
        return m_sheet.terrainSets[m_set].uses(each)
                   ? QLineF(placeOfMark(frameOf(tile), each), event.position()).length()
                   : INT32_MAX;
    };
    emit marked(tile,
                std::ranges::min(std::array<size_t, 8>{0, 1, 2, 3, 4, 5, 6, 7}, {}, distanceTo),
                event.buttons().testFlag(Qt::RightButton), beginsStroke);
}

void SheetView::wheelEvent(QWheelEvent* event)
{
    event->setAccepted(event->modifiers().testFlag(Qt::ControlModifier));
    if (event->isAccepted() && event->angleDelta().y() != 0)
        zoom(event->angleDelta().y() > 0 ? 1 : -1);
}

void SheetView::mousePressEvent(QMouseEvent* event)
{
    if (m_shows == Shows::Terrain)
        return markAt(*event, true);
    m_anchor = placeAt(event->position());
    mouseMoveEvent(event);
}

void SheetView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_shows == Shows::Terrain)
        return markAt(*event, false);
    m_cursor = placeAt(event->position());
    setBlock(QRect::span(m_anchor, m_cursor));
}

void SheetView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    emit chosen();
}

void SheetView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
    if (frameOf(currentTile()).contains(event->position()))
        emit toggled();
}

void SheetView::keyPressEvent(QKeyEvent* event)
{
    if (const auto step = arrowStep(*event); step && allPlaces().contains(m_cursor + *step)) {
        m_cursor += *step;
        m_anchor = event->modifiers().testFlag(Qt::ShiftModifier) ? m_anchor : m_cursor;
        setBlock(QRect::span(m_anchor, m_cursor));
        const QPoint middle = frameOf(tileAt(m_cursor)).center().toPoint();
        m_scroll->ensureVisible(middle.x(), middle.y());
        emit chosen();
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus) {
        zoom(event->key() == Qt::Key_Plus ? 1 : -1);
    } else if (event->key() == Qt::Key_Space) {
        emit toggled();
    } else {
        event->ignore();
    }
}

} // namespace sortie
