#include "core/analysis/checks/event/groups.h"
#include "core/analysis/checks/event/script_facts.h"
#include "core/rules/mod_types.h"

namespace sortie::event_checks {
namespace {

constexpr CheckRule teamWithoutHouse{"team.no-house", Severity::Error,
                                     Tr::mark("Team without a house"),
                                     Tr::mark("The game crashes when it makes the team.")};
constexpr CheckRule noMembers{
    "team.no-members", Severity::Warning, Tr::mark("Team without members"),
    Tr::mark("Nothing arrives, and a trigger that only reinforces is never spent.")};
constexpr CheckRule unknownMember{
    "team.unknown-type", Severity::Warning, Tr::mark("Member that is no unit"),
    Tr::mark("The game skips the member. If it is the first, it misreads the rest of the team.")};
constexpr CheckRule noSteps{
    "team.no-steps", Severity::Warning, Tr::mark("Reinforcement without steps"),
    Tr::mark("Reinforcements appear outside the bounds, and only their steps bring them in."),
    Feature::FixedLists};
constexpr CheckRule unsetTeamWaypoint{
    "team.unset-waypoint", Severity::Warning, Tr::mark("Team's waypoint is not set"),
    Tr::mark("Without its origin a reinforcement enters anywhere on its house's edge. A step to "
             "such a waypoint leads nowhere.")};
constexpr CheckRule badJump{"team.jump-past-end", Severity::Warning,
                            Tr::mark("Jump past the last step"),
                            Tr::mark("The team dissolves there instead of looping.")};
constexpr CheckRule overfull{
    "team.overfull-transport", Severity::Warning, Tr::mark("Overfull transport"),
    Tr::mark("A reinforcement puts all its passengers into its last transport, whatever that can "
             "hold. A Load step never ends once the transport is full.")};
constexpr CheckRule planeKeepsTroops{
    "team.plane-never-drops", Severity::Warning, Tr::mark("Plane that never drops its troops"),
    Tr::mark("A plane circles for ever at a Move step, and flies straight on at an Unload step. It "
             "drops its troops only where it attacks."),
    Feature::HabitsOfMoving};
constexpr CheckRule replacesTrigger{
    "team.replaces-trigger", Severity::Warning, Tr::mark("Team takes an object's trigger away"),
    Tr::mark("A recruit gets its team's trigger in place of its own. An order such as Sticky or "
             "Area Guard keeps it from being recruited.")};
constexpr CheckRule noRecruits{
    "team.no-recruits", Severity::Warning, Tr::mark("Team with nobody to recruit"),
    Tr::mark("Create Team gathers units that exist, and starts only when all have joined. Use "
             "Reinforcements for new ones, or begin production.")};

bool isRecruitable(const PlacedObject& object)
{
    using enum Order;
    constexpr std::array orders{None, Guard,  Attack, Move,   QMove,  Return,
                                Stop, Ambush, Repair, Rescue, Missile};
    return std::ranges::count(orders, object.order) > 0;
}

using PlacedByType = std::map<std::pair<HouseId, TypeName>, std::vector<const PlacedObject*>>;

struct TeamCheck {
    Inspection& in;
    const ScriptFacts& facts;
    const PlacedByType& recruits;
    const Team& team;
    const QString name = in.words.name(team.id);

    [[nodiscard]] std::span<const PlacedObject* const> recruitsFor(const TeamMember& member) const
    {
        const auto found = recruits.find({team.house, member.type});
        return found == recruits.end() ? std::span<const PlacedObject* const>() : found->second;
    }

    void checkMembers() const
    {
        for (const TeamMember& member : team.members) {
            const ObjectType* type = in.rules.findType(member.type);
            if ((!type || !type->isMobile() || type->has(Trait::Undefined))
                && !needsAbsentMod(in.scenario, in.rules)) {
                in.report(unknownMember, team.id,
                          Tr::tr("Team %1 lists “%2”, which is not a unit of the game.")
                              .arg(name, member.type.key));
            }
        }
        if (std::ranges::none_of(team.members, [](const auto& member) { return member.count > 0; }))
            in.report(noMembers, team.id,
                      Tr::tr("Team %1 has no members, so nobody comes.").arg(name));
    }

    void checkSteps() const
    {
        const auto isUnset = [&](const WaypointId* id) {
            return !id || (facts.isWaypoint(*id) && !in.scenario.waypoints.contains(*id));
        };
        for (size_t position = 0; position < team.script.size(); ++position) {
            const Clause& step = team.script[position];
            const auto report = [&](const CheckRule& rule, const QString& message) {
                in.report(rule, team.id,
                          message.arg(name, QString::number(position + 1), in.words.clause(step)));
            };
            if (hasTrait(step, WordTrait::GoesToWaypoint) && isUnset(step.get<WaypointId>()))
                report(unsetTeamWaypoint, Tr::tr("Team %1 has nowhere to go in step %2, “%3”, as "
                                                 "that is not set."));
            else if (step.is(TeamStep::Jump)
                     && (step.number() < 0 || step.number() >= std::ssize(team.script)))
                report(badJump,
                       Tr::tr("Team %1 dissolves in step %2, “%3”, as it has no such step."));
        }
        if (team.origin && isUnset(&*team.origin) && facts.isReinforcement(team)) {
            in.report(unsetTeamWaypoint, team.id,
                      Tr::tr("Team %1 enters at a random place, as its origin, %2, is not set.")
                          .arg(name, in.words.name(*team.origin)));
        }
        if (team.script.empty() && facts.isReinforcement(team)) {
            Problem& problem = in.report(
                noSteps, team.id,
                Tr::tr("Team %1 has no steps, so it may never come into view.").arg(name));
            if (team.origin) {
                problem.offer(Tr::tr("Move it to its origin"), [id = team.id](Scenario& fixed) {
                    Team& edited = fixed.teams.edit(id);
                    edited.script = {{TeamStep::Move, {edited.origin.value_or(WaypointId())}}};
                });
            }
        }
    }

    void checkTransport() const
    {
        const ObjectType* transport = nullptr;
        std::int64_t passengers = 0;
        for (const TeamMember& member : team.members) {
            const ObjectType* type = in.rules.findType(member.type);
            if (type && type->passengers > 0)
                transport = type;
            else if (type)
                passengers += member.count;
        }
        const bool boards = facts.isReinforcement(team) || firstOf(team.script, TeamStep::Load);
        if (transport && boards && passengers > transport->passengers) {
            in.report(overfull, team.id,
                      Tr::tr("Team %1 puts %2 passengers into one %3, which holds %4.")
                          .arg(name, QString::number(passengers), transport->title(),
                               QString::number(transport->passengers)));
        }
        if (transport && transport->has(Trait::FixedWing) && boards && passengers > 0)
            checkDrop(*transport);
    }

    void checkDrop(const ObjectType& plane) const
    {
        if (team.script.empty()
            || !(team.script[0].is(TeamStep::Move) || team.script[0].is(TeamStep::Unload)))
            return;
        Problem& problem =
            in.report(planeKeepsTroops, team.id,
                      Tr::tr("The %1 of team %2 never drops its troops.").arg(plane.title(), name));
        const auto* goal = team.script[0].get<WaypointId>();
        if (const auto place = goal ? *goal : team.origin) {
            problem.offer(Tr::tr("Drop them at %1").arg(in.words.name(*place)),
                          [id = team.id, place](Scenario& fixed) {
                              fixed.teams.edit(id).script = {{TeamStep::AttackWaypoint, {*place}}};
                          });
        }
    }

    void checkRecruitedTriggers() const
    {
        if (!std::holds_alternative<TriggerId>(team.trigger))
            return;
        for (const TeamMember& member : team.members) {
            for (const PlacedObject* object : recruitsFor(member)) {
                const auto* own = std::get_if<TriggerId>(&object->trigger);
                if (!own || refersTo(team.trigger, *own))
                    continue;
                in.report(replacesTrigger, team.id,
                          Tr::tr("Team %1 can recruit %2, which then loses its trigger %3.")
                              .arg(name, in.words.name(object->id), in.words.name(*own)));
                return;
            }
        }
    }

    [[nodiscard]] bool houseGainsUnits() const
    {
        constexpr int selfStartingIq = 5;
        const auto buildsBase = [&](const TriggerFacts& trigger) {
            return trigger.logic.owner == team.house
                   && firstOf(trigger.actions, WordTrait::StartsBaseBuilding);
        };
        return team.house == in.scenario.settings.player || facts.createsUnitsFreely()
               || in.scenario.settings.toInherit.value_or(false)
               || in.scenario.house(team.house).iq >= selfStartingIq
               || in.possible.canRun(WordTrait::StartsProduction, team.house)
               || std::ranges::any_of(facts.triggers(), buildsBase) || isDelivered({"MCV"})
               || recruits.contains({team.house, {"MCV"}});
    }

    [[nodiscard]] bool isDelivered(const TypeName& type) const
    {
        return std::ranges::any_of(in.scenario.teams, [&](const Team& other) {
            return other.house == team.house
                   && std::ranges::count(other.members, type, &TeamMember::type) > 0
                   && facts.isReinforcement(other);
        });
    }

    void checkRecruits() const
    {
        for (const TeamMember& member : team.members) {
            const auto placed = std::ssize(recruitsFor(member));
            if (placed >= member.count || houseGainsUnits() || isDelivered(member.type))
                continue;
            in.report(noRecruits, team.id,
                      Tr::tr("Team %1 never starts: it needs %2 × %3, but %4 has %5 to recruit "
                             "and builds none.")
                          .arg(name, QString::number(member.count), in.words.type(member.type),
                               in.words.name(team.house), QString::number(placed)));
            return;
        }
    }

    void run() const
    {
        if (!facts.isHouse(team.house)) {
            const QString message =
                facts.mistakesCrash()
                    ? Tr::tr("Team %1 belongs to no house, which crashes the game.")
                    : Tr::tr("Team %1 belongs to no house, so nobody comes.");
            in.report(teamWithoutHouse, team.id, message.arg(name)).severity =
                facts.mistakesCrash() ? Severity::Error : Severity::Warning;
            return;
        }
        if (!in.possible.canExist(team.id))
            return;
        checkMembers();
        checkSteps();
        checkTransport();
        if (facts.isRecruited(team))
            checkRecruitedTriggers();
        if (in.possible.canRun(WordTrait::RecruitsTeam, team.id))
            checkRecruits();
    }
};

void checkTeams(Inspection& in)
{
    const ScriptFacts facts(in);
    PlacedByType recruits;
    for (const PlacedObject& object : in.scenario.objects) {
        if (object.house != noHouse && isRecruitable(object))
            recruits[{object.house, object.type}].push_back(&object);
    }
    for (const Team& team : in.scenario.teams)
        TeamCheck{in, facts, recruits, team}.run();
}

} // namespace

CheckGroup teamChecks()
{
    return {Tr::mark("Event triggers and teams: teams"),
            {Feature::EventTriggers},
            {teamWithoutHouse, noMembers, unknownMember, noSteps, unsetTeamWaypoint, badJump,
             overfull, planeKeepsTroops, replacesTrigger, noRecruits},
            checkTeams};
}

} // namespace sortie::event_checks
