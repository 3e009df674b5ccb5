#include "editor/games/own_game/panels/dialogue_preview.h"

#include "core/model/references.h"
#include "core/play/session.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/own_game/play/prompt_card.h"
#include "editor/widgets/small_widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QSpinBox>

namespace sortie {
namespace {

/// The real engine runs it, on a scenario in which nothing else happens.
class DialoguePreview : public QDialog {
public:
    DialoguePreview(const Document& document, DialogueId dialogue, QWidget* parent)
        : QDialog(parent), m_document(document), m_dialogue(dialogue),
          m_card(new PromptCard([this](const Command& command) { answer(command); }))
    {
        const Sentences words(document.scenario(), document.rules());
        setWindowTitle(Tr::tr("Preview of %1").arg(words.name(dialogue)));
        auto* variables = new QFormLayout;
        for (const Variable& variable : document.scenario().variables) {
            if (std::ranges::count(usersOf(document.scenario(), variable.id), ElementRef(dialogue))
                > 0)
                variables->addRow(plainLabel(words.name(variable.id)),
                                  makeValueBox(variable, words.name(variable.id)));
        }
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* again = buttons->addButton(Tr::tr("Start Again"), QDialogButtonBox::ResetRole);
        again->setToolTip(Tr::tr("With the variables as they are now."));
        connect(again, &QPushButton::clicked, this, &DialoguePreview::restart);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* column = new QVBoxLayout(this);
        column->addWidget(m_card);
        column->addWidget(m_end, 0, Qt::AlignCenter);
        column->addStretch();
        column->addLayout(variables);
        column->addWidget(buttons);
        resize(600, 320);
        restart();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (!m_card->takeKey(*event))
            QDialog::keyPressEvent(event);
    }

private:
    QSpinBox* makeValueBox(const Variable& variable, const QString& name)
    {
        auto* box = m_values[variable.id] = new QSpinBox;
        box->setAccessibleName(name);
        box->setRange(-INT32_MAX, INT32_MAX);
        box->setValue(static_cast<int>(variable.initial));
        connect(box, &QSpinBox::valueChanged, this, [this, id = variable.id](int value) {
            answer(commands::SetVariable{id, value});
        });
        return box;
    }

    void restart()
    {
        Scenario scenario = m_document.scenario();
        for (const auto& [id, box] : m_values)
            scenario.variables.edit(id).initial = box->value();
        RegionTrigger starter{{RegionCondition::Countdown, {Number{}}}};
        starter.actions(Stage::Init) = {{RegionAction::StartDialogue, {m_dialogue}}};
        scenario.triggers.removeIf([](const Trigger&) { return true; });
        scenario.triggers.add({.body = starter});
        m_session.emplace(scenario, m_document.project().rules);
        showState();
        setFocus();
    }

    void answer(const Command& command)
    {
        std::ignore = m_session->apply(command);
        showState();
    }

    void showState()
    {
        m_card->showPrompt(m_document, m_session->state());
        m_end->setVisible(m_card->isHidden());
        for (const auto& [id, box] : m_values) {
            if (const QSignalBlocker quiet(box); box->value() != m_session->mission().value(id))
                box->setValue(static_cast<int>(m_session->mission().value(id)));
        }
    }

    const Document& m_document;
    DialogueId m_dialogue;
    std::optional<Session> m_session;
    PromptCard* m_card;
    QLabel* m_end = faintLabel(Tr::tr("The dialogue has ended."));
    std::map<VariableId, QSpinBox*> m_values;
};

} // namespace

void previewDialogue(MapWorkbench& workbench, DialogueId dialogue)
{
    auto* preview = new DialoguePreview(*workbench.document(), dialogue, workbench.window());
    preview->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&workbench, &Workbench::documentChanged, preview, &QDialog::reject);
    preview->open();
}

} // namespace sortie
