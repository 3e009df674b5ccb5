#include "editor/play/orders/command_menu.h"

#include "editor/canvas/map_workbench.h"
#include "editor/play/play_mode.h"

#include <QMainWindow>
#include <QMenu>

namespace sortie {

CommandMenu::CommandMenu(PlayMode& play, const QByteArray& id, const QString& title)
    : m_play(play), m_menu(new QMenu(play.workbench().window()))
{
    m_menu->setObjectName(id);
    QAction* opener = play.workbench().addAction(
        {.id = id, .title = title, .menu = Menu::Play, .section = 30, .available = {When::Playing}},
        [menu = m_menu] { menu->popup(QCursor::pos()); });
    opener->setMenu(m_menu);
}

void CommandMenu::add(ActionSpec spec, std::function<void()> run) const
{
    spec.available.when = When::Playing;
    m_menu->addAction(m_play.workbench().addAction(std::move(spec), std::move(run)));
}

void CommandMenu::addForSelection(ActionSpec spec, std::function<void()> run) const
{
    spec.enabled = [&play = m_play] { return !play.view().selected.empty(); };
    add(std::move(spec), std::move(run));
}

void CommandMenu::addForEach(ActionSpec spec, CommandFor commandFor) const
{
    addForSelection(std::move(spec), [&play = m_play, commandFor = std::move(commandFor)] {
        giveToSelection(play, commandFor);
    });
}

void CommandMenu::giveToSelection(PlayMode& play, const CommandFor& commandFor)
{
    for (const EntityId id : std::vector(play.view().selected)) {
        const Entity* entity = play.session().world().entities.find(id);
        if (const auto command = entity && entity->isActive() ? commandFor(*entity) : std::nullopt)
            play.give(*command);
    }
}

} // namespace sortie
