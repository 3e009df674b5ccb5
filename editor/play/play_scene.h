#pragma once

#include "editor/canvas/scene.h"

namespace sortie {

class PlayMode;

/// The running world, for the canvas and the minimap.
class PlayScene : public Scene {
public:
    explicit PlayScene(const PlayMode& play) : m_play(play) {}

    void paint(QPainter& painter, const Viewport& viewport) override;
    [[nodiscard]] std::optional<QColor> surround() const override { return QColor(16, 19, 24); }
    [[nodiscard]] CellRect extent() const override;
    QImage minimap() override;
    [[nodiscard]] QString minimapOutage() const override;

private:
    const PlayMode& m_play;
};

} // namespace sortie
