#include "core/analysis/diff/alignment.h"

#include "core/analysis/diff/fields.h"
#include "core/model/references.h"
#include "core/rules/scan/numbers.h"

#include <deque>

namespace sortie {
namespace {

/// What a designer knows a row by; empty for one that has no name.
template <class Row>
QString knownName(const Scenario& scenario, const Row& row)
{
    if constexpr (std::is_same_v<Row, Trigger>) {
        if (const auto* scan = row.template as<ScanTrigger>(); scan && row.name.isEmpty())
            return scenario.shown(commentOf(*scan));
    }
    return scenario.shown(row.name).toLower();
}

/// Whether one could be an edited form of the other, for all that nothing else says so.
template <class Row>
bool couldBeSameRow(const Row& a, const Row& b)
{
    if constexpr (std::is_same_v<Row, PlacedObject>)
        return a.type == b.type;
    return std::is_same_v<Row, Floor> || (a.name.isEmpty() && b.name.isEmpty());
}

/// Whether a renamed row differs in one more thing only.
template <class Row>
bool isSlightEdit(Speller& before, const Row& a, Speller& after, const Row& b)
{
    if (a.name.isEmpty() || b.name.isEmpty())
        return false;
    const QByteArrayList earlier = before.fingerprintOf(a);
    const QByteArrayList later = after.fingerprintOf(b);
    const auto head = std::ranges::mismatch(earlier, later).in1 - earlier.begin();
    const auto tail =
        std::mismatch(earlier.rbegin(), earlier.rend(), later.rbegin(), later.rend()).first
        - earlier.rbegin();
    return head + tail + 1 >= std::max(earlier.size(), later.size());
}

/// Pairs the rows of two tables, the surest evidence first.
template <class Row>
class RowMatcher {
public:
    RowMatcher(Speller& before, Speller& after, Table<Row> Scenario::*table)
        : m_before(before), m_after(after), m_earlier(before.sentences().scenario().*table),
          m_later(after.sentences().scenario().*table)
    {
    }

    /// For each earlier row, the position of its later form, or -1.
    std::vector<int> match()
    {
        matchEqualEnds();
        const auto name = [](Speller& speller, const Row& row) {
            return knownName(speller.sentences().scenario(), row).toUtf8();
        };
        const auto content = [](Speller& speller, const Row& row) {
            return speller.fingerprintOf(row).join();
        };
        matchBy([&](Speller& speller, const Row& row) {
            return QByteArray(name(speller, row) + '\n' + content(speller, row));
        });
        matchBy(name);
        matchBy(content);
        if constexpr (std::is_same_v<Row, PlacedObject>) {
            matchBy([](Speller& speller, const Row& row) {
                const Sentences& words = speller.sentences();
                return QString(words.name(row.floor) + words.name(row.id)).toUtf8();
            });
        }
        if constexpr (std::is_same_v<Row, Trigger> || std::is_same_v<Row, Team>) {
            matchNeighbours([this](const Row& earlier, const Row& later) {
                return isSlightEdit(m_before, earlier, m_after, later);
            });
        }
        matchNeighbours(couldBeSameRow<Row>);
        return m_partners;
    }

private:
    void pair(int earlier, int later)
    {
        m_partners[static_cast<size_t>(earlier)] = later;
        m_taken[static_cast<size_t>(later)] = true;
    }

    [[nodiscard]] bool isPaired(int earlier) const
    {
        return m_partners[static_cast<size_t>(earlier)] >= 0;
    }
    [[nodiscard]] bool isFree(int later) const
    {
        return later >= 0 && later < m_later.size() && !m_taken[static_cast<size_t>(later)];
    }

    void matchEqualEnds()
    {
        const auto pairIfEqual = [this](int earlier, int later) {
            if (earlier < 0 || earlier >= m_earlier.size() || isPaired(earlier) || !isFree(later))
                return false;
            Row row = m_earlier.atPosition(earlier);
            row.id = m_later.atPosition(later).id;
            if (row == m_later.atPosition(later))
                pair(earlier, later);
            return isPaired(earlier);
        };
        for (int row = 0; pairIfEqual(row, row);)
            ++row;
        for (int row = 1; pairIfEqual(m_earlier.size() - row, m_later.size() - row);)
            ++row;
    }

    template <class Key>
    void matchBy(Key keyOf)
    {
        QHash<QByteArray, std::deque<int>> waiting;
        for (int later = 0; later < m_later.size(); ++later) {
            if (isFree(later))
                waiting[keyOf(m_after, m_later.atPosition(later))].push_back(later);
        }
        waiting.remove(QByteArray());
        for (int earlier = 0; earlier < m_earlier.size() && !waiting.isEmpty(); ++earlier) {
            const auto found = isPaired(earlier)
                                   ? waiting.end()
                                   : waiting.find(keyOf(m_before, m_earlier.atPosition(earlier)));
            if (found != waiting.end() && !found->empty()) {
                pair(earlier, found->front());
                found->pop_front();
            }
        }
    }

    /// What follows the same row in both.
    template <class Test>
    void matchNeighbours(Test couldBeSame)
    {
        constexpr int farthest = 16;
        int next = 0;
        for (int earlier = 0; earlier < m_earlier.size(); ++earlier) {
            for (int later = next; !isPaired(earlier) && isFree(later) && later < next + farthest;
                 ++later) {
                if (couldBeSame(m_earlier.atPosition(earlier), m_later.atPosition(later)))
                    pair(earlier, later);
            }
            if (isPaired(earlier))
                next = m_partners[static_cast<size_t>(earlier)] + 1;
        }
    }

    Speller& m_before;
    Speller& m_after;
    const Table<Row>& m_earlier;
    const Table<Row>& m_later;
    std::vector<int> m_partners = std::vector<int>(static_cast<size_t>(m_earlier.size()), -1);
    std::vector<bool> m_taken = std::vector<bool>(static_cast<size_t>(m_later.size()));
};

/// So that a trigger reads alike although a location or a switch of that number was renamed.
Scenario withLaterNames(Scenario earlier, const Scenario& later)
{
    const auto rename = [&]<class Row>(Table<Row> Scenario::*table) {
        for (const Row& row : later.*table) {
            if (const Row* old = (earlier.*table).find(row.id); old && old->name != row.name)
                (earlier.*table).edit(row.id).name =
                    earlier.encoding.encodeName(later.shown(row.name));
        }
    };
    if (earlier.has(Feature::Locations))
        rename(&Scenario::regions);
    if (!earlier.has(Feature::NamedVariables)) {
        rename(&Scenario::variables);
        rename(&Scenario::waypoints);
    }
    return earlier;
}

class Aligner {
public:
    Aligner(const Sentences& before, const Sentences& after)
        : m_before(before), m_after(after), m_result{before.scenario(), {}}
    {
    }

    Alignment run()
    {
        const bool numbered = !m_before.scenario().has(Feature::NamedVariables);
        alignTable(&Scenario::floors);
        alignTable(&Scenario::triggers);
        alignTable(&Scenario::teams);
        alignTable(&Scenario::objects);
        alignTable(&Scenario::dialogues);
        alignTable(&Scenario::waypoints, numbered);
        alignTable(&Scenario::variables, numbered);
        alignTable(&Scenario::regions, m_before.scenario().has(Feature::Locations));
        retarget(m_result.earlier, [this](const ElementRef& target) {
            const auto found = m_ids.find(target);
            return found == m_ids.end() ? target : found->second;
        });
        return std::move(m_result);
    }

private:
    void alignFloor(FloorId& floor) const
    {
        if (const auto found = m_ids.find(floor); found != m_ids.end())
            floor = std::get<FloorId>(found->second);
    }

    template <class Row>
    void alignFloors(Row& row) const
    {
        if constexpr (requires { row.floor; })
            alignFloor(row.floor);
        if constexpr (std::is_same_v<Row, Trigger>) {
            if (auto* event = std::get_if<EventTrigger>(&row.body))
                alignFloor(event->floor);
            if (auto* tile = std::get_if<TileTriggerData>(&row.body)) {
                for (TilePlace& place : tile->places)
                    alignFloor(place.floor);
            }
        }
    }

    /// Rows that the game knows by number keep their ids.
    template <class Row>
    void alignTable(Table<Row> Scenario::*table, bool numbered = false)
    {
        const Table<Row>& later = m_after.scenario().*table;
        const std::vector<int> partners =
            numbered ? std::vector<int>()
                     : RowMatcher(m_beforeSpeller, m_afterSpeller, table).match();
        int unused = 0;
        for (const Row& row : later)
            unused = std::max(unused, row.id.value + 1);

        Table<Row> aligned;
        for (Row row : m_before.scenario().*table) {
            if (!numbered) {
                const int partner = partners[static_cast<size_t>(aligned.size())];
                const auto id =
                    partner < 0 ? decltype(Row::id){unused++} : later.atPosition(partner).id;
                m_ids[std::exchange(row.id, id)] = id;
            }
            if (const Row* now = later.find(row.id);
                now && m_before.scenario().shown(row.name) != m_after.scenario().shown(now->name)) {
                m_result.formerNames[row.id] = std::exchange(
                    row.name,
                    m_before.scenario().encoding.encodeName(m_after.scenario().shown(now->name)));
            }
            alignFloors(row);
            aligned.put(std::move(row));
        }
        m_result.earlier.*table = std::move(aligned);
    }

    const Sentences& m_before;
    const Sentences& m_after;
    const Scenario m_renamed = withLaterNames(m_before.scenario(), m_after.scenario());
    const Sentences m_renamedWords{m_renamed, m_before.rules()};
    Speller m_beforeSpeller{m_renamedWords, {&m_renamedWords}};
    Speller m_afterSpeller{m_after, {&m_after}};
    Alignment m_result;
    std::map<ElementRef, ElementRef> m_ids;
};

} // namespace

Alignment align(const Sentences& before, const Sentences& after)
{
    return Aligner(before, after).run();
}

} // namespace sortie
