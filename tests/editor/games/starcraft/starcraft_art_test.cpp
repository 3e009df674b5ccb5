#include "core/games/starcraft/files/chk_file.h"
#include "core/games/starcraft/files/mpq.h"
#include "core/games/starcraft/terrain/terrain_facts.h"
#include "core/games/starcraft/terrain_edit/brush.h"
#include "core/games/starcraft/terrain_edit/doodads.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/games/starcraft/unit_numbers.h"
#include "core/project/files.h"
#include "editor/render/art.h"
#include "editor/render/renderer.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/editor/support/pictures.h"
#include "tests/support/starcraft/ground.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QLineEdit>
#include <QTabWidget>
#include <QTemporaryDir>

using namespace sortie;
using test::EditorFixture;

class StarCraftArtTest : public QObject {
    Q_OBJECT

    using GameFiles = std::map<QByteArray, QByteArray>;

    /// In the palette below.
    static QRgb colourOfIndex(int index) { return qRgb(index, 255 - index, 7); }

    /// Every tile is one minitile whose pixels count up from 100, mirrored in its second column.
    /// A Marine's frame n is the colours n, 8, 8 and a gap.
    static GameFiles madeUpGame(int referenceSize)
    {
        GameFiles files;
        for (int index = 0; index < 256; ++index)
            ChkField{4 * index, 4}.write(files["tileset\\badlands.wpe"],
                                         index | (255 - index) << 8 | 7 << 16);
        files["tileset\\badlands.cv5"] = QByteArray(52 * 4, '\0');
        QByteArray& megatile =
            files[referenceSize == 2 ? "tileset\\badlands.vx4" : "tileset\\badlands.vx4ex"];
        for (int minitile = 0; minitile < 16; ++minitile)
            ChkField{0, referenceSize}.at(minitile).write(megatile, minitile % 4 == 1 ? 3 : 2);
        for (int pixel = 0; pixel < 64; ++pixel)
            ChkField{64 + pixel, 1}.write(files["tileset\\badlands.vr4"], 100 + pixel);
        files["game\\tunit.pcx"] = QByteArray(128, '\0') + QByteArray::fromHex("c832 ff33 f934");

        QByteArray grp = QByteArray::fromHex("1100 1000 0800");
        QByteArray frames;
        for (int frame = 0; frame < 17; ++frame) {
            grp += QByteArray::fromHex("0203 0401");
            ChkField{grp.size(), 4}.write(grp, 6 + 17 * 8 + frames.size());
            frames +=
                QByteArray::fromHex("0200 01") + char(200 + frame) + QByteArray::fromHex("4208 81");
        }
        files["unit\\terran\\marine.grp"] = grp + frames;
        return files;
    }

    static void writeLoose(const QTemporaryDir& folder, const GameFiles& files)
    {
        for (const auto& [name, bytes] : files) {
            const QString path = folder.filePath(QString(name).toUpper().replace('\\', '/'));
            QVERIFY(QDir().mkpath(QFileInfo(path).path()));
            QVERIFY_OK(writeFile(path, bytes));
        }
    }

    static void writeArchive(const QString& path, const GameFiles& files)
    {
        mpq::Writer archive(mpq::usualSectorShift);
        for (const auto& [name, bytes] : files)
            archive.pack(name, 0, bytes);
        QVERIFY_OK(writeFile(path, archive.bytes()));
    }

    static SharedArt artOf(const Scenario& map, const QString& folder = {})
    {
        return artFor(newProject(map, {folder}));
    }

    static Sprite marineOf(const Art& art, std::uint8_t facing, QRgb colour = 0xFFF40404)
    {
        return art.sprite(*unitOfNumber(0), {.colour = colour, .facing = {facing}}, 32);
    }

    static void verifyMadeUpGame(const QString& folder)
    {
        const Scenario map = test::blankStarCraftMap();
        const SharedArt art = artOf(map, folder);
        const QImage tile = art->ground({map.firstFloor(), {5, 5, 1, 1}, 32});
        QCOMPARE(tile.pixel(1, 2), colourOfIndex(100 + 2 * 8 + 1));
        QCOMPARE(tile.pixel(8, 0), colourOfIndex(107));

        const Sprite east = marineOf(*art, 64);
        QCOMPARE(east.offset, QPoint(-6, -1));
        QCOMPARE(east.image.pixel(0, 0), colourOfIndex(208));
        QCOMPARE(east.image.pixel(2, 0), colourOfIndex(0x32));
        QCOMPARE(qAlpha(east.image.pixel(3, 0)), 0);
        QCOMPARE(marineOf(*art, 64, 0xFF0C48CC).image.pixel(1, 0), colourOfIndex(0x33));
        const Sprite west = marineOf(*art, 192);
        QCOMPARE(west.offset, QPoint(2, -1));
        QCOMPARE(west.image, east.image.mirrored(true, false));
        QCOMPARE(art->notes(), QStringList());
    }

    /// Of the pixels at the middles of the minitiles that `counts` picks.
    template <class Test>
    static QColor meanColour(const Scenario& map, Test counts)
    {
        const QImage picture = artOf(map)->ground({map.firstFloor(), {0, 0, 64, 60}, 4});
        std::array<int, 4> sums{};
        CellRect{0, 0, picture.width(), picture.height()}.forEachCell([&](Cell pixel) {
            const QRgb colour = picture.pixel(pixel.x, pixel.y);
            if (counts(Point{pixel.x * terrain::minitileSpan, pixel.y * terrain::minitileSpan}))
                sums = {sums[0] + qRed(colour), sums[1] + qGreen(colour), sums[2] + qBlue(colour),
                        sums[3] + 1};
        });
        return {sums[0] / sums[3], sums[1] / sums[3], sums[2] / sums[3]};
    }

private slots:
    void initTestCase() { const EditorFixture addsTheArt; }

    void higherGroundIsLighterAndWaterIsBlue()
    {
        Scenario map = test::plateauMap();
        terrain::paintStroke(map, {test::groundNamed(map, "Water"), {6, 8}, 5});
        const auto colourOf = [&](const char* title) {
            return meanColour(map, [&](Point point) {
                return test::terrainTitleAt(map, cellOf(point)) == title;
            });
        };
        QVERIFY(colourOf("High Dirt").lightness() > colourOf("Dirt").lightness() + 30);
        QVERIFY(colourOf("Water").blue() > colourOf("Water").red() + 40);
    }

    void patchesMeetWithoutASeamInEveryTileset()
    {
        for (int theater = 0; theater < terrain::tilesetCount; ++theater) {
            const terrain::Tileset& tileset = terrain::Tileset::of(theater);
            Scenario map = test::blankStarCraftMap(theater);
            for (int count = 0; const terrain::TypeId ground : tileset.grounds()) {
                terrain::paintStroke(map, {ground, {2 + count % 3 * 6, 4 + count / 3 * 6}, 2});
                terrain::placeDoodad(map, {{count * 3, 20}, &tileset.doodads().at(count * 3)});
                ++count;
            }
            const SharedArt art = artOf(map);
            const QImage whole = art->ground({map.firstFloor(), {0, 0, 32, 32}, 6});
            for (const CellRect part : {CellRect{7, 9, 6, 5}, {0, 0, 3, 3}, {13, 18, 11, 4}})
                QCOMPARE(test::differenceOf(
                             art->ground({map.firstFloor(), part, 6}),
                             whole.copy(part.x * 6, part.y * 6, part.width * 6, part.height * 6)),
                         0);
        }
    }

    void noTwoUnitsThatPlayersBuildLookAlike()
    {
        const SharedArt art = artOf(test::blankStarCraftMap());
        std::vector<std::pair<QString, QImage>> pictures;
        for (int number = 0; number < unitTypeCount; ++number) {
            const ObjectType& type = *unitOfNumber(number);
            if (type.buildScore == 0 && number != 13)
                continue;
            const QImage picture = art->sprite(type, {}, 12).image.scaled(12, 12);
            for (const auto& [name, other] : pictures)
                QVERIFY2(test::differenceOf(picture, other) > 100,
                         qPrintable(name + " and " + type.title()));
            pictures.emplace_back(type.title(), picture);
        }
        QVERIFY(pictures.size() > 80);
    }

    void extractedFilesOfRemasteredAreDrawn()
    {
        const QTemporaryDir folder;
        writeLoose(folder, madeUpGame(4));
        verifyMadeUpGame(folder.path());
    }

    void thePatchArchiveWinsOverTheOriginal()
    {
        const QTemporaryDir folder;
        GameFiles original = madeUpGame(2);
        const GameFiles patch{
            {"tileset\\badlands.vr4", std::exchange(original["tileset\\badlands.vr4"], "old")}};
        writeArchive(folder.filePath("STARDAT.MPQ"), original);
        writeArchive(folder.filePath("Patch_rt.mpq"), patch);
        verifyMadeUpGame(folder.path());
    }

    void ourArtStandsInForWhatIsMissingOrDamaged()
    {
        const Scenario map = test::plateauMap();
        const SharedArt own = artOf(map);
        const QByteArray grp = madeUpGame(2)["unit\\terran\\marine.grp"];
        for (const qsizetype size : {0, 7, 140, 200}) {
            const QTemporaryDir folder;
            GameFiles files = madeUpGame(2);
            files["unit\\terran\\marine.grp"] = grp.left(size);
            writeLoose(folder, files);
            const SharedArt art = artOf(map, folder.path());
            QCOMPARE(marineOf(*art, 64).image, marineOf(*own, 64).image);
            QCOMPARE(art->notes(), QStringList("unit\\terran\\marine.grp is damaged."));
            const GroundPatch plateau{map.firstFloor(), {31, 31, 2, 2}, 8};
            QCOMPARE(art->ground(plateau), own->ground(plateau));
            QCOMPARE(artOf(test::blankStarCraftMap(test::jungle), folder.path())->notes(),
                     QStringList("tileset\\jungle.cv5 is missing."));
        }
    }

    void thePreferenceReachesOpenMapsAndLaterOnes()
    {
        const QTemporaryDir folder;
        writeLoose(folder, madeUpGame(2));
        EditorFixture editor;
        const auto corner = [&] {
            return editor.document()
                .renderer()
                .image(editor.document().currentFloor().id, {0, 0, 1, 1}, 32)
                .pixel(0, 0);
        };
        editor.open(test::blankStarCraftMap());
        QVERIFY(corner() != colourOfIndex(100));
        editor.onNextDialog([&](QWidget& dialog) {
            auto& tabs = editor.find<QTabWidget>("Preferences", &dialog);
            while (tabs.tabText(tabs.currentIndex()) != "StarCraft")
                QTest::keyClick(&tabs, Qt::Key_Tab, Qt::ControlModifier);
            editor.fill(editor.find<QLineEdit>("StarCraft folder", &dialog), folder.path());
            editor.press(Qt::Key_Escape);
        });
        editor.trigger("edit.preferences");
        QCOMPARE(corner(), colourOfIndex(100));
        editor.open(test::plateauMap());
        QCOMPARE(corner(), colourOfIndex(100));
        QVERIFY2(editor.notices().contains("lacks some of the map"), qPrintable(editor.notices()));
    }
};

SORTIE_SUITE(StarCraftArtTest)
#include "starcraft_art_test.moc"
