#pragma once

#include "core/model/geometry.h"
#include "core/model/result.h"

namespace sortie {

/// Refuses a picture that is too large to make, and names the largest scale that fits.
Result<void> checkPictureSize(CellRect cells, int scale);

} // namespace sortie
