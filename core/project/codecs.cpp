#include "core/project/codecs.h"

#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/own_game/tmx/tmx.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "core/model/tr.h"
#include "core/project/files.h"
#include "core/games/red_alert/mission_file.h"
#include "core/games/starcraft/map_file.h"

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

/// A scenario may hold more than Sortie reads from one Tiled map.
Result<Written> tmxThatOpens(const Project& project, const QString& path)
{
    Written written =
        writeTmx(project.scenario, *project.rules, QFileInfo(path).completeBaseName());
    QByteArrayList maps{written.bytes};
    for (const Companion& companion : written.companions) {
        if (companion.fileName.endsWith(".tmx"))
            maps << companion.bytes;
    }
    for (const QByteArray& map : maps) {
        if (const Result<Source> read = decodeFile(FileFormat::Tmx, map, path); !read)
            return Error{
                Tr::tr("Sortie could not open this file again. %1").arg(read.error().message)};
    }
    return written;
}

} // namespace

Result<Source> decodeFile(FileFormat format, const QByteArray& bytes, const QString& path)
{
    switch (format) {
    case FileFormat::Yaml:
        return readYaml(bytes);

    case FileFormat::RedAlertIni:
        return readRedAlert(bytes, path);

    case FileFormat::StarCraftArchive:
    case FileFormat::StarCraftChk:
    case FileFormat::StarCraftText:
        return decodeStarCraft(bytes, format);

    case FileFormat::Tmx:
        return readTmx(bytes, std::bind_front(readNeighbour, QFileInfo(path).path()));
    }
    return Error{Tr::tr("Sortie cannot read this format.")};
}

Result<Written> encodeFile(FileFormat format, const Project& project, const QString& path)
{
    switch (format) {
    case FileFormat::Yaml: {
        const QByteArray bytes = writeYaml(project.scenario, *project.source);
        if (const auto opens = checkYamlOpens(bytes); !opens)
            return opens.error();
        return Written{bytes};
    }

    case FileFormat::RedAlertIni:
        return encodeRedAlert(project, path);

    case FileFormat::StarCraftArchive:
    case FileFormat::StarCraftChk:
    case FileFormat::StarCraftText:
        return encodeStarCraft(project, format);

    case FileFormat::Tmx:
        if (project.source->format == format && project.source->scenario == project.scenario
            && tmxFindsItsFiles(project.source->bytes, path))
            return Written{project.source->bytes};
        return tmxThatOpens(project, path);
    }
    return Error{Tr::tr("Sortie cannot write this format.")};
}

Result<Written> encodeForGame(FileFormat format, const Project& project, const QString& path)
{
    if (format == FileFormat::RedAlertIni)
        return encodeRedAlertForGame(project, path);
    if (format == FileFormat::Yaml || format == FileFormat::Tmx)
        return encodeFile(format, project, path);
    return encodeStarCraftForGame(project, format);
}

} // namespace sortie
