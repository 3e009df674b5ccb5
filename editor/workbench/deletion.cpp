#include "editor/workbench/deletion.h"

#include "core/model/references.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/document/document.h"
#include "editor/workbench/workbench.h"

#include <QMainWindow>
#include <QPointer>

#include <set>

namespace sortie {
namespace {

std::vector<Reference> usesFromOutside(const Scenario& scenario,
                                       const std::vector<ElementRef>& elements)
{
    const std::set<ElementRef> inside(elements.begin(), elements.end());
    std::vector<Reference> uses;
    std::set<std::pair<ElementRef, ElementRef>> listed;
    for (const Reference& reference : referencesIn(scenario)) {
        if (inside.contains(reference.target) && !inside.contains(reference.user)
            && listed.emplace(reference.user, reference.target).second)
            uses.push_back(reference);
    }
    return uses;
}

} // namespace

void deleteElements(Workbench& workbench, const std::vector<ElementRef>& elements)
{
    const QPointer<Document> document = workbench.document();
    const auto remove = [document, elements] {
        if (document)
            document->editMap(Tr::tr("Delete"),
                              [&](Scenario& scenario) { removeElements(scenario, elements); });
    };
    const std::vector<Reference> uses = usesFromOutside(document->scenario(), elements);
    if (uses.empty())
        return remove();

    const Sentences sentences(document->scenario(), document->rules());
    Notice notice{.severity = Severity::Warning,
                  .text = elements.size() == 1
                              ? Tr::tr("%1 is still in use.").arg(sentences.name(elements[0]))
                              : Tr::tr("Some of these are still in use."),
                  .topic = "delete"};
    for (const Reference& use : uses)
        notice.details
            << Tr::tr("%1 uses %2").arg(sentences.name(use.user), sentences.name(use.target));
    const auto show = [&workbench, document, target = uses[0].target] {
        if (document && document == workbench.document())
            emit workbench.usagesRequested(target);
    };
    notice.choices = {{Tr::tr("Delete Anyway"), remove}, {Tr::tr("Show Usages"), show}};
    workbench.notify(notice);
}

} // namespace sortie
