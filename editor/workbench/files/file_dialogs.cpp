#include "editor/workbench/files/file_dialogs.h"

#include "core/model/tr.h"
#include "core/project/file_type.h"
#include "core/project/game_module.h"
#include "editor/document/document.h"
#include "editor/workbench/files/file_memory.h"
#include "editor/workbench/preferences.h"
#include "editor/workbench/workbench.h"

#include <QFileDialog>
#include <QMainWindow>

namespace sortie {
namespace {

struct FileKind {
    QString title;
    QStringList suffixes; ///< The first is the usual one.

    [[nodiscard]] QString filter() const
    {
        QStringList patterns;
        for (const QString& suffix : suffixes)
            patterns << "*." + suffix;
        return QString("%1 (%2)").arg(title, patterns.join(' '));
    }
};

/// Types of one title make one kind.
QList<FileKind> kindsOf(const std::vector<const FileType*>& types)
{
    QList<FileKind> kinds;
    for (const FileType* type : types) {
        const auto same = std::ranges::find(kinds, type->title.text(), &FileKind::title);
        (same == kinds.end() ? kinds.emplace_back(FileKind{type->title.text(), {}}) : *same)
                .suffixes
            << type->suffixes;
    }
    return kinds;
}

std::vector<const FileType*> gameFileTypesOf(const Document& document)
{
    std::vector<const FileType*> types;
    for (const GameModule* game : gamesOf(document.scenario().ruleset)) {
        for (const FileType& type : game->fileTypes)
            types.push_back(&type);
    }
    return types;
}

QStringList filtersOf(const QList<FileKind>& kinds)
{
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters << kind.filter();
    return filters;
}

QString folderNear(Workbench& workbench, const Document* document)
{
    const QString own = document ? document->project().path : QString();
    const QString near =
        own.isEmpty() ? workbench.preferences().get(preference::recentFiles).value(0) : own;
    return near.isEmpty() ? QDir::homePath() : QFileInfo(near).path();
}

/// `ownFileMark` is added to the proposed name where that would be the document's own.
QString askWhereToWrite(Workbench& workbench, const Document& document, const QString& title,
                        const QList<FileKind>& kinds, const QString& ownFileMark = {})
{
    const QStringList filters = filtersOf(kinds);
    QFileDialog dialog(workbench.window(), title, folderNear(workbench, &document));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(kinds.first().suffixes.first());
    const QString stem = QFileInfo(document.title()).baseName();
    const QString suffix = '.' + dialog.defaultSuffix();
    const bool isOwn =
        QFileInfo(document.project().path).fileName().compare(stem + suffix, Qt::CaseInsensitive)
        == 0;
    dialog.selectFile(stem + (isOwn ? ownFileMark : QString()) + suffix);
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& filter) {
        dialog.setDefaultSuffix(kinds.value(filters.indexOf(filter)).suffixes.value(0));
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace

QString startingFolder(Workbench& workbench)
{
    return folderNear(workbench, workbench.document());
}

QStringList askFilesToOpen(Workbench& workbench)
{
    std::vector<const FileType*> types = fileTypes();
    std::erase_if(types, [](const FileType* type) { return !type->read; });
    QList<FileKind> kinds = kindsOf(types);
    for (const FileOpener& opener : workbench.fileOpeners()) {
        if (!opener.title.isEmpty())
            kinds << FileKind{opener.title, opener.suffixes};
    }
    FileKind all{Tr::tr("All scenarios"), {}};
    for (const FileKind& kind : std::as_const(kinds))
        all.suffixes << kind.suffixes;
    // As files come from DOS, for dialogs that mind the case.
    all.suffixes << all.suffixes.join(' ').toUpper().split(' ');
    kinds.prepend(all);

    return QFileDialog::getOpenFileNames(
        workbench.window(), Tr::tr("Open"), startingFolder(workbench),
        (filtersOf(kinds) << Tr::tr("All files") + " (*)").join(";;"), nullptr,
        QFileDialog::HideNameFilterDetails);
}

QString askWhereToSave(Workbench& workbench, const Document& document)
{
    std::vector<const FileType*> types = gameFileTypesOf(document);
    std::erase_if(types, [](const FileType* type) { return type->isForExchange || !type->save; });
    types.insert(types.begin(), &yamlFileType());
    if (document.project().path.isEmpty())
        std::ranges::stable_partition(types, &FileType::isUsual);
    QList<FileKind> kinds = kindsOf(types);
    const QString suffix = QFileInfo(document.project().path).suffix().toLower();
    std::ranges::stable_partition(
        kinds, [&](const FileKind& kind) { return kind.suffixes.contains(suffix); });
    return askWhereToWrite(workbench, document, Tr::tr("Save As"), kinds);
}

QString askWhereToSaveAsYaml(Workbench& workbench, const Document& document)
{
    return askWhereToWrite(workbench, document, Tr::tr("Save As"), kindsOf({&yamlFileType()}));
}

QString askWhereToExport(Workbench& workbench, const Document& document)
{
    std::vector<const FileType*> types = gameFileTypesOf(document);
    // A game without a format of its own reads Sortie's.
    if (types.empty() || std::ranges::any_of(types, &FileType::isForExchange))
        types.push_back(&yamlFileType());
    QList<FileKind> kinds = kindsOf(types);
    if (document.scenario().settings.multiplayer && kinds.size() > 1)
        std::swap(kinds[0], kinds[1]);
    return askWhereToWrite(workbench, document, Tr::tr("Export for the Game"), kinds, "-export");
}

QString askWhereToPutImage(Workbench& workbench, const Document& document)
{
    return askWhereToWrite(workbench, document, Tr::tr("Export Image"),
                           {{Tr::tr("PNG image"), {"png"}}});
}

QString askWhereToPutReport(Workbench& workbench, const Document& document)
{
    return askWhereToWrite(workbench, document, Tr::tr("Export the Trial Report"),
                           {{Tr::tr("Web page"), {"html"}}});
}

} // namespace sortie
