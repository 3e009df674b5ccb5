#include "core/project/files.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class OwnRulesetTest : public QObject {
    Q_OBJECT

private slots:
    void aModGetsItsGamesEditorAndOffersItsOwnType()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("modded.sortie.yaml");
        QVERIFY_OK(saveProject(newProject(blankScenario(redAlertRuleset(), 40, 40)), path));
        QVERIFY_OK(
            writeFile(path, contentsOf(path).replace("ruleset: red-alert", "ruleset: my-mod")));
        QVERIFY_OK(writeFile(folder.filePath("my-mod.ruleset.yaml"),
                             "extends: red-alert\n"
                             "types:\n"
                             "  vehicle:\n"
                             "    RAIL: {label: Rail tank, image: 2TNK}\n"
                             "figures:\n"
                             "  RAIL: {Strength: 500, Speed: 6, Tracked: yes}\n"));

        EditorFixture editor;
        editor.open(path);
        QCOMPARE(editor.scenario().ruleset.name, "my-mod");
        for (const char* tool : {"terrain-line", "base", "bounds", "tag"}) {
            editor.trigger(QByteArray("tool.") + tool);
            QCOMPARE(editor.workbench().chosenTool().id, tool);
        }
        QVERIFY(editor.workbench().action("file.run-in-game")->isEnabled());
        QVERIFY(!editor.workbench().action("tool.location")->isVisible());

        editor.chooseFromPalette("RAIL");
        editor.click(Cell{60, 60});
        QCOMPARE(editor.scenario().objects.size(), 1);
        QCOMPARE(editor.scenario().objects.atPosition(0).type.key, "RAIL");

        editor.trigger("file.save");
        QVERIFY(orAbort(openProject(path)).scenario.objects == editor.scenario().objects);
        editor.trigger("play.start");
        QVERIFY(editor.panel("build").isVisible());
    }
};

SORTIE_SUITE(OwnRulesetTest)
#include "own_ruleset_test.moc"
