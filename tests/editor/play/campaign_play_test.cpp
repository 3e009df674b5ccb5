#include "core/project/files.h"
#include "editor/app/shell/shell.h"
#include "editor/play/campaign/campaign_document.h"
#include "editor/play/play_mode.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeView>

using namespace sortie;
using namespace sortie::test;

namespace {

QString storyHeading(EditorFixture& editor)
{
    for (const QLabel* label : editor.window().findChildren<QLabel*>("campaign.heading")) {
        if (label->isVisible())
            return label->text();
    }
    return {};
}

void pressStoryButton(EditorFixture& editor, const QString& title)
{
    editor.click(editor.find<QPushButton>(title));
}

/// Ends the mission the quick way, by destroying all that a house has.
void wipeOut(PlayMode& play, HouseId house)
{
    // The second round is for the crews that get out.
    for (int round = 0; round < 2; ++round) {
        std::vector<ObjectName> victims;
        for (const Entity& entity : play.session().world().entities) {
            if (entity.house == house && entity.isAlive())
                victims.push_back(nameOf(entity));
        }
        for (const ObjectName& victim : victims)
            play.give(commands::Destroy{victim});
    }
    play.setRate(PlayMode::maxRate);
}

int countOfType(const PlayMode& play, const QString& key)
{
    return static_cast<int>(
        std::ranges::count_if(play.session().world().entities,
                              [&](const Entity& entity) { return entity.type->name.key == key; }));
}

class CampaignPlayTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleGoesFromBriefingThroughALossAndAChoiceToItsEnd()
    {
        EditorFixture editor;
        PlayMode& play = editor.play();
        editor.openSample("long-thaw");
        editor.trigger("campaign.play");
        QTRY_COMPARE(storyHeading(editor), "Foothold");
        QVERIFY(play.isPaused());
        pressStoryButton(editor, "Begin");
        QCOMPARE(storyHeading(editor), "");

        wipeOut(play, {1});
        QTRY_COMPARE(storyHeading(editor), "Mission failed");
        pressStoryButton(editor, "Try Again");
        QTRY_COMPARE(storyHeading(editor), "Foothold");
        pressStoryButton(editor, "Begin");
        wipeOut(play, {2});
        QTRY_COMPARE(storyHeading(editor), "Mission accomplished");
        const int timer = play.session().mission().timer.frames;
        pressStoryButton(editor, "Continue");
        QCOMPARE(storyHeading(editor), "Choose the next mission");
        pressStoryButton(editor, "Attack across the ford at once");

        QTRY_COMPARE(storyHeading(editor), "Thaw");
        QCOMPARE(countOfType(play, "JEEP"), 2);
        QCOMPARE(play.session().mission().timer.frames, timer);
        QVERIFY(play.session().world().house({1}).cash >= 500 + 750);
        pressStoryButton(editor, "Begin");
        wipeOut(play, {2});
        QTRY_COMPARE(storyHeading(editor), "Mission accomplished");
        pressStoryButton(editor, "Continue");
        QCOMPARE(storyHeading(editor), "The campaign is over");
        pressStoryButton(editor, "Back to Editing");
        QVERIFY(!play.isPlaying() && play.showsOutcome());
        QCOMPARE(editor.workbench().documents().size(), 2);
    }

    void oneMissionStartsWithAChosenCarriedState()
    {
        EditorFixture editor;
        editor.open(sourcePath("resources/samples/long-thaw/foothold.sortie.yaml"));
        editor.open(sourcePath("resources/samples/long-thaw/thaw.sortie.yaml"));
        editor.onNextDialog([&](QWidget& dialog) {
            editor.fill(editor.find<QSpinBox>("Credits left", &dialog), "9000");
            editor.fill(editor.find<QSpinBox>("Seconds on the timer", &dialog), "20");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.trigger("campaign.play-carried");
        PlayMode& play = editor.play();
        play.seek(0);
        QCOMPARE(play.session().world().house({1}).cash, 500 + 2500);
        QCOMPARE(play.session().mission().timer.frames, 300);
        QCOMPARE(countOfType(play, "JEEP"), 2);
    }

    void thePanelBuildsACampaignAndWritesEachChange()
    {
        const QTemporaryDir folder;
        for (const char* name : {"foothold", "thaw"}) {
            QVERIFY_OK(writeFile(
                folder.filePath(name + QString(".sortie.yaml")),
                contentsOf(sourcePath("resources/samples/long-thaw/") + name + ".sortie.yaml")));
        }
        const QString path = folder.filePath("war.campaign.yaml");
        EditorFixture editor;
        editor.open(folder.filePath("foothold.sortie.yaml"));
        editor.triggerWithFile("campaign.new", path);
        QWidget& panel = editor.panel("campaign");
        auto& view = editor.find<QTreeView>("Missions", &panel);
        const QAbstractItemModelTester tester(view.model());
        const QLabel& hint = editor.find<QLabel>("campaign.hint", &panel);
        QTRY_VERIFY(hint.text().contains("leads nowhere"));

        editor.onNextDialog([](QWidget& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText("thaw.sortie.yaml");
            QTest::keyClick(name, Qt::Key_Return);
        });
        editor.click(editor.find<QToolButton>("Add Missions…", &panel));
        QTRY_COMPARE(view.model()->index(0, 1).data().toString(), "Thaw");
        QCOMPARE(hint.text(), "");
        const QByteArray linked =
            "format: 1\nname: war\nmissions:\n  - file: foothold.sortie.yaml\n"
            "    next: [thaw.sortie.yaml]\n  - file: thaw.sortie.yaml\n";
        QCOMPARE(contentsOf(path), linked);

        editor.click(editor.find<QToolButton>("Move Down", &panel));
        QVERIFY(hint.text().contains("No win leads to foothold"));
        editor.click(editor.find<QToolButton>("Undo in the Campaign", &panel));
        QCOMPARE(contentsOf(path), linked);
    }

    void anOutsideEditIsLoadedAndNeverWrittenOverUnasked()
    {
        const QTemporaryDir folder;
        EditorFixture editor;
        editor.openSample("long-thaw");
        CampaignDocument& document = editor.shell().services().campaign;
        document.copyInto(folder.path());
        editor.waitForJobs();
        const QString path = document.path();
        const QByteArray original = contentsOf(path);
        const auto push = [&](const char* button) {
            editor.click(editor.find<QToolButton>(button, &editor.panel("campaign")));
        };
        const auto cancelNextQuestion = [&] {
            editor.onNextDialog([&](QWidget&) { editor.press(Qt::Key_Escape); });
        };

        const QByteArray theirs = "# theirs\nformat: 1\nname: Theirs\nmissions:\n"
                                  "  - file: thaw.sortie.yaml\n  - file: foothold.sortie.yaml\n";
        QVERIFY_OK(writeFile(path, theirs));
        QTRY_COMPARE_WITH_TIMEOUT(document.campaign().name, "Theirs", 60'000);
        editor.waitForJobs();
        QCOMPARE(document.titleOf(document.campaign().missions.atPosition(0).id), "Thaw");

        cancelNextQuestion();
        push("Undo in the Campaign");
        QCOMPARE(contentsOf(path), theirs);
        editor.onNextDialog([&](QWidget& question) {
            for (QPushButton* button : question.findChildren<QPushButton*>()) {
                if (button->text() == "Replace")
                    editor.click(*button);
            }
        });
        push("Undo in the Campaign");
        QCOMPARE(contentsOf(path), original);
        push("Redo in the Campaign");
        QCOMPARE(contentsOf(path), theirs);

        // An edit that comes before the watch has seen the change.
        QVERIFY_OK(writeFile(path, theirs + "# more\n"));
        document.edit("Rename", [](Campaign& campaign) { campaign.name = "Ours"; });
        QCOMPARE(contentsOf(path), theirs + "# more\n");
        QVERIFY(editor.notices().contains("Make your change again"));

        QVERIFY_OK(writeFile(path, "missions: ["));
        cancelNextQuestion();
        push("Remove the Mission");
        QCOMPARE(contentsOf(path), "missions: [");
    }

    void aSampleIsCopiedBeforeItChanges()
    {
        const QTemporaryDir folder;
        EditorFixture editor;
        editor.openSample("long-thaw");
        CampaignDocument& document = editor.shell().services().campaign;
        QVERIFY(
            !editor.find<QToolButton>("Remove the Mission", &editor.panel("campaign")).isEnabled());
        document.copyInto(folder.path());
        editor.waitForJobs();
        editor.click(editor.find<QToolButton>("Remove the Mission", &editor.panel("campaign")));
        QCOMPARE(openCampaign(document.path())->campaign.missions.size(), 2);

        const QByteArray edited = contentsOf(document.path());
        editor.openSample("long-thaw");
        document.copyInto(folder.path());
        QVERIFY(editor.notices().contains("exists already"));
        QCOMPARE(contentsOf(folder.filePath("long-thaw.campaign.yaml")), edited);
    }
};

} // namespace

SORTIE_SUITE(CampaignPlayTest)
#include "campaign_play_test.moc"
