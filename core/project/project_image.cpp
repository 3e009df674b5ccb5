#include "core/project/project_image.h"

#include "core/formats/value_image.h"

namespace sortie {
namespace {

struct ImageContents {
    QString path;
    Scenario scenario;
    Source source;
};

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
    ImageReader reader(qUncompress(image));
    if (reader.take<QByteArray>() != SORTIE_VERSION)
        return {};
    auto contents = reader.take<ImageContents>();
    if (!reader.isSound())
        return {};
    return Project{contents.path, std::move(contents.scenario),
                   std::make_shared<Source>(std::move(contents.source))};
}

} // namespace sortie
