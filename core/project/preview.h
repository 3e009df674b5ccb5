#pragma once

#include <QByteArray>
#include <QSize>

namespace sortie {

struct Project;

/// A picture of a map's playable area, scaled to fit and centred on black.
struct Preview {
    QByteArray pixels; ///< Blue, green, red and alpha, the top row first.
    QByteArray png;
};

/// The core draws nothing, so a program lends it this. Without one, packages have no picture.
using PreviewPainter = Preview (*)(const Project& project, QSize size);

} // namespace sortie
