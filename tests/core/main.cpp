#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    sortie::test::addStockGames();
    return sortie::test::runSuites(QCoreApplication::arguments());
}
