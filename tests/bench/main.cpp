// The benchmarks that run inside one process. tests/bench/run chooses their files.

#include "core/project/user_folder.h"
#include "editor/app/games.h"
#include "tests/bench/measure.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    using namespace sortie::bench;

    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    const QTemporaryDir home; // The benchmarks clear the settings.
    qputenv("SORTIE_HOME", home.path().toLocal8Bit());
    sortie::placeSettings();

    const QStringList files = QApplication::arguments().mid(1);
    if (files.size() < 3) {
        qWarning("Usage: sortie-benchmarks MISSION STARCRAFT_MAP LARGE_MAP [TIMED_MISSION...]");
        return 2;
    }
    sortie::addEditorGames();
    const Inputs inputs{files[0], files[1], files[2], files.mid(3)};
    addPlayBenchmarks(inputs);
    addScalingBenchmarks(inputs);
    addEditorBenchmarks(inputs);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
