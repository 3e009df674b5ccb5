#pragma once

#include "core/rules/vocabulary/vocabulary.h"

namespace sortie {

/// The actions 40 to 67 of CnCNet's solo build. Their three fields are plain parameters.
std::vector<Entry> extendedActionEntries();

bool isExtendedAction(const Word& word);

} // namespace sortie
