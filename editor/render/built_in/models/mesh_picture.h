#pragma once

#include "editor/render/art.h"
#include "editor/render/built_in/models/mesh.h"

namespace sortie {

/// How a mesh is shaded and casts its shadow.
struct Lighting {
    float altitude = 0; ///< In cells above its shadow.
    bool scorched = false;
    bool outlined = true; ///< Dark edges, which keep a small figure legible.
};

/// A mesh in the sun with its shadow. `origin` is where the mesh's own lies from the sprite's, in
/// cells.
Sprite pictureOf(const Mesh& mesh, double scale, QPointF origin = {},
                 const Lighting& lighting = {});

} // namespace sortie
