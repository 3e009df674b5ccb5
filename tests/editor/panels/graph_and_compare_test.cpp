#include "core/project/files.h"
#include "editor/app/shell/shell.h"
#include "editor/panels/graph/graph_items.h"
#include "editor/play/live_states.h"
#include "editor/play/play_mode.h"
#include "tests/editor/panels/panel_fixture.h"

#include <QGraphicsView>
#include <QTemporaryDir>

namespace {

using namespace sortie;
using namespace sortie::test;

const QByteArray chain = "[Trigs]\ngo=0,1,0,0,13,-1,10,0,-1,0,28,-1,-1,5,0,-1,-1,-1\nwin=0,1,0,0,"
                         "27,-1,5,0,-1,0,1,-1,-1,1,0,-1,-1,-1\n"
                         "idle=0,1,0,0,13,-1,20,0,-1,0,0,-1,-1,-1,0,-1,-1,-1\n[UNITS]\n0=Greece,"
                         "JEEP,256,6452,0,Guard,None\n";

QMap<QString, const NodeItem*> nodesOf(const QGraphicsView& view)
{
    QMap<QString, const NodeItem*> nodes;
    for (const QGraphicsItem* item : view.items()) {
        if (const auto* node = dynamic_cast<const NodeItem*>(item))
            nodes[node->node().title] = node;
    }
    return nodes;
}

class GraphAndCompareTest : public QObject {
    Q_OBJECT

private slots:
    void theGraphFollowsEditsSelectionAndPlay()
    {
        PanelFixture editor;
        editor.openMission(chain);
        auto& view = editor.find<QGraphicsView>("Graph", &editor.panel("graph"));
        QTRY_COMPARE(nodesOf(view).keys(),
                     (QStringList{"Victory", "global 5", "go", "idle", "win"}));
        editor.pick("Show", "victory");
        QTRY_COMPARE(nodesOf(view).keys(), (QStringList{"Victory", "global 5", "go", "win"}));

        const TriggerId go = editor.scenario().triggers.atPosition(0).id;
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.mapFromScene(nodesOf(view)["go"]->boundingRect().center()));
        QCOMPARE(editor.document().selection(), Selection{go});
        editor.write("Name", "<b>go");
        QTRY_VERIFY(nodesOf(view).contains("<b>go"));
        QVERIFY(nodesOf(view)["<b>go"]->toolTip().contains("&lt;b&gt;go"));
        view.setFocus();
        editor.press(Qt::Key_Right);
        QCOMPARE(editor.document().selection(), Selection{VariableId{5}});

        const QImage resting = view.grab().toImage();
        editor.shell().services().liveStates.setStates([go](const ElementRef& element) {
            return LiveState{.lit = element == ElementRef(go)};
        });
        QVERIFY(nodesOf(view)["<b>go"]->isLit() && !nodesOf(view)["win"]->isLit());
        QVERIFY(view.grab().toImage() != resting);

        editor.push("Own window");
        QVERIFY(view.window() != &editor.window());
        QTRY_COMPARE(nodesOf(view).size(), 4);
        view.window()->close();
        QTRY_VERIFY(view.window() == &editor.window() && editor.panel("graph").isVisible());
    }

    void theTimerAndTheOutcomeLightUpInPlay()
    {
        PanelFixture editor;
        editor.openMission(
            QByteArray(chain).replace("20,0,-1,0,0,-1,-1,-1", "0,0,-1,0,27,-1,-1,50"));
        editor.trigger("play.start");
        PlayMode& play = editor.play();
        play.seek(100);
        auto& view = editor.find<QGraphicsView>("Graph", &editor.panel("graph"));
        QTRY_VERIFY(nodesOf(view).contains("Timer"));
        QVERIFY(nodesOf(view)["Timer"]->isLit() && !nodesOf(view)["Victory"]->isLit());
        play.seek(2'000);
        QVERIFY(nodesOf(view)["Victory"]->isLit());
    }

    void comparingListsChangesAndMarksTheirCells()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("chain.ini");
        QVERIFY_OK(writeFile(path, missionText(chain)));
        PanelFixture editor;
        editor.open(path);
        editor.drag({52, 50}, {55, 50});
        editor.document().select({});
        const auto colourAt = [&](Cell cell) {
            return editor.picture().pixel(
                editor.canvas().viewport().toView(cell).center().toPoint());
        };
        const QRgb unmarked = colourAt({52, 50});

        editor.trigger("file.compare-saved");
        QAbstractItemView& list = editor.view("Differences");
        QTRY_COMPARE(editor.column(list, 1), "place 52,50 → 55,50");
        QVERIFY(colourAt({52, 50}) != unmarked);
        editor.click(list, list.model()->index(0, 0));
        QCOMPARE(editor.document().selection(),
                 Selection{editor.scenario().objects.atPosition(0).id});
        editor.trigger("edit.undo");
        QTRY_COMPARE(list.model()->rowCount(), 0);

        QVERIFY_OK(writeFile(folder.filePath("bad.sortie.yaml"), "format: [1"));
        editor.triggerWithFile("file.compare", folder.filePath("bad.sortie.yaml"));
        QVERIFY(editor.notices().contains("bad.sortie.yaml"));
    }
};

} // namespace

SORTIE_SUITE(GraphAndCompareTest)
#include "graph_and_compare_test.moc"
