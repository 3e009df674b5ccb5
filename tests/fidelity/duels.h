#pragma once

#include "core/model/result.h"

#include <QStringList>

namespace sortie::fidelity {

/// Lets two computers play each recorded map under seeds 1 to `seeds`. Answers the lines of a table
/// that sets the outcomes beside the game's.
Result<QStringList> compareDuels(const QString& folder, int seeds);

} // namespace sortie::fidelity
