#pragma once

#include <QImage>

#include <algorithm>

namespace sortie::test {

/// The largest difference in any channel of any pixel, of two pictures of one size and format.
inline int differenceOf(const QImage& a, const QImage& b)
{
    int most = 0;
    for (qsizetype byte = 0; byte < a.sizeInBytes(); ++byte)
        most = std::max(most, std::abs(a.constBits()[byte] - b.constBits()[byte]));
    return most;
}

} // namespace sortie::test
