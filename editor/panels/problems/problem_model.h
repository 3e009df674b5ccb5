#pragma once

#include "core/analysis/checks/problem.h"

#include <QAbstractTableModel>

#include <array>

namespace sortie {

/// The problems that pass a filter, the gravest first.
class ProblemModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { MessageColumn, FixColumn, LineColumn, ColumnCount };

    struct Filter {
        std::array<bool, 3> severities{true, true, true}; ///< By Severity.
        bool silenced = false;
        QString text{}; ///< In the message or the rule's name.
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setProblems(Problems problems);
    void setFilter(Filter filter);

    [[nodiscard]] const Problems& problems() const { return m_problems; }

    /// Null for an invalid index. It lasts until the model is reset.
    [[nodiscard]] const Problem* problemAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const Diagnostic& problem) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    void chooseRows();

    Problems m_problems;
    Filter m_filter;
    std::vector<const Problem*> m_rows;
};

} // namespace sortie
