#pragma once

#include "core/formats/source.h"
#include "core/project/preview.h"
#include "core/rules/rules.h"

#include <memory>

namespace sortie {

class GameFolder; ///< Defined by the module that reads one.

struct OpenOptions {
    QString gameFolder;                 ///< Empty for none.
    std::optional<Encoding> encoding{}; ///< In place of the file's or the game's.
};

/// A scenario with what surrounds it. Cheap to copy, so it can go to another thread.
struct Project {
    QString path; ///< Empty until it is saved.
    Scenario scenario;
    std::shared_ptr<const Source> source = std::make_shared<Source>();
    std::shared_ptr<const GameData> gameData = std::make_shared<GameData>();
    SharedRules rules;
    std::shared_ptr<const GameFolder> gameFolder{}; ///< Null for none.
    QString artFolder{}; ///< For a game whose folder gives only pictures. Empty for none.
};

Project newProject(Scenario scenario, const OpenOptions& options = {});
Result<Project> openProject(const QString& path, const OpenOptions& options = {});

/// The two halves of openProject. The first is the slow one, and needs no options.
Result<Source> readSource(const QString& path);
Result<Project> projectOf(const QString& path, Result<Source> source, const OpenOptions& options);

/// Gives a project what its game takes from the game folder and from beside its file, and makes its
/// rules anew.
void attachGameFiles(Project& project, const OpenOptions& options);

/// The files that it was read from, which nothing that is made from it may replace.
QStringList inputsOf(const Project& project);

/// Writes the scenario in the format of `path`, changing only what was edited when that is the
/// format it was opened from. Answers what the designer should know, and what was left out.
Result<Diagnostics> saveProject(const Project& project, const QString& path);

/// Writes a clean package for the game, or names what the game cannot express and writes nothing.
/// Refuses the project's own file.
Result<Diagnostics> exportProject(const Project& project, const QString& path,
                                  PreviewPainter painter = nullptr);

} // namespace sortie
