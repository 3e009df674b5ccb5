#include "editor/workbench/action_bars.h"

#include "core/model/tr.h"
#include "editor/workbench/action_registry.h"

#include <QHBoxLayout>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace sortie {
namespace {

constexpr int sectionsPerToolbar = 1000;

QToolBar* addFixedToolbar(QMainWindow& window, Qt::ToolBarArea area, const char* name,
                          const QString& title)
{
    auto* bar = new QToolBar(title, &window);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    window.addToolBar(area, bar);
    return bar;
}

} // namespace

ActionBars::ActionBars(QMainWindow& window)
    : m_toolbar(addFixedToolbar(window, Qt::TopToolBarArea, "toolbar", Tr::tr("Toolbar"))),
      m_tools(addFixedToolbar(window, Qt::LeftToolBarArea, "tools", Tr::tr("Tools"))),
      m_optionsArea(new QWidget)
{
    for (const Menu menu : {Menu::File, Menu::Edit, Menu::View, Menu::Map, Menu::Tools,
                            Menu::Scenario, Menu::Play, Menu::Window, Menu::Help})
        m_menus[menu].first = window.menuBar()->addMenu(menuTitle(menu));

    m_tools->setIconSize({20, 20});
    auto* row = new QHBoxLayout(m_optionsArea);
    row->setContentsMargins(4, 0, 4, 0);
    row->addStretch();
    // As tall as its tallest option, so that the map does not jump when the tool changes.
    m_optionsArea->setMinimumHeight(QSpinBox().sizeHint().height());
    m_optionsArea->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    placeWidget(Toolbar::Main, sectionsPerToolbar - 1, m_optionsArea, {When::Always});
}

QAction* ActionBars::sectionEnd(QWidget& bar, Dividers& dividers, int section)
{
    const auto [place, isNew] = dividers.try_emplace(section);
    if (isNew) {
        const QList<QAction*> actions = bar.actions();
        const qsizetype position =
            place == dividers.begin() ? 0 : actions.indexOf(std::prev(place)->second) + 1;
        place->second = new QAction(&bar);
        place->second->setSeparator(true);
        bar.insertAction(actions.value(position), place->second);
    }
    return place->second;
}

void ActionBars::place(const ActionSpec& spec, QAction* action)
{
    if (spec.menu != Menu::None) {
        auto& [menu, dividers] = m_menus[spec.menu];
        menu->insertAction(sectionEnd(*menu, dividers, spec.section), action);
    }
    if (spec.toolbar == Toolbar::None)
        return;

    // A button of its own can leave the toolbar while the action stays in its menu.
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize(m_toolbar->iconSize());
    button->setAccessibleName(plainTitle(spec.title));
    if (spec.toolbar == Toolbar::Play && spec.available.when != When::Playing)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    placeWidget(spec.toolbar, spec.section, button, spec.available);
}

void ActionBars::placeWidget(Toolbar toolbar, int section, QWidget* widget, Availability available)
{
    QAction* end = sectionEnd(*m_toolbar, m_toolbarDividers,
                              static_cast<int>(toolbar) * sectionsPerToolbar + section);
    m_items.push_back({m_toolbar->insertWidget(end, widget), available});
}

void ActionBars::placeTool(const ActionSpec& spec, QAction* action)
{
    m_tools->insertAction(sectionEnd(*m_tools, m_toolDividers, spec.section), action);
}

void ActionBars::refresh(const std::optional<RulesetRef>& game, Mode mode)
{
    for (const auto& [slot, available] : m_items) {
        slot->setVisible(available.holds(game, mode));
        // Showing a slot enables its widget, whatever the widget's own action says.
        auto* button = qobject_cast<QToolButton*>(m_toolbar->widgetForAction(slot));
        if (button && button->defaultAction())
            button->setEnabled(button->defaultAction()->isEnabled());
    }
    m_toolbar->setVisible(game.has_value());
    m_tools->setVisible(game && mode == Mode::Edit);
    hideStrayDividers(*m_toolbar);
    hideStrayDividers(*m_tools);
}

void ActionBars::hideStrayDividers(const QToolBar& bar) const
{
    QAction* pending = nullptr;
    bool sectionShows = false;
    for (QAction* action : bar.actions()) {
        if (action->isSeparator()) {
            action->setVisible(false);
            if (std::exchange(sectionShows, false))
                pending = action;
        } else if (action->isVisible()) {
            if (pending)
                pending->setVisible(true);
            sectionShows = bar.widgetForAction(action) != m_optionsArea;
        }
    }
}

} // namespace sortie
