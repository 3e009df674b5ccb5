#include "core/edit/settings.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/canvas/map_workbench.h"
#include "editor/forms/argument_choices.h"
#include "editor/forms/field.h"
#include "editor/panels/settings/settings.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTableView>

#include <set>

namespace sortie {
namespace {

std::vector<HouseId> housesWithAPart(const Scenario& scenario, const Rules& rules)
{
    std::set<HouseId> houses{scenario.settings.player};
    for (const HouseSettings& house : scenario.houses) {
        if (!house.allies.empty() || house.credits > 0)
            houses.insert(house.id);
        houses.insert(house.allies.begin(), house.allies.end());
    }
    for (const PlacedObject& object : scenario.objects)
        houses.insert(object.house);
    for (const Team& team : scenario.teams)
        houses.insert(team.house);
    std::erase_if(houses, [&](HouseId id) { return !rules.findHouse(id); });
    return {houses.begin(), houses.end()};
}

class AllianceModel : public QAbstractTableModel {
public:
    AllianceModel(MapWorkbench& workbench, QObject* parent)
        : QAbstractTableModel(parent), m_workbench(workbench)
    {
    }

    void refresh()
    {
        const Document& document = *m_workbench.document();
        std::vector<HouseId> houses = housesWithAPart(document.scenario(), document.rules());
        // A house whose last tick was cleared keeps its row, so that the grid holds still.
        if (m_document != &document || !std::ranges::includes(m_houses, houses)) {
            beginResetModel();
            m_document = &document;
            m_houses = std::move(houses);
            endResetModel();
        } else if (!m_houses.empty()) {
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, rowCount({}) - 1));
            emit headerDataChanged(Qt::Vertical, 0, rowCount({}) - 1);
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_houses.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return rowCount(parent);
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override
    {
        if (!m_workbench.document() || section < 0 || section >= rowCount({}))
            return {};
        if (role == Qt::DecorationRole && orientation == Qt::Vertical)
            return argumentIcon(*m_workbench.document(), houseAt(section));
        if (role == Qt::DisplayRole)
            return orientation == Qt::Vertical ? nameAt(section) : initialsAt(section);
        return role == Qt::ToolTipRole ? plainToolTip(nameAt(section)) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!m_workbench.document() || !flags(index).testFlag(Qt::ItemIsUserCheckable))
            return {};
        const std::vector<HouseId> allies =
            m_workbench.document()->scenario().house(houseAt(index.row())).allies;
        const bool allied = std::ranges::binary_search(allies, houseAt(index.column()));
        if (role == Qt::CheckStateRole)
            return allied ? Qt::Checked : Qt::Unchecked;
        if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
            return {};
        const QString text =
            Tr::tr("%1 is an ally of %2").arg(nameAt(index.row()), nameAt(index.column()));
        return role == Qt::ToolTipRole ? plainToolTip(text) : text;
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return index.row() == index.column() ? Qt::NoItemFlags
                                             : Qt::ItemIsEnabled | Qt::ItemIsUserCheckable;
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override
    {
        if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
            return false;
        m_workbench.document()->edit(Tr::tr("Change alliance"), [&](Scenario& scenario) {
            setAlly(scenario, houseAt(index.row()), houseAt(index.column()),
                    value.toInt() == Qt::Checked);
        });
        return true;
    }

private:
    [[nodiscard]] HouseId houseAt(int section) const
    {
        return m_houses[static_cast<size_t>(section)];
    }

    [[nodiscard]] QString nameAt(int section) const
    {
        return Sentences(m_workbench.document()->scenario(), m_workbench.document()->rules())
            .name(houseAt(section));
    }

    /// "Gr" for Greece and "M3" for Multi3. A Chinese character is as wide as two letters.
    [[nodiscard]] QString initialsAt(int section) const
    {
        const QString name = nameAt(section);
        return name.size() > 1 && name.back().isDigit()
                   ? name.first(1) + name.back()
                   : name.left(name.isEmpty() || name.front().script() == QChar::Script_Han ? 1
                                                                                            : 2);
    }

    MapWorkbench& m_workbench;
    QPointer<const Document> m_document;
    std::vector<HouseId> m_houses;
};

class AllianceField : public Field {
public:
    explicit AllianceField(MapWorkbench& workbench) : m_model(new AllianceModel(workbench, this))
    {
        m_view->setAccessibleName(Tr::tr("Alliances"));
        m_view->setModel(m_model);
        m_view->setSelectionMode(QAbstractItemView::NoSelection);
        m_view->setTabKeyNavigation(false);
        m_view->setCornerButtonEnabled(false);
        m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (QHeaderView* header : {m_view->horizontalHeader(), m_view->verticalHeader()}) {
            header->setSectionResizeMode(QHeaderView::Fixed);
            header->setMinimumSectionSize(0);
            header->setDefaultSectionSize(fontMetrics().height() * 3 / 2
                                          + (header->orientation() == Qt::Horizontal ? 6 : 0));
        }
        tightColumn(this)->addWidget(m_view);
    }

    void refresh() override
    {
        m_model->refresh();
        m_view->setFixedHeight(
            m_view->verticalHeader()->length() + m_view->horizontalHeader()->sizeHint().height()
            + style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 2 * m_view->frameWidth());
    }

private:
    AllianceModel* m_model;
    QTableView* m_view = new QTableView(this);
};

} // namespace

Field* allianceField(MapWorkbench& workbench)
{
    return new AllianceField(workbench);
}

} // namespace sortie
