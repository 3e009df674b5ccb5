#include "editor/play/orders/director_dialog.h"

#include "editor/canvas/map_workbench.h"
#include "editor/play/play_mode.h"

#include <QMainWindow>

namespace sortie {

DirectorDialog::DirectorDialog(PlayMode& play, const QString& title)
    : FormDialog(title, play.workbench().window()), m_play(play)
{
}

const QComboBox* DirectorDialog::addPlayersHouse(const QString& label)
{
    const Session& session = m_play.session();
    return addHouse(label, session.scenario(), session.rules(), session.world().player);
}

bool DirectorDialog::ask()
{
    const bool wasPaused = m_play.isPaused();
    m_play.setPaused(true);
    const bool accepted = exec() == Accepted;
    m_play.setPaused(wasPaused);
    return accepted && m_play.isPlaying();
}

} // namespace sortie
