#include "core/games/red_alert/art/pictures.h"
#include "core/games/red_alert/game_folder.h"
#include "core/games/red_alert/ini/lcw.h"
#include "core/rules/rules.h"
#include "tests/support/suite.h"

#include <QFileInfo>

#include <random>

using namespace sortie;

class WestwoodArtTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& name)
    {
        return test::contentsOf(test::sharedPath("corpus/red-alert/binary/" + name));
    }

    static bool decodes(const QString& name, const QByteArray& bytes)
    {
        if (name.endsWith(".mix"))
            return bool(readMixIndex(bytes, bytes.size()));
        if (name.endsWith(".pal"))
            return bool(readWestwoodPalette(bytes));
        const bool isSprite = name.endsWith(".shp") || name == "t01.tem";
        return bool(isSprite ? readWestwoodSprite(bytes) : readWestwoodTemplate(bytes));
    }

private slots:
    void everySampleDecodesAndNoTruncatedCopyDoes()
    {
        REQUIRE_SHARED_FILES();
        const QStringList paths = test::sharedFiles("corpus/red-alert/binary");
        QVERIFY(paths.size() >= 18);
        for (const QString& path : paths) {
            const QString name = QFileInfo(path).fileName();
            const QByteArray bytes = sample(name);
            QVERIFY2(decodes(name, bytes), qPrintable(name));
            // An archive may end in a digest, which nothing needs.
            for (qsizetype size = 0; size < bytes.size() - 20; size += 1 + size / 3)
                QVERIFY2(!decodes(name, bytes.first(size)),
                         qPrintable(QString("%1 cut to %2").arg(name).arg(size)));
        }
    }

    void damagedSpritesFailOrHaveWholeFrames()
    {
        REQUIRE_SHARED_FILES();
        std::mt19937 random(1);
        const QByteArray whole = sample("powr.shp");
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes = whole;
            const auto position = qsizetype(random() % (round % 2 == 0 ? 48 : whole.size()));
            bytes[position] = char(random());
            if (const auto sprite = readWestwoodSprite(bytes)) {
                for (const QByteArray& frame : sprite->frames)
                    QCOMPARE(frame.size(), sprite->width * sprite->height);
            }
        }
    }

    void aTankHasHullAndTurretFrames()
    {
        REQUIRE_SHARED_FILES();
        const auto tank = readWestwoodSprite(sample("1tnk.shp"));
        QVERIFY_OK(tank);
        QCOMPARE(tank->frames.size(), 64);
        QCOMPARE(tank->width, 24);
        for (const QByteArray& frame : tank->frames)
            QCOMPARE(frame.at(0), 0); // A wrong delta would soil the corner.
    }

    void theEncryptedArchiveHoldsEveryInteriorTemplate()
    {
        REQUIRE_SHARED_FILES();
        const GameFolder archive(
            test::sharedPath("corpus/red-alert/binary/interior_encrypted_sha1.mix"));
        int count = 0;
        for (const TileSet& set : stockRules(redAlertRuleset())->tileSets) {
            if (!set.fitsTheater(2))
                continue;
            const auto bytes = archive.read(set.key + ".INT");
            QVERIFY_OK(bytes);
            const auto icons = readWestwoodTemplate(*bytes);
            QVERIFY_OK(icons);
            for (size_t icon = 0; icon < set.lands.size(); ++icon)
                QCOMPARE(icons->frames.at(icon).isEmpty(), !set.lands[icon]);
            ++count;
        }
        QCOMPARE(count, 142);
    }

    void aScreenUnpacksAfterItsHeader()
    {
        QByteArray pixels(64000, 7);
        pixels[320] = 9;
        const QByteArray file =
            QByteArray::fromHex("0000 0400 00fa0000 0200 ffff") + encodeLcw(pixels).bytes;
        const auto screen = readWestwoodScreen(file);
        QVERIFY_OK(screen);
        QCOMPARE(screen->frames.front(), pixels);
        QVERIFY(!readWestwoodScreen(file.chopped(4)));
    }

    void aSpriteThatWouldUnpackHugelyIsRefused()
    {
        const auto sprite = readWestwoodSprite(QByteArray(64, char(0xFF)));
        QVERIFY(!sprite);
        QVERIFY(sprite.error().message.contains("too large"));
    }
};

SORTIE_SUITE(WestwoodArtTest)
#include "westwood_art_test.moc"
