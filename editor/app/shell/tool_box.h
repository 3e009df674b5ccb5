#pragma once

#include "editor/app/specs.h"
#include "editor/canvas/tool.h"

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
    [[nodiscard]] const QByteArray& chosen() const { return m_chosen; }

    /// Takes up the first tool, which changes nothing by a click, and resets the others.
    void disarm();

    /// Falls back on the first tool when the chosen one does not suit the game.
    void refresh(std::optional<Game> game, Mode mode);

private:
    struct Entry {
        QByteArray id;
        Availability available;
        Tool* tool;
        QAction* action;
        QWidget* options;
    };

    void showOptions();

    Canvas& m_canvas;
    QWidget& m_optionsArea;
    QActionGroup m_group{nullptr};
    std::vector<Entry> m_entries;
    QByteArray m_chosen;
    Mode m_mode = Mode::Edit;
};

} // namespace sortie
