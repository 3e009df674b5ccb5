#include "core/analysis/checks/event/script_facts.h"
#include "core/games/red_alert/checks/groups.h"
#include "core/world/compass.h"
#include "core/world/ground.h"

namespace sortie::red_alert_checks {
namespace {

using namespace event_checks;

constexpr CheckRule skippedOnBend{
    "cells.skipped-on-bend", Severity::Warning, Tr::mark("Line that a vehicle can cross unnoticed"),
    Tr::mark("Vehicles and ships drive a bend in one curve, and the cell in its middle fires "
             "nothing. A line two cells thick catches them all.")};

/// Three cells of a bend, of which only the middle one is tagged.
struct Crossing {
    Cell before;
    Cell middle;
    Cell after;
};

/// The cells of one trigger, as something that moves in one way meets them.
class TaggedLine {
public:
    TaggedLine(const Ground& ground, Locomotion locomotion, const std::vector<Cell>& cells)
        : m_ground(ground), m_locomotion(locomotion), m_cells(cells.begin(), cells.end())
    {
    }

    /// Each once, from the west or the north.
    [[nodiscard]] std::vector<Crossing> crossings() const
    {
        std::vector<Crossing> found;
        for (const Cell middle : m_cells) {
            for (int entry = 0; entry < 8 && bears(middle); ++entry) {
                for (const int turn : {-1, 1, -2, 2}) {
                    const Crossing way{neighbourOf(middle, entry + 4), middle,
                                       neighbourOf(middle, entry + turn)};
                    if (leadsEastOrSouth(way) && isFree(way.before) && isFree(way.after)
                        && changesSides(way))
                        found.push_back(way);
                }
            }
        }
        return found;
    }

    void add(Cell cell) { m_cells.insert(cell); }

private:
    /// A line is told from a patch by whether there is a way round within that many cells.
    static constexpr int lookAround = 2;

    [[nodiscard]] bool bears(Cell cell) const
    {
        return m_ground.bounds().contains(cell) && m_ground.isPassable(cell, m_locomotion);
    }

    [[nodiscard]] bool isFree(Cell cell) const { return bears(cell) && !m_cells.contains(cell); }

    /// A route never has a bend that one step could replace.
    static bool leadsEastOrSouth(const Crossing& way)
    {
        return way.after.x - way.before.x == 2 || way.after.y - way.before.y == 2;
    }

    [[nodiscard]] bool changesSides(const Crossing& way) const
    {
        const CellRect around = rectOf(way.middle).grown(lookAround);
        std::vector<Cell> side{way.before};
        for (size_t position = 0; position < side.size(); ++position) {
            for (int direction = 0; direction < 8; direction += 2) {
                const Cell next = neighbourOf(side[position], direction);
                if (next == way.after)
                    return false;
                if (around.contains(next) && isFree(next)
                    && std::ranges::find(side, next) == side.end())
                    side.push_back(next);
            }
        }
        return true;
    }

    const Ground& m_ground;
    Locomotion m_locomotion;
    std::set<Cell> m_cells;
};

/// How the vehicles and ships that a house has, is sent or can build would move.
std::set<Locomotion> waysOfDriving(const Inspection& in, HouseId house)
{
    std::set<Locomotion> ways;
    const auto note = [&](const TypeName& name) {
        const ObjectType* type = in.rules.findType(name);
        if (type && (type->kind == ObjectKind::Ship || type->has(Trait::BuildsShips)))
            ways.insert(Locomotion::Float);
        else if (type
                 && (type->kind == ObjectKind::Vehicle || type->has(Trait::BuildsVehicles)
                     || type->has(Trait::BuildsBuildings)))
            ways.insert(Locomotion::Track);
    };
    for (const PlacedObject& object : in.scenario.objects) {
        if (object.house == house)
            note(object.type);
    }
    for (const Team& team : in.scenario.teams) {
        for (const TeamMember& member : team.members) {
            if (team.house == house && in.possible.canExist(team.id))
                note(member.type);
        }
    }
    return ways;
}

/// The cells that close every crossing, or none when another trigger holds both ends of one.
std::vector<Cell> cellsToThicken(TaggedLine line, const std::set<Cell>& taken)
{
    std::vector<Cell> added;
    for (auto open = line.crossings(); !open.empty(); open = line.crossings()) {
        for (const Crossing& way : open) {
            const Cell cell = taken.contains(way.after) ? way.before : way.after;
            if (taken.contains(cell))
                return {};
            if (std::ranges::find(added, cell) == added.end())
                added.push_back(cell);
            line.add(cell);
        }
    }
    return added;
}

void checkLine(Inspection& in, const TriggerFacts& trigger, const TaggedLine& line,
               const std::set<Cell>& taken)
{
    const std::vector<Crossing> crossings = line.crossings();
    if (crossings.empty())
        return;
    std::set<Cell> leaks;
    for (const Crossing& way : crossings)
        leaks.insert(way.middle);
    Problem& problem = in.report(
        skippedOnBend, trigger.id,
        Tr::tr("Vehicles can slip past trigger %1 on a bend. Cells that leak: %2, such as %3.")
            .arg(trigger.name, QString::number(leaks.size()),
                 in.words.name(crossings[crossings.size() / 2].middle)));
    if (auto added = cellsToThicken(line, taken); !added.empty()) {
        // In front, because the last cell is the one that the trigger refers to.
        problem.offer(Tr::tr("Thicken the line"),
                      [id = trigger.id, added = std::move(added)](Scenario& scenario) {
                          std::vector<Cell>& cells = editLogic(scenario, id).cells;
                          cells.insert(cells.begin(), added.begin(), added.end());
                      });
    }
}

void checkBends(Inspection& in)
{
    const ScriptFacts facts(in);
    std::set<Cell> taken;
    for (const Trigger& trigger : in.scenario.triggers) {
        if (const auto* logic = std::get_if<EventTrigger>(&trigger.body))
            taken.insert(logic->cells.begin(), logic->cells.end());
    }
    if (taken.empty() || !in.rules.has(Feature::HabitsOfMoving))
        return;
    const Ground ground(in.scenario, in.rules, in.scenario.firstFloor());
    for (const TriggerFacts& trigger : facts.triggers()) {
        const Clause* entered = firstOf(trigger.events, EventCondition::EnteredBy);
        const auto* house = entered ? entered->get<HouseId>() : nullptr;
        // One that waits for all its cells to be entered is no line.
        if (!house || !trigger.isOnCells() || trigger.is(Persistence::SemiPersistent))
            continue;
        for (const Locomotion way : waysOfDriving(in, *house))
            checkLine(in, trigger, TaggedLine(ground, way, trigger.logic.cells), taken);
    }
}

} // namespace

CheckGroup bendChecks()
{
    return {Tr::mark("Red Alert: lines of cells"), {}, {skippedOnBend}, checkBends, 10};
}

} // namespace sortie::red_alert_checks
