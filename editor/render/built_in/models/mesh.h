#pragma once

#include "editor/render/built_in/models/model.h"
#include "editor/render/built_in/tint.h"

#include <array>

namespace sortie {

/// How a model is turned and coloured. Angles are in degrees, clockwise.
struct Pose {
    float facing = 0;
    float turret = 0;
    int phase = 0; ///< 0 at rest, or a step from 1 to 4.
    int seed = 0;  ///< Shapes its crags and bushes.
    QRgb house = 0;
    bool snowy = false;
};

/// A triangle of one colour.
struct Facet {
    std::array<QVector3D, 3> corners;
    QVector3D normal; ///< On the side that is seen.
    Tint tint;
};

using Mesh = std::vector<Facet>;

/// On the screen, a point rises by this share of its height.
inline constexpr float heightOnScreen = 0.72F;

void addToMesh(Mesh& mesh, const Model& model, const Pose& pose);

} // namespace sortie
