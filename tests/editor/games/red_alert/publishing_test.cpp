#include "core/analysis/fairness/fairness.h"
#include "core/project/check_project.h"
#include "core/project/files.h"
#include "core/project/publishing.h"
#include "core/rules/starts.h"
#include "editor/play/play_mode.h"
#include "tests/core/games/red_alert/joined_pieces.h"
#include "tests/editor/panels/panel_fixture.h"
#include "tests/support/packages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class PublishingTest : public QObject {
    Q_OBJECT

    static void createSkirmish(PanelFixture& editor, int side)
    {
        editor.onNextDialog([&](QWidget& dialog) {
            editor.choose(editor.find<QComboBox>("Kind", &dialog), "Skirmish map");
            editor.fill(editor.find<QLineEdit>("Name", &dialog), "Four Rivers");
            for (const char* name : {"Width", "Height"})
                editor.fill(editor.find<QSpinBox>(name, &dialog), QString::number(side));
            editor.press(Qt::Key_Return);
        });
        editor.trigger("file.new");
    }

    /// Answers the dialog's findings.
    static QString publish(PanelFixture& editor, const QString& destination, const QString& folder)
    {
        QString findings;
        editor.onNextDialog([&](QWidget& dialog) {
            editor.choose(editor.find<QComboBox>("For", &dialog), destination);
            editor.fill(editor.find<QLineEdit>("Folder", &dialog), folder);
            QTest::qWait(200);
            editor.waitForJobs();
            findings = PanelFixture::column(editor.find<QListWidget>("Findings", &dialog));
            const auto buttons = dialog.findChildren<QPushButton*>();
            QPushButton* confirm = *std::ranges::find(buttons, "Publish", &QPushButton::text);
            editor.push(confirm->isEnabled() ? "Publish" : "Cancel", &dialog);
        });
        editor.trigger("file.publish");
        return findings;
    }

private slots:
    void aFourPlayerMapIsPaintedUnderSymmetryAndPublished()
    {
        PanelFixture editor;
        createSkirmish(editor, 80);
        editor.pick("Symmetry", "Rotate 4 ways");
        const auto line = [&](const QString& kind, Cell from, Cell to) {
            editor.trigger("tool.terrain-line");
            editor.pick("Kind of terrain", kind);
            editor.drag(from, to, Qt::LeftButton, Qt::ShiftModifier);
        };
        line("River", {63, 22}, {63, 48});
        line("Cliff", {49, 28}, {49, 40});
        line("Cliff", {42, 50}, {28, 50});
        editor.chooseFromPalette("GOLD01");
        editor.trigger("tool.rectangle");
        editor.drag({27, 40}, {34, 45});
        editor.chooseFromPalette("GEM01");
        editor.trigger("tool.rectangle");
        editor.drag({42, 27}, {44, 30});
        editor.trigger("tool.start");
        editor.click(Cell{35, 34});
        QCOMPARE(editor.document().undoStack()->count(), 6);

        const Project& project = editor.document().project();
        const Seams seams =
            seamsOf(*project.rules, editor.scenario().firstFloor().layers[terrainLayer].tiles);
        QVERIFY(seams.pieces > 60);
        QCOMPARE(seams.broken + seams.clashing, 0);
        QCOMPARE(seams.looseEnds, 8); // A river has no tip.
        const std::vector<StartFigures> starts = surveyStarts(project.scenario, project.rules);
        QCOMPARE(starts.size(), 4U);
        for (const FairnessRow& row : fairnessTable(starts, *project.rules))
            QVERIFY2(row.spreadPercent.value_or(0) <= 5,
                     qPrintable(row.title + ": " + row.cells.join(' ')));
        QTRY_COMPARE(PanelFixture::column(editor.view("Fairness")),
                     "Start 1 Start 2 Start 3 Start 4 They differ by");

        const QTemporaryDir folder;
        for (const char* destination : {"Remastered", "OpenRA", "CnCNet"})
            QCOMPARE(publish(editor, destination, folder.path()),
                     "The checks found nothing wrong.");
        const QString stem = folder.filePath("Four Rivers");
        QCOMPARE(readTga(contentsOf(stem + ".tga")).size, QSize(512, 512));
        QCOMPARE(QJsonDocument::fromJson(contentsOf(stem + ".json"))["Waypoints"].toArray().size(),
                 4);
        QCOMPARE(readOpenRaPackage(stem + ".oramap").placesOf("mpspawn").size(), 4);
        QVERIFY(QFile::exists(stem + ".png"));
        for (const char* suffix : {".mpr", ".map"})
            QVERIFY(orAbort(openProject(stem + suffix)).scenario.firstFloor().layers
                    == editor.scenario().firstFloor().layers);

        editor.trigger("play.start");
        QCOMPARE(editor.play().session().world().economy.seats.size(), 4U);
    }

    void aStartThatIsAddedToAPublishedMapCounts()
    {
        const QTemporaryDir folder;
        Scenario map = blankScenario(redAlertRuleset(), 64, 64);
        map.settings.multiplayer = true;
        for (const int start : {0, 1})
            putInOrder(map.waypoints, {.id = {start}, .cell = {40 + 40 * start, 40}});
        for (const auto& [target, name] :
             {std::pair("cncnet", "a.map"), std::pair("remastered", "b.mpr")}) {
            Scenario made = map;
            QVERIFY_OK(changeTarget(made, *rulesFor(map), target));
            QVERIFY_OK(exportProject(newProject(made), folder.filePath(name)));
            PanelFixture editor;
            editor.open(folder.filePath(name));
            editor.press(Qt::Key_N);
            editor.click(Cell{60, 80});
            editor.trigger("file.save");
            editor.waitForJobs();
            QCOMPARE(startsOf(orAbort(openProject(folder.filePath(name))).scenario).size(), 3U);
        }
        QCOMPARE(QJsonDocument::fromJson(contentsOf(folder.filePath("b.json")))["Waypoints"]
                     .toArray()
                     .size(),
                 3);
    }

    void publishingSaysWhyAMissionCannotGoToOpenRa()
    {
        PanelFixture editor;
        editor.openMission("[Trigs]\nraid=0,1,0,0,13,-1,1,0,-1,0,1,-1,-1,1,0,-1,-1,-1\n");
        const QTemporaryDir folder;
        QVERIFY(publish(editor, "OpenRA", folder.path()).contains("triggers: raid"));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aPasteFlipsAndAPartIsCopiedOntoTheRest()
    {
        PanelFixture editor;
        editor.openMission("[UNITS]\n0=Greece,JEEP,256,5160,64,Guard,None\n");
        editor.trigger("tool.area");
        editor.drag({40, 40}, {44, 42});
        editor.trigger("edit.copy");
        editor.trigger("edit.paste");
        editor.press(Qt::Key_X);
        editor.click(Cell{50, 50});
        QCOMPARE(editor.scenario().objects.atPosition(1).cell(), (Cell{52, 49}));
        QCOMPARE(editor.scenario().objects.atPosition(1).facing.value, 192);

        editor.pick("Symmetry", "Mirror ↔ and ↕");
        editor.trigger("map.copy-part");
        editor.click(Cell{45, 45});
        QCOMPARE(editor.scenario().objects.size(), 8);
    }

    void aStartIsMovedWithItsTwinAndGivenATeam()
    {
        PanelFixture editor;
        createSkirmish(editor, 64);
        editor.pick("Symmetry", "Mirror ↔");
        editor.trigger("tool.start");
        editor.click(Cell{40, 40});
        editor.drag({41, 41}, {43, 46});
        QCOMPARE(startsOf(editor.scenario()).at(1).cell, (Cell{85, 45}));
        editor.panel("inspector");
        editor.pick("Team", "B");
        QCOMPARE(editor.scenario().settings.startTeams[0].bytes, "B");
    }

    void theSettingsChangeTheKindAndTheTargetAndShowWhatIsLost()
    {
        PanelFixture editor;
        editor.openMission("");
        editor.showSettings("Basics");
        editor.pick("Kind", "Co-op map");
        QVERIFY(editor.scenario().settings.isCoop());
        QCOMPARE(editor.document().rules().target.key, "cncnet");
        editor.showSettings("Houses");
        editor.pick("Colour", "White");
        QCOMPARE(editor.document().rules().findHouse(HouseId{1})->colour,
                 editor.document().rules().houseColours[8].colour);

        editor.showSettings("Basics");
        QString losses;
        editor.onNextDialog([&](QWidget& dialog) {
            losses = PanelFixture::column(editor.find<QListWidget>("What is removed", &dialog));
            editor.push("Change the Target", &dialog);
        });
        editor.pick("Made for", "Remastered");
        QTRY_COMPARE(editor.document().rules().target.key, "remastered");
        QVERIFY2(losses.contains("co-op mode") && losses.contains("colour of Greece"),
                 qPrintable(losses));
        editor.trigger("edit.undo");
        QVERIFY(editor.scenario().settings.isCoop());
    }

    void otherKeysAreAddedAndEdited()
    {
        PanelFixture editor;
        editor.openMission("[Mine]\nOld=1\n");
        editor.showSettings("Keys");
        editor.click(editor.find<QLineEdit>("Another key"));
        editor.type("Basic GameMode=Standard\n");
        QAbstractItemView& keys = editor.view("Other keys");
        QCOMPARE(PanelFixture::column(keys, 1), "GameMode Old");
        editor.click(keys, keys.model()->index(1, 0));
        editor.type("2\n");
        QTRY_VERIFY(editor.saved().contains("Old=2")
                    && editor.saved().contains("GameMode=Standard"));
    }

    void anUnknownTypeIsABoxThatCanBeMoved()
    {
        PanelFixture editor;
        editor.openMission("[STRUCTURES]\n0=USSR,NUKE2,256,5160,0,None,0,0\n");
        editor.trigger("tool.select");
        editor.drag({41, 41}, {44, 41});
        QVERIFY(editor.saved().contains("USSR,NUKE2,256,5163,"));
    }
};

SORTIE_SUITE(PublishingTest)
#include "publishing_test.moc"
