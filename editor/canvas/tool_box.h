#pragma once

#include "editor/canvas/map_workbench.h"
#include "editor/canvas/tool.h"
#include "editor/workbench/availability.h"

#include <QActionGroup>

namespace sortie {

class Canvas;

/// The editing tools, of which one is chosen.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(Canvas& canvas, QWidget& optionsArea);

    void add(const ToolSpec& spec, std::unique_ptr<Tool> tool, QAction* action);
    void choose(const QByteArray& id);
    [[nodiscard]] const ToolSpec& chosen() const { return m_chosen; }

    /// Takes up the first tool, which changes nothing by a click, and resets the others.
    void disarm();

    /// Falls back on the first tool when the chosen one does not suit the game.
    void refresh(const std::optional<RulesetRef>& game, Mode mode);

private:
    struct Entry {
        ToolSpec spec;
        Tool* tool;
        QAction* action;
        QWidget* options;
    };

    void showOptions();

    Canvas& m_canvas;
    QWidget& m_optionsArea;
    QActionGroup m_group{nullptr};
    std::vector<Entry> m_entries;
    ToolSpec m_chosen;
    Mode m_mode = Mode::Edit;
};

} // namespace sortie
