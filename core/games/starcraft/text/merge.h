#pragma once

#include <QString>

#include <optional>

namespace sortie {

/// Carries the change from `before` to `after` into `typed`, which was made from `before` and need
/// not compile. None if both change the same trigger.
std::optional<QString> mergedTriggerText(const QString& before, const QString& after,
                                         const QString& typed);

} // namespace sortie
