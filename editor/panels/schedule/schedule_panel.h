#pragma once

namespace sortie {

class PlayMode;

/// The Timeline panel.
void installSchedule(PlayMode& play);

} // namespace sortie
