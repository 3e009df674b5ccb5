#include "editor/games/own_game/sheets/sheet_view.h"

#include "core/model/tr.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/tool.h"
#include "editor/games/own_game/art/tile_pictures.h"

#include <QKeyEvent>
#include <QPainter>

namespace sortie {

SheetView::SheetView(std::function<void()> chosen, std::function<void()> toggled)
    : m_chosen(std::move(chosen)), m_toggled(std::move(toggled))
{
    setAccessibleName(Tr::tr("Tiles of the sheet"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 240);
}

void SheetView::showSheet(const TileSheet& sheet)
{
    if (sheet.picture != m_sheet.picture || sheet.transparent != m_sheet.transparent)
        m_picture = decodeSheet(sheet);
    m_sheet = sheet;
    m_current = std::clamp(m_current, 0, std::max(0, sheet.count - 1));
    update();
}

QTransform SheetView::pictureToView() const
{
    const QSizeF size = m_picture.size().expandedTo({1, 1});
    const double scale =
        std::min({(width() - 8) / size.width(), (height() - 8) / size.height(), 4.0});
    return QTransform::fromTranslate((width() - size.width() * scale) / 2,
                                     (height() - size.height() * scale) / 2)
        .scale(scale, scale);
}

void SheetView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().alternateBase());
    if (m_picture.isNull()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         m_sheet.file.isEmpty()
                             ? Tr::tr("Add a picture that holds your tiles or sprites in a grid.")
                             : Tr::tr("The picture is missing."));
        return;
    }
    const QTransform toView = pictureToView();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, toView.m11() < 1);
    painter.drawImage(toView.mapRect(QRectF(m_picture.rect())), m_picture);
    const auto frameOf = [&](int tile) {
        return toView.mapRect(QRectF(rectInSheet(m_sheet, tile)));
    };
    painter.setPen(QColor(128, 128, 128, 140));
    for (int tile = 0; tile < m_sheet.count && frameOf(0).width() >= 4; ++tile)
        painter.drawRect(frameOf(tile));
    for (const int tile : m_sheet.solid)
        drawFrame(painter, frameOf(tile).adjusted(1, 1, -1, -1), mark::refused, 70);
    painter.setPen(QPen(mark::accent, 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frameOf(m_current));
}

void SheetView::choose(int tile)
{
    if (tile >= 0 && tile < m_sheet.count) {
        m_current = tile;
        m_chosen();
    }
}

void SheetView::mousePressEvent(QMouseEvent* event)
{
    const QPointF pixel = pictureToView().inverted().map(event->position());
    for (int tile = 0; tile < m_sheet.count; ++tile) {
        if (QRectF(rectInSheet(m_sheet, tile)).contains(pixel))
            return choose(tile);
    }
}

void SheetView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPointF pixel = pictureToView().inverted().map(event->position());
    if (QRectF(rectInSheet(m_sheet, m_current)).contains(pixel))
        m_toggled();
}

void SheetView::keyPressEvent(QKeyEvent* event)
{
    if (const auto step = arrowStep(*event))
        choose(m_current + step->x() + step->y() * m_sheet.columns);
    else if (event->key() == Qt::Key_Space)
        m_toggled();
    else
        event->ignore();
}

} // namespace sortie
