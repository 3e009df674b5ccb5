#include "core/project/project_image.h"

#include "core/formats/value_image.h"

#include <QtEndian>

#include <zlib.h>

namespace sortie {
namespace {

struct ImageContents {
    QString path;
    Scenario scenario;
    Source source;
};

/// As qUncompress, which would go on past the size that the bytes claim.
QByteArray unpackedImage(const QByteArray& image)
{
    constexpr qsizetype headerSize = 4;
    constexpr qint64 bestRatio = 1032; // Of zlib.
    uLongf size = image.size() > headerSize ? qFromBigEndian<quint32>(image.constData()) : 0;
    if (size == 0 || static_cast<qint64>(size) > std::min(maxImageBytes, bestRatio * image.size()))
        return {};
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(image.constData() + headerSize),
                                  static_cast<uLong>(image.size() - headerSize));
    bytes.truncate(status == Z_OK ? static_cast<qsizetype>(size) : 0);
    return bytes;
}

} // namespace

QByteArray imageOf(const Project& project)
{
    QByteArray bytes;
    ImageWriter writer(bytes);
    writer.put(QByteArray(SORTIE_VERSION)); // The shapes do not show what an enum's numbers mean.
    writer.put(ImageContents{project.path, project.scenario, *project.source});
    return qCompress(bytes, 1); // Also for its checksum.
}

std::optional<Project> projectOfImage(const QByteArray& image)
{
    ImageReader reader(unpackedImage(image));
    if (reader.take<QByteArray>() != SORTIE_VERSION)
        return {};
    auto contents = reader.take<ImageContents>();
    if (!reader.isSound())
        return {};
    return Project{contents.path, std::move(contents.scenario),
                   std::make_shared<Source>(std::move(contents.source))};
}

} // namespace sortie
