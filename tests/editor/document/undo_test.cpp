#include "core/edit/clip.h"
#include "core/edit/trigger_clip.h"
#include "core/edit/triggers.h"
#include "core/rules/vocabulary/region_words.h"
#include "editor/document/document.h"
#include "tests/editor/support/random_editor.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class UndoTest : public QObject {
    Q_OBJECT

private slots:
    void undoingEveryEditSavesTheOriginalBytes_data()
    {
        REQUIRE_SHARED_FILES();
        QTest::addColumn<QString>("path");
        const QStringList missions = sharedFiles("corpus/red-alert/missions", {"*.ini"});
        const qsizetype stride = qEnvironmentVariableIsSet("SORTIE_WHOLE_CORPUS") ? 1 : 12;
        for (qsizetype position = 0; position < missions.size(); position += stride)
            QTest::newRow(qPrintable(missions[position].section('/', -2))) << missions[position];
    }

    void undoingEveryEditSavesTheOriginalBytes()
    {
        constexpr int steps = 300;
        QFETCH(QString, path);
        const Result<Project> project = openProject(path);
        QVERIFY_OK(project);
        Document document(*project);
        QUndoStack& history = *document.undoStack();
        QRandomGenerator random(qChecksum(project->source->bytes));
        while (history.count() < steps) {
            // Some are strokes of several edits.
            const GestureId gesture = document.beginGesture();
            for (int part = random.bounded(4) == 0 ? 3 : 1; part > 0; --part)
                document.edit(
                    "Edit",
                    [&](Scenario& scenario) { editAtRandom(scenario, document.rules(), random); },
                    gesture);
        }
        const Scenario edited = document.scenario();
        const QTemporaryDir folder;
        const QString copy = folder.filePath(QFileInfo(path).fileName());
        QVERIFY_OK(saveProject(document.project(), copy));
        const QByteArray editedBytes = contentsOf(copy);
        QVERIFY(editedBytes != contentsOf(path));

        history.setIndex(0);
        QVERIFY_OK(saveProject(document.project(), copy));
        QVERIFY(contentsOf(copy) == contentsOf(path));

        history.setIndex(steps);
        QVERIFY(document.scenario() == edited);
        QVERIFY_OK(saveProject(document.project(), copy));
        QVERIFY(contentsOf(copy) == editedBytes);
    }

    void aPastedTagFindsItsTriggerInAnotherEncoding()
    {
        Scenario source = blankScenario(redAlertRuleset(), 32, 32);
        Scenario target = source;
        source.encoding = {"UTF-8"};
        target.encoding = {"ISO-8859-1"};
        const FloorId floor = source.firstFloor().id;
        EventTrigger tagged;
        tagged.cells = {{60, 60}};
        source.triggers.add({.name = {"caf\xC3\xA9"}, .body = tagged});
        target.triggers.add({.name = {"caf\xE9"}, .body = EventTrigger{}});

        pasteClip(target, *stockRules(redAlertRuleset()), clipArea(source, floor, {60, 60, 1, 1}),
                  floor, {62, 60});
        QCOMPARE(target.triggers.size(), 1);
        QCOMPARE(target.triggers.atPosition(0).as<EventTrigger>()->cells.size(), 1U);
    }

    void pastedStoriesTakeTheEncodingOfTheirNewMap()
    {
        const Text utf8{"caf\xC3\xA9"};
        const Text latin1{"caf\xE9"};
        Scenario source = blankScenario(redAlertRuleset(), 32, 32);
        Scenario target = source;
        source.encoding = {"UTF-8"};
        target.encoding = {"ISO-8859-1"};
        const DialogueId dialogue =
            source.dialogues.add({.name = utf8, .lines = {DialogueLine{utf8, utf8}}});
        RegionTrigger body{{RegionCondition::Countdown, {Number{10}}}};
        body.actions(Stage::Enter) = {Clause{RegionAction::Say, {utf8}},
                                      Clause{RegionAction::StartDialogue, {dialogue}}};
        const TriggerId copied = addTrigger(source, {.name = {"talk"}, .body = body});

        QVERIFY_OK(pasteTriggerClip(target, *stockRules(redAlertRuleset()),
                                    triggerClipOf(source, {copied})));
        const auto* pasted = target.triggers.atPosition(0).as<RegionTrigger>();
        QCOMPARE(pasted->actions(Stage::Enter).at(0).get<Text>()->bytes, latin1.bytes);
        QCOMPARE(target.dialogues.atPosition(0).name.bytes, latin1.bytes);
        QCOMPARE(target.dialogues.atPosition(0).lines.at(0).text.bytes, latin1.bytes);
    }
};

SORTIE_SUITE(UndoTest)
#include "undo_test.moc"
