#include "core/world/tuning.h"

#include "core/model/orders.h"
#include "core/rules/figures.h"
#include "core/rules/yaml/yaml_tree.h"
#include "core/world/compass.h"

#include <algorithm>
#include <utility>

namespace sortie {
namespace {

constexpr std::pair<const char*, TypeRole> roleKeys[] = {
    {"mcv", TypeRole::Mcv},
    {"harvester", TypeRole::Harvester},
    {"minelayer", TypeRole::Minelayer},
    {"supply-truck", TypeRole::SupplyTruck},
    {"troop-carrier", TypeRole::TroopCarrier},
    {"rocket-launcher", TypeRole::RocketLauncher},
    {"chrono-tank", TypeRole::ChronoTank},
    {"mad-tank", TypeRole::MadTank},
    {"demolition-truck", TypeRole::DemolitionTruck},
    {"rifleman", TypeRole::Rifleman},
    {"grenadier", TypeRole::Grenadier},
    {"rocket-soldier", TypeRole::RocketSoldier},
    {"tanya", TypeRole::Tanya},
    {"mechanic", TypeRole::Mechanic},
    {"general", TypeRole::General},
    {"technician", TypeRole::Technician},
    {"destroyer", TypeRole::Destroyer},
    {"gunboat", TypeRole::Gunboat},
    {"cruiser", TypeRole::Cruiser},
    {"submarine", TypeRole::Submarine},
    {"missile-submarine", TypeRole::MissileSubmarine},
    {"landing-craft", TypeRole::LandingCraft},
    {"helicarrier", TypeRole::Helicarrier},
    {"chinook", TypeRole::Chinook},
    {"badger", TypeRole::Badger},
    {"spy-plane", TypeRole::SpyPlane},
    {"longbow", TypeRole::Longbow},
    {"hind", TypeRole::Hind},
    {"mig", TypeRole::Mig},
    {"yak", TypeRole::Yak},
    {"yard", TypeRole::Yard},
    {"power-plant", TypeRole::PowerPlant},
    {"advanced-power", TypeRole::AdvancedPower},
    {"refinery", TypeRole::Refinery},
    {"war-factory", TypeRole::WarFactory},
    {"allied-barracks", TypeRole::AlliedBarracks},
    {"soviet-barracks", TypeRole::SovietBarracks},
    {"kennel", TypeRole::Kennel},
    {"helipad", TypeRole::Helipad},
    {"airfield", TypeRole::Airfield},
    {"submarine-pen", TypeRole::SubmarinePen},
    {"depot", TypeRole::Depot},
    {"radar", TypeRole::Radar},
    {"allied-tech", TypeRole::AlliedTech},
    {"chronosphere", TypeRole::Chronosphere},
    {"iron-curtain", TypeRole::IronCurtain},
    {"missile-silo", TypeRole::MissileSilo},
    {"sam-site", TypeRole::SamSite},
    {"flak-gun", TypeRole::FlakGun},
    {"tank-mine", TypeRole::TankMine},
    {"infantry-mine", TypeRole::InfantryMine},
    {"barrel", TypeRole::Barrel},
};

void locateMiddleAndMark(TypeFacts& facts, const ObjectType& type, const Martial& martial,
                         const Rules& rules)
{
    // In Red Alert the middle of two cells belongs to the first of them.
    const auto half = [&](int cells) {
        return (cells - 1) * cellSpan / 2
               - (rules.has(Feature::HabitsOfCombat) && cells == 2 ? 1 : 0);
    };
    facts.middle = facts.mark = {half(type.width), half(type.height)};
    if (martial.markedAtTheFoot)
        facts.mark = cornerOf({(type.width - 1) / 2, (type.height - 1) / 2 + 1});
}

/// Far beyond any sensible figure, and small enough that sums of frames cannot overflow.
constexpr int largestFigure = 1'000'000;

int scaledFigure(const Figures& figures, QByteArrayView key, QByteArrayView unset, int scale)
{
    const Fraction value = figures.fraction(key, readFraction(unset));
    return std::clamp(std::min(value, Fraction{1000 * Fraction::one}).of(scale), 0, largestFigure);
}

int framesFigure(const Figures& figures, QByteArrayView key, QByteArrayView unset)
{
    return std::max(1, scaledFigure(figures, key, unset, framesPerMinute));
}

TypeFacts deriveFacts(const ObjectType& type, TypeRole role, const Martial& martial,
                      const Rules& rules)
{
    TypeFacts facts{.role = role, .zone = zoneKindOf(type, rules)};
    facts.primary = type.primary ? &rules.weapon(*type.primary) : nullptr;
    facts.secondary = type.secondary && type.primary ? &rules.weapon(*type.secondary) : nullptr;
    for (const Weapon* weapon : {facts.primary, facts.secondary}) {
        if (!weapon)
            continue;
        facts.range = std::max(facts.range, weapon->range);
        facts.hitsAir |= weapon->projectile.hitsAir;
        facts.hitsGround |= weapon->projectile.hitsGround;
    }
    facts.heals = facts.primary && facts.primary->damage < 0;
    facts.firesPairs =
        facts.primary && (facts.primary == facts.secondary || facts.primary->burst > 1);
    locateMiddleAndMark(facts, type, martial, rules);
    facts.isTargetable = !type.has(Trait::Mine) && !type.has(Trait::Wall);
    for (const auto& [trait, kind] : {std::pair{Trait::BuildsBuildings, ObjectKind::Building},
                                      {Trait::BuildsVehicles, ObjectKind::Vehicle},
                                      {Trait::BuildsInfantry, ObjectKind::Infantry},
                                      {Trait::BuildsShips, ObjectKind::Ship},
                                      {Trait::BuildsAircraft, ObjectKind::Aircraft}}) {
        if (type.has(trait))
            facts.builds = kind;
    }
    return facts;
}

OrderFigures readOrderFigures(const Figures& figures)
{
    OrderFigures order{.frames = framesFigure(figures, "Rate", ".016")};
    order.quickFrames = figures.text("AARate") ? framesFigure(figures, "AARate", "") : order.frames;
    order.recruitable = figures.boolean("Recruitable", true);
    order.retaliates = figures.boolean("Retaliate", true);
    order.scatters = figures.boolean("Scatter", true);
    order.harmless = figures.boolean("NoThreat", false);
    order.rooted = figures.boolean("Paralyzed", false) || figures.boolean("Zombie", false);
    return order;
}

std::vector<SightStep> sightStepsInOrder()
{
    constexpr int reach = Tuning::widestSight;
    std::vector<SightStep> steps;
    CellRect{-reach, -reach, 2 * reach + 1, 2 * reach + 1}.forEachCell([&](Cell offset) {
        steps.push_back({offset, distanceBetween({}, cornerOf(offset))});
    });
    std::ranges::stable_sort(steps, {}, [](SightStep step) { return step.distance / cellSpan; });
    return steps;
}

void readTeamFigures(Tuning& tuning, const Figures& general, const Figures& computer)
{
    tuning.stray = scaledFigure(general, "Stray", "2", cellSpan);
    tuning.closeEnough = scaledFigure(general, "CloseEnough", "2.75", cellSpan);
    tuning.crushDistance = scaledFigure(general, "Crush", "1.5", cellSpan);
    tuning.pathDelay = framesFigure(computer, "PathDelay", ".01");
    tuning.patrolScan = framesFigure(computer, "PatrolScan", ".016");
    tuning.teamDelay = framesFigure(general, "TeamDelay", ".6");
    tuning.autocreateTime = computer.fraction("AutocreateTime", readFraction("5"));
    tuning.suspendDelay = framesFigure(general, "SuspendDelay", "2");
    tuning.suspendPriority = general.integer("SuspendPriority", 20);
    tuning.defenceDelay = framesFigure(general, "BaseDefenseDelay", ".25");
    tuning.baseBias = std::clamp(general.integer("BaseBias", 2), 0, 1000);
}

void readCombatFigures(Tuning& tuning, const Figures& general)
{
    tuning.yellow = general.fraction("ConditionYellow", readFraction("50%"));
    tuning.red = general.fraction("ConditionRed", readFraction("25%"));
    tuning.proneDamage = general.fraction("ProneDamage", readFraction("50%"));
    tuning.explosionSpread = general.fraction("ExpSpread", readFraction(".3"));
    tuning.shunnedCells = std::min(
        (scaledFigure(general, "FireSupress", "1", cellSpan) + cellSpan / 2) / cellSpan - 1, 128);
    tuning.minDamage = general.integer("MinDamage", 1);
    tuning.maxDamage = general.integer("MaxDamage", 1000);
    tuning.arcScatter = scaledFigure(general, "HomingScatter", "2", cellSpan);
    tuning.flatScatter = scaledFigure(general, "BallisticScatter", "1", cellSpan);
    tuning.incomingSpeed = std::clamp(general.integer("Incoming", 10), 0, 100) * cellSpan / 100;
    tuning.bridgeStrength = general.integer("BridgeStrength", 1000);
    tuning.c4Delay = framesFigure(general, "C4Delay", ".03");
    tuning.curtainFrames = framesFigure(general, "IronCurtain", ".75");
    tuning.submergeDelay = framesFigure(general, "SubmergeDelay", ".02");
    tuning.reloadFrames = framesFigure(general, "ReloadRate", ".04");
    tuning.damageDelay = framesFigure(general, "DamageDelay", "1");
    tuning.playerReturnsFire = general.boolean("PlayerReturnFire", false);
    tuning.playerScatters = general.boolean("PlayerScatter", false);
    tuning.mineAware = general.boolean("MineAware", true);
}

void readBaseFigures(Tuning& tuning, const Figures& general, const Figures& iq)
{
    tuning.bailCount = std::clamp(general.integer("BailCount", 28), 1, 1000);
    tuning.oreGrowthFrames = framesFigure(general, "GrowthRate", "2");
    tuning.repairFrames = framesFigure(general, "RepairRate", ".016");
    tuning.repairStep = std::clamp(general.integer("RepairStep", 7), 1, largestFigure);
    tuning.repairShare = general.fraction("RepairPercent", readFraction("20%"));
    tuning.buildSpeed = general.fraction("BuildSpeed", readFraction(".8"));
    tuning.highestIq = std::clamp(iq.integer("MaxIQLevels", 5), 1, 1000);
    tuning.iqGuardArea = iq.integer("GuardArea", 4);
    tuning.iqProduction = iq.integer("Production", 5);
    tuning.iqHarvester = iq.integer("Harvester", 2);
    tuning.iqAircraft = iq.integer("Aircraft", 4);
    tuning.iqRepair = iq.integer("RepairSell", 1);
    tuning.iqCrush = iq.integer("AutoCrush", 2);
    tuning.iqSpecials = iq.integer("SuperWeapons", 4);
}

std::vector<Team> paratrooperTeams(const Tuning& tuning, const Rules& rules)
{
    const ObjectType* plane = tuning.typeFor(TypeRole::Badger);
    const ObjectType* soldier = tuning.typeFor(TypeRole::Rifleman);
    std::vector<Team> teams;
    for (HouseId house; plane && soldier && house.value < std::ssize(rules.houses); ++house.value) {
        teams.push_back({.id = gamesOwnTeam,
                         .name = {(*rules.simulation)["paratrooper-team"].text},
                         .house = house,
                         .members = {{soldier->name, plane->passengers}, {plane->name, 1}}});
    }
    return teams;
}

} // namespace

Tuning::Tuning(const Rules& rules)
    : movement(rules), combat(rules), economy(rules), sightSteps(sightStepsInOrder())
{
    std::vector<TypeRole> roleByType(rules.types.size());
    for (const auto& [key, role] : roleKeys) {
        const auto listed = typesListedIn(rules, (*rules.simulation)["roles"][key]);
        roles[static_cast<size_t>(role)] = listed.empty() ? nullptr : listed.front();
        for (const ObjectType* type : listed)
            roleByType[type->index.value] = role;
    }
    paratroopers = paratrooperTeams(*this, rules);
    for (const ObjectType& type : rules.types) {
        const int index = type.index.value;
        types.push_back(deriveFacts(type, roleByType[index], combat.types[index], rules));
    }
    for (size_t order = 0; order < orders.size(); ++order)
        orders[order] = readOrderFigures({rules.figures, orderNames[order].section});

    const Figures general(rules.figures, "General");
    const Figures computer(rules.figures, "AI");
    readTeamFigures(*this, general, computer);
    readCombatFigures(*this, general);
    readBaseFigures(*this, general, {rules.figures, "IQ"});
    creditReserve = computer.integer("CreditReserve", 100);
    newUnits = Figures(rules.figures, "Aftermath").boolean("NewUnitsEnabled", false);
}

int generalFigure(const World& world, QByteArrayView key, int unset)
{
    return std::clamp(Figures(world.rules->figures, "General").integer(key, unset), -largestFigure,
                      largestFigure);
}

bool generalSwitch(const World& world, QByteArrayView key, bool unset)
{
    return Figures(world.rules->figures, "General").boolean(key, unset);
}

Fraction fractionFigure(const World& world, QByteArrayView section, QByteArrayView key,
                        QByteArrayView unset)
{
    return std::min(Figures(world.rules->figures, section).fraction(key, readFraction(unset)),
                    Fraction{1000 * Fraction::one});
}

} // namespace sortie
