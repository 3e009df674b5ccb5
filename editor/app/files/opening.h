#pragma once

#include "core/formats/source.h"

#include <QStringList>

#include <functional>
#include <future>

namespace sortie {

class Document;
class MapWorkbench;

/// A file that another core reads, if it is valid.
using SourceAhead = std::shared_future<Result<Source>>;

/// Reads a file while the window that is to show it is still being made.
SourceAhead readAhead(const QString& path);

/// See Workbench::openFile.
void openInTab(MapWorkbench& workbench, const QString& path, std::function<void(Document&)> then,
               const SourceAhead& ahead = {});

/// The names of the samples that are compiled in, such as "crossroads".
QStringList sampleNames();
QString samplePath(const QString& name);

/// Opens an unsaved copy.
void openSample(MapWorkbench& workbench, const QString& name);

/// Lists what was wrong with the document's file, if anything was.
void reportFlaws(MapWorkbench& workbench, const Document& document);

} // namespace sortie
