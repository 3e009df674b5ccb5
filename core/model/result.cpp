#include "core/model/result.h"

#include <QStringList>

namespace sortie {

QString Error::text() const
{
    QStringList place;
    if (!file.isEmpty())
        place << file;
    if (line > 0)
        place << QString::number(line);
    if (line > 0 && column > 0)
        place << QString::number(column);
    return place.isEmpty() ? message : place.join(':') + ": " + message;
}

Error Error::inFile(const QString& path) const
{
    Error named = *this;
    if (named.file.isEmpty())
        named.file = path;
    return named;
}

} // namespace sortie
