// Tiled's own programs judge what Sortie makes of real maps.

#include "core/formats/yaml/scenario_yaml.h"
#include "core/play/script_player.h"
#include "core/play/script_text.h"
#include "core/play/trace_text.h"
#include "core/project/files.h"
#include "core/project/project.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

namespace {

bool runJudge(const QString& program, const QStringList& arguments)
{
    QProcess judge;
    judge.start(program, arguments);
    return judge.waitForFinished() && judge.exitStatus() == QProcess::NormalExit
           && judge.exitCode() == 0;
}

/// Empty for a map that Tiled does not read.
QByteArray jsonByTiled(const QString& map)
{
    const QString json = QFileInfo(map).dir().filePath("judged.json");
    return runJudge("tiled", {"--export-map", "json", map, json}) ? contentsOf(json) : QByteArray();
}

/// The rasterizer also draws shapes, which are no part of the picture.
QByteArray withoutShapes(const QString& path, const Scenario& scenario)
{
    Project project = orAbort(openProject(path));
    project.scenario.regions = {};
    project.scenario.waypoints = {};
    if (scenario.regions.isEmpty() && scenario.waypoints.isEmpty())
        return contentsOf(path);
    orAbort(saveProject(project, path + ".bare.tmx"));
    return contentsOf(path + ".bare.tmx");
}

/// Debian's Tiled is from before a tile could be a part of a picture, so it gets each as a file.
QByteArray withPartsCutOut(QByteArray map, const QDir& folder, const Scenario& scenario)
{
    static const QRegularExpression tileset(
        R"re(<tileset firstgid="(\d+)"[^>]*?(/>|>.*?</tileset>))re",
        QRegularExpression::DotMatchesEverythingOption);
    QString tiles;
    for (const TileSheet& sheet : scenario.definitions.sheets) {
        const QString name = QString("part-%1.png").arg(sheet.externalId.value);
        QImage::fromData(sheet.picture)
            .copy(qRound(sheet.start.x), qRound(sheet.start.y), sheet.tileWidth, sheet.tileHeight)
            .save(folder.filePath(name));
        tiles += QString(R"(<tile id="%1"><image source="%2"/></tile>)")
                     .arg(sheet.externalId.value - 1)
                     .arg(name);
    }
    const auto whole = tileset.match(QString(map));
    return map.replace(whole.captured().toUtf8(),
                       R"(<tileset firstgid="1" name="parts" tilewidth="1" tileheight="1">)"
                           + tiles.toUtf8() + "</tileset>");
}

bool hasPartsOfPictures(const Scenario& scenario)
{
    return std::ranges::any_of(scenario.definitions.sheets,
                               [](const TileSheet& sheet) { return sheet.start != Pixels(); });
}

/// Pixels in which some channel differs by more than the rounding of blended colours.
int differingPixels(const QImage& ours, const QImage& theirs)
{
    if (ours.size() != theirs.size())
        return -1;
    const QImage a = ours.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage b = theirs.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const auto* first = reinterpret_cast<const QRgb*>(a.constBits());
    const auto* second = reinterpret_cast<const QRgb*>(b.constBits());
    if (std::equal(first, first + qsizetype{a.width()} * a.height(), second))
        return 0;
    int count = 0;
    for (qsizetype at = 0; at < qsizetype{a.width()} * a.height(); ++at) {
        const auto differs = [&](unsigned shift) {
            return std::abs(int(first[at] >> shift & 255U) - int(second[at] >> shift & 255U)) > 4;
        };
        count += first[at] != second[at] && (differs(0) || differs(8) || differs(16) || differs(24))
                     ? 1
                     : 0;
    }
    return count;
}

QString traceOf(const Project& project, const QString& commands)
{
    Session session(project.scenario, project.rules);
    Trace trace;
    playScript(session, orAbort(readScript(commands, project.scenario, *project.rules)), 20'000,
               &trace);
    return traceLines(trace, session.scenario(), session.rules());
}

} // namespace

class TiledCorpusTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_copy;

    void addMaps()
    {
        QTest::addColumn<QString>("path");
        if (!hasSharedFiles())
            QTest::newRow("none") << QString();
        const QDir corpus(sharedPath("corpus/tiled"));
        for (const QString& file : hasSharedFiles() ? sharedFiles("corpus/tiled") : QStringList()) {
            const QString name = corpus.relativeFilePath(file);
            QDir(m_copy.path()).mkpath(QFileInfo(name).path());
            if (!QFile::exists(m_copy.filePath(name)))
                QVERIFY_OK(writeFile(m_copy.filePath(name), contentsOf(file)));
            if (name.endsWith(".tmx") && contentsOf(file).contains(R"(orientation="orthogonal")"))
                QTest::newRow(qPrintable(name)) << m_copy.filePath(name);
        }
    }

private slots:
    void initTestCase() { REQUIRE_JUDGE("tiled"); }

    void aMapComesBackWhole_data() { addMaps(); }

    void aMapComesBackWhole()
    {
        REQUIRE_SHARED_FILES();
        QFETCH(const QString, path);
        auto project = openProject(path);
        QVERIFY_OK(project);
        // Not through the short cut for a scenario that is as it was opened.
        project->source = std::make_shared<Source>(Source{.home = project->source->home});
        QVERIFY_OK(saveProject(*project, path + ".same.tmx"));
        QCOMPARE(contentsOf(path + ".same.tmx"), contentsOf(path));

        QVERIFY(orAbort(saveProject(*project, path + ".sortie.yaml")).empty());
        QVERIFY(
            orAbort(saveProject(orAbort(openProject(path + ".sortie.yaml")), path + ".back.tmx"))
                .empty());
        if (contentsOf(path + ".back.tmx") != contentsOf(path))
            QCOMPARE(jsonByTiled(path + ".back.tmx"), jsonByTiled(path));
    }

    void anEditedMapIsReadAsItWasLeft_data() { addMaps(); }

    void anEditedMapIsReadAsItWasLeft()
    {
        REQUIRE_SHARED_FILES();
        QFETCH(const QString, path);
        Project project = orAbort(openProject(path));
        Scenario& edited = project.scenario;
        const std::vector<ElementRef> objects = objectsIn(edited, {}, edited.firstFloor().rect());
        moveElements(edited, duplicateObjects(edited, objects), {cellSpan, 0});
        editEveryRow(edited.objects, [](PlacedObject& object) { object.facing.value ^= 192U; });
        editEveryRow(edited.regions, [](Region& region) {
            region.properties.push_back({{"seen"}, true});
        });
        const LayerId roof = orAbort(addLayer(edited, {}));
        Floor& floor = edited.floors.edit({});
        setAbove(floor, roof, true);
        floor.layers.edit(roof).tiles.set({}, {1});
        floor.layers.move(floor.layers.atPosition(0).id, floor.layers.size() - 2);
        edited.objects.add({.type = {"hero"},
                            .position = centreOf({}),
                            .house = edited.settings.player,
                            .dialogue = addDialogue(edited)});
        QVERIFY(orAbort(saveProject(project, path + ".edited.tmx")).empty());
        QVERIFY(!jsonByTiled(path + ".edited.tmx").isEmpty() || jsonByTiled(path).isEmpty());

        const Project back = orAbort(openProject(path + ".edited.tmx"));
        const auto pictureOf = [](const Project& each) {
            return Renderer(each).image({}, each.scenario.firstFloor().rect(), 4);
        };
        QCOMPARE(differingPixels(pictureOf(back), pictureOf(project)), 0);
        QCOMPARE(back.scenario.objects.size(), edited.objects.size());
        QCOMPARE(std::ranges::count(back.scenario.objects, DialogueId{}, &PlacedObject::dialogue),
                 1);
        for (const Region& region : back.scenario.regions)
            QCOMPARE(std::ranges::count(region.properties, Property{{"seen"}, true}), 1);
    }

    void aMapIsDrawnAsTiledDrawsIt_data() { addMaps(); }

    void aMapIsDrawnAsTiledDrawsIt()
    {
        REQUIRE_SHARED_FILES();
        QFETCH(const QString, path);
        const Scenario scenario = orAbort(openProject(path)).scenario;
        const QByteArray bare = withoutShapes(path, scenario);
        QVERIFY_OK(writeFile(path + ".judged.tmx", hasPartsOfPictures(scenario) ? withPartsCutOut(
                                                       bare, QFileInfo(path).dir(), scenario)
                                                                                : bare));
        // Debian's rasterizer reads no templates, as its Tiled does.
        if (bare.contains("template="))
            QVERIFY(runJudge("tiled", {"--export-map", "tmx", "--detach-templates",
                                       path + ".judged.tmx", path + ".judged.tmx"}));
        QVERIFY(runJudge("tmxrasterizer", {path + ".judged.tmx", path + ".theirs.png"}));
        QCOMPARE(runSortie({"render", path, path + ".ours.png"}).status, 0);
        const QImage ours(path + ".ours.png");
        const QImage theirs(path + ".theirs.png");
        QCOMPARE(ours.size(), theirs.size());
        QCOMPARE(differingPixels(ours, theirs), 0);
    }

    void triggersSurviveTiled_data()
    {
        QTest::addColumn<QString>("sample");
        for (const char* name : {"tower", "story", "seven-against-one"})
            QTest::newRow(name) << QString(name);
    }

    void triggersSurviveTiled()
    {
        QFETCH(const QString, sample);
        const QTemporaryDir folder;
        const Project before =
            orAbort(openProject(sourcePath("resources/samples/" + sample + ".sortie.yaml")));
        QVERIFY_OK(saveProject(before, folder.filePath("ours.tmx")));
        QVERIFY(runJudge("tiled", {"--export-map", "tmx", folder.filePath("ours.tmx"),
                                   folder.filePath("theirs.tmx")}));
        QVERIFY(contentsOf(folder.filePath("ours.tmx"))
                != contentsOf(folder.filePath("theirs.tmx")));
        const Project after = orAbort(openProject(folder.filePath("theirs.tmx")));
        QVERIFY(after.source->flaws.empty());

        const auto yamlOf = [](Scenario scenario) {
            static const QRegularExpression ids(R"((, |\n *)external-id: \d+)");
            scenario.kept.clear();
            return QString(writeYaml(scenario)).remove(ids);
        };
        QCOMPARE(yamlOf(after.scenario), yamlOf(before.scenario));
        const QString commands =
            QString(contentsOf(sourcePath("resources/samples/" + sample + ".test.yaml")))
                .section("commands: |", 1)
                .section("\nexpect", 0, 0);
        QCOMPARE(traceOf(after, commands), traceOf(before, commands));
    }
};

SORTIE_SUITE(TiledCorpusTest)
#include "core/edit/floors.h"
#include "core/edit/objects.h"
#include "core/edit/story.h"
#include "editor/render/renderer.h"
#include "tiled_corpus_test.moc"
