#pragma once

#include "editor/render/viewport.h"

#include <QColor>
#include <QImage>

#include <optional>

class QPainter;

namespace sortie {

/// What the canvas shows under its overlays: the document, or a running world.
class Scene {
public:
    virtual ~Scene() = default;

    /// In the widget's pixels. It must cover extent(); the rest has been cleared.
    virtual void paint(QPainter& painter, const Viewport& viewport) = 0;

    /// The colour round extent(); none for the theme's.
    [[nodiscard]] virtual std::optional<QColor> surround() const { return {}; }

    /// The cells that the view stays within and that the minimap shows.
    [[nodiscard]] virtual CellRect extent() const = 0;

    /// A picture of exactly extent(), at any resolution. Asked a few times a second at most.
    virtual QImage minimap() = 0;

    /// Why the minimap shows nothing, if it does not.
    [[nodiscard]] virtual QString minimapOutage() const { return {}; }
};

} // namespace sortie
