#pragma once

#include "core/model/element.h"

// Lowering turns one trigger of the designer's into several. The part that stands for the whole
// keeps its id, and the id of each other part tells whose it is.

namespace sortie {

inline constexpr int partMark = 1 << 30;
inline constexpr int partsPerTrigger = 1 << 10;

// Only an objective has these two, and it always has the first.
inline constexpr int appearancePart = 1;
inline constexpr int failurePart = 2;

constexpr TriggerId partOf(TriggerId whole, int index)
{
    return {partMark + whole.value * partsPerTrigger + index};
}

constexpr bool isPart(TriggerId id)
{
    return id.value >= partMark;
}

constexpr TriggerId wholeOf(TriggerId id)
{
    return isPart(id) ? TriggerId{(id.value - partMark) / partsPerTrigger} : id;
}

inline ElementRef wholeOf(const ElementRef& element)
{
    const auto* id = std::get_if<TriggerId>(&element);
    return id ? wholeOf(*id) : element;
}

} // namespace sortie
