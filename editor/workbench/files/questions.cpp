#include "editor/workbench/files/questions.h"

#include "core/model/tr.h"
#include "editor/document/document.h"
#include "editor/workbench/files/disk_watch.h"
#include "editor/workbench/workbench.h"

#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>

namespace sortie {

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
    QMessageBox question(QMessageBox::Warning, Tr::tr("Work Would Be Lost"),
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

bool hasOutsideChanges(const Document& document)
{
    const QString present = stampOf(document.project().path);
    return !present.isEmpty() && present != document.acceptedStamp();
}

bool mayReplaceOwnFile(Workbench& workbench, const Document& document)
{
    if (hasOutsideChanges(document))
        workbench.finishWrites(); // It may be an earlier save, not yet reported.
    return !hasOutsideChanges(document)
           || askToReplace(workbench,
                           Tr::tr("%1 has changed on disk. Saving would lose those changes; "
                                  "Save As keeps both versions.")
                               .arg(document.title()));
}

} // namespace sortie
