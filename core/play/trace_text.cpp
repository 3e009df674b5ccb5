#include "core/play/trace_text.h"

#include "core/model/trigger_parts.h"
#include "core/rules/scan/counters.h"
#include "core/rules/vocabulary/phrases.h"
#include "core/rules/vocabulary/sentences.h"

#include <map>

namespace sortie {
namespace {

struct EventSentences {
    const Scenario& scenario;
    const Rules& rules;
    Sentences sentences{scenario, rules};

    QString operator()(const traced::Fired& fired) const
    {
        const QString trigger = sentences.name(fired.trigger);
        const TriggerId whole = wholeOf(fired.trigger);
        if (fired.trigger == partOf(whole, appearancePart))
            return Tr::tr("Objective %1 appears.").arg(trigger);
        if (fired.trigger == partOf(whole, failurePart))
            return Tr::tr("Objective %1 fails.").arg(trigger);
        if (fired.trigger == whole && scenario.triggers.contains(partOf(whole, appearancePart)))
            return Tr::tr("Objective %1 is achieved.").arg(trigger);
        if (fired.player == noHouse)
            return Tr::tr("Trigger %1 fires.").arg(trigger);
        return Tr::tr("%1 runs for %2.").arg(trigger, sentences.name(fired.player));
    }

    QString operator()(const traced::ActionRan& action) const
    {
        const Trigger* trigger = scenario.triggers.find(action.trigger);
        const auto* body = trigger ? trigger->as<EventTrigger>() : nullptr;
        return (action.succeeded ? Tr::tr("%1: %2.") : Tr::tr("%1 fails to %2."))
            .arg(sentences.name(action.trigger),
                 body ? sentences.clause(body->actions.at(action.slot)) : QString());
    }

    static QString contactSentence(traced::Contact contact)
    {
        switch (contact) {
        case traced::Contact::Entered:
            return Tr::tr("%1 of %2 enters at %3.");
        case traced::Contact::Spied:
            return Tr::tr("%1 of %2 spies at %3.");
        case traced::Contact::Discovered:
            return Tr::tr("%1 of %2 is discovered at %3.");
        case traced::Contact::Attacked:
            return Tr::tr("%1 of %2 is attacked at %3.");
        case traced::Contact::Destroyed:
            return Tr::tr("%1 of %2 is destroyed, sold or captured at %3.");
        case traced::Contact::Crossed:
            break;
        }
        return Tr::tr("%1 of %2 reaches %3.");
    }

    QString operator()(const traced::Noticed& noticed) const
    {
        return contactSentence(noticed.contact)
            .arg(sentences.type(noticed.type), sentences.name(noticed.house),
                 sentences.name(noticed.cell));
    }

    QString operator()(const traced::VariableChanged& change) const
    {
        const QString name = sentences.name(change.variable);
        if (scenario.has(Feature::NamedVariables) || counterOf(rules, change.variable))
            return Tr::tr("%1 becomes %2.").arg(name, QString::number(change.value));
        return (change.value != 0 ? Tr::tr("%1 is set.") : Tr::tr("%1 is cleared.")).arg(name);
    }

    QString operator()(const traced::TimerChanged& timer) const
    {
        return (timer.running ? Tr::tr("The mission timer runs from %1.")
                              : Tr::tr("The mission timer stops at %1."))
            .arg(frameClock(timer.frames, rules));
    }

    QString operator()(const traced::TeamCreated& created) const
    {
        return Tr::tr("Team %1 is created.").arg(sentences.name(created.team));
    }

    QString operator()(const traced::StepBegan& began) const
    {
        const Team* team = scenario.teams.find(began.team);
        const QString name = sentences.name(began.team);
        if (!team || began.step < 0 || began.step >= std::ssize(team->script))
            return Tr::tr("Team %1 has no script, and attacks its origin.").arg(name);
        return Tr::tr("Team %1 begins step %2: %3.")
            .arg(name, QString::number(began.step + 1), sentences.clause(team->script[began.step]));
    }

    QString operator()(const traced::Spawned& spawned) const
    {
        return Tr::tr("%1 of %2 arrives at %3.")
            .arg(sentences.type(spawned.type), sentences.name(spawned.house),
                 sentences.name(spawned.cell));
    }

    QString operator()(const traced::Died& died) const
    {
        return Tr::tr("%1 of %2 dies.").arg(sentences.type(died.type), sentences.name(died.house));
    }

    QString operator()(const traced::Sweep&) const { return Tr::tr("A sweep starts."); }

    QString operator()(const traced::ResourceChanged& change) const
    {
        return (change.gas ? Tr::tr("%1 has %2 gas.") : Tr::tr("%1 has %2 ore."))
            .arg(sentences.name(change.player), QString::number(change.value));
    }

    QString operator()(const traced::Decided& decided) const
    {
        const QString sentence = decided.outcome == Outcome::Won    ? Tr::tr("%1 wins.")
                                 : decided.outcome == Outcome::Lost ? Tr::tr("%1 is defeated.")
                                                                    : Tr::tr("%1 draws.");
        return sentence.arg(sentences.name(decided.player));
    }

    QString operator()(const traced::Shown& shown) const
    {
        return shown.kind == MessageKind::Text ? Tr::tr("Message: %1").arg(shown.text)
                                               : captionText(shown.kind, shown.text);
    }

    QString operator()(const traced::Story& story) const
    {
        static const std::map<QByteArray, Translatable> sentences{
            {"init", Tr::mark("Trigger %1 is added.")},
            {"leave", Tr::mark("A subject leaves the area of %1.")},
            {"dialogue", Tr::mark("The dialogue %1 starts.")},
            {"choice", Tr::mark("The player answers: %1")},
            {"travel", Tr::mark("The hero arrives on %1.")},
            {"call", Tr::mark("The game is called: %1")},
            {"sound", Tr::mark("The sound %1 plays.")},
            {"music", Tr::mark("The music changes to “%1”.")},
        };
        const auto found = sentences.find(story.key);
        return found == sentences.end() ? story.text : found->second.text().arg(story.text);
    }

    QString operator()(const traced::Remark& remark) const { return remark.text; }

    QString operator()(const traced::Commanded& command) const
    {
        return Tr::tr("Command: %1").arg(command.line);
    }

    QString operator()(const traced::Ended& ended) const { return outcomeSentence(ended.outcome); }
};

} // namespace

QString eventSentence(const TraceEvent& event, const Scenario& scenario, const Rules& rules)
{
    return closedUp(std::visit(EventSentences{scenario, rules}, event.what));
}

QString captionText(MessageKind kind, const QString& text)
{
    switch (kind) {
    case MessageKind::Sound:
        return Tr::tr("Sound: %1").arg(text);
    case MessageKind::Speech:
        return Tr::tr("Announcer: %1").arg(text);
    case MessageKind::Music:
        return Tr::tr("Music: %1").arg(text);
    case MessageKind::Movie:
        return Tr::tr("Movie: %1").arg(text);
    case MessageKind::Text:
        break;
    }
    return text;
}

QString outcomeSentence(Outcome outcome)
{
    if (outcome == Outcome::Drawn)
        return Tr::tr("The mission is drawn.");
    return outcome == Outcome::Won ? Tr::tr("The mission is won.") : Tr::tr("The mission is lost.");
}

QString briefingText(const Scenario& scenario, const Rules& rules)
{
    QString text = scenario.shown(rules.briefing.value_or(scenario.briefing));
    return rules.terms.lineBreak.isEmpty() ? text : text.replace(rules.terms.lineBreak, "\n");
}

QString frameClock(int frames, const Rules& rules)
{
    return clockText(std::int64_t{frames} / rules.framesPerSecond * 1000);
}

QString frameDuration(int frames, const Rules& rules)
{
    const auto seconds = (std::int64_t{frames} + rules.framesPerSecond - 1) / rules.framesPerSecond;
    return seconds < 60 ? Tr::tr("%1 s").arg(seconds) : clockText(seconds * 1000);
}

} // namespace sortie
