#pragma once

#include "core/project/project.h"
#include "editor/render/viewport.h"
#include "editor/render/when_slow.h"

#include <QImage>

#include <memory>

class QPainter;

namespace sortie {

struct Entity;
struct World;
struct WorldView;

/// Below this many pixels a cell, animated tiles stand still: too many would be drawn anew.
inline constexpr double leastAnimatedScale = 8;

/// What to draw besides a floor's visible layers.
struct DrawOptions {
    bool overlay = true; ///< Ore, walls and crates.
    bool scenery = true; ///< Trees and craters.
    bool forces = true;  ///< Units and buildings.
    bool hidden = true;  ///< Objects that the game does not show, faintly.

    bool operator==(const DrawOptions&) const = default;
};

/// Draws one project, and remembers what it drew. It draws no text and leaves what lies outside the
/// floor untouched. Painters must be untransformed, apart from their device pixel ratio.
class Renderer {
public:
    explicit Renderer(const Project& project, WhenSlow whenSlow = WhenSlow::Wait);
    Q_DISABLE_COPY_MOVE(Renderer)
    ~Renderer();

    /// Call after any change. It finds what differs, at little cost, and forgets only that.
    void setProject(const Project& project);

    /// Skips whatever lies outside the painter's clip.
    void drawFloor(QPainter& painter, const Viewport& viewport, FloorId floor,
                   const DrawOptions& options = {});
    void drawWorld(QPainter& painter, const Viewport& viewport, const World& world,
                   const WorldView& view);

    /// Whether the last of those two calls showed a stand-in for some ground or sprite.
    [[nodiscard]] bool showsStandIns() const;

    /// The cells whose ground may look different in the two.
    [[nodiscard]] CellRect groundChangeBetween(const Floor& before, const Floor& now) const;

    // Previews of what is not in the scenario yet. They follow the painter's opacity.
    void drawObject(QPainter& painter, const Viewport& viewport, const PlacedObject& object);
    void drawTiles(QPainter& painter, const Viewport& viewport, const TileGrid& tiles,
                   LayerId layer, Cell topLeft);

    /// Where an object is seen, in cells.
    [[nodiscard]] QRectF boundsOf(const PlacedObject& object) const;
    [[nodiscard]] QRectF boundsOf(const Entity& entity) const;

    /// The objects whose bounds touch an area in cells, the frontmost first.
    [[nodiscard]] std::vector<ObjectId> objectsIn(FloorId floor, const QRectF& area);

    // Pictures that fit `size` device pixels, on a transparent ground.
    [[nodiscard]] QImage typeThumbnail(const ObjectType& type, HouseId house, QSize size);
    [[nodiscard]] QImage overlayThumbnail(const OverlayType& overlay, QSize size);
    [[nodiscard]] QImage tilesThumbnail(const TileGrid& tiles, LayerId layer, QSize size);

    /// One pixel a cell, with objects as dots: a whole floor, or cells within a running one.
    [[nodiscard]] QImage minimap(FloorId floor);
    [[nodiscard]] QImage minimap(const World& world, const WorldView& view, CellRect cells);

    /// Some cells of a floor as an opaque picture; null past checkPictureSize or without the
    /// memory.
    [[nodiscard]] QImage image(FloorId floor, CellRect cells, int scale);

    /// The same as the designer's game shows it, where the art has layers: cells have their real
    /// shape, and a whole floor grows by the layers that reach out of it.
    [[nodiscard]] QImage imageAsInGame(FloorId floor, CellRect cells, int scale,
                                       bool isTransparent);

    /// Whether that picture is made of the floor's cells, as squares, and nothing more.
    [[nodiscard]] bool keepsToCells(FloorId floor) const;

    /// Sets the time of animated tiles while editing. Answers whether to draw again.
    bool animate(qint64 milliseconds);

    /// What the game folder or the designer's sheets lacked so far.
    [[nodiscard]] QStringList notes() const;

private:
    struct Parts;

    std::unique_ptr<Parts> m_parts;
};

} // namespace sortie
