#pragma once

#include "core/model/clause.h"

namespace sortie {

struct RegionTrigger {
    bool operator==(const RegionTrigger&) const = default;
};

/// The serialisable data from which a tile trigger is made.
struct TileTriggerData {
    bool operator==(const TileTriggerData&) const = default;
};

struct Dialogue {
    DialogueId id;
    Text name;

    bool operator==(const Dialogue&) const = default;
};

/// What only a designer's own game has.
struct OpenSetup {
    bool operator==(const OpenSetup&) const = default;
};

} // namespace sortie
