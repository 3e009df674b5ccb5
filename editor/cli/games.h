#pragma once

namespace sortie::cli {

/// Adds the games of the command line, with their art.
void addGames();

} // namespace sortie::cli
