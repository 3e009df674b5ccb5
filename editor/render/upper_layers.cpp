#include "editor/render/upper_layers.h"

#include "editor/render/art_cache.h"

#include <QPainter>

namespace sortie {
namespace {

const Layer* layerOfObject(const DrawnObject& drawn, const Floor& floor)
{
    const Layer* layer = drawn.layer ? floor.layers.find(*drawn.layer) : nullptr;
    return layer && layer->kind == LayerKind::Objects ? layer : nullptr;
}

} // namespace

void sortIntoLayers(std::vector<DrawnObject>& objects, const Floor& floor, const ArtCache& cache)
{
    sortBackToFront(objects);
    if (!cache.layered || std::ranges::count(floor.layers, LayerKind::Objects, &Layer::kind) == 0)
        return;
    std::erase_if(objects, [&](const DrawnObject& drawn) {
        return layerOfObject(drawn, floor) && !layerOfObject(drawn, floor)->visible;
    });
    const int above = floor.firstAbove();
    std::ranges::stable_sort(objects, {}, [&](const DrawnObject& drawn) {
        const Layer* layer = layerOfObject(drawn, floor);
        if (!layer)
            return std::tuple(2 * above, qint64{0}, 0);
        const double cell = cache.layered->cellSize().y;
        const double pin = drawn.picture ? drawn.picture->pin.y : (drawn.type->height - 0.5) * cell;
        const qint64 south = qRound64((drawn.position.y * cell / cellSpan + pin) * 1000);
        return std::tuple(2 * floor.layers.positionOf(layer->id).value() + 1,
                          layer->style.keepsOrder ? 0 : south, drawn.serial);
    });
}

void drawUpperLayers(QPainter& painter, const PixelFrame& frame, const Floor& floor, CellRect cells,
                     std::span<const DrawnObject> objects, ArtCache& cache, ComingSprites* awaited,
                     std::optional<int> firstLayer)
{
    if (!cache.layered)
        return drawSprites(painter, frame, objects, cache, awaited);
    const auto drawThoseOf = [&](const Layer* layer) {
        const auto end = std::ranges::find_if(objects, [&](const DrawnObject& drawn) {
            return layerOfObject(drawn, floor) != layer;
        });
        painter.setOpacity(layer ? layer->style.opacity : 1);
        drawSprites(painter, frame, {objects.begin(), end}, cache, awaited,
                    layer ? layer->style.tint : std::nullopt);
        painter.setOpacity(1);
        objects = {end, objects.end()};
    };
    const bool groundHasAll = !firstLayer && frame.scale < LayeredArt::leastLayeredScale / 3.0;
    const int above = floor.firstAbove();
    for (int position = firstLayer.value_or(firstUpperLayer(floor)); position < floor.layers.size();
         ++position) {
        const Layer& layer = floor.layers.atPosition(position);
        if (position == above)
            drawThoseOf(nullptr);
        if (layer.kind == LayerKind::Objects)
            drawThoseOf(&layer);
        else if (layer.visible && !groundHasAll)
            cache.layered->paintLayer(painter, frame, floor, layer, cells);
    }
    drawThoseOf(nullptr);
}

} // namespace sortie
