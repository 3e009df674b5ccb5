#include "core/project/codecs.h"

#include "core/formats/red_alert/red_alert.h"
#include "core/model/tr.h"
#include "core/project/native_file.h"

namespace sortie {

Result<Source> decodeFile(FileFormat format, [[maybe_unused]] const QByteArray& bytes,
                          [[maybe_unused]] const QString& path,
                          [[maybe_unused]] const OpenOptions& options)
{
    switch (format) {
    case FileFormat::Yaml:
        return decodeNative(bytes, path);

    case FileFormat::RedAlertIni:
        return readRedAlert(bytes, path);

    case FileFormat::StarCraftArchive:
    case FileFormat::StarCraftChk:
    case FileFormat::StarCraftText:
        break;

    case FileFormat::Tmx:
        break;
    }
    return Error{Tr::tr("Sortie cannot read this format.")};
}

Result<Written> encodeFile(FileFormat format, [[maybe_unused]] const Project& project,
                           [[maybe_unused]] const QString& path)
{
    switch (format) {
    case FileFormat::Yaml:
        return encodeNative(project, path);

    case FileFormat::RedAlertIni:
        break;

    case FileFormat::StarCraftArchive:
    case FileFormat::StarCraftChk:
    case FileFormat::StarCraftText:
        break;

    case FileFormat::Tmx:
        break;
    }
    return Error{Tr::tr("Sortie cannot write this format.")};
}

Result<Written> encodeForGame(FileFormat format, const Project& project, const QString& path)
{
    return encodeFile(format, project, path);
}

} // namespace sortie
