#pragma once

#include <QIcon>

namespace sortie {

/// resources/icons/NAME.svg, drawn in the present palette's colours at any size. An icon is a line
/// drawing on a 24 by 24 grid; only its shape counts.
QIcon icon(const QString& name);

/// The same in a fixed colour.
QIcon icon(const QString& name, const QColor& colour);

} // namespace sortie
