#include "core/analysis/why/explainer.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "core/play/script_player.h"
#include "core/rules/vocabulary/region_words.h"
#include "tests/support/own_game.h"
#include "tests/support/suite.h"

#define VERIFY_HAS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

namespace {

using namespace sortie;
using namespace sortie::test;

Scenario missionWithTriggers(const QByteArray& triggers)
{
    return orAbort(readYaml("format: 1\nruleset: red-alert\nsettings: {player: England}\n"
                            "floors: [{size: [128, 128], bounds: [40, 40, 20, 20]}]\n"
                            "objects: [{type: JEEP, house: England, at: [45, 45]}]\n"
                            "regions: [{name: camp, box: [50, 50, 52, 52]}]\ntriggers:\n"
                            + triggers))
        .scenario;
}

QString answerAfter(int frames, const Scenario& scenario, const Question& question)
{
    Session session(scenario, stockRules(scenario.ruleset));
    Trace trace;
    playScript(session, {}, frames, &trace);
    return plainText(Explainer(session, trace).answer(question));
}

QString answerIn(const OwnPlay& play, const Question& question)
{
    return plainText(Explainer(play.session, play.trace).answer(question));
}

class CauseWhyTest : public QObject {
    Q_OBJECT

    static constexpr VariableId health{0};

private slots:
    void everySubjectOfEveryWordNamesItsHouse()
    {
        int tried = 0;
        for (const RulesetRef& game : {redAlertRuleset(), ownGameRuleset()}) {
            const Scenario scenario = blankScenario(game, 128, 128);
            const Sentences sentences(scenario, *stockRules(game));
            for (const Entry& entry : vocabulary()) {
                for (size_t position = 0; position < entry.parameters.size(); ++position) {
                    if (entry.parameters[position].kind != ParameterKind::Subject)
                        continue;
                    for (const HouseType& house : sentences.rules().houses) {
                        Clause clause = defaultClause(entry, scenario);
                        clause.arguments[position] = house.id;
                        VERIFY_HAS(sentences.clause(clause), sentences.name(house.id));
                        QCOMPARE(sentences.argument(entry.parameters[position], house.id),
                                 sentences.name(house.id));
                        ++tried;
                    }
                }
            }
        }
        QVERIFY(tried > 100);
    }

    void theHeroAndAnyoneReadAsTheyArePlayed()
    {
        const Scenario mission =
            missionWithTriggers("- {kind: region, when: {inside: {region: camp}}, if: [{gone: "
                                "anyone}], do: [{calm: hero}]}");
        QCOMPARE(Sentences(mission, *stockRules(mission.ruleset))
                     .trigger(mission.triggers.atPosition(0)),
                 "When a unit of England is inside camp and everyone is gone, calm every unit of "
                 "England down");
        const Scenario own = ownGame("");
        QCOMPARE(
            Sentences(own, *stockRules(own.ruleset)).clause({RegionCondition::Gone, {Number{0}}}),
            "the hero is gone");
    }

    void battlesAndWoundsChangeHealth()
    {
        OwnPlay play("triggers:\n- {name: ogre, kind: tile, type: battle, places: [{at: [5, 5]}],"
                     " do: [{fight: {health: 50, attack: 15, defence: 0}}]}");
        QString text = answerIn(play, health);
        VERIFY_HAS(text, "These change health:\n    ogre has not fired");
        VERIFY_HAS(text, "The wounds that the hero takes");
        VERIFY_HAS(answerIn(play, VariableId{1}), "Nothing changes attack.");

        QVERIFY(play.send("damage hero 3"));
        play.run(1);
        VERIFY_HAS(answerIn(play, health), "by a wound.");
        QVERIFY(play.send("variable health 0"));
        play.run(1);
        text = answerIn(play, {});
        VERIFY_HAS(text,
                   "The hero has fallen.\n  health is 0.\n  Last changed at 0:00 by a command.");
    }

    void shopsDialoguesAndCallsAreCauses()
    {
        const OwnPlay play(R"(
triggers:
- {name: stall, kind: tile, type: shop, places: [{at: [5, 5]}], do: [{offer: {goods: attack, amount: 1, currency: gold, price: 5}}]}
- {name: hook, kind: region, when: {time-is-up: 1m}, do: [{call: {name: reward}}]}
dialogues: [{name: gift, lines: [{text: Take it, do: [{give: {item: key}}]}]}]
)");
        VERIFY_HAS(answerIn(play, VariableId{1}), "Only this changes attack:\n    stall");
        VERIFY_HAS(answerIn(play, VariableId{3}), "Only this changes gold:\n    stall");
        VERIFY_HAS(answerIn(play, VariableId{4}), "The dialogue gift.\n      Nothing starts it.");
        VERIFY_HAS(answerIn(play, VariableId{5}), "does not simulate could change n:\n    hook");
        VERIFY_HAS(answerIn(play, {}), "could win this mission:\n  hook");
    }

    void aLinkedHalfThatHasNotRunIsNamedOnce()
    {
        const Scenario mission = missionWithTriggers(
            "- {name: twin, kind: event, when: {linked: [{elapsed: 6s}, {global-set: 7}]},"
            " do: [reveal-all, {win: England}]}");
        for (const Question& question : {Question(), Question(TriggerId{0})}) {
            const QString text = answerAfter(150, mission, question);
            QVERIFY2(text.count("Its second half has not run: when global 7 is set, England wins.")
                             == 1
                         && text.count("twin") == 1 && !text.contains("first half"),
                     qPrintable(text));
        }
    }

    void aCircleIsNamedAndNothingIsToldTwice()
    {
        const Scenario mission = missionWithTriggers(R"(
- {name: hen, kind: event, when: {all: [{global-set: 1}, {global-set: 3}]}, do: [{set-global: 2}]}
- {name: egg, kind: event, when: {global-set: 2}, do: [{set-global: 1}, {set-global: 3}]}
)");
        const QString text = answerAfter(5, mission, TriggerId{0});
        VERIFY_HAS(text, "hen itself, which is waiting for this.");
        VERIFY_HAS(text, "egg: see above.");
        QCOMPARE(text.count("has not fired"), 2);
    }

    void aSwitchIsSetOnlyByWhatCanSetIt()
    {
        const Scenario map = orAbort(readYaml(R"(format: 1
ruleset: starcraft
starcraft: {players: [{controller: human, race: terran}]}
floors: [{size: [32, 32]}]
objects: [{type: Terran Marine, house: 0, at: [3, 3]}]
variables: [{number: 1, name: Gate}]
triggers:
- name: open
  kind: scan
  owners: [Player 1]
  if: [{switch: {switch: Gate, is: set}}, {accumulate: {player: Player 1, is: at-least, amount: 5, resource: gas}}]
- {name: shut, kind: scan, owners: [Player 1], if: [never], do: [{set-switch: {switch: Gate, change: clear}}]}
- {name: mine, kind: scan, owners: [Player 1], if: [never], do: [{set-resources: {player: Player 1, change: add, amount: 5, resource: ore}}]}
)"))
                                 .scenario;
        const QString text = answerAfter(5, map, TriggerId{0});
        VERIFY_HAS(text, "Nothing sets Gate.");
        QVERIFY2(!text.contains("shut") && !text.contains("mine"), qPrintable(text));
    }
};

} // namespace

SORTIE_SUITE(CauseWhyTest)
#include "cause_why_test.moc"
