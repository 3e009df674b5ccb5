#pragma once

#include "editor/cli/command.h"

namespace sortie::cli {

Command infoCommand();
Command convertCommand();
Command exportCommand();
Command playCommand();
Command checkCommand();
Command renderCommand();
Command whyCommand();
Command solveCommand();
Command testCommand();
Command trialCommand();
Command diffCommand();

} // namespace sortie::cli
