#include "core/model/tr.h"
#include "core/project/language.h"
#include "editor/app/files/opening.h"
#include "editor/app/games.h"
#include "editor/app/shell/shell.h"
#include "editor/app/shell/shell_parts.h"
#include "editor/workbench/preferences.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    using namespace sortie;

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Sortie");
    QApplication::setApplicationName("Sortie");
    QApplication::setApplicationVersion(SORTIE_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/sortie.svg"));

    const QString chosen = Preferences().get(preference::language);
    const Language language(chosen.isEmpty() ? QLocale::system() : QLocale(chosen));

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
    Shell shell(gameInstallers(), parser.value(gameFolder));
    for (const QString& name : parser.values(sample))
        openSample(shell, name);
    for (const QString& path : parser.positionalArguments())
        shell.openFile(path);
    showWindowAsLastTime(shell);
    return QApplication::exec();
}
