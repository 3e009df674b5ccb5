#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/tile/hero_stats.h"
#include "core/triggers/tile/tile_state.h"
#include "editor/canvas/marks.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/play/play_mode.h"

#include <QFont>
#include <QPainter>

namespace sortie {
namespace {

void paintBattleCosts(QPainter& painter, const Viewport& viewport, const Session& session)
{
    const PlayState& state = session.state();
    const TriggerLayer& layer = state.tiles().eventLayer(session.world().floor);
    QFont small = painter.font();
    small.setPixelSize(std::clamp(qRound(viewport.scale * 0.36), 9, 14));
    small.setBold(true);
    painter.setFont(small);
    for (const auto& [cell, stack] : layer.stacks()) {
        for (const TriggerTile& tile :
             viewport.cells().contains(cell) ? layer.tilesAt(cell) : std::vector<TriggerTile>()) {
            const Clauses& actions = tileDataOf(tile, session.scenario()).actions;
            if (actions.empty() || !actions.front().is(RegionAction::Fight))
                continue;
            const auto cost = battleCost(actions.front(), state);
            const QString text = cost ? QString::number(*cost) : QString("∞");
            const QRectF frame = viewport.toView(cell).adjusted(-20, 0, 0, 1);
            painter.setPen(Qt::black);
            for (const QPointF offset :
                 {QPointF(1, 1), QPointF(-1, 1), QPointF(1, -1), QPointF(-1, -1)})
                painter.drawText(frame.translated(offset), Qt::AlignRight | Qt::AlignBottom, text);
            painter.setPen(refusalOf(actions.front(), state) ? mark::refused.lighter(125)
                           : cost == 0                       ? mark::allowed
                                                             : mark::selection);
            painter.drawText(frame, Qt::AlignRight | Qt::AlignBottom, text);
        }
    }
}

void paintHeroRoute(QPainter& painter, const Viewport& viewport, const Session& session)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(mark::selection, 150));
    for (const Cell cell : session.state().tiles().hero().route())
        painter.drawEllipse(viewport.toView(centreOf(cell)), viewport.scale / 12,
                            viewport.scale / 12);
}

} // namespace

void installHeroMarks(PlayMode& play)
{
    play.addPainter([](QPainter& painter, const Viewport& viewport, const Session& session) {
        paintHeroRoute(painter, viewport, session);
        if (viewport.scale >= 16)
            paintBattleCosts(painter, viewport, session);
    });
}

} // namespace sortie
