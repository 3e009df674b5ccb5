#pragma once

#include "core/model/result.h"

#include <QByteArray>

class QIODevice;

namespace sortie {

inline constexpr qint64 maxFileBytes = 64 << 20;

/// A whole regular file of at most maxFileBytes.
Result<QByteArray> readFile(const QString& path);

/// Replaces the file in one step: after a failure or a kill, it is the old one or the new one.
Result<void> writeFile(const QString& path, const QByteArray& bytes);

/// For a file opened unbuffered. On a disk that fills up, Qt 6.4 overlooks a failed flush, and
/// tells the cause of a short write only at the next one.
[[nodiscard]] bool writeAll(QIODevice& file, QByteArrayView bytes);

/// The path of the file in `folder` with that name in any letter case, or an empty string.
QString findFile(const QString& folder, const QString& name);

/// Where a file of that name is written: over the one that findFile finds, if any.
QString pathForWriting(const QString& folder, const QString& name);

/// The path of a file that a scenario names, refused when it leads outside `folder`.
Result<QString> pathInside(const QString& folder, const QString& relativePath);

/// The bytes of such a file.
Result<QByteArray> readNeighbour(const QString& folder, const QString& relativePath);

} // namespace sortie
