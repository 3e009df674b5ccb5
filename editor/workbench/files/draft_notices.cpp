#include "editor/workbench/files/draft_notices.h"

#include "core/model/tr.h"
#include "editor/document/document.h"
#include "editor/document/draft.h"
#include "editor/workbench/files/questions.h"
#include "editor/workbench/workbench.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPointer>

namespace sortie {
namespace {

constexpr const char* draftTopic = "drafts";

QByteArray topicOf(const Draft* draft)
{
    return draftTopic + QByteArray::number(reinterpret_cast<quintptr>(draft));
}

void withdrawDraftWarning(Workbench& workbench)
{
    workbench.notify({.topic = draftTopic});
}

QStringList faultsOfDrafts(const Document& document)
{
    QStringList faults;
    for (const Draft* draft : Draft::allOf(document))
        faults << draft->fault();
    return faults;
}

void showFirstDraft(Workbench& workbench, Document& document)
{
    workbench.showDocument(&document);
    const std::vector<Draft*> drafts = Draft::allOf(document);
    if (drafts.empty())
        return;
    if (!drafts.front()->panelText.isEmpty())
        std::function(drafts.front()->show)(); // A copy, since showing may end the draft.
    else
        offerFieldText(workbench, *drafts.front());
}

} // namespace

void warnOfDrafts(Workbench& workbench, Document& document, const QString& text)
{
    const QStringList faults = faultsOfDrafts(document);
    if (faults.isEmpty())
        return;
    const auto show = [&workbench, open = QPointer(&document)] {
        if (open)
            showFirstDraft(workbench, *open);
    };
    const bool isInPanel = !Draft::allOf(document).front()->panelText.isEmpty();
    workbench.notify({Severity::Warning,
                      text,
                      faults,
                      {{isInPanel ? Tr::tr("Show the Error") : Tr::tr("Show the Text"), show}},
                      draftTopic});
}

void offerFieldText(Workbench& workbench, Draft& draft)
{
    const auto discard = [&workbench, kept = QPointer(&draft)] { dropDraft(workbench, kept); };
    const auto copy = [discard, text = draft.text] {
        QGuiApplication::clipboard()->setText(text);
        discard();
    };
    withdrawDraftWarning(workbench);
    workbench.notify({Severity::Error,
                      draft.fault(),
                      draft.text.split('\n'),
                      {{Tr::tr("Copy the Text"), copy}, {Tr::tr("Discard the Text"), discard}},
                      topicOf(&draft)});
}

void dropDraft(Workbench& workbench, Draft* draft)
{
    if (!draft)
        return;
    auto* document = static_cast<Document*>(draft->parent());
    withdrawDraftWarning(workbench);
    workbench.notify({.topic = topicOf(draft)});
    delete draft;
    emit document->draftsChanged();
}

bool mayDropDrafts(Workbench& workbench, Document& document)
{
    const QStringList faults = faultsOfDrafts(document);
    if (faults.isEmpty())
        return true;
    workbench.showDocument(&document);
    const QString text =
        Tr::tr("Some text in %1 has an error, so it cannot be saved. Closing loses what you "
               "typed since it was last correct.")
            .arg(document.title());
    const UnsavedAnswer answer =
        askAboutUnsaved(workbench, text + "\n\n" + faults.join('\n'), Tr::tr("Show the Error"),
                        Tr::tr("Discard the Text"));
    if (answer == UnsavedAnswer::Keep)
        showFirstDraft(workbench, document);
    if (answer != UnsavedAnswer::Discard)
        return false;
    withdrawDraftWarning(workbench);
    return true;
}

} // namespace sortie
