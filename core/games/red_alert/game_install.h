#pragma once

#include "core/project/project.h"

#include <QStringList>

namespace sortie {

/// A mission that was written into the game folder.
struct Installation {
    QString path;
    bool isOwnFile = false; ///< The scenario's own file lies there, so it was saved, not exported.
    QStringList backups{};  ///< The names under which replaced files were kept. The notes say so.
    Diagnostics notes{};
};

/// Exports a Red Alert scenario into the game folder. Each file that this replaces is first copied
/// to NAME.bak, NAME.2.bak and so on, unless it is as an earlier installation left it.
Result<Installation> installInGame(const Project& project, const QString& folder,
                                   const QString& fileName, PreviewPainter painter = nullptr);

} // namespace sortie
