#include "editor/widgets/choice_box.h"

#include "core/model/tr.h"
#include "editor/widgets/search.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>

#include <algorithm>

namespace sortie {
namespace {

constexpr int choiceDetailRole = Qt::UserRole;
constexpr int choiceRowsInSight = 12;
constexpr int typedChoiceRank = 5;

/// Lower is better; none does not match.
std::optional<int> choiceRank(const Choice& choice, const QString& wanted)
{
    const auto equal = [&](const QString& text) {
        return text.compare(wanted, Qt::CaseInsensitive) == 0;
    };
    if (wanted.isEmpty() || equal(choice.text))
        return 0;
    // A title's first word is as good as a key: "win" finds "Win the game" and "Winner is" alike.
    if (equal(choice.detail) || equal(choice.text.section(' ', 0, 0)))
        return 1;
    if (choice.text.startsWith(wanted, Qt::CaseInsensitive))
        return 2;
    if (choice.text.contains(wanted, Qt::CaseInsensitive))
        return 3;
    if (holdsEveryWord(choice.text + ' ' + choice.detail + ' ' + choice.help, wanted))
        return 4;
    return choice.chooseTyped ? std::optional(typedChoiceRank) : std::nullopt;
}

bool beginsSearch(const QKeyEvent& event)
{
    const QString typed = event.text().trimmed();
    return !typed.isEmpty() && typed[0].isPrint()
           && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

class ChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex&) const override
    {
        return {0, std::max(option.fontMetrics.height(), option.decorationSize.height()) + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const int used = option.fontMetrics.horizontalAdvance(index.data().toString()) + 44;
        const QRect free = option.rect.adjusted(used, 0, -6, 0);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->setPen(
            option.palette.color(selected ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter->drawText(free, Qt::AlignRight | Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data(choiceDetailRole).toString(),
                                                        Qt::ElideRight, free.width()));
    }
};

class ChoiceListView : public QListWidget {
public:
    using QListWidget::QListWidget;

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QListWidget::paintEvent(event);
        if (count() == 0)
            paintEmptyNote(*this, noMatchText());
    }
};

class ChoicePopup : public QFrame {
public:
    ChoicePopup(QWidget* anchor, Choices choices, const QString& typed)
        : QFrame(anchor, Qt::Popup), m_choices(std::move(choices))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMouseReplay);
        setFrameShape(QFrame::StyledPanel);
        m_search->setPlaceholderText(Tr::tr("Search"));
        m_search->setAccessibleName(Tr::tr("Search"));
        m_search->setText(typed);
        m_list->setAccessibleName(anchor->accessibleName());
        m_list->setItemDelegate(new ChoiceDelegate(this));
        m_list->setUniformItemSizes(true);
        m_list->setIconSize({18, 18});
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setMouseTracking(true);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_help->setAlignment(Qt::AlignTop);
        m_help->setMargin(3);

        QBoxLayout* column = tightColumn(this);
        column->setContentsMargins(4, 4, 4, 4);
        column->addWidget(m_search);
        column->addWidget(m_list, 1);
        column->addWidget(m_help);

        connect(m_search, &QLineEdit::textChanged, this, [this] { narrow(); });
        connect(m_list, &QListWidget::itemEntered, m_list,
                qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
        // Queued: a choice may end the popup's life, and the list goes on working after a click.
        connect(m_list, &QListWidget::clicked, this, &ChoicePopup::chooseCurrent,
                Qt::QueuedConnection);
        connect(m_list, &QListWidget::currentRowChanged, this,
                [this] { m_help->setText(highlighted() ? highlighted()->help : QString()); });
        narrow();
        placeAt(*anchor);
        show();
        m_search->setFocus();
        m_list->scrollToItem(m_list->currentItem(), QAbstractItemView::PositionAtCenter);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const auto step = [this](int rows) {
            if (m_list->count() > 0)
                m_list->setCurrentRow(
                    std::clamp(m_list->currentRow() + rows, 0, m_list->count() - 1));
        };
        switch (event->key()) {
        case Qt::Key_Return:
        case Qt::Key_Enter:
            return chooseCurrent();
        case Qt::Key_Up:
            return step(-1);
        case Qt::Key_Down:
            return step(1);
        case Qt::Key_PageUp:
            return step(-choiceRowsInSight);
        case Qt::Key_PageDown:
            return step(choiceRowsInSight);
        default:
            QFrame::keyPressEvent(event);
        }
    }

private:
    [[nodiscard]] const Choice* highlighted() const
    {
        const auto row = static_cast<size_t>(m_list->currentRow());
        return row < m_shown.size() ? m_shown[row].second : nullptr;
    }

    void narrow()
    {
        const QString wanted = m_search->text().trimmed();
        m_list->clear();
        m_shown.clear();
        for (const Choice& choice : m_choices) {
            if (const auto rank = choiceRank(choice, wanted))
                m_shown.emplace_back(*rank, &choice);
        }
        std::ranges::sort(m_shown);
        int current = 0;
        for (const auto& [rank, choice] : m_shown) {
            if (choice->current && wanted.isEmpty())
                current = m_list->count();
            auto* item = new QListWidgetItem(choice->icon, choice->text.simplified());
            item->setData(choiceDetailRole, choice->detail);
            m_list->addItem(item);
        }
        m_list->setCurrentRow(current);
    }

    void chooseCurrent()
    {
        if (const Choice* choice = highlighted()) {
            const Choice chosen = *choice;
            const QString typed = m_search->text().trimmed();
            const bool takesTyped = choiceRank(chosen, typed) == typedChoiceRank;
            close();
            takesTyped ? chosen.chooseTyped(typed) : chosen.choose();
        }
    }

    void placeAt(const QWidget& anchor)
    {
        const bool hasHelp = std::ranges::any_of(
            m_choices, [](const Choice& choice) { return !choice.help.isEmpty(); });
        const int line = fontMetrics().height();
        m_help->setFixedHeight(hasHelp ? line * 6 : 0);
        m_help->setForegroundRole(QPalette::WindowText);
        m_help->setVisible(hasHelp);
        const int rows = std::clamp(static_cast<int>(m_choices.size()), 1, choiceRowsInSight);
        m_list->setFixedHeight(rows * (std::max(line, 18) + 6) + 2 * m_list->frameWidth());

        const QRect screen = anchor.screen()->availableGeometry();
        QRect place(
            anchor.mapToGlobal(QPoint(0, anchor.height())),
            QSize(std::max(anchor.width(), line * (hasHelp ? 21 : 16)), sizeHint().height()));
        if (place.bottom() > screen.bottom())
            place.moveTop(std::max(screen.top(), place.top() - anchor.height() - place.height()));
        place.moveRight(std::min(place.right(), screen.right()));
        setGeometry(place);
    }

    Choices m_choices;
    std::vector<std::pair<int, const Choice*>> m_shown; ///< By rank, then in the given order.
    QLineEdit* m_search = new QLineEdit(this);
    QListWidget* m_list = new ChoiceListView(this);
    HintLabel* m_help = new HintLabel(this);
};

} // namespace

void showChoices(QWidget* anchor, Choices choices, const QString& typed)
{
    new ChoicePopup(anchor, std::move(choices), typed);
}

ChoiceBox::ChoiceBox(std::function<Choices()> choices, QWidget* parent)
    : QComboBox(parent), m_choices(std::move(choices))
{
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(3);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::StrongFocus);
    addItem({});
}

void ChoiceBox::showValue(const QString& text, const QIcon& icon)
{
    setItemText(0, text.simplified());
    setItemIcon(0, icon);
}

void ChoiceBox::showPopup()
{
    showChoices(this, m_choices());
    hidePopup(); // Releases the pressed arrow.
}

bool ChoiceBox::event(QEvent* event)
{
    // Otherwise the first letter of "elapsed" would choose the eraser.
    if (event->type() == QEvent::ShortcutOverride
        && beginsSearch(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QComboBox::event(event);
}

void ChoiceBox::keyPressEvent(QKeyEvent* event)
{
    if (beginsSearch(*event))
        showChoices(this, m_choices(), event->text());
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        showPopup();
    else
        QComboBox::keyPressEvent(event);
}

void ChoiceBox::wheelEvent(QWheelEvent* event)
{
    event->ignore(); // The form scrolls instead.
}

} // namespace sortie
