#include "editor/app/shell/tool_box.h"

#include "editor/canvas/canvas.h"

#include <QBoxLayout>

namespace sortie {

ToolBox::ToolBox(Canvas& canvas, QWidget& optionsArea)
    : m_canvas(canvas), m_optionsArea(optionsArea)
{
}

void ToolBox::add(const ToolSpec& spec, std::unique_ptr<Tool> tool, QAction* action)
{
    tool->setParent(this);
    QWidget* options = tool->makeOptions();
    if (options) {
        static_cast<QBoxLayout*>(m_optionsArea.layout())->insertWidget(0, options);
        options->hide();
    }
    m_group.addAction(action);
    m_entries.push_back({spec.id, {When::Open, spec.games}, tool.release(), action, options});
}

void ToolBox::choose(const QByteArray& id)
{
    const auto entry = std::ranges::find(m_entries, id, &Entry::id);
    if (entry == m_entries.end())
        return;
    m_chosen = id;
    entry->action->setChecked(true);
    showOptions();
    m_canvas.setTool(entry->tool);
}

void ToolBox::disarm()
{
    if (!m_entries.empty())
        choose(m_entries.front().id);
    for (const Entry& entry : m_entries)
        entry.tool->disarm();
}

void ToolBox::refresh(std::optional<Game> game, Mode mode)
{
    m_mode = mode;
    const auto entry = std::ranges::find(m_entries, m_chosen, &Entry::id);
    if (game && !m_entries.empty() && (entry == m_entries.end() || !entry->available.suits(*game)))
        choose(m_entries.front().id);
    showOptions();
}

void ToolBox::showOptions()
{
    for (const Entry& entry : m_entries) {
        if (entry.options)
            entry.options->setVisible(entry.id == m_chosen && m_mode == Mode::Edit);
    }
}

} // namespace sortie
