#pragma once

namespace sortie {

/// Adds the library's games, the first time. StarCraft's files would need StormLib, so its maps
/// play only as YAML.
void addRuntimeGames();

} // namespace sortie
