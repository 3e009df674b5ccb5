#include "core/project/operating_system.h"
#include "editor/app/games.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

namespace {

int runEditorSuites(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");

    // Qt's file dialog and Tiled keep things there.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());

    const QApplication application(argc, argv);
    sortie::addEditorGames();
    return sortie::test::runSuites(QApplication::arguments());
}

} // namespace

int main(int argc, char** argv)
{
    return sortie::os::endProgram(runEditorSuites(argc, argv));
}
