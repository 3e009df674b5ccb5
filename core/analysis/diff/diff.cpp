#include "core/analysis/diff/diff.h"

#include "core/analysis/diff/alignment.h"
#include "core/analysis/diff/facts.h"

#include <set>

namespace sortie {
namespace {

/// Line breaks and control characters would break a line of a report, or drive a terminal.
QString asReportLine(QString text)
{
    for (QChar& character : text) {
        if (character == '\n')
            character = u'⏎';
        else if (character.category() == QChar::Other_Control)
            character = ' ';
    }
    return text;
}

/// The fewest of these distinct numbers whose removal leaves the rest ascending.
std::set<int> outOfOrder(const std::vector<int>& numbers)
{
    std::vector<int> ends; // Of the best ascending run of each length.
    std::vector<size_t> lengths;
    for (const int number : numbers) {
        const auto place = std::ranges::lower_bound(ends, number);
        lengths.push_back(static_cast<size_t>(place - ends.begin()) + 1);
        if (place == ends.end())
            ends.push_back(number);
        else
            *place = number;
    }
    std::set<int> strays;
    size_t wanted = ends.size();
    for (size_t position = numbers.size(); position-- > 0;) {
        if (lengths[position] == wanted)
            --wanted;
        else
            strays.insert(numbers[position]);
    }
    return strays;
}

std::vector<Cell> cellsOnlyIn(std::vector<Cell> these, std::vector<Cell> others)
{
    std::ranges::sort(others);
    std::erase_if(these, [&](Cell cell) { return std::ranges::binary_search(others, cell); });
    return these;
}

std::vector<Cell> changedTiles(const TileGrid& earlier, const TileGrid& later)
{
    std::vector<Cell> cells;
    const CellRect area =
        earlier.rect() == later.rect() ? later.changedSince(earlier) : later.rect();
    area.forEachCell([&](Cell cell) {
        if (earlier.at(cell) != later.at(cell))
            cells.push_back(cell);
    });
    return cells;
}

/// They are files of their own, which a copy from version control does not bring along.
OpenSetup withoutPictures(OpenSetup setup)
{
    for (TileSheet& sheet : setup.sheets)
        sheet.picture.clear();
    return setup;
}

class ScenarioComparison {
public:
    ScenarioComparison(const Sentences& before, const Sentences& after)
        : m_alignment(align(before, after)), m_before(m_alignment.earlier, before.rules()),
          m_after(after)
    {
    }

    std::vector<Difference> run()
    {
        compareGeneralFacts();
        compareHouses();
        compareRows(&Scenario::triggers);
        compareOrder(&Scenario::triggers);
        compareRows(&Scenario::teams);
        compareOrder(&Scenario::teams);
        compareRows(&Scenario::dialogues);
        compareRows(&Scenario::variables);
        compareRows(&Scenario::waypoints);
        compareRows(&Scenario::regions);
        compareRows(&Scenario::objects);
        compareRows(&Scenario::floors);
        return std::move(m_found);
    }

private:
    [[nodiscard]] const Scenario& earlier() const { return m_before.scenario(); }
    [[nodiscard]] const Scenario& later() const { return m_after.scenario(); }

    void note(Difference::Kind kind, const Facts& facts, const ElementRef& element,
              const QString& detail, std::vector<Cell> cells = {})
    {
        m_found.push_back({kind, asReportLine(facts.subject), asReportLine(detail), element,
                           facts.floor, std::move(cells)});
    }

    void noteWhole(Difference::Kind kind, const Facts& facts, const ElementRef& element)
    {
        const QString what = kind == Difference::Kind::Added ? Tr::tr("added") : Tr::tr("removed");
        note(kind, facts, element,
             facts.summary.isEmpty() ? what : Tr::tr("%1: %2").arg(what, facts.summary),
             facts.place ? std::vector{*facts.place} : facts.area);
    }

    void noteChanges(const Facts& old, const Facts& now, const ElementRef& element)
    {
        std::vector<Cell> places;
        if (old.place && old.floor == now.floor && old.place != now.place)
            places.push_back(*old.place);
        if (now.place)
            places.push_back(*now.place);
        for (const QString& line : changesBetween(old, now, m_before, m_after))
            note(Difference::Kind::Changed, now, element, line, places);
        if (const std::vector<Cell> gained = cellsOnlyIn(now.area, old.area); !gained.empty())
            note(Difference::Kind::Added, now, element,
                 Tr::tr("cells added: %1").arg(gained.size()), gained);
        if (const std::vector<Cell> lost = cellsOnlyIn(old.area, now.area); !lost.empty())
            note(Difference::Kind::Removed, old, element,
                 Tr::tr("cells removed: %1").arg(lost.size()), lost);
    }

    /// So that nothing differs in silence. In another encoding the same text has other bytes.
    void noteUnworded(const Facts& facts, const ElementRef& element)
    {
        if (earlier().encoding == later().encoding)
            note(Difference::Kind::Changed, facts, element, Tr::tr("other details changed"));
    }

    void compareGeneralFacts()
    {
        const std::vector<Facts> old = generalFactsOf(m_before);
        const std::vector<Facts> now = generalFactsOf(m_after);
        for (size_t part = 0; part < now.size(); ++part)
            noteChanges(old[part], now[part], {});
        if (m_found.empty()
            && (earlier().starCraft != later().starCraft
                || withoutPictures(earlier().open) != withoutPictures(later().open)))
            noteUnworded(now[0], {});
    }

    void compareHouses()
    {
        std::set<HouseId> houses;
        for (const Scenario* scenario : {&earlier(), &later()}) {
            for (const HouseSettings& house : scenario->houses)
                houses.insert(house.id);
        }
        for (const HouseId id : houses)
            noteChanges(factsOf(m_before, earlier().house(id)), factsOf(m_after, later().house(id)),
                        {});
    }

    void compareTiles(const Floor& old, const Floor& now, const Facts& facts)
    {
        for (int position = 0; position < now.layers.size(); ++position) {
            const Layer& layer = now.layers.atPosition(position);
            auto former = std::ranges::find(old.layers, layer.name, &Layer::name);
            if (old.layers.size() == now.layers.size()
                && (layer.name.isEmpty() || former == old.layers.end()))
                former = std::next(old.layers.begin(), position);
            const std::vector<Cell> cells =
                changedTiles(former == old.layers.end() ? TileGrid() : former->tiles, layer.tiles);
            if (cells.empty())
                continue;
            const QString name =
                layer.name.isEmpty() ? QString::number(position + 1) : later().shown(layer.name);
            note(Difference::Kind::Changed, facts, {},
                 Tr::tr("layer %1, cells changed: %2, from %3 on")
                     .arg(name, QString::number(cells.size()), m_after.name(cells[0])),
                 cells);
        }
    }

    template <class Row>
    void compareRow(const Row& old, const Row& now)
    {
        const auto formerName = m_alignment.formerNames.find(now.id);
        if (old == now && formerName == m_alignment.formerNames.end())
            return;
        const Facts facts = factsOf(m_after, now);
        if (formerName != m_alignment.formerNames.end()) {
            note(Difference::Kind::Changed, facts, now.id,
                 Tr::tr("name") + ' '
                     + changeText(earlier().shown(formerName->second), later().shown(now.name)));
        }
        const size_t found = m_found.size();
        noteChanges(factsOf(m_before, old), facts, now.id);
        if constexpr (std::is_same_v<Row, Floor>)
            compareTiles(old, now, facts);
        if (m_found.size() == found && old != now)
            noteUnworded(facts, now.id);
    }

    template <class Row>
    void compareRows(Table<Row> Scenario::*table)
    {
        for (const Row& old : earlier().*table) {
            if (!(later().*table).contains(old.id))
                noteWhole(Difference::Kind::Removed, factsOf(m_before, old), {});
        }
        for (const Row& now : later().*table) {
            if (const Row* old = (earlier().*table).find(now.id))
                compareRow(*old, now);
            else
                noteWhole(Difference::Kind::Added, factsOf(m_after, now), now.id);
        }
    }

    template <class Row>
    void compareOrder(Table<Row> Scenario::*table)
    {
        std::vector<int> positions;
        for (const Row& old : earlier().*table) {
            if (const auto position = (later().*table).positionOf(old.id))
                positions.push_back(*position);
        }
        for (const int position : outOfOrder(positions)) {
            const Row& row = (later().*table).atPosition(position);
            note(Difference::Kind::Changed, factsOf(m_after, row), row.id,
                 Tr::tr("position %1 → %2")
                     .arg(*(earlier().*table).positionOf(row.id) + 1)
                     .arg(position + 1));
        }
    }

    Alignment m_alignment;
    Sentences m_before;
    const Sentences& m_after;
    std::vector<Difference> m_found;
};

} // namespace

std::vector<Difference> differencesBetween(const Sentences& before, const Sentences& after)
{
    return ScenarioComparison(before, after).run();
}

} // namespace sortie
