#include "core/project/language.h"
#include "core/project/operating_system.h"
#include "editor/cli/games.h"
#include "editor/cli/program.h"

#include <QCoreApplication>

namespace {

int runCommandLine(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const sortie::Language language;
    sortie::cli::addGames();
    const sortie::os::PlainStreams streams;
    QTextStream out(stdout);
    QTextStream err(stderr);
    const auto status = sortie::cli::run(QCoreApplication::arguments(), out, err);
    out.flush();
    return static_cast<int>(out.status() == QTextStream::Ok ? status
                                                            : sortie::cli::Status::Failure);
}

} // namespace

int main(int argc, char** argv)
{
    return sortie::os::endProgram(runCommandLine(argc, argv));
}
