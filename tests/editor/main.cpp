#include "editor/app/games.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");

    // Settings and recovery files of the user, and of suites running beside this one, stay apart.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Sortie");
    QApplication::setApplicationName("Sortie");
    sortie::addEditorGames();
    return sortie::test::runSuites(QApplication::arguments());
}
