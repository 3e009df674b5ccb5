#include "tests/editor/support/editor_fixture.h"

#include "editor/app/files/opening.h"
#include "editor/app/games.h"
#include "editor/app/shell/shell.h"
#include "editor/play/play_mode.h"
#include "editor/render/renderer.h"
#include "editor/tools/brush_dice.h"
#include "editor/widgets/choice_box.h"
#include "editor/workbench/job_runner.h"
#include "editor/workbench/notice_stack.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>
#include <QTimer>

#include <stdexcept>

namespace sortie::test {
namespace {

constexpr int patienceInMilliseconds = 120'000;

void require(bool holds, const QString& otherwise)
{
    if (!holds)
        throw std::runtime_error(otherwise.toStdString());
}

/// Lets layouts, queued signals and deferred deletions happen, as they would between two inputs.
void settle()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
}

void activate(QWidget& window)
{
    if (QApplication::activeWindow() == &window)
        return;
    window.activateWindow();
    require(QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; }),
            "The window did not become active");
}

void scrollTo(QWidget& widget)
{
    for (QWidget* parent = widget.parentWidget(); parent; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent))
            area->ensureWidgetVisible(&widget);
    }
}

void moveMouse(QWidget& widget, QPoint position, Qt::MouseButtons held, Qt::KeyboardModifiers keys)
{
    QMouseEvent event(QEvent::MouseMove, position, widget.mapToGlobal(position), Qt::NoButton, held,
                      keys);
    QApplication::sendEvent(&widget, &event);
}

QWidget& keyTarget(QWidget& fallback)
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup->focusWidget() ? *popup->focusWidget() : *popup;
    // Without a window manager, no window is active after a popup has closed.
    QWidget* focus =
        QApplication::focusWidget() ? QApplication::focusWidget() : fallback.focusWidget();
    return focus ? *focus : fallback;
}

} // namespace

EditorFixture::EditorFixture(QSize size)
{
    brushDice().seed(1);
    QSettings().clear();
    // So that a game that is installed here is not taken up.
    for (const char* folder : {"game/folder", "starcraft/folder"})
        QSettings().setValue(folder, QString());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_shell = std::make_unique<Shell>(gameInstallers());
    window().resize(size);
    window().show();
    activate(window());
}

EditorFixture::~EditorFixture() = default;

MapWorkbench& EditorFixture::workbench() const
{
    return *m_shell;
}

PlayMode& EditorFixture::play() const
{
    return m_shell->services().play;
}

Document& EditorFixture::document() const
{
    require(workbench().document(), "No document is open. " + notices());
    return *workbench().document();
}

Document& EditorFixture::open(const QString& path)
{
    bool opened = false;
    workbench().openFile(path, [&](Document&) { opened = true; });
    waitForJobs();
    require(opened, notices());
    return document();
}

Document& EditorFixture::open(Scenario scenario)
{
    workbench().addDocument(newProject(std::move(scenario)));
    settle();
    return document();
}

Document& EditorFixture::openSample(const QString& name)
{
    return open(samplePath(name));
}

Document& EditorFixture::createNew(const RulesetRef& game, int width, int height)
{
    onNextDialog([&](QWidget& dialog) {
        auto& games = find<QComboBox>("Game", &dialog);
        choose(games, translatedLabel(stockRules(game)->label));
        fill(find<QSpinBox>("Width", &dialog), QString::number(width));
        fill(find<QSpinBox>("Height", &dialog), QString::number(height));
        press(Qt::Key_Return);
    });
    trigger("file.new");
    return document();
}

void EditorFixture::trigger(const QByteArray& actionId)
{
    QAction* action = workbench().action(actionId);
    require(action && action->isEnabled(), actionId + " is not available");
    activate(window());

    // A text field would keep a plain letter for itself.
    const bool typing = keyTarget(window()).testAttribute(Qt::WA_InputMethodEnabled);
    const Menu home = m_shell->actions().find(actionId)->spec.menu;
    if (!action->shortcut().isEmpty() && (!typing || home == Menu::None)) {
        QTest::keySequence(&window(), action->shortcut());
    } else {
        require(home != Menu::None, actionId + " has neither keys nor a menu");
        QMenuBar* bar = window().menuBar();
        QAction* title = bar->actions().at(static_cast<int>(home) - 1);
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(title).center());
        title->menu()->setActiveAction(action);
        QTest::keyClick(title->menu(), Qt::Key_Return);
    }
    settle();
    if (!QApplication::activeModalWidget() && !QApplication::activePopupWidget()
        && !QApplication::activeWindow() && window().isVisible())
        activate(window());
    if (actionId.startsWith("file."))
        waitForJobs();
}

void EditorFixture::triggerWithFile(const QByteArray& actionId, const QString& path)
{
    onNextDialog([&](QWidget& dialog) {
        auto& name = find<QLineEdit>("fileNameEdit", &dialog);
        name.setCompleter(nullptr);
        name.setFocus();
        name.selectAll();
        type(path);
        press(Qt::Key_Return);
    });
    trigger(actionId);
    waitForJobs();
}

void EditorFixture::onNextDialog(std::function<void(QWidget&)> drive)
{
    auto* watch = new QTimer(&window());
    QObject::connect(watch, &QTimer::timeout, [watch, drive = std::move(drive)] {
        const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        watch->stop();
        try {
            activate(*dialog);
            drive(*dialog);
            require(!dialog || !dialog->isVisible(), "The dialog stayed open");
        } catch (const std::exception& error) { // It must not cross Qt's event loop.
            QTest::qFail(error.what(), __FILE__, __LINE__);
            if (dialog)
                dialog->reject();
        }
    });
    watch->start(5);
}

QPoint EditorFixture::show(Point point)
{
    settle();
    const Cell cell = cellOf(point);
    canvas().bringIntoView(rectOf(cell));
    return canvas().viewport().toView(point).toPoint();
}

void EditorFixture::hover(Cell cell)
{
    moveMouse(canvas(), show(centreOf(cell)), {}, {});
    settle();
}

void EditorFixture::click(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers keys)
{
    click(centreOf(cell), button, keys);
}

void EditorFixture::click(Point point, Qt::MouseButton button, Qt::KeyboardModifiers keys)
{
    const QPoint position = show(point);
    moveMouse(canvas(), position, {}, keys);
    canvas().setFocus();
    QTest::mouseClick(&canvas(), button, keys, position);
    settle();
}

void EditorFixture::drag(Cell from, Cell to, Qt::MouseButton button, Qt::KeyboardModifiers keys)
{
    constexpr int steps = 4;
    canvas().bringIntoView(rectOf(from).united(rectOf(to)));
    const Point start = centreOf(from);
    const Point end = centreOf(to);
    canvas().setFocus();
    QTest::mousePress(&canvas(), button, keys, show(start));
    for (int step = 1; step <= steps; ++step) {
        const Point at =
            start.moved((end.x - start.x) * step / steps, (end.y - start.y) * step / steps);
        moveMouse(canvas(), show(at), button, keys);
    }
    QTest::mouseRelease(&canvas(), button, keys, show(end));
    settle();
}

void EditorFixture::click(QWidget& widget)
{
    settle();
    require(widget.isVisible() && widget.isEnabled(),
            widget.accessibleName() + " cannot be clicked");
    scrollTo(widget);
    if ((widget.focusPolicy() & Qt::ClickFocus) != 0)
        widget.setFocus();
    // A check box may be much wider than what takes its clicks.
    const QPoint spot =
        qobject_cast<QCheckBox*>(&widget) ? QPoint(6, widget.height() / 2) : QPoint();
    QTest::mouseClick(&widget, Qt::LeftButton, {}, spot);
    settle();
}

void EditorFixture::click(QAbstractItemView& view, const QModelIndex& index,
                          Qt::KeyboardModifiers keys)
{
    require(index.isValid(), "No such item in " + view.accessibleName());
    const QPersistentModelIndex item = index;
    settle();
    view.scrollTo(item);
    view.setFocus();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, keys,
                      (view.visualRect(item) & view.viewport()->rect()).center());
    settle();
}

void EditorFixture::push(const QString& button, QWidget* within)
{
    click(find<QAbstractButton>(button, within));
}

void EditorFixture::chooseFromMenu(const QStringList& path)
{
    for (const QString& title : path) {
        const auto entry = [&]() -> std::pair<QMenu*, QAction*> {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
                if (action->text() == title)
                    return {menu, action};
            }
            return {};
        };
        require(QTest::qWaitFor([&] { return entry().second != nullptr; }),
                "No menu offers " + title);
        const auto [menu, action] = entry();
        menu->setActiveAction(action);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    }
    settle();
}

void EditorFixture::choose(QComboBox& box, const QString& text)
{
    if (dynamic_cast<ChoiceBox*>(&box)) {
        click(box);
        type(text + '\n');
        require(!QApplication::activePopupWidget(),
                box.accessibleName() + " does not offer " + text);
        return;
    }
    const int exact = box.findText(text);
    const int row = exact >= 0 ? exact : box.findText(text, Qt::MatchContains);
    require(row >= 0, box.accessibleName() + " does not offer " + text);
    box.setFocus();
    QTest::keyClick(&box, Qt::Key_F4);
    box.view()->setCurrentIndex(box.model()->index(row, box.modelColumn()));
    const QPointer<QWidget> home = box.window();
    QTest::keyClick(box.view(), Qt::Key_Return);
    settle();
    if (home && home->isVisible())
        activate(*home);
}

void EditorFixture::fill(QWidget& field, const QString& text)
{
    require(field.isVisible(), field.accessibleName() + " is not visible");
    activate(*field.window());
    scrollTo(field);
    field.setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    if (text.isEmpty())
        press(Qt::Key_Backspace);
    type(text);
    press(Qt::Key_Tab);
}

void EditorFixture::chooseFromPalette(const QString& key)
{
    QWidget& palette = panel("palette");
    fill(find<QLineEdit>("Search the palette", &palette), key);
    auto& list = find<QAbstractItemView>("Pieces", &palette);
    const QAbstractItemModel& model = *list.model();
    click(list,
          model.match(model.index(0, 0), Qt::UserRole, key, 1, Qt::MatchFixedString).value(0));
}

void EditorFixture::type(const QString& text)
{
    for (const QChar character : text) {
        if (character == '\n')
            QTest::keyClick(&keyTarget(window()), Qt::Key_Return);
        else if (character.unicode() < 0x80)
            QTest::keyClick(&keyTarget(window()), character.toLatin1());
        else
            QTest::sendKeyEvent(QTest::Click, &keyTarget(window()), Qt::Key_unknown, character, {});
    }
    settle();
}

void EditorFixture::press(Qt::Key key, Qt::KeyboardModifiers keys)
{
    QTest::keyClick(&keyTarget(window()), key, keys);
    settle();
}

QWidget& EditorFixture::panel(const QByteArray& id)
{
    workbench().raisePanel(id);
    settle();
    QWidget* content = workbench().panel(id);
    require(content && content->isVisible(), "The panel " + id + " does not show");
    return *content;
}

void EditorFixture::showSettings(const QString& title)
{
    auto& tabs = find<QTabBar>("Settings", &panel("settings"));
    for (int tab = 0; tab < tabs.count(); ++tab) {
        if (tabs.tabText(tab) == title)
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
    }
}

QWidget& EditorFixture::findWidget(const QMetaObject& type, const QString& name,
                                   QWidget* within) const
{
    settle();
    QWidget* hidden = nullptr;
    for (QWidget* widget : (within ? within : &window())->findChildren<QWidget*>()) {
        if (!type.cast(widget)
            || (widget->objectName() != name && widget->accessibleName() != name))
            continue;
        if (widget->isVisible())
            return *widget;
        hidden = widget;
    }
    require(hidden, QString("No %1 is called %2").arg(type.className(), name));
    return *hidden;
}

void EditorFixture::waitForJobs()
{
    require(QTest::qWaitFor([this] { return m_shell->jobs().isIdle(); }, patienceInMilliseconds),
            "Work in the background did not end");
    settle();
}

QString EditorFixture::notices() const
{
    return m_shell->window()->notices().text();
}

QImage EditorFixture::picture() const
{
    QImage image;
    const auto isWhole = [&] {
        image = canvas().grab().toImage();
        return !workbench().document() || !document().renderer().showsStandIns();
    };
    require(QTest::qWaitFor(isWhole, patienceInMilliseconds), "The ground was never painted");
    return image;
}

void EditorFixture::screenshot(const QString& path)
{
    settle();
    std::ignore = picture();
    require(window().grab().save(path), "Cannot write " + path);
}

void EditorFixture::photograph(const QString& name)
{
    if (const QString folder = qEnvironmentVariable("SORTIE_SCREENSHOTS"); !folder.isEmpty()) {
        find<QLineEdit>("Search the palette", workbench().panel("palette")).clear();
        QTest::qWait(600); // For the minimap and the checks.
        waitForJobs();
        screenshot(folder + '/' + name + ".png");
    }
}

} // namespace sortie::test
