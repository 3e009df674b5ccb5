#pragma once

#include "editor/workbench/workbench.h"

namespace sortie {

class Canvas;
class Tool;

/// What a tool takes from the palette.
enum class Lays : std::uint8_t { Nothing, Tiles, Objects, Buildings };

/// What the workbench is told about a tool.
struct ToolSpec {
    QByteArray id; ///< Its action is "tool.ID".
    QString title;
    QString icon;
    QKeySequence shortcut{};
    GameFilter games{};
    int section = 50; ///< 10 selects, 20 paints tiles, 30 places things, 40 is for logic.
    Lays lays = Lays::Nothing;
    QString manualPage{}; ///< If it has one of its own.
};

/// The workbench with its canvas, and the tools that work on that.
class MapWorkbench : public Workbench {
    Q_OBJECT

public:
    [[nodiscard]] virtual Canvas& canvas() const = 0;

    virtual void addTool(ToolSpec spec, std::unique_ptr<Tool> tool) = 0;
    virtual void chooseTool(const QByteArray& id) = 0;
    [[nodiscard]] virtual const ToolSpec& chosenTool() const = 0;

signals:
    /// By the designer, and not through chooseTool.
    void toolChosen(const sortie::ToolSpec& tool);
};

} // namespace sortie
