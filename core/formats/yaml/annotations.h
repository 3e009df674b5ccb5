#pragma once

#include "core/formats/yaml/mapping.h"

namespace sortie::yaml {

void mapComments(Value value, Comments& comments);

/// `12=44332211 28=00`: each run by its offset, with its bytes in hexadecimal.
void mapSpare(Value value, SpareBytes& spare);

} // namespace sortie::yaml
