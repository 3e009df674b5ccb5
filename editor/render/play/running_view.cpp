#include "editor/render/play/running_view.h"

#include "editor/render/play/battle_marks.h"
#include "editor/render/upper_layers.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace sortie {
namespace {

constexpr QRgb shroudColour = 0xdc040508;

/// Below this many pixels a cell, an entity is a dot.
constexpr double leastSpriteScale = 4;

bool isWatched(const World& world, const Entity& entity, const WorldView& view)
{
    if (!entity.isShown() || !view.shroud)
        return entity.isShown();
    if (entity.house == world.player)
        return true;
    const bool hides = entity.isCloaked() || entity.has(Trait::Invisible);
    if (hides && !world.house(entity.house).isAlliedTo(world.player))
        return false;
    return world.isRevealed(entity.cell()) || world.isRevealed(cellOf(entity.centre()));
}

float opacityOfEntity(const Entity& entity, int frame)
{
    if (entity.life == Life::Dying) {
        const float left =
            float(entity.goneAt - frame) / float(std::max(1, entity.goneAt - entity.diedAt));
        return std::clamp(left, 0.1F, 0.9F);
    }
    if (entity.readyAt > frame)
        return 0.6F;
    return 1 - 0.6F * float(std::min(entity.cloak, Entity::fullCloak)) / Entity::fullCloak;
}

DrawnObject drawnEntity(const World& world, const Entity& entity, double between)
{
    Look look{colourWornBy(*entity.type, world.house(entity.house)), entity.facing, entity.facing};
    if (entity.has(Trait::Turret) || entity.is(ObjectKind::Building))
        look.turret = entity.turret;
    if (entity.shieldedUntil > world.frame)
        look.colour = qRgb(120, 0, 24);
    look.damaged = entity.is(ObjectKind::Building) && entity.health * 2 <= entity.type->strength
                   && entity.readyAt <= world.frame;
    look.flying = entity.altitude > 0;
    const bool walks = entity.is(ObjectKind::Infantry) && entity.position != entity.previous;
    if (walks || (look.flying && entity.has(Trait::Helicopter)))
        look.phase =
            static_cast<std::uint8_t>(1 + (world.frame / (walks ? 2 : 1) + entity.id.value) % 4);
    DrawnObject drawn{entity.type, seenAt(entity, between), look, entity.id.value,
                      opacityOfEntity(entity, world.frame)};
    const auto* origin =
        world.has(Feature::TileSheets) ? std::get_if<ObjectId>(&entity.origin) : nullptr;
    if (const PlacedObject* placed = origin ? world.scenario->objects.find(*origin) : nullptr) {
        dressAs(drawn, *placed);
        drawn.layer = placed->floor == world.floor.id ? drawn.layer : std::nullopt;
    }
    return drawn;
}

bool isHiddenInGame(const DrawnObject& drawn)
{
    return drawn.picture && !drawn.picture->visible;
}

/// How many cells from its own an entity of that scenario can be seen.
int reachOfEntities(const Scenario& scenario, const ArtCache& cache)
{
    constexpr double usual = 4;
    constexpr double most = 1 << 17;
    double reach = 0;
    const auto take = [&](DrawnObject drawn) {
        drawn.position = {};
        const QRectF seen = seenBoundsOf(drawn, cache);
        reach = std::max({reach, -seen.left(), -seen.top(), seen.right(), seen.bottom()});
    };
    if (cache.layered) {
        for (const ObjectType& type : cache.rules->types)
            take({&type});
        for (const PlacedObject& object : scenario.objects) {
            if (const DrawnObject drawn = drawnObjectOf(*cache.rules, object);
                !drawn.type->isScenery())
                take(drawn);
        }
    }
    return qCeil(usual + std::min(reach, most));
}

QRect dotOfEntity(const PixelFrame& frame, const Entity& entity)
{
    const QSize size =
        (QSize(entity.type->width, entity.type->height) * frame.scale).expandedTo({2, 2});
    return {frame.pixelOf(entity.position.moved(-cellSpan / 2, -cellSpan / 2)), size};
}

} // namespace

Point seenAt(const Entity& entity, double between)
{
    return partWay(entity.previous, entity.position, between).moved(0, -entity.altitude * 3 / 4);
}

RunningView::RunningView(ArtCache& cache, const World& world)
    : m_cache(cache), m_scenario(world.scenario), m_floor(world.floor.id),
      m_scenery(cache, m_floor), m_pages(cache.ground),
      m_entityReach(reachOfEntities(*m_scenario, cache))
{
    Table<PlacedObject> scenery = m_scenario->objects;
    scenery.removeIf([&](const PlacedObject& object) {
        return !drawnObjectOf(*cache.rules, object).type->isScenery();
    });
    m_scenery.update(scenery);
}

bool RunningView::shows(const World& world) const
{
    return world.scenario == m_scenario && world.rules == m_cache.rules
           && world.floor.id == m_floor;
}

void RunningView::draw(QPainter& painter, const PixelFrame& frame, QRect pixels, const World& world,
                       const WorldView& view)
{
    m_pages.follow(world.floor);
    if (std::exchange(m_era, m_cache.era) != m_cache.era)
        m_pages.clear();
    followShroud(world, view);
    followTrees(world);
    m_awaited.clear();
    const CellRect reach = frame.cellsUnder(pixels).grown(4);
    const BattleMarks marks(painter, frame, world, view);
    if (frame.scale < leastSpriteScale) {
        drawWithDots(painter, frame, pixels, world, view);
        return marks.drawFire(reach);
    }
    // With layers among the objects, all that is over the ground is drawn anew each time.
    const bool isLayered =
        m_cache.layered && firstUpperLayer(world.floor) < world.floor.layers.size();
    m_pages.draw(painter, frame, pixels, [&](auto&&... page) {
        if (!isLayered)
            finishPage(page...);
    });

    std::vector<const Entity*> watched;
    std::vector<DrawnObject> objects = isLayered ? sceneryOver(reach) : std::vector<DrawnObject>();
    const QRectF seen(reach.x, reach.y, reach.width, reach.height);
    const CellRect around = frame.cellsUnder(pixels).grown(m_entityReach);
    for (const Entity& entity : world.entities) {
        if (!around.contains(entity.cell()) || !isWatched(world, entity, view))
            continue;
        DrawnObject drawn = drawnEntity(world, entity, view.between);
        if (isHiddenInGame(drawn)
            || (m_cache.layered && !seenBoundsOf(drawn, m_cache).intersects(seen)))
            continue;
        watched.push_back(&entity);
        objects.push_back(std::move(drawn));
    }
    sortIntoLayers(objects, world.floor, m_cache);
    const CellRect cells = frame.cellsUnder(pixels).intersected(world.floor.rect());
    painter.save();
    if (isLayered)
        painter.setClipRect(
            QRect(-frame.origin, QSize(world.floor.width, world.floor.height) * frame.scale)
            & pixels);
    drawUpperLayers(painter, frame, world.floor, cells, objects, m_cache, &m_awaited);
    if (isLayered)
        drawShroud(painter, frame, cells);
    painter.restore();

    marks.drawFire(reach);
    for (const Entity* entity : watched)
        marks.drawState(*entity, *m_cache.art, seenAt(*entity, view.between));
}

/// PERF: on a picture of its own, as a painter is slow over thousands of dots.
void RunningView::drawWithDots(QPainter& painter, const PixelFrame& frame, QRect pixels,
                               const World& world, const WorldView& view)
{
    const QRect area =
        pixels & QRect(-frame.origin, QSize(world.floor.width, world.floor.height) * frame.scale);
    if (area.isEmpty())
        return;
    if (m_dotted.size() != area.size())
        m_dotted = QImage(area.size(), QImage::Format_RGB32);
    const PixelFrame own{frame.scale, frame.origin + area.topLeft()};
    QPainter ground(&m_dotted);
    m_pages.draw(ground, own, m_dotted.rect(), std::bind_front(&RunningView::finishPage, this));
    ground.end();

    std::array<QRgb, House::limit> colours{};
    for (const House& house : world.houses)
        colours[house.id.value] = 0xff000000U | house.colour.rgb;
    auto* bits = reinterpret_cast<QRgb*>(m_dotted.bits());
    for (const Entity& entity : world.entities) {
        if (!isWatched(world, entity, view))
            continue;
        const QRect dot = dotOfEntity(own, entity);
        const int right = std::min(dot.right(), area.width() - 1);
        const int bottom = std::min(dot.bottom(), area.height() - 1);
        for (qsizetype y = std::max(dot.top(), 0); y <= bottom; ++y) {
            for (int x = std::max(dot.left(), 0); x <= right; ++x)
                bits[y * area.width() + x] = colours[entity.house.value];
        }
    }
    painter.drawImage(area.topLeft(), m_dotted);
}

QImage RunningView::minimap(const World& world, const WorldView& view, CellRect cells)
{
    followShroud(world, view);
    QImage image = m_cache.ground.miniature(world.floor, cells);
    if (m_revealed)
        QPainter(&image).drawImage(0, 0, shroudOver(cells));
    for (const Entity& entity : world.entities) {
        if (isWatched(world, entity, view))
            plotOnMinimap(image, {entity.type,
                                  entity.position.moved(-cells.x * cellSpan, -cells.y * cellSpan),
                                  {colourWornBy(*entity.type, world.house(entity.house))}});
    }
    return image;
}

void RunningView::followShroud(const World& world, const WorldView& view)
{
    const bool shrouded = view.shroud && !world.allRevealed;
    if (shrouded != m_revealed.has_value()) {
        m_pages.clear();
    } else if (m_revealed) {
        for (int y = 0; y < world.floor.height; ++y) {
            if (world.revealed.hasSameRow(*m_revealed, y))
                continue;
            CellRect changed;
            for (int x = 0; x < world.floor.width; ++x) {
                if (world.revealed.at({x, y}) != m_revealed->at({x, y}))
                    changed = changed.united({x, y, 1, 1});
            }
            if (!changed.isEmpty())
                m_pages.forget(changed.grown(1));
        }
    }
    m_revealed = shrouded ? std::optional(world.revealed) : std::nullopt;
}

void RunningView::followTrees(const World& world)
{
    std::vector<ObjectId> felled;
    for (const auto& [id, tree] : world.battle.trees) {
        if (tree.fallen)
            felled.push_back(id);
    }
    if (std::exchange(m_felled, felled) != felled)
        m_pages.clear();
}

std::vector<DrawnObject> RunningView::sceneryOver(CellRect cells) const
{
    std::vector<DrawnObject> scenery = m_scenery.around(cells);
    std::erase_if(scenery, [this](const DrawnObject& drawn) {
        return isHiddenInGame(drawn)
               || std::ranges::binary_search(m_felled, ObjectId{drawn.serial});
    });
    return scenery;
}

void RunningView::finishPage(QPainter& painter, const PixelFrame& frame, CellRect cells,
                             ComingSprites* awaited)
{
    std::vector<DrawnObject> scenery = sceneryOver(cells);
    sortIntoLayers(scenery, m_pages.floor(), m_cache);
    drawUpperLayers(painter, frame, m_pages.floor(), cells, scenery, m_cache, awaited);
    drawShroud(painter, frame, cells);
}

void RunningView::drawShroud(QPainter& painter, const PixelFrame& frame, CellRect cells) const
{
    if (m_revealed && !cells.isEmpty())
        frame.drawCells(painter, QRectF(cells.x, cells.y, cells.width, cells.height),
                        shroudOver(cells), true);
}

QImage RunningView::shroudOver(CellRect cells) const
{
    QImage shroud = blankImage({cells.width, cells.height});
    auto* pixel = reinterpret_cast<QRgb*>(shroud.bits());
    cells.forEachCell(
        [&](Cell cell) { *pixel++ = m_revealed && !m_revealed->at(cell) ? shroudColour : 0; });
    return shroud;
}

} // namespace sortie
