#include "core/edit/places.h"
#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/tools/tools.h"
#include "editor/workbench/game_terms.h"

#include <QInputDialog>
#include <QMainWindow>
#include <QPointer>

namespace sortie {
namespace {

void askForTheater(MapWorkbench& workbench)
{
    Document& document = *workbench.document();
    QStringList titles;
    for (const Theater& theater : document.rules().theaters)
        titles << theater.title();
    const QString term = translatedLabel(document.rules().terms.theater);
    bool accepted = false;
    const QString chosen =
        QInputDialog::getItem(workbench.window(), Tr::tr("Change %1").arg(term), term, titles,
                              document.scenario().theater, false, &accepted);
    if (accepted) {
        document.edit(Tr::tr("Change “%1”").arg(term), [&](Scenario& scenario) {
            scenario.theater = static_cast<int>(titles.indexOf(chosen));
        });
    }
}

void reportTheaterGaps(MapWorkbench& workbench)
{
    const QPointer<Document> document = workbench.document();
    const TheaterGaps gaps = gapsInTheater(document->scenario(), document->rules());
    if (gaps.cells == 0 && gaps.objects == 0)
        return;
    const auto remove = [document] {
        if (document)
            document->edit(Tr::tr("Remove what the theater lacks"), [&](Scenario& scenario) {
                removeTheaterGaps(scenario, document->rules());
            });
    };
    workbench.notify(
        {.severity = Severity::Warning,
         .text = Tr::tr("This theater has no art for part of the map. Cells: %1. Objects: %2.")
                     .arg(gaps.cells)
                     .arg(gaps.objects),
         .choices = {{Tr::tr("Remove Them"), remove}, {Tr::tr("Keep Them"), {}}},
         .topic = "theater"});
}

} // namespace

void installTheaterCommand(MapWorkbench& workbench)
{
    workbench.addAction({.id = "map.theater",
                         .title = Tr::tr("Change &Theater…"),
                         .menu = Menu::Map,
                         .section = 10,
                         .icon = "map",
                         .available = {When::Editing}},
                        [&workbench] { askForTheater(workbench); });
    titleByGame(workbench, "map.theater", [](const Rules& rules) {
        return Tr::tr("Change &%1…").arg(translatedLabel(rules.terms.theater));
    });
    QObject::connect(&workbench, &Workbench::scenarioChanged, [&workbench](const Change& change) {
        if (change.before.theater != workbench.document()->scenario().theater)
            reportTheaterGaps(workbench);
    });
}

} // namespace sortie
