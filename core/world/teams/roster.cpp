#include "core/world/teams/roster.h"

#include "core/model/tr.h"
#include "core/world/actions.h"
#include "core/world/combat/weapons.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

/// Where a ruleset sets no limit, a runaway trigger must still not slow every frame down.
constexpr int mostTeams = 1000;

int countMembers(const World& world, const LiveTeam& team, const ObjectType* type)
{
    return static_cast<int>(std::ranges::count_if(
        team.members, [&](EntityId id) { return world.entities.find(id)->type == type; }));
}

bool isRecruitable(const World& world, const LiveTeam& team, const Entity& unit)
{
    if (unit.house != team.type->house || !unit.isActive() || unit.team == team.id
        || !world.tuning->figuresOf(unit.order).recruitable || unit.work.contact != noEntity)
        return false;
    const bool docked = unit.mind.partner != noEntity;
    if (unit.is(ObjectKind::Aircraft)
        && (docked || (factsOf(world, unit).primary && unit.ammo == 0)))
        return false;
    const LiveTeam* present = findTeam(world, unit.team);
    return (!present || present->type->priority < team.type->priority)
           && vacanciesFor(world, team, *unit.type) > 0;
}

/// Of infantry and aircraft it takes the nearest of any type that it lacks. Of the rest it takes,
/// in order of creation, each that is nearer than the last.
void recruitKind(Sim sim, LiveTeam& team, const ObjectType& wanted, Point centre)
{
    const ObjectKind kind = wanted.kind;
    const bool singly = kind == ObjectKind::Infantry || kind == ObjectKind::Aircraft;
    Entity* nearest = nullptr;
    for (Entity& unit : sim.world.entities) {
        if ((singly ? !unit.is(kind) : unit.type != &wanted)
            || !isRecruitable(sim.world, team, unit)
            || (nearest
                && distanceBetween(unit.position, centre)
                       >= distanceBetween(nearest->position, centre)))
            continue;
        nearest = &unit;
        if (!singly)
            joinTeam(sim, team, unit);
    }
    if (nearest && singly)
        joinTeam(sim, team, *nearest);
}

int liveTeamsOf(const World& world, TeamId type)
{
    return static_cast<int>(std::ranges::count_if(
        world.teams, [&](const LiveTeam& team) { return !team.ended && team.type->id == type; }));
}

void createRandomTeam(Sim sim, const House& house)
{
    constexpr size_t mostChoices = 20;
    std::vector<const Team*> choices;
    for (const Team& type : sim.world.scenario->teams) {
        if (type.house == house.id && type.autocreate == house.alerted
            && choices.size() < mostChoices && liveTeamsOf(sim.world, type.id) < type.max)
            choices.push_back(&type);
    }
    if (!choices.empty())
        foundTeam(sim, *choices[sim.world.random.between(0, static_cast<int>(choices.size()) - 1)]);
}

void releaseMembers(Sim sim, LiveTeam& team)
{
    while (!team.members.empty())
        leaveTeam(sim, *sim.world.entities.find(team.members.back()));
}

} // namespace

LiveTeam* teamOf(World& world, const Entity& unit)
{
    if (unit.team == noLiveTeam)
        return nullptr;
    const auto found = std::ranges::find(world.teams, unit.team, &LiveTeam::id);
    return found == world.teams.end() ? nullptr : &*found;
}

std::optional<Cell> originCellOf(const World& world, const Team& type)
{
    return type.origin ? waypointCell(world, *type.origin) : std::nullopt;
}

LiveTeam* foundTeam(Sim sim, const Team& type)
{
    World& world = sim.world;
    const int limit = world.rules->limits.teams > 0 ? world.rules->limits.teams : mostTeams;
    if (!world.hasHouse(type.house)
        || std::ranges::count(world.teams, false, &LiveTeam::ended) >= limit)
        return nullptr;
    LiveTeam& team = world.teams.emplace_back();
    team.id = {++world.lastTeamId};
    team.type = &type;
    team.ordinal = world.teamsMade[type.id]++;
    team.createdAt = world.frame;
    team.origin = originCellOf(world, type);
    if (team.origin)
        team.centre = centreOf(*team.origin);
    sim.listener.teamCreated(team);
    return &team;
}

void dissolve(Sim sim, LiveTeam& team)
{
    if (std::exchange(team.ended, true))
        return;
    releaseMembers(sim, team);
    sim.world.hasGone = true;
    sim.listener.teamEnded(team);
}

int vacanciesFor(const World& world, const LiveTeam& team, const ObjectType& type)
{
    // As in the game, only the first line of a type counts.
    const auto line = std::ranges::find(team.type->members, type.name, &TeamMember::type);
    return line == team.type->members.end() ? 0 : line->count - countMembers(world, team, &type);
}

int fullSizeOf(const World& world, const Team& type)
{
    int size = 0;
    for (const TeamMember& member : type.members) {
        const ObjectType* kind = world.rules->findType(member.type);
        size += kind && !kind->has(Trait::Undefined) ? std::clamp(member.count, 0, 100'000) : 0;
    }
    return size;
}

std::vector<TeamMember> missingMembers(const World& world, const LiveTeam& team)
{
    std::vector<TeamMember> missing;
    for (const TeamMember& member : team.type->members) {
        const ObjectType* type = world.rules->findType(member.type);
        if (const int vacancies = type ? vacanciesFor(world, team, *type) : 0; vacancies > 0)
            missing.push_back({member.type, vacancies});
    }
    return missing;
}

void joinTeam(Sim sim, LiveTeam& team, Entity& unit)
{
    leaveTeam(sim, unit);
    if (team.ended || !unit.isAlive())
        return;
    unit.target = {};
    unit.team = team.id;
    unit.mind.joinedUp = team.members.empty();
    team.members.push_back(unit.id);
    team.changed = true;
    if (!team.centre && unit.onMap)
        team.centre = unit.position;
    sim.listener.memberJoined(team, unit);
}

void leaveTeam(Sim sim, Entity& unit)
{
    World& world = sim.world;
    LiveTeam* team = teamOf(world, unit);
    if (!team)
        return;
    std::erase(team->members, unit.id);
    team->changed = true;
    unit.team = noLiveTeam;
    unit.motion.detour.reset();
    // In the game it keeps the pace of its formation.
    if (!world.has(Feature::HabitsOfMoving))
        unit.motion.pace.reset();
    ++world.recruitsVersion;
    const auto hasJoinedUp = [&](EntityId id) { return world.entities.find(id)->mind.joinedUp; };
    if (!team->members.empty() && std::ranges::none_of(team->members, hasJoinedUp)) {
        world.entities.find(team->members.back())->mind.joinedUp = true;
        team->centre.reset();
    }
    if (unit.isActive())
        goIdle(world, unit);
    unit.mind.wakeAt = 0;
    sim.listener.memberLeft(*team, unit);
}

void recruit(Sim sim, LiveTeam& team)
{
    World& world = sim.world;
    if (team.recruitedAt == world.recruitsVersion)
        return;
    const size_t before = team.members.size();
    for (const TeamMember& member : team.type->members) {
        const ObjectType* type = world.rules->findType(member.type);
        if (!type || !type->isMobile() || vacanciesFor(world, team, *type) <= 0)
            continue;
        recruitKind(sim, team, *type,
                    team.origin ? centreOf(*team.origin) : team.centre.value_or(Point{}));
    }
    // Nothing announces that a docked unit has come free, so then it must look again.
    const auto isDocked = [&](const Entity& unit) {
        return unit.work.contact != noEntity && unit.house == team.type->house
               && unit.type->isMobile() && vacanciesFor(world, team, *unit.type) > 0;
    };
    if (team.members.size() == before && std::ranges::none_of(world.entities, isDocked))
        team.recruitedAt = world.recruitsVersion;
}

void turnOnAttacker(World& world, LiveTeam& team, const Entity& attacker)
{
    if (team.type->suicide || !team.running || team.members.empty() || attacker.team == team.id
        || attacker.is(ObjectKind::Aircraft))
        return;
    const Entity& newest = *world.entities.find(team.members.back());
    if (newest.is(ObjectKind::Aircraft)
        || (newest.is(ObjectKind::Ship) && newest.type->passengers > 0)
        || (attacker.is(ObjectKind::Ship) && !newest.is(ObjectKind::Ship)))
        return;
    const Entity* present = world.entities.find(team.target.entity);
    const Weapon* weapon =
        present && present->isActive() ? factsOf(world, *present).primary : nullptr;
    if (!weapon || !team.centre || distanceBetween(present->centre(), *team.centre) > weapon->range)
        team.target = {attacker.id};
}

void suspendLesserTeams(Sim sim, HouseId house)
{
    World& world = sim.world;
    for (LiveTeam& team : world.teams) {
        if (team.ended || team.type->house != house
            || team.type->priority >= world.tuning->suspendPriority)
            continue;
        releaseMembers(sim, team);
        team.changed = true;
        team.suspendedUntil = world.frame + world.tuning->suspendDelay;
    }
}

void createAutomaticTeams(Sim sim, House& house)
{
    World& world = sim.world;
    if (house.alerted && world.frame >= house.agenda.autocreateAt) {
        // Below tech level 4 the game's range is upside down, and it swaps the ends.
        const int most = std::clamp((house.techLevel - 1) / 3 + 1, 1, 100);
        for (int picks = world.random.between(std::min(2, most), std::max(2, most)); picks > 0;
             --picks)
            createRandomTeam(sim, house);
        const int wait = world.random.between(framesPerMinute / 2, 2 * framesPerMinute);
        const Fraction factor =
            std::min(world.tuning->autocreateTime, Fraction{1000 * Fraction::one});
        house.agenda.autocreateAt = world.frame + factor.of(wait);
    } else if (!house.alerted && world.frame >= house.agenda.teamAt) {
        createRandomTeam(sim, house);
        house.agenda.teamAt = world.frame + world.tuning->teamDelay;
    }
}

void createTeam(Sim sim, TeamId team)
{
    const Team* type = sim.world.scenario->teams.find(team);
    if (type && !foundTeam(sim, *type) && sim.world.hasHouse(type->house)) {
        sim.listener.remark(
            Tr::tr("Team %1 was not created, because the game has no free team slot.")
                .arg(sim.world.scenario->shown(type->name)),
            team);
    }
}

void destroyTeams(Sim sim, TeamId team)
{
    for (LiveTeam& live : sim.world.teams) {
        if (live.type->id == team)
            dissolve(sim, live);
    }
}

} // namespace sortie
