#include "core/rules/figures.h"
#include "core/rules/ruleset.h"
#include "core/rules/starts.h"

#include <set>

namespace sortie {
namespace {

// In the order of Land, and of Locomotion from Foot.
constexpr std::array landSections{"Clear", "Road",  "Water", "Rock", "Wall",
                                  "Ore",   "Beach", "Rough", "River"};
constexpr std::array locomotionKeys{"Foot", "Track", "Wheel", "Float"};

constexpr std::pair<const char*, Trait> switchKeys[] = {
    {"Cloakable", Trait::Cloakable},
    {"Capturable", Trait::Capturable},
    {"Powered", Trait::Powered},
    {"C4", Trait::C4},
    {"Infiltrate", Trait::Infiltrate},
    {"Explodes", Trait::Explodes},
    {"Crewed", Trait::Crewed},
    {"SelfHealing", Trait::SelfHealing},
    {"Invisible", Trait::Invisible},
    {"Sensors", Trait::Sensors},
    {"NoMovingFire", Trait::NoMovingFire},
    {"Fraidycat", Trait::Fraidycat},
    {"Unsellable", Trait::Unsellable},
    {"DoubleOwned", Trait::DoubleOwned},
    {"IsCanine", Trait::Dog},
};

/// Sections by name in any letter case, without a search for each.
class FigureIndex {
public:
    explicit FigureIndex(const Sections& sections)
    {
        for (auto section = sections.crbegin(); section != sections.crend(); ++section)
            m_sections.insert(section->name.toUpper(), &*section);
    }

    Figures operator[](const QString& name) const
    {
        return Figures(m_sections.value(name.toUtf8().toUpper()));
    }

private:
    QHash<QByteArray, const Section*> m_sections;
};

/// Keeps a careless or hostile figure from overflowing the engine's products.
int bounded(const Figures& figures, QByteArrayView key, int unset, int least = -1'000'000)
{
    return std::clamp(figures.integer(key, unset), least, 1'000'000);
}

int distanceOf(const Figures& figures, QByteArrayView key)
{
    return std::min(figures.fraction(key).of(cellSpan), 256 * cellSpan);
}

int speedOf(const Figures& figures, int unset)
{
    return figures.text("Speed") ? std::min(bounded(figures, "Speed", 0, 0) * 256 / 100, 255)
                                 : unset;
}

QString nameOf(const Figures& figures, QByteArrayView key)
{
    const QByteArray* text = figures.text(key);
    return text ? QString::fromUtf8(*text) : QString();
}

Burst burstOf(int number)
{
    return number > 0 && number <= static_cast<int>(Burst::Atomic) ? static_cast<Burst>(number)
                                                                   : Burst::None;
}

Warhead warheadOf(const QString& key, const Figures& figures)
{
    Warhead warhead{.spread = bounded(figures, "Spread", 1, 0),
                    .hurtsWalls = figures.boolean("Wall", false),
                    .hurtsWood = figures.boolean("Wood", false),
                    .hurtsOre = figures.boolean("Ore", false),
                    .burst = burstOf(figures.integer("Explosion", 0)),
                    .infantryDeath = bounded(figures, "InfDeath", 0, 0),
                    .key = key};
    const QStringList verses = nameOf(figures, "Verses").split(',', Qt::SkipEmptyParts);
    for (int armour = 0; armour < std::ssize(warhead.verses); ++armour)
        warhead.verses[armour] = readFraction(verses.value(armour, "1").toUtf8());
    return warhead;
}

Projectile projectileOf(const Figures& figures)
{
    return {.hitsAir = figures.boolean("AA", false),
            .hitsGround = figures.boolean("AG", true),
            .hitsSubmarines = figures.boolean("ASW", false),
            .underwater = figures.boolean("UnderWater", false),
            .instant = figures.boolean("Inviso", false),
            .arcing = figures.boolean("Arcing", false),
            .high = figures.boolean("High", false),
            // The game misspells this key, so the stock rules' Inaccurate has no effect.
            .inaccurate = figures.boolean("Inaccuate", false),
            .dropped = figures.boolean("Dropping", false),
            .parachuted = figures.boolean("Parachuted", false),
            .fuelled = figures.boolean("Ranged", false),
            .weakens = figures.boolean("Degenerates", false),
            .arming = bounded(figures, "Arm", 0, 0),
            .turnRate = bounded(figures, "ROT", 0, 0)};
}

void fillWeapon(Weapon& weapon, const FigureIndex& all)
{
    const Figures figures = all[weapon.key];
    weapon.damage = bounded(figures, "Damage", 0);
    weapon.reloadFrames = bounded(figures, "ROF", 0, 0);
    weapon.range = distanceOf(figures, "Range");
    weapon.burst = bounded(figures, "Burst", 1, 1);
    weapon.speed = speedOf(figures, 0);
    weapon.charges = figures.boolean("Charges", false);
    weapon.camera = figures.boolean("Camera", false);
    weapon.sparesFriends = figures.boolean("Supress", false);
    weapon.boosted = figures.boolean("TurboBoost", false);
    weapon.warhead = warheadOf(nameOf(figures, "Warhead"), all[nameOf(figures, "Warhead")]);
    weapon.projectile = projectileOf(all[nameOf(figures, "Projectile")]);
}

std::optional<WeaponIndex> weaponNamed(const Rules& rules, const QString& name)
{
    for (int index = 0; !name.isEmpty() && index < std::ssize(rules.weapons); ++index) {
        if (rules.weapons[index].key.compare(name, Qt::CaseInsensitive) == 0)
            return WeaponIndex{index};
    }
    return std::nullopt;
}

void fillTraits(ObjectType& type, const Figures& figures)
{
    for (const auto& [key, trait] : switchKeys)
        type.traits.set(trait, figures.boolean(key, type.has(trait)));
    if (type.has(Trait::C4))
        type.traits.set(Trait::Infiltrate);
    if (type.kind == ObjectKind::Vehicle && figures.boolean("Tracked", false))
        type.locomotion = Locomotion::Track;
    if (type.kind != ObjectKind::Building)
        return;
    type.traits.set(Trait::Repairable, figures.boolean("Repairable", true));
    type.traits.set(Trait::BaseNormal, figures.boolean("BaseNormal", true));
    type.apron = figures.boolean("Bib", false) && type.width >= 2 && type.width <= 4;
    if (figures.boolean("WaterBound", false)) {
        type.locomotion = Locomotion::Float;
        type.traits.set(Trait::OnWater);
    }
}

void fillType(ObjectType& type, const Figures& figures, const Rules& rules)
{
    static const QStringList armours{"none", "wood", "light", "heavy", "concrete"};

    fillTraits(type, figures);
    if (figures.text("Image"))
        type.image = nameOf(figures, "Image").toUpper();
    type.speed = speedOf(figures, type.speed);
    type.turnRate = bounded(figures, "ROT", 0, 0);
    type.strength = bounded(figures, "Strength", type.strength, 1);
    type.armour = static_cast<Armour>(
        std::max<qsizetype>(0, armours.indexOf(nameOf(figures, "Armor").toLower())));
    type.sight = bounded(figures, "Sight", 0, 0);
    type.guardRange = distanceOf(figures, "GuardRange");
    type.primary = weaponNamed(rules, nameOf(figures, "Primary"));
    type.secondary = weaponNamed(rules, nameOf(figures, "Secondary"));
    type.ammo = bounded(figures, "Ammo", -1);
    type.passengers = bounded(figures, "Passengers", 0, 0);
    type.points = bounded(figures, "Points", type.points);
    type.cost = bounded(figures, "Cost", 0);
    type.techLevel = bounded(figures, "TechLevel", -1);
    type.storage = bounded(figures, "Storage", 0, 0);
    type.adjacent = bounded(figures, "Adjacent", 1, 0);
    type.owners = readHouseList(rules, nameOf(figures, "Owner").toUtf8());
    for (const QString& name : nameOf(figures, "Prerequisite").split(',')) {
        if (const ObjectType* needed = rules.findType({name}))
            type.prerequisites.push_back(needed->name);
    }
}

/// Output and drain are separate figures in the game, so a later layer's output keeps an earlier
/// drain.
void fillPower(Rules& rules, const Sections& layer)
{
    const FigureIndex index(layer);
    for (ObjectType& type : rules.types) {
        if (type.kind != ObjectKind::Building)
            continue;
        const int power = bounded(index[type.name.key], "Power",
                                  type.powerOutput > 0 ? type.powerOutput : -type.powerDrain);
        type.powerOutput = std::max(power, 0);
        if (power < 0)
            type.powerDrain = -power;
    }
}

LandFigures landFiguresOf(const Figures& figures)
{
    LandFigures land{.buildable = figures.boolean("Buildable", false)};
    for (size_t way = 0; way < locomotionKeys.size(); ++way)
        land.speedPercent[way + 1] = figures.fraction(locomotionKeys[way], {Fraction::one}).of(100);
    land.speedPercent[static_cast<size_t>(Locomotion::Winged)] = 100;
    return land;
}

} // namespace

std::vector<HouseId> readHouseList(const Rules& rules, const QByteArray& names)
{
    std::set<HouseId> houses;
    for (const QByteArray& name : names.toLower().split(',')) {
        const HouseType* house = rules.findHouse(QString::fromUtf8(name));
        if (name == "allies" || name == "allied")
            houses.insert({{0}, {1}, {3}, {5}, {6}, {7}, {8}});
        else if (name == "soviet")
            houses.insert({{2}, {4}, {9}});
        else if (house && !isSeat(house->id))
            houses.insert(house->id);
    }
    return {houses.begin(), houses.end()};
}

Warhead readWarhead(const Rules& rules, const QByteArray& name)
{
    return warheadOf(QString::fromUtf8(name), Figures(rules.figures, name));
}

void mergeFigures(Sections& figures, const Sections& layer)
{
    if (figures.isEmpty()) {
        figures = layer;
        return;
    }
    for (const Section& section : layer) {
        Section& target = ensureSection(figures, section.name);
        const bool isLand = std::ranges::any_of(landSections, [&](const char* land) {
            return section.name.compare(land, Qt::CaseInsensitive) == 0;
        });
        if (isLand && !section.settings.isEmpty())
            target.settings.clear();
        for (const Setting& setting : section.settings)
            target.set(setting.key, setting.value);
    }
}

void applyFigures(Rules& rules, const std::vector<Sections>& layers)
{
    for (const Sections& layer : layers) {
        mergeFigures(rules.figures, layer);
        fillPower(rules, layer);
    }
    const FigureIndex all(rules.figures);
    for (Weapon& weapon : rules.weapons)
        fillWeapon(weapon, all);
    for (ObjectType& type : rules.types) {
        if (!type.isScenery())
            fillType(type, all[type.name.key], rules);
    }
    for (size_t land = 0; land < landSections.size(); ++land)
        rules.lands[land] = landFiguresOf(all[landSections[land]]);
}

} // namespace sortie
