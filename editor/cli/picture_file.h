#pragma once

#include "core/model/result.h"

#include <QImage>

#include <functional>

namespace sortie::cli {

enum class PictureFormat : std::uint8_t { Png, Bmp, Ppm };

/// A picture that is painted a band at a time, so that it need not be held whole.
struct BandedPicture {
    QSize size;
    int bands = 1;
    /// Counts from the top. Null without the memory.
    std::function<QImage(int band)> paint;
};

/// By the suffix of the path.
Result<PictureFormat> pictureFormatOf(const QString& path);

/// A PNG has one band. `inputs` are the files that the picture is made from.
Result<void> writePicture(const BandedPicture& picture, const QString& path, PictureFormat format,
                          const QStringList& inputs);

} // namespace sortie::cli
