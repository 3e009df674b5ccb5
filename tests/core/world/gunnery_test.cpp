#include "core/world/map/overlays.h"
#include "tests/core/world/field.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

int lossOf(const Play& play, const QString& type)
{
    const Entity& victim = *onField(play, type).front();
    return victim.type->strength - victim.health;
}

/// The frames in which the first of that type fires, up to `end`.
QList<int> firingFrames(Play& play, const QString& type, int end)
{
    QList<int> frames;
    while (play.session.frame() < end) {
        play.session.step();
        if (onField(play, type).front()->firedAt == play.session.frame() - 1)
            frames.append(play.session.frame() - 1);
    }
    return frames;
}

Scenario atSea(const QByteArray& objects)
{
    Scenario scenario = fieldWith("objects: [" + objects + ']');
    flood(scenario, {32, 32, 64, 20});
    return scenario;
}

} // namespace

class GunneryTest : public QObject {
    Q_OBJECT

private slots:
    void firesInTheGamesRhythm_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QList<int>>("gaps");
        QTest::newRow("one barrel") << "2TNK" << QList{50, 50, 50};
        QTest::newRow("two barrels") << "3TNK" << QList{3, 70, 3};
        QTest::newRow("a rifleman takes aim") << "E1" << QList{22, 22, 22};
        QTest::newRow("a coil charges for three bolts") << "TSLA" << QList{1, 1, 148};
        QTest::newRow("a launcher restocks") << "V2RL" << QList{451};
    }

    void firesInTheGamesRhythm()
    {
        QFETCH(QString, type);
        QFETCH(QList<int>, gaps);
        Play play(fieldWith("rules: {HARV: {Strength: 9000}}\nobjects: [{house: USSR, at: [40, 40],"
                            " facing: 64, type: "
                            + type.toLatin1()
                            + "},"
                              " {type: HARV, house: Greece, at: [42, 40], order: sleep},"
                              " {type: APWR, house: USSR, at: [80, 80]}]"));
        const QList<int> frames = firingFrames(play, type, 600);
        QVERIFY(frames.size() > gaps.size());
        for (int shot = 0; shot < gaps.size(); ++shot)
            QCOMPARE(frames[shot + 1] - frames[shot], gaps[shot]);
    }

    void concreteStopsLowShotsOnly_data()
    {
        QTest::addColumn<QByteArray>("shooter");
        QTest::addColumn<bool>("hits");
        QTest::newRow("a shell") << QByteArray("2TNK") << false;
        QTest::newRow("a lobbed shell") << QByteArray("ARTY") << true;
        QTest::newRow("bullets") << QByteArray("JEEP") << true;
    }

    void concreteStopsLowShotsOnly()
    {
        QFETCH(QByteArray, shooter);
        Scenario scenario =
            fieldWith("objects: [{house: Greece, at: [40, 40], facing: 64, type: " + shooter
                      + "}, {type: MCV, house: USSR, at: [44, 40], order: sleep}]");
        layOverlay(scenario, u"BRIK", {42, 36, 1, 9});
        Play play(scenario);
        QTEST(lossOf(play.until(45), "MCV") > 0, "hits");
    }

    void aTorpedoStrikesWhatLiesInItsWay()
    {
        Play play(atSea("{type: SS, house: Greece, at: [40, 40], facing: 64},"
                        " {type: LST, house: USSR, at: [43, 40]},"
                        " {type: CA, house: USSR, at: [46, 40], order: sleep}"));
        play.until(100, "0 attack 40,40 46,40");
        QVERIFY(lossOf(play, "LST") > 0);
        QCOMPARE(lossOf(play, "CA"), 0);
    }

    void aDestroyerMeetsASubmarineWithDepthCharges()
    {
        Play play(atSea("{type: DD, house: Greece, at: [40, 40]},"
                        " {type: SS, house: USSR, at: [44, 40], facing: 192}"));
        while (play.session.frame() < 200 && lossOf(play, "SS") == 0) {
            play.session.step();
            for (const Shot& shot : play.session.world().shots)
                QVERIFY(shot.weapon->key != u"Stinger");
        }
        QVERIFY(lossOf(play, "SS") > 0);
    }

    void aSubmarineThatDivesIsLostFromSight()
    {
        Play play(atSea("{type: DD, house: Greece, at: [40, 40], facing: 192},"
                        " {type: SS, house: USSR, at: [45, 40], order: sleep}"));
        QVERIFY(!onField(play.until(37), "SS").front()->isCloaked());
        QVERIFY(onField(play.until(39), "SS").front()->isCloaked());
        QVERIFY(!onField(play, "DD").front()->target);
    }

    void armourMultipliesTheDamageTaken()
    {
        const Scenario scenario =
            fieldWith("objects: [{type: 2TNK, house: USSR, at: [40, 40], facing: 64},"
                      " {type: MCV, house: Greece, at: [43, 40]}]");
        Play easy(scenario, {.difficulty = Difficulty::Easy});
        // 30 for the shell, 0.8 for the computer's firepower, 1.2 for the player's armour, and 75%.
        QCOMPARE(lossOf(easy.until(30), "MCV"), 22);
    }

    void aSoldierUnderFireLiesDownAndTakesHalf()
    {
        Play play(fieldWith("objects: [{type: JEEP, house: USSR, at: [40, 40], facing: 64},"
                            " {type: MEDI, house: Greece, at: [43, 40]}]"));
        QCOMPARE(lossOf(play.until(10), "MEDI"), 15);
        QVERIFY(onField(play, "MEDI").front()->prone);
        QCOMPARE(lossOf(play.until(30), "MEDI"), 23);
    }

    void aDogLeapsAndLandsOnItsPrey()
    {
        Play play(fieldWith("objects: [{type: DOG, house: USSR, at: [40, 40]},"
                            " {type: E6, house: Greece, at: [42, 40]}]"));
        QCOMPARE(countOnField(play.until(4), "DOG"), 0);
        QCOMPARE(countOnField(play.until(25), "E6"), 0);
        QCOMPARE(onField(play, "DOG").front()->cell(), (Cell{42, 40}));
    }

    void theComputerShootsAtStrangersWalls()
    {
        Scenario scenario = fieldWith("objects: [{type: 3TNK, house: USSR, at: [40, 40]},"
                                      " {type: SILO, house: Greece, at: [60, 40]}]");
        layOverlay(scenario, u"SBAG", {43, 40, 1, 1});
        Play normal(scenario);
        QVERIFY(!overlayAt(normal.until(200).session.world(), {43, 40}));
        Play easy(scenario, {.difficulty = Difficulty::Easy});
        QVERIFY(overlayAt(easy.until(200).session.world(), {43, 40}));
    }

    void aBuildingBurnsOnAfterFlames()
    {
        Play play(fieldWith("objects: [{type: E4, house: Greece, at: [41, 41]},"
                            " {type: DOME, house: USSR, at: [43, 40], health: 55%}]"));
        const int before = lossOf(play.until(40, "0 attack 41,41 43,40\n39 destroy 41,41"), "DOME");
        QVERIFY(before > 500);
        QVERIFY(lossOf(play.until(900), "DOME") > before);
    }

    void shellsFellATreeButNotAClump()
    {
        const auto standsAfterShelling = [](const QByteArray& tree) {
            Play play(fieldWith("objects: [{type: ARTY, house: Greece, at: [40, 41], facing: 64},"
                                " {at: [44, 40], type: "
                                + tree + "}]"));
            const World& world = play.until(3'000, "0 attack 40,41 44,41").session.world();
            return !world.ground.isPassable({44, 41}, Locomotion::Track);
        };
        QVERIFY(!standsAfterShelling("T01"));
        QVERIFY(standsAfterShelling("TC01"));
    }

    void shellsBlastOreAway()
    {
        Scenario scenario = fieldWith("objects: [{type: 2TNK, house: Greece, at: [40, 40]}]");
        layOverlay(scenario, u"GOLD01", {43, 40, 1, 1});
        Play play(scenario);
        QVERIFY(hasOre(play.session.world(), {43, 40}));
        QVERIFY(!hasOre(play.until(60, "0 attack 40,40 43,40").session.world(), {43, 40}));
    }

    void everyOtherWreckLetsItsDriverOut()
    {
        int drivers = 0;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            Play play(fieldWith("objects: [{type: 2TNK, house: Greece, at: [40, 40]}]"), {seed});
            drivers += countOnField(play.until(2, "0 destroy 40,40"), "E1");
        }
        QVERIFY(drivers > 10 && drivers < 30);
    }
};

SORTIE_SUITE(GunneryTest)
#include "gunnery_test.moc"
