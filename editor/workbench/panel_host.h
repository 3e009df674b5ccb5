#pragma once

#include "editor/workbench/specs.h"

#include <QObject>

#include <map>

class QDockWidget;
class QMainWindow;

namespace sortie {

class Preferences;

/// The docks: where they start, when they show, and how the user has arranged them.
class PanelHost : public QObject {
    Q_OBJECT

public:
    PanelHost(QMainWindow& window, Preferences& preferences);

    void add(PanelSpec spec, QWidget* content);
    void raise(const QByteArray& id);
    void toggleOwnWindow(const QByteArray& id);
    void setTitle(const QByteArray& id, const QString& title);
    [[nodiscard]] QWidget* content(const QByteArray& id);

    /// Shows the open panels that suit the game and the mode.
    void refresh(const std::optional<RulesetRef>& game, Mode mode);

    /// Gives every dock a title bar by which it can be moved and closed.
    void setArranging(bool arranging);

    /// Gives the lists and the graph most of the window, side by side, or takes that back.
    void setLogicLayout(bool on);
    [[nodiscard]] bool hasLogicLayout() const { return !m_usualLayout.isEmpty(); }

    void resetLayout();
    void rememberLayout();

signals:
    void logicLayoutChanged(bool on);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Panel {
        PanelSpec spec;
        QDockWidget* dock;
        QWidget* content;
        bool open;
    };

    Panel* find(const QByteArray& id);
    void dockByGroup();
    void showSuitable();
    void applyDefaultSizes();
    void noteFrontPanels();
    void raiseFrontPanels();
    void updateTitleBars();

    QMainWindow& m_window;
    Preferences& m_preferences;
    std::vector<Panel> m_panels; ///< By group, then order.
    std::map<Mode, QByteArrayList> m_front;
    std::optional<RulesetRef> m_game;
    Mode m_mode = Mode::Edit;
    QByteArray m_usualLayout; ///< While the Logic layout is on.
    bool m_laidOut = false;
    bool m_arranging = false;
};

} // namespace sortie
