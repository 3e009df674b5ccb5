#pragma once

#include "editor/panels/tables/table_source.h"

#include <QAbstractItemModel>

#include <map>
#include <memory>

namespace sortie {

class LiveStates;
class MapWorkbench;

/// Triggers, teams or names of the document in front, two levels deep. A row is put into words only
/// when somebody asks for it.
class ElementModel : public QAbstractItemModel {
public:
    static constexpr int nameColumn = 0;
    static constexpr int searchRole = Qt::UserRole; ///< All of a row's values as one text.

    ElementModel(MapWorkbench& workbench, const LiveStates& liveStates,
                 std::unique_ptr<TableSource> source, QObject* parent);

    /// The owner calls these for Workbench::documentChanged and scenarioChanged.
    void reload();
    void follow(const Change& change);

    [[nodiscard]] const std::vector<TableColumn>& columns() const { return m_columns; }
    [[nodiscard]] int stateColumn() const { return columnCount({}) - 2; }
    [[nodiscard]] int numberColumn() const { return columnCount({}) - 1; }

    /// None for a group's heading.
    [[nodiscard]] ElementRef elementAt(const QModelIndex& index) const;
    [[nodiscard]] const TableGroup* groupAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const ElementRef& element) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    // A drag moves the selection.
    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    void setGroups(std::vector<TableGroup> groups);
    void announceRows(const QModelIndex& first, const QModelIndex& last);
    [[nodiscard]] int headingCount() const { return static_cast<int>(m_groups.size()) - 1; }
    [[nodiscard]] const QStringList& textsOf(const ElementRef& element) const;
    [[nodiscard]] QVariant headingData(const TableGroup& group, int column, int role) const;
    [[nodiscard]] QVariant nameData(const ElementRef& element, int role) const;
    [[nodiscard]] QVariant stateData(const ElementRef& element, int role) const;

    MapWorkbench& m_workbench;
    const LiveStates& m_liveStates;
    std::unique_ptr<TableSource> m_source;
    std::vector<TableColumn> m_columns;
    std::vector<TableGroup> m_groups{TableGroup{}};     ///< The last holds the top level's rows.
    std::map<ElementRef, std::pair<int, int>> m_places; ///< The group, and the row within it.
    mutable std::map<ElementRef, QStringList> m_texts;  ///< The name, then the source's texts.
};

} // namespace sortie
