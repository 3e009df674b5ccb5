#pragma once

#include "core/project/file_job.h"
#include "core/project/file_type.h"

namespace sortie {

/// A save that has not touched the disk yet, so that the designer can be asked about its losses.
struct PreparedSave {
    FileJob files;
    Diagnostics notes{};
    Diagnostics losses{}; ///< What opening the files would not give back.

    /// Answers the losses and the notes.
    [[nodiscard]] Result<Diagnostics> write() const;
};

/// The first half of saveProject.
Result<PreparedSave> prepareSave(const Project& project, const QString& path);

/// The first half of exportProject.
Result<PreparedSave> prepareExport(const Project& project, const QString& path,
                                   PreviewPainter painter);

/// Reads the bytes that were made of a project, as opening them at `path` would.
Result<void> checkOpensAgain(const FileType& type, const QByteArray& bytes, const Project& project,
                             const QString& path);

} // namespace sortie
