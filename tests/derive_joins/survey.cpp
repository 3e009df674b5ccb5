#include "tests/derive_joins/survey.h"

#include <numeric>
#include <set>

namespace sortie {
namespace {

/// A pairing that fewer maps have is taken for a slip.
constexpr int leastMaps = 3;

/// So is an end that is used less than once for this many uses of the piece's busiest.
constexpr int rarestEnd = 4;

/// What runs through a piece, as flags.
enum Line : std::uint8_t { Coast = 1, Cliff = 2, River = 4, Road = 8 };

int linesOf(const TileSet& set)
{
    static const QHash<QString, int> lines{{"Shore", Coast},         {"Water cliff", Coast | Cliff},
                                           {"Cliff", Cliff},         {"River cliff", Cliff | River},
                                           {"River", River},         {"Ford", River | Road},
                                           {"Bridge", River | Road}, {"Road", Road}};
    return lines.value(set.category);
}

/// Whether the land types allow that the line goes on from one into the other.
bool carriesOn(const PlacedPiece& a, const PlacedPiece& b)
{
    const int shared = linesOf(*a.set) & linesOf(*b.set);
    const std::vector<Contact> contacts = contactsOf(a, b);
    const auto meets = [&](auto isLand) {
        return std::ranges::any_of(contacts, [&](const Contact& contact) {
            return isLand(a.landAt(contact.here)) && isLand(b.landAt(contact.there));
        });
    };
    const auto isDry = [](auto land) { return !isWet(land); };
    return ((shared & Coast) != 0 && meets(isDry))
           || ((shared & Cliff) != 0 && meets([](auto land) { return land == Land::Rock; }))
           || ((shared & River) != 0 && meets(isWet)) || (shared & Road) != 0;
}

struct Meeting {
    Pairing pairing;
    int maps = 0;
    std::vector<Contact> contacts;
};

/// Takes out the meetings that share the busiest side of a cell.
std::vector<Meeting> takeBusiestEnd(std::vector<Meeting>& meetings)
{
    std::map<Contact, int> traffic;
    for (const Meeting& meeting : meetings) {
        for (const Contact& contact : meeting.contacts)
            traffic[contact] += meeting.maps;
    }
    const Contact busiest = std::ranges::max_element(traffic, {}, [](const auto& entry) {
                                return entry.second;
                            })->first;
    const auto taken = std::ranges::stable_partition(meetings, [&](const Meeting& meeting) {
        return std::ranges::count(meeting.contacts, busiest) == 0;
    });
    std::vector<Meeting> end(taken.begin(), taken.end());
    meetings.erase(taken.begin(), taken.end());
    return end;
}

int mapsOf(const std::vector<Meeting>& meetings)
{
    return std::accumulate(meetings.begin(), meetings.end(), 0,
                           [](int sum, const Meeting& meeting) { return sum + meeting.maps; });
}

Point middleOf(const std::vector<Meeting>& meetings)
{
    qint64 x = 0;
    qint64 y = 0;
    qint64 weight = 0;
    for (const Meeting& meeting : meetings) {
        for (const auto& [here, there] : meeting.contacts) {
            x += qint64{meeting.maps} * (centreOf(here).x + centreOf(there).x);
            y += qint64{meeting.maps} * (centreOf(here).y + centreOf(there).y);
            weight += qint64{meeting.maps} * 2;
        }
    }
    return {int(x / weight), int(y / weight)};
}

/// Adds the ends of one piece, and records which end each of its pairings uses.
void findEnds(std::vector<Meeting> meetings, std::vector<PieceEnd>& ends,
              std::map<Pairing, int>& endOf)
{
    int busiest = 0;
    while (!meetings.empty()) {
        const std::vector<Meeting> taken = takeBusiestEnd(meetings);
        busiest = std::max(busiest, mapsOf(taken));
        const Point place = middleOf(taken);
        // Pieces of other widths meet the same end a cell further along.
        const bool isKnown = std::ranges::any_of(ends, [&](const PieceEnd& end) {
            return std::abs(end.place.x - place.x) + std::abs(end.place.y - place.y)
                   < cellSpan * 3 / 4;
        });
        if (isKnown || mapsOf(taken) * rarestEnd < busiest)
            continue;
        for (const Meeting& meeting : taken)
            endOf[meeting.pairing] = int(ends.size());
        ends.push_back({place});
    }
}

} // namespace

void addToSurvey(Survey& survey, const Rules& rules, const TileGrid& tiles)
{
    std::set<Pairing> found;
    tiles.rect().forEachCell([&](Cell cell) {
        const auto a = pieceAt(rules, tiles, cell);
        if (!a || linesOf(*a->set) == 0)
            return;
        for (const Cell other : cellsBeside(cell)) {
            const auto b = pieceAt(rules, tiles, other);
            if (b && b != a && isIntact(*a, tiles) && isIntact(*b, tiles) && carriesOn(*a, *b))
                found.insert({a->set->id, b->set->id, b->corner.moved(-a->corner.x, -a->corner.y)});
        }
    });
    for (const Pairing& pairing : found)
        ++survey[pairing];
}

Ends endsFrom(const Survey& survey, const Rules& rules)
{
    std::map<std::uint16_t, std::vector<Meeting>> meetings;
    for (const auto& [pairing, maps] : survey) {
        const auto contacts = contactsOf({rules.findTileSet(pairing.first), {}},
                                         {rules.findTileSet(pairing.second), pairing.offset});
        if (maps >= leastMaps && !contacts.empty())
            meetings[pairing.first].push_back({pairing, maps, contacts});
    }
    Ends ends;
    std::map<Pairing, int> endOf;
    for (const auto& [set, ofSet] : meetings)
        findEnds(ofSet, ends[set], endOf);
    for (const auto& [pairing, end] : endOf) {
        if (const auto other = endOf.find(pairing.reversed()); other != endOf.end())
            ends[pairing.first][end].joins.push_back(
                {pairing.second, other->second, pairing.offset, survey.at(pairing)});
    }
    // A piece with one end is a tip, and the line stops at its far side.
    for (auto& [id, pieceEnds] : ends) {
        const TileSet& set = *rules.findTileSet(id);
        const Point joined = pieceEnds.front().place;
        if (pieceEnds.size() == 1)
            pieceEnds.push_back(
                {{set.width * cellSpan - joined.x, set.height * cellSpan - joined.y}});
    }
    return ends;
}

} // namespace sortie
