#pragma once

#include "core/games/starcraft/files/chk_file.h"
#include "core/model/placed_object.h"

namespace sortie {

/// The records of the units that the game places: start locations count in the last copy only.
std::vector<QByteArrayView> unitRecordsOf(const ChkFile& file);

PlacedObject readUnit(QByteArrayView record);
QByteArray recordOfUnit(const PlacedObject& unit);

PropertySlot readPropertySlot(QByteArrayView record);
QByteArray patchedPropertySlot(QByteArrayView record, const PropertySlot& slot);

} // namespace sortie
