#include "core/edit/floors.h"
#include "core/edit/losses.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/pick.h"
#include "editor/document/document.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/loss_list.h"
#include "editor/widgets/small_widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QListWidget>
#include <QSpinBox>
#include <QToolButton>

namespace sortie {
namespace {

/// Chooses the floor that is shown and the layer that is painted. The highest layer comes first.
class LayersPanel : public QWidget {
public:
    explicit LayersPanel(MapWorkbench& workbench) : m_workbench(workbench)
    {
        m_floors->setAccessibleName(Tr::tr("Floor"));
        m_layers->setAccessibleName(Tr::tr("Layers"));
        QBoxLayout* top = tightRow();
        top->addWidget(m_floors, 1);
        top->addWidget(actionButton("add", Tr::tr("New floor"), this,
                                    [this] { m_workbench.action("floor.new")->trigger(); }));
        top->addWidget(actionButton("settings", Tr::tr("Settings of this floor"), this, [this] {
            document().select({document().currentFloor().id});
            m_workbench.raisePanel("inspector");
        }));
        QBoxLayout* side = tightColumn();
        side->setSpacing(0);
        side->addWidget(actionButton("layers", Tr::tr("New layer"), this, [this] { addOne(); }));
        side->addWidget(actionButton("up", Tr::tr("Raise layer"), this, [this] { raiseBy(1); }));
        side->addWidget(actionButton("down", Tr::tr("Lower layer"), this, [this] { raiseBy(-1); }));
        side->addWidget(
            actionButton("delete", Tr::tr("Delete layer"), this, [this] { removeCurrent(); }));
        side->addStretch();
        QBoxLayout* bottom = tightRow();
        bottom->addWidget(m_layers, 1);
        bottom->addLayout(side);
        QBoxLayout* column = tightColumn(this);
        column->setContentsMargins(6, 4, 4, 4);
        column->addLayout(top);
        column->addLayout(bottom);
        column->addWidget(rowOf({m_opacity, m_above}));
        setUpStyleFields();
        followWorkbench();
    }

private:
    [[nodiscard]] Document& document() const { return *m_workbench.document(); }

    [[nodiscard]] const Layer& layerInRow(int row) const
    {
        const Table<Layer>& layers = document().currentFloor().layers;
        return layers.atPosition(layers.size() - 1 - row);
    }

    void setUpStyleFields()
    {
        m_opacity->setAccessibleName(Tr::tr("Opacity"));
        m_opacity->setToolTip(Tr::tr("Opacity"));
        m_opacity->setRange(0, 100);
        m_opacity->setSingleStep(10);
        m_opacity->setSuffix("%");
        m_opacity->setKeyboardTracking(false);
        m_above->setAccessibleName(m_above->text());
        m_above->setToolTip(Tr::tr(
            "This layer and the higher ones cover the hero, as a roof does, and stop nobody."));
        connect(m_opacity, &QSpinBox::valueChanged, this, [this](int percent) {
            change(Tr::tr("Opacity"), [&](Scenario& scenario, FloorId floor) {
                scenario.floors.edit(floor)
                    .layers.edit(document().chosenLayer()->id)
                    .style.opacity = percent / 100.0;
                return Result<void>();
            });
        });
        connect(m_above, &QCheckBox::clicked, this, [this](bool above) {
            change(Tr::tr("Change layer"), [&](Scenario& scenario, FloorId floor) {
                setAbove(scenario.floors.edit(floor), document().chosenLayer()->id, above);
                return Result<void>();
            });
        });
    }

    void followWorkbench()
    {
        connect(&m_workbench, &Workbench::documentChanged, this, &LayersPanel::refresh);
        connect(&m_workbench, &Workbench::scenarioChanged, this, [this](const Change& change) {
            if (change.floors)
                refresh();
        });
        connect(&m_workbench, &Workbench::documentAdded, this, [this](Document* added) {
            connect(added, &Document::currentFloorChanged, this, &LayersPanel::refresh);
            connect(added, &Document::currentLayerChanged, this, &LayersPanel::refresh);
        });
        connect(m_layers, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0)
                document().setCurrentLayer(layerInRow(row).id);
        });
        connect(m_layers, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            change(Tr::tr("Change layer"), [&](Scenario& scenario, FloorId floor) -> Result<void> {
                Layer& layer =
                    scenario.floors.edit(floor).layers.edit(layerInRow(m_layers->row(item)).id);
                layer.name = scenario.encoding.encodeName(item->text());
                layer.visible = item->checkState() == Qt::Checked;
                return {};
            });
        });
    }

    void refresh()
    {
        if (!m_workbench.document())
            return;
        const Floor& floor = document().currentFloor();
        m_floors->showValue(Sentences(document().scenario(), document().rules()).name(floor.id));
        const QSignalBlocker quiet(m_layers);
        while (m_layers->count() > floor.layers.size())
            delete m_layers->takeItem(0);
        for (int row = 0; row < floor.layers.size(); ++row) {
            const Layer& layer = layerInRow(row);
            QListWidgetItem* item =
                row < m_layers->count() ? m_layers->item(row) : new QListWidgetItem(m_layers);
            const bool holdsEvents = floor.eventLayer == layer.id;
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setText(document().scenario().shown(layer.name));
            item->setCheckState(layer.visible ? Qt::Checked : Qt::Unchecked);
            const bool isTiled = layer.kind == LayerKind::Tiles;
            item->setIcon(icon(holdsEvents                        ? "trigger"
                               : isTiled                          ? "layers"
                               : layer.kind == LayerKind::Objects ? "object"
                                                                  : "image"));
            item->setToolTip(holdsEvents ? Tr::tr("Event layer")
                             : isTiled   ? QString()
                                         : Tr::tr("Tiles cannot be painted on this layer."));
            QFont font = m_layers->font();
            font.setBold(&layer == document().currentLayer());
            item->setFont(font);
            if (&layer == document().chosenLayer()) {
                m_layers->setCurrentRow(row);
                const QSignalBlocker still(m_opacity);
                m_opacity->setValue(qRound(std::clamp(layer.style.opacity, 0.0, 1.0) * 100));
                m_above->setChecked(floor.layers.size() - 1 - row >= floor.firstAbove());
            }
        }
        constexpr int usualLayers = 3;
        m_layers->setMinimumHeight(usualLayers * m_layers->sizeHintForRow(0)
                                   + 2 * m_layers->frameWidth());
    }

    Choices floorChoices()
    {
        const Sentences words(document().scenario(), document().rules());
        Choices list;
        for (const Floor& floor : document().scenario().floors) {
            list.push_back({words.name(floor.id),
                            [this, id = floor.id] { goToFloor(m_workbench, id); },
                            floor.id == document().currentFloor().id,
                            QString("%1 × %2").arg(floor.width).arg(floor.height)});
        }
        return list;
    }

    void change(const QString& title, const std::function<Result<void>(Scenario&, FloorId)>& edit)
    {
        const FloorId floor = document().currentFloor().id;
        if (const auto done = document().tryEdit(
                title, [&](Scenario& scenario) { return edit(scenario, floor); });
            !done)
            m_workbench.report(done.error());
    }

    void addOne()
    {
        change(Tr::tr("New layer"), [](Scenario& scenario, FloorId floor) {
            const auto id = addLayer(scenario, floor);
            return id ? Result<void>() : id.error();
        });
        document().setCurrentLayer(layerInRow(0).id);
    }

    void removeCurrent()
    {
        const Floor& floor = document().currentFloor();
        const LayerId layer = document().chosenLayer()->id;
        const Sentences words(document().scenario(), document().rules());
        const QString title = Tr::tr("Delete layer");
        if (floor.layers.size() == 1
            || agreesToLosses(this, title, lossesWithLayer(words, floor.id, layer)))
            change(title, [layer](Scenario& scenario, FloorId id) {
                return removeLayer(scenario, id, layer);
            });
    }

    void raiseBy(int steps)
    {
        change(Tr::tr("Move layer"), [&](Scenario& scenario, FloorId floor) {
            Table<Layer>& layers = scenario.floors.edit(floor).layers;
            const LayerId id = document().chosenLayer()->id;
            layers.move(id,
                        std::clamp(layers.positionOf(id).value() + steps, 0, layers.size() - 1));
            return Result<void>();
        });
    }

    MapWorkbench& m_workbench;
    ChoiceBox* m_floors = new ChoiceBox([this] { return floorChoices(); }, this);
    QListWidget* m_layers = new QListWidget(this);
    QSpinBox* m_opacity = new QSpinBox;
    QCheckBox* m_above = new QCheckBox(Tr::tr("Above the hero"));
};

} // namespace

void installLayersPanel(MapWorkbench& workbench)
{
    workbench.addPanel({.id = "layers",
                        .title = Tr::tr("Layers"),
                        .group = PanelGroup::Overview,
                        .available = {When::Editing, onlyOwnGame},
                        .order = 5},
                       new LayersPanel(workbench));
}

} // namespace sortie
