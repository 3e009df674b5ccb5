// Random input to the whole editor. SORTIE_MONKEY_EVENTS and SORTIE_MONKEY_SEED choose the run, and
// SORTIE_MONKEY_LOG prints each event before it is sent.

#include "editor/app/files/opening.h"
#include "editor/app/shell/shell.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QFileDialog>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTimer>
#include <QWindow>

using namespace sortie;
using namespace sortie::test;

namespace {

class Monkey {
public:
    Monkey(EditorFixture& editor, quint32 seed) : m_editor(editor), m_random(seed)
    {
        // It would run whatever the monkey had typed into the preferences as a command.
        editor.workbench().action("file.run-in-game")->blockSignals(true);

        // A modal dialog or menu runs its own event loop, in which only a timer gets a turn.
        QObject::connect(&m_inDialog, &QTimer::timeout, [this] {
            if (front() != &m_editor.window())
                QTimer::singleShot(0, &m_inDialog, [this] { actInFront(); });
        });
        m_inDialog.start(2);
    }

    int events = 0;
    int eventsInPlay = 0;

    void act()
    {
        if (front() != &m_editor.window())
            return actInFront();
        if (QApplication::activeWindow() != &m_editor.window())
            m_editor.window().activateWindow();
        if (!m_editor.workbench().document())
            return;
        const int roll = below(100);
        const bool playing = m_editor.workbench().mode() == Mode::Play;
        if (roll < 2)
            trigger(m_editor.workbench().action(playing ? "play.stop" : "play.start"));
        else if (roll < 24)
            trigger(anyAction());
        else if (roll < 52)
            useMouse(m_editor.canvas());
        else if (roll < 80)
            useMouse(anyWidgetIn(m_editor.window()));
        else
            useKeys();
    }

    void closeDialogs()
    {
        m_inDialog.stop();
        while (front() != &m_editor.window())
            front()->close();
    }

private:
    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }

    void count(const QString& what)
    {
        ++events;
        eventsInPlay += m_editor.workbench().mode() == Mode::Play ? 1 : 0;
        if (qEnvironmentVariableIsSet("SORTIE_MONKEY_LOG"))
            qInfo("%d %s", events, qPrintable(what));
    }

    [[nodiscard]] QWidget* front() const
    {
        QWidget* popup = QApplication::activePopupWidget();
        QWidget* dialog = QApplication::activeModalWidget();
        return popup ? popup : dialog ? dialog : &m_editor.window();
    }

    void actInFront()
    {
        QWidget* shown = front();
        if (shown == &m_editor.window())
            return;
        // It never chooses a file, so it can write none.
        if (qobject_cast<QFileDialog*>(shown) || below(8) == 0)
            shown->close();
        else if (below(2) == 0)
            useMouse(anyWidgetIn(*shown));
        else
            useKeys();
    }

    QAction* anyAction()
    {
        QList<QAction*> actions;
        for (const auto& [spec, action] : m_editor.shell().actions().entries()) {
            if (action->isEnabled())
                actions << action;
        }
        return actions[below(actions.size())];
    }

    void trigger(QAction* action)
    {
        count(action->objectName());
        action->trigger();
    }

    QWidget& anyWidgetIn(QWidget& window)
    {
        QList<QWidget*> widgets = window.findChildren<QWidget*>();
        widgets.removeIf([&](const QWidget* widget) {
            const bool takesInput = widget->focusPolicy() != Qt::NoFocus
                                    || widget->inherits("QAbstractButton")
                                    || widget->inherits("QTabBar") || widget->inherits("QMenuBar")
                                    || widget->objectName() == "qt_scrollarea_viewport";
            return !takesInput || widget->window() != &window || widget->visibleRegion().isEmpty();
        });
        return widgets.isEmpty() ? window : *widgets[below(widgets.size())];
    }

    Qt::KeyboardModifiers anyModifiers()
    {
        const int roll = below(8);
        return roll == 0 ? Qt::ShiftModifier : roll == 1 ? Qt::ControlModifier : Qt::NoModifier;
    }

    /// Through the window, as the system would send it, so that a widget may vanish at any point.
    void useMouse(const QWidget& widget)
    {
        const QPointer<QWindow> window = widget.window()->windowHandle();
        const QRect seen = widget.visibleRegion().boundingRect();
        const QRect area(widget.mapTo(widget.window(), seen.topLeft()),
                         seen.size().expandedTo({1, 1}));
        const QString name = widget.metaObject()->className() + (' ' + widget.accessibleName());
        const auto anyPoint = [&] {
            return area.topLeft() + QPoint(below(area.width()), below(area.height()));
        };
        const int roll = below(20);
        const Qt::MouseButton button = roll < 15   ? Qt::LeftButton
                                       : roll < 19 ? Qt::RightButton
                                                   : Qt::MiddleButton;
        const Qt::KeyboardModifiers keys = anyModifiers();
        QPoint point = anyPoint();
        const auto send = [&](QTest::MouseAction action) {
            count(QString("mouse %1 at %2,%3 on %4")
                      .arg(action)
                      .arg(point.x())
                      .arg(point.y())
                      .arg(name));
            if (window)
                QTest::mouseEvent(action, window,
                                  action == QTest::MouseMove ? Qt::NoButton : button, keys, point);
        };
        if (below(10) == 0)
            return send(QTest::MouseDClick);
        send(QTest::MousePress);
        for (int moves = below(2) * below(4); moves > 0; --moves) {
            point = anyPoint();
            send(QTest::MouseMove);
            if (below(8) == 0)
                useKeys();
        }
        send(QTest::MouseRelease);
    }

    void useKeys()
    {
        static constexpr std::array special{Qt::Key_Escape, Qt::Key_Return,    Qt::Key_Tab,
                                            Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Space,
                                            Qt::Key_Up,     Qt::Key_Down,      Qt::Key_Left,
                                            Qt::Key_Right,  Qt::Key_F2,        Qt::Key_End};
        const auto key =
            below(2) == 0
                ? special[below(special.size())]
                : static_cast<Qt::Key>(Qt::Key_Comma + below(Qt::Key_Z - Qt::Key_Comma + 1));
        const Qt::KeyboardModifiers keys = anyModifiers();
        count("key " + QKeySequence(QKeyCombination(keys, key)).toString());

        // One event at a time, since any may close the window: QTest::keyClick would go on using
        // it.
        const QPointer<QWindow> window = front()->windowHandle();
        const auto send = [&](bool press, Qt::Key code, const QString& text = {}) {
            if (window)
                QTest::simulateEvent(window, press, code, keys, text, false);
        };
        const Qt::Key modifier = keys == Qt::ShiftModifier ? Qt::Key_Shift : Qt::Key_Control;
        const char typed = QTest::keyToAscii(key);
        if (keys)
            send(true, modifier);
        for (const bool press : {true, false})
            send(press, key, typed != 0 ? QString(QLatin1Char(typed)) : QString());
        if (keys)
            send(false, modifier);
    }

    EditorFixture& m_editor;
    QRandomGenerator m_random;
    QTimer m_inDialog;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomInputNeverCrashesAndCanAllBeUndone_data()
    {
        QTest::addColumn<QString>("sample");
        for (const QString& sample : sampleNames())
            QTest::newRow(qPrintable(sample)) << sample;
    }

    void randomInputNeverCrashesAndCanAllBeUndone()
    {
        QFETCH(QString, sample);
        const int events = qEnvironmentVariable("SORTIE_MONKEY_EVENTS", "2000").toInt()
                           / static_cast<int>(sampleNames().size());
        EditorFixture editor;
        Monkey monkey(editor, qEnvironmentVariable("SORTIE_MONKEY_SEED", "1").toUInt()
                                  + qChecksum(sample.toUtf8()));
        const Scenario original = editor.openSample(sample).scenario();
        QPointer<Document> document = &editor.document();
        while (monkey.events < events) {
            if (!document || !editor.window().isVisible()) {
                editor.window().show();
                document = &editor.openSample(sample);
            }
            monkey.act();
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        monkey.closeDialogs();
        qInfo("%d events, %d of them in play", monkey.events, monkey.eventsInPlay);
        if (!document)
            return;

        const QTemporaryDir folder;
        const QString path = folder.filePath("monkey.sortie.yaml");
        QVERIFY_OK(saveProject(document->project(), path));
        QVERIFY_OK(openProject(path));
        editor.canvas().cancelDrag();
        document->undoStack()->setIndex(0);
        QVERIFY(document->scenario() == original);
    }
};

SORTIE_SUITE(MonkeyTest)
#include "monkey_test.moc"
