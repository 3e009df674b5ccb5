#include "core/games/starcraft/simulation/districts.h"

#include "core/world/compass.h"

#include <bit>
#include <set>

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr int leastWalkableMinitiles = 13;
constexpr Cell largestCore{8, 7};
constexpr int greatestAspect = 3;
constexpr int seedsTried = 25;
constexpr int smallDistrict = 6;

constexpr int unwalkableKind = -1;

int areaOf(const CellRect& rect)
{
    return rect.width * rect.height;
}

/// Lays rectangles of like tiles in reading order, the large ones first, and lets each spread a
/// little. Unwalkable ground takes part, as it decides where the next one begins.
class Surveyor {
public:
    explicit Surveyor(const terrain::Facts& facts) : m_map(facts.rect())
    {
        m_map.forEachCell([&](Cell tile) {
            const bool isWalkable =
                std::popcount(facts.walkableBits(tile)) >= leastWalkableMinitiles;
            m_kinds.push_back(isWalkable ? static_cast<int>(facts.sightHeight(tile))
                                         : unwalkableKind);
            // The bottom row belongs to none.
            m_isFree.append(tile.y + 1 < m_map.height ? '\1' : '\0');
        });
        m_owners.assign(m_kinds.size(), Districts::none);
    }

    Districts run()
    {
        int wanted = largestCore.x * largestCore.y;
        bool haveAllSpread = false;
        for (auto core = nextCore({}, wanted); core;
             core = nextCore({core->right(), core->y}, wanted)) {
            wanted = areaOf(*core);
            found(*core);
            for (int id = 0; wanted <= smallDistrict && !haveAllSpread && id < std::ssize(m_lots);
                 ++id)
                spread(id);
            haveAllSpread |= wanted <= smallDistrict;
        }
        for (int id = static_cast<int>(m_lots.size()) - 1; id >= 0; --id)
            mergeIfSmall(id);
        Districts districts{m_owners, {}};
        for (size_t tile = 0; tile < m_kinds.size(); ++tile)
            districts.byTile[tile] =
                m_kinds[tile] == unwalkableKind ? Districts::none : m_owners[tile];
        for (const Lot& lot : m_lots)
            districts.middles.push_back(lot.middle);
        return districts;
    }

private:
    struct Lot {
        Cell middle;
        CellRect extent;
        int kind = 0;
        int tiles = 0;
    };

    [[nodiscard]] int indexOf(Cell tile) const { return tile.y * m_map.width + tile.x; }
    [[nodiscard]] int ownerOf(Cell tile) const
    {
        return m_map.contains(tile) ? m_owners[indexOf(tile)] : Districts::none;
    }

    [[nodiscard]] bool isFree(const CellRect& tiles, int kind) const
    {
        bool all = true;
        tiles.forEachCell([&](Cell tile) {
            all &= m_isFree[indexOf(tile)] != 0 && m_kinds[indexOf(tile)] == kind;
        });
        return all;
    }

    /// It grows as a square while it can, and then downwards before sideways.
    [[nodiscard]] CellRect coreAt(Cell seed) const
    {
        const int kind = m_kinds[indexOf(seed)];
        const CellRect room =
            CellRect{seed.x, seed.y, largestCore.x, largestCore.y}.intersected(m_map);
        CellRect core = rectOf(seed);
        bool widens = true;
        bool deepens = true;
        for (bool isSquare = true;
             (widens || deepens) && core.width < room.width && core.height < room.height;) {
            widens &= isFree({core.right(), core.y, 1, core.height}, kind);
            deepens &= isFree({core.x, core.bottom(), core.width, 1}, kind);
            isSquare &= isFree({core.right(), core.bottom(), 1, 1}, kind);
            core.width += widens && (isSquare || !deepens) ? 1 : 0;
            core.height += deepens ? 1 : 0;
        }
        return {core.x, core.y, std::min(core.width, core.height * greatestAspect),
                std::min(core.height, core.width * greatestAspect)};
    }

    /// The first from there on that is as large as wanted, or else the largest of a few.
    [[nodiscard]] std::optional<CellRect> nextCore(Cell from, int wanted) const
    {
        std::optional<CellRect> best;
        for (int tried = 0; tried <= seedsTried && (!best || areaOf(*best) < wanted); ++tried) {
            auto seed = static_cast<int>(m_isFree.indexOf('\1', indexOf(from)));
            seed = seed < 0 ? static_cast<int>(m_isFree.indexOf('\1')) : seed;
            if (seed < 0)
                break;
            const CellRect core = coreAt({seed % m_map.width, seed / m_map.width});
            best = !best || areaOf(core) > areaOf(*best) ? core : best;
            from = {core.right(), core.y};
        }
        return best;
    }

    void take(Cell tile, int id)
    {
        m_isFree[indexOf(tile)] = 0;
        m_owners[indexOf(tile)] = id;
        ++m_lots[id].tiles;
    }

    void found(const CellRect& core)
    {
        const int id = static_cast<int>(m_lots.size());
        m_lots.push_back({{core.x + core.width / 2, core.y + core.height / 2},
                          core,
                          m_kinds[indexOf({core.x, core.y})]});
        core.forEachCell([&](Cell tile) { take(tile, id); });
        spread(id);
    }

    void spread(int id)
    {
        Lot& lot = m_lots[id];
        lot.extent = lot.extent.grown(1).intersected(m_map);
        // Twice, for the corners.
        for (int pass = 0; pass < 2; ++pass) {
            lot.extent.forEachCell([&](Cell tile) {
                bool touches = false;
                for (int direction = 0; direction < 8; direction += 2)
                    touches |= ownerOf(neighbourOf(tile, direction)) == id;
                if (touches && isFree(rectOf(tile), lot.kind))
                    take(tile, id);
            });
        }
    }

    void mergeIfSmall(int id)
    {
        Lot& lot = m_lots[id];
        if (lot.tiles >= smallDistrict)
            return;
        std::vector<Cell> tiles;
        std::set<std::pair<int, int>> neighbours;
        lot.extent.forEachCell([&](Cell tile) {
            if (ownerOf(tile) != id)
                return;
            tiles.push_back(tile);
            for (int direction = 0; direction < 8; ++direction) {
                const int other = ownerOf(neighbourOf(tile, direction));
                if (other != Districts::none && other != id && m_lots[other].kind == lot.kind)
                    neighbours.emplace(m_lots[other].tiles, other);
            }
        });
        if (neighbours.empty())
            return;
        const int smallest = neighbours.begin()->second;
        for (const Cell tile : tiles)
            take(tile, smallest);
        m_lots[smallest].extent = m_lots[smallest].extent.united(lot.extent);
    }

    CellRect m_map;
    std::vector<int> m_kinds;
    QByteArray m_isFree;
    std::vector<int> m_owners;
    std::vector<Lot> m_lots;
};

} // namespace

Districts districtsOf(const terrain::Facts& facts)
{
    return Surveyor(facts).run();
}

} // namespace sortie::starcraft
