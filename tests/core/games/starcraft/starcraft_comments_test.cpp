#include "core/games/starcraft/files/starcraft_file.h"
#include "core/games/starcraft/text/trigger_text.h"
#include "core/model/comment_edits.h"
#include "core/model/references.h"
#include "core/rules/vocabulary/scan_words.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

#include <random>

using namespace sortie;

class StarCraftCommentsTest : public QObject {
    Q_OBJECT

    /// In Sortie's layout, with a comment at every place.
    static QByteArray annotated()
    {
        return QByteArray(R"(// heading

SEPARATOR

// apart

// above
Trigger("Player 1"){ // opening
// before conditions
Conditions: // conditions
	Always(); // always
	// after conditions

Actions: // actions
	// above the wait

	/* on
   two lines */
	Wait(1); /* a */ // b
	;Victory(); // off
	// after actions
} // beside
// below

SEPARATOR

Trigger("Player 2"){
Conditions:

Actions:
}

SEPARATOR

// the end
)")
            .replace("SEPARATOR", separatorLine());
    }

    static QByteArray saved(const Scenario& map, const Source& source = {})
    {
        return test::orAbort(writeStarCraft(map, source, triggerTextFormat)).bytes;
    }

    static ScanTrigger& firstScan(Scenario& map)
    {
        return std::get<ScanTrigger>(map.triggers.edit({0}).body);
    }

private slots:
    void everyCommentIsShownWhereItStood()
    {
        const Scenario map = test::scenarioOfText(annotated().replace("\n", "\r\n"));
        QCOMPARE(triggerText(map), annotated());
        QCOMPARE(saved(test::throughYaml(map)), annotated().replace("\n", "\r\n"));
    }

    void anEditedTriggerKeepsItsComments()
    {
        const Source source = *readTriggerFile(annotated());
        Scenario map = source.scenario;
        firstScan(map).owners.push_back({2});
        QCOMPARE(saved(map, source),
                 annotated().replace(R"("Player 1")", R"("Player 1", "Player 3")"));
    }

    void commentsFollowTheirClauses()
    {
        Scenario map = test::scenarioOfText(
            test::triggerOf("", "", "// why\nWait(1); // one\nWait(2); // two"));
        ScanTrigger& scan = firstScan(map);
        const auto edit = [&](const Clauses& edited) {
            replaceClauses(scan.actions, edited, scan.comments, CommentPlace::AfterActions, {});
            return triggerText(map).simplified();
        };
        QVERIFY(edit({scan.actions[1], scan.actions[0]})
                    .contains("Wait(2); // two // why Wait(1); // one"));
        QVERIFY(edit({{ScanAction::Victory}, scan.actions[1]})
                    .contains("Victory(); // two // why Wait(1)"));
        QVERIFY(edit({scan.actions[0]}).contains("Victory(); // two // why }"));
    }

    void deletingATriggerLeavesTheCommentsThatStandApart()
    {
        const Source source = *readTriggerFile(annotated());
        Scenario map = source.scenario;
        removeElements(map, {TriggerId{0}});
        QVERIFY(saved(map, source).contains("// apart\n\n// below\n\nTrigger(\"Player 2\")"));
        QVERIFY(!saved(map, source).contains("// above"));
        removeElements(map, {TriggerId{1}});
        QCOMPARE(saved(map, source),
                 "// heading\n\n" + separatorLine() + "\n\n// apart\n\n// below\n\n// the end\n");
    }

    void typedCommentsMayBeAnyUnicodeAndOthersKeepTheirBytes()
    {
        Scenario map = test::scenarioOfText(
            test::triggerOf("", "", "Comment(\"caf\xE9\xA0!\"); // \xE9\xA0x"));
        map.encoding = {"windows-1252"};
        QString text = QString::fromUtf8(triggerText(map));
        QVERIFY(text.contains(R"(Comment("café\x0a0!"); // é x)"));
        Result<Scenario> typed = withTypedText(map, "// 시작\n" + text, TextPart::Triggers);
        QVERIFY_OK(typed);
        QVERIFY(firstScan(*typed).actions == firstScan(map).actions);
        QVERIFY(firstScan(*typed).comments[CommentPlace::Above] == Text::note("// 시작"));
        QVERIFY(test::throughYaml(*typed) == *typed);
        const Error refusal =
            withTypedText(map, text.replace("caf", "시"), TextPart::Triggers).error();
        QVERIFY(refusal.line == 5 && refusal.message.contains("시"));
    }

    void wordsWithoutMarksStayComments()
    {
        Scenario map = test::scenarioOfText(test::triggerOf("", "", "Victory();"));
        firstScan(map).actions[0].comments[CommentPlace::Above] = {"Defeat();\n/* open"};
        QVERIFY(triggerText(map).contains("\t// Defeat();\n\t// /* open\n\tVictory();"));
    }

    void commentsAnywhereSurviveReorderingAndSaving()
    {
        std::mt19937 random(5);
        const QByteArrayList tokens =
            QByteArray("Trigger ( 1 , 2 ) { Conditions : Always ( ) ; Actions : ; Wait ( 7 ) ; "
                       "Flags : 00000000000000000000000000000100 ; }")
                .split(' ');
        for (int round = 0; round < 60; ++round) {
            QByteArray text;
            int count = 0;
            for (const QByteArray& token : tokens + tokens + tokens + QByteArrayList{""}) {
                for (int tries = token == "Trigger" || token.isEmpty() ? 5 : 1; tries > 0;
                     --tries) {
                    const QByteArray name = '<' + QByteArray::number(count) + '>';
                    const QByteArray choices[] = {"// " + name + '\n',
                                                  "/*" + name + "*/",
                                                  "/*\n\n" + name + "*/",
                                                  "\n",
                                                  "\n\n",
                                                  '\n' + separatorLine() + '\n'};
                    const size_t choice = random() % (tries > 1 ? 7 : 14);
                    text += choice < (tries > 1 ? 6 : 5) ? choices[choice] : " ";
                    count += choice < 3 ? 1 : 0;
                }
                text += token;
            }
            const Source source = test::orAbort(readTriggerFile(text));
            Scenario map = source.scenario;
            QVERIFY2(*withTypedText(map, triggerText(map), TextPart::Triggers) == map, text);
            map.triggers.sort([](const Trigger& a, const Trigger& b) { return b.id < a.id; });
            firstScan(map).owners = {};
            const QByteArray file = saved(map, source);
            QCOMPARE(triggerText(test::scenarioOfText(file)), triggerText(map));
            for (int i = 0; i < count; ++i)
                QVERIFY2(file.count('<' + QByteArray::number(i) + '>') == 1, text);
        }
    }
};

SORTIE_SUITE(StarCraftCommentsTest)
#include "starcraft_comments_test.moc"
