#include "core/games/red_alert/ini/lcw.h"

#include "core/games/red_alert/ini/name_hash.h"
#include "core/games/red_alert/ini/packed_block.h"
#include "tests/support/suite.h"

#include <QtEndian>

#include <random>

using namespace sortie;

class LcwTest : public QObject {
    Q_OBJECT

    /// Runs, repeats of earlier stretches and noise, mixed.
    static QByteArray sample(unsigned seed)
    {
        std::mt19937 random(seed);
        const qsizetype size = 1 + random() % 20000;
        const unsigned longest = 1U << (2 + seed % 9);
        QByteArray bytes;
        while (bytes.size() < size) {
            const qsizetype length = 1 + random() % longest;
            const auto choice = seed % 7 == 0 ? 0 : random() % 3;
            if (choice == 0 || bytes.isEmpty()) {
                for (qsizetype count = 0; count < length; ++count)
                    bytes.append(static_cast<char>(random()));
            } else if (choice == 1) {
                bytes.append(length, static_cast<char>(random()));
            } else {
                bytes.append(bytes.mid(random() % bytes.size(), length));
            }
        }
        return bytes;
    }

    /// Walks the commands of one chunk, apart from the decoder.
    static void verifyEncoderRules(QByteArrayView packed, int plainSize)
    {
        QVERIFY(plainSize <= 8192);
        const auto byte = [&](int at) { return int(uchar(packed.at(at))); };
        const auto word = [&](int at) { return byte(at) | byte(at + 1) << 8; };
        int read = 0;
        int written = 0;
        const auto advance = [&](int in, int out) {
            read += in;
            written += out;
        };
        while (true) {
            QVERIFY(packed.size() - read <= plainSize - written + 65);
            const int command = byte(read);
            if (command == 0x80)
                break;
            if (command < 0x80) {
                const int distance = (command & 15) << 8 | byte(read + 1);
                QVERIFY(distance > 0 && distance <= written);
                advance(2, 3 + (command >> 4));
            } else if (command < 0xC0) {
                advance(1 + (command & 63), command & 63);
            } else if (command < 0xFE) {
                QVERIFY(word(read + 1) < written);
                advance(3, 3 + (command & 63));
            } else if (command == 0xFE) {
                QVERIFY(word(read + 1) >= 65);
                advance(4, word(read + 1));
            } else {
                QVERIFY(word(read + 3) < written);
                advance(5, word(read + 1));
            }
        }
        QCOMPARE(read + 1, packed.size());
        QCOMPARE(written, plainSize);
    }

private slots:
    void decodesEveryCommand()
    {
        const auto packed = QByteArray::fromHex("826162 1002 fe0300 63 c00100 ff02000000 80");
        QCOMPARE(*decodeLcw(packed, 100), "abababcccbabab");
        QCOMPARE(*decodeLcw(packed, 4), "abab");
    }

    void refusesDamagedStreams()
    {
        for (const char* hex : {"", "8361", "8161", "81610000", "81610002", "8161c00100", "fe05"})
            QVERIFY2(!decodeLcw(QByteArray::fromHex(hex), 100), hex);
    }

    void packedBlocksDecodeAndObeyTheGame()
    {
        for (unsigned seed = 0; seed < 120; ++seed) {
            const QByteArray plain = sample(seed);
            const QByteArray block = red_alert::packChunks(plain);
            QCOMPARE(red_alert::unpackChunks(block, plain.size()), plain);
            for (QByteArrayView rest = block; !rest.isEmpty();) {
                const int packedSize = qFromLittleEndian<quint16>(rest.data());
                verifyEncoderRules(rest.sliced(4, packedSize),
                                   qFromLittleEndian<quint16>(rest.data() + 2));
                rest = rest.sliced(4 + packedSize);
            }
        }
    }

    void hashesNamesAsTheGameDoes()
    {
        QCOMPARE(nameHash("rules.ini"), 0xB1C3B238U);
        QCOMPARE(nameHash("TEMPERAT.PAL"), 0x35F90A09U);
        QCOMPARE(nameHash("atnk3"), nameHash("btnk1"));
    }
};

SORTIE_SUITE(LcwTest)
#include "lcw_test.moc"
