#include "core/analysis/logic.h"
#include "core/analysis/prospects/dialogue_flow.h"
#include "core/analysis/prospects/event_logic.h"
#include "core/games/own_game/checks/groups.h"
#include "core/model/references.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/tile/hero_stats.h"

#include <QRegularExpression>

#include <algorithm>

namespace sortie {
namespace {

constexpr CheckRule unusedDialogueRule{
    "dialogue.unused", Severity::Warning, Tr::mark("Dialogue that nothing starts"),
    Tr::mark("No action starts it, so the player never sees it.")};
constexpr CheckRule emptyDialogueRule{
    "dialogue.empty", Severity::Warning, Tr::mark("Nothing to read"),
    Tr::mark("The dialogue has no lines, or one of its lines or choices has no text.")};
constexpr CheckRule labelRule{"dialogue.label", Severity::Warning,
                              Tr::mark("Missing or repeated label"),
                              Tr::mark("A jump to a missing label ends the dialogue. Of two lines "
                                       "with one label, only the first is jumped to.")};
constexpr CheckRule unreachedLineRule{"dialogue.unreached-line", Severity::Warning,
                                      Tr::mark("Line that is never shown"),
                                      Tr::mark("No line or choice leads to it.")};
constexpr CheckRule endlessDialogueRule{
    "dialogue.endless", Severity::Error, Tr::mark("Dialogue without a way out"),
    Tr::mark("Every way leads round in a circle, and nothing on it can end the game, so the "
             "player's orders are held for ever. A change of floor does not close a dialogue.")};
constexpr CheckRule unknownVariableRule{
    "dialogue.unknown-variable", Severity::Warning, Tr::mark("Text that names no variable"),
    Tr::mark("The player would see the name in its braces, and no number.")};
constexpr CheckRule hostileSpeakerRule{"dialogue.hostile", Severity::Warning,
                                       Tr::mark("Speaker that the hero attacks"),
                                       Tr::mark("The hero attacks whatever belongs to a house that "
                                                "is no ally, also if it has a dialogue.")};
constexpr CheckRule namelessSoundRule{"story.no-sound", Severity::Warning,
                                      Tr::mark("Sound without a name"),
                                      Tr::mark("Your game would not know what to play.")};

/// Which actions could end the game while a dialogue is open, at once or through a trigger.
class Endings {
public:
    explicit Endings(const Scenario& scenario)
    {
        if (const auto health = heroStat(scenario, StatRole::Health))
            m_watched.insert(*health);
        for (const Trigger& trigger : scenario.triggers) {
            // The hero cannot walk onto a tile meanwhile.
            if (trigger.enabled && trigger.kind() != TriggerKind::Tile)
                listenTo(usedClausesOf(trigger));
        }
    }

    [[nodiscard]] bool mayFollow(const DialogueLine& line) const
    {
        const auto mayEnd = [this](const Clauses& actions) {
            return std::ranges::any_of(actions, std::bind_front(&Endings::mayFollowAction, this));
        };
        return mayEnd(line.actions)
               || std::ranges::any_of(line.choices, mayEnd, &DialogueChoice::actions);
    }

private:
    static bool onlyTalks(const Clause& action)
    {
        return !action.enabled || hasTrait(action, WordTrait::LeavesWorldAlone);
    }

    void listenTo(const std::vector<const Clause*>& clauses)
    {
        const auto acts = [](const Clause* clause) {
            return roleOf(clause->word) == Role::Action && !onlyTalks(*clause);
        };
        if (std::ranges::none_of(clauses, acts))
            return;
        for (const Clause* clause : clauses) {
            if (roleOf(clause->word) != Role::Condition)
                continue;
            if (const auto* variable = clause->get<VariableId>())
                m_watched.insert(*variable);
            else if (topicOf(*clause) != Topic::Clock)
                m_watchesPlaces = true;
        }
    }

    [[nodiscard]] bool mayFollowAction(const Clause& action) const
    {
        if (onlyTalks(action))
            return false;
        if (const auto* variable = action.get<VariableId>())
            return m_watched.contains(*variable);
        return !action.is(RegionAction::Travel) || m_watchesPlaces;
    }

    std::set<VariableId> m_watched;
    bool m_watchesPlaces = false;
};

/// For each line, those that can come next. The position after the last line is the end.
using LineLinks = std::vector<std::vector<size_t>>;

LineLinks linksOfDialogue(Inspection& in, const Dialogue& dialogue)
{
    const size_t end = dialogue.lines.size();
    const prospects::DialogueFlow flow(dialogue);
    for (size_t position = 0; position < end; ++position) {
        const Text& label = dialogue.lines[position].label;
        if (!label.isEmpty() && flow.lineOf(label) != position)
            in.report(labelRule, dialogue.id,
                      Tr::tr("In %1, two lines have the label “%2”.")
                          .arg(in.words.name(dialogue.id), in.scenario.shown(label)));
    }
    LineLinks links(end + 1);
    for (size_t position = 0; position < end; ++position) {
        const auto follow = [&](const DialogueJump& jump) {
            if (!jump.ends && !jump.label.isEmpty() && flow.lineOf(jump.label) == end)
                in.report(labelRule, dialogue.id,
                          Tr::tr("In %1, no line has the label “%2”.")
                              .arg(in.words.name(dialogue.id), in.scenario.shown(jump.label)));
            links[position].push_back(flow.lineAfter(position, jump));
        };
        const DialogueLine& line = dialogue.lines[position];
        for (const DialogueChoice& choice : line.choices)
            follow(choice.next);
        if (prospects::DialogueFlow::mayOfferNoChoice(line))
            follow(line.next);
        if (!line.conditions.empty())
            follow({});
    }
    return links;
}

std::vector<bool> linesReached(const LineLinks& links, size_t start)
{
    std::vector<bool> reached(links.size());
    reached[start] = true;
    for (std::vector<size_t> open{start}; !open.empty();) {
        const size_t line = open.back();
        open.pop_back();
        for (const size_t next : links[line]) {
            if (!reached[next])
                open.push_back(next);
            reached[next] = true;
        }
    }
    return reached;
}

void checkDialogueFlow(Inspection& in, const Dialogue& dialogue, const Endings& endings)
{
    const LineLinks links = linksOfDialogue(in, dialogue);
    LineLinks backwards(links.size());
    for (size_t line = 0; line < links.size(); ++line) {
        for (const size_t next : links[line])
            backwards[next].push_back(line);
        if (line < dialogue.lines.size() && endings.mayFollow(dialogue.lines[line]))
            backwards.back().push_back(line);
    }
    const std::vector<bool> shown = linesReached(links, 0);
    const std::vector<bool> ends = linesReached(backwards, dialogue.lines.size());
    const QString name = in.words.name(dialogue.id);
    bool isEndless = false;
    for (size_t line = 0; line < dialogue.lines.size(); ++line) {
        const QString number = QString::number(line + 1);
        if (!shown[line])
            in.report(unreachedLineRule, dialogue.id,
                      Tr::tr("Line %2 of %1 is never shown.").arg(name, number));
        else if (!ends[line] && !std::exchange(isEndless, true))
            in.report(endlessDialogueRule, dialogue.id,
                      Tr::tr("From line %2 on, %1 never ends.").arg(name, number))
                .severity = in.possible.canRun(WordTrait::StartsDialogue, dialogue.id)
                                ? Severity::Error
                                : Severity::Warning;
        if (dialogue.lines[line].text.isEmpty()
            || std::ranges::any_of(dialogue.lines[line].choices, &Text::isEmpty,
                                   &DialogueChoice::text))
            in.report(emptyDialogueRule, dialogue.id,
                      Tr::tr("Line %2 of %1 lacks a text.").arg(name, number));
    }
}

void checkVariablesIn(Inspection& in, const Text& text, const ElementRef& subject)
{
    static const QRegularExpression braces(R"(\{([^{}]+)\})");
    for (const auto& match : braces.globalMatch(in.scenario.shown(text))) {
        const auto isNamed = [&](const Variable& each) {
            return in.scenario.shown(each.name) == match.captured(1);
        };
        if (in.scenario.has(Feature::NamedVariables)
            && std::ranges::none_of(in.scenario.variables, isNamed))
            in.report(unknownVariableRule, subject,
                      Tr::tr("A text of %1 shows %2, and no variable has that name.")
                          .arg(in.words.name(subject), match.captured()));
    }
}

template <class Holder>
void checkStoryActions(Inspection& in, const Holder& holder)
{
    for (const Clause* clause : clausesOf(holder)) {
        const Text* text = clause->enabled ? clause->get<Text>() : nullptr;
        if (text && clause->is(RegionAction::Say))
            checkVariablesIn(in, *text, holder.id);
        else if (text && text->isEmpty() && clause->is(RegionAction::PlaySound))
            in.report(namelessSoundRule, holder.id,
                      Tr::tr("%1 plays a sound without a name.").arg(in.words.name(holder.id)));
    }
}

void checkSpeaker(Inspection& in, const PlacedObject& speaker)
{
    const auto& hero = in.scenario.definitions.hero.object;
    const HouseId own = hero && in.scenario.objects.contains(*hero)
                            ? in.scenario.objects[*hero].house
                            : speaker.house;
    if (speaker.house != noHouse && speaker.house != own
        && std::ranges::count(in.scenario.house(own).allies, speaker.house) == 0)
        in.report(hostileSpeakerRule, speaker.id,
                  Tr::tr("The hero will attack %1, who has a dialogue. Give it the hero's house, "
                         "or an ally's.")
                      .arg(in.words.name(speaker.id)));
}

void runDialogueChecks(Inspection& in)
{
    std::set<ElementRef> started = targetsOfWord(in.scenario, RegionAction::StartDialogue);
    for (const PlacedObject& object : in.scenario.objects) {
        if (object.dialogue) {
            started.insert(*object.dialogue);
            checkSpeaker(in, object);
        }
    }
    for (const Trigger& trigger : in.scenario.triggers)
        checkStoryActions(in, trigger);
    const Endings endings(in.scenario);
    for (const Dialogue& dialogue : in.scenario.dialogues) {
        if (!started.contains(dialogue.id))
            in.report(unusedDialogueRule, dialogue.id,
                      Tr::tr("Nothing starts the dialogue %1.").arg(in.words.name(dialogue.id)));
        if (dialogue.lines.empty())
            in.report(emptyDialogueRule, dialogue.id,
                      Tr::tr("The dialogue %1 has no lines.").arg(in.words.name(dialogue.id)));
        checkDialogueFlow(in, dialogue, endings);
        checkStoryActions(in, dialogue);
        for (const DialogueLine& line : dialogue.lines) {
            checkVariablesIn(in, line.text, dialogue.id);
            for (const DialogueChoice& choice : line.choices)
                checkVariablesIn(in, choice.text, dialogue.id);
        }
    }
}

} // namespace

CheckGroup dialogueChecks()
{
    return {Tr::mark("Dialogues"),
            {},
            {unusedDialogueRule, emptyDialogueRule, labelRule, unreachedLineRule,
             endlessDialogueRule, unknownVariableRule, hostileSpeakerRule, namelessSoundRule},
            runDialogueChecks,
            70};
}

} // namespace sortie
