#pragma once

#include "core/model/geometry.h"

#include <functional>
#include <vector>

namespace sortie {

/// A route in Red Alert's manner: straight at the goal, and along the edge of whatever is in the
/// way. It is seldom the shortest, and it ends where no way round is found. Answers directions, the
/// next one last; planning stops after `enough` straight steps or ways round.
std::vector<std::uint8_t> skirtingRoute(Cell from, Cell to, int enough,
                                        const std::function<bool(Cell)>& isOpen);

} // namespace sortie
