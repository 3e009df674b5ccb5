#include "core/model/tr.h"
#include "core/project/game_module.h"
#include "core/project/language.h"
#include "core/project/operating_system.h"
#include "core/project/user_folder.h"
#include "core/rules/ruleset.h"
#include "editor/app/files/opening.h"
#include "editor/app/games.h"
#include "editor/app/shell/shell.h"
#include "editor/app/shell/shell_parts.h"
#include "editor/workbench/preferences.h"

#include <QApplication>
#include <QCommandLineParser>

namespace {

int runEditor(int argc, char** argv)
{
    using namespace sortie;

    const QApplication application(argc, argv);
    placeSettings();
    QApplication::setDesktopFileName("sortie");
    QApplication::setApplicationVersion(SORTIE_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/sortie.svg"));

    const QString chosen = Preferences().get(preference::language);
    const Language language(chosen.isEmpty() ? usersLocale() : QLocale(chosen));

    QCommandLineParser parser;
    const QCommandLineOption gameFolder(
        "game-dir", Tr::tr("Take rules, texts and art from the game in this folder."), "DIR");
    const QCommandLineOption sample("sample", Tr::tr("Open a copy of the sample with this name."),
                                    "NAME");
    parser.setApplicationDescription(
        Tr::tr("Build a mission, play it, and see why each trigger fires."));
    parser.addPositionalArgument("FILE", Tr::tr("A scenario to open."), "[FILE...]");
    parser.addOptions({gameFolder, sample});
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    addEditorGames();
    const QStringList paths = parser.positionalArguments();
    // PERF: making the window keeps one core busy. The tools ask for each game's rules.
    const auto rules = std::async(std::launch::async, [] {
        for (const GameModule& game : games())
            std::ignore = builtInRuleset(game.ruleset);
    });
    SourceAhead first = paths.isEmpty() ? SourceAhead() : readAhead(paths.first());
    Shell shell(gameInstallers(), parser.value(gameFolder));
    for (const QString& name : parser.values(sample))
        openSample(shell, name);
    for (const QString& path : paths)
        openInTab(shell, path, {}, std::exchange(first, {}));
    showWindowAsLastTime(shell);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    return sortie::os::endProgram(runEditor(argc, argv));
}
