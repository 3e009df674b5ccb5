#pragma once

#include "core/games/starcraft/simulation/field.h"

namespace sortie {
class PlayState;
}

namespace sortie::starcraft {

/// Something that a unit can make or research.
struct Offer {
    Job job;
    QString name;           ///< As a command gives it.
    QString title;          ///< As the designer reads it.
    bool needsSite = false; ///< A worker goes and constructs it.
    QString obstacle{};     ///< Why it cannot be had now.
};

/// All that the map allows that unit's owner to order from it.
std::vector<Offer> offersOf(const PlayState& state, const Field& field, const Unit& maker);

/// In halves.
struct Supply {
    int used = 0;
    int built = 0; ///< Before the cap.
    int given = 0;
};

Supply supplyOf(const Field& field, HouseId player, Race race);

} // namespace sortie::starcraft
