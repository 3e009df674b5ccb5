#include "editor/games/own_game/play/prompt_card.h"

#include "core/triggers/play_state.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/hero_stats.h"
#include "editor/canvas/tool.h"
#include "editor/games/own_game/panels/tile_field.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace sortie {
namespace {

constexpr int portraitSide = 64;

} // namespace

PromptCard::PromptCard(std::function<void(const Command&)> answer)
    : m_answer(std::move(answer)), m_portrait(new QLabel), m_speaker(headingLabel({}, 1.1)),
      m_text(plainLabel()), m_answers(new QVBoxLayout)
{
    setObjectName("prompt");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    QFont larger = m_text->font();
    larger.setPointSizeF(larger.pointSizeF() * 1.15);
    m_text->setFont(larger);
    m_text->setWordWrap(true);
    m_text->setObjectName("prompt-text");
    m_speaker->setForegroundRole(QPalette::Link);
    m_answers->setSpacing(3);

    auto* words = new QVBoxLayout;
    words->setSpacing(5);
    words->addWidget(m_speaker);
    words->addWidget(m_text);
    words->addLayout(m_answers);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 12, 14, 12);
    row->setSpacing(14);
    row->addWidget(m_portrait, 0, Qt::AlignTop);
    row->addLayout(words, 1);
    hide();
}

QSize PromptCard::sizeHint() const
{
    const int width = fontMetrics().horizontalAdvance('x') * (m_contents.isShop ? 56 : 84);
    return {width, hasHeightForWidth() ? heightForWidth(width) : Card::sizeHint().height()};
}

PromptCard::Contents PromptCard::contentsFor(const PlayState& state)
{
    const Scenario& scenario = state.scenario();
    const Prompt& prompt = *state.story().prompt();
    Contents contents{.isShop = !prompt.line};
    contents.portrait = portraitOf(prompt, scenario);
    if (prompt.line) {
        contents.speaker = scenario.shown(prompt.line->speaker);
        contents.text = withVariables(prompt.line->text, state);
        contents.goOn = prompt.choices.empty() ? Tr::tr("Continue") : QString();
    } else {
        contents.speaker = Tr::tr("Shop");
        contents.goOn = Tr::tr("Leave");
    }
    for (const DialogueChoice* choice : prompt.choices)
        contents.options << withVariables(choice->text, state);
    for (const Clause& offer : prompt.offers) {
        contents.options << offerText(offer, scenario);
        contents.affordable << !priceRefusalOf(offer, state);
    }
    return contents;
}

void PromptCard::showPrompt(const Document& document, const PlayState& state)
{
    const bool isAsked = state.story().prompt() && !state.mission().outcome;
    const Contents contents = isAsked ? contentsFor(state) : Contents{};
    if (contents != m_contents) {
        const bool isSameQuestion = contents.options == m_contents.options;
        m_contents = contents;
        m_portrait->setPixmap(tilePixmap(document, contents.portrait, portraitSide));
        m_portrait->setVisible(!contents.portrait.isEmpty());
        for (const auto& [label, text] :
             {std::pair(m_speaker, contents.speaker), std::pair(m_text, contents.text)}) {
            label->setText(text);
            label->setVisible(!text.isEmpty());
        }
        showAnswers();
        highlight(isSameQuestion ? m_highlighted : 0);
        updateGeometry();
    }
    setVisible(isAsked);
}

void PromptCard::showAnswers()
{
    for (QPushButton* old : std::exchange(m_buttons, {})) {
        old->hide();
        old->deleteLater();
    }
    const auto addButton = [this](const QString& text, const QString& name, const Command& command,
                                  Qt::Alignment alignment) {
        auto* button = m_buttons.emplace_back(new QPushButton(QString(text).replace('&', "&&")));
        button->setAccessibleName(name);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, this, [this, command] { m_answer(command); });
        m_answers->addWidget(button, 0, alignment);
        button->show();
        return button;
    };
    for (int option = 0; option < m_contents.options.size(); ++option) {
        const QString& text = m_contents.options[option];
        addButton(QString("%1.  %2").arg(QString::number(option + 1), text.simplified()), text,
                  commands::Choose{option + 1}, {})
            ->setEnabled(m_contents.affordable.value(option, true));
    }
    if (!m_contents.goOn.isEmpty())
        addButton(m_contents.goOn, m_contents.goOn, commands::Continue{}, Qt::AlignRight);
}

void PromptCard::highlight(int row)
{
    const int count = static_cast<int>(m_buttons.size());
    m_highlighted = count > 0 ? (row + count) % count : 0;
    for (int each = 0; each < count; ++each)
        m_buttons[each]->setDefault(each == m_highlighted);
}

bool PromptCard::takeKey(const QKeyEvent& event)
{
    if (isHidden())
        return false;
    const int key = event.key();
    QPushButton* pressed = nullptr;
    if (const auto step = arrowStep(event))
        highlight(m_highlighted + (event.isAutoRepeat() ? 0 : step->y()));
    else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        pressed = m_buttons.value(m_highlighted);
    else if (key >= Qt::Key_1 && key <= Qt::Key_9)
        pressed =
            key - Qt::Key_1 < m_contents.options.size() ? m_buttons[key - Qt::Key_1] : nullptr;
    else if (key == Qt::Key_Escape && m_contents.isShop)
        pressed = m_buttons.back();
    else
        return false;
    if (pressed && !event.isAutoRepeat())
        pressed->click();
    return true;
}

} // namespace sortie
