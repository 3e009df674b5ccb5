#include "core/formats/remainder/remainder.h"
#include "core/games/red_alert/ini/editor_data.h"
#include "core/games/red_alert/ini/reading.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/red_alert/ini/target_keys.h"
#include "core/games/red_alert/red_alert.h"
#include "core/model/tr.h"

#include <algorithm>

namespace sortie::red_alert {
namespace {

bool isHouseRuleKey(const QByteArray& key)
{
    constexpr std::array keys{"Firepower", "Groundspeed", "Airspeed", "Armor",
                              "ROF",       "Cost",        "BuildTime"};
    return std::ranges::any_of(keys, [&](const char* known) { return sameName(key, known); });
}

void readRuleOverrides(Reading& reading)
{
    for (const IniSection& section : reading.ini.sections) {
        const bool isHouse = reading.houseNamed(section.name) != nullptr;
        if (section.repeated || !isRuleSection(redAlertRuleset(), section.name))
            continue;
        Section overrides{section.name};
        for (const IniEntry& entry : section.entries) {
            if (entry.repeated || reading.isTaken(entry) || (isHouse && !isHouseRuleKey(entry.key)))
                continue;
            reading.take(entry);
            overrides.settings.append({entry.key, entry.value});
        }
        if (!overrides.settings.isEmpty())
            reading.scenario.ruleOverrides.append(std::move(overrides));
    }
}

void checkDigest(Reading& reading)
{
    const auto lines = reading.takeList("Digest");
    if (!lines.empty() && !reading.rules.hasHabit("ignores-digest")
        && reading.ini.find("Digest")->joined() != reading.ini.digest()) {
        reading.flaw(Severity::Warning, "file.stale-digest",
                     Tr::tr("The digest does not match the file, so the 1996 game refuses it. "
                            "Saving an edit or exporting renews it."),
                     lines.front()->line);
    }
}

void reportRepeat(Reading& reading, const IniSection& section, const IniEntry& entry)
{
    const IniEntry& first = *section.find(entry.key);
    const QString message =
        sameName(first.key, entry.key)
            ? Tr::tr("The game skips this line, as “%1” is already on line %2.")
                  .arg(reading.shown(entry.key), QString::number(first.line))
            : Tr::tr("The game skips this line, as it cannot tell “%1” from “%2” on line %3.")
                  .arg(reading.shown(entry.key), reading.shown(first.key),
                       QString::number(first.line));
    reading.flaw(Severity::Warning, "file.repeated", message, entry.line);
}

void reportLongLine(Reading& reading, const IniSection& section, const IniEntry& entry)
{
    const QByteArray lost = entry.value.right(entry.length - maxLineBytes);
    const bool crashes =
        sameName(section.name, "TeamTypes") && (lost.contains(',') || lost.contains(':'));
    reading.flaw(crashes ? Severity::Error : Severity::Warning, "file.long-line",
                 Tr::tr("This line has %1 bytes, and the game reads only the first %2.")
                     .arg(entry.length)
                     .arg(maxLineBytes),
                 entry.line);
}

void keepLeftovers(Reading& reading, const IniSection& section)
{
    const QByteArray repeatedName = repeatedPrefix.toByteArray() + section.name;
    const bool isSetAside =
        section.name.startsWith(repeatedPrefix) || section.name.startsWith(damagedPrefix);
    if (section.repeated) {
        reading.flaw(Severity::Warning, "file.repeated",
                     Tr::tr("The game skips this section, as [%1] is already on line %2.")
                         .arg(reading.shown(section.name),
                              QString::number(reading.ini.find(section.name)->line)),
                     section.line);
    }
    for (const IniEntry& entry : section.entries) {
        if (isSetAside) {
            reading.keep(section.name, entry);
        } else if (section.repeated || entry.repeated) {
            reading.keep(repeatedName, entry);
            if (!section.repeated)
                reportRepeat(reading, section, entry);
        } else if (!reading.isTaken(entry)) {
            reading.keep(section.name, entry);
        } else if (entry.length > maxLineBytes
                   && !(hasRemasteredKeys(reading.scenario)
                        && sameName(entry.key, oneLineBriefingKey))) {
            reportLongLine(reading, section, entry);
        }
    }
}

void checkFileEnds(Reading& reading)
{
    const QByteArray& bytes = reading.source.bytes;
    const IniSection& first = reading.ini.sections.front();
    if (bytes.startsWith(byteOrderMark) && first.line == 1) {
        reading.flaw(Severity::Warning, "file.byte-order-mark",
                     Tr::tr("A byte-order mark hides [%1] from the game. Exporting removes it.")
                         .arg(reading.shown(first.name)),
                     1);
    }
    const auto& last = reading.ini.sections.back().entries;
    if (!bytes.endsWith('\n') && !last.empty() && last.back().line == reading.ini.lineCount) {
        reading.flaw(
            Severity::Warning, "file.no-line-end",
            Tr::tr("The game loses this line, as the file does not end with a line break."),
            reading.ini.lineCount);
    }
}

/// A comment belongs to the element on its line, or to the next line's. Any other names its place.
void readComments(Reading& reading)
{
    std::map<int, ElementRef> elements;
    for (const auto& [element, line] : reading.source.lines)
        elements[line] = element;
    for (const IniComment& comment : reading.ini.comments) {
        const auto found = elements.find(comment.subjectLine);
        const bool isOfRow = found != elements.end() && !std::holds_alternative<Cell>(found->second)
                             && !std::holds_alternative<HouseId>(found->second);
        reading.source.comments.push_back(
            isOfRow ? FileComment{found->second, {comment.text}}
                    : FileComment{{}, {(comment.place + comment.text).trimmed()}});
    }
}

void addRemainders(Reading& reading, const Remainders& remainders)
{
    if (!remainders.design.isEmpty()) {
        if (addWholeRemainder(reading.source, remainders.design))
            return;
        reading.flaw(Severity::Warning, "file.edited-elsewhere",
                     Tr::tr("Another editor has changed triggers that Sortie made from long "
                            "triggers, objectives or difficulties. The mission opens as the game "
                            "has it, without those."),
                     reading.ini.find(editorSectionName)->line);
    }
    addRemainder(reading.source, remainders.plain);
}

void readScenario(Reading& reading, const QString& fileName)
{
    Scenario& scenario = reading.scenario;
    scenario.encoding = reading.rules.encoding;
    scenario.floors = blankScenario(redAlertRuleset(), gridSize - 2, gridSize - 2).floors;
    readBasic(reading);
    readHouses(reading);
    readScript(reading);
    readMap(reading);
    readObjects(reading);
    readBriefing(reading);
    readRuleOverrides(reading);

    reading.takeList(editorSectionName);
    checkDigest(reading);
    checkFileEnds(reading);
    for (const IniSection& section : reading.ini.sections)
        keepLeftovers(reading, section);
    scenario.settings.multiplayer = isMultiplayerName(fileName, hasSoloPlayer(scenario));
    adoptTargetKeys(scenario);
    const Remainders remainders = readEditorData(reading, factsOfName(fileName, scenario));
    // By name, so that the order does not depend on how a file was laid out.
    std::ranges::stable_sort(scenario.kept, [](const Section& a, const Section& b) {
        return a.name.compare(b.name, Qt::CaseInsensitive) < 0;
    });
    addRemainders(reading, remainders);
    readComments(reading);
    std::ranges::stable_sort(reading.source.flaws, {}, &Diagnostic::line);
}

} // namespace
} // namespace sortie::red_alert

namespace sortie {

Result<Source> readRedAlert(const QByteArray& bytes, const QString& fileName)
{
    const auto ini = red_alert::parseIni(bytes);
    if (!ini)
        return ini.error();
    if (const QString game = red_alert::otherGameOf(*ini); !game.isEmpty())
        return Error{Tr::tr("This is a map for %1. Sortie opens those of Red Alert.").arg(game)};
    if (!ini->find("Basic") && !ini->find("Map"))
        return Error{Tr::tr("This is not a Red Alert scenario: it has neither [Basic] nor [Map].")};

    Source source;
    source.format = iniFormat;
    source.bytes = bytes;
    red_alert::Reading reading(
        *ini, source,
        red_alert::statedTarget(*ini).value_or(red_alert::impliedTarget(*ini, fileName)));
    red_alert::readScenario(reading, fileName);
    return source;
}

} // namespace sortie
