#include "editor/render/preview_painter.h"

#include "editor/render/renderer.h"

#include <QBuffer>
#include <QPainter>

namespace sortie {

QImage previewImage(const Project& project, QSize size)
{
    const Floor& floor = project.scenario.firstFloor();
    const CellRect cells = floor.bounds.intersected(floor.rect());
    QImage preview(size.expandedTo({1, 1}), QImage::Format_RGB32);
    preview.fill(Qt::black);
    if (cells.isEmpty())
        return preview;
    const QSize fitted =
        QSize(cells.width, cells.height).scaled(preview.size(), Qt::KeepAspectRatio);
    const int scale = std::max(2, (fitted.width() + cells.width - 1) / cells.width);
    const QImage map = Renderer(project)
                           .image(floor.id, cells, scale)
                           .scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter(&preview).drawImage((preview.width() - fitted.width()) / 2,
                                 (preview.height() - fitted.height()) / 2, map);
    return preview;
}

Preview paintPreview(const Project& project, QSize size)
{
    const QImage image = previewImage(project, size);
    const QImage swapped = image.rgbSwapped().convertToFormat(QImage::Format_RGBA8888);
    Preview preview{
        QByteArray(reinterpret_cast<const char*>(swapped.constBits()), swapped.sizeInBytes()), {}};
    QBuffer png(&preview.png);
    image.save(&png, "PNG");
    return preview;
}

} // namespace sortie
