#pragma once

#include <QByteArrayView>

#include <cstdint>

namespace sortie {

/// What Red Alert compares in place of a name: of a file in an archive, a section or a key.
/// Letter case does not matter.
std::uint32_t nameHash(QByteArrayView name);

} // namespace sortie
