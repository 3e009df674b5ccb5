#include "core/project/files.h"
#include "tests/support/suite.h"

#include <sortie/sortie.h>

#include <QTemporaryDir>

using namespace sortie::test;

namespace {

using CGame = std::unique_ptr<sortie_game, void (*)(sortie_game*)>;

constexpr auto cellarGame = R"(format: 1
ruleset: open
properties: {mood: damp}
game:
  hero: {object: ann, stats: [{variable: gold}]}
  speakers: [{name: Bob, portrait: elder}]
variables: [{name: gold}]
dialogues: [{name: hello, lines: [{speaker: Bob, label: gift, text: "Take {gold}.", do: [{give: {item: gold, amount: 4}}, {say: "{gold} in all"}]}]}]
objects:
  - {type: hero, name: ann, house: Blue, at: [0, 0]}
  - {type: villager, name: bob, house: Blue, at: [3, 0], facing: 192, dialogue: hello, properties: {age: 70}}
floors: [{size: [5, 1], layers: [{rows: grass*5}]}]
)";

CGame loadCellar(const QByteArray& yaml = cellarGame)
{
    const QTemporaryDir folder;
    std::ignore = sortie::writeFile(folder.filePath("地窖.sortie.yaml"), yaml);
    return {sortie_load(folder.filePath("地窖.sortie.yaml").toUtf8(), 1), sortie_free};
}

void talkToBob(sortie_game* game)
{
    sortie_send(game, "talk bob");
    for (int frames = 0; frames < 200 && sortie_holds(game, "asked") == 0; ++frames)
        sortie_step(game);
}

QString listed(const sortie_values& values)
{
    QStringList pairs;
    for (const sortie_value& each : std::span(values.items, values.count))
        pairs << each.name + QString('=') + each.value;
    return pairs.join(' ');
}

} // namespace

class CInterfaceTest : public QObject {
    Q_OBJECT

private slots:
    void eventsCarryTheirDataAndTheStateItsLooks()
    {
        const CGame game = loadCellar();
        QVERIFY2(game, sortie_error());
        talkToBob(game.get());
        QHash<QString, QString> data;
        while (const sortie_event* event = sortie_next_event(game.get()))
            data[event->kind] = listed(event->data);
        QCOMPARE(data["item"], "amount=4 item=gold");
        QCOMPARE(data["line"], "key=hello/gift speaker=Bob text=Take 4. written=Take {gold}.");
        QCOMPARE(data["message"], "key={gold} in all text=4 in all");

        const sortie_state& state = *sortie_get_state(game.get());
        QCOMPARE(listed(state.variables), "gold=4");
        QCOMPARE(state.prompt->portrait.sheet, "elder");
        QCOMPARE(state.objects[0].facing, 64);
        QCOMPARE(sortie_holds(game.get(), QByteArray("present ") + state.objects[1].handle), 1);
        QCOMPARE(listed(state.objects[1].properties), "age=70");
        QCOMPARE(listed(*sortie_get_properties(game.get(), "")), "mood=damp");
        const sortie_tile* tiles = nullptr;
        QCOMPARE(sortie_get_tiles(game.get(), 1, 0, &tiles), 1);
        QCOMPARE(tiles->sheet, "grass");
    }

    void aSavedGameGoesOnWhereItWas()
    {
        const CGame first = loadCellar();
        talkToBob(first.get());
        const QByteArray saved = sortie_save(first.get());
        const CGame second = loadCellar(QByteArray(cellarGame).replace("Take", "Have"));
        QCOMPARE(sortie_restore(second.get(), QByteArray(saved).replace("\n", "\r\n")), 0);
        QVERIFY(!sortie_next_event(second.get()));
        QCOMPARE(sortie_get_state(second.get())->prompt->text, "Have 4.");
        QCOMPARE(sortie_save(second.get()), saved);

        const CGame other = loadCellar(QByteArray(cellarGame).replace("amount: 4", "amount: 5"));
        QCOMPARE(sortie_restore(other.get(), saved), SORTIE_FAILED);
        QCOMPARE(sortie_get_state(other.get())->frame, 0);
    }

    void aFailureIsAnAnswer()
    {
        QVERIFY(!loadCellar("format: 1\nruleset: opne"));
        QVERIFY(QByteArray(sortie_error()).contains(".sortie.yaml:2"));
        const CGame game = loadCellar();
        QCOMPARE(sortie_send(game.get(), "dance"), SORTIE_FAILED);
        QCOMPARE(sortie_send(game.get(), "continue"), 0);
        QCOMPARE(sortie_holds(game.get(), "soon"), SORTIE_FAILED);
        QCOMPARE(sortie_send(game.get(), nullptr), SORTIE_FAILED);
        QCOMPARE(sortie_step(nullptr), SORTIE_FAILED);
        QCOMPARE(sortie_restore(game.get(), "\xFF"), SORTIE_FAILED);
        QCOMPARE(sortie_restore(game.get(), "# sortie-save 1 1 100000001 a"), SORTIE_FAILED);
        QVERIFY(QByteArray(sortie_error()).contains("100000000 frames"));
        QVERIFY(!sortie_get_properties(game.get(), "nobody"));
    }
};

SORTIE_SUITE(CInterfaceTest)
#include "c_interface_test.moc"
