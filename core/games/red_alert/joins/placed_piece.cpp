#include "core/games/red_alert/joins/placed_piece.h"

namespace sortie {

std::optional<PlacedPiece> pieceAt(const Rules& rules, const TileGrid& tiles, Cell cell)
{
    const Tile tile = tiles.at(cell);
    const TileSet* set = rules.findTileSet(tile.set);
    if (!set || set->lands.empty())
        return {};
    const int index = tile.index % static_cast<int>(set->lands.size());
    return PlacedPiece{set, cell.moved(-(index % set->width), -(index / set->width))};
}

bool isIntact(const PlacedPiece& piece, const TileGrid& tiles)
{
    bool intact = true;
    piece.forEachCell([&](Cell cell) {
        intact = intact && (tiles.at(cell) == piece.tileAt(cell) || !tiles.rect().contains(cell));
    });
    return intact && !piece.box().intersected(tiles.rect()).isEmpty();
}

bool piecesOverlap(const PlacedPiece& a, const PlacedPiece& b)
{
    bool overlap = false;
    a.box().intersected(b.box()).forEachCell(
        [&](Cell cell) { overlap = overlap || (a.landAt(cell) && b.landAt(cell)); });
    return overlap;
}

std::vector<Contact> contactsOf(const PlacedPiece& a, const PlacedPiece& b)
{
    std::vector<Contact> contacts;
    a.box().intersected(b.box().grown(1)).forEachCell([&](Cell here) {
        for (const Cell there : cellsBeside(here)) {
            if (a.landAt(here) && b.landAt(there))
                contacts.push_back({here, there});
        }
    });
    return contacts;
}

bool edgesMatch(const PlacedPiece& a, const PlacedPiece& b)
{
    return std::ranges::all_of(contactsOf(a, b), [&](const Contact& contact) {
        return a.landAt(contact.here) == b.landAt(contact.there);
    });
}

} // namespace sortie
