#pragma once

#include "core/games/starcraft/simulation/field.h"

namespace sortie::starcraft {

/// Where Create Unit puts that type. The mover, if any, is not in its own way.
std::optional<Pixel> placeByTrigger(const Field& field, UnitNumber number, Pixel wanted,
                                    Handle mover = {});

/// Room next to a building or under a transport.
std::optional<Pixel> placeBeside(const Field& field, UnitNumber type, const Unit& source);

/// The centre of a building whose plot begins at that tile.
Pixel centreOfPlot(const UnitFigures& type, Cell corner);

/// Whether that worker could build it there: on a geyser, on creep or with power if it needs that.
bool canBuildAt(const Field& field, const Unit& worker, UnitNumber number, Pixel centre);

/// The geyser with that centre, or null.
const Unit* geyserAt(const Field& field, Pixel centre);

/// Switches buildings on and off by their Pylons, if any has come or gone.
void refreshPower(Field& field);

} // namespace sortie::starcraft
