#pragma once

#include "core/model/tr.h"
#include "core/project/project.h"
#include "core/rules/ruleset.h"

namespace sortie {

/// A kind of file that scenarios are read from and written to. `path` names the file.
struct FileType {
    FormatId format; ///< Two types can share one, and then save over each other by patching.
    Translatable title;
    QStringList suffixes; ///< In lower case, the usual one first.

    // Both are null for a type that is only exported, and the first for one that is for exchange.
    Result<Source> (*read)(const QByteArray& bytes, const QString& path,
                           const NeighbourLoader& load) = nullptr;
    Result<Written> (*save)(const Project& project, const QString& path) = nullptr;

    /// Null if saving writes just what the game reads.
    Result<Written> (*exportClean)(const Project& project, const QString& path,
                                   PreviewPainter painter) = nullptr;

    bool namesEncoding = false; ///< So that the designer's choice of one does not apply.

    /// It is for other programs, and never stands for saved work.
    bool isForExchange = false;

    bool isUsual = false; ///< Save proposes it for a new scenario, in place of YAML.
};

/// Sortie's own format, which holds a scenario of any game.
const FileType& yamlFileType();

/// YAML, and then those of each game.
std::vector<const FileType*> fileTypes();

/// The type that a file name stands for.
Result<const FileType*> fileTypeOf(const QString& path);

/// The refusal to open or save a type that has no reader.
Error isOnlyExported(const FileType& type);

/// Reads the neighbours of the file at `path` from the disk.
NeighbourLoader neighboursOf(const QString& path);

} // namespace sortie
