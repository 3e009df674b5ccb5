#include "core/edit/story.h"
#include "core/project/files.h"
#include "editor/games/own_game/sheets/sheet_view.h"
#include "editor/play/play_mode.h"
#include "editor/render/renderer.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPainter>
#include <QSpinBox>
#include <QTabWidget>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

namespace {

constexpr std::array<QRgb, 4> meadowColours{0xff00c000, 0xff0000ff, 0xffff0000, 0xffffff00};

/// A Tiled map of green tiles under an empty layer, with its art in another folder.
class MeadowEditor : public EditorFixture {
public:
    MeadowEditor()
    {
        QDir(folder.path()).mkdir("maps");
        paintSheet(meadowColours[0]);
        const auto layer = [](const QByteArray& name, const QByteArray& gid) {
            return "<layer name='" + name + "' width='8' height='8'><data encoding='csv'>"
                   + (gid + ',').repeated(63) + gid + "</data></layer>";
        };
        std::ignore = writeFile(folder.filePath("art.tsx"), tileset);
        std::ignore = writeFile(
            path(),
            R"(<map orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16"><tileset firstgid="1" source="../art.tsx"/>)"
                + layer("ground", "1") + layer("roof", "0") + "</map>");
        open(path());
    }

    void paintSheet(QRgb first) const
    {
        QImage sheet(32, 32, QImage::Format_RGB32);
        for (int tile = 0; tile < 4; ++tile)
            QPainter(&sheet).fillRect(tile % 2 * 16, tile / 2 * 16, 16, 16,
                                      tile == 0 ? first : meadowColours[tile]);
        sheet.save(folder.filePath("art.png"));
    }

    [[nodiscard]] QString path() const { return folder.filePath("maps/meadow.tmx"); }
    [[nodiscard]] int indexAt(Cell cell) const
    {
        return scenario().firstFloor().layers.atPosition(0).tiles.at(cell).index;
    }
    [[nodiscard]] QRgb seenAt(Cell cell) const
    {
        return picture().pixel(canvas().viewport().toView(centreOf(cell)).toPoint());
    }

    static void dragOver(SheetView& view, int from, int to)
    {
        QTest::mousePress(&view, Qt::LeftButton, {}, view.frameOf(from).center().toPoint());
        QTest::mouseMove(&view, view.frameOf(to).center().toPoint());
        QTest::mouseRelease(&view, Qt::LeftButton, {}, view.frameOf(to).center().toPoint());
    }

    QByteArray tileset =
        R"(<tileset name="art" tilewidth="16" tileheight="16"><image source="art.png"/></tileset>)";
    QTemporaryDir folder;
};

} // namespace

class OwnArtTest : public QObject {
    Q_OBJECT

private slots:
    void aBlockIsPaintedAndSavedInPlace()
    {
        MeadowEditor editor;
        const QByteArray before = contentsOf(editor.path());
        auto& sheet = editor.find<SheetView>("The sheet as it is laid out");
        const double width = sheet.frameOf(0).width();
        editor.push("Zoom out of the sheet");
        QVERIFY(sheet.frameOf(0).width() < width);
        MeadowEditor::dragOver(sheet, 1, 3);
        editor.click(Cell{3, 3});
        QCOMPARE(editor.indexAt({3, 3}) + editor.indexAt({3, 2}) + editor.indexAt({3, 4}), 4);
        editor.trigger("file.save");
        editor.waitForJobs();
        QVERIFY(!editor.document().isModified());
        QCOMPARE(contentsOf(editor.path()).replace(",2,", ",1,").replace(",4,", ",1,"), before);
        QCOMPARE(QDir(editor.folder.filePath("maps")).entryList(QDir::Files).size(), 1);
    }

    void inPlayAWidePictureShowsFarFromItsCell()
    {
        const MeadowEditor editor;
        Project project = editor.document().project();
        const Tile red{project.scenario.firstFloor().layers.atPosition(0).tiles.at({0, 0}).set, 2};
        const auto mobile = std::ranges::find_if(project.rules->types, &ObjectType::isMobile);
        PlacedObject giant{.type = mobile->name,
                           .position = centreOf({0, 0}),
                           .house = project.scenario.settings.player};
        giant.floor = project.scenario.firstFloor().id;
        giant.picture = ObjectPicture{.tile = red, .size = {128, 128}};
        project.scenario.objects.add(giant);
        const Session session(project.scenario, project.rules, {});
        QImage image(32, 32, QImage::Format_RGB32);
        QPainter painter(&image);
        Renderer(project).drawWorld(painter, {{7, 7}, 32, image.size()}, session.world(), {});
        QCOMPARE(image.pixel(16, 16), meadowColours[2]);
    }

    void aPictureOrATilesetReloadsUnderUnsavedEdits()
    {
        MeadowEditor editor;
        editor.paintSheet(0xff112233);
        QTRY_COMPARE(editor.seenAt({2, 2}), 0xff112233);
        QVERIFY(!editor.document().isModified());
        editor.trigger("dialogue.new");
        editor.paintSheet(0xff445566);
        QVERIFY_OK(writeFile(
            editor.folder.filePath("art.tsx"),
            editor.tileset.replace(
                "</tileset>",
                R"(<tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>)")));
        QTRY_COMPARE(editor.seenAt({2, 2}), 0xff445566);
        QCOMPARE(editor.scenario().definitions.sheets[0].solid, std::vector{1});
        QCOMPARE(editor.scenario().dialogues.size(), 1);
    }

    void aLayerCanCoverTheHero()
    {
        MeadowEditor editor;
        editor.push("Objects", &editor.panel("palette"));
        editor.chooseFromPalette("hero");
        editor.click(Cell{4, 4});
        QVERIFY(editor.scenario().definitions.hero.object);
        auto& layers = editor.find<QListWidget>("Layers", &editor.panel("layers"));
        editor.click(layers, layers.model()->index(0, 0));
        editor.chooseFromPalette("art 2");
        editor.click(Cell{4, 4});
        const auto heroShows = [&] {
            const QImage cell = editor.document().renderer().image({}, {4, 4, 1, 1}, 32);
            QImage plain = cell;
            plain.fill(meadowColours[2]);
            return cell != plain;
        };
        QVERIFY(heroShows());
        editor.click(editor.find<QCheckBox>("Above the hero"));
        QVERIFY(!heroShows());
        editor.fill(editor.find<QSpinBox>("Opacity"), "50");
        QVERIFY(heroShows());
        QCOMPARE(editor.scenario().firstFloor().layers.atPosition(1).style.opacity, 0.5);
    }

    void tilesAreAnimatedAndTerrainIsDefinedHere()
    {
        MeadowEditor editor;
        editor.trigger("scenario.own-art");
        auto& dialog = editor.find<QWidget>("own-art");
        MeadowEditor::dragOver(editor.find<SheetView>("Tiles of the sheet", &dialog), 0, 1);
        editor.click(editor.find<QCheckBox>("Animated", &dialog));
        editor.click(editor.find<QCheckBox>("Walkable", &dialog));
        QCOMPARE(editor.scenario().definitions.sheets[0].walkable, (std::vector{0, 1}));
        QTRY_COMPARE(editor.seenAt({0, 0}), meadowColours[1]);
        QTRY_COMPARE(editor.seenAt({0, 0}), meadowColours[0]);

        editor.find<QTabWidget>("Sheets and Types", &dialog).setCurrentIndex(2);
        editor.push("Add terrain set", &dialog);
        auto& marks = editor.find<SheetView>("Terrain of the tiles", &dialog);
        const QRect tile = marks.frameOf(3).toRect().adjusted(3, 3, -3, -3);
        for (const QPoint corner :
             {tile.topLeft(), tile.topRight(), tile.bottomLeft(), tile.bottomRight()})
            QTest::mouseClick(&marks, Qt::LeftButton, {}, corner);
        QCOMPARE(editor.scenario().definitions.sheets[0].terrainSets.at(0).tiles.at(3),
                 (TerrainMarks{0, 1, 0, 1, 0, 1, 0, 1}));
        editor.push("Make Its Tiles Solid", &dialog);
        QCOMPARE(editor.scenario().definitions.sheets[0].solid, std::vector{3});
        dialog.close();
        editor.trigger("tool.sheet-terrain");
        editor.click(Cell{5, 5});
        QCOMPARE(editor.indexAt({5, 5}), 3);
    }

    void aFoeIsOneThingToClickAndDrag()
    {
        EditorFixture editor;
        editor.openSample("tower");
        editor.trigger("tool.select");
        const TriggerId keeper = tileTriggersAt(editor.scenario(), {}, {7, 11}).at(0);
        editor.click(Cell{7, 11});
        QCOMPARE(editor.document().selection(), Selection{keeper});
        QVERIFY(!editor.document().isModified());
        editor.drag({7, 11}, {8, 11});
        QCOMPARE(tileTriggersAt(editor.scenario(), {}, {8, 11}), std::vector{keeper});
        QVERIFY(tileTriggersAt(editor.scenario(), {}, {7, 11}).empty());
    }

    void anObjectIsGivenADialogue()
    {
        MeadowEditor editor;
        editor.push("Objects", &editor.panel("palette"));
        editor.chooseFromPalette("villager");
        editor.click(Cell{4, 4});
        editor.trigger("tool.select");
        editor.click(Cell{4, 4});
        editor.push("Write Its Dialogue", &editor.panel("inspector"));
        editor.trigger("file.save");
        editor.waitForJobs();
        const Scenario saved = orAbort(openProject(editor.path())).scenario;
        QCOMPARE(saved.objects.atPosition(0).dialogue, saved.dialogues.atPosition(0).id);
        QCOMPARE(saved.objects.atPosition(0).house, saved.settings.player);
    }
};

SORTIE_SUITE(OwnArtTest)
#include "own_art_test.moc"
