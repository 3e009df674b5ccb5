#pragma once

// The lines of a file that Sortie has no field for. They are among Scenario::kept.

#include "core/model/scenario.h"

namespace sortie::red_alert {

/// Not so for lists, packed blocks and what was set aside as damaged or repeated.
bool holdsOtherKeys(const QByteArray& section);

/// An empty value removes the line. Refuses what a file cannot hold, and a key that has a field.
Result<void> setOtherKey(Scenario& scenario, const QString& section, const QString& key,
                         const QString& value);

} // namespace sortie::red_alert
