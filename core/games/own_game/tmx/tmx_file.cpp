#include "core/games/own_game/tmx/tmx_file.h"

#include "core/games/own_game/tmx/tmx.h"
#include "core/project/file_job.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace sortie {
namespace {

/// Whether a Tiled map that is written to `path` has its tilesets and templates there.
bool tmxFindsItsFiles(const QByteArray& map, const QString& path)
{
    const QDir folder = QFileInfo(path).dir();
    return std::ranges::all_of(filesNamedByTmx(map),
                               [&](const QString& name) { return folder.exists(name); });
}

Result<Written> tmxFileOf(const Project& project, const QString& path)
{
    const Source& source = *project.source;
    if (source.format == tmxFormat && source.scenario == project.scenario
        && tmxFindsItsFiles(source.bytes, path))
        return Written{source.bytes};

    Written written =
        writeTmx(project.scenario, *project.rules, QFileInfo(path).completeBaseName());
    // A floor may hold more than Sortie reads from one Tiled map. Saving tries only the first.
    for (const Companion& companion : written.companions) {
        if (!companion.fileName.endsWith(".tmx"))
            continue;
        if (const Result<Source> read = readTmx(companion.bytes, neighboursOf(path)); !read)
            return wouldNotOpen(read.error());
    }
    return written;
}

} // namespace

FileType tmxFileType()
{
    return {.format = tmxFormat,
            .title = Tr::mark("Tiled map"),
            .suffixes = {"tmx"},
            .read = [](const QByteArray& bytes, const QString& /*path*/,
                       const NeighbourLoader& load) { return readTmx(bytes, load); },
            .save = tmxFileOf,
            .filesNamedBy = [](const QByteArray& bytes) { return filesNamedByTmx(bytes).values(); },
            .namesEncoding = true,
            .isForExchange = true};
}

} // namespace sortie
