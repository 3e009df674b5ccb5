#include "editor/canvas/tool_box.h"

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
    m_entries.push_back({spec, tool.release(), action, options});
}

void ToolBox::choose(const QByteArray& id)
{
    const auto entry =
        std::ranges::find_if(m_entries, [&](const Entry& each) { return each.spec.id == id; });
    if (entry == m_entries.end())
        return;
    m_chosen = entry->spec;
    entry->action->setChecked(true);
    showOptions();
    m_canvas.setTool(entry->tool);
}

void ToolBox::disarm()
{
    if (!m_entries.empty())
        choose(m_entries.front().spec.id);
    for (const Entry& entry : m_entries)
        entry.tool->disarm();
}

void ToolBox::refresh(const std::optional<RulesetRef>& game, Mode mode)
{
    m_mode = mode;
    if (game && !m_entries.empty() && (m_chosen.id.isEmpty() || !m_chosen.games.admits(*game)))
        choose(m_entries.front().spec.id);
    showOptions();
}

void ToolBox::showOptions()
{
    for (const Entry& entry : m_entries) {
        if (entry.options)
            entry.options->setVisible(entry.spec.id == m_chosen.id && m_mode == Mode::Edit);
    }
}

} // namespace sortie
