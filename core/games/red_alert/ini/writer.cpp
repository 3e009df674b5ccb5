#include "core/formats/remainder/remainder.h"
#include "core/games/red_alert/ini/editor_data.h"
#include "core/games/red_alert/ini/name_hash.h"
#include "core/games/red_alert/ini/other_keys.h"
#include "core/games/red_alert/ini/patch.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/red_alert/ini/target_keys.h"
#include "core/games/red_alert/ini/writing_problems.h"
#include "core/games/red_alert/lowering.h"
#include "core/games/red_alert/red_alert.h"
#include "core/model/tr.h"
#include "core/rules/design/design.h"
#include "core/rules/design/variants.h"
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

/// The settings that the reader left at their defaults, as it could make nothing of the file's
/// value. That value is among the kept lines, and stands until the designer sets another.
Layout settingsLeftAsRead(const Writing& writing)
{
    Scenario blank = blankScenario(redAlertRuleset(), gridSize - 2, gridSize - 2);
    blank.houses = {};
    for (const HouseSettings& house : writing.scenario.houses)
        blank.houses.put({house.id});
    Layout defaults;
    const Writing ofBlank(blank, writing.rules);
    layOutSettings(ofBlank, defaults);
    layOutPlaces(ofBlank, defaults);
    for (SectionLayout& section : defaults) {
        const Section* kept = findSection(writing.scenario.kept, section.name);
        std::erase_if(section.rows, [&](const Row& row) { return !kept || !kept->find(row.key); });
    }
    std::erase_if(defaults, [](const SectionLayout& section) { return section.rows.empty(); });
    return defaults;
}

/// A new file: the headers and the kept lines, patched with everything else.
Result<QByteArray> freshFile(const Layout& layout, const Writing& writing)
{
    Sections skeleton;
    for (const SectionLayout& section : layout) {
        if (!section.rows.empty())
            skeleton.append({section.name});
    }
    for (const Section& section : writing.scenario.kept)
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
    return patched(source, *ini, settingsLeftAsRead(writing), layout);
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

/// The kept lines that the designer can edit. A line that the scenario calls for wins.
void addOtherKeys(const Sections& kept, Layout& layout)
{
    for (const Section& section : kept) {
        if (!holdsOtherKeys(section.name))
            continue;
        SectionLayout& lines = ensureSectionIn(layout, headerText(section.name));
        QSet<std::uint32_t> taken;
        for (const Row& row : lines.rows)
            taken << nameHash(row.key);
        for (const auto& [key, value] : section.settings) {
            if (!taken.contains(nameHash(key)))
                lines.add(keyText(key), valueText(value));
        }
    }
}

void keepSpellingOfColour(const Ini& ini, Layout& layout)
{
    for (SectionLayout& section : layout) {
        if (ini.find(section.name, "Color") || !ini.find(section.name, "Colour"))
            continue;
        for (Row& row : section.rows)
            row.key = row.key == "Color" ? "Colour" : row.key;
    }
}

/// Whether a file says nothing of its target, and would be taken for another.
bool needsStatedTarget(const QByteArray& bytes, const QString& fileName, const Scenario& scenario)
{
    const auto ini = parseIni(bytes);
    return ini && impliedTarget(*ini, fileName) != scenario.ruleset;
}

Result<QByteArray> patchedFile(const Writing& writing, Layout after, const Source& source,
                               NameFacts facts, bool statesTarget, const Remainders& remainders)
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
    after.push_back(layOutEditorData(writing, facts, hasDigest, statesTarget, remainders));

    const Scenario& read = source.asInTheGame();
    const SharedRules rulesThen =
        read.ruleset == writing.scenario.ruleset ? nullptr : rulesFor(read);
    Layout before = layOut(Writing(read, rulesThen ? *rulesThen : writing.rules));
    addOtherKeys(read.kept, before);
    addOtherKeys(writing.scenario.kept, after);
    keepSpellingOfColour(*ini, before);
    keepSpellingOfColour(*ini, after);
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

/// The rows that a file holds, in the order in which reading it gives them.
Scenario inFileOrder(const Writing& writing)
{
    Scenario ordered = writing.scenario;
    ordered.triggers.removeIf([](const Trigger& trigger) { return !trigger.as<EventTrigger>(); });
    ordered.objects = {};
    for (const PlacedObject* object : writing.objects)
        ordered.objects.put(*object);
    return ordered;
}

QByteArray remainderFor(Scenario scenario, const Writing& writing, const Source& source)
{
    // What follows from a file's name must go on following it, so no remainder may pin it.
    const Scenario& read = source.scenario;
    scenario.settings.number = read.settings.number;
    scenario.settings.multiplayer = read.settings.multiplayer;
    scenario.settings.aftermath = read.settings.aftermath;
    scenario.modTypes = read.modTypes;
    return remainderOf(scenario, inFileOrder(writing), read);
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
    const bool patches = source.format == iniFormat && !source.bytes.isEmpty();
    if (patches && scenario == source.scenario)
        return Written{source.bytes};

    const LoweredDesign design = lowerDesign(scenario, rules);
    const Lowered lowered = lowerRegionTriggers(design.scenario, rules);
    const Writing writing(lowered.scenario, rules);
    const NameFacts facts = factsOfName(fileName, lowered.scenario);
    const Layout layout = layOut(writing);
    bool statesTarget = false;
    const auto fileWith = [&](const Remainders& remainders) {
        if (patches)
            return patchedFile(writing, layout, source, facts, statesTarget, remainders);
        Layout whole = layout;
        whole.push_back(layOutEditorData(writing, facts, false, statesTarget, remainders));
        return freshFile(whole, writing);
    };

    Result<QByteArray> bytes = fileWith({});
    statesTarget = bytes && needsStatedTarget(*bytes, fileName, scenario);
    if (statesTarget)
        bytes = fileWith({});
    const Result<Source> read = bytes ? readRedAlert(*bytes, fileName) : bytes.error();
    if (!read)
        return read.error();
    const Remainders remainders{remainderFor(design.scenario, writing, *read),
                                needsLowering(scenario) ? remainderFor(scenario, writing, *read)
                                                        : QByteArray()};
    if (!remainders.plain.isEmpty() || !remainders.design.isEmpty())
        bytes = fileWith(remainders);
    if (!bytes)
        return bytes.error();

    Written written{*bytes, obstaclesTo(writing)};
    appendNotes(written.notes, oversizedPacks(layout));
    appendNotes(written.notes, alterationsTo(writing));
    appendNotes(written.notes, design.obstacles);
    appendNotes(written.notes, lowered.obstacles);
    return written;
}

Result<Written> exportRedAlert(const Scenario& scenario, const Rules& rules,
                               const QString& fileName, const FolderMessages& folder)
{
    using namespace red_alert;
    const NameFacts facts = factsOfName(fileName, scenario);
    Scenario complete = selfContained(scenario, facts);
    Written written;
    if (Scenario worded = withObjectiveMessages(complete, rules);
        !worded.messages.isEmpty() && usesMessageFile(scenario)) {
        const Table<Message> before = worded.messages;
        if (const auto placed = placeMessages(worded, rules, folder, written); !placed)
            return placed.error();
        if (worded.messages != before)
            complete = std::move(worded);
    }
    complete.kept = keptForGame(scenario, written.notes);
    const LoweredDesign design = lowerDesign(complete, rules);
    const Lowered lowered = lowerRegionTriggers(design.scenario, rules);
    const Writing writing(lowered.scenario, rules);
    const Layout layout = layOut(writing);
    Diagnostics obstacles = design.obstacles;
    appendNotes(obstacles, lowered.obstacles);
    appendNotes(obstacles, obstaclesTo(writing));
    appendNotes(obstacles, oversizedPacks(layout));
    if (!obstacles.empty())
        return refusal(obstacles);

    appendNotes(written.notes, alterationsTo(writing));
    const bool isSigned = !rules.hasHabit("ignores-digest");
    bool statesTarget = false;
    const auto fileWith = [&](const Remainders& remainders) {
        Layout whole = layout;
        whole.push_back(layOutEditorData(writing, facts, isSigned, statesTarget, remainders));
        const Result<QByteArray> plain = freshFile(whole, writing);
        return isSigned ? withDigest(plain) : plain;
    };
    Result<QByteArray> bytes = fileWith({});
    statesTarget = bytes && needsStatedTarget(*bytes, fileName, scenario);
    if (statesTarget)
        bytes = fileWith({});
    if (bytes && needsLowering(complete)) {
        const Result<Source> read = readRedAlert(*bytes, fileName);
        bytes = read ? fileWith({.design = remainderFor(complete, writing, *read)}) : read.error();
    }
    if (!bytes)
        return bytes.error();
    written.bytes = *bytes;
    return written;
}

} // namespace sortie
