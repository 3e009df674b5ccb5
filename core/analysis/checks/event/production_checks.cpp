#include "core/analysis/checks/event/groups.h"
#include "core/analysis/checks/event/script_facts.h"
#include "core/world/frame.h"
#include "core/world/houses/hindrances.h"

namespace sortie::event_checks {
namespace {

constexpr CheckRule cannotBuild{
    "house.cannot-build", Severity::Warning, Tr::mark("House that cannot fill its teams"),
    Tr::mark("To build a team's members, a computer house needs Begin Production, a factory of "
             "their kind, money, and an IQ below 4. The recipe Enemy Base sets all that up.")};

/// Whether the mission itself may yet put right what stops the house at the start.
bool mayPass(Hindrance hindrance, const std::vector<Hindrance>& all, const Inspection& in,
             const ScriptFacts& facts, HouseId house)
{
    const auto isDeliveredTo = [&](Trait trait) {
        return std::ranges::any_of(in.scenario.teams, [&](const Team& team) {
            return team.house == house && facts.isReinforcement(team)
                   && std::ranges::any_of(team.members, [&](const TeamMember& member) {
                          const ObjectType* type = in.rules.findType(member.type);
                          return type && type->has(trait);
                      });
        });
    };
    const bool plansBuildings =
        in.scenario.base.house == house && !in.scenario.base.buildings.empty();
    switch (hindrance) {
    case Hindrance::NotProducing:
        return in.possible.canRun(WordTrait::StartsProduction, house);
    case Hindrance::NoFactory:
        return plansBuildings || isDeliveredTo(Trait::Deploys);
    case Hindrance::NoMoney:
        return all.back() == Hindrance::NoMoney || isDeliveredTo(Trait::Harvester);
    case Hindrance::AtLimit:
        return true;
    default:
        return hindrance > Hindrance::NoMoney;
    }
}

void checkTeam(Inspection& in, const ScriptFacts& facts, const World& world, const Team& team,
               std::set<QString>& told)
{
    const House& house = world.house(team.house);
    for (const TeamMember& member : team.members) {
        const ObjectType* type = in.rules.findType(member.type);
        const auto isSuch = [&](const Entity& entity) {
            return entity.house == team.house && entity.type == type;
        };
        if (!type || std::ranges::count_if(world.entities, isSuch) >= member.count)
            continue;
        const std::vector<Hindrance> all = hindrancesTo(world, house, *type);
        for (auto each = all.begin(); each != all.end(); ++each) {
            if (mayPass(*each, all, in, facts, team.house))
                continue;
            QStringList reasons;
            std::transform(each, *each == Hindrance::NoMoney ? all.end() : each + 1,
                           std::back_inserter(reasons),
                           [&](Hindrance one) { return hindranceText(one, world, house, *type); });
            if (told.insert(reasons.front()).second)
                in.report(cannotBuild, team.id,
                          Tr::tr("Team %1 is never filled. %2")
                              .arg(in.words.name(team.id), reasons.join(' ')));
            return;
        }
    }
}

void checkProduction(Inspection& in)
{
    const ScriptFacts facts(in);
    const MissionSettings& settings = in.scenario.settings;
    const auto gainsOtherwise = [&](const Team& team) {
        const auto buildsBase = [&](const TriggerFacts& trigger) {
            return trigger.logic.owner == team.house
                   && firstOf(trigger.actions, WordTrait::StartsBaseBuilding);
        };
        const auto delivers = [&](const Team& other) {
            return other.house == team.house && facts.isReinforcement(other)
                   && std::ranges::find_first_of(other.members, team.members, {}, &TeamMember::type,
                                                 &TeamMember::type)
                          != other.members.end();
        };
        return std::ranges::any_of(facts.triggers(), buildsBase)
               || std::ranges::any_of(in.scenario.teams, delivers);
    };
    // Without production, team.no-recruits speaks of the teams that a trigger creates.
    const auto isMeantToBeBuilt = [&](const Team& team) {
        const bool autocreates = team.autocreate && team.max > 0
                                 && in.possible.canRun(WordTrait::TakesOverHouse, team.house);
        return facts.isHouse(team.house) && team.house != settings.player
               && (autocreates
                   || (in.possible.canRun(WordTrait::RecruitsTeam, team.id)
                       && in.possible.canRun(WordTrait::StartsProduction, team.house)))
               && !gainsOtherwise(team);
    };
    if (settings.multiplayer || !facts.isHouse(settings.player) || facts.createsUnitsFreely()
        || in.possible.hasUnknowns() || std::ranges::none_of(in.scenario.teams, isMeantToBeBuilt))
        return;
    const World world =
        loadWorld(in.scenario, in.borrowedRules(), {.floor = in.scenario.firstFloor().id});
    std::set<QString> told;
    for (const Team& team : in.scenario.teams) {
        if (isMeantToBeBuilt(team) && world.house(team.house).iq < world.tuning->iqProduction)
            checkTeam(in, facts, world, team, told);
    }
}

} // namespace

CheckGroup productionChecks()
{
    return {Tr::mark("Event triggers and teams: production"),
            {Feature::EventTriggers, Feature::Production},
            {cannotBuild},
            checkProduction};
}

} // namespace sortie::event_checks
