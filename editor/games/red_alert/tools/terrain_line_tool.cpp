#include "core/games/red_alert/joins/terrain_line.h"
#include "core/model/tr.h"
#include "core/world/compass.h"
#include "editor/canvas/marks.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/tools/editing_tool.h"

#include <QComboBox>
#include <QPainter>
#include <QTimer>

namespace sortie {
namespace {

/// A freehand line has a corner every so many cells, which hides the hand's trembling.
constexpr int terrainCornerSpacing = 3;

/// A line of at least so many corners closes when it ends beside its start.
constexpr size_t fewestCornersOfRing = 5;

/// Shows the pieces in the document as the line grows, as one undo step.
class TerrainLineDrag : public Drag {
public:
    TerrainLineDrag(MapWorkbench& workbench, TerrainLine start)
        : m_workbench(workbench), m_document(*workbench.document()),
          m_gesture(m_document.beginGesture()), m_floor(m_document.currentFloor().id),
          m_before(m_document.scenario()), m_corners(start.path), m_line(std::move(start))
    {
        // The search can take longer than the mouse does to move again.
        m_preview.setSingleShot(true);
        m_preview.setInterval(40);
        m_preview.callOnTimeout([this] { std::ignore = lay(); });
    }

    void move(const Pointer& pointer) override
    {
        if (follow(pointer) && !m_preview.isActive())
            m_preview.start();
    }

    void finish(const Pointer& pointer) override
    {
        m_preview.stop();
        follow(pointer);
        if (const auto laid = lay(); !laid) {
            cancel();
            m_workbench.notify({.text = laid.error().text(), .topic = "terrain-line"});
        }
    }

    void cancel() override
    {
        m_preview.stop();
        m_document.cancelGesture(m_gesture);
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        QPolygonF points;
        for (const Cell cell : m_line.path)
            points << viewport.toView(centreOf(cell));
        if (m_line.closed)
            points << points.first();
        const QColor colour = m_refused       ? mark::refused
                              : m_line.closed ? mark::allowed
                                              : mark::selection;
        painter.setPen(QPen(colour, 2, Qt::DashLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(withAlpha(colour, 70));
        painter.drawPolyline(points);
        painter.drawEllipse(points.first(), viewport.scale, viewport.scale);
    }

private:
    /// Answers whether the line changed.
    bool follow(const Pointer& pointer)
    {
        const CellRect reach = m_before.floors[m_floor].rect().grown(2);
        const Cell cell{std::clamp(pointer.cell.x, reach.x, reach.right() - 1),
                        std::clamp(pointer.cell.y, reach.y, reach.bottom() - 1)};
        if (!pointer.shift() && stepsBetween(cell, m_corners.back()) >= terrainCornerSpacing)
            m_corners.push_back(cell);

        std::vector<Cell> path = m_corners;
        const bool closed =
            path.size() >= fewestCornersOfRing && stepsBetween(cell, path.front()) <= 2;
        if (!closed && cell != path.back())
            path.push_back(cell);
        const bool changed = path != m_line.path || closed != m_line.closed;
        m_line.path = std::move(path);
        m_line.closed = closed;
        return changed;
    }

    Result<void> lay()
    {
        const Rules& rules = m_document.rules();
        const auto laid = planLine(rules, m_document.scenario().theater,
                                   m_before.floors[m_floor].layers[terrainLayer].tiles, m_line);
        m_refused = !laid;
        m_workbench.canvas().update();
        if (!laid)
            return laid.error();
        Scenario drawn = m_before;
        applyLine(drawn.floors.edit(m_floor).layers.edit(terrainLayer).tiles, rules, *laid);
        m_document.edit(
            Tr::tr("Lay terrain"),
            [&](Scenario& scenario) { scenario = m_document.withCopies(drawn, m_before); },
            m_gesture);
        return {};
    }

    MapWorkbench& m_workbench;
    Document& m_document;
    GestureId m_gesture;
    FloorId m_floor;
    Scenario m_before;
    std::vector<Cell> m_corners;
    TerrainLine m_line;
    bool m_refused = false;
    QTimer m_preview;
};

class TerrainLineTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        // The right button draws with the sides the other way round.
        return std::make_unique<TerrainLineDrag>(
            workbench(),
            TerrainLine{.kind = m_kind, .path = {pointer.cell}, .flipped = !pointer.isLeft()});
    }

    [[nodiscard]] MouseHints hints() const override
    {
        const QString keys = Tr::tr("Shift: straight. End at the start for a ring.");
        switch (m_kind) {
        case LineKind::Shore:
        case LineKind::WaterCliff:
            return {Tr::tr("Draw with the water on the right"), Tr::tr("On the left"), keys};
        case LineKind::Cliff:
            return {Tr::tr("Draw with the cliff's foot on the right"), Tr::tr("On the left"), keys};
        default:
            return {Tr::tr("Draw", "with a tool"), Tr::tr("Draw", "with a tool"), keys};
        }
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (const auto pointer = hovered())
            drawFrame(painter, viewport.toView(pointer->cell), mark::selection, 0);
    }

    [[nodiscard]] QCursor cursor() const override { return Qt::CrossCursor; }

    QWidget* makeOptions() override
    {
        auto* kinds = new QComboBox;
        kinds->setAccessibleName(Tr::tr("Kind of terrain"));
        kinds->setFocusPolicy(Qt::TabFocus);
        // In the order of LineKind.
        kinds->addItems({Tr::tr("Shore"), Tr::tr("Water cliff"), Tr::tr("Cliff"), Tr::tr("River"),
                         Tr::tr("Road")});
        connect(kinds, &QComboBox::currentIndexChanged, this, [this](int row) {
            m_kind = static_cast<LineKind>(row);
            emit changed();
        });
        return kinds;
    }

private:
    LineKind m_kind = LineKind::Shore;
};

} // namespace

void installTerrainLineTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool({"terrain-line", Tr::tr("Joined Terrain"), "terrain-line", Qt::Key_J,
                       onlyRedAlert, 20, Lays::Nothing, "terrain"},
                      std::make_unique<TerrainLineTool>(workbench, toolSettings));
    workbench.moveActionBefore("tool.terrain-line", "tool.eraser");
}

} // namespace sortie
