#pragma once

#include "core/formats/starcraft/chk_file.h"
#include "core/model/placed_object.h"

namespace sortie {

/// The records of the units that the game places: start locations count in the last copy only.
std::vector<QByteArrayView> unitRecordsOf(const ChkFile& file);

PlacedObject readUnit(QByteArrayView record);
std::uint32_t serialOfUnit(QByteArrayView record);

/// `record` with what differs from `unit` changed. For a new unit it is empty, and gets `serial`.
QByteArray patchedUnit(QByteArrayView record, const PlacedObject& unit, std::uint32_t serial);

PropertySlot readPropertySlot(QByteArrayView record);
QByteArray patchedPropertySlot(QByteArrayView record, const PropertySlot& slot);

} // namespace sortie
