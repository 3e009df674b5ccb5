#include "core/project/files.h"
#include "editor/games/red_alert/game_folder/game_folder.h"
#include "editor/render/renderer.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/mix_builder.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace sortie;
using namespace sortie::test;

class GameFolderEditorTest : public QObject {
    Q_OBJECT

    static QByteArray missionCalled(const QByteArray& name)
    {
        return "[Basic]\nName=" + name + "\nNewINIFormat=3\n[Map]\nX=1\nY=1\nWidth=9\nHeight=9\n";
    }

    static void fillGamePage(EditorFixture& editor,
                             const QList<std::pair<QString, QString>>& fields)
    {
        editor.onNextDialog([&](QWidget& dialog) {
            auto& tabs = editor.find<QTabWidget>("Preferences", &dialog);
            while (tabs.tabText(tabs.currentIndex()) != "Red Alert")
                QTest::keyClick(&tabs, Qt::Key_Tab, Qt::ControlModifier);
            for (const auto& [title, text] : fields)
                editor.fill(editor.find<QLineEdit>(title, &dialog), text);
            editor.press(Qt::Key_Escape);
        });
        editor.trigger("edit.preferences");
    }

private slots:
    void choosingTheFolderChangesOpenMapsAndSaysWhatFellBack()
    {
        REQUIRE_SHARED_FILES();
        EditorFixture editor;
        Document& document =
            editor.open(sharedPath("corpus/red-alert/missions/westwood/scu07ea.ini"));
        const auto picture = [&] {
            return document.renderer().image(document.currentFloor().id,
                                             document.currentFloor().bounds, 4);
        };
        const QImage own = picture();

        fillGamePage(editor, {{"Game folder", sharedPath("corpus/red-alert/binary")}});
        QVERIFY(picture() != own);
        QVERIFY2(editor.notices().contains("own art stands in"), qPrintable(editor.notices()));
        QVERIFY(!document.isModified());

        fillGamePage(editor, {{"Game folder", ""}});
        QCOMPARE(picture(), own);
    }

    void aMissionOpensOutOfAnArchiveAsAnUnsavedCopy()
    {
        const QTemporaryDir folder;
        const QString archive = folder.filePath("Main.mix");
        QVERIFY_OK(writeFile(archive, mixOf({{"SCG01EA.INI", missionCalled("One")},
                                             {"SCU02EA.INI", missionCalled("Two")},
                                             {"ODD.MPR", missionCalled("Odd")}})));
        EditorFixture editor;
        editor.trigger("file.open-from-game");
        QVERIFY(editor.notices().contains("Preferences"));

        fillGamePage(editor, {{"Game folder", folder.path()}});
        editor.onNextDialog([&](QWidget& dialog) {
            auto& list = editor.find<QTreeWidget>("Missions", &dialog);
            editor.click(list, list.model()->index(1, 0));
            editor.press(Qt::Key_Return);
        });
        editor.trigger("file.open-from-game");
        QCOMPARE(editor.scenario().name.bytes, "Two");
        QCOMPARE(editor.document().title(), "SCU02EA.INI");
        QVERIFY(editor.document().project().path.isEmpty());

        editor.onNextDialog([&](QWidget& dialog) {
            editor.fill(editor.find<QLineEdit>("File name", &dialog), "odd.mpr");
            editor.press(Qt::Key_Return);
        });
        editor.workbench().openFile(archive);
        QTRY_COMPARE(editor.scenario().name.bytes, "Odd");
    }

    void exportAndRunKeepsABackupAndStartsTheCommandWithoutAShell()
    {
        const QTemporaryDir folder;
        QVERIFY_OK(writeFile(folder.filePath("scg01ea.ini"), "the game's"));
        EditorFixture editor;
        editor.createNew(redAlertRuleset());
        editor.trigger("file.run-in-game");
        QVERIFY(editor.notices().contains("Preferences"));

        // Sortie's own command stands in for the game. A shell would not pass that name on as it
        // is.
        const QString output = "a $b; c.yaml";
        fillGamePage(editor,
                     {{"Game folder", folder.path()},
                      {"Command",
                       QString(R"("%1" convert {file} "%2")").arg(programPath("sortie"), output)}});
        editor.trigger("file.run-in-game");
        QVERIFY2(editor.notices().contains("kept as scg01ea.ini.bak"),
                 qPrintable(editor.notices()));
        QCOMPARE(contentsOf(folder.filePath("scg01ea.ini.bak")), "the game's");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath(output)), 60'000);

        fillGamePage(editor, {{"Command", "./not-there"}});
        editor.trigger("file.run-in-game");
        QVERIFY2(editor.notices().contains("did not start"), qPrintable(editor.notices()));
        QVERIFY(!QFile::exists(folder.filePath("scg01ea.ini.2.bak")));
    }
};

SORTIE_SUITE(GameFolderEditorTest)
#include "game_folder_test.moc"
