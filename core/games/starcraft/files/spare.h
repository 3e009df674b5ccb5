#pragma once

#include "core/model/annotations.h"

namespace sortie {

/// Where `record` differs from `plain`, which is what its meaning alone would be written as.
SpareBytes spareOf(QByteArrayView record, QByteArrayView plain);

/// `plain` with those bytes put back, as far as it reaches.
QByteArray withSpare(QByteArray plain, const SpareBytes& spare);

} // namespace sortie
