#include "core/world/tuning.h"

#include "core/rules/figures.h"
#include "core/world/compass.h"

#include <algorithm>
#include <utility>

namespace sortie {
namespace {

constexpr std::pair<const char*, TypeRole> rolesByKey[] = {
    {"MCV", TypeRole::Mcv},
    {"HARV", TypeRole::Harvester},
    {"MNLY", TypeRole::Minelayer},
    {"TRUK", TypeRole::SupplyTruck},
    {"V2RL", TypeRole::RocketLauncher},
    {"CTNK", TypeRole::ChronoTank},
    {"QTNK", TypeRole::MadTank},
    {"DTRK", TypeRole::DemolitionTruck},
    {"E1", TypeRole::Rifleman},
    {"E2", TypeRole::Grenadier},
    {"E3", TypeRole::RocketSoldier},
    {"E7", TypeRole::Tanya},
    {"MECH", TypeRole::Mechanic},
    {"GNRL", TypeRole::General},
    {"C1", TypeRole::Technician},
    {"DD", TypeRole::Destroyer},
    {"PT", TypeRole::Gunboat},
    {"CA", TypeRole::Cruiser},
    {"TRAN", TypeRole::Chinook},
    {"BADR", TypeRole::Badger},
    {"U2", TypeRole::SpyPlane},
    {"HELI", TypeRole::Longbow},
    {"HIND", TypeRole::Hind},
    {"MIG", TypeRole::Mig},
    {"YAK", TypeRole::Yak},
    {"FACT", TypeRole::Yard},
    {"POWR", TypeRole::PowerPlant},
    {"APWR", TypeRole::AdvancedPower},
    {"PROC", TypeRole::Refinery},
    {"WEAP", TypeRole::WarFactory},
    {"TENT", TypeRole::AlliedBarracks},
    {"BARR", TypeRole::SovietBarracks},
    {"KENN", TypeRole::Kennel},
    {"HPAD", TypeRole::Helipad},
    {"AFLD", TypeRole::Airfield},
    {"SPEN", TypeRole::SubmarinePen},
    {"FIX", TypeRole::Depot},
    {"DOME", TypeRole::Radar},
    {"ATEK", TypeRole::AlliedTech},
    {"PDOX", TypeRole::Chronosphere},
    {"IRON", TypeRole::IronCurtain},
    {"MSLO", TypeRole::MissileSilo},
    {"MINV", TypeRole::TankMine},
    {"MINP", TypeRole::InfantryMine},
    {"BRL3", TypeRole::Barrel},
    {"BARL", TypeRole::Barrel},
};

struct GunMount {
    const char* type = "";
    int height = 0;
    int barrel = 0;
};

constexpr GunMount soldiersGun{"", 53, 16};
constexpr GunMount gunMounts[] = {
    {"1TNK", 32, 192}, {"2TNK", 48, 192}, {"3TNK", 64, 128}, {"4TNK", 32, 192}, {"ARTY", 64, 96},
    {"JEEP", 48, 48},  {"APC", 48, 48},   {"STNK", 48, 48},  {"DOG", 21, 16},   {"SHOK", 16, 56},
    {"PBOX", 16, 64},  {"HBOX", 16, 64},  {"TSLA", 200, 0},  {"GUN", 48, 128},  {"SAM", 48, 128},
};

GunMount gunMountOf(const ObjectType& type)
{
    const auto* found = std::ranges::find_if(gunMounts, [&](const GunMount& mount) {
        return type.name.key == QLatin1String(mount.type);
    });
    return found != std::end(gunMounts)        ? *found
           : type.kind == ObjectKind::Infantry ? soldiersGun
                                               : GunMount{};
}

/// Buildings that are fired at in the cell south of their middle.
constexpr const char* markedAtTheFoot[] = {"AFLD", "AGUN", "APWR", "FCOM", "GAP", "IRON",
                                           "POWR", "STEK", "TSLA", "V01",  "V02", "V03",
                                           "V04",  "V20",  "V24",  "V25"};

void locateMiddleAndMark(TypeFacts& facts, const ObjectType& type, const Rules& rules)
{
    // In Red Alert the middle of two cells belongs to the first of them.
    const auto half = [&](int cells) {
        return (cells - 1) * cellSpan / 2
               - (rules.has(Feature::HabitsOfCombat) && cells == 2 ? 1 : 0);
    };
    facts.middle = facts.mark = {half(type.width), half(type.height)};
    const auto isListed = [&](const char* key) { return type.name.key == QLatin1String(key); };
    if (rules.has(Feature::HabitsOfCombat) && std::ranges::any_of(markedAtTheFoot, isListed))
        facts.mark = cornerOf({(type.width - 1) / 2, (type.height - 1) / 2 + 1});
}

constexpr const char* orderSections[] = {
    "Sleep",    "Attack",       "Move",       "QMove",  "Retreat", "Guard",   "Sticky",  "Enter",
    "Capture",  "Harvest",      "Area Guard", "Return", "Stop",    "Ambush",  "Hunt",    "Unload",
    "Sabotage", "Construction", "Selling",    "Repair", "Rescue",  "Missile", "Harmless"};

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

int windUpOf(const ObjectType& type, const TypeFacts& facts)
{
    if (type.kind == ObjectKind::Building)
        return facts.primary && facts.primary->charges ? 27 : 0;
    if (type.kind != ObjectKind::Infantry)
        return 0;
    if (facts.heals)
        return 25;
    return facts.role == TypeRole::Grenadier ? 14 : facts.role == TypeRole::RocketSoldier ? 3 : 2;
}

TypeFacts deriveFacts(const ObjectType& type, TypeRole role, const Rules& rules)
{
    TypeFacts facts{.role = role, .zone = zoneKindOf(type, rules)};
    facts.primary = type.primary ? &rules.weapon(*type.primary) : nullptr;
    facts.secondary = type.secondary && type.primary ? &rules.weapon(*type.secondary) : nullptr;
    for (const Weapon* weapon : {facts.primary, facts.secondary}) {
        if (!weapon)
            continue;
        facts.range = std::max(facts.range, weapon->range);
        facts.hitsGround |= weapon->projectile.hitsGround;
    }
    facts.heals = facts.primary && facts.primary->damage < 0;
    facts.windUp = windUpOf(type, facts);
    const GunMount mount = rules.has(Feature::HabitsOfCombat) ? gunMountOf(type) : GunMount{};
    facts.barrel = mount.barrel;
    facts.mountHeight = mount.height;
    locateMiddleAndMark(facts, type, rules);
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

Warhead warheadNamed(const Rules& rules, QStringView key)
{
    for (const Weapon& weapon : rules.weapons) {
        if (weapon.warhead.key.compare(key, Qt::CaseInsensitive) == 0)
            return weapon.warhead;
    }
    Warhead plain{.spread = 6};
    plain.verses.fill({Fraction::one});
    return plain;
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
    tuning.buildupFrames = framesFigure(general, "BuildupTime", ".06");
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

} // namespace

Tuning::Tuning(const Rules& rules)
    : movement(rules), economy(rules), sightSteps(sightStepsInOrder()),
      explosive(warheadNamed(rules, u"HE")), piercing(warheadNamed(rules, u"AP")),
      fire(warheadNamed(rules, u"Fire"))
{
    std::vector<TypeRole> roleByType(rules.types.size());
    for (const auto& [key, role] : rolesByKey) {
        const ObjectType* type = rules.findType(TypeName{QString::fromLatin1(key)});
        if (type && rules.has(Feature::HabitsOfCombat)) {
            roles[static_cast<size_t>(role)] = type;
            roleByType[type->index.value] = role;
        }
    }
    for (const ObjectType& type : rules.types)
        types.push_back(deriveFacts(type, roleByType[type.index.value], rules));
    for (size_t order = 0; order < orders.size(); ++order)
        orders[order] = readOrderFigures({rules.figures, orderSections[order]});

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
