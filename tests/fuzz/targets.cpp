#include "tests/fuzz/targets.h"

#include "core/formats/yaml/scenario_yaml.h"
#include "core/games/own_game/tmx/tmx.h"
#include "core/games/red_alert/art/mix.h"
#include "core/games/red_alert/art/pictures.h"
#include "core/games/red_alert/ini/lcw.h"
#include "core/games/red_alert/ini/packed_block.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/red_alert/red_alert.h"
#include "core/games/starcraft/art/indexed_pictures.h"
#include "core/games/starcraft/files/starcraft_file.h"
#include "core/games/starcraft/formats.h"
#include "core/play/script_player.h"
#include "core/play/script_text.h"

namespace sortie::test {
namespace {

void insist(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

bool fuzzIni(const QByteArray& bytes)
{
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

bool fuzzSprites(const QByteArray& bytes)
{
    return readWestwoodSprite(bytes) || readWestwoodTemplate(bytes) || readWestwoodScreen(bytes)
           || readWestwoodPalette(bytes) || grpFrame(bytes, 0)
           || !playerColourRamps(bytes).isEmpty();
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
    };
    return targets;
}

} // namespace sortie::test
