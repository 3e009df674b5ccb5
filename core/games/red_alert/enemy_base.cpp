#include "core/games/red_alert/enemy_base.h"

#include "core/edit/objects.h"
#include "core/edit/scatter.h"
#include "core/edit/teams.h"
#include "core/edit/triggers.h"
#include "core/model/area.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/world/placement.h"

#include <set>

namespace sortie {
namespace {

constexpr int leastCredits = 5000;
constexpr int leastTechLevel = 5;
constexpr int workingIq = 3; ///< Below 2 it replaces no harvester, and from 4 it posts guards.
constexpr int baseReach = 16;
constexpr int fieldRadius = 4;

class BaseBuilder {
public:
    BaseBuilder(Scenario& scenario, const Rules& rules, HouseId house, std::optional<Cell> site)
        : m_scenario(scenario), m_rules(rules), m_house(house), m_site(site ? *site : usualSite())
    {
    }

    Result<TriggerId> build()
    {
        const bool isSoviet =
            QStringList{"USSR", "Ukraine", "BadGuy"}.contains(m_rules.findHouse(m_house)->key);
        const char* barracks = isSoviet ? "BARR" : "TENT";
        for (const char* key : {"FACT", "APWR", "PROC", barracks, "WEAP", "HARV"}) {
            if (!owns(key) && !place(*m_rules.findType(TypeName{key})))
                return Error{
                    Tr::tr("There is no room for %1 near %2. Select a cell in open ground.")
                        .arg(m_rules.findType(TypeName{key})->title(),
                             Sentences(m_scenario, m_rules).name(m_site))};
        }
        provideOre();
        planRebuilding();
        HouseSettings settings = m_scenario.house(m_house);
        settings.credits = std::max(settings.credits, leastCredits);
        settings.techLevel = std::max(settings.techLevel.value_or(0), leastTechLevel);
        settings.iq = workingIq;
        putInOrder(m_scenario.houses, settings);

        addAttackers("soldiers", {{{"E1"}, 3}, {{isSoviet ? "E2" : "E3"}, 2}});
        addAttackers("tanks", {{{isSoviet ? "3TNK" : "2TNK"}, 2}});
        Trigger trigger = blankEventTrigger(m_scenario);
        trigger.name = {"production"};
        auto& body = std::get<EventTrigger>(trigger.body);
        body.owner = m_house;
        body.setEvents({{EventCondition::Elapsed, {Number{5}}}});
        body.setActions(
            {{EventAction::BeginProduction, {m_house}}, {EventAction::BeginAutocreate, {m_house}}});
        return addTrigger(m_scenario, trigger);
    }

private:
    [[nodiscard]] std::vector<PlacedObject> buildingsOf(HouseId house) const
    {
        std::vector<PlacedObject> found;
        for (const PlacedObject& object : m_scenario.objects) {
            const ObjectType* type = m_rules.findType(object.type);
            if (object.house == house && type && type->kind == ObjectKind::Building
                && type->techLevel >= 0)
                found.push_back(object);
        }
        return found;
    }

    [[nodiscard]] Cell usualSite() const
    {
        if (const std::vector<PlacedObject> own = buildingsOf(m_house); !own.empty())
            return own.front().cell();
        const CellRect bounds = m_scenario.firstFloor().bounds;
        const auto player =
            std::ranges::find(m_scenario.objects, m_scenario.settings.player, &PlacedObject::house);
        const Cell away =
            player == m_scenario.objects.end() ? Cell{bounds.x, bounds.bottom()} : player->cell();
        const auto across = [](int from, int start, int length) {
            return start + length * (from < start + length / 2 ? 3 : 1) / 4;
        };
        return {across(away.x, bounds.x, bounds.width), across(away.y, bounds.y, bounds.height)};
    }

    [[nodiscard]] bool owns(const QString& key) const
    {
        const QStringList alike =
            key == "BARR" || key == "TENT" ? QStringList{"BARR", "TENT"} : QStringList{key};
        return std::ranges::any_of(m_scenario.objects, [&](const PlacedObject& object) {
            return object.house == m_house && alike.contains(object.type.key);
        });
    }

    /// Where nothing stands, and vehicles can pass.
    [[nodiscard]] std::set<Cell> openCells() const
    {
        const Floor& floor = m_scenario.firstFloor();
        std::set<Cell> open;
        for (const Cell cell :
             cellsIn(rectOf(m_site).grown(2 * baseReach).intersected(floor.bounds))) {
            const Land land =
                m_rules.landOf(floor.layers[terrainLayer].tiles.at(cell), m_scenario.theater);
            if ((land == Land::Clear || land == Land::Road)
                && floor.layers[overlayLayer].tiles.at(cell).isEmpty())
                open.insert(cell);
        }
        for (const PlacedObject& object : m_scenario.objects) {
            const ObjectType* type = m_rules.findType(object.type);
            for (const Cell cell : type && !type->isMobile() ? footprintAt(*type, object.cell())
                                                             : Cells{object.cell()})
                open.erase(cell);
        }
        return open;
    }

    /// The nearest place to the site for a box that is open throughout.
    [[nodiscard]] std::optional<Cell> roomFor(CellRect box) const
    {
        const std::set<Cell> open = openCells();
        Cells corners = cellsIn(rectOf(m_site).grown(baseReach));
        std::ranges::stable_sort(corners, {}, [&](Cell cell) {
            return squaredDistance(centreOf(cell), centreOf(m_site));
        });
        const auto found = std::ranges::find_if(corners, [&](Cell corner) {
            return std::ranges::all_of(cellsIn(box), [&](Cell part) {
                return open.contains(corner.moved(part.x, part.y));
            });
        });
        return found == corners.end() ? std::nullopt : std::optional(*found);
    }

    /// A lane stays free round each, and a wider one before its door.
    bool place(const ObjectType& type)
    {
        const std::optional<Cell> corner = roomFor({-1, -2, type.width + 2, type.height + 4});
        if (corner)
            m_scenario.objects.add(
                {.type = type.name,
                 .floor = m_scenario.firstFloor().id,
                 .position = centreOf(*corner),
                 .house = m_house,
                 .order = type.has(Trait::Harvester) ? Order::Harvest : Order::Guard});
        return corner.has_value();
    }

    void provideOre()
    {
        const TileGrid& overlay = m_scenario.firstFloor().layers[overlayLayer].tiles;
        const auto isOre = [&](Cell cell) {
            const OverlayType* type = m_rules.findOverlay(overlay.at(cell).set);
            return type && type->land == Land::Ore;
        };
        if (std::ranges::any_of(cellsIn(rectOf(m_site).grown(baseReach)), isOre))
            return;
        for (int radius = fieldRadius; radius > 1; --radius) {
            if (const std::optional<Cell> centre = roomFor(rectOf({}).grown(radius + 1))) {
                m_scenario.objects.add({.type = {"MINE"},
                                        .floor = m_scenario.firstFloor().id,
                                        .position = centreOf(*centre)});
                return layOreField(m_scenario, m_rules, *centre, radius, Deposit::Ore, 1);
            }
        }
    }

    /// The game has one plan, so another house's stays.
    void planRebuilding()
    {
        BasePlan& plan = m_scenario.base;
        if (plan.buildings.empty())
            plan.house = m_house;
        for (const PlacedObject& building : buildingsOf(m_house)) {
            m_scenario.objects.edit(building.id).rebuild = true;
            const PlannedBuilding entry{building.type, building.cell()};
            if (plan.house == m_house && std::ranges::count(plan.buildings, entry) == 0)
                plan.buildings.push_back(entry);
        }
    }

    void addAttackers(const char* name, std::vector<TeamMember> members)
    {
        addTeam(m_scenario, {.name = {name},
                             .house = m_house,
                             .autocreate = true,
                             .prebuild = true,
                             .max = 1,
                             .members = std::move(members),
                             .script = {defaultClause(*findEntry(TeamStep::Attack), m_scenario)}});
    }

    Scenario& m_scenario;
    const Rules& m_rules;
    HouseId m_house;
    Cell m_site;
};

} // namespace

Result<TriggerId> addEnemyBase(Scenario& scenario, const Rules& rules, HouseId house,
                               std::optional<Cell> site)
{
    if (!rules.findHouse(house) || house == scenario.settings.player)
        return Error{Tr::tr("Select an object of the computer's, or a cell for its base.")};
    return BaseBuilder(scenario, rules, house, site).build();
}

} // namespace sortie
