#pragma once

#include <QCollator>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace sortie {

class ElementModel;

/// Searches all of a row's values, and sorts with the groups kept on top.
class TableFilter : public QSortFilterProxyModel {
public:
    TableFilter(ElementModel& model, QObject* parent);

    /// Keeps the rows that hold every word of `text`.
    void search(const QString& text);
    void sort(int column, Qt::SortOrder order) override;

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    [[nodiscard]] bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    const ElementModel& m_model;
    QString m_search;
    QCollator m_collator{QLocale(QLocale::English)}; ///< The C locale would put t10 before t2.
};

/// A tree that says so when it is empty.
class TableView : public QTreeView {
public:
    TableView(QString emptyText, QWidget* parent);

    using QTreeView::edit;

protected:
    /// F2 renames the row from any of its columns.
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_emptyText;
};

} // namespace sortie
