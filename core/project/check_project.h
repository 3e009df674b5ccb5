#pragma once

#include "core/analysis/checks/problem.h"
#include "core/project/project.h"

namespace sortie {

/// The flaws of the file, what the checks find and what the game cannot express, each with its
/// line and whether it is silenced, in order of line. Safe on any thread.
Problems checkProject(const Project& project, std::optional<Difficulty> difficulty = {});

} // namespace sortie
