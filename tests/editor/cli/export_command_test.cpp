// `sortie export`, and the packages that it writes.

#include "core/project/files.h"
#include "tests/core/world/field.h"
#include "tests/support/packages.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class ExportCommandTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString at(const QString& name) const { return m_folder->filePath(name); }
    QByteArray textAt(const QString& name) const { return contentsOf(at(name)); }

    /// Twice as wide as high, with a pond in its north-west corner.
    QString saveSkirmish(const QByteArray& more = {}) const
    {
        Scenario map = fieldWith("name: 'Pond #1'\nsettings: {multiplayer: true, author: "
                                 "Me}\nfloors: [{size: [128, 128], bounds: [32, 48, 64, 32]}]\n"
                                 "waypoints: [{number: 0, at: [45, 60]}, {number: 1, at: [85, "
                                 "70]}, {number: 9, at: [50, 50]}]\n"
                                 "objects: [{type: TSLA, house: Multi2, at: [70, 60]}, {type: "
                                 "2TNK, house: USSR, at: [72, 60], facing: 64},"
                                 " {type: T01, at: [60, 70]}, {type: CR1, at: [61, 74]}]\n"
                                 + more);
        flood(map, {32, 48, 8, 8});
        layOverlay(map, u"GOLD01", {50, 62, 2, 1});
        layOverlay(map, u"GEM01", {50, 64, 1, 1});
        layOverlay(map, u"BRIK", {55, 66, 1, 1});
        orAbort(saveProject(newProject(map), at("pond.sortie.yaml")));
        return at("pond.sortie.yaml");
    }

    /// a, then b or c, then d.
    QString saveCampaignOf(const QByteArray& missions) const
    {
        for (const QByteArray name : {"a", "b", "c", "d"})
            orAbort(
                saveProject(newProject(fieldWith("name: " + name + "\nsettings: {player: USSR}")),
                            at(name + ".yaml")));
        QDir(m_folder->path()).mkdir("game");
        std::ignore = writeFile(at("war.campaign.yaml"),
                                "format: 1\nname: War\nmissions: [" + missions + "]\n");
        return at("war.campaign.yaml");
    }

    QStringList filesInGame() const { return QDir(at("game")).entryList(QDir::Files); }

    static constexpr const char* branching =
        "{file: a.yaml, next: [b.yaml, c.yaml]}, {file: b.yaml, next: [d.yaml]}, {file: c.yaml, "
        "next: [d.yaml]}, {file: d.yaml}";

private slots:
    void init() { m_folder.emplace(); }

    void theReadersTakeTheRealSamples()
    {
        REQUIRE_SHARED_FILES();
        const QString set = sharedPath("corpus/red-alert/targets/remastered/ugc-3-mapdata");
        QCOMPARE(readTga(contentsOf(set + ".tga")).size, QSize(512, 512));
        QCOMPARE(
            runSortie({"export", set + ".mpr", at("again.mpr"), "--target", "remastered"}).status,
            0);
        QCOMPARE(QJsonDocument::fromJson(textAt("again.json")),
                 QJsonDocument::fromJson(contentsOf(set + ".json")));
        for (const QString& path : sharedFiles("corpus/red-alert/targets/openra", {"*.oramap"})) {
            const OpenRaPackage package = readOpenRaPackage(path);
            QVERIFY(package.placesOf("mpspawn").size() >= 2);
            QVERIFY(std::ranges::count(package.squares, 1, &OpenRaPackage::Square::resource) > 50);
        }
    }

    void remasteredGetsItsThreeFiles()
    {
        for (int round = 0; round < 2; ++round)
            QCOMPARE(runSortie({"export", saveSkirmish(), at("pond.mpr"), "--target", "remastered"})
                         .status,
                     0);
        QVERIFY(textAt("pond.mpr").contains("SoloMission=False")
                && textAt("pond.mpr").contains("Author=Me")
                && !textAt("pond.mpr").contains("[Digest]"));
        QCOMPARE(
            QJsonDocument::fromJson(textAt("pond.json")),
            QJsonDocument::fromJson(
                R"({"MapTileX":32,"MapTileY":48,"MapTileWidth":64,"MapTileHeight":32,"Theater":"TEMPERATE","Waypoints":[7725,9045]})"));
        const TgaPicture preview = readTga(textAt("pond.tga"));
        const QImage picture(reinterpret_cast<const uchar*>(preview.pixels.constData()), 512, 512,
                             QImage::Format_ARGB32);
        QCOMPARE(preview.size, picture.size());
        QCOMPARE(picture.pixel(256, 100), qRgb(0, 0, 0));
        QVERIFY(qBlue(picture.pixel(20, 150)) > qRed(picture.pixel(20, 150)) + 40);
        QVERIFY(qGreen(picture.pixel(20, 360)) > qBlue(picture.pixel(20, 360)));
    }

    void theLobbyGetsItsKeysAndAPictureButAnothersPictureStays()
    {
        QCOMPARE(runSortie({"export", saveSkirmish(), at("pond.map"), "--target", "cncnet"}).status,
                 0);
        QVERIFY(textAt("pond.map").contains("GameMode=Standard")
                && textAt("pond.map").contains("MaxPlayer=2"));
        QCOMPARE(QImage(at("pond.png")).size(), QSize(384, 192));

        QVERIFY_OK(writeFile(at("pond.png"), "mine"));
        const ProgramRun again =
            runSortie({"export", saveSkirmish(), at("pond.map"), "--target", "cncnet"});
        QCOMPARE(again.status, 0);
        QVERIFY(again.err.contains("pond.png stays"));
        QCOMPARE(textAt("pond.png"), "mine");
    }

    void openRaGetsTerrainResourcesActorsAndStarts()
    {
        QCOMPARE(runSortie({"export", saveSkirmish(), at("pond.oramap")}).status, 0);
        const OpenRaPackage package = readOpenRaPackage(at("pond.oramap"));
        QCOMPARE(package.map["Title"].value, "Pond #1");
        QCOMPARE(package.map["Tileset"].value, "TEMPERAT");
        QCOMPARE(package.map["Bounds"].value, "32,48,64,32");
        QCOMPARE(package.placesOf("mpspawn"), (QStringList{"45,60", "85,70"}));
        QCOMPARE(package.placesOf("tsla") + package.placesOf("t01") + package.placesOf("brik"),
                 (QStringList{"70,61", "60,70", "55,66"}));
        const MiniYaml& tank =
            *std::ranges::find(package.map["Actors"].children, "2tnk", &MiniYaml::value);
        QCOMPARE(tank["Facing"].value + tank["Owner"].value, "768Creeps");
        QCOMPARE(
            package.map["Rules"]["World"]["SmudgeLayer@CRATER"]["InitialSmudges"]["61,74"].value,
            "cr1,0");
        QCOMPARE(package.at(33, 55).tile, 1);
        QCOMPARE(package.at(55, 33).tile, 255);
        QCOMPARE((QList{package.at(51, 62).resource, package.at(50, 64).resource,
                        package.at(62, 51).resource}),
                 (QList{1, 2, 0}));
        QCOMPARE(QImage::fromData(package.picture).size(), QSize(64, 32));
    }

    void openRaRefusesTriggersByNameAndIsNotOpened()
    {
        const QString map = saveSkirmish(
            "triggers: [{name: raid, kind: event, when: {elapsed: 1m}, do: [reveal-all]}]");
        const ProgramRun refused = runSortie({"export", map, at("pond.oramap")});
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains("triggers: raid"), qPrintable(refused.err));
        QVERIFY(
            runSortie({"convert", map, at("pond.oramap")}).err.contains("neither open nor save"));
        QVERIFY(!QFile::exists(at("pond.oramap")));
    }

    void infoGivesEachStartsFigures()
    {
        const QJsonObject info =
            QJsonDocument::fromJson(runSortie({"info", saveSkirmish(), "--json"}).out.toUtf8())
                .object();
        QCOMPARE(info["ruleset"].toString() + ' ' + info["target"].toString(), "red-alert classic");
        QVERIFY(info["starts"][0]["ore"].toInt() > 0 && info["starts"][1]["ore"] == 0);
        QVERIFY(runSortie({"info", saveSkirmish()}).out.contains("Drive to ore"));
    }

    void aClassicCampaignCountsUpAndKeepsWhatItReplaces()
    {
        const QString campaign = saveCampaignOf(branching);
        QVERIFY_OK(writeFile(at("game/scu01ea.ini"), "theirs"));
        QCOMPARE(runSortie({"export", campaign, at("game")}).status, 0);
        QCOMPARE(filesInGame(), (QStringList{"scu01ea.ini", "scu01ea.ini.bak", "SCU02EA.INI",
                                             "SCU02EB.INI", "SCU03EA.INI"}));
        QVERIFY(textAt("game/SCU02EB.INI").contains("Name=c")
                && !textAt("game/SCU02EB.INI").contains("OneTimeOnly=yes"));
        QVERIFY(textAt("game/SCU03EA.INI").contains("OneTimeOnly=yes"));
    }

    void aChoiceThatTheMapScreenLacksIsRefused()
    {
        const QString campaign = saveCampaignOf("{file: a.yaml, next: [b.yaml, c.yaml, d.yaml]}, "
                                                "{file: b.yaml}, {file: c.yaml}, {file: d.yaml}");
        const ProgramRun run = runSortie({"export", campaign, at("game")});
        QVERIFY2(run.status == 2 && run.err.contains("a.yaml leads to 3 missions"),
                 qPrintable(run.err));
        QVERIFY(filesInGame().isEmpty());
    }

    void aSoloCampaignNamesEachNextFileAndSparesOtherMissions()
    {
        const QString campaign = saveCampaignOf(branching);
        QVERIFY_OK(writeFile(at("game/CMU02EA.INI"), missionText("")));
        for (int round = 0; round < 2; ++round)
            QCOMPARE(runSortie({"export", campaign, at("game"), "--target", "cncnet-solo"}).status,
                     0);
        QCOMPARE(filesInGame(), (QStringList{"CMU02EA.INI", "CMU03EA.INI", "CMU04EA.INI",
                                             "CMU05EA.INI", "CMU06EA.INI"}));
        QVERIFY(textAt("game/CMU03EA.INI").contains("MapSelectB=CMU05EA.INI"));
        QVERIFY(textAt("game/CMU05EA.INI").contains("NextMissionInCampaign=CMU06EA.INI"));
        QVERIFY(textAt("game/CMU06EA.INI").contains("OneTimeOnly=yes"));
    }

    void remasteredGetsACampaignAsSeparateMissions()
    {
        const ProgramRun run =
            runSortie({"export", saveCampaignOf(branching), at("game"), "--target", "remastered"});
        QVERIFY2(run.status == 0 && run.err.contains("chains no custom missions"),
                 qPrintable(run.err));
        QCOMPARE(filesInGame().size(), 12);
        QVERIFY(textAt("game/01-a.mpr").contains("SoloMission=True"));
    }
};

SORTIE_SUITE(ExportCommandTest)
#include "export_command_test.moc"
