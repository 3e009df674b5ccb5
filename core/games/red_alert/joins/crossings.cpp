#include "core/games/red_alert/joins/crossings.h"

#include "core/model/area.h"
#include "core/model/tr.h"

#include <cmath>
#include <set>

namespace sortie {
namespace {

struct Part {
    const char* key;
    Cell offset;
};

/// How real maps put each together. The first part has the ends of the road, and the last two are
/// the stubs of the river.
struct Assembly {
    std::vector<Part> parts;
    std::array<int, 2> roadEnds;
    Cell middle;
};

const std::vector<Assembly>& assemblies()
{
    static const std::vector<Assembly> all{
        {{{"FORD1", {0, 0}}, {"RV15", {1, -1}}, {"RV15", {1, 3}}}, {1, 2}, {1, 1}},
        {{{"FORD2", {0, 0}}, {"RV14", {-1, 0}}, {"RV14", {3, 0}}}, {1, 2}, {1, 1}},
        {{{"BRIDGE1X", {0, 0}}, {"BRIDGE1", {0, 1}}, {"RV14", {-1, 1}}, {"RV14", {5, 2}}},
         {0, 2},
         {2, 2}},
        {{{"BRIDGE2X", {0, 0}}, {"BRIDGE2", {0, 1}}, {"RV14", {-1, 2}}, {"RV14", {5, 0}}},
         {0, 4},
         {2, 1}},
    };
    return all;
}

std::vector<PlacedPiece> piecesOf(const Rules& rules, std::span<const Part> parts, Cell corner)
{
    std::vector<PlacedPiece> pieces;
    for (const Part& part : parts)
        pieces.push_back(
            {rules.findTileSet(QString(part.key)), corner.moved(part.offset.x, part.offset.y)});
    return pieces;
}

bool overlapsAny(const PlacedPiece& piece, const std::vector<PlacedPiece>& others)
{
    return std::ranges::any_of(
        others, [&](const PlacedPiece& other) { return piecesOverlap(piece, other); });
}

/// From 0, along it either way, to 1, across it.
double turnFrom(const Rules& rules, const Assembly& assembly, Cell from, Cell to)
{
    const PlacedPiece deck = piecesOf(rules, assembly.parts, {}).front();
    const Point a = placeOfEnd(rules, {deck, assembly.roadEnds[0]});
    const Point b = placeOfEnd(rules, {deck, assembly.roadEnds[1]});
    return std::abs(
        std::sin(std::atan2(b.y - a.y, b.x - a.x) - std::atan2(to.y - from.y, to.x - from.x)));
}

/// One try at letting an assembly into the river.
class Splice {
public:
    Splice(const Rules& rules, int theater, const TileGrid& tiles, std::vector<PlacedPiece> pieces)
        : m_rules(rules), m_theater(theater), m_tiles(tiles), m_laid{.pieces = std::move(pieces)}
    {
    }

    std::optional<LaidLine> run(int clearance)
    {
        const std::vector<PlacedPiece> stubs(m_laid.pieces.end() - 2, m_laid.pieces.end());
        CellRect box;
        for (const PlacedPiece& piece : m_laid.pieces)
            box = box.united(piece.box());
        std::vector<PlacedEnd> banks = cutRiver(box.grown(clearance));
        if (banks.size() != 2 || box.intersected(m_tiles.rect()) != box)
            return std::nullopt;
        const auto gap = [&](size_t bank, size_t stub) {
            return squaredDistance(placeOfEnd(m_rules, banks[bank]), centreOf(stubs[stub].corner));
        };
        if (gap(0, 0) + gap(1, 1) > gap(0, 1) + gap(1, 0))
            std::swap(banks[0], banks[1]);
        const Point middle = middleOf(boxOf(box));
        for (const size_t side : {0, 1}) {
            const auto away = [&](int end) {
                return squaredDistance(placeOfEnd(m_rules, {stubs[side], end}), middle);
            };
            if (!join(banks[side], {stubs[side], away(1) > away(0) ? 1 : 0}))
                return std::nullopt;
        }
        return m_laid;
    }

private:
    /// Takes the river's pieces out of an area, and answers the ends that are left.
    std::vector<PlacedEnd> cutRiver(CellRect area)
    {
        area.forEachCell([&](Cell cell) {
            const auto piece = pieceAt(m_rules, m_tiles, cell);
            if (piece && lineKindOf(m_rules, *piece->set) == LineKind::River
                && std::ranges::count(m_cut, *piece) == 0)
                m_cut.push_back(*piece);
        });
        std::vector<PlacedEnd> banks;
        for (const PlacedPiece& piece : m_cut) {
            piece.forEachCell([&](Cell cell) { m_laid.cleared.push_back(cell); });
            for (const int end : {0, 1}) {
                const auto next = endJoinedTo(m_rules, m_tiles, {piece, end});
                if (next && std::ranges::count(m_cut, next->piece) == 0)
                    banks.push_back(*next);
            }
        }
        return banks;
    }

    bool join(const PlacedEnd& bank, const PlacedEnd& stub)
    {
        if (areJoined(m_rules, bank.piece, stub.piece))
            return true;
        const auto misfit = [&](const PlacedPiece& piece) -> std::optional<int> {
            bool isFree = !overlapsAny(piece, m_laid.pieces);
            piece.forEachCell([&](Cell cell) {
                const auto there = pieceAt(m_rules, m_tiles, cell);
                isFree &= !there || there->set->lands.size() <= 1
                          || std::ranges::count(m_cut, *there) > 0;
            });
            return isFree ? std::optional(0) : std::nullopt;
        };
        const std::vector<PlacedPiece> chain =
            findChain(m_rules, {.sets = setsForLine(m_rules, m_theater, LineKind::River),
                                .corners = {placeOfEnd(m_rules, bank), placeOfEnd(m_rules, stub)},
                                .from = bank,
                                .to = stub,
                                .misfit = misfit});
        m_laid.pieces.insert(m_laid.pieces.end(), chain.begin(), chain.end());
        return !chain.empty();
    }

    const Rules& m_rules;
    int m_theater;
    const TileGrid& m_tiles;
    LaidLine m_laid;
    std::vector<PlacedPiece> m_cut;
};

std::optional<Crossing> crossingBy(const Assembly& assembly, const Rules& rules, int theater,
                                   const TileGrid& tiles, Cell at, Cell from)
{
    for (const int clearance : {1, 3, 5}) {
        for (const Cell nudge : {Cell{0, 0}, {0, -1}, {-1, 0}, {0, 1}, {1, 0}}) {
            const std::vector<PlacedPiece> pieces =
                piecesOf(rules, assembly.parts,
                         at.moved(nudge.x - assembly.middle.x, nudge.y - assembly.middle.y));
            std::optional<LaidLine> laid = Splice(rules, theater, tiles, pieces).run(clearance);
            if (!laid)
                continue;
            Crossing crossing{*std::move(laid),
                              {pieces[0], assembly.roadEnds[0]},
                              {pieces[0], assembly.roadEnds[1]}};
            if (squaredDistance(placeOfEnd(rules, crossing.entry), centreOf(from))
                > squaredDistance(placeOfEnd(rules, crossing.exit), centreOf(from)))
                std::swap(crossing.entry, crossing.exit);
            return crossing;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<WholeBridge> wholeBridges(const Rules& rules, int theater)
{
    const TileSet* any = rules.findTileSet(u"BRIDGE1");
    if (!any || !any->fitsTheater(theater))
        return {};
    const auto withoutStubs = [&](const Assembly& assembly) {
        return piecesOf(rules, std::span(assembly.parts).first(2), {});
    };
    std::vector<WholeBridge> bridges{
        {"bridge-ne", Tr::tr("River bridge to the north-east"), withoutStubs(assemblies()[2])},
        {"bridge-se", Tr::tr("River bridge to the south-east"), withoutStubs(assemblies()[3])}};
    for (const int spans : {1, 3, 6}) {
        const int head = spans + 2;
        std::vector<Part> parts{{"BR1X", {head, 0}}, {"BR1A", {head, 0}}};
        for (int span = 1; span <= spans; ++span)
            parts.push_back({"BR3A", {head - span, span + 1}});
        parts.insert(parts.end(), {{"BR2A", {0, head}}, {"BR2X", {0, head + 2}}});
        bridges.push_back({"bridge-" + QString::number(spans),
                           Tr::tr("Long bridge, spans: %1").arg(spans),
                           piecesOf(rules, parts, {})});
    }
    return bridges;
}

std::optional<Crossing> crossingAt(const Rules& rules, int theater, const TileGrid& tiles, Cell at,
                                   Cell from, Cell to)
{
    std::vector<Assembly> choices = assemblies();
    std::ranges::stable_sort(choices, {},
                             [&](const Assembly& each) { return turnFrom(rules, each, from, to); });
    for (const Assembly& assembly : choices) {
        if (!rules.findTileSet(QString(assembly.parts[0].key))->fitsTheater(theater))
            continue;
        if (auto crossing = crossingBy(assembly, rules, theater, tiles, at, from))
            return crossing;
    }
    return std::nullopt;
}

bool isRiverAt(const Rules& rules, const TileGrid& tiles, Cell cell)
{
    const auto piece = pieceAt(rules, tiles, cell);
    return piece && lineKindOf(rules, *piece->set) == LineKind::River && isWet(piece->landAt(cell));
}

} // namespace sortie
