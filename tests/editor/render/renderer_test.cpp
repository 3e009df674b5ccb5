#include "core/games/red_alert/art/pictures.h"
#include "core/games/red_alert/game_folder.h"
#include "core/play/session.h"
#include "core/project/files.h"
#include "editor/canvas/marks.h"
#include "editor/render/renderer.h"
#include "editor/render/world_view.h"
#include "tests/editor/support/pictures.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QTemporaryDir>

#include <random>

using namespace sortie;
using namespace sortie::test;

class RendererTest : public QObject {
    Q_OBJECT

    static QString samples() { return sharedPath("corpus/red-alert/binary"); }

    static Project mission(const QString& name, const QString& gameFolder = {})
    {
        return *openProject(sharedPath("corpus/red-alert/missions/westwood/" + name), {gameFolder});
    }

    static QImage drawn(Renderer& renderer, const Project& project, const Viewport& viewport)
    {
        QImage image(viewport.size, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        renderer.drawFloor(painter, viewport, project.scenario.firstFloor().id);
        return image;
    }

private slots:
    void anInteriorMissionHasTheRealTilesOfTheEncryptedArchive()
    {
        REQUIRE_SHARED_FILES();
        Project project = mission("scu07ea.ini", samples());
        project.scenario.objects = {};
        const Floor& floor = project.scenario.firstFloor();
        const WestwoodPalette palette =
            *readWestwoodPalette(*project.gameFolder->read("INTERIOR.PAL"));
        const GameFolder archive(samples() + "/interior_encrypted_sha1.mix");
        const QImage picture = Renderer(project).image(floor.id, floor.rect(), 24);

        int compared = 0;
        floor.bounds.forEachCell([&](Cell cell) {
            const Tile tile = floor.layers[terrainLayer].tiles.at(cell);
            if (tile.isEmpty() || !floor.layers[overlayLayer].tiles.at(cell).isEmpty())
                return;
            const auto icons = readWestwoodTemplate(
                *archive.read(project.rules->findTileSet(tile.set)->key + ".INT"));
            const auto index =
                quint8(icons->frames.at(tile.index % icons->frames.size()).at(9 * 24 + 7));
            if (index == 0)
                return;
            QCOMPARE(picture.pixel(cell.x * 24 + 7, cell.y * 24 + 9) & RGB_MASK,
                     palette[index].rgb);
            ++compared;
        });
        QVERIFY(compared > 1000);
    }

    void aDamagedSpriteIsNamedAndDrawnInOwnArt()
    {
        REQUIRE_SHARED_FILES();
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(samples() + "/snow.pal", folder.filePath("snow.pal")));
        QVERIFY_OK(
            writeFile(folder.filePath("powr.shp"), contentsOf(samples() + "/powr.shp").first(900)));
        const auto plantIn = [](Renderer& renderer, const Project& project) {
            return renderer.typeThumbnail(*project.rules->findType({"POWR"}), {2}, {48, 48});
        };
        const Project bare = mission("scg01ea.ini");
        const Project damaged = mission("scg01ea.ini", folder.path());
        Renderer own(bare);
        Renderer fallingBack(damaged);
        QCOMPARE(plantIn(fallingBack, damaged), plantIn(own, bare));
        QCOMPARE(fallingBack.notes(), QStringList("POWR.SHP: The picture is cut short."));
    }

    void bothKindsOfClearGroundLookAlike()
    {
        REQUIRE_SHARED_FILES();
        Project project = mission("scu07ea.ini");
        const FloorId floor = project.scenario.firstFloor().id;
        const QImage before = Renderer(project).image(floor, {0, 0, 4, 4}, 8);
        project.scenario.floors.edit(floor).layers.edit(terrainLayer).tiles.set({1, 1}, {255});
        QCOMPARE(Renderer(project).image(floor, {0, 0, 4, 4}, 8), before);
    }

    void oneCellOfWaterShowsOnSnow()
    {
        REQUIRE_SHARED_FILES();
        Project project = mission("scg01ea.ini");
        const FloorId floor = project.scenario.firstFloor().id;
        TileGrid& tiles = project.scenario.floors.edit(floor).layers.edit(terrainLayer).tiles;
        tiles = TileGrid(tiles.width(), tiles.height());
        tiles.set({5, 5}, {project.rules->findTileSet(u"W1")->id});
        const QRgb middle = Renderer(project).image(floor, {5, 5, 1, 1}, 24).pixel(12, 12);
        QVERIFY(qBlue(middle) > qRed(middle) + 60);
    }

    void aPictureHasNoSeamsWhereItsBandsMeet()
    {
        REQUIRE_SHARED_FILES();
        const Project project = mission("scg01ea.ini");
        const FloorId floor = project.scenario.firstFloor().id;
        const CellRect all = project.scenario.firstFloor().bounds;
        const QImage whole = Renderer(project).image(floor, all, 8);
        const QImage lower = Renderer(project).image(floor, {all.x, all.y + 3, all.width, 20}, 8);
        QVERIFY(differenceOf(lower, whole.copy(0, 3 * 8, whole.width(), 20 * 8)) <= 1);
    }

    void aTintCoversWhatAFillWould()
    {
        for (const double density : {1.0, 2.0}) {
            for (const QRect rect : {QRect(3, -50, 1, 900), QRect(5, 5, 24, 24), QRect(9, 9, 1, -2),
                                     QRect(-4, 7, 300, 2), QRect(8, -90'000, 1, 200'000)}) {
                QImage tinted(80, 80, QImage::Format_RGB32);
                tinted.setDevicePixelRatio(density);
                tinted.fill(Qt::darkGreen);
                QImage filled = tinted.copy();
                const QColor ink(255, 0, 80, 90);
                if (!rect.isEmpty())
                    QPainter(&filled).fillRect(rect, ink);
                QPainter painter(&tinted);
                painter.setRenderHint(QPainter::Antialiasing);
                drawTint(painter, rect, ink);
                QVERIFY(differenceOf(tinted, filled) <= 1);
            }
        }
    }

    void fromAfarARunningUnitIsADotOfItsHousesColour()
    {
        Project project = newProject(blankScenario(redAlertRuleset(), 60, 60));
        const HouseId house = project.scenario.settings.player;
        project.scenario.objects.add(
            {.type = {"2TNK"}, .position = centreOf({50, 50}), .house = house});
        const Session session(project.scenario, project.rules, {});
        const QColor colour(project.rules->findHouse(house)->colour.rgb);
        Renderer renderer(project);
        // The last view cuts the dot in two.
        for (const QPoint origin : {QPoint(-10, -20), QPoint(30, 40), QPoint(50, -50)}) {
            QImage image(400, 301, QImage::Format_RGB32);
            QPainter painter(&image);
            renderer.drawWorld(painter, {origin, 3, image.size()}, session.world(), {});
            const QPoint dot = (QPoint(50, 50) - origin) * 3;
            QCOMPARE(image.pixelColor(dot), colour);
            QVERIFY(image.pixelColor(dot + QPoint(3, 0)) != colour);
        }
        const QImage minimap = renderer.minimap(session.world(), {}, {45, 48, 10, 10});
        QCOMPARE(minimap.pixelColor(5, 2), colour);
    }

    void wallsAreOnTheMinimap()
    {
        Project project = newProject(blankScenario(redAlertRuleset(), 60, 60));
        const FloorId floor = project.scenario.firstFloor().id;
        const auto wall =
            std::ranges::find(project.rules->overlays, OverlayKind::Wall, &OverlayType::kind);
        project.scenario.floors.edit(floor)
            .layers.edit(overlayLayer)
            .tiles.set({50, 50}, {wall->id});
        const QImage minimap = Renderer(project).minimap(floor);
        QVERIFY(qGray(minimap.pixel(50, 50)) > qGray(minimap.pixel(51, 50)) + 40);
    }

    void slowGroundIsSketchedAtFirst()
    {
        const Project project = newProject(blankScenario(redAlertRuleset(), 60, 60));
        const Viewport viewport{{48, 48}, 24, {384, 384}};
        Renderer prompt(project, WhenSlow::ShowStandIn);
        const QColor first = drawn(prompt, project, viewport).pixelColor(200, 200);
        QVERIFY(prompt.showsStandIns() && first.green() > 80);

        Renderer complete(project);
        const QImage whole = drawn(complete, project, viewport);
        QVERIFY(!complete.showsStandIns());
        QTRY_COMPARE(drawn(prompt, project, viewport), whole);
    }

    void anObjectInAnotherPoseStandsInUntilItsSpriteIsDrawn()
    {
        Project project = newProject(blankScenario(redAlertRuleset(), 60, 60));
        const ObjectId tank =
            project.scenario.objects.add({.type = {"2TNK"},
                                          .position = centreOf({50, 50}),
                                          .house = project.scenario.settings.player});
        const Viewport viewport{{48, 48}, 48, {240, 240}};
        Renderer prompt(project, WhenSlow::ShowStandIn);
        Renderer complete(project);
        const QImage facingNorth = drawn(complete, project, viewport);
        QTRY_COMPARE(drawn(prompt, project, viewport), facingNorth);

        project.scenario.objects.edit(tank).facing = {64};
        prompt.setProject(project);
        complete.setProject(project);
        const QImage facingEast = drawn(complete, project, viewport);
        QVERIFY(facingEast != facingNorth);
        QCOMPARE(drawn(prompt, project, viewport), facingNorth);
        QVERIFY(prompt.showsStandIns());
        QTRY_COMPARE(drawn(prompt, project, viewport), facingEast);
        QVERIFY(!prompt.showsStandIns());
    }

    void afterEditsTheCachedPictureIsTheFreshOne()
    {
        REQUIRE_SHARED_FILES();
        for (const double scale : {3.0, 7.3, 24.0, 64.0}) {
            Project project = mission("scg01ea.ini");
            Scenario& scenario = project.scenario;
            const CellRect bounds = scenario.firstFloor().bounds;
            const Viewport viewport{QPointF(bounds.x + 5, bounds.y + 8), scale, {420, 400}};
            const CellRect seen = viewport.cells().intersected(bounds);
            Renderer renderer(project, WhenSlow::ShowStandIn);
            std::mt19937 random(1);
            for (int edit = 0; edit < 12; ++edit) {
                drawn(renderer, project, viewport);
                const Cell cell{seen.x + int(random() % seen.width),
                                seen.y + int(random() % seen.height)};
                Floor& floor = scenario.floors.edit(scenario.firstFloor().id);
                const std::array terrain{u"W1", u"S03", u"D05"};
                if (edit % 4 < 2)
                    floor.layers.edit(terrainLayer)
                        .tiles.set(cell, {project.rules->findTileSet(terrain[edit % 3])->id});
                else if (edit % 4 == 2)
                    floor.layers.edit(overlayLayer).tiles.set(cell, {std::uint16_t(random() % 10)});
                else
                    scenario.objects.edit(scenario.objects.atPosition(int(random() % 70)).id)
                        .position = centreOf(cell);
                renderer.setProject(project);
                std::ignore = renderer.minimap(floor.id);
            }
            QTRY_VERIFY(!drawn(renderer, project, viewport).isNull() && !renderer.showsStandIns());
            Renderer fresh(project);
            const int difference =
                differenceOf(drawn(renderer, project, viewport), drawn(fresh, project, viewport));
            QVERIFY2(difference <= 8,
                     qPrintable(QString("%1 at scale %2").arg(difference).arg(scale)));
            const FloorId floor = scenario.firstFloor().id;
            QVERIFY(differenceOf(renderer.minimap(floor), fresh.minimap(floor)) <= 8);
        }
    }
};

SORTIE_SUITE(RendererTest)
#include "renderer_test.moc"
