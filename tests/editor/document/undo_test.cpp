#include "core/model/references.h"
#include "core/model/sections.h"
#include "core/rules/vocabulary/open_words.h"
#include "editor/document/document.h"
#include "editor/document/edits/clauses.h"
#include "editor/document/edits/clip.h"
#include "editor/document/edits/messages.h"
#include "editor/document/edits/names.h"
#include "editor/document/edits/objects.h"
#include "editor/document/edits/places.h"
#include "editor/document/edits/recipes.h"
#include "editor/document/edits/tags.h"
#include "editor/document/edits/teams.h"
#include "editor/document/edits/trigger_clip.h"
#include "editor/document/edits/triggers.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

namespace {

/// Makes one of the editor's edits, with random arguments. An edit that is refused changes nothing.
class RandomEditor {
public:
    RandomEditor(Scenario& scenario, const Rules& rules, QRandomGenerator& random)
        : m_scenario(scenario), m_rules(rules), m_random(random)
    {
    }

    void edit()
    {
        static constexpr std::array kinds{&RandomEditor::editGround, &RandomEditor::editObjects,
                                          &RandomEditor::editTriggers, &RandomEditor::editTeams,
                                          &RandomEditor::editSettings};
        (this->*any(kinds))();
    }

private:
    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }
    Cell cell() { return {below(128), below(128)}; }
    CellRect area()
    {
        return CellRect{below(128), below(128), 1 + below(9), 1 + below(9)}.intersected(
            m_scenario.firstFloor().rect());
    }
    QString word() { return QString::number(below(1'000'000), 36); }

    template <class List>
    const typename List::value_type& any(const List& list)
    {
        return list[below(std::ssize(list))];
    }

    template <class Row>
    auto anyId(const Table<Row>& rows)
    {
        return rows.atPosition(below(rows.size())).id;
    }

    Clause clause(Role role)
    {
        return defaultClause(*any(entriesFor(Game::RedAlert, TriggerKind::Event, role)),
                             m_scenario);
    }

    void editGround()
    {
        const LayerRef layer{m_floor, {below(2)}};
        switch (below(6)) {
        case 0:
            return paintTiles(m_scenario, m_rules, layer,
                              {stampOf(any(m_rules.tileSets)), cell(), 1}, cellsIn(area()));
        case 1:
            return paintTiles(m_scenario, m_rules, layer, {stampOf(any(m_rules.overlays)), cell()},
                              lineBetween(cell(), cell()));
        case 2:
            return eraseTiles(m_scenario, layer, cellsIn(area()));
        case 3:
            return clearArea(m_scenario, m_floor, area());
        case 4:
            return void(pasteClip(m_scenario, m_rules, clipArea(m_scenario, m_floor, area()),
                                  m_floor, cell()));
        default:
            return putWaypoint(m_scenario, {below(99)}, m_floor, cell());
        }
    }

    void editObjects()
    {
        if (m_scenario.objects.isEmpty() || below(4) == 0)
            return void(m_scenario.objects.add(objectAround(centreOf(cell()), any(m_rules.types),
                                                            {below(8)}, m_floor, m_scenario)));
        const Selection chosen{anyId(m_scenario.objects)};
        switch (below(5)) {
        case 0:
            return moveElements(m_scenario, chosen, cornerOf({below(9) - 4, below(9) - 4}));
        case 1:
            return rotateElements(m_scenario, m_rules, chosen, below(8));
        case 2:
            return void(duplicateObjects(m_scenario, chosen));
        case 3:
            return planBuilding(m_scenario, {{"POWR"}, cell()}, {2});
        default:
            return removeElements(m_scenario, chosen);
        }
    }

    /// What the tables of triggers and of teams both do.
    void editRow(const ElementRef& row, const ElementRef& other)
    {
        switch (below(5)) {
        case 0:
            return void(rename(m_scenario, row, word()));
        case 1:
            return moveBeside(m_scenario, {row}, other, below(2) == 0);
        case 2:
            return void(duplicateRows(m_scenario, {row}));
        case 3:
            return void(pasteTriggerClip(m_scenario, m_rules, triggerClipOf(m_scenario, {row})));
        default:
            return removeElements(m_scenario, {row});
        }
    }

    void editTriggers()
    {
        if (m_scenario.triggers.isEmpty())
            return void(addTrigger(m_scenario, blankEventTrigger(m_scenario)));
        const TriggerId id = anyId(m_scenario.triggers);
        switch (below(8)) {
        case 0:
            return tagCells(m_scenario, id, m_floor, cellsIn(area()));
        case 1:
            return untagCells(m_scenario, m_floor, lineBetween(cell(), cell()));
        case 2:
            return void(addRecipe(m_scenario, m_rules, static_cast<Recipe>(below(6)), {id}));
        case 3:
            return putInFolder(m_scenario, {id}, word());
        case 4: {
            const Clause event = clause(Role::Condition);
            const Clause action = clause(Role::Action);
            auto& body = std::get<EventTrigger>(m_scenario.triggers.edit(id).body);
            body.events[below(2)] = event;
            body.actions[below(2)] = action;
            return;
        }
        default:
            return editRow(id, anyId(m_scenario.triggers));
        }
    }

    void editTeams()
    {
        if (m_scenario.teams.isEmpty())
            return void(addDefaultTeam(m_scenario));
        const TeamId id = anyId(m_scenario.teams);
        const Clause step = clause(Role::Step);
        Clauses& script = m_scenario.teams.edit(id).script;
        switch (script.empty() ? 0 : below(8)) {
        case 0:
            return insertClause(script, below(std::ssize(script) + 1), step);
        case 1:
            return removeClause(script, below(std::ssize(script)));
        case 2:
            return moveClause(script, below(std::ssize(script)), below(std::ssize(script)));
        case 3:
            return addMember(m_scenario.teams.edit(id), {"E1"});
        case 4:
            return void(extendRoute(m_scenario, m_rules, id, m_floor, cell()));
        default:
            return editRow(id, anyId(m_scenario.teams));
        }
    }

    void editSettings()
    {
        switch (below(4)) {
        case 0:
            return setBounds(m_scenario, m_floor, rectBetween(cell(), cell()));
        case 1:
            return putInOrder(m_scenario.houses, {.id = {below(8)}, .credits = 100 * below(100)});
        case 2:
            return void(addMessage(m_scenario, m_rules, {word().toUtf8()}));
        default:
            m_scenario.briefing = {word().toUtf8()};
            m_scenario.theater = below(3);
        }
    }

    Scenario& m_scenario;
    const Rules& m_rules;
    QRandomGenerator& m_random;
    FloorId m_floor = m_scenario.firstFloor().id;
};

} // namespace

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
                    [&](Scenario& scenario) {
                        RandomEditor(scenario, document.rules(), random).edit();
                    },
                    gesture);
        }
        const Scenario edited = document.scenario();
        const QTemporaryDir folder;
        const QString copy = folder.filePath(QFileInfo(path).fileName());
        QVERIFY_OK(document.save(copy));
        const QByteArray editedBytes = contentsOf(copy);
        QVERIFY(editedBytes != contentsOf(path));

        history.setIndex(0);
        QVERIFY_OK(document.save(copy));
        QVERIFY(contentsOf(copy) == contentsOf(path));

        history.setIndex(steps);
        QVERIFY(document.scenario() == edited);
        QVERIFY_OK(document.save(copy));
        QVERIFY(contentsOf(copy) == editedBytes);
    }

    void aPastedTagFindsItsTriggerInAnotherEncoding()
    {
        Scenario source = blankScenario(Game::RedAlert, 32, 32);
        Scenario target = source;
        source.encoding = {"UTF-8"};
        target.encoding = {"ISO-8859-1"};
        const FloorId floor = source.firstFloor().id;
        EventTrigger tagged;
        tagged.cells = {{60, 60}};
        source.triggers.add({.name = {"caf\xC3\xA9"}, .body = tagged});
        target.triggers.add({.name = {"caf\xE9"}, .body = EventTrigger{}});

        pasteClip(target, *stockRules(Game::RedAlert), clipArea(source, floor, {60, 60, 1, 1}),
                  floor, {62, 60});
        QCOMPARE(target.triggers.size(), 1);
        QCOMPARE(target.triggers.atPosition(0).as<EventTrigger>()->cells.size(), 1U);
    }

    void pastedStoriesTakeTheEncodingOfTheirNewMap()
    {
        const Text utf8{"caf\xC3\xA9"};
        const Text latin1{"caf\xE9"};
        Scenario source = blankScenario(Game::RedAlert, 32, 32);
        Scenario target = source;
        source.encoding = {"UTF-8"};
        target.encoding = {"ISO-8859-1"};
        const DialogueId dialogue =
            source.dialogues.add({.name = utf8, .lines = {DialogueLine{utf8, utf8}}});
        RegionTrigger body{{OpenCondition::Countdown, {Number{10}}}};
        body.actions(Stage::Enter) = {Clause{OpenAction::Say, {utf8}},
                                      Clause{OpenAction::StartDialogue, {dialogue}}};
        const TriggerId copied = addTrigger(source, {.name = {"talk"}, .body = body});

        QVERIFY_OK(
            pasteTriggerClip(target, *stockRules(Game::RedAlert), triggerClipOf(source, {copied})));
        const auto* pasted = target.triggers.atPosition(0).as<RegionTrigger>();
        QCOMPARE(pasted->actions(Stage::Enter).at(0).get<Text>()->bytes, latin1.bytes);
        QCOMPARE(target.dialogues.atPosition(0).name.bytes, latin1.bytes);
        QCOMPARE(target.dialogues.atPosition(0).lines.at(0).text.bytes, latin1.bytes);
    }
};

SORTIE_SUITE(UndoTest)
#include "undo_test.moc"
