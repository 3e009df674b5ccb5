// The inspector's pages for a tile trigger, and for what a cell would set off.

#include "core/edit/story.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/tile/stock_tile_triggers.h"
#include "core/triggers/tile/tile_collector.h"
#include "editor/forms/common_fields.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/games/own_game/panels/tile_field.h"
#include "editor/panels/editor_extensions.h"
#include "editor/widgets/row_list.h"
#include "editor/widgets/small_widgets.h"

namespace sortie {
namespace {

constexpr TileTriggerType firstGameTileType{100};

/// What is still as a new trigger of the old type had it becomes as the new type has it.
void retypeTileTrigger(TileTriggerData& data, TileTriggerType type, const Scenario& scenario)
{
    const StockTileType* from = findStockTileType(data.type);
    const StockTileType* to = findStockTileType(type);
    data.type = type;
    if (!from || !to)
        return;
    const TileTriggerData old = newTileTrigger(*from, scenario);
    const TileTriggerData fresh = newTileTrigger(*to, scenario);
    data.look = data.look == old.look ? fresh.look : data.look;
    data.blocks = data.blocks == old.blocks ? fresh.blocks : data.blocks;
    data.actions = data.actions == old.actions ? fresh.actions : data.actions;
}

void addTileTypeFields(Form& form, const Rows<TileTriggerData>& triggers)
{
    std::vector<Alternative<TileTriggerType>> types;
    for (const StockTileType& stock : stockTileTypes()) {
        const QString help =
            stock.vanishes ? Tr::tr("Priority %1. Its tile vanishes when its actions have run.")
                           : Tr::tr("Priority %1. Its tile stays.");
        types.push_back({stock.type, stock.title.text(), help.arg(stock.priority)});
    }
    types.push_back({firstGameTileType, Tr::tr("One that your game registers")});
    const Binding<TileTriggerType> type = triggers.bind(
        [](const TileTriggerData& data) {
            return findStockTileType(data.type) ? data.type : firstGameTileType;
        },
        [&form](TileTriggerData& data, TileTriggerType chosen) {
            retypeTileTrigger(data, chosen, form.document().scenario());
        });
    form.addChoice(Tr::tr("Type"), type, types);
    form.showWhen(form.addNumber(Tr::tr("Type number"), triggers.bind(&TileTriggerData::type),
                                 {std::ssize(stockTileTypes()) + 1}),
                  [type] { return type.get() == firstGameTileType; });
}

void addTileTriggerFields(const ToolSettings& toolSettings, Form& form)
{
    const Rows<TileTriggerData> triggers = selectedBodies<TileTriggerData>(form.workbench());
    addTileTypeFields(form, triggers);
    addTileField(form, toolSettings, Tr::tr("Look"), triggers.bind(&TileTriggerData::look));
    form.addCheck(Tr::tr("Blocks the way"), triggers.bind(&TileTriggerData::blocks),
                  Tr::tr("While the tile is there, nobody can enter its cell."));
    form.addHeading(Tr::tr("Do"));
    form.addClauses(Tr::tr("Do"), triggers.bind(&TileTriggerData::actions),
                    {TriggerKind::Tile, Role::Action});
    form.addHeading(Tr::tr("Only if"));
    form.addClauses(Tr::tr("Only if"), triggers.bind(&TileTriggerData::conditions),
                    {TriggerKind::Tile, Role::Condition});
    Form& map = form.addGroup([triggers] { return triggers.only() != nullptr; });
    map.addHeading(Tr::tr("On the map"));
    map.addHint([triggers] { return Tr::tr("Tiles: %1.").arg(triggers.only()->places.size()); });
    map.addButtons({{Tr::tr("Place Tiles"), "tile-trigger",
                     [&form] { form.workbench().chooseTool("tile-trigger"); }}});
    map.addProperties(triggers.bind(&TileTriggerData::properties));
}

/// What the collector makes of the selected cell, and then what it leaves out.
class CollectedList : public Form {
public:
    explicit CollectedList(MapWorkbench& workbench) : Form(workbench)
    {
        m_list->setAccessibleName(Tr::tr("Tile triggers, in order"));
        addHeading(Tr::tr("Tile triggers, in order"));
        showWhen(add({}, m_list), [this] { return !m_shown.empty(); });
        add({}, m_hint);
        addButtons({{Tr::tr("Place Tiles"), "tile-trigger",
                     [&workbench] { workbench.chooseTool("tile-trigger"); }}});
        const auto open = [this](const QModelIndex& index) {
            if (index.isValid())
                document().reveal(m_shown.at(index.row()));
        };
        connect(m_list, &QListWidget::clicked, this, open);
        connect(m_list, &QListWidget::activated, this, open);
    }

    void refresh() override
    {
        const Scenario& scenario = document().scenario();
        const Floor& floor = document().currentFloor();
        const Cell cell = document().selected<Cell>().at(0);
        const Sentences words(scenario, document().rules());
        QStringList warnings;
        TileCollector collector([&](const QString& warning) { warnings << warning; });
        collector.attach(stockTileRegistry());
        const TriggerLayer layer = floor.eventLayer
                                       ? triggerLayersOf(scenario)[{floor.id, *floor.eventLayer}]
                                       : TriggerLayer();

        std::vector<RowList::Line> lines;
        m_shown.clear();
        for (const TileTrigger& trigger : collector.collect(cell, layer)) {
            m_shown.push_back(trigger.source()->tile.data);
            lines.push_back(
                {Tr::tr("%1.  %2 (%3, priority %4)")
                     .arg(QString::number(m_shown.size()), words.name(m_shown.back()),
                          tileTypeTitle(trigger.type()), QString::number(trigger.priority()))});
        }
        for (const TriggerId id : tileTriggersAt(scenario, floor.id, cell)) {
            if (std::ranges::count(m_shown, id) == 0) {
                m_shown.push_back(id);
                lines.push_back({Tr::tr("%1 does not run").arg(words.name(id))});
            }
        }
        m_list->showLines(lines);
        if (warnings.isEmpty())
            m_hint->showHint(lines.empty() ? Tr::tr("None lies here.") : QString());
        else
            m_hint->showError(warnings.join(' '));
        Form::refresh();
    }

private:
    RowList* m_list = new RowList(this);
    HintLabel* m_hint = new HintLabel(this);
    std::vector<TriggerId> m_shown;
};

} // namespace

void installTilePages(MapWorkbench& workbench, const ToolSettings& toolSettings,
                      EditorExtensions& extensions)
{
    extensions.inspectorPages.push_back(
        {46,
         [](const Document& document) {
             return onlyOwnGame.admits(document.scenario().ruleset) && selectsOnly<Cell>(document);
         },
         [](Form& form) { form.add({}, new CollectedList(form.workbench())); }});
    addTriggerKind(workbench, extensions,
                   {.kind = TriggerKind::Tile,
                    .actionId = "trigger.new-tile",
                    .actionTitle = Tr::tr("New Tile Trigger"),
                    .games = onlyOwnGame,
                    .make =
                        [](Scenario& scenario) {
                            return tileTriggerOf(scenario,
                                                 *findStockTileType(TileTriggerType::Battle));
                        },
                    .addFields = std::bind_front(addTileTriggerFields, std::cref(toolSettings))});
}

} // namespace sortie
