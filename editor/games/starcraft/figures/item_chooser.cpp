#include "editor/games/starcraft/figures/item_chooser.h"

#include "core/games/starcraft/settings/allowances.h"
#include "core/games/starcraft/unit_numbers.h"
#include "editor/widgets/search.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace sortie {

using starcraft::Item;
using starcraft::Subject;

ItemChooser::ItemChooser(MapWorkbench& workbench, Subject subject, std::function<void()> chosen)
    : m_workbench(workbench), m_current{subject, 0}, m_search(makeSearchField(Tr::tr("Search"))),
      m_onlyChanged(new QCheckBox(Tr::tr("Changed"))), m_list(new QTreeWidget)
{
    m_onlyChanged->setAccessibleName(Tr::tr("Only what the map changes"));
    m_onlyChanged->setToolTip(m_onlyChanged->accessibleName());
    m_list->setAccessibleName(Tr::tr("What to change"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_list->setFixedHeight(fontMetrics().height() * 10);

    QBoxLayout* bar = tightRow();
    bar->addWidget(m_search, 1);
    bar->addWidget(m_onlyChanged);
    QBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addWidget(m_list);

    connect(m_search, &QLineEdit::textChanged, this, &ItemChooser::narrow);
    connect(m_onlyChanged, &QCheckBox::toggled, this, &ItemChooser::narrow);
    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this, chosen = std::move(chosen)](QTreeWidgetItem* row) {
                if (row) {
                    m_current = m_items.at(m_list->indexOfTopLevelItem(row));
                    chosen();
                }
            });
}

void ItemChooser::refresh()
{
    // Whatever a row shows also makes new rules.
    const Document& document = *m_workbench.document();
    if (std::exchange(m_shownRules, document.project().rules).lock() == document.project().rules)
        return;
    const Scenario& map = document.scenario();
    fill(starcraft::itemsOf(map, m_current.subject));

    const starcraft::Figures figures = starcraft::figuresOf(map);
    std::optional<starcraft::Allowances> allowances;
    if (m_current.subject != Subject::Weapon)
        allowances.emplace(map, m_current.subject);
    const auto unitTitle = [&](int number) { return document.rules().findType(number)->title(); };

    for (int position = 0; const Item item : m_items) {
        const QString title =
            item.subject == Subject::Unit ? unitTitle(item.number) : stockTitleOf(item);
        const QString detail = item.subject == Subject::Weapon
                                   ? unitTitle(starcraft::carriersOf({item.number}).front().value)
                               : title == stockTitleOf(item) ? QString()
                                                             : stockTitleOf(item);
        QFont weight = font();
        weight.setBold(starcraft::isCustom(map, figures, item)
                       || (allowances && allowances->isCustom(item.number)));
        QTreeWidgetItem* row = m_list->topLevelItem(position++);
        row->setText(0, title);
        row->setFont(0, weight);
        row->setText(1, detail);
        row->setForeground(1, palette().placeholderText());
        for (const int column : {0, 1})
            row->setToolTip(column, plainToolTip(row->text(column)));
        row->setFirstColumnSpanned(detail.isEmpty());
    }
}

void ItemChooser::choose(int number)
{
    const auto found = std::ranges::find(m_items, number, &Item::number);
    if (found == m_items.end())
        return;
    QTreeWidgetItem* row = m_list->topLevelItem(static_cast<int>(found - m_items.begin()));
    row->setHidden(false);
    m_list->setCurrentItem(row);
}

void ItemChooser::fill(const std::vector<Item>& items)
{
    if (items == m_items)
        return;
    const QSignalBlocker quiet(m_list);
    m_items = items;
    m_list->clear();
    for (size_t count = items.size(); count > 0; --count)
        new QTreeWidgetItem(m_list);
    if (std::ranges::count(items, m_current) == 0)
        m_current = items.front();
    choose(m_current.number);
}

/// The first match is chosen when the chosen one is no match.
void ItemChooser::narrow()
{
    QTreeWidgetItem* first = nullptr;
    for (int position = 0; position < m_list->topLevelItemCount(); ++position) {
        QTreeWidgetItem* row = m_list->topLevelItem(position);
        const bool matches = holdsEveryWord(row->text(0) + ' ' + row->text(1), m_search->text())
                             && (!m_onlyChanged->isChecked() || row->font(0).bold());
        row->setHidden(!matches);
        first = first || !matches ? first : row;
    }
    if (first && (!m_list->currentItem() || m_list->currentItem()->isHidden()))
        m_list->setCurrentItem(first);
}

QString stockTitleOf(Item item)
{
    const starcraft::Figures& stock = starcraft::stockFigures();
    switch (item.subject) {
    case Subject::Unit:
        return unitOfNumber(item.number)->title();
    case Subject::Weapon:
        return Tr::tr(qPrintable(stock.weapons[item.number].name));
    case Subject::Upgrade:
        return Tr::tr(qPrintable(stock.upgrades[item.number].name));
    case Subject::Technology:
        break;
    }
    return Tr::tr(qPrintable(stock.technologies[item.number].name));
}

} // namespace sortie
