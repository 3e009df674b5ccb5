#include "core/games/red_alert/joins/ground_copy.h"

#include "core/games/red_alert/joins/loose_ends.h"
#include "core/games/red_alert/joins/terrain_line.h"

#include <cmath>

namespace sortie {
namespace {

// Costs for each cell of a piece; see ChainRequest::misfit.
constexpr int otherPassageCost = 30;
constexpr int otherLandCost = 4;
constexpr int offTheGridCost = 10;

bool blocksDriving(Land land)
{
    return isWet(land) || land == Land::Rock;
}

/// Clear ground or open water, which has no outline.
bool isPlainSet(const TileSet* set)
{
    return !set || set->id == 0 || set->category == "Water";
}

class PieceCopier {
public:
    PieceCopier(TileGrid& target, const GroundCopy& copy)
        : m_target(target), m_copy(copy), m_rules(copy.rules), m_back(copy.transform.inverse())
    {
    }

    void run()
    {
        std::vector<PlacedPiece> pieces = piecesAmong(m_copy.source, m_copy.cells);
        clearImage();
        const auto lines = std::ranges::stable_partition(pieces, [&](const PlacedPiece& piece) {
            return !lineKindOf(m_rules, *piece.set) || !isIntact(piece, m_copy.source);
        });
        m_unchained.assign(lines.begin(), lines.end());
        std::for_each(pieces.begin(), lines.begin(),
                      [&](const PlacedPiece& piece) { putLikeliest(piece); });
        while (!m_unchained.empty())
            copyChain(takeChain());
        settleWater();
    }

private:
    [[nodiscard]] bool isPlain(const TileGrid& tiles, Cell cell) const
    {
        const TileSet* set = m_rules.findTileSet(tiles.at(cell).set);
        return isPlainSet(set) || !set->fitsTheater(m_copy.theater);
    }

    [[nodiscard]] bool isOpenWater(const TileGrid& tiles, Cell cell) const
    {
        return isPlain(tiles, cell) && isWet(m_rules.landOf(tiles.at(cell), m_copy.theater));
    }
    [[nodiscard]] Tile plainTile(bool wet) const
    {
        return wet ? Tile{m_rules.findTileSet(u"W1")->id} : Tile{};
    }

    /// Those that have at least half of their cells among `cells`.
    [[nodiscard]] std::vector<PlacedPiece> piecesAmong(const TileGrid& tiles,
                                                       const std::set<Cell>& cells) const
    {
        std::vector<PlacedPiece> pieces;
        std::set<std::pair<int, Cell>> seen;
        for (const Cell cell : cells) {
            const auto piece = isPlain(tiles, cell) ? std::nullopt : pieceAt(m_rules, tiles, cell);
            if (!piece || !seen.emplace(piece->set->id, piece->corner).second)
                continue;
            int balance = 0;
            piece->forEachCell([&](Cell part) {
                balance += cells.contains(part) ? 1 : tiles.rect().contains(part) ? -1 : 0;
            });
            if (balance >= 0)
                pieces.push_back(*piece);
        }
        return pieces;
    }

    void put(Cell cell, Tile tile)
    {
        if (!m_copy.kept.contains(cell) || isPlain(m_target, cell))
            m_target.set(cell, tile);
    }

    void put(const PlacedPiece& piece)
    {
        piece.forEachCell([&](Cell cell) { put(cell, piece.tileAt(cell)); });
    }

    /// Pieces lie a little differently here, so water that only replaced ground spares them, and a
    /// piece that is gone takes all of its counterparts along.
    void clearImage()
    {
        std::set<Cell> vacated;
        for (const PlacedPiece& gone : piecesAmong(m_copy.before, m_copy.cells))
            gone.forEachCell([&](Cell cell) { vacated.insert(m_copy.transform(cell)); });
        for (const PlacedPiece& piece : piecesAmong(m_target, vacated)) {
            piece.forEachCell([&](Cell cell) {
                if (m_target.at(cell) == piece.tileAt(cell))
                    put(cell, {});
            });
        }
        for (const Cell cell : m_copy.cells) {
            const Cell image = m_copy.transform(cell);
            if (!m_copy.kept.contains(image)
                && (isPlain(m_target, image) || !isPlain(m_copy.before, cell)))
                put(image, plainTile(isOpenWater(m_copy.source, cell)));
        }
    }

    /// How unlike the image of the source a piece is.
    [[nodiscard]] std::optional<int> misfitOf(const PlacedPiece& piece,
                                              const std::vector<Cell>& freed = {}) const
    {
        int cost = 0;
        bool coversKept = false;
        piece.forEachCell([&](Cell cell) {
            const Land wanted = m_rules.landOf(m_copy.source.at(m_back(cell)), m_copy.theater);
            const Land land = piece.landAt(cell).value();
            cost += !m_target.rect().contains(cell)                ? offTheGridCost
                    : blocksDriving(land) != blocksDriving(wanted) ? otherPassageCost
                    : land != wanted                               ? otherLandCost
                                                                   : 0;
            coversKept = coversKept
                         || (!m_target.at(cell).isEmpty() && isTaken(cell)
                             && std::ranges::count(freed, cell) == 0);
        });
        return coversKept ? std::nullopt : std::optional(cost);
    }

    /// By the edit itself, by this copy, or by a piece whose original the edit has left alone.
    [[nodiscard]] bool isTaken(Cell cell) const
    {
        return !isPlain(m_target, cell)
               && (m_copy.kept.contains(cell) || !m_copy.cells.contains(m_back(cell))
                   || m_laid.contains(cell));
    }

    /// How far the ends of `piece` are from the images of those of `original`.
    [[nodiscard]] int misfitOfEnds(const PlacedPiece& piece, const PlacedPiece& original) const
    {
        constexpr int costOfCell = 40;
        constexpr int farthest = 3 * cellSpan;
        const auto wanted = endsOf(m_rules, *original.set);
        const auto offered = endsOf(m_rules, *piece.set);
        std::int64_t gaps =
            farthest * std::max<std::int64_t>(0, std::ssize(offered) - std::ssize(wanted));
        for (int end = 0; end < std::ssize(wanted); ++end) {
            const Point place = m_copy.transform(placeOfEnd(m_rules, {original, end}));
            std::int64_t nearest = std::int64_t{farthest} * farthest;
            for (int other = 0; other < std::ssize(offered); ++other) {
                const bool runsAlike = wanted[end].flow == PieceEnd::Flow::Either
                                       || (offered[other].flow == wanted[end].flow)
                                              != m_copy.transform.reversesSides();
                if (runsAlike && offered[other].joins.empty() == wanted[end].joins.empty())
                    nearest = std::min(nearest,
                                       squaredDistance(place, placeOfEnd(m_rules, {piece, other})));
            }
            gaps += static_cast<std::int64_t>(std::sqrt(static_cast<double>(nearest)));
        }
        return static_cast<int>(gaps * costOfCell / cellSpan);
    }

    void putLikeliest(const PlacedPiece& original)
    {
        const CellRect image = m_copy.transform(original.box());
        if (original.set->lands.size() == 1 && endsOf(m_rules, *original.set).empty())
            return put({image.x, image.y}, m_copy.source.at(original.corner));
        std::optional<std::pair<int, PlacedPiece>> best;
        for (const TileSet& set : m_rules.tileSets) {
            if (set.category != original.set->category || !set.fitsTheater(m_copy.theater))
                continue;
            const Cell centred{image.x + (image.width - set.width) / 2,
                               image.y + (image.height - set.height) / 2};
            rectOf(centred).grown(1).forEachCell([&](Cell corner) {
                const PlacedPiece piece{&set, corner};
                const std::optional<int> misfit = misfitOf(piece);
                int cost = misfit.value_or(0) + misfitOfEnds(piece, original)
                           + (&set == original.set ? 0 : 1);
                original.forEachCell([&](Cell cell) {
                    cost += piece.landAt(m_copy.transform(cell))   ? 0
                            : original.landAt(cell) == Land::Clear ? otherLandCost
                                                                   : otherPassageCost;
                });
                if (misfit && (!best || cost < best->first))
                    best.emplace(cost, piece);
            });
        }
        if (best)
            lay(best->second);
    }

    void lay(const PlacedPiece& piece)
    {
        put(piece);
        piece.forEachCell([&](Cell cell) { m_laid.insert(cell); });
    }

    /// Each piece with the end at which the line enters it.
    using Chain = std::vector<PlacedEnd>;

    Chain takeChain()
    {
        const PlacedPiece seed = m_unchained.front();
        std::erase(m_unchained, seed);
        std::array<Chain, 2> ways;
        for (int end = 0; end < 2; ++end) {
            auto next = endJoinedTo(m_rules, m_copy.source, {seed, end});
            for (; next && std::erase(m_unchained, next->piece) > 0;
                 next = endJoinedTo(m_rules, m_copy.source, {next->piece, 1 - next->end}))
                ways.at(end).push_back(*next);
        }
        Chain chain = reversed(ways[0]);
        chain.push_back({seed, 0});
        chain.insert(chain.end(), ways[1].begin(), ways[1].end());
        const bool runsBackwards = std::ranges::any_of(chain, [&](const PlacedEnd& entry) {
            return endsOf(m_rules, *entry.piece.set)[entry.end].flow == PieceEnd::Flow::Out;
        });
        return runsBackwards != m_copy.transform.reversesSides() ? reversed(chain) : chain;
    }

    static Chain reversed(Chain chain)
    {
        std::ranges::reverse(chain);
        for (PlacedEnd& entry : chain)
            entry.end = 1 - entry.end;
        return chain;
    }

    /// Leaves out the stretches whose image the edit has drawn itself.
    void copyChain(const Chain& chain)
    {
        const auto isItsOwnImage = [&](const PlacedEnd& entry) {
            int balance = 0;
            entry.piece.forEachCell([&](Cell cell) {
                const Cell image = m_copy.transform(cell);
                balance += m_copy.kept.contains(image) && !isPlain(m_target, image) ? 2 : -1;
            });
            return balance > 0;
        };
        for (auto first = chain.begin();
             (first = std::find_if_not(first, chain.end(), isItsOwnImage)) != chain.end();) {
            const Chain stretch(first, std::find_if(first, chain.end(), isItsOwnImage));
            first += std::ssize(stretch);
            if (!layAlong(stretch, true) && !layAlong(stretch, false)) {
                for (const PlacedEnd& entry : stretch)
                    putLikeliest(entry.piece);
            }
        }
    }

    [[nodiscard]] ChainRequest requestFor(const Chain& chain) const
    {
        const PlacedEnd last{chain.back().piece, 1 - chain.back().end};
        const auto isTip = [&](const PlacedEnd& end) {
            return endsOf(m_rules, *end.piece.set)[end.end].joins.empty();
        };
        ChainRequest request{.closed =
                                 chain.size() > 2
                                 && endJoinedTo(m_rules, m_copy.source, last) == chain.front(),
                             .wantsTips = isTip(chain.front()) || isTip(last)};
        std::set<QString> categories;
        for (const PlacedEnd& entry : chain) {
            categories.insert(entry.piece.set->category);
            request.corners.push_back(m_copy.transform(placeOfEnd(m_rules, entry)));
        }
        request.corners.push_back(m_copy.transform(placeOfEnd(m_rules, last)));
        for (const TileSet& set : m_rules.tileSets) {
            if (categories.contains(set.category) && set.fitsTheater(m_copy.theater)
                && lineKindOf(m_rules, set))
                request.sets.push_back(&set);
        }
        return request;
    }

    /// An end is tied where its original is joined, and where it meets a copy of itself.
    [[nodiscard]] std::optional<LooseEnd> tieFor(const PlacedEnd& original,
                                                 const ChainRequest& request) const
    {
        const Point place = m_copy.transform(placeOfEnd(m_rules, original));
        const auto loose = looseEndNear(m_rules, m_target, request.sets, place);
        if (!loose || endJoinedTo(m_rules, m_copy.source, original))
            return loose;
        bool isOfThisCopy = false;
        loose->end.piece.forEachCell(
            [&](Cell cell) { isOfThisCopy = isOfThisCopy || m_laid.contains(cell); });
        return isOfThisCopy || isIntact(loose->end.piece, m_copy.before) ? std::nullopt : loose;
    }

    bool layAlong(const Chain& chain, bool ties)
    {
        ChainRequest request = requestFor(chain);
        std::vector<Cell> freed;
        if (ties && !request.closed)
            freed = tieTo(request, m_rules, tieFor(chain.front(), request),
                          tieFor({chain.back().piece, 1 - chain.back().end}, request));
        if (ties && !request.from && !request.to)
            return false;
        std::map<std::pair<int, Cell>, std::optional<int>> misfits;
        request.misfit = [&](const PlacedPiece& piece) {
            const auto [known, isNew] = misfits.try_emplace({piece.set->id, piece.corner});
            return isNew ? known->second = misfitOf(piece, freed) : known->second;
        };
        const std::vector<PlacedPiece> pieces = findChain(m_rules, request);
        if (pieces.empty())
            return false;
        for (const Cell cell : freed)
            m_target.set(cell, {});
        for (const PlacedPiece& piece : pieces)
            lay(piece);
        return true;
    }

    /// Whether the nearest cells of a coast are wet; none far from any.
    [[nodiscard]] std::optional<bool> isOnWetSide(Cell cell) const
    {
        constexpr int reach = 2;
        int wetness = 0;
        bool isNearCoast = false;
        rectOf(cell).grown(reach).forEachCell([&](Cell other) {
            const TileSet* set = m_rules.findTileSet(m_target.at(other).set);
            if (other == cell || !set || !isCoast(lineKindOf(m_rules, *set)))
                return;
            const int squared =
                (other.x - cell.x) * (other.x - cell.x) + (other.y - cell.y) * (other.y - cell.y);
            wetness += (isWet(m_rules.landOf(m_target.at(other), m_copy.theater)) ? 4096 : -4096)
                       / (squared * squared * squared);
            isNearCoast = true;
        });
        return isNearCoast ? std::optional(wetness > 0) : std::nullopt;
    }

    /// Brings the open water up to the coast as it lies here, and not past it.
    void settleWater()
    {
        CellRect changed;
        for (const Cell cell : m_copy.cells)
            changed = changed.united(rectOf(m_copy.transform(cell)));
        changed.grown(2).intersected(m_target.rect()).forEachCell([&](Cell cell) {
            const std::optional<bool> wet = isPlain(m_target, cell) && !m_copy.kept.contains(cell)
                                                ? isOnWetSide(cell)
                                                : std::nullopt;
            if (!wet)
                return;
            bool isNearChange = false;
            bool isNearWater = false;
            rectOf(m_back(cell)).grown(2).forEachCell([&](Cell other) {
                isNearChange = isNearChange || m_copy.cells.contains(other);
                isNearWater = isNearWater || isOpenWater(m_copy.source, other);
            });
            if (isNearChange && (*wet && isNearWater) != isOpenWater(m_target, cell))
                m_target.set(cell, plainTile(*wet && isNearWater));
        });
    }

    TileGrid& m_target;
    const GroundCopy& m_copy;
    const Rules& m_rules;
    Transform m_back;
    std::vector<PlacedPiece> m_unchained; ///< Of the source's lines.
    std::set<Cell> m_laid;
};

} // namespace

void copyPieces(TileGrid& target, const GroundCopy& copy)
{
    PieceCopier(target, copy).run();
}

} // namespace sortie
