#include "core/formats/yaml/fresh_text.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "core/model/references.h"
#include "tests/support/renumbered.h"
#include "tests/support/suite.h"

#include <random>

using namespace sortie;

namespace {

/// In a designer's spellings, with defaults that are stated and numbers that are not.
constexpr auto handWrittenScenario = R"(
format: 1
ruleset: open
name: Keep
briefing: "Find the key.\nThen leave.\n"
properties: {depth: 3, mood: grim, ratio: 0.50}
variables: [{name: gold, initial: 0}, {name: keys, initial: 1}]
teams:
  - {name: watch, house: none, members: [guard, guard x 2], script: [{move: gate}, {guard: 0:30}]}
  - {name: rest, house: none, suicide: no, members: [guard], script: [{move: well}, {move: gate}]}
triggers:
  - {name: one, kind: event, when: {elapsed: 90s}, do: [{reinforce: WATCH}], cells: [[1, 1], [2, 1]]}
  - {name: two, kind: event, when: {elapsed: 90s}, do: [{reinforce: rest}], note: Late, enabled: yes}
  - {name: three, kind: event, repeat: always, when: {elapsed: 1m}, do: [{reinforce: rest}]}
waypoints: [{name: gate, at: [1, 1]}, {name: well, at: [2, 1]}, {number: 7, name: far, at: [3, 2]}]
objects:
  - {type: guard, at: [1, 1], health: 50.0%}
  - {type: guard, at: [2, 1], health: 50.0%, facing: 0}
  - {type: guard, position: [0.5, 2.5], trigger: two}
  - {type: guard, at: [1, 1], health: 50.0%}
floors:
  - {size: [4, 3], layers: [{name: low, rows: "1 1 1 1\n. . 2 2\n3 . . .\n"}]}
)";

/// Writes a tree as some person might: each seed has its own habits.
class HandWriter {
public:
    HandWriter(std::mt19937& random, bool usesAnchors)
        : m_random(random), m_usesAnchors(usesAnchors), m_step(2 + pick(3))
    {
    }

    QByteArray document(const YamlNode& root)
    {
        m_out = chance(3) ? "---\n" : "";
        writeBlock(root, 0, false);
        m_out.chop(chance(4) && m_out.endsWith("]\n") ? 1 : 0);
        if (chance(3))
            m_out.replace("\n", "\r\n");
        return (chance(4) ? "\xEF\xBB\xBF" : "") + m_out;
    }

private:
    int pick(int count) { return static_cast<int>(m_random() % count); }
    bool chance(int oneIn) { return pick(oneIn) == 0; }
    QByteArray comment() { return "# c" + QByteArray::number(++m_comments) + " it's [fine]"; }
    void endLine() { m_out += (chance(4) ? "  " + comment() : "") + '\n'; }

    std::vector<const YamlNode*> childrenOf(const YamlNode& node)
    {
        std::vector<const YamlNode*> children;
        for (const YamlNode& child : node.children)
            children.push_back(&child);
        if (node.kind == YamlNode::Kind::Map && node.key != "properties" && chance(3))
            std::swap(children.front(), children[pick(static_cast<int>(children.size()))]);
        return children;
    }

    /// Writes an anchor, or an alias and answers true.
    bool link(const YamlNode& node)
    {
        const QByteArray content = yaml::flowText(node);
        if (m_anchors.contains(content)) {
            m_out += " *" + m_anchors[content];
            return true;
        }
        if (m_usesAnchors && chance(3)) {
            m_anchors[content] = 'a' + QByteArray::number(m_anchors.size());
            m_out += " &" + m_anchors[content];
        }
        return false;
    }

    void writeFlow(const YamlNode& node, int indent)
    {
        if (node.isScalar()) {
            const bool mayQuote = node.text.front() >= 'a' && !node.text.contains('\n');
            const QByteArray quote = chance(2) ? "'" : "\"";
            m_out +=
                ' ' + (mayQuote && chance(3) ? quote + node.text + quote : yaml::flowText(node));
            return;
        }
        const bool isMap = node.kind == YamlNode::Kind::Map;
        const bool tall = chance(4);
        m_out += isMap ? " {" : " [";
        for (int written = 0; const YamlNode* child : childrenOf(node)) {
            m_out += written++ > 0 ? "," : "";
            if (tall || chance(12)) {
                endLine();
                m_out += QByteArray(indent + 1, ' ');
            }
            m_out += isMap ? ' ' + child->key + ':' : QByteArray();
            if (!link(*child))
                writeFlow(*child, indent + 2);
        }
        if (tall && chance(2))
            m_out += (chance(2) ? ",\n" : "\n") + QByteArray(indent + 1, ' ');
        m_out += isMap ? '}' : ']';
    }

    void writeBlock(const YamlNode& node, int indent, bool followsDash)
    {
        const bool isList = node.kind == YamlNode::Kind::List;
        for (const YamlNode* child : childrenOf(node)) {
            if (!std::exchange(followsDash, false)) {
                m_out += chance(5) ? QByteArray(indent, ' ') + comment() + '\n' : "";
                m_out += (chance(6) ? "\n" : "") + QByteArray(indent, ' ');
            }
            m_out += isList ? "-" : child->key + ':';
            writeValue(*child, indent, isList);
        }
    }

    void writeValue(const YamlNode& node, int indent, bool isItem)
    {
        if (link(node))
            return endLine();
        const bool isList = node.kind == YamlNode::Kind::List;
        if (node.text.contains('\n')) {
            m_out += " |";
            endLine();
            for (const QByteArray& line : node.text.chopped(1).split('\n'))
                m_out += QByteArray(indent + m_step, ' ') + line + '\n';
        } else if (node.isScalar() || (chance(2) && !yaml::flowText(node).contains("rows:"))) {
            writeFlow(node, indent + 1);
            endLine();
        } else if (isItem && m_out.endsWith('-') && !chance(6)) {
            m_out += QByteArray(m_step - 1, ' ');
            writeBlock(node, indent + m_step, true);
        } else {
            endLine();
            writeBlock(node, indent + (isList && !isItem && chance(2) ? 0 : m_step), false);
        }
    }

    std::mt19937& m_random;
    bool m_usesAnchors;
    int m_step;
    int m_comments = 0;
    QHash<QByteArray, QByteArray> m_anchors;
    QByteArray m_out;
};

struct RandomEdit {
    const char* name;
    int mostLines; ///< Of the old file that may change, where it has no anchors.
    std::function<void(Scenario&, int)> apply;
    bool deletesARow = false;
};

template <class Row>
auto anyIdOf(const Table<Row>& table, int choice)
{
    return table.atPosition(choice % table.size()).id;
}

std::vector<RandomEdit> randomYamlEdits()
{
    const auto object = [](Scenario& s, int n) -> auto& {
        return s.objects.edit(anyIdOf(s.objects, n));
    };
    const auto team = [](Scenario& s, int n) -> auto& { return s.teams.edit(anyIdOf(s.teams, n)); };
    const auto trigger = [](Scenario& s, int n) -> auto& {
        return s.triggers.edit(anyIdOf(s.triggers, n));
    };
    const auto text = [](int n) {
        return Text{std::array{"a: b", "it's", "12", "two\nlines\n", "# no", "plain", " x"}[n % 7]};
    };
    constexpr int wholeRow = 30;
    return {
        {"move", 1,
         [](Scenario& s, int n) { s.waypoints.edit(anyIdOf(s.waypoints, n)).cell.y = 0; }},
        {"move an object", 6, [=](Scenario& s, int n) { object(s, n).position.x += cellSpan; }},
        {"hurt", 2, [=](Scenario& s, int n) { object(s, n).health = 64; }},
        {"heal", 3, [=](Scenario& s, int n) { object(s, n).health = fullHealth; }},
        {"name", 1, [=](Scenario& s, int n) { s.name = text(n); }},
        {"briefing", 3, [=](Scenario& s, int n) { s.briefing = text(n); }},
        {"extend briefing", 3, [](Scenario& s, int) { s.briefing.bytes += "Run.\n"; }},
        {"note", 2, [=](Scenario& s, int n) { trigger(s, n).note = Text::note("Soon"); }},
        {"rename", 3, [=](Scenario& s, int n) { team(s, n).name.bytes += 'x'; }},
        {"property", 2,
         [=](Scenario& s, int n) {
             s.properties.push_back({{"k" + QByteArray::number(s.properties.size())}, text(n)});
         }},
        {"reorder properties", 6, [](Scenario& s, int) { std::ranges::reverse(s.properties); }},
        {"paint", 1,
         [](Scenario& s, int n) {
             s.floors.edit({0}).layers.edit({0}).tiles.set({n % 4, 0}, {});
         }},
        {"add a layer", 0,
         [](Scenario& s, int) { s.floors.edit({0}).layers.add(s.floors[{0}].layers[{0}]); }},
        {"add a step", 2,
         [=](Scenario& s, int n) { team(s, n).script.push_back(team(s, n).script[0]); }},
        {"reorder steps", wholeRow,
         [=](Scenario& s, int n) { std::ranges::reverse(team(s, n).script); }},
        {"drop members", 6, [=](Scenario& s, int n) { team(s, n).members.clear(); }},
        {"add an object", 2,
         [=](Scenario& s, int n) { s.objects.add(PlacedObject(object(s, n))); }},
        {"reorder rows", wholeRow,
         [](Scenario& s, int n) { s.triggers.move(anyIdOf(s.triggers, n), 0); }},
        {"delete an object", wholeRow,
         [](Scenario& s, int n) { removeElements(s, {anyIdOf(s.objects, n)}); }, true},
        {"delete a trigger", wholeRow,
         [](Scenario& s, int n) { removeElements(s, {anyIdOf(s.triggers, n)}); }, true},
        {"delete a variable", 9, [](Scenario& s, int) { removeElements(s, {VariableId{0}}); },
         true},
    };
}

} // namespace

class YamlPatchPropertyTest : public QObject {
    Q_OBJECT

    static qsizetype linesLost(const QByteArray& before, const QByteArray& after)
    {
        QByteArrayList lost = before.split('\n');
        for (const QByteArray& line : after.split('\n'))
            lost.removeOne(line);
        return lost.size();
    }

    static void checkSeed(int seed)
    {
        static const YamlNode tree = test::orAbort(parseYaml(handWrittenScenario));
        static const std::vector<RandomEdit> edits = randomYamlEdits();
        std::mt19937 random(seed);
        const bool usesAnchors = seed % 2 == 1;
        const QByteArray text = HandWriter(random, usesAnchors).document(tree);
        const auto source = readYaml(text);
        QVERIFY2(source, source ? "" : qPrintable(source.error().text() + '\n' + text));

        Scenario edited = source->scenario;
        QByteArray story = "Seed " + QByteArray::number(seed);
        int mostLines = 0;
        bool deletes = false;
        for (int count = seed % 3 == 0 ? 3 : 1; count > 0; --count) {
            const RandomEdit& edit = edits[random() % edits.size()];
            if (edit.deletesARow && std::exchange(deletes, true))
                continue;
            edit.apply(edited, static_cast<int>(random() % 1000));
            mostLines += edit.mostLines;
            story += QByteArray(", ") + edit.name;
        }
        const QByteArray saved = writeYaml(edited, *source);
        const auto check = [&](bool holds, const char* what) {
            if (!holds)
                fprintf(stderr, "%s\n=====\n%s\n", text.constData(), saved.constData());
            QVERIFY2(holds, (story + ": " + what).constData());
        };
        const auto again = readYaml(saved);
        check(again && again->scenario == test::renumbered(edited), "it reads back");
        check(usesAnchors || linesLost(text, saved) <= mostLines, "few lines change");
        check(deletes || saved.count("it's [fine]") == text.count("it's [fine]"), "comments stay");
        check(saved.contains("0.50") && saved.contains("0:30") && saved.contains("90s"),
              "spellings stay");
        check(saved.count("\r\n") == (text.contains('\r') ? saved.count('\n') : 0),
              "line ends stay");
        check(saved.startsWith('\xEF') == text.startsWith('\xEF'), "the byte-order mark stays");
    }

private slots:
    void randomEditsOfRandomStyles()
    {
        const int first = qEnvironmentVariableIntValue("SORTIE_YAML_SEED");
        for (int seed = first; seed < first + 300 && !QTest::currentTestFailed(); ++seed)
            checkSeed(seed);
    }
};

SORTIE_SUITE(YamlPatchPropertyTest)
#include "yaml_patch_property_test.moc"
