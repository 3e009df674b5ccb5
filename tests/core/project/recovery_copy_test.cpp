#include "core/model/references.h"
#include "core/project/files.h"
#include "core/project/recovery_copy.h"
#include "tests/support/own_game.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class RecoveryCopyTest : public QObject {
    Q_OBJECT

private slots:
    void savingAfterARecoveryGivesTheSameFile_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("comment");
        const auto add = [](const char* sample, const char* name, const QByteArray& comment) {
            QTest::newRow(name) << sample << name << comment;
        };
        add("crossroads", "ford.ini", "; mine\r\n");
        add("crossroads", "ford.yaml", "# mine\n");
        add("switch-example", "ford.trg", "// mine\n");
        add("switch-example", "ford.chk", {});
        add("switch-example", "ford.scx", {});
        add("tower", "tower.yaml", "# mine\n");
        add("story", "story.yaml", "# mine\n");
    }

    void savingAfterARecoveryGivesTheSameFile()
    {
        QFETCH(QString, sample);
        QFETCH(QString, name);
        QFETCH(QByteArray, comment);
        const QTemporaryDir folder;
        const QString path = folder.filePath(name);
        QVERIFY_OK(saveProject(
            orAbort(openProject(sourcePath("resources/samples/" + sample + ".sortie.yaml"))),
            path));
        QVERIFY_OK(writeFile(path, comment + contentsOf(path)));

        // No id is the position of its row any more, and the highest one is gone.
        Project project = orAbort(openProject(path));
        Table<Trigger>& triggers = project.scenario.triggers;
        Trigger noted = triggers.atPosition(0);
        noted.name = {"copy"};
        noted.note = Text::note("守 ’");
        triggers.move(triggers.add(noted), 0);
        triggers.remove(triggers.add(noted));
        removeElements(project.scenario, {triggers.atPosition(1).id});

        QVERIFY_OK(storeRecoveryCopy(project, folder.filePath("copy"), {{"title", "Ford"}}));
        Project recovered = orAbort(loadRecoveryCopy(folder.filePath("copy")));
        QCOMPARE(recoveryNote(folder.filePath("copy"))["title"].toString(), "Ford");
        QCOMPARE(recovered.path, path);
        QVERIFY(recovered.scenario == project.scenario);
        QVERIFY(recovered.source->scenario == project.source->scenario);
        QVERIFY(recovered.source->lines == project.source->lines);

        QVERIFY_OK(saveProject(project, path));
        const QByteArray expected = contentsOf(path);
        QVERIFY_OK(saveProject(recovered, path));
        QVERIFY(contentsOf(path) == expected);
        QVERIFY(recovered.scenario.triggers.add({}) == triggers.add({}));
    }

    void itHoldsWhatNoFileCould()
    {
        Scenario scenario = ownGame({});
        scenario.encoding = {"GBK"};
        scenario.briefing = {"\xFF\x81"};
        scenario.floors.edit(scenario.firstFloor().id).width = 5000;
        scenario.definitions.sheets.push_back({.file = "../outside.png", .picture = "pixels"});
        const QTemporaryDir folder;
        QVERIFY_OK(storeRecoveryCopy(newProject(scenario), folder.path()));
        QVERIFY(loadRecoveryCopy(folder.path())->scenario == scenario);
    }

    void aDamagedImageGivesWayToTheScenarioFile()
    {
        const QTemporaryDir folder;
        Project project = newProject(ownGame({}));
        project.path = "/maps/zoo.tmx";
        QVERIFY_OK(storeRecoveryCopy(project, folder.path()));
        const QString image = folder.filePath("project.image");
        const QByteArray plain = qUncompress(contentsOf(image));
        for (const QByteArray& damaged :
             {QByteArray(), contentsOf(image).chopped(9), qCompress(plain.chopped(40)),
              qCompress(QByteArray(plain).insert(30, "more"))}) {
            QVERIFY_OK(writeFile(image, damaged));
            const Project recovered = orAbort(loadRecoveryCopy(folder.path()));
            QVERIFY(recovered.scenario == project.scenario);
            QCOMPARE(recovered.path, ""); // It has nothing of that file to save over it.
        }
    }

    void aCopyWithoutAnImageOpens()
    {
        const QTemporaryDir folder;
        QVERIFY(!recoveryTime(folder.path()).isValid());
        QVERIFY_OK(writeFile(folder.filePath("note.json"),
                             R"({"copy": "ford.ini", "path": "/maps/ford.ini", "drafts": []})"));
        QVERIFY(!recoveryTime(folder.path()).isValid());
        const QByteArray mission =
            "; mine\n[Basic]\nName=Ford\n[Map]\nX=1\nY=1\nWidth=9\nHeight=9\n";
        QVERIFY_OK(writeFile(folder.filePath("ford.ini"), mission));
        QVERIFY(recoveryTime(folder.path()).isValid());
        const Project recovered = orAbort(loadRecoveryCopy(folder.path()));
        QCOMPARE(recovered.path, "/maps/ford.ini");
        QCOMPARE(recovered.source->bytes, mission);
    }
};

SORTIE_SUITE(RecoveryCopyTest)
#include "recovery_copy_test.moc"
