#pragma once

#include "core/analysis/why/trigger_status.h"
#include "core/rules/scan/players.h"

#include <QAbstractTableModel>

namespace sortie {

class SweepStepper;

/// The copies of the scan triggers in the order of a sweep, with their states in play.
class OrderModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Position, Player, Name, Mark, Detail, ColumnCount };

    OrderModel(const SweepStepper& stepper, QObject* parent)
        : QAbstractTableModel(parent), m_stepper(stepper)
    {
    }

    /// Takes the document's copies, less those of slots that nobody can take.
    void reload();
    void refreshStates();

    [[nodiscard]] const TriggerCopy& copyAt(int row) const { return m_rows.at(row).copy; }

    /// The row of the copy that the stepper stands at; -1 for none.
    [[nodiscard]] int steppedRow() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    struct Row {
        TriggerCopy copy;
        size_t inProgram = 0;

        bool operator==(const Row&) const = default;
    };

    [[nodiscard]] std::optional<TriggerStatus> statusOf(const Row& row) const;
    [[nodiscard]] QString textOf(const QModelIndex& index) const;

    const SweepStepper& m_stepper;
    std::vector<Row> m_rows;
};

} // namespace sortie
