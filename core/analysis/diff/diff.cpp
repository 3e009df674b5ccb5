#include "core/analysis/diff/diff.h"

#include "core/analysis/diff/alignment.h"
#include "core/analysis/diff/field_changes.h"
#include "core/analysis/diff/headings.h"
#include "core/analysis/diff/reverting.h"
#include "core/formats/yaml/game_block.h"
#include "core/rules/vocabulary/event_words.h"

#include <set>

namespace sortie {
namespace {

/// Line breaks and control characters would break a line of a report, or drive a terminal.
QString asReportLine(const QString& text)
{
    QString line;
    for (const QChar character : text) {
        if (character == '\n')
            line += u'⏎';
        else if (character.category() == QChar::Other_Control)
            line += QString("\\x%1").arg(int{character.unicode()}, 2, 16, QChar('0'));
        else
            line += character;
    }
    return line;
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

using FloorCell = std::pair<FloorId, Cell>;

/// Removes the cells that a row covers and `leaves` names, and answers them.
template <class Row, class Leaves>
std::set<FloorCell> takeCells(Row& row, Leaves leaves)
{
    std::set<FloorCell> taken;
    const auto takeFrom = [&](auto& list, auto placeOf) {
        std::erase_if(list, [&](const auto& item) {
            if (leaves(placeOf(item)))
                taken.insert(placeOf(item));
            return leaves(placeOf(item));
        });
    };
    if constexpr (std::is_same_v<Row, Region>) {
        if (auto* painted = std::get_if<PaintedCells>(&row.area))
            takeFrom(painted->cells, [&](Cell cell) { return FloorCell(row.floor, cell); });
    } else if constexpr (std::is_same_v<Row, Trigger>) {
        if (auto* event = std::get_if<EventTrigger>(&row.body))
            takeFrom(event->cells, [&](Cell cell) { return FloorCell(event->floor, cell); });
        if (auto* tile = std::get_if<TileTriggerData>(&row.body))
            takeFrom(tile->places,
                     [](const TilePlace& place) { return FloorCell(place.floor, place.cell); });
    }
    return taken;
}

template <class Row>
std::set<FloorCell> cellsCoveredBy(Row row)
{
    return takeCells(row, [](const FloorCell&) { return true; });
}

/// The cell whose zone an event trigger watches, if it does.
template <class Row>
QString zoneOf(const Sentences& sentences, const Row& row)
{
    if constexpr (std::is_same_v<Row, Trigger>) {
        const auto* event = row.template as<EventTrigger>();
        if (event && !event->cells.empty()
            && std::ranges::count(event->events, Word(EventCondition::ZoneEntry), &Clause::word)
                   > 0)
            return sentences.name(event->cells.back());
    }
    return {};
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

/// The earlier form of a layer or a sheet: its namesake, or else what stood in its place.
template <class List, class Item>
const Item* formerOf(const List& earlier, const List& later, const Item& item, int position)
{
    const Item* inPlace =
        position < std::ssize(earlier) ? &*std::next(earlier.begin(), position) : nullptr;
    if (inPlace && inPlace->name == item.name)
        return inPlace;
    const auto namesake = std::ranges::find(earlier, item.name, &Item::name);
    if (namesake != earlier.end() && !item.name.isEmpty())
        return &*namesake;
    return earlier.size() == later.size() ? inPlace : nullptr;
}

/// With %1 for how many they are.
template <class Row>
QString manyOf()
{
    if (std::is_same_v<Row, PlacedObject>)
        return Tr::tr("%1 objects");
    if (std::is_same_v<Row, Trigger>)
        return Tr::tr("%1 triggers");
    if (std::is_same_v<Row, Team>)
        return Tr::tr("%1 teams");
    return std::is_same_v<Row, Waypoint> ? Tr::tr("%1 waypoints") : Tr::tr("%1 others");
}

template <class Row>
void copyCells(Row& row, const Row& old)
{
    if constexpr (std::is_same_v<Row, Region>) {
        row.area = old.area;
    } else if constexpr (std::is_same_v<Row, Trigger>) {
        if (auto* event = std::get_if<EventTrigger>(&row.body); event && old.kind() == row.kind())
            event->cells = std::get<EventTrigger>(old.body).cells;
        if (auto* tile = std::get_if<TileTriggerData>(&row.body); tile && old.kind() == row.kind())
            tile->places = std::get<TileTriggerData>(old.body).places;
    }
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
        compareGeneralFields();
        comparePictures();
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
        compareOrder(&Scenario::floors);
        return std::move(m_found);
    }

private:
    [[nodiscard]] const Scenario& earlier() const { return m_before.scenario(); }
    [[nodiscard]] const Scenario& later() const { return m_after.scenario(); }

    Difference& note(Difference::Kind kind, const Heading& heading, const ElementRef& element,
                     const QString& detail, std::vector<Cell> cells = {})
    {
        return m_found.emplace_back(Difference{kind, asReportLine(heading.subject),
                                               asReportLine(detail), element, heading.floor,
                                               std::move(cells)});
    }

    template <class Row>
    void noteWhole(Difference::Kind kind, Table<Row> Scenario::*table, const Row& row)
    {
        const bool isAdded = kind == Difference::Kind::Added;
        const Heading heading = headingOf(isAdded ? m_after : m_before, row);
        std::vector<Cell> cells;
        for (const auto& [floor, cell] : cellsCoveredBy(row)) {
            if (floor == heading.floor)
                cells.push_back(cell);
        }
        const QString what = isAdded ? Tr::tr("added") : Tr::tr("removed");
        Difference& noted =
            note(kind, heading, isAdded ? ElementRef(row.id) : ElementRef(),
                 heading.summary.isEmpty() ? what : Tr::tr("%1: %2").arg(what, heading.summary),
                 heading.place ? std::vector{*heading.place} : cells);
        noted.likeness = Tr::tr("%1: %2").arg(manyOf<Row>(), what);
        noted.revert = restoringRow(m_earlier, table, row.id);
        if (isAdded)
            noted.revert = [id = row.id](Scenario& scenario, const Rules&) {
                removeElements(scenario, {id});
            };
    }

    /// A line for each floor.
    void noteCells(Difference::Kind kind, Heading heading, const ElementRef& element,
                   const std::set<FloorCell>& cells, const Revert& revert)
    {
        const bool isAdded = kind == Difference::Kind::Added;
        std::map<FloorId, std::vector<Cell>> byFloor;
        for (const auto& [floor, cell] : cells)
            byFloor[floor].push_back(cell);
        for (const auto& [floor, own] : byFloor) {
            heading.floor = floor;
            QString detail =
                (isAdded ? Tr::tr("cells added: %1") : Tr::tr("cells removed: %1")).arg(own.size());
            if (later().floors.size() > 1)
                detail =
                    Tr::tr("%1, on %2").arg(detail, (isAdded ? m_after : m_before).name(floor));
            note(kind, heading, element, detail, own).revert = revert;
        }
    }

    void noteChanges(const Heading& heading, const FieldTree& old, const FieldTree& now)
    {
        for (const QString& line : changesBetween(old, now, m_beforeSpeller, m_afterSpeller)) {
            Difference& noted = note(Difference::Kind::Changed, heading, {}, line);
            noted.revert = revertingSetting(m_earlier, noted.text());
        }
    }

    template <class Row>
    [[nodiscard]] QString likenessOf(const Row& old, const Row& now, const QString& line) const
    {
        if constexpr (requires { now.house; }) {
            const QString house = m_after.name(now.house);
            if (old.house != now.house
                && line.endsWith(changeText(m_before.name(old.house), house)))
                return Tr::tr("%1 went to %2").arg(manyOf<Row>(), asReportLine(house));
        }
        const std::optional<Cell> from = headingOf(m_before, old).place;
        const std::optional<Cell> to = headingOf(m_after, now).place;
        if (from && to && from != to && line.contains(QString("%1,%2").arg(to->x).arg(to->y)))
            return Tr::tr("%1 moved by %2,%3")
                .arg(manyOf<Row>(), QString::number(to->x - from->x),
                     QString::number(to->y - from->y));
        return Tr::tr("%1: %2").arg(manyOf<Row>(), asReportLine(line));
    }

    template <class Row>
    [[nodiscard]] Revert revertOfField(Table<Row> Scenario::*table, const Row& old,
                                       const QString& line) const
    {
        if constexpr (std::is_same_v<Row, Floor>) {
            if (later().floors[old.id].rect() != old.rect() || later().has(Feature::Floors))
                return {};
            return [id = old.id, bounds = old.bounds](Scenario& scenario, const Rules&) {
                scenario.floors.edit(id).bounds = bounds;
            };
        } else {
            return revertingField(m_earlier, table, old.id, line);
        }
    }

    void compareGeneralFields()
    {
        std::vector<std::pair<const char*, QString>> subjects{{"settings", Tr::tr("scenario")},
                                                              {"rules", Tr::tr("rules")},
                                                              {"base", Tr::tr("base plan")}};
        for (const GameBlock& block : gameBlocks())
            subjects.emplace_back(block.key, block.title.text());
        subjects.emplace_back("game", Tr::tr("game"));
        subjects.emplace_back("kept", Tr::tr("other data"));
        FieldTree old = m_beforeSpeller.generalFields();
        FieldTree now = m_afterSpeller.generalFields();
        std::vector<std::pair<FieldTree, FieldTree>> parts;
        parts.reserve(subjects.size());
        for (const auto& [key, subject] : subjects)
            parts.emplace_back(old.take(key), now.take(key));
        noteChanges({Tr::tr("scenario")}, old, now);
        for (size_t part = 0; part < parts.size(); ++part)
            noteChanges({subjects[part].second}, parts[part].first, parts[part].second);
    }

    /// They are files of their own. A copy from version control lacks them, which is no change.
    void comparePictures()
    {
        const std::vector<TileSheet>& sheets = later().definitions.sheets;
        for (int position = 0; position < std::ssize(sheets); ++position) {
            const TileSheet& now = sheets[position];
            const TileSheet* old = formerOf(earlier().definitions.sheets, sheets, now, position);
            if (!old || old->picture.isEmpty() || now.picture.isEmpty()
                || old->picture == now.picture)
                continue;
            note(Difference::Kind::Changed, {Tr::tr("game")}, {},
                 Tr::tr("tile sheet %1 picture %2")
                     .arg(position + 1)
                     .arg(changeText(bytesText(old->picture), bytesText(now.picture))));
        }
    }

    void compareHouses()
    {
        std::set<HouseId> houses;
        for (const Scenario* scenario : {&earlier(), &later()}) {
            for (const HouseSettings& house : scenario->houses)
                houses.insert(house.id);
        }
        for (const HouseId id : houses) {
            noteChanges({Tr::tr("house %1").arg(m_after.name(id))},
                        m_beforeSpeller.fieldsOf(earlier().house(id)),
                        m_afterSpeller.fieldsOf(later().house(id)));
        }
    }

    void compareTiles(const Floor& old, const Floor& now, const Heading& heading)
    {
        for (int position = 0; position < now.layers.size(); ++position) {
            const Layer& layer = now.layers.atPosition(position);
            const Layer* former = formerOf(old.layers, now.layers, layer, position);
            const std::vector<Cell> cells =
                changedTiles(former ? former->tiles : TileGrid(), layer.tiles);
            if (cells.empty())
                continue;
            const QString name =
                layer.name.isEmpty() ? QString::number(position + 1) : later().shown(layer.name);
            note(Difference::Kind::Changed, heading, {},
                 Tr::tr("layer %1, cells changed: %2, from %3 on")
                     .arg(name, QString::number(cells.size()), m_after.name(cells[0])),
                 cells)
                .revert =
                revertingTiles(now.id, layer.id, former ? former->tiles : TileGrid(), cells);
        }
    }

    template <class Row>
    void compareRow(Table<Row> Scenario::*table, const Row& old, const Row& now)
    {
        const auto formerName = m_alignment.formerNames.find(now.id);
        if (old == now && formerName == m_alignment.formerNames.end())
            return;
        const Heading was = headingOf(m_before, old);
        const Heading heading = headingOf(m_after, now);
        if (formerName != m_alignment.formerNames.end()) {
            note(Difference::Kind::Changed, heading, now.id,
                 Tr::tr("name") + ' '
                     + changeText(earlier().shown(formerName->second), later().shown(now.name)))
                .revert = [table, id = now.id, name = formerName->second](Scenario& scenario,
                                                                          const Rules&) {
                (scenario.*table).edit(id).name = name;
            };
        }
        const Revert ofCells = [table, earlier = m_earlier, id = now.id](Scenario& scenario,
                                                                         const Rules&) {
            copyCells((scenario.*table).edit(id), ((*earlier).*table)[id]);
        };
        if (const QString zone = zoneOf(m_after, now); zone != zoneOf(m_before, old))
            note(Difference::Kind::Changed, heading, now.id,
                 Tr::tr("zone") + ' ' + changeText(zoneOf(m_before, old), zone))
                .revert = ofCells;

        std::vector<Cell> places;
        if (was.place && was.floor == heading.floor && was.place != heading.place)
            places.push_back(*was.place);
        if (heading.place)
            places.push_back(*heading.place);

        // Cells that come or go are counted and marked, not listed.
        const std::set<FloorCell> oldCells = cellsCoveredBy(old);
        const std::set<FloorCell> newCells = cellsCoveredBy(now);
        Row oldRest = old;
        Row newRest = now;
        const auto lost =
            takeCells(oldRest, [&](const FloorCell& cell) { return !newCells.contains(cell); });
        const auto gained =
            takeCells(newRest, [&](const FloorCell& cell) { return !oldCells.contains(cell); });
        for (const QString& line :
             changesBetween(m_beforeSpeller.fieldsOf(oldRest), m_afterSpeller.fieldsOf(newRest),
                            m_beforeSpeller, m_afterSpeller)) {
            Difference& noted = note(Difference::Kind::Changed, heading, now.id, line, places);
            noted.likeness = likenessOf(old, now, line);
            noted.revert = revertOfField(table, old, line);
        }
        noteCells(Difference::Kind::Added, heading, now.id, gained, ofCells);
        noteCells(Difference::Kind::Removed, heading, now.id, lost, ofCells);
        if constexpr (std::is_same_v<Row, Floor>)
            compareTiles(old, now, heading);
    }

    template <class Row>
    void compareRows(Table<Row> Scenario::*table)
    {
        for (const Row& old : earlier().*table) {
            if (!(later().*table).contains(old.id))
                noteWhole(Difference::Kind::Removed, table, old);
        }
        for (const Row& now : later().*table) {
            if (const Row* old = (earlier().*table).find(now.id))
                compareRow(table, *old, now);
            else
                noteWhole(Difference::Kind::Added, table, now);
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
            note(Difference::Kind::Changed, headingOf(m_after, row), row.id,
                 Tr::tr("position %1 → %2")
                     .arg(*(earlier().*table).positionOf(row.id) + 1)
                     .arg(position + 1))
                .revert = restoringRow(m_earlier, table, row.id);
        }
    }

    Alignment m_alignment;
    SharedScenario m_earlier = std::make_shared<Scenario>(m_alignment.earlier);
    Sentences m_before;
    const Sentences& m_after;
    Speller m_beforeSpeller{m_before, {&m_after, &m_before}};
    Speller m_afterSpeller{m_after, {&m_after, &m_before}};
    std::vector<Difference> m_found;
};

} // namespace

std::vector<Difference> differencesBetween(const Sentences& before, const Sentences& after)
{
    return ScenarioComparison(before, after).run();
}

} // namespace sortie
