#include "editor/render/picture_limit.h"

#include "core/model/tr.h"

#include <algorithm>

namespace sortie {

Result<void> checkPictureSize(CellRect cells, int scale)
{
    constexpr qint64 longestSide = 32767;       // QPainter reaches no further.
    constexpr qint64 largestSquareSide = 16384; // 1 GiB.
    const auto fits = [&](qint64 pixels) {
        return std::max(cells.width, cells.height) * pixels <= longestSide
               && cells.width * pixels * cells.height * pixels
                      <= largestSquareSide * largestSquareSide;
    };
    int largest = scale;
    while (largest > 1 && !fits(largest))
        --largest;
    if (largest == scale)
        return {};
    return Error{Tr::tr("A picture of %1 × %2 pixels is too large. The limit is as many pixels as "
                        "%3 × %3, and %4 on a side. The largest scale that fits is %5.")
                     .arg(qint64{cells.width} * scale)
                     .arg(qint64{cells.height} * scale)
                     .arg(largestSquareSide)
                     .arg(longestSide)
                     .arg(largest)};
}

} // namespace sortie
