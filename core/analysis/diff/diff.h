#pragma once

#include "core/rules/vocabulary/sentences.h"

#include <vector>

namespace sortie {

/// One thing that differs between two scenarios, in the designer's words and on one line.
struct Difference {
    enum class Kind : std::uint8_t { Added, Removed, Changed };

    Kind kind = Kind::Changed;
    QString subject;      ///< "trigger rnf1"
    QString detail;       ///< "elapsed 1:00 → 1:30"
    ElementRef element{}; ///< In the later scenario; none for what that lacks.
    FloorId floor{};
    std::vector<Cell> cells{}; ///< Where it shows on the map.

    /// Equal for like changes to different things. It has %1 for how many those are.
    QString likeness{};

    /// Takes this one difference out of the later scenario. Empty where only a file can.
    std::function<void(Scenario&, const Rules&)> revert{};

    [[nodiscard]] QString text() const { return Tr::tr("%1: %2").arg(subject, detail); }
};

/// The formats that the two came from do not matter, nor do their ids: things are recognised by
/// their names, their content and their neighbours. A renaming is one difference.
std::vector<Difference> differencesBetween(const Sentences& before, const Sentences& after);

/// Like changes under one heading, such as "73 objects went to Ukraine", or else a single one.
struct DifferenceGroup {
    QString heading; ///< Empty for a single one.
    std::vector<size_t> members;
};

/// Of the differences whose text holds every word of `filter`.
std::vector<DifferenceGroup> groupsOf(const std::vector<Difference>& differences,
                                      const QString& filter = {});

} // namespace sortie
