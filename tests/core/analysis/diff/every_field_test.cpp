#include "core/analysis/diff/diff.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "tests/core/analysis/diff/field_changer.h"
#include "tests/support/suite.h"

namespace {

using namespace sortie;
using namespace sortie::test;

// Between them they hold a row of each table, each kind of trigger and each list of clauses.

const QByteArray fullRedAlertSeed = R"(format: 1
ruleset: red-alert
settings: {player: Greece}
houses: [{house: USSR, credits: 500, allies: [Turkey]}]
rules: {2TNK: {Strength: 500}}
messages: {209: Hold on}
base: {house: USSR, buildings: [{type: POWR, at: [60, 60]}]}
silenced: [{rule: team.unused, for: {team: armr}}]
variables: [{number: 0, name: alarm}, {number: 1, name: calm}]
teams:
  - {name: armr, house: Greece, origin: 0, trigger: go, members: [2TNK x3], script: [{move: 1}]}
  - {name: foot, house: USSR, members: [E1 x2]}
triggers:
  - {name: go, kind: event, when: {elapsed: 1m}, do: [{reinforce: armr}], cells: [[50, 50]]}
  - name: end
    kind: event
    when: {linked: [{global-set: alarm}, {entered-by: Greece}]}
    do: [{win: Greece}, {force-trigger: go}]
  - name: long
    kind: event
    objective: {task: protect, time: 1m, on-failure: [reveal-all]}
    when: {any: [{elapsed: 1m}, {elapsed: 2m}, {elapsed: 3m}]}
    do: [reveal-all, {delay: 1m}, grow-shroud]
waypoints: [{number: 0, at: [40, 40]}, {number: 1, name: ford, at: [44, 40]}]
objects: [{type: JEEP, house: Greece, at: [45, 45], trigger: go}]
floors: [{size: [128, 128], bounds: [32, 32, 64, 64]}]
stray-tags: [{at: [41, 41], name: lost}]
kept: [{section: Extra, lines: [[Key, Value]]}]
)";

const QByteArray fullStarCraftSeed = R"(format: 1
ruleset: starcraft
starcraft:
  players: [{controller: human, race: terran}]
  sounds: [horn.wav]
  briefing: [{owners: [Player 1], do: [{raw: {of: starcraft-briefing, code: 1, fields: [2000]}}]}]
variables: [{number: 1, name: Gate}, {number: 2, name: Done}]
triggers:
  - {kind: scan, owners: [Player 1], if: [always], do: [{wait: 2s}, victory]}
regions: [{number: 1, name: Pass, box: [1, 1, 4, 4]}]
objects: [{type: Terran Marine, house: 0, at: [3, 3], details: {shields: 50}}]
floors: [{size: [32, 32]}]
)";

const QByteArray fullOwnGameSeed = R"(format: 1
ruleset: open
properties: {mood: calm}
game:
  sheets: [{name: art, file: art.png, count: 8, solid: [2]}]
  types: [{name: imp, base: figure}]
  hero: {object: ann, stats: [{variable: health, role: health}]}
  speakers: [{name: Ann}]
variables: [{name: health, initial: 100}, {name: gold}]
triggers:
  - name: gate
    kind: region
    when: {inside: {region: yard, who: {house: Blue}}}
    if: [{compare: {variable: gold, is: at-least, amount: 3}}]
    on-init: [{say: "Hello"}]
    do: [{start-dialogue: talk}]
    on-leave: [{remove-objects: imp}]
    on-clean-up: [{travel: {floor: attic, cell: [2, 2]}}]
  - {name: bell, kind: event, when: none, do: [none], cells: [[1, 1]]}
  - name: chest
    kind: tile
    type: item
    if: [{gone: {type: imp}}]
    do: [{give: {item: gold, amount: 2}}]
    places: [{at: [3, 3]}]
dialogues:
  - name: talk
    lines:
      - text: Who goes there?
        if: [{time-is-up: 1s}]
        do: [{pause: 1s}]
        choices: [{text: A friend, if: [{time-is-up: 2s}], do: [win-game]}]
  - {name: hush}
waypoints: [{name: door, at: [1, 2]}]
regions: [{name: yard, box: [0, 0, 4, 4]}, {name: pond, cells: [[5, 5]]}]
objects: [{type: figure, name: ann, house: Blue, at: [1, 1]}, {type: imp, name: imp, at: [6, 1]}]
floors:
  - {name: ground, size: [8, 8], event-layer: 0, layers: [{name: events}, {name: roof}]}
  - {name: attic, size: [8, 8]}
)";

/// Every layer has its floor's size.
Scenario withFittedLayers(Scenario scenario)
{
    for (const Floor& floor : Table<Floor>(scenario.floors)) {
        for (const Layer& layer : floor.layers) {
            if (layer.tiles.rect() != floor.rect())
                scenario.floors.edit(floor.id).layers.edit(layer.id).tiles =
                    layer.tiles.cropped(floor.rect());
        }
    }
    return scenario;
}

/// A picture that is missing is no difference.
Scenario withPictures(Scenario scenario)
{
    for (TileSheet& sheet : scenario.definitions.sheets)
        sheet.picture.prepend("pixels");
    return scenario;
}

/// Less what is no part of a YAML file: pictures have their own, and only kept sections have bytes.
Scenario asYamlHoldsIt(Scenario scenario)
{
    for (TileSheet& sheet : scenario.definitions.sheets)
        sheet.picture.clear();
    for (Section& section : scenario.ruleOverrides)
        section.bytes.clear();
    return scenario;
}

class EveryFieldTest : public QObject {
    Q_OBJECT

    QStringList m_faults;
    QHash<QString, QString> m_pathsByReport;

    void checkDiff(const Scenario& before, const Scenario& after, const QString& path)
    {
        static const QRegularExpression saysNothing(R"( (\S.*) → \1$)");
        const Rules& rules = *stockRules(before.ruleset);
        QStringList lines;
        for (const Difference& difference : differencesBetween({before, rules}, {after, rules}))
            lines << difference.text();
        const QString report = lines.join("; ");
        // Cells are counted and marked, and blanks and unused slots are named whole, so such
        // changes may read alike.
        const bool isAmbiguous = m_pathsByReport.contains(report) && !report.contains("cells ")
                                 && !path.contains(" as ") && !path.endsWith(" unset")
                                 && !report.contains("unused ");
        if (lines.isEmpty() || report.contains(saysNothing))
            m_faults << "diff misses " + path + ": " + report;
        else if (isAmbiguous)
            m_faults << "diff words " + path + " like " + m_pathsByReport[report] + ": " + report;
        m_pathsByReport.insert(report, path);
    }

    /// A value that the game cannot have may be refused, and then does not count.
    bool check(const Scenario& before, const Scenario& changed, const QString& path)
    {
        const Scenario after = withFittedLayers(changed);
        const Result<Source> read = readYaml(writeYaml(after));
        if (!read)
            return false;
        if (read->scenario != asYamlHoldsIt(after))
            m_faults << "YAML loses " + path;
        checkDiff(withPictures(before), withPictures(after), path);
        return true;
    }

private slots:
    void diffNamesEachFieldAndYamlKeepsIt()
    {
        FieldChanger changer;
        for (const QByteArray& yaml : {fullRedAlertSeed, fullStarCraftSeed, fullOwnGameSeed}) {
            const Result<Source> source = readYaml(yaml);
            QVERIFY_OK(source);
            m_pathsByReport.clear();
            changer.changeEach(source->scenario, std::bind_front(&EveryFieldTest::check, this));
        }
        for (const QString& fault : m_faults)
            qWarning().noquote() << fault;
        QCOMPARE(m_faults.size(), 0);
        QCOMPARE(changer.untried().join(' '), "");
        QVERIFY(changer.fieldsMet() > 250);
    }

    void anotherGameIsADifference()
    {
        const Scenario before = blankScenario(starCraftRuleset(), 32, 32);
        const Scenario after = blankScenario(ownGameRuleset(), 32, 32);
        QCOMPARE(differencesBetween({before, *stockRules(before.ruleset)},
                                    {after, *stockRules(after.ruleset)})
                     .at(0)
                     .text(),
                 "scenario: ruleset starcraft → open");
    }
};

} // namespace

SORTIE_SUITE(EveryFieldTest)
#include "every_field_test.moc"
