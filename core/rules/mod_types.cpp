#include "core/rules/mod_types.h"

#include "core/rules/figures.h"
#include "core/rules/ruleset.h"

namespace sortie {
namespace {

/// By ObjectKind.
constexpr std::array typeListNames{"UnitTypes", "InfantryTypes", "VesselTypes", "AircraftTypes",
                                   "BuildingTypes"};

/// Every new type of a kind starts alike, and takes the next number.
ObjectType patternFor(const Rules& rules, const TypeName& name, ObjectKind kind)
{
    using enum Locomotion;
    ObjectType type{.name = name, .label = name.key, .kind = kind};
    type.locomotion =
        std::array{Wheel, Foot, Float, Winged, None, None, None}.at(static_cast<size_t>(kind));
    for (const ObjectType& other : rules.types)
        type.code = other.kind == kind ? std::max(type.code, other.code + 1) : type.code;
    if (kind == ObjectKind::Building) {
        type.width = type.height = 2;
        type.footprint = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    } else if (kind == ObjectKind::Aircraft) {
        type.traits.set(Trait::Helicopter);
    }
    return type;
}

QList<Setting> listIn(const Sections& mod, QByteArrayView name)
{
    constexpr qsizetype longestList = 256; // A type's number is one byte.
    const Section* list = findSection(mod, name);
    return list ? list->settings.mid(0, longestList) : QList<Setting>();
}

void takeLimits(Limits& limits, const Figures& maximums)
{
    constexpr int largest = 65535;
    limits.triggers = std::clamp(maximums.integer("TrigType", limits.triggers), 1, largest);
    limits.teams = std::clamp(maximums.integer("TeamType", limits.teams), 1, largest);
    for (size_t kind = 0;
         const char* key : {"Unit", "Infantry", "Vessel", "Aircraft", "Building", "Terrain"}) {
        int& limit = limits.objects.at(kind++);
        limit = std::clamp(maximums.integer(key, limit), 1, largest);
    }
}

} // namespace

bool listsModTypes(const Sections& rules)
{
    return std::ranges::any_of(typeListNames,
                               [&](const char* name) { return !listIn(rules, name).isEmpty(); });
}

bool needsAbsentMod(const Scenario& scenario, const Rules& rules)
{
    return rules.has(Feature::ExtendedActions) && !rules.hasModTypes && !scenario.modTypes.empty();
}

QByteArrayList addModTypes(Rules& rules, const Sections& mod)
{
    QByteArrayList added;
    for (size_t kind = 0; kind < typeListNames.size(); ++kind) {
        for (const Setting& line : listIn(mod, typeListNames[kind])) {
            const TypeName name{QString::fromLatin1(line.value)};
            if (rules.findType(name))
                continue;
            ObjectType type = patternFor(rules, name, static_cast<ObjectKind>(kind));
            if (const QByteArray* title = Figures(mod, line.value).text("Name"))
                type.label = rules.encoding.decode({*title});
            addType(rules, std::move(type));
            added << line.value;
        }
    }
    for (const Setting& line : listIn(mod, "Weapons")) {
        if (std::ranges::count(rules.weapons, QString::fromLatin1(line.value), &Weapon::key) == 0)
            rules.weapons.push_back({.key = QString::fromLatin1(line.value)});
    }
    for (const char* list : {"Weapons", "Warheads", "BulletTypes"}) {
        for (const Setting& line : listIn(mod, list))
            added << line.value;
    }
    takeLimits(rules.limits, Figures(mod, "Maximums"));
    rules.hasModTypes = true;
    return added;
}

void addUndefinedTypes(Rules& rules, const Scenario& scenario)
{
    for (const ModType& each : scenario.modTypes) {
        if (rules.findType(each.name) || each.kind > ObjectKind::Building)
            continue;
        ObjectType type = patternFor(rules, each.name, each.kind);
        type.code = -1; // Only its mod knows.
        type.traits.set(Trait::Undefined);
        addType(rules, std::move(type));
    }
}

} // namespace sortie
