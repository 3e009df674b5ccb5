#include "editor/play/scan/order_model.h"

#include "core/analysis/why/scan/scan_explanation.h"
#include "core/rules/scan/wording.h"
#include "core/triggers/scan/scan_schedule.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/play/debugger/finding_look.h"
#include "editor/play/play_mode.h"
#include "editor/play/scan/sweep_stepper.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"

namespace sortie {

void OrderModel::reload()
{
    std::vector<Row> rows;
    if (const Document* document = m_stepper.play().workbench().document()) {
        const Scenario& scenario = document->scenario();
        const std::vector<TriggerCopy> copies = executionOrder(scenario);
        for (size_t i = 0; i < copies.size(); ++i) {
            const HouseId player = copies[i].player;
            const bool plays = m_stepper.hasSweeps() && m_stepper.state().world().player == player;
            if (plays
                || (scenario.has(Feature::PlayerSlots)
                        ? isOpen(scenario.scan.players[player.value])
                        : document->rules().findHouse(player) != nullptr))
                rows.push_back({copies[i], i});
        }
    }
    if (rows == m_rows)
        return refreshStates();
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

void OrderModel::refreshStates()
{
    emit headerDataChanged(Qt::Horizontal, Detail, Detail);
    if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

int OrderModel::steppedRow() const
{
    if (!m_stepper.sweep())
        return -1;
    const size_t copy = m_stepper.sweep()->copyOf(m_stepper.turn());
    const auto found = std::ranges::lower_bound(m_rows, copy, {}, &Row::inProgram);
    return found != m_rows.end() && found->inProgram == copy
               ? static_cast<int>(found - m_rows.begin())
               : -1;
}

int OrderModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int OrderModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

std::optional<TriggerStatus> OrderModel::statusOf(const Row& row) const
{
    if (!m_stepper.hasSweeps())
        return std::nullopt;
    // The run catches up with an edit a moment later.
    const std::vector<TriggerCopy>& running = m_stepper.state().scan().program->copies;
    if (row.inProgram >= running.size() || running[row.inProgram] != row.copy)
        return std::nullopt;
    const std::optional<size_t> turn =
        m_stepper.sweep() ? m_stepper.sweep()->turnOf(row.inProgram) : std::nullopt;
    if (!turn)
        return statusOfCopy(row.inProgram, m_stepper.state());
    return *turn <= m_stepper.turn() ? m_stepper.sweep()->outcomeOf(*turn)
                                     : TriggerStatus{Finding::Fact, {}};
}

QString OrderModel::textOf(const QModelIndex& index) const
{
    const Document* document = m_stepper.play().workbench().document();
    const Row& row = m_rows[index.row()];
    const Trigger* trigger =
        document ? document->scenario().triggers.find(row.copy.trigger) : nullptr;
    if (!trigger)
        return {};
    const Sentences sentences(document->scenario(), document->rules());
    switch (index.column()) {
    case Position:
        return QString::number(index.row() + 1);
    case Player:
        return sentences.name(row.copy.player);
    case Name:
        return sentences.name(trigger->id);
    case Mark:
        return groupName(sentences, row.copy.mark);
    default:
        if (const auto status = statusOf(row))
            return status->text;
        return trigger->enabled ? sentences.trigger(*trigger) : Tr::tr("Off");
    }
}

QVariant OrderModel::data(const QModelIndex& index, int role) const
{
    const Document* document = m_stepper.play().workbench().document();
    if (!index.isValid() || !document)
        return {};
    if (role == Qt::DisplayRole)
        return textOf(index);
    if (role == Qt::ToolTipRole && index.column() >= Name)
        return plainToolTip(textOf(index));
    if (role == Qt::DecorationRole && index.column() == Position && index.row() == steppedRow())
        return icon("play");
    if (role == Qt::TextAlignmentRole && index.column() == Position)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (const HouseType* house = document->rules().findHouse(copyAt(index.row()).player);
        house && role == Qt::DecorationRole && index.column() == Player)
        return swatchIcon(house->colour.rgb);
    if (role == Qt::ForegroundRole && index.column() == Detail) {
        if (const auto status = statusOf(m_rows[index.row()]);
            status && status->finding != Finding::Fact)
            return findingColour(status->finding);
    }
    return {};
}

QVariant OrderModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{"#", Tr::tr("Player"), Tr::tr("Trigger"), Tr::tr("Owned as"),
                       m_stepper.hasSweeps() ? Tr::tr("State") : Tr::tr("What it does")}
        .value(section);
}

} // namespace sortie
