#include "tests/fuzz/targets.h"

#include "core/formats/yaml/campaign_yaml.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "core/games/own_game/tmx/tiled_map.h"
#include "core/games/own_game/tmx/tmx.h"
#include "core/games/red_alert/art/mix.h"
#include "core/games/red_alert/art/pictures.h"
#include "core/games/red_alert/ini/lcw.h"
#include "core/games/red_alert/ini/packed_block.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/red_alert/red_alert.h"
#include "core/games/starcraft/art/indexed_pictures.h"
#include "core/games/starcraft/files/archive.h"
#include "core/games/starcraft/files/codecs.h"
#include "core/games/starcraft/files/starcraft_file.h"
#include "core/games/starcraft/formats.h"
#include "core/games/starcraft/part/sounds.h"
#include "core/games/starcraft/starcraft.h"
#include "core/play/script_player.h"
#include "core/play/script_text.h"
#include "core/project/project_image.h"
#include "core/project/test_yaml.h"
#include "tests/support/yaml_events.h"

#include <QRegularExpression>

namespace sortie::test {
namespace {

void insist(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

bool fuzzIni(const QByteArray& bytes)
{
    if (const auto sections = readGameIni(bytes)) {
        std::ignore = tutorialMessages(*sections);
        std::ignore = missionBriefing(*sections, "SCG01EA.INI");
    }
    const auto source = readRedAlert(bytes, "fuzz.ini");
    if (!source)
        return false;
    const Rules& rules = *stockRules(redAlertRuleset());
    const auto saved = saveRedAlert(source->scenario, rules, *source, "fuzz.ini");
    insist(saved && saved->bytes == bytes, "an untouched file comes back byte for byte");
    std::ignore = exportRedAlert(source->scenario, rules, "fuzz.ini");
    return true;
}

bool fuzzPackedBlock(const QByteArray& bytes)
{
    const QByteArray packed = red_alert::packChunks(bytes);
    insist(red_alert::unpackChunks(packed, bytes.size()) == bytes, "what is packed unpacks");
    std::ignore = decodeLcw(bytes, 8192);
    return !red_alert::unpackChunks(bytes, 49'152).isEmpty();
}

bool fuzzYaml(const QByteArray& bytes)
{
    const auto tidy = YamlEventLog::ofTidyReader(bytes);
    insist(!tidy || *tidy == YamlEventLog::ofYamlCpp(bytes), "both readers of YAML agree");
    const auto source = readYaml(bytes);
    if (!source)
        return false;
    Scenario edited = source->scenario;
    edited.name.bytes += '!';
    insist(static_cast<bool>(readYaml(writeYaml(edited, *source))), "what is saved opens");
    return true;
}

bool fuzzTmx(const QByteArray& bytes)
{
    // What follows a NUL is every tileset, template and picture that the map names.
    const qsizetype end = bytes.indexOf('\0');
    const NeighbourLoader load = [&](const QString&) {
        return end < 0 ? Result<QByteArray>(Error{"missing"}) : bytes.mid(end + 1);
    };
    const auto source = readTmx(end < 0 ? bytes : bytes.left(end), load);
    if (source
        && source->scenario.firstFloor().width * source->scenario.firstFloor().height < 4096) {
        const Scenario outlined = withOutlineOfMap(source->scenario, load);
        std::ignore = writeTmx(outlined, *rulesFor(outlined), "map", {}, load);
    }
    return static_cast<bool>(source);
}

/// A tileset or a template, in XML or in JSON.
bool fuzzTileset(const QByteArray& bytes)
{
    const bool isJson = bytes.startsWith('{');
    const bool isTemplate = bytes.contains(isJson ? "\"object\"" : "<template");
    const QByteArray name = isJson ? "'fuzzed.json'" : "'fuzzed.xml'";
    const QByteArray map =
        "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' source="
        + (isTemplate ? "'other.tsx'" : name)
        + "/>"
          "<layer width='2' height='1'><data encoding='csv'>1,2</data></layer><objectgroup><object "
        + (isTemplate ? "template=" + name : "gid='1'") + "/></objectgroup></map>";
    const NeighbourLoader load = [&](const QString& path) {
        return path.startsWith("fuzzed.") ? Result<QByteArray>(bytes) : Error{"missing"};
    };
    const auto source = readTmx(map, load);
    if (source)
        std::ignore = writeTmx(source->scenario, *rulesFor(source->scenario), "map", {}, load);
    return static_cast<bool>(source);
}

bool fuzzRuleset(const QByteArray& bytes)
{
    // What follows a NUL is the ruleset "base".
    const QByteArrayList files = bytes.split('\0');
    const auto ruleset = findRuleset(
        "mod", loaderOfFiles({{"mod.yaml", files.value(0)}, {"base.yaml", files.value(1)}}));
    if (ruleset)
        std::ignore = rulesFor(blankScenario(*ruleset, 8, 8));
    return static_cast<bool>(ruleset);
}

/// A campaign, a test of one, or a test of a mission.
bool fuzzCampaign(const QByteArray& bytes)
{
    if (const auto source = readCampaignYaml(bytes)) {
        std::ignore = writeCampaignYaml(source->campaign, bytes);
        return true;
    }
    const auto root = parseYaml(bytes);
    const auto isTestOf = [&](const Project& sample) {
        const auto test = readTestYaml(*root, sample);
        return test && !writeTestYaml(*test, sample, bytes).isEmpty();
    };
    return root && (readCampaignTestYaml(*root) || std::ranges::any_of(fuzzedSamples(), isTestOf));
}

bool fuzzSavedGame(const QByteArray& bytes)
{
    // Restoring plays every frame, so a long game would pass for a hang.
    static const QRegularExpression longGame(R"(sortie-save \d+ \d+ \d{4})");
    if (QString::fromUtf8(bytes).contains(longGame))
        return false;
    try {
        runtime::Game(fuzzedGame()).restore(bytes.toStdString());
        return true;
    } catch (const runtime::Error&) {
        return false;
    }
}

/// A saved game of the runtime, or the image of a recovery copy, also from behind its checksum.
bool fuzzSaved(const QByteArray& bytes)
{
    return fuzzSavedGame(bytes) || projectOfImage(bytes) || projectOfImage(qCompress(bytes, 0));
}

bool fuzzSectors(const QByteArray& bytes)
{
    constexpr qsizetype sectorSize = 4096;
    insist(mpq::decompressed(mpq::compressed(bytes), bytes.size()) == bytes,
           "what is packed unpacks");
    const QByteArray plain = mpq::decompressed(bytes, sectorSize);
    insist(plain.size() <= sectorSize, "a sector stays within its size");
    return !plain.isEmpty();
}

bool fuzzMpq(const QByteArray& bytes)
{
    Diagnostics flaws;
    if (const auto members = otherMembersOfArchive(bytes, {}, flaws))
        std::ignore = archiveOf("scenario", *members, bytes);
    return static_cast<bool>(scenarioOfArchive(bytes));
}

template <FormatId format>
bool fuzzStarCraft(const QByteArray& bytes)
{
    const auto source = readStarCraft(bytes, format);
    if (source)
        std::ignore = writeStarCraft(source->scenario, {}, triggerTextFormat);
    return static_cast<bool>(source);
}

bool fuzzMix(const QByteArray& bytes)
{
    return static_cast<bool>(readMixIndex(bytes, bytes.size()));
}

/// The same bytes stand for each file of a StarCraft tileset.
bool fuzzTilePictures(const QByteArray& bytes)
{
    const auto load = [&](const QString& name) {
        return name.endsWith("vx4ex") && bytes.size() % 2 == 0 ? Error{}
                                                               : Result<QByteArray>(bytes);
    };
    const auto files = TilePictureFiles::read(load, terrain::Tileset::of(0));
    return files
           && files->tile(
               {static_cast<std::uint8_t>(bytes[0]), static_cast<std::uint8_t>(bytes[1])});
}

bool fuzzWave(const QByteArray& bytes)
{
    static const Scenario blank = blankScenario(starCraftRuleset(), 64, 64);
    Scenario map = blank;
    return static_cast<bool>(starcraft::importSound(map, "fuzz.wav", bytes));
}

/// Every kind of picture, and sounds.
bool fuzzSprites(const QByteArray& bytes)
{
    // A list, so that a reader which takes nearly anything does not keep the bytes from the rest.
    return std::ranges::max({bool(readWestwoodSprite(bytes)), bool(readWestwoodTemplate(bytes)),
                             bool(readWestwoodScreen(bytes)), bool(readWestwoodPalette(bytes)),
                             bool(grpFrame(bytes, 0)),
                             bool(grpFrame(bytes, grpFrameCount(bytes) / 2)),
                             !playerColourRamps(bytes).isEmpty(), fuzzTilePictures(bytes),
                             !tiled::sizeOfPicture(bytes).isEmpty(), fuzzWave(bytes)});
}

bool fuzzInputScript(const QByteArray& bytes)
{
    static const Session start = [] {
        Scenario scenario = blankScenario(redAlertRuleset(), 16, 16);
        int x = 56;
        for (const char* type : {"E6", "APC", "MCV", "TRAN", "FACT"})
            scenario.objects.add({.type = {type},
                                  .position = centreOf(Cell{x += 2, 60}),
                                  .house = scenario.settings.player});
        return Session(scenario, rulesFor(scenario));
    }();
    const auto script = readScript(QString::fromUtf8(bytes), start.scenario(), start.rules());
    if (!script)
        return false;
    Session session = start;
    playScript(session, *script, 60);
    return true;
}

bool fuzzPlay(const QByteArray& bytes)
{
    const auto source =
        bytes.contains("ruleset:") ? readYaml(bytes) : readRedAlert(bytes, "fuzz.ini");
    if (!source)
        return false;
    Session session(source->scenario, rulesFor(source->scenario));
    Trace trace;
    playScript(session, {}, 200, &trace);
    return true;
}

} // namespace

const std::map<QByteArray, FuzzTarget>& fuzzTargets()
{
    static const std::map<QByteArray, FuzzTarget> targets{
        {"ini", fuzzIni},
        {"packed", fuzzPackedBlock},
        {"yaml", fuzzYaml},
        {"tmx", fuzzTmx},
        {"chk", fuzzStarCraft<chkFormat>},
        {"text-triggers", fuzzStarCraft<triggerTextFormat>},
        {"mix", fuzzMix},
        {"sprites", fuzzSprites},
        {"input", fuzzInputScript},
        {"play", fuzzPlay},
        {"mpq", fuzzMpq},
        {"sectors", fuzzSectors},
        {"tileset", fuzzTileset},
        {"ruleset", fuzzRuleset},
        {"campaign", fuzzCampaign},
        {"saved", fuzzSaved},
    };
    return targets;
}

} // namespace sortie::test
