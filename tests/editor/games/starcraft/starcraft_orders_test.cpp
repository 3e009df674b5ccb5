#include "core/games/starcraft/starcraft.h"
#include "editor/play/play_mode.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/starcraft/arena.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QTreeWidget>

using namespace sortie;
using test::EditorFixture;

class StarCraftOrdersTest : public QObject {
    Q_OBJECT

    static test::Arena richArena()
    {
        return test::Arena(test::triggerOf(R"("Player 1")", "Always();",
                                           R"(Set Resources("Player 1", Add, 160, ore);)"));
    }

    static void playFor(EditorFixture& editor, int frames)
    {
        editor.play().seek(editor.play().session().frame() + frames);
        QTRY_VERIFY(!editor.play().isReplaying());
    }

    static void start(EditorFixture& editor, const test::Arena& arena)
    {
        editor.open(arena.map);
        editor.trigger("play.start");
        editor.trigger("play.pause");
        playFor(editor, 10);
    }

    static QTreeWidgetItem& clickOffer(EditorFixture& editor, const QString& title)
    {
        auto& offers = editor.find<QTreeWidget>("Offers", &editor.panel("commands"));
        QTreeWidgetItem& item = *offers.findItems(title, Qt::MatchExactly).at(0);
        editor.click(offers, offers.indexFromItem(&item));
        return item;
    }

    static std::vector<Cell> cellsOf(const EditorFixture& editor, const QString& type)
    {
        std::vector<Cell> cells;
        for (const Entity& unit : editor.play().session().world().entities) {
            if (unit.type->title() == type)
                cells.push_back(unit.cell());
        }
        return cells;
    }

private slots:
    void aBuildingTrainsAndCancels()
    {
        test::Arena arena = richArena();
        arena.put("Terran Barracks", 0, 640, 624);
        arena.put("Terran Supply Depot", 0, 816, 640);
        EditorFixture editor;
        start(editor, arena);
        editor.click(Cell{20, 19});
        QVERIFY(clickOffer(editor, "Terran Firebat").toolTip(0).contains("Academy"));
        const auto& offers = editor.find<QTreeWidget>("Offers");
        const QPoint place = offers.pos();
        clickOffer(editor, "Terran Marine");
        clickOffer(editor, "Terran Marine");
        playFor(editor, 30);
        const auto& status = editor.find<QLabel>("Selected unit");
        QTRY_COMPARE(status.text().count("Terran Marine"), 2);
        QCoreApplication::processEvents();
        QCOMPARE(offers.pos(), place);
        editor.push("Cancel the Last");
        playFor(editor, 1000);
        QCOMPARE(cellsOf(editor, "Terran Marine").size(), 1U);
        QCOMPARE(editor.play().session().state().scan().players[0].resource(ScanResource::Ore),
                 110U);
    }

    void aWorkerBuildsWhereTheMouseSays()
    {
        test::Arena arena = richArena();
        arena.put("Terran SCV", 0, 656, 656);
        EditorFixture editor;
        start(editor, arena);
        editor.click(Cell{20, 20});
        clickOffer(editor, "Terran Supply Depot");
        editor.click(Cell{25, 20});
        playFor(editor, 200);
        QCOMPARE(cellsOf(editor, "Terran Supply Depot"), (std::vector{Cell{25, 20}}));

        editor.click(Cell{25, 20});
        editor.push("Cancel the Building");
        playFor(editor, 1);
        QCOMPARE(cellsOf(editor, "Terran Supply Depot").size(), 0U);
        QCOMPARE(editor.play().session().state().scan().players[0].resource(ScanResource::Ore),
                 135U);
    }

    void aBoxLeavesBeaconsOutAndAPausedOrderShows()
    {
        test::Arena arena;
        arena.put("Terran Marine", 0, 656, 656);
        arena.put("Terran Beacon", 0, 720, 720);
        EditorFixture editor;
        start(editor, arena);
        editor.drag(Cell{18, 18}, Cell{25, 25});
        QCOMPARE(editor.play().selection().size(), 1U);
        editor.click(Cell{27, 20}, Qt::RightButton);
        QCOMPARE(editor.play().selection()[0]->motion.destination, centreOf(Cell{27, 20}));
    }

    void onlyWhatTheMapReadsOfKeysAndSelectionIsRecorded()
    {
        test::Arena arena(test::triggerOf(
            R"("Player 1")",
            "MemoryAddr(0x596A68, At least, 1); MemoryAddr(0x6284E8, At least, 1);", "Victory();"));
        arena.put("Terran Marine", 0, 656, 656);
        EditorFixture editor;
        start(editor, arena);
        editor.click(Cell{20, 20});
        editor.press(Qt::Key_Q);
        editor.press(Qt::Key_Y);
        QStringList lines;
        for (const TraceEvent& event : editor.play().history()->trace()) {
            if (const auto* command = event.as<traced::Commanded>())
                lines << command->line;
        }
        QCOMPARE(lines, QStringList({R"(select "Terran Marine@20,20")", "press q", "release q"}));
    }

    void theLogTellsOfWavesAndDeaths()
    {
        test::Arena arena(test::triggerOf(R"("Player 1")", "Always();",
                                          R"(Create Unit("Player 2", "Zerg Scourge", 4, "A");)"));
        arena.locate("A", 656, 656);
        arena.put("Terran Missile Turret", 0, 736, 672);
        EditorFixture editor;
        start(editor, arena);
        playFor(editor, 400);
        const QAbstractItemModel& log =
            *editor.panel("log").findChild<QAbstractItemView*>()->model();
        const auto rowsWith = [&](const char* words) {
            return log.match(log.index(0, 1), Qt::DisplayRole, words, -1, Qt::MatchContains).size();
        };
        QTRY_COMPARE(rowsWith("Scourge of Player 2 arrives"), 1);
        QCOMPARE(rowsWith("Scourge of Player 2 dies"), 1);
    }

    void buildingsSnapToTheirPlotsAndF2NamesALocation()
    {
        EditorFixture editor;
        editor.createNew(starCraftRuleset());
        QCOMPARE(editor.scenario().scan.players[1].controller, SlotController::Computer);
        QCOMPARE(editor.scenario().scan.players[2].controller, SlotController::Inactive);
        editor.chooseFromPalette("Terran Supply Depot");
        editor.click(Point{20 * cellSpan + 20, 20 * cellSpan + 110});
        QCOMPARE(editor.scenario().objects.atPosition(0).position,
                 (Point{20 * cellSpan + cellSpan / 2, 20 * cellSpan}));

        editor.trigger("tool.location");
        editor.drag(Cell{24, 24}, Cell{27, 27});
        editor.press(Qt::Key_F2);
        QTRY_VERIFY(!editor.canvas().hasFocus());
        editor.type("Gate\t");
        QCOMPARE(editor.scenario().regions[editor.document().selected<RegionId>().at(0)].name.bytes,
                 "Gate");
    }

    void aUnitPatrolsToTheClickAndBack()
    {
        test::Arena arena;
        arena.put("Terran Marine", 0, 656, 656);
        EditorFixture editor;
        start(editor, arena);
        editor.click(Cell{20, 20});
        editor.trigger("order.patrol");
        editor.click(Cell{26, 20});
        std::vector<int> columns;
        for (int look = 0; look < 30; ++look) {
            playFor(editor, 5);
            columns.push_back(cellsOf(editor, "Terran Marine").at(0).x);
        }
        const auto turn = std::ranges::max_element(columns);
        QCOMPARE(*turn, 26);
        QCOMPARE(*std::min_element(turn, columns.end()), 20);
    }
};

SORTIE_SUITE(StarCraftOrdersTest)
#include "starcraft_orders_test.moc"
