#pragma once

#include "core/model/ids.h"
#include "core/model/tile_grid.h"

#include <array>
#include <map>
#include <optional>
#include <vector>

/// StarCraft's ground: what its tiles mean, and how they are laid.
namespace sortie::terrain {

inline constexpr int tilesetCount = 8;
inline constexpr int variationCount = 16;
inline constexpr int minitilesAcross = 4;

/// Positions are in 1/256 of a tile, so a minitile is this wide and high.
inline constexpr int minitileSpan = cellSpan / minitilesAcross;

enum class Height : std::uint8_t { Low, Middle, High };

/// The 4 by 4 minitiles of one tile. In each set, column c of row r is bit 4r + c.
struct Minitiles {
    std::uint16_t walkable = 0;
    std::uint16_t middle = 0;
    std::uint16_t high = 0;
    std::uint16_t blocksSight = 0;
    std::uint16_t ramp = 0;

    /// Of the minitile that holds a position. Only its place within its tile counts.
    static constexpr std::uint16_t bitAt(Point point)
    {
        return std::uint16_t(1U << ((point.y >> 6 & 3) * minitilesAcross + (point.x >> 6 & 3)));
    }

    [[nodiscard]] Height heightAt(std::uint16_t bit) const;

    /// Of the whole tile, as sight takes it.
    [[nodiscard]] Height tileHeight() const;
};

/// The game's number for a kind of terrain.
using TypeId = Id<struct TerrainTypeTag>;

/// A ground such as Dirt, or the border between two grounds.
struct Type {
    TypeId id;
    TypeId outer; ///< A ground is its own outer and inner.
    TypeId inner;
    int firstValue = 0; ///< In ISOM. A ground has one value, and a border one for each shape.
    QByteArray name{};  ///< Of a ground, in English.
    Height height = Height::Low;

    /// For each other type, the one to pass through first on the way there.
    std::map<TypeId, TypeId> stepToward{};

    [[nodiscard]] bool isGround() const { return outer == inner; }
};

/// What a tile must have on its left, top, right and bottom to meet its neighbours.
using Links = std::array<std::uint8_t, 4>;

/// A link above this is crossed by a border, and means the same for every type.
inline constexpr int lastGroundLink = 48;

/// What one value of ISOM makes of a diamond.
struct Shape {
    TypeId type;                         ///< 0 for a value that is not in use.
    std::array<std::uint8_t, 8> links{}; ///< By slot.
    std::array<int, 4> sides{};          ///< North-west, and on clockwise.
    std::array<TypeId, 4> tips{};        ///< The ground at the north tip, and on clockwise.
};

/// Up to 16 variations of one tile.
struct Group {
    enum class Kind : std::uint8_t {
        Loose,
        Doodad,
        Joined, ///< The left half of a pair if its number is even, and else the right.
    };

    Kind kind = Kind::Loose;
    TypeId type; ///< What it is or stands on; 0 for black.
    std::uint16_t flags = 0;
    std::array<std::uint16_t, variationCount> minitiles{}; ///< 0 for no such variation.
    Links links{};
    std::uint8_t stackTop = 0; ///< Rows of a cliff that share a number must share their variation.
    std::uint8_t stackBottom = 0;
    std::array<bool, 4> innerCorners{}; ///< Of a border's pair, row by row.
    std::optional<int> doodad{};        ///< A position in Tileset::doodads.
    std::optional<Height> rampTop{};    ///< What the tiles of its ramp call the upper ground.

    [[nodiscard]] bool isJoined() const { return kind == Kind::Joined; }
    [[nodiscard]] bool isBuildable() const { return (flags & 0x80) == 0; }
    [[nodiscard]] bool givesCover() const { return (flags & 0x10) != 0; }
    [[nodiscard]] bool hasCreep() const { return (flags & 0x40) != 0; }
};

/// A block of tiles that is laid over the ground: a ramp, a bridge, a tree.
struct Doodad {
    int number = 0;
    QByteArray category; ///< In English.
    int firstGroup = 0;  ///< Each row is a group, and each column a variation.
    int width = 0;
    int height = 0;
    std::uint16_t flags = 0;
    bool isRamp = false;
    bool needsRemastered = false;
    std::optional<int> sprite{}; ///< The picture or unit that comes with it.

    [[nodiscard]] bool hasPicture() const { return sprite && (flags & 0x1000) != 0; }

    /// Whether it leads across a border. Remastered added nothing but such slopes.
    [[nodiscard]] bool isWay() const { return isRamp || needsRemastered || category == "Bridges"; }
};

/// The ground at one place of a tile.
struct Blend {
    TypeId outer;
    TypeId inner;
    float innerShare = 0;

    [[nodiscard]] TypeId main() const { return innerShare > 0.5F ? inner : outer; }
};

/// The figures of one tileset. It is read on first use, and never changes.
class Tileset {
public:
    /// By Scenario::theater.
    static const Tileset& of(int theater);

    /// What the game calls its files, such as "platform".
    [[nodiscard]] const char* fileName() const { return m_fileName; }

    /// In the order of the game's editor.
    [[nodiscard]] const std::vector<TypeId>& grounds() const { return m_grounds; }
    [[nodiscard]] TypeId defaultGround() const { return m_defaultGround; }
    [[nodiscard]] const Type& type(TypeId id) const { return m_types[id.value]; }
    [[nodiscard]] QString title(TypeId id) const;

    /// By value.
    [[nodiscard]] const std::vector<Shape>& shapes() const { return m_shapes; }
    [[nodiscard]] const std::vector<int>& valuesOf(TypeId id) const { return m_values[id.value]; }
    [[nodiscard]] bool isValue(int value) const;

    [[nodiscard]] const std::vector<Doodad>& doodads() const { return m_doodads; }

    // A tile that the game does not have is black, low and unwalkable.
    [[nodiscard]] const Group& group(Tile tile) const;
    [[nodiscard]] const Minitiles& minitiles(Tile tile) const;
    [[nodiscard]] bool has(Tile tile) const;

    /// The left halves with those links, by rising number.
    [[nodiscard]] const std::vector<int>& groupsWith(const Links& links) const;

    /// `within` runs from 0 to cellSpan.
    [[nodiscard]] Blend blendAt(Tile tile, Point within) const;

private:
    explicit Tileset(const char* fileName);

    void findSteps(const std::map<TypeId, std::vector<TypeId>>& neighbours);
    void findInnerCorners();
    void findRampTops();

    const char* m_fileName;
    std::vector<TypeId> m_grounds;
    TypeId m_defaultGround;
    std::vector<Type> m_types;
    std::vector<std::vector<int>> m_values;
    std::vector<Shape> m_shapes;
    std::vector<Doodad> m_doodads;
    std::vector<Group> m_groups;
    std::vector<Minitiles> m_minitiles;
    std::map<Links, std::vector<int>> m_groupsByLinks;
};

/// The name of a ground or of a doodad's category, in the user's language.
QString titleOfName(const QByteArray& name);

} // namespace sortie::terrain
