#pragma once

#include "core/model/element.h"

#include <vector>

namespace sortie {

class Workbench;

/// Deletes elements of the document in front as one undo step. If anything else uses them, it
/// lists those uses instead and lets the designer decide.
void deleteElements(Workbench& workbench, const std::vector<ElementRef>& elements);

} // namespace sortie
