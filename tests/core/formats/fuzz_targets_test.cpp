// Keeps the fuzz targets honest. What they find becomes a row here.

#include "core/games/red_alert/ini/packed_block.h"
#include "core/games/starcraft/files/archive.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/fuzz/targets.h"
#include "tests/support/mix_builder.h"
#include "tests/support/suite.h"

using namespace sortie::test;

class FuzzTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void aTargetTellsGoodFromBad_data()
    {
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("isTaken");
        const auto row = [](const char* target, const char* name, const QByteArray& bytes,
                            bool isTaken) {
            QTest::addRow("%s: %s", target, name) << QByteArray(target) << bytes << isTaken;
        };
        const QByteArray story = contentsOf(sourcePath("resources/samples/story.sortie.yaml"));
        for (const char* target : {"yaml", "play"})
            row(target, "a sample", story, true);
        for (const char* target : {"ini", "play"})
            row(target, "a mission", missionText({}), true);
        row("packed", "a chunk", sortie::red_alert::packChunks("abc"), true);
        row("tmx", "a map",
            "<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'/>",
            true);
        row("text-triggers", "a trigger", "Trigger(1){Conditions: Actions:}\n", true);
        row("mix", "an archive", mixOf({{"A.INI", "a"}}), true);
        row("input", "a command", "0 deploy MCV@62,60\n", true);
        row("mpq", "a map", orAbort(sortie::archiveOf("scenario", {})).bytes, true);
        row("tileset", "XML", "<tileset tilewidth='8' tileheight='8'/>", true);
        row("tileset", "JSON", R"({"tilewidth": 8, "tileheight": 8})", true);
        row("tileset", "a template", "<template><object name='a'/></template>", true);
        row("tileset", "a template in JSON", R"({"object": {"name": "a"}})", true);
        for (const char* name :
             {"story.test", "long-thaw/long-thaw.campaign", "long-thaw/whole-campaign.test"})
            row("campaign", name,
                contentsOf(sourcePath(QString("resources/samples/%1.yaml").arg(name))), true);
        for (const auto& [target, run] : fuzzTargets()) {
            row(target, "noise", "\x7f{(", false);
            int number = 0;
            for (const QByteArray& seed : madeSeedsOf(target))
                row(target, QByteArray::number(++number), seed, true);
        }
    }

    void aTargetTellsGoodFromBad()
    {
        QFETCH(QByteArray, target);
        QFETCH(QByteArray, bytes);
        QFETCH(bool, isTaken);
        QCOMPARE(fuzzTargets().at(target)(bytes), isTaken);
    }

    void theScriptRunsEveryTarget()
    {
        const QByteArray script = contentsOf(sourcePath("tests/fuzz/run"));
        const QByteArray rest = script.mid(script.indexOf("|| targets=(")).split('(').at(1);
        const QByteArrayList named = rest.left(rest.indexOf(')')).simplified().split(' ');
        QCOMPARE(named.size(), std::ssize(fuzzTargets()));
        for (const QByteArray& target : named)
            QVERIFY2(fuzzTargets().contains(target), target);
    }
};

SORTIE_SUITE(FuzzTargetsTest)
#include "fuzz_targets_test.moc"
