#pragma once

#include "core/analysis/diff/diff.h"
#include "editor/render/viewport.h"

#include <QImage>

#include <map>

class QPainter;

namespace sortie {

QColor differenceColour(Difference::Kind kind);

/// The cells of some differences as a pixel each, which draws at one speed however many they are.
class DifferenceMarks {
public:
    DifferenceMarks() = default;
    DifferenceMarks(const Scenario& scenario, const std::vector<Difference>& differences);

    void paint(QPainter& painter, const Viewport& viewport, FloorId floor) const;

private:
    std::map<FloorId, QImage> m_masks;
};

} // namespace sortie
