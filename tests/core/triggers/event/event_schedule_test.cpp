// When event triggers are checked, and what becomes of them when they fire.

#include "tests/core/triggers/event/event_scene.h"

using namespace sortie;
using namespace sortie::test;

class EventScheduleTest : public QObject {
    Q_OBJECT

    static inline const QByteArray twoTaggedTrucks =
        "{name: one, type: TRUK, house: USSR, at: [70, 70], trigger: a},"
        "{name: two, type: TRUK, house: USSR, at: [80, 70], trigger: a}";

    static void addColumns()
    {
        QTest::addColumn<QByteArrayList>("triggers");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QByteArray>("objects");
    }

    static void row(const char* name, const QByteArrayList& triggers, const QString& script,
                    const QString& expected, const QByteArray& objects = {})
    {
        QTest::newRow(name) << triggers << script << expected << objects;
    }

    static Play playedRow()
    {
        QFETCH(const QByteArrayList, triggers);
        QFETCH(const QString, script);
        QFETCH(const QByteArray, objects);
        return Play(eventScene(triggers, objects)).until(200, script);
    }

    static void compareActions()
    {
        const Play play = playedRow();
        QCOMPARE(play.remarks(), "");
        QTEST(actionsThatRan(play), "expected");
    }

private slots:
    void persistence_data()
    {
        addColumns();
        const QByteArray cells = "when: {entered-by: Greece}, cells: [[50, 50], [52, 50]]";
        const QString visits = "10 enter scout 50,50\n15 enter scout 45,45\n20 enter scout 50,50\n"
                               "30 enter scout 52,50\n40 enter scout 50,50";
        row("once leaves every cell", {"name: a, repeat: once, " + cells}, visits, "10 a");
        row("after all needs each cell", {"name: a, repeat: after-all, " + cells}, visits, "30 a");
        row("always fires at each entry", {"name: a, repeat: always, " + cells}, visits,
            "10 a, 20 a, 30 a, 40 a");

        const QString deaths = "10 destroy one\n20 destroy two";
        row("once fires at the first death", {"name: a, repeat: once, when: destroyed"}, deaths,
            "10 a", twoTaggedTrucks);
        row("after all fires at the last death", {"name: a, repeat: after-all, when: destroyed"},
            deaths, "20 a", twoTaggedTrucks);
        row("after all counts each object once", {"name: a, repeat: after-all, when: attacked"},
            "10 damage one 1 scout\n11 damage one 1 scout\n12 damage two 1 scout", "12 a",
            twoTaggedTrucks);
        row("after all never ends when an object leaves",
            {"name: a, repeat: after-all, when: destroyed"}, "10 evacuate one\n20 destroy two", "",
            twoTaggedTrucks);
        row("after all without attachments is once",
            {"name: a, repeat: after-all, when: {elapsed: 6s}"}, "", "90 a");

        row("always starts its time again", {"name: a, repeat: always, when: {elapsed: 6s}"}, "",
            "90 a, 180 a");
        row("always fires at every check, and a changed global adds two",
            {"name: a, repeat: always, when: {global-set: 1}"},
            "10 global 1 set\n12 global 1 clear", "10 a, 10 a, 10 a, 11 a");
        row("a failed trigger stays and tries again",
            {"name: a, owner: Greece, when: {credits: 100}, do: [destroy-attached]"},
            "10 credits Greece 100\n12 credits Greece 0", "10 a failed, 11 a failed");
        row("one action that succeeds spends it",
            {"name: a, when: {elapsed: 0s}, do: [destroy-attached, none]"}, "",
            "0 a failed, 0 a/2");
    }
    void persistence() { compareActions(); }

    void twoEvents_data()
    {
        addColumns();
        const auto joined = [](const QByteArray& how, const QByteArray& more = {}) {
            return QByteArrayList{"name: a, when: {" + how
                                  + ": [{global-set: 1}, {global-set: 2}]}, do: [none, none]"
                                  + more};
        };
        row("and needs both", joined("all"), "10 global 1 set\n20 global 2 set", "20 a, 20 a/2");
        row("and needs them at one check", joined("all"),
            "10 global 1 set\n15 global 1 clear\n20 global 2 set", "");
        row("or by the first", joined("any"), "10 global 1 set", "10 a, 10 a/2");
        row("or by the second", joined("any"), "10 global 2 set", "10 a, 10 a/2");
        row("linked is spent by its first half", joined("linked"),
            "10 global 1 set\n20 global 2 set", "10 a");
        row("linked is spent by its second half", joined("linked"),
            "10 global 2 set\n20 global 1 set", "10 a/2");
        row("linked runs both when both hold", joined("linked"), "10 global 1 set\n10 global 2 set",
            "10 a, 10 a/2");
        row("an unused event is ignored",
            {"name: a, when: {global-set: 1}, unused-event: {global-set: 2}"}, "10 global 2 set",
            "");

        const QByteArrayList ambush{
            "name: a, when: {all: [{entered-by: Greece}, {elapsed: 6s}]}, cells: [[50, 50]]"};
        row("an early entry latches", ambush, "10 enter scout 50,50\n20 enter scout 45,45", "90 a");
        row("the time runs from the start", ambush, "120 enter scout 50,50", "120 a");
        row("an early death is forgotten", {"name: a, when: {all: [destroyed, {elapsed: 6s}]}"},
            "10 destroy one\n120 destroy two", "120 a", twoTaggedTrucks);
        row("the house pass takes an object event for true",
            {"name: a, owner: Greece, when: {all: [destroyed, {credits: 100}]}"},
            "10 credits Greece 100", "10 a", twoTaggedTrucks);

        row("a global restarts a time in the first slot",
            {"name: a, when: {all: [{elapsed: 6s}, {global-set: 1}]}"}, "30 global 1 set", "120 a");
        row("a global leaves a time in the second slot",
            {"name: a, when: {all: [{global-set: 1}, {elapsed: 6s}]}"}, "30 global 1 set", "90 a");
        row("setting a set global restarts nothing",
            {"name: a, when: {all: [{elapsed: 6s}, {global-set: 1}]}"},
            "30 global 1 set\n60 global 1 set", "120 a");
        const QString entryThenGlobal = "10 enter scout 50,50\n20 global 1 set";
        row("a global clears a latch in the first slot",
            {"name: a, when: {all: [{entered-by: Greece}, {global-set: 1}]}, cells: [[50, 50]]"},
            entryThenGlobal, "");
        row("a global leaves a latch in the second slot",
            {"name: a, when: {all: [{global-set: 1}, {entered-by: Greece}]}, cells: [[50, 50]]"},
            entryThenGlobal, "20 a");
    }
    void twoEvents() { compareActions(); }

    void forcingAndDestroying_data()
    {
        addColumns();
        // It is in no list, so removing triggers cannot step it back.
        const auto onEntry = [](const QByteArray& actions) {
            return "name: f, repeat: always, when: {entered-by: Greece}, cells: [[50, 50], [52, "
                   "50]], do: ["
                   + actions + ']';
        };
        const QByteArray force = onEntry("{force-trigger: a}");
        const QString once = "10 enter scout 50,50";
        const QString twice = once + "\n20 enter scout 52,50";
        row("a force is nested", {onEntry("{force-trigger: a}, none"), "name: a, when: none"}, once,
            "10 f, 10 a, 10 f/2");
        row("a force spends its target", {force, "name: a, when: {elapsed: 6s}"}, once,
            "10 f, 10 a");
        row("a spent trigger can be forced", {force, "name: a, when: none"}, twice,
            "10 f, 10 a, 20 f, 20 a");
        row("a force restarts a repeating time",
            {force, "name: a, repeat: always, when: {elapsed: 6s}"}, once,
            "10 f, 10 a, 100 a, 190 a");
        row("a forced linked trigger runs its first action",
            {force, "name: a, when: {linked: [none, none]}, do: [none, none]"}, once, "10 f, 10 a");
        row("a force counts as one attachment",
            {force, "name: a, repeat: after-all, when: destroyed"}, twice, "10 f, 20 f, 20 a",
            twoTaggedTrucks);
        row("a destroyed trigger leaves its objects",
            {onEntry("{destroy-trigger: a}"), "name: a, when: destroyed"},
            once + "\n20 destroy one", "10 f", twoTaggedTrucks);
        row("a destroyed trigger can be forced",
            {onEntry("{destroy-trigger: a}, {force-trigger: a}"), "name: a, when: {elapsed: 6s}"},
            once, "10 f, 10 f/2, 10 a");
        row("a trigger that destroys itself runs its second action",
            {onEntry("{destroy-trigger: f}, none")}, twice, "10 f, 10 f/2");
    }
    void forcingAndDestroying() { compareActions(); }

    void orderInAFrame_data()
    {
        addColumns();
        row("commands, the general pass, then the houses by number",
            {"name: soviet, owner: USSR, when: {credits: 100}",
             "name: greek, owner: Greece, when: {credits: 100}", "name: timed, when: {elapsed: 6s}",
             "name: cell, when: {entered-by: Greece}, cells: [[50, 50]]"},
            "90 credits USSR 100\n90 credits Greece 100\n90 enter scout 50,50",
            "90 cell, 90 timed, 90 greek, 90 soviet");
        row("a global reaches a later trigger now and an earlier one next frame",
            {"name: earlier, when: {global-set: 1}",
             "name: setter, when: {elapsed: 6s}, do: [{set-global: 1}]",
             "name: later, when: {global-set: 1}"},
            "", "90 setter, 90 later, 91 earlier");
        row("the house pass skips the one after a spent first",
            {"name: a, owner: Greece, when: {credits: 100}",
             "name: b, owner: Greece, when: {credits: 100}",
             "name: c, owner: Greece, when: {credits: 100}"},
            "10 credits Greece 100", "10 a, 10 c, 11 b");
        row("the general pass skips none",
            {"name: a, when: {elapsed: 6s}", "name: b, when: {elapsed: 6s}",
             "name: c, when: {elapsed: 6s}"},
            "", "90 a, 90 b, 90 c");
        row("only later triggers see a timer set to zero",
            {"name: earlier, when: timer-expired",
             "name: setter, when: {elapsed: 6s}, do: [{set-timer: 0s}]",
             "name: later, when: timer-expired"},
            "", "90 setter, 90 later");
        row("an expiry is two checks of one pass", {"name: a, repeat: always, when: timer-expired"},
            "10 timer 5", "15 a, 15 a");
        row("the cell, then the row, then the column",
            {"name: column, when: {crosses-column: Greece}, cells: [[50, 60]]",
             "name: row, when: {crosses-row: Greece}, cells: [[60, 50]]",
             "name: cell, when: {entered-by: Greece}, cells: [[50, 50]]"},
            "10 enter scout 50,50", "10 cell, 10 row, 10 column");
    }
    void orderInAFrame() { compareActions(); }

    void outcomes_data()
    {
        addColumns();
        const QByteArray win = "name: win, when: {global-set: 1}, do: [{win: Greece}]";
        const QByteArray lose = "name: lose, when: {global-set: 2}, do: [{lose: Greece}]";
        const QByteArray allow = "name: allow, owner: Greece, when: {global-set: 3}, ";
        row("losing every unit ends nothing", {win}, "10 destroy scout", "");
        row("a loss cancels a pending win", {win, lose}, "10 global 1 set\n20 global 2 set",
            "47 lose");
        row("a win does not cancel a pending loss", {win, lose}, "10 global 2 set\n20 global 1 set",
            "37 lose");
        const QString winThenAllow = "10 global 1 set\n100 global 3 set";
        row("allow win holds the win back", {win, allow + "do: [allow-win]"}, winThenAllow,
            "160 win");
        row("allow win alone wins nothing", {allow + "do: [allow-win]"}, winThenAllow, "");
        row("as the second action it never lets go", {win, allow + "do: [none, allow-win]"},
            winThenAllow, "");
        row("repeating it never lets go", {win, allow + "repeat: always, do: [allow-win]"},
            winThenAllow, "");
        row("destroying it lets go",
            {win, allow + "do: [allow-win]",
             "name: end, when: {global-set: 4}, do: [{destroy-trigger: allow}]"},
            "10 global 1 set\n100 global 4 set", "160 win");
        row("it does not hold a loss back", {lose, allow + "do: [allow-win]"}, "10 global 2 set",
            "37 lose");
    }

    void outcomes()
    {
        QTEST(playedRow().lines().filter(QRegularExpression("^\\d+ (win|lose)$")).join(", "),
              "expected");
    }

    void playSurvivesWhatStopsTheGame_data()
    {
        addColumns();
        row("forces in a circle",
            {"name: a, when: {elapsed: 0s}, do: [{force-trigger: b}]",
             "name: b, when: none, do: [{force-trigger: c}]",
             "name: c, when: none, do: [{force-trigger: b}]"},
            "", "trigger b is forced in a circle");
        row("the first trigger removes a later one",
            {"name: a, when: {elapsed: 0s}, do: [{destroy-trigger: b}]",
             "name: b, when: {elapsed: 1m}", "name: c, when: {elapsed: 1m}"},
            "", "trigger a is near the top");
        row("a lasting trigger forces a spent one",
            {"name: a, when: {elapsed: 0s}",
             "name: b, repeat: always, when: {global-clear: 1}, do: [{force-trigger: a}]"},
            "", "hang here: trigger b");
    }

    void playSurvivesWhatStopsTheGame()
    {
        QFETCH(const QString, expected);
        const Play play = playedRow();
        QVERIFY2(play.remarks().contains(expected), qPrintable(play.remarks()));
        QCOMPARE(play.session.frame(), 200);
    }

    void eachLiveTeamHasItsOwnCopy()
    {
        Play play(eventScene(
            {"name: send, when: {elapsed: 0s}, do: [{reinforce: pair}, {reinforce: pair}]",
             "name: a, repeat: after-all, when: destroyed"},
            {},
            "teams: [{name: pair, house: USSR, trigger: a, members: [TRUK x2], script: [{guard: "
            "1m}]}]"));
        play.until(10, "1 destroy team:pair/1/1\n2 destroy team:pair/2/1\n"
                       "3 destroy team:pair/2/2\n4 destroy team:pair/1/2");
        QCOMPARE(actionsThatRan(play), "0 send, 0 send/2, 3 a, 4 a");
    }
};

SORTIE_SUITE(EventScheduleTest)
#include "event_schedule_test.moc"
