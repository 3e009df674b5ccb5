#pragma once

#include "core/model/result.h"

#include <QHash>
#include <QRgb>
#include <QVector3D>

#include <vector>

namespace sortie {

enum class Solid : std::uint8_t {
    Box,
    Slab,
    Drum,
    Dome,
    Ball,
    Roof,
    Gable,
    Vault,
    Hull,
    Wing,
    Crag,
    Bush,
    Rod
};

/// The surface of a part.
struct Paint {
    QRgb colour = 0;
    float houseShade = 0; ///< Above 0, the house's colour at this brightness takes its place.
    bool holdsSnow = false;
};

/// One solid of a model, in cells: x runs east, y south and z up. A model faces north.
struct Part {
    enum class Joint : std::uint8_t { Fixed, Turret, Rotor, Stride };

    Solid solid = Solid::Box;
    Paint paint;
    QVector3D base;  ///< The middle of its underside, or one end of a rod.
    QVector3D size;  ///< For a rod, its other end.
    float taper = 1; ///< The top's share of the width, or a rod's thickness.
    float turn = 0;  ///< In degrees, clockwise.
    Joint joint = Joint::Fixed;
    QVector3D pivot{}; ///< What a turret turns about.
};

using Model = std::vector<Part>;
using Models = QHash<QString, Model>;

/// Reads files of resources/art, whose README describes them. Later ones may use earlier ones.
Result<Models> readModels(const QStringList& paths);

/// The models of the built-in art, by a type's key or a name in lower case.
const Result<Models>& builtInModels();

} // namespace sortie
