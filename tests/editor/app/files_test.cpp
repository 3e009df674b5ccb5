#include "core/project/files.h"
#include "editor/app/files/drafts.h"
#include "editor/app/files/file_features.h"
#include "editor/app/files/opening.h"
#include "editor/app/shell/shell.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/full_disk.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QFileDialog>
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
    void restartAsAfterAKill()
    {
        const QString copy = QDir(recoveryFolder()).filePath(recoveryCopies().value(0, "none"));
        QVERIFY(QDir().rename(copy, copy + "-left"));
        m_editor.reset();
        m_editor = std::make_unique<EditorFixture>();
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
        addWaypoint();
        {
            const FullDisk full;
            m_editor->trigger("file.save");
            autosaveNow();
        }
        QVERIFY(m_editor->notices().contains("Autosave failed"));
        verifyNothingWasLost(qt_error_string(EFBIG));
    }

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
        m_editor->push("Show the Error");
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
        QVERIFY_OK(newer.save(m_path));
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

    void exportAsksBeforeReplacingTheOpenFile()
    {
        const QString path = m_folder->filePath("mine.ini");
        const QByteArray mission =
            "; A remark\n[Basic]\nName=Mine\n[Map]\nX=1\nY=1\nWidth=9\nHeight=9\n";
        QVERIFY_OK(writeFile(path, mission));
        m_editor->open(path);
        m_editor->document().edit("Rename", [](Scenario& scenario) { scenario.name = {"Ours"}; });
        const auto exportAnswering = [&](const QString& answer) {
            m_editor->onNextDialog([&](QWidget& dialog) {
                static_cast<QFileDialog&>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
                m_editor->press(Qt::Key_Return);
                answerNextQuestion(answer);
            });
            m_editor->trigger("file.export");
        };
        exportAnswering("Cancel");
        QCOMPARE(contentsOf(path), mission);
        exportAnswering("Replace");
        QVERIFY(contentsOf(path).contains("Name=Ours"));
        QVERIFY(!m_editor->document().isModified() && !hasOutsideChanges(m_editor->document()));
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
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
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
