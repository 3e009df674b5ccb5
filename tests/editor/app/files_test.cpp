#include "core/project/files.h"
#include "editor/app/files/file_parts.h"
#include "editor/app/files/opening.h"
#include "editor/app/shell/shell.h"
#include "editor/document/draft.h"
#include "editor/games/red_alert/game_folder/game_folder.h"
#include "editor/workbench/files/questions.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/full_disk.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTimer>
#include <QToolButton>

#include <unistd.h>

using namespace sortie;
using namespace sortie::test;

class FilesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<EditorFixture> m_editor;
    QString m_path;
    QByteArray m_original;
    const QByteArray m_mission =
        "; A remark\n[Basic]\nName=Mine\n[Map]\nX=1\nY=1\nWidth=9\nHeight=9\n";

    void addWaypoint()
    {
        m_editor->trigger("tool.waypoint");
        m_editor->click(Cell{50, 50});
    }

    void renameOnDisk()
    {
        QVERIFY_OK(writeFile(
            m_path, QByteArray(m_original).replace("name: Crossroads", "name: Elsewhere")));
    }

    void answerNextQuestion(const QString& answer)
    {
        m_editor->onNextDialog([this, answer](QWidget& question) {
            for (QPushButton* button : question.findChildren<QPushButton*>()) {
                if (button->text() == answer)
                    m_editor->click(*button);
            }
        });
    }

    void autosaveNow()
    {
        auto* timer = m_editor->document().findChild<QTimer*>("autosave-delay");
        QVERIFY(timer->isActive() && timer->interval() <= 15'000);
        timer->start(0);
        QTRY_VERIFY(!timer->isActive());
        m_editor->waitForJobs();
    }

    static QStringList recoveryCopies()
    {
        return QDir(recoveryFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    }

    /// Ends the editor but leaves its recovery copy, as a kill would, and starts another.
    void restartAsAfterAKill(const std::optional<QByteArray>& lock = {})
    {
        const QString copy = QDir(recoveryFolder()).filePath(recoveryCopies().value(0, "none"));
        QVERIFY(QDir().rename(copy, copy + "-left"));
        if (lock)
            QVERIFY_OK(writeFile(copy + "-left.lock", *lock));
        m_editor.reset();
        m_editor = std::make_unique<EditorFixture>();
    }

    QString openMissionWithARemark(const QString& name)
    {
        QString path = m_folder->filePath(name);
        if (writeFile(path, m_mission))
            m_editor->open(path);
        return path;
    }

    /// Trigger text has no room for the name of a map.
    QString openTriggerTextAndNameTheMap()
    {
        m_editor->trigger("file.close");
        QString path = m_folder->filePath("waves.trg");
        if (writeFile(path, triggerOf("\"Player 1\"", "Always();", "Victory();")))
            m_editor->open(path).edit("Rename", [](Scenario& map) { map.name = {"Waves"}; });
        return path;
    }

    /// Presses Enter in the question of Quit, and then drives the one about the losses.
    void quitSaving(const std::function<void(QWidget&)>& drive)
    {
        m_editor->onNextDialog([this, drive](QWidget&) {
            m_editor->press(Qt::Key_Return);
            m_editor->onNextDialog(drive);
        });
        m_editor->trigger("file.quit");
    }

    void verifyNothingWasLost(const QString& cause)
    {
        const QString notices = m_editor->notices();
        QVERIFY2(notices.contains("was not saved") && notices.contains(m_path)
                     && notices.contains(cause),
                 qPrintable(notices));
        QVERIFY(m_editor->document().isModified());
        QCOMPARE(contentsOf(m_path), m_original);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden).size(), 1);

        m_editor->trigger("file.save");
        QVERIFY(openProject(m_path)->scenario == m_editor->scenario());
        QVERIFY(!m_editor->notices().contains("was not saved"));
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_editor = std::make_unique<EditorFixture>();
        m_path = m_folder->filePath("路口 1.sortie.yaml");
        m_original = contentsOf(samplePath("crossroads"));
        QVERIFY_OK(writeFile(m_path, m_original));
        m_editor->open(m_path);
    }

    void cleanup() { m_editor.reset(); }

    void savingAnEditAddsOneLine()
    {
        addWaypoint();
        QVERIFY(m_editor->window().isWindowModified());
        m_editor->trigger("file.save");
        QVERIFY(!m_editor->window().isWindowModified());
        QByteArrayList lines = contentsOf(m_path).split('\n');
        QCOMPARE(lines.removeIf([](const QByteArray& line) {
            return line.endsWith("at: [50, 50]}") && line.contains("number:");
        }),
                 1);
        QCOMPARE(lines.join('\n'), m_original);
    }

    void aFullDiskLosesNothing()
    {
        REQUIRE_UNIX("a limit on the size of files");
        addWaypoint();
        {
            const FullDisk full;
            m_editor->trigger("file.save");
            autosaveNow();
        }
        QVERIFY(m_editor->notices().contains("Autosave failed"));
        verifyNothingWasLost(qt_error_string(EFBIG));
    }

#ifdef Q_OS_WIN
    void aFileThatTheGameHasOpenLosesNothing()
    {
        addWaypoint();
        {
            QFile held(m_path);
            QVERIFY(held.open(QIODevice::ReadOnly));
            m_editor->trigger("file.save");
        }
        verifyNothingWasLost("another program has this file open");
    }
#else
    void aReadOnlyFolderLosesNothing()
    {
        addWaypoint();
        {
            const auto usual = QFile::permissions(m_folder->path());
            QFile::setPermissions(m_folder->path(), QFile::ReadOwner | QFile::ExeOwner
                                                        | QFile::ReadGroup | QFile::ExeGroup
                                                        | QFile::ReadOther | QFile::ExeOther);
            QFile::setPermissions(m_path, QFile::permissions(m_path) | QFile::WriteGroup
                                              | QFile::WriteOther);
            const uid_t user = geteuid();
            constexpr uid_t nobody = 65534;
            QCOMPARE(seteuid(user == 0 ? nobody : user), 0); // No folder is read-only to root.
            const auto restore = qScopeGuard([&] {
                QCOMPARE(seteuid(user), 0);
                QFile::setPermissions(m_folder->path(), usual);
            });
            m_editor->trigger("file.save");
        }
        verifyNothingWasLost(qt_error_string(EACCES));
    }
#endif

    void closingAsksAboutUnsavedEdits()
    {
        addWaypoint();
        const Scenario edited = m_editor->scenario();
        m_editor->onNextDialog([&](QWidget&) { m_editor->press(Qt::Key_Escape); });
        m_editor->trigger("file.quit");
        QVERIFY(m_editor->window().isVisible());
        m_editor->onNextDialog([&](QWidget&) { m_editor->press(Qt::Key_Return); });
        m_editor->trigger("file.close");
        QVERIFY(m_editor->workbench().documents().empty());
        QVERIFY(openProject(m_path)->scenario == edited);

        m_editor->click(m_editor->find<QAbstractButton>(QFileInfo(m_path).fileName()));
        m_editor->waitForJobs();
        QCOMPARE(m_editor->document().project().path, m_path);
    }

    void unsavedWorkIsRecoveredAfterAKill()
    {
        addWaypoint();
        const Scenario edited = m_editor->scenario();
        autosaveNow();
        restartAsAfterAKill();
        m_editor->open(m_path);
        m_editor->click(m_editor->find<QPushButton>("Recover"));
        m_editor->waitForJobs();
        QCOMPARE(m_editor->workbench().documents().size(), 1U);
        QVERIFY(m_editor->scenario() == edited && m_editor->document().isModified());
        QCOMPARE(contentsOf(m_path), m_original);
        QCOMPARE(recoveryCopies().size(), 1);

        m_editor->trigger("file.save");
        QVERIFY(openProject(m_path)->scenario == edited);
        QVERIFY(recoveryCopies().isEmpty());
    }

    void aMissionIsRecoveredWhole_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("an empty lock") << QByteArray();
        QTest::newRow("another machine's") << QByteArray("1\nSortie\nelsewhere\n0123\n4567\n");
    }

    void aMissionIsRecoveredWhole()
    {
        QFETCH(QByteArray, lock);
        const QString path = openMissionWithARemark("ridge.ini");
        m_editor->document().edit("Add", [](Scenario& scenario) {
            scenario.regions.add({.name = {"ford"}, .area = Circle{{900, 900}, 400}});
            scenario.triggers.add({.name = {"wade"}, .body = RegionTrigger{}});
        });
        const Scenario edited = m_editor->scenario();
        autosaveNow();
        restartAsAfterAKill(lock);
        m_editor->push("Recover");
        m_editor->waitForJobs();
        QVERIFY(m_editor->scenario() == edited);
        QCOMPARE(m_editor->document().project().path, path);
        QCOMPARE(m_editor->document().project().source->bytes, m_mission);
    }

    void aCopyWithoutItsNoteIsStillOffered()
    {
        addWaypoint();
        const Scenario edited = m_editor->scenario();
        autosaveNow();
        QVERIFY(QFile::remove(recoveryFolder() + '/' + recoveryCopies().first() + "/note.json"));
        restartAsAfterAKill();
        m_editor->push("Recover");
        m_editor->waitForJobs();
        QVERIFY(m_editor->scenario() == edited);
    }

    void aChangeOnDiskFromBeforeTheCopyIsStillGuarded()
    {
        addWaypoint();
        renameOnDisk();
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->notices().contains("you have unsaved edits"), 60'000);
        autosaveNow();
        restartAsAfterAKill();
        m_editor->push("Recover");
        m_editor->waitForJobs();
        answerNextQuestion("Cancel");
        m_editor->trigger("file.save");
        QVERIFY(contentsOf(m_path).contains("Elsewhere"));
    }

    void triggerTextWithAnErrorIsRecovered()
    {
        const auto text = [this] {
            return &m_editor->find<QPlainTextEdit>("Trigger text",
                                                   &m_editor->panel("trigger-text"));
        };
        m_editor->open(scenarioOfText({}));
        text()->setFocus();
        m_editor->type("half a thought");
        QTRY_VERIFY(!Draft::allOf(m_editor->document()).empty());
        autosaveNow();

        restartAsAfterAKill();
        m_editor->click(m_editor->find<QPushButton>("Recover"));
        m_editor->waitForJobs();
        m_editor->click(m_editor->find<QPushButton>("Show the Error"));
        QCOMPARE(text()->toPlainText().trimmed(), "half a thought");
    }

    void aRefusedBriefingIsRecovered()
    {
        m_editor->showSettings("Briefing");
        m_editor->find<QPlainTextEdit>("Briefing text").setFocus();
        m_editor->press(Qt::Key_A, Qt::ControlModifier);
        m_editor->type("守住港口");
        autosaveNow();

        restartAsAfterAKill();
        m_editor->push("Recover");
        m_editor->waitForJobs();
        m_editor->push("Show the Text");
        QVERIFY(m_editor->notices().endsWith("\n守住港口"));
    }

    void recoveredEditsDoNotReplaceNewerOnesUnasked()
    {
        addWaypoint();
        autosaveNow();
        restartAsAfterAKill();
        Document& newer = m_editor->open(m_path);
        newer.edit("Rename", [](Scenario& scenario) { scenario.name = {"Newer"}; });
        m_editor->push("Recover");
        m_editor->waitForJobs();
        QVERIFY(m_editor->notices().contains("in a second tab"));
        QVERIFY_OK(saveProject(newer.project(), m_path));
        newer.markSaved(m_path, newer.scenario());
        answerNextQuestion("Cancel");
        m_editor->trigger("file.save");
        QCOMPARE(openProject(m_path)->scenario.name.bytes, "Newer");
    }

    void recoveredEditsDoNotReplaceANewerFileUnasked()
    {
        addWaypoint();
        autosaveNow();
        restartAsAfterAKill();
        renameOnDisk();
        QFile file(m_path);
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(
            file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        m_editor->push("Recover");
        m_editor->waitForJobs();
        answerNextQuestion("Cancel");
        m_editor->trigger("file.save");
        QVERIFY(contentsOf(m_path).contains("Elsewhere"));
    }

    void undoIsGreyUntilThereIsAnEdit()
    {
        const auto& undo = m_editor->find<QToolButton>("Undo");
        QVERIFY(!undo.isEnabled());
        addWaypoint();
        QVERIFY(undo.isEnabled());
    }

    void theCopyOfARunningEditorIsNotOffered()
    {
        addWaypoint();
        autosaveNow();
        QCOMPARE(EditorFixture().notices(), "");
        QCOMPARE(recoveryCopies().size(), 1);
        m_editor.reset();
        QVERIFY(QDir(recoveryFolder()).isEmpty());
    }

    void aFileChangedOnDiskReloads()
    {
        renameOnDisk();
        QTRY_COMPARE_WITH_TIMEOUT(m_editor->scenario().name.bytes, "Elsewhere", 60'000);
        QVERIFY(!m_editor->document().isModified());
        QVERIFY_OK(writeFile(m_path, "format: ["));
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->notices().contains("can no longer be read"), 60'000);
        QVERIFY(m_editor->scenario().name.bytes == "Elsewhere"
                && m_editor->document().isModified());
    }

    void aFileChangedOnDiskAsksBeforeDroppingEdits()
    {
        addWaypoint();
        const Scenario edited = m_editor->scenario();
        renameOnDisk();
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->notices().contains("you have unsaved edits"), 60'000);
        QVERIFY(m_editor->scenario() == edited);
        m_editor->click(m_editor->find<QPushButton>("Reload"));
        m_editor->waitForJobs();
        QCOMPARE(m_editor->scenario().name.bytes, "Elsewhere");
    }

    void savingAsksBeforeReplacingAnOutsideChange()
    {
        addWaypoint();
        renameOnDisk();
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->notices().contains("you have unsaved edits"), 60'000);
        answerNextQuestion("Cancel");
        m_editor->trigger("file.save");
        QVERIFY(contentsOf(m_path).contains("Elsewhere") && m_editor->document().isModified());
        answerNextQuestion("Replace");
        m_editor->trigger("file.save");
        QVERIFY(openProject(m_path)->scenario == m_editor->scenario());
    }

    void keepingTheEditsIsAnswerEnough()
    {
        addWaypoint();
        renameOnDisk();
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->notices().contains("you have unsaved edits"), 60'000);
        m_editor->push("Keep My Edits");
        m_editor->trigger("file.save");
        QVERIFY(openProject(m_path)->scenario == m_editor->scenario());
    }

    void aReloadCanBeUndoneAndSavingThenAsks()
    {
        addWaypoint();
        const Scenario edited = m_editor->scenario();
        QVERIFY_OK(writeFile(m_path, "# theirs\n" + m_original));
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->notices().contains("you have unsaved edits"), 60'000);
        m_editor->push("Reload");
        m_editor->waitForJobs();
        QVERIFY(m_editor->scenario() != edited && !m_editor->document().isModified());

        m_editor->trigger("edit.undo");
        QVERIFY(m_editor->scenario() == edited && m_editor->document().isModified());
        QCOMPARE(m_editor->document().project().source->bytes, m_original);
        answerNextQuestion("Cancel");
        m_editor->trigger("file.save");
        QCOMPARE(contentsOf(m_path), "# theirs\n" + m_original);

        m_editor->trigger("edit.redo");
        QVERIFY(!m_editor->document().isModified() && !hasOutsideChanges(m_editor->document()));
        addWaypoint();
        m_editor->trigger("file.save");
        QVERIFY(contentsOf(m_path).startsWith("# theirs\n"));
        QVERIFY(openProject(m_path)->scenario == edited);
    }

    void anAutomaticReloadCanBeUndone()
    {
        addWaypoint();
        m_editor->trigger("file.save");
        const Scenario saved = m_editor->scenario();
        renameOnDisk();
        QTRY_COMPARE_WITH_TIMEOUT(m_editor->scenario().name.bytes, "Elsewhere", 60'000);
        m_editor->trigger("edit.undo");
        QVERIFY(m_editor->scenario() == saved);
        answerNextQuestion("Replace");
        m_editor->trigger("file.save");
        QVERIFY(openProject(m_path)->scenario == saved);
    }

    void runningInTheGameAsksBeforeReplacingAnOutsideChange()
    {
        const QString path = openMissionWithARemark("SCG01EA.INI");
        m_editor->workbench().preferences().set(preference::gameFolder, m_folder->path());
        m_editor->workbench().preferences().set(preference::gameCommand,
                                                '"' + programPath("sortie") + "\" --version");
        m_editor->document().edit("Rename", [](Scenario& scenario) { scenario.name = {"Ours"}; });
        QVERIFY_OK(writeFile(path, m_mission + "; theirs\n"));
        answerNextQuestion("Cancel");
        m_editor->trigger("file.run-in-game");
        QCOMPARE(contentsOf(path), m_mission + "; theirs\n");
        answerNextQuestion("Replace");
        m_editor->trigger("file.run-in-game");
        QVERIFY(contentsOf(path).contains("Name=Ours"));
    }

    void quittingKeepsARegionTriggerInAnIni()
    {
        m_editor->trigger("file.close");
        const QString path = openMissionWithARemark("ford.ini");
        m_editor->trigger("tool.region");
        m_editor->drag({3, 3}, {5, 5});
        m_editor->trigger("trigger.new-region");
        const Scenario edited = m_editor->scenario();
        QVERIFY(edited.triggers.size() == 1 && edited.triggers.atPosition(0).as<RegionTrigger>());
        m_editor->onNextDialog([this](QWidget&) { m_editor->press(Qt::Key_Return); });
        m_editor->trigger("file.quit");
        QVERIFY(!m_editor->window().isVisible());
        const Scenario read = orAbort(openProject(path)).scenario;
        QVERIFY(read.triggers == edited.triggers && read.regions == edited.regions);
    }

    void quittingKeepsANoteInAStarCraftMap()
    {
        m_editor->trigger("file.close");
        const QString path = m_folder->filePath("waves.scx");
        QVERIFY_OK(saveProject(
            newProject(scenarioOfText(triggerOf("Player 1", "Always();", "Victory();"))), path));
        m_editor->open(path).select({TriggerId{0}});
        m_editor->click(m_editor->find<QWidget>("Note", &m_editor->panel("inspector")));
        m_editor->type("ends too soon");
        m_editor->onNextDialog([this](QWidget&) { m_editor->press(Qt::Key_Return); });
        m_editor->trigger("file.quit");
        QVERIFY(!m_editor->window().isVisible());
        QCOMPARE(orAbort(openProject(path)).scenario.triggers[{0}].note.bytes, "ends too soon");
    }

    void aMissionInUtf8GetsTheEncodingNotice()
    {
        const QString path = m_folder->filePath("unicode.ini");
        QVERIFY_OK(writeFile(path, QByteArray(m_mission).replace("Mine", "Café")));
        m_editor->open(path);
        m_editor->push("Show as UTF-8");
        QCOMPARE(m_editor->scenario().shown(m_editor->scenario().name), "Café");
    }

    void quittingOffersYamlBeforeWorkIsLost()
    {
        const QString path = openTriggerTextAndNameTheMap();
        const QByteArray before = contentsOf(path);
        quitSaving([this](QWidget&) { m_editor->press(Qt::Key_Escape); });
        QVERIFY(m_editor->window().isVisible() && m_editor->document().isModified());

        quitSaving([this](QWidget& question) {
            QVERIFY(static_cast<QMessageBox&>(question).text().contains("cannot hold all"));
            m_editor->press(Qt::Key_Return);
            m_editor->onNextDialog([this](QWidget&) { m_editor->press(Qt::Key_Return); });
        });
        QVERIFY(!m_editor->window().isVisible());
        QCOMPARE(contentsOf(path), before);
        QCOMPARE(openProject(m_folder->filePath("waves.sortie.yaml"))->scenario.name.bytes,
                 "Waves");
    }

    void aPictureWithoutAPlaceIsAskedAbout()
    {
        QVERIFY_OK(writeFile(m_folder->filePath("beasts.png"), "another's"));
        Document& document = m_editor->openSample("tower");
        const QString path = m_folder->filePath("tower.sortie.yaml");
        m_editor->triggerWithFile("file.save", path);
        document.edit("Add", [](Scenario& scenario) {
            scenario.definitions.sheets.push_back(
                {.name = {"b"}, .file = "beasts.png", .picture = "ours"});
        });
        answerNextQuestion("Cancel");
        m_editor->trigger("file.save");
        QVERIFY(document.isModified() && !contentsOf(path).contains("beasts.png"));
        answerNextQuestion("Save Anyway");
        m_editor->trigger("file.save");
        QVERIFY(!document.isModified() && contentsOf(path).contains("beasts.png"));
        QCOMPARE(contentsOf(m_folder->filePath("beasts.png")), "another's");
    }

    void aRefusedSaveOffersYaml()
    {
        m_editor->triggerWithFile("file.save-as", m_folder->filePath("wrong-game.scx"));
        QVERIFY(m_editor->notices().contains("was not saved"));
        m_editor->onNextDialog([this](QWidget& dialog) {
            m_editor->find<QLineEdit>("fileNameEdit", &dialog).setText("kept");
            m_editor->press(Qt::Key_Return);
        });
        m_editor->push("Save as YAML…");
        m_editor->waitForJobs();
        QCOMPARE(contentsOf(m_folder->filePath("kept.sortie.yaml")), m_original);
    }

    void exportNeitherProposesNorAcceptsTheOpenFile()
    {
        const QString path = openMissionWithARemark("mine.ini");
        m_editor->document().edit("Rename", [](Scenario& scenario) { scenario.name = {"Ours"}; });
        m_editor->onNextDialog([&](QWidget&) { m_editor->press(Qt::Key_Return); });
        m_editor->trigger("file.export");
        QVERIFY(contentsOf(m_folder->filePath("mine-export.ini")).contains("Name=Ours"));

        m_editor->onNextDialog([&](QWidget& dialog) {
            static_cast<QFileDialog&>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
            m_editor->find<QLineEdit>("fileNameEdit", &dialog).setText("mine.ini");
            m_editor->press(Qt::Key_Return);
        });
        m_editor->trigger("file.export");
        QVERIFY(m_editor->notices().contains("was not exported"));
        QCOMPARE(contentsOf(path), m_mission);
        QVERIFY(m_editor->document().isModified());
    }

    void exportReportsEachLimitAndARiskyName()
    {
        m_editor->document().edit("Grow", [](Scenario& scenario) {
            while (scenario.triggers.size() < 81)
                scenario.triggers.add(
                    {.name = {"t" + QByteArray::number(scenario.triggers.size())}});
            scenario.briefing = {QByteArray("word ").repeated(220)};
        });
        m_editor->triggerWithFile("file.export", m_folder->filePath("scg09ea.ini"));
        for (const char* part :
             {"was exported", "81", "1100 bytes", "Vanilla Conquer", "MISSION.INI"})
            QVERIFY2(m_editor->notices().contains(part),
                     qPrintable(part + (" in " + m_editor->notices())));
        QCOMPARE(openProject(m_folder->filePath("scg09ea.ini"))->scenario.triggers.size(), 81);
        QCOMPARE(m_editor->document().project().path, m_path);
    }

    void anImageShowsThePlayableArea()
    {
        m_editor->triggerWithFile("file.export-image", m_folder->filePath("map"));
        const CellRect bounds = m_editor->document().currentFloor().bounds;
        QCOMPARE(QImage(m_folder->filePath("map.png")).size(),
                 QSize(bounds.width, bounds.height) * 24);
    }

    void droppedFilesOpenOnceEachOrSayWhyNot()
    {
        QVERIFY_OK(writeFile(m_folder->filePath("other.yaml"), m_original));
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(m_path),
                       QUrl::fromLocalFile(m_folder->filePath("other.yaml")),
                       QUrl::fromLocalFile(m_folder->filePath("absent.ini"))});
        QDragEnterEvent enter(QPoint(400, 300), Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&m_editor->window(), &enter);
        QCoreApplication::sendEvent(&m_editor->window(), &drop);
        m_editor->waitForJobs();
        QCOMPARE(m_editor->workbench().documents().size(), 2U);
        QVERIFY(m_editor->notices().contains("absent.ini: Cannot read"));
    }
};

SORTIE_SUITE(FilesTest)
#include "files_test.moc"
