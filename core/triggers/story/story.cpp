#include "core/triggers/story/story.h"

#include "core/model/tr.h"
#include "core/triggers/context.h"
#include "core/triggers/tile/hero_stats.h"

#include <algorithm>

namespace sortie {
namespace {

constexpr int mostStoryActionsInFrame = 100'000;
constexpr int deepestStoryNesting = 32;
constexpr size_t mostWaitingSequences = 10'000;
constexpr size_t mostPrompts = 32;

} // namespace

QString withVariables(const Text& text, const PlayState& state)
{
    const Scenario& scenario = state.scenario();
    QString shown = scenario.shown(text);
    if (!scenario.has(Feature::NamedVariables) || !shown.contains('{'))
        return shown;
    for (const Variable& variable : scenario.variables) {
        if (!variable.name.isEmpty())
            shown.replace('{' + scenario.shown(variable.name) + '}',
                          QString::number(state.mission().value(variable.id)));
    }
    return shown;
}

QString textKeyOf(const Dialogue& dialogue, const DialogueLine& line, const Scenario& scenario)
{
    return scenario.shown(dialogue.name) + '/'
           + (line.label.isEmpty() ? QString::number(&line - dialogue.lines.data() + 1)
                                   : scenario.shown(line.label));
}

Tile portraitOf(const Prompt& prompt, const Scenario& scenario)
{
    if (!prompt.line) {
        const Trigger* shop = scenario.triggers.find(prompt.errand.trigger());
        const auto* data = shop ? shop->as<TileTriggerData>() : nullptr;
        return data ? data->look : Tile{};
    }
    const std::vector<Speaker>& speakers = scenario.definitions.speakers;
    const auto speaker = std::ranges::find(speakers, prompt.line->speaker, &Speaker::name);
    return speaker == speakers.end() ? Tile{} : speaker->portrait;
}

bool Story::spendWork(TriggerContext& context)
{
    if (m_workDone < mostStoryActionsInFrame && m_depth <= deepestStoryNesting
        && m_waiting.size() < mostWaitingSequences) {
        ++m_workDone;
        return true;
    }
    context.remarkCrash(
        Tr::tr("Triggers set each other off without end, so some actions were not run."),
        context.stamp().by);
    return false;
}

void Story::run(TriggerContext& context, const Clauses& actions, const Caller& caller,
                const Clauses* cleanUp)
{
    resume(context, {ActionSequence(actions, caller, context), cleanUp});
}

void Story::resume(TriggerContext& context, Waiting work)
{
    ++m_depth;
    if (work.sequence.advance(context) == Progress::Waiting) {
        m_waiting.push_back(work);
    } else if (work.cleanUp) {
        const Errand& errand = work.sequence.errand();
        const TriggerContext::Cause cause(context, errand.cause());
        run(context, *work.cleanUp, errand.caller(context.state()));
    }
    --m_depth;
}

void Story::step(TriggerContext& context)
{
    m_workDone = 0;
    for (const Waiting& work : std::exchange(m_waiting, {}))
        resume(context, work);
}

bool Story::isPending(PromptId id) const
{
    return std::ranges::find(m_prompts, id, &Prompt::id) != m_prompts.end();
}

std::optional<PromptId> Story::startDialogue(TriggerContext& context, const Clause& action,
                                             const Caller& caller)
{
    const auto* id = action.get<DialogueId>();
    const Dialogue* dialogue = id ? context.scenario().dialogues.find(*id) : nullptr;
    return dialogue ? enqueue(context, {{}, {caller, context}, dialogue}) : std::nullopt;
}

std::optional<PromptId> Story::openShop(TriggerContext& context, Clauses offers,
                                        const Caller& caller)
{
    return enqueue(context, {.errand = {caller, context}, .offers = std::move(offers)});
}

std::optional<PromptId> Story::enqueue(TriggerContext& context, Prompt prompt)
{
    if (m_prompts.size() >= mostPrompts) {
        context.remarkOnce(Tr::tr("Too many dialogues and shops are waiting, so one was dropped."),
                           elementOf(prompt.errand.trigger()));
        return std::nullopt;
    }
    const PromptId id = prompt.id = {++m_lastPrompt.value};
    m_prompts.push_back(std::move(prompt));
    if (m_prompts.size() == 1)
        begin(context);
    return id;
}

void Story::begin(TriggerContext& context)
{
    const Prompt& prompt = m_prompts.front();
    const TriggerContext::Cause cause(context, prompt.errand.cause());
    if (!prompt.dialogue) {
        context.record(
            traced::Story{"shop", Tr::tr("A shop opens."), elementOf(prompt.errand.trigger())});
        return;
    }
    const QString name = context.scenario().shown(prompt.dialogue->name);
    context.record(traced::Story{"dialogue", name, prompt.dialogue->id, {{"name", name}}});
    showLineFrom(context, 0);
}

void Story::showLineFrom(TriggerContext& context, size_t position)
{
    const PlayState& state = context.state();
    const Dialogue& dialogue = *m_prompts.front().dialogue;
    const Caller caller = m_prompts.front().errand.caller(state);
    while (position < dialogue.lines.size()
           && !allHold(dialogue.lines[position].conditions, caller, state))
        ++position;
    if (position >= dialogue.lines.size())
        return close(context);

    const DialogueLine& line = dialogue.lines[position];
    const QString speaker = state.scenario().shown(line.speaker);
    // "You have {gold} now" must count what the line itself gives.
    const QString written = state.scenario().shown(line.text);
    const bool actsFirst = withVariables(line.text, state) != written;
    if (actsFirst) {
        const TriggerContext::Cause cause(context, context.stamp().event, dialogue.id);
        run(context, line.actions, caller);
    }
    const QString text = withVariables(line.text, state);
    const EventId said =
        context.record(traced::Story{"line",
                                     speaker.isEmpty() ? text : Tr::tr("%1: %2").arg(speaker, text),
                                     dialogue.id,
                                     {{"speaker", speaker},
                                      {"text", text},
                                      {"written", written},
                                      {"key", textKeyOf(dialogue, line, state.scenario())}}});
    const TriggerContext::Cause cause(context, said, dialogue.id);
    if (!actsFirst)
        run(context, line.actions, caller);

    Prompt& prompt = m_prompts.front();
    prompt.line = &line;
    prompt.choices.clear();
    for (const DialogueChoice& choice : line.choices) {
        if (allHold(choice.conditions, caller, state))
            prompt.choices.push_back(&choice);
    }
}

void Story::follow(TriggerContext& context, const DialogueJump& jump)
{
    const Prompt& prompt = m_prompts.front();
    const auto& lines = prompt.dialogue->lines;
    if (jump.ends)
        close(context);
    else if (jump.label.isEmpty())
        showLineFrom(context, prompt.line - lines.data() + 1);
    else
        showLineFrom(context,
                     std::ranges::find(lines, jump.label, &DialogueLine::label) - lines.begin());
}

void Story::close(TriggerContext& context)
{
    m_prompts.erase(m_prompts.begin());
    if (!m_prompts.empty())
        begin(context);
}

Result<void> Story::choose(TriggerContext& context, int option)
{
    if (!prompt() || option < 0 || option >= prompt()->optionCount())
        return Error{Tr::tr("There is no such choice now.")};
    if (!prompt()->dialogue)
        return buy(context, Clause(prompt()->offers[option]));

    const DialogueChoice& choice = *prompt()->choices[option];
    const DialogueId dialogue = prompt()->dialogue->id;
    const QString text = withVariables(choice.text, context.state());
    const QString key = textKeyOf(*prompt()->dialogue, *prompt()->line, context.scenario()) + '/'
                        + QString::number(&choice - prompt()->line->choices.data() + 1);
    const TriggerContext::Cause cause(
        context,
        context.record(traced::Story{"choice", text, dialogue, {{"text", text}, {"key", key}}}),
        dialogue);
    run(context, choice.actions, prompt()->errand.caller(context.state()));
    follow(context, choice.next);
    return {};
}

Result<void> Story::proceed(TriggerContext& context)
{
    if (!prompt())
        return Error{Tr::tr("No dialogue or shop is open.")};
    if (!prompt()->choices.empty())
        return Error{Tr::tr("The dialogue waits for a choice.")};
    if (prompt()->dialogue)
        follow(context, prompt()->line->next);
    else
        close(context);
    return {};
}

Result<void> Story::buy(TriggerContext& context, const Clause& offer)
{
    if (const auto refusal = priceRefusalOf(offer, context.state()))
        return Error{*refusal};
    const auto* goods = offer.get<VariableId>(0);
    if (!goods)
        return Error{Tr::tr("There is no such choice now.")};
    const ElementRef shop = elementOf(prompt()->errand.trigger());
    const QString text =
        Tr::tr("Bought %1 × %2.")
            .arg(QString::number(offer.number(1)), variableTitle(context.scenario(), *goods));
    const auto* currency = offer.get<VariableId>(2);
    const traced::Story bought{
        "buy",
        text,
        shop,
        {{"item", variableTitle(context.scenario(), *goods)},
         {"amount", QString::number(offer.number(1))},
         {"currency", currency ? variableTitle(context.scenario(), *currency) : QString()},
         {"price", QString::number(offer.number(3))}}};
    const TriggerContext::Cause cause(context, context.record(bought), shop);
    if (currency)
        addToVariable(context, *currency, -std::max<std::int64_t>(offer.number(3), 0));
    addToVariable(context, *goods, offer.number(1));
    return {};
}

} // namespace sortie
