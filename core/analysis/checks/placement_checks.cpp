#include "core/analysis/checks/placement_checks.h"

#include "core/play/session.h"
#include "core/rules/figures.h"
#include "core/rules/mod_types.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/scan/players.h"
#include "core/world/placement.h"
#include "core/world/world.h"

#include <QSet>

#include <deque>

namespace sortie {
namespace {

constexpr CheckRule typeUnknownRule{
    "game.unknown-type", Severity::Warning, Tr::mark("Unknown object type"),
    Tr::mark(
        "Neither the ruleset nor your own types have that name, so play leaves the object out.")};
constexpr CheckRule modTypesRule{
    "game.mod-types", Severity::Note, Tr::mark("Types of a mod"),
    Tr::mark("Only the mod's RULES.INI says what they are. Put it beside the file, or into the "
             "game folder. Until then they show as boxes, and play leaves them out.")};
constexpr CheckRule notPlacedRule{
    "object.not-placed", Severity::Warning, Tr::mark("Object that is left out"),
    Tr::mark("Loading leaves out an object without a house, and those past the game's limit. "
             "A game with player slots also leaves out the units of an unused slot, and of a "
             "player who selects a race.")};
constexpr CheckRule overlapRule{
    "object.overlap", Severity::Warning, Tr::mark("Objects on top of each other"),
    Tr::mark("Loading accepts them, but a cell has room for one building, one vehicle or five "
             "infantry on different spots. One hides the other, and a unit can be stuck.")};
constexpr CheckRule outsideRule{
    "object.outside", Severity::Warning, Tr::mark("Object outside the map"),
    Tr::mark("The player can neither see nor reach what stands outside the bounds. Craters and "
             "aircraft are dropped there.")};
constexpr CheckRule badGroundRule{
    "object.bad-ground", Severity::Warning, Tr::mark("Object on the wrong ground"),
    Tr::mark("A unit can be stuck on ground that it cannot cross, a building could never be built "
             "there, and a crater is dropped.")};
constexpr CheckRule otherTheaterRule{
    "map.other-theater", Severity::Warning, Tr::mark("Art from another theater"),
    Tr::mark("The game has no picture for it in this theater. Such terrain counts as clear land."),
    Feature::Templates};
constexpr CheckRule ignoredCrateRule{
    "map.crate-ignored", Severity::Warning, Tr::mark("Crate on a multiplayer map"),
    Tr::mark("A multiplayer game places no crate that the map draws."), Feature::Templates};
constexpr CheckRule noFiguresRule{
    "rules.no-figures", Severity::Warning, Tr::mark("Type without figures"),
    Tr::mark("The stock rules say nothing of ants, nor of Aftermath's units while Aftermath is "
             "off. Give the type a Strength and a Speed in the mission's rules."),
    Feature::RuleFiles};
constexpr CheckRule unbuildableRule{
    "base.unbuildable", Severity::Warning, Tr::mark("Planned building that cannot be built"),
    Tr::mark("The computer builds only on free, buildable ground inside the bounds."),
    Feature::BasePlan};

/// What fills each cell, as objects are put down one after another.
class Lots {
public:
    struct Tenant {
        const PlacedObject* object = nullptr;
        const ObjectType* type = nullptr;
    };

    /// Answers one that is in its way. It takes only the cells that have room, so they stay short.
    const PlacedObject* put(const PlacedObject& object, const ObjectType& type)
    {
        const PlacedObject* obstacle = nullptr;
        for (const Cell cell : footprintAt(type, object.cell())) {
            std::vector<Tenant>& tenants = m_tenants[{object.floor, cell}];
            const auto other = std::ranges::find_if(tenants, [&](const Tenant& tenant) {
                return !canShareCell(object, type, *tenant.object, *tenant.type);
            });
            if (other == tenants.end())
                tenants.push_back({&object, &type});
            else
                obstacle = other->object;
        }
        return obstacle;
    }

private:
    std::map<std::pair<FloorId, Cell>, std::vector<Tenant>> m_tenants;
};

QString whyLeftOut(const Inspection& in, const PlacedObject& object)
{
    if (!in.rules.findHouse(object.house))
        return Tr::tr("it belongs to no house");
    if (in.scenario.has(Feature::PlayerSlots) && object.house.value < triggerPlayerCount) {
        const PlayerSlot& slot = in.scenario.scan.players[object.house.value];
        if (!isOpen(slot))
            return Tr::tr("nobody plays %1").arg(in.words.name(object.house));
        if (isHuman(slot) && slot.race == Race::UserSelected)
            return Tr::tr("%1 selects a race, and so gets a melee start")
                .arg(in.words.name(object.house));
    }
    return Tr::tr("the game holds no more objects");
}

/// Asks loading itself, without the triggers that could remove something at once.
std::set<ObjectId> objectsThatLoad(const Inspection& in)
{
    Scenario bare = in.scenario;
    bare.triggers = {};
    const Session start(bare, in.borrowedRules());
    std::set<ObjectId> loaded;
    for (const Floor& floor : in.scenario.floors) {
        for (const Entity& entity : start.state().world(floor.id).entities) {
            if (const auto* id = std::get_if<ObjectId>(&entity.origin))
                loaded.insert(*id);
        }
    }
    return loaded;
}

void checkWhatLoads(Inspection& in)
{
    const std::set<ObjectId> loaded = objectsThatLoad(in);
    std::map<QString, std::vector<ObjectId>> missing;
    std::map<QString, ObjectId> ofMod;
    for (const PlacedObject& object : in.scenario.objects) {
        const ObjectType* type = in.rules.findType(object.type);
        if (type && type->has(Trait::Undefined) && needsAbsentMod(in.scenario, in.rules)) {
            ofMod.try_emplace(type->name.key, object.id);
            continue;
        }
        if (!type || type->has(Trait::Undefined)) {
            in.report(typeUnknownRule, object.id,
                      Tr::tr("There is no object type “%1”.").arg(object.type.key));
            continue;
        }
        const bool becomesNoEntity =
            type->isScenery() || type->has(Trait::Wall)
            || (in.rules.has(Feature::UnitNumbers) && type->code == startLocationUnit);
        const bool isAmongTheLimits =
            in.rules.findHouse(object.house)
            && in.rules.limits.objects[static_cast<size_t>(type->kind)] > 0;
        if (!loaded.contains(object.id) && !becomesNoEntity && !isAmongTheLimits)
            missing[whyLeftOut(in, object)].push_back(object.id);
    }
    QStringList names;
    for (const auto& [name, first] : ofMod)
        names << name;
    if (!names.isEmpty())
        in.report(modTypesRule, ofMod.begin()->second,
                  Tr::tr("The map needs a mod that has these types: %1.").arg(names.join(", ")));
    for (const auto& [reason, objects] : missing) {
        const QString name = in.words.name(objects.front());
        in.report(notPlacedRule, objects.front(),
                  objects.size() == 1
                      ? Tr::tr("%1 is left out, as %2.").arg(name, reason)
                      : Tr::tr("%1 is left out, as %2. So are %3 more.")
                            .arg(name, reason, QString::number(objects.size() - 1)));
    }
}

bool isWithin(CellRect area, const ObjectType& type, Cell corner)
{
    return std::ranges::all_of(footprintAt(type, corner),
                               [&](Cell cell) { return area.contains(cell); });
}

template <class Test>
bool isAllLand(const Inspection& in, const PlacedObject& object, const ObjectType& type, Test suits)
{
    const Floor& floor = in.scenario.floors[object.floor];
    return std::ranges::all_of(footprintAt(type, object.cell()), [&](Cell cell) {
        return suits(in.rules.landAt(floor, cell, in.scenario.theater));
    });
}

void checkSite(Inspection& in, const PlacedObject& object, const ObjectType& type)
{
    const auto report = [&](const CheckRule& rule, const QString& message) {
        in.report(rule, object.id, message.arg(in.words.name(object.id)));
    };
    const Floor& floor = in.scenario.floors[object.floor];
    const bool isDropped = type.kind == ObjectKind::Smudge;
    // A placed building works on any land that a soldier can cross, buildable or not.
    const auto bears = [&](Land land) {
        return landBears(land, type, in.rules)
               || (type.kind == ObjectKind::Building && !type.has(Trait::OnWater)
                   && in.rules.speedPercent(land, Locomotion::Foot) > 0);
    };
    if (!type.fitsTheater(in.scenario.theater))
        report(otherTheaterRule, Tr::tr("%1 has no picture in this theater."));
    if (type.kind == ObjectKind::Terrain)
        return;
    if (!isWithin(floor.bounds, type, object.cell())) {
        report(outsideRule, isDropped ? Tr::tr("%1 is dropped, as it is outside the bounds.")
                                      : Tr::tr("%1 is not inside the bounds."));
    } else if (object.id != in.scenario.definitions.hero.object && !type.has(Trait::Wall)
               && !isAllLand(in, object, type, bears)) {
        report(badGroundRule, isDropped ? Tr::tr("%1 is dropped, as no tank can cross that ground.")
                                        : Tr::tr("%1 is on ground where it cannot stand."));
    }
}

void checkSites(Inspection& in, Lots& lots)
{
    for (const PlacedObject& object : in.scenario.objects) {
        const ObjectType* type = in.rules.findType(object.type);
        const Floor* floor = in.scenario.floors.find(object.floor);
        if (!floor || !floor->rect().contains(object.cell())) {
            in.report(outsideRule, object.id,
                      Tr::tr("%1 is off the map.").arg(in.words.name(object.id)));
            continue;
        }
        // Without tile sets the terrain is not known, and units stand between the cells.
        if (!type || type->has(Trait::Undefined) || in.rules.tileSets.empty())
            continue;
        checkSite(in, object, *type);
        const PlacedObject* other = lots.put(object, *type);
        // Woods are drawn so on purpose.
        if (other && !(type->isScenery() && in.rules.findType(other->type)->isScenery())) {
            in.report(
                overlapRule, object.id,
                Tr::tr("%1 overlaps %2.").arg(in.words.name(object.id), in.words.name(other->id)));
        }
    }
}

void checkBasePlan(Inspection& in, Lots& lots)
{
    const Floor& floor = in.scenario.firstFloor();
    std::deque<PlacedObject> plan;
    for (const PlannedBuilding& planned : in.scenario.base.buildings) {
        const auto report = [&](const QString& reason) {
            in.report(unbuildableRule, planned.cell,
                      Tr::tr("The base plan's %1 at %2 cannot be built: %3.")
                          .arg(in.words.type(planned.type), in.words.name(planned.cell), reason))
                .at({"Base"});
        };
        const ObjectType* type = in.rules.findType(planned.type);
        if ((!type || type->has(Trait::Undefined)) && needsAbsentMod(in.scenario, in.rules))
            continue;
        if (!type || type->kind != ObjectKind::Building) {
            report(Tr::tr("there is no such building"));
            continue;
        }
        const PlacedObject& site = plan.emplace_back(PlacedObject{
            .type = planned.type, .floor = floor.id, .position = centreOf(planned.cell)});
        const PlacedObject* other = lots.put(site, *type);
        const ObjectType* otherType = other ? in.rules.findType(other->type) : nullptr;
        if (otherType == type && other->cell() == planned.cell)
            continue; // It stands there from the start.
        if (!isWithin(floor.bounds, *type, planned.cell))
            report(Tr::tr("it is not inside the bounds"));
        else if (otherType && !otherType->isMobile())
            report(Tr::tr("%1 is in the way").arg(otherType->title()));
        else if (!type->has(Trait::Wall) && !isAllLand(in, site, *type, [&](Land land) {
                     return land == Land::Ore || landBears(land, *type, in.rules);
                 }))
            report(Tr::tr("the ground does not bear it"));
    }
}

void checkFigures(Inspection& in)
{
    QSet<TypeName> seen;
    const auto check = [&](const TypeName& name, const ElementRef& user) {
        const ObjectType* type = seen.contains(name) ? nullptr : in.rules.findType(name);
        seen << name;
        if (!type || type->isScenery() || type->has(Trait::Wall) || type->has(Trait::Undefined))
            return;
        const Figures figures(in.rules.figures, type->name.key.toUtf8());
        const bool lacksStrength = type->strength == 1 && !figures.text("Strength");
        if (lacksStrength || (type->isMobile() && type->speed == 0 && !figures.text("Speed"))) {
            const QString message =
                lacksStrength
                    ? Tr::tr("The rules give %1 (%2) no Strength, so any hit destroys it.")
                    : Tr::tr("The rules give %1 (%2) no Speed, so it cannot move.");
            in.report(noFiguresRule, user, message.arg(type->title(), type->name.key));
        }
    };
    for (const PlacedObject& object : in.scenario.objects)
        check(object.type, object.id);
    for (const Team& team : in.scenario.teams) {
        for (const TeamMember& member : team.members) {
            if (member.count > 0 && in.possible.canExist(team.id))
                check(member.type, team.id);
        }
    }
    for (const PlannedBuilding& planned : in.scenario.base.buildings)
        check(planned.type, planned.cell);
}

/// One report for the first cell of a layer that fails the test, which counts the others.
template <class Test>
void checkLayer(Inspection& in, const CheckRule& rule, LayerId id, const QString& message,
                Test fails)
{
    const Floor& floor = in.scenario.firstFloor();
    const Layer* layer = floor.layers.find(id);
    std::vector<Cell> cells;
    floor.bounds.intersected(floor.rect()).forEachCell([&](Cell cell) {
        if (layer && !layer->tiles.at(cell).isEmpty() && fails(layer->tiles.at(cell)))
            cells.push_back(cell);
    });
    if (!cells.empty())
        in.report(rule, cells.front(),
                  message.arg(in.words.name(cells.front()), QString::number(cells.size())));
}

void checkLayers(Inspection& in)
{
    checkLayer(in, otherTheaterRule, terrainLayer,
               Tr::tr("The terrain at %1 has no picture in this theater. Such cells: %2."),
               [&](Tile tile) {
                   constexpr int alsoClear = 255;
                   const TileSet* set = in.rules.findTileSet(tile.set);
                   return tile.set != 0 && tile.set != alsoClear
                          && !(set && set->fitsTheater(in.scenario.theater));
               });
    if (!in.scenario.settings.multiplayer)
        return;
    checkLayer(in, ignoredCrateRule, overlayLayer,
               Tr::tr("A multiplayer game leaves out the crate at %1. Such crates: %2."),
               [&](Tile tile) {
                   const OverlayType* overlay = in.rules.findOverlay(tile.set);
                   return overlay && overlay->kind == OverlayKind::Crate;
               });
}

void checkPlacement(Inspection& in)
{
    Lots lots;
    if (!in.scenario.objects.isEmpty())
        checkWhatLoads(in);
    checkSites(in, lots);
    checkBasePlan(in, lots);
    checkFigures(in);
    if (!in.rules.overlays.empty())
        checkLayers(in);
    const bool isKnown =
        in.scenario.theater >= 0 && in.scenario.theater < std::ssize(in.rules.theaters);
    if (needsAbsentMod(in.scenario, in.rules)
        || (isKnown && in.rules.theaters[in.scenario.theater].isFanMade))
        std::erase_if(in.problems,
                      [](const Problem& problem) { return problem.rule == otherTheaterRule.name; });
}

} // namespace

CheckGroup placementChecks()
{
    return {Tr::mark("What stands on the map"),
            {},
            {typeUnknownRule,
             modTypesRule,
             notPlacedRule,
             overlapRule,
             outsideRule,
             badGroundRule,
             otherTheaterRule,
             ignoredCrateRule,
             noFiguresRule,
             unbuildableRule,
             {"file.unknown-type", Severity::Warning, Tr::mark("Type that the ruleset lacks"),
              Tr::mark("The file names it. It is kept, and not played.")}},
            checkPlacement};
}

} // namespace sortie
