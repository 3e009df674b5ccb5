#pragma once

#include "core/project/project.h"

namespace sortie {

// Which reader or writer serves each format. `path` names the file and locates its neighbours.

Result<Source> decodeFile(FileFormat format, const QByteArray& bytes, const QString& path);
Result<Written> encodeFile(FileFormat format, const Project& project, const QString& path);
Result<Written> encodeForGame(FileFormat format, const Project& project, const QString& path);

} // namespace sortie
