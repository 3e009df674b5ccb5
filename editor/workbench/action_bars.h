#pragma once

#include "editor/workbench/specs.h"

#include <map>

class QAction;
class QMainWindow;
class QMenu;
class QToolBar;

namespace sortie {

/// Lays actions out in the menu bar, the toolbar and the column of tools, by their sections.
class ActionBars {
public:
    explicit ActionBars(QMainWindow& window);

    void place(const ActionSpec& spec, QAction* action);
    void placeWidget(Toolbar toolbar, int section, QWidget* widget, Availability available);
    void placeTool(const ActionSpec& spec, QAction* action);

    /// The stretch in the middle of the toolbar, where the chosen tool has its options.
    [[nodiscard]] QWidget& optionsArea() const { return *m_optionsArea; }

    void refresh(const std::optional<RulesetRef>& game, Mode mode);

private:
    /// The line that ends each section of one menu or toolbar.
    using Dividers = std::map<int, QAction*>;

    struct Item {
        QAction* slot;
        Availability available;
    };

    static QAction* sectionEnd(QWidget& bar, Dividers& dividers, int section);
    void hideStrayDividers(const QToolBar& bar) const;

    std::map<Menu, std::pair<QMenu*, Dividers>> m_menus;
    QToolBar* m_toolbar;
    QToolBar* m_tools;
    QWidget* m_optionsArea;
    Dividers m_toolbarDividers;
    Dividers m_toolDividers;
    std::vector<Item> m_items;
};

} // namespace sortie
