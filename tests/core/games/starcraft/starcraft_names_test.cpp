// Named counters, units' own names, colours and like triggers.
#include "core/analysis/why/explainer.h"
#include "core/edit/names.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "core/games/starcraft/formats.h"
#include "core/games/starcraft/map_file.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/text/completion.h"
#include "core/play/script_words.h"
#include "core/rules/scan/counters.h"
#include "core/rules/scan/likeness.h"
#include "core/rules/scan/text_colours.h"
#include "tests/support/starcraft/scan_run.h"
#include "tests/support/suite.h"

using namespace sortie;
using test::triggerOf;

class StarCraftNamesTest : public QObject {
    Q_OBJECT

    static VariableId gold() { return variableOf({0}); }
    static VariableId wave() { return variableOf({1, HouseId{7}}); }

    static Scenario countingMap()
    {
        Scenario map = test::scenarioOfText(
            triggerOf(R"("Player 1")", R"(Deaths("Player 8", "Terran Ghost", At least, 3);)",
                      R"(Set Deaths("Current Player", "Terran Marine", Add, 5);
                         Set Deaths("Player 7", "Terran Ghost", Set To, 1);)"));
        if (!rename(map, gold(), "Gold") || !rename(map, wave(), "Wave"))
            qFatal("The counters have no names.");
        return map;
    }

private slots:
    void aNamedCounterReadsAsAVariable()
    {
        const Scenario map = countingMap();
        const SharedRules rules = rulesFor(map);
        QCOMPARE(Sentences(map, *rules).trigger(map.triggers[{0}]),
                 "When Wave is at least 3, add 5 to Current Player’s Gold and Player 7’s deaths of "
                 "Terran Ghost: set to 1");
        QCOMPARE(usersWithCounters(map, wave()).size(), 1U);
        QCOMPARE(usersWithCounters(map, variableOf({1, HouseId{0}})).size(), 0U);
    }

    void textHasOwnNamesOnlyWhenAsked()
    {
        Scenario map = countingMap();
        editStarCraft(map).unitNames[1] = {"\4Spy"};
        const QByteArray own = triggerText(map, TextPart::Triggers, Spelling::Own);
        QVERIFY(own.contains(R"(Counter("Wave", At least, 3);)"));
        QVERIFY(own.contains(R"(Set Counter("Current Player", "Gold", Add, 5);)"));
        QVERIFY(own.contains(R"(Set Deaths("Player 7", "Spy", Set To, 1);)"));
        QVERIFY(test::orAbort(withTypedText(map, own, TextPart::Triggers)) == map);
        QVERIFY(!triggerText(map).contains("Counter") && !triggerText(map).contains("Spy"));

        const auto errorOf = [&](const QByteArray& condition) {
            return withTriggerText(map, triggerOf("", condition, "")).error().message;
        };
        QVERIFY(errorOf(R"(Counter("Gold", Exactly, 1);)").contains("put a player"));
        QVERIFY(
            errorOf(R"(Counter("Foes", "Wave", Exactly, 1);)").contains("leave the player out"));
        QVERIFY(errorOf(R"(Counter("Silver", Exactly, 1);)").contains("no counter called"));
        QVERIFY(errorOf(R"(Switch("Wave", Set);)").contains("no switch called"));
        const auto offers = [&](const QString& line) {
            return completionAt(line, Role::Condition, TextPart::Triggers, map).offers;
        };
        QVERIFY(offers(R"(Counter("Wave", )").contains("At least, "));
        QCOMPARE(offers(R"(Counter("Foes", )"), QStringList{R"("Gold", )"});
    }

    void everyFormatKeepsTheNames()
    {
        const Scenario map = countingMap();
        QVERIFY(writeYaml(map).contains("{name: Wave, deaths: Terran Ghost, player: Player 8}"));
        QVERIFY(test::throughYaml(map).variables == map.variables);
        QVERIFY(!readYaml(
            writeYaml(map).replace("deaths: Terran Ghost, player", "deaths: Nobody, player")));
        for (const FormatId format : {chkFormat, triggerTextFormat}) {
            const Written written = test::orAbort(encodeStarCraft(newProject(map), format));
            QVERIFY(test::orAbort(decodeStarCraft(written.bytes, format)).scenario.variables
                    == map.variables);
        }
    }

    void aCommandSetsItAndWhyTellsIt()
    {
        test::ScanRun run(countingMap());
        run.through(2);
        QVERIFY(plainText(Explainer(run.session, run.trace).trigger({0}))
                    .contains("Wave is at least 3: not true (now 0)"));
        QVERIFY_OK(run.session.apply(commands::SetVariable{wave(), 3}));
        run.through(40);
        const QString answer = plainText(Explainer(run.session, run.trace).variable(gold()));
        QVERIFY2(answer.contains("Player 1’s Gold is 5.")
                     && answer.contains("changed by trigger 1"),
                 qPrintable(answer));

        const ScriptWords words{run.session.scenario(), run.session.rules()};
        const VariableId ofThird = variableOf({0, HouseId{2}});
        QCOMPARE(words.write(ofThird), "Gold/P3");
        VariableId read;
        QVERIFY(words.read("Gold/P3", read) && read == ofThird);
    }

    void codesColourAlignAndHide()
    {
        const std::vector<ColouredLine> lines =
            colouredLines("\x13To \6arms\1!\nSeen\x14unseen\x0Cgone");
        QCOMPARE(lines.size(), 2U);
        QVERIFY(lines[0].alignment == Qt::AlignHCenter && lines[1].alignment == Qt::AlignLeft);
        QVERIFY(lines[0].runs
                == (std::vector<ColouredRun>{
                    {"To "}, {"arms", Colour{0xc81818}}, {"!", Colour{0xc81818}}}));
        QVERIFY(lines[1].runs == (std::vector<ColouredRun>{{"Seen"}, {"unseen", {}, true}}));

        Scenario map = countingMap();
        QCOMPARE(asDisplayed(map, "\6a\r\nb"), "\6a\nb");
        map.scan.version = 206;
        QCOMPARE(asDisplayed(map, "\6a\r\nb"), "\6a\n\6b");
    }

    void theColoursAreThoseOfTheTable()
    {
        REQUIRE_SHARED_FILES();
        for (const auto& row : test::sharedTable("spec/tables/sc-text-colours.tsv"))
            QVERIFY(colourOfCode(QChar(row["byte"].toInt(nullptr, 16)))
                    == Colour{row["rgb"].toUInt(nullptr, 16)});
    }

    void tagsLoseNothing()
    {
        QCOMPARE(withCodeTags("\4a\tb\n<b> <04>"), "<04>a\tb\n<b> <3C>04>");
        for (const QString text : {"<04>", "<3C>04>", "<<\x1F>", "<00><0A>", "<0\4>"})
            QCOMPARE(withoutCodeTags(withCodeTags(text)), text);
    }

    void likeTriggersSayWhereTheyDiffer()
    {
        const auto duchy = [](const QByteArray& place, const QByteArray& ore) {
            return triggerOf(R"("Player 1")",
                             R"(Bring("Player 1", "Men", ")" + place + R"(", At least, 1);)",
                             R"(Center View(")" + place + R"("); Set Resources("Player 1", Add, )"
                                 + ore + ", ore); Wait(5); Preserve Trigger();");
        };
        const Scenario map = test::scenarioOfText(
            duchy("Kent", "5") + duchy("Wales", "5") + duchy("Kent", "6") + duchy("Wales", "5")
            + triggerOf("", R"(Bring("Player 1", "Men", "Wales", At least, 1);)",
                        R"(Wait(5); Set Deaths("Player 1", "Flag", Add, 2); Preserve Trigger();)"));
        const SharedRules rules = rulesFor(map);
        const Sentences sentences(map, *rules);
        QCOMPARE(likenessText(sentences, {0}), "");
        QCOMPARE(likenessText(sentences, {1}), "Like 1, but: Wales");
        QCOMPARE(likenessText(sentences, {2}), "Like 1, but: Set resources: 6");
        QCOMPARE(likenessText(sentences, {3}), "The same as 2");
        QCOMPARE(likenessText(sentences, {4}), "Starts like no. 4, with: Flag: add 2");
    }
};

SORTIE_SUITE(StarCraftNamesTest)
#include "starcraft_names_test.moc"
