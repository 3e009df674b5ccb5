#include "core/model/tr.h"
#include "core/project/files.h"
#include "editor/app/files/file_parts.h"
#include "editor/app/shell/shell.h"
#include "editor/document/document.h"
#include "editor/render/renderer.h"
#include "editor/workbench/files/file_dialogs.h"

#include <QBuffer>
#include <QFileInfo>

namespace sortie {
namespace {

constexpr int imageScale = 24;
constexpr int longestImageSide = 8192;

Result<void> writeMapImage(const Project& project, FloorId floor, const QString& path,
                           const Job& job)
{
    const CellRect bounds = project.scenario.floors[floor].bounds;
    const int scale =
        std::clamp(longestImageSide / std::max({1, bounds.width, bounds.height}), 1, imageScale);
    QBuffer png;
    if (!Renderer(project).image(floor, bounds, scale).save(&png, "PNG"))
        return Error{Tr::tr("The picture could not be made.")}.inFile(path);
    return job.isCancelled() ? Result<void>() : writeFile(path, png.data(), inputsOf(project));
}

void exportImage(Shell& shell)
{
    const Document& document = *shell.document();
    const QString path = askWhereToPutImage(shell, document);
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    shell.runJob(
        Tr::tr("Exporting %1").arg(name), &shell,
        [project = document.project(), floor = document.currentFloor().id, path](const Job& job) {
            return writeMapImage(project, floor, path, job);
        },
        [&shell, name](const Result<void>& written) {
            if (written)
                shell.notify({.text = Tr::tr("%1 was exported.").arg(name)});
            else
                shell.report(written.error());
        });
}

} // namespace

void installImageExport(Shell& shell)
{
    shell.addAction({"file.export-image", Tr::tr("Export &Image…"), Menu::File, 30, {}, "image"},
                    [&shell] { exportImage(shell); });
}

} // namespace sortie
