#pragma once

#include "core/analysis/checks/check.h"

namespace sortie {

/// Reported by whoever knows the files of the map's archive.
inline constexpr CheckRule missingSoundRule{
    "scan.missing-sound", Severity::Warning, Tr::mark("Sound that the map lacks"),
    Tr::mark("The game plays nothing in its place. Paths in its own folders sound, music, campaign "
             "and glue are taken on trust.")};

/// The switches, locations and units that StarCraft's triggers name.
CheckGroup starCraftReferenceChecks();

CheckGroup starCraftFileRules();

} // namespace sortie
