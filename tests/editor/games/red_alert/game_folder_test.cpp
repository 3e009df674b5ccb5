#include "core/project/files.h"
#include "editor/games/red_alert/game_folder/game_folder.h"
#include "editor/render/renderer.h"
#include "editor/workbench/installed_game.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/changed_environment.h"
#include "tests/support/mix_builder.h"
#include "tests/support/suite.h"

#include <QDir>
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
    void anInstalledGameIsTakenUpOnce_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("Program Files") << "programs/Maker/Skirmish";
        if (os::isWindows)
            QTest::newRow("the registry") << "elsewhere";
        else // On Windows this would have to overwrite Steam's own key.
            QTest::newRow("a second library of Steam") << "游戏/steamapps/common/Skirmish 95";
    }

    void anInstalledGameIsTakenUpOnce()
    {
        QFETCH(QString, folder);
        const QTemporaryDir disk;
        const auto put = [&](const QString& name, const QByteArray& bytes) {
            QVERIFY(QDir().mkpath(QFileInfo(disk.filePath(name)).path()));
            QVERIFY_OK(writeFile(disk.filePath(name), bytes));
        };
        put(".steam/steam/steamapps/libraryfolders.vdf",
            "\"1\"\r\n{\r\n\t\"path\"\t\t\"" + disk.filePath("游戏").toUtf8().replace("/", R"(\\)")
                + "\"\r\n}\r\n");
        put("elsewhere/GAME.EXE", "program");
        const QByteArray home = disk.path().toLocal8Bit();
        const ChangedEnvironment environment(
            {{"HOME", home}, {"ProgramFiles", home + "/programs"}});
        QSettings registry(os::isWindows ? R"(HKEY_CURRENT_USER\SOFTWARE\Sortie tests)"
                                         : disk.filePath("unused"),
                           QSettings::NativeFormat);
        registry.setValue("InstallPath",
                          QDir::toNativeSeparators(disk.filePath("elsewhere/GAME.EXE")));
        const auto unregister = qScopeGuard([&] { registry.clear(); });

        const InstallClues clues{.title = "Skirmish",
                                 .telltale = "DATA.MIX",
                                 .registryValues = {"Sortie tests/InstallPath"},
                                 .steamFolders = {"Skirmish 95"},
                                 .usualFolders = {"Maker/Skirmish"}};
        const Preference<QString> preference{"skirmish/folder"};
        EditorFixture editor;
        Preferences& preferences = editor.workbench().preferences();
        adoptInstalledGame(editor.workbench(), preference, clues);
        QVERIFY(!preferences.has(preference) && editor.notices().isEmpty());

        put(folder + "/data.mix", "archive");
        adoptInstalledGame(editor.workbench(), preference, clues);
        QCOMPARE(preferences.get(preference), disk.filePath(folder));
        QVERIFY(editor.notices().contains(QDir::toNativeSeparators(disk.filePath(folder))));

        preferences.set(preference, QString());
        adoptInstalledGame(editor.workbench(), preference, clues);
        QCOMPARE(preferences.get(preference), QString());
    }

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
