#pragma once

#include "core/analysis/trials/trial.h"
#include "core/project/project.h"

#include <QImage>

namespace sortie {

/// From 0 for a cell that is barely warm to 1 for the hottest. It is translucent.
QColor heatColour(double warmth);

/// One pixel for each of those cells. Warmth grows with the root of a count, up to `peak`.
QImage heatImage(const trials::Heat& heat, trials::HeatKind kind, FloorId floor, CellRect cells,
                 std::int64_t peak);

/// The whole report as HTML, with its heat maps over the art of `project`. Safe on any thread.
QByteArray trialPage(Project project, const trials::Report& report,
                     const trials::Report* before = nullptr);

} // namespace sortie
