#pragma once

namespace sortie {

/// Adds the library's games, the first time.
void addRuntimeGames();

} // namespace sortie
