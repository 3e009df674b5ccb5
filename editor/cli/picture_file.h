#pragma once

#include "core/model/result.h"

#include <QStringList>

class QImage;

namespace sortie::cli {

/// The format that a file name stands for, as QImageWriter calls it.
Result<QByteArray> pictureFormatOf(const QString& path);

/// After a failure the file is as it was. `inputs` are the files that it was drawn from.
Result<void> writePicture(const QImage& picture, const QString& path, const QByteArray& format,
                          const QStringList& inputs);

} // namespace sortie::cli
