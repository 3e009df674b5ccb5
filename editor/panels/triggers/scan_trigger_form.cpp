#include "core/model/comment_edits.h"
#include "core/rules/scan/players.h"
#include "core/rules/scan/wording.h"
#include "core/rules/vocabulary/scan_words.h"
#include "editor/forms/form.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/triggers/trigger_pages.h"
#include "editor/widgets/small_widgets.h"

#include <QAction>
#include <QCheckBox>
#include <QGridLayout>

namespace sortie {
namespace {

/// A box to tick for each player, each force and all players.
class OwnersField : public Field {
public:
    OwnersField(MapWorkbench& workbench, Rows<std::vector<HouseId>> owners)
        : m_workbench(workbench), m_owners(std::move(owners)), m_edit(workbench, Tr::tr("Owners"))
    {
        constexpr int columns = 4;
        m_grid->setContentsMargins({});
        m_grid->setSpacing(3);
        for (int player = 0; player < triggerPlayerCount; ++player)
            addBox({player}, player / columns, player % columns, 1);
        for (int force = 0; force < forceCount; ++force)
            addBox(forceGroup(force), 2 + force / 2, force % 2 * 2, 2);
        addBox(allPlayers, 4, 0, columns);
    }

    void refresh() override
    {
        const Document& document = *m_workbench.document();
        const Sentences sentences(document.scenario(), document.rules());
        const std::vector<const std::vector<HouseId>*> lists = m_owners.read();
        const bool hasSlots = document.scenario().has(Feature::PlayerSlots);
        for (const auto& [owner, box] : m_boxes) {
            const auto marked =
                std::ranges::count_if(lists, [owner = owner](const std::vector<HouseId>* owners) {
                    return std::ranges::binary_search(*owners, owner);
                });
            box->setCheckState(marked == 0                   ? Qt::Unchecked
                               : marked == std::ssize(lists) ? Qt::Checked
                                                             : Qt::PartiallyChecked);
            const bool isPlayer = owner.value < triggerPlayerCount;
            QString name = groupName(sentences, owner);
            box->setAccessibleName(name);
            box->setToolTip(plainToolTip(name));
            box->setText(isPlayer && hasSlots ? Tr::tr("P%1").arg(owner.value + 1)
                                              : name.replace('&', "&&"));
            box->setVisible(hasSlots || marked > 0 || owner == allPlayers
                            || (isPlayer && document.rules().findHouse(owner)));
        }
    }

private:
    void addBox(HouseId owner, int row, int column, int span)
    {
        auto* box = new QCheckBox(this);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_grid->addWidget(box, row, column, 1, span);
        m_grid->setColumnStretch(column, 1);
        m_boxes.emplace(owner, box);
        connect(box, &QCheckBox::clicked, this, [this, owner](bool marked) {
            m_edit.apply([&](Scenario& scenario) {
                m_owners.edit(scenario, [&](std::vector<HouseId>& owners) {
                    std::erase(owners, owner);
                    if (marked)
                        owners.insert(std::ranges::lower_bound(owners, owner), owner);
                });
                return Result<void>();
            });
        });
    }

    MapWorkbench& m_workbench;
    Rows<std::vector<HouseId>> m_owners;
    FieldEdit m_edit;
    QGridLayout* m_grid = new QGridLayout(this);
    std::map<HouseId, QCheckBox*> m_boxes;
};

QString copiesText(const ScanTrigger& trigger, const Document& document)
{
    size_t copies = 0;
    std::vector<HouseId> repeated;
    for (HouseId player; player.value < triggerPlayerCount && document.rules().findHouse(player);
         ++player.value) {
        if (document.scenario().has(Feature::PlayerSlots)
            && !isOpen(document.scenario().scan.players[player.value]))
            continue;
        const size_t marks = marksFor(trigger, player, document.scenario().scan).size();
        copies += marks;
        if (marks > 1)
            repeated.push_back(player);
    }
    if (copies == 0)
        return Tr::tr("No player gets a copy, so it never runs.");
    if (repeated.empty())
        return copies == 1 ? QString()
                           : Tr::tr("It runs as %1 copies, one for each player.").arg(copies);
    return Tr::tr("It runs as %1 copies, with more than one for %2.")
        .arg(QString::number(copies),
             ownersText(Sentences(document.scenario(), document.rules()), repeated));
}

bool hasOwnersToMerge(const Trigger& trigger, const Scenario& scenario)
{
    const auto* scan = trigger.as<ScanTrigger>();
    return scan && mergedOwners(*scan, scenario.scan) != scan->owners;
}

/// The selected triggers, or all when none is selected.
std::vector<TriggerId> triggersToMerge(const Document& document)
{
    const Scenario& scenario = document.scenario();
    std::vector<TriggerId> ids = document.selected<TriggerId>();
    if (ids.empty())
        std::ranges::transform(scenario.triggers, std::back_inserter(ids), &Trigger::id);
    std::erase_if(ids, [&](TriggerId id) {
        return !scenario.triggers.contains(id)
               || !hasOwnersToMerge(scenario.triggers[id], scenario);
    });
    return ids;
}

void mergeChosenOwners(MapWorkbench& workbench)
{
    const std::vector<TriggerId> ids = triggersToMerge(*workbench.document());
    workbench.document()->edit(Tr::tr("Merge owners"), [&](Scenario& scenario) {
        for (const TriggerId id : ids)
            mergeOwners(scenario, id);
    });
    workbench.showStatus(Tr::tr("Triggers whose owners were merged: %1.").arg(ids.size()));
}

/// One of a trigger's lists, whose comments outlast its edits. `end` is the place below it.
Binding<Clauses> commentedList(MapWorkbench& workbench, const Rows<ScanTrigger>& triggers,
                               Clauses ScanTrigger::*list, CommentPlace end)
{
    return triggers.bind(list,
                         [&workbench, list, end](ScanTrigger& trigger, const Clauses& edited) {
                             replaceClauses(trigger.*list, edited, trigger.comments, end,
                                            workbench.document()->scenario().encoding);
                         });
}

void addScanTriggerFields(Form& form)
{
    MapWorkbench& workbench = form.workbench();
    const Rows<ScanTrigger> triggers = selectedBodies<ScanTrigger>(workbench);
    addOwnersField(form, triggers.parts([](auto& trigger) { return &trigger.owners; }));
    form.addHint([&form, triggers] {
        return triggers.only() ? copiesText(*triggers.only(), form.document()) : QString();
    });
    form.showWhen(form.addButtons({{Tr::tr("Merge Owners"), "check",
                                    [&workbench] { mergeChosenOwners(workbench); }}}),
                  [&form] { return !triggersToMerge(form.document()).empty(); });

    Form& lists = form.addGroup([triggers] { return triggers.only() != nullptr; });
    lists.addHeading(Tr::tr("When all of these hold"));
    lists.addClauses(
        Tr::tr("Conditions"),
        commentedList(workbench, triggers, &ScanTrigger::conditions, CommentPlace::AfterConditions),
        {TriggerKind::Scan, Role::Condition}, maxScanConditions);
    lists.addHeading(Tr::tr("Do"));
    lists.addClauses(
        Tr::tr("Actions"),
        commentedList(workbench, triggers, &ScanTrigger::actions, CommentPlace::AfterActions),
        {TriggerKind::Scan, Role::Action}, maxScanActions);

    const Binding<bool> flagged = triggers.bind(
        [](const ScanTrigger& trigger) { return (trigger.flags & preserveFlag) != 0; },
        [](ScanTrigger& trigger, bool on) {
            trigger.flags = on ? trigger.flags | preserveFlag : trigger.flags & ~preserveFlag;
        });
    form.addCheck(Tr::tr("Always preserved"), flagged,
                  Tr::tr("The same as a Preserve Trigger action, without taking up an action."));
}

Trigger blankScanTrigger(const Scenario& scenario)
{
    const HouseId owner =
        scenario.has(Feature::PlayerSlots) ? HouseId{0} : scenario.settings.player;
    return {.body = ScanTrigger{.owners = {owner}}};
}

} // namespace

void addOwnersField(Form& form, const Rows<std::vector<HouseId>>& owners)
{
    form.addHeading(Tr::tr("Owners"));
    form.add({}, new OwnersField(form.workbench(), owners));
}

void installScanTriggers(MapWorkbench& workbench, EditorExtensions& extensions)
{
    const auto owner = [](const Document& document, const Trigger& trigger) {
        return ownersText(Sentences(document.scenario(), document.rules()),
                          trigger.as<ScanTrigger>()->owners);
    };
    addTriggerKind(workbench, extensions,
                   {.kind = TriggerKind::Scan,
                    .actionId = "trigger.new-scan",
                    .actionTitle = Tr::tr("New Scan Trigger"),
                    .games = Feature::ScanTriggers,
                    .make = blankScanTrigger,
                    .addFields = addScanTriggerFields,
                    .owner = owner});
    workbench.addAction(
        {.id = "trigger.merge-owners",
         .title = Tr::tr("Merge Owners"),
         .menu = Menu::Scenario,
         .section = 20,
         .available = {When::Open, Feature::ScanTriggers},
         .enabled = [&workbench] { return !triggersToMerge(*workbench.document()).empty(); }},
        [&workbench] { mergeChosenOwners(workbench); });
    extensions.rowActions.emplace_back("trigger.merge-owners");
}

} // namespace sortie
