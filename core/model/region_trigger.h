#pragma once

#include "core/model/clause.h"

#include <array>

namespace sortie {

/// The moments of a region trigger's life on which actions hang.
enum class Stage : std::uint8_t {
    Init,    ///< It is added to the manager.
    Enter,   ///< It fires.
    Leave,   ///< The subject leaves again.
    CleanUp, ///< The actions of Enter have run to their end.
};

inline constexpr std::array allStages{Stage::Init, Stage::Enter, Stage::Leave, Stage::CleanUp};

struct RegionTrigger {
    /// Its form, area and subject: it fires when this starts to hold for a subject.
    Clause when{RegionCondition{}};
    Clauses conditions; ///< All must hold as well.
    bool repeats = false;
    bool dormant = false; ///< Not in the manager until an action adds it.
    std::array<Clauses, allStages.size()> stages;

    Clauses& actions(Stage stage) { return stages[static_cast<size_t>(stage)]; }

    [[nodiscard]] const Clauses& actions(Stage stage) const
    {
        return stages[static_cast<size_t>(stage)];
    }

    bool operator==(const RegionTrigger&) const = default;
};

} // namespace sortie
