#pragma once

#include "core/project/project.h"

namespace sortie {

/// A YAML scenario, with the pictures of its tile sheets from the folder of `path`.
Result<Source> decodeNative(const QByteArray& bytes, const QString& path);

/// The same the other way. A picture that the folder lacks becomes a companion.
Result<Written> encodeNative(const Project& project, const QString& path);

} // namespace sortie
