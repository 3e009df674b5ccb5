#include "editor/app/files/opening.h"

#include "core/model/tr.h"
#include "core/games/red_alert/game_folder.h"
#include "editor/app/game/game_features.h"
#include "editor/app/workbench.h"
#include "editor/document/document.h"
#include "editor/panels/campaign/campaign_document.h"

#include <QDir>
#include <QFileInfo>
#include <QTimer>

namespace sortie {
namespace {

constexpr int mostRecentFiles = 10;
constexpr QLatin1String sampleSuffix(".sortie.yaml");

Preference<QByteArray> encodingPreference(const QString& path)
{
    return {perFileKey("encodings", path), Encoding{}.name};
}

Document* documentAt(const Workbench& workbench, const QString& path)
{
    for (Document* document : workbench.documents()) {
        const QString& own = document->project().path;
        if (!own.isEmpty() && QFileInfo::exists(own) && QFileInfo(own) == QFileInfo(path))
            return document;
    }
    return nullptr;
}

Document* addOpened(Workbench& workbench, Project project)
{
    const QString name = QFileInfo(project.path).fileName();
    const bool isSample = project.path.startsWith(':');
    if (!isSample)
        noteRecentFile(workbench.preferences(), project.path);
    if (isSample || isInsideArchive(project.path)) // There is nowhere to save it yet.
        project.path.clear();
    Document* document = workbench.addDocument(std::move(project), name);
    reportFlaws(workbench, *document);
    return document;
}

} // namespace

OpenOptions openOptionsFor(const Workbench& workbench, const QString& path)
{
    OpenOptions options = workbench.openOptions();
    const Encoding chosen{workbench.preferences().get(encodingPreference(path))};
    if (chosen != Encoding{} && chosen.isKnown())
        options.encoding = chosen;
    return options;
}

void rememberEncoding(Preferences& preferences, const Project& project)
{
    if (project.scenario.game == Game::StarCraft && !project.path.isEmpty())
        preferences.set(encodingPreference(project.path), project.scenario.encoding.name);
}

void openInTab(Workbench& workbench, const QString& path, std::function<void(Document&)> then)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (isArchive(absolute)) // Queued, so that at the start the window shows before the dialog.
        return QTimer::singleShot(
            0, &workbench, [&workbench, absolute] { chooseMissionFrom(workbench, absolute); });
    if (isCampaignFile(absolute)) {
        if (QFileInfo(absolute).isNativePath())
            noteRecentFile(workbench.preferences(), absolute);
        return CampaignDocument::of(workbench).open(absolute, std::move(then));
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
        [absolute, options = openOptionsFor(workbench, absolute)](Job&) {
            return openProject(absolute, options);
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

void openSample(Workbench& workbench, const QString& name)
{
    if (sampleNames().contains(name))
        return workbench.openFile(samplePath(name));
    workbench.report(Error{Tr::tr("There is no sample called \"%1\". The samples are: %2.")
                               .arg(name, sampleNames().join(", "))});
}

void reportFlaws(Workbench& workbench, const Document& document)
{
    const Diagnostics& flaws = document.project().source->flaws;
    if (!flaws.empty())
        workbench.report(Tr::tr("%1 opened, with these remarks:").arg(document.title()), flaws);
}

void noteRecentFile(Preferences& preferences, const QString& path)
{
    QStringList recent = preferences.get(preference::recentFiles);
    recent.removeAll(path);
    recent.prepend(path);
    preferences.set(preference::recentFiles, recent.mid(0, mostRecentFiles));
}

} // namespace sortie
