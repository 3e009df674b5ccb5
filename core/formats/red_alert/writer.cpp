#include "core/formats/red_alert/editor_data.h"
#include "core/formats/red_alert/patch.h"
#include "core/formats/red_alert/red_alert.h"
#include "core/formats/red_alert/writing_problems.h"
#include "core/model/tr.h"
#include "core/rules/figures.h"

#include <algorithm>
#include <set>

namespace sortie::red_alert {
namespace {

void appendNotes(Diagnostics& notes, const Diagnostics& more)
{
    notes.insert(notes.end(), more.begin(), more.end());
}

Result<QByteArray> withDigest(const Result<QByteArray>& bytes)
{
    if (!bytes)
        return bytes;
    const auto ini = parseIni(*bytes);
    if (!ini)
        return ini.error();
    SectionLayout digest{"Digest", Pairing::ByPosition};
    digest.addNumbered({ini->digest()});
    return withSection(*bytes, digest);
}

/// A new file: the headers and the kept lines, patched with everything else.
Result<QByteArray> freshFile(const Layout& layout, const Sections& kept)
{
    Sections skeleton;
    for (const SectionLayout& section : layout) {
        if (!section.rows.empty())
            skeleton.append({section.name});
    }
    for (const Section& section : kept)
        ensureSection(skeleton, headerText(section.name)).settings += section.settings;

    Source source;
    for (const Section& section : skeleton) {
        source.bytes += (source.bytes.isEmpty() ? "[" : "\r\n[") + section.name + "]\r\n";
        for (const auto& [key, value] : section.settings)
            source.bytes += keyText(key) + '=' + valueText(value) + "\r\n";
    }
    const auto ini = parseIni(source.bytes);
    if (!ini)
        return ini.error();
    return patched(source, *ini, {}, layout);
}

bool hasOldFormat(const Source& source, const Ini& ini)
{
    if (const IniEntry* format = ini.find("Basic", "NewINIFormat"))
        return readInteger(format->value) < currentIniFormat;
    return std::ranges::count(source.flaws, "file.old-format", &Diagnostic::rule) > 0;
}

/// Makes the patch rewrite what it cannot change line by line: the sections whose form depends on
/// an old format, and overlay given as text.
void rewriteOldForms(const Source& source, const Ini& ini, Layout& before, Layout& after)
{
    const auto differs = [&](const char* name) {
        return ensureSectionIn(before, name).rows != ensureSectionIn(after, name).rows;
    };
    const auto versioned = {"TeamTypes", "Trigs", "MapPack", "OverlayPack"};
    if (hasOldFormat(source, ini) && std::ranges::any_of(versioned, differs)) {
        for (const char* name : versioned) {
            ensureSectionIn(before, name).rows = {Row{"unknown", {}}};
            ensureSectionIn(after, name).pairing = Pairing::ByPosition;
        }
        std::erase_if(ensureSectionIn(before, "Basic").rows,
                      [](const Row& row) { return row.key == "NewINIFormat"; });
    }
    if (differs("OverlayPack"))
        after.push_back({"OVERLAY", Pairing::ByPosition});
}

Result<QByteArray> patchedFile(const Writing& writing, Layout after, const Source& source,
                               NameFacts facts)
{
    const auto ini = parseIni(source.bytes);
    if (!ini)
        return ini.error();
    const bool hasDigest = ini->find("Digest") != nullptr;

    // What came from the old name follows the new one, as it does in the game.
    const MissionSettings& now = writing.scenario.settings;
    const MissionSettings& then = source.scenario.settings;
    if (now.number == then.number && !statesSetting(*ini, "number"))
        facts.number = now.number;
    if (now.multiplayer == then.multiplayer && !statesSetting(*ini, "multiplayer"))
        facts.multiplayer = now.multiplayer;
    after.push_back(layOutEditorData(writing, facts, hasDigest));

    Layout before = layOut(Writing(source.scenario, writing.rules));
    rewriteOldForms(source, *ini, before, after);
    const QByteArray bytes = patched(source, *ini, before, after);
    return hasDigest && bytes != source.bytes ? withDigest(bytes) : bytes;
}

/// The kept lines that the game can read, with a note for the others.
Sections keptForGame(const Scenario& scenario, Diagnostics& notes)
{
    Sections clean;
    for (const Section& section : scenario.kept) {
        const auto isNamed = [&](const char* name) { return sameName(section.name, name); };
        const bool isDamaged = section.name.startsWith(damagedPrefix);
        const bool isRepeated = section.name.startsWith(repeatedPrefix);
        if (!isDamaged && !isRepeated
            && std::ranges::none_of(objectSections, isNamed, &ObjectSection::name)
            && std::ranges::none_of(std::array{"CellTriggers", "Waypoints", "OVERLAY"}, isNamed)) {
            clean.append(section);
            continue;
        }
        QByteArrayList keys;
        for (const Setting& setting : section.settings.mid(0, 5))
            keys.append(setting.key);
        const QString lines =
            scenario.shown({keys.join(", ")}) + (keys.size() < section.settings.size() ? "…" : "");
        const qsizetype prefix = isDamaged || isRepeated ? section.name.indexOf(' ') + 1 : 0;
        const QString message =
            isDamaged ? Tr::tr("The export has only what could be read of these damaged lines of "
                               "[%1]: %2.")
                      : Tr::tr("The export leaves out these lines of [%1], which the game skips: "
                               "%2.");
        notes.push_back({Severity::Warning, "export.lines-changed",
                         message.arg(scenario.shown({section.name.mid(prefix)}), lines)});
    }
    return clean;
}

/// States what the game would otherwise take from the file's name or from the mission before.
Scenario selfContained(Scenario scenario, NameFacts facts)
{
    scenario.settings.toInherit = scenario.settings.toInherit.value_or(false);
    if (scenario.settings.number == facts.number || scenario.settings.multiplayer)
        return scenario;
    std::set<HouseId> inPlay{scenario.settings.player};
    for (const PlacedObject& object : scenario.objects)
        inPlay.insert(object.house);
    for (const Team& team : scenario.teams)
        inPlay.insert(team.house);
    inPlay.erase(noHouse);
    for (const HouseId id : inPlay) {
        HouseSettings house = scenario.house(id);
        house.techLevel = house.techLevel.value_or(scenario.settings.number);
        putInOrder(scenario.houses, house);
    }
    return scenario;
}

Result<void> addTutorial(const Writing& writing, const QByteArray& existing, Written& written)
{
    const auto& own = writing.scenario.messages;
    std::map<int, Text> messages =
        existing.isEmpty() ? writing.rules.messages : std::map<int, Text>();
    for (const Message& message : own)
        messages[message.id.value] = message.text;
    SectionLayout section{"Tutorial"};
    for (const auto& [number, text] : messages) {
        if (const QByteArray value = valueText(text.bytes); !value.isEmpty())
            section.add(QByteArray::number(number), value);
    }

    const auto bytes = withSection(existing, section);
    if (!bytes)
        return bytes.error();
    written.companions.push_back({"TUTORIAL.INI", *bytes});
    if (existing.isEmpty() && std::ssize(messages) == own.size()) {
        written.notes.push_back(
            {Severity::Warning, "export.tutorial",
             Tr::tr("TUTORIAL.INI has only this mission's messages, so other missions would lose "
                    "theirs, and this one any of the game's that it shows. Choose the game folder "
                    "and export again to include them.")});
    }
    return {};
}

Error refusal(const Diagnostics& obstacles)
{
    QStringList lines{Tr::tr("Nothing was exported, as the game cannot express this:")};
    for (const Diagnostic& obstacle : obstacles)
        lines.append("  " + obstacle.message);
    return {lines.join('\n')};
}

} // namespace
} // namespace sortie::red_alert

namespace sortie {

Result<Written> saveRedAlert(const Scenario& scenario, const Rules& rules, const Source& source,
                             const QString& fileName)
{
    using namespace red_alert;
    const bool patches = source.format == FileFormat::RedAlertIni && !source.bytes.isEmpty();
    if (patches && scenario == source.scenario)
        return Written{source.bytes};

    const Writing writing(scenario, rules);
    const NameFacts facts = factsOfName(fileName, scenario);
    Layout layout = layOut(writing);
    Diagnostics notes = obstaclesTo(writing);
    appendNotes(notes, oversizedPacks(layout));
    appendNotes(notes, alterationsTo(writing));

    if (!patches)
        layout.push_back(layOutEditorData(writing, facts, false));
    const auto bytes = patches ? patchedFile(writing, std::move(layout), source, facts)
                               : freshFile(layout, scenario.kept);
    if (!bytes)
        return bytes.error();
    return Written{*bytes, notes};
}

Result<Written> exportRedAlert(const Scenario& scenario, const Rules& rules,
                               const QString& fileName, const QByteArray& tutorial)
{
    using namespace red_alert;
    const NameFacts facts = factsOfName(fileName, scenario);
    const Scenario complete = selfContained(scenario, facts);
    const Writing writing(complete, rules);
    Layout layout = layOut(writing);
    Diagnostics obstacles = obstaclesTo(writing);
    appendNotes(obstacles, oversizedPacks(layout));
    if (!obstacles.empty())
        return refusal(obstacles);

    Written written{{}, alterationsTo(writing)};
    layout.push_back(layOutEditorData(writing, facts, true));
    const auto bytes = withDigest(freshFile(layout, keptForGame(scenario, written.notes)));
    if (!bytes)
        return bytes.error();
    written.bytes = *bytes;
    if (!scenario.messages.isEmpty()) {
        if (const auto added = addTutorial(writing, tutorial, written); !added)
            return added.error();
    }
    return written;
}

} // namespace sortie
