#pragma once

#include "core/model/diagnostic.h"
#include "core/rules/rules.h"

namespace sortie {

/// A skirmish map in OpenRA's terms.
struct OpenRaMap {
    QByteArray yaml;  ///< map.yaml
    QByteArray cells; ///< map.bin
    Diagnostics notes;
};

/// Refuses what would play differently there, and names it. `path` lends an untitled map its name.
Result<OpenRaMap> openRaMapOf(const Scenario& scenario, const Rules& rules, const QString& path);

} // namespace sortie
