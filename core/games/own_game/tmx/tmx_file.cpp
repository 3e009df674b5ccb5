#include "core/games/own_game/tmx/tmx_file.h"

#include "core/games/own_game/tmx/tiled_map.h"
#include "core/project/sheet_files.h"

#include <QFile>
#include <QFileInfo>

namespace sortie {
namespace {

NeighbourLoader referencesFrom(const QString& folder)
{
    return std::bind_front(readReference, folder);
}

Result<Written> tmxFileOf(const Project& project, const QString& path)
{
    const Source& source = *project.source;
    const QString home = homeOf(project);
    Result<Written> written =
        source.format == tmxFormat && source.scenario == project.scenario
            ? Written{source.bytes}
            : writeTmx(project.scenario, *project.rules, QFileInfo(path).completeBaseName(), home,
                       referencesFrom(home));
    if (!written)
        return written;
    const auto showsStockTiles = [](const QByteArray& map) {
        return map.contains(tiled::stockPicture);
    };
    if (QFile picture(QString(":/open/") + tiled::stockPicture);
        (showsStockTiles(written->bytes)
         || std::ranges::any_of(written->companions, showsStockTiles, &Companion::bytes))
        && picture.open(QIODevice::ReadOnly))
        written->companions.push_back(
            {tiled::stockPicture, picture.readAll(), {}, !project.scenario.kept.isEmpty()});
    return written;
}

} // namespace

FileType tmxFileType()
{
    return {.format = tmxFormat,
            .title = Tr::mark("Tiled map"),
            .suffixes = {"tmx"},
            .read =
                [](const QByteArray& bytes, const QString& path, const NeighbourLoader& /*load*/) {
                    return readTmx(bytes, referencesFrom(QFileInfo(path).path()));
                },
            .save = tmxFileOf,
            .namesEncoding = true};
}

Scenario withTmxOutline(const Project& project)
{
    return withOutlineOfMap(project.scenario, referencesFrom(homeOf(project)));
}

} // namespace sortie
