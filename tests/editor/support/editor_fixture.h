#pragma once

#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"

#include <QMainWindow>
#include <QModelIndex>

#include <functional>
#include <memory>

class QAbstractItemView;
class QComboBox;

namespace sortie {
class PlayMode;
class Shell;

} // namespace sortie

namespace sortie::test {

/// The real main window with every game and fresh settings, driven by mouse and key events.
/// A step that cannot be done throws, which fails the test.
class EditorFixture {
public:
    explicit EditorFixture(QSize size = {1366, 768});
    ~EditorFixture();

    [[nodiscard]] Shell& shell() const { return *m_shell; }
    [[nodiscard]] MapWorkbench& workbench() const;
    [[nodiscard]] QMainWindow& window() const { return *workbench().window(); }
    [[nodiscard]] Canvas& canvas() const { return workbench().canvas(); }
    [[nodiscard]] PlayMode& play() const;
    [[nodiscard]] Document& document() const;
    [[nodiscard]] const Scenario& scenario() const { return document().scenario(); }

    Document& open(const QString& path);
    Document& open(Scenario scenario);
    Document& openSample(const QString& name);

    /// Goes through File > New and its dialog.
    Document& createNew(const RulesetRef& game, int width = 64, int height = 64);

    /// Presses the action's shortcut, or else clicks it in its menu. A tool is "tool.ID".
    void trigger(const QByteArray& actionId);

    /// Triggers an action that asks for a file, and types `path` into the dialog.
    void triggerWithFile(const QByteArray& actionId, const QString& path);

    /// Runs `drive` on the next modal dialog. Call it before the step that opens the dialog.
    void onNextDialog(std::function<void(QWidget&)> drive);

    // On the map. Each first scrolls the place into view.
    void hover(Cell cell);
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {});
    void click(Point point, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers keys = {});
    void drag(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers keys = {});

    // On other widgets.
    void click(QWidget& widget);
    void click(QAbstractItemView& view, const QModelIndex& index, Qt::KeyboardModifiers keys = {});
    void push(const QString& button, QWidget* within = nullptr);
    void choose(QComboBox& box, const QString& text);

    /// Clicks those entries of the open menu and its submenus, one click each.
    void chooseFromMenu(const QStringList& path);

    /// Replaces the text of a line edit or a spin box, then presses Tab.
    void fill(QWidget& field, const QString& text);

    /// Searches the palette for a tile set, an overlay or an object type by its key, and clicks it.
    void chooseFromPalette(const QString& key);

    // To whatever has the focus.
    void type(const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers keys = {});

    /// Raises a panel and answers its widget.
    QWidget& panel(const QByteArray& id);

    /// Raises the scenario's settings at the page with that title.
    void showSettings(const QString& title);

    /// The widget with that object name or accessible name; a visible one if there are several.
    template <class Widget>
    Widget& find(const QString& name, QWidget* within = nullptr) const
    {
        return static_cast<Widget&>(findWidget(Widget::staticMetaObject, name, within));
    }

    void waitForJobs();

    /// The texts and details of the notices that show.
    [[nodiscard]] QString notices() const;

    /// The canvas once all of its ground is painted.
    [[nodiscard]] QImage picture() const;
    void screenshot(const QString& path);

    /// Takes the picture NAME.png for the docs, if SORTIE_SCREENSHOTS names a folder.
    void photograph(const QString& name);

private:
    QWidget& findWidget(const QMetaObject& type, const QString& name, QWidget* within) const;
    QPoint show(Point point);

    std::unique_ptr<Shell> m_shell;
};

} // namespace sortie::test
