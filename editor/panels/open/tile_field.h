#pragma once

#include "editor/panels/forms/form.h"

// A tile's picture, its title and the field that chooses one.

namespace sortie {

/// Null for an empty tile.
QPixmap tilePixmap(const Document& document, Tile tile, int side);

/// Translated for one of Sortie's own tiles; the key of any other.
QString tileSetTitle(const Rules& rules, const TileSet& set);

/// A searchable list of Sortie's tiles and the designer's.
QWidget* addTileField(Form& form, const QString& label, const Binding<Tile>& binding);

} // namespace sortie
