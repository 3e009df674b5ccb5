#include "core/games/red_alert/ini/packed_block.h"
#include "core/games/red_alert/ini/reading.h"
#include "core/model/tr.h"
#include "core/rules/figures.h"

#include <algorithm>

namespace sortie::red_alert {
namespace {

void readBounds(Reading& reading, Floor& floor)
{
    const IniSection* section = reading.open("Map");
    if (const IniEntry* theater = reading.take(section, "Theater")) {
        const auto& theaters = reading.rules.theaters;
        const auto found = std::ranges::find_if(theaters, [&](const Theater& known) {
            return sameName(known.key.toLatin1(), theater->value);
        });
        if (found != theaters.end())
            reading.scenario.theater = static_cast<int>(found - theaters.begin());
        else
            reading.skipValue(*theater, theaters.front().key);
    }
    const auto number = [&](const char* key, int unset, int least, int most) {
        const IniEntry* entry = reading.take(section, key);
        const int value = entry ? readInteger(entry->value) : unset;
        if (entry && (value < least || value > most)) {
            reading.damaged("Map", *entry,
                            Tr::tr("%1=%2 puts the playable area outside the 128 × 128 grid.")
                                .arg(QString::fromLatin1(key), QString::number(value)));
        }
        return std::clamp(value, least, most);
    };
    floor.bounds.x = number("X", 1, 0, gridSize - 1);
    floor.bounds.y = number("Y", 1, 0, gridSize - 1);
    floor.bounds.width = number("Width", gridSize - 2, 1, gridSize - floor.bounds.x);
    floor.bounds.height = number("Height", gridSize - 2, 1, gridSize - floor.bounds.y);
}

void readWaypoints(Reading& reading)
{
    const IniSection* section = reading.open("Waypoints");
    for (WaypointId id{0}; id.value <= lastWaypoint; ++id.value) {
        const IniEntry* entry = reading.take(section, QByteArray::number(id.value));
        const int cell = entry ? readInteger(entry->value) : -1;
        if (isCellNumber(cell)) {
            Waypoint waypoint;
            waypoint.id = id;
            waypoint.cell = cellNumbered(cell);
            reading.scenario.waypoints.put(std::move(waypoint));
            reading.source.lines[id] = entry->line;
        } else if (cell != -1) {
            reading.skipOutsideCell(*entry, cell);
        }
    }
}

void readCellTags(Reading& reading)
{
    std::vector<bool> tagged(gridCells);
    for (const IniEntry* entry : reading.takeList("CellTriggers")) {
        const int number = readDecimal(entry->key);
        if (!isCellNumber(number)) {
            reading.skipOutsideCell(*entry, number);
            continue;
        }
        const Cell cell = cellNumbered(number);
        const Ref<TriggerId> trigger = reading.triggerNamed(entry->value);
        const auto* id = std::get_if<TriggerId>(&trigger);
        if (!id) {
            reading.scenario.strayTags.push_back({cell, {entry->value}});
            reading.source.lines.emplace(cell, entry->line);
        } else if (tagged[number]) {
            reading.keep(repeatedPrefix.toByteArray() + "CellTriggers", *entry);
            reading.flaw(
                Severity::Warning, "file.repeated",
                Tr::tr("The game skips this line, as cell %1 already has a trigger.").arg(number),
                entry->line);
        } else {
            tagged[number] = true;
            std::get<EventTrigger>(reading.scenario.triggers.edit(*id).body).cells.push_back(cell);
            reading.source.lines[cell] = entry->line;
        }
    }
}

/// As much of a packed section as can be read, up to `size` bytes.
QByteArray takePacked(Reading& reading, const char* name, qsizetype size)
{
    if (reading.takeList(name).empty())
        return {};
    const IniSection& section = *reading.ini.find(name);
    const QByteArray plain = unpackChunks(QByteArray::fromBase64(section.joined()), size);
    if (plain.size() < size) {
        for (const IniEntry& entry : section.entries)
            reading.keep(damagedPrefix.toByteArray() + name, entry);
        reading.flaw(Severity::Warning, "file.damaged-pack",
                     Tr::tr("[%1] is damaged or cut short. The cells that it lacks are blank here, "
                            "and may be anything in the game.")
                         .arg(name),
                     section.line);
    }
    return plain;
}

TileGrid readTerrain(Reading& reading)
{
    const QByteArray plain = takePacked(reading, "MapPack", 3 * gridCells);
    const auto byte = [&](int at, std::uint8_t missing) {
        return at < plain.size() ? static_cast<std::uint8_t>(plain[at]) : missing;
    };
    const bool interleaved = reading.format < currentIniFormat;
    TileGrid tiles(gridSize, gridSize);
    for (int y = 0, cell = 0; y < gridSize; ++y) {
        for (Tile& tile : tiles.editRow(y)) {
            const int set = cell * (interleaved ? 3 : 2);
            tile.set = static_cast<std::uint16_t>(byte(set, 0xFF) | byte(set + 1, 0xFF) << 8);
            if (!tile.isEmpty())
                tile.index = byte(interleaved ? set + 2 : 2 * gridCells + cell, 0);
            ++cell;
        }
    }
    return tiles;
}

TileGrid readOverlay(Reading& reading)
{
    TileGrid tiles(gridSize, gridSize);
    QByteArray plain;
    if (reading.format >= firstModernFormat) {
        plain = takePacked(reading, "OverlayPack", gridCells);
    } else {
        for (const IniEntry* unread : reading.takeList("OverlayPack"))
            reading.keep(repeatedPrefix.toByteArray() + "OverlayPack", *unread);
    }
    for (int cell = 0; cell < plain.size(); ++cell) {
        if (const auto id = static_cast<std::uint8_t>(plain[cell]); id != noOverlayByte)
            tiles.set(cellNumbered(cell), {id});
    }
    for (const IniEntry* entry : reading.takeList("OVERLAY")) {
        if (const auto* overlay = reading.rules.findOverlay(QString::fromLatin1(entry->value)))
            tiles.set(cellNumbered(readDecimal(entry->key)), {overlay->id});
        else
            reading.skipUnknownType(*entry, entry->value);
    }
    return tiles;
}

} // namespace

void readMap(Reading& reading)
{
    Floor floor = reading.scenario.firstFloor();
    readBounds(reading, floor);
    floor.layers.edit(terrainLayer).tiles = readTerrain(reading);
    floor.layers.edit(overlayLayer).tiles = readOverlay(reading);
    reading.scenario.floors.put(std::move(floor));
    readWaypoints(reading);
    readCellTags(reading);
}

} // namespace sortie::red_alert
