#include "core/formats/yaml/scenario_yaml.h"
#include "core/games/own_game/tmx/tmx.h"
#include "core/project/files.h"
#include "core/project/project.h"
#include "core/rules/own_definitions.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QtEndian>

using namespace sortie;
using namespace sortie::test;

namespace {

constexpr auto dungeonTileset =
    R"(name="dungeon" tilewidth="16" tileheight="16" tilecount="4" columns="2">
  <image source="dungeon.png" width="32" height="32"/>
  <tile id="1"><properties><property name="cost" type="int" value="3"/></properties></tile></tileset>)";

QByteArray tiledMap(const QByteArray& data, const QByteArray& more = {},
                    const QByteArray& tileset = dungeonTileset)
{
    return R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" )"
           + tileset + R"(
 <layer name="ground" width="2" height="2">)"
           + data + "</layer>" + more + "</map>";
}

constexpr auto csvData = R"(<data encoding="csv">1,2,0,2147483652</data>)";

Result<QByteArray> tiledFile(const QString& name)
{
    if (name == u"dungeon.tsx")
        return QByteArray("<tileset ") + dungeonTileset;
    if (name == u"dungeon.tsj")
        return QByteArray(
            R"({"name": "dungeon", "tilewidth": 16, "tileheight": 16, "tilecount": 4, "columns": 2, "image": "dungeon.png",
            "tiles": [{"id": 1, "properties": [{"name": "cost", "type": "int", "value": 3}]}]})");
    if (name == u"chest.tj")
        return QByteArray(
            R"({"tileset": {"firstgid": 11, "source": "dungeon.tsx"}, "object": {"name": "chest", "gid": 12, "width": 16, "height": 16}})");
    return Error{"missing"};
}

Result<Source> readTiled(const QByteArray& bytes)
{
    return readTmx(bytes, tiledFile);
}

QByteArray written(const Scenario& scenario)
{
    return orAbort(writeTmx(scenario, *rulesFor(scenario), "map", {}, tiledFile)).bytes;
}

constexpr auto villageMap = R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- Mine. -->
<map version='1.9' orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16" nextlayerid="5" nextobjectid="6" parallaxoriginx="4">
  <properties>
    <property name="song" type="file" value="../song.ogg"/>
    <property name="rules" type="class" propertytype="Rules">
      <properties><property name="lives" type="int" value="3"/></properties>
    </property>
  </properties>
  <tileset firstgid="1" source="dungeon.tsx"/>
  <group id="1" name="near" opacity="0.5" offsetx="3">
    <layer id="2" name="ground" width="2" height="2" parallaxx="2">
      <data encoding="csv">
1, 2,
0, 268435460
</data>
    </layer>
    <objectgroup id="3" name="things">
      <object id="1" name="Bob" class="goblin" gid="3" x="10.25" y="32" width="20" height="16" rotation="30"/>
      <object id="2" name="pond" x="0" y="0"><polygon points="0,0 30,0 0,30"/></object>
      <object id="3" x="1" y="2" width="9" height="9"><text wrap="1">Hello</text></object>
      <object id="5" template="chest.tj" x="0" y="16"/>
    </objectgroup>
  </group>
  <imagelayer id="4" name="sky" visible="0"><image source="sky.png" width="8" height="8"/></imagelayer>
</map>
)";

Scenario village()
{
    return orAbort(readTiled(villageMap)).scenario;
}

Layer& layerOf(Scenario& scenario, int position)
{
    Table<Layer>& layers = scenario.floors.edit({}).layers;
    return layers.edit(layers.atPosition(position).id);
}

using TmxEdit = std::function<void(Scenario&)>;

} // namespace

class TmxTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingGivesTheSameTiles_data()
    {
        QTest::addColumn<QByteArray>("map");
        QByteArray raw(16, 0);
        qToLittleEndian<quint32>(std::array<quint32, 4>{1, 2, 0, 0x80000004}.data(), 4, raw.data());
        QTest::newRow("csv") << tiledMap(csvData);
        QTest::newRow("xml") << tiledMap(
            R"(<data><tile gid="1"/><tile gid="2"/><tile/><tile gid="2147483652"/></data>)");
        QTest::newRow("base64") << tiledMap(R"(<data encoding="base64">)" + raw.toBase64()
                                            + "</data>");
        QTest::newRow("zlib") << tiledMap(R"(<data encoding="base64" compression="zlib">)"
                                          + qCompress(raw).mid(4).toBase64() + "</data>");
        QTest::newRow("tileset file") << tiledMap(csvData, {}, R"(source="dungeon.tsx"/>)");
        QTest::newRow("JSON tileset") << tiledMap(csvData, {}, R"(source="dungeon.tsj"/>)");
        // A frame with one raw block.
        QTest::newRow("zstd") << tiledMap(
            R"(<data encoding="base64" compression="zstd">)"
            + (QByteArray::fromHex("28b52ffd2010810000") + raw).toBase64() + "</data>");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(
                QString(tiledMap(csvData)).replace("UTF-8", "UTF-16")));
        QTest::newRow("BOM and CRLF") << "\xEF\xBB\xBF" + tiledMap(csvData).replace("\n", "\r\n");
    }

    void everyEncodingGivesTheSameTiles()
    {
        QFETCH(const QByteArray, map);
        const auto source = readTiled(map);
        QVERIFY_OK(source);
        const TileGrid& tiles = source->scenario.firstFloor().layers.atPosition(0).tiles;
        QCOMPARE(tiles.at({1, 0}), (Tile{firstSheetSet, 1}));
        QVERIFY(tiles.at({0, 1}).isEmpty());
        QCOMPARE(tiles.at({1, 1}), (Tile{firstSheetSet, 3, Tile::Horizontal}));
        QCOMPARE(source->scenario.definitions.sheets.at(0).tileProperties.at(1),
                 (Properties{{{"cost"}, std::int64_t{3}}}));

        Scenario edited = source->scenario;
        layerOf(edited, 0).tiles.set({0, 1}, {firstSheetSet, 2, Tile::Diagonal});
        QVERIFY(orAbort(readTiled(written(edited))).scenario.floors == edited.floors);
    }

    void objectsAndPropertiesComeAlongAndGoBack()
    {
        const auto source = readTiled(tiledMap(csvData, R"(<objectgroup name="things">
  <object id="1" name="room" x="0" y="0" width="24" height="16">
   <properties><property name="dark" type="bool" value="true"/></properties></object>
  <object id="2" name="pool" x="8" y="8" width="16" height="16"><ellipse/></object>
  <object id="3" name="start" x="24" y="8"><point/></object>
  <object id="4" name="Bob" type="goblin" gid="3" x="16" y="32" width="16" height="16"/></objectgroup>)"));
        QVERIFY_OK(source);
        const Scenario& scenario = source->scenario;
        QCOMPARE(scenario.regions.atPosition(0).area, Area(Box{0, 0, 384, 256}));
        QCOMPARE(scenario.regions.atPosition(0).properties, (Properties{{{"dark"}, true}}));
        QCOMPARE(scenario.regions.atPosition(1).area, Area(Circle{{256, 256}, 128}));
        QCOMPARE(scenario.waypoints.atPosition(0).cell, (Cell{1, 0}));
        QCOMPARE(scenario.objects.atPosition(0).cell(), (Cell{1, 1}));
        QCOMPARE(scenario.definitions.types.at(0).name.key, "goblin");
        QCOMPARE(written(scenario), source->bytes);
        Scenario fresh = scenario;
        fresh.kept.clear();
        const Scenario again = orAbort(readTiled(written(fresh))).scenario;
        QVERIFY(again.objects[{0}].cell() == scenario.objects[{0}].cell()
                && !again.objects[{0}].picture);
        QCOMPARE(again.regions[{0}].properties, scenario.regions[{0}].properties);
        QCOMPARE(again.regions[{1}].area, scenario.regions[{1}].area);
        QCOMPARE(again.waypoints[{0}].cell, scenario.waypoints[{0}].cell);
    }

    void badMapsAreRefusedWithTheirLine_data()
    {
        QTest::addColumn<QByteArray>("map");
        QTest::newRow("isometric") << tiledMap(csvData).replace("orthogonal", "isometric");
        QTest::newRow("too large")
            << tiledMap(csvData).replace(R"(width="2")", R"(width="2000000")");
        QTest::newRow("cut short") << tiledMap(csvData).chopped(20);
        QTest::newRow("not a map") << QByteArray("<html/>");
    }

    void badMapsAreRefusedWithTheirLine()
    {
        QFETCH(const QByteArray, map);
        const auto source = readTiled(map);
        QVERIFY(!source);
        QVERIFY(source.error().line > 0);
    }

    void aVeryWidePictureGoesThroughYaml()
    {
        const auto source = readTiled(tiledMap(csvData, {}, R"(name="backdrops"><tile id="0">
  <image source="sky.png" width="5000" height="100"/></tile></tileset>)"));
        QVERIFY_OK(source);
        const auto again = readYaml(writeYaml(source->scenario));
        QVERIFY_OK(again);
        QCOMPARE(again->scenario.definitions.sheets.at(0).tileWidth, 5000);
    }

    void anEditChangesOnlyItsOwnText()
    {
        const auto check = [](const TmxEdit& edit, const QByteArray& from, const QByteArray& to) {
            for (const char* lineEnd : {"\n", "\r\n"}) {
                Scenario scenario =
                    orAbort(readTiled(QByteArray(villageMap).replace("\n", lineEnd))).scenario;
                edit(scenario);
                QCOMPARE(written(scenario),
                         QByteArray(villageMap).replace(from, to).replace("\n", lineEnd));
            }
        };
        check([](Scenario&) {}, "Mine", "Mine");
        check(
            [](Scenario& s) {
                layerOf(s, 0).tiles.set({0, 1}, {firstSheetSet, 2});
            },
            "\n0, 26", "\n3, 26");
        check([](Scenario& s) { layerOf(s, 0).style.opacity = 0.25; }, R"(parallaxx="2")",
              R"(parallaxx="2" opacity="0.5")");
        check([](Scenario& s) { layerOf(s, 0).name = {"near/soil"}; }, R"("ground")", R"("soil")");
        check([](Scenario& s) { layerOf(s, 2).visible = true; }, R"( visible="0")", "");
        check([](Scenario& s) { s.objects.edit({0}).position.x += cellSpan; }, "10.25", "26.25");
        check([](Scenario& s) { s.objects.edit({0}).name = {"A & \"B\""}; }, R"("Bob")",
              R"("A &amp; &quot;B&quot;")");
        check([](Scenario& s) { s.objects.edit({1}).position.y += cellSpan; }, R"(x="0" y="16")",
              R"(x="0" y="32")");
        check([](Scenario& s) { s.regions.edit({0}).name = {"lake"}; }, "pond", "lake");
        check([](Scenario& s) { s.waypoints.edit({0}).properties[0].value = Text{"Bye"}; }, "Hello",
              "Bye");
        check([](Scenario& s) { s.properties[0].value = Text{"tune.ogg"}; }, "../song.ogg",
              "tune.ogg");
        check([](Scenario& s) { s.properties[1].value = std::int64_t{5}; }, R"(value="3")",
              R"(value="5")");
        check([](Scenario& s) { s.objects.remove({1}); },
              "\n      <object id=\"5\" template=\"chest.tj\" x=\"0\" y=\"16\"/>", "");
    }

    void aLongOutlineGoesThroughYaml()
    {
        const QByteArray map = tiledMap(csvData, "<!--" + QByteArray(50'000, 'x') + "-->");
        const QByteArray yaml =
            writeYaml(withOutlineOfMap(orAbort(readTiled(map)).scenario, tiledFile));
        QVERIFY(yaml.size() < 5000);
        QCOMPARE(written(orAbort(readYaml(yaml)).scenario).replace("\n", ""),
                 QByteArray(map).replace("\n", ""));
    }

    void largerEditsAreReadBack()
    {
        const auto again = [](const Scenario& scenario) {
            return orAbort(readTiled(written(scenario))).scenario;
        };
        Scenario scenario = village();
        PlacedObject twin = scenario.objects[{0}];
        twin.position.x += cellSpan;
        scenario.objects.add(twin);
        QVERIFY(written(scenario).contains(
            R"(<object id="6" name="Bob" class="goblin" gid="3" x="26.25")"));

        scenario = village();
        layerOf(scenario, 0).style.opacity = 1;
        QCOMPARE(again(scenario).firstFloor().layers.atPosition(0).style.opacity, 1.0);
        QCOMPARE(again(scenario).firstFloor().layers.atPosition(1).style.opacity, 0.5);

        scenario = village();
        const LayerId roof = orAbort(addLayer(scenario, {}));
        setAbove(scenario.floors.edit({}), roof, true);
        scenario.floors.edit({}).layers.move({2}, 0);
        QVERIFY_OK(removeLayer(scenario, {}, {1}));
        QVERIFY_OK(resizeFloor(scenario, {}, {-1, 0, 4, 3}));
        const Scenario back = again(scenario);
        QCOMPARE(back.firstFloor().layers.size(), 3);
        QCOMPARE(back.firstFloor().firstAbove(), 2);
        QCOMPARE(back.firstFloor().layers.atPosition(0).kind, LayerKind::Picture);
        QVERIFY(back.firstFloor().layers.atPosition(1).tiles
                == scenario.firstFloor().layers.atPosition(1).tiles);
        QCOMPARE(back.objects[{0}].position, scenario.objects[{0}].position);
        QCOMPARE(back.regions.size(), 1);
        QVERIFY(written(scenario).contains("<polygon"));
    }

    void changesToATilesetStayInTheMap()
    {
        for (const QByteArray& map : {QByteArray(villageMap), tiledMap(csvData)}) {
            Scenario scenario = orAbort(readTiled(map)).scenario;
            TileSheet& sheet = scenario.definitions.sheets[0];
            sheet.solid = {1};
            sheet.walkable = {2};
            sheet.animations[0] = {{0, 50}, {3, 70}};
            sheet.terrainSets = {{{"ground"},
                                  TerrainSet::Matches::Corners,
                                  {{{"mud"}}},
                                  {{3, {0, 1, 0, 1, 0, 0, 0, 0}}}}};
            QVERIFY(orAbort(readTiled(written(scenario))).scenario.definitions.sheets[0] == sheet);
        }
    }

    void triggersFindTheirObjectsAfterWorkInTiled()
    {
        Scenario scenario = village();
        scenario.objects.edit({1}).dialogue = addDialogue(scenario);
        scenario.triggers.add(regionTriggerOn(scenario, {0}));
        QByteArray map = written(scenario);
        map.replace(
            R"(<object id="1" )",
            R"(<object id="9" gid="1" x="0" y="0"/><object id="8" x="0" y="0" width="3" height="3"/><object id="1" )");
        const Source moved = orAbort(readTiled(map.replace(R"(name="pond")", R"(name="lake")")));
        QVERIFY(moved.flaws.empty());
        QCOMPARE(moved.scenario.objects[{2}].dialogue, DialogueId{0});
        const RegionId watched =
            *moved.scenario.triggers.atPosition(0).as<RegionTrigger>()->when.get<RegionId>();
        QCOMPARE(moved.scenario.regions[watched].name.bytes, "lake");

        const Source lacking =
            orAbort(readTiled(map.replace(R"(<object id="2" )", R"(<object id="7" )")));
        QCOMPARE(lacking.scenario.triggers.size(), 1);
        QVERIFY(lacking.flaws.at(0).message.contains("pond"));
    }

    void triggersThatCannotBeReadAreNotLost()
    {
        Scenario scenario = village();
        addDialogue(scenario);
        const Source source =
            orAbort(readTiled(written(scenario).replace("format: 1", "format: 99")));
        QCOMPARE(source.flaws.at(0).severity, Severity::Error);
        scenario = source.scenario;
        QVERIFY(written(scenario).contains("format: 99"));
        addDialogue(scenario);
        QVERIFY(written(scenario).contains("format: 99")
                && written(scenario).contains("format: 1"));
    }

    void anInfiniteMapGrowsAndItsTriggersStayInPlace()
    {
        const auto chunk = [](int x) {
            return "<chunk x='" + QByteArray::number(x)
                   + "' y='0' width='2' height='1'>1,2</chunk>";
        };
        const QByteArray map = tiledMap(R"(<data encoding="csv">)" + chunk(0) + "</data>")
                                   .replace("<map ", R"(<map infinite="1" )");
        Scenario scenario = orAbort(readTiled(map)).scenario;
        putTriggerTile(scenario, scenario.triggers.add({.body = TileTriggerData{}}), {}, {1, 0},
                       true);
        QVERIFY_OK(resizeFloor(scenario, {}, {0, 0, 20, 1}));
        const Scenario back =
            orAbort(readTiled(written(scenario).replace("</data>", chunk(-2) + "</data>")))
                .scenario;
        QCOMPARE(back.firstFloor().layers.atPosition(0).tiles.at({21, 0}),
                 scenario.firstFloor().layers.atPosition(0).tiles.at({19, 0}));
        QCOMPARE(back.triggers.atPosition(0).as<TileTriggerData>()->places.at(0).cell,
                 (Cell{3, 0}));
    }

    void thePictureIsTrustedOverItsCount()
    {
        const QByteArray picture = "\x89PNG" + QByteArray(12, 0)
                                   + QByteArray::fromHex("0000004000000020") + QByteArray(8, 0);
        const NeighbourLoader load = [&](const QString&) { return picture; };
        const QByteArray map =
            tiledMap(R"(<data encoding="csv">1,5,0,0</data>)", {},
                     dungeonTileset + QByteArray(R"(<tileset firstgid="5" )") + dungeonTileset);
        Scenario scenario = orAbort(readTmx(map, load)).scenario;
        QCOMPARE(scenario.definitions.sheets[0].columns, 4);
        layerOf(scenario, 0).tiles.set({0, 0}, {firstSheetSet, 7});
        const Written out = orAbort(writeTmx(scenario, *rulesFor(scenario), "map", {}, load));
        QVERIFY(orAbort(readTmx(out.bytes, load)).scenario.floors == scenario.floors);
    }

    void filesOutsideTheFolderStayReferences()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("maps") && QDir(folder.path()).mkpath("far/away"));
        QVERIFY_OK(writeFile(folder.filePath("dungeon.png"), "picture"));
        QVERIFY_OK(writeFile(folder.filePath("dungeon.tsx"), *tiledFile("dungeon.tsx")));
        QVERIFY_OK(writeFile(folder.filePath("maps/a.tmx"),
                             tiledMap(csvData, {}, R"(source="../dungeon.tsx"/>)")));
        QString path = folder.filePath("maps/a.tmx");
        for (const char* name : {"far/away/b.sortie.yaml", "far/away/c.tmx"}) {
            QVERIFY(
                orAbort(saveProject(orAbort(openProject(path)), folder.filePath(name))).empty());
            path = folder.filePath(name);
            QCOMPARE(orAbort(openProject(path)).scenario.definitions.sheets.at(0).picture,
                     "picture");
        }
        QCOMPARE(contentsOf(path), tiledMap(R"(<data encoding="csv">
1,2,
0,2147483652
</data>)",
                                            {}, R"(source="../../dungeon.tsx"/>)"));
        QCOMPARE(QDir(folder.filePath("far/away")).entryList(QDir::Files).size(), 2);
    }

    void noOtherFileIsRead()
    {
        REQUIRE_UNIX("symbolic links");
        const QTemporaryDir folder;
        QVERIFY_OK(writeFile(folder.filePath("notes.txt"), "private"));
        QVERIFY_OK(writeFile(folder.filePath("real.png"), "private"));
        QVERIFY(QFile::link(folder.filePath("notes.txt"), folder.filePath("link.png")));
        for (const QString& name :
             {QString("notes.txt"), QString("link.png"), folder.filePath("real.png")}) {
            QVERIFY_OK(writeFile(folder.filePath("a.tmx"),
                                 tiledMap(csvData).replace("dungeon.png", name.toUtf8())));
            const Project project = orAbort(openProject(folder.filePath("a.tmx")));
            QVERIFY(project.scenario.definitions.sheets.at(0).picture.isEmpty());
            QCOMPARE(project.source->flaws.at(0).rule, "sheet.no-picture");
        }
    }
};

SORTIE_SUITE(TmxTest)
#include "core/edit/floors.h"
#include "core/edit/story.h"
#include "tmx_test.moc"
