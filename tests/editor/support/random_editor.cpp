#include "tests/editor/support/random_editor.h"

#include "core/edit/clauses.h"
#include "core/edit/clip.h"
#include "core/edit/floors.h"
#include "core/edit/locations.h"
#include "core/edit/names.h"
#include "core/edit/objects.h"
#include "core/edit/places.h"
#include "core/edit/recipes.h"
#include "core/edit/settings.h"
#include "core/edit/story.h"
#include "core/edit/tags.h"
#include "core/edit/teams.h"
#include "core/edit/trigger_clip.h"
#include "core/edit/triggers.h"
#include "core/model/references.h"
#include "core/rules/messages.h"
#include "core/rules/tile_types.h"
#include "core/rules/vocabulary/region_words.h"
#include "editor/games/own_game/sheets/sheet_edits.h"

#include <QRandomGenerator>

namespace sortie::test {
namespace {

class RandomEditor {
public:
    RandomEditor(Scenario& scenario, const Rules& rules, QRandomGenerator& random)
        : m_scenario(scenario), m_rules(rules), m_random(random), m_floor(anyId(scenario.floors)),
          m_rect(scenario.floors[m_floor].rect())
    {
    }

    void edit()
    {
        std::vector kinds{&RandomEditor::editGround,   &RandomEditor::editObjects,
                          &RandomEditor::editTriggers, &RandomEditor::editTriggers,
                          &RandomEditor::editPlaces,   &RandomEditor::editSettings,
                          &RandomEditor::editAsides};
        if (!is(starCraftRuleset()))
            kinds.push_back(&RandomEditor::editTeams);
        if (is(ownGameRuleset()))
            kinds.push_back(&RandomEditor::editOwnGame);
        (this->*any(kinds))();
    }

private:
    [[nodiscard]] bool is(const RulesetRef& game) const { return m_scenario.ruleset == game; }
    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }
    Cell cell() { return {below(m_rect.width), below(m_rect.height)}; }
    HouseId house() { return m_rules.houses[below(8)].id; }

    CellRect area()
    {
        const Cell corner = cell();
        return CellRect{corner.x, corner.y, 1 + below(9), 1 + below(9)}.intersected(m_rect);
    }

    Box box()
    {
        const CellRect cells = area();
        const Point from = cornerOf({cells.x, cells.y});
        const Point to = cornerOf({cells.x + cells.width, cells.y + cells.height});
        return {from.x, from.y, to.x, to.y};
    }

    QString word()
    {
        static const QStringList spices{"", "", "", " é", "’s 北", ";", "#2", ": [x]", "\" \\"};
        return QString::number(below(1'000'000), 36) + any(spices);
    }

    /// Something for the game to show.
    Text text()
    {
        const Result<Text> typed = m_scenario.typed(word() + (below(4) == 0 ? "\r\nmore" : ""));
        return typed ? *typed : Text{"plain"};
    }

    template <class List>
    const typename List::value_type& any(const List& list)
    {
        return list[below(std::ssize(list))];
    }

    template <class Row>
    decltype(Row::id) anyId(const Table<Row>& rows)
    {
        return rows.atPosition(below(rows.size())).id;
    }

    template <class Row>
    void pointAtAny(const Table<Row>& rows, Argument& argument)
    {
        if (!rows.isEmpty())
            argument = anyId(rows);
    }

    void fill(Argument& argument, const Parameter& parameter)
    {
        switch (parameter.kind) {
        case ParameterKind::Number:
        case ParameterKind::Time:
            argument = Number{std::min(parameter.minimum + below(50), parameter.maximum)};
            return;
        case ParameterKind::Text:
            argument = std::get<Text>(argument).isEmpty() ? text() : argument;
            return;
        case ParameterKind::Team:
            return pointAtAny(m_scenario.teams, argument);
        case ParameterKind::Trigger:
            return pointAtAny(m_scenario.triggers, argument);
        case ParameterKind::Waypoint:
            return pointAtAny(m_scenario.waypoints, argument);
        case ParameterKind::Variable:
            return pointAtAny(m_scenario.variables, argument);
        case ParameterKind::Region:
            return pointAtAny(m_scenario.regions, argument);
        case ParameterKind::Dialogue:
            return pointAtAny(m_scenario.dialogues, argument);
        case ParameterKind::Object:
        case ParameterKind::Subject:
            return pointAtAny(m_scenario.objects, argument);
        default:
            return;
        }
    }

    Clause clause(TriggerKind kind, Role role)
    {
        const Entry& entry = *any(entriesFor(*stockRules(m_scenario.ruleset), kind, role));
        Clause made = defaultClause(entry, m_scenario);
        for (size_t position = 0; position < made.arguments.size(); ++position)
            fill(made.arguments[position], entry.parameters[position]);
        return made;
    }

    void editClauseList(Clauses& list, TriggerKind kind, Role role)
    {
        const Clause added = clause(kind, role);
        switch (list.empty() ? 0 : below(4)) {
        case 1:
            return removeClause(list, below(std::ssize(list)));
        case 2:
            return moveClause(list, below(std::ssize(list)), below(std::ssize(list)));
        default:
            return insertClause(list, below(std::ssize(list) + 1), added);
        }
    }

    TileStamp stamp(bool isOverlay)
    {
        if (m_rules.tileSets.empty()) {
            TileStamp single{TileGrid(1, 1)};
            single.tiles.set({}, {static_cast<std::uint16_t>(below(40)), 1});
            return single;
        }
        return isOverlay && is(redAlertRuleset()) ? stampOf(any(m_rules.overlays))
                                                  : stampOf(any(m_rules.tileSets));
    }

    void editGround()
    {
        const LayerRef layer{m_floor, anyId(m_scenario.floors[m_floor].layers)};
        switch (below(5)) {
        case 0:
            return paintTiles(m_scenario, m_rules, layer, {stamp(false), cell(), 1},
                              cellsIn(area()));
        case 1:
            return paintTiles(m_scenario, m_rules, layer, {stamp(true), cell()},
                              lineBetween(cell(), cell()));
        case 2:
            return eraseTiles(m_scenario, layer, cellsIn(area()));
        case 3:
            return clearArea(m_scenario, m_floor, area());
        default:
            return void(pasteClip(m_scenario, m_rules, clipArea(m_scenario, m_floor, area()),
                                  m_floor, cell()));
        }
    }

    void editPlaces()
    {
        const Table<Region>& regions = m_scenario.regions;
        const Table<Waypoint>& waypoints = m_scenario.waypoints;
        switch (below(5)) {
        case 0:
            return is(starCraftRuleset()) ? void(addLocation(m_scenario, box()))
                                          : void(addRegion(m_scenario, m_floor, box()));
        case 1:
            return regions.isEmpty() ? void() : void(rename(m_scenario, anyId(regions), word()));
        case 2:
            return waypoints.isEmpty() ? void()
                                       : void(rename(m_scenario, anyId(waypoints), word()));
        case 3:
            return regions.size() < 3 ? void() : removeElements(m_scenario, {anyId(regions)});
        default:
            return is(starCraftRuleset()) ? void()
                                          : putWaypoint(m_scenario, {below(99)}, m_floor, cell());
        }
    }

    void editObjects()
    {
        if (m_scenario.objects.isEmpty() || below(3) == 0)
            return void(m_scenario.objects.add(
                objectAround(centreOf(cell()), any(m_rules.types), house(), m_floor, m_scenario)));
        const ObjectId id = anyId(m_scenario.objects);
        const std::vector<ElementRef> chosen{id};
        switch (below(7)) {
        case 0:
            return moveElements(m_scenario, chosen, cornerOf({below(9) - 4, below(9) - 4}));
        case 1:
            return rotateElements(m_scenario, m_rules, chosen, below(8));
        case 2:
            return void(duplicateObjects(m_scenario, chosen));
        case 3:
            return is(redAlertRuleset()) ? planBuilding(m_scenario, {{"POWR"}, cell()}, {2})
                                         : void();
        case 4:
            m_scenario.objects.edit(id).name = m_scenario.encoding.encodeName(word());
            return;
        case 5:
            m_scenario.objects.edit(id).health = 1 + below(fullHealth);
            return;
        default:
            return removeElements(m_scenario, chosen);
        }
    }

    /// What the tables of triggers and of teams both do.
    void editRow(const ElementRef& row, const ElementRef& other)
    {
        switch (below(5)) {
        case 0:
            return void(rename(m_scenario, row, word()));
        case 1:
            return moveBeside(m_scenario, {row}, other, below(2) == 0);
        case 2:
            return void(duplicateRows(m_scenario, {row}));
        case 3:
            return void(pasteTriggerClip(m_scenario, m_rules, triggerClipOf(m_scenario, {row})));
        default:
            return removeElements(m_scenario, {row});
        }
    }

    Trigger newTrigger()
    {
        if (is(starCraftRuleset()) || (is(ownGameRuleset()) && below(4) == 0))
            return {.body = ScanTrigger{{house()}}};
        if (is(ownGameRuleset()) && below(3) == 0)
            return tileTriggerOf(m_scenario, any(stockTileTypes()));
        if (below(2) == 0)
            return regionTriggerOn(m_scenario, addRegion(m_scenario, m_floor, box()));
        return blankEventTrigger(m_scenario);
    }

    void editLogic(TriggerId id, EventTrigger body)
    {
        if (below(4) == 0)
            return untagCells(m_scenario, m_floor, lineBetween(cell(), cell()));
        if (below(3) == 0)
            return tagCells(m_scenario, id, m_floor, cellsIn(area()));
        if (is(redAlertRuleset()) && below(3) == 0)
            return void(addRecipe(m_scenario, m_rules, static_cast<Recipe>(below(6)), {id}));
        body.events[below(2)] = clause(TriggerKind::Event, Role::Condition);
        body.actions[below(2)] = clause(TriggerKind::Event, Role::Action);
        m_scenario.triggers.edit(id).body = body;
    }

    void editLogic(TriggerId id, ScanTrigger body)
    {
        editClauseList(body.conditions, TriggerKind::Scan, Role::Condition);
        editClauseList(body.actions, TriggerKind::Scan, Role::Action);
        m_scenario.triggers.edit(id).body = body;
    }

    void editLogic(TriggerId id, RegionTrigger body)
    {
        if (below(4) == 0)
            editClauseList(body.conditions, TriggerKind::Region, Role::Condition);
        editClauseList(body.actions(below(2) == 0 ? Stage::Enter : any(allStages)),
                       TriggerKind::Region, Role::Action);
        m_scenario.triggers.edit(id).body = body;
    }

    void editLogic(TriggerId id, TileTriggerData body)
    {
        editClauseList(body.actions, TriggerKind::Tile, Role::Action);
        m_scenario.triggers.edit(id).body = body;
        putTriggerTile(m_scenario, id, m_floor, cell(), below(2) == 0);
    }

    void editTriggers()
    {
        if (m_scenario.triggers.isEmpty() || below(5) == 0)
            return void(addTrigger(m_scenario, newTrigger()));
        const TriggerId id = anyId(m_scenario.triggers);
        if (below(3) == 0)
            return editRow(id, anyId(m_scenario.triggers));
        std::visit([&](auto body) { editLogic(id, body); }, m_scenario.triggers[id].body);
    }

    void editTeams()
    {
        if (m_scenario.teams.isEmpty())
            return void(addDefaultTeam(m_scenario));
        const TeamId id = anyId(m_scenario.teams);
        Team team = m_scenario.teams[id];
        switch (below(6)) {
        case 0:
            addMember(team, any(m_rules.types).name);
            break;
        case 1:
            team.note = Text::note(word());
            break;
        case 2:
            return void(extendRoute(m_scenario, m_rules, id, m_floor, cell()));
        case 3:
            return editRow(id, anyId(m_scenario.teams));
        default:
            editClauseList(team.script, TriggerKind::Event, Role::Step);
        }
        m_scenario.teams.put(team);
    }

    /// What only the designer sees.
    void editAsides()
    {
        if (m_scenario.triggers.isEmpty())
            return;
        const TriggerId id = anyId(m_scenario.triggers);
        switch (below(7)) {
        case 0:
            return putInFolder(m_scenario, {id}, word());
        case 1:
            m_scenario.triggers.edit(id).note = Text::note(word() + '\n' + word());
            return;
        case 2:
            m_scenario.triggers.edit(id).colour = Colour{m_random.bounded(0x1000000U)};
            return;
        case 3:
            m_scenario.triggers.edit(id).enabled = below(2) == 0;
            return;
        case 4:
            return m_scenario.silenced.push_back({"trigger.unused", id});
        case 5:
            return m_scenario.properties.push_back(
                {{QByteArray::number(m_scenario.properties.size())}, text()});
        default:
            return void(rename(m_scenario, VariableId{below(20)}, word()));
        }
    }

    void editSettings()
    {
        if (below(3) == 0) {
            (below(2) == 0 ? m_scenario.briefing : m_scenario.name) = text();
            m_scenario.theater = below(std::ssize(m_rules.theaters));
            return;
        }
        if (is(starCraftRuleset())) {
            m_scenario.scan.players[below(8)].force = below(forceCount);
            m_scenario.scan.forces[below(forceCount)].name = text();
            return;
        }
        switch (below(is(redAlertRuleset()) ? 5 : 3)) {
        case 0:
            return setBounds(m_scenario, m_floor, rectBetween(cell(), cell()));
        case 1:
            return editHouse(m_scenario, house(), [&](HouseSettings& settings) {
                settings.credits = 50 * below(100);
                settings.iq = below(8);
            });
        case 2:
            return setAlly(m_scenario, house(), any(m_rules.houses).id, below(3) > 0);
        case 3:
            return void(addMessage(m_scenario, m_rules, text()));
        default:
            return void(overrideFigure(m_scenario, below(2) == 0 ? "E1" : "General", "Cost",
                                       QString::number(below(900))));
        }
    }

    void editOwnGame()
    {
        switch (below(8)) {
        case 0:
            return void(addFloor(m_scenario, m_floor));
        case 1:
            return below(3) == 0 ? void(removeFloor(m_scenario, m_floor)) : void();
        case 2:
            return void(resizeFloor(m_scenario, m_floor,
                                    {below(3) - 1, below(3) - 1, m_rect.width, m_rect.height}));
        case 3:
            return void(addLayer(m_scenario, m_floor));
        case 4:
            return void(removeLayer(m_scenario, m_floor, anyId(m_scenario.floors[m_floor].layers)));
        case 5:
            return addOwnType(m_scenario);
        case 6:
            return void(addNamedVariable(m_scenario));
        default:
            m_scenario.dialogues.edit(addDialogue(m_scenario)).lines[0] = {text(), text()};
        }
    }

    Scenario& m_scenario;
    const Rules& m_rules;
    QRandomGenerator& m_random;
    FloorId m_floor;
    CellRect m_rect;
};

} // namespace

void editAtRandom(Scenario& scenario, const Rules& rules, QRandomGenerator& random)
{
    RandomEditor(scenario, rules, random).edit();
}

} // namespace sortie::test
