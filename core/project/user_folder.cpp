#include "core/project/user_folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace sortie {
namespace {

QString chosenHome()
{
    return QDir::fromNativeSeparators(qEnvironmentVariable("SORTIE_HOME"));
}

} // namespace

QString userFolder(const QString& kind)
{
    const QString home = chosenHome();
    return (home.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                                 + "/Sortie/Sortie"
                           : home)
           + '/' + kind;
}

void placeSettings()
{
    QCoreApplication::setOrganizationName("Sortie");
    QCoreApplication::setApplicationName("Sortie");
    if (const QString home = chosenHome(); !home.isEmpty()) {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home);
    }
}

} // namespace sortie
