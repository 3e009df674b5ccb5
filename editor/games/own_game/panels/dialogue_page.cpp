#include "core/edit/story.h"
#include "editor/forms/common_fields.h"
#include "editor/forms/item_list.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/games/own_game/panels/dialogue_preview.h"
#include "editor/games/own_game/panels/tile_field.h"
#include "editor/panels/editor_extensions.h"
#include "editor/workbench/deletion.h"

#include <algorithm>

namespace sortie {
namespace {

QString lineTitle(const Scenario& scenario, const DialogueLine& line)
{
    const QString text =
        line.text.isEmpty() ? QString("…") : scenario.shown(line.text).simplified();
    return line.speaker.isEmpty() ? text : Tr::tr("%1: %2").arg(scenario.shown(line.speaker), text);
}

QString jumpTitle(const Scenario& scenario, const Dialogue& dialogue, const DialogueJump& jump)
{
    if (jump.ends || jump.label.isEmpty())
        return jump.ends ? Tr::tr("End the dialogue") : Tr::tr("The next line");
    const auto line = std::ranges::find(dialogue.lines, jump.label, &DialogueLine::label);
    if (line == dialogue.lines.end())
        return Tr::tr("Missing label “%1”").arg(scenario.shown(jump.label));
    return QString("%1.  %2").arg(QString::number(line - dialogue.lines.begin() + 1),
                                  lineTitle(scenario, *line));
}

/// The designer picks a line, and never has to think of labels.
QWidget* addJumpField(Form& form, const QString& label, const Rows<Dialogue>& dialogues,
                      const Binding<DialogueJump>& binding)
{
    const auto store = [&form, label, dialogues, binding](bool ends, std::optional<size_t> line) {
        FieldEdit(form.workbench(), label).apply([&](Scenario& scenario) {
            DialogueJump jump{ends};
            if (line)
                dialogues.edit(scenario, [&](Dialogue& dialogue) {
                    jump.label = labelOfLine(dialogue, *line);
                });
            return binding.set(scenario, jump);
        });
    };
    const auto choices = [&form, dialogues, store] {
        const Scenario& scenario = form.document().scenario();
        const Dialogue& dialogue = *dialogues.only();
        Choices list;
        for (const bool ends : {false, true})
            list.push_back({jumpTitle(scenario, dialogue, {ends}), [=] { store(ends, {}); }});
        for (size_t line = 0; line < dialogue.lines.size(); ++line)
            list.push_back({QString("%1.  %2").arg(QString::number(line + 1),
                                                   lineTitle(scenario, dialogue.lines[line])),
                            [=] { store(false, line); }});
        return list;
    };
    return form.addChoiceBox(label, choices, [&form, dialogues, binding](ChoiceBox& box) {
        box.showValue(jumpTitle(form.document().scenario(), *dialogues.only(),
                                binding.get().value_or(DialogueJump{})));
    });
}

/// A portrait belongs to the speaker's name, in every dialogue.
Binding<Tile> portraitOfSpeaker(Form& form, const Rows<DialogueLine>& line)
{
    return {[&form, line] {
                const auto& speakers = form.document().scenario().definitions.speakers;
                const auto found =
                    std::ranges::find(speakers, line.only()->speaker, &Speaker::name);
                return std::optional(found == speakers.end() ? Tile{} : found->portrait);
            },
            [line](Scenario& scenario, const Tile& portrait) {
                std::erase_if(scenario.definitions.speakers, [&](const Speaker& speaker) {
                    return speaker.name == line.only()->speaker;
                });
                if (!portrait.isEmpty())
                    scenario.definitions.speakers.push_back({line.only()->speaker, portrait});
                return Result<void>();
            }};
}

void addChoiceFields(Form& form, const Rows<Dialogue>& dialogues, const Rows<DialogueLine>& line)
{
    const auto choices = line.parts([](auto& each) { return &each.choices; });
    form.addHeading(Tr::tr("Choices"));
    ItemListSpec spec = vectorList(
        form, {Tr::tr("Choices"), Tr::tr("Add choice"), Tr::tr("Remove choice")}, choices,
        [&form](const DialogueChoice& choice) {
            return form.document().scenario().shown(choice.text);
        },
        [](Scenario&) { return DialogueChoice{}; });
    spec.typedInto = Tr::tr("Answer");
    const Rows<DialogueChoice> choice = currentItemOf(choices, addItemList(form, spec));
    Form& fields = form.addGroup([choice] { return choice.only() != nullptr; });
    fields.addText(Tr::tr("Answer"), choice.bind(&DialogueChoice::text));
    addJumpField(fields, Tr::tr("Leads to"), dialogues, choice.bind(&DialogueChoice::next));
    fields.addHeading(Tr::tr("Offer this choice only if"));
    fields.addClauses(Tr::tr("Offer this choice only if"), choice.bind(&DialogueChoice::conditions),
                      {TriggerKind::Region, Role::Condition});
    fields.addHeading(Tr::tr("When it is chosen"));
    fields.addClauses(Tr::tr("When it is chosen"), choice.bind(&DialogueChoice::actions),
                      {TriggerKind::Region, Role::Action});
}

void addLineFields(const ToolSettings& toolSettings, Form& form, const Rows<Dialogue>& dialogues,
                   const Rows<DialogueLine>& line)
{
    form.addText(Tr::tr("Speaker"), line.bind(&DialogueLine::speaker), Tr::tr("Narrator"));
    addTileField(form, toolSettings, Tr::tr("Portrait"), portraitOfSpeaker(form, line));
    form.addParagraph(Tr::tr("Text"), line.bind(&DialogueLine::text));
    form.showWhen(addJumpField(form, Tr::tr("Then"), dialogues, line.bind(&DialogueLine::next)),
                  [line] {
                      return std::ranges::none_of(line.only()->choices, &Clauses::empty,
                                                  &DialogueChoice::conditions);
                  });
    addChoiceFields(form, dialogues, line);
    form.addHeading(Tr::tr("Show this line only if"));
    form.addClauses(Tr::tr("Show this line only if"), line.bind(&DialogueLine::conditions),
                    {TriggerKind::Region, Role::Condition});
    form.addHeading(Tr::tr("When it appears"));
    form.addClauses(Tr::tr("When it appears"), line.bind(&DialogueLine::actions),
                    {TriggerKind::Region, Role::Action});
}

void addDialogueFields(const ToolSettings& toolSettings, Form& form)
{
    const Rows<Dialogue> dialogues = selectedRows(form.workbench(), &Scenario::dialogues);
    const auto lines = dialogues.parts([](auto& dialogue) { return &dialogue.lines; });
    addNameField(form, onlySelected<DialogueId>(form));
    addUsersField(form, onlySelected<DialogueId>(form));
    form.addButtons(
        {{Tr::tr("Preview"), "play",
          [&form, dialogues] { previewDialogue(form.workbench(), dialogues.only()->id); }},
         {Tr::tr("Delete"), "delete",
          [&form, dialogues] { deleteElements(form.workbench(), {dialogues.only()->id}); }}});
    form.addHeading(Tr::tr("Lines"));
    ItemListSpec spec = vectorList(
        form, {Tr::tr("Lines"), Tr::tr("Add line"), Tr::tr("Remove line")}, lines,
        [&form](const DialogueLine& line) { return lineTitle(form.document().scenario(), line); },
        [lines](Scenario&) {
            return DialogueLine{lines.only()->empty() ? Text{} : lines.only()->back().speaker};
        });
    spec.typedInto = Tr::tr("Text");
    spec.remove = [dialogues](Scenario& scenario, size_t row) {
        dialogues.edit(scenario, [row](Dialogue& dialogue) { removeLine(dialogue, row); });
    };
    const Rows<DialogueLine> line = currentItemOf(lines, addItemList(form, spec));
    addLineFields(toolSettings, form.addGroup([line] { return line.only() != nullptr; }), dialogues,
                  line);
}

} // namespace

void installDialoguePage(const ToolSettings& toolSettings, EditorExtensions& extensions)
{
    extensions.inspectorPages.push_back(
        {40, selectsOnly<DialogueId>, std::bind_front(addDialogueFields, std::cref(toolSettings))});
}

} // namespace sortie
