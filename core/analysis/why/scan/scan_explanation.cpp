#include "core/analysis/why/scan/scan_explanation.h"

#include "core/analysis/why/changes.h"
#include "core/analysis/why/explainer.h"
#include "core/model/references.h"
#include "core/rules/scan/counters.h"
#include "core/rules/scan/timing.h"
#include "core/rules/scan/wording.h"

namespace sortie {
namespace {

/// Copies are in the order of their players and then of their triggers.
std::vector<size_t> copiesOfTrigger(TriggerId trigger, const ScanProgram& program)
{
    const int index = program.triggers.positionOf(trigger).value_or(-1);
    const auto key = [](const TriggerCopy& copy) {
        return std::pair(copy.player.value, copy.index);
    };
    std::vector<size_t> copies;
    for (int player = 0; player < triggerPlayerCount; ++player) {
        for (const TriggerCopy& copy :
             std::ranges::equal_range(program.copies, std::pair(player, index), {}, key))
            copies.push_back(static_cast<size_t>(&copy - program.copies.data()));
    }
    return copies;
}

const CopyState& stateOfCopy(size_t copy, const ScanSchedule& scan)
{
    return scan.copies.at(static_cast<qsizetype>(copy));
}

/// The other copy, if any, that keeps this one from starting or ending its wait.
std::optional<size_t> blockerOfCopy(size_t copy, const ScanSchedule& scan)
{
    const std::optional<size_t> holder =
        scan.players[scan.program->copies[copy].player.value].lastWaiter;
    return holder != copy ? holder : std::nullopt;
}

bool isTooLate(const ScanOp& op, const Reading& reading)
{
    return op.code != ScanOp::foreign && topicOf(*op.clause) == Topic::Clock
           && op.mode != static_cast<int>(ScanComparison::AtLeast) && reading.value > op.number;
}

class CopyExplainer {
public:
    CopyExplainer(size_t copy, Explainer& why)
        : m_copy(copy), m_why(why), m_scan(why.state().scan()), m_who(m_scan.program->copies[copy]),
          m_routine(m_scan.program->routineOf(copy))
    {
    }

    /// Without `withCauses` it leaves the explainer as it is, so that copies can be compared.
    std::vector<Explanation> statements(bool withCauses)
    {
        const CopyState& state = stateOfCopy(m_copy, m_scan);
        if (state.finished)
            return {{Tr::tr("It has run, and is not preserved, so it will not run again.")}};
        if (!m_scan.runsTriggers(m_who.player))
            return {{Tr::tr("The owner is not in the game, so this copy does not run."),
                     Finding::Never}};
        if (state.inProgress)
            return {stall(m_routine.actions[state.nextAction])};

        std::vector<Explanation> found;
        ConditionTester tester(m_why.state());
        for (const ScanOp& op : m_routine.conditions)
            found.push_back(
                condition(op, tester.test(op, {m_who.trigger, m_who.player}), withCauses));
        if (std::ranges::all_of(found,
                                [](const Explanation& one) { return one.finding == Finding::Met; }))
            found.push_back(
                {Tr::tr("It runs at the next sweep, if its conditions still hold at its turn.")});
        return found;
    }

private:
    Explanation condition(const ScanOp& op, const Reading& reading, bool withCauses)
    {
        if (op.code == ScanOp::foreign && withCauses)
            return m_why.condition(*op.clause, {m_who.trigger, m_who.player});
        Explanation answer{readingText(op, reading, m_why.sentences()),
                           reading.holds ? Finding::Met : Finding::Waiting};
        for (const Argument& argument : op.clause->arguments) {
            if (!std::holds_alternative<HouseId>(argument))
                answer.links.push_back(targetOf(argument));
        }
        const Scenario& scenario = m_why.state().scenario();
        const auto counter = counterOf(scenario, *op.clause);
        if (const Variable* named = counter ? nameOfCounter(scenario, *counter) : nullptr)
            answer.links.emplace_back(named->id);
        if (!reading.holds
            && (hasTrait(*op.clause, WordTrait::NeverHolds) || isTooLate(op, reading)))
            answer.finding = Finding::Never;
        if (reading.holds || !withCauses || op.accessesMemory)
            return answer;
        if (op.clause->is(ScanCondition::Switch)) {
            if (const auto change = m_why.lastChangeOf({op.kind}))
                answer.causes.push_back(*change);
            const bool isSet = m_why.state().mission().value({op.kind}) != 0;
            answer.causes.push_back(m_why.changersOf({op.kind}, !isSet));
            if (answer.causes.back().finding == Finding::Never)
                answer.finding = Finding::Never;
        } else if (Explanation changers = changersOf(*op.clause); !changers.links.empty()) {
            answer.causes = {std::move(changers)};
        }
        if (counter && op.mode == static_cast<int>(ScanComparison::Exactly) && op.number > 0
            && reading.value > op.number
            && m_why.state().mission().firingsOf(m_who.trigger).count == 0)
            answer.causes.push_back(
                {Tr::tr("It is past %1 already. A counter that rises by several "
                        "between two checks can skip a value, so compare with at least.")
                     .arg(op.number)});
        return answer;
    }

    /// Only named: counters have so many users that explaining each would bury the answer.
    [[nodiscard]] Explanation changersOf(const Clause& condition) const
    {
        constexpr qsizetype mostNamed = 6;
        Explanation answer;
        QStringList names;
        for (const Trigger& trigger : m_scan.program->triggers) {
            const auto* scan = trigger.as<ScanTrigger>();
            const auto changes = [&](const Clause& action) {
                return action.enabled && changesCounter(action, condition);
            };
            if (!scan || !trigger.enabled || std::ranges::none_of(scan->actions, changes))
                continue;
            if (names.size() == mostNamed) {
                names.append(Tr::tr("others"));
                break;
            }
            names.append(m_why.name(trigger.id));
            answer.links.emplace_back(trigger.id);
        }
        if (const QString cause = causeInPlay(condition); !cause.isEmpty())
            names.append(cause);
        answer.text = Tr::tr("That is changed by %1.").arg(listText(names));
        return answer;
    }

    Explanation stall(const ScanOp& op)
    {
        Explanation answer{
            Tr::tr("It has stopped at action %1: %2.")
                .arg(QString::number(op.position + 1), m_why.sentences().clause(*op.clause)),
            Finding::Waiting};
        if (op.code != ScanOp::foreign && !takesWaitSlot(*op.clause)) {
            answer.causes = {{Tr::tr("A victory was pending for its owner in the last sweep.")}};
            return answer;
        }
        const std::optional<std::uint32_t> slot = m_scan.players[m_who.player.value].wait;
        const std::optional<size_t> blocker = blockerOfCopy(m_copy, m_scan);
        if (!blocker) {
            answer.causes = {{slot
                                  ? Tr::tr("Its wait has %1 ms to go.").arg(*slot)
                                  : Tr::tr("Its wait is over, and it goes on at the next sweep.")}};
            return answer;
        }
        const Trigger& holder = m_scan.program->triggers[m_scan.program->copies[*blocker].trigger];
        const QString sentence =
            stateOfCopy(m_copy, m_scan).waitStarted
                ? Tr::tr("Its wait is over, but %1 has taken the owner’s one wait slot again.")
                : Tr::tr("Its wait cannot start, because %1 holds the owner’s one wait slot.");
        answer.causes = {{sentence.arg(m_why.name(holder.id)), Finding::Waiting, {holder.id}}};
        if (isHyperTrigger(holder))
            answer.causes.push_back({Tr::tr(
                "That is a hyper trigger, which takes the slot again at almost every sweep. Give "
                "it to a player without other waits, or move it to the end of the list.")});
        return answer;
    }

    size_t m_copy;
    Explainer& m_why;
    const ScanSchedule& m_scan;
    const TriggerCopy& m_who;
    const ScanRoutine& m_routine;
};

} // namespace

QString readingText(const ScanOp& condition, const Reading& reading, const Sentences& sentences)
{
    const QString clause = sentences.clause(*condition.clause);
    if (!reading.isSimulated)
        return Tr::tr("%1: not simulated.").arg(clause);
    const Entry* entry = findEntry(condition.clause->word);
    if (condition.code == ScanOp::foreign || !entry || entry->parameters.empty()
        || condition.clause->is(ScanCondition::Switch))
        return (reading.holds ? Tr::tr("%1: true.") : Tr::tr("%1: not true.")).arg(clause);
    const bool isTime = entry->facts.topic == Topic::Timer || entry->facts.topic == Topic::Clock;
    return (reading.holds ? Tr::tr("%1: true (now %2).") : Tr::tr("%1: not true (now %2)."))
        .arg(clause, isTime ? clockText(std::int64_t{reading.value} * 1000)
                            : QString::number(reading.value));
}

TriggerStatus statusOfCopy(size_t copy, const PlayState& state)
{
    const ScanSchedule& scan = state.scan();
    const CopyState& now = stateOfCopy(copy, scan);
    const TriggerCopy& who = scan.program->copies[copy];
    if (!scan.program->triggers[who.trigger].enabled)
        return {Finding::Fact, Tr::tr("Off")};
    if (now.finished)
        return {Finding::Met, Tr::tr("Finished")};
    if (!scan.runsTriggers(who.player))
        return {Finding::Never, Tr::tr("Owner not in the game")};
    if (!now.inProgress)
        return {Finding::Waiting, Tr::tr("Waiting")};
    const int action = scan.program->routineOf(copy).actions[now.nextAction].position + 1;
    return {Finding::Waiting, (blockerOfCopy(copy, scan) ? Tr::tr("Blocked at action %1")
                                                         : Tr::tr("Waits at action %1"))
                                  .arg(action)};
}

std::optional<TriggerStatus> statusOfScanTrigger(TriggerId trigger, const PlayState& state)
{
    const ScanSchedule& scan = state.scan();
    if (!scan.program || state.scenario().triggers[trigger].kind() != TriggerKind::Scan)
        return std::nullopt;
    bool canRun = false;
    for (const size_t copy : copiesOfTrigger(trigger, *scan.program)) {
        if (stateOfCopy(copy, scan).inProgress)
            return statusOfCopy(copy, state);
        canRun = canRun || scan.runsTriggers(scan.program->copies[copy].player);
    }
    if (!canRun && state.mission().firingsOf(trigger).count == 0)
        return TriggerStatus{Finding::Never, Tr::tr("Owner not in the game")};
    return std::nullopt;
}

std::vector<Explanation> explain(const ScanTrigger&, const Trigger& trigger, Explainer& why)
{
    const ScanProgram& program = *why.state().scan().program;
    struct Alike {
        QString statements;
        size_t copy = 0;
        std::vector<HouseId> players;
    };
    std::vector<Alike> groups;
    for (const size_t copy : copiesOfTrigger(trigger.id, program)) {
        const QString statements =
            plainText({.causes = CopyExplainer(copy, why).statements(false)});
        auto group = std::ranges::find(groups, statements, &Alike::statements);
        if (group == groups.end())
            group = groups.insert(groups.end(), {statements, copy, {}});
        if (group->players.empty() || group->players.back() != program.copies[copy].player)
            group->players.push_back(program.copies[copy].player);
    }
    if (groups.empty())
        return {{Tr::tr("None of Players 1 to 8 owns it."), Finding::Never}};

    if (groups.size() == 1 && groups[0].players.size() == 1)
        return CopyExplainer(groups[0].copy, why).statements(true);

    std::vector<Explanation> answers;
    for (const Alike& group : groups) {
        Explanation answer{Tr::tr("For %1:").arg(ownersText(why.sentences(), group.players))};
        answer.causes = CopyExplainer(group.copy, why).statements(true);
        if (anyIsNever(answer.causes))
            answer.finding = Finding::Never;
        answers.push_back(std::move(answer));
    }
    // One copy that can run is enough for the trigger.
    if (std::ranges::count(answers, Finding::Fact, &Explanation::finding) > 0) {
        for (Explanation& answer : answers)
            answer.finding = Finding::Fact;
    }
    return answers;
}

} // namespace sortie
