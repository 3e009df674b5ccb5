#pragma once

#include "core/games/starcraft/simulation/landscape.h"

#include <QList>

namespace sortie::starcraft {

/// The places at which a way bends, and its end. The next is the last.
/// No QVarLengthArray, which in Qt 6.4 leaks its buffer when another is moved into it.
using Bends = QList<Pixel>;

struct DetourQuery {
    Box body;
    Pixel from;
    Bounds goal;                     ///< Any place in it will do.
    Bounds window;                   ///< The way bends only in here.
    std::vector<Bounds> obstacles{}; ///< Where units bar the body's centre.
    int mostBendsTried = 0;
};

struct Detour {
    Bends bends;
    bool arrives = false; ///< Otherwise it ends as near as it gets.
};

/// The shortest way round the ground and the units nearby, as far as the window reaches. Like the
/// game's, it keeps to the eight directions of the compass.
Detour planDetour(const Landscape& land, const DetourQuery& query);

} // namespace sortie::starcraft
