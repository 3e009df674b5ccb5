// The mission briefing as a form, under its preview.
#include "core/model/comment_edits.h"
#include "core/rules/scan/players.h"
#include "core/rules/scan/wording.h"
#include "core/rules/vocabulary/scan_words.h"
#include "editor/forms/item_list.h"
#include "editor/games/starcraft/briefing/briefing_preview.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/panels/triggers/trigger_pages.h"

#include <QScrollArea>

namespace sortie {
namespace {

RowList* addBriefingList(Form& form)
{
    const auto lines = [&form] {
        const Sentences sentences(form.document().scenario(), form.document().rules());
        QStringList all;
        for (const BriefingTrigger& briefing : starCraftOf(sentences.scenario()).briefing)
            all << Tr::tr("For %1").arg(ownersText(sentences, briefing.owners));
        return all;
    };
    const auto add = [&form](int current) {
        form.document().edit(Tr::tr("Add briefing"), [current](Scenario& map) {
            editStarCraft(map).briefing.insert(current + 1, BriefingTrigger{{allPlayers}, {}});
        });
        return current + 1;
    };
    return addItemList(form,
                       {.label = Tr::tr("Briefings"),
                        .addTitle = Tr::tr("Add briefing"),
                        .removeTitle = Tr::tr("Remove briefing"),
                        .lines = lines,
                        .add = add,
                        .remove =
                            [](Scenario& map, size_t row) {
                                editStarCraft(map).briefing.removeAt(static_cast<qsizetype>(row));
                            },
                        .move =
                            [](Scenario& map, size_t from, size_t to) {
                                editStarCraft(map).briefing.move(static_cast<qsizetype>(from),
                                                                 static_cast<qsizetype>(to));
                            }});
}

void addBriefingFields(Form& form)
{
    form.addHint([&form] {
        return starCraftOf(form.document().scenario()).briefing.isEmpty()
                   ? Tr::tr("Players see the briefing before the game starts. Add one for all of "
                            "them, or one for each force.")
                   : QString();
    });
    const RowList* list = addBriefingList(form);
    const Rows<BriefingTrigger> briefing{
        [&form, list] {
            const QList<BriefingTrigger>& all = starCraftOf(form.document().scenario()).briefing;
            const int row = list->currentRow();
            return row >= 0 && row < all.size() ? std::vector{&all[row]}
                                                : std::vector<const BriefingTrigger*>();
        },
        [list](Scenario& map, const Rows<BriefingTrigger>::Edit& change) {
            if (const int row = list->currentRow();
                row >= 0 && row < starCraftOf(map).briefing.size())
                change(editStarCraft(map).briefing[row]);
        }};

    Form& chosen = form.addGroup([briefing] { return briefing.only() != nullptr; });
    chosen.add({}, new BriefingPreview(form.workbench(), briefing));
    chosen.addHeading(Tr::tr("Do"));
    chosen.addClauses(Tr::tr("Briefing actions"),
                      briefing.bind(&BriefingTrigger::actions,
                                    [&form](BriefingTrigger& edited, const Clauses& actions) {
                                        replaceClauses(edited.actions, actions, edited.comments,
                                                       CommentPlace::AfterActions,
                                                       form.document().scenario().encoding);
                                    }),
                      {TriggerKind::Scan, Role::Briefing}, maxScanActions);
    addOwnersField(chosen, briefing.parts([](auto& one) { return &one.owners; }));
}

} // namespace

void installBriefingPanel(MapWorkbench& workbench)
{
    auto* form = new Form(workbench);
    addBriefingFields(*form);
    const Availability editing{When::Editing, onlyStarCraft};
    workbench.addPanel({"mission-briefing", Tr::tr("Briefing"), PanelGroup::Inspector, editing, 24},
                       scrollingForm(form));
    workbench.addAction({.id = "scenario.briefing",
                         .title = Tr::tr("Mission Briefing"),
                         .menu = Menu::Scenario,
                         .section = 5,
                         .available = editing},
                        [&workbench] { workbench.raisePanel("mission-briefing"); });
}

} // namespace sortie
