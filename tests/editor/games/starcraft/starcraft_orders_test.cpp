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
