// Memory conditions and actions (EUD).

#include "core/games/starcraft/simulation/memory.h"
#include "tests/support/starcraft/arena.h"
#include "tests/support/suite.h"

using namespace sortie;
using test::Arena;
using test::Bout;

class StarCraftMemoryTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t firstRecord = 0x59CCA8;

    static QByteArray first(const QByteArray& actions, const QByteArray& conditions = {})
    {
        return test::triggerOf(R"("Player 1")", conditions, actions);
    }

    /// An action that writes so many bytes, wherever they lie in their word.
    static QByteArray poke(std::uint32_t address, std::uint32_t value, int bytes = 4)
    {
        const std::uint32_t shift = address % 4 * 8;
        return QString("Masked MemoryAddr(0x%1, Set To, %2, 0x%3);")
            .arg(address & ~3U, 0, 16)
            .arg(value << shift)
            .arg(UINT32_MAX >> (32 - 8 * bytes) << shift, 0, 16)
            .toLatin1();
    }

    static std::uint32_t peek(const Bout& bout, std::uint32_t address, int bytes = 4)
    {
        return starcraft::readMemory(bout.session.state(), bout.field(), address & ~3U).value()
                   >> address % 4 * 8
               & UINT32_MAX >> (32 - 8 * bytes);
    }

private slots:
    void memoryIsPlaysOwnState()
    {
        Arena arena(first(R"(MemoryAddr(0x57F0F0, Set To, 70); MemoryAddr(0x58DC40, Set To, 5);
                             MemoryAddr(0x59CCB0, Set To, 2560);
                             Masked MemoryAddr(0x656EB0, Set To, 99, 0xFFFF);)")
                    + first(R"(Set Resources("Player 1", Add, 1, ore);)",
                            R"(Switch("Switch3", set); MemoryAddr(0x59CCD0, Exactly, 0x00C8012C);
                               MemoryAddr(0x582324, Exactly, 1);)"));
        const ObjectId marine = arena.put("Terran Marine", 0, 300, 200);
        Bout bout(arena);
        QCOMPARE(bout.through(2).ore(), 71);
        QCOMPARE(bout.hitPointsOf(marine), 10);
        QCOMPARE(bout.field().figures.weapons[0].damage, 99);
        QCOMPARE(bout.field().figures.weapons[1].damage, 18);
        QCOMPARE(bout.session.mission().remarks.filter("EUD"), QStringList());
    }

    void aWriteCanHastenSweepsOrMakeCurrentPlayerAPointer()
    {
        QCOMPARE(Bout(Arena(first("MemoryAddr(0x6509A0, Set To, 0); Preserve Trigger();")))
                     .through(5)
                     .sweepFrames(),
                 QList({2, 3, 4, 5}));
        // That far from the death counters lies Player 1's ore.
        const Arena pointing(first(R"(MemoryAddr(0x6509B0, Set To, 4294955875);
                                      Set Deaths("Current Player", "Terran Marine", Add, 9);
                                      MemoryAddr(0x6509B0, Set To, 1);
                                      Set Resources("Current Player", Add, 4, ore);)"));
        Bout bout(pointing);
        QCOMPARE(bout.through(2).ore(0), 9);
        QCOMPARE(bout.ore(1), 4);
    }

    void everyListedAddressIsSimulated()
    {
        REQUIRE_SHARED_FILES();
        for (const auto& row : test::sharedTable("spec/tables/sc-eud.tsv")) {
            const std::uint32_t address = row["address"].toUInt(nullptr, 16)
                                          + (row["address"].startsWith('+') ? firstRecord : 0);
            const std::uint32_t last =
                address + row["bytes"].toUInt() * (row["count"].toUInt() - 1);
            for (const std::uint32_t each : {address, last}) {
                // A record's own first word is its link to the one before.
                const std::uint32_t field = row["meaning"].startsWith("unit records") ? 8 : 0;
                QVERIFY2(starcraft::isMemorySimulated((each + field) & ~3U, false),
                         qPrintable(row["meaning"]));
            }
        }
    }

    void keysAndButtonsAreHeldUntilReleased()
    {
        Bout bout((Arena(first(R"(Set Resources("Player 1", Add, 1, ore); Preserve Trigger();)",
                               "Masked MemoryAddr(0x596A68, Exactly, 256, 0xFF00);"))));
        QCOMPARE(bout.wait(40).give(commands::Press{"Q"}), "");
        QCOMPARE(bout.give(commands::Press{"mouse-right"}), "");
        QCOMPARE(peek(bout, 0x6CDDC0), 8U);
        QCOMPARE(bout.wait(62).give(commands::Release{"q"}), "");
        QCOMPARE(bout.wait(100).ore(), 2);
        QVERIFY(bout.give(commands::Press{"any"}).contains("not a key"));
        QVERIFY(starcraft::deskUseOf(bout.session.state()).keys['Q']);
        QVERIFY(!starcraft::deskUseOf(bout.session.state()).mouse);
    }

    void theViewAndTheMouseAddUpToThePlacePointedAt()
    {
        Arena arena(first(R"(Center View("A");)", "Elapsed Time(At least, 5);"));
        arena.locate("A", 1000, 1000);
        Bout bout(arena);
        for (const Cell cell : {Cell{3, 4}, Cell{60, 50}, Cell{58, 49}}) {
            bout.wait(1).give(commands::PointAt{cell});
            QCOMPARE(peek(bout, 0x628448) + peek(bout, 0x6CDDC4), cell.x * 32U + 16);
            QCOMPARE(peek(bout, 0x628470) + peek(bout, 0x6CDDC8), cell.y * 32U + 16);
            QVERIFY(peek(bout, 0x6CDDC4) < 640 && peek(bout, 0x6CDDC8) < 400);
        }
        QCOMPARE(peek(bout.wait(200), 0x628448), 1000U - 320);
    }

    void theSelectionHoldsTheRecordsOfTheLiving()
    {
        Arena arena;
        const ObjectId marine = arena.put("Terran Marine", 0, 300, 200);
        const ObjectId ghost = arena.put("Terran Ghost", 0, 400, 200);
        Bout bout(arena);
        bout.wait(3).give(commands::Select{{marine, ghost}});
        QCOMPARE(peek(bout, 0x6284B8), firstRecord);
        const std::uint32_t second = peek(bout, 0x6284EC);
        QCOMPARE(peek(bout, second + 0x64, 2), 1U);
        QCOMPARE(peek(bout, 0x6284E8 + 48), 0U);
        bout.give(commands::Destroy{marine});
        QCOMPARE(peek(bout, 0x6284E8), second);
        bout.give(commands::SelectNone{});
        QCOMPARE(peek(bout, 0x6284E8), 0U);
    }

    void messagesAndChatFillTheLinesInTurn()
    {
        Bout bout((Arena(first(R"(Display Text Message(Always Display, "Ab");)"))));
        bout.wait(3).give(commands::Say{"go"});
        QCOMPARE(bout.field().desk.lines.constData(), "Ab");
        QCOMPARE(bout.field().desk.lines.constData() + 218, "Player 1:\x07 go");
        QCOMPARE(peek(bout, 0x640B60), 0x6241U);
        QCOMPARE(peek(bout, 0x640B58), 2U);
    }

    void aFlingySetsThePaceOfUnitsThatComeLater()
    {
        constexpr std::uint32_t marines = 78;
        Arena arena(first(poke(0x6C9858 + marines, 0, 1) + poke(0x6C9EF8 + 4 * marines, 3000)
                          + poke(0x6C9C78 + 2 * marines, 200, 2) + poke(0x6644F8 + 1, 88, 1)
                          + R"(Create Unit("Player 1", "Terran Marine", 1, "A");)"));
        arena.locate("A", 1000, 1000);
        const ObjectId old = arena.put("Terran Marine", 0, 300, 200);
        Bout bout(arena);
        QCOMPARE(bout.wait(3).unit(old)->topSpeed, 1024);
        QCOMPARE(bout.field().units.back().topSpeed, 3000);
        QCOMPARE(bout.field().units.back().acceleration, 200);
        // The Ghost has been given the Vulture's.
        QCOMPARE(bout.field().figures.units[1].speed, starcraft::stockFigures().units[2].speed);
    }

    void aTypesFlagsAndPointsCount()
    {
        const std::uint32_t flags = starcraft::stockMemoryTables().types[0].flags;
        Arena arena(first(poke(0x664080, flags | 1U << 29 | 1U << 2) + poke(0x663EB8 + 2, 7, 2)
                          + R"(Create Unit("Player 1", "Terran Marine", 1, "A");)"));
        arena.locate("A", 1000, 1000);
        const ObjectId ghost = arena.put("Terran Ghost", 1, 300, 200);
        Bout bout(arena);
        QVERIFY(bout.wait(3).field().units.back().flies);
        QVERIFY(bout.field().units.back().isInvincible);
        bout.give(commands::Kill{ghost, {0}});
        QCOMPARE(bout.scan().players[0].score(ScanScore::Kills), 7U);
    }

    void aRecordTellsAndTakesOrders()
    {
        Arena arena(first(poke(firstRecord + 0x4D, 0, 1), "Elapsed Time(At least, 4);"));
        const ObjectId marine = arena.put("Terran Marine", 0, 300, 200);
        Bout bout(arena);
        QCOMPARE(peek(bout.wait(3), firstRecord + 0x4D, 1), 3U);
        bout.give(commands::Patrol{marine, {30, 30}});
        QCOMPARE(peek(bout, firstRecord + 0x4D, 1), 152U);
        QVERIFY(!bout.wait(120).unit(marine));
        QCOMPARE(peek(bout, 0x58A364), 1U);
    }

    void aRecordsPlaceStatusAndTypeCanBeWritten()
    {
        Arena arena(first(poke(firstRecord + 0x28, 500U | 600U << 16)
                          + "MemoryAddr(0x59CD84, Add, 67108864);")
                    + first(poke(firstRecord + 0x64, 1, 2), "Elapsed Time(At least, 2);"));
        const ObjectId marine = arena.put("Terran Marine", 0, 300, 200);
        Bout bout(arena);
        QCOMPARE(bout.wait(5).unit(marine)->at(), (starcraft::Pixel{500, 600}));
        QVERIFY(bout.unit(marine)->isInvincible);
        QCOMPARE(bout.wait(100).count("Terran Ghost"), 1);
    }

    void supplyCanBeGranted()
    {
        Arena arena(first(poke(0x5821D4, 20)));
        arena.put("Terran Supply Depot", 0, 816, 640);
        QCOMPARE(peek(Bout(arena).wait(3), 0x5821D4), 20U);
    }

    void coloursAndNamesAreKeptAndSaidNotToShow()
    {
        Bout bout((Arena(first(poke(0x581D76, 185, 1) + poke(0x660260, 9, 2)))));
        QCOMPARE(peek(bout, 0x581D76 + 8, 1), 165U);
        QCOMPARE(peek(bout.wait(3), 0x581D76, 1), 185U);
        QCOMPARE(peek(bout, 0x660260, 2), 9U);
        QCOMPARE(bout.session.mission().remarks.filter("does not show").size(), 1);
    }
};

SORTIE_SUITE(StarCraftMemoryTest)
#include "starcraft_memory_test.moc"
