// Each format just past its limits. tests/limits/run has the files that threaten the memory.

#include "core/games/starcraft/part/sounds.h"
#include "core/games/starcraft/starcraft.h"
#include "core/project/campaign_file.h"
#include "core/project/files.h"
#include "core/project/project_image.h"
#include "core/project/script_file.h"
#include "core/project/test_file.h"
#include "tests/support/starcraft/wave.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QtEndian>

using namespace sortie;

class FormatLimitsTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    /// Each time with its number in place of the #.
    static QByteArray numbered(int count, const QByteArray& text)
    {
        QByteArray all;
        for (int number = 1; number <= count; ++number)
            all += QByteArray(text).replace('#', QByteArray::number(number));
        return all;
    }

    static QByteArray tiledMap(const QByteArray& contents)
    {
        return "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
               + contents + "</map>";
    }

    template <class Value>
    static QString refusalIn(const Result<Value>& result)
    {
        return result ? QString("It opened.") : result.error().text();
    }

    static QString refusalOf(const QString& path)
    {
        const Project project = newProject(blankScenario(builtInRuleset("open"), 8, 8));
        if (isCampaignFile(path))
            return refusalIn(openCampaign(path));
        if (path.endsWith(testFileSuffix) || path.endsWith(".input"))
            return refusalIn(readScriptFile(path, project));
        return refusalIn(openProject(path));
    }

private slots:
    void aFilePastALimitIsRefusedForIt_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* title, const QString& name, const QByteArray& bytes,
                            const QString& cause, Files files = {}) {
            files[name] = bytes;
            QTest::newRow(title) << name << files << cause;
        };
        const auto tiled = [&](const char* title, const QByteArray& contents,
                               const QString& cause) {
            row(title, "a.tmx", tiledMap(contents), cause);
        };
        tiled("tilesets", numbered(257, "<tileset firstgid='#' tilewidth='8' tileheight='8'/>"),
              "256 tilesets");
        tiled("layers", QByteArray("<objectgroup/>").repeated(257), "256 layers");
        tiled("objects",
              "<objectgroup>" + QByteArray("<object/>").repeated(200'001) + "</objectgroup>",
              "200000 objects");
        tiled("elements", QByteArray("<a/>").repeated(2'000'000), "2000000 elements");
        tiled("templates",
              "<objectgroup>" + numbered(4097, "<object template='#.tx'/>") + "</objectgroup>",
              "4096 tilesets and templates");
        tiled("properties",
              "<properties>" + numbered(1001, "<property name='p#'/>") + "</properties>",
              "1000 properties");

        const auto json = [&](const char* title, const QByteArray& contents, const QString& cause) {
            row(title, "a.tmx", tiledMap("<tileset firstgid='1' source='a.tsj'/>"), cause,
                {{"a.tsj", R"({"tilewidth": 8, )" + contents + '}'}});
        };
        json("JSON values", R"("tiles": [)" + QByteArray("0,").repeated(1'000'000) + "0]",
             "1000000 values");
        QByteArrayList keys;
        while (keys.size() < 100)
            keys << '"' + QByteArray(keys.size() + 1, 'k') + "\": 1";
        json("JSON keys", keys.join(','), "100 keys");
        json("JSON depth", R"("a": )" + QByteArray(5000, '['), "deeply nested");

        const QByteArray own = "format: 1\nruleset: open\ngame:\n  sheets:\n";
        row("sheets", "a.yaml", own + numbered(4097, "  - {name: s#, file: a.png}\n"),
            "4096 sheets");

        const QByteArray modded = "format: 1\nruleset: r1\n";
        Files chain{{"r18.yaml", "extends: open"}};
        for (int number = 1; number < 18; ++number)
            chain[QString("r%1.yaml").arg(number)] = "extends: r" + QByteArray::number(number + 1);
        row("rulesets", "a.yaml", modded, "more than 16", chain);
        row("a ruleset's number", "a.yaml", modded, "65535",
            {{"r1.yaml", "extends: open\nlimits: {teams: 65536}"}});

        row("missions", "a.campaign.yaml",
            "format: 1\nmissions:\n" + numbered(501, "- file: m#.ini\n"), "500 missions");
        const QByteArray test = "format: 1\nscenario: a.yaml\nexpect: [{outcome: won}]\n";
        const Files scenario{{"a.yaml", "format: 1\nruleset: open\n"}};
        row("a test's seeds", "a.test.yaml", test + "seeds: 1001", "1000", scenario);
        row("a test's length", "a.test.yaml", test + "length: 361m", "6 hours", scenario);
        row("script lines", "a.input", QByteArray("#\n").repeated(1'000'001), "1000000 lines");
    }

    void aFilePastALimitIsRefusedForIt()
    {
        QFETCH(const QString, name);
        QFETCH(const Files, files);
        QFETCH(const QString, cause);
        const QTemporaryDir folder;
        for (const auto& [path, bytes] : files.asKeyValueRange())
            QVERIFY_OK(writeFile(folder.filePath(path), bytes));
        const QString said = refusalOf(folder.filePath(name));
        QVERIFY2(said.contains(cause), qPrintable(said));
    }

    void aMapTakesOnlySoManySounds()
    {
        Scenario map = blankScenario(starCraftRuleset(), 64, 64);
        QVERIFY(refusalIn(starcraft::importSound(map, "long.wav", test::waveOf(5 << 20)))
                    .contains("40 MiB"));
        for (int number = 0; number < 512; ++number)
            QVERIFY_OK(starcraft::importSound(map, QString("%1.wav").arg(number), test::waveOf(1)));
        QVERIFY(
            refusalIn(starcraft::importSound(map, "more.wav", test::waveOf(1))).contains("512"));
    }

    void anImageIsAsLargeAsItSays()
    {
        QByteArray image = imageOf(newProject(blankScenario(starCraftRuleset(), 64, 64)));
        QVERIFY(projectOfImage(image));
        for (const qint64 claimed : {qint64{100}, maxImageBytes + 1}) {
            qToBigEndian(static_cast<quint32>(claimed), image.data());
            QVERIFY(!projectOfImage(image));
        }
    }
};

SORTIE_SUITE(FormatLimitsTest)
#include "format_limits_test.moc"
