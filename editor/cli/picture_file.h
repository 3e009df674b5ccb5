#pragma once

#include "core/model/result.h"

class QImage;

namespace sortie::cli {

/// The format that a file name stands for, as QImageWriter calls it.
Result<QByteArray> pictureFormatOf(const QString& path);

/// After a failure the file is as it was.
Result<void> writePicture(const QImage& picture, const QString& path, const QByteArray& format);

} // namespace sortie::cli
