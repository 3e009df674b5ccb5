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
    const bool isUntouched = source.format == tmxFormat && source.scenario == project.scenario;
    // The copies of further floors may be missing there, or be those of a later state.
    Result<Written> written =
        isUntouched && project.scenario.floors.size() == 1
            ? Written{}
            : writeTmx(project.scenario, *project.rules, QFileInfo(path).completeBaseName(), home,
                       referencesFrom(home));
    if (!written)
        return written;
    if (isUntouched)
        written = Written{.bytes = source.bytes, .companions = written->companions};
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
