#include "core/edit/objects.h"
#include "core/games/red_alert/red_alert.h"
#include "core/model/tr.h"
#include "core/rules/vocabulary/phrases.h"
#include "editor/canvas/hits.h"
#include "editor/canvas/marks.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/render/renderer.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/objects/previews.h"
#include "editor/tools/options.h"
#include "editor/widgets/small_widgets.h"

#include <QComboBox>
#include <QPainter>
#include <QSpinBox>

namespace sortie {
namespace {

/// Edits what the computer builds and rebuilds, and in which order.
class BaseTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const auto planned = plannedAt(scenario(), rules(), pointer.cell);
        if (!pointer.isLeft()) {
            if (planned)
                document().edit(Tr::tr("Remove from the base plan"), [&](Scenario& scenario) {
                    scenario.base.buildings.erase(scenario.base.buildings.begin() + *planned);
                });
            return nullptr;
        }
        if (planned) {
            choose(*planned);
            return beginMoving(*planned, pointer);
        }
        if (const auto building = candidate(pointer)) {
            document().edit(Tr::tr("Add to the base plan"), [&](Scenario& scenario) {
                planBuilding(scenario, {building->type, building->cell()}, building->house);
            });
            choose(planSize() - 1);
        }
        return nullptr;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (m_chosen < planSize()) {
            const auto& [type, cell] = scenario().base.buildings[m_chosen];
            const QRectF seen =
                document().renderer().boundsOf({.type = type, .position = centreOf(cell)});
            drawFrame(painter, viewport.toView(seen), mark::selection, 0);
        }
        const auto pointer = hovered();
        if (pointer && !plannedAt(scenario(), rules(), pointer->cell)) {
            if (const auto building = candidate(*pointer))
                drawGhost(painter, viewport, document(), *building);
        }
    }

    [[nodiscard]] MouseHints hints() const override
    {
        const auto pointer = hovered();
        if (pointer && plannedAt(scenario(), rules(), pointer->cell))
            return {Tr::tr("Choose or move"), Tr::tr("Remove from the base plan")};
        return {Tr::tr("Add to the base plan"), Tr::tr("Remove from the base plan"),
                Tr::tr("Click a building, or choose one in the palette.")};
    }

    void activate() override
    {
        m_follow = connect(&document(), &Document::changed, this, [this] { choose(m_chosen); });
        choose(0);
    }

    void deactivate() override { disconnect(m_follow); }

    QWidget* makeOptions() override
    {
        m_house = new QComboBox;
        m_house->setAccessibleName(Tr::tr("House of the base plan"));
        for (const HouseType& house : stockRules(redAlertRuleset())->houses)
            m_house->addItem(swatchIcon(house.colour.rgb), houseTitle(house));
        connect(m_house, &QComboBox::activated, this, [this](int row) {
            toolSettings().setHouse({row});
            document().edit(Tr::tr("Change the base plan's house"),
                            [row](Scenario& scenario) { scenario.base.house = HouseId{row}; });
        });
        m_order = new QSpinBox;
        m_order->setAccessibleName(Tr::tr("Place in the build order"));
        m_order->setKeyboardTracking(false);
        connect(m_order, &QSpinBox::valueChanged, this, [this](int place) { reorder(place - 1); });
        return rowOf({faintLabel(Tr::tr("Built by")), m_house,
                      faintLabel(Tr::tr("Order", "place in a sequence")), m_order});
    }

private:
    [[nodiscard]] int planSize() const
    {
        return static_cast<int>(scenario().base.buildings.size());
    }

    /// The standing building under the mouse, or else the palette's.
    [[nodiscard]] std::optional<PlacedObject> candidate(const Pointer& pointer) const
    {
        const auto id = objectAt(document(), pointer.point);
        const ObjectType* type =
            rules().findType(id ? scenario().objects[*id].type : toolSettings().type());
        if (!type || type->kind != ObjectKind::Building)
            return std::nullopt;
        const PlacedObject building =
            id ? scenario().objects[*id]
               : objectAround(pointer.point, *type, {m_house->currentIndex()}, floor().id,
                              scenario());
        return floor().rect().contains(building.cell()) ? std::optional(building) : std::nullopt;
    }

    std::unique_ptr<Drag> beginMoving(int position, const Pointer& start) const
    {
        return std::make_unique<EditDrag>(
            document(), Tr::tr("Move"), EditDrag::Builds::FromStart, start,
            [position](Scenario& scenario, const Pointer& from, const Pointer& to) {
                Cell& cell = scenario.base.buildings[position].cell;
                const Cell moved = cell.moved(to.cell.x - from.cell.x, to.cell.y - from.cell.y);
                if (scenario.firstFloor().rect().contains(moved))
                    cell = moved;
            });
    }

    void choose(int position)
    {
        const QSignalBlocker quiet(m_order);
        m_chosen = std::clamp(position, 0, std::max(0, planSize() - 1));
        m_order->setRange(1, std::max(1, planSize()));
        m_order->setValue(m_chosen + 1);
        m_order->setEnabled(planSize() > 1);
        m_house->setCurrentIndex((planSize() > 0
                                      ? scenario().base.house.value_or(scenario().settings.player)
                                      : toolSettings().house())
                                     .value);
    }

    void reorder(int position)
    {
        const int from = std::exchange(m_chosen, position);
        document().edit(Tr::tr("Change the build order"), [&](Scenario& scenario) {
            auto& plan = scenario.base.buildings;
            const PlannedBuilding building = plan[from];
            plan.erase(plan.begin() + from);
            plan.insert(plan.begin() + position, building);
        });
    }

    QComboBox* m_house = nullptr;
    QSpinBox* m_order = nullptr;
    QMetaObject::Connection m_follow;
    int m_chosen = 0;
};

} // namespace

void installBaseTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool({"base", Tr::tr("Base Plan"), "base", Qt::SHIFT | Qt::Key_O, onlyRedAlert, 30,
                       Lays::Buildings},
                      std::make_unique<BaseTool>(workbench, toolSettings));
}

} // namespace sortie
