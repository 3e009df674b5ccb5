#include "core/games/starcraft/files/codecs.h"
#include "tests/support/suite.h"

#include <random>

using namespace sortie;

class StarCraftCodecsTest : public QObject {
    Q_OBJECT

    static QByteArray hex(const char* digits) { return QByteArray::fromHex(digits); }

    static QByteArray lettersOf(std::mt19937& random, int size, unsigned letters)
    {
        QByteArray bytes(size, '\0');
        std::ranges::generate(bytes, [&] { return static_cast<char>(random() % letters); });
        return bytes;
    }

private slots:
    void aKnownSectorUnpacks_data()
    {
        QTest::addColumn<QByteArray>("sector");
        QTest::addColumn<QByteArray>("plain");
        const QByteArray words = QByteArray("the gate opens, ").repeated(6);
        QTest::newRow("PKWARE") << hex("08 0004 8224258f807f") << QByteArray("AIAIAIAIAIAIA");
        QTest::newRow("PKWARE, coded literals") << hex("08 0104 8aed04fc03") << QByteArray("tea");
        QTest::newRow("zlib") << '\x02' + qCompress(words).mid(4) << words;
        QTest::newRow("zlib without its checksum")
            << '\x02' + qCompress(words).mid(4).chopped(4) << words;
        QTest::newRow("bzip2") << hex(
            "10425a683931415926535930e7430800002f9180400422c1cc0020003100d34d"
            "022a68347a990687c3b1e0c18363436343060c1c8fc5dc914e14240c39d0c200")
                               << words;
        QTest::newRow("Huffman that counts")
            << hex("0100a073342af320ebac87fd4d7af370addcf0dcc7b2e3dcfd279c33670c4f")
            << words.left(32);
        QTest::newRow("Huffman for text")
            << hex("010238a4cf8be9e772cf7771489f17d3cfe59eef960b") << words.left(32);
        // From 1000: up by 494 and 30, the same again, then down by 449 >> 4.
        QTest::newRow("mono") << hex("40 0004 e803 01 80 40") << hex("e803 f405 f405 d805");
        // The larger step of the left channel leaves it its turn.
        QTest::newRow("stereo") << hex("80 0004 0000 0000 81 01 01") << hex("0000 0000 6604 0c02");
        QTest::newRow("a sound at its loudest") << hex("40 0004 f07f 3f") << hex("f07f ff7f");
    }

    void aKnownSectorUnpacks()
    {
        QFETCH(QByteArray, sector);
        QFETCH(QByteArray, plain);
        QCOMPARE(mpq::decompressed(sector, 4096), plain);
        QCOMPARE_LE(mpq::decompressed(sector, 2).size(), 2);
    }

    void anUnknownPackingIsRefused()
    {
        for (const char* sector :
             {"", "00 41", "04 41", "28 0004 8224258f807f", "08 0204 8224258f807f",
              "08 0007 8224258f807f", "01 09ffff", "02 4141", "10 4141"})
            QVERIFY2(mpq::decompressed(hex(sector), 4096).isEmpty(), sector);
    }

    void whatIsImplodedExplodes()
    {
        std::mt19937 random(1);
        for (const int size : {1, 2, 3, 516, 517, 518, 1024, 1025, 2049, 4096, 4097, 70'000}) {
            for (const unsigned letters : {1, 2, 16, 256}) {
                const QByteArray plain = lettersOf(random, size, letters);
                QCOMPARE(mpq::exploded(mpq::imploded(plain), size + 1), plain);
            }
        }
    }

    void aCopyReachesAcrossTheWholeWindow()
    {
        std::mt19937 random(2);
        for (const int period : {4096, 4097}) {
            const QByteArray plain = lettersOf(random, period, 256).repeated(3);
            const QByteArray packed = mpq::imploded(plain);
            QCOMPARE(mpq::exploded(packed, plain.size()), plain);
            QCOMPARE(packed.size() < 2 * period, period == 4096);
        }
    }

    void aStreamThatBreaksOffGivesItsStart()
    {
        std::mt19937 random(3);
        const QByteArray plain = lettersOf(random, 500, 16);
        const QByteArray start = mpq::exploded(mpq::imploded(plain).left(100), plain.size());
        QVERIFY(start.size() > 50 && start.size() < plain.size() && plain.startsWith(start));
    }

    void noiseStaysWithinTheLimit()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 4000; ++round) {
            // Headers that are nearly sound take the noise further in.
            const QByteArray sector = hex("01 08 40 80 41 81 09 db").mid(round % 8, 1)
                                      + lettersOf(random, 2, 7)
                                      + lettersOf(random, round % 300, 256);
            QCOMPARE_LE(mpq::decompressed(sector, round % 601).size(), round % 601);
        }
    }
};

SORTIE_SUITE(StarCraftCodecsTest)
#include "starcraft_codecs_test.moc"
