#pragma once

#include "core/project/project.h"
#include "editor/render/cache/ground_cache.h"
#include "editor/render/cache/sprite_cache.h"
#include "editor/render/layered_art.h"
#include "editor/render/when_slow.h"

#include <QThreadPool>

namespace sortie {

/// A project's art and what has been drawn with it, which editing and playing share.
struct ArtCache {
    ArtCache(const Project& project, WhenSlow whenSlow)
        : rules(project.rules), art(artFor(project)),
          layered(dynamic_cast<const LayeredArt*>(art.get())),
          painters(whenSlow == WhenSlow::ShowStandIn && art->paintsInBackground()
                       ? std::make_unique<QThreadPool>()
                       : nullptr),
          sprites(art, painters.get()), ground(art, painters.get())
    {
    }

    /// Answers whether anything must be drawn again.
    bool animate(qint64 milliseconds)
    {
        if (!layered || !layered->animate(milliseconds))
            return false;
        ground.clear();
        ++era;
        return true;
    }

    SharedRules rules;
    SharedArt art;
    const LayeredArt* layered; ///< The same, or null.
    int era = 0;               ///< What was drawn in an earlier one is stale.

    /// Null if nothing is painted in the background. It outlives the caches, which cancel what has
    /// not begun.
    std::unique_ptr<QThreadPool> painters;
    SpriteCache sprites;
    GroundCache ground;
};

} // namespace sortie
