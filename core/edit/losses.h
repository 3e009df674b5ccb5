#pragma once

#include "core/rules/vocabulary/sentences.h"

#include <QStringList>

// What an edit would take away besides the thing that it is aimed at, a line for each.

namespace sortie {

/// Of cropping a floor to `area`. With an empty one, of removing the floor.
QStringList lossesOutside(const Sentences& words, FloorId floor, CellRect area);

QStringList lossesWithLayer(const Sentences& words, FloorId floor, LayerId layer);
QStringList lossesWithSheet(const Sentences& words, size_t position);
QStringList lossesWithOwnType(const Sentences& words, size_t position);

} // namespace sortie
