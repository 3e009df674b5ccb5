#pragma once

#include "core/rules/rules.h"

#include <QImage>
#include <QRectF>

#include <memory>

namespace sortie {

struct Project;

/// Everything that makes two objects of one type look different.
struct Look {
    QRgb colour = qRgb(190, 190, 190); ///< Its house's.
    Facing facing{};
    Facing turret{};
    bool damaged = false;
    bool flying = false;
    std::uint8_t phase = 0; ///< The step of a walk or a rotor, or the depth of a crater.

    bool operator==(const Look&) const = default;
};

/// The picture of one object at one scale.
struct Sprite {
    QImage image;  ///< Premultiplied ARGB.
    QPoint offset; ///< From the object's position to the image's top-left corner.
};

/// Some cells of a floor, to be painted at a whole number of pixels each.
struct GroundPatch {
    const Floor& floor;
    CellRect cells;
    int scale = 1;
    bool cutOut = false; ///< Leave cells without any tile transparent, as for a stamp.

    [[nodiscard]] QSize pixels() const { return {cells.width * scale, cells.height * scale}; }
};

/// One way to picture one theater. The renderer caches what it answers.
class Art {
public:
    /// How far from a changed tile the ground may look different, in cells.
    static constexpr int groundReach = 4;

    /// How far from its position an object's sprite may reach, in cells.
    static constexpr int spriteReach = 8;

    Art() = default;
    Q_DISABLE_COPY_MOVE(Art)
    virtual ~Art() = default;

    /// The pixels a cell past which the ground has no more detail.
    [[nodiscard]] virtual int finestScale() const = 0;

    /// Like groundReach, for art whose ground is costly and needs less.
    [[nodiscard]] virtual int changeReach() const { return groundReach; }

    /// Whether ground and sprites take long enough to be painted by other threads, several at once.
    [[nodiscard]] virtual bool paintsInBackground() const { return false; }

    /// The floor's visible layers, as premultiplied ARGB of `patch.pixels()`.
    [[nodiscard]] virtual QImage ground(const GroundPatch& patch) const = 0;

    /// An object with its shadow, at `scale` pixels a cell.
    [[nodiscard]] virtual Sprite sprite(const ObjectType& type, const Look& look,
                                        double scale) const = 0;

    /// What a click on the object hits, in cells from its position.
    [[nodiscard]] virtual QRectF extent(const ObjectType& type) const;

    /// What this art was asked for and lacked, in words for the designer.
    [[nodiscard]] virtual QStringList notes() const { return {}; }
};

using SharedArt = std::shared_ptr<const Art>;

/// How one game is pictured, and with it every ruleset that extends that game's.
struct GameArt {
    QString ruleset; ///< The name of a built-in one.
    SharedArt (*make)(const Project& project) = nullptr;
};

/// A program adds the art of each of its games once, beside addGame.
void addArt(GameArt art);

/// That of the nearest game that has any, or else the built-in art.
SharedArt artFor(const Project& project);

/// Whether artFor would answer differently for the two.
bool artDiffers(const Project& a, const Project& b);

/// The art that is built into Sortie, which can picture any rules from their lands, kinds and
/// traits.
SharedArt builtInArt(SharedRules rules, int theater);

/// Transparent, in the format that art answers.
QImage blankImage(QSize size);

} // namespace sortie
