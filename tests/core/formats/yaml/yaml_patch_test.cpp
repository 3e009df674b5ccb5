#include "core/formats/yaml/campaign_yaml.h"
#include "core/formats/yaml/emitter.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "core/model/references.h"
#include "tests/support/renumbered.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace sortie;

class YamlPatchTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Scenario&)>;
    using Replacements = std::vector<std::pair<QByteArray, QByteArray>>;

    const QByteArray m_raid = R"(# The raid.
---
ruleset: Red-Alert
format: 1

Name: 'Night raid'   # working title
briefing: >
  Cross the river
  before dawn, and
  hold the bridge.
settings: {one-time-only: no, player: ussr}

teams:
-   name: "boats"
    house: &foe Greece
    members: [ LST x 1, E1 ]
    script:
    - move: ford   # slowly
    # - guard: 6s
    - guard: 0:30
triggers:
# ---- the start ----
- name: land
  kind: event
  owner: *foe
  when: {all: [{elapsed: 90s}]}
  do: [reinforce: BOATS]
  cells: [[40, 52],  # north
          [41, 52]]  # south

# - name: old
#   kind: event
- name: lose  # too late
  kind: event
  owner: *foe
  when: {elapsed: 10m}
  do: [{win: Greece}]
    # or a draw?
# No more.
waypoints:
- {name: camp, at: [32, 52]}
- {name: ford, at: [45, 52]}
objects:
- &rifle {type: e1, house: USSR, at: [38,52], health: 50.0%}  # first
- {<<: *rifle, at: [39, 52]}
- type: JEEP
  facing: 0
  position: [40.5, 50.5]  # parked
floors: [{size: [128, 128]}]
)";

    const QByteArray m_cave = R"(format: 1
ruleset: open
properties:
    depth: 3    # in fathoms
    mood: "grim"
floors:
    - name: top
      size: [4, 3]
      layers:
          - rows: &plan |   # drawn by hand
                1 1 1 1
                1 . . 1

                1 1 1 1
    - {name: deep, size: [2, 1]}
)";

    /// Checks that the edit makes just these replacements, however the file's lines end.
    static void changes(const QByteArray& text, const Edit& edit, const Replacements& replacements)
    {
        QByteArray expected = text;
        for (const auto& [from, to] : replacements) {
            QCOMPARE(expected.count(from), 1);
            expected.replace(from, to);
        }
        const std::vector<std::function<QByteArray(QByteArray)>> forms{
            [](QByteArray bytes) { return bytes; },
            [](QByteArray bytes) { return "\xEF\xBB\xBF" + bytes.replace("\n", "\r\n"); },
            [](QByteArray bytes) { return bytes.replace('\n', '\r'); },
            [](const QByteArray& bytes) -> QByteArray {
                return QStringEncoder(QStringEncoder::Utf16LE,
                                      QStringEncoder::Flag::WriteBom)(QString::fromUtf8(bytes));
            }};
        for (const auto& form : forms) {
            const auto source = readYaml(form(text));
            QVERIFY_OK(source);
            Scenario edited = source->scenario;
            edit(edited);
            const QByteArray saved = writeYaml(edited, *source);
            if (saved != form(expected))
                QFAIL(("\n" + saved).constData());
            QVERIFY(readYaml(saved)->scenario == test::renumbered(edited));
        }
    }

    static Team& boats(Scenario& scenario) { return scenario.teams.edit({0}); }

private slots:
    void aValueChangesInPlace()
    {
        changes(m_raid,
                [](Scenario& s) {
                    s.objects.edit({1}).position = centreOf({39, 60});
                },
                {{"at: [39, 52]", "at: [39, 60]"}});
        changes(m_raid, [](Scenario& s) { s.name = {"Dawn's raid"}; },
                {{"'Night raid'", "'Dawn''s raid'"}});
        changes(m_raid, [](Scenario& s) { boats(s).members[1].count = 4; }, {{"E1 ]", "E1 x4 ]"}});
        changes(m_raid, [](Scenario& s) { s.briefing.bytes.replace("dawn", "noon"); },
                {{"before dawn", "before noon"}});
    }

    void aValueInAnotherFormTakesItsLine()
    {
        changes(m_raid,
                [](Scenario& s) {
                    s.objects.edit({2}).position = centreOf({41, 50});
                },
                {{"position: [40.5, 50.5]", "at: [41, 50]"}});
    }

    void keysComeAndGo()
    {
        changes(m_raid, [](Scenario& s) { boats(s).suicide = true; },
                {{"Greece\n    members", "Greece\n    suicide: true\n    members"}});
        changes(m_raid, [](Scenario& s) { s.name = {}; },
                {{"Name: 'Night raid'   # working", "# working"}});
        changes(m_raid, [](Scenario& s) { s.triggers.edit({1}).name = {}; },
                {{"- name: lose  # too late", "- # too late"}});
        changes(m_cave, [](Scenario& s) { s.properties[0].name = {"height"}; },
                {{"depth: 3", "height: 3"}});
    }

    void aRenameReachesItsUsers()
    {
        changes(m_raid, [](Scenario& s) { boats(s).name = {"fleet"}; },
                {{"\"boats\"", "\"fleet\""}, {"BOATS", "fleet"}});
    }

    void aDeletedRowTakesOnlyItsOwnLines()
    {
        const QByteArray row =
            m_raid.mid(m_raid.indexOf("- name: lose"),
                       m_raid.indexOf("# No more") - m_raid.indexOf("- name: lose"));
        changes(m_raid, [](Scenario& s) { s.triggers.remove({1}); }, {{row, ""}});
        changes(m_raid, [](Scenario& s) { boats(s).script.pop_back(); },
                {{"    - guard: 0:30\n", ""}});
        changes("format: 1\nruleset: open\nobjects:\n  # - {type: imp}\n  - type: guard  # mine\n"
                "    at: [0, 0]\nfloors: [size: [1, 1]]\n",
                [](Scenario& s) { s.objects.remove({0}); },
                {{"objects:\n", ""}, {"  - type: guard  # mine\n    at: [0, 0]\n", ""}});
    }

    void rowsWithoutNumbersKeepTheirs()
    {
        changes(m_raid, [](Scenario& s) { s.waypoints.remove({0}); },
                {{"- {name: camp, at: [32, 52]}\n- {name", "- {number: 1, name"}});
    }

    void aNewRowLooksLikeItsNeighbour()
    {
        changes(m_raid,
                [](Scenario& s) {
                    s.objects.add({.type = {"E2"}, .position = centreOf({1, 2})});
                },
                {{"# parked\n", "# parked\n- type: E2\n  at: [1, 2]\n"}});
        changes(m_raid,
                [](Scenario& s) {
                    std::get<EventTrigger>(s.triggers.edit({0}).body).cells.push_back({42, 52});
                },
                {{"[41, 52]]", "[41, 52],\n          [42, 52]]"}});
    }

    void aMovedRowTakesItsComments()
    {
        changes(m_raid, [](Scenario& s) { std::ranges::reverse(boats(s).script); },
                {{"    - move: ford   # slowly\n", ""},
                 {"0:30\n", "0:30\n    - move: ford   # slowly\n"}});
    }

    void theUsersOfAnAnchorKeepTheirMeaning()
    {
        changes(m_raid, [](Scenario& s) { boats(s).house = {0}; },
                {{"&foe Greece", "Spain"}, {"*foe\n  when: {all", "&foe Greece\n  when: {all"}});
        changes(m_raid,
                [](Scenario& s) {
                    s.objects.edit({0}).position = centreOf({37, 52});
                },
                {{"[38,52]", "[37,52]"}});
        const QByteArray moved = "<<: &rifle {type: e1, house: USSR, at: [38, 52], health: 50.0%}";
        changes(m_raid, [](Scenario& s) { s.objects.edit({0}).health = 64; },
                {{"&rifle {", "{"}, {"50.0%", "25%"}, {"<<: *rifle", moved}});
        changes(m_raid, [](Scenario& s) { s.objects.remove({0}); },
                {{"- &rifle {type: e1, house: USSR, at: [38,52], health: 50.0%}  # first\n", ""},
                 {"<<: *rifle", moved}});
    }

    void anEditedUserLeavesTheAnchorAlone()
    {
        changes(m_raid,
                [](Scenario& s) { std::get<EventTrigger>(s.triggers.edit({1}).body).owner = {3}; },
                {{"*foe\n  when: {elapsed", "England\n  when: {elapsed"}});
        changes(m_raid, [](Scenario& s) { s.objects.edit({1}).health = 64; },
                {{"[39, 52]}", "[39, 52], health: 25%}"}});
        changes(m_raid, [](Scenario& s) { s.objects.edit({1}).health = fullHealth; },
                {{"<<: *rifle", "type: E1, house: USSR"}});
    }

    void paintingATileChangesOneRow()
    {
        const auto paint = [](FloorId floor) {
            return [floor](Scenario& s) {
                const Tile wall = s.floors[{0}].layers[{0}].tiles.at({0, 0});
                s.floors.edit(floor).layers.edit({0}).tiles.set({1, floor.value == 0 ? 1 : 0},
                                                                wall);
            };
        };
        changes(m_cave, paint({0}), {{"1 . . 1", "1 1 . 1"}});
        changes(m_cave, paint({1}),
                {{"- {name: deep, size: [2, 1]}\n",
                  "- name: deep\n      number: 1\n      size: [2, 1]\n      layers:\n"
                  "          - name: terrain\n            rows: |\n                . 1\n"}});
    }

    void aCampaignIsPatched()
    {
        const QByteArray text =
            "format: 1\n\nmissions:\n    - {file: &a 'a.ini', next: [b.ini]}\n\n"
            "    - file: b.ini   # again\n      choice: ''\n      next: [*a]\n";
        Campaign campaign = readCampaignYaml(text)->campaign;
        QCOMPARE(writeCampaignYaml(campaign, text), text);
        campaign.missions.edit({1}).choice = "East";
        QCOMPARE(writeCampaignYaml(campaign, text), QByteArray(text).replace("''", "'East'"));
    }

    void anyTreeIsPatched()
    {
        const QByteArray text = "b: [1,2]  # two\n\na: 'x'\nlines: |\n    one\n    two\n";
        const auto tree = parseYaml("a: z\nb: [1, 2, 3]\nlines: |\n  one\n  and\n  two\n");
        QCOMPARE(yaml::emitYaml(*tree, text),
                 "b: [1,2,3]  # two\n\na: 'z'\nlines: |\n    one\n    and\n    two\n");
    }

    void commentsOfNodesAreWritten()
    {
        YamlNode root = *parseYaml("a: [{b: 1, c: 2}, 3]\nd: [4]");
        root.comment = QByteArray("Top");
        root.children[0].children[0].children[0].comment = QByteArray("First\r\n\r\nkey\x01");
        root.children[0].children[0].children[1].comment = QByteArray("Second\n");
        QCOMPARE(yaml::emitYaml(root),
                 "# Top\na:\n  # First\n  #\n  # key \n  - b: 1\n    # Second\n"
                 "    c: 2\n  - 3\nd: [4]\n");
    }
};

SORTIE_SUITE(YamlPatchTest)
#include "yaml_patch_test.moc"
