#include "core/games/red_alert/ini/name_hash.h"

#include <bit>

namespace sortie {

std::uint32_t nameHash(QByteArrayView name)
{
    std::uint32_t hash = 0;
    for (qsizetype at = 0; at < name.size(); ++at) {
        const auto byte = static_cast<std::uint8_t>(name[at]);
        const std::uint32_t upper = byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte;
        if (at % 4 == 0)
            hash = std::rotl(hash, 1);
        hash += upper << (at % 4 * 8);
    }
    return hash;
}

} // namespace sortie
