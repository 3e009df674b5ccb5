#pragma once

#include "editor/cli/command.h"

namespace sortie::cli {

/// All that `sortie` does, once its games are added. The first argument is its own name.
Status run(const QStringList& arguments, QTextStream& out, QTextStream& err);

} // namespace sortie::cli
