#include "core/analysis/diff/diff.h"
#include "core/project/recovery_copy.h"
#include "core/project/saving.h"
#include "tests/editor/support/random_editor.h"
#include "tests/support/renumbered.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class KeepingTest : public QObject {
    Q_OBJECT

    /// Less what is a game's file's own business: the order of objects, and its unknown parts.
    static Scenario comparable(Scenario scenario)
    {
        const auto key = [](const PlacedObject& object) {
            return std::tuple(object.type.key, object.position.y, object.position.x,
                              object.house.value, object.name.bytes, object.health);
        };
        scenario.objects.sort([&](const auto& a, const auto& b) { return key(a) < key(b); });
        scenario.kept.clear();
        return renumbered(scenario);
    }

    static QString differences(const Project& before, const Project& after)
    {
        if (comparable(before.scenario) == comparable(after.scenario))
            return {};
        QStringList lines{"They differ:"};
        for (const Difference& difference :
             differencesBetween({before.scenario, *before.rules}, {after.scenario, *after.rules}))
            lines << difference.text();
        return lines.join('\n');
    }

private slots:
    void randomEditsComeBack_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("seed");
        const std::pair<const char*, const char*> files[] = {
            {"crossroads", "a.sortie.yaml"}, {"crossroads", "a.ini"},
            {"crossroads", "a.mpr"},         {"switch-example", "b.sortie.yaml"},
            {"switch-example", "b.scx"},     {"switch-example", "b.chk"},
            {"switch-example", "b.trg"},     {"tower", "c.sortie.yaml"},
        };
        const int seeds = std::max(qEnvironmentVariableIntValue("SORTIE_KEEPING_SEEDS"), 2);
        for (const auto& [sample, name] : files) {
            for (int seed = 1; seed <= seeds; ++seed)
                QTest::addRow("%s %d", name, seed) << sample << name << seed;
        }
    }

    /// A Tiled map is no row: the editor exports it, and never takes it for the saved work.
    /// Each round edits the file that the round before has saved.
    void randomEditsComeBack()
    {
        constexpr int rounds = 5;
        constexpr int editsPerRound = 14;
        QFETCH(const QString, sample);
        QFETCH(const QString, name);
        QFETCH(const int, seed);
        const QTemporaryDir folder;
        const QString path = folder.filePath(name);
        QVERIFY_OK(saveProject(
            orAbort(openProject(sourcePath("resources/samples/" + sample + ".sortie.yaml"))),
            path));
        QRandomGenerator random(seed);
        int refusals = 0;
        for (int round = 0; round < rounds; ++round) {
            Project edited = orAbort(openProject(path));
            for (int step = 0; step < editsPerRound; ++step)
                editAtRandom(edited.scenario, *edited.rules, random);
            edited.rules = rulesFor(edited.scenario);

            const QTemporaryDir copy;
            QVERIFY_OK(storeRecoveryCopy(edited, copy.path()));
            const Project recovered = orAbort(loadRecoveryCopy(copy.path()));
            QVERIFY(recovered.scenario == edited.scenario);
            QCOMPARE(recovered.source->bytes, edited.source->bytes);

            const Result<PreparedSave> save = prepareSave(recovered, path);
            if (!save || !save->losses.empty()) {
                ++refusals;
                continue;
            }
            QVERIFY_OK(save->write());
            const QString lost = differences(edited, orAbort(openProject(path)));
            QVERIFY2(lost.isEmpty(), qPrintable(lost));
        }
        // Trigger text has no room for most edits, and a StarCraft map has limits.
        if (!name.endsWith(".trg"))
            QVERIFY(refusals <= (name == "b.scx" || name == "b.chk" ? rounds / 2 : 0));
    }
};

SORTIE_SUITE(KeepingTest)
#include "keeping_test.moc"
