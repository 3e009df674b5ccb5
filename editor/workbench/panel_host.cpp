#include "editor/workbench/panel_host.h"

#include "editor/workbench/preferences.h"

#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>
#include <QTabBar>
#include <QVBoxLayout>

namespace sortie {
namespace {

const Preference<QByteArray> dockLayoutPreference{"window/docks"};

Preference<bool> openPreference(const PanelSpec& spec)
{
    return {"panels/" + QString::fromUtf8(spec.id), spec.startsOpen};
}

Qt::DockWidgetArea dockAreaOf(PanelGroup group)
{
    if (group == PanelGroup::Inspector)
        return Qt::RightDockWidgetArea;
    return group < PanelGroup::Inspector ? Qt::LeftDockWidgetArea : Qt::BottomDockWidgetArea;
}

/// Docks are added from the top down, and the strip lies above the lists.
std::pair<int, int> dockingOrder(const PanelSpec& spec)
{
    return {spec.group == PanelGroup::Strip ? -1 : static_cast<int>(spec.group), spec.order};
}

} // namespace

PanelHost::PanelHost(QMainWindow& window, Preferences& preferences)
    : m_window(window), m_preferences(preferences)
{
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void PanelHost::add(PanelSpec spec, QWidget* content)
{
    // The frame's own minimum keeps a large form from forcing the window off a small screen.
    auto* frame = new QWidget;
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins({});
    layout->addWidget(content);
    if (spec.group == PanelGroup::Strip)
        frame->setFixedHeight(content->sizeHint().expandedTo(content->minimumSize()).height());
    else
        frame->setMinimumSize(180, 90);
    if (content->accessibleName().isEmpty())
        content->setAccessibleName(spec.title);

    auto* dock = new QDockWidget(spec.title, &m_window);
    dock->setObjectName("panel." + spec.id);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable
                      | QDockWidget::DockWidgetFloatable);
    dock->setWidget(frame);
    dock->hide();
    dock->installEventFilter(this);
    // Qt only moves a covered tab off screen. Hiding it lets a panel put its work off.
    connect(dock, &QDockWidget::visibilityChanged, content, &QWidget::setVisible);
    connect(dock, &QDockWidget::dockLocationChanged, this, &PanelHost::updateTitleBars,
            Qt::QueuedConnection);

    const auto place =
        std::ranges::upper_bound(m_panels, dockingOrder(spec), {},
                                 [](const Panel& panel) { return dockingOrder(panel.spec); });
    const bool open = m_preferences.get(openPreference(spec));
    m_panels.insert(place, {std::move(spec), dock, content, open});
    if (m_laidOut)
        resetLayout();
}

PanelHost::Panel* PanelHost::find(const QByteArray& id)
{
    const auto found =
        std::ranges::find_if(m_panels, [&](const Panel& panel) { return panel.spec.id == id; });
    return found == m_panels.end() ? nullptr : &*found;
}

QWidget* PanelHost::content(const QByteArray& id)
{
    const Panel* panel = find(id);
    return panel ? panel->content : nullptr;
}

void PanelHost::raise(const QByteArray& id)
{
    Panel* panel = find(id);
    if (!panel || !panel->spec.available.holds(m_game, m_mode))
        return;
    if (panel->spec.group < PanelGroup::Inspector)
        setLogicLayout(false);
    if (!std::exchange(panel->open, true))
        showSuitable();
    panel->dock->raise();
    panel->content->show();
}

void PanelHost::toggleOwnWindow(const QByteArray& id)
{
    QDockWidget* dock = find(id)->dock;
    dock->setFloating(!dock->isFloating());
    if (dock->isFloating()) {
        const QRect main = m_window.geometry();
        dock->setGeometry(main.marginsRemoved(
            QMargins(main.width(), main.height(), 2 * main.width(), main.height()) / 8));
    }
    raise(id);
}

void PanelHost::setTitle(const QByteArray& id, const QString& title)
{
    if (const Panel* panel = find(id))
        panel->dock->setWindowTitle(title);
}

void PanelHost::refresh(const std::optional<RulesetRef>& game, Mode mode)
{
    if (game == m_game && mode == m_mode)
        return;
    if (mode != m_mode || !game)
        setLogicLayout(false);
    noteFrontPanels();
    rememberLayout();
    const bool leavesWelcomePage =
        game && !m_game; // Docks that were all hidden forget their sizes.
    m_game = game;
    m_mode = mode;

    const bool isFirst = !std::exchange(m_laidOut, true);
    if (isFirst)
        dockByGroup();
    bool restored = true;
    if (isFirst || leavesWelcomePage)
        restored = m_window.restoreState(m_preferences.get(dockLayoutPreference));
    showSuitable();
    if (!restored)
        applyDefaultSizes();
    raiseFrontPanels();
}

void PanelHost::setArranging(bool arranging)
{
    m_arranging = arranging;
    updateTitleBars();
}

void PanelHost::setLogicLayout(bool on)
{
    if (on == hasLogicLayout() || !m_game)
        return;
    if (!on) {
        m_window.restoreState(std::exchange(m_usualLayout, {}));
        showSuitable();
        emit logicLayoutChanged(false);
        return;
    }
    m_usualLayout = m_window.saveState();
    emit logicLayoutChanged(true);
    QDockWidget* graph = find("graph")->dock;
    QDockWidget* table = find("triggers")->dock;
    graph->setFloating(false);
    m_window.removeDockWidget(graph);
    m_window.addDockWidget(Qt::BottomDockWidgetArea, graph, Qt::Horizontal);
    showSuitable();
    raise("triggers");
    raise("graph");
    const int height = m_window.height() * 72 / 100;
    m_window.resizeDocks({table, graph}, {height, height}, Qt::Vertical);
    m_window.resizeDocks({table, graph}, {m_window.width() * 45 / 100, m_window.width() * 30 / 100},
                         Qt::Horizontal);
}

void PanelHost::resetLayout()
{
    setLogicLayout(false);
    for (Panel& panel : m_panels) {
        panel.open = panel.spec.startsOpen;
        panel.dock->setFloating(false);
        m_window.removeDockWidget(panel.dock);
    }
    m_front.clear();
    dockByGroup();
    showSuitable();
    applyDefaultSizes();
    raiseFrontPanels();
}

void PanelHost::rememberLayout()
{
    if (!m_game)
        return;
    m_preferences.set(dockLayoutPreference,
                      hasLogicLayout() ? m_usualLayout : m_window.saveState());
    for (const Panel& panel : m_panels)
        m_preferences.set(openPreference(panel.spec), panel.open);
}

bool PanelHost::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Close) {
        // Closing a panel's own window sends it back to its tab, unless panels are being arranged.
        if (auto* dock = static_cast<QDockWidget*>(watched); dock->isFloating() && !m_arranging) {
            QMetaObject::invokeMethod(
                this,
                [this, dock] {
                    dock->setFloating(false);
                    showSuitable();
                },
                Qt::QueuedConnection);
            return false;
        }
        for (Panel& panel : m_panels)
            panel.open = panel.open && panel.dock != watched;
        QMetaObject::invokeMethod(this, &PanelHost::updateTitleBars, Qt::QueuedConnection);
    }
    return false;
}

void PanelHost::dockByGroup()
{
    std::map<PanelGroup, QDockWidget*> latest;
    for (const Panel& panel : m_panels) {
        if (QDockWidget* neighbour = std::exchange(latest[panel.spec.group], panel.dock))
            m_window.tabifyDockWidget(neighbour, panel.dock);
        else
            m_window.addDockWidget(dockAreaOf(panel.spec.group), panel.dock, Qt::Vertical);
    }
}

void PanelHost::showSuitable()
{
    for (const Panel& panel : m_panels) {
        const bool makesWay = hasLogicLayout() && panel.spec.group < PanelGroup::Inspector;
        panel.dock->setVisible(panel.open && !makesWay && m_game
                               && panel.spec.available.holds(m_game, m_mode));
    }
    updateTitleBars();
    m_window.layout()->activate();
}

void PanelHost::applyDefaultSizes()
{
    const int width = m_window.width();
    const int height = m_window.height();
    const std::map<PanelGroup, QSize> sizes{
        {PanelGroup::Overview, {std::clamp(width * 17 / 100, 248, 320), height * 22 / 100}},
        {PanelGroup::Palette, {std::clamp(width * 17 / 100, 248, 320), height * 62 / 100}},
        {PanelGroup::Inspector, {std::clamp(width * 21 / 100, 320, 400), height}},
        {PanelGroup::Lists, {width, height * 24 / 100}}};

    QList<QDockWidget*> docks;
    QList<int> widths;
    QList<int> heights;
    for (const Panel& panel : m_panels) {
        if (const auto size = sizes.find(panel.spec.group);
            size != sizes.end() && !panel.dock->isHidden()) {
            docks << panel.dock;
            widths << size->second.width();
            heights << size->second.height();
        }
    }
    m_window.resizeDocks(docks, widths, Qt::Horizontal);
    m_window.resizeDocks(docks, heights, Qt::Vertical);
    m_window.layout()->activate();
}

void PanelHost::noteFrontPanels()
{
    if (!m_game)
        return;
    m_front[m_mode].clear();
    for (const Panel& panel : m_panels) {
        if (panel.content->isVisible())
            m_front[m_mode] << panel.spec.id;
    }
}

void PanelHost::raiseFrontPanels()
{
    // In each group: what was in front before, else what only play mode has, else the first.
    std::map<PanelGroup, std::pair<int, QDockWidget*>> best;
    for (const Panel& panel : m_panels) {
        const int claim = 1 + (panel.spec.available.when == When::Playing ? 1 : 0)
                          + (m_front[m_mode].contains(panel.spec.id) ? 2 : 0);
        if (!panel.dock->isHidden() && claim > best[panel.spec.group].first)
            best[panel.spec.group] = {claim, panel.dock};
    }
    for (const auto& [group, front] : best)
        front.second->raise();
}

void PanelHost::updateTitleBars()
{
    for (const Panel& panel : m_panels) {
        const bool needsTitle = m_arranging || panel.dock->isFloating();
        QWidget* blank = panel.dock->titleBarWidget();
        if (needsTitle && blank) {
            panel.dock->setTitleBarWidget(nullptr);
            delete blank;
        } else if (!needsTitle && !blank) {
            blank = new QWidget;
            (new QVBoxLayout(blank))->setContentsMargins({});
            panel.dock->setTitleBarWidget(blank);
        }
    }
    // Qt makes the tabs of docks itself, and gives no other way to them.
    for (QObject* child : m_window.children()) {
        auto* tabs = qobject_cast<QTabBar*>(child);
        if (!tabs)
            continue;
        tabs->setExpanding(false);
        tabs->setElideMode(Qt::ElideNone);
        tabs->setUsesScrollButtons(true);
    }
}

} // namespace sortie
