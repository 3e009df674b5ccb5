#pragma once

#include "core/project/preview.h"

#include <QImage>

namespace sortie {

/// The playable area without marks, scaled to fit and centred on black. Safe on any thread.
QImage previewImage(const Project& project, QSize size);

/// The PreviewPainter of both programs.
Preview paintPreview(const Project& project, QSize size);

} // namespace sortie
