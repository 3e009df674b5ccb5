#pragma once

#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/tools/tool_settings.h"

namespace sortie {

/// A tool with the document, the tool settings and the mouse at hand.
class EditingTool : public Tool {
public:
    EditingTool(MapWorkbench& workbench, ToolSettings& toolSettings)
        : m_workbench(workbench), m_toolSettings(toolSettings)
    {
    }

protected:
    [[nodiscard]] MapWorkbench& workbench() const { return m_workbench; }
    [[nodiscard]] ToolSettings& toolSettings() const { return m_toolSettings; }
    [[nodiscard]] Document& document() const { return *m_workbench.document(); }
    [[nodiscard]] const Scenario& scenario() const { return document().scenario(); }
    [[nodiscard]] const Rules& rules() const { return document().rules(); }
    [[nodiscard]] const Floor& floor() const { return document().currentFloor(); }
    [[nodiscard]] LayerRef layer() const;

    /// The mouse, while it is over the floor.
    [[nodiscard]] std::optional<Pointer> hovered() const;

    /// The cells that this tool's brush covers round `centre`.
    [[nodiscard]] CellRect brushAround(Cell centre) const;

private:
    MapWorkbench& m_workbench;
    ToolSettings& m_toolSettings;
};

/// A drag that edits the document as it goes, and is one undo step. It follows the symmetry.
class EditDrag : public Drag {
public:
    enum class Builds : std::uint8_t {
        OnItself,  ///< A stroke: each move adds to the last.
        FromStart, ///< A shape or a move: each replaces the last.
    };

    /// Applies the way from one place of the mouse to another.
    using Edit = std::function<void(Scenario&, const Pointer& from, const Pointer& to)>;
    using Painter =
        std::function<void(QPainter&, const Viewport&, const Pointer& start, const Pointer& now)>;

    /// Edits at once, from `start` to itself.
    EditDrag(Document& document, QString title, Builds builds, const Pointer& start, Edit edit,
             Painter painter = {});

    void move(const Pointer& pointer) override;
    void cancel() override { m_document.cancelGesture(m_gesture); }
    void paint(QPainter& painter, const Viewport& viewport) const override;
    [[nodiscard]] bool hasPreview() const override { return m_painter != nullptr; }

private:
    void apply(const Pointer& pointer);

    Document& m_document;
    QString m_title;
    Builds m_builds;
    Edit m_edit;
    Painter m_painter;
    GestureId m_gesture;
    Scenario m_before;
    Scenario m_drawn; ///< Without the copies of a symmetry.
    Pointer m_start;
    Pointer m_latest;
};

/// A drag that marks a rectangle, and acts only when it ends.
class FrameDrag : public Drag {
public:
    using Done = std::function<void(CellRect cells)>;

    FrameDrag(const Pointer& start, CellRect within, Done done);

    void move(const Pointer& pointer) override { m_end = pointer.cell; }
    void finish(const Pointer& pointer) override;
    void paint(QPainter& painter, const Viewport& viewport) const override;

private:
    Cell m_start;
    Cell m_end;
    CellRect m_within;
    Done m_done;
};

/// For a drag of those edges of a frame. Without any, it is `otherwise`.
Qt::CursorShape resizingCursor(Qt::Edges edges, Qt::CursorShape otherwise);

/// Outlines cells and says how many they are across and down.
void drawMeasuredFrame(QPainter& painter, const Viewport& viewport, CellRect cells);

} // namespace sortie
