#pragma once

#include "core/project/project.h"

namespace sortie {

// A project's path, scenario and source exactly as they are in memory, ids included. Unlike a
// file format it holds any state, but only a Sortie with the same model can read it.

/// Unpacked. The largest scenario and its source take less.
inline constexpr qint64 maxImageBytes = 1 << 30;

QByteArray imageOf(const Project& project);

/// Without its game files and rules. None if the image is damaged or of another model.
std::optional<Project> projectOfImage(const QByteArray& image);

} // namespace sortie
