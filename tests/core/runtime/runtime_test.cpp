#include "core/project/project.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <sortie/runtime.h>

using namespace sortie::test;
namespace api = sortie::runtime;

namespace {

std::string spikeTrap()
{
    return sourcePath("core/runtime/example/spike-trap.sortie.yaml").toStdString();
}

QStringList playedKinds(api::Game& game)
{
    while (!game.prompt() && game.frame() < 500)
        game.step();
    QStringList kinds;
    for (const api::Event& event : game.takeEvents())
        kinds << QString::number(event.frame) + QString::fromStdString(event.kind);
    return kinds;
}

} // namespace

class RuntimeTest : public QObject {
    Q_OBJECT

private slots:
    void aCopyContinuesAGamesOwnTriggerIdentically()
    {
        api::Options options;
        options.tileTriggers[100] = [](int type) {
            return api::TileTrigger{
                1, [type, left = 20](api::Context& context) mutable {
                    context.setVariable("health", context.variable("health") - type / 100);
                    return --left > 0 ? api::Progress::Waiting : api::Progress::Done;
                }};
        };
        api::Game game(spikeTrap(), options);
        QVERIFY(game.send("walk 4,0"));
        while (game.variable("health") > 95)
            game.step();
        api::Game copy = game;
        QCOMPARE(playedKinds(copy), playedKinds(game));
        QCOMPARE(copy.variable("health"), 80);
        QVERIFY(game.takeEvents().empty());
        QCOMPARE(game.prompt()->speaker, "Porter");
        QVERIFY(!game.send("walk 0,0"));
    }

    void showsWhatIsOnTheFloor()
    {
        const api::Game game(spikeTrap());
        QCOMPARE(game.floor().width, 5);
        QCOMPARE(game.tiles(2, 0).size(), 2U);
        QCOMPARE(game.tiles(2, 0).back().sheet, "plate");
        QVERIFY(game.tiles(9, 9).empty());
        QCOMPARE(game.objects().at(0).name, "hero");
        QCOMPARE(game.objects().at(0).x, 0.5);
    }

    void aStarCraftMapOpensAsItIs()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("map.scx");
        const auto sample =
            sortie::openProject(sourcePath("resources/samples/switch-example.sortie.yaml"));
        QVERIFY_OK(sortie::saveProject(orAbort(sample), path));
        api::Game game(path.toStdString());
        QVERIFY(!playedKinds(game).isEmpty());
    }

    void mistakesThrow()
    {
        QVERIFY_THROWS_EXCEPTION(api::Error, api::Game("no-such.sortie.yaml"));
        api::Game game(spikeTrap());
        QVERIFY_THROWS_EXCEPTION(api::Error, game.send("dance"));
        QVERIFY_THROWS_EXCEPTION(api::Error, std::ignore = game.variable("luck"));
    }
};

SORTIE_SUITE(RuntimeTest)
#include "runtime_test.moc"
