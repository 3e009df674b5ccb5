#include "core/formats/yaml/mapping.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "core/project/project.h"
#include "core/rules/own_definitions.h"
#include "tests/support/suite.h"
#include "tests/support/yaml_events.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace sortie;

class YamlReadingTest : public QObject {
    Q_OBJECT

private slots:
    void whatSortieWritesIsReadTheFastWay()
    {
        for (const char* name : {"crossroads", "canyon-defence", "tower", "story"}) {
            const QString path = test::sourcePath("resources/samples/") + name + ".sortie.yaml";
            QByteArray text = writeYaml(test::orAbort(readYaml(test::contentsOf(path))).scenario);
            for (const char* lineEnd : {"\n", "\r\n"}) {
                text.replace("\n", lineEnd);
                QVERIFY2(test::YamlEventLog::ofTidyReader(text)
                             == test::YamlEventLog::ofYamlCpp(text),
                         name);
            }
        }
    }

    void theFastWayNeverDiffersFromYamlCpp()
    {
        const QByteArray tidy =
            "a: 1\n# c\nb:\n  - x: \"q\\n\\u001f\"\n    y: [~, {k: v, \"z\": -2}, []]\n"
            "  - |\n    t\n\n     u\n  -\n    - w # c\nc: |-\n  e\nd:\n- !!binary \"AA\"\n";
        const QByteArray marks = " \n\r\t-:#,[]{}\"'\\|>?&*!~.a";
        QRandomGenerator random(1);
        int read = 0;
        for (int round = 0; round < 20'000; ++round) {
            QByteArray text = tidy;
            for (int slip = 0; slip <= round % 3; ++slip) {
                text.replace(random.bounded(text.size()), random.bounded(3),
                             marks.mid(random.bounded(marks.size()), random.bounded(2)));
            }
            const auto fast = test::YamlEventLog::ofTidyReader(text);
            QVERIFY2(!fast || fast == test::YamlEventLog::ofYamlCpp(text), text);
            read += fast ? 1 : 0;
        }
        QVERIFY(read > 2000);
    }

    void slipsAreNamedWhereTheyStart_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* text, const char* expected) {
            QTest::newRow(QByteArray(text).toPercentEncoding(" :").constData())
                << QByteArray(text) << QString(expected);
        };
        row("a: 1\nb: \"Mine\nc: 2\n", "2:4: This quote is never closed.");
        row("a: 'Mine\nc: 2", "1:4: This quote is never closed.");
        row("a: &x 'it''s\n", "1:7: This quote is never closed.");
        row("a: [\"x, y]\nb: 1\n", "1:5: This quote is never closed.");
        row("a: \"Mine\nb: \"Shaft\"\n",
            "1:4: This quote is not closed, so its text runs on to line 2.");
        row("a: 'Mine\nb: 1\nc: the miners'\n", "1:4: This quote is not closed");
        row("- a: 'Mine\n  b: it's dark\n", "1:6: This quote is not closed");
        row("a:\n  - {b: [1, 2}\n  - {b: 3}\n", "2:9: This “[” is never closed with “]”.");
        row("a:\n  - {b: 1\n  - {b: 3}\nc: 2\n", "2:5: This “{” is never closed with “}”.");
        row("t: |\n  it's [so\na: [1, 2\n", "3:4: This “[” is never closed");
        row("a: !file x.txt\n", "1:4: Sortie does not know the tag “!file”.");
        row("a: !!set {x}\n", "1:4: Sortie does not know the tag “!!set”.");
        row("a: !list\n  - 1\n", "1:4: Sortie does not know the tag “!list”.");
        row("a:\n\t- 1\n", "2:1: This line is indented with a tab.");
        row("a:\n\tb: 1\n", "2:1: This line is indented with a tab.");
        row("a:\n  b: 1\n\tc: 2\n", "3:1: This line is indented with a tab.");
        row("a:\n  b: [1]\n  \tc: 2\n", "3:3: This line is indented with a tab.");
        row("a:\n  b: [1]\n\tc: 2\n", "3:1: This line is indented with a tab.");
        row("a:\xC2\xA0x\nb: 2\n", "1:3: This is a no-break space");
        row("a: Note: run\n", "1:8: A key cannot stand here.");
        row("a:\n    b: 1\n  c: 2\n", "3:3: This does not line up");
        row("a: \"C:\\maps\"\n", "1:9: In double quotes a backslash");
        row("a: *bold*\n", "1:4: No anchor of this name stands above.");
        row("a: @home\n", "1:4: A value cannot start like this.");
        row("a: {<<: [1]}\n", "1:5: The merge key “<<” takes a map");
    }

    void slipsAreNamedWhereTheyStart()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const auto root = parseYaml(text);
        QVERIFY(!root);
        QCOMPARE(root.error().text().left(expected.size()), expected);
    }

    void soundQuotesTabsAndTagsAreRead()
    {
        const auto root = parseYaml("a: \"one\n  two: 2\"\nb: 'x\ny'\nc:\t[1,\n \t2]\nd: !!str 5\n"
                                    "e: !!int 5\nf: |\n  \tx\n");
        QVERIFY_OK(root);
        QCOMPARE((*root)["a"].text, "one two: 2");
        QCOMPARE((*root)["b"].text, "x y");
        QCOMPARE((*root)["c"].children.size(), 2U);
        QVERIFY((*root)["d"].quoted && !(*root)["e"].quoted);
        QCOMPARE((*root)["f"].text, "\tx\n");
    }

    void mergeKeysMerge()
    {
        const auto root = parseYaml("a: &a {p: 1, q: 1}\nb: &b {<<: *a, q: 2, r: 2}\n"
                                    "c: {r: 3, <<: [*b, {p: 4, s: 4}]}\nd: {'<<': [1]}\n");
        QVERIFY_OK(root);
        QByteArrayList entries;
        for (const YamlNode& entry : (*root)["c"].children)
            entries << entry.key + entry.text;
        QCOMPARE(entries.join(' '), "r3 p1 q2 s4");
        QCOMPARE((*root)["d"].children.at(0).key, "<<");
    }

    void utf16IsRead()
    {
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            for (const auto mark :
                 {QStringEncoder::Flag::WriteBom, QStringEncoder::Flag::Default}) {
                const auto root = parseYaml(QStringEncoder(encoding, mark)(QString("a: '大'\r\n")));
                QVERIFY_OK(root);
                QCOMPARE((*root)["a"].text, "大");
            }
        }
    }

    void lookalikesAreQuoted()
    {
        const QByteArrayList texts =
            QByteArray(
                "2021-3-4|2021-03-04T05:06:07Z|1:20|1:20.5|.inf|-.INF|.NaN|on|Off|y|N|yes|~|=|<<|"
                "0x1F|-0x1F|0o7|017|0b1|1_0|1_0.5|+1|.5|1.|1e3|12|null|True")
                .split('|');
        for (const QByteArray& text : texts) {
            Scenario scenario = blankScenario(ownGameRuleset(), 1, 1);
            scenario.properties = {{{text}, Text{text}}};
            const QByteArray saved = writeYaml(scenario);
            QVERIFY2(saved.contains("{\"" + text + "\": \"" + text + "\"}"), saved);
            QVERIFY(readYaml(saved)->scenario == scenario);
        }
        Scenario scenario = blankScenario(ownGameRuleset(), 1, 1);
        scenario.properties = {{{"2TNK"}, Text{"1st"}}, {{"a\xE2\x80\xA8"}, Text{"\x7F\xC2\x85"}}};
        QVERIFY(writeYaml(scenario).contains(R"({2TNK: 1st, "a\u2028": "\u007f\u0085"})"));
    }

    void realsAreRealsToEveryReader()
    {
        const double endless = std::numeric_limits<double>::infinity();
        const std::vector<std::pair<double, QByteArray>> reals{
            {3e30, "3.0e+30"}, {1.5e-9, "1.5e-09"}, {2, "2.0"}, {-endless, "-.inf"}};
        for (const auto& [real, text] : reals) {
            yaml::Context context;
            YamlNode node;
            yaml::Value{context, nullptr, &node}.putReal(real);
            QCOMPARE(node.text, text);
            QCOMPARE((yaml::Value{context, &node}.plainReal()), real);
        }
    }

    void aVeryLongKeyComesBack()
    {
        Scenario scenario = blankScenario(ownGameRuleset(), 1, 1);
        scenario.properties = {{{QByteArray(2000, 'k')}, true}};
        scenario.waypoints.add({.properties = scenario.properties});
        const auto again = readYaml(writeYaml(scenario));
        QVERIFY_OK(again);
        QVERIFY(again->scenario == scenario);
    }

    void layersWithTooManyLinesArePacked()
    {
        Scenario scenario = blankScenario(ownGameRuleset(), 1, 1024);
        Floor floor = scenario.firstFloor();
        floor.layers.edit({0}).tiles.set({0, 5}, {firstSheetSet + 300, 600, Tile::Diagonal});
        while (floor.layers.size() < maxLayers)
            floor.layers.add(floor.layers[{0}]);
        scenario.floors.put(floor);
        while (scenario.floors.size() * (maxLayers - 2) * floor.height <= maxYamlNodes)
            scenario.floors.add(floor);

        const QByteArray saved = writeYaml(scenario);
        QVERIFY_OK(checkYamlOpens(saved));
        QVERIFY(saved.contains("rows: !!binary"));
        const auto again = readYaml(saved);
        QVERIFY_OK(again);
        QVERIFY(again->scenario == scenario);
        const auto damaged = readYaml("format: 1\nruleset: open\n"
                                      "floors: [{size: [1, 1], layers: [rows: !!binary AAAA]}]");
        QVERIFY(damaged.error().message.startsWith("These packed rows are damaged"));
    }

    void whatCouldNotBeOpenedIsRefused()
    {
        QVERIFY(checkYamlOpens(QByteArray((64 << 20) + 1, 'x')).error().message.contains("65 MiB"));
        const QByteArray list = "a: [" + QByteArray("1,").repeated(maxYamlNodes + 1) + ']';
        QVERIFY(checkYamlOpens(list).error().message.contains("4000000 values"));
    }
};

SORTIE_SUITE(YamlReadingTest)
#include "yaml_reading_test.moc"
