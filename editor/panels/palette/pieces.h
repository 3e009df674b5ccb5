#pragma once

#include "core/edit/tiles.h"

namespace sortie {

class Document;

enum class PaletteTab : std::uint8_t { Terrain, Overlay, Objects };

/// One thing to paint or to place.
struct Piece {
    PaletteTab tab;
    QString key;
    QString title;
    QString category;
    std::variant<TileStamp, TypeName> thing;
    QString shape{}; ///< For the tooltip and the search, as the thumbnail shows it.
};

/// All that a document's game and theater offer, with terrain that its rules do not list.
std::vector<Piece> piecesFor(const Document& document, const std::vector<Piece>& moreTerrain);

} // namespace sortie
