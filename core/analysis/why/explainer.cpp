#include "core/analysis/why/explainer.h"

#include "core/analysis/logic.h"
#include "core/analysis/why/open_explanation.h"
#include "core/analysis/why/red_alert_details.h"
#include "core/model/overloaded.h"
#include "core/model/references.h"
#include "core/play/trace_text.h"
#include "core/triggers/event/event_schedule.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace sortie {
namespace {

constexpr int maxCauseDepth = 5;
constexpr size_t maxCandidates = 8;
constexpr size_t maxChainLinks = 24;

bool changesVariable(const Clause& clause, VariableId variable)
{
    const Entry* entry = findEntry(clause.word);
    if (!entry || roleOf(clause.word) == Role::Condition)
        return false;
    return std::ranges::count(clause.arguments, Argument(variable)) > 0;
}

} // namespace

Explainer::Explainer(const Session& session, const Trace& trace)
    : m_session(session), m_trace(trace), m_sentences(session.scenario(), session.rules())
{
}

QString Explainer::name(const ElementRef& element) const
{
    return m_sentences.name(element);
}

QString Explainer::clock(int frame) const
{
    return frameClock(frame - state().options().firstFrame, state().rules());
}

QString Explainer::duration(int frames) const
{
    return frameDuration(frames, state().rules());
}

const TraceEvent* Explainer::event(std::optional<EventId> id) const
{
    return id ? findEvent(m_trace, *id) : nullptr;
}

Explanation Explainer::answer(const Question& question)
{
    return std::visit(Overloaded{
                          [this](std::monostate) { return outcome(); },
                          [this](TriggerId id) { return trigger(id); },
                          [this](TeamId id) { return team(id); },
                          [this](VariableId id) { return variable(id); },
                          [this](EventId id) { return chain(id); },
                      },
                      question);
}

Explanation Explainer::trigger(TriggerId id)
{
    const Trigger* row = state().scenario().triggers.find(id);
    if (!row)
        return {Tr::tr("That trigger was not part of this run.")};

    const Firings firings = state().mission().firingsOf(id);
    Explanation answer{Tr::tr("%1 has not fired.").arg(name(id)), Finding::Waiting, {id}};
    if (firings.count == 1) {
        answer = {
            Tr::tr("%1 fired at %2.").arg(name(id), clock(firings.firstFrame)), Finding::Met, {id}};
    } else if (firings.count > 1) {
        answer = {Tr::tr("%1 has fired %2 times, first at %3 and last at %4.")
                      .arg(name(id), QString::number(firings.count), clock(firings.firstFrame),
                           clock(firings.last.frame)),
                  Finding::Met,
                  {id}};
    }
    if (m_depth >= maxCauseDepth || !m_explained.insert(id).second)
        return answer;

    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    if (!row->enabled) {
        answer.causes = {{Tr::tr("It is switched off in the editor."), Finding::Never}};
    } else {
        answer.causes =
            std::visit([&](const auto& body) { return explain(body, *row, *this); }, row->body);
    }
    if (firings.count == 0) {
        if (anyIsNever(answer.causes))
            answer = {Tr::tr("%1 has not fired, and cannot.").arg(name(id)),
                      Finding::Never,
                      {id},
                      std::move(answer.causes)};
        return answer;
    }

    if (m_depth == 1) {
        Explanation firing = chain(*firings.last.event);
        if (!firing.causes.empty())
            answer.causes.insert(answer.causes.begin(), {Tr::tr("What led to it, latest first:"),
                                                         Finding::Fact,
                                                         {},
                                                         std::move(firing.causes)});
        const HouseId player = state().world().player;
        const auto wins = [player](const Clause* clause) {
            return outcomeOf(*clause, player) == Outcome::Won;
        };
        if (!m_session.outcome() && std::ranges::any_of(usedClausesOf(*row), wins))
            answer.causes.push_back(outcome());
    }
    return answer;
}

Explanation Explainer::chain(EventId id)
{
    const auto statementOn = [this, id](const TraceEvent& happened) {
        Explanation statement{
            Tr::tr("%1  %2").arg(clock(happened.frame),
                                 eventSentence(happened, state().scenario(), state().rules())),
            Finding::Fact,
            {subjectOf(happened)}};
        if (const auto* noticed = happened.as<traced::Noticed>())
            statement.links = {noticed->cell};
        // Time and the state of a house are no events, so the trigger itself says what it waited
        // for.
        if (const auto* fired = happened.as<traced::Fired>(); fired && happened.id != id)
            statement.causes = {{m_sentences.trigger(state().scenario().triggers[fired->trigger])}};
        return statement;
    };
    const TraceEvent* link = event(id);
    if (!link)
        return {Tr::tr("That event is not in the trace.")};

    Explanation answer = statementOn(*link);
    while ((link = event(link->cause)) && answer.causes.size() < maxChainLinks)
        answer.causes.push_back(statementOn(*link));
    if (link)
        answer.causes.push_back({Tr::tr("The chain goes further back.")});
    return answer;
}

Explanation Explainer::stamped(const QString& sentenceWithTimeAndActor, const Stamp& stamp)
{
    const bool hasActor = !std::holds_alternative<std::monostate>(stamp.by);
    Explanation answer{sentenceWithTimeAndActor.arg(
                           clock(stamp.frame), hasActor ? name(stamp.by) : Tr::tr("a command")),
                       Finding::Fact,
                       {stamp.by}};
    if (stamp.event && m_depth <= 1)
        answer.causes = chain(*stamp.event).causes;
    return answer;
}

std::vector<Explanation> Explainer::whoCould(const std::function<bool(const Clause&)>& matches)
{
    const Scenario& scenario = state().scenario();
    const auto isMatch = [&](const Clause* clause) { return clause->enabled && matches(*clause); };
    std::vector<ElementRef> candidates;
    for (const Trigger& row : scenario.triggers) {
        if (std::ranges::any_of(usedClausesOf(row), isMatch))
            candidates.emplace_back(row.id);
    }
    for (const Team& row : scenario.teams) {
        if (std::ranges::any_of(row.script, matches))
            candidates.emplace_back(row.id);
    }
    for (const Dialogue& row : scenario.dialogues) {
        if (std::ranges::any_of(clausesOf(row), isMatch))
            candidates.emplace_back(row.id);
    }

    std::vector<Explanation> answers;
    for (const ElementRef& candidate : candidates) {
        if (answers.size() == maxCandidates) {
            answers.push_back({Tr::tr("And %1 more.").arg(candidates.size() - maxCandidates)});
            break;
        }
        if (const auto* id = std::get_if<TriggerId>(&candidate))
            answers.push_back(trigger(*id));
        else if (const auto* teamId = std::get_if<TeamId>(&candidate))
            answers.push_back(team(*teamId));
        else
            answers.push_back(
                {Tr::tr("The dialogue %1.").arg(name(candidate)), Finding::Fact, {candidate}});
    }
    return answers;
}

Explanation Explainer::changersOf(VariableId id, std::optional<bool> toSet)
{
    std::vector<Explanation> changers = whoCould([&](const Clause& clause) {
        const bool sets = clause.is(RaAction::SetGlobal) || clause.is(RaStep::SetGlobal);
        const bool wrongWay = toSet && (*toSet ? clause.is(RaAction::ClearGlobal) : sets);
        return !wrongWay && changesVariable(clause, id);
    });
    QString text =
        changers.size() == 1 ? Tr::tr("Only this changes %1:") : Tr::tr("These change %1:");
    if (changers.empty())
        text = toSet.value_or(false) ? Tr::tr("Nothing sets %1.") : Tr::tr("Nothing changes %1.");
    else if (toSet.value_or(false))
        text = changers.size() == 1 ? Tr::tr("Only this sets %1:") : Tr::tr("These set %1:");

    // A game that links the runtime can change variables by itself.
    const bool never = allAreNever(changers) && state().rules().game != Game::Open;
    return {text.arg(name(id)), never ? Finding::Never : Finding::Fact, {id}, std::move(changers)};
}

Explanation Explainer::variable(VariableId id)
{
    const VariableState now = state().mission().variable(id);
    Explanation answer{
        (now.value != 0 ? Tr::tr("%1 is set.") : Tr::tr("%1 is clear.")).arg(name(id)),
        Finding::Fact,
        {id}};
    if (state().rules().game == Game::Open)
        answer.text = Tr::tr("%1 is %2.").arg(name(id), QString::number(now.value));
    if (now.changed)
        answer.causes.push_back(stamped(Tr::tr("Last changed at %1 by %2."), *now.changed));
    answer.causes.push_back(changersOf(id, {}));
    return answer;
}

Explanation Explainer::condition(const Clause& clause, const Caller& caller)
{
    const bool isTrue = holds(clause, caller, state());
    Explanation answer{(isTrue ? Tr::tr("%1: true.") : Tr::tr("%1: not true."))
                           .arg(conditionLabel(clause, m_sentences)),
                       isTrue ? Finding::Met : Finding::Waiting};
    for (const Argument& argument : clause.arguments)
        answer.links.push_back(targetOf(argument));
    if (const auto* word = std::get_if<RaEvent>(&clause.word))
        answer.causes = detailsOf(*word, clause, caller, *this);
    if (const auto* word = std::get_if<OpenCondition>(&clause.word))
        answer.causes = detailsOf(*word, clause, caller, *this);

    for (const Argument& argument : clause.arguments) {
        const auto* id = std::get_if<VariableId>(&argument);
        if (!id || !state().hasVariable(*id))
            continue;
        if (const auto changed = state().mission().variable(*id).changed)
            answer.causes.push_back(stamped(Tr::tr("Last changed at %1 by %2."), *changed));
        if (isTrue)
            continue;
        const bool isGlobal = clause.is(RaEvent::GlobalSet) || clause.is(RaEvent::GlobalClear);
        answer.causes.push_back(changersOf(
            *id, isGlobal ? std::optional(clause.is(RaEvent::GlobalSet)) : std::nullopt));
        if (isGlobal && answer.causes.back().finding == Finding::Never)
            answer.finding = Finding::Never;
    }
    return answer;
}

Explanation Explainer::outcome()
{
    const MissionState& mission = state().mission();
    if (mission.outcome) {
        Explanation answer = chain(*mission.decided.event);
        answer.text = outcomeSentence(*mission.outcome);
        answer.finding = Finding::Met;
        return answer;
    }
    if (state().events().verdict().pending)
        return explainPendingVerdict(*this);

    const HouseId player = state().world().player;
    auto winners = whoCould(
        [player](const Clause& clause) { return outcomeOf(clause, player) == Outcome::Won; });
    if (winners.empty())
        return {Tr::tr("No action wins this mission."), Finding::Never};
    const Finding finding = allAreNever(winners) ? Finding::Never : Finding::Waiting;
    return {Tr::tr("The mission is won by:"), finding, {}, std::move(winners)};
}

} // namespace sortie
