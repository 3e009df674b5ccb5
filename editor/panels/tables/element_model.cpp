#include "editor/panels/tables/element_model.h"

#include "core/edit/names.h"
#include "core/edit/triggers.h"
#include "core/model/overloaded.h"
#include "core/model/references.h"
#include "core/rules/scan/counters.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/play/live_states.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"

#include <QGuiApplication>
#include <QMimeData>
#include <QPalette>

namespace sortie {
namespace {

constexpr quintptr topLevelRow = 0; ///< Other internal ids are a group's position plus one.

/// A trigger's or team's place in the file from 1, or the number that the game knows it by.
int rowNumber(const Scenario& scenario, const ElementRef& element)
{
    return std::visit(
        Overloaded{
            [&](TriggerId id) { return scenario.triggers.positionOf(id).value_or(0) + 1; },
            [&](TeamId id) { return scenario.teams.positionOf(id).value_or(0) + 1; },
            [&](VariableId id) {
                const auto counter = counterOf(scenario, id);
                return counter ? counter->unit
                               : id.value + stockRules(scenario.ruleset)->terms.firstVariable;
            },
            [](WaypointId id) { return id.value; },
            [](RegionId id) { return id.value; },
            [&](DialogueId id) { return scenario.dialogues.positionOf(id).value_or(0) + 1; },
            [](const auto&) { return 0; },
        },
        element);
}

const Trigger* triggerOfRow(const Scenario& scenario, const ElementRef& element)
{
    const auto* id = std::get_if<TriggerId>(&element);
    return id ? scenario.triggers.find(*id) : nullptr;
}

bool canBeReordered(const ElementRef& element)
{
    return std::holds_alternative<TriggerId>(element) || std::holds_alternative<TeamId>(element);
}

} // namespace

ElementModel::ElementModel(MapWorkbench& workbench, const LiveStates& liveStates,
                           std::unique_ptr<TableSource> source, QObject* parent)
    : QAbstractItemModel(parent), m_workbench(workbench), m_liveStates(liveStates),
      m_source(std::move(source)), m_columns(m_source->columns())
{
    m_columns.insert(m_columns.begin(), {Tr::tr("Name"), 23});
    m_columns.push_back({Tr::tr("State"), 22});
    m_columns.push_back({Tr::tr("No."), 7});
}

void ElementModel::reload()
{
    const Document* document = m_workbench.document();
    setGroups(document ? m_source->groups(*document) : std::vector{TableGroup{}});
}

void ElementModel::setGroups(std::vector<TableGroup> groups)
{
    Q_ASSERT(groups.back().title.isEmpty());
    beginResetModel();
    m_groups = std::move(groups);
    m_texts.clear();
    m_places.clear();
    for (int group = 0; group <= headingCount(); ++group) {
        int row = 0;
        for (const ElementRef& element : m_groups[static_cast<size_t>(group)].rows)
            m_places.emplace_hint(m_places.end(), element, std::pair(group, row++));
    }
    endResetModel();
}

void ElementModel::follow(const Change& change)
{
    const Document& document = *m_workbench.document();
    // PERF: no table speaks of tiles, and a stroke is a change for each cell.
    if (change.onlyLayers)
        return;
    if (const auto rows = m_source->changedRows(change, document.scenario())) {
        for (const ElementRef& element : *rows)
            m_texts.erase(element);
        for (const ElementRef& element : *rows)
            announceRows(indexOf(element), indexOf(element));
        return;
    }
    if (std::vector<TableGroup> groups = m_source->groups(document); groups != m_groups)
        return setGroups(std::move(groups));
    m_texts.clear();
    for (const TableGroup& group : m_groups) {
        if (!group.rows.empty())
            announceRows(indexOf(group.rows.front()), indexOf(group.rows.back()));
    }
}

void ElementModel::announceRows(const QModelIndex& first, const QModelIndex& last)
{
    if (first.isValid())
        emit dataChanged(first, last.siblingAtColumn(numberColumn()));
}

const TableGroup* ElementModel::groupAt(const QModelIndex& index) const
{
    const bool isHeading =
        index.isValid() && index.internalId() == topLevelRow && index.row() < headingCount();
    return isHeading ? &m_groups[static_cast<size_t>(index.row())] : nullptr;
}

ElementRef ElementModel::elementAt(const QModelIndex& index) const
{
    if (!index.isValid() || groupAt(index))
        return {};
    if (index.internalId() == topLevelRow)
        return m_groups.back().rows[static_cast<size_t>(index.row() - headingCount())];
    return m_groups[index.internalId() - 1].rows[static_cast<size_t>(index.row())];
}

QModelIndex ElementModel::indexOf(const ElementRef& element) const
{
    const auto place = m_places.find(element);
    if (place == m_places.end())
        return {};
    const auto [group, row] = place->second;
    return group == headingCount() ? createIndex(group + row, 0, topLevelRow)
                                   : createIndex(row, 0, static_cast<quintptr>(group) + 1);
}

QModelIndex ElementModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column,
                       parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : topLevelRow);
}

QModelIndex ElementModel::parent(const QModelIndex& child) const
{
    if (!child.isValid() || child.internalId() == topLevelRow)
        return {};
    return createIndex(static_cast<int>(child.internalId()) - 1, 0, topLevelRow);
}

int ElementModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return headingCount() + static_cast<int>(m_groups.back().rows.size());
    const TableGroup* group = parent.column() == 0 ? groupAt(parent) : nullptr;
    return group ? static_cast<int>(group->rows.size()) : 0;
}

int ElementModel::columnCount(const QModelIndex&) const
{
    return static_cast<int>(m_columns.size());
}

QVariant ElementModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0
        || section >= columnCount({}))
        return {};
    return m_columns[static_cast<size_t>(section)].title;
}

const QStringList& ElementModel::textsOf(const ElementRef& element) const
{
    const auto [place, isNew] = m_texts.try_emplace(element);
    if (isNew) {
        const Document& document = *m_workbench.document();
        place->second << Sentences(document.scenario(), document.rules()).name(element)
                      << m_source->texts(document, element);
    }
    return place->second;
}

QVariant ElementModel::data(const QModelIndex& index, int role) const
{
    const Document* document = m_workbench.document();
    if (!document || !index.isValid())
        return {};
    if (const TableGroup* group = groupAt(index))
        return headingData(*group, index.column(), role);
    const ElementRef element = elementAt(index);
    // Between a change and this model's hearing of it, a view can ask for a row that is gone.
    if (!std::holds_alternative<VariableId>(element) && !exists(document->scenario(), element))
        return {};
    if (role == searchRole)
        return textsOf(element).join('\n');
    if (index.column() == stateColumn())
        return stateData(element, role);
    if (role == Qt::ForegroundRole) {
        const Trigger* trigger = triggerOfRow(document->scenario(), element);
        const bool faint = index.column() == numberColumn() || (trigger && !trigger->enabled);
        return faint ? QGuiApplication::palette().placeholderText() : QVariant();
    }
    if (index.column() == numberColumn())
        return role == Qt::DisplayRole ? rowNumber(document->scenario(), element) : QVariant();
    if (role == Qt::DisplayRole)
        return textsOf(element).at(index.column()).simplified();
    if (role == Qt::ToolTipRole)
        return plainToolTip(textsOf(element).at(index.column()).left(1000));
    return index.column() == nameColumn ? nameData(element, role) : QVariant();
}

QVariant ElementModel::headingData(const TableGroup& group, int column, int role) const
{
    if (role == searchRole
        || (column == nameColumn && (role == Qt::DisplayRole || role == Qt::EditRole)))
        return group.title;
    if (column == nameColumn && role == Qt::DecorationRole)
        return icon("folder");
    return {};
}

QVariant ElementModel::nameData(const ElementRef& element, int role) const
{
    Document& document = *m_workbench.document();
    const Scenario& scenario = document.scenario();
    if (role == Qt::EditRole)
        return scenario.shown(ownName(scenario, element));
    if (role == Qt::DecorationRole) {
        return m_liveStates.hasBreakpoint(element)
                   ? icon("breakpoint", severityColour(Severity::Error))
                   : m_source->icon(document, element);
    }
    if (const Trigger* trigger = triggerOfRow(scenario, element);
        trigger && role == Qt::CheckStateRole)
        return trigger->enabled ? Qt::Checked : Qt::Unchecked;
    return {};
}

QVariant ElementModel::stateData(const ElementRef& element, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::ForegroundRole)
        return {};
    const LiveState state = m_liveStates.stateOf(element);
    if (role == Qt::ForegroundRole)
        return state.colour.isValid() ? state.colour : QVariant();
    return role == Qt::DisplayRole ? state.text : plainToolTip(state.toolTip);
}

Qt::ItemFlags ElementModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    if (const TableGroup* group = groupAt(index)) {
        if (!group->rows.empty() && std::holds_alternative<TriggerId>(group->rows[0]))
            flags |= Qt::ItemIsDropEnabled
                     | (index.column() == nameColumn ? Qt::ItemIsEditable : Qt::NoItemFlags);
        return flags;
    }
    const ElementRef element = elementAt(index);
    flags.setFlag(Qt::ItemNeverHasChildren);
    flags.setFlag(Qt::ItemIsDragEnabled, canBeReordered(element));
    if (index.column() == nameColumn) {
        flags.setFlag(Qt::ItemIsEditable);
        flags.setFlag(Qt::ItemIsUserCheckable, std::holds_alternative<TriggerId>(element));
    }
    return flags;
}

bool ElementModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    Document* document = m_workbench.document();
    if (!document || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const ElementRef element = elementAt(index);
    if (role == Qt::CheckStateRole && std::holds_alternative<TriggerId>(element)) {
        const bool on = value.toInt() == Qt::Checked;
        document->edit(on ? Tr::tr("Enable trigger") : Tr::tr("Disable trigger"),
                       [&](Scenario& scenario) {
                           scenario.triggers.edit(std::get<TriggerId>(element)).enabled = on;
                       });
        return true;
    }
    if (role != Qt::EditRole)
        return false;
    const TableGroup* folder = groupAt(index);
    const Result<void> done = document->tryEdit(Tr::tr("Rename"), [&](Scenario& scenario) {
        if (!folder)
            return rename(scenario, element, value.toString());
        putInFolder(scenario, folder->rows, value.toString());
        return Result<void>();
    });
    if (!done)
        m_workbench.report(done.error());
    return static_cast<bool>(done);
}

QStringList ElementModel::mimeTypes() const
{
    return {"application/x-sortie-rows"};
}

QMimeData* ElementModel::mimeData(const QModelIndexList&) const
{
    auto* data = new QMimeData;
    data->setData(mimeTypes().at(0), "selection");
    return data;
}

bool ElementModel::dropMimeData(const QMimeData*, Qt::DropAction, int row, int,
                                const QModelIndex& parent)
{
    Document& document = *m_workbench.document();
    const TableGroup& group = groupAt(parent) ? *groupAt(parent) : m_groups.back();
    const int rows = static_cast<int>(group.rows.size());
    const int gap =
        row < 0 ? rows : std::clamp(row - (parent.isValid() ? 0 : headingCount()), 0, rows);
    document.edit(Tr::tr("Reorder"), [&](Scenario& scenario) {
        // A drop on a folder's heading files the triggers and leaves the order of play alone.
        if (rows > 0 && (row >= 0 || !parent.isValid()))
            moveBeside(scenario, document.selection(),
                       group.rows[static_cast<size_t>(std::min(gap, rows - 1))], gap == rows);
        putInFolder(scenario, document.selection(), group.title);
    });
    return false; // The rows have moved already, so the view must not remove any.
}

} // namespace sortie
