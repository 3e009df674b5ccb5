#include "core/rules/messages.h"
#include "editor/forms/form.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/panels/editor_extensions.h"
#include "editor/widgets/focus.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QToolButton>

namespace sortie {
namespace {

/// With real line breaks in place of the game's `@`.
Binding<QString> typedBriefing(MapWorkbench& workbench)
{
    return asString(workbench, wholeScenario(workbench).bind(&Scenario::briefing))
        .converted([](QString text) { return text.replace('@', '\n'); },
                   [](QString text) -> Result<QString> {
                       if (text.contains(';'))
                           return Error{Tr::tr("The game would drop the words after a semicolon.")};
                       return text.replace('\n', '@');
                   });
}

void addBriefingLength(Form& form)
{
    auto* label = new HintLabel(&form);
    label->setAccessibleName(Tr::tr("Briefing length"));
    form.onRefresh([&form, label] {
        const qsizetype bytes = form.document().scenario().briefing.bytes.size();
        const int limit = form.document().rules().limits.briefingLength;
        if (bytes > limit)
            label->showError(
                Tr::tr("%1 of %2 bytes: the game cuts off the rest.").arg(bytes).arg(limit));
        else
            label->showHint(Tr::tr("%1 of %2 bytes").arg(bytes).arg(limit));
    });
    form.add({}, label);
}

/// A line for each of the designer's own messages.
class MessageList : public Form {
public:
    using Form::Form;

    void refresh() override
    {
        std::vector<MessageId> ids;
        for (const Message& message : document().scenario().messages)
            ids.push_back(message.id);
        if (std::exchange(m_shown, ids) != ids) {
            clear();
            m_lines.clear();
            for (const MessageId id : ids)
                addMessageLine(id);
            reorderTabStops();
        }
        Form::refresh();
    }

    void startNewMessage()
    {
        std::optional<MessageId> added;
        FieldEdit(workbench(), Tr::tr("Messages")).apply([&](Scenario& scenario) -> Result<void> {
            const Result<MessageId> id = addMessage(scenario, document().rules(), Text{"..."});
            if (!id)
                return id.error();
            added = *id;
            return {};
        });
        if (!added)
            return;
        refresh();
        startRetyping(*m_lines.at(*added));
    }

private:
    void addMessageLine(MessageId id)
    {
        const Binding<Text> text{
            [this, id] { return std::optional(document().scenario().messages[id].text); },
            [id](Scenario& scenario, const Text& value) {
                return rewriteMessage(scenario, id, value);
            }};
        Field* field =
            lineField(workbench(), Tr::tr("Message %1").arg(id.value), asString(workbench(), text));
        auto* row = new QWidget(this);
        QBoxLayout* line = tightRow(row);
        line->addWidget(new QLabel(QString::number(id.value), row));
        line->addWidget(field, 1);
        line->addWidget(
            actionButton("delete", Tr::tr("Remove message %1").arg(id.value), row, [this, id] {
                workbench().document()->edit(Tr::tr("Remove message"), [id](Scenario& scenario) {
                    scenario.messages.remove(id);
                });
            }));
        add({}, row);
        m_lines[id] = field;
        onRefresh([field] { field->refresh(); });
    }

    std::vector<MessageId> m_shown;
    std::map<MessageId, Field*> m_lines;
};

void addBriefingFields(Form& form)
{
    form.add({}, paragraphField(form.workbench(), Tr::tr("Briefing text"),
                                typedBriefing(form.workbench()), 12,
                                Tr::tr("What the player reads before the mission")));
    addBriefingLength(form);
    form.addHint([&form] {
        return form.document().rules().briefing
                   ? Tr::tr("The game’s MISSION.INI has a briefing for this file name, and shows "
                            "that one instead.")
                   : QString();
    });

    form.addHeading(Tr::tr("Messages"));
    form.addHint([&workbench = form.workbench()] {
        const Document* document = workbench.document();
        if (document && document->scenario().has(Feature::MessagesInMap))
            return Tr::tr("Triggers show these by number. They are stored in the map.");
        return Tr::tr("Triggers show these by number. Export writes them to a TUTORIAL.INI beside "
                      "the mission.");
    });
    auto* messages = new MessageList(form.workbench());
    form.add({}, messages);
    form.addButtons({{Tr::tr("New Message"), "add", [messages] { messages->startNewMessage(); }}});
}

} // namespace

void installBriefingPage(EditorExtensions& extensions)
{
    extensions.settingsPages.push_back(
        {Tr::tr("Briefing"), {When::Open, onlyRedAlert}, 20, addBriefingFields});
}

} // namespace sortie
