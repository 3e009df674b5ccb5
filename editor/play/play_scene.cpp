#include "editor/play/play_scene.h"

#include "core/model/tr.h"
#include "core/world/map/gaps.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/play/play_mode.h"
#include "editor/render/renderer.h"

#include <QPainter>

namespace sortie {

void PlayScene::paint(QPainter& painter, const Viewport& viewport)
{
    const Session& session = m_play.session();
    painter.setClipRect(viewport.toView(extent()).toAlignedRect());
    m_play.workbench().document()->renderer().drawWorld(painter, viewport, session.world(),
                                                        m_play.view());
    painter.setClipping(false);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const PlayMode::Painter& paintOver : m_play.painters()) {
        painter.save();
        paintOver(painter, viewport, session);
        painter.restore();
    }
}

CellRect PlayScene::extent() const
{
    // One cell more shows reinforcements that are stuck outside.
    const World& world = m_play.session().world();
    return world.bounds().grown(1).intersected(world.floor.rect());
}

QImage PlayScene::minimap()
{
    return m_play.workbench().document()->renderer().minimap(m_play.session().world(),
                                                             m_play.view(), extent());
}

QString PlayScene::minimapOutage() const
{
    return m_play.view().shroud && isRadarJammed(m_play.session().world()) ? Tr::tr("Radar jammed")
                                                                           : QString();
}

} // namespace sortie
