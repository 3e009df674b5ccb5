#pragma once

#include "editor/panels/tables/table_source.h"
#include "editor/workbench/specs.h"

#include <QSet>
#include <QWidget>

#include <functional>
#include <memory>

class QBoxLayout;
class QLineEdit;
class QMenu;
class QTreeView;

namespace sortie {

class ElementModel;
class LiveStates;
class MapWorkbench;
class TableFilter;
struct EditorExtensions;

/// A searchable, sortable table whose selection is the document's.
class ElementTable : public QWidget {
public:
    /// `title` is the view's accessible name, and `emptyText` shows while it has no rows.
    ElementTable(MapWorkbench& workbench, const EditorExtensions& extensions,
                 const LiveStates& liveStates, std::unique_ptr<TableSource> source,
                 const QString& title, const QString& emptyText);

    /// A button above the table, which opens a menu of those actions, or runs the only one.
    void addMenuButton(const QString& iconName, const QString& title,
                       std::function<QList<QAction*>()> actions);

    /// Duplicate, delete, reorder, copy and paste, for triggers and teams.
    void addEditing();

    /// Between the buttons and the search.
    void addNote(QWidget* note);

    /// Adds entries to the context menu, above the common ones.
    void extendMenu(std::function<void(QMenu&)> extend) { m_extendMenu = std::move(extend); }

    /// The selected elements that this table lists.
    [[nodiscard]] std::vector<ElementRef> selectedRows() const;

    void scrollTo(const ElementRef& element);

private:
    void setUpView(const QString& title);
    void followWorkbench();
    void changeRows(const std::function<void()>& change);
    void restoreGroups();
    void showSelection();
    void takeSelection();
    void showLive();
    void showMenu(QPoint position);
    void run(EditCommand command);
    void moveSelection(int rows);
    [[nodiscard]] QModelIndex viewIndexOf(const ElementRef& element) const;

    MapWorkbench& m_workbench;
    const EditorExtensions& m_extensions;
    const LiveStates& m_liveStates;
    ElementModel* m_model;
    TableFilter* m_proxy;
    QTreeView* m_view;
    QLineEdit* m_search;
    QBoxLayout* m_buttons;
    std::function<void(QMenu&)> m_extendMenu;
    QSet<QString> m_collapsed;
    bool m_editable = false;
    bool m_syncing = false; ///< The view's selection is following, and not being chosen.
};

} // namespace sortie
