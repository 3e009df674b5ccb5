#include "core/games/red_alert/joins/joins.h"

#include "core/games/red_alert/red_alert.h"
#include "core/rules/ruleset.h"

namespace sortie {
namespace {

using EndsBySet = std::map<std::uint16_t, std::vector<PieceEnd>>;

PieceEnd pieceEndOf(const Rules& rules, const YamlNode& node)
{
    using enum PieceEnd::Flow;
    const QByteArray& flow = node["flow"].text;
    PieceEnd end{{node["x"].text.toInt(), node["y"].text.toInt()},
                 flow == "in"    ? In
                 : flow == "out" ? Out
                                 : Either};
    for (const YamlNode& join : node["joins"].children) {
        const QByteArrayList words = join.text.split(' ');
        end.joins.push_back({rules.findTileSet(QString(words.at(0)))->id,
                             words.at(1).toInt(),
                             {words.at(2).toInt(), words.at(3).toInt()},
                             words.at(4).toInt()});
    }
    return end;
}

EndsBySet readShippedJoins()
{
    const Rules& rules = *stockRules(redAlertRuleset());
    const YamlNode& root = rulesetFile("red-alert-joins");
    EndsBySet ends;
    for (const YamlNode& piece : root.children) {
        for (const YamlNode& end : piece.children)
            ends[rules.findTileSet(QString(piece.key))->id].push_back(pieceEndOf(rules, end));
    }
    // The file names each pair once.
    for (const auto& [set, pieceEnds] : EndsBySet(ends)) {
        for (int end = 0; end < std::ssize(pieceEnds); ++end) {
            for (const Join& join : pieceEnds[end].joins)
                ends.at(join.set).at(join.end).joins.push_back(
                    {set, end, {-join.offset.x, -join.offset.y}, join.maps});
        }
    }
    return ends;
}

} // namespace

std::span<const PieceEnd> endsOf(const Rules& rules, const TileSet& set)
{
    if (!rules.has(Feature::Templates))
        return {};
    static const EndsBySet ends = readShippedJoins();
    const auto found = ends.find(set.id);
    return found == ends.end() ? std::span<const PieceEnd>() : found->second;
}

bool areJoined(const Rules& rules, const PlacedPiece& a, const PlacedPiece& b)
{
    return std::ranges::any_of(endsOf(rules, *a.set), [&](const PieceEnd& end) {
        return std::ranges::any_of(end.joins, [&](const Join& join) {
            return join.set == b.set->id
                   && a.corner.moved(join.offset.x, join.offset.y) == b.corner;
        });
    });
}

std::vector<PlacedPiece> piecesThatFit(const Rules& rules, int theater, const TileGrid& tiles,
                                       Cell cell)
{
    const auto piece = pieceAt(rules, tiles, cell);
    if (!piece)
        return {};
    std::vector<Join> joins;
    for (const PieceEnd& end : endsOf(rules, *piece->set))
        joins.insert(joins.end(), end.joins.begin(), end.joins.end());
    std::ranges::stable_sort(joins, std::greater(), &Join::maps);

    std::vector<PlacedPiece> fitting;
    for (const Join& join : joins) {
        if (const TileSet* set = rules.findTileSet(join.set); set->fitsTheater(theater))
            fitting.push_back({set, piece->corner.moved(join.offset.x, join.offset.y)});
    }
    return fitting;
}

} // namespace sortie
