#include "core/games/red_alert/game_install.h"
#include "core/model/tr.h"
#include "core/project/files.h"
#include "core/rules/design/variants.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/red_alert/game_folder/game_folder.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/widgets/focus.h"
#include "editor/workbench/files/questions.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>

namespace sortie {
namespace {

QString nameInGame(const Document& document, const Preferences& preferences)
{
    if (document.scenario().settings.multiplayer)
        return QFileInfo(document.title()).baseName() + ".MPR";
    const QString chosen = preferences.get(preference::gameMission);
    return chosen.isEmpty() ? preference::gameMission.fallback : chosen;
}

Result<void> startGame(QStringList words, const QString& folder, const QString& mission)
{
    QProcess process;
    const QString program = words.takeFirst();
    const QFileInfo ownProgram(QDir(folder), program);
    process.setProgram(ownProgram.isFile() ? ownProgram.absoluteFilePath() : program);
    process.setArguments(words.replaceInStrings("{file}", QDir::toNativeSeparators(mission)));
    process.setWorkingDirectory(folder);
    if (process.startDetached())
        return {};
    return Error{Tr::tr("“%1” did not start: %2").arg(program, process.errorString())};
}

void exportAndRun(MapWorkbench& workbench)
{
    Preferences& preferences = workbench.preferences();
    const QString folder = workbench.openOptions().gameFolder;
    const QStringList command = QProcess::splitCommand(preferences.get(preference::gameCommand));
    if (folder.isEmpty() || command.isEmpty())
        return askForGamePreferences(workbench,
                                     Tr::tr("First give the game's folder and the command that "
                                            "starts it, on the Red Alert page of Preferences."));

    Document& document = *workbench.document();
    const QString name = nameInGame(document, preferences);
    workbench.finishWrites();
    if (isSameFile(pathForWriting(folder, name), document.project().path)
        && !mayReplaceOwnFile(workbench, document))
        return;
    Project played = document.project();
    if (!isSameFile(pathForWriting(folder, name), played.path))
        played.scenario = onDifficulty(played.scenario, *played.rules, workbench.difficulty());
    const auto installed = installInGame(played, QDir(folder).absolutePath(), name);
    if (!installed)
        return workbench.report(installed.error());
    if (installed->isOwnFile)
        document.markSaved(document.project().path, document.scenario());

    if (const auto started = startGame(command, folder, installed->path); !started)
        return workbench.report(started.error());
    workbench.report(Tr::tr("%1 is in the game folder, and the game was started.")
                         .arg(QFileInfo(installed->path).fileName()),
                     installed->notes);
}

} // namespace

void installRunInGame(MapWorkbench& workbench)
{
    workbench.addAction({.id = "file.run-in-game",
                         .title = Tr::tr("Export and R&un in the Game"),
                         .menu = Menu::File,
                         .section = 30,
                         .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                         .available = {When::Open, onlyRedAlert}},
                        [&workbench] {
                            commitTyping();
                            exportAndRun(workbench);
                        });
}

} // namespace sortie
