#include "core/formats/yaml/scenario_yaml.h"
#include "core/model/references.h"
#include "core/rules/vocabulary/event_words.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/support/renumbered.h"
#include "tests/support/suite.h"

#include <QFileInfo>

#include <random>

using namespace sortie;
using namespace sortie::test;

namespace {

/// What a file gives back: objects in the game's load order, and everything numbered by position.
Scenario asReopened(Scenario scenario)
{
    const SharedRules rules = rulesFor(scenario);
    const auto rank = [&](const PlacedObject& object) {
        return std::array{
            1, 4, 3, 2, 5, 0, 6}[static_cast<size_t>(rules->findType(object.type)->kind)];
    };
    scenario.objects.sort([&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    return renumbered(scenario);
}

/// Where two scenarios first differ, or an empty string.
QByteArray firstDifference(const Scenario& a, const Scenario& b)
{
    if (a == b)
        return {};
    const QByteArrayList left = writeYaml(a).split('\n');
    const QByteArrayList right = writeYaml(b).split('\n');
    const auto line = std::ranges::mismatch(left, right).in1 - left.begin();
    return left.value(line) + " is not " + right.value(line);
}

class RandomEditor {
public:
    RandomEditor(Scenario& scenario, unsigned seed) : m_scenario(scenario), m_random(seed) {}

    void edit()
    {
        switch (below(6)) {
        case 0:
            return editTrigger();
        case 1:
            return editTeam();
        case 2:
            return editObject();
        case 3:
            return editMap();
        case 4:
            return editSettings();
        default:
            return tagCell();
        }
    }

private:
    int below(int limit) { return static_cast<int>(m_random() % limit); }
    Cell anyCell()
    {
        const int x = below(128);
        return {x, below(128)};
    }
    Text anyText()
    {
        static const QByteArrayList pieces{"a", "Go",   " ", ";", "=", "[",
                                           ",", "\x82", "%", "&", "\n"};
        Text text;
        for (int count = below(6); count > 0; --count)
            text.bytes += pieces[below(static_cast<int>(pieces.size()))];
        return text;
    }
    template <class Row>
    auto anyOf(const Table<Row>& table)
    {
        return table.atPosition(below(table.size())).id;
    }
    Clause anyClause(Role role)
    {
        const auto entries = entriesFor(*stockRules(redAlertRuleset()), TriggerKind::Event, role);
        return defaultClause(*entries[below(static_cast<int>(entries.size()))], m_scenario);
    }

    /// Removes, moves or renames a row; otherwise answers it for a change of another kind.
    template <class Row>
    Row* shuffleOrPick(Table<Row>& table)
    {
        if (table.isEmpty() || below(6) == 0)
            table.add({});
        const auto id = anyOf(table);
        switch (below(5)) {
        case 0:
            removeElements(m_scenario, {id});
            return nullptr;
        case 1:
            table.move(id, below(table.size()));
            return nullptr;
        case 2:
            table.edit(id).name = anyText();
            return nullptr;
        default:
            return &table.edit(id);
        }
    }

    void editTrigger()
    {
        if (Trigger* trigger = shuffleOrPick(m_scenario.triggers)) {
            auto& logic = std::get<EventTrigger>(trigger->body);
            const int slot = below(2);
            logic.events[slot] = anyClause(Role::Condition);
            logic.actions[1 - slot] = anyClause(Role::Action);
            trigger->enabled = below(4) > 0;
            trigger->note = Text::note(m_scenario.shown(anyText()));
        }
    }

    void editTeam()
    {
        if (Team* team = shuffleOrPick(m_scenario.teams)) {
            team->members.resize(below(4), {{"E1"}, 2});
            const Clause step = anyClause(Role::Step);
            team->script.insert(team->script.begin() + below(std::ssize(team->script) + 1), step);
        }
    }

    void editObject()
    {
        if (m_scenario.objects.isEmpty())
            return;
        PlacedObject object = m_scenario.objects[anyOf(m_scenario.objects)];
        if (below(3) == 0)
            return removeElements(m_scenario, {object.id});
        if (below(2) == 0)
            object.position = centreOf(anyCell());
        if (below(2) == 0)
            m_scenario.objects.put(object);
        else
            m_scenario.objects.add(object);
    }

    void editMap()
    {
        Floor& floor = m_scenario.floors.edit({0});
        const Cell cell = anyCell();
        floor.layers.edit({below(2)}).tiles.set(cell, {3});
        putInOrder(m_scenario.waypoints, {{below(101)}, {}, cell, anyText(), {}});
        m_scenario.base.buildings.resize(below(4), {{"POWR"}, cell});
    }

    void editSettings()
    {
        m_scenario.name = anyText();
        m_scenario.briefing.bytes += anyText().bytes;
        m_scenario.settings.aftermath = below(2) == 0;
        HouseSettings house = m_scenario.house({below(12)});
        house.credits = below(50) * 100;
        putInOrder(m_scenario.houses, house);
        putInOrder(m_scenario.variables, {{below(30)}, anyText()});
    }

    void tagCell()
    {
        if (m_scenario.triggers.isEmpty())
            return;
        auto& giver = editLogic(m_scenario, anyOf(m_scenario.triggers)).cells;
        if (giver.empty())
            return;
        const auto taken = giver.begin() + below(static_cast<int>(giver.size()));
        const Cell cell = *taken;
        giver.erase(taken);
        auto& taker = editLogic(m_scenario, anyOf(m_scenario.triggers)).cells;
        taker.insert(taker.begin() + below(static_cast<int>(taker.size()) + 1), cell);
    }

    Scenario& m_scenario;
    std::mt19937 m_random;
};

} // namespace

class RedAlertCorpusTest : public QObject {
    Q_OBJECT

    struct Opened {
        QString path;
        QHash<QString, QString> expected;
        Source source;
    };
    std::vector<Opened> m_files;

    static QByteArray saved(const Opened& file, const Scenario& scenario, const Source& source)
    {
        return saveRedAlert(scenario, *rulesFor(scenario), source, file.path)->bytes;
    }

    /// Fails the test but not its loop, so that one run names every file.
    static void expectNoDifference(const Opened& file, const QByteArray& difference)
    {
        QVERIFY2(difference.isEmpty(), qPrintable(file.path + ' ' + difference));
    }

private slots:
    void initTestCase()
    {
        REQUIRE_SHARED_FILES();
        for (const auto& row : sharedTable("corpus/red-alert/expected.tsv")) {
            const QString path = sharedPath("corpus/red-alert/" + row["file"]);
            auto source = readRedAlert(contentsOf(path), path);
            QVERIFY2(source, qPrintable(path));
            m_files.push_back({path, row, *std::move(source)});
        }
        QVERIFY(!m_files.empty());
    }

    void countsMatchOtherReaders()
    {
        for (const Opened& file : m_files) {
            const Scenario& scenario = file.source.scenario;
            const auto isUnit = [](const PlacedObject& object) {
                const ObjectType* type = stockRules(redAlertRuleset())->findType(object.type);
                return !type || !type->isScenery();
            };
            qsizetype cells = std::ssize(scenario.strayTags);
            for (const Trigger& trigger : scenario.triggers)
                cells += std::ssize(trigger.as<EventTrigger>()->cells);
            const std::map<QString, qsizetype> counts{
                {"width", scenario.firstFloor().bounds.width},
                {"height", scenario.firstFloor().bounds.height},
                {"triggers", scenario.triggers.size() + skippedTriggerLines(scenario)},
                {"teams", scenario.teams.size() + skippedTeamLines(scenario)},
                {"objects",
                 std::ranges::count_if(scenario.objects, isUnit) + skippedObjectLines(scenario)},
                {"waypoints", scenario.waypoints.size()},
                {"cell_triggers", cells}};
            for (const auto& [column, count] : counts) {
                QVERIFY2(file.expected[column] == "-" || file.expected[column].toInt() == count,
                         qPrintable(file.path + ' ' + column + ' ' + QString::number(count)));
            }
        }
    }

    void anEditChangesOnlyItsLineAndTheDigest()
    {
        for (const Opened& file : m_files) {
            QCOMPARE(saved(file, file.source.scenario, file.source), file.source.bytes);
            Scenario edited = file.source.scenario;
            edited.floors.edit({0}).bounds.width -= 1;
            const QByteArrayList before = file.source.bytes.split('\n');
            const QByteArrayList after = saved(file, edited, file.source).split('\n');
            QVERIFY2(before.size() == after.size(), qPrintable(file.path));
            for (qsizetype line = 0; line < before.size(); ++line) {
                QVERIFY2(before[line] == after[line] || after[line].toLower().contains("width")
                             || before[line - 1].startsWith("[Digest]"),
                         qPrintable(file.path + ' ' + after[line]));
            }
        }
    }

    void mostOfWestwoodsDigestsMatch()
    {
        const auto isStale = [](const Opened& file) {
            return file.path.contains("missions/westwood/")
                   && hasRule(file.source.flaws, "file.stale-digest");
        };
        QVERIFY(std::ranges::count_if(m_files, isStale) <= 3);
    }

    void aTripThroughYamlLosesNothing()
    {
        for (const Opened& file : m_files) {
            const QByteArray yaml = writeYaml(file.source.scenario);
            const auto native = readYaml(yaml);
            QVERIFY2(native, qPrintable(file.path + (native ? "" : native.error().text())));
            const auto again =
                saveRedAlert(native->scenario, *rulesFor(native->scenario), *native, "other.ini");
            const Scenario reopened = readRedAlert(again->bytes, "other.ini")->scenario;
            expectNoDifference(file, firstDifference(reopened, file.source.scenario));
            expectNoDifference(file, writeYaml(reopened) == yaml ? "" : "The YAML differs.");
        }
    }

    void exportsAreClean()
    {
        for (const Opened& file : m_files) {
            const Scenario& scenario = file.source.scenario;
            const auto exported = exportRedAlert(scenario, *rulesFor(scenario), "out.ini");
            QVERIFY2(exported || !file.path.contains("westwood"), qPrintable(file.path));
            if (!exported)
                continue;
            Source again = *readRedAlert(exported->bytes, "out.ini");
            // A value that only a mod knows stays as it is.
            std::erase_if(again.flaws, [](const Diagnostic& flaw) {
                return flaw.message.contains("The line stays as it is");
            });
            QVERIFY2(again.flaws.empty(),
                     qPrintable(file.path + (again.flaws.empty() ? "" : again.flaws[0].message)));
            QVERIFY(again.scenario.triggers == scenario.triggers);
            QVERIFY2(again.scenario.objects == scenario.objects, qPrintable(file.path));
        }
    }

    void randomEditsSurviveSavingAndReopening()
    {
        for (unsigned seed = 0; const Opened& file : m_files) {
            Scenario edited = file.source.scenario;
            RandomEditor editor(edited, ++seed);
            for (int edit = 0; edit < 30; ++edit)
                editor.edit();
            Scenario reopened = readRedAlert(saved(file, edited, file.source), file.path)->scenario;
            reopened.kept = edited.kept; // An edit can mend a damaged line or retire a repeat.
            expectNoDifference(file, firstDifference(renumbered(reopened), asReopened(edited)));
        }
    }

    void deletingOrMovingKeepsEveryOtherReference()
    {
        for (const Opened& file : m_files) {
            Scenario edited = file.source.scenario;
            if (edited.triggers.size() < 2 || edited.teams.size() < 2)
                continue;
            removeElements(edited, {TriggerId{0}, TeamId{0}});
            edited.triggers.move({1}, edited.triggers.size() - 1);
            edited.teams.move({1}, edited.teams.size() - 1);
            const Scenario reopened =
                readRedAlert(saved(file, edited, file.source), file.path)->scenario;
            QVERIFY2(referencesIn(reopened) == referencesIn(asReopened(edited)),
                     qPrintable(file.path));
        }
    }

    void otherGamesAreRefusedByName()
    {
        const std::map<QString, QString> games{{"ra2yr_xmp06mw.map", "for Red Alert 2"},
                                               {"td_scb159ea.ini", "Tiberian Dawn"},
                                               {"td_scg166ea.ini", "Tiberian Dawn"},
                                               {"ts_ts-woodland-hills.map", "Tiberian Sun"}};
        for (const auto& [name, game] : games) {
            const auto source =
                readRedAlert(contentsOf(sharedPath("corpus/red-alert/other-games/" + name)), name);
            QVERIFY(!source);
            QVERIFY2(source.error().message.contains(game), qPrintable(name));
        }
    }
};

SORTIE_SUITE(RedAlertCorpusTest)
#include "red_alert_corpus_test.moc"
