// The choice of a symmetry, its axes on the map, and copying one part onto the rest.

#include "core/model/tr.h"
#include "editor/canvas/marks.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/tools.h"

#include <QAction>
#include <QComboBox>
#include <QPainter>

namespace sortie {
namespace {

constexpr QColor axisColour{255, 120, 220};

/// Shows the part under the mouse, and copies it at a click.
class CopyPartTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (pointer.isLeft()) {
            document().edit(Tr::tr("Copy onto the rest"), [&](Scenario& scenario) {
                copyPartOntoRest(scenario, floor().id, document().symmetry(), pointer.cell,
                                 document().mirroring());
            });
        }
        workbench().canvas().endTemporaryTool();
        return nullptr;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        const auto pointer = hovered();
        if (!pointer)
            return;
        const SymmetricPart part(document().symmetry(), floor().bounds, pointer->cell);
        const CellRect shown = floor().bounds.intersected(viewport.cells());
        for (int y = shown.y; y < shown.bottom(); ++y) {
            CellRect row;
            for (int x = shown.x; x < shown.right(); ++x)
                row = part.contains({x, y}) ? row.united(rectOf({x, y})) : row;
            drawTint(painter, viewport.toView(row).toRect(), withAlpha(mark::allowed, 70));
        }
    }

    [[nodiscard]] MouseHints hints() const override
    {
        return {Tr::tr("Keep this part, and replace the rest with its copies"), Tr::tr("Cancel")};
    }
};

void paintAxes(QPainter& painter, const Viewport& viewport, const Document& document)
{
    const std::vector<Transform> copies =
        copiesOf(document.symmetry(), document.currentFloor().bounds);
    const QRectF frame = viewport.toView(document.currentFloor().bounds);
    const QPointF middle = frame.center();
    painter.setPen(QPen(axisColour, 1.5, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (const Transform& copy : copies) {
        if (copy.flips == Tile::Horizontal || copy.flips == quarterTurnRight)
            painter.drawLine(QPointF(middle.x(), frame.top()), QPointF(middle.x(), frame.bottom()));
        else if (copy.flips == Tile::Vertical || copy.flips == quarterTurnLeft)
            painter.drawLine(QPointF(frame.left(), middle.y()), QPointF(frame.right(), middle.y()));
        else if (copy.flips == Tile::Diagonal)
            painter.drawLine(frame.topLeft(), frame.bottomRight());
        else if (copy.swapsAxes())
            painter.drawLine(frame.topRight(), frame.bottomLeft());
        else
            painter.drawEllipse(middle, 9, 9);
    }
}

/// Where the mouse would be in each copy.
void paintTwinPointers(QPainter& painter, const Viewport& viewport, const Document& document,
                       const Canvas& canvas)
{
    if (!canvas.pointer())
        return;
    for (const Transform& copy : copiesOf(document.symmetry(), document.currentFloor().bounds))
        drawFrame(painter, viewport.toView(copy(canvas.pointer()->cell)), axisColour, 60);
}

void offerSquareBounds(MapWorkbench& workbench)
{
    const auto shrink = [document = QPointer(workbench.document())] {
        if (!document)
            return;
        document->edit(Tr::tr("Make the bounds square"), [&](Scenario& scenario) {
            CellRect& bounds = scenario.floors.edit(document->currentFloor().id).bounds;
            const int side = std::min(bounds.width, bounds.height);
            bounds = {bounds.x + (bounds.width - side) / 2, bounds.y + (bounds.height - side) / 2,
                      side, side};
        });
    };
    workbench.notify(
        {.severity = Severity::Warning,
         .text =
             Tr::tr("This symmetry needs a square playable area. Until then, nothing is copied."),
         .choices = {{Tr::tr("Make It Square"), shrink}},
         .topic = "symmetry"});
}

void tellIfUnfit(MapWorkbench& workbench)
{
    const Document& document = *workbench.document();
    if (needsSquare(document.symmetry())
        && copiesOf(document.symmetry(), document.currentFloor().bounds).empty())
        offerSquareBounds(workbench);
    else
        workbench.notify({.topic = "symmetry"});
}

void addSymmetryBox(MapWorkbench& workbench, Availability available)
{
    auto* box = new QComboBox;
    box->setAccessibleName(Tr::tr("Symmetry"));
    box->setToolTip(Tr::tr("Every tool then paints all copies at once"));
    box->setFocusPolicy(Qt::TabFocus);
    // In the order of Symmetry.
    box->addItems({Tr::tr("No symmetry"), Tr::tr("Mirror ↔"), Tr::tr("Mirror ↕"),
                   Tr::tr("Mirror ↔ and ↕"), Tr::tr("Diagonal ╲"), Tr::tr("Diagonal ╱"),
                   Tr::tr("Rotate 2 ways"), Tr::tr("Rotate 4 ways")});
    QObject::connect(box, &QComboBox::activated, &workbench, [&workbench](int row) {
        workbench.document()->setSymmetry(static_cast<Symmetry>(row));
        workbench.canvas().update();
        workbench.refreshActions();
        tellIfUnfit(workbench);
    });
    QObject::connect(&workbench, &Workbench::documentChanged, box, [box](const Document* document) {
        box->setCurrentIndex(document ? static_cast<int>(document->symmetry()) : 0);
    });
    workbench.addToolbarWidget(Toolbar::View, 60, box, available);
    workbench.addAction({.id = "map.symmetry",
                         .title = Tr::tr("S&ymmetry…"),
                         .menu = Menu::Map,
                         .section = 20,
                         .available = available},
                        [box] { box->showPopup(); });
}

} // namespace

void installSymmetry(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    const Availability available{When::Editing, Feature::Symmetry};
    addSymmetryBox(workbench, available);
    workbench.addAction({.id = "map.copy-part",
                         .title = Tr::tr("Copy a &Part onto the Rest"),
                         .menu = Menu::Map,
                         .section = 20,
                         .available = available,
                         .enabled =
                             [&workbench] {
                                 return !copiesOf(workbench.document()->symmetry(),
                                                  workbench.document()->currentFloor().bounds)
                                             .empty();
                             }},
                        [&workbench, &toolSettings] {
                            workbench.canvas().beginTemporaryTool(
                                std::make_unique<CopyPartTool>(workbench, toolSettings));
                        });
    workbench.canvas().addOverlay(
        {35, available,
         [&workbench](QPainter& painter, const Viewport& viewport, const Document& document) {
             paintAxes(painter, viewport, document);
             paintTwinPointers(painter, viewport, document, workbench.canvas());
         }});
    QObject::connect(&workbench, &Workbench::scenarioChanged, [&workbench](const Change& change) {
        const Floor* old = change.before.floors.find(workbench.document()->currentFloor().id);
        if (old && old->bounds != workbench.document()->currentFloor().bounds)
            tellIfUnfit(workbench);
    });
}

} // namespace sortie
