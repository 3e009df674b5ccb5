#pragma once

#include "core/games/starcraft/terrain/tileset.h"

// The isometric view of a map. Tiles come in pairs, a left and a right half. A pair (x, y) covers
// tiles 2x and 2x + 1 of row y, and is shared by two diamonds.

namespace sortie::terrain {

/// Four tiles wide and two high, and centred on the top-left corner of pair (x, y).
/// There is one wherever x + y is even. Where it is odd, the tips of four diamonds meet.
struct Diamond {
    int x = 0;
    int y = 0;

    auto operator<=>(const Diamond&) const = default;

    /// The one that holds a position.
    static Diamond at(Point point);

    [[nodiscard]] Point centre() const { return cornerOf({2 * x, y}); }
    [[nodiscard]] CellRect cells() const { return {2 * x - 2, y - 1, 4, 2}; }

    // Both in the order of Shape::sides.
    [[nodiscard]] std::array<Diamond, 4> neighbours() const;
    [[nodiscard]] std::array<Cell, 4> pairs() const;

    /// In the order of Shape::tips.
    [[nodiscard]] std::array<Point, 4> tips() const;
};

/// The two diamonds that share a pair: the one on its left, then the one on its right.
std::array<Diamond, 2> diamondsOf(Cell pair);

/// The diamonds of a map of that size that reach into some cells.
std::vector<Diamond> diamondsOver(CellRect cells, CellRect map);

/// What the diamonds ask of the tiles of one pair.
struct Joint {
    Links links{};
    std::optional<TypeId> type{}; ///< If the links leave that open.
};

/// `values` are those of diamondsOf.
Joint jointOf(const Tileset& tileset, Cell pair, std::array<int, 2> values);

/// Whether the tileset has tiles for it.
bool canBeTiled(const Tileset& tileset, const Joint& joint);

/// The ISOM section, from which other editors carry on painting: a value for each diamond.
class Lattice {
public:
    /// Bytes of the wrong size give a lattice without values.
    Lattice(CellRect map, QByteArray bytes);

    /// The lattice that says no more than the tiles do.
    static Lattice impliedBy(const Tileset& tileset, const TileGrid& ground);

    static qsizetype sizeFor(CellRect map);

    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }
    [[nodiscard]] bool contains(Diamond diamond) const;
    [[nodiscard]] int value(Diamond diamond) const;
    void set(Diamond diamond, int value);

private:
    void write(Diamond diamond, int value, bool namesSlots);

    int m_columns;
    int m_rows;
    QByteArray m_bytes;
};

/// What a diamond's tiles say of its value.
struct Reading {
    int value = 0;
    bool isHandLaid = false; ///< No value gives those tiles, and this one is a guess.
};

/// How many of a diamond's tiles confirm a value; none if one contradicts it.
std::optional<int> confirmationsOf(const Tileset& tileset, const TileGrid& ground, Diamond diamond,
                                   int value);

/// Answers `stored` unless the tiles contradict it, as they do once they are laid by other means.
Reading readDiamond(const Tileset& tileset, const TileGrid& ground, Diamond diamond, int stored);

} // namespace sortie::terrain
