#pragma once

#include "core/formats/source.h"

namespace sortie {

inline constexpr FormatId archiveFormat = formatId("SCX");
inline constexpr FormatId chkFormat = formatId("CHK");
inline constexpr FormatId triggerTextFormat = formatId("TRG");

} // namespace sortie
