#pragma once

#include <QString>

namespace sortie {

struct MergedText {
    QString text;
    bool clashes = false; ///< Both changed one line, and what was typed stands there.
};

/// Carries the change from `before` to `after` into `typed`, which was made from `before` and need
/// not compile.
MergedText mergedTriggerText(const QString& before, const QString& after, const QString& typed);

} // namespace sortie
