#pragma once

#include "core/project/project.h"

// The pictures, tilesets and templates that a scenario refers to.

namespace sortie {

class FileJob;

inline constexpr qint64 maxPictureBytes = 256 << 20; ///< Of all sheets together.

/// Whether the name ends as that of a picture which a sheet can have.
bool namesPicture(const QString& path);

/// A picture, a tileset or a template by its relative path, wherever that leads. No other file.
Result<QByteArray> readReference(const QString& folder, const QString& relativePath);

/// The folder from which the paths of sheets and of Imported count. A sheet that was added from
/// elsewhere has a whole path until it is read from a saved file.
QString homeOf(const Project& project);

/// The whole paths of those files.
QStringList referencedFilesOf(const Project& project);

/// Fills in the pictures that the source's sheets lack, with a flaw for each that cannot be read,
/// and notes its home.
void loadSheetPictures(Source& source, const QString& folder);

/// Reads the pictures again, and with them each tileset whose sheet has not been edited.
void refreshSheets(Scenario& scenario, const Project& project);

/// The project as it is written into `folder`. If its file had all that it refers to beside it,
/// copies go along. Every other path is changed to lead to the same file from there.
Project movedTo(Project project, const QString& folder);

/// Adds those copies. Answers a warning for each that has no place there.
Diagnostics addReferencedFiles(FileJob& job, const Project& project, const QString& folder);

} // namespace sortie
