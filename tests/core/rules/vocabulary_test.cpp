#include "core/rules/vocabulary/sentences.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace {

using namespace sortie;
using namespace sortie::test;

QString valuesOf(const Parameter& parameter)
{
    // In the order of ParameterKind.
    const QStringList kinds{"number",
                            "time",
                            "",
                            "name",
                            "message number",
                            "step",
                            "text",
                            "house",
                            "type",
                            "team",
                            "trigger",
                            "waypoint",
                            "variable",
                            "region",
                            "dialogue",
                            "object",
                            "floor",
                            "cell",
                            "object, house, type or team"};
    QStringList values{kinds.at(static_cast<int>(parameter.kind))};
    constexpr size_t mostOptionsListed = 24;
    if (parameter.kind != ParameterKind::House && parameter.options.size() <= mostOptionsListed) {
        for (const Option& option : parameter.options)
            values << QString("`%1`").arg(option.key);
    }
    values.removeAll("");
    return values.isEmpty() ? "name" : values.join(", ");
}

QString rowOf(const Entry& entry, bool withCode)
{
    QStringList parameters;
    for (const Parameter& parameter : entry.parameters)
        parameters << QString("`%1`: %2").arg(parameter.key, valuesOf(parameter));
    const QString code = withCode ? QString(" (%1)").arg(fileCodeOf(entry.word)) : QString();
    return QString("| %1%2 | `%3` | %4 | %5 |\n")
        .arg(entry.title.text(), code, entry.key, parameters.join("; "), entry.help.text());
}

QString vocabularyPage()
{
    // In the order of Word.
    const QStringList headings{"Red Alert events",
                               "Red Alert actions",
                               "Team steps",
                               "StarCraft conditions",
                               "StarCraft actions",
                               "StarCraft briefing actions",
                               "Conditions of your own game",
                               "Actions of your own game"};
    constexpr qsizetype withCodes = 6;
    QString page = "# Conditions, actions and steps\n\n"
                   "Every word that a trigger, a team or a dialogue can use. The key is how a "
                   "[scenario file](file-format.md)\n"
                   "spells it, and a number in brackets is its code in the game's files. The "
                   "`open` ruleset also offers\n"
                   "the words of both games that need nothing of those games.\n\n"
                   "This page is generated from `core/rules/vocabulary` by `vocabulary_test`.\n";
    for (qsizetype table = 0; table < headings.size(); ++table) {
        page += "\n## " + headings[table]
                + "\n\n| Word | Key | Parameters | What it does |\n|---|---|---|---|\n";
        for (const Entry& entry : vocabulary()) {
            if (std::cmp_equal(entry.word.index(), table))
                page += rowOf(entry, table < withCodes);
        }
    }
    return page;
}

class VocabularyTest : public QObject {
    Q_OBJECT

private slots:
    void everyWordIsFoundAndMakesASentence()
    {
        const Scenario scenario = blankScenario(redAlertRuleset(), 64, 64);
        const Sentences sentences(scenario, *stockRules(redAlertRuleset()));
        static const QRegularExpression unfilled("%\\d");
        for (const Entry& entry : vocabulary()) {
            QCOMPARE(findEntry(entry.word), &entry);
            QCOMPARE(findEntry(roleOf(entry.word), entry.key), &entry);
            QVERIFY2(!entry.title.text().isEmpty() && !entry.help.text().isEmpty(), entry.key);
            QVERIFY2(!sentences.clause(defaultClause(entry, scenario)).contains(unfilled),
                     entry.key);
        }
    }

    void aDistanceIsSaidWithItsUnit()
    {
        const Scenario scenario = blankScenario(ownGameRuleset(), 8, 8);
        const Sentences sentences(scenario, *stockRules(ownGameRuleset()));
        const Parameter& cells = findEntry(Role::Condition, "within")->parameters[1];
        QCOMPARE(sentences.argument(cells, Number{1}), "1 cell");
        QCOMPARE(sentences.argument(cells, Number{3}), "3 cells");
    }

    void redAlertHasAllOfItsWords()
    {
        QCOMPARE(
            entriesFor(*stockRules(redAlertRuleset()), TriggerKind::Event, Role::Condition).size(),
            33U + 2); // And those about objectives.
        QCOMPARE(
            entriesFor(*stockRules(redAlertRuleset()), TriggerKind::Event, Role::Action).size(),
            37U + 1); // And Wait.
        QCOMPARE(entriesFor(*stockRules(redAlertRuleset()), TriggerKind::Event, Role::Step).size(),
                 17U);
    }

    void theReferencePageIsCurrent()
    {
        verifyGeneratedFile("docs/vocabulary.md", vocabularyPage().toUtf8());
    }
};

} // namespace

SORTIE_SUITE(VocabularyTest)
#include "vocabulary_test.moc"
