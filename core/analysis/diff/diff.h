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

    [[nodiscard]] QString text() const { return Tr::tr("%1: %2").arg(subject, detail); }
};

/// The formats that the two came from do not matter, nor do their ids: things are recognised by
/// their names, their content and their neighbours. A renaming is one difference.
std::vector<Difference> differencesBetween(const Sentences& before, const Sentences& after);

} // namespace sortie
