#include "tests/derive_joins/survey.h"

namespace sortie {
namespace {

using Flow = PieceEnd::Flow;

bool hasTwoSides(const TileSet& set)
{
    return set.category == "Shore" || set.category == "Water cliff" || set.category == "Cliff";
}

void setEntrance(std::vector<PieceEnd>& ends, bool first)
{
    ends[0].flow = first ? Flow::In : Flow::Out;
    ends[1].flow = first ? Flow::Out : Flow::In;
}

/// Above 0 when the pieces already oriented say that the first end is the entrance.
int voteOn(const std::vector<PieceEnd>& piece, const Ends& ends)
{
    int vote = 0;
    for (int end = 0; end < 2; ++end) {
        for (const Join& join : piece[end].joins) {
            const Flow other = ends.at(join.set)[join.end].flow;
            if (other != Flow::Either)
                vote += (other == Flow::Out) == (end == 0) ? join.maps : -join.maps;
        }
    }
    return vote;
}

/// Orients the piece of which its neighbours are surest. False when none is left.
bool orientOne(Ends& ends, const Rules& rules)
{
    std::vector<PieceEnd>* surest = nullptr;
    int strongest = 0;
    for (auto& [set, piece] : ends) {
        if (piece.size() != 2 || piece[0].flow != Flow::Either
            || !hasTwoSides(*rules.findTileSet(set)))
            continue;
        if (const int vote = voteOn(piece, ends); std::abs(vote) > std::abs(strongest)) {
            strongest = vote;
            surest = &piece;
        }
    }
    if (surest)
        setEntrance(*surest, strongest > 0);
    return surest != nullptr;
}

} // namespace

void orient(Ends& ends, const Rules& rules)
{
    // These face south, so they are entered from the west.
    for (const char16_t* key : {u"SH06", u"WC03", u"S03"}) {
        if (const auto seed = ends.find(rules.findTileSet(key)->id); seed != ends.end())
            setEntrance(seed->second, seed->second[0].place.x < seed->second[1].place.x);
    }
    while (orientOne(ends, rules)) {
    }
    for (auto& [set, piece] : ends) {
        for (PieceEnd& end : piece) {
            std::erase_if(end.joins, [&](const Join& join) {
                return end.flow != Flow::Either && end.flow == ends.at(join.set)[join.end].flow;
            });
        }
    }
}

} // namespace sortie
