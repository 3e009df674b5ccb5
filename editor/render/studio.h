#pragma once

#include "core/project/project.h"
#include "editor/render/cache/ground_cache.h"
#include "editor/render/cache/sprite_cache.h"

namespace sortie {

/// A project's art and what has been drawn with it, which editing and playing share.
struct Studio {
    Studio(const Project& project, Pace pace)
        : rules(project.rules), art(artFor(project)), sprites(art, pace), ground(art, pace)
    {
    }

    SharedRules rules;
    SharedArt art;
    SpriteCache sprites;
    GroundCache ground;
};

} // namespace sortie
