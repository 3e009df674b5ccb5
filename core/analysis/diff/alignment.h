#pragma once

#include "core/rules/vocabulary/sentences.h"

#include <map>

namespace sortie {

/// The earlier of two scenarios, in the terms of the later.
struct Alignment {
    /// What both hold has the later one's id and name. The rest has ids that the later one lacks.
    Scenario earlier;
    std::map<ElementRef, Text> formerNames; ///< Of what was renamed.
};

Alignment align(const Sentences& before, const Sentences& after);

} // namespace sortie
