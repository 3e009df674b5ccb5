#include "editor/workbench/notice_stack.h"

#include "core/model/tr.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"

#include <QEvent>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

#include <chrono>

namespace sortie {
namespace {

constexpr size_t mostNotices = 3;
constexpr int noticeWidth = 460;
constexpr int cardSpacing = 6;
constexpr std::chrono::seconds noteLifetime{6};

QWidget* detailsView(const QStringList& details)
{
    auto* view = new QPlainTextEdit(details.join('\n'));
    view->setAccessibleName(Tr::tr("Details"));
    view->setReadOnly(true);
    view->setFrameShape(QFrame::NoFrame);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->document()->setDocumentMargin(0);
    const int lines =
        view->fontMetrics()
            .boundingRect(0, 0, noticeWidth - 70, 0, Qt::TextWordWrap, details.mid(0, 8).join('\n'))
            .height();
    view->setFixedHeight(std::min(lines + 8, 130));
    return view;
}

} // namespace

NoticeStack::NoticeStack(QWidget* over) : QWidget(over)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    over->installEventFilter(this);
    hide();
}

void NoticeStack::post(const Notice& notice)
{
    const auto same = std::ranges::find_if(m_shown, [&](const Shown& shown) {
        return notice.topic.isEmpty() ? shown.notice.text == notice.text
                                      : shown.notice.topic == notice.topic;
    });
    // A question waits for its answer; anything else makes room.
    const auto oldest = std::ranges::find_if(
        m_shown, [](const Shown& shown) { return shown.notice.choices.empty(); });
    if (same != m_shown.end())
        dismiss(same->card);
    else if (m_shown.size() >= mostNotices && !notice.text.isEmpty() && oldest != m_shown.end())
        dismiss(oldest->card);

    if (notice.text.isEmpty()) // It only withdraws its topic.
        return;

    QWidget* details = notice.details.isEmpty() ? nullptr : detailsView(notice.details);
    QWidget* card = makeCard(notice, details);
    layout()->addWidget(card);
    card->show();
    m_shown.push_back({notice, card, details, QDeadlineTimer(noteLifetime)});
    if (notice.severity == Severity::Note && notice.details.isEmpty() && notice.choices.empty())
        QTimer::singleShot(noteLifetime, card, [this, card] { dismiss(card); });
    place();
}

void NoticeStack::dismissOld()
{
    for (const Shown& shown : std::vector(m_shown)) {
        if (shown.notice.choices.empty() && shown.unread.hasExpired())
            dismiss(shown.card);
    }
}

QString NoticeStack::text() const
{
    QStringList lines;
    for (const Shown& shown : m_shown)
        lines << shown.notice.text << shown.notice.details;
    return lines.join('\n');
}

QWidget* NoticeStack::makeCard(const Notice& notice, QWidget* details)
{
    auto* card = new Card;
    auto* symbol = new QLabel;
    symbol->setPixmap(severityIcon(notice.severity).pixmap(QSize(18, 18), devicePixelRatioF()));
    QLabel* text = plainLabel(notice.text);
    text->setWordWrap(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton* close = iconButton("close", Tr::tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, [this, card] { dismiss(card); });

    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(12, 8, 8, 8);
    grid->setVerticalSpacing(cardSpacing);
    grid->setColumnStretch(1, 1);
    grid->addWidget(symbol, 0, 0);
    grid->addWidget(text, 0, 1);
    grid->addWidget(close, 0, 2, Qt::AlignTop);
    if (details)
        grid->addWidget(details, 1, 1, 1, 2);
    if (notice.choices.empty())
        return card;

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (const Notice::Choice& choice : notice.choices) {
        auto* button = new QPushButton(choice.title);
        button->setAccessibleName(choice.title);
        connect(button, &QPushButton::clicked, this, [this, card, act = choice.act] {
            dismiss(card);
            if (act)
                act();
        });
        buttons->addWidget(button);
    }
    grid->addLayout(buttons, 2, 1, 1, 2);
    return card;
}

void NoticeStack::dismiss(QWidget* card)
{
    std::erase_if(m_shown, [card](const Shown& shown) { return shown.card == card; });
    card->hide();
    card->deleteLater();
    place();
}

void NoticeStack::foldToFit(int width, int height)
{
    const auto roomFor = [](const QWidget* details) { return details->height() + cardSpacing; };
    int excess = heightForWidth(width) - height;
    for (const Shown& shown : m_shown) {
        if (const QWidget* details = shown.details; details && details->isHidden())
            excess += roomFor(details);
    }
    for (const Shown& shown : m_shown) {
        if (QWidget* details = shown.details) {
            const bool folded = excess > 0 && &shown != &m_shown.back();
            excess -= folded ? roomFor(details) : 0;
            details->setHidden(folded);
        }
    }
}

void NoticeStack::place()
{
    constexpr int margin = 12;
    const int wide = std::min(noticeWidth, parentWidget()->width() - 2 * margin);
    foldToFit(wide, parentWidget()->height() - 2 * margin);
    setGeometry(parentWidget()->width() - wide - margin, margin, wide, heightForWidth(wide));
    setVisible(!m_shown.empty());
    raise();
    emit placed(m_shown.empty() ? QRect() : geometry());
}

bool NoticeStack::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        place();
    return QWidget::event(event);
}

bool NoticeStack::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace sortie
