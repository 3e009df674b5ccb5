#pragma once

#include "core/analysis/trials/trial.h"

// A whole report, for a terminal, a script and a browser.

namespace sortie::trials {

/// One line, such as "40 of 100 runs: 12 won, 3 lost".
QString progressOf(const Report& report);

QString reportText(const Report& report);
QByteArray reportJson(const Report& report);

struct MapPicture {
    QString title;
    QString caption;
    QByteArray png;
};

/// One page that needs no other file and runs no script. `before` may be null.
QByteArray reportHtml(const Report& report, const Report* before, const QString& title,
                      const std::vector<MapPicture>& maps);

} // namespace sortie::trials
