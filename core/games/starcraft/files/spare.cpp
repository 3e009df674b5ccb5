#include "core/games/starcraft/files/spare.h"

#include <algorithm>

namespace sortie {

SpareBytes spareOf(QByteArrayView record, QByteArrayView plain)
{
    SpareBytes spare;
    if (record == plain)
        return spare;
    const qsizetype size = std::min(record.size(), plain.size());
    for (qsizetype at = 0; at < size; ++at) {
        const qsizetype start = at;
        while (at < size && record[at] != plain[at])
            ++at;
        if (at > start)
            spare.insert(static_cast<int>(start), record.sliced(start, at - start).toByteArray());
    }
    return spare;
}

QByteArray withSpare(QByteArray plain, const SpareBytes& spare)
{
    for (const auto& [offset, bytes] : spare.asKeyValueRange()) {
        if (offset >= 0 && offset < plain.size())
            std::copy_n(bytes.begin(), std::min(bytes.size(), plain.size() - offset),
                        plain.begin() + offset);
    }
    return plain;
}

} // namespace sortie
