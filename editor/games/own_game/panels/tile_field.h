#pragma once

#include "editor/forms/form.h"

// A tile's picture, its title and the field that chooses one.

namespace sortie {

class ToolSettings;

/// Null for an empty tile.
QPixmap tilePixmap(const Document& document, Tile tile, int side);

/// A searchable list of Sortie's tiles and the designer's, after the one chosen in the palette.
QWidget* addTileField(Form& form, const ToolSettings& toolSettings, const QString& label,
                      const Binding<Tile>& binding);

} // namespace sortie
