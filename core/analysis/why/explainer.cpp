#include "core/analysis/why/explainer.h"

#include "core/analysis/logic.h"
#include "core/analysis/why/changes.h"
#include "core/analysis/why/design_explanation.h"
#include "core/analysis/why/event_details.h"
#include "core/analysis/why/region_explanation.h"
#include "core/analysis/why/scan/counter_explanation.h"
#include "core/model/overloaded.h"
#include "core/model/references.h"
#include "core/model/trigger_parts.h"
#include "core/play/progress.h"
#include "core/play/trace_text.h"
#include "core/rules/scan/counters.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/event/event_schedule.h"
#include "core/triggers/tile/hero_stats.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace sortie {
namespace {

constexpr int maxCauseDepth = 5;
constexpr size_t maxCandidates = 8;
constexpr size_t maxChainLinks = 24;

} // namespace

Explainer::Explainer(const Session& session, const Trace& trace)
    : m_session(session), m_trace(trace), m_sentences(session.designed(), session.rules())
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
                          [this](DialogueId id) { return dialogue(id); },
                          [this](EventId id) { return chain(id); },
                      },
                      question);
}

bool Explainer::hasRun(TriggerId trigger, int slot) const
{
    return std::ranges::any_of(m_trace, [&](const TraceEvent& happened) {
        const auto* ran = happened.as<traced::ActionRan>();
        return ran && ran->trigger == trigger && ran->slot == slot
               && happened.id.value < state().mission().eventCount;
    });
}

Explanation Explainer::once(const ElementRef& subject, Explanation headline,
                            const std::function<void(Explanation&)>& explainFully)
{
    if (const auto told = m_explained.find(subject); told != m_explained.end()) {
        if (!told->second && headline.finding == Finding::Waiting)
            return {Tr::tr("%1 itself, which is waiting for this.").arg(name(subject)),
                    Finding::Waiting,
                    {subject}};
        return {Tr::tr("%1: see above.").arg(name(subject)),
                told->second.value_or(headline.finding),
                {subject}};
    }
    if (m_depth >= maxCauseDepth)
        return headline;
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    m_explained[subject].reset();
    explainFully(headline);
    m_explained[subject] = headline.finding;
    return headline;
}

Explanation Explainer::trigger(TriggerId part)
{
    const TriggerId id = wholeOf(part);
    const Trigger* row = m_session.designed().triggers.find(id);
    if (!row)
        return {Tr::tr("That trigger was not part of this run.")};
    if (row->objective() && row->enabled)
        return once(id, headlineOfObjective(*row, *this),
                    [&](Explanation& full) { explainObjective(*row, full, *this); });

    const Firings firings = state().mission().firingsOf(id);
    Explanation answer{Tr::tr("%1 has not fired.").arg(name(id)), Finding::Waiting, {id}};
    if (firings.count == 1) {
        answer = {
            Tr::tr("%1 fired at %2.").arg(name(id), clock(firings.firstFrame)), Finding::Met, {id}};
    } else if (firings.count > 1 && clock(firings.firstFrame) == clock(firings.last.frame)) {
        answer = {Tr::tr("%1 fired %2 times at %3.")
                      .arg(name(id), QString::number(firings.count), clock(firings.firstFrame)),
                  Finding::Met,
                  {id}};
    } else if (firings.count > 1) {
        answer = {Tr::tr("%1 has fired %2 times, first at %3 and last at %4.")
                      .arg(name(id), QString::number(firings.count), clock(firings.firstFrame),
                           clock(firings.last.frame)),
                  Finding::Met,
                  {id}};
    }
    return once(id, std::move(answer), [&](Explanation& full) { explainTrigger(*row, full); });
}

void Explainer::explainTrigger(const Trigger& row, Explanation& answer)
{
    const Firings firings = state().mission().firingsOf(row.id);
    const bool tellsFiring = firings.count > 0 && m_depth == 1;
    if (Explanation firing = tellsFiring ? chain(*firings.last.event) : Explanation();
        !firing.causes.empty())
        answer.causes = {
            {Tr::tr("What led to it, latest first:"), Finding::Fact, {}, std::move(firing.causes)}};

    if (row.enabled && state().design().planOf(row.id)) {
        std::ranges::move(explainLongTrigger(row, *this), std::back_inserter(answer.causes));
    } else if (row.enabled) {
        std::ranges::move(
            std::visit([&](const auto& body) { return explain(body, row, *this); }, row.body),
            std::back_inserter(answer.causes));
    } else {
        answer.causes.push_back({Tr::tr("It is switched off in the editor."), Finding::Never});
    }
    if (firings.count == 0 && anyIsNever(answer.causes)) {
        answer.text = Tr::tr("%1 has not fired, and cannot.").arg(name(row.id));
        answer.finding = Finding::Never;
    }

    const Verdict& verdict = state().events().verdict();
    const auto asksForIt = [&](const Clause* clause) {
        return outcomeOf(*clause, state().world().player) == verdict.pending;
    };
    if (tellsFiring && verdict.pending && !m_session.outcome() && !m_verdictTold
        && std::ranges::any_of(usedClausesOf(row), asksForIt))
        answer.causes.push_back(outcome());
}

Explanation Explainer::dialogue(DialogueId id)
{
    if (!m_session.designed().dialogues.contains(id))
        return {Tr::tr("That dialogue was not part of this run.")};
    return once(id, {Tr::tr("The dialogue %1.").arg(name(id)), Finding::Fact, {id}},
                [&](Explanation& answer) {
                    auto starters = whoCould([id](const Clause& clause) {
                        return hasTrait(clause, WordTrait::StartsDialogue)
                               && std::ranges::count(clause.arguments, Argument(id)) > 0;
                    });
                    for (const PlacedObject& object : state().scenario().objects) {
                        if (object.dialogue == id)
                            starters.push_back({Tr::tr("Talking to %1.").arg(name(object.id)),
                                                Finding::Fact,
                                                {object.id}});
                    }
                    if (starters.empty())
                        answer.causes = {{Tr::tr("Nothing starts it."), Finding::Never}};
                    else
                        answer.causes = {
                            {Tr::tr("It is started by:"), Finding::Fact, {}, std::move(starters)}};
                });
}

Explanation Explainer::chain(EventId id)
{
    std::set<TriggerId> worded;
    const auto statementOn = [&](const TraceEvent& happened) {
        m_eventsTold.insert(happened.id);
        Explanation statement{
            Tr::tr("%1  %2").arg(clock(happened.frame),
                                 eventSentence(happened, state().scenario(), state().rules())),
            Finding::Fact,
            {wholeOf(subjectOf(happened))}};
        if (const auto* noticed = happened.as<traced::Noticed>())
            statement.links = {noticed->cell};
        // Time and the state of a house are no events, so the trigger itself says what it waited
        // for.
        if (const auto* fired = happened.as<traced::Fired>();
            fired && happened.id != id && worded.insert(wholeOf(fired->trigger)).second)
            statement.causes = {
                {m_sentences.trigger(m_session.designed().triggers[wholeOf(fired->trigger)])}};
        return statement;
    };
    const TraceEvent* link = event(id);
    if (!link)
        return {Tr::tr("That event is not in the trace.")};

    Explanation answer = statementOn(*link);
    while ((link = event(link->cause)) && !m_eventsTold.contains(link->id)) {
        if (answer.causes.size() == maxChainLinks) {
            answer.causes.push_back({Tr::tr("The chain goes further back.")});
            break;
        }
        if (!isPlumbing(*link, state()))
            answer.causes.push_back(statementOn(*link));
    }
    return answer;
}

QString Explainer::actorOf(const Stamp& stamp) const
{
    if (!std::holds_alternative<std::monostate>(stamp.by))
        return name(stamp.by);
    for (const TraceEvent* link = event(stamp.event); link; link = event(link->cause)) {
        if (link->as<traced::Commanded>())
            return Tr::tr("a command");
        const auto* change = link->as<traced::VariableChanged>();
        if (change && !link->cause
            && change->variable == heroStat(state().scenario(), StatRole::Health))
            return Tr::tr("a wound");
    }
    return Tr::tr("the game");
}

Explanation Explainer::stamped(const QString& sentenceWithTimeAndActor, const Stamp& stamp)
{
    Explanation answer{sentenceWithTimeAndActor.arg(clock(stamp.frame), actorOf(stamp)),
                       Finding::Fact,
                       {wholeOf(stamp.by)}};
    if (stamp.event && m_depth <= 1)
        answer.causes = chain(*stamp.event).causes;
    return answer;
}

std::vector<Explanation> Explainer::whoCould(const std::function<bool(const Clause&)>& matches)
{
    const Scenario& scenario = m_session.designed();
    const auto isMatch = [&](const Clause* clause) { return clause->enabled && matches(*clause); };
    std::vector<ElementRef> candidates;
    for (const Trigger& row : scenario.triggers) {
        if (std::ranges::any_of(usedClausesOf(row), isMatch))
            candidates.emplace_back(row.id);
    }
    for (const Team& row : scenario.teams) {
        if (std::ranges::any_of(row.script, [&](const Clause& step) { return isMatch(&step); }))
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
        if (const auto* id = std::get_if<TriggerId>(&candidate)) {
            Explanation& answer = answers.emplace_back(trigger(*id));
            // That an event trigger has fired is no help if it cannot fire again.
            if (scenario.triggers[*id].as<EventTrigger>() && anyIsNever(answer.causes))
                answer.finding = Finding::Never;
        } else if (const auto* teamId = std::get_if<TeamId>(&candidate)) {
            answers.push_back(team(*teamId));
        } else {
            answers.push_back(dialogue(std::get<DialogueId>(candidate)));
        }
    }
    return answers;
}

Explanation Explainer::changersOf(VariableId id, std::optional<bool> toSet)
{
    const Scenario& scenario = state().scenario();
    const auto [told, isNew] = m_changersTold.try_emplace({id, toSet});
    if (!isNew)
        return {Tr::tr("For what changes %1, see above.").arg(name(id)),
                told->second.value_or(Finding::Fact),
                {id}};

    std::vector<Explanation> changers =
        whoCould([&](const Clause& clause) { return canChange(clause, id, toSet, scenario); });
    if (isLoweredByWounds(id, scenario) && !toSet.value_or(false))
        changers.push_back({Tr::tr("The wounds that the hero takes from weapons.")});
    const auto oneOf = [&](const QString& changes, const QString& sets, const QString& clears) {
        return (!toSet ? changes : *toSet ? sets : clears).arg(name(id));
    };
    Explanation answer{{}, Finding::Fact, {id}, std::move(changers)};
    if (answer.causes.empty())
        answer.text = oneOf(Tr::tr("Nothing changes %1."), Tr::tr("Nothing sets %1."),
                            Tr::tr("Nothing clears %1."));
    else if (answer.causes.size() == 1)
        answer.text = oneOf(Tr::tr("Only this changes %1:"), Tr::tr("Only this sets %1:"),
                            Tr::tr("Only this clears %1:"));
    else
        answer.text =
            oneOf(Tr::tr("These change %1:"), Tr::tr("These set %1:"), Tr::tr("These clear %1:"));

    if (auto doubts = answer.causes.empty() ? whoCould(isBeyondSortie) : std::vector<Explanation>();
        !doubts.empty()) {
        answer.text =
            Tr::tr("Only an action that Sortie does not simulate could change %1:").arg(name(id));
        answer.causes = std::move(doubts);
    }
    // A game that links the runtime can change variables by itself.
    if (allAreNever(answer.causes) && !state().rules().has(Feature::NamedVariables))
        answer.finding = Finding::Never;
    told->second = answer.finding;
    return answer;
}

std::optional<Explanation> Explainer::lastChangeOf(VariableId id)
{
    const auto changed = state().mission().variable(id).changed;
    if (!changed || !m_changesTold.insert(id).second)
        return std::nullopt;
    return stamped(Tr::tr("Last changed at %1 by %2."), *changed);
}

Explanation Explainer::variable(VariableId id)
{
    if (const auto counter = counterOf(state().rules(), id))
        return explainCounter(*counter, *this);
    const VariableState now = state().mission().variable(id);
    Explanation answer{
        (now.value != 0 ? Tr::tr("%1 is set.") : Tr::tr("%1 is clear.")).arg(name(id)),
        Finding::Fact,
        {id}};
    if (state().rules().has(Feature::NamedVariables))
        answer.text = Tr::tr("%1 is %2.").arg(name(id), QString::number(now.value));
    if (const auto change = lastChangeOf(id))
        answer.causes.push_back(*change);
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
    if (const auto* word = std::get_if<EventCondition>(&clause.word))
        answer.causes = detailsOf(*word, clause, caller, *this);
    if (const auto* word = std::get_if<RegionCondition>(&clause.word))
        answer.causes = detailsOf(*word, clause, caller, *this);

    for (const Argument& argument : clause.arguments) {
        const auto* id = std::get_if<VariableId>(&argument);
        if (!id || !state().hasVariable(*id))
            continue;
        if (const auto change = lastChangeOf(*id))
            answer.causes.push_back(*change);
        if (isTrue)
            continue;
        const std::optional<bool> wanted = stateAskedBy(clause);
        answer.causes.push_back(changersOf(*id, wanted));
        if (wanted && answer.causes.back().finding == Finding::Never)
            answer.finding = Finding::Never;
    }
    return answer;
}

Explanation Explainer::ending()
{
    const MissionState& mission = state().mission();
    Explanation answer = chain(*mission.decided.event);
    answer.text = outcomeSentence(*mission.outcome);
    answer.finding = Finding::Met;
    const auto& hero = state().scenario().definitions.hero.object;
    if (!answer.causes.empty() || !hero || mission.outcome != Outcome::Lost)
        return answer;

    // The one end that no event causes.
    answer.causes = {{Tr::tr("The hero has fallen."), Finding::Fact, {*hero}}};
    const auto health = heroStat(state().scenario(), StatRole::Health);
    if (health && mission.value(*health) <= 0) {
        answer.causes.push_back(
            {Tr::tr("%1 is %2.").arg(name(*health), QString::number(mission.value(*health))),
             Finding::Fact,
             {*health}});
        if (const auto change = lastChangeOf(*health))
            answer.causes.push_back(*change);
    }
    return answer;
}

Explanation Explainer::outcome()
{
    m_verdictTold = true;
    if (m_session.outcome())
        return ending();
    if (std::optional<Explanation> open = explainOpenObjectives(*this))
        return *std::move(open);
    if (state().events().verdict().pending)
        return explainPendingVerdict(*this);

    const HouseId player = state().world().player;
    QString text = Tr::tr("The mission is won by:");
    auto winners = whoCould(
        [player](const Clause& clause) { return outcomeOf(clause, player) == Outcome::Won; });
    if (winners.empty() && state().rules().has(Feature::Skirmish)
        && state().scenario().settings.isSkirmish())
        return {Tr::tr("It is won when every opponent has nothing left."), Finding::Waiting};
    if (winners.empty()) {
        text = Tr::tr("Only an action that Sortie does not simulate could win this mission:");
        winners = whoCould(isBeyondSortie);
    }
    if (winners.empty())
        return {Tr::tr("No action wins this mission."), Finding::Never};
    const Finding finding = allAreNever(winners) ? Finding::Never : Finding::Waiting;
    return {text, finding, {}, std::move(winners)};
}

} // namespace sortie
