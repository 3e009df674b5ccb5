#include "core/project/operating_system.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

namespace {

int runCoreSuites(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    sortie::test::addStockGames();
    return sortie::test::runSuites(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char** argv)
{
    return sortie::os::endProgram(runCoreSuites(argc, argv));
}
