#pragma once

#include "editor/play/form_dialog.h"

namespace sortie {

class PlayMode;

/// Asks for the values of a director's command.
class DirectorDialog : public FormDialog {
public:
    DirectorDialog(PlayMode& play, const QString& title);

    /// A choice of house that starts at the player's.
    const QComboBox* addPlayersHouse(const QString& label);

    /// The game stands still while it is open. Answers whether to give the command.
    bool ask();

private:
    PlayMode& m_play;
};

} // namespace sortie
