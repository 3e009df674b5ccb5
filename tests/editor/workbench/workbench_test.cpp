#include "core/project/files.h"
#include "editor/app/files/opening.h"
#include "editor/app/games.h"
#include "editor/app/shell/shell.h"
#include "editor/widgets/choice_box.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QTabBar>
#include <QThread>
#include <QToolButton>

using namespace sortie;
using namespace sortie::test;

namespace {

/// Such as "Red Alert, playing"; empty for an action that is always there.
QString placeOfAction(const Availability& available)
{
    QStringList parts;
    for (const auto& [game, name] : {std::pair(redAlertRuleset(), "Red Alert"),
                                     {starCraftRuleset(), "StarCraft"},
                                     {ownGameRuleset(), "own game"}}) {
        if (!available.games.admitsAll() && available.games.admits(game))
            parts << name;
    }
    if (available.when == When::Editing || available.when == When::Playing)
        parts << (available.when == When::Editing ? "editing" : "playing");
    return parts.join(", ");
}

QString shortcutsPage(const ActionRegistry& actions)
{
    std::vector<ActionRegistry::Entry> entries = actions.entries();
    std::erase_if(entries, [](const auto& entry) { return entry.spec.shortcut.isEmpty(); });
    std::ranges::stable_sort(entries, {}, [](const auto& entry) {
        return std::tuple(entry.spec.menu == Menu::None, entry.spec.menu, entry.spec.section);
    });
    QString page =
        "# Keyboard shortcuts\n\n"
        "<!-- Generated: SORTIE_UPDATE_DOCS=1 editor-tests workbench_test -->\n\n"
        "These are the defaults. Change them in **Edit > Preferences > Keys**. The status bar\n"
        "shows what the mouse does with the tool in use.\n";
    std::optional<Menu> menu;
    for (const auto& [spec, action] : entries) {
        if (std::exchange(menu, spec.menu) != spec.menu) {
            page += QString("\n## %1\n\n| Command | Keys | Only for |\n|---|---|---|\n")
                        .arg(spec.menu == Menu::None ? "Others" : plainTitle(menuTitle(spec.menu)));
        }
        page += QString("| %1 | `%2` | %3 |\n")
                    .arg(plainTitle(spec.title), spec.shortcut.toString(),
                         placeOfAction(spec.available));
    }
    return page;
}

/// A control of its own, and not part of another, that a screen reader could not name.
bool isNameless(const QWidget& widget)
{
    const QWidget* parent = widget.parentWidget();
    if (!widget.isVisible() || !widget.accessibleName().isEmpty() || widget.inherits("QHeaderView")
        || parent->inherits("QComboBox") || parent->inherits("QAbstractSpinBox")
        || parent->inherits("QLineEdit") || parent->inherits("QTabBar")
        || widget.objectName().startsWith("qt_"))
        return false;
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
        return button->text().isEmpty();
    return std::ranges::any_of(std::array{"QLineEdit", "QComboBox", "QAbstractSpinBox",
                                          "QAbstractItemView", "QPlainTextEdit"},
                               [&](const char* type) { return widget.inherits(type); });
}

} // namespace

class WorkbenchTest : public QObject {
    Q_OBJECT

private slots:
    void aClickedChoiceMayDeleteWhatOfferedIt()
    {
        test::EditorFixture editor;
        const QPointer<QWidget> anchor = new QWidget(&editor.window());
        showChoices(anchor, {{"Delete", [&anchor] { delete anchor; }}});
        const auto& list = *anchor->findChild<QListWidget*>();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(0)).center());
        QVERIFY(anchor); // Not while the list is at work.
        QTRY_VERIFY(!anchor);
    }

    void aNoticeThatWasReadStaysWithItsDocument()
    {
        EditorFixture editor;
        editor.workbench().report(Error{"First"});
        editor.workbench().notify({.text = "Question", .choices = {{"Yes", {}}}});
        editor.openSample("crossroads");
        QCOMPARE(editor.notices(), "First\nQuestion");
        QTest::qWait(6500);
        editor.openSample("tower");
        QCOMPARE(editor.notices(), "Question");
    }

    void newOffersEveryGame()
    {
        EditorFixture editor;
        for (const RulesetRef& game : {ownGameRuleset(), starCraftRuleset(), redAlertRuleset()}) {
            const Document& document = editor.createNew(game, 96, 64);
            QCOMPARE(document.scenario().ruleset, game);
            QCOMPARE(document.currentFloor().bounds.width, 96);
        }
        QCOMPARE(editor.workbench().documents().size(), 3U);
        QVERIFY(editor.scenario().settings.oneTimeOnly);
        QVERIFY(editor.document().currentFloor().bounds.contains(
            editor.scenario().waypoints[homeWaypoint].cell));
    }

    void theWelcomePageOpensASampleAndEachTabKeepsItsView()
    {
        EditorFixture editor;
        editor.click(editor.find<QToolButton>("crossroads"));
        editor.waitForJobs();
        QCOMPARE(editor.scenario().name.bytes, "Crossroads");
        const double fitted = editor.canvas().view().scale;
        editor.window().resize(1920, 1080);
        QTRY_VERIFY(editor.canvas().view().scale > fitted);
        editor.trigger("view.zoom-in");
        const View view = editor.canvas().view();
        editor.createNew(redAlertRuleset());
        QVERIFY(editor.canvas().view() != view);
        editor.trigger("window.next");
        QVERIFY(editor.canvas().view() == view);
    }

    void theLayoutAndTheViewReturnInTheNextRun()
    {
        const QString path = sourcePath("resources/samples/crossroads.sortie.yaml");
        View view;
        {
            EditorFixture editor;
            editor.open(path);
            editor.trigger("view.zoom-in");
            editor.trigger("view.grid");
            editor.find<QDockWidget>("panel.minimap").close();
            view = editor.canvas().view();
            editor.trigger("file.quit");
        }
        Shell next(gameInstallers());
        next.window()->show();
        next.openFile(path);
        QTRY_VERIFY_WITH_TIMEOUT(next.document(), 60'000);
        QVERIFY(next.canvas().view() == view);
        QVERIFY(next.action("view.grid")->isChecked());
        QVERIFY(next.panel("palette")->isVisible() && !next.panel("minimap")->isVisible());
    }

    void theCommandPaletteRunsWhatIsTyped()
    {
        EditorFixture editor;
        editor.createNew(redAlertRuleset());
        editor.trigger("help.commands");
        editor.type("passab\n");
        QVERIFY(editor.workbench().action("view.passability")->isChecked());
    }

    void thePaletteSaysWhenNothingMatches()
    {
        EditorFixture editor;
        editor.createNew(redAlertRuleset());
        QWidget& palette = editor.panel("palette");
        auto& search = editor.find<QLineEdit>("Search the palette", &palette);
        const auto& note = editor.find<QLabel>("palette.no-match", &palette);
        QVERIFY(!note.isVisible());
        editor.fill(search, "no such piece");
        QVERIFY(note.isVisible());
        QCOMPARE(note.text(), "Nothing matches the search.");
        editor.fill(search, "tank");
        QVERIFY(!note.isVisible());
    }

    void preferencesChangeThemeLanguageAndKeys()
    {
        EditorFixture editor;
        editor.createNew(redAlertRuleset());
        editor.onNextDialog([&](QWidget& dialog) {
            editor.choose(editor.find<QComboBox>("Theme", &dialog), "Dark");
            editor.choose(editor.find<QComboBox>("Language", &dialog), "简体中文");
            auto* pages = dialog.findChild<QTabBar*>();
            QTest::mouseClick(pages, Qt::LeftButton, {}, pages->tabRect(1).center());
            editor.fill(editor.find<QLineEdit>("Search commands", &dialog), "eraser");
            auto& keys = editor.find<QKeySequenceEdit>("Keys", &dialog);
            keys.setFocus();
            editor.press(Qt::Key_B);
            QTRY_VERIFY_WITH_TIMEOUT(editor.workbench().action("tool.brush")->shortcut().isEmpty(),
                                     60'000);
            dialog.close();
        });
        editor.trigger("edit.preferences");
        QVERIFY(QApplication::palette().window().color().lightness() < 100);
        QCOMPARE(editor.workbench().preferences().get(preference::language), "zh_CN");
        editor.canvas().setFocus();
        editor.press(Qt::Key_B);
        QCOMPARE(editor.shell().chosenTool().id, "eraser");
    }

    void longWorkShowsProgressAndCanBeCancelled()
    {
        EditorFixture editor;
        bool delivered = false;
        editor.workbench().runJob(
            "Waiting", this,
            [](Job& job) {
                while (!job.isCancelled())
                    QThread::msleep(5);
                return true;
            },
            [&](bool) { delivered = true; });
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QWidget>("Progress").isVisible(), 60'000);
        editor.click(editor.find<QToolButton>("Cancel"));
        editor.waitForJobs();
        QVERIFY(!delivered);
    }

    void everyPanelFitsASmallScreenAndNamesItsControls()
    {
        EditorFixture editor({1366, 700}); // Less a title bar and a task bar.
        QStringList nameless;
        for (const QString& sample : sampleNames()) {
            const Document& document = editor.openSample(sample);
            editor.document().select({document.scenario().triggers.atPosition(0).id});
            for (const auto& [spec, action] : editor.shell().actions().entries()) {
                if (!action->isEnabled()
                    || !(spec.id.startsWith("panel.") || spec.id.startsWith("tool.")))
                    continue;
                editor.trigger(spec.id);
                QVERIFY2(editor.window().size() == QSize(1366, 700), spec.id);
                QVERIFY2(editor.canvas().width() >= 600 && editor.canvas().height() >= 300,
                         spec.id);
                for (const QWidget* widget : editor.window().findChildren<QWidget*>()) {
                    if (isNameless(*widget))
                        nameless << widget->metaObject()->className() + (" with " + spec.id);
                }
            }
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join('\n')));
    }

    void noTwoActionsShareKeys()
    {
        const EditorFixture editor;
        const ActionRegistry& actions = editor.shell().actions();
        for (const auto& [spec, action] : actions.entries()) {
            const auto* rival = actions.rivalOf(spec.id, spec.shortcut);
            QVERIFY2(!rival, qPrintable(spec.id + " and " + (rival ? rival->spec.id : "")));
        }
    }

    void theShortcutsPageIsCurrent()
    {
        verifyGeneratedFile("docs/shortcuts.md",
                            shortcutsPage(EditorFixture().shell().actions()).toUtf8());
    }
};

SORTIE_SUITE(WorkbenchTest)
#include "workbench_test.moc"
