#pragma once

#include "core/analysis/solver/attempt.h"

namespace sortie::solver {

/// Does again, in another attempt, what one attempt did.
using Redo = void (*)(Attempt& attempt, const DoneMove& done);

/// Leaves out every run of moves that the win can do without, as far as a fixed amount of play
/// allows. The win never comes later.
Attempt shortened(Attempt won, const Session& start, Redo redo, const Deadline& deadline);

} // namespace sortie::solver
