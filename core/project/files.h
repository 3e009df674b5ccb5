#pragma once

#include "core/model/result.h"

#include <QByteArray>
#include <QStringList>

class QIODevice;

namespace sortie {

inline constexpr qint64 maxFileBytes = 64 << 20;

Error fileIsTooLarge();

/// A whole regular file of at most maxFileBytes.
Result<QByteArray> readFile(const QString& path);

/// A FileJob of one file, which the user named. `inputs` are the files that it was made from.
Result<void> writeFile(const QString& path, const QByteArray& bytes,
                       const QStringList& inputs = {});

/// Whether both exist and are one file, under whatever links and spellings.
bool isSameFile(const QString& path, const QString& other);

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
