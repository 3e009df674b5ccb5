#pragma once

#include "core/model/result.h"

#include <QByteArrayView>
#include <QHash>

#include <cstdint>

namespace sortie {

/// Where a file lies, from the start of its archive.
struct MixEntry {
    qint64 offset = 0;
    qint64 size = 0;
};

/// By nameHash, since an archive stores no names.
using MixIndex = QHash<std::uint32_t, MixEntry>;

/// No archive's index reaches further than this.
inline constexpr qint64 longestMixHead = 84 + 8 + 12 * 0xFFFF + 8;

/// The index of a MIX archive, plain or encrypted, from its first longestMixHead bytes. Every entry
/// lies within the archive.
Result<MixIndex> readMixIndex(QByteArrayView head, qint64 archiveSize);

} // namespace sortie
