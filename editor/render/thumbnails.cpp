#include "editor/render/thumbnails.h"

#include <QPainter>

namespace sortie {
namespace {

QRect visiblePartOf(const QImage& picture)
{
    QRect visible;
    for (int y = 0; y < picture.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        for (int x = 0; x < picture.width(); ++x) {
            if (qAlpha(row[x]) > 8 && !visible.contains(x, y))
                visible |= QRect(x, y, 1, 1);
        }
    }
    return visible;
}

} // namespace

QImage stampImage(const Art& art, const TileGrid& tiles, LayerId layer, int scale)
{
    Floor floor;
    floor.width = tiles.width();
    floor.height = tiles.height();
    floor.bounds = floor.rect();
    floor.layers.put({.id = layer, .tiles = tiles});
    return art.ground({floor, floor.rect(), scale, true});
}

QImage fittedImage(const QImage& picture, QSize size)
{
    QImage fitted = blankImage(size);
    const QRect visible = visiblePartOf(picture);
    if (visible.isEmpty() || fitted.isNull())
        return fitted;
    QImage part = picture.copy(visible);
    if (part.width() > size.width() || part.height() > size.height())
        part = part.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter(&fitted).drawImage((size.width() - part.width()) / 2,
                                (size.height() - part.height()) / 2, part);
    return fitted;
}

} // namespace sortie
