#pragma once

#include "core/project/project.h"
#include "editor/app/preferences.h"

#include <QStringList>

#include <functional>

namespace sortie {

class Document;
class Workbench;

namespace preference {
inline const Preference<QStringList> recentFiles{"files/recent"}; ///< The latest first.
}

/// With the encoding that was last chosen for that file.
OpenOptions openOptionsFor(const Workbench& workbench, const QString& path);

/// Keeps the encoding of a StarCraft map, whose file has no place for it.
void rememberEncoding(Preferences& preferences, const Project& project);

/// See Workbench::openFile.
void openInTab(Workbench& workbench, const QString& path, std::function<void(Document&)> then);

/// The names of the samples that are compiled in, such as "crossroads".
QStringList sampleNames();
QString samplePath(const QString& name);

/// Opens an unsaved copy.
void openSample(Workbench& workbench, const QString& name);

/// Lists what was wrong with the document's file, if anything was.
void reportFlaws(Workbench& workbench, const Document& document);

void noteRecentFile(Preferences& preferences, const QString& path);

} // namespace sortie
