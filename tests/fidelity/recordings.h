#pragma once

#include "core/play/command.h"
#include "core/project/project.h"
#include "core/triggers/play_options.h"

#include <QMap>

namespace sortie::fidelity {

using Row = QMap<QString, QString>;

/// A file of tab-separated values with a header.
Result<QList<Row>> readTable(const QString& path);

/// From a table's column of arguments for `sortie play`.
Result<PlayOptions> readOptions(const QString& arguments, const Rules& rules);

/// The frame on which each trigger first fires, by its name.
QMap<QString, int> firstFirings(const Project& project, const PlayOptions& options,
                                const Script& script, int frames);

} // namespace sortie::fidelity
