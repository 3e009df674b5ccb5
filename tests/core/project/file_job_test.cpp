#include "core/games/red_alert/game_install.h"
#include "core/project/file_job.h"
#include "core/project/files.h"
#include "core/project/saving.h"
#include "tests/support/full_disk.h"
#include "tests/support/own_game.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <filesystem>
#include <thread>

using namespace sortie;
using namespace sortie::test;

class FileJobTest : public QObject {
    Q_OBJECT

    const QByteArray m_mission =
        "; A remark\n[Basic]\nName=Ridge\nNewINIFormat=3\n[Map]\nX=1\nY=1\nWidth=9\nHeight=9\n";
    std::unique_ptr<QTemporaryDir> m_folder;

    [[nodiscard]] QString at(const QString& name) const { return m_folder->filePath(name); }

    QString put(const QString& name, const QByteArray& bytes)
    {
        if (!writeFile(at(name), bytes))
            qFatal("Cannot write %s", qPrintable(name));
        return at(name);
    }

    /// Everything in the folder, with the contents of the regular files.
    [[nodiscard]] QMap<QString, QByteArray> everything() const
    {
        QMap<QString, QByteArray> all;
        QDirIterator found(m_folder->path(),
                           QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories);
        while (found.hasNext()) {
            const QFileInfo file = found.nextFileInfo();
            all[file.filePath()] = file.isFile() ? contentsOf(file.filePath()) : QByteArray();
        }
        return all;
    }

    static Project withSheet(const QString& file, const QByteArray& picture)
    {
        Scenario scenario = ownGame({});
        scenario.definitions.sheets.push_back(
            {.name = {"beasts"}, .file = file, .picture = picture});
        return newProject(scenario);
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aFullDiskLeavesEveryFileAndFolderAsItWas()
    {
        REQUIRE_UNIX("a limit on the size of files");
        put("first", "old");
        const auto before = everything();
        FileJob job;
        job.add(at("first"), "new");
        QVERIFY_OK(job.addCompanion(at("art/deep/second"), "new"));
        job.add(at("third"), QByteArray(5000, 'x'));
        const auto written = [&] {
            const FullDisk full;
            return job.commit();
        }();
        QVERIFY(!written && written.error().file == at("third"));
        QCOMPARE(everything(), before);
    }

    void aFailureAtTheLastMomentPutsTheEarlierFilesBack()
    {
        put("first", "old");
        auto expected = everything();
        FileJob job;
        job.add(at("first"), "new");
        job.add(at("second"), "new");
        job.add(at("third"), [&](QIODevice&) { return QDir().mkdir(at("third")); });
        QVERIFY(!job.commit());
        expected[at("third")] = {};
        QCOMPARE(everything(), expected);
    }

    void anOutputThatIsAnInputIsRefused_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("output");
        for (const char* command : {"convert", "export", "solve"}) {
            for (const char* output : {"ridge.ini", "sub/../ridge.ini", "hard.ini",
                                       os::isWindows ? "RIDGE.INI" : "soft.ini"})
                QTest::addRow("%s %s", command, output) << command << output;
        }
        QTest::newRow("the game's texts") << "export"
                                          << "tutorial.ini";
    }

    void anOutputThatIsAnInputIsRefused()
    {
        QFETCH(QString, command);
        QFETCH(QString, output);
        const QString input = put("ridge.ini", m_mission);
        put("tutorial.ini", "[Tutorial]\n1=Hold on\n");
        QVERIFY(QDir().mkdir(at("sub")) && QFile::link("ridge.ini", at("soft.ini")));
        std::filesystem::create_hard_link(input.toStdU16String(), at("hard.ini").toStdU16String());
        const auto before = everything();
        const ProgramRun run =
            runSortie({command, input, (command == "solve" ? "--out=" : "") + at(output)});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains("a file that it is made from"), qPrintable(run.err));
        QCOMPARE(everything(), before);
    }

    void aSheetsPictureIsAnInput()
    {
        QVERIFY_OK(saveProject(withSheet("beasts.png", "pixels"), at("zoo.yaml")));
        QVERIFY(!writeFile(at("beasts.png"), "a map", inputsOf(*openProject(at("zoo.yaml")))));
        QCOMPARE(contentsOf(at("beasts.png")), "pixels");
    }

    void pipesFoldersAndLoopsAreRefused()
    {
        REQUIRE_UNIX("named pipes and symbolic links");
        QCOMPARE(QProcess::execute("mkfifo", {at("pipe")}), 0);
        QVERIFY(QDir().mkdir(at("folder")) && QFile::link("pipe", at("to-pipe"))
                && QFile::link("loop", at("loop")));
        for (const char* name : {"pipe", "folder", "to-pipe", "loop"}) {
            QVERIFY2(!writeFile(at(name), "report"), name);
            QVERIFY2(!FileJob().addCompanion(at(name), "report"), name);
            QVERIFY2(!QFileInfo(at(name)).isFile(), name);
        }
    }

    void namesThatWindowsReserves_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isAllowed");
        for (const char* name : {"con", "NUL.ini", "aux.sortie.yaml", "Com1.mpr", "lpt9 .scx",
                                 "a:b.ini", "why?.ini", "dot.", "space ", "tab\t.ini"})
            QTest::newRow(name) << name << false;
        for (const char* name : {"console.ini", "com10.ini", "my.con", ".hidden", "地图.ini"})
            QTest::newRow(name) << name << true;
    }

    void namesThatWindowsReserves()
    {
        QFETCH(QString, name);
        QFETCH(bool, isAllowed);
        QCOMPARE(os::isNameOnWindows(name), isAllowed);
        const bool isAllowedHere = isAllowed || !os::isWindows;
        const QString path = m_folder->path() + '/' + name;
        QCOMPARE(bool(writeFile(path, "map")), isAllowedHere);
        QCOMPARE(bool(readFile(path)), isAllowedHere);
        QCOMPARE(everything().size(), isAllowedHere ? 1 : 0);
    }

    void namesThatDifferInCaseAreOneFileOnWindows()
    {
        FileJob job;
        job.add(at("beasts.png"), "one");
        QCOMPARE(bool(job.addCompanion(at("BEASTS.png"), "two")), !os::isWindows);
    }

    void aFileThatIsHeldOpenIsReplacedOrLeftWhole()
    {
        put("first", "old");
        QFile held(put("second", "old"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        const auto before = everything();
        FileJob job;
        job.add(at("first"), "new");
        job.add(at("second"), "new");
        if (os::isWindows) {
            const auto refused = job.commit();
            QVERIFY(!refused && refused.error().message.contains("has this file open"));
            QCOMPARE(refused.error().file, at("second"));
            QCOMPARE(everything(), before);
        }
        const std::jthread scanner([&] {
            QThread::msleep(100);
            held.close();
        });
        QVERIFY_OK(job.commit());
        QCOMPARE(contentsOf(at("second")), "new");
    }

    void aScenarioCannotNameAnotherMachine()
    {
        const auto refused = pathInside(m_folder->path(), "//localhost/share/beasts.png");
        QVERIFY(!refused && refused.error().message.contains("outside"));
    }

    void aLinkIsWrittenThrough()
    {
        REQUIRE_UNIX("symbolic links");
        QVERIFY(QDir().mkpath(at("deep/inner")) && QFile::link("deep/inner", at("short")));
        put("deep/real", "old");
        QVERIFY(QFile::link("../real", at("short/link")) && QFile::link("unborn", at("dangling")));
        QVERIFY_OK(writeFile(at("short/link"), "new"));
        QVERIFY_OK(writeFile(at("dangling"), "born"));
        QCOMPARE(contentsOf(at("deep/real")), "new");
        QCOMPARE(contentsOf(at("unborn")), "born");
        QVERIFY(QFileInfo(at("short/link")).isSymLink() && QFileInfo(at("dangling")).isSymLink());
    }

    void aFurtherFloorIsReplacedOnlyAsSortieLeftIt()
    {
        Project project = newProject(ownGame({}));
        const auto exportWithAtticCalled = [&](const char* name) {
            Scenario& scenario = project.scenario;
            scenario.floors.edit(scenario.floors.atPosition(1).id).name = {name};
            return exportProject(project, at("keep.tmx"));
        };
        QVERIFY_OK(exportWithAtticCalled("loft"));
        QVERIFY_OK(exportWithAtticCalled("belfry"));
        const QByteArray written = contentsOf(at("keep-floor-2.tmx"));
        QVERIFY(written.contains("belfry"));

        put("keep-floor-2.tmx", written + "<!-- mine -->");
        QVERIFY(QFile::remove(at("keep.tmx")));
        const auto before = everything();
        const auto refused = exportWithAtticCalled("roof");
        QVERIFY(!refused && refused.error().file.endsWith("keep-floor-2.tmx"));
        QCOMPARE(everything(), before);
    }

    void aMergeReplacesOnlyWhatItWasMergedFrom()
    {
        FileJob job;
        QVERIFY_OK(job.addCompanion(put("texts", "one"), "one two", "one"));
        put("texts", "one three");
        QVERIFY(!job.commit());
        QCOMPARE(contentsOf(at("texts")), "one three");
        put("texts", "one");
        QVERIFY_OK(job.commit());
        QCOMPARE(contentsOf(at("texts")), "one two");
    }

    void aCompanionIsNeitherAnInputNorTheMainFile()
    {
        QVERIFY(!FileJob({put("texts", "one")}).addCompanion(at("texts"), "two", "one"));
        FileJob job;
        QVERIFY_OK(job.addCompanion(at("both"), "texts"));
        job.add(at("both"), "mission");
        QVERIFY(!job.commit() && !QFile::exists(at("both")));
    }

    void aPictureFollowsItsOwnScenarioAndNoOther()
    {
        QVERIFY_OK(saveProject(withSheet("art/beasts.png", "first"), at("zoo.yaml")));
        QVERIFY_OK(saveProject(withSheet("art/beasts.png", "second"), at("zoo.yaml")));
        QCOMPARE(contentsOf(at("art/beasts.png")), "second");

        const auto other = prepareSave(withSheet("art/beasts.png", "third"), at("farm.yaml"));
        QVERIFY(hasRule(other->losses, "sheet.not-written") && !QFile::exists(at("farm.yaml")));
        QVERIFY(hasRule(*other->write(), "sheet.not-written"));
        QCOMPARE(contentsOf(at("art/beasts.png")), "second");
    }

    void aPictureThatWasRepaintedMeanwhileStaysAndIsNoLoss()
    {
        QVERIFY_OK(saveProject(withSheet("beasts.png", "first"), at("zoo.yaml")));
        const Project project = *openProject(at("zoo.yaml"));
        put("beasts.png", "repainted");
        QCOMPARE(saveProject(project, project.path)->size(), 0U);
        QCOMPARE(contentsOf(at("beasts.png")), "repainted");
    }

    void noPictureIsWrittenThroughALinkThatLeadsOutside()
    {
        REQUIRE_UNIX("symbolic links");
        const QTemporaryDir outside;
        QVERIFY(QFile::link(outside.path(), at("art")));
        QVERIFY(QFile::link(outside.filePath("b.png"), at("b.png")));
        for (const char* file : {"art/new/a.png", "b.png"})
            QVERIFY(hasRule(*saveProject(withSheet(file, "x"), at("z.yaml")), "sheet.not-written"));
        QVERIFY(QDir(outside.path()).isEmpty());
    }

    void whatWouldNotOpenAgainIsNotWritten()
    {
        const auto large = writeFile(at("large.yaml"), QByteArray(maxFileBytes + 1, '#'));
        QVERIFY(!large && large.error().message.contains("64 MiB"));

        Scenario crowded = ownGame({});
        crowded.floors.edit(crowded.firstFloor().id).width = 5000;
        const auto saved = saveProject(newProject(crowded), at("wide.yaml"));
        QVERIFY(!saved && saved.error().message.contains("could not open the file again"));
        QVERIFY(everything().isEmpty());
    }

    void aFailedInstallationLeavesNoBackup()
    {
        REQUIRE_UNIX("a limit on the size of files");
        const Project project = *openProject(put("ridge.ini", m_mission));
        put("SCG01EA.INI", QByteArray("the game's").repeated(200));
        const auto before = everything();
        const bool installed = [&] {
            const FullDisk full;
            return bool(installInGame(project, m_folder->path(), "SCG01EA.INI"));
        }();
        QVERIFY(!installed);
        QCOMPARE(everything(), before);
    }
};

SORTIE_SUITE(FileJobTest)
#include "file_job_test.moc"
