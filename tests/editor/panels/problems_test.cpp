#include "core/project/check_project.h"
#include "core/rules/vocabulary/event_words.h"
#include "editor/panels/problems/problem_model.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeView>

using namespace sortie;
using namespace sortie::test;

namespace {

/// Its one trigger would win, but has no owner.
Scenario ownerlessMission()
{
    Scenario scenario = blankScenario(redAlertRuleset(), 40, 40);
    EventTrigger logic{.owner = noHouse};
    logic.events[0] = {EventCondition::LowPower, {HouseId{2}}};
    logic.actions[0] = {EventAction::Win, {scenario.settings.player}};
    scenario.triggers.add({.name = {"<b>dark"}, .body = logic});
    return scenario;
}

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void aProblemLeadsToItsTriggerAndIsFixedWithOneClick()
    {
        EditorFixture editor;
        editor.open(ownerlessMission());
        auto& view = editor.find<QTreeView>("Problems", &editor.panel("problems"));
        const QAbstractItemModelTester tester(view.model());
        QTRY_COMPARE(view.model()->rowCount(), 1);

        editor.click(view, view.model()->index(0, ProblemModel::MessageColumn));
        QCOMPARE(editor.document().selection(), Selection{TriggerId{0}});
        QVERIFY(editor.find<QLabel>("problems.help").text().contains("<b>dark"));

        editor.click(view, view.model()->index(0, ProblemModel::FixColumn));
        QTRY_COMPARE(view.model()->rowCount(), 0);
        editor.trigger("edit.undo");
        QVERIFY(editor.scenario() == ownerlessMission());
        QTRY_COMPARE(view.model()->rowCount(), 1);
    }

    void lineNumbersFollowASave()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("lines.sortie.yaml");
        const auto lineOnDisk = [&] {
            return QString("line %1").arg(checkProject(*openProject(path)).at(0).line);
        };
        QVERIFY_OK(saveProject(newProject(ownerlessMission()), path));
        const QString before = lineOnDisk();

        EditorFixture editor;
        editor.open(path);
        const QAbstractItemModel& model =
            *editor.find<QTreeView>("Problems", &editor.panel("problems")).model();
        const auto shown = [&] { return model.index(0, ProblemModel::LineColumn).data(); };
        QTRY_COMPARE(shown(), before);
        editor.document().edit("Briefing", [](Scenario& scenario) {
            scenario.briefing = {"It goes before the triggers."};
        });
        editor.trigger("file.save");
        editor.waitForJobs();
        QVERIFY(lineOnDisk() != before);
        QTRY_COMPARE(shown(), lineOnDisk());
    }

    void aSilenceIsAnEditThatCanBeTakenBack()
    {
        EditorFixture editor;
        editor.open(ownerlessMission());
        QWidget& panel = editor.panel("problems");
        auto& view = editor.find<QTreeView>("Problems", &panel);
        QTRY_COMPARE(view.model()->rowCount(), 1);
        editor.click(view, view.model()->index(0, 0));
        editor.click(editor.find<QToolButton>("Silence", &panel));
        QCOMPARE(editor.scenario().silenced,
                 (std::vector<Silence>{{"trigger.no-owner", TriggerId{0}}}));
        QTRY_COMPARE(view.model()->rowCount(), 0);

        editor.click(editor.find<QToolButton>("Silenced", &panel));
        editor.click(view, view.model()->index(0, 0));
        editor.click(editor.find<QToolButton>("Silence", &panel));
        QVERIFY(editor.scenario().silenced.empty());
    }

    void whatTheGameCannotExpressShowsWhileEditing()
    {
        EditorFixture editor;
        editor.open(ownerlessMission());
        QWidget& panel = editor.panel("problems");
        editor.fill(editor.find<QLineEdit>("Search", &panel), "format.");
        editor.document().edit("Credits", [](Scenario& scenario) {
            scenario.houses.put({.id = scenario.settings.player, .credits = 150});
        });
        const QAbstractItemModel& model = *editor.find<QTreeView>("Problems", &panel).model();
        QTRY_COMPARE(model.rowCount(), 1);
        QVERIFY(model.index(0, 0).data().toString().contains("whole hundreds"));
    }
};

} // namespace

SORTIE_SUITE(ProblemsTest)
#include "problems_test.moc"
