#include "core/games/starcraft/files/codecs.h"
#include "core/project/project_image.h"
#include "tests/fuzz/targets.h"
#include "tests/support/starcraft/wave.h"

namespace sortie::test {
namespace {

QByteArrayList sectorSeeds()
{
    const QByteArray words = QByteArray("the gate opens, ").repeated(6);
    return {mpq::compressed(words),
            '\x02' + qCompress(words).mid(4),
            QByteArray::fromHex("10425a683931415926535930e7430800002f9180400422c1cc0020003100d34d"
                                "022a68347a990687c3b1e0c18363436343060c1c8fc5dc914e14240c39d0c200"),
            QByteArray::fromHex("0100a073342af320ebac87fd4d7af370addcf0dcc7b2e3dcfd279c33670c4f"),
            QByteArray::fromHex("40 0004 e803 01 80 40"),
            QByteArray::fromHex("80 0004 0000 0000 81 01 01")};
}

QByteArrayList savedSeeds()
{
    runtime::Game game = fuzzedGame();
    game.send("walk 4,0");
    while (game.frame() < 50)
        game.step();
    QByteArrayList seeds{QByteArray::fromStdString(game.save())};
    for (Project sample : fuzzedSamples()) {
        // Tiles and the source would fill the seed with bytes that nothing looks at.
        sample.source = std::make_shared<Source>();
        editEveryRow(sample.scenario.floors, [](Floor& floor) {
            editEveryRow(floor.layers, [](Layer& layer) { layer.tiles = TileGrid(2, 2); });
        });
        seeds << qUncompress(imageOf(sample));
    }
    return seeds;
}

} // namespace

const std::vector<Project>& fuzzedSamples()
{
    static const auto samples = [] {
        const QString path = SORTIE_SOURCE_DIR "/resources/samples/%1.sortie.yaml";
        std::vector<Project> opened;
        for (const char* name : {"crossroads", "switch-example", "story"})
            opened.push_back(*openProject(path.arg(name)));
        return opened;
    }();
    return samples;
}

const runtime::Game& fuzzedGame()
{
    static const runtime::Game game(
        QString(SORTIE_SOURCE_DIR "/core/runtime/example/spike-trap.sortie.yaml").toStdU16String());
    return game;
}

QByteArrayList madeSeedsOf(const QByteArray& target)
{
    if (target == "sectors")
        return sectorSeeds();
    if (target == "saved")
        return savedSeeds();
    if (target == "sprites")
        return {waveOf(2),
                QByteArray("\xFF\xD8\xFF\xC0\0\x11\x08\0\x10\0\x10", 11).leftJustified(30),
                QByteArray(1024, '\0')};
    if (target == "ruleset")
        return {"extends: open\nterms: {house: {label: side}}\ntypes: {building: {MILL: {size: [2, "
                "2], strength: 9}}}\n",
                "extends: red-alert\nlabel: Mod\nlimits: {triggers: 200, objects: {vehicle: 9}}\n"
                "weapons: [Railgun]\nlists: {movies: [A]}\ntypes:\n"
                "  vehicle: {RAIL: {label: Rail, image: 2TNK, traits: [crusher]}}\n"
                "  building: {FORT: {footprint: 110/111}}\nfigures:\n"
                "  RAIL: {Strength: 500, Armor: heavy, Primary: Railgun}\n"
                "  Railgun: {Damage: 90, Projectile: Invisible, Warhead: AP}\n",
                "extends: starcraft\nlimits: {triggers: 9}\n"};
    return {};
}

} // namespace sortie::test
