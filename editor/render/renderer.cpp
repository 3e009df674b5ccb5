#include "editor/render/renderer.h"

#include "core/rules/tile_types.h"
#include "editor/render/floor_view.h"
#include "editor/render/picture_limit.h"
#include "editor/render/play/running_view.h"
#include "editor/render/thumbnails.h"
#include "editor/render/upper_layers.h"

#include <QPainter>
#include <QtConcurrentMap>
#include <QtMath>

#include <mutex>

namespace sortie {
namespace {

/// Makes a painter count in device pixels for a while.
class DevicePixels {
public:
    DevicePixels(QPainter& painter, const Viewport& viewport)
        : frame{viewport.deviceScale(), (viewport.origin * viewport.deviceScale()).toPoint()},
          pixels(QPoint(), viewport.size * viewport.density), m_painter(painter)
    {
        painter.save();
        painter.scale(1 / viewport.density, 1 / viewport.density);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
        if (painter.hasClipping())
            pixels &= painter.clipBoundingRect().toAlignedRect();
    }

    Q_DISABLE_COPY_MOVE(DevicePixels)
    ~DevicePixels() { m_painter.restore(); }

    PixelFrame frame;
    QRect pixels; ///< Those that need drawing.

private:
    QPainter& m_painter;
};

/// In bands, which the cores share, and so that only one picture of the full size is held.
void paintGround(QImage& image, const Art& art, const GroundPatch& whole, QThreadPool& painters)
{
    const CellRect cells = whole.cells;
    const int bandRows = std::clamp(cells.height / QThread::idealThreadCount(), 1, 8);
    std::vector<CellRect> bands;
    for (int top = cells.y; top < cells.bottom(); top += bandRows)
        bands.push_back(cells.intersected({cells.x, top, cells.width, bandRows}));

    std::mutex artInUse;
    const auto groundOf = [&](CellRect band) {
        const auto lock =
            art.paintsInBackground() ? std::unique_lock<std::mutex>() : std::unique_lock(artInUse);
        return art.ground({whole.floor, band, whole.scale});
    };
    uchar* bits = image.bits();
    QtConcurrent::blockingMap(&painters, bands, [&](CellRect band) {
        QImage part(bits + image.bytesPerLine() * (band.y - cells.y) * whole.scale, image.width(),
                    band.height * whole.scale, image.bytesPerLine(), image.format());
        part.fill(part.hasAlphaChannel() ? 0 : backdropColour);
        QPainter(&part).drawImage(0, 0, groundOf(band));
    });
}

/// In cells: the floor, wherever the offset of a layer puts it, and the pictures of layers.
QRectF reachOfLayers(const Floor& floor, const Definitions& setup)
{
    const Pixels cell = setup.cellSize();
    const QRectF whole(0, 0, floor.width * cell.x, floor.height * cell.y);
    QRectF reach = whole;
    for (const Layer& layer : floor.layers) {
        const QPointF offset(layer.style.offset.x, layer.style.offset.y);
        const TileSheet* sheet = setup.sheetOf(layer.style.picture);
        if (layer.kind != LayerKind::Picture) {
            reach |= whole.translated(offset);
        } else if (sheet) {
            const LayerStyle& style = layer.style;
            reach |=
                QRectF(style.repeatsAcross ? 0 : offset.x(), style.repeatsDown ? 0 : offset.y(),
                       style.repeatsAcross ? 1 : sheet->tileWidth,
                       style.repeatsDown ? 1 : sheet->tileHeight);
        }
    }
    constexpr double far = 1 << 24;
    return QTransform::fromScale(1 / cell.x, 1 / cell.y)
        .mapRect(QRectF((reach & QRectF(-far, -far, 2 * far, 2 * far)).toAlignedRect()));
}

} // namespace

struct Renderer::Parts {
    Parts(const Project& shown, WhenSlow whenSlow) : whenSlow(whenSlow), cache(shown, whenSlow)
    {
        show(shown);
    }

    void show(const Project& shown)
    {
        project = shown;
        if (shown.scenario.has(Feature::TileTriggers))
            project.scenario.floors = floorsWithTriggerTiles(shown.scenario);
    }

    /// Null for a floor that the scenario does not have.
    FloorView* viewOf(FloorId floor, std::optional<DrawOptions> options = {})
    {
        if (!project.scenario.floors.contains(floor))
            return nullptr;
        if (!floorView || floorView->id() != floor)
            floorView.emplace(cache, floor);
        floorView->follow(project.scenario, options.value_or(floorView->options()));
        return &*floorView;
    }

    RunningView& viewOf(const World& world)
    {
        if (!runningView || !runningView->shows(world)) {
            runningView.reset();
            // A campaign may have gone on to a mission with other rules or another theater.
            Project playing = project;
            playing.scenario = *world.scenario;
            playing.rules = world.rules;
            if (artDiffers(project, playing))
                otherMissionsCache.emplace(playing, whenSlow);
            else
                otherMissionsCache.reset();
            runningView.emplace(otherMissionsCache ? *otherMissionsCache : cache, world);
        }
        return *runningView;
    }

    [[nodiscard]] QRectF boundsOf(const DrawnObject& drawn) const
    {
        return seenBoundsOf(drawn, cache);
    }

    struct Stamp {
        TileGrid tiles;
        LayerId layer;
        int scale = 0;
        QImage image;
    };

    WhenSlow whenSlow;
    bool showsStandIns = false;
    Project project;
    ArtCache cache;
    std::optional<ArtCache> otherMissionsCache;
    std::optional<FloorView> floorView;
    std::optional<RunningView> runningView;
    Stamp stamp;
    QThreadPool bandPainters; ///< The window's large fills wait for the shared pool.
};

Renderer::Renderer(const Project& project, WhenSlow whenSlow)
    : m_parts(std::make_unique<Parts>(project, whenSlow))
{
}

Renderer::~Renderer() = default;

void Renderer::setProject(const Project& project)
{
    if (artDiffers(m_parts->project, project))
        m_parts = std::make_unique<Parts>(project, m_parts->whenSlow);
    else
        m_parts->show(project);
}

void Renderer::drawFloor(QPainter& painter, const Viewport& viewport, FloorId floor,
                         const DrawOptions& options)
{
    const DevicePixels device(painter, viewport);
    FloorView* view = m_parts->viewOf(floor, options);
    if (view)
        view->draw(painter, device.frame, device.pixels);
    m_parts->showsStandIns = view && view->showsStandIns();
}

void Renderer::drawWorld(QPainter& painter, const Viewport& viewport, const World& world,
                         const WorldView& view)
{
    const DevicePixels device(painter, viewport);
    if (viewport.scale >= leastAnimatedScale)
        m_parts->cache.animate(qint64{world.frame} * 1000 / world.rules->framesPerSecond);
    RunningView& running = m_parts->viewOf(world);
    running.draw(painter, device.frame, device.pixels, world, view);
    m_parts->showsStandIns = running.showsStandIns();
}

bool Renderer::showsStandIns() const
{
    return m_parts->showsStandIns;
}

CellRect Renderer::groundChangeBetween(const Floor& before, const Floor& now) const
{
    return m_parts->cache.ground.changeBetween(before, now);
}

void Renderer::drawObject(QPainter& painter, const Viewport& viewport, const PlacedObject& object)
{
    const DevicePixels device(painter, viewport);
    const DrawnObject drawn = drawnObjectOf(*m_parts->project.rules, object);
    drawSprites(painter, device.frame, {&drawn, 1}, m_parts->cache);
}

void Renderer::drawTiles(QPainter& painter, const Viewport& viewport, const TileGrid& tiles,
                         LayerId layer, Cell topLeft)
{
    if (tiles.rect().isEmpty())
        return;
    // A large stamp is drawn coarsely, so that it keeps up with the mouse.
    const double affordable = 1000 / std::sqrt(tiles.width() * tiles.height());
    const int scale = std::max(1, qRound(std::min(viewport.deviceScale(), affordable)));
    Parts::Stamp& stamp = m_parts->stamp;
    if (stamp.scale != scale || stamp.layer != layer || stamp.tiles != tiles)
        stamp = {tiles, layer, scale, stampImage(*m_parts->cache.art, tiles, layer, scale)};
    painter.drawImage(
        viewport.toView(CellRect{topLeft.x, topLeft.y, tiles.width(), tiles.height()}),
        stamp.image);
}

QRectF Renderer::boundsOf(const PlacedObject& object) const
{
    return m_parts->boundsOf(drawnObjectOf(*m_parts->project.rules, object));
}

QRectF Renderer::boundsOf(const Entity& entity) const
{
    DrawnObject drawn{entity.type, seenAt(entity, 1), {}};
    const auto* origin = std::get_if<ObjectId>(&entity.origin);
    if (const PlacedObject* placed =
            origin ? m_parts->project.scenario.objects.find(*origin) : nullptr)
        dressAs(drawn, *placed);
    return m_parts->boundsOf(drawn);
}

std::vector<ObjectId> Renderer::objectsIn(FloorId floor, const QRectF& area)
{
    const FloorView* view = m_parts->viewOf(floor);
    if (!view)
        return {};
    // A rectangle without a width touches nothing.
    const QRectF touched = area.normalized().adjusted(0, 0, 1e-6, 1e-6);
    const QRect cells = touched.toAlignedRect();
    std::vector<ObjectId> ids;
    for (const DrawnObject& drawn :
         view->objectsOver({cells.x(), cells.y(), cells.width(), cells.height()})) {
        if (m_parts->boundsOf(drawn).intersects(touched))
            ids.push_back({drawn.serial});
    }
    std::ranges::reverse(ids);
    return ids;
}

QImage Renderer::typeThumbnail(const ObjectType& type, HouseId house, QSize size)
{
    const Facing facing{type.kind == ObjectKind::Infantry ? std::uint8_t{160} : std::uint8_t{224}};
    const QSizeF cells = m_parts->cache.art->extent(type).size().expandedTo({0.6, 0.6});
    const double scale = std::min(size.width() / cells.width(), size.height() / cells.height());
    const Look look{colourOfHouse(*m_parts->project.rules, house), facing, facing};
    return fittedImage(m_parts->cache.art->sprite(type, look, scale * 1.25).image, size);
}

QImage Renderer::overlayThumbnail(const OverlayType& overlay, QSize size)
{
    const bool spreads = overlay.kind == OverlayKind::Ore || overlay.kind == OverlayKind::Gems;
    const int width = spreads || overlay.kind == OverlayKind::Wall ? 2 : 1;
    TileGrid tiles(width, width, {overlay.id});
    if (overlay.kind == OverlayKind::Wall)
        tiles.set({1, 1}, {});
    return tilesThumbnail(tiles, overlayLayer, size);
}

QImage Renderer::tilesThumbnail(const TileGrid& tiles, LayerId layer, QSize size)
{
    if (tiles.rect().isEmpty())
        return blankImage(size);
    if (const LayeredArt* art = m_parts->cache.layered; art && tiles.rect() == rectOf({})) {
        if (const QImage whole = art->wholeTile(tiles.at({})); !whole.isNull()) {
            const bool isSmall = whole.width() < size.width() && whole.height() < size.height();
            return fittedImage(isSmall ? whole.scaled(size, Qt::KeepAspectRatio) : whole, size);
        }
    }
    const int scale = std::min(size.width() / tiles.width(), size.height() / tiles.height());
    return fittedImage(stampImage(*m_parts->cache.art, tiles, layer, std::max(1, scale)), size);
}

QImage Renderer::minimap(FloorId floor)
{
    FloorView* view = m_parts->viewOf(floor);
    return view ? view->minimap() : QImage();
}

QImage Renderer::minimap(const World& world, const WorldView& view, CellRect cells)
{
    return m_parts->viewOf(world).minimap(world, view, cells);
}

QImage Renderer::image(FloorId floor, CellRect cells, int scale)
{
    if (!checkPictureSize(cells, scale))
        return {};
    FloorView* view = m_parts->viewOf(floor, DrawOptions{.hidden = false});
    QImage image(cells.width * scale, cells.height * scale, QImage::Format_RGB32);
    if (!view || image.isNull())
        return {};
    paintGround(image, *m_parts->cache.art, {m_parts->project.scenario.floors[floor], cells, scale},
                m_parts->bandPainters);
    QPainter painter(&image);
    view->drawObjects(painter, {double(scale), QPoint(cells.x, cells.y) * scale}, cells);
    return image;
}

QImage Renderer::imageAsInGame(FloorId floorId, CellRect cells, int scale, bool isTransparent)
{
    FloorView* view = m_parts->viewOf(floorId, DrawOptions{.hidden = false});
    if (!view || !m_parts->cache.layered)
        return image(floorId, cells, scale);
    Floor floor = m_parts->project.scenario.floors[floorId];
    floor.backdrop.reset();
    const Definitions& setup = m_parts->project.scenario.definitions;
    const QRectF own(cells.x, cells.y, cells.width, cells.height);
    const QRectF area = cells == floor.rect() ? reachOfLayers(floor, setup) : own;
    const QRect around = area.toAlignedRect();
    const CellRect covered{around.x(), around.y(), around.width(), around.height()};
    const double aspect = double(setup.cellHeight) / setup.cellWidth;
    if (!checkPictureSize({0, 0, covered.width, qCeil(covered.height * aspect)}, scale))
        return {};
    const PixelFrame frame{
        double(scale), {qRound(area.x() * scale), qRound(area.y() * scale * aspect)}, aspect};
    QImage image(qRound(area.width() * scale), qRound(area.height() * scale * aspect),
                 isTransparent ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    const bool hasPlainGround =
        area == own && aspect == 1 && scale >= LayeredArt::leastLayeredScale;
    if (image.isNull())
        return {};
    if (hasPlainGround)
        paintGround(image, *m_parts->cache.art, {floor, cells, scale}, m_parts->bandPainters);
    else
        image.fill(isTransparent ? 0 : backdropColour);
    QPainter painter(&image);
    drawUpperLayers(painter, frame, floor, covered, view->objectsOver(covered), m_parts->cache,
                    nullptr, hasPlainGround ? firstUpperLayer(floor) : 0);
    return image;
}

bool Renderer::keepsToCells(FloorId floorId) const
{
    const Floor& floor = m_parts->project.scenario.floors[floorId];
    const Definitions& setup = m_parts->project.scenario.definitions;
    return setup.cellWidth == setup.cellHeight
           && reachOfLayers(floor, setup) == QRectF(0, 0, floor.width, floor.height);
}

bool Renderer::animate(qint64 milliseconds)
{
    return m_parts->cache.animate(milliseconds);
}

QStringList Renderer::notes() const
{
    return m_parts->cache.art->notes();
}

} // namespace sortie
