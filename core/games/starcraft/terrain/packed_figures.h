#pragma once

#include <QJsonObject>

namespace sortie::terrain {

/// A file of resources/starcraft, which tests/derive_starcraft.py writes.
QJsonObject packedFigures(const QString& name);

} // namespace sortie::terrain
