#pragma once

#include "core/analysis/solver/attempt.h"

namespace sortie::solver {

/// Looks for a win of a Red Alert mission. It works towards the triggers that lead to the win, and
/// after a loss starts again in another order, without the deed that caused it.
std::optional<Attempt> searchAssault(const Session& start, int mostAttempts,
                                     const Deadline& deadline);

} // namespace sortie::solver
