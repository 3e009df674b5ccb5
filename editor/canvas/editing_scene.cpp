#include "editor/canvas/editing_scene.h"

#include "core/model/tr.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/view_toggle.h"
#include "editor/document/document.h"
#include "editor/render/art.h"
#include "editor/render/renderer.h"

#include <QAction>

namespace sortie {
namespace {

class EditingScene : public Scene {
public:
    explicit EditingScene(MapWorkbench& workbench)
        : m_workbench(workbench),
          m_forces(addPart("view.forces", Tr::tr("Units and Buildings"), {})),
          m_scenery(addPart("view.scenery", Tr::tr("Trees and Craters"), Feature::Scenery)),
          m_overlay(addPart("view.overlay", Tr::tr("Ore, Walls and Crates"), Feature::Templates))
    {
    }

    void paint(QPainter& painter, const Viewport& viewport) override
    {
        document().renderer().drawFloor(painter, viewport, document().currentFloor().id,
                                        {shows(m_overlay), shows(m_scenery), shows(m_forces)});
    }

    [[nodiscard]] CellRect extent() const override { return document().currentFloor().rect(); }
    QImage minimap() override
    {
        return document().renderer().minimap(document().currentFloor().id);
    }

private:
    [[nodiscard]] const Document& document() const { return *m_workbench.document(); }
    static bool shows(const QAction* part) { return part->isChecked() || !part->isVisible(); }

    QAction* addPart(const QByteArray& id, const QString& title, GameFilter games)
    {
        return addViewToggle(
            m_workbench,
            {.id = id, .title = title, .section = 20, .available = {When::Editing, games}}, true);
    }

    MapWorkbench& m_workbench;
    QAction* m_forces;
    QAction* m_scenery;
    QAction* m_overlay;
};

void addZoomCommands(MapWorkbench& workbench)
{
    Canvas& canvas = workbench.canvas();
    const auto add = [&](const QByteArray& name, const QString& title, const QKeySequence& keys,
                         const QString& icon, std::function<void()> run) {
        workbench.addAction({"view." + name, title, Menu::View, 10, keys, icon}, std::move(run));
    };
    add("zoom-in", Tr::tr("Zoom &In"), Qt::CTRL | Qt::Key_Equal, "zoom-in",
        [&canvas] { canvas.zoom(2); });
    add("zoom-out", Tr::tr("Zoom &Out"), Qt::CTRL | Qt::Key_Minus, "zoom-out",
        [&canvas] { canvas.zoom(-2); });
    add("actual-size", Tr::tr("&Actual Size"), Qt::CTRL | Qt::Key_0, {},
        [&canvas] { canvas.setView({canvas.view().centre}); });
    add("fit", Tr::tr("&Fit Map in View"), Qt::CTRL | Qt::Key_Slash, "fit",
        [&] { canvas.fit(workbench.document()->currentFloor().bounds); });
}

/// The cells that must be drawn again at once after a change; none for the whole view.
std::optional<CellRect> cellsChangedBy(const Change& change, const Document& document)
{
    const Floor& floor = document.currentFloor();
    const Floor* old = change.before.floors.find(floor.id);
    if (!old || old->rect() != floor.rect())
        return {};
    if (change.rules || !change.onlyLayers)
        return floor.rect().grown(Art::spriteReach);
    return document.renderer().groundChangeBetween(*old, floor);
}

} // namespace

std::unique_ptr<Scene> makeEditingScene(MapWorkbench& workbench)
{
    Canvas* canvas = &workbench.canvas();
    addZoomCommands(workbench);
    QObject::connect(&workbench, &Workbench::scenarioChanged, canvas,
                     [canvas, &workbench](const Change& change) {
                         const bool showsIt = workbench.mode() == Mode::Edit;
                         if (const auto cells = showsIt
                                                    ? cellsChangedBy(change, *workbench.document())
                                                    : std::nullopt)
                             canvas->refreshCells(*cells);
                         else
                             canvas->refreshScene();
                     });
    QObject::connect(&workbench, &Workbench::selectionChanged, canvas,
                     qOverload<>(&Canvas::update));
    QObject::connect(&workbench, &Workbench::documentAdded, canvas, [canvas](Document* document) {
        QObject::connect(document, &Document::currentFloorChanged, canvas, [canvas] {
            canvas->cancelDrag();
            canvas->setView(canvas->view()); // The new floor may be smaller.
            canvas->refreshScene();
        });
    });
    return std::make_unique<EditingScene>(workbench);
}

} // namespace sortie
