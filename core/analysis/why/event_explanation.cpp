// Why an event trigger has or has not fired.

#include "core/analysis/why/event_details.h"
#include "core/triggers/event/event_schedule.h"
#include "core/triggers/event/lists.h"

#include <algorithm>

namespace sortie {
namespace {

void softenNever(std::vector<Explanation>& statements)
{
    for (Explanation& statement : statements) {
        if (statement.finding == Finding::Never)
            statement.finding = Finding::Waiting;
    }
}

/// One live instance under examination.
struct InstanceInquiry {
    InstanceId id;
    Explainer& why;
    const PlayState& state = why.state();
    const Instance& instance = state.events().instance(id);
    const EventTrigger& body = *instance.body;

    [[nodiscard]] QString label(int slot) const
    {
        return conditionLabel(body.events[slot], why.sentences());
    }

    [[nodiscard]] Explanation latched(int slot) const
    {
        const Stamp& stamp = *instance.slot[slot].latched;
        const TraceEvent* event = why.event(stamp.event);
        if (const auto* noticed = event ? event->as<traced::Noticed>() : nullptr) {
            return {Tr::tr("%1: true since %2 (latched, %3 at %4).")
                        .arg(label(slot), why.clock(stamp.frame),
                             why.sentences().type(noticed->type), why.name(noticed->cell)),
                    Finding::Met,
                    {noticed->cell}};
        }
        return {Tr::tr("%1: true since %2 (latched).").arg(label(slot), why.clock(stamp.frame)),
                Finding::Met};
    }

    [[nodiscard]] QString countdownSentence(int slot) const
    {
        const Clause& other = body.events[1 - slot];
        const bool together = body.mode == EventMode::And;
        if (instance.slot[slot].restart)
            return Tr::tr("%1: %2 to go, counted from its reset.");
        if (instance.team)
            return Tr::tr("%1: %2 to go, counted from the creation of its team.");
        if (together && other.is(EventCondition::EnteredBy))
            return Tr::tr(
                "%1: %2 to go, counted from the start of the mission, not from the entry.");
        if (together && slot == 1 && other.get<VariableId>())
            return Tr::tr("%1: %2 to go, counted from the start of the mission. A global restarts "
                          "only a time that is the first event.");
        return Tr::tr("%1: %2 to go, counted from the start of the mission.");
    }

    [[nodiscard]] Explanation countdown(int slot) const
    {
        const auto toGo = EventSchedule::framesToGo(instance, slot, state.clock());
        if (!toGo)
            return {Tr::tr("%1: a negative time never passes.").arg(label(slot)), Finding::Never};
        if (*toGo == 0)
            return {Tr::tr("%1: true.").arg(label(slot)), Finding::Met};
        Explanation answer{countdownSentence(slot).arg(label(slot), why.duration(*toGo)),
                           Finding::Waiting};
        if (const auto& restart = instance.slot[slot].restart)
            answer.causes.push_back(why.stamped(Tr::tr("Reset at %1 by %2."), *restart));
        return answer;
    }

    [[nodiscard]] std::vector<const Entity*> carriers() const
    {
        std::vector<const Entity*> living;
        for (const Floor& floor : state.scenario().floors) {
            for (const EntityId carrier : state.events().carriersOf(id, floor.id)) {
                const Entity* entity = state.world(floor.id).entities.find(carrier);
                if (entity && entity->isAlive())
                    living.push_back(entity);
            }
        }
        return living;
    }

    [[nodiscard]] Explanation nearMiss(const NearMiss& miss, EventCondition event) const
    {
        const QString sentence =
            miss.onBend
                ? Tr::tr("At %1, %2 of %3 drove over %4 in the middle of a bend, which fires "
                         "nothing, as in the game. A line two cells thick catches them all.")
            : latches(event)
                ? Tr::tr("At %1, %2 of %3 was at %4, but only the named house counts.")
                : Tr::tr("At %1 it happened to %2 of %3 at %4, but the other event was "
                         "not true then, and the game forgets this one.");
        return {sentence.arg(why.clock(miss.frame), why.sentences().type(miss.type),
                             why.name(miss.house), why.name(miss.cell)),
                Finding::Fact,
                {miss.cell}};
    }

    /// An event that only a notice can make true.
    [[nodiscard]] Explanation awaitingNotice(int slot, EventCondition event) const
    {
        if (!latches(event) && instance.listed && joinsHouseList(body)) {
            return {Tr::tr("%1: the game takes this as true whenever it checks the other event.")
                        .arg(label(slot)),
                    Finding::Met};
        }
        Explanation answer{Tr::tr("%1: not yet.").arg(label(slot)), Finding::Waiting};
        if (const auto& miss = instance.slot[slot].missed)
            answer.causes.push_back(nearMiss(*miss, event));
        const std::vector<Cell> cells = state.events().cellsOf(id);
        const std::vector<const Entity*> objects = carriers();
        const bool onCells = latches(event) && !cells.empty();
        const bool onObjects =
            (!latches(event) || event == EventCondition::EnteredBy) && !objects.empty();
        if (onCells) {
            answer.causes.push_back(
                {Tr::tr("Tagged cells: %1, such as %2.")
                     .arg(QString::number(cells.size()), why.name(cells.front())),
                 Finding::Fact,
                 {cells.front()}});
        }
        if (onObjects) {
            answer.causes.push_back(listOfEntities(
                Tr::tr("Objects that carry it: %1.").arg(objects.size()), objects, why));
        }
        if (!onCells && !onObjects && event != EventCondition::ZoneEntry && !instance.team) {
            answer.finding = Finding::Never;
            answer.text =
                (instance.attached ? Tr::tr(
                     "%1: no cell or object that could cause this carries the trigger any more.")
                                   : Tr::tr("%1: no cell or object carries the trigger."))
                    .arg(label(slot));
        }
        if (const auto& restart = instance.slot[slot].restart; restart && latches(event))
            answer.causes.push_back(why.stamped(
                Tr::tr("What happened before %1 is forgotten: %2 reset it then."), *restart));
        return answer;
    }

    [[nodiscard]] Explanation slotStatement(int slot) const
    {
        const Clause& clause = body.events[slot];
        const auto* event = std::get_if<EventCondition>(&clause.word);
        if (instance.slot[slot].latched)
            return latched(slot);
        if (clause.is(EventCondition::Elapsed))
            return countdown(slot);
        if (hasTrait(clause, WordTrait::NeverHolds))
            return {Tr::tr("%1: never true.").arg(label(slot)), Finding::Never};
        if (event && needsNotice(*event))
            return awaitingNotice(slot, *event);
        return why.condition(clause, {instance.trigger, body.owner});
    }

    /// One of them is Never only if the instance cannot fire by itself.
    [[nodiscard]] std::vector<Explanation> statements() const
    {
        if (instance.halted)
            return {{Tr::tr("Play mode no longer checks it: it would stall the game."),
                     Finding::Never}};
        if (body.mode < EventMode::FirstOnly || body.mode > EventMode::Linked)
            return {{Tr::tr("The game does not know its way of joining events."), Finding::Never}};

        std::vector<Explanation> all{slotStatement(0)};
        if (body.eventsInUse() > 1) {
            all.push_back(slotStatement(1));
            const bool needsBoth = body.mode == EventMode::And;
            if (!needsBoth && !allAreNever(all))
                softenNever(all);
            all.push_back({needsBoth ? Tr::tr("Both must be true at the same check.")
                           : body.mode == EventMode::Linked
                               ? Tr::tr("Each event runs only its own action.")
                               : Tr::tr("Either is enough.")});
        }
        if (body.persistence == Persistence::SemiPersistent && instance.count > 1) {
            all.push_back({Tr::tr("It counts its attachments, and fires only when this has "
                                  "happened %1 more times.")
                               .arg(instance.count),
                           Finding::Waiting});
        }
        const auto attachments = std::ssize(carriers()) + std::ssize(state.events().cellsOf(id));
        if (body.persistence == Persistence::SemiPersistent && instance.count > attachments) {
            all.push_back({Tr::tr("Attachments that went without being counted: %1.")
                               .arg(instance.count - attachments),
                           Finding::Waiting});
        }
        if (instance.failed) {
            all.push_back({Tr::tr("Its actions failed at %1, so it stays and tries again.")
                               .arg(why.clock(instance.failed->frame)),
                           Finding::Waiting});
        }
        return all;
    }
};

Explanation explainAbsence(TriggerId trigger, Explainer& why)
{
    const auto fate = why.state().events().fateOf(trigger);
    Explanation answer{
        Tr::tr("Nothing carries it now, and none of its events is checked by itself.")};
    if (fate && fate->kind == Fate::Kind::Destroyed)
        answer = why.stamped(Tr::tr("It was destroyed at %1 by %2."), fate->stamp);
    else if (fate && fate->kind == Fate::Kind::TeamEnded)
        answer.text =
            Tr::tr("Its copy went with its team at %1.").arg(why.clock(fate->stamp.frame));
    else if (fate)
        return {Tr::tr("It is spent, and is not checked any more.")};
    answer.finding = Finding::Never;
    return answer;
}

/// A linked trigger counts as fired when one half has run, and can be spent with that.
std::vector<Explanation> halvesNotRun(const EventTrigger& body, TriggerId trigger, Explainer& why)
{
    std::vector<Explanation> halves;
    if (body.mode != EventMode::Linked || why.state().mission().firingsOf(trigger).count == 0)
        return halves;
    const bool isLive = !why.state().events().instancesOf(trigger).empty();
    for (const int slot : {0, 1}) {
        if (why.hasRun(trigger, slot))
            continue;
        const QString sentence = slot == 0 ? Tr::tr("Its first half has not run: when %1, %2.")
                                           : Tr::tr("Its second half has not run: when %1, %2.");
        halves.push_back({sentence.arg(why.sentences().clause(body.events[slot]),
                                       why.sentences().clause(body.actions[slot])),
                          isLive ? Finding::Waiting : Finding::Never});
    }
    return halves;
}

} // namespace

std::optional<Explanation> explainSlot(TriggerId trigger, int slot, Explainer& why)
{
    const std::vector<InstanceId> instances = why.state().events().instancesOf(trigger);
    if (instances.empty())
        return std::nullopt;
    return InstanceInquiry{instances.front(), why}.slotStatement(slot);
}

std::vector<Explanation> explain(const EventTrigger& body, const Trigger& trigger, Explainer& why)
{
    constexpr size_t mostCopies = 3;
    const EventSchedule& events = why.state().events();
    const std::vector<InstanceId> instances = events.instancesOf(trigger.id);
    std::vector<Explanation> statements;
    for (const InstanceId id : std::span(instances).first(std::min(instances.size(), mostCopies))) {
        std::vector<Explanation> own = InstanceInquiry{id, why}.statements();
        const Instance& instance = events.instance(id);
        if (!instance.team) {
            statements.insert(statements.begin(), own.begin(), own.end());
            continue;
        }
        statements.push_back({Tr::tr("The copy that team %1 got at %2:")
                                  .arg(why.name(*instance.team), why.clock(instance.created.frame)),
                              Finding::Waiting,
                              {*instance.team},
                              std::move(own)});
    }
    const std::vector<Explanation> halves = halvesNotRun(body, trigger.id, why);
    statements.insert(statements.begin(), halves.begin(), halves.end());
    if (instances.empty())
        statements.push_back(explainAbsence(trigger.id, why));

    // The other ways in which it can come to fire.
    bool hasOtherWay = false;
    for (const Team& team : why.state().scenario().teams) {
        if (!refersTo(team.trigger, trigger.id))
            continue;
        hasOtherWay = true;
        statements.push_back({Tr::tr("Each team %1 gets a copy of its own.").arg(why.name(team.id)),
                              Finding::Fact,
                              {team.id},
                              {why.team(team.id)}});
    }
    auto forcers = why.whoCould([&](const Clause& clause) {
        const auto* target = clause.get<TriggerId>();
        return hasTrait(clause, WordTrait::ForcesTrigger) && target && *target == trigger.id;
    });
    if (!forcers.empty()) {
        hasOtherWay = hasOtherWay || !allAreNever(forcers);
        statements.push_back(
            {Tr::tr("It can be forced by:"), Finding::Fact, {}, std::move(forcers)});
    }
    if (hasOtherWay)
        softenNever(statements);
    return statements;
}

} // namespace sortie
