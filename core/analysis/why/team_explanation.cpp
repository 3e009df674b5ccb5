// What a team is doing, and what it waits for.

#include "core/analysis/why/event_details.h"
#include "core/world/houses/hindrances.h"
#include "core/world/objects.h"
#include "core/world/tuning.h"

namespace sortie {
namespace {

std::vector<const Entity*> membersOutside(const LiveTeam& team, const World& world)
{
    std::vector<const Entity*> outside;
    for (const EntityId id : team.members) {
        const Entity* member = world.entities.find(id);
        if (member && member->onMap && !member->hasBeenInside)
            outside.push_back(member);
    }
    return outside;
}

std::optional<QString> whatStepWaitsFor(const LiveTeam& team, const Clause& step,
                                        const Explainer& why)
{
    if (roleOf(step.word) != Role::Step || !findEntry(step.word))
        return Tr::tr("The game does not know this step, and never gets past it.");
    switch (wordFacts(step.word).awaits) {
    case StepEnd::Time:
        return Tr::tr("It goes on in %1.")
            .arg(why.duration(std::max(0, team.stepEndsAt - why.state().world().frame)));
    case StepEnd::Arrival:
    case StepEnd::Company:
        return Tr::tr("It goes on when every member has arrived and stopped.");
    case StepEnd::NoTargets:
        return Tr::tr("It goes on when no target is left.");
    case StepEnd::TargetGone:
        return Tr::tr("It goes on when its target is gone.");
    case StepEnd::Unloading:
        return Tr::tr("It goes on when nobody carries passengers.");
    case StepEnd::Boarding:
        return Tr::tr("It goes on when all have boarded.");
    case StepEnd::Never:
        return Tr::tr("This step never ends.");
    default:
        return {};
    }
}

/// The members that hold up a move, with where they are.
std::optional<Explanation> explainLaggards(const LiveTeam& team, const Explainer& why)
{
    const std::optional<Cell> goal = team.stepTarget.cell;
    if (!goal)
        return {};
    const World& world = why.state().world();
    const CellRect nearGoal =
        CellRect{goal->x, goal->y, 1, 1}.grown(world.tuning->stray / cellSpan);
    std::vector<const Entity*> distant;
    for (const EntityId id : team.members) {
        const Entity* member = world.entities.find(id);
        if (member && member->onMap && member->hasBeenInside && !nearGoal.contains(member->cell()))
            distant.push_back(member);
    }
    if (distant.empty())
        return {};
    return listOfEntities(Tr::tr("Not yet near %1:").arg(why.name(*goal)), distant, why);
}

std::vector<Explanation> whatStopsProduction(const LiveTeam& team, const World& world)
{
    const House& house = world.house(team.type->house);
    QStringList texts;
    for (const TeamMember& member : missingMembers(world, team)) {
        const ObjectType* type = world.rules->findType(member.type);
        if (!type || house.human || !world.has(Feature::Production))
            continue;
        const std::vector<Hindrance> hindrances = hindrancesTo(world, house, *type);
        for (const Hindrance hindrance : hindrances)
            texts << hindranceText(hindrance, world, house, *type);
        if (hindrances.empty())
            texts << Tr::tr("Nothing stops it from building %1.").arg(type->title());
    }
    texts.removeDuplicates();
    std::vector<Explanation> statements;
    for (const QString& text : texts)
        statements.push_back({text});
    return statements;
}

Explanation explainLiveTeam(const LiveTeam& team, const Explainer& why)
{
    const World& world = why.state().world();
    const Clauses& script = team.type->script;
    Explanation answer{Tr::tr("Created at %1. Members: %2.")
                           .arg(why.clock(team.createdAt), QString::number(team.members.size())),
                       Finding::Waiting};
    const auto add = [&](const QString& text) { answer.causes.push_back({text}); };

    switch (team.activity(world.frame)) {
    case TeamActivity::Suspended:
        add(Tr::tr("It is suspended for another %1, because its base was attacked.")
                .arg(why.duration(team.suspendedUntil - world.frame)));
        break;
    case TeamActivity::Recruiting:
    case TeamActivity::FallingBack: {
        QStringList missing;
        for (const TeamMember& member : missingMembers(world, team))
            missing.append(QString::number(member.count) + " × "
                           + why.sentences().type(member.type));
        add(missing.isEmpty() ? Tr::tr("It is full, and about to start.")
                              : Tr::tr("It waits until it can recruit %1 of %2.")
                                    .arg(listText(missing), why.name(team.type->house)));
        answer.causes.back().causes = whatStopsProduction(team, world);
        break;
    }
    case TeamActivity::Regrouping:
        add(Tr::tr("It waits for its members to gather."));
        break;
    case TeamActivity::Running:
        if (team.step < 0 || team.step >= std::ssize(script))
            break;
        const Clause& step = script[team.step];
        add(Tr::tr("Step %1 of %2: %3.")
                .arg(QString::number(team.step + 1), QString::number(script.size()),
                     why.sentences().clause(step)));
        if (const auto* waypoint = step.get<WaypointId>())
            answer.causes.back().links = {*waypoint};
        if (const auto wait = whatStepWaitsFor(team, step, why))
            add(*wait);
        const bool moves = wordFacts(step.word).awaits == StepEnd::Arrival;
        if (auto laggards = moves ? explainLaggards(team, why) : std::nullopt)
            answer.causes.push_back(std::move(*laggards));
        break;
    }
    if (const auto outside = membersOutside(team, world); !outside.empty()) {
        answer.causes.push_back(listOfEntities(
            Tr::tr("Members still outside the map: %1.").arg(outside.size()), outside, why));
        answer.causes.back().causes.push_back(
            {Tr::tr("If they stay there, those ahead block the way in. Put the first waypoint "
                    "further from the edge.")});
    }
    return answer;
}

std::vector<const LiveTeam*> liveTeamsOf(TeamId type, const World& world)
{
    std::vector<const LiveTeam*> live;
    for (const LiveTeam& each : world.teams) {
        if (!each.ended && each.type->id == type)
            live.push_back(&each);
    }
    return live;
}

} // namespace

Explanation Explainer::team(TeamId id)
{
    const Team* type = state().scenario().teams.find(id);
    if (!type)
        return {Tr::tr("That team was not part of this run.")};

    const World& world = state().world();
    const std::vector<const LiveTeam*> live = liveTeamsOf(id, world);
    Explanation answer{
        Tr::tr("Team %1 has not been created.").arg(name(id)), Finding::Waiting, {id}};
    if (live.size() == 1)
        answer.text = Tr::tr("Team %1 is active.").arg(name(id));
    else if (!live.empty())
        answer.text = Tr::tr("Live teams %1: %2.").arg(name(id), QString::number(live.size()));
    else if (const auto made = world.teamsMade.find(id);
             made != world.teamsMade.end() && made->second > 0)
        answer.text = Tr::tr("Every team %1 has ended.").arg(name(id));
    return once(id, std::move(answer), [&](Explanation& full) { explainTeam(*type, full); });
}

void Explainer::explainTeam(const Team& type, Explanation& answer)
{
    constexpr size_t mostTeams = 4;
    const std::vector<const LiveTeam*> live = liveTeamsOf(type.id, state().world());
    for (const LiveTeam* each : std::span(live).first(std::min(live.size(), mostTeams)))
        answer.causes.push_back(explainLiveTeam(*each, *this));
    if (!live.empty())
        return;

    if (type.max > 0) {
        answer.causes.push_back(
            {(type.autocreate ? Tr::tr("%1 creates it at random, once autocreate has begun.")
                              : Tr::tr("%1 creates it at random, until autocreate begins."))
                 .arg(name(type.house))});
        const World& world = state().world();
        if (type.autocreate && world.hasHouse(type.house) && !world.house(type.house).alerted)
            answer.causes.back().causes = {
                {Tr::tr("%1 has not begun to autocreate.").arg(name(type.house)),
                 Finding::Waiting}};
    }
    auto makers = whoCould([id = type.id](const Clause& clause) {
        const auto* made = clause.get<TeamId>();
        return made && *made == id && makesTeam(clause);
    });
    if (!makers.empty()) {
        answer.causes.push_back(
            {Tr::tr("It is created by:"), Finding::Fact, {}, std::move(makers)});
    } else if (type.max <= 0) {
        answer.causes.push_back({Tr::tr("Nothing creates it."), Finding::Never});
        answer.finding = Finding::Never;
    }
}

} // namespace sortie
