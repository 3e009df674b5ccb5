#pragma once

// Writing changes the elements of a map that was read. Each part of the scenario is spelled twice,
// as it was read and as it is now, and only the difference goes into the element.

#include "core/games/own_game/tmx/tiled_map.h"

namespace sortie::tiled {

/// The first floor of a scenario, with what spelling it takes.
struct Version {
    Scenario scenario;
    const Rules* rules = nullptr;
    TileNumbers numbers;
    PixelGrid grid;

    [[nodiscard]] const Floor& floor() const { return scenario.firstFloor(); }
    [[nodiscard]] QByteArray utf8(const Text& text) const { return scenario.shown(text).toUtf8(); }
};

struct Writing {
    Map& map;
    Version was;
    Version now;
    std::map<int, int> models{}; ///< The object that each new id is a copy of.
    Diagnostics losses{};

    void lose(const QString& message);
};

/// Also gives `now` its numbers.
void writeTilesets(Writing& writing);

/// Takes back each tileset of a template whose numbers the map has not come to use.
void dropUnusedTilesets(Writing& writing);

/// An `image` element for a sheet, with the picture's size.
Element imageOf(const TileSheet& sheet);

/// Gives every row of the first floor an id of its own.
void numberObjects(Writing& writing);

/// As Sortie writes each row of the first floor, by its id.
std::map<int, Element> spellObjects(const Version& version);

/// Does nothing to one that its stub and `spelled` would not give back.
void reduceToStub(Element& object, const Element& spelled, const PixelGrid& grid);
Element filledIn(const Element& stub, Element spelled, const PixelGrid& grid);

/// An object that must go into another layer than it has, with its place counted from the origin.
struct Homeless {
    Element object;
    int layer = 0;     ///< The id of its layer, if it has one.
    const char* holds; ///< Otherwise, the key::holds of the layer for it.
};

/// Changes the objects that stay in their layers, and answers the others.
std::vector<Homeless> writeObjects(Writing& writing);

/// Gives every layer of the first floor an id of its own.
void numberLayers(Writing& writing);
void writeLayers(Writing& writing, std::vector<Homeless> objects);

/// The gids of those of Tiled's cells, row by row.
std::vector<Gid> gidsOf(const Version& version, const Layer* layer, CellRect cells);
const Layer* findLayer(const Version& version, int id);

} // namespace sortie::tiled
