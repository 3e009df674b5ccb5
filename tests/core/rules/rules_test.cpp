#include "core/rules/figures.h"
#include "core/rules/rules.h"
#include "tests/support/suite.h"

using namespace sortie;

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void typesHaveTheGamesFigures()
    {
        REQUIRE_SHARED_FILES();
        Scenario scenario{.ruleset = redAlertRuleset()};
        scenario.settings.aftermath = true;
        const SharedRules aftermath = rulesFor(scenario);
        for (const auto& row : test::sharedTable("spec/tables/ra-types.tsv")) {
            if (row["kind"] == "overlay" || row["strength"].isEmpty())
                continue;
            const Rules& rules =
                row["flags"].contains("aftermath") ? *aftermath : *stockRules(redAlertRuleset());
            const ObjectType* type = rules.findType({row["ini_name"].toLower()});
            QVERIFY2(type, qPrintable(row["ini_name"]));
            QCOMPARE(type->code, row["id"].toInt());
            QCOMPARE(type->strength, row["strength"].toInt());
            QCOMPARE(type->speed, row["speed"].toInt() * 256 / 100);
            QCOMPARE(type->powerOutput - type->powerDrain, row["power"].toInt());
            QCOMPARE(type->apron, !row["bib"].isEmpty());
            QCOMPARE(type->locomotion == Locomotion::Track, row["movement"] == "track");
            QCOMPARE(type->primary ? rules.weapon(*type->primary).key : "none",
                     row["primary"].isEmpty() ? "none" : row["primary"]);
        }
    }

    void anOverrideDoesNotLeakIntoTheNextMission()
    {
        const Scenario armed{.ruleset = redAlertRuleset(),
                             .ruleOverrides = {{"mrj", {{"primary", "90MM"}}}}};
        QVERIFY(rulesFor(armed)->findType({"MRJ"})->primary);
        QVERIFY(!rulesFor({.ruleset = redAlertRuleset()})->findType({"MRJ"})->primary);
    }

    /// A mission's section counts only if the stock figures have one of that name.
    void everyStockProjectileCanBeOverridden()
    {
        const Sections& figures = stockRules(redAlertRuleset())->figures;
        int named = 0;
        for (const Weapon& weapon : stockRules(redAlertRuleset())->weapons) {
            const QByteArray* name = Figures(figures, weapon.key.toUtf8()).text("Projectile");
            // The stock rules misspell one, which the game does not know either.
            if (!name || *name == "Inivisble")
                continue;
            QVERIFY2(findSection(figures, *name), name->constData());
            ++named;
        }
        QVERIFY(named > 0);
    }

    void outputKeepsAnEarlierDrain()
    {
        const SharedRules rules = rulesFor(
            {.ruleset = redAlertRuleset(), .ruleOverrides = {{"TSLA", {{"Power", "10"}}}}});
        QCOMPARE(rules->findType({"TSLA"})->powerOutput, 10);
        QCOMPARE(rules->findType({"TSLA"})->powerDrain, 150);
    }

    void aLandSectionIsReplacedWhole()
    {
        const SharedRules rules = rulesFor(
            {.ruleset = redAlertRuleset(), .ruleOverrides = {{"Clear", {{"Foot", "50%"}}}}});
        QCOMPARE(rules->speedPercent(Land::Clear, Locomotion::Foot), 50);
        QCOMPARE(rules->speedPercent(Land::Clear, Locomotion::Float), 100);
        QVERIFY(!rules->lands[0].buildable);
    }

    void theMultiplayerLayerWins()
    {
        Scenario scenario{.ruleset = redAlertRuleset(),
                          .ruleOverrides = {{"GUN", {{"Cost", "1"}}}}};
        scenario.settings.aftermath = true;
        QCOMPARE(rulesFor(scenario)->findType({"GUN"})->cost, 1);
        scenario.settings.multiplayer = true;
        QCOMPARE(rulesFor(scenario)->findType({"GUN"})->cost, 800);
    }

    void blankInteriorCellsAreRock()
    {
        const Rules& rules = *stockRules(redAlertRuleset());
        QCOMPARE(rules.landOf({}, 2), Land::Rock);
        QCOMPARE(rules.landOf({0, 0}, {5, 0}, 2), Land::Rock);
        QCOMPARE(rules.landOf({255, 0}, 2), Land::Clear);
        QCOMPARE(rules.landOf({1, 0}, 0), Land::Water);
        QCOMPARE(rules.landOf({1, 0}, 2), Land::Clear);
    }

    void figuresReadAsInTheGame()
    {
        QCOMPARE(readInteger("$1F"), 31);
        QCOMPARE(readInteger("1Fh"), 31);
        QCOMPARE(readDecimal(" -1-"), -1);
        QCOMPARE(readDecimal(".1"), 0);
        QCOMPARE(readFraction("25%"), readFraction(".25"));
        QCOMPARE(readFraction(".03").of(900), 27);
        for (std::int64_t raw = 0; raw < 2 * Fraction::one; raw += 37)
            QCOMPARE(readFraction(writeFraction({raw})).raw, raw);
    }

    void everyRulesetLoads()
    {
        QCOMPARE(stockRules(starCraftRuleset())->types.size(), 228U);
        QCOMPARE(stockRules(ownGameRuleset())->triggerKinds.size(), 4U);
    }
};

SORTIE_SUITE(RulesTest)
#include "rules_test.moc"
