#include "core/analysis/why/event_details.h"

#include "core/triggers/event/event_schedule.h"
#include "core/triggers/event/lists.h"

namespace sortie {
namespace {

/// Whether it keeps its house from being "all destroyed" in that event's sense. A fixed list
/// holds only the first 32 types of building.
bool keepsHouseAlive(const Entity& entity, const Clause& event, const Rules& rules)
{
    if (!entity.isShown() || !entity.hasBeenInside || entity.is(ObjectKind::Aircraft))
        return false;
    if (entity.is(ObjectKind::Building))
        return hasTrait(event, WordTrait::AwaitsNoBuildings)
               && (!rules.has(Feature::FixedLists) || entity.type->code < 32);
    return hasTrait(event, entity.is(ObjectKind::Ship) ? WordTrait::AwaitsNoShips
                                                       : WordTrait::AwaitsNoUnits);
}

std::vector<Explanation> whatIsLeft(const Clause& event, const House& house, const Explainer& why)
{
    std::vector<const Entity*> left;
    for (const Entity& entity : why.state().world().entities) {
        if (entity.house == house.id && keepsHouseAlive(entity, event, why.state().rules())
            && (entity.discovered || !house.human))
            left.push_back(&entity);
    }
    if (left.empty())
        return {};
    return {listOfEntities(Tr::tr("Still there: %1.").arg(left.size()), left, why)};
}

std::vector<Explanation> detailsOfHouse(const Clause& event, const House& house,
                                        const Explainer& why)
{
    const QString name = why.name(house.id);
    if (hasTrait(event, WordTrait::AwaitsNoUnits) || hasTrait(event, WordTrait::AwaitsNoBuildings))
        return whatIsLeft(event, house, why);
    switch (topicOf(event)) {
    case Topic::Credits:
        return {
            {Tr::tr("The owner, %1, has %2 credits.").arg(name, QString::number(house.credits()))}};
    case Topic::BuildingsLost:
        return {{Tr::tr("Buildings that the owner, %1, has lost: %2.")
                     .arg(name, QString::number(house.buildingsLost))}};
    case Topic::UnitsLost:
        return {{Tr::tr("Units that the owner, %1, has lost: %2.")
                     .arg(name, QString::number(house.unitsLost))}};
    case Topic::Power:
        return {{Tr::tr("%1 makes %2 power and uses %3.")
                     .arg(name, QString::number(house.powerOutput),
                          QString::number(house.powerDrain))}};
    default:
        if (event.get<HouseId>())
            return {};
        return {{Tr::tr("This looks at the trigger's owner, %1.").arg(name)}};
    }
}

std::vector<Explanation> detailsOfTimer(Explainer& why)
{
    const MissionTimer& timer = why.state().mission().timer;
    if (timer.running)
        return {{Tr::tr("The mission timer is running, with %1 to go.")
                     .arg(why.duration(timer.frames))}};
    auto starters = why.whoCould([](const Clause& clause) {
        return startsTimer(clause.word) && std::holds_alternative<EventAction>(clause.word);
    });
    if (starters.empty())
        return {{Tr::tr("The mission timer is stopped, and nothing starts it."), Finding::Never}};
    return {{Tr::tr("The mission timer is stopped. It is started by:"),
             Finding::Fact,
             {},
             std::move(starters)}};
}

} // namespace

QString conditionLabel(const Clause& clause, const Sentences& sentences)
{
    const Entry* entry = findEntry(clause.word);
    const auto* event = std::get_if<EventCondition>(&clause.word);
    const bool readsAsTitle = event
                              && (needsNotice(*event) || topicOf(clause) == Topic::Clock
                                  || hasTrait(clause, WordTrait::NeverHolds));
    if (entry && readsAsTitle) {
        if (entry->parameters.empty() || clause.arguments.empty())
            return entry->title.text();
        return Tr::tr("%1 %2", "an event and its value")
            .arg(entry->title.text(),
                 sentences.argument(entry->parameters[0], clause.arguments[0]));
    }
    // A sentence that begins with a name keeps that name's spelling.
    QString label = sentences.clause(clause);
    if (entry && !label.isEmpty() && !entry->sentence.text().startsWith('%'))
        label[0] = label[0].toUpper();
    return label;
}

std::vector<Explanation> detailsOf(EventCondition word, const Clause& clause, const Caller& caller,
                                   Explainer& why)
{
    const World& world = why.state().world();
    const auto* team = clause.get<TeamId>();
    const auto* global = clause.get<VariableId>();
    if (global && !why.state().hasVariable(*global))
        return {{Tr::tr("The game has no such global, and reads other memory in its place.")}};
    if (team)
        return {why.team(*team)};
    if (topicOf(clause) == Topic::Timer)
        return detailsOfTimer(why);
    if (topicOf(clause) == Topic::Bridges)
        return {{Tr::tr("Bridges that count and still stand: %1.").arg(world.bridges)}};
    if (word == EventCondition::FakesDestroyed)
        return {{Tr::tr("The game does not test this, so it is always true.")}};
    if (word == EventCondition::Any || !joinsHouseList({.events = {clause, clause}}))
        return {};

    const auto* named = clause.get<HouseId>();
    const HouseId house = named ? *named : caller.house;
    if (!world.hasHouse(house))
        return {{Tr::tr("The house to look at does not exist, which the game takes as true.")}};
    return detailsOfHouse(clause, world.house(house), why);
}

Explanation listOfEntities(const QString& heading, const std::vector<const Entity*>& entities,
                           const Explainer& why)
{
    constexpr size_t mostListed = 6;
    Explanation list{heading};
    for (const Entity* entity : entities) {
        if (list.causes.size() == mostListed) {
            list.causes.push_back({Tr::tr("And %1 more.").arg(entities.size() - mostListed)});
            break;
        }
        list.causes.push_back(
            {Tr::tr("%1 of %2 at %3")
                 .arg(entity->type->title(), why.name(entity->house), why.name(entity->cell())),
             Finding::Fact,
             {entity->cell()}});
    }
    return list;
}

Explanation explainPendingVerdict(Explainer& why)
{
    const PlayState& state = why.state();
    const Verdict& verdict = state.events().verdict();
    const bool isWin = verdict.pending == Outcome::Won;
    Explanation answer = why.stamped(isWin ? Tr::tr("A win is pending since %1, asked for by %2.")
                                           : Tr::tr("A loss is pending since %1, asked for by %2."),
                                     verdict.requested);
    answer.finding = Finding::Waiting;
    answer.causes.clear();
    if (!isWin || verdict.blocks == 0) {
        answer.causes.push_back(
            {Tr::tr("The mission ends in %1.")
                 .arg(why.duration(std::max(0, verdict.dueAt - state.clock())))});
        return answer;
    }

    for (const Trigger& trigger : state.scenario().triggers) {
        const auto* body = trigger.as<EventTrigger>();
        if (!body || !trigger.enabled || !blocksWin(*body) || body->owner != state.world().player)
            continue;
        Explanation block{{}, Finding::Never, {trigger.id}};
        if (!releasesWin(*body)) {
            block.text = Tr::tr("%1 blocks it for good: Allow Win is its second action, and the "
                                "game releases only a first one.");
        } else if (state.events().fateOf(trigger.id)) {
            continue;
        } else {
            block.text =
                body->persistence == Persistence::Persistent
                    ? Tr::tr("%1 blocks it until it is destroyed: a repeating trigger "
                             "does not release Allow Win by firing.")
                    : Tr::tr("%1 blocks it with Allow Win, until it fires or is destroyed.");
            block.finding = Finding::Waiting;
            block.causes.push_back(why.trigger(trigger.id));
        }
        block.text = block.text.arg(why.name(trigger.id));
        answer.causes.push_back(std::move(block));
    }
    return answer;
}

} // namespace sortie
