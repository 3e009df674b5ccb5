#include "core/games/red_alert/ini/reading.h"
#include "core/model/tr.h"
#include "core/rules/figures.h"

#include <algorithm>
#include <set>

namespace sortie::red_alert {
namespace {

/// Takes the keys of one section, which may be absent.
struct KeyReader {
    Reading& reading;
    const IniSection* section;

    [[nodiscard]] QByteArray bytes(const char* key) const
    {
        const IniEntry* entry = reading.take(section, key);
        return entry ? entry->value : QByteArray();
    }
    [[nodiscard]] Text text(const char* key, QByteArrayView none) const
    {
        const QByteArray value = bytes(key);
        return sameName(value, none) ? Text{} : Text{value};
    }
    [[nodiscard]] std::optional<int> integer(const char* key) const
    {
        const QByteArray value = bytes(key);
        return value.isEmpty() ? std::nullopt : std::optional(readInteger(value));
    }
    [[nodiscard]] std::optional<bool> boolean(const char* key) const
    {
        return readBoolean(bytes(key));
    }
};

/// The game takes a file without the key for the oldest format, and misreads a modern one.
int formatWithoutKey(Reading& reading, int line)
{
    constexpr qsizetype oldestTriggerFields = 24;
    const IniSection* triggers = reading.ini.find("Trigs");
    const bool isOld = triggers
                           ? splitFields(triggers->entries[0].value).size() >= oldestTriggerFields
                           : reading.ini.find("OVERLAY") && !reading.ini.find("OverlayPack");
    if (isOld)
        return 0;
    reading.flaw(Severity::Error, "file.no-format",
                 Tr::tr("[Basic] has no NewINIFormat=3, so the game misreads the file and usually "
                        "crashes. Exporting adds it."),
                 line);
    return currentIniFormat;
}

void readFormatNumber(Reading& reading, const IniSection* basic)
{
    const IniEntry* entry = reading.take(basic, "NewINIFormat");
    const int line = entry ? entry->line : basic ? basic->line : 0;
    reading.format = entry ? std::clamp(readInteger(entry->value), 0, currentIniFormat)
                           : formatWithoutKey(reading, line);
    if (reading.format < firstModernFormat) {
        reading.flaw(Severity::Warning, "file.old-format",
                     Tr::tr("Vanilla Conquer ignores every action in a file of format %1. "
                            "Exporting writes the current format.")
                         .arg(reading.format),
                     line);
    }
}

void readPlayer(Reading& reading, const IniSection* basic)
{
    const IniEntry* entry = reading.take(basic, "Player");
    if (!entry)
        return;
    if (const HouseType* house = reading.houseNamed(entry->value)) {
        reading.scenario.settings.player = house->id;
        return;
    }
    reading.damaged("Basic", *entry,
                    Tr::tr("The player “%1” is not a house, so the game crashes on loading.")
                        .arg(reading.shown(entry->value)));
}

std::vector<HouseId> readAllies(const Reading& reading, const QByteArray& value)
{
    std::set<HouseId> allies;
    for (const QByteArray& name : splitFields(value)) {
        if (sameName(name, "allies") || sameName(name, "allied"))
            allies.insert({{0}, {1}, {3}, {5}, {6}, {7}, {8}});
        else if (sameName(name, "soviet"))
            allies.insert({{2}, {4}, {9}});
        else if (const HouseType* house = reading.houseNamed(name))
            allies.insert(house->id);
    }
    return {allies.begin(), allies.end()};
}

int readCredits(const KeyReader& keys)
{
    constexpr int mostUnits = std::numeric_limits<int>::max() / creditsPerUnit;
    const int units = keys.integer("Credits").value_or(0);
    if (units >= -mostUnits && units <= mostUnits)
        return units * creditsPerUnit;
    keys.reading.skipValue(*keys.section->find("Credits"), "0");
    return 0;
}

Edge readEdge(const KeyReader& keys)
{
    const QByteArray edge = keys.bytes("Edge");
    for (size_t side = 0; side < edgeNames.size(); ++side) {
        if (sameName(edge, edgeNames[side]))
            return static_cast<Edge>(side);
    }
    if (!edge.isEmpty())
        keys.reading.skipValue(*keys.section->find("Edge"), edgeNames.front());
    return Edge::North;
}

HouseSettings readHouse(const KeyReader& keys, HouseId id)
{
    HouseSettings house;
    house.id = id;
    house.credits = readCredits(keys);
    house.edge = readEdge(keys);
    for (const auto& [key, member] : houseNumberKeys)
        house.*member = keys.integer(key);
    house.iq = keys.integer("IQ").value_or(0);
    house.playerControl = keys.boolean("PlayerControl").value_or(false);
    house.allies = readAllies(keys.reading, keys.bytes("Allies"));
    return house;
}

} // namespace

void readBasic(Reading& reading)
{
    const KeyReader keys{reading, reading.open("Basic")};
    readFormatNumber(reading, keys.section);
    reading.scenario.name = keys.text("Name", noMovie);

    MissionSettings& settings = reading.scenario.settings;
    settings = {};
    readPlayer(reading, keys.section);
    for (const auto& [key, member] : movieKeys)
        settings.*member = keys.text(key, noMovie);
    for (size_t position = 0; position < winMovieKeys.size(); ++position)
        settings.winMovies[position] = keys.text(winMovieKeys[position], noMovie);
    settings.theme = keys.text("Theme", noTheme);
    settings.carryOverMoney = readFraction(keys.bytes("CarryOverMoney"));
    settings.carryOverCap = keys.integer("CarryOverCap").value_or(0);
    settings.toInherit = keys.boolean("ToInherit");
    for (const auto& [key, member] : flagKeys)
        settings.*member = keys.boolean(key).value_or(false);
    reading.take(keys.section, "Percent"); // The game reads it and never uses it.
}

void readHouses(Reading& reading)
{
    for (const HouseType& type : reading.rules.houses) {
        const KeyReader keys{reading, reading.open(type.key.toLatin1())};
        if (!keys.section)
            continue;
        HouseSettings house = readHouse(keys, type.id);
        const auto isTaken = [&](const IniEntry& entry) { return reading.isTaken(entry); };
        if (std::ranges::any_of(keys.section->entries, isTaken)) {
            reading.scenario.houses.put(std::move(house));
            reading.source.lines[type.id] = keys.section->line;
        }
    }
}

void readBriefing(Reading& reading)
{
    if (const IniEntry* whole = reading.ini.find("Briefing", oneLineBriefingKey)) {
        reading.takeList("Briefing");
        reading.scenario.briefing = {whole->value};
        return;
    }
    QByteArrayList lines;
    for (const IniEntry* entry : reading.takeList("Briefing")) {
        lines.append(entry->value);
        if (entry->comment.isEmpty())
            continue;
        reading.keep(damagedPrefix.toByteArray() + "Briefing",
                     {entry->key, entry->comment.toPercentEncoding(" ,.!?'@:"), {}});
        reading.flaw(Severity::Warning, "file.semicolon",
                     Tr::tr("A semicolon starts a comment, so the game leaves “%1” out of the "
                            "briefing.")
                         .arg(reading.shown(entry->comment)),
                     entry->line);
    }
    reading.scenario.briefing = {lines.join(' ')};
}

} // namespace sortie::red_alert
