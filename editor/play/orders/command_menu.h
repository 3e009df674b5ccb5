#pragma once

#include "core/play/command.h"
#include "editor/workbench/specs.h"

#include <functional>

class QMenu;

namespace sortie {

class PlayMode;

/// A submenu of Play whose entries give commands.
class CommandMenu {
public:
    /// None for an entity that the entry does not suit.
    using CommandFor = std::function<std::optional<Command>(const Entity&)>;

    CommandMenu(PlayMode& play, const QByteArray& id, const QString& title);

    [[nodiscard]] QMenu* menu() const { return m_menu; }

    /// Each fills in the spec's availability and menu.
    void add(ActionSpec spec, std::function<void()> run) const;
    void addForSelection(ActionSpec spec, std::function<void()> run) const;
    void addForEach(ActionSpec spec, CommandFor commandFor) const;

    static void giveToSelection(PlayMode& play, const CommandFor& commandFor);

private:
    PlayMode& m_play;
    QMenu* m_menu;
};

} // namespace sortie
