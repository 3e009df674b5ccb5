// The scatter brush and the ore field.

#include "core/edit/objects.h"
#include "core/edit/scatter.h"
#include "core/model/tr.h"
#include "editor/canvas/marks.h"
#include "editor/tools/brush_dice.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/options.h"
#include "editor/tools/tools.h"
#include "editor/widgets/small_widgets.h"

#include <QComboBox>
#include <QMenu>
#include <QSpinBox>

#include <cmath>
#include <set>

namespace sortie {
namespace {

class ScatterTool : public EditingTool {
public:
    ScatterTool(MapWorkbench& workbench, ToolSettings& toolSettings)
        : EditingTool(workbench, toolSettings)
    {
        toolSettings.setBrushSize(this, 7);
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        Scattering scattering{{}, m_percent, brushDice().generate()};
        for (const ObjectType* type : species()) {
            if (isInMix(*type))
                scattering.species.push_back(type->name);
        }
        const bool plants = pointer.isLeft();
        return std::make_unique<EditDrag>(
            document(), plants ? Tr::tr("Scatter") : Tr::tr("Thin out"), EditDrag::Builds::OnItself,
            pointer, [=, this](Scenario& scenario, const Pointer& from, const Pointer& to) {
                std::set<Cell> covered;
                for (const Cell centre : lineBetween(from.cell, to.cell))
                    std::ranges::copy(tipAt(centre), std::inserter(covered, covered.end()));
                const Cells cells(covered.begin(), covered.end());
                (plants ? scatterObjects : thinOutObjects)(scenario, rules(), floor().id,
                                                           scattering, cells);
            });
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (const auto pointer = hovered())
            drawCells(painter, viewport, tipAt(pointer->cell), mark::selection, 20);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        return {Tr::tr("Scatter"), Tr::tr("Thin out"), Tr::tr("[ and ]: brush size.")};
    }

    void disarm() override { m_chosen.clear(); }

    QWidget* makeOptions() override
    {
        auto* mix = new QToolButton;
        mix->setText(Tr::tr("Species"));
        mix->setAccessibleName(Tr::tr("Species"));
        mix->setPopupMode(QToolButton::InstantPopup);
        mix->setMenu(new QMenu(mix));
        connect(mix->menu(), &QMenu::aboutToShow, this,
                [this, mix] { offerSpecies(*mix->menu()); });
        auto* density = new QSpinBox;
        density->setAccessibleName(Tr::tr("Density"));
        density->setRange(1, 100);
        density->setSingleStep(5);
        density->setSuffix("%");
        density->setValue(m_percent);
        connect(density, &QSpinBox::valueChanged, this,
                [this](int percent) { m_percent = percent; });
        return rowOf(
            {mix, faintLabel(Tr::tr("Density")), density, brushSizeOption(toolSettings(), this)});
    }

private:
    [[nodiscard]] Cells tipAt(Cell centre) const
    {
        return discAround(centre, toolSettings().brushSize(this) / 2);
    }

    [[nodiscard]] std::vector<const ObjectType*> species() const
    {
        std::vector<const ObjectType*> all;
        for (const ObjectType& type : rules().types) {
            if (type.kind == ObjectKind::Terrain && canBePlaced(type, scenario().theater)
                && !type.has(Trait::OnWater))
                all.push_back(&type);
        }
        return all;
    }

    /// Until the designer chooses, the mix is a wood.
    [[nodiscard]] bool isInMix(const ObjectType& type) const
    {
        const auto chosen = m_chosen.find(type.name);
        return chosen == m_chosen.end() ? type.label.contains("tree", Qt::CaseInsensitive)
                                        : chosen->second;
    }

    void offerSpecies(QMenu& menu)
    {
        menu.clear();
        menu.addAction(Tr::tr("A Mixed Wood"), this, [this] { m_chosen.clear(); });
        menu.addAction(Tr::tr("Only What Is Selected on the Map"), this, [this] { takeSelected(); })
            ->setEnabled(!document().selected<ObjectId>().empty());
        menu.addSeparator();
        for (const ObjectType* type : species()) {
            QAction* action = menu.addAction(
                QString("%1 (%2)").arg(type->title(), type->name.key).replace('&', "&&"));
            action->setCheckable(true);
            action->setChecked(isInMix(*type));
            connect(action, &QAction::toggled, this,
                    [this, name = type->name](bool on) { m_chosen[name] = on; });
        }
    }

    void takeSelected()
    {
        for (const ObjectType* type : species())
            m_chosen[type->name] = false;
        for (const ObjectId id : document().selected<ObjectId>())
            m_chosen[scenario().objects[id].type] = true;
    }

    std::map<TypeName, bool> m_chosen;
    int m_percent = 25;
};

class OreFieldTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        constexpr int usualRadius = 4;
        static constexpr int largestRadius = 24;
        return std::make_unique<EditDrag>(
            document(), Tr::tr("Lay an ore field"), EditDrag::Builds::FromStart, pointer,
            [this, deposit = pointer.isLeft() ? m_deposit : Deposit::Gems,
             seed = brushDice().generate()](Scenario& scenario, const Pointer& from,
                                            const Pointer& to) {
                const int reach =
                    qRound(std::hypot(to.cell.x - from.cell.x, to.cell.y - from.cell.y));
                layOreField(scenario, rules(), from.cell,
                            reach == 0 ? usualRadius : std::min(reach, largestRadius), deposit,
                            seed);
            });
    }

    [[nodiscard]] MouseHints hints() const override
    {
        return {Tr::tr("Lay a field, or drag from its middle to its rim"), Tr::tr("Gems")};
    }

    [[nodiscard]] QCursor cursor() const override { return Qt::CrossCursor; }

    QWidget* makeOptions() override
    {
        auto* deposits = new QComboBox;
        deposits->setAccessibleName(Tr::tr("Kind of field"));
        deposits->setFocusPolicy(Qt::TabFocus);
        // In the order of Deposit.
        deposits->addItems({Tr::tr("Ore"), Tr::tr("Gems"), Tr::tr("Ore round gems")});
        connect(deposits, &QComboBox::currentIndexChanged, this,
                [this](int row) { m_deposit = static_cast<Deposit>(row); });
        return deposits;
    }

private:
    Deposit m_deposit = Deposit::Ore;
};

} // namespace

void installScatterTools(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool(
        {"scatter", Tr::tr("Scatter Brush"), "scatter", Qt::Key_K, Feature::Scenery, 30},
        std::make_unique<ScatterTool>(workbench, toolSettings));
    workbench.addTool({"ore-field", Tr::tr("Ore Field"), "ore", Qt::Key_U, Feature::Templates, 30},
                      std::make_unique<OreFieldTool>(workbench, toolSettings));
}

} // namespace sortie
