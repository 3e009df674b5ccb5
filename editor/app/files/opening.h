#pragma once

#include <QStringList>

#include <functional>

namespace sortie {

class Document;
class MapWorkbench;

/// See Workbench::openFile.
void openInTab(MapWorkbench& workbench, const QString& path, std::function<void(Document&)> then);

/// The names of the samples that are compiled in, such as "crossroads".
QStringList sampleNames();
QString samplePath(const QString& name);

/// Opens an unsaved copy.
void openSample(MapWorkbench& workbench, const QString& name);

/// Lists what was wrong with the document's file, if anything was.
void reportFlaws(MapWorkbench& workbench, const Document& document);

} // namespace sortie
