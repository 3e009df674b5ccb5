#include "core/model/scenario.h"
#include "tests/support/suite.h"

using namespace sortie;

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void editingACopyLeavesTheOriginal()
    {
        Table<Team> teams;
        const TeamId first = teams.add({.name = {"a"}});
        teams.add({.name = {"b"}});
        Table<Team> copy = teams;
        copy.edit(first).priority = 9;

        QCOMPARE(teams[first].priority, 7);
        QCOMPARE(copy.changedSince(teams), std::vector{first});
        copy.edit(first).priority = 7;
        QVERIFY(copy == teams);
    }

    void idsSurviveMovesAndAreNotReused()
    {
        Table<Team> teams;
        const TeamId a = teams.add({.name = {"a"}});
        const TeamId b = teams.add({.name = {"b"}});
        const Table<Team> before = teams;
        teams.move(b, 0);
        QCOMPARE(teams[a].name.bytes, "a");
        QVERIFY(teams.changedSince(before).empty());
        QVERIFY(!teams.hasSameOrderAs(before));

        teams.remove(b);
        QCOMPARE(teams.changedSince(before), std::vector{b});
        QVERIFY(teams.add({}) != b);
    }

    void aGridKnowsWhereItChanged()
    {
        const TileGrid before(8, 8);
        TileGrid after = before;
        after.set({2, 3}, {1, 0});
        after.set({4, 5}, {1, 0});
        after.set({9, 9}, {1, 0});
        QCOMPARE(after.changedSince(before), (CellRect{2, 3, 3, 3}));
        QVERIFY(before.at({2, 3}).isEmpty());
    }

    void anEncodingNamesTheCharacterItLacks()
    {
        const Encoding dos{"IBM437"};
        QCOMPARE(dos.encode("é")->bytes, "\x82");
        QVERIFY(dos.encode("a大").error().message.contains("大"));
    }
};

SORTIE_SUITE(TableTest)
#include "table_test.moc"
