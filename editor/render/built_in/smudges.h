#pragma once

#include "editor/render/art.h"

namespace sortie {

/// A crater, a scorch mark or a building's apron.
Sprite smudgeSprite(const ObjectType& type, int depth, double scale);

} // namespace sortie
