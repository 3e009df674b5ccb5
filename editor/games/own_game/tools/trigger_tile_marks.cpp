#include "editor/games/own_game/tools/trigger_tile_marks.h"

#include "core/triggers/tile/stock_tile_triggers.h"
#include "core/triggers/tile/tile_collector.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/marks.h"
#include "editor/document/document.h"
#include "editor/games/own_game/own_game_editor.h"

#include <QPainter>

namespace sortie {
namespace {

class TriggerTileMarks {
public:
    void operator()(QPainter& painter, const Viewport& viewport, const Document& document)
    {
        const Scenario& scenario = document.scenario();
        if (scenario.triggers != m_seen.triggers || scenario.floors != m_seen.floors) {
            m_seen = scenario;
            m_layers = triggerLayersOf(scenario);
        }
        const std::vector<TriggerId> selected = document.selected<TriggerId>();
        for (const Layer& layer : document.currentFloor().layers) {
            const TriggerLayer& tiles = m_layers[{document.currentFloor().id, layer.id}];
            for (const auto& [cell, stack] : tiles.stacks()) {
                if (!layer.visible || !viewport.cells().contains(cell))
                    continue;
                for (const TriggerTile& tile : tiles.tilesAt(cell)) {
                    const Trigger& trigger = scenario.triggers[tile.data];
                    if (const bool isSelected = std::ranges::count(selected, trigger.id) > 0;
                        isSelected || trigger.as<TileTriggerData>()->look.isEmpty()
                        || isCovered(document.currentFloor(), cell))
                        drawFrame(painter, viewport.toView(cell),
                                  isSelected ? mark::selection : triggerColour(trigger), 45);
                }
                markStack(painter, viewport.toView(cell), tiles, cell);
            }
        }
    }

private:
    static bool isCovered(const Floor& floor, Cell cell)
    {
        return std::any_of(
            std::next(floor.layers.begin(), floor.firstAbove()), floor.layers.end(),
            [&](const Layer& layer) { return layer.visible && !layer.tiles.at(cell).isEmpty(); });
    }

    static void markStack(QPainter& painter, const QRectF& frame, const TriggerLayer& tiles,
                          Cell cell)
    {
        const size_t count = tiles.tilesAt(cell).size();
        if (count < 2 || frame.width() < 12)
            return;
        bool conflicts = false;
        TileCollector collector([&](const QString&) { conflicts = true; });
        collector.attach(stockTileRegistry());
        std::ignore = collector.collect(cell, tiles);
        drawLabel(painter, frame.topRight() + QPointF(-3, 3), QString::number(count),
                  conflicts ? mark::refused : QColor(20, 24, 30, 220));
    }

    Scenario m_seen;
    TriggerLayers m_layers;
};

} // namespace

void addTriggerTileMarks(Canvas& canvas)
{
    canvas.addOverlay({48, {When::Editing, onlyOwnGame}, TriggerTileMarks()});
}

} // namespace sortie
