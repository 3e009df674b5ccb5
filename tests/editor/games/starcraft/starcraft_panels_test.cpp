// The map's own figures, sounds and briefing.
#include "core/games/starcraft/figures/map_figures.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/text/trigger_text.h"
#include "editor/play/play_mode.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/starcraft/wave.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace sortie;
using test::EditorFixture;
using test::scenarioOfText;
using test::triggerOf;

class StarCraftPanelsTest : public QObject {
    Q_OBJECT

    static Scenario marineMap()
    {
        Scenario map = scenarioOfText(
            triggerOf(R"("Player 1")", R"(Command("Player 1", "Terran Marine", At least, 1);)",
                      "Victory();"));
        map.objects.add({.type = {"Terran Marine"}, .position = {800, 800}, .house = {0}});
        return map;
    }

    /// Goes to a tab of the Units panel and searches it.
    static QWidget& showFigures(EditorFixture& editor, int tab, const QString& search)
    {
        editor.trigger("scenario.figures");
        QWidget& panel = editor.panel("figures");
        auto& tabs = editor.find<QTabBar>("Kinds of figures", &panel);
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
        editor.fill(editor.find<QLineEdit>("Search", &panel), search);
        return panel;
    }

private slots:
    void aRenamedUnitShowsEverywhere()
    {
        EditorFixture editor;
        editor.open(marineMap());
        QWidget& panel = showFigures(editor, 0, "terran marine");
        editor.fill(editor.find<QLineEdit>("Name", &panel), "<07>Pikeman");
        editor.fill(editor.find<QWidget>("Hit points", &panel), "250");
        editor.fill(editor.find<QWidget>("Ground damage", &panel), "12");
        editor.click(editor.find<QCheckBox>("Player 2: May build", &panel));
        QCOMPARE(editor.find<QLabel>("Default of Hit points", &panel).text(), "Default 40");
        QCOMPARE(starCraftOf(editor.scenario()).unitNames[0].bytes, "\7Pikeman");
        const starcraft::Figures figures = starcraft::figuresOf(editor.scenario());
        QVERIFY(figures.units[0].hitPoints == 250 && figures.weapons[0].damage == 12);
        QVERIFY(figures.players[0].mayBuild[0] && !figures.players[1].mayBuild[0]);

        QWidget& triggers = editor.panel("triggers");
        editor.fill(editor.find<QLineEdit>("Search", &triggers), "pikeman");
        QCOMPARE(editor.find<QTreeView>("Triggers", &triggers).model()->rowCount(), 1);
        QWidget& textPanel = editor.panel("trigger-text");
        const auto& text = editor.find<QPlainTextEdit>("Trigger text", &textPanel);
        QVERIFY(text.toPlainText().contains(R"("Pikeman")"));
        editor.push("Own names", &textPanel);
        QVERIFY(text.toPlainText().contains(R"("Terran Marine")"));
        QWidget& palette = editor.panel("palette");
        editor.fill(*palette.findChild<QLineEdit*>(), "pikeman");
        QCOMPARE(editor.find<QListView>("Pieces", &palette).model()->index(0, 0).data().toString(),
                 "Pikeman");

        editor.push("Restore Defaults", &editor.panel("figures"));
        QCOMPARE(editor.document().rules().findType(0)->title(), "Terran Marine");
        QCOMPARE(starcraft::figuresOf(editor.scenario()).weapons[0].damage, 6);
        editor.trigger("edit.undo");
        QCOMPARE(editor.document().rules().findType(0)->strength, 250);
    }

    void weaponsUpgradesAndTechnologiesAreEdited()
    {
        EditorFixture editor;
        editor.open(marineMap());
        editor.fill(editor.find<QWidget>("Per upgrade", &showFigures(editor, 1, "needle spines")),
                    "9");
        QWidget& panel = showFigures(editor, 2, "zerg carapace");
        editor.fill(editor.find<QWidget>("Gas per level", &panel), "33");
        editor.fill(editor.find<QWidget>("All players: Highest level", &panel), "20");
        editor.click(
            editor.find<QCheckBox>("Player 1: Researched", &showFigures(editor, 3, "lockdown")));

        const starcraft::Figures figures = starcraft::figuresOf(editor.scenario());
        QCOMPARE(figures.weapons[38].bonus, 9);
        QCOMPARE(figures.upgrades[3].step.gas, 33);
        QCOMPARE(figures.players[5].highestLevels[3], 20);
        QVERIFY(figures.players[0].researched[1] && !figures.players[1].researched[1]);
    }

    void anImportedSoundIsListedAndOffered()
    {
        const QTemporaryDir folder;
        for (const auto& [name, bytes] :
             {std::pair("horn.wav", test::waveOf(1500)), {"song.wav", "ID3"}}) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(bytes);
        }
        EditorFixture editor;
        editor.open(marineMap());
        editor.triggerWithFile("file.import-sounds", folder.filePath("song.wav"));
        QVERIFY(editor.notices().contains("song.wav") && !editor.document().isModified());
        editor.triggerWithFile("file.import-sounds", folder.filePath("horn.wav"));
        editor.trigger("scenario.sounds");
        const auto& list = editor.find<QTreeWidget>("Sounds");
        QCOMPARE(list.topLevelItemCount(), 1);
        QCOMPARE(list.topLevelItem(0)->text(1), "0:01.5");

        editor.document().reveal(TriggerId{0});
        QWidget& form = editor.panel("inspector");
        editor.push("Add action", &form);
        editor.type("Play WAV\n");
        editor.click(editor.find<QComboBox>("Sound", &form));
        editor.type("horn\n");
        QVERIFY(triggerText(editor.scenario())
                    .contains(R"(Play WAV("staredit\\wav\\horn.wav", 1500);)"));

        editor.trigger("scenario.sounds");
        editor.push("Remove", &editor.panel("sounds"));
        QCOMPARE(list.topLevelItemCount(), 0);
    }

    void aBriefingIsMadeInItsFormAndPreviewed()
    {
        EditorFixture editor;
        editor.open(marineMap());
        editor.trigger("scenario.briefing");
        QWidget& panel = editor.panel("mission-briefing");
        editor.push("Add briefing", &panel);
        editor.push("Add action", &panel);
        editor.type("Show portrait\n");
        editor.click(editor.find<QComboBox>("Unit", &panel));
        editor.type("Terran Ghost\n");
        editor.push("Add action", &panel);
        editor.type("Text message\n");
        editor.type("<06>Hold <b>");
        const auto& shown = editor.find<QLabel>("Briefing text", &panel);
        QVERIFY(shown.text().contains("#c81818\">Hold &lt;b&gt;"));
        QCOMPARE(editor.find<QLabel>("Portrait in slot 0", &panel).accessibleDescription(),
                 "Terran Ghost");
        QVERIFY(triggerText(editor.scenario(), TextPart::Briefing)
                    .contains(R"(Text Message("\x006Hold <b>", 1000);)"));

        editor.find<QSlider>("Action shown", &panel).setFocus();
        editor.press(Qt::Key_Home);
        QVERIFY(!shown.text().contains("Hold"));
        editor.push("Play the briefing", &panel);
        QTRY_VERIFY(shown.text().contains("Hold"));
    }

    void theInterfaceSpeaksTheGamesWords()
    {
        EditorFixture editor;
        editor.open(marineMap());
        editor.document().reveal(ObjectId{0});
        editor.panel("inspector");
        QStringList words;
        const auto gather = [&] {
            for (const QAction* action : editor.window().actions()) {
                if (action->isVisible())
                    words << action->text().remove('&') << action->toolTip();
            }
            for (const QLabel* label : editor.window().findChildren<QLabel*>()) {
                if (label->isVisible())
                    words << label->text();
            }
            for (const QComboBox* box : editor.window().findChildren<QComboBox*>()) {
                for (int row = 0; box->isVisible() && row < box->count(); ++row)
                    words << box->itemText(row);
            }
        };
        gather();
        editor.panel("find");
        gather();
        editor.panel("usages");
        gather();
        QCOMPARE(words.filter(QRegularExpression("[Hh]ouse|[Tt]heater|[Gg]lobal")), QStringList());
        for (const char* wanted :
             {"Change Tileset…", "Set a Switch…", "Select Same Player", "Player"})
            QVERIFY2(words.contains(QString(wanted)), wanted);
    }
};

SORTIE_SUITE(StarCraftPanelsTest)
#include "starcraft_panels_test.moc"
