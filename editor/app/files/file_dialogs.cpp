#include "editor/app/files/file_dialogs.h"

#include "core/model/tr.h"
#include "editor/app/files/opening.h"
#include "editor/app/workbench.h"
#include "editor/document/document.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>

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

FileKind nativeKind()
{
    return {Tr::tr("Sortie scenario"), {"sortie.yaml", "yaml", "yml"}};
}

QList<FileKind> gameKinds(Game game)
{
    if (game == Game::RedAlert)
        return {{Tr::tr("Red Alert mission"), {"ini"}},
                {Tr::tr("Red Alert multiplayer map"), {"mpr", "map"}}};
    if (game == Game::StarCraft)
        return {{Tr::tr("StarCraft map"), {"scx", "scm", "chk"}},
                {Tr::tr("StarCraft text triggers"), {"trg", "txt", "trigger"}}};
    return {{Tr::tr("Tiled map"), {"tmx"}}};
}

QStringList filtersOf(const QList<FileKind>& kinds)
{
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters << kind.filter();
    return filters;
}

QString startingFolder(Workbench& workbench, const Document* document)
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
    QFileDialog dialog(workbench.window(), title, startingFolder(workbench, &document));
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

QStringList askFilesToOpen(Workbench& workbench)
{
    QList<FileKind> kinds{nativeKind()};
    kinds << gameKinds(Game::RedAlert) << gameKinds(Game::StarCraft) << gameKinds(Game::Open);
    kinds << FileKind{Tr::tr("Red Alert archive"), {"mix", "MIX"}};
    FileKind all{Tr::tr("All scenarios"), {}};
    for (const FileKind& kind : std::as_const(kinds))
        all.suffixes << kind.suffixes;
    all.suffixes << "INI"
                 << "MPR"; // As they come from DOS, for dialogs that mind the case.
    kinds.prepend(all);

    return QFileDialog::getOpenFileNames(
        workbench.window(), Tr::tr("Open"), startingFolder(workbench, workbench.document()),
        (filtersOf(kinds) << Tr::tr("All files") + " (*)").join(";;"), nullptr,
        QFileDialog::HideNameFilterDetails);
}

QString askWhereToSave(Workbench& workbench, const Document& document)
{
    QList<FileKind> kinds{nativeKind()};
    if (document.scenario().game != Game::Open)
        kinds << gameKinds(document.scenario().game);
    const QString suffix = QFileInfo(document.project().path).suffix().toLower();
    std::ranges::stable_partition(
        kinds, [&](const FileKind& kind) { return kind.suffixes.contains(suffix); });
    return askWhereToWrite(workbench, document, Tr::tr("Save As"), kinds);
}

QString askWhereToSaveAsYaml(Workbench& workbench, const Document& document)
{
    return askWhereToWrite(workbench, document, Tr::tr("Save As"), {nativeKind()});
}

QString askWhereToExport(Workbench& workbench, const Document& document)
{
    QList<FileKind> kinds = gameKinds(document.scenario().game);
    if (document.scenario().game == Game::Open)
        kinds << nativeKind();
    if (document.scenario().settings.multiplayer)
        std::ranges::reverse(kinds);
    return askWhereToWrite(workbench, document, Tr::tr("Export for the Game"), kinds, "-export");
}

QString askWhereToPutImage(Workbench& workbench, const Document& document)
{
    return askWhereToWrite(workbench, document, Tr::tr("Export Image"),
                           {{Tr::tr("PNG image"), {"png"}}});
}

bool askToReplace(Workbench& workbench, const QString& text)
{
    QMessageBox question(QMessageBox::Warning, Tr::tr("Replace the File?"), text, {},
                         workbench.window());
    question.setTextFormat(Qt::PlainText);
    QPushButton* replace = question.addButton(Tr::tr("Replace"), QMessageBox::DestructiveRole);
    question.setDefaultButton(question.addButton(Tr::tr("Cancel"), QMessageBox::RejectRole));
    question.exec();
    return question.clickedButton() == replace;
}

LossAnswer askAboutLosses(Workbench& workbench, const QString& name, const QStringList& losses,
                          const QString& elsewhere)
{
    constexpr int mostShown = 8;
    QString list = "• " + losses.mid(0, mostShown).join("\n• ");
    if (losses.size() > mostShown)
        list += "\n…";
    QMessageBox question(QMessageBox::Warning, Tr::tr("Not Everything Would Be Saved"),
                         Tr::tr("%1 cannot hold all of your work:").arg(name) + "\n\n" + list, {},
                         workbench.window());
    question.setTextFormat(Qt::PlainText);
    if (losses.size() > mostShown)
        question.setDetailedText(losses.join('\n'));
    QPushButton* keep = question.addButton(elsewhere, QMessageBox::AcceptRole);
    QPushButton* anyway = question.addButton(Tr::tr("Save Anyway"), QMessageBox::DestructiveRole);
    question.setEscapeButton(question.addButton(Tr::tr("Cancel"), QMessageBox::RejectRole));
    question.setDefaultButton(keep);
    question.exec();
    if (question.clickedButton() == keep)
        return LossAnswer::SaveElsewhere;
    return question.clickedButton() == anyway ? LossAnswer::SaveAnyway : LossAnswer::Cancel;
}

UnsavedAnswer askAboutUnsaved(Workbench& workbench, const QString& text, const QString& keep,
                              const QString& discard)
{
    QMessageBox question(QMessageBox::Warning, Tr::tr("Unsaved Changes"), text, {},
                         workbench.window());
    question.setTextFormat(Qt::PlainText);
    QPushButton* keepButton = question.addButton(keep, QMessageBox::AcceptRole);
    QPushButton* discardButton = question.addButton(discard, QMessageBox::DestructiveRole);
    question.addButton(Tr::tr("Cancel"), QMessageBox::RejectRole);
    discardButton->setObjectName("discard");
    question.setDefaultButton(keepButton);
    question.exec();
    if (question.clickedButton() == keepButton)
        return UnsavedAnswer::Keep;
    return question.clickedButton() == discardButton ? UnsavedAnswer::Discard
                                                     : UnsavedAnswer::Cancel;
}

} // namespace sortie
