#pragma once

#include "core/world/world.h"
#include "editor/render/drawn_object.h"
#include "editor/render/world_view.h"

namespace sortie {

/// A place between two of consecutive frames. A jump is not smoothed.
Point partWay(Point from, Point to, double between);

/// What a running world shows over its sprites, in the same way whatever the art.
class BattleMarks {
public:
    BattleMarks(QPainter& painter, const PixelFrame& frame, const World& world,
                const WorldView& view)
        : m_painter(painter), m_frame(frame), m_world(world), m_view(view)
    {
    }

    /// Shots, explosions and flares.
    void drawFire(CellRect cells) const;

    /// Selection corners, and a health bar when it is selected or hurt.
    void drawState(const Entity& entity, const Art& art, Point position) const;

private:
    void drawShot(const Shot& shot) const;
    void drawEffect(const Effect& effect) const;
    void drawBlast(QPointF centre, double cells, double age) const;
    void drawFlare(QPointF centre) const;
    void drawZap(QPointF from, QPointF to) const;
    void drawGlow(QPointF centre, double cells, QColor core, QColor rim) const;
    void drawStreak(QPointF from, QPointF to, QColor colour, double cells) const;

    QPainter& m_painter;
    PixelFrame m_frame;
    const World& m_world;
    const WorldView& m_view;
};

} // namespace sortie
