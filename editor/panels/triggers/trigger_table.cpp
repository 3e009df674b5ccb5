#include "core/edit/triggers.h"
#include "core/model/references.h"
#include "core/rules/scan/likeness.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/document/document.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/tables/element_table.h"
#include "editor/panels/triggers/trigger_pages.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"

#include <QMenu>

#include <algorithm>
#include <map>
#include <set>

namespace sortie {
namespace {

/// Whether sentences that did not change themselves can read differently.
bool changesWording(const Change& change, const Scenario& now)
{
    const Scenario& before = change.before;
    const auto isSpokenOf = [&](ObjectId id) {
        const auto carries = [id](const Scenario& scenario) {
            const PlacedObject* object = scenario.objects.find(id);
            return object && object->trigger != Ref<TriggerId>{};
        };
        return now.has(Feature::MixedWords) || carries(before) || carries(now);
    };
    const auto isRenamedOrFiled = [&](TriggerId id) {
        // Scan triggers alone cannot refer to each other.
        return (now.has(Feature::EventTriggers)
                && before.triggers[id].name != now.triggers[id].name)
               || before.triggers[id].folder != now.triggers[id].folder;
    };
    return change.triggers.reordered || change.rules || change.teams || change.waypoints
           || change.regions || change.variables || change.dialogues
           || (change.floors && now.has(Feature::Floors)) || before.encoding != now.encoding
           || before.messages != now.messages || before.houses != now.houses
           || before.scan != now.scan || before.gamePart != now.gamePart
           || std::ranges::any_of(change.objects.rows, isSpokenOf)
           || std::ranges::any_of(change.triggers.rows, isRenamedOrFiled);
}

/// What a designer may search for though the sentence does not say it.
QString unspokenValues(const Trigger& trigger)
{
    QStringList values;
    for (const Clause* clause : clausesOf(trigger)) {
        if (const Entry* entry = findEntry(clause->word); entry && qstrcmp(entry->key, "none") != 0)
            values << entry->title.text() << entry->key;
        for (const Argument& argument : clause->arguments) {
            if (const auto* type = std::get_if<TypeName>(&argument))
                values << type->key;
        }
    }
    return values.join('\n');
}

class TriggerSource : public TableSource {
public:
    explicit TriggerSource(const EditorExtensions& extensions) : m_extensions(extensions) {}

    [[nodiscard]] std::vector<TableColumn> columns() const override
    {
        return {{Tr::tr("What it does")}, {Tr::tr("Owner"), 10}, {Tr::tr("Note"), 10}};
    }

    std::vector<TableGroup> groups(const Document& document) override
    {
        const Scenario& scenario = document.scenario();
        std::map<QString, std::vector<ElementRef>> folders;
        for (const Trigger& trigger : scenario.triggers)
            folders[scenario.shown(trigger.folder)].emplace_back(trigger.id);
        std::vector<TableGroup> groups;
        for (auto& [folder, rows] : folders) {
            if (!folder.isEmpty())
                groups.push_back({folder, std::move(rows)});
        }
        groups.push_back({{}, std::move(folders[{}])});
        return groups;
    }

    QStringList texts(const Document& document, const ElementRef& row) override
    {
        const Scenario& scenario = document.scenario();
        const Trigger& trigger = scenario.triggers[std::get<TriggerId>(row)];
        const auto kind =
            std::ranges::find(m_extensions.triggerKinds, trigger.kind(), &TriggerKindSpec::kind);
        const bool hasOwner = kind != m_extensions.triggerKinds.end() && kind->owner;
        const Sentences sentences(scenario, document.rules());
        QString text = withPresence(sentences.trigger(trigger), trigger.absentOn);
        if (const QString likeness = likenessText(sentences, trigger.id); !likeness.isEmpty())
            text = likeness + "  —  " + text;
        return {text, hasOwner ? kind->owner(document, trigger) : QString(),
                scenario.shown(trigger.note), unspokenValues(trigger)};
    }

    [[nodiscard]] QIcon icon(Document& document, const ElementRef& row) const override
    {
        return swatchIcon(triggerColour(document.scenario().triggers[std::get<TriggerId>(row)]));
    }

    [[nodiscard]] std::optional<std::vector<ElementRef>>
    changedRows(const Change& change, const Scenario& now) const override
    {
        constexpr size_t mostRowsSingly = 64;
        if (change.triggers.rows.size() > mostRowsSingly || changesWording(change, now))
            return std::nullopt;
        std::set<ElementRef> rows(change.triggers.rows.begin(), change.triggers.rows.end());
        // Those below may have been like it, or be so now.
        for (const TriggerId id : change.triggers.rows) {
            const int position = *now.triggers.positionOf(id);
            const int reach = now.triggers[id].kind() == TriggerKind::Scan ? likenessReach : 0;
            for (int below = position + 1;
                 below <= std::min(position + reach, now.triggers.size() - 1); ++below)
                rows.insert(now.triggers.atPosition(below).id);
        }
        return std::vector(rows.begin(), rows.end());
    }

private:
    const EditorExtensions& m_extensions;
};

void addFolderMenu(QMenu& menu, MapWorkbench& workbench)
{
    const Scenario& scenario = workbench.document()->scenario();
    QStringList folders;
    for (const Trigger& trigger : scenario.triggers)
        folders << scenario.shown(trigger.folder);
    folders.removeDuplicates();
    folders.removeAll(QString());
    folders.sort(Qt::CaseInsensitive);
    QString fresh;
    for (int number = 1; fresh.isEmpty() || folders.contains(fresh); ++number)
        fresh = QString("folder%1").arg(number);

    QMenu* submenu = menu.addMenu(icon("folder"), Tr::tr("Move to Folder"));
    const auto offer = [&](QString title, const QString& folder) {
        submenu->addAction(title.replace('&', "&&"), &workbench, [&workbench, folder] {
            Document& document = *workbench.document();
            document.edit(Tr::tr("Move to folder"), [&](Scenario& edited) {
                putInFolder(edited, document.selection(), folder);
            });
        });
    };
    for (const QString& folder : folders)
        offer(folder, folder);
    submenu->addSeparator();
    offer(Tr::tr("New Folder"), fresh);
    offer(Tr::tr("No Folder"), {});
}

void addEnablingAction(QMenu& menu, MapWorkbench& workbench)
{
    const Document& document = *workbench.document();
    const bool enable = !document.scenario().triggers[document.selected<TriggerId>().at(0)].enabled;
    menu.addAction(enable ? Tr::tr("Enable") : Tr::tr("Disable"), &workbench, [&workbench, enable] {
        workbench.document()->edit(
            enable ? Tr::tr("Enable trigger") : Tr::tr("Disable trigger"), [&](Scenario& scenario) {
                for (const TriggerId id : workbench.document()->selected<TriggerId>())
                    scenario.triggers.edit(id).enabled = enable;
            });
    });
}

} // namespace

void installTriggerTable(MapWorkbench& workbench, const EditorExtensions& extensions,
                         const LiveStates& liveStates)
{
    auto* table = new ElementTable(
        workbench, extensions, liveStates, std::make_unique<TriggerSource>(extensions),
        Tr::tr("Triggers"),
        Tr::tr("Triggers make things happen. Add the first one with New trigger."));
    table->addMenuButton("add", Tr::tr("New trigger"), [&] {
        QList<QAction*> actions;
        for (const TriggerKindSpec& kind : extensions.triggerKinds)
            actions << workbench.action(kind.actionId);
        return actions;
    });
    table->addMenuButton("note", Tr::tr("Recipes"), [&] { return extensions.recipes; });
    table->addEditing();
    table->addNote(makeListMeter(workbench));
    table->extendMenu([&workbench](QMenu& menu) {
        addEnablingAction(menu, workbench);
        addFolderMenu(menu, workbench);
    });
    workbench.addPanel({.id = "triggers", .title = Tr::tr("Triggers"), .order = 10}, table);
}

} // namespace sortie
