#include "core/project/native_file.h"

#include "core/formats/yaml/scenario_yaml.h"
#include "core/model/tr.h"
#include "core/project/files.h"

#include <QDir>
#include <QFileInfo>

namespace sortie {
namespace {

Result<QByteArray> readBeside(const QString& path, const QString& name)
{
    const auto inside = pathInside(QFileInfo(path).absolutePath(), name);
    return inside ? readFile(*inside) : inside.error();
}

} // namespace

Result<Source> decodeNative(const QByteArray& bytes, const QString& path)
{
    auto source = readYaml(bytes);
    if (!source)
        return source;
    QHash<QString, QByteArray> pictures;
    for (TileSheet& sheet : source->scenario.open.sheets) {
        if (!pictures.contains(sheet.file)) {
            const auto picture = readBeside(path, sheet.file);
            pictures.insert(sheet.file, picture ? *picture : QByteArray());
            if (!picture)
                source->flaws.push_back(
                    {.rule = "file.missing-picture", .message = picture.error().message});
        }
        sheet.picture = pictures.value(sheet.file);
    }
    return source;
}

Result<Written> encodeNative(const Project& project, const QString& path)
{
    Written written{writeYaml(project.scenario, *project.source)};
    for (const TileSheet& sheet : project.scenario.open.sheets) {
        const bool staysInside =
            QDir::isRelativePath(sheet.file) && !QDir::cleanPath(sheet.file).startsWith("..");
        if (sheet.picture.isEmpty() || !staysInside)
            continue;
        if (!QFileInfo(path).dir().exists(sheet.file)) {
            written.companions.push_back({sheet.file, sheet.picture});
        } else if (const auto there = readBeside(path, sheet.file);
                   !there || *there != sheet.picture) {
            written.notes.push_back(
                {.rule = "file.other-picture",
                 .message = Tr::tr("The folder already has another “%1”. It was left alone, and "
                                   "the scenario will show it.")
                                .arg(sheet.file)});
        }
    }
    return written;
}

} // namespace sortie
