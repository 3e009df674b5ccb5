#include "core/world/survey.h"

#include "core/model/tr.h"
#include "core/rules/figures.h"
#include "core/rules/mod_types.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/world/houses/accounts.h"
#include "core/world/map/entry.h"
#include "core/world/units/lifecycle.h"

#include <ranges>

namespace sortie {
namespace {

/// The member that the game places first: the last transport if there are passengers for it.
const ObjectType* firstPlacedOf(const Team& team, const Rules& rules)
{
    const ObjectType* last = nullptr;
    const ObjectType* transport = nullptr;
    for (const TeamMember& member : team.members) {
        const ObjectType* type = rules.findType(member.type);
        if (type && member.count > 0 && !type->has(Trait::Undefined))
            (type->passengers > 0 ? transport : last) = type;
    }
    return transport ? transport : last;
}

} // namespace

bool canStand(const Ground& ground, const Rules& rules, const ObjectType& type, Cell cell)
{
    if (type.isMobile())
        return ground.isPassable(cell, type.locomotion);
    return std::ranges::all_of(type.footprint, [&](Cell offset) {
        const Cell part = cell.moved(offset.x, offset.y);
        const Ground::Patch& patch = ground.at(part);
        if (type.isScenery())
            return ground.rect().contains(part)
                   && (patch.land == Land::Water) == type.has(Trait::OnWater);
        if (type.has(Trait::OnWater))
            return ground.isPassable(part, Locomotion::Float);
        return patch.obstacle == Ground::Obstacle::None
               && rules.lands[static_cast<size_t>(patch.land)].buildable;
    });
}

std::optional<TeamEntry> entryOf(const Team& team, const Scenario& scenario, const Rules& rules,
                                 const Ground& ground)
{
    const ObjectType* first = firstPlacedOf(team, rules);
    if (!first)
        return std::nullopt;
    const Waypoint* origin = team.origin ? scenario.waypoints.find(*team.origin) : nullptr;
    const Edge edge = scenario.house(team.house).edge;
    const bool upright = edge == Edge::East || edge == Edge::West;
    return findEntry(ground,
                     {.locomotion = first->locomotion,
                      .origin = origin ? std::optional(origin->cell) : std::nullopt,
                      .edge = edge,
                      .start = (upright ? ground.bounds().height : ground.bounds().width) / 2});
}

PowerBalance powerBalanceOf(HouseId house, const Scenario& scenario, const Rules& rules)
{
    PowerBalance balance;
    for (const PlacedObject& object : scenario.objects) {
        const ObjectType* type = object.house == house ? rules.findType(object.type) : nullptr;
        if (type && type->kind == ObjectKind::Building) {
            balance.output += powerOutputOf(*type, hitPointsOf(*type, object.health));
            balance.drain += type->powerDrain;
        }
    }
    return balance;
}

int countPastLimit(ObjectKind kind, const Scenario& scenario, const Rules& rules)
{
    const int limit = rules.limits.objects[static_cast<size_t>(kind)];
    if (limit == 0 || scenario.objects.size() <= limit)
        return 0;
    const auto placed = std::ranges::count_if(scenario.objects, [&](const PlacedObject& object) {
        const ObjectType* type = rules.findType(object.type);
        return type && type->kind == kind && !type->isScenery() && !type->has(Trait::Wall);
    });
    return std::max(0, static_cast<int>(placed) - limit);
}

QStringList notSimulated(const Scenario& scenario, const Rules& rules)
{
    QStringList notes;
    QStringList undefined;
    const auto noteIfUndefined = [&](const TypeName& name) {
        const ObjectType* type = rules.findType(name);
        if (type ? type->has(Trait::Undefined) : needsAbsentMod(scenario, rules))
            undefined << name.key;
    };
    for (const PlacedObject& object : scenario.objects)
        noteIfUndefined(object.type);
    for (const Team& team : scenario.teams)
        std::ranges::for_each(team.members, noteIfUndefined, &TeamMember::type);
    undefined.removeDuplicates();
    if (!undefined.isEmpty() && needsAbsentMod(scenario, rules))
        notes << Tr::tr("Without the mod's RULES.INI, these types are left out: %1.")
                     .arg(undefined.join(", "));

    if (rules.has(Feature::OnlineOnly))
        notes << Tr::tr("The online game has figures of its own, which are not public. The stock "
                        "ones stand in.");
    for (const YamlNode& section : (*rules.simulation)["not-simulated"].children) {
        for (const YamlNode& key : section.children) {
            if (Figures(scenario.kept, section.key).text(key.text)
                || Figures(scenario.ruleOverrides, section.key).text(key.text))
                notes << Tr::tr("%1 of [%2] has no effect here.").arg(key.text, section.key);
        }
    }
    return notes;
}

} // namespace sortie
