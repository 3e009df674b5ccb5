#pragma once

#include "core/model/scenario.h"

#include <functional>

namespace sortie {

/// Changes a house's settings. The scenario mentions the house only once they differ.
void editHouse(Scenario& scenario, HouseId id, const std::function<void(HouseSettings&)>& change);

/// One way only: whether `house` holds its fire against `other`.
void setAlly(Scenario& scenario, HouseId house, HouseId other, bool allied);

enum class MapKind : std::uint8_t { Mission, Skirmish, Coop };

MapKind mapKindOf(const Scenario& scenario);
QString mapKindTitle(MapKind kind);
void setMapKind(Scenario& scenario, MapKind kind);

/// An empty value takes the override away.
Result<void> overrideFigure(Scenario& scenario, const QByteArray& section, const QByteArray& key,
                            const QString& value);

} // namespace sortie
