#include "editor/play/campaign/story_card.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace sortie {
namespace {

constexpr int storyWidthInLetters = 66;
constexpr int storyHeightInLines = 11;

/// A long text scrolls, so that the buttons stay in sight.
QWidget* storyText(const QString& text, int width, int lineHeight)
{
    QLabel* label = plainLabel(text);
    label->setObjectName("campaign.text");
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    auto* area = new QScrollArea;
    area->setWidget(label);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->viewport()->setAutoFillBackground(false);
    label->setAutoFillBackground(false);
    area->setFixedSize(width,
                       std::min(label->heightForWidth(width) + 2, lineHeight * storyHeightInLines));
    return area;
}

QLayout* storyFigures(const StoryScreen& screen)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(18);
    for (int position = 0; const auto& [label, value] : screen.figures) {
        const int row = position / 3 * 2;
        grid->addWidget(headingLabel(value, 1.3), row, position % 3, Qt::AlignHCenter);
        grid->addWidget(faintLabel(label), row + 1, position++ % 3, Qt::AlignHCenter);
    }
    return grid;
}

QPushButton* storyButton(const StoryScreen::Button& spec)
{
    auto* button = new QPushButton(QString(spec.title).replace('&', "&&"));
    button->setAccessibleName(spec.title);
    button->setAutoDefault(true);
    QObject::connect(button, &QPushButton::clicked, button, spec.act);
    return button;
}

} // namespace

StoryCard::StoryCard()
{
    setObjectName("campaign.card");
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(24, 16, 24, 16);
    hide();
}

void StoryCard::present(const StoryScreen& screen)
{
    // The old page may be inside one of its buttons' signals.
    if (QWidget* old = std::exchange(m_page, new QWidget)) {
        old->hide();
        old->deleteLater();
    }
    const int width = fontMetrics().horizontalAdvance('x') * storyWidthInLetters;
    m_page->setFixedWidth(width);
    auto* column = new QVBoxLayout(m_page);
    column->setContentsMargins({});
    QLabel* heading = headingLabel(screen.heading, 1.7);
    heading->setObjectName("campaign.heading");
    if (screen.colour.isValid()) {
        QPalette colours;
        colours.setColor(QPalette::WindowText, screen.colour);
        heading->setPalette(colours);
    }
    column->addWidget(faintLabel(screen.overline), 0, Qt::AlignHCenter);
    column->addWidget(heading, 0, Qt::AlignHCenter);
    if (!screen.text.isEmpty())
        column->addWidget(storyText(screen.text, width, fontMetrics().lineSpacing()));
    if (!screen.figures.empty())
        column->addLayout(storyFigures(screen));
    column->addSpacing(6);
    QList<QPushButton*> buttons;
    for (const StoryScreen::Button& choice : screen.choices)
        column->addWidget(buttons.emplace_back(storyButton(choice)));
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addStretch();
    for (const StoryScreen::Button& button : screen.buttons)
        row->addWidget(buttons.emplace_back(storyButton(button)));
    row->addStretch();

    layout()->addWidget(m_page);
    m_page->show();
    show();
    buttons.first()->setFocus();
}

} // namespace sortie
