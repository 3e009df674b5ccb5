#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // The record of written files stays apart from the user's.
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());

    const QCoreApplication application(argc, argv);
    sortie::test::addStockGames();
    return sortie::test::runSuites(QCoreApplication::arguments());
}
