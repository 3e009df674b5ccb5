#include "core/games/red_alert/targets/packages.h"

#include "core/games/red_alert/ini/target_keys.h"
#include "core/model/tr.h"
#include "core/project/files.h"
#include "core/rules/starts.h"

#include <QDataStream>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sortie {
namespace {

// Remastered's figures.
constexpr QSize remasteredPreviewSize{512, 512};
constexpr qsizetype largestRemasteredMap = 131'072;

constexpr int lobbyPixelsPerCell = 6;

QByteArray tgaOf(const Preview& preview, QSize size)
{
    constexpr quint8 trueColour = 2;
    constexpr quint8 bitsPerPixel = 32;
    constexpr quint8 topRowFirst = 0x20;
    QByteArray header;
    QDataStream out(&header, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out << quint16{0} << trueColour << quint8{0} << quint64{0} << static_cast<quint16>(size.width())
        << static_cast<quint16>(size.height()) << bitsPerPixel << topRowFirst;
    return header + preview.pixels;
}

/// The lobby takes its starts from here.
QByteArray descriptionOf(const Project& project)
{
    const Scenario& scenario = project.scenario;
    const Floor& floor = scenario.firstFloor();
    QJsonArray cells;
    for (const Waypoint& waypoint : scenario.waypoints) {
        const bool isListed = scenario.settings.multiplayer ? isStart(scenario, waypoint.id)
                                                            : waypoint.id == homeWaypoint;
        if (isListed)
            cells << waypoint.cell.y * floor.width + waypoint.cell.x;
    }
    return QJsonDocument(QJsonObject{{"MapTileX", floor.bounds.x},
                                     {"MapTileY", floor.bounds.y},
                                     {"MapTileWidth", floor.bounds.width},
                                     {"MapTileHeight", floor.bounds.height},
                                     {"Theater", project.rules->theaters.at(scenario.theater).key},
                                     {"Waypoints", cells}})
        .toJson(QJsonDocument::Compact);
}

/// Whoever replaces a map replaces the other two files of its set.
Companion partOfSet(const QFileInfo& map, const char* suffix, const QByteArray& bytes)
{
    Companion part{map.completeBaseName() + suffix, bytes};
    const QString old = findFile(map.path(), part.fileName);
    if (const Result<QByteArray> present = map.exists() && !old.isEmpty() ? readFile(old) : Error{})
        part.replaces = *present;
    return part;
}

} // namespace

Scenario withLobbyKeys(Scenario scenario)
{
    if (!scenario.has(Feature::OnlineOnly))
        return scenario;
    scenario.settings.maxPlayers = scenario.settings.maxPlayers.value_or(playersOf(scenario));
    if (Section& basic = ensureSection(scenario.kept, "Basic"); !basic.find("GameMode"))
        basic.set("GameMode", "Standard");
    return scenario;
}

QStringList suffixesForTarget(const Scenario& scenario)
{
    if (scenario.has(Feature::OnlineOnly))
        return {"map", "mpr"};
    return {scenario.settings.multiplayer || red_alert::hasRemasteredKeys(scenario) ? "mpr"
                                                                                    : "ini"};
}

Result<void> completePackage(Written& written, const Project& project, const QString& path,
                             PreviewPainter painter)
{
    const Scenario& scenario = project.scenario;
    const QFileInfo map(path);
    if (!scenario.has(Feature::Lobby))
        return {};
    if (const QStringList listed = suffixesForTarget(scenario);
        !listed.contains(map.suffix().toLower())) {
        written.notes.push_back(
            {Severity::Warning, "export.not-listed",
             Tr::tr("%1 lists a map only if its name ends in .%2.")
                 .arg(translatedLabel(project.rules->target.label), listed.first())});
        return {};
    }
    if (!red_alert::hasRemasteredKeys(scenario)) {
        const CellRect bounds = scenario.firstFloor().bounds;
        if (painter)
            written.companions.push_back(
                {.fileName = map.completeBaseName() + ".png",
                 .bytes =
                     painter(project, QSize(bounds.width, bounds.height) * lobbyPixelsPerCell).png,
                 .isOptional = true});
        return {};
    }
    if (written.bytes.size() > largestRemasteredMap)
        return Error{Tr::tr("The map has %1 bytes, and Remastered takes %2 at most.")
                         .arg(written.bytes.size())
                         .arg(largestRemasteredMap)};
    written.companions.push_back(partOfSet(map, ".json", descriptionOf(project)));
    if (painter)
        written.companions.push_back(partOfSet(
            map, ".tga", tgaOf(painter(project, remasteredPreviewSize), remasteredPreviewSize)));
    return {};
}

} // namespace sortie
