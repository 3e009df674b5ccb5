#include "core/formats/yaml/scenario_yaml.h"
#include "core/games/own_game/tmx/tmx.h"
#include "core/project/files.h"
#include "core/project/project.h"
#include "core/rules/own_definitions.h"
#include "tests/support/suite.h"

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

Result<Source> readTiled(const QByteArray& bytes)
{
    return readTmx(bytes, [](const QString& name) -> Result<QByteArray> {
        if (name != u"dungeon.tsx")
            return Error{"missing"};
        return QByteArray("<tileset ") + dungeonTileset;
    });
}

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
        const auto again = readTiled(writeTmx(scenario, *rulesFor(scenario), "map").bytes);
        QVERIFY_OK(again);
        QVERIFY(again->scenario == scenario);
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

    void aPictureOutsideTheFolderIsNotRead()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("maps"));
        QVERIFY_OK(writeFile(folder.filePath("dungeon.png"), "picture"));
        QVERIFY_OK(writeFile(folder.filePath("maps/a.tmx"),
                             tiledMap(csvData).replace("dungeon.png", "../dungeon.png")));
        const auto project = openProject(folder.filePath("maps/a.tmx"));
        QVERIFY_OK(project);
        QVERIFY(project->scenario.definitions.sheets.at(0).picture.isEmpty());
        QCOMPARE(project->source->flaws.at(0).rule, "sheet.no-picture");
    }
};

SORTIE_SUITE(TmxTest)
#include "tmx_test.moc"
