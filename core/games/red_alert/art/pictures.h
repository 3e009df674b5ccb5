#pragma once

#include "core/model/properties.h"
#include "core/model/result.h"

#include <QByteArray>

#include <array>
#include <vector>

namespace sortie {

using WestwoodPalette = std::array<Colour, 256>;

/// Pictures of one size, each a palette index for every pixel, row by row.
struct WestwoodFrames {
    int width = 0;
    int height = 0;
    std::vector<QByteArray> frames; ///< A hole in a template is empty.
};

/// The most that one file may unpack to.
inline constexpr qint64 maxArtPixels = 64 << 20;

/// A .PAL file.
Result<WestwoodPalette> readWestwoodPalette(QByteArrayView bytes);

/// A terrain template, with a frame for each icon.
Result<WestwoodFrames> readWestwoodTemplate(QByteArrayView bytes);

/// A .CPS picture, as one frame.
Result<WestwoodFrames> readWestwoodScreen(QByteArrayView bytes);

/// A sprite: a .SHP file, or a tree, ore or a smudge of a theater.
Result<WestwoodFrames> readWestwoodSprite(QByteArrayView bytes);

} // namespace sortie
