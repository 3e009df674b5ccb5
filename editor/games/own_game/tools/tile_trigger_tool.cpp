#include "core/edit/story.h"
#include "core/edit/triggers.h"
#include "core/rules/own_definitions.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/canvas/marks.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/games/own_game/panels/tile_field.h"
#include "editor/games/own_game/tools/trigger_tile_marks.h"
#include "editor/render/renderer.h"
#include "editor/tools/editing_tool.h"
#include "editor/widgets/small_widgets.h"

#include <QCheckBox>
#include <QLabel>
#include <QPainter>

#include <set>

namespace sortie {
namespace {

/// Lays tiles of the selected tile trigger, or of a new one.
class TileTriggerTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!floor().rect().contains(pointer.cell))
            return nullptr;
        if (!pointer.isLeft())
            return eraseFrom(pointer);
        if (pointer.control()) {
            if (const auto here = tileTriggersAt(scenario(), floor().id, pointer.cell);
                !here.empty())
                document().select({here.front()});
            return nullptr;
        }
        auto drag = std::make_unique<EditDrag>(
            document(), Tr::tr("Place trigger tiles"), EditDrag::Builds::OnItself, pointer,
            [this](Scenario& scenario, const Pointer& from, const Pointer& to) {
                if (!dataIn(scenario))
                    m_trigger = addTrigger(scenario, tileTriggerOf(scenario, *m_newType));
                for (const Cell cell : lineBetween(from.cell, to.cell))
                    putTriggerTile(scenario, *m_trigger, floor().id, cell, !m_static->isChecked());
            });
        document().select({*m_trigger});
        return drag;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (const auto pointer = hovered()) {
            painter.setOpacity(0.7);
            document().renderer().drawTiles(painter, viewport, TileGrid(1, 1, look()), terrainLayer,
                                            pointer->cell);
            painter.setOpacity(1);
            drawFrame(painter, viewport.toView(pointer->cell), mark::accent, 0);
        }
    }

    [[nodiscard]] MouseHints hints() const override
    {
        return {Tr::tr("Place a tile"), Tr::tr("Remove the top tile"),
                Tr::tr("Ctrl: select the trigger of a tile.")};
    }

    void activate() override
    {
        m_following = std::make_unique<QObject>();
        m_trigger.reset();
        connect(&document(), &Document::selectionChanged, m_following.get(), [this] { follow(); });
        connect(&document(), &Document::changed, m_following.get(), [this] { showChoice(); });
        follow();
    }

    void deactivate() override { m_following.reset(); }

    void disarm() override
    {
        m_newType = firstType();
        m_static->setChecked(false);
    }

    QWidget* makeOptions() override
    {
        m_choice = new ChoiceBox([this] { return choices(); }, nullptr);
        m_choice->setAccessibleName(Tr::tr("Tile trigger to place"));
        m_choice->setMinimumWidth(m_choice->fontMetrics().horizontalAdvance('x') * 24);
        m_static = new QCheckBox(Tr::tr("Static"));
        m_static->setAccessibleName(m_static->text());
        m_static->setToolTip(Tr::tr("A cell has one static tile, which never moves. Dynamic tiles "
                                    "lie over it and can stack."));
        return rowOf({faintLabel(Tr::tr("Trigger")), m_choice, m_static});
    }

private:
    static const StockTileType* firstType() { return findStockTileType(TileTriggerType::Battle); }

    [[nodiscard]] const TileTriggerData* dataIn(const Scenario& scenario) const
    {
        const Trigger* trigger = m_trigger ? scenario.triggers.find(*m_trigger) : nullptr;
        return trigger ? trigger->as<TileTriggerData>() : nullptr;
    }

    [[nodiscard]] Tile look() const
    {
        return dataIn(scenario()) ? dataIn(scenario())->look
                                  : stockTile(rules(), QString(m_newType->look));
    }

    static QString newTitle(const StockTileType& type)
    {
        return Tr::tr("New: %1").arg(type.title.text());
    }

    std::unique_ptr<Drag> eraseFrom(const Pointer& pointer)
    {
        return std::make_unique<EditDrag>(
            document(), Tr::tr("Remove trigger tiles"), EditDrag::Builds::OnItself, pointer,
            [this, done = std::set<Cell>()](Scenario& scenario, const Pointer& from,
                                            const Pointer& to) mutable {
                for (const Cell cell : lineBetween(from.cell, to.cell)) {
                    if (const auto here = tileTriggersAt(scenario, floor().id, cell);
                        done.insert(cell).second && !here.empty())
                        removeTriggerTile(scenario, here.front(), floor().id, cell);
                }
            });
    }

    Choices choices()
    {
        const Sentences words(scenario(), rules());
        Choices list;
        for (const StockTileType& type : stockTileTypes()) {
            const auto choose = [this, &type] {
                m_newType = &type;
                m_trigger.reset();
                document().select({});
                showChoice();
            };
            list.push_back(
                {.text = newTitle(type),
                 .choose = choose,
                 .icon = tilePixmap(document(), stockTile(rules(), QString(type.look)), 24)});
        }
        for (const Trigger& trigger : scenario().triggers) {
            if (const auto* data = trigger.as<TileTriggerData>()) {
                list.push_back({words.name(trigger.id),
                                [this, id = trigger.id] { document().select({id}); },
                                m_trigger == trigger.id, tileTypeTitle(data->type),
                                words.trigger(trigger), tilePixmap(document(), data->look, 24)});
            }
        }
        return list;
    }

    void follow()
    {
        for (const TriggerId id : document().selected<TriggerId>()) {
            if (scenario().triggers[id].kind() == TriggerKind::Tile)
                m_trigger = id;
        }
        showChoice();
    }

    void showChoice()
    {
        m_choice->showValue(dataIn(scenario()) ? Sentences(scenario(), rules()).name(*m_trigger)
                                               : newTitle(*m_newType),
                            tilePixmap(document(), look(), 24));
        emit changed();
    }

    std::optional<TriggerId> m_trigger;
    const StockTileType* m_newType = firstType();
    ChoiceBox* m_choice = nullptr;
    QCheckBox* m_static = nullptr;
    std::unique_ptr<QObject> m_following; ///< Ends the connections to a document.
};

} // namespace

void installTileTriggerTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool({"tile-trigger", Tr::tr("Tile Triggers"), "tile-trigger",
                       Qt::SHIFT | Qt::Key_T, onlyOwnGame, 40},
                      std::make_unique<TileTriggerTool>(workbench, toolSettings));
    addTriggerTileMarks(workbench.canvas());
}

} // namespace sortie
