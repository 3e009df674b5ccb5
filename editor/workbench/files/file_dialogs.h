#pragma once

#include <QStringList>

namespace sortie {

class Document;
class Workbench;

/// Where every file dialog opens: beside the document in front, or else beside the last file.
QString startingFolder(Workbench& workbench);

QStringList askFilesToOpen(Workbench& workbench);

// Each answers an empty path when the designer cancels.
QString askWhereToSave(Workbench& workbench, const Document& document);
QString askWhereToSaveAsYaml(Workbench& workbench, const Document& document);
QString askWhereToExport(Workbench& workbench, const Document& document);
QString askWhereToPutImage(Workbench& workbench, const Document& document);
QString askWhereToPutReport(Workbench& workbench, const Document& document);

} // namespace sortie
