#pragma once

#include "core/project/project.h"
#include "editor/render/cache/ground_cache.h"
#include "editor/render/cache/sprite_cache.h"
#include "editor/render/when_slow.h"

#include <QThreadPool>

namespace sortie {

/// A project's art and what has been drawn with it, which editing and playing share.
struct ArtCache {
    ArtCache(const Project& project, WhenSlow whenSlow)
        : rules(project.rules), art(artFor(project)),
          painters(whenSlow == WhenSlow::ShowStandIn && art->paintsInBackground()
                       ? std::make_unique<QThreadPool>()
                       : nullptr),
          sprites(art, painters.get()), ground(art, painters.get())
    {
    }

    SharedRules rules;
    SharedArt art;

    /// Null if nothing is painted in the background. It outlives the caches, which cancel what has
    /// not begun.
    std::unique_ptr<QThreadPool> painters;
    SpriteCache sprites;
    GroundCache ground;
};

} // namespace sortie
