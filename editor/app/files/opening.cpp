#include "editor/app/files/opening.h"

#include "core/model/tr.h"
#include "core/project/campaign_file.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/workbench/files/file_memory.h"

#include <QDir>
#include <QFileInfo>

namespace sortie {
namespace {

constexpr QLatin1String sampleSuffix(".sortie.yaml");

Document* documentAt(const MapWorkbench& workbench, const QString& path)
{
    for (Document* document : workbench.documents()) {
        const QString& own = document->project().path;
        if (!own.isEmpty() && QFileInfo::exists(own) && QFileInfo(own) == QFileInfo(path))
            return document;
    }
    return nullptr;
}

Document* addOpened(MapWorkbench& workbench, Project project)
{
    const QString name = QFileInfo(project.path).fileName();
    const bool isSample = project.path.startsWith(':');
    if (!isSample)
        noteRecentFile(workbench.preferences(), project.path);
    if (isSample || !QFileInfo(project.path).isFile()) // A member of an archive cannot be saved.
        project.path.clear();
    Document* document = workbench.addDocument(std::move(project), name);
    reportFlaws(workbench, *document);
    return document;
}

} // namespace

SourceAhead readAhead(const QString& path)
{
    return std::async(std::launch::async, readSource, QFileInfo(path).absoluteFilePath());
}

void openInTab(MapWorkbench& workbench, const QString& path, std::function<void(Document&)> then,
               const SourceAhead& ahead)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    for (const FileOpener& opener : workbench.fileOpeners()) {
        if (opener.takes(absolute))
            return opener.open(absolute, std::move(then));
    }
    const auto show = [&workbench, then = std::move(then)](Document& document) {
        workbench.showDocument(&document);
        if (then)
            then(document);
    };
    if (Document* open = documentAt(workbench, absolute))
        return show(*open);

    workbench.runJob(
        Tr::tr("Opening %1").arg(QFileInfo(path).fileName()), &workbench,
        [absolute, ahead, options = openOptionsFor(workbench, absolute)](Job&) {
            return projectOf(absolute, ahead.valid() ? ahead.get() : readSource(absolute), options);
        },
        [&workbench, absolute, show](Result<Project> project) {
            if (!project)
                return workbench.report(project.error());
            Document* open = documentAt(workbench, absolute); // Asked for twice in a hurry.
            show(*(open ? open : addOpened(workbench, *std::move(project))));
        });
}

QStringList sampleNames()
{
    QStringList names =
        QDir(":/samples").entryList({"*" + QString(sampleSuffix)}, QDir::Files, QDir::Name);
    for (QString& name : names)
        name.chop(sampleSuffix.size());
    for (const QString& folder : QDir(":/samples").entryList(QDir::Dirs, QDir::Name)) {
        if (isCampaignFile(samplePath(folder)))
            names << folder;
    }
    return names;
}

QString samplePath(const QString& name)
{
    const QString campaign = ":/samples/" + name + '/' + name + campaignFileSuffix;
    return QFileInfo::exists(campaign) ? campaign : ":/samples/" + name + sampleSuffix;
}

void openSample(MapWorkbench& workbench, const QString& name)
{
    if (sampleNames().contains(name))
        return workbench.openFile(samplePath(name));
    workbench.report(Error{Tr::tr("There is no sample called \"%1\". The samples are: %2.")
                               .arg(name, sampleNames().join(", "))});
}

void reportFlaws(MapWorkbench& workbench, const Document& document)
{
    Diagnostics flaws = document.project().source->flaws;
    std::ranges::copy(document.project().gameData->flaws, std::back_inserter(flaws));
    if (!flaws.empty())
        workbench.report(Tr::tr("%1 opened, with these remarks:").arg(document.title()), flaws);
}

} // namespace sortie
